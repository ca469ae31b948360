/* Nodes with which a game goes back to an earlier moment of its own. */
#include "runtime/nodes/game_nodes.h"

#include "core/base/vector.h"
#include "runtime/world/checkpoints.h"

#define STACK_NAME                                                                                 \
    {                                                                                              \
        "name", SW_TYPE_TEXT, "Name",                                                              \
            "Snapshots of one name form a stack, with the newest on top.",                         \
            .initial.text = "checkpoint"                                                           \
    }

enum { NAME, AMOUNT };

/* No stack holds more than the objects of all of them. */
static int amount_of(const SwCall *call)
{
    double amount = call->in[AMOUNT].number;
    return amount > 0 ? (int)sw_min(amount, SW_MAX_CHECKPOINT_OBJECTS) : 0;
}

static const SwProp SNAPSHOT_INPUTS[] = {
    [NAME] = STACK_NAME,
    [AMOUNT] = {"limit", SW_TYPE_NUMBER, "Limit",
                "How many the stack holds. One more pushes the oldest out.", .initial.number = 100,
                .min = 1, .max = INFINITY, .flags = SW_PROP_WHOLE},
};

static SwFlow snapshot_run(SwCall *call)
{
    if (sw_checkpoint_take(call->world, call->in[NAME].text, amount_of(call))) return SW_FLOW_NEXT;
    return sw_call_fault(call,
                         "past the limit of %d names for snapshots; use one name again, or Forget "
                         "snapshots",
                         SW_MAX_CHECKPOINT_STACKS);
}

const SwNodeDef sw_node_snapshot = {
    .key = "snapshot",
    .label = "Snapshot",
    .help = "Remembers the whole game as it is at the end of this step, for Restore to go back to.",
    .synonyms = "checkpoint quicksave remember undo rewind history",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SNAPSHOT_INPUTS),
    .run = snapshot_run,
};

static const SwProp RESTORE_INPUTS[] = {
    [NAME] = STACK_NAME,
    [AMOUNT] = {"back", SW_TYPE_NUMBER, "Back",
                "How many of the newest to forget first, though never the oldest: 0 for a "
                "checkpoint, and 1 to undo or rewind.",
                .max = INFINITY, .flags = SW_PROP_WHOLE},
};
enum { RESTORE_THEN, RESTORE_NONE };
static const char *const RESTORE_EXITS[] = {[RESTORE_THEN] = "then", [RESTORE_NONE] = "none", NULL};

static SwFlow restore_run(SwCall *call)
{
    return sw_checkpoint_restore(call->world, call->in[NAME].text, amount_of(call)) ? RESTORE_THEN
                                                                                    : RESTORE_NONE;
}

const SwNodeDef sw_node_restore = {
    .key = "restore",
    .label = "Restore",
    .help = "Puts the game back to the newest snapshot at the end of this step, or leaves through "
            "None if there is none. Project variables that are Kept or Saved stay as they are.",
    .synonyms = "checkpoint quickload undo rewind revert snapshot",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(RESTORE_INPUTS),
    .exits = RESTORE_EXITS,
    .run = restore_run,
};

static const SwProp NAME_INPUTS[] = {[NAME] = STACK_NAME};

static SwFlow forget_run(SwCall *call)
{
    sw_checkpoint_forget(call->world, call->in[NAME].text);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_forget_snapshots = {
    .key = "forget_snapshots",
    .label = "Forget snapshots",
    .help = "Empties a stack of snapshots, as when a new level begins.",
    .synonyms = "checkpoint discard undo rewind history",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(NAME_INPUTS),
    .run = forget_run,
};

static const SwProp COUNT_OUTPUTS[] = {
    {"count", SW_TYPE_NUMBER, "Count", "Without one that this step has yet to take."},
};

static SwFlow count_run(SwCall *call)
{
    call->out[0].number = sw_checkpoint_count(call->world, call->in[NAME].text);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_snapshot_count = {
    .key = "snapshot_count",
    .label = "Snapshot count",
    .help = "Gives how many snapshots a stack holds. With more than 1 there is something to undo.",
    .synonyms = "checkpoint undo rewind history depth",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NAME_INPUTS),
    .outputs = SW_TABLE(COUNT_OUTPUTS),
    .run = count_run,
};

static const SwProp ON_RESTORE_INPUTS[] = {
    {"name", SW_TYPE_TEXT, "Name", "The stack to hear of; empty for any."},
};
static const SwProp ON_RESTORE_OUTPUTS[] = {
    {"name", SW_TYPE_TEXT, "Name", "The stack that the snapshot is from."},
    {"back", SW_TYPE_NUMBER, "Back",
     "How many snapshots were forgotten on the way: 0 once there is nothing left to undo."},
};

const SwNodeDef sw_node_on_restore = {
    .key = "on_restore",
    .label = "On restore",
    .help = "Fires in the game that Restore has put back, before it is shown.",
    .synonyms = "checkpoint undone rewound snapshot",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(ON_RESTORE_INPUTS),
    .outputs = SW_TABLE(ON_RESTORE_OUTPUTS),
};
