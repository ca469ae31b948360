/* Chooses which placements run the probed twin of their program, and where they halt. */
#include "runtime/world/debugger_private.h"

#include "core/base/containers.h"
#include "core/graph/run.h"
#include "runtime/world/profiler_private.h"

static bool has_nodes_of(const SwProgram *program, const char *file)
{
    const SwGraph *graph = program->graph;
    for (int i = 0; i < arrcount(graph->libraries); i++)
        if (sw_str_equal(graph->libraries[i]->file, file)) return true;
    return sw_str_equal(graph->file, file);
}

static bool has_breakpoints(const SwDebugger *debugger, const SwProgram *program)
{
    for (int i = 0; i < sw_data_count(debugger->breakpoints); i++)
        if (has_nodes_of(program, sw_data_key_at(debugger->breakpoints, i))) return true;
    return false;
}

static void arm(const SwDebugger *debugger, SwProgram *twin)
{
    for (int i = 0; i < twin->site_count; i++) {
        const SwGraphNode *node = twin->sites[i].node;
        twin->probes->breakpoints[i] =
            sw_data_get_in(debugger->breakpoints, SW_KEYS(node->graph->file, node->id)) != NULL;
    }
}

static SwProgram *fitting_program(const SwDebugger *debugger, const SwPlacement *placement)
{
    SwProgram *plain = debugger->world->behaviors->scripts[placement->script].program;
    if (!debugger->profiler && !sw_object_id_equal(placement->object, debugger->debug.watched) &&
        (debugger->debug.halts_only_watched || !has_breakpoints(debugger, plain)))
        return plain;
    if (!plain->twin) arm(debugger, sw_program_twin(plain));
    return plain->twin;
}

static bool is_running(const SwVm *vm, const SwInstance *instance)
{
    for (const SwRun *run = vm->running; run; run = run->outer)
        if (run->instance == instance) return true;
    return false;
}

void sw_debugger_adopt(SwWorld *world, SwPlacement *placement)
{
    SwDebugger *debugger = world->behaviors->debugger;
    if (!debugger || !placement->instance) return;
    if (sw_object_id_equal(placement->object, debugger->debug.watched))
        debugger->watched_script = placement->script;
    if (is_running(&world->behaviors->vm, placement->instance))
        debugger->is_behind = true;
    else
        placement->instance->program = fitting_program(debugger, placement);
}

void sw_debugger_adopt_all(SwDebugger *debugger)
{
    SwBehaviors *behaviors = debugger->world->behaviors;
    debugger->is_behind = false;
    for (int i = 0; i < arrcount(behaviors->placements); i++)
        sw_debugger_adopt(debugger->world, &behaviors->placements[i]);
}

void sw_debugger_catch_up(SwWorld *world)
{
    SwDebugger *debugger = world->behaviors->debugger;
    if (debugger && debugger->is_behind) sw_debugger_adopt_all(debugger);
}

void sw_debugger_watch(SwDebugger *debugger, SwObjectId behavior)
{
    if (sw_object_id_equal(behavior, debugger->debug.watched)) return;
    const SwObject *object = sw_world_object(debugger->world, behavior);
    debugger->debug.watched = behavior;
    debugger->watched_script = -1;
    sw_buffer_free(&debugger->watched_path);
    if (object) sw_object_path(debugger->world, object, &debugger->watched_path);
    sw_debugger_adopt_all(debugger);
}

SwObjectId sw_debugger_watched(const SwDebugger *debugger) { return debugger->debug.watched; }

bool sw_debugger_runs_graph(const SwDebugger *debugger, SwObjectId behavior, const char *file)
{
    SwWorld *world = debugger->world;
    const SwInstance *instance = sw_behaviors_instance(world, sw_world_object(world, behavior));
    return instance && has_nodes_of(instance->program, file);
}

SwObjectId *sw_debugger_placements(const SwDebugger *debugger, const char *file)
{
    SwObjectId *found = NULL;
    for (SwObject *object = NULL; (object = sw_object_next(debugger->world, object, NULL));)
        if (sw_debugger_runs_graph(debugger, object->id, file)) arrput(found, object->id);
    return found;
}

const char *sw_debugger_running_graph(const SwDebugger *debugger)
{
    const SwRun *run = debugger->world->behaviors->vm.running;
    return run ? run->instance->program->graph->file : NULL;
}

