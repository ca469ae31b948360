/* Nodes that read lists of any item type, or make new ones of them. */
#include "runtime/nodes/value_nodes.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/graph/graph.h"

static const SwProp LIST[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
};

static const SwProp SEARCH[] = {
    {"list", SW_TYPE_LIST, "List", "The list to search.", .of = SW_TYPE_ANY},
    {"item", SW_TYPE_ANY, "Item", "What to look for."},
};

static const SwProp NEW_LIST[] = {
    {"list", SW_TYPE_LIST, "List", "A new list. The one that came in stays as it is.",
     .of = SW_TYPE_ANY},
};

enum { MAKE_COUNT, MAKE_FIRST_ITEM, MOST_MADE_ITEMS = 32 };

static void make_list_shape_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get_in(ports->node, SW_KEYS("in", "count"));
    double count = sw_data_as_number(given, ports->inputs[MAKE_COUNT].initial.number);
    for (int i = 0; i < count && i < MOST_MADE_ITEMS; i++) {
        char key[24], label[24];
        snprintf(key, sizeof key, "item_%d", i);
        snprintf(label, sizeof label, "Item %d", i);
        SwProp item = {sw_ports_keep(ports, key, strlen(key)), SW_TYPE_ANY,
                       sw_ports_keep(ports, label, strlen(label)),
                       SW_N_("The item at this place.")};
        arrput(ports->inputs, item);
    }
}

static SwFlow make_list_run(SwCall *call)
{
    SwType of = call->node->outputs[0].of;
    for (int i = MAKE_FIRST_ITEM; of != SW_TYPE_ANY && i < call->node->input_count; i++)
        sw_list_append(&call->out[0].list, of, sw_value_ref(of, call->in[i]));
    return SW_FLOW_NEXT;
}

static const SwProp MAKE_LIST_INPUTS[] = {
    {"count", SW_TYPE_NUMBER, "Count", "How many items it has.", .initial.number = 2, .min = 1,
     .max = MOST_MADE_ITEMS, .flags = SW_PROP_CONSTANT | SW_PROP_WHOLE},
};

static const SwProp MAKE_LIST_OUTPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "The items, in their order.", .of = SW_TYPE_ANY},
};

const SwNodeDef sw_node_make_list = {
    .key = "make_list",
    .label = "Make list",
    .help = "Makes a list of its inputs item_0, item_1 and so on, which are all of one type.",
    .synonyms = "array new create items literal",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(MAKE_LIST_INPUTS),
    .outputs = SW_TABLE(MAKE_LIST_OUTPUTS),
    .shares_type = true,
    .run = make_list_run,
    .shape_ports = make_list_shape_ports,
};

static const SwProp COUNT_OUTPUTS[] = {
    {"count", SW_TYPE_NUMBER, "Count", "How many items it has."},
};

const SwNodeDef sw_node_count = {
    .key = "count",
    .label = "Count",
    .help = "Tells how many items a list has.",
    .synonyms = "list array length size empty",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LIST),
    .outputs = SW_TABLE(COUNT_OUTPUTS),
    .formulas = SW_FORMULAS("count(list)"),
};

static const SwProp ITEM_AT_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    {"index", SW_TYPE_NUMBER, "Index", "The item's place: 0 is the first."},
};

static const SwProp ITEM_AT_OUTPUTS[] = {
    {"item", SW_TYPE_ANY, "Item", "The item; 0, false or empty when the list has no such place."},
};

const SwNodeDef sw_node_item_at = {
    .key = "item_at",
    .label = "Item at",
    .help = "Takes one item of a list by its place.",
    .synonyms = "list array element index nth get first",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(ITEM_AT_INPUTS),
    .outputs = SW_TABLE(ITEM_AT_OUTPUTS),
    .formulas = SW_FORMULAS("list[index]"),
    .shares_type = true,
};

static const SwProp SUB_LIST_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    {"first", SW_TYPE_NUMBER, "First", "The place of the first item to take, from 0."},
    {"count", SW_TYPE_NUMBER, "Count", "The most items to take.", .initial.number = 1},
};

const SwNodeDef sw_node_sub_list = {
    .key = "sub_list",
    .label = "Sub list",
    .help = "Takes some items of a list, in a row.",
    .synonyms = "array slice range part take top",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SUB_LIST_INPUTS),
    .outputs = SW_TABLE(NEW_LIST),
    .formulas = SW_FORMULAS("sub_list(list, first, count)"),
    .shares_type = true,
};

static const SwProp CONTAINS_OUTPUTS[] = {
    {"found", SW_TYPE_BOOL, "Found", "Whether it is there."},
};

