/* Writes Aseprite files, chunk by chunk. */
#pragma once

#include "core/base/files.h"
#include "core/base/value.h"

#include <zlib.h>

enum { ASE_VISIBLE = 1, ASE_BACKGROUND = 8, ASE_REFERENCE = 64 };
enum { ASE_GROUP = 1, ASE_TILEMAP = 2 };
enum { ASE_LAYER_OPACITY = 1, ASE_ISOLATED_GROUPS = 2 };
enum { ASE_FLIP_X = 0x20000000, ASE_FLIP_Y = 0x40000000, ASE_FLIP_DIAGONAL = 0x10000000 };

typedef struct {
    SwBuffer bytes;
    size_t frame_at, chunk_at; /* Where the open ones begin. */
    int frame_count, chunk_count, pixel_size;
} Ase;

static inline void ase_set(Ase *ase, size_t at, int size, int64_t number)
{
    for (int i = 0; i < size; i++) ase->bytes.bytes[at + i] = (char)((uint64_t)number >> 8 * i);
}

/* Each digit of `sizes` adds the next of the numbers in so many bytes, and each dot a zero. */
#define ase_add(ase, sizes, ...) ase_add_numbers(ase, sizes, (const int64_t[]){__VA_ARGS__})
static inline void ase_add_numbers(Ase *ase, const char *sizes, const int64_t *numbers)
{
    for (; *sizes; sizes++) {
        int size = *sizes == '.' ? 1 : *sizes - '0';
        sw_buffer_add(&ase->bytes, "\0\0\0", (size_t)size);
        if (*sizes != '.') ase_set(ase, ase->bytes.size - (size_t)size, size, *numbers++);
    }
}

static inline void ase_add_text(Ase *ase, const char *text)
{
    ase_add(ase, "2", (int64_t)strlen(text));
    sw_buffer_add_text(&ase->bytes, text);
}

static inline void ase_add_compressed(Ase *ase, const void *bytes, size_t size)
{
    uLongf packed_size = compressBound(size);
    uint8_t *packed = sw_alloc(packed_size);
    compress(packed, &packed_size, bytes, size);
    sw_buffer_add(&ase->bytes, packed, packed_size);
    free(packed);
}

/* Writes the sizes and counts of all that is there so far. */
static inline void ase_settle(Ase *ase)
{
    int64_t end = (int64_t)ase->bytes.size;
    ase_set(ase, 0, 4, end);
    ase_set(ase, 6, 2, ase->frame_count);
    if (!ase->frame_count) return;
    ase_set(ase, ase->frame_at, 4, end - (int64_t)ase->frame_at);
    ase_set(ase, ase->frame_at + 6, 2, ase->chunk_count);
    if (ase->chunk_count) ase_set(ase, ase->chunk_at, 4, end - (int64_t)ase->chunk_at);
}

static inline void ase_frame(Ase *ase, int milliseconds)
{
    ase_settle(ase);
    ase->frame_at = ase->bytes.size;
    ase->frame_count++;
    ase->chunk_count = 0;
    ase_add(ase, "....2..2......", 0xf1fa, milliseconds);
}

static inline void ase_chunk(Ase *ase, int type)
{
    ase_settle(ase);
    ase->chunk_at = ase->bytes.size;
    ase->chunk_count++;
    ase_add(ase, "....2", type);
}

/* With its first frame open. A frame without a time of its own lasts 70 ms. */
static inline Ase ase_new(int width, int height, int bits, int flags)
{
    Ase ase = {.pixel_size = bits / 8};
    ase_add(&ase, "....2..22242", 0xa5e0, width, height, bits, flags, 70);
    sw_buffer_add(&ase.bytes, (char[108]){0}, 108);
    ase_frame(&ase, 0);
    return ase;
}

typedef struct {
    const char *name;
    int flags, kind, depth, blend, opacity;
} AseLayer;

