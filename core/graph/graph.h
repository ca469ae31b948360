/* A graph file, checked and typed. It is read-only: after an edit, make a new one. Whatever is
 * wrong with the file there is a graph, so that the editor can show it along with its faults. */
#pragma once

#include "core/base/vector.h"
#include "core/graph/messages.h"
#include "core/graph/node_def.h"
#include "core/graph/remote.h"
#include "core/graph/sheet.h"
#include "core/graph/variables.h"

enum {
    SW_MAX_GRAPH_NODES = 10000,
    SW_MAX_FORMULA_NESTING = 200,
    /* Terms and ports, counting a data node once for each flow node that reads it, as the compiled
     * code does. */
    SW_MAX_GRAPH_SIZE = 1000 * 1000,
};

/* What the names in a graph stand for. See sw_project_graph() for the usual one. */
typedef struct SwGraphContext {
    const SwCatalog *catalog;
    const SwLayers *layers;
    const SwVariables *variables; /* The project's. */
    const char *const *actions;
    int action_count;
    /* Another graph file's top map, borrowed; else NULL, with the cause in `err`. */
    const SwData *(*load)(void *user, const char *file, SwError *err);
    /* The "variables" that an asset's own behaviors declare, with the values that it gives them. */
    SwData *(*asset_variables)(void *user, const char *asset);
    void *user;
    const SwData *messages; /* As project.json has them. */
    const SwData *remote;   /* From sw_remote_summary(). */
} SwGraphContext;

typedef enum {
    SW_INPUT_DEFAULT, /* Left out. */
    SW_INPUT_LITERAL,
    SW_INPUT_WIRE,
    SW_INPUT_FORMULA,
} SwInputSource;

typedef struct {
    SwProp port;    /* A port of any type has the type of what it is given, once that is known. */
    bool takes_any; /* It was declared as SW_TYPE_ANY. */
    bool takes_any_list; /* It was declared as a list of SW_TYPE_ANY. */
    bool is_faulty;
    SwInputSource source;
    const SwData *data;  /* As the file has it; NULL when left out. */
    SwValue value;       /* The literal, else the default. References read as the empty object. */
    int node, output;    /* Where a wire comes from; -1 when that does not exist. */
    const char *formula; /* Its text. An expression's `text` is a literal that has this too. */
    struct SwFormula *parsed;
} SwGraphInput;

typedef struct SwGraphFunction {
    const char *name;
    const struct SwGraph *graph;
    const SwData *data;
    SwVariables inputs, outputs; /* The `value` of each is its default. */
    int first_node, node_count;
    int entry;      /* Its on_call node; -1 is a fault. */
    bool is_called; /* The outermost graph's events can lead to it. */
} SwGraphFunction;

typedef struct SwGraphNode {
    const char *id; /* Qualified: see sheet.h. */
    const char *sheet;
    const char *type;     /* As written; may be empty. */
    const SwNodeDef *def; /* NULL for an unknown type, which has no ports and no exits. */
    const SwData *data;
    const struct SwGraph *graph;
    const SwGraphFunction *function; /* That it is part of; NULL at the top level. */
    const SwGraphFunction *callee;   /* Of a call whose function exists, in whichever file. */
    const char *title; /* For its header: the definition's label unless it has a better one. */
    SwNodeKind kind;
    int variant; /* Of the definition's port menu. */
    SwGraphInput *inputs;
    SwProp *outputs; /* SW_TYPE_ANY where a fault hides the type. */
    SwGraphExit *exits;
    int input_count, output_count, exit_count;
    bool has_place; /* Whether "layout" has it. */
    SwVec2 place;
    bool is_faulty;
    bool is_reachable; /* An event or on_call leads to it, or to a node that reads it. */

    /* The graph's own. */
    int *input_order; /* Each input after those that its formula names. */
    SwList *cases;    /* A switch's, by exit, in the type of its value. */
} SwGraphNode;

typedef struct {
    const char *key;
    int value;
} SwNodeIndex;

