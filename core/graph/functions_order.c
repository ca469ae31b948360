/* Functions that put a list's items in another order. */
#include "core/graph/function_rows.h"

#include "core/base/sort.h"

enum { COMPARISON_COST = 2, BYTES_COMPARED_PER_INSTRUCTION = 16 };

typedef struct {
    const char *text;
    double number;
    int direction; /* 1, or -1 for descending. */
    int place;
    SwValue item;
} Entry;

/* What is not a number comes last in either direction. */
static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = !!isnan(a->number) - !!isnan(b->number);
    if (order) return order;
    order = a->text ? strcmp(a->text, b->text) : (a->number > b->number) - (a->number < b->number);
    return ((order > 0) - (order < 0)) * a->direction;
}

static void key_by_item(const SwFunctionCall *call, Entry *entry)
{
    const SwVm *vm = call->run->vm;
    SwValue item = entry->item;
    if (call->of == SW_TYPE_OBJECT) {
        const SwProps *props = vm->host->props(vm->world, item.object, ~0U);
        entry->text = props ? sw_props_name(props) : "";
        entry->number = props ? 0 : NAN;
    } else if (sw_type_is_text(call->of)) {
        entry->text = sw_text_chars(item.text);
    } else if (call->of == SW_TYPE_COLOR) {
        entry->number = 299 * item.color.red + 587 * item.color.green + 114 * item.color.blue;
    } else if (call->of == SW_TYPE_NUMBER) {
        entry->number = item.number;
    } else {
        entry->number = call->of == SW_TYPE_BOOL ? item.flag : item.index;
    }
}

static void key_by_list(const SwFunctionCall *call, Entry *entry)
{
    const SwList *keys = call->in[1].list;
    entry->number = entry->place < sw_list_count(keys) ? keys->items[entry->place].number : NAN;
}

static void key_by_distance(const SwFunctionCall *call, Entry *entry)
{
    SwVec2 way;
    bool exists = sw_way_between(call->run->vm, call->in[1].object, entry->item.object, &way);
    entry->number = exists ? way.x * way.x + way.y * way.y : NAN;
}

static bool sort(const SwFunctionCall *call, void (*find_key)(const SwFunctionCall *, Entry *),
                 bool is_descending)
{
    SwBuffer *scratch = &call->run->vm->scratch;
    sw_buffer_clear(scratch);
    int count = sw_list_count(call->in[0].list);
    uint64_t round_cost = 0;
    for (int i = 0; i < count; i++) {
        Entry entry = {NULL, 0, is_descending ? -1 : 1, i, call->in[0].list->items[i]};
        find_key(call, &entry);
        sw_buffer_add(scratch, &entry, sizeof entry);
        round_cost += COMPARISON_COST;
        if (sw_type_is_text(call->of) && entry.item.text)
            round_cost += entry.item.text->length / BYTES_COMPARED_PER_INSTRUCTION;
    }
    /* Paid first, so that a sort which would freeze the game is never begun. */
    for (int left = count; left > 1 && call->run->fuel >= 0; left /= 2)
        sw_function_work(call, round_cost);
    if (call->run->fuel < 0) return true;
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    Entry *entries = (Entry *)(void *)scratch->bytes;
    sw_sort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int i = 0; i < count; i++) list->items[i] = entries[i].item;
    return true;
}

static bool run_sorted(const SwFunctionCall *call)
{
    return sort(call, key_by_item, call->in[1].flag);
}

static bool run_sorted_by(const SwFunctionCall *call)
{
    return sort(call, key_by_list, call->in[2].flag);
}

static bool run_nearest_first(const SwFunctionCall *call)
{
    return sort(call, key_by_distance, false);
}

static void swap_items(SwList *list, int a, int b)
{
    SwValue item = list->items[a];
    list->items[a] = list->items[b];
    list->items[b] = item;
}

static bool run_shuffled(const SwFunctionCall *call)
{
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    for (int i = list->count - 1; i > 0; i--)
        swap_items(list, i, sw_rng_below(call->run->vm->rng, i + 1));
    sw_function_work(call, (size_t)list->count);
    return true;
}

static bool run_reversed(const SwFunctionCall *call)
{
    SwList *list = sw_result_list(call, call->in[0].list, 0);
    for (int i = 0; i < list->count / 2; i++) swap_items(list, i, list->count - 1 - i);
    sw_function_work(call, (size_t)list->count);
    return true;
}

/* clang-format off */
static const SwFunction ROWS[] = {
    {"sorted", "sorted(list)",
     "The list from least to greatest: text by its characters, objects by name, colors by "
     "lightness. Equal items keep their order.",
     A_LIST, {A_LIST}, .run = run_sorted},
    {"sorted", "sorted(list, descending)", "The same, greatest first if descending is true.",
     A_LIST, {A_LIST, A_BOOL}, .run = run_sorted},
    {"sorted_by", "sorted_by(list, keys, descending)",
     "The list in the order of the numbers at the same places in keys.",
     A_LIST, {A_LIST, A_LIST_OF(NUMBER), A_BOOL}, .run = run_sorted_by},
    {"nearest_first", "nearest_first(objects, object)",
     "The objects by their distance from one. Those that are gone come last.",
     A_LIST_OF(OBJECT), {A_LIST_OF(OBJECT), AN_OBJECT}, .run = run_nearest_first},
    {"shuffled", "shuffled(list)", "The list in a random order.",
     A_LIST, {A_LIST}, .run = run_shuffled, .is_random = true},
    {"reversed", "reversed(list)", "The list from its last item to its first.",
     A_LIST, {A_LIST}, .run = run_reversed},
};
/* clang-format on */

const SwFunctionTable sw_order_functions = SW_TABLE(ROWS);
