/* How one of Aseprite's layers is laid over those below it. */
#pragma once

#include "core/base/value.h"

/* Numbered as in the file. */
typedef enum {
    SW_ASE_BLEND_NORMAL,
    SW_ASE_BLEND_MULTIPLY,
    SW_ASE_BLEND_SCREEN,
    SW_ASE_BLEND_OVERLAY,
    SW_ASE_BLEND_DARKEN,
    SW_ASE_BLEND_LIGHTEN,
    SW_ASE_BLEND_COLOR_DODGE,
    SW_ASE_BLEND_COLOR_BURN,
    SW_ASE_BLEND_HARD_LIGHT,
    SW_ASE_BLEND_SOFT_LIGHT,
    SW_ASE_BLEND_DIFFERENCE,
    SW_ASE_BLEND_EXCLUSION,
    SW_ASE_BLEND_HUE,
    SW_ASE_BLEND_SATURATION,
    SW_ASE_BLEND_COLOR,
    SW_ASE_BLEND_LUMINOSITY,
    SW_ASE_BLEND_ADDITION,
    SW_ASE_BLEND_SUBTRACT,
    SW_ASE_BLEND_DIVIDE,
    SW_ASE_BLEND_COUNT,
} SwAseBlend;

/* The product of two shares that count from 0 to 255. */
static inline int sw_byte_product(int a, int b) { return (a * b + 127) / 255; }

/* `opacity` counts from 0 to 255. No color has its alpha multiplied in. */
SwColor sw_ase_blend(SwAseBlend mode, SwColor below, SwColor above, int opacity);
