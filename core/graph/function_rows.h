/* What the files that define functions share. */
#pragma once

#include "core/graph/run.h"

typedef struct {
    const SwFunction *rows;
    int count;
} SwFunctionTable;

extern const SwFunctionTable sw_number_functions, sw_world_functions, sw_text_functions,
    sw_color_functions, sw_list_functions, sw_order_functions;

/* clang-format off */
#define A_NUMBER {SW_TYPE_NUMBER}
#define A_BOOL {SW_TYPE_BOOL}
#define A_TEXT {SW_TYPE_TEXT}
#define A_COLOR {SW_TYPE_COLOR}
#define AN_OBJECT {SW_TYPE_OBJECT}
#define AN_ITEM {SW_TYPE_ANY}
#define A_LIST {SW_TYPE_LIST, SW_TYPE_ANY}
#define A_LIST_OF(type) {SW_TYPE_LIST, SW_TYPE_##type}
/* clang-format on */

/* These end a function: `return sw_give_number(call, 1)`. */
static inline bool sw_give_number(const SwFunctionCall *call, double number)
{
    call->result->number = number;
    return true;
}

static inline bool sw_give_flag(const SwFunctionCall *call, bool flag)
{
    *call->result = (SwValue){0};
    call->result->flag = flag;
    return true;
}

/* Counts toward the runaway limit. */
static inline void sw_function_work(const SwFunctionCall *call, uint64_t instructions)
{
    call->run->fuel -= instructions < SW_RUNAWAY_LIMIT ? (int)instructions : SW_RUNAWAY_LIMIT + 1;
}

/* Rounded down and kept from `low` to `high`. What is not a number gives `low`. */
static inline int sw_whole_within(double number, int low, int high)
{
    return number >= high ? high : number > low ? (int)floor(number) : low;
}

/* Makes the result a list of its own with the items of `list` and room for `spare` more. That costs
 * nothing when it is the only holder of that list already. NULL past the limit, which is a fault.
 */
SwList *sw_result_list(const SwFunctionCall *call, SwList *list, int spare);

/* Whether both exist; `way` then leads from one's place in the world to the other's. */
bool sw_way_between(const SwVm *vm, SwObjectId from, SwObjectId to, SwVec2 *way);
