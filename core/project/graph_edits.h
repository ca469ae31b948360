/* What a user does with a graph, as edits. Each function is one named step, or part of the step
 * that is open. One that fails fills `err` with the cause and leaves the project as it was.
 * `document` is a graph that is not broken, and nodes are named by their qualified ids. Nodes that
 * are given together are of one sheet. */
#pragma once

#include "core/graph/graph.h"
#include "core/project/edit.h"

/* As sw_edit_put(), from the map of a sheet or of a node. These two need an open step. */
void sw_edit_put_in_sheet(SwProject *project, SwDocument *document, const char *sheet,
                          const char *const *keys, SwData *value);
void sw_edit_put_in_node(SwProject *project, SwDocument *document, const char *id,
                         const char *const *keys, SwData *value);

bool sw_graph_has_room(const SwDocument *document, int count, SwError *err); /* For more nodes. */
/* Returns its id, which the caller frees: its type, numbered if need be, as in "move_2". */
char *sw_edit_add_node(SwProject *project, SwDocument *document, const char *sheet,
                       const SwNodeDef *def, SwVec2 place, SwError *err);
/* With their places and every wire that touches them. */
void sw_edit_remove_nodes(SwProject *project, SwDocument *document, const char *const *ids,
                          int count);

typedef struct {
    const char *id;
    SwVec2 place; /* Stored in whole pixels. */
} SwNodePlace;

void sw_edit_place_nodes(SwProject *project, SwDocument *document, const SwNodePlace *places,
                         int count);
/* Takes `graph`, the file as the functions of sheet_layout.h have changed it. */
void sw_edit_layout(SwProject *project, SwDocument *document, const char *step, SwData *graph);

/* What an input is left with when its value is taken away: nothing, or its default if the port
 * would go with it. */
SwData *sw_port_blank(const SwGraph *graph, const SwProp *port);
/* Replaces the input's literal, formula or wire. Takes `value`; NULL is the default. */
bool sw_edit_set_literal(SwProject *project, SwDocument *document, const char *node,
                         const char *input, SwData *value, SwError *err);
/* A formula with a fault in it is kept, to be mended later. */
bool sw_edit_set_formula(SwProject *project, SwDocument *document, const char *node,
                         const char *input, const char *formula, SwError *err);
/* Whether the input is a formula whatever is typed, as an expression's text is. */
bool sw_input_is_always_formula(const SwGraphNode *node, int input);
bool sw_input_takes_formula(const SwGraphNode *node, int input);

/* From an exit to a node, or from an output to an input. */
typedef struct {
    const char *from_node, *from_port;
    const char *to_node, *to_port; /* `to_port` is NULL for a flow. */
} SwWire;

/* An input that is wired to `output`, as the file has it. */
SwData *sw_wire_data(const char *node, const char *output);
/* The local id in such an input, which the caller frees, or NULL. `output` may be NULL. */
char *sw_wire_source(const SwData *input, const char **output);

/* Replaces what the exit led to, or what the input was given. */
bool sw_edit_connect(SwProject *project, SwDocument *document, SwWire wire, SwError *err);
void sw_edit_disconnect(SwProject *project, SwDocument *document, SwWire wire);
