/* Joints: which bodies they hold, and how they stand. These answer in every mode. */
#pragma once

#include "runtime/world/objects.h"

/* The body that an object belongs to: the owner of the nearest rigidbody or soft body at or above
 * it, else the nearest tilemap or owner of a collider, else the object itself. Takes and gives
 * NULL. */
SwObject *sw_object_body(SwWorld *world, SwObject *object);

typedef struct {
    SwObject *a, *b; /* Borrowed. NULL is the world, unless `lacks_body`. */
    bool lacks_body; /* It names an object that is gone, and so holds nothing. */
} SwHeldBodies;

/* For a joint or a pair rule. */
SwHeldBodies sw_held_bodies(SwWorld *world, SwObject *holder);

/* A joint measures its mover as its base sees it. The mover is body B, or body A when B is the
 * world, so that a door reads its own turn wherever its hinge is in the tree. */
typedef struct {
    SwObjectId body_a, body_b; /* None for the world. */
    bool a_is_mover;
    SwVec2 anchor_a, anchor_b; /* px in the world. */
    /* A unit vector in the world: the joint's x axis as the base carries it. Travel runs along it,
     * and angles count from it. */
    SwVec2 axis;
    /* The rows are in the joint's own axes, so a mirrored or scaled prefab works like the original.
     * `sense` is 1 where its angles run clockwise in the world and -1 where it is mirrored; `scale`
     * is the world's px in one px of its travel. */
    double sense, scale;
    /* These four are in the terms of its rows. */
    double angle;  /* Degrees since it was made, not wrapped. */
    double travel; /* px along the axis; a distance joint's length. */
    double spin, speed;
    SwVec2 force;   /* kg*px/s^2 on the mover, in the world: the greatest of the last step. */
    double torque;  /* kg*px^2/s^2, likewise. */
    bool is_active; /* It is enabled, and has two different bodies that are. */
    bool is_broken;
} SwJointState;

/* Until Play has made the joint, this is how it would begin. */
SwJointState sw_joint_state(SwWorld *world, SwObject *joint);

/* Only in Play. A joint at the top of the scene, which goes when one of its bodies does. On a
 * fault, returns NULL and fills `err`. No pointer to an object survives this or the next two. */
SwObject *sw_joint_connect(SwWorld *world, const SwJoint *rows, SwVec2 point, double rotation,
                           SwError *err);
/* A joint itself; else the joints between two bodies, or with NULL all of the first one's. Those
 * that sw_joint_connect() made are destroyed, and the others disabled. */
void sw_joints_disconnect(SwWorld *world, SwObject *object, SwObject *other);
/* In the fourth part of a step: tells the bodies of the joints that broke. */
void sw_joints_deliver(SwWorld *world);
