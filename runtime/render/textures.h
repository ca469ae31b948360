/* A project's pictures as GL textures, with alpha multiplied in. The renderer's own. */
#pragma once

#include "core/project/texture.h"
#include "runtime/render/gl.h"
#include "runtime/render/glyph_atlas.h"

/* Takes `pixels->rgba`. A picture too large for the driver is scaled down until it fits. */
GLuint sw_texture_new(SwPixels *pixels, SwFilter filter);

/* All zero is empty. */
typedef struct {
    struct SwKnownTexture *known;
    SwFilter filter;
} SwTextures;

/* Before each frame: lets go of what is out of date. */
void sw_textures_refresh(SwTextures *textures, SwFilter filter);
/* 0 for a picture that cannot be decoded, which is not tried again until it changes. */
GLuint sw_textures_get(SwTextures *textures, SwDocument *picture);
void sw_textures_free(SwTextures *textures);

/* A glyph atlas's sheet, with the coverage in red. All zero has none yet. */
typedef struct {
    GLuint name;
    int height;
} SwGlyphTexture;

/* Copies what has changed, and leaves the texture bound. The atlas must not be empty. */
void sw_glyph_texture_update(SwGlyphTexture *texture, SwGlyphAtlas *atlas);
