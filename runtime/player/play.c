/* The desktop's loop around a player. */
#include "runtime/player/play.h"

#include "core/base/path.h"
#include "runtime/audio/sounds.h"
#include "runtime/player/player.h"
#include "runtime/player/save_file.h"
#include "runtime/player/simulate.h"
#include "runtime/player/speaker.h"
#include "runtime/player/system.h"
#include "runtime/player/window.h"

#include <time.h>

static bool is_fullscreen_key(SDL_Keysym key)
{
    return key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT);
}

static bool is_replay_key(SwWorld *world, SDL_Keysym key)
{
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    return key.scancode == SDL_SCANCODE_F8 && !sw_control_is_bound(settings, "key:f8");
}

/* Beside the game's save, the one place where a game is sure to be allowed to write. */
static void save_replay(SwGameWindow *window, SwPlayer *player)
{
    const char *game = sw_text_chars(sw_project_settings(sw_world_project(player->world))->name);
    char name[64];
    time_t now = time(NULL);
    strftime(name, sizeof name, "replays/%Y-%m-%d-%H%M%S.replay.json", localtime(&now));
    char *path = sw_save_path(game, name);
    SwError err = {.cause = "there is no folder for this user's data"};
    char *news =
        path && sw_recorder_save(player->recorder, player->world, path, &err)
            ? sw_format("Send this replay to the game's maker to show what happened:\n%s", path)
            : sw_format("The replay was not saved: %s", err.cause);
    fprintf(stderr, "%s\n", news);
    fflush(stderr);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_INFORMATION, game, news, window->window);
    free(news);
    free(path);
}

static void on_key(SwWorld *world, const SDL_KeyboardEvent *event)
{
    if (!event->repeat)
        sw_world_set_control(world, sw_key_from_usb((int)event->keysym.scancode),
                             event->state == SDL_PRESSED);
}

/* SDL makes a mouse of the first finger. */
static void on_button(SwWorld *world, const SDL_MouseButtonEvent *event)
{
    bool down = event->state == SDL_PRESSED;
    if (event->which == SDL_TOUCH_MOUSEID)
        sw_world_set_touch(world, down);
    else
        sw_world_set_control(world, sw_button_control(event->button - 1), down);
}

static void give_event(SwWorld *world, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) on_key(world, &event->key);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        on_button(world, &event->button);
    if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        sw_world_turn_wheel(world, event->wheel.y > 0);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        sw_world_release_controls(world);
}

/* False once the window is closed or the game has quit. */
static bool take_events(SwGameWindow *window, SwPlayer *player)
{
    SwWorld *world = player->world;
    bool is_live = !player->playback.replay;
    SwPads pads =
        sw_gamepads_read(window->gamepads, sw_project_settings(sw_world_project(world))->dead_zone);
    if (is_live) sw_world_set_pads(world, &pads);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN && is_fullscreen_key(event.key.keysym)) {
            if (!event.key.repeat) sw_world_set_fullscreen(world, !sw_world_is_fullscreen(world));
        } else if (event.type == SDL_KEYUP && is_replay_key(world, event.key.keysym)) {
            if (is_live) give_event(world, &event);
            save_replay(window, player);
        } else if (is_live) {
            give_event(world, &event);
        }
    }
    SDL_ShowCursor(!sw_world_hides_pointer(world));
    return !sw_world_has_quit(world);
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
    SDL_GL_GetDrawableSize(window->window, &pixel_width, &pixel_height);
    double scale = pixel_width / fmax(width, 1);
    if (!player->playback.replay && SDL_GetMouseFocus())
        sw_player_point_at(player, (SwVec2){x * scale, y * scale}, pixel_width, pixel_height);

    bool is_shown = !(SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED);
    sw_player_frame(player, elapsed, is_shown ? pixel_width : 0, pixel_height, scale);
    sw_game_window_set_fullscreen(window, sw_world_is_fullscreen(player->world));
    if (is_shown) SDL_GL_SwapWindow(window->window);
}

static void loop(SwGameWindow *window, SwPlayer *player)
{
    for (double before = seconds_now(); take_events(window, player);) {
        double start = seconds_now(), frame_length = sw_game_window_frame_length(window);
        frame(window, player, sw_clock_even_out(&player->clock, start - before, frame_length));
        fflush(stdout);
        fflush(stderr); /* Windows buffers it for a console. */
        before = start;

        /* A swap that has waited for the screen leaves less than a millisecond of this. */
        double spare = frame_length - (seconds_now() - start);
        if (spare > 0) SDL_Delay((Uint32)(spare * 1000));
    }
}

