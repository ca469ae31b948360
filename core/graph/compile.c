/* Lays out the flow nodes and joins them with jumps. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"

/* Counted for every flow node, since tracing or a debugger makes even an empty one take time. */
enum { NODE_COST = 5, FUNCTION_COST = 10 };

static const SwGraphNode *reader(const SwCompiler *compiler)
{
    return &compiler->graph->nodes[compiler->reader];
}

static void emit_for_node(SwCompiler *compiler, SwOp op)
{
    sw_emit(compiler, (SwInstruction){op, .a = sw_site_number(compiler)});
}

static void emit_trace(SwCompiler *compiler)
{
    if (compiler->options->traced) emit_for_node(compiler, SW_OP_TRACE);
}

static void move_number(SwCompiler *compiler, SwOperand target, SwOperand value)
{
    sw_emit_move(compiler, target, SW_TYPE_NUMBER, value, SW_TYPE_NUMBER);
}

static void empty_register(SwCompiler *compiler, SwOperand target, SwType type)
{
    sw_emit_move(compiler, target, type, compiler->empty, type);
}

static void mark_resume(SwCompiler *compiler)
{
    SwSite *site = sw_site_of(compiler, compiler->reader);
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
    return (SwInstruction){SW_OP_JUMP_BACK, 0, plan->label, compiler->graph->first_site + next,
                           compiler->work - plan->work};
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

static bool needs_stub(const SwCompiler *compiler, int exit)
{
    return distance(compiler, exit) <= 0 || compiler->options->probed;
}

/* For a test that leaves through an exit. place_exit() follows the test. */
static int exit_label(SwCompiler *compiler, int exit)
{
    if (needs_stub(compiler, exit)) return sw_emit_new_label(compiler);
    return compiler->plans[reader(compiler)->exits[exit].node].label;
}

static void place_exit(SwCompiler *compiler, int exit, int label)
{
    if (!needs_stub(compiler, exit)) return;
    arrput(compiler->stubs, ((SwStub){label, compiler->reader, exit_instruction(compiler, exit)}));
}

static void compile_branch(SwCompiler *compiler)
{
    int near = distance(compiler, SW_BRANCH_FALSE) == 1 ? SW_BRANCH_FALSE : SW_BRANCH_TRUE;
    int far = near == SW_BRANCH_TRUE ? SW_BRANCH_FALSE : SW_BRANCH_TRUE;
    int label = exit_label(compiler, far);
    sw_compile_data_nodes(compiler);
    emit_trace(compiler);
    test_condition(compiler, far == SW_BRANCH_TRUE, label);
    place_exit(compiler, far, label);
    leave_through(compiler, near);
}

/* Begins the loop and jumps to `first_turn`. The way out stands here too, so that each turn runs
 * straight on into the body; its label is returned. */
static int begin_loop(SwCompiler *compiler, int first_turn)
{
    int done = sw_emit_new_label(compiler);
    emit_for_node(compiler, SW_OP_ENTER_LOOP);
    const SwNodePlan *plan = &compiler->plans[compiler->reader];
    for (int i = 0; i < reader(compiler)->output_count; i++)
        empty_register(compiler, plan->out + i * sizeof(SwValue),
                       reader(compiler)->outputs[i].type);
    sw_compile_keep(compiler);
    sw_emit_jump(compiler, first_turn);
    sw_emit_label(compiler, done);
    if (reader(compiler)->def->form == SW_FORM_WHILE)
        sw_probe_input(compiler, SW_CONDITION, compiler->empty);
    sw_site_of(compiler, compiler->reader)->done = arrcount(compiler->program->code);
    emit_trace(compiler);
    /* A list that is still shared would be copied by its next change. */
    if (reader(compiler)->def->form == SW_FORM_FOR_EACH)
        empty_register(compiler, plan->range + sizeof(SwValue), SW_TYPE_LIST);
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
    sw_emit(compiler, (SwInstruction){SW_OP_TEST_NOT_LESS_OR_EQUAL, 0, done, next, last});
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

static void compile_for_each(SwCompiler *compiler)
{
    const SwNodePlan *plan = &compiler->plans[compiler->reader];
    SwOperand next = plan->range, list = next + sizeof(SwValue);
    sw_compile_data_nodes(compiler);
    sw_compile_input(compiler, 0, list);
    move_number(compiler, next, compiler->empty);
    int turn = sw_emit_new_label(compiler), done = begin_loop(compiler, turn);
    sw_emit_label(compiler, turn);
    SwType type = reader(compiler)->outputs[SW_EACH_ITEM].type;
    sw_emit(compiler, (SwInstruction){SW_OP_TEST_ITEM, type, done, list, next, plan->out});
    move_number(compiler, plan->out + SW_EACH_INDEX * sizeof(SwValue), next);
    sw_emit(compiler, (SwInstruction){SW_OP_ADD, 0, next, next, compiler->one});
    sw_compile_keep(compiler);
    emit_trace(compiler);
    leave_through(compiler, SW_LOOP_BODY);
}

static void compile_break(SwCompiler *compiler)
{
    sw_probe_stop(compiler);
    emit_trace(compiler);
    sw_emit(compiler, (SwInstruction){SW_OP_BREAK, .a = compiler->work});
}

static void leave_if_same(SwCompiler *compiler, int exit, SwType type, SwOperand value,
                          SwValue constant)
{
    SwOperand other = sw_emit_constant(compiler, type, constant);
    SwOp op = type == SW_TYPE_NUMBER ? SW_OP_TEST_EQUAL : SW_OP_TEST_SAME;
    int label = exit_label(compiler, exit);
    sw_emit(compiler, (SwInstruction){op, true, label, value, other, type});
    place_exit(compiler, exit, label);
}

/* The first exit after `exit` that leads somewhere, or -1. */
static int next_used_exit(const SwGraphNode *node, int exit)
{
    while (++exit < node->exit_count)
        if (node->exits[exit].node >= 0) return exit;
    return -1;
}

/* A loop with a turn for each exit, which it leaves before the last. */
static void compile_sequence(SwCompiler *compiler)
{
    const SwGraphNode *node = reader(compiler);
    SwOperand turn = compiler->plans[compiler->reader].range;
    int exit = next_used_exit(node, -1), count = 0;
    move_number(compiler, turn, compiler->empty);
    emit_trace(compiler);
    if (next_used_exit(node, exit) < 0) {
        leave_through(compiler, exit < 0 ? 0 : exit);
        return;
    }
    emit_for_node(compiler, SW_OP_ENTER_LOOP);
    sw_emit(compiler, exit_instruction(compiler, exit));
    mark_resume(compiler);
    sw_emit(compiler, (SwInstruction){SW_OP_ADD, 0, turn, turn, compiler->one});
    while (next_used_exit(node, exit = next_used_exit(node, exit)) >= 0)
        leave_if_same(compiler, exit, SW_TYPE_NUMBER, turn, (SwValue){.number = ++count});
    emit_for_node(compiler, SW_OP_LEAVE_LOOP);
    leave_through(compiler, exit);
}

static void compile_switch(SwCompiler *compiler)
{
    const SwList *cases = reader(compiler)->cases;
    sw_compile_data_nodes(compiler);
    SwOperand value = sw_compile_input(compiler, SW_SWITCH_VALUE, SW_ANYWHERE);
    emit_trace(compiler);
    for (int i = 0; i < sw_list_count(cases); i++)
        leave_if_same(compiler, i, cases->of, value, cases->items[i]);
    leave_through(compiler, sw_list_count(cases));
}

static void compile_wait_until(SwCompiler *compiler)
{
    int passed = sw_emit_new_label(compiler);
    mark_resume(compiler);
    sw_compile_data_nodes(compiler);
    test_condition(compiler, true, passed);
    sw_probe_input(compiler, SW_CONDITION, compiler->empty);
    sw_probe_stop(compiler);
    sw_emit(compiler, (SwInstruction){SW_OP_WAIT, .a = sw_site_number(compiler), .b = 1});
    sw_emit_label(compiler, passed);
    emit_trace(compiler);
    leave_through(compiler, 0);
}

static void compile_function_call(SwCompiler *compiler)
{
    const SwGraphFunction *callee = reader(compiler)->callee;
    sw_site_of(compiler, compiler->reader)->callee = callee->graph->first_site + callee->entry;
    sw_compile_data_nodes(compiler);
    sw_compile_arguments(compiler);
    emit_for_node(compiler, SW_OP_ENTER_FUNCTION);
    compiler->work += FUNCTION_COST;
    mark_resume(compiler);
    /* A list that is still shared would be copied by its next change. */
    for (int i = SW_CALL_FIRST_ARGUMENT; i < reader(compiler)->input_count; i++) {
        const SwGraphInput *input = &reader(compiler)->inputs[i];
        if (input->port.type == SW_TYPE_LIST && input->source > SW_INPUT_LITERAL)
            empty_register(compiler, compiler->inputs[i], SW_TYPE_LIST);
    }
    sw_compile_keep(compiler);
    emit_trace(compiler);
    leave_through(compiler, 0);
}

static void compile_return(SwCompiler *compiler)
{
    sw_compile_data_nodes(compiler);
    sw_compile_arguments(compiler);
    emit_trace(compiler);
    int outputs = sw_site_of(compiler, compiler->reader)->in;
    sw_emit(compiler, (SwInstruction){SW_OP_RETURN, .a = compiler->work, .b = outputs});
}

/* A function of another graph was checked against that graph's choices, not the caller's. */
static bool has_unseen_choices(const SwGraph *root, const SwGraphNode *node)
{
    const char *name = sw_text_chars(node->inputs[SW_SET_NAME].value.text);
    int own = node->graph == root ? -1 : sw_variables_find(&root->variables, name);
    return own >= 0 && root->variables.items[own].prop.choices;
}

/* Else the call looks for the object's variable, or checks the value against the choices. */
static bool is_plain_assignment(const SwGraph *root, const SwGraphNode *node)
{
    const SwGraphInput *value = &node->inputs[SW_SET_VALUE];
    return !node->inputs[SW_SET_OBJECT].data && !has_unseen_choices(root, node) &&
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
    const SwGraphNode *node = reader(compiler);
    if (node->kind != SW_NODE_EVENT || node->def->run) {
        sw_compile_data_nodes(compiler);
        sw_compile_call(compiler);
        if (node->kind == SW_NODE_EVENT) emit_for_node(compiler, SW_OP_BEGIN);
    } else {
        sw_compile_ports(compiler);
    }
    sw_compile_keep(compiler);
    emit_trace(compiler);
    if (node->def->finishes_later) {
        emit_for_node(compiler, SW_OP_FORK);
        sw_emit(compiler, exit_instruction(compiler, SW_EXIT_THEN));
        mark_resume(compiler);
        leave_through(compiler, SW_EXIT_DONE);
        return;
    }
    if (reader(compiler)->def->waits) {
        emit_for_node(compiler, SW_OP_WAIT);
        mark_resume(compiler);
    }
    leave_through_chosen_exit(compiler);
}

void sw_compile_node(SwCompiler *compiler, int index)
{
    compiler->reader = compiler->node = index;
    const SwGraphNode *node = reader(compiler);
    sw_emit_label(compiler, compiler->plans[index].label);
    sw_site_of(compiler, index)->routine = compiler->routine;
    sw_site_of(compiler, index)->start = arrcount(compiler->program->code);
    sw_site_of(compiler, index)->work = compiler->plans[index].work = compiler->work;
    compiler->work += NODE_COST;
    SwNodeForm form = node->def->form;
    if (form == SW_FORM_SET_VARIABLE && !is_plain_assignment(compiler->program->graph, node))
        form = SW_FORM_CALL;
    switch (form) {
    case SW_FORM_BRANCH: compile_branch(compiler); break;
    case SW_FORM_FOR: compile_for(compiler); break;
    case SW_FORM_WHILE: compile_while(compiler); break;
    case SW_FORM_SET_VARIABLE: compile_assignment(compiler); break;
    case SW_FORM_FOR_EACH: compile_for_each(compiler); break;
    case SW_FORM_BREAK: compile_break(compiler); break;
    case SW_FORM_SEQUENCE: compile_sequence(compiler); break;
    case SW_FORM_SWITCH: compile_switch(compiler); break;
    case SW_FORM_WAIT_UNTIL: compile_wait_until(compiler); break;
    case SW_FORM_CALL_FUNCTION: compile_function_call(compiler); break;
    case SW_FORM_RETURN: compile_return(compiler); break;
    default: compile_event_or_call(compiler); break;
    }
}
