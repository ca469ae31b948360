#include "runtime/world/checkpoints.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/audio/sounds.h"
#include "runtime/hud/buttons.h"
#include "runtime/hud/hud.h"
#include "runtime/nodes/game_nodes.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/clicks.h"
#include "runtime/world/snapshot.h"

typedef struct {
    SwSnapshot *snapshot;
    int edition; /* Of the project. */
    int weight;  /* Toward SW_MAX_CHECKPOINT_OBJECTS. */
} Checkpoint;

typedef struct {
    SwText *name;
    Checkpoint *all; /* Oldest first. */
    int next_limit;  /* Not 0 when one is to be taken in this step. */
} Stack;

typedef struct {
    Checkpoint to; /* Without a snapshot unless a restore is to come. */
    SwText *name;
    int back;
} Restore;

/* The arrays are stb_ds's. */
typedef struct SwCheckpoints {
    Stack *stacks;
    int weight; /* Of all that is in them. */
    Restore next;
} SwCheckpoints;

static void drop(SwCheckpoints *checkpoints, Stack *stack, int index)
{
    checkpoints->weight -= stack->all[index].weight;
    sw_snapshot_unref(stack->all[index].snapshot);
    arrdel(stack->all, index);
}

static bool is_usable(const SwWorld *world, const Checkpoint *checkpoint)
{
    return world->listener.restore || checkpoint->edition == sw_project_edition(world->project);
}

/* May be NULL. Holds only what can still be restored. */
static Stack *find(SwWorld *world, const SwText *name)
{
    SwCheckpoints *checkpoints = world->checkpoints;
    for (int i = 0; checkpoints && i < arrcount(checkpoints->stacks); i++) {
        Stack *stack = &checkpoints->stacks[i];
        if (!sw_str_equal(sw_text_chars(stack->name), sw_text_chars(name))) continue;
        while (arrcount(stack->all) && !is_usable(world, stack->all)) drop(checkpoints, stack, 0);
        return stack;
    }
    return NULL;
}

bool sw_checkpoint_take(SwWorld *world, SwText *name, int limit)
{
    if (!world->checkpoints) world->checkpoints = sw_alloc(sizeof *world->checkpoints);
    SwCheckpoints *checkpoints = world->checkpoints;
    Stack *stack = find(world, name);
    if (!stack) {
        if (arrcount(checkpoints->stacks) == SW_MAX_CHECKPOINT_STACKS) return false;
        arrput(checkpoints->stacks, ((Stack){sw_text_ref(name)}));
        stack = &arrlast(checkpoints->stacks);
    }
    stack->next_limit = limit > 1 ? limit : 1;
    return true;
}

bool sw_checkpoint_restore(SwWorld *world, const SwText *name, int back)
{
    Stack *stack = find(world, name);
    if (!stack || !arrcount(stack->all)) return false;
    if (sw_checkpoints_will_restore(world)) return true;
    int dropped = 0;
    for (; dropped < back && arrcount(stack->all) > 1; dropped++)
        drop(world->checkpoints, stack, arrcount(stack->all) - 1);
    world->checkpoints->next = (Restore){arrlast(stack->all), sw_text_ref(stack->name), dropped};
    sw_snapshot_ref(arrlast(stack->all).snapshot);
    return true;
}

void sw_checkpoint_forget(SwWorld *world, const SwText *name)
{
    SwCheckpoints *checkpoints = world->checkpoints;
    Stack *stack = find(world, name);
    if (!stack) return;
    while (arrcount(stack->all)) drop(checkpoints, stack, arrcount(stack->all) - 1);
    arrfree(stack->all);
    sw_text_unref(stack->name);
    int index = (int)(stack - checkpoints->stacks);
    arrdel(checkpoints->stacks, index);
}

int sw_checkpoint_count(SwWorld *world, const SwText *name)
{
    const Stack *stack = find(world, name);
    return stack ? arrcount(stack->all) : 0;
}

bool sw_checkpoints_will_restore(const SwWorld *world)
{
    return world->checkpoints && world->checkpoints->next.to.snapshot;
}

/* A snapshot that held the stacks would keep every earlier one alive. */
static Checkpoint take(SwWorld *world)
{
    SwCheckpoints *checkpoints = world->checkpoints;
    world->checkpoints = NULL;
    Checkpoint taken = {sw_snapshot_take(world), sw_project_edition(world->project),
                        arrcount(world->slots) + SW_CHECKPOINT_OVERHEAD};
    world->checkpoints = checkpoints;
    return taken;
}

static void take_those_asked_for(SwWorld *world)
{
    SwCheckpoints *checkpoints = world->checkpoints;
    Checkpoint taken = {0};
    for (int i = 0; i < arrcount(checkpoints->stacks); i++) {
        Stack *stack = &checkpoints->stacks[i];
        if (!stack->next_limit) continue;
        if (taken.snapshot)
            sw_snapshot_ref(taken.snapshot);
        else
            taken = take(world);
        arrput(stack->all, taken);
        checkpoints->weight += taken.weight;
        while (arrcount(stack->all) > stack->next_limit ||
               (arrcount(stack->all) > 1 && checkpoints->weight > SW_MAX_CHECKPOINT_OBJECTS))
            drop(checkpoints, stack, 0);
        stack->next_limit = 0;
    }
}

