/* Merges the layers of each frame as Aseprite shows them. */
#include "core/import/aseprite/sprite.h"

#include "core/base/containers.h"
#include "core/base/sort.h"

/* Of the size of a frame. */
typedef struct {
    SwColor *pixels;
    int stride;
} Canvas;

/* Right and bottom lie outside. */
typedef struct {
    int left, top, right, bottom;
} Area;

/* A cel, or a group that is merged by itself. */
typedef struct {
    int layer, order, z;
    const SwAseCel *cel;
} Turn;

typedef struct {
    SwAseSprite *sprite;
    const SwColor *palette;
    const SwAseCel **cels;           /* By layer, for the frame at hand. */
    SwPixels groups[SW_MAX_NESTING]; /* By depth; each is made when first needed. */
    double share;                    /* Of the frames that are done. */
    bool tells_progress;
    int64_t drawn;
} Painter;

static bool count_drawn(Painter *painter, int64_t pixels)
{
    const SwAseSprite *sprite = painter->sprite;
    painter->drawn += pixels;
    if (painter->drawn > SW_ASE_MAX_DRAWN_PIXELS)
        return sw_draft_refuse(sprite->draft, SW_ERROR_LIMIT, sprite->path, 0,
                               "the cels of all frames are past the limit of %d million pixels",
                               (int)(SW_ASE_MAX_DRAWN_PIXELS / 1000000));
    return !painter->tells_progress || sw_draft_progress(sprite->draft, painter->share);
}

static SwColor color_at(const Painter *painter, const SwAseLayer *layer, const uint8_t *bytes,
                        size_t index)
{
    const uint8_t *pixel = bytes + index * painter->sprite->mode;
    switch (painter->sprite->mode) {
    case SW_ASE_RGBA: return (SwColor){pixel[0], pixel[1], pixel[2], pixel[3]};
    case SW_ASE_GRAY: return (SwColor){pixel[0], pixel[0], pixel[0], pixel[1]};
    default:
        if (*pixel == painter->sprite->clear_index && !layer->is_background) return (SwColor){0};
        return painter->palette[*pixel];
    }
}

/* `x` and `y` are pixels from the cel's corner. */
static SwColor tile_color_at(const Painter *painter, const SwAseLayer *layer,
                             const SwAseImage *image, const SwAseTileset *tileset, int x, int y)
{
    size_t cell =
        (size_t)(y / tileset->height) * (size_t)image->width + (size_t)(x / tileset->width);
    uint32_t tile = 0;
    for (int i = 0; i < image->tile_size; i++)
        tile |= (uint32_t)image->bytes[cell * (size_t)image->tile_size + (size_t)i] << 8 * i;
    uint32_t id = tile & image->masks.id;
    if (id >= tileset->count || (id == 0 && tileset->is_first_empty)) return (SwColor){0};
    x %= tileset->width;
    y %= tileset->height;
    if (tile & image->masks.flip_x) x = tileset->width - 1 - x;
    if (tile & image->masks.flip_y) y = tileset->height - 1 - y;
    bool is_swapped = tile & image->masks.flip_diagonal;
    int column = is_swapped ? y : x, row = is_swapped ? x : y;
    if (column >= tileset->width || row >= tileset->height) return (SwColor){0};
    size_t line = (size_t)id * (size_t)tileset->height + (size_t)row;
    return color_at(painter, layer, tileset->bytes, line * (size_t)tileset->width + (size_t)column);
}

static int clamped(int64_t number, int high)
{
    return number < 0 ? 0 : number > high ? high : (int)number;
}

/* Gray has neither hue nor saturation, and Aseprite draws those four modes as Normal in it. */
static SwAseBlend blend_of(const SwAseSprite *sprite, const SwAseLayer *layer)
{
    bool needs_color = layer->blend >= SW_ASE_BLEND_HUE && layer->blend <= SW_ASE_BLEND_LUMINOSITY;
    return needs_color && sprite->mode == SW_ASE_GRAY ? SW_ASE_BLEND_NORMAL : layer->blend;
}

static bool draw_cel(Painter *painter, const SwAseCel *cel, Canvas canvas)
{
    SwAseSprite *sprite = painter->sprite;
    const SwAseLayer *layer = &sprite->layers[cel->layer];
    const SwAseImage *image = &cel->image;
    SwAseTileset tileset = {.width = 1, .height = 1};
    if (image->tile_size) tileset = hmget(sprite->tilesets, (uint64_t)layer->tileset);
    if (!tileset.width)
        sw_draft_warn(
            sprite->draft, sprite->path, 0,
            "the tileset of the layer \"%s\" is not in the file, so its tiles are left out",
            layer->name);
    Area area = {clamped(cel->x, sprite->width), clamped(cel->y, sprite->height),
                 clamped(cel->x + (int64_t)image->width * tileset.width, sprite->width),
                 clamped(cel->y + (int64_t)image->height * tileset.height, sprite->height)};
    if (!count_drawn(painter, (int64_t)(area.right - area.left + 1) * (area.bottom - area.top)))
        return false;
    SwAseBlend blend = blend_of(sprite, layer);
    int opacity = sw_byte_product(cel->opacity, layer->opacity);
    for (int y = area.top; y < area.bottom; y++) {
        SwColor *row = canvas.pixels + (size_t)y * (size_t)canvas.stride;
        size_t start = (size_t)(y - cel->y) * (size_t)image->width;
        for (int x = area.left; x < area.right; x++) {
            SwColor color =
                image->tile_size
                    ? tile_color_at(painter, layer, image, &tileset, x - cel->x, y - cel->y)
                    : color_at(painter, layer, image->bytes, start + (size_t)(x - cel->x));
            row[x] = sw_ase_blend(blend, row[x], color, opacity);
        }
    }
    return true;
}

