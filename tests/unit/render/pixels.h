/* Reading what was drawn. */
#pragma once

#include "core/project/texture.h"

/* 0xRRGGBBAA */
static inline uint32_t at(SwPixels pixels, int x, int y)
{
    const uint8_t *p = pixels.rgba + (size_t)(y * pixels.width + x) * 4;
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}