typedef struct SwGraph {
    char *file;
    SwData *data;
    SwVariables variables;
    SwGraphNode *nodes; /* In the file's order: the top level's, then each function's. */
    int node_count;
    SwGraphFunction *functions; /* In the file's order. */
    int function_count;
    /* An stb_ds array of the other files that it calls into, directly or not. They have only their
     * functions' nodes and no libraries of their own. One that cannot be read has no `data`. */
    struct SwGraph **libraries;
    SwFaults faults; /* `subject` is the id of the node at fault, if any. */

    /* Copies of the context, so that a graph outlives a change to the project. */
    const SwCatalog *catalog;
    SwLayers layers;
    SwVariables project_variables;
    const char **actions; /* Ends in NULL. */
    SwMessages messages;
    SwRemote remote;

    /* The graph's own. */
    SwNodeIndex *index;
    char **kept;
    int first_site; /* Where its nodes begin among those of the root and then all its libraries. */
} SwGraph;

/* `data` is the file's top map and may be NULL. Borrows nothing but the catalog. */
SwGraph *sw_graph_new(const char *file, const SwData *data, const SwGraphContext *context);
void sw_graph_free(SwGraph *graph);

/* These give a place, or -1. */
int sw_graph_find_node(const SwGraph *graph, const char *id);
int sw_graph_find_function(const SwGraph *graph, const char *name);
int sw_node_find_input(const SwGraphNode *node, const char *key);
int sw_node_find_output(const SwGraphNode *node, const char *key);
int sw_node_find_exit(const SwGraphNode *node, const char *key);

/* Whether two versions of a file's top map differ at most in what is drawn: places, comments and
 * routes. Goes by shared data, so it may say no to equal copies. */
bool sw_graph_same_logic(const SwData *a, const SwData *b);

/* The graph's own variable, else the project's, else NULL. */
const SwVariable *sw_graph_find_variable(const SwGraph *graph, const char *name);

/* Whether a new wire would be sound: the types convert, and it closes no circle. `why`, which may
 * be NULL, gets the cause of a refusal. */
bool sw_graph_can_wire(const SwGraph *graph, int from_node, int output, int to_node, int input,
                       SwError *why);
/* The same for a flow from any exit into `to_node`. */
bool sw_graph_can_flow(const SwGraph *graph, int to_node, SwError *why);

typedef enum {
    SW_NAME_INPUT,
    SW_NAME_ARGUMENT, /* An input of the function that the node is part of. */
    SW_NAME_VARIABLE,
    SW_NAME_PROJECT_VARIABLE,
    SW_NAME_DT,
    SW_NAME_TIME,
    SW_NAME_OWNER,
} SwNameKind;

typedef struct {
    SwNameKind kind;
    int index;          /* Among the inputs or the variables. */
    const SwProp *prop; /* Its name as `key`, its type, and any help. */
} SwName;

/* What `name` means in a formula at an input. A node's inputs count when they are given, are not
 * constants and are not that very input. `node` and `input` may be -1. */
bool sw_graph_find_name(const SwGraph *graph, int node, int input, const char *name, SwName *found);
/* The same for a node whose ports are being shaped, leaving its inputs out. */
bool sw_ports_find_name(const SwPorts *ports, const char *name, SwName *found);
/* Every name there, nearest first, as an stb_ds array that the caller frees. */
SwName *sw_graph_names(const SwGraph *graph, int node, int input);
/* What may follow a dot, each key once, as an stb_ds array that the caller frees. */
const SwProp **sw_formula_properties(void);

typedef struct {
    const char *asset; /* A path, or IMAGE#FRAME. */
    const char *node;  /* The id of the node that names it; NULL for a variable. */
    const char *key;   /* The input or the variable. */
    int line;
} SwGraphFile;

/* The files that it names, as an stb_ds array that the caller frees. */
SwGraphFile *sw_graph_files(const SwGraph *graph);

/* Checks a placement's "variables": an unknown name is a warning and a value that does not fit is
 * a fault. Entries get a line and a cause; the caller adds the file and the object. */
void sw_graph_check_placement(const SwGraph *graph, const SwData *variables, SwFaults *faults);

/* The file in the order of saving. Nodes and variables keep their order, literals that equal the
 * default and empty maps go, and unknown keys stay. */
SwData *sw_graph_canonical(const SwGraph *graph);
