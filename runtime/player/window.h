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

/* Starts SDL. Close it after a failure too. */
bool sw_game_window_open(SwGameWindow *self, SwProject *project, SwError *err);
void sw_game_window_close(SwGameWindow *self);
void sw_game_window_set_fullscreen(SwGameWindow *self, bool is_fullscreen);
double sw_game_window_frame_length(const SwGameWindow *self); /* Seconds, on its present screen. */
