/* Where parallax and the screen put things in the world's picture. Needs no GL. */
#pragma once

#include "runtime/render/view.h"
#include "runtime/world/cameras.h"

/* A point of the layer is drawn at `point * scale + shift` in the world. */
typedef struct {
    double scale;
    SwVec2 shift;
} SwLayer;

#define SW_WORLD_LAYER ((SwLayer){1, {0, 0}})

static inline SwLayer sw_screen_layer(SwShot shot, SwVec2 screen_size)
{
    return (SwLayer){1 / shot.zoom, sw_shot_bounds(shot, screen_size).min};
}

/* It lies where it is while the view is at `home` with zoom 1, and takes its share of the view's
 * way from there. Zooming is moving closer, so what is far grows less, and at 0 not at all. */
static inline SwLayer sw_parallax_layer(SwVec2 home, SwShot shot, SwVec2 parallax)
{
    double nearness = sw_min(sw_max(sw_max(parallax.x, parallax.y), 0), 1);
    double scale = 1 / (1 + (1 - nearness) * (shot.zoom - 1));
    SwVec2 gone = sw_vec2_sub(shot.center, home);
    SwVec2 kept = {gone.x * (1 - parallax.x), gone.y * (1 - parallax.y)};
    return (SwLayer){scale, sw_vec2_along(sw_vec2_scale(kept, scale), shot.center, 1 - scale)};
}

static inline SwTransform sw_layer_transform(SwLayer layer, const SwTransform *within)
{
    return (SwTransform){sw_vec2_scale(within->x_axis, layer.scale),
                         sw_vec2_scale(within->y_axis, layer.scale),
                         sw_vec2_along(layer.shift, within->origin, layer.scale)};
}

/* The view of the layer's own px that matches a view of the world. */
static inline SwView sw_layer_view(SwLayer layer, const SwView *view)
{
    return (SwView){sw_vec2_scale(sw_vec2_sub(view->origin, layer.shift), 1 / layer.scale),
                    view->zoom * layer.scale, view->width, view->height};
}

/* The view of the world that matches a view of the layer's own px. */
static inline SwView sw_layer_world_view(SwLayer layer, const SwView *view)
{
    return (SwView){sw_vec2_along(layer.shift, view->origin, layer.scale), view->zoom / layer.scale,
                    view->width, view->height};
}

/* The part of the world that the game's picture shows just now. */
static inline SwBounds sw_game_frame(SwWorld *world)
{
    return sw_shot_bounds(sw_world_drawn_shot(world), sw_world_screen_size(world));
}

/* The world as a window of that many pixels shows it just now. */
static inline SwView sw_view_of_world(SwWorld *world, double width, double height)
{
    SwSettings shown = *sw_project_settings(sw_world_project(world));
    SwVec2 size = sw_world_screen_size(world), fitting = sw_screen_size_in(&shown, width, height);
    /* A replay brings the size of another window with it. */
    if (size.x != fitting.x || size.y != fitting.y)
        shown = (SwSettings){.width = size.x, .height = size.y, .scaling = SW_SCALING_FIT};
    SwView screen = sw_view_of_game(&shown, width, height);
    return sw_layer_world_view(sw_screen_layer(sw_world_drawn_shot(world), size), &screen);
}

/* For a host, between steps: lets a screen that expands take the shape of its window. */
static inline void sw_world_fit_window(SwWorld *world, double width, double height)
{
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    if (width > 0 && height > 0)
        sw_world_set_screen_size(world, sw_screen_size_in(settings, width, height));
}
