/* Masks for many frames at once: from the usual layouts of tile sheets, or from the pixels. */
#include "core/project/terrain_edits.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/sort.h"

enum { MOST_COLUMNS = 12, MOST_ROWS = 4, NONE = SW_NO_TERRAIN };

/* clang-format off */
static const struct {
    int columns, rows;
    unsigned masks[MOST_ROWS][MOST_COLUMNS];
} LAYOUTS[] = {
    [SW_LAYOUT_BOX] = {3, 3, {{28, 124, 112},
                              {31, 255, 241},
                              { 7, 199, 193}}},
    [SW_LAYOUT_SIDES] = {4, 4, {{16, 20, 84, 80},
                                {17, 21, 85, 81},
                                { 1,  5, 69, 65},
                                { 0,  4, 68, 64}}},
    [SW_LAYOUT_CORNERS] = {4, 4, {{  32,  10, 168,  40},
                                  { 136,  42, 170, 162},
                                  {   2, 130, 138, 160},
                                  {NONE,   8,  34, 128}}},
    [SW_LAYOUT_BLOB] = {12, 4, {{16, 20, 84, 80, 213,  92, 116,  87, 28, 125,  124, 112},
                                {17, 21, 85, 81,  29, 127, 253, 113, 31, 119, NONE, 245},
                                { 1,  5, 69, 65,  23, 223, 247, 209, 95, 255,  221, 241},
                                { 0,  4, 68, 64, 117,  71, 197,  93,  7, 199,  215, 193}}},
};
/* clang-format on */

/* Where `value` stands in the sorted stb_ds array, to which it is added if it is new. */
static int rank_in(double **values, double value)
{
    int rank = 0;
    while (rank < arrcount(*values) && (*values)[rank] < value) rank++;
    if (rank == arrcount(*values) || (*values)[rank] != value) arrinsert(*values, rank, value);
    return rank;
}

bool sw_terrain_lay_out(SwTerrainLayout layout, SwTerrainTile *tiles, int count, SwError *err)
{
    double *lefts = NULL, *tops = NULL;
    for (int i = 0; i < count; i++) {
        rank_in(&lefts, tiles[i].frame->x);
        rank_in(&tops, tiles[i].frame->y);
    }
    int columns = arrcount(lefts), rows = arrcount(tops);
    bool fits = columns == LAYOUTS[layout].columns && rows == LAYOUTS[layout].rows;
    for (int i = 0; fits && i < count; i++) {
        const SwFrame *frame = tiles[i].frame;
        tiles[i].mask = LAYOUTS[layout].masks[rank_in(&tops, frame->y)][rank_in(&lefts, frame->x)];
    }
    arrfree(lefts);
    arrfree(tops);
    return fits || sw_error_set(err, SW_ERROR_RANGE, "", 0,
                                "this layout needs %d x %d frames, and these are %d x %d",
                                LAYOUTS[layout].columns, LAYOUTS[layout].rows, columns, rows);
}

/* Red, green and blue times the alpha, and the alpha; each from 0 to 255. */
typedef struct {
    double channels[4];
} Tone;

/* Tones closer than this are one material, whatever the rest of the sheet is like. */
static const double SAME_MATERIAL = 16;

/* The rim, an eighth deep, at the start or end of a side; else the side's middle half. */
static void span_of(double start, double length, int way, int *first, int *end)
{
    int rim = (int)sw_fmax(length / 8, 1), quarter = (int)(length / 4);
    int from = (int)start, to = (int)(start + length);
    *first = way < 0 ? from : way > 0 ? to - rim : from + quarter;
    *end = way < 0 ? from + rim : way > 0 ? to : to - quarter;
}

static Tone tone_at(const SwPixels *pixels, const SwFrame *frame, int way_x, int way_y)
{
    int left, right, top, bottom;
    span_of(frame->x, frame->width, way_x, &left, &right);
    span_of(frame->y, frame->height, way_y, &top, &bottom);
    Tone tone = {{0}};
    double count = (double)(right - left) * (bottom - top);
    for (int y = top < 0 ? 0 : top; y < bottom && y < pixels->height; y++) {
        for (int x = left < 0 ? 0 : left; x < right && x < pixels->width; x++) {
            const uint8_t *rgba =
                pixels->rgba + ((size_t)y * (size_t)pixels->width + (size_t)x) * 4;
            for (int i = 0; i < 4; i++)
                tone.channels[i] += (i < 3 ? rgba[i] : 255) * (rgba[3] / 255.0) / count;
        }
    }
    return tone;
}

static double difference(Tone a, Tone b)
{
    double sum = 0;
    for (int i = 0; i < 4; i++) sum += fabs(a.channels[i] - b.channels[i]);
    return sum;
}

static int compare_numbers(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* The median, which the few frames that are mostly edge leave alone. */
static Tone filling_of(const SwPixels *pixels, const SwTerrainTile *tiles, int count)
{
    double *values = sw_alloc(4 * (size_t)count * sizeof *values);
    for (int i = 0; i < count; i++) {
        Tone middle = tone_at(pixels, tiles[i].frame, 0, 0);
        for (int k = 0; k < 4; k++) values[k * count + i] = middle.channels[k];
    }
    Tone filling;
    for (int k = 0; k < 4; k++) {
        double *channel = values + (size_t)k * (size_t)count;
        sw_sort(channel, (size_t)count, sizeof *values, compare_numbers);
        filling.channels[k] = channel[count / 2];
    }
    free(values);
    return filling;
}

/* Splits the numbers into a low and a high group, each around its own mean. */
static double dividing_line(const double *numbers, int count)
{
    double line = SAME_MATERIAL;
    for (int round = 0; round < 16; round++) {
        double sums[2] = {0}, counts[2] = {0};
        for (int i = 0; i < count; i++) {
            sums[numbers[i] > line] += numbers[i];
            counts[numbers[i] > line]++;
        }
        if (counts[1] == 0) break;
        line = (sums[0] / sw_fmax(counts[0], 1) + sums[1] / counts[1]) / 2;
    }
    return line;
}

void sw_terrain_guess(const SwPixels *pixels, SwTerrainTile *tiles, int count)
{
    if (count == 0) return;
    Tone filling = filling_of(pixels, tiles, count);
    int part_count = count * SW_TERRAIN_PART_COUNT;
    /* Roots, or a bare corner would outweigh the rims that merely have another colour. */
    double *unlike = sw_alloc((size_t)part_count * sizeof *unlike);
    for (int i = 0; i < part_count; i++) {
        int x, y;
        sw_terrain_part_offset(i % SW_TERRAIN_PART_COUNT, &x, &y);
        Tone rim = tone_at(pixels, tiles[i / SW_TERRAIN_PART_COUNT].frame, x, y);
        unlike[i] = sqrt(difference(rim, filling) * SAME_MATERIAL);
    }
    double line = sw_fmax(dividing_line(unlike, part_count), SAME_MATERIAL);
    for (int i = 0; i < count; i++) {
        unsigned mask = 0;
        for (int part = 0; part < SW_TERRAIN_PART_COUNT; part++)
            if (unlike[i * SW_TERRAIN_PART_COUNT + part] <= line) mask |= 1u << part;
        tiles[i].mask = sw_terrain_blob_mask(mask);
    }
    free(unlike);
}
