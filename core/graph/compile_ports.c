/* How values get from outputs to inputs: wires, literals, data nodes and calls. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"
#include "core/graph/property_ports.h"

enum { USUAL_CALL_COST = 10 };

static SwOperand nth(SwOperand first, int index)
{
    return first + (uint32_t)index * (uint32_t)sizeof(SwValue);
}

SwOperand sw_argument_operand(const SwCompiler *compiler, int index)
{
    return nth(compiler->plans[compiler->graph->nodes[compiler->node].function->entry].out, index);
}

static bool has_run_before(const SwCompiler *compiler, int source, int reader)
{
    if (source == reader) return compiler->graph->nodes[source].def->form == SW_FORM_WHILE;
    return sw_flow_always_precedes(&compiler->order, source, reader);
}

static void note_wire(SwCompiler *compiler, const SwGraphInput *input, int reader)
{
    if (input->node < 0 || compiler->order.places[input->node] < 0) return;
    const SwGraphNode *source = &compiler->graph->nodes[input->node];
    SwNodePlan *plan = &compiler->plans[input->node];
    plan->is_read = true;
    if (has_run_before(compiler, input->node, reader)) return;
    if (!plan->kept) plan->ran = sw_emit_register(compiler, SW_TYPE_BOOL);
    while (arrcount(plan->kept) < source->output_count) arrput(plan->kept, 0);
    if (!plan->kept[input->output])
        plan->kept[input->output] = sw_emit_own_slot(compiler, source->outputs[input->output].type);
}

static void add_outputs(SwCompiler *compiler, int index)
{
    const SwGraphNode *node = &compiler->graph->nodes[index];
    SwSite *site = sw_site_of(compiler, index);
    site->out = arrcount(compiler->routine->frame);
    site->output_count = node->def->form == SW_FORM_PROPERTIES ? 0 : node->output_count;
    compiler->plans[index].out = sw_operand(SW_SPACE_FRAME, site->out);
    for (int i = 0; i < node->output_count; i++) {
        sw_emit_register(compiler, node->outputs[i].type);
        site->has_counted_outputs |= sw_type_is_counted(node->outputs[i].type);
    }
}

static void plan_fresh_registers(SwCompiler *compiler, int reader)
{
    const SwGraph *graph = compiler->graph;
    sw_wire_walk(&compiler->walk, graph, reader);
    for (int i = 0; i < arrcount(compiler->walk.order); i++) {
        const SwGraphNode *node = &graph->nodes[compiler->walk.order[i]];
        for (int k = 0; k < node->input_count; k++) note_wire(compiler, &node->inputs[k], reader);
    }
    sw_wire_walk_forget(&compiler->walk);
    const SwGraphNode *node = &graph->nodes[reader];
    /* Formulas read a function's inputs without a wire. */
    if (sw_node_is_loop(node) || node->def->form == SW_FORM_ON_CALL)
        compiler->plans[reader].is_read = true;
    if (!sw_node_repeats(node)) return;
    sw_site_of(compiler, reader)->loop =
        sw_operand_index(sw_emit_register(compiler, SW_TYPE_CHOICE));
    sw_emit_register(compiler, SW_TYPE_NONE); /* Its fuel is no part of the game's state. */
}

static void plan_lasting_registers(SwCompiler *compiler, int index)
{
    SwNodePlan *plan = &compiler->plans[index];
    SwSite *site = sw_site_of(compiler, index);
    SwNodeForm form = site->node->def->form;
    site->held = arrcount(compiler->routine->frame);
    if (plan->is_read) add_outputs(compiler, index);
    if (form == SW_FORM_FOR || form == SW_FORM_FOR_EACH || form == SW_FORM_SEQUENCE)
        plan->range = sw_emit_register(compiler, SW_TYPE_NUMBER);
    if (form == SW_FORM_FOR) sw_emit_register(compiler, SW_TYPE_NUMBER);
    if (form == SW_FORM_FOR_EACH) sw_emit_register(compiler, SW_TYPE_LIST);
    site->held_count = arrcount(compiler->routine->frame) - site->held;
    site->ran = sw_operand_index(plan->ran);
    site->rank = compiler->order.first[compiler->order.places[index]];
    site->span = compiler->order.size[compiler->order.places[index]];
}

void sw_plan_outputs(SwCompiler *compiler, const int *nodes, int count)
{
    SwRoutine *routine = compiler->routine;
    for (int i = 0; i < count; i++) plan_fresh_registers(compiler, nodes[i]);
    routine->fresh_end = arrcount(routine->frame);
    for (int i = 0; i < count; i++) plan_lasting_registers(compiler, nodes[i]);
    routine->lasting_end = arrcount(routine->frame);
}

static bool means_owner(const SwGraphInput *input)
{
    return !input->data && input->port.type == SW_TYPE_OBJECT &&
           !(input->port.flags & SW_PROP_NO_OWNER);
}

