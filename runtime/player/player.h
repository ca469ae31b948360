/* A game being played, whatever gives it a window. Nothing here blocks, and all of it needs the
 * window's GL context to be current. */
#pragma once

#include "runtime/render/renderer.h"
#include "runtime/world/clock.h"

typedef struct {
    SwWorld *world; /* Borrowed. Input goes straight to it. */
    SwRenderer *renderer;
    SwClock clock;
} SwPlayer;

bool sw_player_init(SwPlayer *player, SwWorld *world, SwError *err);
void sw_player_clear(SwPlayer *player);
/* Takes the steps that `elapsed` seconds call for, and draws into the bound framebuffer unless
 * that has no pixels. */
void sw_player_frame(SwPlayer *player, double elapsed, int width, int height);
