#include "core/project/collapse.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/graph/formula.h"
#include "core/project/collapse_plan.h"
#include "core/project/function_edits.h"
#include "core/project/graph_edits.h"
#include "core/project/graphs.h"
#include "core/project/sheet_layout.h"

enum { COLUMN = 260, ROW = 130 }; /* Room for a usual card. */

/* An output whose wires cross the border. */
typedef struct {
    int node, output;
    char *name;
} Crossing;

typedef struct {
    SwCollapsePlan plan;
    const char *sheet, *name;
    SwData *data;           /* The file, as it will be. */
    Crossing *crossings[2]; /* By SwPortSide, as stb_ds arrays. */
    /* Local ids. */
    char *on_call, *call, *branch, *returns[SW_MAX_WAYS];
} Collapse;

/* In the function, too, since that has only nodes from the sheet. */
static char *free_id(const Collapse *self, const char *stem)
{
    const SwData *nodes = sw_data_get(sw_sheet_data(self->data, self->sheet), "nodes");
    char *id = sw_strdup(stem);
    for (int number = 2; sw_data_get(nodes, id); number++) {
        free(id);
        id = sw_format("%s_%d", stem, number);
    }
    return id;
}

static void put_inside(Collapse *self, const char *const *keys, SwData *value)
{
    sw_sheet_put(&self->data, self->name, keys, value);
}

static void put_outside(Collapse *self, const char *const *keys, SwData *value)
{
    sw_sheet_put(&self->data, self->sheet, keys, value);
}

/* An input must hide nothing from the formulas that move. */
static bool name_is_free(const Collapse *self, SwPortSide side, const char *name)
{
    const SwGraph *graph = self->plan.graph;
    const SwGraphFunction *outer = graph->nodes[self->plan.entry].function;
    SwName other;
    if (!sw_variable_name_is_valid(name) || sw_call_reserves(name) ||
        sw_data_get_in(self->data, SW_KEYS("functions", self->name, sw_side_key(side), name)))
        return false;
    return side == SW_SIDE_OUTPUTS || !(sw_graph_find_name(graph, -1, -1, name, &other) ||
                                        (outer && sw_variables_find(&outer->inputs, name) >= 0));
}

static bool says_little(const char *key)
{
    return sw_str_index(SW_KEYS("value", "result", "a", "b"), key) >= 0;
}

/* The output's own name, else that of the input it goes to, else one with its node's. */
static char *choose_name(const Collapse *self, SwPortSide side, const SwGraphNode *source,
                         const char *key, const char *target)
{
    if (source->def->form == SW_FORM_ON_CALL) return sw_strdup(key);
    if (says_little(key) && !says_little(target) && name_is_free(self, side, target))
        return sw_strdup(target);
    if (name_is_free(self, side, key)) return sw_strdup(key);
    const char *stem = sw_variable_name_is_valid(key) ? key : "value";
    char *name = sw_format("%s_%s", source->type, stem);
    for (int number = 2; !name_is_free(self, side, name); number++) {
        free(name);
        name = sw_format("%s_%d", stem, number);
    }
    return name;
}

/* Declares the port when it is first asked for. */
static const char *cross(Collapse *self, SwPortSide side, int node, int output, const char *target)
{
    for (int i = 0; i < arrcount(self->crossings[side]); i++) {
        const Crossing *known = &self->crossings[side][i];
        if (known->node == node && known->output == output) return known->name;
    }
    const SwGraphNode *source = &self->plan.graph->nodes[node];
    const SwProp *port = &source->outputs[output];
    Crossing crossing = {node, output, choose_name(self, side, source, port->key, target)};
    put_inside(self, SW_KEYS(sw_side_key(side), crossing.name),
               sw_function_port_data(
                   sw_property_type(port) == SW_TYPE_TEXT ? SW_TYPE_TEXT : port->type, port->of));
    if (side == SW_SIDE_INPUTS)
        put_outside(self, SW_KEYS("nodes", self->call, "in", crossing.name),
                    sw_wire_data(source->id, port->key));
    arrput(self->crossings[side], crossing);
    return crossing.name;
}

static void pass_on_arguments(Collapse *self, const SwGraphNode *node, const SwFormula *formula)
{
    for (int i = 0; i < arrcount(formula->terms); i++) {
        const SwTerm *term = &formula->terms[i];
        if (term->kind == SW_TERM_NAME && term->name.kind == SW_NAME_ARGUMENT)
            cross(self, SW_SIDE_INPUTS, node->function->entry, term->name.index, "");
    }
}

