/* Functions that read lists and make changed ones. A result that goes where its list came from is
 * changed in place, unless something else holds that list too. */
#include "core/graph/function_rows.h"

enum { ALLOCATION_COST = 20, ITEMS_MOVED_PER_INSTRUCTION = 8, BYTES_COMPARED_PER_INSTRUCTION = 16 };

static SwList *new_list(SwType of, int count)
{
    int capacity = count < SW_MAX_LIST_LENGTH / 2 ? 2 * count + 4 : SW_MAX_LIST_LENGTH;
    if (capacity < count) capacity = count;
    SwList *list = sw_alloc(sizeof *list + (size_t)capacity * sizeof(SwValue));
    *list = (SwList){.references = 1, .of = of, .capacity = capacity};
    return list;
}

static void release_items(SwList *list, int first, int end)
{
    for (int i = first; sw_type_is_counted(list->of) && i < end; i++)
        sw_value_unref(list->of, list->items[i]);
}

SwList *sw_result_list(const SwFunctionCall *call, SwList *list, int spare)
{
    int count = sw_list_count(list);
    if (spare > 0 && count + spare > SW_MAX_LIST_LENGTH) {
        sw_error_set(&call->run->vm->fault, SW_ERROR_LIMIT, "", 0,
                     "the list is past the limit of %d items", SW_MAX_LIST_LENGTH);
        return NULL;
    }
    SwList *old = call->result->list;
    bool fits = old && old->references == 1 && old->capacity >= count + spare;
    /* The cost must not tell whether an onlooker holds the list, nor how much room it has. */
    if (!old || old != list || old->references - old->onlookers > 1)
        sw_function_work(call, ALLOCATION_COST + (size_t)count);
    if (fits && old == list) return old;
    SwList *own = fits ? old : new_list(call->of, count + spare);
    release_items(own, 0, own->count);
    own->of = call->of;
    own->count = count;
    for (int i = 0; i < count; i++) own->items[i] = sw_value_ref(own->of, list->items[i]);
    if (!fits) sw_list_unref(old);
    return call->result->list = own;
}

/* Moves the items from `from` on so that they begin at `to`. */
static void shift_items(const SwFunctionCall *call, SwList *list, int from, int to)
{
    size_t moved = (size_t)(list->count - from);
    memmove(list->items + to, list->items + from, moved * sizeof(SwValue));
    list->count += to - from;
    sw_function_work(call, moved / ITEMS_MOVED_PER_INSTRUCTION);
}

static void cut_items(const SwFunctionCall *call, SwList *list, int first, int end)
{
    release_items(list, first, end);
    shift_items(call, list, end, first);
}

/* The place that the second argument names, or -1. */
static int place_of_index(const SwFunctionCall *call)
{
    double index = call->in[1].number;
    bool is_there = index >= 0 && index < sw_list_count(call->in[0].list) && index == floor(index);
    return is_there ? (int)index : -1;
}

/* The first place of the second argument, or -1. */
static int place_of_item(const SwFunctionCall *call)
{
    const SwList *list = call->in[0].list;
    SwValue item = call->in[1];
    int count = sw_list_count(list), place = 0;
    while (place < count && !sw_run_same(call->run, call->of, list->items[place], item)) place++;
    size_t bytes = sw_type_is_text(call->of) && item.text ? item.text->length : 0;
    sw_function_work(call, (uint64_t)place * (1 + bytes / BYTES_COMPARED_PER_INSTRUCTION));
    return place < count ? place : -1;
}

static bool give_item(const SwFunctionCall *call, int place)
{
    sw_value_assign(call->of, call->result,
                    place < 0 ? (SwValue){0} : call->in[0].list->items[place]);
    return true;
}

static bool run_count(const SwFunctionCall *call)
{
    return sw_give_number(call, sw_list_count(call->in[0].list));
}

static bool run_item_at(const SwFunctionCall *call)
{
    return give_item(call, place_of_index(call));
}

static bool run_random_item(const SwFunctionCall *call)
{
    int count = sw_list_count(call->in[0].list);
    return give_item(call, count ? sw_rng_below(call->run->vm->rng, count) : -1);
}

static bool run_contains(const SwFunctionCall *call)
{
    return sw_give_flag(call, place_of_item(call) >= 0);
}

static bool run_index_of(const SwFunctionCall *call)
{
    return sw_give_number(call, place_of_item(call));
}

static bool run_sum(const SwFunctionCall *call)
{
    const SwList *list = call->in[0].list;
    double sum = 0;
    for (int i = 0; i < sw_list_count(list); i++) sum += list->items[i].number;
    sw_function_work(call, (size_t)sw_list_count(list));
    return sw_give_number(call, sum);
}

