/* The one renderer, for the scene view, Play, `render` and exports. It uses what GL 3.3 core,
 * GLES 3 and WebGL 2 share.
 *
 * Every function needs the GL context in which the renderer was made to be current. Drawing goes
 * to the framebuffer that is bound, whose size in pixels the caller gives. */
#pragma once

#include "core/project/texture.h"
#include "runtime/render/layer.h"
#include "runtime/render/overlay.h"
#include "runtime/render/view.h"
#include "runtime/world/world.h"

typedef struct SwRenderer SwRenderer;

/* NULL when the context is too old or refuses the shaders. A renderer serves one project: it keeps
 * the pictures that it has drawn, and takes them anew when they change. */
SwRenderer *sw_renderer_new(SwError *err);
void sw_renderer_free(SwRenderer *renderer); /* Takes NULL. */

/* What the debug view shows and the game never sees. */
typedef struct {
    double scale;       /* Pixels in one point of the desktop; 1 at first. */
    double ms_per_step; /* 0 for unknown. */
} SwRenderHost;

void sw_renderer_set_host(SwRenderer *renderer, SwRenderHost host);

/* The game's picture, fitted into a window: its background, its world, the debug view if that is
 * on, and black bars. */
void sw_renderer_draw_game(SwRenderer *renderer, SwWorld *world, int width, int height);
/* What a change of scene lays over a picture of that size. The above includes it. */
void sw_renderer_draw_fade(SwRenderer *renderer, const SwWorld *world, int width, int height);

typedef enum {
    SW_DRAW_PLACEHOLDERS = 1 << 0, /* A picture that cannot be read shows as a chequered square. */
    SW_DRAW_WORLD_ALONE = 1 << 1,  /* Without parallax, and without what is on screen. */
} SwDrawFlag;

void sw_renderer_clear(SwRenderer *renderer, SwColor color);
/* Over what is there already, with alpha multiplied in. `view` is the whole framebuffer. */
void sw_renderer_draw_world(SwRenderer *renderer, SwWorld *world, const SwView *view,
                            unsigned flags);

/* Over the world that was just drawn. The counts go into a corner of `picture`, a part of the
 * world, unless that is NULL. */
void sw_renderer_draw_debug_view(SwRenderer *renderer, SwWorld *world, const SwView *view,
                                 const SwBounds *picture);

/* From now on the tilemaps other than `map` are drawn at `opacity`. With none, all are as usual. */
void sw_renderer_single_out(SwRenderer *renderer, SwObjectId map, double opacity);

typedef struct {
    SwFrame frame;
    SwTransform to_world; /* From its pixels, counted from its top left corner. */
} SwLooseFrame;

/* Frames that are no part of the world, over the world that was just drawn. */
void sw_renderer_draw_frames(SwRenderer *renderer, const SwLooseFrame *frames, int count,
                             const SwView *view, double opacity);

/* Once more the sprites at and under `top` of the world that was just drawn, moved by `shift`. */
void sw_renderer_draw_double(SwRenderer *renderer, SwWorld *world, SwObjectId top, SwVec2 shift,
                             const SwView *view, double opacity);

void sw_renderer_draw_overlay(SwRenderer *renderer, const SwOverlay *overlay);
/* The default font in white. Text in an overlay is good until the next world is drawn. */
SwTextStyle sw_renderer_text_style(SwRenderer *renderer, double size);
/* The picture that sw_overlay_stamp() cuts from. Takes `sheet->rgba`. */
void sw_renderer_set_stamps(SwRenderer *renderer, SwPixels *sheet);

/* Of the last world drawn. */
typedef struct {
    int sprites; /* Those in view. */
    int draw_calls;
    int chunks_built; /* Of tilemaps: those that no buffer held yet. */
} SwRenderStats;

SwRenderStats sw_renderer_stats(const SwRenderer *renderer);