static bool is_kept(const SwVariable *variable)
{
    return (variable->kept || variable->saved) && !sw_variable_holds_objects(&variable->prop);
}

/* An stb_ds array in the project's order, for put_kept_values(). */
static SwValue *get_kept_values(SwWorld *world)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    SwValue *values = NULL;
    sw_behaviors_refresh(world);
    for (int i = 0; i < variables->count; i++) {
        arrput(values, (SwValue){0});
        if (is_kept(&variables->items[i]))
            sw_world_variable(world, variables->items[i].prop.key, &values[i]);
    }
    return values;
}

static void put_kept_values(SwWorld *world, SwValue *values)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    sw_behaviors_refresh(world);
    for (int i = 0; i < arrcount(values); i++) {
        if (!is_kept(&variables->items[i])) continue;
        SwLiveVariable live = sw_behaviors_project_variable(world, variables->items[i].prop.key);
        sw_value_unref(live.prop->type, *live.value);
        *live.value = values[i];
    }
    arrfree(values);
}

/* Takes what `present` holds. What the game knew of the input is still as in the snapshot. */
static void put_input(SwWorld *world, const SwInput *present)
{
    SwInput past = world->input;
    world->input = *present;
    world->input.hides_pointer = past.hides_pointer;
    world->input.pointed = past.pointed;
    sw_behaviors_owe_releases(world, &past);
    sw_buttons_let_go(world);
    arrfree(past.actions);
    sw_clicks_go_on(world, past.clicked);
}

static void go_back_to(SwWorld *world, const Checkpoint *checkpoint)
{
    SwValue *kept = get_kept_values(world);
    SwWorld present = *world;
    world->checkpoints = NULL;
    world->sounds = NULL;
    world->input.actions = NULL;
    if (checkpoint->edition == sw_project_edition(world->project))
        sw_snapshot_restore_in_game(world, checkpoint->snapshot);
    else
        world->listener.restore(world->listener.user, checkpoint->snapshot, checkpoint->edition);
    /* Following edits may have run graphs, which found no stacks. */
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_checkpoints_walk(&walk, world);
    sw_walk_end(&walk);

    world->checkpoints = present.checkpoints;
    world->step = present.step;
    world->fault_count = present.fault_count;
    world->has_quit = present.has_quit;
    world->screen_size = present.screen_size;
    sw_sounds_go_on(world, present.sounds);
    put_kept_values(world, kept);
    put_input(world, &present.input);
}

static bool is_listened_for(void *name, const SwValue *inputs)
{
    const char *wanted = sw_text_chars(inputs[0].text);
    return !*wanted || sw_str_equal(wanted, sw_text_chars(name));
}

void sw_checkpoints_step(SwWorld *world)
{
    if (!world->checkpoints) return;
    Restore restore = world->checkpoints->next;
    world->checkpoints->next = (Restore){0};
    if (restore.to.snapshot && is_usable(world, &restore.to)) {
        Stack *stack = find(world, restore.name);
        if (stack) stack->next_limit = 0;
        take_those_asked_for(world);
        go_back_to(world, &restore.to);
        const SwValue outputs[] = {{.text = restore.name}, {.number = restore.back}};
        sw_behaviors_fire_all(world,
                              &(SwEvent){&sw_node_on_restore, outputs, .accepts = is_listened_for,
                                         .user = restore.name, .when_paused = SW_PAUSED_HEARS});
        sw_hud_refresh(world);
    }
    sw_snapshot_unref(restore.to.snapshot);
    sw_text_unref(restore.name);
    take_those_asked_for(world);
}

/* A snapshot is the state of its step, which that step's hash has covered. */
uint64_t sw_checkpoints_hash(const SwWorld *world, uint64_t hash)
{
    const SwCheckpoints *checkpoints = world->checkpoints;
    if (!checkpoints) return hash;
    for (int i = 0; i < arrcount(checkpoints->stacks); i++) {
        const Stack *stack = &checkpoints->stacks[i];
        hash = sw_hash_text(hash, sw_text_chars(stack->name));
        for (int k = 0; k < arrcount(stack->all); k++)
            hash = sw_hash_bits(hash, (uint64_t)sw_snapshot_step(stack->all[k].snapshot));
    }
    const SwSnapshot *next = checkpoints->next.to.snapshot;
    return next ? sw_hash_bits(hash, (uint64_t)sw_snapshot_step(next)) : hash;
}

static void walk_checkpoint(SwWalk *walk, const Checkpoint *checkpoint)
{
    sw_walk_count(walk, sw_snapshot_reckon, checkpoint->snapshot);
    sw_walk_shared(walk, checkpoint->snapshot, sw_snapshot_ref, sw_snapshot_unref);
}

void sw_checkpoints_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->checkpoints)) return;
    SwCheckpoints *checkpoints = world->checkpoints;
    sw_walk_array(walk, checkpoints->stacks);
    for (int i = 0; i < arrcount(checkpoints->stacks); i++) {
        Stack *stack = &checkpoints->stacks[i];
        sw_walk_text(walk, stack->name);
        sw_walk_array(walk, stack->all);
        for (int k = 0; k < arrcount(stack->all); k++) walk_checkpoint(walk, &stack->all[k]);
    }
    sw_walk_text(walk, checkpoints->next.name);
    walk_checkpoint(walk, &checkpoints->next.to);
}