static bool names_objects(const SwGraphInput *input)
{
    const SwProp *port = &input->port;
    return input->source == SW_INPUT_LITERAL && input->data->kind != SW_DATA_NULL &&
           (port->type == SW_TYPE_LIST ? port->of : port->type) == SW_TYPE_OBJECT;
}

static bool is_constant(const SwGraphInput *input)
{
    return input->source <= SW_INPUT_LITERAL && !means_owner(input) && !names_objects(input);
}

static SwOperand add_literal(SwCompiler *compiler, const SwGraphInput *input)
{
    if (input->port.names != SW_NAMES_ACTION)
        return sw_emit_constant(compiler, input->port.type, input->value);
    int action = sw_str_index(compiler->graph->actions, sw_text_chars(input->value.text));
    return sw_emit_constant(compiler, SW_TYPE_CHOICE, (SwValue){.index = action});
}

static SwOperand add_reference(SwCompiler *compiler, const SwGraphInput *input)
{
    SwOperand slot = sw_emit_own_slot(compiler, input->port.type);
    arrput(compiler->program->references, ((SwReference){input, sw_operand_index(slot)}));
    return slot;
}

void sw_compile_ports(SwCompiler *compiler)
{
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    SwNodePlan *plan = &compiler->plans[compiler->node];
    if (plan->has_ports) return;
    plan->has_ports = true;
    SwSite *site = sw_site_of(compiler, compiler->node);
    site->routine = compiler->routine;
    if (node->def->state_count) site->state = arrcount(compiler->program->own_types);
    for (int i = 0; i < node->def->state_count; i++) sw_emit_own_slot(compiler, SW_TYPE_NUMBER);
    site->in = arrcount(compiler->routine->frame);
    for (int i = 0; i < node->input_count; i++) add_literal(compiler, &node->inputs[i]);
    /* No code reads the inputs of an event that the world fires; the world does. */
    for (int i = 0; node->kind == SW_NODE_EVENT && !node->def->run && i < node->input_count; i++)
        if (names_objects(&node->inputs[i])) add_reference(compiler, &node->inputs[i]);
    bool is_seen = compiler->options->traced || compiler->options->probed;
    if (!plan->is_read && (node->kind != SW_NODE_EVENT || node->def->run || is_seen))
        add_outputs(compiler, compiler->node);
}

static SwOperand wire_value(SwCompiler *compiler, const SwGraphInput *input, SwType type)
{
    const SwNodePlan *plan = &compiler->plans[input->node];
    SwOperand output = nth(plan->out, input->output);
    if (compiler->graph->nodes[input->node].kind == SW_NODE_DATA) return output;
    if (compiler->order.places[input->node] < 0) return compiler->empty;
    if (has_run_before(compiler, input->node, compiler->reader)) return output;

    SwOperand target = sw_emit_register(compiler, type);
    int end = sw_emit_new_label(compiler);
    sw_emit_move(compiler, target, type, plan->kept[input->output], type);
    sw_emit(compiler, (SwInstruction){SW_OP_TEST, false, end, plan->ran});
    sw_emit_move(compiler, target, type, output, type);
    sw_emit_label(compiler, end);
    return target;
}

static SwOperand given_value(SwCompiler *compiler, const SwGraphInput *input)
{
    if (means_owner(input)) return sw_operand(SW_SPACE_FRAME, SW_FRAME_OWNER);
    return names_objects(input) ? add_reference(compiler, input) : add_literal(compiler, input);
}

static SwType given_type(const SwGraph *graph, const SwGraphInput *input)
{
    if (input->source == SW_INPUT_WIRE)
        return graph->nodes[input->node].outputs[input->output].type;
    if (input->source != SW_INPUT_FORMULA) return input->port.type;
    return input->parsed->terms[sw_formula_root(input->parsed)].type;
}

SwOperand sw_compile_input(SwCompiler *compiler, int index, SwOperand target)
{
    const SwGraphInput *input = &compiler->graph->nodes[compiler->node].inputs[index];
    SwType type = input->port.type;
    SwType given = given_type(compiler->graph, input);
    SwOperand value;
    if (given == SW_TYPE_LAYERS && type == SW_TYPE_LIST) {
        value = input->source == SW_INPUT_WIRE
                    ? wire_value(compiler, input, given)
                    : sw_compile_formula(compiler, input->parsed, SW_ANYWHERE, given);
        value = sw_emit_convert(compiler, target, &input->port, value, given);
    } else if (input->source == SW_INPUT_FORMULA) {
        value = sw_compile_formula(compiler, input->parsed, target, type);
    } else if (input->source == SW_INPUT_WIRE) {
        value = sw_emit_move(compiler, target, type, wire_value(compiler, input, given), given);
    } else {
        value = sw_emit_move(compiler, target, type, given_value(compiler, input), type);
    }
    if (!is_constant(input)) sw_probe_input(compiler, index, value);
    return compiler->inputs[index] = value;
}

