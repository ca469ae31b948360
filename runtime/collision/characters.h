/* Characters: objects that Move character walks, and that solids carry and push. An object is one
 * when it has a character child or a behavior that walks it, and else from its first move on. */
#pragma once

#include "core/base/walk.h"
#include "core/graph/node_def.h"
#include "runtime/world/objects.h"

typedef struct {
    SwObjectId body, collider; /* None when there is no such surface. */
    SwVec2 normal;             /* In the world, away from the surface. */
} SwSurface;

static inline bool sw_surface_is_there(SwSurface surface) { return surface.collider.slot != 0; }

/* What came of a character's last move. Velocities are in px/s, in its parent's axes. */
typedef struct {
    SwVec2 velocity; /* What is left of the one that it asked for. */
    SwSurface floor, wall, ceiling;
    SwVec2 carried; /* How fast the floor moved it. */
    double turning; /* Degrees per second at which the floor turned under it. */
    bool is_crushed;
} SwFooting;

/* `velocity` times the step's length, added to its x and y, must be finite. */
SwFooting sw_move_character(SwWorld *world, SwObject *object, SwVec2 velocity);
/* With the floor as it is right now, for any object. Changes nothing. */
SwFooting sw_character_footing(SwWorld *world, SwObject *object);

/* Makes it a character ahead of its first move, so that what moves before it carries it. */
void sw_characters_expect(SwWorld *world, SwObjectId id);
bool sw_object_is_character(const SwWorld *world, SwObjectId object);
/* Whether `object` is a character that `carrier`, or something under that, carries. */
bool sw_character_rides_on(SwWorld *world, SwObjectId object, const SwObject *carrier);
/* Whether one of two colliders is a character's, and the other one's rigidbody carries it. */
bool sw_colliders_are_rider_and_body(SwWorld *world, SwObject *a, SwObject *b);
bool sw_characters_any_on_dynamic_body(SwWorld *world);
void sw_characters_note_dynamic(SwWorld *world, const SwObject *collider); /* It has become so. */

/* The event nodes, and the places of their outputs. */
extern const SwNodeDef sw_node_on_land, sw_node_on_leave_floor, sw_node_on_hit_wall,
    sw_node_on_hit_ceiling, sw_node_on_crushed;

enum {
    SW_CHARACTER_OTHER,
    SW_CHARACTER_OTHER_COLLIDER,
    SW_CHARACTER_NORMAL_X,
    SW_CHARACTER_NORMAL_Y,
    SW_CHARACTER_SPEED,
    SW_CHARACTER_JUMPED = SW_CHARACTER_SPEED, /* Leaving the floor has this instead. */
    SW_CHARACTER_OUTPUT_COUNT,
};

/* For the world. A still one has no characters, and then these do nothing. */
void sw_characters_attach(SwWorld *world); /* Before any object exists. */
void sw_characters_walk(SwWalk *walk, SwWorld *world);
void sw_characters_step(SwWorld *world);    /* Belts carry their riders. */
void sw_characters_deliver(SwWorld *world); /* The events since the last delivery. */
uint64_t sw_characters_hash(SwWorld *world, uint64_t hash);

/* Around every change of the transform of `top`. When the first returns true, it has filled
 * `before` for the second, which carries and pushes the characters that the change concerns. */
bool sw_characters_before_move(SwWorld *world, SwObject *top, SwTransform *before);
void sw_characters_after_move(SwWorld *world, SwObject *top, const SwTransform *before,
                              SwMoved how);
