/* Finds what lies near a rectangle or along a ray. It knows items only as small numbers with bounds
 * and a layer, so anything that has pieces can join.
 *
 * It is a stack of endless grids, each four times as coarse as the last, with their cells in hash
 * tables. An item lies in the finest grid in which it covers at most three cells a side. So
 * a move within the same cells costs one store, and what does not move costs nothing. */
#pragma once

#include "core/base/walk.h"
#include "core/properties/ray.h"

typedef struct SwBroadPhase SwBroadPhase;

SwBroadPhase *sw_broad_phase_new(void);
void sw_broad_phase_free(SwBroadPhase *phase);
void sw_broad_phase_walk(SwWalk *walk, SwBroadPhase **field);

/* Adds an item or moves it. `bounds` must not be empty, and lie within 4 * SW_MAX_REACH. */
void sw_broad_phase_set(SwBroadPhase *phase, int index, SwBounds bounds, uint64_t layer_bit);
/* Asks for the memory that a query around an item reads first. It need not be there. */
void sw_broad_phase_prefetch(const SwBroadPhase *phase, int index);
void sw_broad_phase_remove(SwBroadPhase *phase, int index); /* It need not be there. */

/* Items come once each, in an order that depends on their history: let nothing else depend on it.
 */

/* Replaces the content of the stb_ds array `*found`. */
void sw_broad_phase_find(const SwBroadPhase *phase, SwBounds bounds, uint64_t layers, int **found);

typedef struct {
    double (*visit)(void *user, int item); /* Returns how long the ray is from now on. */
    void *user;
    /* Where `visit` begins to read for item 0, and the bytes from there to the next item's, so
     * that they can be on their way from memory by then. */
    const void *records;
    size_t record_size;
} SwRayVisitor;

void sw_broad_phase_cast(const SwBroadPhase *phase, SwRay ray, uint64_t layers,
                         const SwRayVisitor *visitor);
