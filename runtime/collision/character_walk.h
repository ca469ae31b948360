/* Works out a character's way over floors, steps, walls and ceilings, without moving it.
 *
 * On floors and ceilings it keeps its speed sideways, and along walls its speed up or down. Up is
 * the way its parent's y axis comes from. Vectors and lengths are in the world. */
#pragma once

#include "runtime/collision/characters.h"
#include "runtime/collision/route.h"

/* px. A floor that is no farther away is one that it lies flush on. */
#define SW_FLUSH 1e-3

typedef struct {
    SwSurface floor;
    /* It rests on a steep part of a step, between two floors, as a round shape does on the edge. */
    bool is_on_step;
    double last_tread; /* px above its feet at which it last touched a real floor. */
} SwStance;

typedef struct {
    SwRoute route;
    SwVec2 up, right; /* Unit vectors. */
    SwSinCos max_slope;
    double step_height;

    SwVec2 at; /* How far it has come. */
    SwStance stance;
    SwSurface wall, ceiling; /* That it ran into. */
    bool has_landed;         /* Though it may have left the floor again. */
    bool presses_down;       /* Then the floor under it is one of the route's obstacles. */
} SwCharacterWalk;

/* False under a parent that is scaled to nothing. */
bool sw_walk_begin(SwCharacterWalk *walk, SwWorld *world, SwObject *object,
                   const SwCharacter *settings, SwStance stance);
/* One Move character. Unless it jumps, it stays on the floor. */
void sw_walk_move(SwCharacterWalk *walk, SwVec2 way, bool jumps);
/* Along the floor, by `run` px to the right. Returns whether it is still on one. */
bool sw_walk_along_floor(SwCharacterWalk *walk, double run);
/* Onto the step that it stands against, if it is one. Takes from `*run` what it gains. */
bool sw_walk_step_up(SwCharacterWalk *walk, double *run);
/* Puts it on the floor that lies within `depth` px below, if there is one. */
bool sw_walk_settle(SwCharacterWalk *walk, double depth);

typedef struct {
    SwVec2 at; /* Where the sweep ended, whether or not it hit. */
    SwObstacle obstacle;
} SwHit;

bool sw_walk_sweep(const SwCharacterWalk *walk, SwVec2 from, SwVec2 way, SwHit *hit);
/* Where going `across` takes it: along its floor, if it has one. */
SwVec2 sw_walk_heading(const SwCharacterWalk *walk, SwVec2 across);
bool sw_walk_is_floor(const SwCharacterWalk *walk, SwVec2 normal);
SwSurface sw_surface_of(const SwObstacle *obstacle);
