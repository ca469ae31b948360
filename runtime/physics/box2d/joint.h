/* The engine's joints. Units, ranges and stale ids are as in engine.h. */
#pragma once

#include "runtime/physics/box2d/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All zero means none. A joint goes with either of its bodies. */
typedef struct {
    uint32_t index, generation;
} SwB2JointId;

typedef enum {
    SW_B2_HINGE,
    SW_B2_DISTANCE,
    SW_B2_SLIDER,
    SW_B2_WELD,
    SW_B2_WHEEL,
    SW_B2_GRAB, /* A soft pull on the mover's anchor toward the base's. */
} SwB2JointKind;

/* About the way that it leaves free: a hinge's angle, a distance joint's length, or the travel of a
 * slider or wheel. A wheel's motor turns it. A weld has no use for any of it. */
typedef struct {
    bool has_limit, has_motor;
    double lower, upper; /* In either order. */
    double motor_speed;
    double motor_strength; /* A grab's is its force for each kg of the mover. */
    double hertz, damping_ratio;
    double rest; /* Where the spring pulls it. Without spring, limit or motor, a rod's length. */
} SwB2JointTuning;

typedef struct {
    SwVec2 base_anchor, mover_anchor; /* Each in its body's axes. */
    SwVec2 axis;                      /* In the base's axes. */
    double rest_angle;                /* Of the mover from the base, where the joint reads 0. */
    double angle;                     /* What it reads now, to within half a turn. */
    SwB2JointTuning tuning;
    double break_force, break_torque; /* 0 for never. */
    uint64_t user;
} SwB2JointDef;

/* It measures `mover` as `base` sees it. None unless they are two different bodies. */
SwB2JointId sw_b2_joint_new(SwB2World *world, SwB2JointKind kind, SwB2BodyId base,
                            SwB2BodyId mover);
/* Before its first step, and at any time after. Wakes nothing. */
void sw_b2_joint_set_def(SwB2World *world, SwB2JointId id, const SwB2JointDef *def);
/* While they do not collide, its bodies also pass the shapes whose `user` is among `passed`. */
void sw_b2_joint_set_collides(SwB2World *world, SwB2JointId id, bool collides,
                              const uint64_t *passed, int passed_count);
void sw_b2_joint_wake(SwB2World *world, SwB2JointId id);
void sw_b2_joint_free(SwB2World *world, SwB2JointId id); /* Wakes what it held. */
bool sw_b2_joint_exists(const SwB2World *world, SwB2JointId id);

typedef struct {
    double angle;   /* Not wrapped. */
    SwVec2 force;   /* On the mover: the greatest of the last step that it was awake in. */
    double torque;  /* Likewise. */
    bool is_broken; /* It holds nothing any more, and is left only to be freed. */
} SwB2JointReading;

SwB2JointReading sw_b2_joint_read(const SwB2World *world, SwB2JointId id);

typedef struct {
    double spin;
    double speed; /* Along the axis, or a distance joint's line. */
} SwB2JointRates;

SwB2JointRates sw_b2_joint_rates(const SwB2World *world, SwB2JointId id);

#ifdef __cplusplus
}
#endif
