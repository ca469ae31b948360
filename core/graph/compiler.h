/* What the parts of the compiler share. The graph has been checked, so nothing here can fail. */
#pragma once

#include "core/graph/flow_order.h"
#include "core/graph/program.h"

#define SW_ANYWHERE UINT32_MAX /* As a target: any register will do. */

/* How a node's outputs reach their readers. A reader that the node always precedes takes them from
 * the frame. Any other takes those of its own run if there are any, and else the kept ones. */
typedef struct {
    bool is_read;
    SwOperand out;   /* The first of them. */
    SwOperand *kept; /* An stb_ds array by output, 0 where none is kept; NULL if none at all. */
    SwOperand ran;   /* With `kept`: whether this run has been through the node. */
    SwOperand
        range;      /* A loop's next index or a sequence's turn, then the last index or the list. */
    bool has_ports; /* Its site has its registers. */
    int label;
    int work; /* Before its first instruction. */
} SwNodePlan;

/* An exit that ends the flow or leads back, whose instruction comes after all nodes. */
typedef struct {
    int label, node;
    SwInstruction instruction;
} SwStub;

/* In a twin, the way out through an exit, by way of its probes. */
typedef struct {
    SwStub stub;
    int exit;
} SwDetour;

typedef struct {
    const SwGraph *graph; /* The program's or a library. Nodes are counted within it. */
    const SwCompileOptions *options;
    SwProgram *program;
    SwRoutine *routine;
    SwFlowOrder order;
    SwNodePlan *plans; /* By node. */
    SwWireWalk walk;
    int *labels; /* The instruction of each. Jumps hold labels until the end. */
    SwStub *stubs;
    SwDetour *detours;
    int work;
    SwOperand empty, one, yes; /* The routine's constants. */

    int reader;                     /* The flow node being compiled. */
    int node;                       /* That one, or a data node that it reads. */
    SwOperand inputs[SW_MAX_PORTS]; /* Of `node`, as far as they are worked out. */
} SwCompiler;

static inline int sw_site_number(const SwCompiler *compiler) /* Of `node`. */
{
    return compiler->graph->first_site + compiler->node;
}

static inline SwSite *sw_site_of(const SwCompiler *compiler, int node)
{
    return &compiler->program->sites[compiler->graph->first_site + node];
}

/* compile.c */
void sw_compile_node(SwCompiler *compiler, int index);

/* emit.c */
void sw_emit(SwCompiler *compiler, SwInstruction instruction);
SwOperand sw_emit_register(SwCompiler *compiler, SwType type);
SwOperand sw_emit_constant(SwCompiler *compiler, SwType type, SwValue value); /* Borrows it. */
SwOperand sw_emit_own_slot(SwCompiler *compiler, SwType type);
SwOperand sw_emit_target(SwCompiler *compiler, SwOperand target, SwType type);
/* Brings `value` into `target` as `type`, and returns where it is. */
SwOperand sw_emit_move(SwCompiler *compiler, SwOperand target, SwType type, SwOperand value,
                       SwType value_type);
/* The same where the type stands for that of the row: see convert.h. */
SwOperand sw_emit_convert(SwCompiler *compiler, SwOperand target, const SwProp *as, SwOperand value,
                          SwType value_type);
void sw_emit_property(SwCompiler *compiler, SwOperand target, SwOperand object,
                      SwPropertyRead read);
/* Of a row that every kind has. Without a target it is read where it is. */
SwOperand sw_emit_owner_number(SwCompiler *compiler, SwOperand target, const SwProp *row);
int sw_emit_new_label(SwCompiler *compiler);
void sw_emit_label(SwCompiler *compiler, int label);
void sw_emit_jump(SwCompiler *compiler, int label);
SwOperand sw_variable_operand(const SwCompiler *compiler, SwName name);

/* compile_formula.c. A target is written last, so the formula may read it. */
SwOperand sw_compile_formula(SwCompiler *compiler, const SwFormula *formula, SwOperand target,
                             SwType type);
/* Jumps to `label` when the formula's result is `when`. */
void sw_compile_test(SwCompiler *compiler, const SwFormula *formula, bool when, int label);

/* compile_probes.c, all for `node`. Every node needs a stop: after its inputs, before it acts. */
void sw_probe_input(SwCompiler *compiler, int index, SwOperand value);
void sw_probe_outputs(SwCompiler *compiler);
void sw_probe_overwrite(SwCompiler *compiler, SwOperand variable, SwType type);
void sw_probe_stop(SwCompiler *compiler);
void sw_probe_exit(SwCompiler *compiler, int exit);
/* One instruction to stand for `leave`, which goes through `exit`. */
SwInstruction sw_probe_detour(SwCompiler *compiler, int exit, SwInstruction leave);
void sw_probe_finish(SwCompiler *compiler);

/* compile_inline.c: for a definition with formulas. `out` is the first of its outputs; a node with
 * just one may pass SW_ANYWHERE, and is told where that is. */
void sw_compile_inline(SwCompiler *compiler, const SwGraphNode *node, SwOperand *out);

/* compile_ports.c */
/* For all flow nodes of the routine, before its code. */
void sw_plan_outputs(SwCompiler *compiler, const int *nodes, int count);
void sw_compile_ports(SwCompiler *compiler); /* Gives `node` the registers of a call. */
SwOperand sw_argument_operand(const SwCompiler *compiler, int index); /* Of `node`'s function. */
SwOperand sw_compile_input(SwCompiler *compiler, int index, SwOperand target);
void sw_compile_data_nodes(SwCompiler *compiler); /* All that `reader` depends on. */
void sw_compile_arguments(SwCompiler *compiler);  /* Into the registers of a call. */
void sw_compile_call(SwCompiler *compiler);
void sw_compile_keep(SwCompiler *compiler); /* After `reader` has set its outputs. */
