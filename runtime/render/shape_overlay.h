/* Colliders, tiles and rays, as the scene view and the debug view both draw them. A view's pixels
 * are the overlay's points. */
#pragma once

#include "core/properties/collider.h"
#include "runtime/collision/ray_objects.h"
#include "runtime/collision/tile_edges.h"
#include "runtime/render/overlay.h"
#include "runtime/render/view.h"

/* Its outline, or with SW_FILLED its inside. */
void sw_overlay_shape(SwOverlay *overlay, const SwView *view, const SwShape *shape, double width,
                      SwColor color);

/* The caller's stb_ds array of a tilemap's edges where it is drawn, with their ends in the view.
 * Empty when so many cells are in sight that they would be a blur. */
SwTileEdge *sw_tile_edges_in_view(SwWorld *world, SwObject *map, const SwView *view);

/* As sw_ray_object_sight(), along the line where the ray is drawn. */
SwRaySight sw_ray_drawn_sight(SwWorld *world, SwObject *ray);
/* Between two points of the world. */
void sw_overlay_ray(SwOverlay *overlay, const SwView *view, SwVec2 from, SwVec2 to, bool has_hit,
                    double opacity);
/* Those that nodes have cast lately. */
void sw_overlay_recorded_rays(SwOverlay *overlay, const SwView *view, SwWorld *world);
