/* Pictures decoded for thumbnails, kept with the editor until their documents change. */
#pragma once

#include "app/ui/state/editor.h"

#include <cairo.h>

/* The caller's, reduced until no side is longer than that. NULL when it cannot be read. */
cairo_surface_t *sw_picture_surface_new(const SwDocument *picture, int longest_side);
/* Borrowed until the next call. A large picture comes back reduced. NULL when it cannot be read. */
cairo_surface_t *sw_picture_cache_get(SwEditor *editor, const SwDocument *picture);
