/* Keeps a program for each graph and an instance for each behavior, as objects and files change. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/project/graphs.h"
#include "runtime/world/debugger_private.h"

/* NULL when the file is missing or has a fault. */
static SwProgram *compile(SwWorld *world, SwScript *script)
{
    const SwDocument *document = sw_project_require(world->project, script->key, &(SwError){0});
    if (!document) return NULL;
    SwGraph *graph = sw_project_graph(world->project, document);
    if (graph->faults.fault_count) {
        sw_graph_free(graph);
        return NULL;
    }
    const SwCompileOptions options = {world->behaviors->shared_slots,
                                      world->listener.trace != NULL};
    return sw_program_compile(graph, &options);
}

static int script_of(SwWorld *world, const SwObject *object)
{
    SwBehaviors *behaviors = world->behaviors;
    SwText *path = object->props.behavior.graph;
    if (!path) return -1;
    int index = (int)shgeti(behaviors->scripts, path->chars);
    if (index >= 0) return index;
    SwScript script = {sw_strdup(path->chars)};
    script.program = compile(world, &script);
    shputs(behaviors->scripts, script);
    return (int)shlen(behaviors->scripts) - 1;
}

static SwProgram *program_of(const SwBehaviors *behaviors, const SwPlacement *placement)
{
    return placement->script < 0 ? NULL : behaviors->scripts[placement->script].program;
}

static SwTimelineKind timeline_of(const SwObject *object)
{
    return object->runs_paused ? SW_TIME_STEADY : SW_TIME_GAME;
}

static void make_instance(SwWorld *world, SwPlacement *placement)
{
    SwBehaviors *behaviors = world->behaviors;
    SwProgram *program = program_of(behaviors, placement);
    placement->instance = program ? sw_instance_new(program) : NULL;
    if (!program) return;
    SwObject *object = sw_world_object(world, placement->object);
    placement->instance->behavior = object->id;
    placement->instance->owner = sw_object_owner(world, object)->id;
    placement->instance->is_enabled = object->is_active;
    placement->instance->timeline = timeline_of(object);
    sw_placement_start_values(world, placement);
    sw_debugger_adopt(world, placement);
    sw_states_attach(placement->instance);
}

void sw_behaviors_free_instance(SwWorld *world, SwInstance *instance)
{
    if (!instance) return;
    sw_pause_forget(world->behaviors, instance);
    sw_instance_stop(&world->behaviors->vm, instance);
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_behaviors_walk_instance(&walk, &instance);
    sw_walk_end(&walk);
}

void sw_behaviors_walk_instance(SwWalk *walk, SwInstance **field)
{
    if (!*field) return;
    sw_instance_walk(walk, field);
    sw_states_walk(walk, *field);
}

void sw_placements_walk(SwWalk *walk, SwBehaviors *behaviors)
{
    sw_walk_array(walk, behaviors->free_slots);
    sw_walk_array(walk, behaviors->placements);
    for (int i = 0; i < arrcount(behaviors->placements); i++) {
        sw_behaviors_walk_instance(walk, &behaviors->placements[i].instance);
        sw_walk_data(walk, behaviors->placements[i].own);
    }
    sw_walk_map(walk, behaviors->scripts);
    for (int i = 0; i < shlen(behaviors->scripts); i++) {
        SwScript *script = &behaviors->scripts[i];
        sw_walk_string(walk, script->key);
        /* Restored waits are new, and would swell the pool each time that they end. */
        if (walk->mode == SW_WALK_RESTORE) sw_program_drop_spare_waits(script->program);
        sw_walk_shared(walk, script->program, sw_program_ref, sw_program_unref);
    }
}

/* An edit may have changed the project's variables since the last step. */
static void follow_settings(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    const SwData *now = sw_project_settings(world->project)->source;
    if (behaviors->slotted_settings == now) return;
    sw_data_unref(behaviors->slotted_settings);
    behaviors->slotted_settings = sw_data_ref(now);
    sw_behaviors_assign_shared_slots(world);
}

/* An edit was made during a halt. The runs under way point into the project's variables, which
 * must therefore stay where they are until the next step. */
static bool must_wait_for_settings(SwWorld *world)
{
    const SwBehaviors *behaviors = world->behaviors;
    return behaviors->vm.running &&
           behaviors->slotted_settings != sw_project_settings(world->project)->source;
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwBehaviors *behaviors = world->behaviors;
    bool is_put_off = must_wait_for_settings(world);
    behaviors->has_stale_placements |= is_put_off;
    if (!is_put_off) follow_settings(world);
    if (arrcount(behaviors->free_slots)) {
        object->system_slot = arrpop(behaviors->free_slots);
    } else {
        object->system_slot = (uint32_t)arrcount(behaviors->placements);
        arrput(behaviors->placements, (SwPlacement){0});
    }
    SwPlacement *placement = &behaviors->placements[object->system_slot];
    *placement = (SwPlacement){object->id, is_put_off ? -1 : script_of(world, object),
                               .own = sw_data_ref(object->variables), .is_stale = is_put_off};
    make_instance(world, placement);
    if (placement->instance) sw_order_add(world, placement->instance);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwBehaviors *behaviors = world->behaviors;
    SwPlacement *placement = &behaviors->placements[object->system_slot];
    if (placement->instance) {
        sw_instance_stop(&behaviors->vm, placement->instance);
        sw_order_remove(world, placement->instance);
    }
    sw_data_unref(placement->own);
    *placement = (SwPlacement){.script = -1};
    arrput(behaviors->free_slots, object->system_slot);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwPlacement *placement = &world->behaviors->placements[object->system_slot];
    if (placement->instance) {
        placement->instance->is_enabled = object->is_active;
        sw_instance_set_timeline(&world->behaviors->vm, placement->instance, timeline_of(object));
    }
    if (prop && (prop->type == SW_TYPE_VARIABLES || prop->file_kind == SW_FILE_GRAPH))
        placement->is_stale = world->behaviors->has_stale_placements = true;
}

