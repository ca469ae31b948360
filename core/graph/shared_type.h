/* The one type that the open ports of a node share: see SwNodeDef.shares_type. */
#pragma once

#include "core/graph/graph.h"

/* What a list holds, counting layers and points as lists. SW_TYPE_ANY for any other type. */
SwType sw_item_type(SwType type, SwType of);

/* Makes the open inputs wait for the one that knows the type best. `needs` has, for each input, a
 * bit for every input that is checked before it. */
void sw_shared_type_order(const SwGraphNode *node, uint64_t *needs);

/* `shared` begins as SW_TYPE_ANY. These two go before and after the check of each input. */
bool sw_shared_type_give(const SwGraph *graph, const SwProp *shared, SwGraphInput *input,
                         SwError *err);
bool sw_shared_type_take(SwProp *shared, const SwGraphNode *node, const SwGraphInput *input,
                         SwError *err);
/* Passes it on to the ports that are still open. */
void sw_shared_type_finish(const SwProp *shared, SwGraphNode *node);
