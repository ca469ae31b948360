#include "runtime/render/textures.h"

#include "core/base/containers.h"

struct SwKnownTexture {
    SwDocument *key;
    uint64_t version;
    GLuint name;
};

/* Filtering then weighs colours by their alpha, so clear pixels leave no dark fringe. */
static void multiply_alpha(SwPixels *pixels)
{
    uint8_t *end = pixels->rgba + (size_t)pixels->width * (size_t)pixels->height * 4;
    for (uint8_t *pixel = pixels->rgba; pixel < end; pixel += 4) {
        if (pixel[3] == 255) continue;
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
    }
}

/* In place: each pixel is written at or before the first of the four that it is made from. */
static void halve(SwPixels *pixels)
{
    size_t width = (size_t)pixels->width, height = (size_t)pixels->height;
    uint8_t *out = pixels->rgba;
    for (size_t y = 0; y < height; y += 2) {
        for (size_t x = 0; x < width; x += 2) {
            const uint8_t *in = pixels->rgba + (y * width + x) * 4;
            size_t right = x + 1 < width ? 4 : 0, below = y + 1 < height ? width * 4 : 0;
            for (size_t i = 0; i < 4; i++)
                *out++ =
                    (uint8_t)((in[i] + in[i + right] + in[i + below] + in[i + below + right]) / 4);
        }
    }
    pixels->width = (pixels->width + 1) / 2;
    pixels->height = (pixels->height + 1) / 2;
}

static GLuint bind_new_texture(SwFilter filter)
{
    GLuint name = 0;
    GLint sampling = filter == SW_FILTER_LINEAR ? GL_LINEAR : GL_NEAREST;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return name;
}

GLuint sw_texture_new(SwPixels *pixels, SwFilter filter)
{
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    multiply_alpha(pixels);
    while (largest > 0 && (pixels->width > largest || pixels->height > largest)) halve(pixels);

    GLuint name = bind_new_texture(filter);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->width, pixels->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels->rgba);
    free(pixels->rgba);
    pixels->rgba = NULL;
    return name;
}

void sw_textures_refresh(SwTextures *textures, SwFilter filter)
{
    if (filter != textures->filter) sw_textures_free(textures);
    textures->filter = filter;
    for (int i = (int)hmlen(textures->known) - 1; i >= 0; i--) {
        struct SwKnownTexture known = textures->known[i];
        if (known.key->exists && known.key->version == known.version) continue;
        glDeleteTextures(1, &known.name);
        (void)hmdel(textures->known, known.key);
    }
}

GLuint sw_textures_get(SwTextures *textures, SwDocument *picture)
{
    ptrdiff_t index = hmgeti(textures->known, picture);
    if (index >= 0) return textures->known[index].name;

    struct SwKnownTexture known = {picture, picture->version, 0};
    SwPixels pixels;
    if (sw_picture_decode(picture->path, &picture->bytes, &pixels, NULL))
        known.name = sw_texture_new(&pixels, textures->filter);
    hmputs(textures->known, known);
    return known.name;
}

void sw_textures_free(SwTextures *textures)
{
    for (int i = 0; i < (int)hmlen(textures->known); i++)
        glDeleteTextures(1, &textures->known[i].name);
    hmfree(textures->known);
}

void sw_glyph_texture_update(SwGlyphTexture *texture, SwGlyphAtlas *atlas)
{
    if (!texture->name) texture->name = bind_new_texture(SW_FILTER_LINEAR);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (texture->height != atlas->height)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SW_ATLAS_SIDE, atlas->height, 0, GL_RED,
                     GL_UNSIGNED_BYTE, atlas->coverage);
    else if (atlas->stale_end > atlas->stale_top)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->stale_top, SW_ATLAS_SIDE,
                        atlas->stale_end - atlas->stale_top, GL_RED, GL_UNSIGNED_BYTE,
                        atlas->coverage + (size_t)atlas->stale_top * SW_ATLAS_SIDE);
    texture->height = atlas->height;
    atlas->stale_top = atlas->stale_end = 0;
}
