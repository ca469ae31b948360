/* What the editor draws over the scene. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/pen.h"

#define SW_COLOR_CANVAS ((SwColor){0x1b, 0x1b, 0x1f, 255})
#define SW_COLOR_SELECTION ((SwColor){0x78, 0xae, 0xed, 255})
#define SW_COLOR_ICON_OUTLINE SW_COLOR_HALO
#define SW_COLOR_HELD ((SwColor){0x35, 0x84, 0xe4, 255})
#define SW_COLOR_WHITE ((SwColor){255, 255, 255, 255})
#define SW_COLOR_GUIDE ((SwColor){0xff, 0x5c, 0xa8, 255})
#define SW_COLOR_SOLID ((SwColor){0x57, 0xe3, 0x89, 255})
#define SW_COLOR_TRIGGER ((SwColor){0xff, 0xb6, 0x48, 255})
#define SW_COLOR_MISSED ((SwColor){0x9a, 0x99, 0x96, 255})

/* The grid, the game's frame, colliders, joints, rays, the selection and icons. `hovered` is
 * outlined, and `drop_target` lit up; either may be none. Begins the stage's captions anew. */
void sw_symbols_draw(SwStage *stage, SwOverlay *overlay, SwObjectId hovered,
                     SwObjectId drop_target);
void sw_symbols_light(SwStage *stage, SwOverlay *overlay, SwObject *object); /* Takes NULL. */
void sw_symbols_handle(SwOverlay *overlay, SwVec2 place, bool is_round, bool is_held);
void sw_symbols_corner(SwOverlay *overlay, SwVec2 place, bool stands_out, bool is_picked);
/* Points between what a group or several objects cover and the box around them. */
#define SW_GROUP_MARGIN 5.0
void sw_symbols_shared_box(SwOverlay *overlay, SwBounds box);
void sw_symbols_band(SwOverlay *overlay, SwBounds band);
