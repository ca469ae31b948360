/* A material's picture: a ball that bounces as high as it would, in the color of its preset. */
#pragma once

#include "core/project/material.h"

#include <cairo.h>

/* Around (0, 0), for a tile of 72 by 56. */
void sw_material_draw(SwMaterial material, cairo_t *cr);
