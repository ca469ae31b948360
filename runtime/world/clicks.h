/* On click: the pointer speaks to one object at a time, the topmost that listens. */
#pragma once

#include "core/graph/node_def.h"
#include "core/project/keys.h"
#include "runtime/world/world.h"

extern const SwNodeDef sw_node_on_click, sw_node_pointer_over;
enum { SW_CLICK_BUTTON };                                                    /* Its input. */
enum { SW_CLICK_X, SW_CLICK_Y, SW_CLICK_IS_OVER, SW_CLICK_OUTPUT_COUNT };    /* Its outputs. */
enum { SW_CLICK_PRESSED, SW_CLICK_RELEASED, SW_CLICK_ENTER, SW_CLICK_EXIT }; /* Its exits. */

void sw_clicks_deliver(SwWorld *world);
/* After the game has gone back to when `past` had heard the presses. Both those and the ones that
 * are pressed now get their releases. */
void sw_clicks_go_on(SwWorld *world, const SwObjectId past[SW_BUTTON_COUNT]);
