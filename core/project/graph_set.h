/* Every graph of a project that can be read, for work that reaches into all of them. All are read
 * before any is written, since ports mean nothing while a declaration and its uses disagree. */
#pragma once

#include "core/project/edit.h"
#include "core/project/graphs.h"

typedef struct {
    SwDocument *document;
    SwGraph *graph; /* As it was when the set was made. */
    SwData *data;   /* Begins as the document's, to be rewritten. */
} SwGraphDraft;

/* An stb_ds array, in the order of the paths. */
SwGraphDraft *sw_graph_set_new(SwProject *project);
void sw_graph_set_free(SwGraphDraft *drafts);
/* Makes the edits, within an open step, for the data that was rewritten. */
void sw_graph_set_apply(SwProject *project, const SwGraphDraft *drafts);
/* After that, takes away the wires and values that the change has made faulty. */
void sw_graph_set_mend(SwProject *project, SwGraphDraft *drafts);

/* Changes `*data`, which begins as the graph's. To refuse the whole edit, returns false with the
 * cause in `err`. */
typedef bool SwNodeRewrite(const SwGraphNode *node, SwData **data, const void *user, SwError *err);

/* Calls `rewrite` for each node of each sheet of each graph. Needs an open step. */
bool sw_edit_rewrite_nodes(SwProject *project, SwNodeRewrite *rewrite, const void *user,
                           SwError *err);

/* Whether the input's formula has `name` in it, meaning something of that kind. */
bool sw_input_reads(const SwGraphNode *node, int input, const char *name, SwNameKind kind);
void sw_input_rename_in_formula(const SwGraphNode *node, int input, SwData **data, const char *name,
                                const char *new_name);
/* Whether the formula means the same once a name of that kind, which it need not use, has become
 * `new_name`: the new name neither hides one that it reads, nor is hidden where it is read. */
bool sw_input_keeps_meaning(const SwGraphNode *node, int input, SwNameKind kind, const char *name,
                            const char *new_name, SwError *err);
bool sw_refuse_name(const SwGraphNode *node, const char *new_name, SwError *err); /* False. */
/* Renames an input that is given, with its route and in the formulas beside it. */
bool sw_node_rename_input(const SwGraphNode *node, SwData **data, const char *name,
                          const char *new_name, SwError *err);
/* Renames a wired exit, with its route. */
void sw_node_rename_exit(const SwGraphNode *node, SwData **data, const char *name,
                         const char *new_name);
