/* What a user does with functions, as edits. `document` is the graph that declares the function,
 * and is not broken. Each is one named step, in which the calls in every graph follow. One that
 * fails fills `err` with the cause and leaves the project as it was. */
#pragma once

#include "core/project/graph_edits.h"

enum { SW_MAX_FUNCTION_PORTS = SW_MAX_PORTS - SW_CALL_FIRST_ARGUMENT }; /* On each side. */

/* A function's inputs or its outputs. */
typedef enum { SW_SIDE_INPUTS, SW_SIDE_OUTPUTS } SwPortSide;

const char *sw_side_key(SwPortSide side); /* As in the file: "inputs". */
/* The map that declares them, or NULL. */
const SwData *sw_function_ports(const SwDocument *document, const char *function, SwPortSide side);
/* Takes a declaration in either of its spellings. A list's `of` may be asked for too. */
SwType sw_function_port_type(const SwData *port, SwType *of);
SwData *sw_function_port_data(SwType type, SwType of);

/* The name that a node calls and, in `file`, where; NULL for other nodes. */
const char *sw_node_callee(const SwGraphNode *node, const char **file);
bool sw_node_calls(const SwGraphNode *node, const char *file, const char *function);
bool sw_input_names_function(const SwGraphNode *node, int input);
/* Whether the node is a function's On call or Return, and so which of its sides it shows. */
bool sw_node_declares(const SwGraphNode *node, SwPortSide *side);

bool sw_function_name_is_free(const SwDocument *document, const char *name, SwError *err);
/* `stem`, numbered if need be. The caller's. */
char *sw_function_free_name(const SwDocument *document, const char *stem);
/* Whether a call has an input of that name for its own use. */
bool sw_call_reserves(const char *name);

/* It starts as On call, leading to Return. */
bool sw_edit_add_function(SwProject *project, SwDocument *document, const char *name, SwError *err);
bool sw_edit_rename_function(SwProject *project, SwDocument *document, const char *name,
                             const char *new_name, SwError *err);
/* Its calls go too, and the flows that led through them lead past. Returns how many there were
 * outside itself. */
int sw_edit_remove_function(SwProject *project, SwDocument *document, const char *name);
/* Makes a call in `document` call another function, without the arguments that it lacks. */
void sw_edit_set_callee(SwProject *project, SwDocument *document, const char *call,
                        const char *file, const char *function);

typedef struct {
    SwDocument *document;
    const char *function;
    SwPortSide side;
    const char *name;
} SwFunctionPort;

/* These two refuse a name that would change what a formula means. */
bool sw_edit_add_function_port(SwProject *project, SwFunctionPort port, SwType type, SwError *err);
bool sw_edit_rename_function_port(SwProject *project, SwFunctionPort port, const char *new_name,
                                  SwError *err);
/* After these two, wires and values that no longer fit go. Formulas stay, to be mended. */
void sw_edit_retype_function_port(SwProject *project, SwFunctionPort port, SwType type, SwType of);
void sw_edit_remove_function_port(SwProject *project, SwFunctionPort port);
/* What it is when a call, or a Return, leaves it out. Takes `value`, which must fit its type. */
void sw_edit_set_function_port_value(SwProject *project, SwFunctionPort port, SwData *value);
/* `index` is its place afterwards. */
void sw_edit_move_function_port(SwProject *project, SwFunctionPort port, int index);

/* `name`, or the new one if the change from `before` to `after`, a file's top maps, renamed that
 * function. Borrowed. */
const char *sw_function_name_after(const SwData *before, const SwData *after, const char *name);
