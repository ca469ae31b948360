/* Points here are in cells. A walker covers a block of whole cells, and a place of the search is
 * that block's top left cell, so a corridor that is just wide enough is walked down its middle. */
#include "runtime/collision/path_finding.h"

#include "runtime/collision/path_search.h"
#include "runtime/collision/tiles.h"

enum { SPARE_LISTS = 16 };
/* Cells. A walker may graze a wall by this much, and one without a size is this large, so that it
 * cannot slip between two corners. */
static const double GRAZE = 0.01;

/* The arrays are stb_ds's. */
typedef struct SwPathFinder {
    SwPathSearch search;
    SwVec2 *points;
    SwObjectId *maps;
    SwList *lists[SPARE_LISTS];
    int oldest_list;
} SwPathFinder;

typedef struct {
    const SwTileSolids *solids;
    SwVec2 stride;  /* px of the world along a cell's sides. */
    SwVec2 half;    /* Of the walker. */
    SwPlace block;  /* How many cells it covers. */
    int *looked_at; /* Counts cells. */
} Ground;

static SwPathFinder *finder_of(SwWorld *world)
{
    if (!world->path_finder) world->path_finder = sw_alloc(sizeof *world->path_finder);
    return world->path_finder;
}

void sw_path_finder_walk(SwWalk *walk, SwWorld *world)
{
    SwPathFinder *finder = world->path_finder;
    world->path_finder = NULL;
    if (!finder || !sw_walk_frees(walk)) return;
    sw_path_search_free(&finder->search);
    arrfree(finder->points);
    arrfree(finder->maps);
    for (int i = 0; i < SPARE_LISTS; i++) sw_list_let_go(finder->lists[i]);
    free(finder);
}

SwList *sw_path_spare_list(SwWorld *world, int capacity)
{
    SwPathFinder *finder = finder_of(world);
    int place = 0;
    while (place < SPARE_LISTS && finder->lists[place] && finder->lists[place]->references > 1)
        place++;
    if (place == SPARE_LISTS) {
        place = finder->oldest_list = (finder->oldest_list + 1) % SPARE_LISTS;
        sw_list_let_go(finder->lists[place]);
        finder->lists[place] = NULL;
    }
    SwList **list = &finder->lists[place];
    while (!*list || (*list)->capacity < capacity)
        sw_list_append(list, SW_TYPE_NUMBER, (SwValue){0});
    (*list)->count = 0;
    (*list)->onlookers = 1; /* The finder, which no snapshot holds. */
    return sw_value_ref(SW_TYPE_LIST, (SwValue){.list = *list}).list;
}

static bool blocks(const SwTileSolid *tile)
{
    return tile && tile->name && !tile->settings.trigger;
}

SwObject *sw_first_blocking_map(SwWorld *world, const SwObject *collider)
{
    SwPathFinder *finder = finder_of(world);
    arrclear(finder->maps);
    sw_collisions_maps_within(world, sw_bounds_grown((SwBounds){0}, SW_MAX_REACH), &finder->maps);
    for (int i = 0; i < arrcount(finder->maps); i++) {
        SwObject *map = sw_world_object(world, finder->maps[i]);
        const SwLiveCollider *live = sw_live_collider(world->collisions, map);
        if (collider && sw_colliders_relate(sw_live_collider(world->collisions, collider), live))
            continue;
        for (int k = 0; k < arrcount(live->tiles->tiles); k++)
            if (blocks(&live->tiles->tiles[k])) return map;
    }
    return NULL;
}

static bool is_free(const Ground *ground, SwCellRange cells)
{
    const SwTileSolids *solids = ground->solids;
    cells = sw_cell_range_common(cells, solids->range);
    for (int y = cells.y; y < cells.end_y; y++)
        for (int x = cells.x; x < cells.end_x; x++, ++*ground->looked_at)
            if (blocks(sw_tile_solid(solids, sw_cells_get(solids->cells, x, y)))) return false;
    return true;
}

