/* Compiles a graph's top level, and the functions that it needs from all files, into one program.
 */
#include "core/graph/compiler.h"

#include "core/base/containers.h"
#include "core/graph/probes.h"

static void add_defaults(SwCompiler *compiler, const SwGraphFunction *function)
{
    compiler->routine->defaults = arrcount(compiler->routine->frame);
    for (int i = 0; i < function->outputs.count; i++) {
        const SwVariable *output = &function->outputs.items[i];
        SwValue value = sw_variable_start(output, NULL, &(SwScope){&compiler->graph->layers});
        sw_emit_constant(compiler, output->prop.type, value);
        sw_value_unref(output->prop.type, value);
    }
}

static void emit_stubs(SwCompiler *compiler)
{
    for (int i = 0; i < arrcount(compiler->stubs); i++) {
        compiler->node = compiler->stubs[i].node;
        sw_emit_label(compiler, compiler->stubs[i].label);
        sw_emit(compiler, compiler->stubs[i].instruction);
    }
    arrfree(compiler->stubs);
    sw_probe_finish(compiler);
}

/* `nodes` are those of one sheet, in their order. */
static void compile_routine(SwCompiler *compiler, const int *nodes, int count)
{
    SwProgram *program = compiler->program;
    const SwGraphFunction *function = compiler->graph->nodes[nodes[0]].function;
    compiler->routine = function ? sw_alloc(sizeof(SwRoutine)) : &program->top;
    if (function) arrput(program->functions, compiler->routine);
    compiler->work = 0;
    sw_emit_register(compiler, SW_TYPE_OBJECT);
    sw_plan_outputs(compiler, nodes, count);
    compiler->empty = sw_emit_register(compiler, SW_TYPE_NONE);
    compiler->one = sw_emit_constant(compiler, SW_TYPE_NUMBER, (SwValue){.number = 1});
    compiler->yes = sw_emit_constant(compiler, SW_TYPE_BOOL, (SwValue){.flag = true});
    if (function) add_defaults(compiler, function);
    for (int i = 0; i < count; i++) sw_compile_node(compiler, nodes[i]);
    emit_stubs(compiler);
}

static void resolve_jumps(const SwCompiler *compiler, int first)
{
    SwInstruction *code = compiler->program->code;
    for (int i = first; i < arrcount(code); i++)
        if (sw_op_jumps(code[i].op)) code[i].to = compiler->labels[code[i].to];
}

static void compile_file(SwProgram *program, const SwGraph *graph, const SwCompileOptions *options)
{
    SwCompiler compiler = {graph, options, program, .order = sw_flow_order(graph)};
    compiler.plans = sw_alloc((size_t)graph->node_count * sizeof *compiler.plans);
    for (int i = 0; i < graph->node_count; i++)
        compiler.plans[i].label = sw_emit_new_label(&compiler);
    const int *nodes = compiler.order.nodes, first_instruction = arrcount(program->code);
    for (int first = 0, end = 0; first < arrcount(nodes); first = end) {
        const SwGraphFunction *function = graph->nodes[nodes[first]].function;
        while (end < arrcount(nodes) && graph->nodes[nodes[end]].function == function) end++;
        compile_routine(&compiler, nodes + first, end - first);
    }
    resolve_jumps(&compiler, first_instruction);
    for (int i = 0; i < graph->node_count; i++) arrfree(compiler.plans[i].kept);
    free(compiler.plans);
    arrfree(compiler.labels);
    sw_wire_walk_free(&compiler.walk);
    sw_flow_order_free(&compiler.order);
}

/* A library that nothing leads into may have faults, and so nodes without a definition. */
static void add_sites(SwProgram *program, const SwGraph *graph)
{
    for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        arrput(program->sites, ((SwSite){node->def ? node->def->run : NULL, node}));
    program->site_count += graph->node_count;
}

static void add_entries(SwProgram *program)
{
    for (int i = 0; i < program->graph->node_count; i++) {
        const SwGraphNode *node = &program->graph->nodes[i];
        if (node->kind != SW_NODE_EVENT || node->function) continue;
        SwIfBusy if_busy = node->inputs[node->input_count - 1].value.index;
        arrput(program->entries, ((SwEntry){node->def, i, if_busy}));
        program->has_asked_events |= node->def->run != NULL;
    }
}

SwProgram *sw_program_compile(SwGraph *graph, const SwCompileOptions *options)
{
    SwProgram *program = sw_alloc(sizeof *program);
    program->holders = 1;
    program->graph = graph;
    program->is_traced = options->traced;
    for (int i = 0; i < graph->project_variables.count; i++)
        arrput(program->shared_slots, options->shared_slots[i]);
    for (int i = 0; i < graph->variables.count; i++)
        arrput(program->own_types, graph->variables.items[i].prop.type);
    add_sites(program, graph);
    for (int i = 0; i < arrcount(graph->libraries); i++) add_sites(program, graph->libraries[i]);
    add_entries(program);
    if (options->probed) program->probes = sw_probes_new(program);
    compile_file(program, graph, options);
    for (int i = 0; i < arrcount(graph->libraries); i++)
        compile_file(program, graph->libraries[i], options);
    return program;
}
