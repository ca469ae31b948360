/* A compiled graph: typed register code that all its placements share.
 *
 * A run works in a frame, where every constant, port and step of a formula has a register of its
 * own. Frames are reused as they are, so literals are in place before a call and a run begins
 * without set-up. Each register keeps one type and owns its text or list.
 *
 * The top level and each function that it calls, in whichever file, are routines with frames of
 * their own. Here a "node" given by number is a site: the graph's nodes, then its libraries'. */
#pragma once

#include "core/graph/checker.h"
#include "core/properties/object_types.h"

typedef enum {
    SW_SPACE_FRAME,
    SW_SPACE_OWN,    /* A placement's variables, then references, kept outputs and nodes' states. */
    SW_SPACE_SHARED, /* The clock, then the project's variables. */
    SW_SPACE_OWNER,  /* The owner's properties. Only read, and only the numbers of every kind. */
    SW_SPACE_COUNT,
} SwSpace;

enum { SW_FRAME_OWNER, SW_FRAME_FIRST_FRESH };
enum { SW_SHARED_DT, SW_SHARED_TIME, SW_SHARED_FIRST_VARIABLE };

/* A register's offset in bytes, with its space in the low bits that alignment leaves free. */
typedef uint32_t SwOperand;

static inline SwOperand sw_operand(SwSpace space, int index)
{
    return (uint32_t)index * (uint32_t)sizeof(SwValue) | space;
}
static inline SwSpace sw_operand_space(SwOperand operand) { return operand % sizeof(SwValue); }
static inline int sw_operand_index(SwOperand operand) { return (int)(operand / sizeof(SwValue)); }

typedef enum {
    SW_OP_MOVE, /* to = a */
    SW_OP_COPY, /* The same for text or a list, of type `extra`. */
    SW_OP_ADD,  /* to = a + b, and so on. */
    SW_OP_SUBTRACT,
    SW_OP_MULTIPLY,
    SW_OP_DIVIDE,
    SW_OP_REMAINDER,
    SW_OP_ADD_PRODUCT, /* to = a + b * c, rounded twice */
    SW_OP_NEGATE,
    SW_OP_FUNCTION,     /* to = function `extra` of a, b, c */
    SW_OP_APPLY,        /* The same where more than numbers take part: see sw_apply_extra(). */
    SW_OP_JOIN,         /* to = a of type `extra`, then b of type `c`, as text */
    SW_OP_CONVERT,      /* to = a of type `extra` as type `b`, with items of type `c` */
    SW_OP_COMPARE_TEXT, /* to = below, at or above zero as a sorts before, with or after b */
    SW_OP_PROPERTY,     /* to = property number `b` of the object a */

    /* These go to the instruction `to`; a test does when its result equals `extra`. The four
     * that order numbers are too common for that, and do when they hold. */
    SW_OP_JUMP,
    SW_OP_JUMP_BACK, /* To node `a`, counting `b` instructions toward the runaway limit. */
    SW_OP_TEST,
    SW_OP_TEST_LESS,
    SW_OP_TEST_NOT_LESS,
    SW_OP_TEST_LESS_OR_EQUAL,
    SW_OP_TEST_NOT_LESS_OR_EQUAL,
    SW_OP_TEST_EQUAL,
    SW_OP_TEST_ITEM, /* Whether the list a has an item number b, which c of type `extra` takes. Goes
                      * when there is none. */
    SW_OP_TEST_SAME, /* Values of type `c`. */

    SW_OP_CALL,       /* Node `a`. */
    SW_OP_SHORTCUT,   /* The same by way of its `shortcut`. */
    SW_OP_TAKE_EXIT,  /* Skips as many instructions as the last call or the event chose. */
    SW_OP_WAIT,       /* At node `a`, for `b` ticks, or if 0 as long as its call asked for. */
    SW_OP_FORK,       /* Node `a` finishes later. */
    SW_OP_TRACE,      /* Node `a` has run. Only in a traced program. */
    SW_OP_PROBE,      /* Only in a twin: see probes.h. */
    SW_OP_ENTER_LOOP, /* Node `a`. */
    SW_OP_LEAVE_LOOP,
    SW_OP_BEGIN, /* The run is over unless its event chose to fire and `if_busy` lets it. */
    SW_OP_ENTER_FUNCTION, /* That of the call `a`. */
    /* In these, `a` is the work before them. */
    SW_OP_RETURN, /* With the outputs that begin at register `b`. */
    SW_OP_BREAK,  /* Like the next when no loop is under way. */
    SW_OP_END,    /* Back to the innermost loop, else out of the function or the run. */
} SwOp;

static inline bool sw_op_jumps(SwOp op) { return op >= SW_OP_JUMP && op <= SW_OP_TEST_SAME; }

typedef struct {
    uint16_t op, extra;
    uint32_t to, a, b, c;
} SwInstruction;

/* A function's place in the low byte, and the type of its list's items in the high one. */
static inline uint16_t sw_apply_extra(int function, SwType of)
{
    return (uint16_t)(function | of << 8);
}

