/* One end of a joint during a step. Whether it holds points of a soft body, a rigid body or
 * something that does not give way, it has a place and an angle, and takes pushes and twists. */
#pragma once

#include "runtime/physics/soft/proxies.h"
#include "runtime/physics/soft/ties.h"

/* The rigid motion that fits some of a soft body's points best. */
typedef struct {
    SwVec2 center;
    SwVec2 turn;   /* Cosine and sine. */
    double spread; /* px^2: the sum of their squared distances from the centre. */
    int count;
} SwSoftFit;

/* Of a set, or for NULL of all: where they are, or where the substep under way found them. */
SwSoftFit sw_soft_fit(const SwSoft *soft, const SwPointSet *set, bool is_previous);

typedef struct {
    SwVec2 anchor;
    SwVec2 center; /* What its twists are about. */
    double angle;  /* Radians since the step began. */
} SwEndPose;

typedef struct {
    SwSoft *soft; /* NULL unless it has points that give way. */
    SwTieEnd tie;
    bool shifts, turns; /* What a soft body's motion and lock leave it. */
    int group_count;
    int proxy;
    SwEndPose first;
    SwVec2 first_turn;    /* Of the fit. */
    SwTwist velocity;     /* Of one that is neither soft nor a proxy. */
    double mass, inertia; /* Of the whole body, the latter about the anchor; infinite if held. */

    /* For the substep under way. */
    SwEndPose now, previous;
    SwSoftFit fit;
    SwTwist mobility; /* Inverse mass and inertia. */
    SwVec2 coupling;  /* How far a unit twist shifts it, and how far a unit push turns it. */
    SwTwist pushed;   /* The points take this when the end is closed. */
    SwTwist moved;    /* Since it was opened. */
} SwJointEnd;

/* Before the substeps. `carrier` may be NULL. */
void sw_joint_end_init(SwSofts *softs, SwJointEnd *end, const SwTieEnd *tie, SwObject *carrier,
                       SwVec2 anchor);
/* Reads where it is. Pushes go between this and closing it. */
void sw_joint_end_open(const SwSofts *softs, SwJointEnd *end);
void sw_joint_end_close(SwJointEnd *end);

/* How a push, in kg*px, would move it if its body lay on nothing. */
SwTwist sw_joint_end_free_move(const SwJointEnd *end, SwTwist push);
double sw_joint_end_give(const SwSofts *softs, const SwJointEnd *end, SwTwist push);
void sw_joint_end_push(SwSofts *softs, SwJointEnd *end, SwTwist push);