static bool draw_layers(Painter *painter, int first, int depth, Canvas canvas);

static bool draw_group(Painter *painter, int index, Canvas canvas)
{
    const SwAseSprite *sprite = painter->sprite;
    const SwAseLayer *group = &sprite->layers[index];
    SwPixels *merged = &painter->groups[group->depth];
    size_t count = (size_t)sprite->width * (size_t)sprite->height;
    if (!count_drawn(painter, (int64_t)count)) return false;
    if (!merged->rgba &&
        !sw_draft_new_pixels(sprite->draft, sprite->path, sprite->width, sprite->height, merged))
        return false;
    memset(merged->rgba, 0, count * sizeof(SwColor));
    Canvas inner = {(SwColor *)merged->rgba, sprite->width};
    if (!draw_layers(painter, index + 1, group->depth + 1, inner)) return false;
    SwAseBlend blend = blend_of(sprite, group);
    for (int y = 0; y < sprite->height; y++, canvas.pixels += canvas.stride)
        for (int x = 0; x < sprite->width; x++)
            canvas.pixels[x] =
                sw_ase_blend(blend, canvas.pixels[x], *inner.pixels++, group->opacity);
    return true;
}

static int compare_turns(const void *first, const void *second)
{
    const Turn *a = first, *b = second;
    return a->order != b->order ? a->order - b->order : a->z - b->z;
}

/* From `first` to the end of the group whose children have that depth. A cel's z-index moves it
 * by so many layers, though never out of a group that is merged by itself. */
static bool draw_layers(Painter *painter, int first, int depth, Canvas canvas)
{
    const SwAseSprite *sprite = painter->sprite;
    Turn *turns = NULL;
    int end = first;
    for (int place = 0; end < arrcount(sprite->layers) && sprite->layers[end].depth >= depth;
         end++) {
        const SwAseLayer *layer = &sprite->layers[end];
        const SwAseCel *cel = painter->cels[end];
        if (sprite->isolates_groups && layer->depth > depth) continue;
        int z = cel ? cel->z : 0;
        if (cel || (sprite->isolates_groups && layer->shows && layer->kind == SW_ASE_GROUP))
            arrput(turns, ((Turn){end, layer->is_background ? -INT16_MAX - 2 : place + z, z, cel}));
        place++;
    }
    sw_sort(turns, arrlenu(turns), sizeof *turns, compare_turns);
    bool done = count_drawn(painter, end - first);
    for (int i = 0; done && i < arrcount(turns); i++)
        done = turns[i].cel ? draw_cel(painter, turns[i].cel, canvas)
                            : draw_group(painter, turns[i].layer, canvas);
    arrfree(turns);
    return done;
}

static bool draw_frame(Painter *painter, int index, const SwPixels *sheet)
{
    const SwAseSprite *sprite = painter->sprite;
    const SwAseFrame *frame = &sprite->timeline.frames[index];
    const SwAseCel *cels = sprite->contents[index].cels;
    if (!cels) return true;
    painter->palette = sprite->palettes[sprite->contents[index].palette].colors;
    memset(painter->cels, 0, arrlenu(sprite->layers) * sizeof *painter->cels);
    for (int i = 0; i < arrcount(cels); i++) painter->cels[cels[i].layer] = &cels[i];
    SwColor *corner = (SwColor *)sheet->rgba + (size_t)frame->y * (size_t)sheet->width + frame->x;
    return draw_layers(painter, 0, 0, (Canvas){corner, sheet->width});
}

bool sw_ase_flatten(SwAseSprite *sprite, SwPixels *sheet)
{
    *sheet = (SwPixels){0};
    int count = arrcount(sprite->contents);
    /* One frame may be a small part of another format's import. */
    Painter painter = {sprite, .tells_progress = count > 1};
    painter.cels = sw_alloc((arrlenu(sprite->layers) + 1) * sizeof *painter.cels);
    bool done = sw_ase_lay_out(sprite->draft, sprite->path, &sprite->timeline, sheet);
    for (int i = 0; done && i < count; i++) {
        painter.share = i / (count + 1.0);
        done = draw_frame(&painter, i, sheet);
    }
    for (int i = 0; i < SW_COUNT(painter.groups); i++) free(painter.groups[i].rgba);
    free(painter.cels);
    return done;
}
