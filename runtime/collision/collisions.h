/* The CollisionSystem: every collider of a world as a shape, and every tilemap as cells that are
 * looked up. It is there in all three modes, and always answers for where things are right now. */
#pragma once

#include "core/base/walk.h"
#include "core/properties/cells.h"
#include "core/properties/collider.h"
#include "core/properties/one_way.h"
#include "runtime/world/objects.h"

/* Sets `world->collisions`, before any object exists. */
void sw_collisions_attach(SwWorld *world);
void sw_collisions_walk(SwWalk *walk, SwWorld *world);
/* Adds the pairs, the rules that the game has set, and who ignores one-way colliders until when. */
uint64_t sw_collisions_hash(const SwWorld *world, uint64_t hash);

/* In the world, enabled or not. Borrowed until an object is next made, changed or moved. */
const SwShape *sw_collider_shape(SwWorld *world, SwObject *collider);
/* The same under a transform of the caller's, such as from the collider to its rigidbody. Its
 * outline is borrowed until the collider next changes. */
void sw_collider_shape_under(SwWorld *world, SwObject *collider, const SwTransform *transform,
                             SwShape *shape);
/* In the world. False for a collider that blocks from every side. */
bool sw_collider_one_way(SwWorld *world, SwObject *collider, SwOneWay *one_way);

/* Adds to the stb_ds array `*found`, in the order they were made, the colliders whose bounds meet
 * a rectangle. Flawed ones count, disabled ones do not. */
void sw_collisions_within(SwWorld *world, SwBounds bounds, SwObjectId **found);

/* The same for the tilemaps that have tiles which collide. */
void sw_collisions_maps_within(SwWorld *world, SwBounds bounds, SwObjectId **found);
int sw_collisions_map_count(const SwWorld *world); /* Of all tilemaps. */
/* Holds the cells of a tilemap whose tiles may collide within a rectangle of the world. */
SwCellRange sw_tilemap_solids_within(SwWorld *world, SwObject *map, SwBounds bounds);
/* Whether a point of the world lies in a tile that would block the collider from every side. */
bool sw_tilemap_buries(SwWorld *world, SwObject *map, SwObject *collider, SwVec2 point);
/* In the world. False unless the cell has a one-way tile. */
bool sw_cell_one_way(SwWorld *world, SwObject *map, int x, int y, SwOneWay *one_way);
/* Whether a collider or tilemap was set somewhere, and did not travel, since the last sorting. */
bool sw_collisions_has_jumped(SwWorld *world, const SwObject *object);

/* Lets the colliders that are `object` or lie under it pass all one-way colliders for a time. */
void sw_collisions_ignore_one_way(SwWorld *world, SwObject *object, double seconds);
bool sw_collider_ignores_one_way(SwWorld *world, const SwObject *collider);

/* SW_MEETS when two colliders, or one and a tilemap, overlap and would tell each other so. */
SwReason sw_colliders_overlap(SwWorld *world, SwObject *a, SwObject *b);
/* An object stands for its collider children, a collider or tilemap for itself. Overlaps count, and
 * so do the contacts of dynamic bodies in the last step. */
bool sw_objects_touch(SwWorld *world, SwObject *a, SwObject *b);
/* A collider or tilemap itself, else its first collider child, enabled or not; or NULL. */
SwObject *sw_object_first_collider(SwWorld *world, SwObject *object);
/* Borrowed until the next call, and made only once. NULL for a layer that the project lacks. */
SwText *sw_collisions_layer_name(SwWorld *world, int layer);
