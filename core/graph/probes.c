/* What probes do when a run passes them. */
#include "core/graph/probes.h"

#include "core/graph/run.h"

SwProgram *sw_program_twin(SwProgram *program)
{
    if (program->twin) return program->twin;
    const SwCompileOptions probed = {program->shared_slots, program->is_traced, .probed = true};
    return program->twin = sw_program_compile(program->graph, &probed);
}

SwProbes *sw_probes_new(const SwProgram *twin)
{
    SwProbes *probes = sw_alloc(sizeof *probes);
    probes->first_marks = sw_alloc(((size_t)twin->site_count + 1) * sizeof(int));
    probes->breakpoints = sw_alloc((size_t)twin->site_count * sizeof(bool));
    probes->tallies = sw_alloc((size_t)twin->site_count * sizeof(SwTally));
    int count = 0;
    for (int i = 0; i < twin->site_count; i++) {
        const SwGraphNode *node = twin->sites[i].node;
        count += 1 + node->input_count + node->output_count + node->exit_count;
        probes->first_marks[i + 1] = count;
    }
    probes->watched = sw_alloc((size_t)count * sizeof(SwMark));
    probes->others = sw_alloc((size_t)count * sizeof(SwMark));
    return probes;
}

void sw_probes_free(SwProgram *twin)
{
    SwProbes *probes = twin->probes;
    for (int i = 0; i < probes->first_marks[twin->site_count]; i++) {
        sw_value_unref(probes->watched[i].type, probes->watched[i].value);
        sw_value_unref(probes->others[i].type, probes->others[i].value);
    }
    free(probes->first_marks);
    free(probes->breakpoints);
    free(probes->tallies);
    free(probes->watched);
    free(probes->others);
    free(probes);
}

void sw_probes_forget(SwProgram *twin)
{
    SwProbes *probes = twin->probes;
    for (int i = 0; i < probes->first_marks[twin->site_count]; i++)
        probes->watched[i].step = probes->others[i].step = 0;
}

int sw_probes_mark_index(const SwProgram *twin, int node, SwMarkKind kind, int port)
{
    const SwGraphNode *ports = twin->sites[node].node;
    int index = twin->probes->first_marks[node] + port;
    if (kind > SW_MARK_ARRIVAL) index++;
    if (kind > SW_MARK_INPUT) index += ports->input_count;
    if (kind > SW_MARK_OUTPUT) index += ports->output_count;
    return index;
}

static const SwMark *if_from(const SwMark *mark, SwObjectId behavior)
{
    return mark->step && sw_object_id_equal(mark->behavior, behavior) ? mark : NULL;
}

const SwMark *sw_probes_find(const SwProgram *twin, SwObjectId behavior, int node, SwMarkKind kind,
                             int port)
{
    int index = sw_probes_mark_index(twin, node, kind, port);
    const SwMark *watched = if_from(&twin->probes->watched[index], behavior);
    const SwMark *other = if_from(&twin->probes->others[index], behavior);
    return !watched || (other && other->step > watched->step) ? other : watched;
}

static bool is_watched(const SwRun *run)
{
    return sw_object_id_equal(run->instance->behavior, run->vm->debug->watched);
}

static void mark_list(SwMark *mark, const SwList *list)
{
    SwList *start = mark->value.list;
    if (!start) {
        start = mark->value.list = sw_alloc(sizeof *start + SW_MARKED_ITEMS * sizeof(SwValue));
        *start = (SwList){.references = 1, .capacity = SW_MARKED_ITEMS};
    }
    for (int i = 0; i < start->count; i++) sw_value_unref(start->of, start->items[i]);
    mark->count = sw_list_count(list);
    start->count = mark->count < SW_MARKED_ITEMS ? mark->count : SW_MARKED_ITEMS;
    if (list) start->of = list->of;
    for (int i = 0; list && i < start->count; i++)
        start->items[i] = sw_value_ref(list->of, list->items[i]);
}

static void set_mark(const SwRun *run, int index, SwType type, SwValue value)
{
    const SwProbes *probes = run->instance->program->probes;
    SwMark *mark = &(is_watched(run) ? probes->watched : probes->others)[index];
    if (type == SW_TYPE_LIST)
        mark_list(mark, value.list);
    else if (sw_type_is_counted(type))
        sw_value_assign(type, &mark->value, value);
    else
        mark->value = value;
    mark->type = type;
    mark->behavior = run->instance->behavior;
    mark->step = run->vm->step;
}

static int depth_of(const SwRun *run) { return run->depth + arrcount(run->vm->callers); }

static bool halts_at(const SwRun *run, int node)
{
    const SwDebug *debug = run->vm->debug;
    const SwProgram *twin = run->instance->program;
    if (debug->is_muted) return false;
    if (twin->probes->breakpoints[node] && (!debug->halts_only_watched || is_watched(run)))
        return true;
    return depth_of(run) <= debug->step_depth && is_watched(run) &&
           twin->sites[node].node->kind != SW_NODE_DATA;
}

static void forget_old_value(SwDebug *debug)
{
    if (debug->overwritten) sw_value_unref(debug->old_type, debug->old_value);
    debug->overwritten = NULL;
}

static void keep_old_value(SwDebug *debug, SwType type, SwValue *variable)
{
    forget_old_value(debug);
    debug->overwritten = variable;
    debug->old_type = type;
    debug->old_value = sw_value_ref(type, *variable);
}

/* While it halts, a variable that the node has already written holds what it held before. */
static void halt(const SwRun *run, int node)
{
    SwDebug *debug = run->vm->debug;
    SwValue *variable = debug->overwritten, written = {0};
    SwType type = debug->old_type;
    debug->overwritten = NULL;
    if (variable) {
        written = *variable;
        *variable = debug->old_value;
    }
    debug->halt_depth = depth_of(run);
    debug->halt(debug->user, run->instance, node);
    if (!variable) return;
    sw_value_unref(type, *variable);
    *variable = written;
}

bool sw_run_probe(SwRun *run, const SwInstruction *probe, SwValue *operand)
{
    int node = (int)probe->b;
    const SwDebug *debug = run->vm->debug;
    if (debug->passed) debug->passed(run, node, probe->extra == SW_PROBE_STOP);
    switch ((SwProbeKind)probe->extra) {
    case SW_PROBE_MARK: set_mark(run, (int)probe->to, probe->c, *operand); break;
    case SW_PROBE_OVERWRITE:
        if (halts_at(run, node)) keep_old_value(run->vm->debug, probe->c, operand);
        break;
    case SW_PROBE_STOP:
        set_mark(run, (int)probe->to, SW_TYPE_NONE, *operand);
        if (halts_at(run, node)) halt(run, node);
        break;
    }
    return !run->is_over;
}

void sw_run_forget_probes(SwRun *run)
{
    if (run->vm->debug) forget_old_value(run->vm->debug);
}
