#include "app/graphview/viewport.h"

enum { MARGIN = 20 }; /* px kept clear around what is framed or revealed. */

SwVec2 sw_viewport_to_screen(const SwViewport *view, SwVec2 point)
{
    return sw_vec2_add(view->origin, sw_vec2_scale(point, view->zoom));
}

SwVec2 sw_viewport_to_graph(const SwViewport *view, SwVec2 point)
{
    return sw_vec2_scale(sw_vec2_sub(point, view->origin), 1 / view->zoom);
}

SwBounds sw_viewport_bounds_to_screen(const SwViewport *view, SwBounds bounds)
{
    return (SwBounds){sw_viewport_to_screen(view, bounds.min),
                      sw_viewport_to_screen(view, bounds.max)};
}

SwBounds sw_viewport_visible(const SwViewport *view)
{
    return (SwBounds){sw_viewport_to_graph(view, (SwVec2){0, 0}),
                      sw_viewport_to_graph(view, view->size)};
}

static void set_zoom(SwViewport *view, double zoom, SwVec2 graph_point, SwVec2 screen_point)
{
    view->zoom = fmin(fmax(zoom, SW_GRAPH_MIN_ZOOM), SW_GRAPH_MAX_ZOOM);
    view->origin = sw_vec2_sub(screen_point, sw_vec2_scale(graph_point, view->zoom));
}

void sw_viewport_zoom(SwViewport *view, SwVec2 anchor, double factor)
{
    set_zoom(view, view->zoom * factor, sw_viewport_to_graph(view, anchor), anchor);
}

void sw_viewport_frame(SwViewport *view, SwBounds bounds)
{
    if (sw_bounds_is_empty(bounds)) {
        set_zoom(view, 1, (SwVec2){0, 0}, (SwVec2){MARGIN, MARGIN});
        return;
    }
    SwVec2 size = sw_vec2_sub(bounds.max, bounds.min);
    double fit = fmin((view->size.x - 2 * MARGIN) / size.x, (view->size.y - 2 * MARGIN) / size.y);
    set_zoom(view, fmin(fit, 1), sw_vec2_add(bounds.min, sw_vec2_scale(size, 0.5)),
             sw_vec2_scale(view->size, 0.5));
}

static double shift_into(double min, double max, double room)
{
    return fmax(fmin(0, room - MARGIN - max), MARGIN - min);
}

void sw_viewport_reveal(SwViewport *view, SwBounds bounds)
{
    SwBounds shown = sw_viewport_bounds_to_screen(view, bounds);
    if (sw_bounds_contain((SwBounds){{0, 0}, view->size}, shown)) return;
    view->origin.x += shift_into(shown.min.x, shown.max.x, view->size.x);
    view->origin.y += shift_into(shown.min.y, shown.max.y, view->size.y);
}

void sw_viewport_frame_readably(SwViewport *view, SwBounds all, SwBounds first)
{
    sw_viewport_frame(view, all);
    if (view->zoom >= SW_GRAPH_READABLE_ZOOM) return;
    set_zoom(view, SW_GRAPH_READABLE_ZOOM, all.min, (SwVec2){MARGIN, MARGIN});
    SwBounds shown = sw_viewport_bounds_to_screen(view, first);
    /* What follows from it lies to its right and below, so it goes to the near edge. */
    if (shown.max.x > view->size.x / 2) view->origin.x += MARGIN - shown.min.x;
    if (shown.max.y > view->size.y) view->origin.y += MARGIN - shown.min.y;
}
