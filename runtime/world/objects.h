/* The objects of a world. Keep handles, borrow pointers: a pointer is good until the next object
 * is made, and a stale handle finds nothing, which is normal play. */
#pragma once

#include "core/base/containers.h"
#include "core/properties/cells.h"
#include "runtime/world/world.h"

/* Which placed object an object was made from. */
typedef struct {
    SwDocument *document; /* The scene, or the asset that was spawned. */
    SwText *address;      /* Its reference there. */
    uint32_t copy;        /* Counts the spawns; 0 for the scene. References stay within one copy. */
    SwObjectId parent;    /* Under which it was made. */
    /* Slots. The objects of a small copy make a ring, and are in no index. 0 for all others. */
    uint32_t previous_mate, next_mate;
} SwOrigin;

/* What a move and a transform read lies together, from here to the first of `props`. */
typedef struct {
    SwTransform transform;
    /* In its parent's axes: where its x and y count from, or, when `is_lined_up` by a row or
     * column, the place that it has in their stead. */
    SwVec2 anchor_point;
    uint32_t last_child, previous_sibling; /* Like the slots below. */
    SwObjectId id;
    /* Slots; 0, the unseen root above the scene's top objects, also stands for none. */
    uint32_t parent, first_child, next_sibling;
    bool is_lined_up;
    bool is_active;          /* It and all above it are enabled. */
    bool runs_paused;        /* It or one above it has that property. */
    bool transform_is_stale; /* So is all that it carries. Ask sw_object_transform(). */
    bool has_counted_names;  /* The `name_repeat` of its children can be trusted where not 0. */
    bool has_zone;           /* An enabled zone is among its children. */
    bool is_ending, has_heard_its_end; /* Only while sw_world_destroy() is under way. */
    /* A bit for each kind of child that it has ever had, so that a search for a part which climbs
     * the tree need not go through a group of thousands. */
    unsigned child_kinds;
    /* A bit for its kind, and for each that is or once was below it. A body that walks counts as a
     * character. */
    uint32_t kinds_within;
    /* Where the system of its kind (collisions, physics, behaviors) keeps its own state. */
    uint32_t system_slot;
    /* Read freely; write through the functions below. An object-typed row is SW_NO_OBJECT only when
     * it is empty: one whose object is missing or gone holds a handle that finds nothing. */
    SwProps props;
    int name_repeat; /* 2 for the second sibling of its name. Ask sw_object_path(). */
    uint64_t rank;   /* Rises from one sibling to the next. */
    /* What it was made from: an item of the scene, or of a prefab that is placed or spawned. */
    SwItem *item;
    SwText *reference; /* Ids joined by `/`, from the scene. NULL for what a run has made. */
    SwOrigin origin;
    SwData *variables; /* A behavior's, as its files give them, or NULL. */
    SwCells *cells;    /* A tilemap's. Write them through tilemaps.h. */
    int added_tiles;   /* How many of a tilemap's last tiles the run has added. */
} SwObject;

/* A world begins with them, so that what follows can be inline where the rest of it is unknown. */
static inline SwObject *sw_world_slots(SwWorld *world) { return *(SwObject **)world; }

static inline SwObject *sw_object_in_slot(SwWorld *world, uint32_t slot)
{
    return slot ? &sw_world_slots(world)[slot] : NULL;
}

/* NULL once it is gone. A slot's generation starts at 1 and rises on destroy. */
static inline SwObject *sw_world_object(SwWorld *world, SwObjectId id)
{
    SwObject *slots = sw_world_slots(world);
    if (!id.slot || id.slot >= arrlenu(slots)) return NULL;
    return slots[id.slot].id.generation == id.generation ? &slots[id.slot] : NULL;
}

static inline SwObject *sw_object_with_props(SwProps *props)
{
    return (SwObject *)((char *)props - offsetof(SwObject, props));
}

int sw_world_object_count(const SwWorld *world);

/* Walking the tree. NULL stands for above the top, and ends a walk. */
static inline SwObject *sw_object_parent(SwWorld *world, const SwObject *object)
{
    return sw_object_in_slot(world, object->parent);
}

static inline SwObject *sw_object_first_child(SwWorld *world, const SwObject *object)
{
    return sw_object_in_slot(world, (object ? object : sw_world_slots(world))->first_child);
}

