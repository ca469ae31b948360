#include "core/project/grid_shapes.h"

#include "core/base/containers.h"
#include "core/base/random.h"

int sw_grid_choice(SwGridPoint at, uint64_t seed, int count)
{
    SwRng rng = sw_rng_from_seed(seed);
    rng = sw_rng_from_seed(sw_rng_next(&rng) ^ ((uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y));
    return sw_rng_below(&rng, count);
}

void sw_grid_line(SwGridPoint from, SwGridPoint to, bool joins_sides, SwGridPoint **points)
{
    int64_t across = llabs((int64_t)to.x - from.x), down = llabs((int64_t)to.y - from.y);
    int64_t error = across - down;
    SwGridPoint at = from, way = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    arrput(*points, at);
    while (!sw_grid_equal(at, to)) {
        bool steps_x = 2 * error > -down, steps_y = 2 * error < across;
        if (steps_x) {
            error -= down;
            at.x += way.x;
        }
        if (steps_x && steps_y && joins_sides) arrput(*points, at);
        if (steps_y) {
            error += across;
            at.y += way.y;
        }
        arrput(*points, at);
    }
}

void sw_grid_box_points(SwCellRange box, SwGridPoint **points)
{
    for (int y = box.y; y < box.end_y; y++)
        for (int x = box.x; x < box.end_x; x++) arrput(*points, ((SwGridPoint){x, y}));
}

static void visit(const SwFlood *flood, bool *seen, SwGridPoint at, SwGridPoint **points)
{
    if (!sw_grid_box_has(flood->within, at)) return;
    SwGridPoint inside = sw_grid_sub(at, sw_grid_box_start(flood->within));
    bool *is_seen = &seen[(size_t)inside.y * sw_grid_box_width(flood->within) + inside.x];
    if (!*is_seen && flood->belongs(flood->user, at)) arrput(*points, at);
    *is_seen = true;
}

bool sw_grid_flood(const SwFlood *flood, SwGridPoint start, SwGridPoint **points)
{
    static const SwGridPoint SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (!sw_grid_box_has(flood->within, start)) return true;
    bool *seen = sw_alloc((size_t)sw_grid_box_area(flood->within));
    int first = arrcount(*points), next = first;
    visit(flood, seen, start, points);
    for (; next < arrcount(*points) && next - first < flood->most; next++)
        for (int i = 0; i < SW_COUNT(SIDES); i++)
            visit(flood, seen, sw_grid_add((*points)[next], SIDES[i]), points);
    free(seen);
    return next == arrcount(*points);
}
