/* Zones: places with their own gravity and drag, for the dynamic bodies that overlap them. */
#pragma once

#include "core/base/walk.h"
#include "runtime/physics/box2d/engine.h"
#include "runtime/physics/mass.h"
#include "runtime/physics/zone_order.h"

/* What zones do to one body. All zero while it is in none. */
typedef struct {
    bool is_inside;
    SwZone in_force;     /* As the engine has it. */
    SwZone found;        /* In the search under way. */
    SwMoments displaced; /* Its parts that lie in liquids, weighted by their densities. */
} SwZoneEffect;

/* The pointers are stb_ds arrays. */
typedef struct {
    SwZoneOrder order;
    SwObjectId *inside;       /* The owners of the bodies that are in some. */
    SwObjectId *softs_inside; /* The soft bodies that are. */
    SwObjectId *near;         /* Scratch. */
} SwZones;

/* A field of a zone, unless it leaves that to the body. */
static inline double sw_zone_or(double field, double other) { return isnan(field) ? other : field; }

void sw_zones_walk(SwWalk *walk, SwZones *zones);

/* Once the engine has caught up. Wakes the bodies for which something is different now. */
void sw_zones_find_bodies(struct SwPhysics *physics);
/* Changes what a dynamic body's rows say. A gravity of its own is left to sw_zones_pull(). */
void sw_zone_effect_apply(const SwZoneEffect *effect, SwB2BodyDef *def);
/* Once it is settled which bodies sleep in this step. */
void sw_zones_pull(struct SwPhysics *physics);
