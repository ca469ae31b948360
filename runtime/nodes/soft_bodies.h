/* The nodes of soft_bodies.c and soft_points.c. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/world/objects.h"

extern const SwNodeDef sw_node_softbody_state, sw_node_set_softness, sw_node_set_pressure,
    sw_node_reset_shape;
extern const SwNodeDef sw_node_soft_point, sw_node_set_soft_point, sw_node_nearest_soft_point,
    sw_node_pin_soft_point, sw_node_apply_impulse_to_soft_point, sw_node_apply_force_to_soft_point,
    sw_node_spring_tension;

enum { SW_SOFT_WALK_COST = 200 }; /* Of a node that looks at every point. */

#define SW_SOFT_ICON "sw-softbody-symbolic"
#define SW_SOFT_INPUT                                                                              \
    {                                                                                              \
        "object", SW_TYPE_OBJECT, "Object", "An object with a soft body, or any part of one."      \
    }

/* The soft body that the first input stands for, or NULL. */
SwObject *sw_call_soft_body(const SwCall *call);
