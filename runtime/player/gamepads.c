#include "runtime/player/gamepads.h"

#include "core/base/containers.h"

#include <SDL.h>

struct SwGamepads {
    bool has_started, owns_events;
    SDL_GameController **open; /* An stb_ds array. */
};

SwGamepads *sw_gamepads_open(void)
{
    SwGamepads *self = sw_alloc(sizeof *self);
    /* In the editor nothing else takes SDL's events, so it must not turn signals into any. */
    self->owns_events = !SDL_WasInit(SDL_INIT_VIDEO);
    if (self->owns_events) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    self->has_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return self;
}

void sw_gamepads_close(SwGamepads *self)
{
    if (!self) return;
    for (int i = 0; i < arrcount(self->open); i++) SDL_GameControllerClose(self->open[i]);
    arrfree(self->open);
    if (self->has_started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    free(self);
}

static bool is_open(const SwGamepads *self, SDL_JoystickID id)
{
    for (int i = 0; i < arrcount(self->open); i++)
        if (SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(self->open[i])) == id) return true;
    return false;
}

static void open_newcomers(SwGamepads *self)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (is_open(self, SDL_JoystickGetDeviceInstanceID(i)) || !SDL_IsGameController(i)) continue;
        SDL_GameController *pad = SDL_GameControllerOpen(i);
        if (pad) arrput(self->open, pad);
    }
}

static void close_unplugged(SwGamepads *self)
{
    for (int i = arrcount(self->open) - 1; i >= 0; i--) {
        if (SDL_GameControllerGetAttached(self->open[i])) continue;
        SDL_GameControllerClose(self->open[i]);
        arrdel(self->open, i);
    }
}

static double axis(SDL_GameController *pad, SDL_GameControllerAxis which)
{
    return SDL_GameControllerGetAxis(pad, which) / (double)SDL_JOYSTICK_AXIS_MAX;
}

static SwPadState state_of(SDL_GameController *pad)
{
    SwPadState state = {
        .sticks = {{axis(pad, SDL_CONTROLLER_AXIS_LEFTX), axis(pad, SDL_CONTROLLER_AXIS_LEFTY)},
                   {axis(pad, SDL_CONTROLLER_AXIS_RIGHTX), axis(pad, SDL_CONTROLLER_AXIS_RIGHTY)}},
        .triggers = {axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                     axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)},
    };
    for (int i = 0; i < SW_PAD_BUTTON_COUNT; i++)
        state.buttons[i] = SDL_GameControllerGetButton(pad, (SDL_GameControllerButton)i);
    return state;
}

static void add_taps(SwPads *pads)
{
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_CONTROLLERBUTTONDOWN,
                          SDL_CONTROLLERBUTTONDOWN) == 1)
        if (event.cbutton.button < SW_PAD_BUTTON_COUNT) pads->values[event.cbutton.button] = 1;
}

SwPads sw_gamepads_read(SwGamepads *self, double dead_zone)
{
    SwPads pads = {0};
    if (!self->has_started) return pads;
    SDL_PumpEvents();
    close_unplugged(self);
    open_newcomers(self);
    for (int i = 0; i < arrcount(self->open); i++) {
        SwPadState state = state_of(self->open[i]);
        sw_pads_add(&pads, &state, dead_zone);
    }
    add_taps(&pads);
    if (self->owns_events) SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return pads;
}
