/* What a user does with soft bodies, as edits. Each function is one named step, or part of the step
 * that is open. On failure it fills `err` and changes nothing. */
#pragma once

#include "core/project/edit.h"
#include "core/properties/outline.h"

/* On a sprite it covers the picture: a square one as a circle, and others as a box. */
SwItem *sw_edit_add_softbody(SwProject *project, SwItem *parent, SwVec2 position, SwError *err);

/* Whether the object is a sprite that has no soft body yet. */
bool sw_object_can_be_made_soft(SwProject *project, SwDocument *document, const char *reference);
/* Gives a sprite a soft body in the shape of its picture. That takes the place of its rigidbody and
 * its solid colliders, and the layers and the material of the first of those. */
SwItem *sw_edit_make_soft(SwProject *project, SwDocument *document, const char *reference,
                          SwError *err);

/* Makes the soft body `reference` a polygon, with corners in its own axes. One that it could not
 * simulate is refused. */
bool sw_edit_soft_polygon(SwProject *project, SwDocument *document, const char *reference,
                          SwPoints corners, SwError *err);
/* The same along the solid pixels of its parent's picture. */
bool sw_edit_trace_softbody(SwProject *project, SwDocument *document, const char *reference,
                            SwError *err);