static void copy_in(Collapse *self, const SwGraphNode *node)
{
    const char *id = sw_node_local_id(node->id);
    put_inside(self, SW_KEYS("nodes", id), sw_data_ref(node->data));
    const SwData *routes =
        sw_data_get_in(sw_sheet_data(self->data, self->sheet), SW_KEYS("routes", id));
    if (routes) put_inside(self, SW_KEYS("routes", id), sw_data_ref(routes));
    if (node->has_place)
        put_inside(self, SW_KEYS("layout", id), sw_data_pair(node->place.x, node->place.y));
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (input->parsed) pass_on_arguments(self, node, input->parsed);
        if (input->output < 0 || self->plan.nodes[input->node].is_inside) continue;
        const char *name = cross(self, SW_SIDE_INPUTS, input->node, input->output, input->port.key);
        put_inside(self, SW_KEYS("nodes", id, "in", input->port.key),
                   sw_wire_data(self->on_call, name));
    }
}

static void lead_to_call(Collapse *self, const SwGraphNode *node)
{
    const char *id = sw_node_local_id(node->id);
    for (int i = 0; i < node->exit_count; i++)
        if (node->exits[i].node == self->plan.entry)
            put_outside(self, SW_KEYS("nodes", id, "next", node->exits[i].key),
                        sw_data_text(self->call));
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (input->output < 0 || self->plan.nodes[input->node].is_outside) continue;
        const char *name =
            cross(self, SW_SIDE_OUTPUTS, input->node, input->output, input->port.key);
        put_outside(self, SW_KEYS("nodes", id, "in", input->port.key),
                    sw_wire_data(self->call, name));
    }
}

static void add_return(Collapse *self, int way, SwVec2 place)
{
    const char *id = self->returns[way];
    put_inside(self, SW_KEYS("nodes", id, "type"), sw_data_text("return"));
    put_inside(self, SW_KEYS("layout", id), sw_data_pair(place.x, place.y + way * ROW));
    for (int i = 0; i < arrcount(self->crossings[SW_SIDE_OUTPUTS]); i++) {
        const Crossing *crossing = &self->crossings[SW_SIDE_OUTPUTS][i];
        const SwGraphNode *source = &self->plan.graph->nodes[crossing->node];
        put_inside(self, SW_KEYS("nodes", id, "in", crossing->name),
                   sw_wire_data(source->id, source->outputs[crossing->output].key));
    }
}

/* A flow that only ends needs a Return for the outputs' sake alone. */
static void add_returns(Collapse *self, SwVec2 place)
{
    const SwCollapsePlan *plan = &self->plan;
    for (int i = 0; i < arrcount(plan->exits); i++) {
        const SwGraphNode *node = &plan->graph->nodes[plan->exits[i].node];
        const SwGraphExit *exit = &node->exits[plan->exits[i].exit];
        bool is_needed =
            exit->node >= 0 || self->crossings[SW_SIDE_OUTPUTS] || arrcount(plan->exits) == 1;
        if (!is_needed || !plan->exits[i].can_return) continue;
        int way = exit->node != plan->ways[0];
        add_return(self, way, place);
        put_inside(self, SW_KEYS("nodes", sw_node_local_id(node->id), "next", exit->key),
                   sw_data_text(self->returns[way]));
    }
}

static SwData *way_data(const Collapse *self, int way)
{
    int target = self->plan.ways[way];
    return target < 0 ? NULL : sw_data_text(sw_node_local_id(self->plan.graph->nodes[target].id));
}

/* The function says which way it took, and ending without a Return says the second. */
static void add_branch(Collapse *self, SwVec2 place)
{
    char *name = sw_strdup(self->plan.ways[1] < 0 ? "goes_on" : "first_way");
    for (int number = 2; !name_is_free(self, SW_SIDE_OUTPUTS, name); number++) {
        free(name);
        name = sw_format("way_%d", number);
    }
    put_inside(self, SW_KEYS("outputs", name), sw_function_port_data(SW_TYPE_BOOL, SW_TYPE_NONE));
    put_inside(self, SW_KEYS("nodes", self->returns[0], "in", name), sw_data_bool(true));
    put_outside(self, SW_KEYS("nodes", self->branch, "type"), sw_data_text("branch"));
    put_outside(self, SW_KEYS("nodes", self->branch, "in", "condition"),
                sw_wire_data(self->call, name));
    put_outside(self, SW_KEYS("nodes", self->branch, "next", "true"), way_data(self, 0));
    put_outside(self, SW_KEYS("nodes", self->branch, "next", "false"), way_data(self, 1));
    put_outside(self, SW_KEYS("layout", self->branch), sw_data_pair(place.x, place.y));
    free(name);
}

