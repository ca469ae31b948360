/* Where a joint is fixed to its two bodies. It is kept in the axes of their objects, so it outlasts
 * the engine's bodies, and follows when the objects are scaled or mirrored. */
#pragma once

#include "runtime/physics/joints.h"

typedef struct {
    SwObjectId body; /* None for the world. */
    /* What it moves with: the body, or for the world the object that the joint and its bodies are
     * placed in. None for the top of the scene. */
    SwObjectId carrier;
    SwTransform frame; /* From the joint's axes to the carrier's. */
    SwVec2 scale;      /* The carrier's own, when it was last looked at. */
    double area;       /* Likewise, the determinant of its transform. */
} SwPinEnd;

enum { SW_PIN_BASE, SW_PIN_MOVER, SW_PIN_ENDS };

typedef struct {
    SwPinEnd ends[SW_PIN_ENDS];
    bool a_is_mover;
    SwTransform first;   /* The joint's in the world, as it was made. */
    SwVec2 place, scale; /* The joint's own rows, when they were last looked at. */
    double rotation;
    double rest; /* Degrees from the base's heading to the mover's where it reads 0. */
    double turn; /* Degrees clockwise from there, when last measured; it counts the whole turns. */
} SwPin;

/* From how they all stand now. False while a body is scaled to nothing. */
bool sw_pin_make(SwWorld *world, SwObject *joint, SwHeldBodies held, SwPin *pin);
/* Whether it is still a pin between `held`, after any change to the tree. */
bool sw_pin_keep(SwWorld *world, SwObject *joint, SwHeldBodies held, SwPin *pin);
/* Takes up a move of the joint, as if it had been made there, and a change of a body's scale.
 * Returns whether there was any. */
bool sw_pin_follow(SwWorld *world, const SwObject *joint, SwPin *pin);
void sw_pin_note_place(SwPin *pin, const SwObject *joint); /* As one that is no move. */

/* In the joint's axes. */
SwVec2 sw_pin_anchor(const SwPin *pin, const SwJoint *rows, int end);
/* All but the rates, the loads and the flags. */
SwJointState sw_pin_measure(SwWorld *world, const SwPin *pin, const SwJoint *rows);
void sw_pin_measure_travel(const SwJoint *rows, SwJointState *state); /* From its anchors. */
