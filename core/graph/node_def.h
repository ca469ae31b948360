/* A node is one definition beside one function. The definition alone gives the palette entry, the
 * ports, the checking, the help and the manual's entry. */
#pragma once

#include "core/graph/port_menu.h"
#include "core/properties/object_types.h"

typedef enum {
    SW_NODE_FLOW,  /* Runs when a flow reaches it, and keeps its outputs until it runs again. */
    SW_NODE_EVENT, /* Begins a run. Without `run` its inputs are constants. `if_busy` is last. */
    SW_NODE_DATA,  /* Worked out afresh for each flow node that reads it. Changes nothing. */
} SwNodeKind;

/* Its place in the palette and the colour of its header. */
typedef enum {
    SW_CATEGORY_EVENT,
    SW_CATEGORY_MOTION,
    SW_CATEGORY_FLOW,
    SW_CATEGORY_PHYSICS,
    SW_CATEGORY_VARIABLE,
    SW_CATEGORY_OBJECT,
    SW_CATEGORY_SOUND,
    SW_CATEGORY_VALUE,
    SW_CATEGORY_MATH,
    SW_CATEGORY_LOGIC,
    SW_CATEGORY_TEXT,
    SW_CATEGORY_LIST,
    SW_CATEGORY_COUNT,
} SwCategory;

/* The nodes that are the language itself become instructions instead of a call. */
typedef enum {
    SW_FORM_CALL,
    SW_FORM_BRANCH,       /* Inputs: condition. Exits: true, false. */
    SW_FORM_FOR,          /* Inputs: first, last. Outputs: index. Exits: body, done. */
    SW_FORM_WHILE,        /* Inputs: condition. Outputs and exits as above. */
    SW_FORM_SET_VARIABLE, /* Inputs: name, value, object. With an object it is a call. */
    SW_FORM_GET_VARIABLE, /* Inputs: name, object. Outputs: value. With an object it is a call. */
    SW_FORM_EXPRESSION,   /* Inputs: text, then any. Outputs: value. */
    SW_FORM_PROPERTIES,   /* See property_ports.h. The call sets, and instructions get. */
    SW_FORM_FOR_EACH,     /* Inputs: list. Outputs: item, index. Exits: body, done. */
    SW_FORM_BREAK,
    SW_FORM_SEQUENCE,
    SW_FORM_SWITCH,        /* Inputs: value, cases. Exits: one for each case, then default. */
    SW_FORM_WAIT_UNTIL,    /* Inputs: condition. */
    SW_FORM_ON_CALL,       /* Outputs: its function's inputs. An event without `if_busy`. */
    SW_FORM_RETURN,        /* Inputs: its function's outputs. */
    SW_FORM_CALL_FUNCTION, /* Inputs: function, graph, then the function's. Outputs: its outputs. */
} SwNodeForm;

enum { SW_CALL_FUNCTION, SW_CALL_GRAPH, SW_CALL_FIRST_ARGUMENT };

/* The place of the exit to go on through, or one of these. */
typedef int SwFlow;
enum {
    SW_FLOW_NEXT = 0,     /* The first exit, which is usually `then`. Data nodes return it too. */
    SW_FLOW_FAULT = -1,   /* From sw_call_fault(). */
    SW_FLOW_NOT_NOW = -2, /* From an event that is asked whether it fires. */
};

struct SwWorld;
struct SwGraph;
struct SwGraphContext;
struct SwGraphFunction;
struct SwGraphNode;

/* One run of one node. */
typedef struct {
    struct SwWorld *world;
    SwObjectId behavior, owner;
    /* Borrowed, in the order of the ports. An object that was left out is the owner, unless its
     * port has SW_PROP_NO_OWNER. An action's name arrives as its place in the project, in `index`.
     * Only literals were checked against a port's range: a number may even be NaN. */
    const SwValue *in;
    SwValue *out; /* Empty at first. Text and lists that are put here are taken. */
    const struct SwGraphNode *node; /* Has the ports' actual types. */
    double wait_steps; /* Set by a node that waits. They are steps at a time scale of 1. */
    uint64_t ticket;   /* Set by a node that finishes later: see sw_vm_wake_fork(). */
    SwError *fault;
    SwValue *state; /* The definition's `state_count` numbers, for this node in this placement. */
} SwCall;

/* Stops the behavior: `return sw_call_fault(call, "...")`. The file and the node are added. */
SwFlow sw_call_fault(SwCall *call, const char *format, ...) SW_PRINTF(2, 3);

/* Does what a flow node's `run` would where its first input is the owner and nothing reads its
 * outputs, without the cost of a call. It makes no object and sets off no run. When it returns
 * false it has done nothing, and `run` takes over: for the rare cases, and for every fault. */
typedef bool (*SwShortcut)(struct SwWorld *world, SwProps *owner, const SwValue *in,
                           const struct SwGraphNode *node);

