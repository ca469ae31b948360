#include "tests/ui/probe_pad.h"

#include <SDL.h>

enum { BUTTON_COUNT = 15 };

void probe_set_pad(const char *request)
{
    static SDL_Joystick *pad;
    if (!pad)
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX, BUTTON_COUNT, 0));
    if (!pad) g_error("no gamepad can be plugged in: %s", SDL_GetError());
    g_auto(GStrv) words = g_strsplit(request, " ", 2);
    double value = g_ascii_strtod(words[1], NULL);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(words[0]);
    if (axis != SDL_CONTROLLER_AXIS_INVALID)
        SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
    else
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(words[0]),
                                     value != 0);
}