/* The registers of a loop. They are fresh, so `outer` is zero unless the loop is under way. */
enum {
    SW_LOOP_OUTER, /* The node of the loop around it plus 2, or 1 for none, in `index`. */
    SW_LOOP_FUEL,  /* What the run had left when the loop began. */
    SW_LOOP_REGISTERS,
};

/* The frames of the top level or of one function. The arrays are stb_ds's. */
typedef struct {
    /* After the owner come the registers that a run finds zero, and then the others that it keeps
     * while it waits. These are where they end; tracing changes neither. */
    int fresh_end, lasting_end;
    SwValue **spare_frames;
    struct SwWait **spare_waits;
    SwValue *frame; /* What a new frame is copied from. */
    SwType *frame_types;
    int defaults; /* The first register of what a function gives without a return. */
} SwRoutine;

/* Where one node's code and registers are. */
typedef struct {
    SwFlow (*run)(SwCall *call);
    const SwGraphNode *node;
    SwShortcut shortcut;
    SwRoutine *routine; /* NULL for a node without code. */
    int in, out;        /* The first register of its inputs and of its outputs. */
    /* Those that a call or an event fills: none of an event that nothing looks at, and none of
     * Properties, whose gets then reuse their text. */
    int output_count;
    bool has_counted_outputs;
    int start;  /* Its first instruction. */
    int resume; /* Where a loop's next turn begins, or a wait or a call goes on. */
    int loop;   /* The first register of a loop or a sequence. */
    int done;   /* The instruction that a break leads to; 0 in a sequence. */
    int callee; /* A call's on_call. */
    int state;  /* The first of its definition's `state_count` own slots. */
    /* Instructions are weighed in the order of the code, traces left out. This is the sum up to
     * `resume`, or to `start` without one, so going back to it costs the difference. */
    int work;
    /* Its lasting registers. They are the run's, and not left over in the frame, when the register
     * `ran` says so (0: there is none) or the run is at a node whose `rank` lies in the span from
     * this one's: see SwFlowOrder. */
    int held, held_count, ran, rank, span;
} SwSite;

/* An event node. */
typedef struct {
    const SwNodeDef *def;
    int node;
    SwIfBusy if_busy;
} SwEntry;

/* OBJECT.PROPERTY: the row in each kind of object that has it. */
typedef struct {
    const SwProp *rows[SW_OBJECT_KIND_COUNT];
    unsigned kinds;
    SwType type;
} SwPropertyRead;

/* A literal that names objects, which each placement looks up for itself. */
typedef struct {
    const SwGraphInput *input;
    int slot;
} SwReference;

/* The arrays are stb_ds's. */
typedef struct SwProgram {
    int holders; /* It is counted by reference. A twin has one: its program. */
    SwInstruction *code;
    SwSite *sites; /* By node. */
    int site_count;
    SwEntry *entries;      /* In the file's order. */
    bool has_asked_events; /* Those that sw_vm_ask_events() is for. */
    bool can_wait;
    struct SwCrowd *crowd; /* For the event that was last fired in turn. */
    SwRoutine top, **functions;
    SwType *own_types;
    SwPropertyRead *properties;
    SwReference *references;
    int *code_nodes; /* By instruction: the node that it is part of. */
    bool is_traced;
    SwGraph *graph;
    /* See probes.h. A twin has `probes`, and borrows the graph. A placement may change over while
     * it waits, so a wait must hold nodes and lasting registers, never places in the code. */
    struct SwProgram *twin;
    struct SwProbes *probes;
    int *shared_slots; /* As it was compiled with, since its twin may come much later. */
} SwProgram;

typedef struct {
    const int *shared_slots; /* For each of the project's variables, its shared register. */
    bool traced;
    bool probed; /* For sw_program_twin(). */
} SwCompileOptions;

/* Takes `graph`, which must have no fault. */
SwProgram *sw_program_compile(SwGraph *graph, const SwCompileOptions *options);
/* Both take NULL. An instance holds no reference, so whoever has instances keeps one for them. */
SwProgram *sw_program_ref(SwProgram *program);
void sw_program_unref(SwProgram *program);
void sw_program_drop_spare_waits(SwProgram *program); /* Its twin's too. Takes NULL. */
/* The node of that id in that file, or -1. */
int sw_program_find_site(const SwProgram *program, const char *file, const char *id);
bool sw_program_listens(const SwProgram *program, const SwNodeDef *event);

/* The values of an event node's inputs. */
static inline const SwValue *sw_entry_inputs(const SwProgram *program, const SwEntry *entry)
{
    return program->top.frame + program->sites[entry->node].in;
}

static inline bool sw_type_is_counted(SwType type)
{
    return sw_type_is_text(type) || sw_type_is_list(type);
}

/* Makes `*target`, which owns what it has, own `value` too. */
static inline void sw_value_assign(SwType type, SwValue *target, SwValue value)
{
    SwValue old = *target;
    *target = sw_value_ref(type, value);
    sw_value_unref(type, old);
}
