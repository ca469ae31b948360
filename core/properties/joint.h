/* What the joint's rows share with the nodes that make joints. */
#pragma once

#include "core/properties/object_types.h"

extern const char *const sw_joint_kinds[];       /* By SwJointKind. Ends in NULL. */
extern const char *const sw_joint_attachments[]; /* Likewise for SwAttach. */

/* px that a distance joint keeps or returns to, if it began `first` px long. */
double sw_joint_rest_length(const SwJoint *rows, double first);
