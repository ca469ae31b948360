/* Nodes that read lists of any item type. */
#include "runtime/nodes/nodes.h"

enum { LIST, INDEX };
/* Count has the first alone. */
static const SwProp INPUTS[] = {
    [LIST] = {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
    [INDEX] = {"index", SW_TYPE_NUMBER, "Index", "The item's place: 0 is the first."},
};

static const SwProp ITEM_OUTPUTS[] = {
    {"item", SW_TYPE_ANY, "Item", "The item; 0, false or empty when the list has no such place."},
};

static SwFlow item_at_run(SwCall *call)
{
    const SwList *list = call->in[LIST].list;
    double index = call->in[INDEX].number;
    if (list && index >= 0 && index < list->count && index == floor(index))
        call->out[0] = sw_value_ref(list->of, list->items[(int)index]);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_item_at = {
    .key = "item_at",
    .label = "Item at",
    .help = "Takes one item of a list by its place.",
    .synonyms = "list array element index nth get",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(ITEM_OUTPUTS),
    .run = item_at_run,
};

static const SwProp COUNT_OUTPUTS[] = {
    {"count", SW_TYPE_NUMBER, "Count", "How many items it has."},
};

static SwFlow count_run(SwCall *call)
{
    call->out[0].number = sw_list_count(call->in[LIST].list);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_count = {
    .key = "count",
    .label = "Count",
    .help = "Tells how many items a list has.",
    .synonyms = "list array length size",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = {INPUTS, INDEX},
    .outputs = SW_TABLE(COUNT_OUTPUTS),
    .run = count_run,
};
