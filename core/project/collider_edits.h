/* What a user does with colliders, as edits. Each function is one named step, or part of the step
 * that is open. */
#pragma once

#include "core/project/edit.h"
#include "core/properties/object_types.h"
#include "core/properties/outline.h"

/* Makes colliders/NAME.collider.json and places it. On a sprite it covers the picture: with the
 * outlines of the frame that the sprite shows, if there are some and the sprite has the frame's
 * proportions, else as a box. On failure it returns NULL, fills `err` and changes nothing. */
SwItem *sw_edit_add_collider(SwProject *project, SwItem *parent, SwVec2 position, SwError *err);

/* Whether they are those of a collider or soft body whose shape is a box, a circle or a capsule. */
bool sw_props_have_size(const SwProps *props);
/* Of a collider or a soft body. */
SwFlaw sw_props_outline_flaw(SwProject *project, const SwProps *props);

/* Whether it is a box, a circle or a capsule that sits on a sprite. */
bool sw_item_can_fit_sprite(SwProject *project, const SwItem *item);
/* Centres it on its sprite and sizes it alike, in `item` alone and never in its asset. Does nothing
 * to one that cannot fit. */
void sw_edit_fit_to_sprite(SwProject *project, SwItem *item);

/* Worked-out points as a file stores them, to a thousandth of a pixel. */
SwData *sw_points_data(SwPoints run);

/* Sets a collider's `shape` as sw_edit_set() would, and gives the new shape something to start
 * from: a line lies flat, a polygon has an area, and a frame collider takes its sprite's frame.
 * A soft body's first polygon is the shape that it had. */
bool sw_edit_set_shape(SwProject *project, SwItem *item, SwData *shape, SwError *err);

/* Whether it is a polygon or a line whose corners override its asset's or make no sound shape. */
bool sw_item_can_reset_points(SwProject *project, const SwItem *item);
/* Goes back to its asset's corners if they are sound, else to a triangle or a level line. Does
 * nothing to one that cannot be reset. */
void sw_edit_reset_points(SwProject *project, SwItem *item);
