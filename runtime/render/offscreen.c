#include "runtime/render/offscreen.h"

#include "core/base/number.h"
#include "runtime/render/layer.h"
#include "runtime/render/renderer.h"

#include <epoxy/egl.h>

/* A picture is drawn in tiles of the size that every driver must allow. */
enum { TILE_SIDE = 2048 };

struct SwOffscreen {
    EGLDisplay display;
    EGLContext context;
    int width, height;
};

/* It is never terminated: it is one for the whole process, and unloading Mesa's driver leaks. */
static EGLDisplay open_display(void)
{
    if (!epoxy_has_egl()) return EGL_NO_DISPLAY;
    EGLDisplay display =
        epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")
            ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL)
            : eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) ? display
                                                                           : EGL_NO_DISPLAY;
}

static EGLContext make_context(EGLDisplay display, SwGlFlavor flavor)
{
    static const EGLint CORE[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                  EGL_NONE};
    static const EGLint ES[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (!eglBindAPI(flavor == SW_GL_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) return EGL_NO_CONTEXT;
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                            flavor == SW_GL_ES ? ES : CORE);
}

/* The context takes the framebuffer with it when it goes. */
static bool bind_framebuffer(int width, int height)
{
    GLuint framebuffer = 0, color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

SwOffscreen *sw_offscreen_new(SwGlFlavor flavor, int width, int height, SwError *err)
{
    EGLDisplay display = open_display();
    EGLContext context = display != EGL_NO_DISPLAY ? make_context(display, flavor) : EGL_NO_CONTEXT;
    if (context == EGL_NO_CONTEXT) {
        sw_error_set(err, SW_ERROR_IO, "", 0,
                     "drawing without a window needs EGL with OpenGL 3.3 or OpenGL ES 3.0, such as "
                     "Mesa's (libegl1 and libgl1-mesa-dri)");
        return NULL;
    }
    SwOffscreen *offscreen = sw_alloc(sizeof *offscreen);
    *offscreen = (SwOffscreen){display, context, width, height};
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) &&
        bind_framebuffer(width, height))
        return offscreen;
    sw_error_set(err, SW_ERROR_IO, "", 0,
                 "the graphics driver cannot draw %d x %d pixels offscreen", width, height);
    sw_offscreen_free(offscreen);
    return NULL;
}

void sw_offscreen_free(SwOffscreen *offscreen)
{
    if (!offscreen) return;
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(offscreen->display, offscreen->context);
    free(offscreen);
}

static void copy_dividing_by_alpha(uint8_t *out, const uint8_t *in, int count)
{
    memcpy(out, in, (size_t)count * 4);
    for (; count > 0; count--, out += 4) {
        /* Added light has a color and no alpha, which a file cannot hold. */
        for (int i = 0; i < 3; i++) out[3] = out[i] > out[3] ? out[i] : out[3];
        int alpha = out[3];
        if (alpha == 0 || alpha == 255) continue;
        for (int i = 0; i < 3; i++)
            out[i] = (uint8_t)(out[i] >= alpha ? 255 : (out[i] * 255 + alpha / 2) / alpha);
    }
}

static int smaller(int a, int b) { return a < b ? a : b; }

void sw_offscreen_read(SwOffscreen *offscreen, SwPixels *pixels, int x, int y)
{
    size_t stride = (size_t)offscreen->width * 4;
    uint8_t *drawn = sw_alloc(stride * (size_t)offscreen->height);
    glReadPixels(0, 0, offscreen->width, offscreen->height, GL_RGBA, GL_UNSIGNED_BYTE, drawn);
    for (int row = 0; row < smaller(offscreen->height, pixels->height - y); row++) {
        size_t first = (size_t)(y + row) * (size_t)pixels->width + (size_t)x;
        copy_dividing_by_alpha(pixels->rgba + first * 4,
                               drawn + stride * (size_t)(offscreen->height - 1 - row),
                               smaller(offscreen->width, pixels->width - x));
    }
    free(drawn);
}

static bool measure(SwBounds area, SwPixels *pixels, SwError *err)
{
    /* X + W - X can come out a hair over W, which must not add a column. */
    static const double SLACK = 1e-6;
    double width = ceil(area.max.x - area.min.x - SLACK);
    double height = ceil(area.max.y - area.min.y - SLACK);
    if (!(width >= 1 && height >= 1))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a picture needs a width and a height");
    if (width > SW_MAX_PICTURE_SIDE || height > SW_MAX_PICTURE_SIDE)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                            "a picture of %s x %s pixels is too large: the limit is %d a side",
                            sw_number_print(width).text, sw_number_print(height).text,
                            SW_MAX_PICTURE_SIDE);
    *pixels = (SwPixels){(int)width, (int)height, NULL};
    return true;
}

static void draw_tiles(SwOffscreen *offscreen, SwRenderer *renderer, SwWorld *world, SwBounds shown,
                       bool is_game_picture, SwPixels *pixels)
{
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    SwColor background = is_game_picture ? sw_game_background(settings) : (SwColor){0};
    double zoom = is_game_picture ? sw_world_drawn_shot(world).zoom : 1;
    pixels->rgba = sw_alloc((size_t)pixels->width * (size_t)pixels->height * 4);
    for (int y = 0; y < pixels->height; y += offscreen->height) {
        for (int x = 0; x < pixels->width; x += offscreen->width) {
            SwView view = {sw_vec2_along(shown.min, (SwVec2){x, y}, 1 / zoom), zoom,
                           offscreen->width, offscreen->height};
            sw_renderer_clear(renderer, background);
            sw_renderer_draw_world(renderer, world, &view,
                                   is_game_picture ? 0 : SW_DRAW_WORLD_ALONE);
            if (is_game_picture)
                sw_renderer_draw_fade(renderer, world, offscreen->width, offscreen->height);
            if (sw_world_shows_debug_view(world))
                sw_renderer_draw_debug_view(renderer, world, &view,
                                            is_game_picture ? &shown : NULL);
            sw_offscreen_read(offscreen, pixels, x, y);
        }
    }
}

bool sw_render_offscreen(SwWorld *world, const SwBounds *area, SwPixels *pixels, SwError *err)
{
    SwBounds shown = area ? *area : sw_game_frame(world);
    SwBounds screen = {{0, 0}, sw_world_screen_size(world)};
    if (!measure(area ? *area : screen, pixels, err)) return false;

    int width = smaller(pixels->width, TILE_SIDE), height = smaller(pixels->height, TILE_SIDE);
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_CORE, width, height, NULL);
    if (!offscreen) offscreen = sw_offscreen_new(SW_GL_ES, width, height, err);
    SwRenderer *renderer = offscreen ? sw_renderer_new(err) : NULL;
    bool is_ready = renderer != NULL;
    if (is_ready) draw_tiles(offscreen, renderer, world, shown, !area, pixels);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    return is_ready;
}
