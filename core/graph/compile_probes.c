/* Puts the probes into a program's twin. For a plain program, all of this does nothing. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"
#include "core/graph/probes.h"

static void emit_probe(SwCompiler *compiler, SwProbeKind kind, int mark, SwOperand value,
                       SwType type)
{
    sw_emit(compiler,
            (SwInstruction){SW_OP_PROBE, kind, mark, value, sw_site_number(compiler), type});
}

static void emit_mark(SwCompiler *compiler, SwMarkKind kind, int port, SwOperand value, SwType type)
{
    int mark = sw_probes_mark_index(compiler->program, sw_site_number(compiler), kind, port);
    emit_probe(compiler, SW_PROBE_MARK, mark, value, type);
}

void sw_probe_input(SwCompiler *compiler, int index, SwOperand value)
{
    if (!compiler->options->probed) return;
    SwType type = compiler->graph->nodes[compiler->node].inputs[index].port.type;
    emit_mark(compiler, SW_MARK_INPUT, index, value, type);
}

void sw_probe_outputs(SwCompiler *compiler)
{
    if (!compiler->options->probed) return;
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    SwOperand output = compiler->plans[compiler->node].out;
    if (!output && node->kind != SW_NODE_DATA) return;
    for (int i = 0; i < node->output_count; i++, output += sizeof(SwValue))
        emit_mark(compiler, SW_MARK_OUTPUT, i, output, node->outputs[i].type);
}

void sw_probe_overwrite(SwCompiler *compiler, SwOperand variable, SwType type)
{
    if (compiler->options->probed) emit_probe(compiler, SW_PROBE_OVERWRITE, 0, variable, type);
}

void sw_probe_stop(SwCompiler *compiler)
{
    if (!compiler->options->probed) return;
    int mark =
        sw_probes_mark_index(compiler->program, sw_site_number(compiler), SW_MARK_ARRIVAL, 0);
    emit_probe(compiler, SW_PROBE_STOP, mark, compiler->empty, SW_TYPE_NONE);
}

/* A condition becomes jumps and never a value, so the exit is what tells it. */
static bool has_condition(const SwGraphNode *node)
{
    SwNodeForm form = node->def->form;
    return form == SW_FORM_BRANCH || form == SW_FORM_WHILE || form == SW_FORM_WAIT_UNTIL;
}

/* These do nothing but choose an exit, so they can stop as late as that, with more to show. */
static bool stops_at_its_exits(const SwGraphNode *node)
{
    return node->kind == SW_NODE_EVENT || has_condition(node) || sw_node_repeats(node) ||
           node->def->form == SW_FORM_SWITCH;
}

void sw_probe_exit(SwCompiler *compiler, int exit)
{
    if (!compiler->options->probed) return;
    const SwGraphNode *node = &compiler->graph->nodes[compiler->node];
    /* A loop may also be done because of a break, so it marks a false condition itself. */
    if (has_condition(node) && (exit == 0 || !sw_node_repeats(node)))
        sw_probe_input(compiler, SW_CONDITION, exit == 0 ? compiler->yes : compiler->empty);
    if (stops_at_its_exits(node)) sw_probe_stop(compiler);
    emit_mark(compiler, SW_MARK_EXIT, exit, compiler->empty, SW_TYPE_NONE);
}

SwInstruction sw_probe_detour(SwCompiler *compiler, int exit, SwInstruction leave)
{
    if (!compiler->options->probed) return leave;
    int label = sw_emit_new_label(compiler);
    arrput(compiler->detours, ((SwDetour){{label, compiler->reader, leave}, exit}));
    return (SwInstruction){SW_OP_JUMP, .to = label};
}

void sw_probe_finish(SwCompiler *compiler)
{
    for (int i = 0; i < arrcount(compiler->detours); i++) {
        const SwDetour *detour = &compiler->detours[i];
        compiler->node = detour->stub.node;
        sw_emit_label(compiler, detour->stub.label);
        sw_probe_exit(compiler, detour->exit);
        sw_emit(compiler, detour->stub.instruction);
    }
    arrfree(compiler->detours);
}