static void compile_gets(SwCompiler *compiler, const SwGraphNode *node, SwOperand object)
{
    for (int i = 0; i < node->output_count; i++) {
        const SwProp *row = sw_property_port_row(node, &node->outputs[i]);
        SwOperand target = nth(compiler->plans[compiler->node].out, i);
        SwPropertyRead read = {.kinds = sw_property_ports_kinds(node), node->outputs[i].type};
        for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) read.rows[kind] = row;
        if (node->kind == SW_NODE_DATA && node->variant == SW_GROUP &&
            row->type == SW_TYPE_NUMBER && means_owner(&node->inputs[0]))
            sw_emit_owner_number(compiler, target, row);
        else
            sw_emit_property(compiler, target, object, read);
    }
}

static void compile_formulas(SwCompiler *compiler, const SwGraphNode *node)
{
    SwNodePlan *plan = &compiler->plans[compiler->node];
    if (node->kind == SW_NODE_DATA && node->output_count == 1)
        plan->out = SW_ANYWHERE;
    else
        sw_compile_ports(compiler);
    sw_compile_inline(compiler, node, &plan->out);
}

/* What is traced or probed takes the long way, and so shows what a shortcut must do. */
static bool takes_shortcut(const SwCompiler *compiler)
{
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    return node->def->shortcut && node->kind == SW_NODE_FLOW && means_owner(&node->inputs[0]) &&
           !compiler->plans[compiler->node].is_read && !compiler->options->traced &&
           !compiler->options->probed;
}

void sw_compile_arguments(SwCompiler *compiler)
{
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    sw_compile_ports(compiler);
    SwOperand first = sw_operand(SW_SPACE_FRAME, sw_site_of(compiler, compiler->node)->in);
    for (int i = 0; i < node->input_count; i++) {
        int input = node->input_order[i];
        compiler->inputs[input] = nth(first, input);
        if (input == 0 && takes_shortcut(compiler)) {
            sw_compile_input(compiler, input, SW_ANYWHERE);
            compiler->work++; /* A run must run away at the same node either way. */
        } else if (!is_constant(&node->inputs[input])) {
            sw_compile_input(compiler, input, nth(first, input));
        }
    }
    if (node->kind == SW_NODE_FLOW) sw_probe_stop(compiler);
}

static SwOperand named_variable(const SwCompiler *compiler, const SwGraphNode *node)
{
    SwName name;
    sw_graph_find_name(compiler->graph, -1, -1, sw_text_chars(node->inputs[0].value.text), &name);
    return sw_variable_operand(compiler, name);
}

void sw_compile_call(SwCompiler *compiler)
{
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    if (node->def->form == SW_FORM_GET_VARIABLE &&
        node->inputs[0].port.names == SW_NAMES_VARIABLE) {
        /* A copy would make the next change to a list copy all its items. */
        compiler->plans[compiler->node].out = named_variable(compiler, node);
        return;
    }
    if (node->def->formulas || node->def->change) {
        compile_formulas(compiler, node);
        return;
    }
    sw_compile_arguments(compiler);
    bool has_gets = node->def->form == SW_FORM_PROPERTIES;
    if (!has_gets || node->kind == SW_NODE_FLOW) {
        SwSite *site = sw_site_of(compiler, compiler->node);
        site->shortcut = takes_shortcut(compiler) ? node->def->shortcut : NULL;
        sw_emit(compiler, (SwInstruction){site->shortcut ? SW_OP_SHORTCUT : SW_OP_CALL,
                                          .a = sw_site_number(compiler)});
        compiler->work += node->def->cost ? node->def->cost : USUAL_CALL_COST;
    }
    if (has_gets) compile_gets(compiler, node, compiler->inputs[0]);
}

static void compile_expression(SwCompiler *compiler)
{
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    for (int i = 0; i < node->input_count; i++)
        if (node->input_order[i] > 0) sw_compile_input(compiler, node->input_order[i], SW_ANYWHERE);
    compiler->plans[compiler->node].out =
        sw_compile_formula(compiler, node->inputs[0].parsed, SW_ANYWHERE, node->outputs[0].type);
}

void sw_compile_data_nodes(SwCompiler *compiler)
{
    sw_wire_walk(&compiler->walk, compiler->graph, compiler->reader);
    for (int i = 0; (compiler->node = compiler->walk.order[i]) != compiler->reader; i++) {
        if (compiler->graph->nodes[compiler->node].def->form == SW_FORM_EXPRESSION)
            compile_expression(compiler);
        else
            sw_compile_call(compiler);
        sw_probe_outputs(compiler);
        sw_probe_stop(compiler);
    }
    sw_wire_walk_forget(&compiler->walk);
}

void sw_compile_keep(SwCompiler *compiler)
{
    const SwNodePlan *plan = &compiler->plans[compiler->reader];
    sw_probe_outputs(compiler);
    if (!plan->kept) return;
    for (int i = 0; i < arrcount(plan->kept); i++) {
        SwType type = compiler->graph->nodes[compiler->reader].outputs[i].type;
        if (plan->kept[i]) sw_emit_move(compiler, plan->kept[i], type, nth(plan->out, i), type);
    }
    sw_emit_move(compiler, plan->ran, SW_TYPE_BOOL, compiler->yes, SW_TYPE_BOOL);
}