static SwCellRange block_at(const Ground *ground, SwPlace place)
{
    return (SwCellRange){place.x, place.y, place.x + ground->block.x, place.y + ground->block.y};
}

static bool is_open(const void *ground, SwPlace place)
{
    return is_free(ground, block_at(ground, place));
}

static int cell_of(double coordinate)
{
    return (int)floor(sw_min(sw_max(coordinate, -2.0 * SW_MAX_CELL_INDEX), 2 * SW_MAX_CELL_INDEX));
}

static SwVec2 middle_of(const Ground *ground, SwPlace place)
{
    return (SwVec2){place.x + ground->block.x / 2.0, place.y + ground->block.y / 2.0};
}

/* Whether the walker can go straight, row by row of what it sweeps. */
static bool is_clear(const Ground *ground, SwVec2 from, SwVec2 to)
{
    if (from.y > to.y) return is_clear(ground, to, from);
    SwVec2 half = ground->half, way = sw_vec2_sub(to, from);
    SwCellRange range = ground->solids->range;
    int last = (int)sw_min(cell_of(to.y + half.y), range.end_y - 1);
    for (int y = (int)sw_max(cell_of(from.y - half.y), range.y); y <= last; y++) {
        double enters = way.y > 0 ? sw_max((y - half.y - from.y) / way.y, 0) : 0;
        double leaves = way.y > 0 ? sw_min((y + 1 + half.y - from.y) / way.y, 1) : 1;
        double a = from.x + way.x * enters, b = from.x + way.x * leaves;
        if (!is_free(ground, (SwCellRange){cell_of(sw_min(a, b) - half.x), y,
                                           cell_of(sw_max(a, b) + half.x) + 1, y + 1}))
            return false;
    }
    return true;
}

/* The open place nearest to a point, of those close by. With none, the one that it is in. */
static SwPlace place_near(const Ground *ground, SwVec2 point)
{
    SwPlace own = {cell_of(point.x - (ground->block.x - 1) / 2.0),
                   cell_of(point.y - (ground->block.y - 1) / 2.0)};
    if (is_open(ground, own)) return own;
    double reach = 2 * sw_max(ground->stride.x, ground->stride.y) +
                   sw_max(ground->half.x * ground->stride.x, ground->half.y * ground->stride.y);
    int reach_x = (int)sw_min(reach / ground->stride.x + 1, SW_MAX_PATH_WIDTH);
    int reach_y = (int)sw_min(reach / ground->stride.y + 1, SW_MAX_PATH_WIDTH);
    SwPlace best = own;
    for (int y = own.y - reach_y; y <= own.y + reach_y; y++) {
        for (int x = own.x - reach_x; x <= own.x + reach_x; x++) {
            SwVec2 way = sw_vec2_sub(middle_of(ground, (SwPlace){x, y}), point);
            double distance =
                sw_vec2_length((SwVec2){way.x * ground->stride.x, way.y * ground->stride.y});
            if (distance >= reach || !is_open(ground, (SwPlace){x, y})) continue;
            reach = distance;
            best = (SwPlace){x, y};
        }
    }
    return best;
}

/* With room to walk round the outside of the map. */
static SwCellRange search_area(const Ground *ground, SwPlace start, SwPlace goal)
{
    SwCellRange area = sw_cell_range_union(
        ground->solids->range,
        sw_cell_range_union(sw_cell_range_of(start.x, start.y), sw_cell_range_of(goal.x, goal.y)));
    return (SwCellRange){area.x - ground->block.x, area.y - ground->block.y, area.end_x + 1,
                         area.end_y + 1};
}

/* A point from `first` on that can be gone to straight, as late a one as a few tries find. */
static int last_in_sight(const Ground *ground, SwVec2 from, const SwVec2 *points, int first)
{
    int seen = first, stride = 1;
    for (bool grows = true; stride; stride = grows ? 2 * stride : stride / 2) {
        if (seen + stride < arrcount(points) && is_clear(ground, from, points[seen + stride]))
            seen += stride;
        else
            grows = false;
    }
    return seen;
}

