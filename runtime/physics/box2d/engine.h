/* All that is used of Box2D, in the manner of its version 3: ids, defs and event arrays.
 *
 * Units are metres, kilograms, seconds and radians. Box2D 2.4 aborts on bad input, so every number
 * is brought into range here, NaN included, and a stale id does nothing. */
#pragma once

#include <math.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "core/base/vector.h"
#include "runtime/physics/box2d/arena.h"

/* m. Two shapes come to rest overlapping by this much. */
#define SW_B2_SLOP 0.005
/* m. Polygons collide best with a radius of this much around their corners. */
#define SW_B2_SKIN 0.01
/* m that a shape reaches past the outline it stands for, so that two at rest lie flush. */
#define SW_B2_REACH (SW_B2_SLOP / 2)

enum { SW_B2_MAX_CORNERS = 8 };

typedef struct SwB2World SwB2World;

/* All zero means none. */
typedef struct {
    uint32_t index, generation;
} SwB2BodyId;

typedef struct {
    uint32_t index, generation;
} SwB2ShapeId;

/* A one-way shape and another that touches it. */
typedef struct {
    uint64_t one_way, other; /* The shapes' `user`. */
    bool is_new;             /* They did not touch before. */
    SwVec2 normal;           /* Out of the one-way shape. */
    double depth;            /* m */
    double approach;         /* m/s along the normal; negative while they part. */
    uint64_t part;           /* The one-way shape's. */
} SwB2Meeting;

/* What holds between two particular shapes. */
typedef struct {
    bool ignore;
    double friction, restitution; /* NaN leaves it to the shapes. */
    /* Factors for the two inverse masses. Their ratio counts, and only between dynamic bodies. */
    double gives[2];
} SwB2Rule;

typedef struct {
    /* Asked in every step until it says no; from then on the two pass until they are apart. It
     * must not call the engine. */
    bool (*blocks)(void *context, const SwB2Meeting *meeting);
    /* For two shapes' `user`, in every step while rules are used. It must not call the engine. */
    bool (*find_rule)(void *context, uint64_t first, uint64_t second, SwB2Rule *rule);
    void *context;
    bool forgoes_images; /* As if Box2D kept its own allocator. */
} SwB2WorldDef;

SwB2World *sw_b2_world_new(const SwB2WorldDef *def);            /* Without gravity. */
void sw_b2_world_free(SwB2World *world);                        /* With all in it. Takes NULL. */
void sw_b2_world_set_gravity(SwB2World *world, SwVec2 gravity); /* A change wakes every body. */
void sw_b2_world_use_rules(SwB2World *world, bool has_any);
int sw_b2_world_body_count(const SwB2World *world);
/* Holds the world and all in it, or is NULL where Box2D keeps its own allocator. An image from
 * between two calls brings back even a world that was freed, which then needs a reference again. */
SwArena *sw_b2_world_arena(const SwB2World *world);

typedef struct {
    uint64_t first, second; /* The shapes' `user`. */
    SwVec2 normal;          /* From the second toward the first. */
    SwVec2 point;
    double impulse;  /* 0 while they sleep or pass. */
    bool is_resting; /* Neither is awake. */
} SwB2Contact;

/* Borrowed until the next step. */
typedef struct {
    const uint64_t *moved; /* The `user` of each body that was awake. */
    int moved_count;
    const SwB2Contact *contacts; /* Every two shapes that touched, at least once. */
    int contact_count;
    bool keeps_resting; /* Those that rest are left out, since they are as they were last told. */
    const uint64_t *joints; /* The `user` of each that was awake, some more than once. */
    int joint_count;
} SwB2Events;

SwB2Events sw_b2_world_step(SwB2World *world, double seconds, int substeps);
void sw_b2_world_retell_resting(SwB2World *world); /* In the next step. */

/* Borrowed until the next call. */
typedef struct {
    const SwBounds *areas;
    int count;
} SwB2Reaches;

/* For each dynamic body, all that it could touch in the next step, even if another knocks it.
 * With `held`, a sleeper is listed once, with those m around it, and again only when that is too
 * little and has to be raised. Begin with 0. */
SwB2Reaches sw_b2_world_reaches(SwB2World *world, double seconds, int substeps, double *held);

typedef enum { SW_B2_STATIC, SW_B2_KINEMATIC, SW_B2_DYNAMIC } SwB2BodyType;

