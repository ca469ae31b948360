/* What the files that run joints in Play share. */
#pragma once

#include "core/base/flags.h"
#include "runtime/physics/box2d/joint.h"
#include "runtime/physics/joint_pin.h"
#include "runtime/physics/soft/ties.h"
#include "runtime/physics/state.h"
#include "runtime/physics/watches.h"

/* A joint object. Its `system_slot` is its place in the list. */
typedef struct {
    SwObjectId object;
    SwPin pin;
    bool is_pinned, is_broken;
    bool was_enabled;      /* By its own row. */
    bool has_new_rows;     /* That the engine has not heard of. */
    bool has_new_bodies;   /* Perhaps. */
    bool is_stirred;       /* Something that it watches has changed or moved. */
    bool can_hold;         /* See sw_joint_can_hold(). */
    SwB2JointReading last; /* In the engine's units. A broken joint keeps the load that did it. */

    SwB2JointId id;
    SwB2JointKind kind;
    SwB2BodyId bodies[SW_PIN_ENDS];
    SwBody *stand_ins[SW_PIN_ENDS]; /* Without shapes, for a carrier that has no rigidbody. */

    bool is_tied;    /* It holds a soft body, and so is solved with those and not by the engine. */
    bool wakes_soft; /* It has changed since they last looked. */
    SwTie tie;
} SwLiveJoint;

typedef struct {
    SwObjectId joint, a, b;
} SwBreak;

/* Firm enough that a body hangs within a pixel of the pointer, and settles without a wobble. */
#define SW_GRAB_HERTZ 8
#define SW_GRAB_DAMPING_RATIO 0.7

typedef struct {
    SwObjectId body;
    SwVec2 point;    /* In the body's own axes. */
    double strength; /* px/s^2 */
    SwB2JointId id;
    bool has_hand; /* Else it follows the pointer. */
    SwObjectId hand;
} SwGrab;

/* The greater includes the less. */
typedef enum { SW_NO_NEWS, SW_NEWS_OF_MOVE, SW_NEWS_OF_TREE } SwNews;

/* The pointers are stb_ds arrays. */
typedef struct SwJoints {
    SwLiveJoint *all;
    uint8_t *busy; /* Beside `all`: 1, or 0 for one that rests and that a step passes over. */
    SwWatches watches;
    uint8_t *news;        /* By slot: the SwNews that its watchers have had since the last look. */
    uint32_t *told;       /* The slots that have any. */
    SwB2BodyId ground;    /* The world's end. Made when it is first needed. */
    SwBreak *breaks;      /* Yet to be told. */
    SwObjectId *orphans;  /* Made by sw_joint_connect(), and a body is gone. */
    SwObjectId *released; /* Soft bodies that a joint has let go of, yet to be woken. */
    SwGrab *grabs;
    uint64_t *passed; /* Scratch. */
} SwJoints;

/* joints.c */
void sw_live_joint_break(SwPhysics *physics, SwLiveJoint *live);

/* joint_rest.c */
void sw_joint_stir(SwJoints *joints, uint32_t place, bool has_new_bodies);
void sw_joints_forget_news(SwJoints *joints);
/* The object has come or is going, is enabled or disabled, or changes its parent. */
void sw_joints_note_tree(SwPhysics *physics, const SwObject *object);
void sw_joint_watch(SwPhysics *physics, const SwObject *joint, bool lacks_body);
/* Of one that is not stirred: whether it would be by all that concerns it. */
bool sw_live_joint_may_rest(SwWorld *world, const SwLiveJoint *live);

/* joint_bodies.c */
/* It is enabled, and has two different bodies that are. */
bool sw_joint_can_hold(const SwObject *joint, SwHeldBodies held);

/* joint_engine.c */
SwB2BodyId sw_joints_ground(SwPhysics *physics);
/* Makes the engine's joint, or brings it up to date. The pin must be good. */
void sw_live_joint_hold(SwPhysics *physics, SwLiveJoint *live, const SwObject *joint);
void sw_live_joint_let_go(SwPhysics *physics, SwLiveJoint *live);

/* grab.c */
void sw_grabs_catch_up(SwPhysics *physics);