static void straighten(const Ground *ground, SwVec2 from, SwVec2 **points)
{
    int kept = 0;
    for (int next = 0; next < arrcount(*points); next++) {
        next = last_in_sight(ground, from, *points, next);
        from = (*points)[kept++] = (*points)[next];
    }
    arrtruncate(*points, kept);
}

static bool is_at(SwVec2 a, SwVec2 b) { return fabs(a.x - b.x) + fabs(a.y - b.y) < SW_ROUNDING; }

static bool search(SwPathFinder *finder, const Ground *ground, const SwPathRequest *request,
                   SwVec2 from, SwVec2 to)
{
    bool goes_straight = request->has_diagonals && request->is_straightened;
    if (goes_straight && is_clear(ground, from, to)) {
        arrput(finder->points, to);
        return true;
    }
    SwPlace start = place_near(ground, from), goal = place_near(ground, to);
    const SwPathQuery query = {
        is_open, ground,         search_area(ground, start, goal), start,
        goal,    ground->stride, request->has_diagonals,           request->max_cells};
    bool is_found = sw_path_search(&finder->search, &query) && is_open(ground, goal) &&
                    sw_cell_range_has(block_at(ground, goal), cell_of(to.x), cell_of(to.y));
    *ground->looked_at += 8 * finder->search.visited;
    for (int i = 0; i < arrcount(finder->search.way); i++)
        arrput(finder->points, middle_of(ground, finder->search.way[i]));
    if (is_found && !is_at(arrlast(finder->points), to) &&
        is_clear(ground, arrlast(finder->points), to))
        arrput(finder->points, to);
    if (goes_straight) straighten(ground, from, &finder->points);
    /* A walker that asks again on its way must not be sent back to the middle of its cell. */
    if (arrcount(finder->points) > 1 && is_at(finder->points[0], middle_of(ground, start)) &&
        (is_at(finder->points[0], from) || is_clear(ground, from, finder->points[1])))
        arrdel(finder->points, 0);
    return is_found;
}

static int cells_covered(double half) { return (int)sw_max(ceil(2 * half - SW_ROUNDING), 1); }

SwFoundPath sw_find_path(SwWorld *world, const SwPathRequest *request)
{
    SwPathFinder *finder = finder_of(world);
    const SwTileSolids *solids =
        request->map ? sw_live_collider(sw_collisions_fresh(world), request->map)->tiles : NULL;
    arrclear(finder->points);
    if (!solids || sw_cell_range_is_empty(solids->range)) {
        arrput(finder->points, request->to);
        return (SwFoundPath){true, finder->points, 1};
    }
    const SwTransform of_cell = {{solids->grid.cell_width, 0}, {0, solids->grid.cell_height}};
    SwTransform to_world = sw_transform_combine(&solids->transform, &of_cell);
    SwVec2 stride = {sw_vec2_length(to_world.x_axis), sw_vec2_length(to_world.y_axis)};
    SwVec2 half = {sw_min(request->clearance / stride.x, SW_MAX_PATH_WIDTH / 2.0),
                   sw_min(request->clearance / stride.y, SW_MAX_PATH_WIDTH / 2.0)};
    SwFoundPath path = {0};
    const Ground ground = {solids,
                           stride,
                           {sw_max(half.x - GRAZE, GRAZE), sw_max(half.y - GRAZE, GRAZE)},
                           {cells_covered(half.x), cells_covered(half.y)},
                           &path.work};
    path.is_found =
        search(finder, &ground, request, sw_transform_point(&solids->to_cells, request->from),
               sw_transform_point(&solids->to_cells, request->to));
    path.points = finder->points;
    path.count = arrcount(finder->points);
    for (int i = 0; i < path.count; i++)
        finder->points[i] = sw_transform_point(&to_world, finder->points[i]);
    return path;
}