static bool give_extreme(const SwFunctionCall *call, double direction)
{
    const SwList *list = call->in[0].list;
    int count = sw_list_count(list);
    double best = count ? list->items[0].number : 0;
    for (int i = 1; i < count; i++)
        if (list->items[i].number * direction > best * direction) best = list->items[i].number;
    sw_function_work(call, (size_t)count);
    return sw_give_number(call, best);
}

static bool run_min(const SwFunctionCall *call) { return give_extreme(call, -1); }
static bool run_max(const SwFunctionCall *call) { return give_extreme(call, 1); }

static bool run_sub_list(const SwFunctionCall *call)
{
    int count = sw_list_count(call->in[0].list);
    int first = sw_whole_within(call->in[1].number, 0, count);
    int end = first + sw_whole_within(call->in[2].number, 0, count - first);
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    cut_items(call, list, end, count);
    cut_items(call, list, 0, first);
    return true;
}

static bool insert_item(const SwFunctionCall *call, double index, SwValue item)
{
    SwList *list = sw_result_list(call, call->in[0].list, 1);
    if (!list) return false;
    int place = sw_whole_within(index, 0, list->count);
    shift_items(call, list, place, place + 1);
    list->items[place] = sw_value_ref(list->of, item);
    return true;
}

static bool run_appended(const SwFunctionCall *call)
{
    return insert_item(call, INFINITY, call->in[1]);
}

static bool run_inserted(const SwFunctionCall *call)
{
    return insert_item(call, call->in[1].number, call->in[2]);
}

static bool run_with_item(const SwFunctionCall *call)
{
    int place = place_of_index(call);
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    if (place >= 0) sw_value_assign(list->of, &list->items[place], call->in[2]);
    return true;
}

static bool remove_item(const SwFunctionCall *call, int place)
{
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    if (place >= 0) cut_items(call, list, place, place + 1);
    return true;
}

static bool run_without(const SwFunctionCall *call)
{
    return remove_item(call, place_of_item(call));
}

static bool run_without_index(const SwFunctionCall *call)
{
    return remove_item(call, place_of_index(call));
}

/* clang-format off */
static const SwFunction ROWS[] = {
    {"count", "count(list)", "How many items it has.", A_NUMBER, {A_LIST}, .run = run_count},
    {"item_at", "item_at(list, index)",
     "The item at a place, from 0; empty when there is none. list[index] is short for it.",
     AN_ITEM, {A_LIST, A_NUMBER}, .run = run_item_at},
    {"random_item", "random_item(list)", "One of its items by chance; empty when it has none.",
     AN_ITEM, {A_LIST}, .run = run_random_item, .is_random = true},
    {"contains", "contains(list, item)", "Whether the item is in the list.",
     A_BOOL, {A_LIST, AN_ITEM}, .run = run_contains},
    {"index_of", "index_of(list, item)", "The first place of the item, or -1.",
     A_NUMBER, {A_LIST, AN_ITEM}, .run = run_index_of},
    {"sum", "sum(numbers)", "All the numbers of a list added up.",
     A_NUMBER, {A_LIST_OF(NUMBER)}, .run = run_sum},
    {"min", "min(numbers)", "The smallest in a list; 0 when it is empty.",
     A_NUMBER, {A_LIST_OF(NUMBER)}, .run = run_min},
    {"max", "max(numbers)", "The largest in a list; 0 when it is empty.",
     A_NUMBER, {A_LIST_OF(NUMBER)}, .run = run_max},
    {"sub_list", "sub_list(list, first, count)", "Up to count items from a place on.",
     A_LIST, {A_LIST, A_NUMBER, A_NUMBER}, .run = run_sub_list},
    {"appended", "appended(list, item)", "The list with one more item at its end.",
     A_LIST, {A_LIST, AN_ITEM}, .run = run_appended},
    {"inserted", "inserted(list, index, item)",
     "The list with one more item at a place, or at the end that is nearest to it.",
     A_LIST, {A_LIST, A_NUMBER, AN_ITEM}, .run = run_inserted},
    {"with_item", "with_item(list, index, item)",
     "The list with another item at a place, if it has that place.",
     A_LIST, {A_LIST, A_NUMBER, AN_ITEM}, .run = run_with_item},
    {"without", "without(list, item)", "The list less the first item that equals this one.",
     A_LIST, {A_LIST, AN_ITEM}, .run = run_without},
    {"without_index", "without_index(list, index)", "The list less the item at a place.",
     A_LIST, {A_LIST, A_NUMBER}, .run = run_without_index},
};
/* clang-format on */

const SwFunctionTable sw_list_functions = SW_TABLE(ROWS);
