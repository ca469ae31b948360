/* Turns what the probes have marked into a plain value. */
#include "runtime/world/debugger_private.h"

#include "core/base/containers.h"

/* A record is made for every frame that is drawn, so a long list must not make it long. */
static SwData *describe_list(SwWorld *world, const SwProp *port, const SwList *start, int count)
{
    SwData *first = sw_data_list(), *list = NULL;
    for (int i = 0; i < count && i < SW_MARKED_ITEMS; i++) {
        SwProp item = *port;
        item.type = start->of;
        sw_data_append(&first, sw_world_describe(world, &item, start->items[i]));
    }
    sw_data_put(&list, "count", sw_data_number(count));
    sw_data_put(&list, "first", first);
    return list;
}

static SwData *describe(SwWorld *world, const SwProp *port, SwValue value)
{
    if (port->type == SW_TYPE_ANY) return sw_data_null();
    if (port->type != SW_TYPE_LIST) return sw_world_describe(world, port, value);
    return describe_list(world, port, value.list, sw_list_count(value.list));
}

static SwData *describe_mark(SwWorld *world, const SwProp *port, const SwMark *mark)
{
    if (port->type != SW_TYPE_LIST) return describe(world, port, mark->value);
    return describe_list(world, port, mark->value.list, mark->count);
}

static SwData *record_node(const SwDebugger *debugger, const SwProgram *twin, int index)
{
    const SwGraphNode *node = twin->sites[index].node;
    SwObjectId watched = debugger->debug.watched;
    SwData *record = NULL;
    const SwMark *mark = sw_probes_find(twin, watched, index, SW_MARK_ARRIVAL, 0);
    if (mark) sw_data_put(&record, "step", sw_data_number(mark->step));
    for (int i = 0; i < node->input_count; i++) {
        const SwProp *port = &node->inputs[i].port;
        if ((mark = sw_probes_find(twin, watched, index, SW_MARK_INPUT, i)))
            sw_data_put_in(&record, SW_KEYS("in", port->key),
                           describe_mark(debugger->world, port, mark));
    }
    for (int i = 0; i < node->output_count; i++)
        if ((mark = sw_probes_find(twin, watched, index, SW_MARK_OUTPUT, i)))
            sw_data_put_in(&record, SW_KEYS("out", node->outputs[i].key),
                           describe_mark(debugger->world, &node->outputs[i], mark));
    for (int i = 0; i < node->exit_count; i++)
        if ((mark = sw_probes_find(twin, watched, index, SW_MARK_EXIT, i)))
            sw_data_put_in(&record, SW_KEYS("exits", node->exits[i].key),
                           sw_data_number(mark->step));
    return record;
}

static SwData *record_nodes(const SwDebugger *debugger, const SwProgram *twin, const SwGraph *graph)
{
    SwData *nodes = sw_data_map();
    for (int i = 0; i < graph->node_count; i++) {
        SwData *node = record_node(debugger, twin, graph->first_site + i);
        if (node) sw_data_put_new(&nodes, sw_text_new(graph->nodes[i].id), node);
    }
    return nodes;
}

static SwData *record_graphs(const SwDebugger *debugger, const SwProgram *twin)
{
    const SwGraph *root = twin->graph;
    SwData *graphs = NULL;
    sw_data_put(&graphs, root->file, record_nodes(debugger, twin, root));
    for (int i = 0; i < arrcount(root->libraries); i++)
        sw_data_put(&graphs, root->libraries[i]->file,
                    record_nodes(debugger, twin, root->libraries[i]));
    return graphs;
}

static SwData *record_variables(SwWorld *world, const SwInstance *instance)
{
    const SwVariables *variables = &instance->program->graph->variables;
    SwData *map = sw_data_map();
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        sw_data_put_new(&map, sw_text_new(prop->key), describe(world, prop, instance->values[i]));
    }
    return map;
}

/* As its program knows them: during a halt the project may be ahead of the run. */
static SwData *record_project_variables(SwWorld *world, const SwProgram *program)
{
    const SwVariables *variables = &program->graph->project_variables;
    SwData *map = sw_data_map();
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        SwValue value = world->behaviors->vm.shared[program->shared_slots[i]];
        sw_data_put_new(&map, sw_text_new(prop->key), describe(world, prop, value));
    }
    return map;
}

SwData *sw_debugger_record(SwDebugger *debugger)
{
    if (debugger->watched_script < 0) return NULL;
    SwWorld *world = debugger->world;
    const SwProgram *program = world->behaviors->scripts[debugger->watched_script].program;
    const SwObject *object = sw_world_object(world, debugger->debug.watched);
    const SwInstance *instance = sw_behaviors_instance(world, object);
    if (object) {
        sw_buffer_free(&debugger->watched_path);
        sw_object_path(world, object, &debugger->watched_path);
    }
    SwData *record = NULL;
    sw_data_put(&record, "step", sw_data_number(world->step));
    sw_data_put(&record, "step_length", sw_data_number(world->step_length));
    sw_data_put(&record, "behavior", sw_data_text(sw_buffer_text(&debugger->watched_path)));
    sw_data_put(&record, "is_gone", sw_data_bool(!object));
    sw_data_put(&record, "is_stopped", sw_data_bool(instance && instance->is_stopped));
    if (instance) sw_data_put(&record, "variables", record_variables(world, instance));
    sw_data_put(&record, "project", record_project_variables(world, program));
    if (program->twin) sw_data_put(&record, "graphs", record_graphs(debugger, program->twin));
    return record;
}