const SwNodeDef sw_node_contains = {
    .key = "contains",
    .label = "Contains",
    .help = "Tells whether an item is in a list.",
    .synonyms = "list array has includes member",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SEARCH),
    .outputs = SW_TABLE(CONTAINS_OUTPUTS),
    .formulas = SW_FORMULAS("contains(list, item)"),
    .shares_type = true,
};

static const SwProp INDEX_OF_OUTPUTS[] = {
    {"index", SW_TYPE_NUMBER, "Index", "Its first place, from 0; -1 when it is not there."},
};

const SwNodeDef sw_node_index_of = {
    .key = "index_of",
    .label = "Index of",
    .help = "Finds the place of an item in a list.",
    .synonyms = "list array search position find",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SEARCH),
    .outputs = SW_TABLE(INDEX_OF_OUTPUTS),
    .formulas = SW_FORMULAS("index_of(list, item)"),
    .shares_type = true,
};

static const SwProp TOTALS_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "The numbers.", .of = SW_TYPE_NUMBER},
};

static const SwProp TOTALS_OUTPUTS[] = {
    {"sum", SW_TYPE_NUMBER, "Sum", "All of them added up."},
    {"min", SW_TYPE_NUMBER, "Smallest", "0 when the list is empty."},
    {"max", SW_TYPE_NUMBER, "Largest", "0 when the list is empty."},
};

const SwNodeDef sw_node_sum_of_list = {
    .key = "sum_of_list",
    .label = "Sum of list",
    .help = "Adds up a list of numbers, and finds its smallest and largest.",
    .synonyms = "array total average minimum maximum highest lowest",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TOTALS_INPUTS),
    .outputs = SW_TABLE(TOTALS_OUTPUTS),
    .formulas = SW_FORMULAS("sum(list)", "min(list)", "max(list)"),
};

static const SwProp SORTED_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    {"descending", SW_TYPE_BOOL, "Descending", "Puts the greatest first."},
};

const SwNodeDef sw_node_sorted = {
    .key = "sorted",
    .label = "Sorted",
    .help = "Gives a list's items from least to greatest. Text goes by its characters, objects by "
            "name and colors by lightness; equal items keep their order.",
    .synonyms = "list array sort order alphabetical copy",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SORTED_INPUTS),
    .outputs = SW_TABLE(NEW_LIST),
    .formulas = SW_FORMULAS("sorted(list, descending)"),
    .shares_type = true,
};

static const SwProp SORTED_BY_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    {"keys", SW_TYPE_LIST, "Keys",
     "A number for each item, at the same place. Items without one come last.",
     .of = SW_TYPE_NUMBER},
    {"descending", SW_TYPE_BOOL, "Descending", "Puts the greatest first."},
};

const SwNodeDef sw_node_sorted_by = {
    .key = "sorted_by",
    .label = "Sorted by",
    .help = "Orders a list by another of numbers, such as names by their scores.",
    .synonyms = "list array sort order rank keys leaderboard",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SORTED_BY_INPUTS),
    .outputs = SW_TABLE(NEW_LIST),
    .formulas = SW_FORMULAS("sorted_by(list, keys, descending)"),
    .shares_type = true,
};

static const SwProp NEAREST_FIRST_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "The objects. Those that are gone come last.",
     .of = SW_TYPE_OBJECT},
    {"object", SW_TYPE_OBJECT, "Object", "Where to measure from."},
};

static const SwProp NEAREST_FIRST_OUTPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A new list. The one that came in stays as it is.",
     .of = SW_TYPE_OBJECT},
};

const SwNodeDef sw_node_nearest_first = {
    .key = "nearest_first",
    .label = "Nearest first",
    .help = "Orders a list of objects by their distance from one.",
    .synonyms = "list array sort closest distance",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NEAREST_FIRST_INPUTS),
    .outputs = SW_TABLE(NEAREST_FIRST_OUTPUTS),
    .formulas = SW_FORMULAS("nearest_first(list, object)"),
};

const SwNodeDef sw_node_shuffled = {
    .key = "shuffled",
    .label = "Shuffled",
    .help = "Gives a list's items in a random order, a new one for each node that reads it.",
    .synonyms = "list array shuffle mix random copy",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LIST),
    .outputs = SW_TABLE(NEW_LIST),
    .formulas = SW_FORMULAS("shuffled(list)"),
    .shares_type = true,
};

const SwNodeDef sw_node_reversed = {
    .key = "reversed",
    .label = "Reversed",
    .help = "Gives a list's items from last to first.",
    .synonyms = "list array reverse backward",
    .category = SW_CATEGORY_LIST,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LIST),
    .outputs = SW_TABLE(NEW_LIST),
    .formulas = SW_FORMULAS("reversed(list)"),
    .shares_type = true,
};
