/* What the joint's rows share with the nodes that make joints. */
#pragma once

extern const char *const sw_joint_kinds[]; /* By SwJointKind. Ends in NULL. */
