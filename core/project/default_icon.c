/* Shapes are distances in a square of 128 units, negative inside, so edges are smooth at any size.
 */
#include "core/project/default_icon.h"

#include "core/base/extremes.h"

enum { UNITS = 128, TILE_REACH = 60, TILE_CORNER = 26, SPARK_CORNER = 3 };

static const SwVec2 SPARK[] = {{73, 22}, {41, 70}, {60, 70}, {55, 106}, {87, 58}, {68, 58}};
/* From the top to the bottom. */
static const uint8_t TILE_COLORS[2][3] = {{0x2f, 0x34, 0x80}, {0x8a, 0x4f, 0xa8}};
static const uint8_t SPARK_COLORS[2][3] = {{0xff, 0xf3, 0xb8}, {0xff, 0xb6, 0x48}};

static double tile_distance(double x, double y)
{
    double across = sw_fmax(fabs(x - UNITS / 2.0) - (TILE_REACH - TILE_CORNER), 0);
    double down = sw_fmax(fabs(y - UNITS / 2.0) - (TILE_REACH - TILE_CORNER), 0);
    return sqrt(across * across + down * down) - TILE_CORNER;
}

static double spark_distance(double x, double y)
{
    double nearest = INFINITY;
    bool is_inside = false;
    for (int i = 0; i < SW_COUNT(SPARK); i++) {
        SwVec2 from = SPARK[i], to = SPARK[(i + 1) % SW_COUNT(SPARK)];
        SwVec2 edge = {to.x - from.x, to.y - from.y}, away = {x - from.x, y - from.y};
        double along = (away.x * edge.x + away.y * edge.y) / (edge.x * edge.x + edge.y * edge.y);
        along = sw_fmax(0, sw_fmin(1, along));
        SwVec2 gap = {away.x - along * edge.x, away.y - along * edge.y};
        nearest = sw_fmin(nearest, gap.x * gap.x + gap.y * gap.y);
        if ((from.y > y) != (to.y > y) && away.x < away.y * edge.x / edge.y) is_inside = !is_inside;
    }
    return (is_inside ? -sqrt(nearest) : sqrt(nearest)) - SPARK_CORNER;
}

static double mix(double from, double to, double share) { return from + (to - from) * share; }

static double coverage(double distance, double pixel_size)
{
    return sw_fmax(0, sw_fmin(1, 0.5 - distance / pixel_size));
}

static void paint(uint8_t *pixel, double x, double y, double pixel_size)
{
    double spark = coverage(spark_distance(x, y), pixel_size), down = y / UNITS;
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)mix(mix(TILE_COLORS[0][i], TILE_COLORS[1][i], down),
                                mix(SPARK_COLORS[0][i], SPARK_COLORS[1][i], down), spark);
    pixel[3] = (uint8_t)(255 * coverage(tile_distance(x, y), pixel_size));
}

void sw_default_icon_draw(SwPixels *square)
{
    double pixel_size = (double)UNITS / square->width;
    uint8_t *pixel = square->rgba;
    for (int y = 0; y < square->height; y++)
        for (int x = 0; x < square->width; x++, pixel += 4)
            paint(pixel, (x + 0.5) * pixel_size, (y + 0.5) * pixel_size, pixel_size);
}