static void arm_all(SwDebugger *debugger)
{
    const SwScript *scripts = debugger->world->behaviors->scripts;
    for (int i = 0; i < shlen(scripts); i++)
        if (scripts[i].program && scripts[i].program->twin) arm(debugger, scripts[i].program->twin);
    sw_debugger_adopt_all(debugger);
}

void sw_debugger_set_breakpoints(SwDebugger *debugger, const SwData *breakpoints,
                                 bool only_for_watched)
{
    SwData *old = debugger->breakpoints;
    debugger->breakpoints = sw_data_ref(breakpoints);
    sw_data_unref(old);
    debugger->debug.halts_only_watched = only_for_watched;
    arm_all(debugger);
}

void sw_debugger_restored(SwWorld *world, const SwWorld *left)
{
    SwBehaviors *behaviors = world->behaviors;
    if (!behaviors) return;
    SwDebugger *debugger = behaviors->debugger = left->behaviors->debugger;
    behaviors->vm.debug = left->behaviors->vm.debug;
    for (int i = 0; i < arrcount(behaviors->placements); i++) {
        SwPlacement *placement = &behaviors->placements[i];
        if (placement->instance)
            placement->instance->program = behaviors->scripts[placement->script].program;
    }
    if (!debugger) return;
    debugger->watched_script = -1;
    arm_all(debugger);
}

void sw_debugger_forget_marks(SwWorld *world)
{
    const SwScript *scripts = world->behaviors ? world->behaviors->scripts : NULL;
    for (int i = 0; i < shlen(scripts); i++)
        if (scripts[i].program && scripts[i].program->twin)
            sw_probes_forget(scripts[i].program->twin);
}

/* An edit that is made during a halt may fire events, which must run through. */
static void set_muted(SwDebugger *debugger)
{
    debugger->debug.is_muted = debugger->pace == SW_PACE_MUTED || debugger->halt.node;
}

void sw_debugger_set_pace(SwDebugger *debugger, SwPace pace)
{
    bool is_over = pace == SW_PACE_OVER && debugger->halt.node;
    int any_depth = pace == SW_PACE_NODE || pace == SW_PACE_OVER ? INT32_MAX : 0;
    debugger->debug.step_depth = is_over ? debugger->debug.halt_depth : any_depth;
    debugger->pace = pace;
    set_muted(debugger);
}

bool sw_debugger_has_no_next_node(const SwDebugger *debugger)
{
    SwWorld *world = debugger->world;
    const SwInstance *watched =
        sw_behaviors_instance(world, sw_world_object(world, debugger->debug.watched));
    return debugger->debug.step_depth && (!watched || watched->is_stopped);
}

bool sw_debugger_may_halt(const SwDebugger *debugger)
{
    return !debugger->debug.is_muted &&
           (debugger->debug.step_depth || sw_data_count(debugger->breakpoints));
}

const SwHalt *sw_debugger_halt(const SwDebugger *debugger)
{
    return debugger->halt.node ? &debugger->halt : NULL;
}

static void on_halt(void *user, const SwInstance *instance, int index)
{
    SwDebugger *debugger = user;
    const SwGraphNode *node = instance->program->sites[index].node;
    debugger->halt = (SwHalt){instance->behavior, node->graph->file, node->id, node->title};
    sw_debugger_set_pace(debugger, SW_PACE_FREE);
    sw_debugger_watch(debugger, instance->behavior);
    sw_profiler_set_halted(debugger->world, true);
    debugger->halted(debugger->user);
    sw_profiler_set_halted(debugger->world, false);
    debugger->halt = (SwHalt){0};
    set_muted(debugger);
}

SwDebugger *sw_debugger_new(SwWorld *world, void (*halted)(void *user), void *user)
{
    SwDebugger *debugger = sw_alloc(sizeof *debugger);
    *debugger = (SwDebugger){
        {.halt = on_halt, .user = debugger}, world, halted, user, .watched_script = -1};
    world->behaviors->debugger = debugger;
    world->behaviors->vm.debug = &debugger->debug;
    return debugger;
}

void sw_debugger_free(SwDebugger *debugger)
{
    if (!debugger) return;
    sw_profiler_stop(debugger);
    sw_debugger_watch(debugger, SW_NO_OBJECT);
    sw_debugger_set_breakpoints(debugger, NULL, false);
    debugger->world->behaviors->debugger = NULL;
    debugger->world->behaviors->vm.debug = NULL;
    free(debugger);
}
