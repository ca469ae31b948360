/* Lays out the flow nodes and joins them with jumps. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"
#include "core/graph/probes.h"

/* Counted for every flow node, since tracing or a debugger makes even an empty one take time. */
enum { NODE_COST = 5 };

static const SwGraphNode *reader(const SwCompiler *compiler)
{
    return &compiler->graph->nodes[compiler->reader];
}

static void emit_for_node(SwCompiler *compiler, SwOp op)
{
    sw_emit(compiler, (SwInstruction){op, .a = compiler->reader});
}

static void emit_trace(SwCompiler *compiler)
{
    if (compiler->options->traced) emit_for_node(compiler, SW_OP_TRACE);
}

static void move_number(SwCompiler *compiler, SwOperand target, SwOperand value)
{
    sw_emit_move(compiler, target, SW_TYPE_NUMBER, value, SW_TYPE_NUMBER);
}

static void mark_resume(SwCompiler *compiler)
{
    SwSite *site = &compiler->program->sites[compiler->reader];
    site->resume = arrcount(compiler->program->code);
    site->work = compiler->work;
}

/* How far forward in the order an exit leads; 0 or less when it leads back or nowhere. */
static int distance(const SwCompiler *compiler, int exit)
{
    int next = reader(compiler)->exits[exit].node;
    return next < 0 ? 0 : compiler->order.places[next] - compiler->order.places[compiler->reader];
}

static SwInstruction plain_exit(const SwCompiler *compiler, int exit)
{
    int next = reader(compiler)->exits[exit].node;
    if (next < 0) return (SwInstruction){SW_OP_END, .a = compiler->work};
    const SwNodePlan *plan = &compiler->plans[next];
    if (distance(compiler, exit) > 0) return (SwInstruction){SW_OP_JUMP, .to = plan->label};
    return (SwInstruction){SW_OP_JUMP_BACK, 0, plan->label, next, compiler->work - plan->work};
}

static SwInstruction exit_instruction(SwCompiler *compiler, int exit)
{
    return sw_probe_detour(compiler, exit, plain_exit(compiler, exit));
}

/* The last thing in a node's code, which may therefore run on into the next node. */
static void leave_through(SwCompiler *compiler, int exit)
{
    sw_probe_exit(compiler, exit);
    if (distance(compiler, exit) != 1) sw_emit(compiler, plain_exit(compiler, exit));
}

static void leave_through_chosen_exit(SwCompiler *compiler)
{
    int last = reader(compiler)->exit_count - 1;
    if (last < 0) {
        sw_emit(compiler, (SwInstruction){SW_OP_END, .a = compiler->work});
        return;
    }
    if (last > 0) sw_emit(compiler, (SwInstruction){SW_OP_TAKE_EXIT});
    for (int i = 0; i < last; i++) sw_emit(compiler, exit_instruction(compiler, i));
    leave_through(compiler, last);
}

static void test_condition(SwCompiler *compiler, bool when, int label)
{
    const SwGraphInput *input = &reader(compiler)->inputs[SW_CONDITION];
    if (input->source == SW_INPUT_FORMULA) {
        sw_compile_test(compiler, input->parsed, when, label);
        return;
    }
    SwOperand condition = sw_compile_input(compiler, SW_CONDITION, SW_ANYWHERE);
    sw_emit(compiler, (SwInstruction){SW_OP_TEST, when, label, condition});
}

static void compile_branch(SwCompiler *compiler)
{
    int near = distance(compiler, SW_BRANCH_FALSE) == 1 ? SW_BRANCH_FALSE : SW_BRANCH_TRUE;
    int far = near == SW_BRANCH_TRUE ? SW_BRANCH_FALSE : SW_BRANCH_TRUE;
    bool is_forward = distance(compiler, far) > 0 && !compiler->options->probed;
    int label = is_forward ? compiler->plans[reader(compiler)->exits[far].node].label
                           : sw_emit_new_label(compiler);
    sw_compile_data_nodes(compiler);
    emit_trace(compiler);
    test_condition(compiler, far == SW_BRANCH_TRUE, label);
    if (!is_forward)
        arrput(compiler->stubs,
               ((SwStub){label, compiler->reader, exit_instruction(compiler, far)}));
    leave_through(compiler, near);
}

