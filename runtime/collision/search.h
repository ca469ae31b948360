/* The walk under every question to the world but a ray's, and the memory that the answers lie in.
 * Nothing outside this folder includes it. */
#pragma once

#include "core/properties/overlap.h"
#include "core/properties/sweep.h"
#include "runtime/collision/filter.h"
#include "runtime/collision/shape_cast.h"
#include "runtime/collision/tiles.h"
#include "runtime/collision/touches.h"

typedef struct {
    uint32_t serial;
    int place;
} SwCandidate;

/* The pointers are stb_ds arrays, which keep their memory from one question to the next. */
typedef struct SwAnswers {
    SwCandidate *candidates;
    SwLiveCollider *probes; /* What a shape cast moves. */
    SwShapeHit *shape_hits;
    SwObjectId *objects;
    bool *is_listed; /* By slot: whether it is in `objects`. */
    SwPairTouch *touches;
    /* The pairs of each collider as a chain of sides, twice a pair's place plus 0 or 1. The heads
     * are by the collider's place, and -1 ends a chain. */
    int *first_side, *next_side;
    uint32_t chained_revision; /* Of the pairs. */
} SwAnswers;

SwAnswers *sw_answers(SwWorld *world);
void sw_answers_walk(SwWalk *walk, SwAnswers **field); /* A copy has none. */
void sw_answers_clear_objects(SwAnswers *answers);
void sw_answers_add_object(SwAnswers *answers, SwObjectId id); /* Unless it is there. */

/* Walks the colliders and cells whose bounds a rectangle meets on its path, the oldest collider
 * first. One at a time, and no object may be made meanwhile:
 *     SwSearch search;
 *     sw_search_begin(&search, world, filter, bounds, path);
 *     for (const SwLiveCollider *found; (found = sw_search_next(&search));) ... */
typedef struct {
    SwWorld *world;
    const SwQueryFilter *filter;
    SwBounds bounds;
    SwCourse path; /* Without an offset. All zero for a rectangle that stays. */
    int next;
    bool is_in_map;
    SwCellWalk walk;
    SwLiveCollider cell;
} SwSearch;

void sw_search_begin(SwSearch *search, SwWorld *world, const SwQueryFilter *filter, SwBounds bounds,
                     SwCourse path);
/* The same among the colliders that an object stands for, or the cells of a tilemap. */
void sw_search_begin_among(SwSearch *search, SwWorld *world, const SwQueryFilter *filter,
                           SwBounds bounds, SwObject *object);
const SwLiveCollider *sw_search_next(SwSearch *search); /* Borrowed until the next call. */
/* Leaves out the other cells of the tilemap that was last found. */
static inline void sw_search_leave_map(SwSearch *search) { search->is_in_map = false; }
/* Leaves out what lies past `length` on the path. */
void sw_search_shorten(SwSearch *search, double length);

/* How `probe` gets out of a collider or cell that it overlaps, never across a join of tiles. */
SwOverlap sw_way_out_of(const SwCollisions *collisions, const SwLiveCollider *probe,
                        const SwLiveCollider *found);