typedef struct {
    SwVec2 position;
    double angle;
} SwB2Pose;

typedef struct {
    SwVec2 linear; /* Of the centre of mass. */
    double angular;
} SwB2Velocity;

typedef struct {
    SwB2BodyType type;
    double gravity_scale, linear_damping, angular_damping;
    bool fixed_rotation, is_bullet, can_sleep;
    bool lock_x, lock_y;        /* Of the centre of mass, along the world's axes. */
    double max_speed, max_spin; /* 0 for none. */
} SwB2BodyDef;

typedef struct {
    double mass;
    SwVec2 centre;  /* In the body's axes. */
    double inertia; /* About the centre. */
} SwB2Mass;

SwB2Mass sw_b2_mass_in_range(SwB2Mass mass); /* What a body that is given `mass` has. */

/* A static body. Its shapes never give it mass: until that is set, it weighs 1 kg. */
SwB2BodyId sw_b2_body_new(SwB2World *world, SwB2Pose pose, uint64_t user);
void sw_b2_body_free(SwB2World *world, SwB2BodyId id); /* With its shapes. */
/* These wake the body, and whatever sleeps where the change matters. */
void sw_b2_body_set_def(SwB2World *world, SwB2BodyId id, const SwB2BodyDef *def);
void sw_b2_body_set_mass(SwB2World *world, SwB2BodyId id, SwB2Mass mass);
void sw_b2_body_set_pose(SwB2World *world, SwB2BodyId id, SwB2Pose pose);
void sw_b2_body_set_velocity(SwB2World *world, SwB2BodyId id, SwB2Velocity velocity);
void sw_b2_body_wake(SwB2World *world, SwB2BodyId id);
/* About the centre of mass, throughout the next step. */
void sw_b2_body_add_force(SwB2World *world, SwB2BodyId id, SwVec2 force, double torque);
/* As gravity does, throughout the next step: whatever its mass, and without waking it. */
void sw_b2_body_pull(SwB2World *world, SwB2BodyId id, SwVec2 acceleration);

void sw_b2_body_sleep(SwB2World *world, SwB2BodyId id); /* Stops it, and drops its forces. */
bool sw_b2_body_is_awake(const SwB2World *world, SwB2BodyId id);
SwB2Pose sw_b2_body_pose(const SwB2World *world, SwB2BodyId id);
SwVec2 sw_b2_body_center(const SwB2World *world, SwB2BodyId id); /* Of mass, in the world. */
SwB2Velocity sw_b2_body_velocity(const SwB2World *world, SwB2BodyId id);

typedef struct {
    uint64_t user;
    uint64_t category, mask; /* Two shapes meet when the mask of each has the other's category. */
    double friction;         /* A pair takes the mean. */
    double restitution;      /* A pair takes the larger. */
    double belt_speed;       /* m/s at which its surface runs clockwise on the screen. */
    bool is_one_way;
    uint64_t part;     /* Tells apart the shapes of one `user`. */
    SwB2BodyId passes; /* A body that it never meets. May be none. */
} SwB2ShapeDef;

/* All within `radius` of one point, or of a convex polygon whose area is positive. */
typedef struct {
    SwVec2 corners[SW_B2_MAX_CORNERS]; /* In the body's axes. */
    int count;
    double radius;
    /* A bit for each edge, counted by the corner that it starts at, that lies against another
     * shape. Nothing is pushed out through one, so nothing snags there. */
    unsigned hidden_edges;
} SwB2Geometry;

/* None for a geometry that is out of range or not convex. One too small for edges is a point. */
SwB2ShapeId sw_b2_shape_new(SwB2World *world, SwB2BodyId body, const SwB2ShapeDef *def,
                            const SwB2Geometry *geometry);

/* A link of a chain that runs clockwise on the screen around something solid. It blocks only from
 * outside, and knows its neighbours, so nothing snags where two meet. */
typedef struct {
    SwVec2 from, to;      /* On the true outline, in the body's axes. */
    SwVec2 before, after; /* Unit vectors along its neighbours. */
} SwB2Edge;

/* For a body that is not dynamic. None for an edge that is out of range or too short. */
SwB2ShapeId sw_b2_edge_new(SwB2World *world, SwB2BodyId body, const SwB2ShapeDef *def,
                           const SwB2Edge *edge);
void sw_b2_shape_free(SwB2World *world, SwB2ShapeId id);

#ifdef __cplusplus
}
#endif
