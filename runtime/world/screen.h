/* The game's screen: its size, and which part of the world it shows. Screen px count from its top
 * left corner. sw_world_from_screen() and sw_world_to_screen() are in world.h. */
#pragma once

#include "runtime/world/objects.h"

/* In whole px. The project's, unless its scaling is "expand" and a size has been set. */
SwVec2 sw_world_screen_size(const SwWorld *world);
/* Input, like the pointer: hosts and replays set it between steps. It counts only under "expand",
 * and never makes the screen smaller than the project's size. */
void sw_world_set_screen_size(SwWorld *world, SwVec2 size);

/* The part of the world that the screen shows, without shake. In a still world it is the game's
 * frame: where the camera starts. */
SwBounds sw_world_view(const SwWorld *world);

/* It or an object above it is `on_screen`, so that its transform leads to screen px. */
bool sw_object_is_on_screen(SwWorld *world, const SwObject *object);
/* 0, 0.5 or 1 each way: where in a rectangle an anchor lies. */
static inline SwVec2 sw_anchor_share(SwAnchor anchor)
{
    int column = (int)anchor % 3, row = (int)anchor / 3;
    return (SwVec2){column / 2.0, row / 2.0};
}

/* What the game wants of its window. Hosts follow it, and no run can read it. */
bool sw_world_is_fullscreen(const SwWorld *world);
void sw_world_set_fullscreen(SwWorld *world, bool is_fullscreen);
