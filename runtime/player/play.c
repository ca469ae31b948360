/* The desktop's loop around a player. */
#include "runtime/player/play.h"

#include "core/project/keys.h"
#include "runtime/player/player.h"
#include "runtime/player/simulate.h"
#include "runtime/player/window.h"

static bool is_fullscreen_key(SDL_Keysym key)
{
    return key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT);
}

static void on_key(SwGameWindow *window, SwWorld *world, const SDL_KeyboardEvent *event)
{
    if (event->repeat) return;
    bool down = event->state == SDL_PRESSED;
    const char *control = sw_key_from_usb((int)event->keysym.scancode);
    if (down && is_fullscreen_key(event->keysym))
        sw_game_window_toggle_fullscreen(window);
    else if (control)
        sw_world_set_control(world, control, down);
}

static void on_button(SwWorld *world, const SDL_MouseButtonEvent *event)
{
    sw_world_set_control(world, sw_button_control(event->button - 1), event->state == SDL_PRESSED);
}

/* False once the window is closed. */
static bool take_events(SwGameWindow *window, SwWorld *world)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) on_key(window, world, &event.key);
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
            on_button(world, &event.button);
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            sw_world_release_controls(world);
    }
    return true;
}

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void frame(SwGameWindow *window, SwPlayer *player, double elapsed)
{
    int x = 0, y = 0, width = 0, height = 0, pixel_width = 0, pixel_height = 0;
    SDL_GetMouseState(&x, &y);
    SDL_GetWindowSize(window->window, &width, &height);
    sw_player_point_at(player, (SwVec2){x, y}, width, height);

    bool is_shown = !(SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED);
    if (is_shown) SDL_GL_GetDrawableSize(window->window, &pixel_width, &pixel_height);
    sw_player_frame(player, elapsed, pixel_width, pixel_height, pixel_width / fmax(width, 1));
    if (is_shown) SDL_GL_SwapWindow(window->window);
}

static void loop(SwGameWindow *window, SwPlayer *player)
{
    for (double before = seconds_now(); take_events(window, player->world);) {
        double start = seconds_now(), frame_length = sw_game_window_frame_length(window);
        frame(window, player, sw_clock_even_out(&player->clock, start - before, frame_length));
        fflush(stdout);
        before = start;

        /* A swap that has waited for the screen leaves less than a millisecond of this. */
        double spare = frame_length - (seconds_now() - start);
        if (spare > 0) SDL_Delay((Uint32)(spare * 1000));
    }
}

static bool play(SwWorld *world, SwError *err)
{
    SwGameWindow window;
    SwPlayer player = {0};
    bool is_ready =
        sw_game_window_open(&window, sw_project_settings(sw_world_project(world)), err) &&
        sw_player_init(&player, world, seconds_now, err);
    if (is_ready) loop(&window, &player);
    sw_player_clear(&player);
    sw_game_window_close(&window);
    return is_ready;
}

enum { PHYSICS_DEBUG };

const SwOption sw_play_options[] = {
    [PHYSICS_DEBUG] = SW_PHYSICS_DEBUG_OPTION,
    {0},
};

int sw_play(SwProject *project, const SwArguments *arguments)
{
    SwWorldDef def = sw_world_def_default();
    def.listener = sw_printing_listener();
    def.seed = SDL_GetPerformanceCounter(); /* So that chance differs from one game to the next. */
    SwWorld *world = sw_world_new_printing(&def, project);
    if (!world) return SW_EXIT_FAULT;
    if (arguments->values[PHYSICS_DEBUG]) sw_world_show_debug_view(world, true);
    SwError err;
    bool played = play(world, &err);
    if (!played) sw_error_print(&err, stderr);
    int status = played && sw_world_fault_count(world) == 0 ? SW_EXIT_DONE : SW_EXIT_FAULT;
    sw_world_free(world);
    return status;
}
