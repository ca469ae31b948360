/* Turns the profiler's sums into tables that need no world. */
#include "runtime/world/profiler_private.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/base/wording.h"
#include "runtime/collision/pairs.h"

static const char *const system_names[SW_TIMED_COUNT] = {
    [SW_TIMED_BEHAVIORS] = SW_N_("Behaviors"),
    [SW_TIMED_INPUT] = SW_N_("Input"),
    [SW_TIMED_PHYSICS] = SW_N_("Physics"),
    [SW_TIMED_CHARACTERS] = SW_N_("Characters"),
    [SW_TIMED_COLLISIONS] = SW_N_("Collisions"),
    [SW_TIMED_MOTION] = SW_N_("Animation"),
    [SW_TIMED_HUD] = SW_N_("HUD"),
    [SW_TIMED_PARTICLES] = SW_N_("Particles"),
    [SW_TIMED_CAMERAS] = SW_N_("Cameras"),
    [SW_TIMED_SOUND] = SW_N_("Sound"),
    [SW_TIMED_SCENES] = SW_N_("Scenes"),
};

static SwProfileRow row_new(const char *label, const char *file, const char *node, SwTally tally)
{
    return (SwProfileRow){sw_strdup(label), file ? sw_strdup(file) : NULL,
                          node ? sw_strdup(node) : NULL, tally.time, tally.runs};
}

/* The nodes of a function are part of every program that calls it, so one of the first `earlier`
 * rows may be this node's. */
static void add_node(SwProfileRow **rows, int earlier, const SwGraphNode *node, SwTally tally)
{
    for (int i = 0; i < earlier; i++) {
        SwProfileRow *row = &(*rows)[i];
        if (!sw_str_equal(row->file, node->graph->file) || !sw_str_equal(row->node, node->id))
            continue;
        row->time += tally.time;
        row->runs += tally.runs;
        return;
    }
    const char *label = node->title ? node->title : node->id;
    arrput(*rows, row_new(label, node->graph->file, node->id, tally));
}

static void add_behavior(SwProfile *profile, const SwProgram *twin)
{
    SwTally whole = {.runs = twin->probes->run_count};
    int earlier = arrcount(profile->rows[SW_BY_NODE]);
    for (int i = 0; i < twin->site_count; i++) {
        SwTally tally = twin->probes->tallies[i];
        whole.time += tally.time;
        if (tally.runs || tally.time)
            add_node(&profile->rows[SW_BY_NODE], earlier, twin->sites[i].node, tally);
    }
    const char *file = twin->graph->file;
    if (whole.runs) arrput(profile->rows[SW_BY_BEHAVIOR], row_new(file, file, NULL, whole));
}

static int slowest_first(const void *a, const void *b)
{
    int64_t first = ((const SwProfileRow *)a)->time, second = ((const SwProfileRow *)b)->time;
    return (first < second) - (first > second);
}

bool sw_profiler_take(SwDebugger *debugger, SwProfile *profile)
{
    const SwProfiler *profiler = debugger->profiler;
    if (!profiler || !profiler->steps || profiler->is_stepping) return false;
    SwProfile taken = {0};
    taken.steps = profiler->steps;
    taken.longest_step = profiler->longest_step;
    taken.objects = sw_world_object_count(debugger->world);
    taken.pairs = sw_collisions_pair_count(debugger->world);
    for (int i = 0; i < SW_TIMED_COUNT; i++) {
        SwTally tally = {.time = profiler->systems[i]};
        taken.time += tally.time;
        arrput(taken.rows[SW_BY_SYSTEM], row_new(system_names[i], NULL, NULL, tally));
    }
    const SwScript *scripts = debugger->world->behaviors->scripts;
    for (int i = 0; i < shlen(scripts); i++)
        if (scripts[i].program && scripts[i].program->twin)
            add_behavior(&taken, scripts[i].program->twin);
    for (int i = 0; i < SW_BY_COUNT; i++)
        sw_sort(taken.rows[i], arrlenu(taken.rows[i]), sizeof(SwProfileRow), slowest_first);
    sw_profile_clear(profile);
    *profile = taken;
    sw_profiler_reset(debugger);
    return true;
}

void sw_profile_clear(SwProfile *profile)
{
    for (int table = 0; table < SW_BY_COUNT; table++) {
        SwProfileRow *rows = profile->rows[table];
        for (int i = 0; i < arrcount(rows); i++) {
            free(rows[i].label);
            free(rows[i].file);
            free(rows[i].node);
        }
        arrfree(profile->rows[table]);
    }
    *profile = (SwProfile){0};
}