#define ase_layer(ase, ...) ase_add_layer(ase, (AseLayer){__VA_ARGS__})
static inline void ase_add_layer(Ase *ase, AseLayer layer)
{
    ase_chunk(ase, 0x2004);
    ase_add(ase, "222....21...", layer.flags, layer.kind, layer.depth, layer.blend,
            layer.opacity ? layer.opacity : 255);
    ase_add_text(ase, layer.name);
    if (layer.kind == ASE_TILEMAP) ase_add(ase, "4", 0);
}

typedef struct {
    int layer, width, height;
    const void *pixels;
    int x, y, z, opacity;
    bool is_compressed;
} AseCel;

static inline void ase_begin_cel(Ase *ase, AseCel cel, int type)
{
    ase_chunk(ase, 0x2005);
    ase_add(ase, "222122.....", cel.layer, cel.x, cel.y, cel.opacity ? cel.opacity : 255, type,
            cel.z);
}

#define ase_cel(ase, ...) ase_add_cel(ase, (AseCel){__VA_ARGS__})
static inline void ase_add_cel(Ase *ase, AseCel cel)
{
    size_t size = (size_t)cel.width * (size_t)cel.height * (size_t)ase->pixel_size;
    ase_begin_cel(ase, cel, cel.is_compressed ? 2 : 0);
    ase_add(ase, "22", cel.width, cel.height);
    if (cel.is_compressed)
        ase_add_compressed(ase, cel.pixels, size);
    else
        sw_buffer_add(&ase->bytes, cel.pixels, size);
}

static inline void ase_linked_cel(Ase *ase, AseCel cel, int frame)
{
    ase_begin_cel(ase, cel, 1);
    ase_add(ase, "2", frame);
}

/* Its `pixels` are tiles of 32 bits. */
static inline void ase_tilemap_cel(Ase *ase, AseCel cel)
{
    ase_begin_cel(ase, cel, 3);
    ase_add(ase, "2224444..........", cel.width, cel.height, 32, 0x0fffffff, ASE_FLIP_X, ASE_FLIP_Y,
            ASE_FLIP_DIAGONAL);
    ase_add_compressed(ase, cel.pixels, (size_t)cel.width * (size_t)cel.height * 4);
}

static inline void ase_tileset(Ase *ase, int count, int side, const void *pixels)
{
    ase_chunk(ase, 0x2023);
    ase_add(ase, "444222..............", 0, 6, count, side, side, 1);
    ase_add_text(ase, "Tiles");
    size_t size_at = ase->bytes.size;
    ase_add(ase, "4", 0);
    ase_add_compressed(ase, pixels, (size_t)count * side * side * ase->pixel_size);
    ase_set(ase, size_at, 4, (int64_t)(ase->bytes.size - size_at - 4));
}

static inline void ase_palette(Ase *ase, int first, int count, const SwColor *colors)
{
    ase_chunk(ase, 0x2019);
    ase_add(ase, "444........", first + count, first, first + count - 1);
    for (int i = 0; i < count; i++) {
        ase_add(ase, "21111", 1, colors[i].red, colors[i].green, colors[i].blue, colors[i].alpha);
        ase_add_text(ase, "Color");
    }
}

static inline void ase_tag(Ase *ase, const char *name, int first, int last, int direction,
                           int passes)
{
    ase_chunk(ase, 0x2018);
    ase_add(ase, "2........2212..........", 1, first, last, direction, passes);
    ase_add_text(ase, name);
}

/* Its keys follow, as "44444": frame, x, y, width and height, and then what `flags` promise. */
static inline void ase_slice(Ase *ase, const char *name, int key_count, int flags)
{
    ase_chunk(ase, 0x2022);
    ase_add(ase, "44....", key_count, flags);
    ase_add_text(ase, name);
}

/* Frees `ase`. */
static inline void ase_save(Ase *ase, SwFiles *files, const char *path)
{
    ase_settle(ase);
    files->write(files, path, ase->bytes.bytes, ase->bytes.size, NULL);
    sw_buffer_free(&ase->bytes);
}
