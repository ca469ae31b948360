/* The debug view: what the physics sees, drawn over the game. Needs no GL. A view's pixels are the
 * overlay's points. */
#pragma once

#include "runtime/physics/census.h"
#include "runtime/render/overlay.h"
#include "runtime/render/view.h"

#define SW_COLOR_CONTACT ((SwColor){0xff, 0x5c, 0x5c, 255})

SwColor sw_role_color(SwRole role);

/* Shapes, contacts, joints and rays, where their objects are drawn. Returns what it counted. */
SwCensus sw_debug_view_draw(SwOverlay *overlay, const SwView *view, SwWorld *world);

/* The counts with their colors, in the top left corner of `picture`. It shrinks for a small one,
 * and is left out of one that it would hide. An `ms_per_step` of 0 is not shown. */
void sw_debug_panel_draw(SwOverlay *overlay, SwTextStyle style, SwBounds picture,
                         const SwCensus *census, double ms_per_step);
