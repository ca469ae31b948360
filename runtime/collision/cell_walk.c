/* The cells along a path, at a cost that grows with the path and not with the map. */
#include "runtime/collision/tiles.h"

#include <limits.h>

enum { IN_CHUNK = SW_CHUNK_SIDE - 1 };

typedef struct {
    int first, last;
} Span;

/* The cells from `low` to `high`, of those from `begin` up to `end`, in the order of `step`. When
 * there are none, `last` comes before `first`. */
static inline Span span_of(double low, double high, int begin, int end, int step)
{
    if (!(low < end && high >= begin && begin < end)) return (Span){0, -step};
    int first = begin + (int)(sw_max(low, begin) - begin);
    int last = begin + (int)(sw_min(high, end - 1) - begin);
    return step > 0 ? (Span){first, last} : (Span){last, first};
}

static inline Span rows_of(const SwCellWalk *walk)
{
    double travel = walk->way.y * walk->length;
    return span_of(walk->box.min.y + sw_min(travel, 0), walk->box.max.y + sw_max(travel, 0),
                   walk->solids->range.y, walk->solids->range.end_y, walk->step_y);
}

/* Otherwise every row has the same columns. */
static bool is_slanted(const SwCellWalk *walk) { return walk->way.x != 0 && walk->way.y != 0; }

/* Those that the rectangle covers while it is in the row at hand. */
static inline Span columns_of(const SwCellWalk *walk)
{
    double arrives = 0, leaves = walk->way.x != 0 ? walk->length : 0;
    if (is_slanted(walk)) {
        double top = (walk->at.y - walk->box.max.y) / walk->way.y;
        double bottom = (walk->at.y + 1 - walk->box.min.y) / walk->way.y;
        arrives = sw_max(sw_min(top, bottom), arrives);
        leaves = sw_min(sw_max(top, bottom), leaves);
    }
    double from = walk->way.x * arrives, to = walk->way.x * leaves;
    return span_of(walk->box.min.x + sw_min(from, to), walk->box.max.x + sw_max(from, to),
                   walk->solids->range.x, walk->solids->range.end_x, walk->step_x);
}

static inline SwVec2 upright_point(const SwTransform *to, SwVec2 point)
{
    return (SwVec2){to->x_axis.x * point.x + to->origin.x, to->y_axis.y * point.y + to->origin.y};
}

static inline SwBounds upright_box_of(const SwTileSolids *solids, const SwBounds *bounds)
{
    return (SwBounds){
        sw_vec2_sub(upright_point(&solids->to_cells, bounds->min), solids->overhang.max),
        sw_vec2_sub(upright_point(&solids->to_cells, bounds->max), solids->overhang.min)};
}

/* In cells: a tile may reach into `bounds` only if its cell lies in this. */
static SwBounds box_of(const SwTileSolids *solids, SwBounds bounds)
{
    if (solids->is_upright) return upright_box_of(solids, &bounds);
    SwBounds box = sw_transform_bounds(&solids->to_cells, bounds);
    return (SwBounds){sw_vec2_sub(box.min, solids->overhang.max),
                      sw_vec2_sub(box.max, solids->overhang.min)};
}

bool sw_tiles_are_clear(const SwTileSolids *solids, const SwBounds *bounds)
{
    if (!solids->is_upright) return false;
    SwBounds box = upright_box_of(solids, bounds);
    SwCellRange range = solids->range;
    if (!(box.min.x >= range.x && box.min.y >= range.y && box.max.x < range.end_x &&
          box.max.y < range.end_y) ||
        sw_bounds_is_empty(box))
        return false;
    /* Counted from the map's corner, where cutting off a fraction rounds down. */
    int left = range.x + (int)(box.min.x - range.x), right = range.x + (int)(box.max.x - range.x);
    int top = range.y + (int)(box.min.y - range.y), bottom = range.y + (int)(box.max.y - range.y);
    if (((left ^ right) | (top ^ bottom)) >> SW_CHUNK_SHIFT) return false;
    const SwChunk *chunk =
        sw_cells_chunk(solids->cells, left >> SW_CHUNK_SHIFT, top >> SW_CHUNK_SHIFT);
    for (int y = top & IN_CHUNK; chunk && y <= (bottom & IN_CHUNK); y++)
        for (int x = left & IN_CHUNK; x <= (right & IN_CHUNK); x++)
            if (chunk->cells[y][x] && sw_tile_solid(solids, chunk->cells[y][x])) return false;
    return true;
}

SwCellRange sw_tiles_range_within(const SwTileSolids *solids, SwBounds bounds)
{
    SwBounds box = box_of(solids, bounds);
    Span columns = span_of(box.min.x, box.max.x, solids->range.x, solids->range.end_x, 1);
    Span rows = span_of(box.min.y, box.max.y, solids->range.y, solids->range.end_y, 1);
    return (SwCellRange){columns.first, rows.first, columns.last + 1, rows.last + 1};
}

void sw_cell_walk_begin(SwCellWalk *walk, const SwLiveCollider *map, SwBounds bounds,
                        SwVec2 direction, double length)
{
    const SwTileSolids *solids = map->tiles;
    walk->solids = solids;
    walk->box = box_of(solids, bounds);
    walk->way = sw_transform_vector(&solids->to_cells, direction);
    walk->length = length;
    walk->step_x = walk->way.x < 0 ? -1 : 1;
    walk->step_y = walk->way.y < 0 ? -1 : 1;
    Span rows = rows_of(walk), columns = {0, -walk->step_x};
    if (!is_slanted(walk)) columns = columns_of(walk);
    walk->first_x = columns.first;
    walk->last_x = columns.last;
    walk->last_y = rows.last;
    walk->at = (SwNear){map->place, columns.last, rows.first - walk->step_y};
    walk->chunk_x = INT_MIN;
}

static inline SwCell cell_at(SwCellWalk *walk, int x, int y)
{
    int chunk_x = x >> SW_CHUNK_SHIFT, chunk_y = y >> SW_CHUNK_SHIFT;
    if (chunk_x != walk->chunk_x || chunk_y != walk->chunk_y) {
        walk->chunk = sw_cells_chunk(walk->solids->cells, chunk_x, chunk_y);
        walk->chunk_x = chunk_x;
        walk->chunk_y = chunk_y;
    }
    return walk->chunk ? walk->chunk->cells[y & IN_CHUNK][x & IN_CHUNK] : 0;
}

bool sw_cell_walk_next(SwCellWalk *walk)
{
    SwNear *at = &walk->at;
    for (int x = at->x;; x = walk->first_x - walk->step_x) {
        while ((walk->last_x - x) * walk->step_x > 0) {
            x += walk->step_x;
            SwCell cell = cell_at(walk, x, at->y);
            if (!cell || !(walk->tile = sw_tile_solid(walk->solids, cell))) continue;
            at->x = x;
            at->cell = cell;
            return true;
        }
        at->x = x;
        if ((walk->last_y - at->y) * walk->step_y <= 0) return false;
        at->y += walk->step_y;
        if (!is_slanted(walk)) continue;
        Span columns = columns_of(walk);
        walk->first_x = columns.first;
        walk->last_x = columns.last;
    }
}

/* Where an empty span ends is no cell of the map, so the walk ends where it is. */
static int end_of(Span span, int step, int at)
{
    return (span.last - span.first) * step < 0 ? at : span.last;
}

void sw_cell_walk_shorten(SwCellWalk *walk, double length)
{
    walk->length = length;
    walk->last_x = end_of(columns_of(walk), walk->step_x, walk->at.x);
    walk->last_y = end_of(rows_of(walk), walk->step_y, walk->at.y);
}
