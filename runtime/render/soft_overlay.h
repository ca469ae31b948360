/* A soft body's points and springs, where they are drawn. A view's pixels are the overlay's
 * points. */
#pragma once

#include "runtime/render/overlay.h"
#include "runtime/render/view.h"
#include "runtime/world/objects.h"

#define SW_COLOR_STRETCHED ((SwColor){0xff, 0x45, 0x3a, 255})
#define SW_COLOR_SQUEEZED ((SwColor){0x5c, 0xff, 0xe8, 255})
#define SW_COLOR_SOFT_POINT ((SwColor){255, 255, 255, 255})

/* A spring at its rest length has `color`, and shades to one of the above under load. The inside
 * has `fill`. Pinned points are squares. */
void sw_overlay_soft_body(SwOverlay *overlay, const SwView *view, SwWorld *world, SwObject *body,
                          SwColor color, SwColor fill);
