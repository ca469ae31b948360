/* What the collision system's own tests say of two things, for the editor to put into words. */
#pragma once

#include "core/properties/reason.h"
#include "runtime/world/objects.h"

#define SW_ENCOUNTER_REACH 2048.0 /* px within which a tile is looked for, to bound the walk. */

typedef enum { SW_TILES_SOLID, SW_TILES_ONE_WAY, SW_TILES_TRIGGER, SW_TILE_SORT_COUNT } SwTileSort;

typedef struct {
    SwObject *object; /* A collider, soft body or tilemap. Borrowed, as is its body. */
    SwObject *body;
    int layer;
    uint64_t collides_with;
    bool names_other; /* It lists the other's layer. */
    bool is_trigger, is_one_way;
    SwVec2 solid_side; /* Of a one-way one, in the world. */
    SwFlaw flaw;
} SwEncounterSide;

typedef struct {
    SwEncounterSide sides[2]; /* The mover first. */
    SwReason relation;        /* Wherever they are. */
    bool has_shapes;    /* False for a map without such a tile in reach; then the rest is unset. */
    int cell_x, cell_y; /* Of a map's nearest tile, which stands for it. */
    const char *tile;   /* That tile, as IMAGE#FRAME. Borrowed from the map. */
    SwReason overlap;   /* Where they are now. */
    bool is_in_contact; /* They overlap only as a simulated body does with what it rests on. */
    SwReason move;      /* Of a Move with solids, straight at the other. */
    /* Degrees between each side's `solid_side` and its surface that this move reaches. */
    double leans[2];
} SwEncounter;

/* Changes nothing that a run can notice. `sort` matters only where `other` is a tilemap, and
 * `mover` may be one only then. */
SwEncounter sw_encounter(SwWorld *world, SwObject *mover, SwObject *other, SwTileSort sort);

/* Of the painted cells close to a collider, the nearest one's tile if that collides with nothing,
 * else NULL. Borrowed from the map. */
const char *sw_nearest_idle_tile(SwWorld *world, SwObject *collider, SwObject *map, int *x, int *y);
