#include "runtime/nodes/catalog.h"

#include "runtime/nodes/nodes.h"

static const SwNodeDef *const NODES[] = {
    /* Events */
    &sw_node_on_start,
    &sw_node_on_update,
    &sw_node_on_action,
    /* Flow */
    &sw_node_branch,
    &sw_node_for,
    &sw_node_while,
    &sw_node_wait,
    &sw_node_log,
    /* Variables */
    &sw_node_set_variable,
    /* Values */
    &sw_node_expression,
    &sw_node_action,
};

const SwCatalog *sw_catalog(void)
{
    static const SwCatalog catalog = {NODES, SW_COUNT(NODES)};
    return &catalog;
}
