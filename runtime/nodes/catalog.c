#include "runtime/nodes/catalog.h"

#include "runtime/collision/events.h"
#include "runtime/nodes/nodes.h"

static const SwNodeDef *const NODES[] = {
    /* Events */
    &sw_node_on_start,
    &sw_node_on_update,
    &sw_node_on_action,
    &sw_node_on_collision_enter,
    &sw_node_on_collision_stay,
    &sw_node_on_collision_exit,
    &sw_node_on_bump,
    &sw_node_on_call,
    /* Motion */
    &sw_node_move,
    &sw_node_set_position,
    /* Flow */
    &sw_node_branch,
    &sw_node_for,
    &sw_node_while,
    &sw_node_wait,
    &sw_node_call,
    &sw_node_return,
    &sw_node_log,
    /* Physics */
    &sw_node_raycast,
    &sw_node_raycast_all,
    &sw_node_is_touching,
    &sw_node_ignore_one_way,
    &sw_node_layer_of,
    /* Variables */
    &sw_node_set_variable,
    /* Objects */
    &sw_node_properties,
    &sw_node_find,
    &sw_node_child_by_name,
    &sw_node_destroy,
    /* Values */
    &sw_node_expression,
    &sw_node_action,
    &sw_node_item_at,
    &sw_node_count,
};

const SwCatalog *sw_catalog(void)
{
    static const SwCatalog catalog = {NODES, SW_COUNT(NODES)};
    return &catalog;
}
