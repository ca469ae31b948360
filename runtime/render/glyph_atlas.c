#include "runtime/render/glyph_atlas.h"

#include "core/base/containers.h"

enum {
    STEPS_PER_PIXEL = 4, /* Of sizes and of the pen. The eye sees no finer ones. */
    GAP = 1,             /* Clear pixels between glyphs, so that filtering takes no neighbour. */
    FIRST_HEIGHT = 64,
};

/* Pixels. Larger text is this size stretched, or a few letters would fill the sheet. */
static const double LARGEST_PAINTED = 384;
/* Above this size a quarter of a pixel does not show in the spacing. */
static const double LARGEST_SHIFTED = 32;

/* Without padding, since the map hashes its bytes. */
typedef struct {
    const SwFont *font;
    int32_t glyph;
    int16_t size, shift; /* In steps. */
} Key;

struct SwKnownGlyph {
    Key key;
    SwGlyphBox box;
    int x, y; /* On the sheet. */
};

static void mark_stale(SwGlyphAtlas *atlas, int top, int end)
{
    if (atlas->stale_end == 0 || top < atlas->stale_top) atlas->stale_top = top;
    if (end > atlas->stale_end) atlas->stale_end = end;
}

static void grow_to(SwGlyphAtlas *atlas, int least)
{
    if (least <= atlas->height) return;
    int height = FIRST_HEIGHT;
    while (height < least) height *= 2;
    uint8_t *coverage = sw_alloc((size_t)height * SW_ATLAS_SIDE);
    if (atlas->coverage) memcpy(coverage, atlas->coverage, (size_t)atlas->height * SW_ATLAS_SIDE);
    free(atlas->coverage);
    atlas->coverage = coverage;
    atlas->height = height;
    mark_stale(atlas, 0, height);
}

static bool find_room(SwGlyphAtlas *atlas, struct SwKnownGlyph *glyph)
{
    int width = glyph->box.width + GAP, height = glyph->box.height + GAP;
    if (width + GAP > SW_ATLAS_SIDE) return false;
    if (atlas->shelf_x + width + GAP > SW_ATLAS_SIDE) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + height + GAP > SW_ATLAS_SIDE) {
        atlas->has_overflowed = true;
        return false;
    }
    grow_to(atlas, atlas->shelf_y + height + GAP);
    glyph->x = atlas->shelf_x + GAP;
    glyph->y = atlas->shelf_y + GAP;
    atlas->shelf_x += width;
    if (height > atlas->shelf_height) atlas->shelf_height = height;
    return true;
}

/* Borrowed until the next call. NULL when there is no room. */
static const struct SwKnownGlyph *find_or_paint(SwGlyphAtlas *atlas, Key key)
{
    const struct SwKnownGlyph *known = hmgetp_null(atlas->known, key);
    if (known) return known;
    double size = (double)key.size / STEPS_PER_PIXEL, shift = (double)key.shift / STEPS_PER_PIXEL;
    struct SwKnownGlyph glyph = {key, sw_font_glyph_box(key.font, key.glyph, size, shift)};
    if (!find_room(atlas, &glyph)) return NULL;
    sw_font_paint_glyph(key.font, key.glyph, size, shift,
                        atlas->coverage + (size_t)glyph.y * SW_ATLAS_SIDE + glyph.x, SW_ATLAS_SIDE);
    mark_stale(atlas, glyph.y, glyph.y + glyph.box.height);
    hmputs(atlas->known, glyph);
    return hmgetp(atlas->known, key);
}

bool sw_glyph_atlas_place(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                          SwVec2 pen, SwGlyphQuad *quad)
{
    if (!(size >= 1) || !isfinite(size + pen.x + pen.y)) return false;
    double painted = fmin(size, LARGEST_PAINTED), stretch = size / painted;
    double steps = size > LARGEST_SHIFTED ? 1 : STEPS_PER_PIXEL;
    double x = floor(pen.x * steps + 0.5) / steps;
    Key key = {font, glyph, (int16_t)floor(painted * STEPS_PER_PIXEL + 0.5),
               (int16_t)((x - floor(x)) * STEPS_PER_PIXEL)};
    const struct SwKnownGlyph *known = find_or_paint(atlas, key);
    if (!known || known->box.width == 0) return false;

    SwVec2 extent = {known->box.width, known->box.height}, on_sheet = {known->x, known->y};
    SwVec2 corner = sw_vec2_along((SwVec2){floor(x), floor(pen.y + 0.5)},
                                  (SwVec2){known->box.x, known->box.y}, stretch);
    *quad = (SwGlyphQuad){{corner, sw_vec2_along(corner, extent, stretch)},
                          {on_sheet, sw_vec2_add(on_sheet, extent)}};
    return true;
}

void sw_glyph_atlas_begin_frame(SwGlyphAtlas *atlas)
{
    if (atlas->has_overflowed) sw_glyph_atlas_free(atlas);
}

void sw_glyph_atlas_free(SwGlyphAtlas *atlas)
{
    free(atlas->coverage);
    hmfree(atlas->known);
    *atlas = (SwGlyphAtlas){0};
}
