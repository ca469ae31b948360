/* The corners of a polygon, from the text of an SVG drawing. */
#pragma once

#include "core/base/error.h"
#include "core/base/vector.h"

/* `text` is a list of points ("0,0 40,0 20,30"), the data of one path of straight lines (M, L, H, V
 * and Z, and their relative forms), or markup, of which the first `points` or `d` attribute counts
 * and transforms do not. Replaces what the stb_ds array `*points` holds by three corners or more,
 * none the same as the next. On a fault it is left empty, and `err` gets the cause alone. */
bool sw_svg_points_read(const char *text, SwVec2 **points, SwError *err);