static void rewrite(Collapse *self)
{
    const SwCollapsePlan *plan = &self->plan;
    const SwGraphNode *entry = &plan->graph->nodes[plan->entry];
    put_outside(self, SW_KEYS("nodes", self->call, "type"), sw_data_text("call"));
    put_outside(self, SW_KEYS("nodes", self->call, "in", "function"), sw_data_text(self->name));
    put_outside(self, SW_KEYS("layout", self->call), sw_data_pair(entry->place.x, entry->place.y));
    put_inside(self, SW_KEYS("nodes", self->on_call, "type"), sw_data_text("on_call"));
    put_inside(self, SW_KEYS("nodes", self->on_call, "next", "then"),
               sw_data_text(sw_node_local_id(entry->id)));
    double left = entry->place.x, right = left;
    for (int i = 0; i < plan->graph->node_count; i++) {
        const SwGraphNode *node = &plan->graph->nodes[i];
        if (plan->nodes[i].is_outside) lead_to_call(self, node);
        if (!plan->nodes[i].is_inside) continue;
        copy_in(self, node);
        left = sw_fmin(left, node->place.x);
        right = sw_fmax(right, node->place.x);
    }
    put_inside(self, SW_KEYS("layout", self->on_call), sw_data_pair(left - COLUMN, entry->place.y));
    add_returns(self, (SwVec2){right + COLUMN, entry->place.y});
    bool branches = plan->way_count > 1, has_room = right - entry->place.x >= COLUMN;
    if (branches)
        add_branch(self,
                   sw_vec2_add(entry->place, has_room ? (SwVec2){COLUMN, 0} : (SwVec2){0, ROW}));
    put_outside(self, SW_KEYS("nodes", self->call, "next", "then"),
                branches ? sw_data_text(self->branch) : way_data(self, 0));
}

static void remove_moved(SwProject *project, SwDocument *document, const SwCollapsePlan *plan)
{
    const char **ids = NULL;
    for (int i = 0; i < plan->graph->node_count; i++)
        if (!plan->nodes[i].is_outside) arrput(ids, plan->graph->nodes[i].id);
    sw_edit_remove_nodes(project, document, ids, arrcount(ids));
    arrfree(ids);
}

/* The limits on ports and nodes, and types that no input can have, show here. */
static bool adds_no_fault(SwProject *project, const SwDocument *document, const SwGraph *before,
                          SwError *err)
{
    SwGraph *after = sw_project_graph(project, document);
    bool is_sound = after->faults.fault_count <= before->faults.fault_count;
    for (int i = 0; !is_sound && i < after->faults.count; i++) {
        const SwError *fault = &after->faults.entries[i];
        if (!fault->is_warning) sw_error_set(err, fault->code, "", 0, "%s", fault->cause);
    }
    sw_graph_free(after);
    return is_sound;
}

static char *carry_out(SwProject *project, SwDocument *document, Collapse *self, SwError *err)
{
    self->sheet = self->plan.graph->nodes[self->plan.entry].sheet;
    self->data = sw_data_ref(document->data);
    self->on_call = free_id(self, "on_call");
    self->call = free_id(self, "call");
    self->branch = free_id(self, "branch");
    self->returns[0] = free_id(self, "return");
    self->returns[1] = free_id(self, "other_return");
    rewrite(self);
    sw_sheet_prune_routes(&self->data, self->name);
    sw_edit_begin(project, "Collapse to a function");
    sw_edit_data(project, document, self->data);
    remove_moved(project, document, &self->plan);
    if (!adds_no_fault(project, document, self->plan.graph, err)) {
        sw_edit_cancel(project);
        return NULL;
    }
    sw_edit_end(project);
    return sw_node_id(self->sheet, self->call);
}

static void clear(Collapse *self)
{
    for (int side = 0; side < SW_COUNT(self->crossings); side++) {
        for (int i = 0; i < arrcount(self->crossings[side]); i++)
            free(self->crossings[side][i].name);
        arrfree(self->crossings[side]);
    }
    for (int way = 0; way < SW_MAX_WAYS; way++) free(self->returns[way]);
    free(self->on_call);
    free(self->call);
    free(self->branch);
    arrfree(self->plan.exits);
    free(self->plan.nodes);
}

char *sw_edit_collapse(SwProject *project, SwDocument *document, const char *const *ids, int count,
                       const char *name, SwError *err)
{
    if (!sw_function_name_is_free(document, name, err)) return NULL;
    SwGraph *graph = sw_project_graph(project, document);
    Collapse self = {{graph, sw_alloc((size_t)(graph->node_count + 1) * sizeof(SwCollapsedNode))},
                     .name = name};
    for (int i = 0; i < count; i++) {
        int node = sw_graph_find_node(graph, ids[i]);
        if (node >= 0) self.plan.nodes[node].is_selected = true;
    }
    bool is_possible =
        sw_collapse_plan_flow(&self.plan, err) && sw_collapse_plan_values(&self.plan, err);
    char *call = is_possible ? carry_out(project, document, &self, err) : NULL;
    clear(&self);
    sw_graph_free(graph);
    return call;
}