/* All that a shortcut does while the inputs after the third are false, if it is so simple that a
 * crowd can do it by itself. See crowd.h. */
typedef enum {
    SW_SHORTCUT_DOES_MORE,
    SW_SHORTCUT_SHIFTS, /* Moves the owner by its second and third input, unless both are 0. */
    SW_SHORTCUT_PUTS,   /* Has it jump there. */
} SwShortcutEffect;

typedef struct {
    const char *key;
    int node;          /* Where it leads; -1 for nowhere. */
    const char *label; /* NULL: the key, written as a word. */
} SwGraphExit;

/* What a definition's hook may read and change. */
typedef struct {
    const struct SwGraph *graph; /* Has its variables and functions by now, and no nodes. */
    const SwData *node;          /* As the file has it. */
    SwNodeKind kind;
    /* stb_ds arrays, which begin as copies of the definition's. Their text must outlive the graph:
     * see sw_ports_keep(). */
    SwProp *inputs, *outputs;
    char **kept;
    int variant;                            /* Of the definition's port menu. */
    SwFaults faults;                        /* Each with a line and a cause; the node is added. */
    const struct SwGraphFunction *function; /* That the node is part of, or NULL. */
    SwGraphExit *exits;                     /* Like the ports. Only keys and labels count. */
    const char *title;                      /* The definition's label at first. */
    const struct SwGraphContext *context;
} SwPorts;

/* Add to `faults`, at the node's line. */
void sw_ports_fault(SwPorts *ports, SwErrorCode code, const char *format, ...) SW_PRINTF(3, 4);
void sw_ports_warn(SwPorts *ports, SwErrorCode code, const char *format, ...) SW_PRINTF(3, 4);
/* A copy of some text that lasts as long as the graph. */
const char *sw_ports_keep(SwPorts *ports, const char *chars, size_t length);

enum { SW_EXIT_THEN, SW_EXIT_DONE }; /* Of a node that finishes later. */

enum { SW_MAX_PORTS = 64 }; /* Inputs of one node: one bit each when they name one another. */

typedef struct {
    const char *key;      /* "apply_impulse" */
    const char *label;    /* "Apply impulse" */
    const char *help;     /* A sentence or two. */
    const char *synonyms; /* Other words that find it, with spaces between: "push kick". */
    const char *icon;     /* The name of one of the editor's icons; NULL for its category's. */
    SwCategory category;
    SwNodeKind kind;
    /* SW_TABLE(rows). With an input that is a list of SW_TYPE_ANY, an output of that type has the
     * type of the list's items. */
    SwPropTable inputs, outputs;
    const char *const *exits;    /* Ends in NULL. NULL: `then` alone. Data nodes have none. */
    SwFlow (*run)(SwCall *call); /* An event that has one is asked in each step if it fires. */
    /* For ports that depend on the node. May be NULL. */
    void (*shape_ports)(SwPorts *ports);
    const SwPortMenu *port_menu; /* The ports that the user may add. May be NULL. */
    SwNodeForm form;
    bool waits; /* After `run`, the run sleeps for `wait_steps` and goes on through `then`. */
    /* Its exits are `then`, which it takes at once, and `done`, which a copy of the run takes. */
    bool finishes_later;
    int cost; /* What a call counts toward the runaway limit, in instructions; 0 for the usual. */
    int state_count; /* Numbers that it remembers. They begin as 0 and survive a live edit. */
    /* In place of `run`: for each output a formula over the inputs, which the compiler inlines. */
    const char *const *formulas;
    /* Also in place of `run`: what the list variable that the first input names becomes, once the
     * outputs are worked out. All its formulas call that variable `list`. */
    const char *change;
    /* Its ports of SW_TYPE_ANY and the items of its lists of SW_TYPE_ANY are of one type: that of
     * the first wire or formula, a list's before an item's, else that of the first literal. */
    bool shares_type;
    SwShortcut shortcut; /* May be NULL. Only for a node with one exit. */
    SwShortcutEffect shortcut_effect;
} SwNodeDef;

typedef struct SwCatalog {
    const SwNodeDef *const *nodes; /* In the palette's order. */
    int count;
} SwCatalog;

const SwNodeDef *sw_catalog_find(const SwCatalog *catalog, const char *key); /* NULL if unknown. */
/* The names of its exits, ending in NULL. */
const char *const *sw_node_def_exits(const SwNodeDef *def);
const char *sw_category_key(SwCategory category);   /* "motion" */
const char *sw_category_label(SwCategory category); /* "Motion" */

/* Whether a wire from `output` fits `input`, going by the two rows alone. `why`, which may be
 * NULL, gets the cause of a refusal. */
bool sw_port_can_feed(const SwProp *output, const SwProp *input, SwError *why);

typedef struct {
    char text[32];
} SwTypeName;

/* For messages: "a number", "text", "a list of objects". */
SwTypeName sw_type_name(SwType type, SwType of);
