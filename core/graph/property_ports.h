/* The ports of SW_FORM_PROPERTIES, which come from the property tables. After `object` each input
 * and each output stands for a row, whose place among the rows of the type is its `offset`. */
#pragma once

#include "core/graph/graph.h"
#include "core/properties/object_types.h"

extern const SwPortMenu sw_property_menu; /* Its variants are the SwObjectKinds. */

/* A definition's `shape_ports`: reads "of", "get" and the keys of "in". */
void sw_property_ports_shape(SwPorts *ports);
/* Gives "of" and "get" in the node's `*data` their one spelling, unless they are at fault. */
void sw_property_ports_canonical(const SwGraphNode *node, SwData **data);

static inline const SwProp *sw_property_port_row(const SwGraphNode *node, const SwProp *port)
{
    return sw_props_row(node->variant, (int)port->offset);
}

/* A bit for each kind of object that has the node's rows: a group's are those that all share. */
static inline unsigned sw_property_ports_kinds(const SwGraphNode *node)
{
    return node->variant == SW_GROUP ? ~0U : 1U << node->variant;
}
