/* Joints as the scene view and the debug view draw them. A view's pixels are the overlay's points.
 */
#pragma once

#include "runtime/physics/joints.h"
#include "runtime/render/pen.h"
#include "runtime/render/view.h"

#define SW_COLOR_JOINT ((SwColor){0x62, 0xc4, 0xf5, 255})
#define SW_COLOR_BROKEN ((SwColor){0xf6, 0x61, 0x51, 255})

/* Points: the radius of a full hinge's fan. */
#define SW_JOINT_FAN 56.0

/* Where the parts of a joint lie in a view, in points. Pairs are for body A and then body B. */
typedef struct {
    const SwJoint *rows; /* Borrowed from the object. */
    SwJointState state;
    SwObject *bodies[2]; /* Borrowed. NULL for the world, and for one that is gone. */
    SwVec2 anchors[2];
    SwVec2 middles[2]; /* Of the bodies. The anchor for what has none, such as the world. */
    /* The body whose way is shown, 0 or 1: the joint's mover, unless only the other can move. */
    int mover;
    double sense; /* 1 where a greater angle turns that body clockwise, else -1. */
    SwVec2 base;  /* The anchor that limits count from. */
    SwVec2 way;   /* The unit vector along which more travel or length takes that body. */
    double unit;  /* Points in one px of travel or length. */
    /* Degrees: where a hinge's fan has its zero. There it points at the middle of the body that
     * swings, so the fan covers the way that the body can go. */
    double zero;
} SwJointFigure;

SwJointFigure sw_joint_figure(SwWorld *world, SwObject *joint, const SwView *view);
/* Where a value of its limit lies: on the rim of a hinge's full fan, else along its line. */
SwVec2 sw_joint_figure_limit(const SwJointFigure *figure, double value);
/* The tip of the arrow that shows the axis of a slider or a wheel. */
SwVec2 sw_joint_figure_axis_tip(const SwJointFigure *figure);

/* In the world, where it is drawn: the middle of a body's own colliders, else its position. */
SwVec2 sw_body_middle(SwWorld *world, SwObject *body);

/* Whether it is active and one of its ends has a rigidbody or a soft body, which the game may yet
 * make dynamic. */
bool sw_joint_is_of_use(SwWorld *world, const SwJointState *state);

/* A quiet one is smaller and fainter, for when there are many. One that holds nothing is red. */
typedef enum { SW_JOINT_QUIET, SW_JOINT_FULL } SwJointLook;

void sw_overlay_joint(SwOverlay *overlay, const SwView *view, SwWorld *world, SwObject *joint,
                      SwJointLook look);
