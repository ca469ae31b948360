/* What a world's physics holds right now, for the debug view and for graphs. It changes nothing. */
#pragma once

#include "runtime/world/objects.h"

/* What a collider, a soft body or a tilemap is to the physics. */
typedef enum {
    SW_ROLE_STATIC, /* Also without any rigidbody. */
    SW_ROLE_KINEMATIC,
    SW_ROLE_DYNAMIC,
    SW_ROLE_ASLEEP, /* A dynamic body too. */
    SW_ROLE_CHARACTER,
    SW_ROLE_TRIGGER,
    SW_ROLE_ZONE, /* A trigger too. */
    SW_ROLE_COUNT,
} SwRole;

/* Of what is enabled. */
typedef struct {
    /* Bodies, where a solid collider without a rigidbody and a tilemap are each a static one; then
     * trigger colliders, and zones. The dynamic include the sleeping. */
    int of[SW_ROLE_COUNT];
    int contacts; /* Pairs of colliders that touch, of which at least one is dynamic. */
    int contact_points;
    int joints; /* Those that hold. */
    int pair_rules;
} SwCensus;

/* Each callback may be NULL, and makes and destroys no objects. */
typedef struct {
    void (*shape)(void *user, SwObject *collider_or_tilemap, SwRole role);
    void (*joint)(void *user, SwObject *joint);
    /* `normal` points toward `collider`, which is dynamic. */
    void (*contact)(void *user, SwObject *collider, SwVec2 point, SwVec2 normal);
    void *user;
} SwCensusVisitor;

/* Walks every object. `visitor` may be NULL. */
SwCensus sw_physics_census(SwWorld *world, const SwCensusVisitor *visitor);
