/* A dynamic body and all that holds it, for whoever has to foresee how it gives way to a push. */
#pragma once

#include "runtime/physics/box2d/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    SwVec2 inverse_mass; /* Along the world's axes; 0 where it is locked. */
    double inverse_inertia;
    SwVec2 acceleration; /* From gravity and the forces that it has for the next step. */
    double angular_acceleration;
    double linear_damping, angular_damping;
} SwB2Inertia;

SwB2Inertia sw_b2_body_inertia(const SwB2World *world, SwB2BodyId id);

/* Moves its centre of mass a little, and turns it about that. Wakes nothing. */
void sw_b2_body_nudge(SwB2World *world, SwB2BodyId id, SwVec2 shift, double turn);

/* For the next step it is `kilograms` heavier, and that ballast is pushed to change its velocity by
 * `change`. So the ballast only resists whatever else befalls the body. */
void sw_b2_body_ballast(SwB2World *world, SwB2BodyId id, double kilograms, SwB2Velocity change,
                        double seconds);

typedef struct {
    SwB2Reaches reaches; /* Of each, where it may get by itself. */
    double farthest;     /* The most that a point of one may travel. */
} SwB2Movers;

/* The dynamic bodies that are awake, in a step of this length. */
SwB2Movers sw_b2_world_movers(SwB2World *world, double seconds);

typedef enum {
    SW_B2_FIXED,    /* Keeps the travel at 0. */
    SW_B2_STOP,     /* Keeps `offset` plus the travel from falling below 0. */
    SW_B2_FRICTION, /* Resists with `strength` times the force of the stop before it. */
    SW_B2_MOTOR,    /* Resists with the force `strength`. */
    SW_B2_SPRING,   /* Pulls `offset` plus the travel toward 0. `strength` is its stiffness. */
} SwB2SupportKind;

/* One way in which a contact or joint holds a body. It travels that way at
 * direction . (v - v') + lever * w - other_lever * w' - speed, where v' and w' are those of a
 * dynamic other body; how any other moves is part of `speed`. */
typedef struct {
    SwB2SupportKind kind;
    bool is_contact;
    bool is_turn;   /* It travels in radians and has no direction. */
    uint64_t other; /* The `user` of a dynamic body, else 0. */
    SwVec2 direction;
    double lever, other_lever;
    double offset, speed;
    double strength, drag;
} SwB2Support;

/* As the last step left them. `visit` must not change the engine. */
void sw_b2_body_visit_supports(SwB2World *world, SwB2BodyId id,
                               void (*visit)(void *user, const SwB2Support *support), void *user);

#ifdef __cplusplus
}
#endif
