/* All functions of formulas as one list. */
#include "core/graph/function_rows.h"

/* Numbers come first, as they are looked up most while a game runs. */
static const SwFunctionTable *const TABLES[] = {
    &sw_number_functions, &sw_world_functions, &sw_list_functions,
    &sw_order_functions,  &sw_text_functions,  &sw_color_functions,
};

int sw_function_count(void)
{
    int count = 0;
    for (int i = 0; i < SW_COUNT(TABLES); i++) count += TABLES[i]->count;
    return count;
}

const SwFunction *sw_function_at(int index)
{
    const SwFunctionTable *const *table = TABLES;
    for (; index >= (*table)->count; table++) index -= (*table)->count;
    return &(*table)->rows[index];
}