static inline SwObject *sw_object_next_sibling(SwWorld *world, const SwObject *object)
{
    return sw_object_in_slot(world, object->next_sibling);
}

/* The next in tree order that is still under `top`. Begin a walk of everything with NULL, NULL. */
SwObject *sw_object_next(SwWorld *world, const SwObject *object, const SwObject *top);
bool sw_object_is_within(SwWorld *world, const SwObject *object, const SwObject *ancestor);
int sw_object_depth(SwWorld *world, const SwObject *object); /* 1 at the top; 0 for NULL. */
/* In tree order. Costs only their depth, however the tree has changed. */
bool sw_object_comes_before(SwWorld *world, const SwObject *a, const SwObject *b);
/* Adds to its `kinds_within` and those above it. */
void sw_object_note_kinds(SwWorld *world, const SwObject *object, uint32_t kinds);
/* What a collider or behavior belongs to: its parent, or itself at the top of the scene. */
static inline SwObject *sw_object_owner(SwWorld *world, SwObject *object)
{
    return object->parent ? &sw_world_slots(world)[object->parent] : object;
}
/* The object if its kind has a bit in `kinds`, else its first such child. Takes and gives NULL. */
SwObject *sw_object_of_kind(SwWorld *world, SwObject *object, unsigned kinds);
/* The object or the nearest above it that has a rigidbody or collider or is a tilemap, or NULL. */
SwObject *sw_object_nearest_body(SwWorld *world, SwObject *object);

SwObject *sw_world_find_reference(SwWorld *world, const char *reference);
SwObject *sw_world_find_path(SwWorld *world, const char *path); /* "Hero/Body", "Coin#2" */
/* The same from below `top`. Adds the number of objects that it compares to `looked_at`. */
SwObject *sw_object_find_path(SwWorld *world, SwObject *top, const char *path, int *looked_at);
/* Its path, added to `out`. */
void sw_object_path(SwWorld *world, const SwObject *object, SwBuffer *out);

/* Its parent, unless it is on screen and its parent is not: then it moves with nothing. */
SwObject *sw_object_carrier(SwWorld *world, const SwObject *object);
/* Where its x and y, given as `position`, put it in its carrier's axes. */
static inline SwVec2 sw_object_anchored(const SwObject *object, SwVec2 position)
{
    return object->is_lined_up ? object->anchor_point : sw_vec2_add(object->anchor_point, position);
}
/* For the HUD's layout. */
void sw_object_set_anchor_point(SwWorld *world, SwObject *object, SwVec2 point, bool is_lined_up);

/* From its own axes to the world's. `object` may be NULL, for the identity. */
const SwTransform *sw_object_transform(SwWorld *world, SwObject *object);
/* A point of the world in the object's own axes. False, and `local` is left alone, when the object
 * is scaled to nothing or the result is not finite. `object` may be NULL. */
bool sw_object_point_from_world(SwWorld *world, SwObject *object, SwVec2 point, SwVec2 *local);
/* Degrees in the world, not wrapped: a body that has turned twice reads 720. */
double sw_object_world_rotation(SwWorld *world, const SwObject *object);

typedef enum {
    SW_MOVED_ALONG,      /* It travelled the way there. */
    SW_MOVED_BY_JUMP,    /* It is simply there now, and met nothing on the way. */
    SW_MOVED_BY_PHYSICS, /* Along, and the physics engine knows already. */
} SwMoved;

/* In its parent's axes. The numbers must be finite. They travel singly, since GCC passes a vector
 * through memory in a way that stalls the processor. */
void sw_object_place_at(SwWorld *world, SwObject *object, double x, double y, double rotation,
                        SwMoved how);
static inline void sw_object_place(SwWorld *world, SwObject *object, SwVec2 position,
                                   double rotation, SwMoved how)
{
    sw_object_place_at(world, object, position.x, position.y, rotation, how);
}
/* Sets a row of its type and tells the systems. Takes `value`, which the row must allow. */
void sw_object_set(SwWorld *world, SwObject *object, const SwProp *prop, SwValue value);
/* With all under it, at once and unheard. A game uses sw_world_destroy(). */
void sw_object_destroy(SwWorld *world, SwObject *object);
/* Makes the scene's object of that reference, in its place in the tree, unless it is there. NULL
 * when the scene has no such object or its parent is gone. */
SwObject *sw_world_instantiate(SwWorld *world, const char *reference);
