/* A joint or a grab during one step: two ends, and what holds on each of the three ways in which
 * the mover can go against the base. Units are the world's px, and radians clockwise. */
#pragma once

#include "runtime/physics/soft/joint_ends.h"

/* All zero leaves the way free. */
typedef struct {
    bool has_stops; /* It is fixed where they are the same. */
    double lower, upper;
    double stiffness, drag;        /* Of a spring. */
    double rest_lower, rest_upper; /* Between which the spring is slack. */
    double most_pull;              /* The spring's greatest force; 0 for any. */
    double motor_speed, motor_strength;
    /* How far past its stops the step found it, apart from its strain. That is mended by and by. */
    double overrun;
} SwFreedom;

typedef enum {
    SW_AXIS_FIXED,   /* In the world. */
    SW_AXIS_OF_BASE, /* It turns with the base, as a rail. */
    SW_AXIS_OF_GAP,  /* From anchor to anchor. */
} SwAxisKind;

typedef struct {
    SwJointEnd ends[SW_PIN_ENDS];
    SwAxisKind axis_kind;
    SwVec2 axis;  /* A unit vector, as the step found it. */
    double angle; /* Likewise. */
    SwFreedom freedoms[SW_WAYS];

    SwTwist impulse;       /* On the mover at its anchor, in this step so far. */
    double reads[SW_WAYS]; /* After the last substep. */
    double rates[SW_WAYS];
} SwCoupling;

/* `strains` is how far past its stops the load alone held each way when the last step ended. It is
 * pulled against at once, as in any substep, so that a joint under load can come to rest. */
void sw_coupling_begin(SwCoupling *coupling, const double strains[SW_WAYS]);
void sw_coupling_end(SwSofts *softs, SwCoupling *coupling, double strains[SW_WAYS]);
void sw_coupling_solve(SwSofts *softs, SwCoupling *coupling);
