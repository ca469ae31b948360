/* Reads the clock after each system and at each probe, and gives out the time in between. */
#include "runtime/world/profiler_private.h"

#include "core/graph/run.h"

/* NULL unless one has started. */
static SwProfiler *profiler_of(const SwWorld *world)
{
    const SwDebugger *debugger = world->behaviors->debugger;
    return debugger ? debugger->profiler : NULL;
}

static SwProfiler *if_measuring(const SwWorld *world)
{
    SwProfiler *profiler = profiler_of(world);
    return profiler && profiler->is_stepping && !profiler->is_halted ? profiler : NULL;
}

static int64_t take_elapsed(SwProfiler *profiler)
{
    int64_t now = profiler->now(profiler->user), elapsed = now - profiler->last_reading;
    profiler->last_reading = now;
    profiler->step_time += elapsed;
    return elapsed;
}

static SwTally *last_node_of(const SwProfiler *profiler, const SwRun *run)
{
    if (!run) return NULL;
    const SwRunPlace *place = &profiler->places[run->depth];
    return place->serial == run->serial ? place->tally : NULL;
}

/* A node's probes follow its formulas and its work, so it gets the time that led up to them. What
 * precedes a run's first probe is the work of the node or the system that set it off. */
static void on_probe(const SwRun *run, int node, bool is_stop)
{
    SwProfiler *profiler = if_measuring(run->vm->world);
    if (!profiler) return;
    SwProbes *probes = run->instance->program->probes;
    SwTally *tally = &probes->tallies[node], *payer = tally;
    tally->runs += is_stop;
    if (!last_node_of(profiler, run)) {
        probes->run_count++;
        payer = last_node_of(profiler, run->outer);
    }
    int64_t elapsed = take_elapsed(profiler);
    if (payer) {
        payer->time += elapsed;
        profiler->systems[SW_TIMED_BEHAVIORS] += elapsed;
    } else {
        profiler->unclaimed += elapsed;
    }
    profiler->places[run->depth] = (SwRunPlace){run->serial, tally};
}

void sw_profiler_begin_step(SwWorld *world)
{
    SwProfiler *profiler = profiler_of(world);
    if (!profiler) return;
    profiler->is_stepping = true;
    profiler->step_time = 0;
    profiler->last_reading = profiler->now(profiler->user);
}

void sw_profiler_lap(SwWorld *world, SwTimedSystem system)
{
    SwProfiler *profiler = if_measuring(world);
    if (!profiler) return;
    profiler->systems[system] += profiler->unclaimed + take_elapsed(profiler);
    profiler->unclaimed = 0;
    /* A run that waits comes back with the same serial. */
    memset(profiler->places, 0, sizeof profiler->places);
}

void sw_profiler_end_step(SwWorld *world)
{
    SwProfiler *profiler = if_measuring(world);
    if (!profiler) return;
    profiler->is_stepping = false;
    profiler->steps++;
    if (profiler->step_time > profiler->longest_step) profiler->longest_step = profiler->step_time;
}

void sw_profiler_set_halted(SwWorld *world, bool is_halted)
{
    SwProfiler *profiler = profiler_of(world);
    if (!profiler) return;
    profiler->is_halted = is_halted;
    if (!is_halted) profiler->last_reading = profiler->now(profiler->user);
}

void sw_profiler_reset(SwDebugger *debugger)
{
    SwProfiler *profiler = debugger->profiler;
    *profiler = (SwProfiler){.now = profiler->now, .user = profiler->user};
    const SwScript *scripts = debugger->world->behaviors->scripts;
    for (int i = 0; i < shlen(scripts); i++) {
        const SwProgram *twin = scripts[i].program ? scripts[i].program->twin : NULL;
        if (!twin) continue;
        twin->probes->run_count = 0;
        memset(twin->probes->tallies, 0, (size_t)twin->site_count * sizeof(SwTally));
    }
}

void sw_profiler_start(SwDebugger *debugger, SwMicroseconds now, void *user)
{
    if (debugger->profiler) return;
    debugger->profiler = sw_alloc(sizeof(SwProfiler));
    *debugger->profiler = (SwProfiler){.now = now, .user = user};
    sw_profiler_reset(debugger);
    debugger->debug.passed = on_probe;
    sw_debugger_adopt_all(debugger);
}

void sw_profiler_stop(SwDebugger *debugger)
{
    if (!debugger->profiler) return;
    free(debugger->profiler);
    debugger->profiler = NULL;
    debugger->debug.passed = NULL;
    sw_debugger_adopt_all(debugger);
}
