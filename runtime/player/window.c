#include "runtime/player/window.h"

#include "core/project/icon.h"

enum { ICON_SIDE = 128 };         /* px. The desktop scales it for its title bar and dock. */
enum { USUAL_REFRESH_RATE = 60 }; /* Hz, for a screen that does not say. */
enum { STACK_BYTES = 8 << 20 };   /* What the limits on nesting count on. */
/* The share of the screen that a new window may take, which leaves room for its frame. */
static const double MAX_SCREEN_SHARE = 0.92;
static const double ROOMY_SHARE = 0.75;

static bool start_video(SwError *err)
{
    /* A game in a window must not turn off the desktop's compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* A game takes no text, so X11 need not parse its thousands of accented letters. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", true);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return sw_error_set(err, SW_ERROR_IO, "", 0, "there is no display to play on: %s",
                            SDL_GetError());
    /* Without a display, SDL falls back on a driver that would play unseen for ever. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_unseen = sw_str_equal(driver, "offscreen") || sw_str_equal(driver, "dummy");
    if (is_unseen && !SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return sw_error_set(err, SW_ERROR_IO, "", 0,
                            "there is no display to play on; start the game from a desktop");
    return true;
}

/* A small picture grows by a whole factor toward most of the screen, and a large one shrinks. */
static double first_zoom(const SwSettings *settings)
{
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return 1;
    double fitting = fmin(screen.w / settings->width, screen.h / settings->height);
    return fmin(fmax(1, floor(fitting * ROOMY_SHARE)), fitting * MAX_SCREEN_SHARE);
}

static bool open_with(SwGameWindow *self, const SwSettings *settings, int profile, int minor)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    double zoom = first_zoom(settings);
    const char *name = sw_text_chars(settings->name);
    self->window = SDL_CreateWindow(
        name[0] ? name : "Game", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        (int)ceil(settings->width * zoom), (int)ceil(settings->height * zoom),
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!self->window) return false;
    self->context = SDL_GL_CreateContext(self->window);
    if (self->context) return true;
    SDL_DestroyWindow(self->window);
    self->window = NULL;
    return false;
}

static void set_icon(SDL_Window *window, SwProject *project)
{
    /* There the window takes the .exe's icons, each drawn for its size, which this would hide. */
    if (sw_str_equal(SDL_GetCurrentVideoDriver(), "windows")) return;
    SwIcon icon;
    sw_project_icon(project, &icon, NULL);
    SwPixels pixels = sw_icon_pixels(&icon, ICON_SIDE);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.rgba, ICON_SIDE, ICON_SIDE, 32, ICON_SIDE * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    free(pixels.rgba);
    sw_icon_clear(&icon);
}

static bool open_with_any(SwGameWindow *self, const SwSettings *settings, SwError *err)
{
    return open_with(self, settings, SDL_GL_CONTEXT_PROFILE_CORE, 3) ||
           open_with(self, settings, SDL_GL_CONTEXT_PROFILE_ES, 0) ||
           sw_error_set(err, SW_ERROR_IO, "", 0,
                        "the game needs OpenGL 3.3 or OpenGL ES 3, and got neither: %s",
                        SDL_GetError());
}

bool sw_game_window_open(SwGameWindow *self, const SwSettings *settings,
                         SDL_ThreadFunction meanwhile, void *user, SwError *err)
{
    *self = (SwGameWindow){0};
    /* Before the thread, since it changes the locale for a moment. */
    bool has_video = start_video(err);
    SDL_Thread *thread =
        has_video ? SDL_CreateThreadWithStackSize(meanwhile, "loading", STACK_BYTES, user) : NULL;
    if (!thread) meanwhile(user);
    bool is_open = has_video && open_with_any(self, settings, err);
    SDL_WaitThread(thread, NULL);
    return is_open;
}

void sw_game_window_show(SwGameWindow *self, SwProject *project)
{
    set_icon(self->window, project);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* An input method would swallow keys. */
    sw_game_window_set_fullscreen(self, sw_project_settings(project)->fullscreen);
    SDL_ShowWindow(self->window);
    self->gamepads = sw_gamepads_open();
}

void sw_game_window_close(SwGameWindow *self)
{
    sw_gamepads_close(self->gamepads);
    if (self->context) SDL_GL_DeleteContext(self->context);
    if (self->window) SDL_DestroyWindow(self->window);
    SDL_Quit();
}

void sw_game_window_set_fullscreen(SwGameWindow *self, bool is_fullscreen)
{
    if (is_fullscreen == self->is_fullscreen) return;
    self->is_fullscreen = is_fullscreen;
    SDL_SetWindowFullscreen(self->window, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

double sw_game_window_frame_length(const SwGameWindow *self)
{
    SDL_DisplayMode mode;
    bool is_known = SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(self->window), &mode) == 0;
    return 1.0 / (is_known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}
