/* Nodes that change a list variable in place. */
#include "runtime/nodes/value_nodes.h"

#include "core/base/containers.h"
#include "core/graph/graph.h"

#define LIST_NAME                                                                                  \
    {                                                                                              \
        "name", SW_TYPE_TEXT, "List", "A list variable of this behavior or of the project.",       \
            .names = SW_NAMES_VARIABLE, .flags = SW_PROP_CONSTANT                                  \
    }

static void type_items(SwProp *ports, SwType of)
{
    for (int i = 0; i < arrcount(ports); i++)
        if (ports[i].type == SW_TYPE_ANY) ports[i].type = of;
}

static void shape_ports(SwPorts *ports)
{
    const SwData *name = sw_data_get_in(ports->node, SW_KEYS("in", "name"));
    const SwVariable *variable = sw_graph_find_variable(ports->graph, sw_data_as_text(name, ""));
    if (!variable) return;
    if (variable->prop.type == SW_TYPE_LIST) {
        type_items(ports->inputs, variable->prop.of);
        type_items(ports->outputs, variable->prop.of);
        return;
    }
    SwError err;
    sw_error_set(&err, SW_ERROR_TYPE, "", name->line, "the variable \"%s\" is %s, not a list",
                 variable->prop.key, sw_type_name(variable->prop.type, SW_TYPE_NONE).text);
    sw_faults_add(&ports->faults, &err);
}

static const SwProp NAME_ALONE[] = {
    LIST_NAME,
};

static const SwProp LIST_ADD_INPUTS[] = {
    LIST_NAME,
    {"item", SW_TYPE_ANY, "Item", "The new item."},
};

const SwNodeDef sw_node_list_add = {
    .key = "list_add",
    .label = "Add to list",
    .help = "Adds an item at the end of a list variable.",
    .synonyms = "array append push collect",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_ADD_INPUTS),
    .shape_ports = shape_ports,
    .change = "appended(list, item)",
};

static const SwProp LIST_INSERT_INPUTS[] = {
    LIST_NAME,
    {"index", SW_TYPE_NUMBER, "Index",
     "Its place: 0 is the first, and one past the end adds it last."},
    {"item", SW_TYPE_ANY, "Item", "The new item."},
};

const SwNodeDef sw_node_list_insert = {
    .key = "list_insert",
    .label = "Insert in list",
    .help = "Adds an item at a place in a list variable. The later ones move up.",
    .synonyms = "array prepend put front",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_INSERT_INPUTS),
    .shape_ports = shape_ports,
    .change = "inserted(list, index, item)",
};

static const SwProp LIST_SET_INPUTS[] = {
    LIST_NAME,
    {"index", SW_TYPE_NUMBER, "Index",
     "The item's place, from 0. Nothing happens if there is none."},
    {"item", SW_TYPE_ANY, "Item", "What it becomes."},
};

const SwNodeDef sw_node_list_set = {
    .key = "list_set",
    .label = "Set item",
    .help = "Replaces one item of a list variable.",
    .synonyms = "list array element index assign",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_SET_INPUTS),
    .shape_ports = shape_ports,
    .change = "with_item(list, index, item)",
};

static const SwProp LIST_REMOVE_INPUTS[] = {
    LIST_NAME,
    {"item", SW_TYPE_ANY, "Item", "What to take out."},
};

static const SwProp LIST_REMOVE_OUTPUTS[] = {
    {"found", SW_TYPE_BOOL, "Found", "Whether it was there."},
};

const SwNodeDef sw_node_list_remove = {
    .key = "list_remove",
    .label = "Remove from list",
    .help = "Takes the first item that equals a value out of a list variable.",
    .synonyms = "array delete erase drop",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_REMOVE_INPUTS),
    .outputs = SW_TABLE(LIST_REMOVE_OUTPUTS),
    .formulas = SW_FORMULAS("contains(list, item)"),
    .shape_ports = shape_ports,
    .change = "without(list, item)",
};

static const SwProp LIST_REMOVE_AT_INPUTS[] = {
    LIST_NAME,
    {"index", SW_TYPE_NUMBER, "Index",
     "The item's place, from 0. Nothing happens if there is none."},
};

static const SwProp LIST_REMOVE_AT_OUTPUTS[] = {
    {"item", SW_TYPE_ANY, "Item", "What was taken out; else 0, false or empty."},
};

const SwNodeDef sw_node_list_remove_at = {
    .key = "list_remove_at",
    .label = "Remove at",
    .help = "Takes the item at a place out of a list variable, and gives it.",
    .synonyms = "list array delete pop shift draw take index",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_REMOVE_AT_INPUTS),
    .outputs = SW_TABLE(LIST_REMOVE_AT_OUTPUTS),
    .formulas = SW_FORMULAS("list[index]"),
    .shape_ports = shape_ports,
    .change = "without_index(list, index)",
};

const SwNodeDef sw_node_list_clear = {
    .key = "list_clear",
    .label = "Clear list",
    .help = "Takes all items out of a list variable.",
    .synonyms = "array empty reset delete",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(NAME_ALONE),
    .shape_ports = shape_ports,
    .change = "sub_list(list, 0, 0)",
};

const SwNodeDef sw_node_list_shuffle = {
    .key = "list_shuffle",
    .label = "Shuffle",
    .help = "Puts a list variable in a random order.",
    .synonyms = "list array mix random deck",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(NAME_ALONE),
    .shape_ports = shape_ports,
    .change = "shuffled(list)",
};

static const SwProp LIST_SORT_INPUTS[] = {
    LIST_NAME,
    {"descending", SW_TYPE_BOOL, "Descending", "Puts the greatest first."},
};

const SwNodeDef sw_node_list_sort = {
    .key = "list_sort",
    .label = "Sort",
    .help = "Puts a list variable in order. Text goes by its characters, objects by name and "
            "colors by lightness; equal items keep their order.",
    .synonyms = "list array order alphabetical",
    .category = SW_CATEGORY_LIST,
    .inputs = SW_TABLE(LIST_SORT_INPUTS),
    .shape_ports = shape_ports,
    .change = "sorted(list, descending)",
};
