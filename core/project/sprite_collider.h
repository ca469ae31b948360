/* A collider that follows the solid pixels of a sprite. */
#pragma once

#include "core/base/vector.h"
#include "core/project/edit.h"

/* Whether the object is a sprite with a picture that can be read. */
bool sw_object_can_be_traced(SwProject *project, SwDocument *document, const char *reference);
/* Adds the collider to it, as one step or part of the open one. A frame is traced into its texture
 * file, unless it has outlines already. A whole picture gives a polygon, or gets a frame if it has
 * several islands. On failure it returns NULL, fills `err` and changes nothing. */
SwItem *sw_edit_collider_from_sprite(SwProject *project, SwDocument *document,
                                     const char *reference, SwError *err);
/* Around its largest island, in the sprite's own axes, as an stb_ds array. Detail is given up for
 * at most `most_corners`, as far as the polygon stays sound. NULL, with `err` filled, on failure.
 */
SwVec2 *sw_sprite_outline(SwProject *project, SwDocument *document, const char *reference,
                          int most_corners, SwError *err);