static void on_reparented(SwWorld *world, SwObject *object)
{
    SwInstance *instance = sw_behaviors_instance(world, object);
    if (!instance) return;
    sw_instance_set_owner(&world->behaviors->vm, instance, sw_object_owner(world, object)->id);
    sw_behaviors_reorder(world);
}

const SwSystemHooks sw_behaviors_hooks = {1U << SW_BEHAVIOR, on_added, on_removed, on_changed,
                                          .reparented = on_reparented};

SwInstance *sw_behaviors_instance(SwWorld *world, const SwObject *object)
{
    if (!object || object->props.kind != SW_BEHAVIOR) return NULL;
    return world->behaviors->placements[object->system_slot].instance;
}

static void swap_instance(SwWorld *world, SwPlacement *placement)
{
    SwInstance *old = placement->instance;
    make_instance(world, placement);
    if (old && placement->instance) {
        placement->instance->has_started = old->has_started && !old->failed_to_start;
        sw_placement_carry_values(world, placement, old);
        sw_instance_carry_memory(placement->instance, old);
        sw_states_carry(placement->instance, old);
    }
    sw_behaviors_free_instance(world, old);
    sw_behaviors_reorder(world);
}

/* Whether the graph's file still says what it was read from, apart from how it is drawn. */
static bool is_unchanged(SwWorld *world, const SwGraph *graph)
{
    const SwDocument *document = sw_project_require(world->project, graph->file, NULL);
    return sw_graph_same_logic(graph->data, document ? document->data : NULL);
}

static bool is_current(SwWorld *world, const SwScript *script)
{
    if (!script->program || script->is_outdated) return false;
    const SwGraph *graph = script->program->graph;
    for (int i = 0; i < arrcount(graph->libraries); i++)
        if (!is_unchanged(world, graph->libraries[i])) return false;
    return is_unchanged(world, graph);
}

static void swap_program(SwWorld *world, int script)
{
    SwBehaviors *behaviors = world->behaviors;
    SwProgram *old = behaviors->scripts[script].program;
    SwProgram *program = compile(world, &behaviors->scripts[script]);
    behaviors->scripts[script].is_outdated = !program;
    if (!program) return;
    behaviors->scripts[script].program = program;
    for (int i = 0; i < arrcount(behaviors->placements); i++)
        if (behaviors->placements[i].script == script)
            swap_instance(world, &behaviors->placements[i]);
    sw_program_unref(old);
}

/* Whether a graph could mean something else under the new settings. Order counts, since programs
 * hold places. */
static bool names_changed(const SwData *before, const SwData *now)
{
    static const char *const keys[] = {"layers", "actions", "variables", "messages"};
    for (int i = 0; i < SW_COUNT(keys); i++)
        if (sw_data_get(before, keys[i]) != sw_data_get(now, keys[i])) return true;
    return false;
}

/* Whether other graphs now declare differently a variable that this one names on an object. */
static bool remote_changed(const SwScript *script, const SwData *remote)
{
    const SwProgram *program = script->program;
    for (int i = 0; i < program->site_count; i++) {
        const SwGraphNode *node = program->sites[i].node;
        if (node->input_count && node->inputs[0].port.names == SW_NAMES_REMOTE_VARIABLE &&
            !sw_remote_agrees(program->graph->remote.summary, remote,
                              sw_text_chars(node->inputs[0].value.text)))
            return true;
    }
    return false;
}

static void follow_files(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    const SwSettings *settings = sw_project_settings(world->project);
    bool renamed = names_changed(behaviors->settings, settings->source);
    follow_settings(world);
    sw_behaviors_set_shared_values(world);
    SwData *remote = sw_project_remote_summary(world->project);
    for (int i = 0; i < shlen(behaviors->scripts); i++) {
        SwScript *script = &behaviors->scripts[i];
        if (renamed || !is_current(world, script) || remote_changed(script, remote))
            swap_program(world, i);
    }
    sw_data_unref(remote);
    sw_data_unref(behaviors->settings);
    behaviors->settings = sw_data_ref(settings->source);
    behaviors->layers = settings->layers;
    behaviors->revision = sw_project_revision(world->project);
}

static void follow_placement(SwWorld *world, SwPlacement *placement)
{
    int script = script_of(world, sw_world_object(world, placement->object));
    placement->is_stale = false;
    sw_placement_follow_values(world, placement);
    if (script == placement->script) return;
    placement->script = script;
    sw_behaviors_free_instance(world, placement->instance);
    sw_behaviors_reorder(world);
    make_instance(world, placement);
}

void sw_behaviors_refresh(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    if (!behaviors || behaviors->vm.running) return;
    sw_order_free_removed(world);
    if (!behaviors->has_shared_values || behaviors->revision != sw_project_revision(world->project))
        follow_files(world);
    for (int i = 0; behaviors->has_stale_placements && i < arrcount(behaviors->placements); i++)
        if (behaviors->placements[i].is_stale) follow_placement(world, &behaviors->placements[i]);
    behaviors->has_stale_placements = false;
    sw_order_settle(world);
    sw_debugger_catch_up(world);
}