/* Begins the loop and jumps to `first_turn`. The way out stands here too, so that each turn runs
 * straight on into the body; its label is returned. */
static int begin_loop(SwCompiler *compiler, int first_turn)
{
    int done = sw_emit_new_label(compiler);
    emit_for_node(compiler, SW_OP_ENTER_LOOP);
    move_number(compiler, compiler->plans[compiler->reader].out, compiler->empty);
    sw_compile_keep(compiler);
    sw_emit_jump(compiler, first_turn);
    sw_emit_label(compiler, done);
    emit_trace(compiler);
    emit_for_node(compiler, SW_OP_LEAVE_LOOP);
    sw_emit(compiler, exit_instruction(compiler, SW_LOOP_DONE));
    mark_resume(compiler);
    compiler->work += NODE_COST;
    return done;
}

static void compile_for(SwCompiler *compiler)
{
    const SwNodePlan *plan = &compiler->plans[compiler->reader];
    SwOperand next = plan->range, last = next + sizeof(SwValue);
    sw_compile_data_nodes(compiler);
    for (int i = 0; i < reader(compiler)->input_count; i++) {
        int input = reader(compiler)->input_order[i];
        sw_compile_input(compiler, input, input == SW_FOR_FIRST ? next : last);
    }
    int turn = sw_emit_new_label(compiler), done = begin_loop(compiler, turn);
    sw_emit_label(compiler, turn);
    sw_emit(compiler, (SwInstruction){SW_OP_TEST_LESS_OR_EQUAL, false, done, next, last});
    move_number(compiler, plan->out, next);
    sw_emit(compiler, (SwInstruction){SW_OP_ADD, 0, next, next, compiler->one});
    sw_compile_keep(compiler);
    emit_trace(compiler);
    leave_through(compiler, SW_LOOP_BODY);
}

static void compile_while(SwCompiler *compiler)
{
    SwOperand index = compiler->plans[compiler->reader].out;
    int turn = sw_emit_new_label(compiler), done = begin_loop(compiler, turn);
    sw_emit(compiler, (SwInstruction){SW_OP_ADD, 0, index, index, compiler->one});
    sw_compile_keep(compiler);
    sw_emit_label(compiler, turn);
    sw_compile_data_nodes(compiler);
    test_condition(compiler, false, done);
    emit_trace(compiler);
    leave_through(compiler, SW_LOOP_BODY);
}

/* Else the call looks for the object's variable, or checks the value against the choices. */
static bool is_plain_assignment(const SwGraphNode *node)
{
    const SwGraphInput *value = &node->inputs[SW_SET_VALUE];
    return !node->inputs[SW_SET_OBJECT].data &&
           (!value->port.choices || value->source <= SW_INPUT_LITERAL);
}

static void compile_assignment(SwCompiler *compiler)
{
    const char *name = sw_text_chars(reader(compiler)->inputs[SW_SET_NAME].value.text);
    SwName variable;
    sw_graph_find_name(compiler->graph, -1, -1, name, &variable);
    sw_compile_data_nodes(compiler);
    sw_probe_overwrite(compiler, sw_variable_operand(compiler, variable), variable.prop->type);
    sw_compile_input(compiler, SW_SET_VALUE, sw_variable_operand(compiler, variable));
    sw_probe_stop(compiler);
    emit_trace(compiler);
    leave_through(compiler, 0);
}

static void compile_event_or_call(SwCompiler *compiler)
{
    if (reader(compiler)->kind == SW_NODE_EVENT) {
        sw_compile_ports(compiler);
    } else {
        sw_compile_data_nodes(compiler);
        sw_compile_call(compiler);
    }
    sw_compile_keep(compiler);
    emit_trace(compiler);
    if (reader(compiler)->def->waits) {
        emit_for_node(compiler, SW_OP_WAIT);
        mark_resume(compiler);
    }
    leave_through_chosen_exit(compiler);
}

