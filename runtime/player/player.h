/* A game being played, whatever gives it a window. Nothing here blocks, and all of it needs the
 * window's GL context to be current. */
#pragma once

#include "runtime/player/playback.h"
#include "runtime/player/recorder.h"
#include "runtime/render/renderer.h"
#include "runtime/world/clock.h"

typedef struct {
    SwWorld *world; /* Borrowed. Input goes straight to it. */
    SwRenderer *renderer;
    double (*seconds_now)(void); /* Times the steps, for the debug view alone. */
    SwClock clock;
    double ms_per_step;
    /* The host sets these two once it is made. */
    SwPlayback playback;  /* While it has a replay, the host gives the world no input. */
    SwRecorder *recorder; /* Borrowed. Every game is recorded, so that a bug can be sent in. */
} SwPlayer;

bool sw_player_init(SwPlayer *player, SwWorld *world, double (*seconds_now)(void), SwError *err);
void sw_player_clear(SwPlayer *player);
/* Takes the steps that `elapsed` seconds call for, and draws into the bound framebuffer unless
 * that has no pixels. `scale` of them make one point of the desktop. */
void sw_player_frame(SwPlayer *player, double elapsed, int width, int height, double scale);
/* The pointer is at `point` of a window of that size, all in pixels. */
void sw_player_point_at(SwPlayer *player, SwVec2 point, double width, double height);

/* If not, its host leaves the sound device alone. */
bool sw_game_has_sounds(SwProject *project);
