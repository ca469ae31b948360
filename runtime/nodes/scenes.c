/* Nodes that lead from one scene to the next, and out of the game. */
#include "runtime/nodes/game_nodes.h"

#include "runtime/nodes/nodes.h"
#include "runtime/world/scenes.h"
#include "runtime/world/system.h"

enum { CHANGE_SCENE, CHANGE_FADE, CHANGE_COLOR };
static const SwProp CHANGE_INPUTS[] = {
    [CHANGE_SCENE] = {"scene", SW_TYPE_ASSET, "Scene", "The scene to go to.",
                      .file_kind = SW_FILE_SCENE},
    [CHANGE_FADE] = {"fade", SW_TYPE_NUMBER, "Fade",
                     "How long the picture fades out, and then in again. With 0 the scene changes "
                     "at the end of this step.",
                     .max = INFINITY, .unit = "s"},
    [CHANGE_COLOR] = {"color", SW_TYPE_COLOR, "Color", "What the picture fades to.",
                      .initial.text = "#000000"},
};

/* `fade` is the place of that input, and the color's is the next. */
static SwFlow change(SwCall *call, const char *scene, int fade)
{
    if (!sw_call_has_seconds(call, fade)) return SW_FLOW_FAULT;
    const SwSceneChange wish = {scene, call->in[fade].number, call->in[fade + 1].color};
    SwError err;
    return sw_world_change_scene(call->world, &wish, &err) ? SW_FLOW_NEXT
                                                           : sw_call_fault(call, "%s", err.cause);
}

static SwFlow change_scene_run(SwCall *call)
{
    const char *scene = sw_text_chars(call->in[CHANGE_SCENE].text);
    return *scene ? change(call, scene, CHANGE_FADE) : sw_call_fault(call, "no scene is chosen");
}

const SwNodeDef sw_node_change_scene = {
    .key = "change_scene",
    .label = "Change scene",
    .help = "Goes to another scene, unpaused. The project's variables and persistent objects come "
            "along. Does nothing while a change is already fading out.",
    .synonyms = "go to load next level room switch door transition fade",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(CHANGE_INPUTS),
    .run = change_scene_run,
    .shape_ports = sw_warn_of_no_file,
};

static SwFlow restart_scene_run(SwCall *call) { return change(call, NULL, 0); }

const SwNodeDef sw_node_restart_scene = {
    .key = "restart_scene",
    .label = "Restart scene",
    .help =
        "Begins this scene again, unpaused. The project's variables and persistent objects stay "
        "as they are.",
    .synonyms = "reload retry again reset level respawn fade",
    .category = SW_CATEGORY_FLOW,
    .inputs = {&CHANGE_INPUTS[CHANGE_FADE], SW_COUNT(CHANGE_INPUTS) - CHANGE_FADE},
    .run = restart_scene_run,
};

static const SwProp CURRENT_OUTPUTS[] = {
    {"scene", SW_TYPE_ASSET, "Scene", "Its file, which Change scene takes.",
     .file_kind = SW_FILE_SCENE},
    {"fading", SW_TYPE_BOOL, "Fading", "Whether a change of scene is fading out or in."},
};

static SwFlow current_scene_run(SwCall *call)
{
    call->out[0].text = sw_world_scene_path(call->world);
    call->out[1].flag = sw_world_is_fading(call->world);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_current_scene = {
    .key = "current_scene",
    .label = "Current scene",
    .help = "Gives the scene that is being played. Keep it in a saved variable to continue there.",
    .synonyms = "present this which level room get",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(CURRENT_OUTPUTS),
    .run = current_scene_run,
};

static const SwProp ON_SCENE_START_OUTPUTS[] = {
    {"scene", SW_TYPE_ASSET, "Scene", "The scene that has begun.", .file_kind = SW_FILE_SCENE},
    {"x", SW_TYPE_NUMBER, "x",
     "Where this scene places the owner, in the world; where it is, if the scene does not.",
     .unit = "px"},
    {"y", SW_TYPE_NUMBER, "y", "The y of that point.", .unit = "px"},
};

const SwNodeDef sw_node_on_scene_start = {
    .key = "on_scene_start",
    .label = "On scene start",
    .help =
        "Fires in the first step of every scene, after On start. A persistent object starts only "
        "once, and hears of each new scene here.",
    .synonyms = "level loaded changed enter begin persistent",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(ON_SCENE_START_OUTPUTS),
};

static SwFlow quit_run(SwCall *call)
{
    call->world->has_quit = true;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_quit = {
    .key = "quit",
    .label = "Quit",
    .help = "Ends the game after this step, and writes its saved variables.",
    .synonyms = "exit close leave end stop game",
    .category = SW_CATEGORY_FLOW,
    .run = quit_run,
};
