/* Working buttons by pointer, keys and gamepad. One button at most has the focus. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/world/objects.h"

extern const SwNodeDef sw_node_on_button;
enum { SW_ON_BUTTON_PRESSED, SW_ON_BUTTON_FOCUSED };

typedef enum { SW_LOOK_NORMAL, SW_LOOK_FOCUSED, SW_LOOK_PRESSED, SW_LOOK_UNAVAILABLE } SwButtonLook;

SwButtonLook sw_button_look(const SwWorld *world, const SwObject *button);
SwObjectId sw_buttons_focus(const SwWorld *world);
/* It holds if the button can take the focus when buttons are next worked, also in a menu that
 * appears by then. */
void sw_buttons_set_focus(SwWorld *world, SwObjectId button);

/* For the world. */
void sw_buttons_deliver(SwWorld *world);
/* After the game has gone back, so that a press from then does not end in a click now. */
void sw_buttons_let_go(SwWorld *world);
uint64_t sw_buttons_hash(const SwWorld *world, uint64_t hash);
