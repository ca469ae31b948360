#include "runtime/render/glyph_atlas.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"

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
    uint64_t font;          /* Its identity, or 0 for a rounded square. */
    int32_t glyph, outline; /* The outline in steps. */
    int32_t size;           /* In steps. */
    int16_t shift, block;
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
    if (width + GAP > SW_ATLAS_SIDE || height + GAP > SW_ATLAS_SIDE) return false;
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

static void remember(SwGlyphAtlas *atlas, struct SwKnownGlyph *glyph)
{
    mark_stale(atlas, glyph->y, glyph->y + glyph->box.height);
    hmputs(atlas->known, *glyph);
    atlas->has_grown = true;
}

static uint8_t *coverage_of(const SwGlyphAtlas *atlas, const struct SwKnownGlyph *glyph)
{
    return atlas->coverage + (size_t)glyph->y * SW_ATLAS_SIDE + glyph->x;
}

static SwBounds place_on_sheet(const struct SwKnownGlyph *glyph)
{
    return (SwBounds){{glyph->x, glyph->y},
                      {glyph->x + glyph->box.width, glyph->y + glyph->box.height}};
}

static int32_t in_steps(double pixels) { return (int32_t)floor(pixels * STEPS_PER_PIXEL + 0.5); }

/* Borrowed until the next call. NULL when there is no room. */
static const struct SwKnownGlyph *find_or_paint(SwGlyphAtlas *atlas, const SwFont *font, Key key)
{
    const struct SwKnownGlyph *known = hmgetp_null(atlas->known, key);
    if (known) return known;
    SwGlyphStyle style = {(double)key.size / STEPS_PER_PIXEL, (double)key.shift / STEPS_PER_PIXEL,
                          (double)key.outline / STEPS_PER_PIXEL, key.block};
    struct SwKnownGlyph glyph = {key, sw_glyph_box(font, key.glyph, &style)};
    if (!find_room(atlas, &glyph)) return NULL;
    sw_glyph_paint(font, key.glyph, &style, coverage_of(atlas, &glyph), SW_ATLAS_SIDE);
    remember(atlas, &glyph);
    return hmgetp(atlas->known, key);
}

static bool place(const struct SwKnownGlyph *known, SwVec2 pen, double stretch, SwGlyphQuad *quad)
{
    if (!known || known->box.width == 0) return false;
    SwVec2 corner = sw_vec2_along(pen, (SwVec2){known->box.x, known->box.y}, stretch);
    SwVec2 extent = {known->box.width, known->box.height};
    *quad = (SwGlyphQuad){{corner, sw_vec2_along(corner, extent, stretch)}, place_on_sheet(known)};
    return true;
}

bool sw_glyph_atlas_place(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                          SwVec2 pen, SwGlyphQuad *quad)
{
    return sw_glyph_atlas_place_grown(atlas, font, glyph, size, 0, pen, quad);
}

bool sw_glyph_atlas_place_grown(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                                double outline, SwVec2 pen, SwGlyphQuad *quad)
{
    if (!(size >= 1) || !isfinite(size + outline + pen.x + pen.y)) return false;
    double stretch = sw_fmax(sw_fmax(size, 4 * outline) / LARGEST_PAINTED, 1);
    double steps = size > LARGEST_SHIFTED ? 1 : STEPS_PER_PIXEL;
    double x = floor(pen.x * steps + 0.5) / steps;
    Key key = {font->identity, glyph, in_steps(outline / stretch), in_steps(size / stretch),
               (int16_t)in_steps(x - floor(x))};
    return place(find_or_paint(atlas, font, key), (SwVec2){floor(x), floor(pen.y + 0.5)}, stretch,
                 quad);
}

bool sw_glyph_atlas_place_blocks(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                                 double outline, double zoom, SwVec2 pen, SwGlyphQuad *quad)
{
    double most = floor(LARGEST_PAINTED / sw_fmax(size, 4 * outline));
    if (most < 1 || zoom < 1)
        return sw_glyph_atlas_place_grown(atlas, font, glyph, size * zoom, outline * zoom,
                                          sw_vec2_scale(pen, zoom), quad);
    double block = sw_fmin(ceil(zoom), most);
    Key key = {font->identity, glyph, in_steps(outline), in_steps(size), 0, (int16_t)block};
    return place(find_or_paint(atlas, font, key), sw_vec2_scale(pen, zoom), zoom / block, quad);
}

/* How much of a pixel lies in a square with round corners. `at` counts from the square's middle. */
static double share_inside(SwVec2 at, double half, double radius)
{
    SwVec2 past = {fabs(at.x) - half + radius, fabs(at.y) - half + radius};
    double distance = sw_vec2_length((SwVec2){sw_fmax(past.x, 0), sw_fmax(past.y, 0)}) +
                      sw_fmin(sw_fmax(past.x, past.y), 0) - radius;
    return sw_fmin(sw_fmax(0.5 - distance, 0), 1);
}

bool sw_glyph_atlas_rounded(SwGlyphAtlas *atlas, int radius, int edge, SwBounds *on_sheet)
{
    int half = (radius > edge ? radius : edge) + 1;
    struct SwKnownGlyph square = {{.size = radius, .outline = edge}, {0, 0, 2 * half, 2 * half}};
    const struct SwKnownGlyph *known = hmgetp_null(atlas->known, square.key);
    if (!known && !find_room(atlas, &square)) return false;
    *on_sheet = place_on_sheet(known ? known : &square);
    if (known) return true;
    for (int y = 0; y < 2 * half; y++) {
        for (int x = 0; x < 2 * half; x++) {
            SwVec2 at = {x + 0.5 - half, y + 0.5 - half};
            double share = share_inside(at, half, radius) -
                           (edge ? share_inside(at, half - edge, sw_fmax(radius - edge, 0)) : 0);
            coverage_of(atlas, &square)[y * SW_ATLAS_SIDE + x] = (uint8_t)(share * 255 + 0.5);
        }
    }
    remember(atlas, &square);
    return true;
}

void sw_glyph_atlas_begin_frame(SwGlyphAtlas *atlas)
{
    /* Text that keeps changing size would otherwise lack letters in the frame that fills the sheet.
     */
    bool is_filling =
        atlas->has_grown && !atlas->has_started_over && atlas->shelf_y > SW_ATLAS_SIDE / 2;
    bool starts_over = atlas->has_overflowed || is_filling;
    if (starts_over) sw_glyph_atlas_free(atlas);
    atlas->has_started_over = starts_over;
    atlas->has_grown = false;
}

void sw_glyph_atlas_free(SwGlyphAtlas *atlas)
{
    free(atlas->coverage);
    hmfree(atlas->known);
    *atlas = (SwGlyphAtlas){0};
}
