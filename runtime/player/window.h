/* An SDL window with a GL context that the renderer can use. */
#pragma once

#include "core/project/project.h"
#include "runtime/player/gamepads.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    SwGamepads *gamepads;
    bool is_fullscreen; /* As last asked for. */
} SwGameWindow;

/* Starts SDL and makes a hidden window. Loading the driver is the longest part of a start, so
 * `meanwhile` runs on another thread during it; it has always run by the time this returns, and
 * must leave `settings` alone. Close the window after a failure too. */
bool sw_game_window_open(SwGameWindow *self, const SwSettings *settings,
                         SDL_ThreadFunction meanwhile, void *user, SwError *err);
void sw_game_window_show(SwGameWindow *self, SwProject *project);
void sw_game_window_close(SwGameWindow *self);
void sw_game_window_set_fullscreen(SwGameWindow *self, bool is_fullscreen);
double sw_game_window_frame_length(const SwGameWindow *self); /* Seconds, on its present screen. */
