/* The scene view's side of a pick (app/ui/state/editor_pick.h): which body a click would choose.
 * These are only for while one is under way. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

/* What a click at a place on the screen would store, or why it would not, for the user. */
void sw_body_pick_describe(SwStage *stage, SwVec2 place, char *text, size_t size);
/* Ends the pick with what lies there. Where no body does, as on a backdrop, it empties the row. On
 * the body that is held at the other end, it says so and goes on. */
void sw_body_pick_click(SwStage *stage, SwVec2 place);
/* Lights the body there, and leads a line to the place. */
void sw_body_pick_draw(SwStage *stage, SwOverlay *overlay, SwVec2 place);
/* Says what to do. The caller g_free()s it. */
char *sw_body_pick_hint(SwStage *stage);