static void compile_node(SwCompiler *compiler, int index)
{
    compiler->reader = compiler->node = index;
    const SwGraphNode *node = reader(compiler);
    sw_emit_label(compiler, compiler->plans[index].label);
    compiler->program->sites[index].start = arrcount(compiler->program->code);
    compiler->plans[index].work = compiler->work;
    compiler->work += NODE_COST;
    SwNodeForm form = node->def->form;
    if (form == SW_FORM_SET_VARIABLE && !is_plain_assignment(node)) form = SW_FORM_CALL;
    switch (form) {
    case SW_FORM_BRANCH: compile_branch(compiler); break;
    case SW_FORM_FOR: compile_for(compiler); break;
    case SW_FORM_WHILE: compile_while(compiler); break;
    case SW_FORM_SET_VARIABLE: compile_assignment(compiler); break;
    default: compile_event_or_call(compiler); break;
    }
}

static void begin(SwCompiler *compiler)
{
    const SwGraph *graph = compiler->graph;
    SwProgram *program = compiler->program;
    program->sites = sw_alloc((size_t)graph->node_count * sizeof *program->sites);
    compiler->plans = sw_alloc((size_t)graph->node_count * sizeof *compiler->plans);
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        program->sites[i] = (SwSite){node->def->run, node};
        compiler->plans[i].label = sw_emit_new_label(compiler);
        if (node->kind != SW_NODE_EVENT || node->function) continue;
        SwIfBusy if_busy = node->inputs[node->input_count - 1].value.index;
        arrput(program->entries, ((SwEntry){node->def, i, if_busy}));
    }
    for (int i = 0; i < graph->variables.count; i++)
        sw_emit_own_slot(compiler, graph->variables.items[i].prop.type);
    sw_emit_register(compiler, SW_TYPE_OBJECT);
    sw_plan_outputs(compiler);
    compiler->empty = sw_emit_register(compiler, SW_TYPE_NONE);
    compiler->one = sw_emit_constant(compiler, SW_TYPE_NUMBER, (SwValue){.number = 1});
    compiler->yes = sw_emit_constant(compiler, SW_TYPE_BOOL, (SwValue){.flag = true});
}

static void finish(SwCompiler *compiler)
{
    for (int i = 0; i < arrcount(compiler->stubs); i++) {
        compiler->node = compiler->stubs[i].node;
        sw_emit_label(compiler, compiler->stubs[i].label);
        sw_emit(compiler, compiler->stubs[i].instruction);
    }
    sw_probe_finish(compiler);
    SwInstruction *code = compiler->program->code;
    for (int i = 0; i < arrcount(code); i++)
        if (code[i].op >= SW_OP_JUMP && code[i].op <= SW_OP_TEST_SAME)
            code[i].to = compiler->labels[code[i].to];
    for (int i = 0; i < compiler->graph->node_count; i++) arrfree(compiler->plans[i].kept);
    free(compiler->plans);
    arrfree(compiler->labels);
    arrfree(compiler->stubs);
    sw_wire_walk_free(&compiler->walk);
    sw_flow_order_free(&compiler->order);
}

SwProgram *sw_program_compile(SwGraph *graph, const SwCompileOptions *options)
{
    SwProgram *program = sw_alloc(sizeof *program);
    program->graph = graph;
    program->is_traced = options->traced;
    for (int i = 0; i < graph->project_variables.count; i++)
        arrput(program->shared_slots, options->shared_slots[i]);
    if (options->probed) program->probes = sw_probes_new(graph);
    SwCompiler compiler = {graph, options, program, sw_flow_order(graph)};
    begin(&compiler);
    for (int i = 0; i < arrcount(compiler.order.nodes); i++)
        compile_node(&compiler, compiler.order.nodes[i]);
    finish(&compiler);
    return program;
}
