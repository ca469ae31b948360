/* The nodes of joints.c and grab.c. */
#pragma once

#include "core/base/vector.h"
#include "core/graph/node_def.h"

extern const SwNodeDef sw_node_connect, sw_node_disconnect, sw_node_joint_state, sw_node_set_motor,
    sw_node_on_joint_broke;
extern const SwNodeDef sw_node_grab, sw_node_release;

/* Whether an object port was given something, and that is no object now. Such a port must not fall
 * back on what it means when it is left out. */
bool sw_call_lacks_object(const SwCall *call, int input);
/* Of those that wires and formulas give. If not, the call has its fault. */
bool sw_call_has_finite_numbers(SwCall *call);
/* The input at `x_input` and the one after it, each taken from `place` where it is left empty. */
SwVec2 sw_call_point_or(const SwCall *call, int x_input, SwVec2 place);
