/* Nodes for the project's saved variables. */
#include "runtime/nodes/game_nodes.h"

#include "runtime/world/saves.h"

static SwFlow save_now_run(SwCall *call)
{
    sw_world_save_soon(call->world);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_save_now = {
    .key = "save_now",
    .label = "Save now",
    .help =
        "Writes the saved variables at the end of this step. Without it they are written within "
        "a second of a change, and when the game ends.",
    .synonyms = "store progress checkpoint write flush game",
    .category = SW_CATEGORY_VARIABLE,
    .run = save_now_run,
};

static SwFlow reset_run(SwCall *call)
{
    sw_world_reset_unsaved(call->world);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_reset_variables = {
    .key = "reset_variables",
    .label = "Reset variables",
    .help = "Gives the project's variables their starting values again, for a new game. The saved "
            "ones, such as a best score, stay as they are.",
    .synonyms = "new game start over again score lives globals",
    .category = SW_CATEGORY_VARIABLE,
    .run = reset_run,
};

static SwFlow reset_saved_run(SwCall *call)
{
    sw_world_reset_saved(call->world);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_reset_saved = {
    .key = "reset_saved_variables",
    .label = "Reset saved variables",
    .help = "Gives every saved variable its starting value again, in the save too.",
    .synonyms = "new game erase clear delete wipe progress",
    .category = SW_CATEGORY_VARIABLE,
    .run = reset_saved_run,
};
