/* Which objects depend on which others, both named by their slots. */
#pragma once

#include "core/base/walk.h"

#include <stdint.h>

/* Links are places in `all`, of which 0 is none. */
typedef struct {
    uint32_t watcher, watched;
    int previous, next; /* Of the same `watched`. */
    int next_own;       /* Of the same watcher, or the next that is vacant. */
} SwWatch;

typedef struct {
    int first;     /* Of those on the object in this slot. */
    int first_own; /* Of those that it keeps. */
} SwWatchSlot;

/* The pointers are stb_ds arrays. */
typedef struct {
    SwWatch *all;
    SwWatchSlot *slots;
    int first_vacant;
} SwWatches;

void sw_watches_add(SwWatches *watches, uint32_t watcher, uint32_t watched);
void sw_watches_drop(SwWatches *watches, uint32_t watcher); /* All that it keeps. */
/* The first on an object, from which `next` leads on; or 0. */
int sw_watches_first(const SwWatches *watches, uint32_t watched);
void sw_watches_walk(SwWalk *walk, SwWatches *watches);
