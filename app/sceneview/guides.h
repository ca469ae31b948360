/* Draws a moved box to the edges and middles of the other things in view, and shows which. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

typedef struct {
    SwBounds *others; /* In the world, as an stb_ds array. */
    /* One for each axis: the line that the box is on, or empty. */
    SwBounds lines[2];
} SwGuides;

/* Notes the game's frame and the sprites in view that do not move with the selection. */
void sw_guides_init(SwGuides *guides, SwStage *stage);
void sw_guides_clear(SwGuides *guides);
/* The further shift that puts `box` on a guide. An axis with none in reach is NaN. */
SwVec2 sw_guides_pull(SwGuides *guides, const SwStage *stage, SwBounds box);
void sw_guides_hide(SwGuides *guides);
void sw_guides_draw(const SwGuides *guides, const SwStage *stage, SwOverlay *overlay);
