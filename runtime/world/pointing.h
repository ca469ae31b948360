/* What the pointer is over, as the player sees it: through the camera and parallax. */
#pragma once

#include "runtime/world/objects.h"

/* The topmost part of an object under the pointer, or NULL. Its parts are itself and its children,
 * as far as they are sprites, colliders, texts, panels or bars. A panel or button above hides it.
 */
SwObject *sw_object_pointed_part(SwWorld *world, SwObject *object);
/* Whether it, without its children, is there to be pointed at. `point` is in the px that its
 * transform leads to. */
bool sw_object_is_at(SwWorld *world, SwObject *part, SwVec2 point);
/* In the order in which the picture is drawn. */
bool sw_object_is_drawn_before(SwWorld *world, SwObject *a, SwObject *b);
/* The pointer in the px that the object's transform leads to. */
SwVec2 sw_object_pointer(SwWorld *world, const SwObject *object);
