/* From what a host knows of gamepads, wheels and fingers to a world's controls. Needs no SDL. */
#pragma once

#include "core/project/keys.h"
#include "runtime/world/world.h"

typedef struct {
    bool buttons[SW_PAD_BUTTON_COUNT];
    SwVec2 sticks[2];   /* Left and right, from -1 to 1; y points down. */
    double triggers[2]; /* From 0 to 1. */
} SwPadState;

/* All gamepads as one. All zero is none. */
typedef struct {
    int count;
    double values[SW_PAD_CONTROL_COUNT]; /* In hundredths from 0 to 1, which replays keep short. */
} SwPads;

/* Of two pads, the one that is pushed farther counts. A stick's dead zone is round, so that it
 * keeps its direction, and what is left of its way begins at 0 again. */
void sw_pads_add(SwPads *pads, const SwPadState *pad, double dead_zone);
/* A control that has been pushed well in since `before`, for binding it; else NULL. */
const char *sw_pads_newly_pushed(const SwPads *before, const SwPads *pads);
void sw_world_set_pads(SwWorld *world, const SwPads *pads);

/* These return whether an action is bound to it. A finger is the pointer's left button. */
bool sw_world_turn_wheel(SwWorld *world, bool is_up);
bool sw_world_set_touch(SwWorld *world, bool down);

bool sw_world_hides_pointer(const SwWorld *world);
