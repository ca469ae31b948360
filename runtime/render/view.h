/* Which part of the world a rectangle of pixels shows. Needs no GL. */
#pragma once

#include "core/base/extremes.h"
#include "core/base/vector.h"
#include "core/project/settings.h"

typedef struct {
    SwVec2 origin;        /* The world point at the top left corner. */
    double zoom;          /* The view's pixels for one of the world's; above zero. */
    double width, height; /* In the view's pixels. */
} SwView;

static inline SwVec2 sw_view_from_world(const SwView *view, SwVec2 point)
{
    return sw_vec2_scale(sw_vec2_sub(point, view->origin), view->zoom);
}

static inline SwVec2 sw_view_to_world(const SwView *view, SwVec2 pixel)
{
    return (SwVec2){view->origin.x + pixel.x / view->zoom, view->origin.y + pixel.y / view->zoom};
}

/* The part of the world that it shows. */
static inline SwBounds sw_view_bounds(const SwView *view)
{
    return (SwBounds){view->origin, sw_view_to_world(view, (SwVec2){view->width, view->height})};
}

/* The size that the game's screen takes in a window of that many pixels. */
static inline SwVec2 sw_screen_size_in(const SwSettings *settings, double width, double height)
{
    static const double SLACK = 1e-6; /* A side that fits exactly must not gain a px. */
    SwVec2 size = {settings->width, settings->height};
    double zoom = sw_fmin(width / size.x, height / size.y);
    if (settings->scaling != SW_SCALING_EXPAND || !(zoom > 0)) return size;
    return (SwVec2){ceil(width / zoom - SLACK), ceil(height / zoom - SLACK)};
}

/* How a window of that many pixels shows the px of the game's screen: centred on whole pixels. One
 * that is too small for whole multiples fits it. */
static inline SwView sw_view_of_game(const SwSettings *settings, double width, double height)
{
    double zoom = sw_fmin(width / settings->width, height / settings->height);
    if (settings->scaling == SW_SCALING_EXPAND) return (SwView){{0, 0}, zoom, width, height};
    if (settings->scaling == SW_SCALING_INTEGER && zoom > 1) zoom = floor(zoom);
    SwVec2 bar = {floor((width - settings->width * zoom) / 2 + 0.25),
                  floor((height - settings->height * zoom) / 2 + 0.25)};
    return (SwView){{-bar.x / zoom, -bar.y / zoom}, zoom, width, height};
}

/* Always opaque, so that a desktop or a web page never shows through the game. */
static inline SwColor sw_game_background(const SwSettings *settings)
{
    SwColor color = settings->background;
    color.alpha = 255;
    return color;
}
