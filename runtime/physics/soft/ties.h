/* What a joint holds of soft bodies, beyond what its pin says. */
#pragma once

#include "runtime/physics/joint_pin.h"

/* In which the mover can go against the base. */
enum { SW_WAY_ALONG, SW_WAY_ACROSS, SW_WAY_TURN, SW_WAYS };

/* Some of a soft body's points. */
typedef struct {
    uint64_t bits[(SW_MAX_SOFT_POINTS + 63) / 64];
} SwPointSet;

static inline bool sw_point_set_has(const SwPointSet *set, int point)
{
    return set->bits[point / 64] >> point % 64 & 1;
}

typedef struct {
    SwObjectId soft; /* None at an end that is not soft, which counts as SW_ATTACH_BODY. */
    SwAttach attach;
    int point_count;  /* Of the soft body, when this was made. */
    int point;        /* Also the one that an edge starts at. */
    double share;     /* Of the way along that edge; 0 for a point. */
    SwPointSet group; /* Of two points or more. */
    /* Else it turns as its whole body does: a motor would wring one edge round, and a rail would
     * lash about on a few points. */
    bool turns_by_itself;
    /* In the carrier's axes, to the anchor: from a group's middle, else from the pin's anchor. */
    SwVec2 offset;
    double tilt; /* Degrees by which a group was turned against its body, when this was made. */
} SwTieEnd;

typedef struct {
    SwTieEnd ends[SW_PIN_ENDS];
    bool is_made;
    double extra; /* By which a distance joint was longer than its rows say, in their px. */
    double dent;  /* What plasticity has added to that. */
    /* As the last step left them. The rates are in the world's px and degrees. */
    SwVec2 anchors[SW_PIN_ENDS];
    double angle;
    double strains[SW_WAYS]; /* See sw_coupling_begin(). */
    SwVec2 force;
    double torque, speed, spin;
} SwTie;

bool sw_pin_holds_soft_body(SwWorld *world, const SwPin *pin);
/* From how they all stand now, so that nothing is under strain. Only two points or edges that one
 * anchor joins are drawn together. */
void sw_tie_make(SwWorld *world, const SwPin *pin, const SwJoint *rows, SwTie *tie);
bool sw_tie_fits(SwWorld *world, const SwPin *pin, const SwTie *tie); /* Its bodies, still. */
/* Turns what sw_pin_measure() gave into how the joint stands on its points. */
void sw_tie_measure(SwWorld *world, const SwPin *pin, const SwJoint *rows, const SwTie *tie,
                    SwJointState *state);