/* `replay` may be NULL. */
static bool play(SwGameWindow *window, SwWorld *world, const SwReplay *replay, SwRecorder *recorder,
                 SwError *err)
{
    sw_game_window_show(window, sw_world_project(world));
    SwPlayer player = {0};
    bool is_ready = sw_player_init(&player, world, seconds_now, err);
    player.playback.replay = replay;
    player.recorder = recorder;
    SwSpeaker speaker = {0};
    if (is_ready) sw_sounds_connect(world, sw_speaker_mixer(&speaker, sw_world_project(world)));
    if (is_ready) loop(window, &player);
    sw_sounds_connect(world, NULL);
    sw_speaker_close(&speaker);
    sw_player_clear(&player);
    return is_ready;
}

enum { DEBUG_VIEW, RECORD, REPLAY };

const SwOption sw_play_options[] = {
    [DEBUG_VIEW] = SW_DEBUG_VIEW_OPTION,
    [RECORD] = {"--record", "FILE", "writes a replay of the game when it ends"},
    [REPLAY] = {"--replay", "FILE", "plays a replay, and then hands the game over to you"},
    {0},
};

/* Asked first, so that a slip in the path does not cost the game that was played. */
static bool can_record(const char *path, SwError *err)
{
    char *folder = sw_path_folder(path);
    bool has_folder = !*folder || sw_folder_exists(folder);
    free(folder);
    return (has_folder && !sw_folder_exists(path)) ||
           sw_error_set(err, SW_ERROR_IO, path, 0, "cannot record here: %s",
                        has_folder ? "this is a folder" : "its folder does not exist");
}

/* `path` may be NULL. */
static bool play_and_record(SwGameWindow *window, SwWorld *world, const SwWorldDef *def,
                            const SwReplay *replay, const char *path, SwError *err)
{
    SwRecorder recorder;
    sw_recorder_init(&recorder, world, def);
    bool done = play(window, world, replay, &recorder, err) &&
                (!path || sw_recorder_save(&recorder, world, path, err));
    sw_recorder_clear(&recorder);
    return done;
}

typedef struct {
    const SwWorldDef *def;
    SwProject *project;
    SwWorld *world;
} Loading;

static int load_world(void *user)
{
    Loading *loading = user;
    loading->world = sw_world_new_printing(loading->def, loading->project);
    return 0;
}

static int play_project(SwProject *project, const SwArguments *arguments, const SwReplay *replay,
                        SwSaveStore *store)
{
    SwWorldDef def = sw_world_def_default();
    def.listener = sw_printing_listener();
    /* So that chance differs from one game to the next. A replay cannot hold all 64 bits. */
    def.seed = SDL_GetPerformanceCounter() & UINT32_MAX;
    def.store = store;
    if (replay) sw_replay_prepare(replay, &def);
    SwGameWindow window;
    SwError err;
    Loading loading = {&def, project};
    bool is_open =
        sw_game_window_open(&window, sw_project_settings(project), load_world, &loading, &err);
    SwWorld *world = loading.world;
    if (world && arguments->values[DEBUG_VIEW]) sw_world_show_debug_view(world, true);
    const char *record = arguments->values[RECORD];
    bool played = world && (!record || can_record(record, &err)) && is_open &&
                  play_and_record(&window, world, &def, replay, record, &err);
    sw_game_window_close(&window);
    if (!world) return SW_STATUS_FAULT;
    if (!played) sw_system_show_fault(&err);
    if (played && record) sw_print_summary(world);
    int status = played && sw_world_fault_count(world) == 0 ? SW_STATUS_DONE : SW_STATUS_FAULT;
    sw_world_free(world);
    return status;
}

static int play_with_save(SwProject *project, const SwArguments *arguments)
{
    const char *name = sw_text_chars(sw_project_settings(project)->name);
    SwSaveStore *store = sw_save_file_open(sw_save_path(name, "save.json"));
    int status = play_project(project, arguments, NULL, store);
    sw_save_store_close(store);
    return status;
}

int sw_play(SwProject *project, const SwArguments *arguments)
{
    const char *path = arguments->values[REPLAY];
    if (!path) return play_with_save(project, arguments);
    SwReplay replay;
    int status = sw_replay_load_printing(path, project, &replay)
                     ? play_project(project, arguments, &replay, NULL)
                     : SW_STATUS_FAULT;
    sw_replay_free(&replay);
    return status;
}
