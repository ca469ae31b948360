/* The soft bodies' part in the PhysicsSystem. */
#pragma once

#include "core/base/walk.h"
#include "runtime/physics/soft/state.h"

void sw_softs_attach(SwWorld *world); /* Sets `physics->softs`, before any object exists. */
void sw_softs_walk(SwWalk *walk, SwSofts **field);
bool sw_softs_are_in_use(const SwSofts *softs); /* The world has had a soft body. */
uint64_t sw_softs_hash(const SwSofts *softs, uint64_t hash);

/* Before the engine's step, and after it. */
void sw_softs_step(SwSofts *softs, int step);
void sw_softs_finish_step(SwSofts *softs);
/* Between the engine's step and the reading of its velocities. */
void sw_softs_take_back_velocities(SwSofts *softs);
