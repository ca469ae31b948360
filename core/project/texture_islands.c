/* Finding the separate drawings on a sheet. */
#include "core/project/texture_edits.h"

#include "core/base/containers.h"
#include "core/base/sort.h"

typedef struct {
    int x, y;
} Pixel;

typedef struct {
    int width, height;
    bool *is_waiting; /* For each pixel: solid, and in no island yet. */
    Pixel *seeds;
} Flood;

static bool *row_of(const Flood *flood, int y)
{
    return flood->is_waiting + (size_t)y * (size_t)flood->width;
}

/* One seed for each run that touches the span, also by a corner. */
static void seed_row(Flood *flood, int y, int left, int right)
{
    if (y < 0 || y >= flood->height) return;
    const bool *row = row_of(flood, y);
    int first = left > 0 ? left - 1 : 0;
    for (int x = first; x <= right + 1 && x < flood->width; x++)
        if (row[x] && (x == first || !row[x - 1])) arrput(flood->seeds, ((Pixel){x, y}));
}

static SwBounds take_island(Flood *flood, Pixel start)
{
    SwBounds island = SW_BOUNDS_EMPTY;
    arrput(flood->seeds, start);
    while (arrcount(flood->seeds)) {
        Pixel seed = arrpop(flood->seeds);
        bool *row = row_of(flood, seed.y);
        if (!row[seed.x]) continue;
        int left = seed.x, right = seed.x;
        while (left > 0 && row[left - 1]) left--;
        while (right + 1 < flood->width && row[right + 1]) right++;
        for (int x = left; x <= right; x++) row[x] = false;
        island = sw_bounds_union(island, (SwBounds){{left, seed.y}, {right + 1, seed.y + 1}});
        seed_row(flood, seed.y - 1, left, right);
        seed_row(flood, seed.y + 1, left, right);
    }
    return island;
}

/* Stops just past the limit. */
static SwCutPiece *find_islands(const SwPixels *pixels, int threshold)
{
    size_t count = (size_t)pixels->width * (size_t)pixels->height;
    Flood flood = {pixels->width, pixels->height, sw_alloc(count * sizeof(bool)), NULL};
    for (size_t i = 0; i < count; i++) flood.is_waiting[i] = pixels->rgba[i * 4 + 3] >= threshold;
    SwCutPiece *pieces = NULL;
    for (int y = 0; y < flood.height && arrcount(pieces) <= SW_MAX_CUT_FRAMES; y++)
        for (int x = 0; x < flood.width; x++)
            if (row_of(&flood, y)[x])
                arrput(pieces, ((SwCutPiece){take_island(&flood, (Pixel){x, y}), 0}));
    free(flood.is_waiting);
    arrfree(flood.seeds);
    return pieces;
}

/* The pieces are ordered by their tops, and stay so. Returns whether any were joined. */
static bool join_near(SwCutPiece *pieces, int gap)
{
    int count = arrcount(pieces), kept = 0;
    double reach = gap > 0 ? gap : -0.5; /* Rectangles that only touch are apart. */
    for (int i = 0; i < count; i++) {
        SwBounds rect = pieces[i].rect;
        if (sw_bounds_is_empty(rect)) continue;
        for (int k = i + 1; k < count; k++) {
            SwBounds other = pieces[k].rect;
            if (sw_bounds_is_empty(other)) continue;
            if (other.min.y > rect.max.y + reach) break;
            if (!sw_bounds_meet(sw_bounds_grown(rect, reach), other)) continue;
            rect = sw_bounds_union(rect, other);
            pieces[k].rect = SW_BOUNDS_EMPTY;
        }
        pieces[kept++].rect = rect;
    }
    arrtruncate(pieces, kept);
    return kept < count;
}

static void drop_small(SwCutPiece *pieces, int least_side)
{
    int kept = 0;
    for (int i = 0; i < arrcount(pieces); i++) {
        SwVec2 size = sw_vec2_sub(pieces[i].rect.max, pieces[i].rect.min);
        if (sw_max(size.x, size.y) >= least_side) pieces[kept++] = pieces[i];
    }
    arrtruncate(pieces, kept);
}

static int compare_lefts(const void *first, const void *second)
{
    SwVec2 a = ((const SwCutPiece *)first)->rect.min, b = ((const SwCutPiece *)second)->rect.min;
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* The poses of a row differ in height, so a row is all that begins above its first one's foot. */
static void number_as_read(SwCutPiece *pieces)
{
    for (int first = 0, end = 0; first < arrcount(pieces); first = end) {
        while (end < arrcount(pieces) && pieces[end].rect.min.y < pieces[first].rect.max.y) end++;
        sw_sort(pieces + first, (size_t)(end - first), sizeof *pieces, compare_lefts);
    }
    for (int i = 0; i < arrcount(pieces); i++) pieces[i].number = i;
}

bool sw_cut_islands(const SwPixels *pixels, SwIslandCut cut, SwCutPiece **pieces, SwError *err)
{
    *pieces = find_islands(pixels, cut.threshold);
    if (arrcount(*pieces) > SW_MAX_CUT_FRAMES) {
        arrfree(*pieces);
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                            "there are more islands than the limit of %d", SW_MAX_CUT_FRAMES);
    }
    while (join_near(*pieces, cut.gap)) continue;
    drop_small(*pieces, cut.least_side);
    number_as_read(*pieces);
    return true;
}
