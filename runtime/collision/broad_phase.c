/* A query takes an item only in the cell by which it comes into it, and so needs no memory of what
 * it has seen. It searches several cells at once and sifts their items without branching on any
 * one of them, since which are near is as good as random to the processor. */
#include "runtime/collision/broad_phase.h"

#include "core/base/containers.h"
#include "runtime/collision/cell_table.h"

#define FINEST_CELL 64.0 /* px */
/* px. An item is also in the cells that it nearly reaches, for rays that graze it. */
#define MARGIN (2 * SW_TOUCH)

enum {
    GRID_COUNT = 25, /* The coarsest holds anything within reach. */
    NONE = -1,
    CACHE_LINE = 64, /* Bytes. */
    BATCH_SIZE = 32,
    RAY_CELLS = 6, /* Searched at once. A hit makes those behind it needless. */
};

typedef struct {
    int64_t left, top, right, bottom;
} Cells;

/* What queries read of an item. */
typedef struct {
    SwBounds bounds;
    uint64_t layer_bit;
} Item;

/* Where it is listed. */
typedef struct {
    Cells cells;
    int grid;  /* NONE while the item is not there. */
    int place; /* In its grid's `items`. */
} Home;

typedef struct {
    double cell_size, per_pixel;
    SwBounds reach;  /* Around every cell that was used since it was last empty, */
    uint64_t layers; /* and every layer. */
    int *items;
    SwCellTable table;
} Grid;

struct SwBroadPhase {
    Item *items;
    Home *homes;
    uint32_t used_grids; /* A bit for each that has items. */
    Grid grids[GRID_COUNT];
};

static int64_t cell_at(const Grid *grid, double pixels)
{
    double cells = pixels * grid->per_pixel;
    int64_t whole = (int64_t)cells;
    return whole - (cells < (double)whole);
}

static inline Cells cells_of(const Grid *grid, SwBounds bounds)
{
    return (Cells){cell_at(grid, bounds.min.x), cell_at(grid, bounds.min.y),
                   cell_at(grid, bounds.max.x), cell_at(grid, bounds.max.y)};
}

static bool are_same_cells(Cells a, Cells b)
{
    return !((a.left ^ b.left) | (a.top ^ b.top) | (a.right ^ b.right) | (a.bottom ^ b.bottom));
}

SwBroadPhase *sw_broad_phase_new(void)
{
    SwBroadPhase *phase = sw_alloc(sizeof *phase);
    double size = FINEST_CELL;
    for (int i = 0; i < GRID_COUNT; i++) {
        phase->grids[i] = (Grid){size, 1 / size, SW_BOUNDS_EMPTY};
        size *= 4;
    }
    return phase;
}

void sw_broad_phase_walk(SwWalk *walk, SwBroadPhase **field)
{
    sw_walk_one(walk, *field);
    SwBroadPhase *phase = *field;
    for (int i = 0; i < GRID_COUNT; i++) {
        sw_walk_array(walk, phase->grids[i].items);
        sw_cell_table_walk(walk, &phase->grids[i].table);
    }
    sw_walk_array(walk, phase->items);
    sw_walk_array(walk, phase->homes);
}

void sw_broad_phase_free(SwBroadPhase *phase)
{
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_broad_phase_walk(&walk, &phase);
    sw_walk_end(&walk);
}

static void enter_cells(SwBroadPhase *phase, int index, int level, Cells cells)
{
    Grid *grid = &phase->grids[level];
    phase->homes[index] = (Home){cells, level, arrcount(grid->items)};
    arrput(grid->items, index);
    phase->used_grids |= 1u << level;
    SwVec2 first = {(double)cells.left, (double)cells.top};
    SwVec2 last = {(double)cells.right + 1, (double)cells.bottom + 1};
    grid->reach = sw_bounds_union(grid->reach, (SwBounds){sw_vec2_scale(first, grid->cell_size),
                                                          sw_vec2_scale(last, grid->cell_size)});
    for (int64_t y = cells.top; y <= cells.bottom; y++) {
        for (int64_t x = cells.left; x <= cells.right; x++) {
            unsigned sides = (x == cells.left) * SW_SIDE_LEFT | (x == cells.right) * SW_SIDE_RIGHT |
                             (y == cells.top) * SW_SIDE_TOP | (y == cells.bottom) * SW_SIDE_BOTTOM;
            sw_cell_table_add(&grid->table, sw_cell_key(x, y), index, sides);
        }
    }
}

void sw_broad_phase_remove(SwBroadPhase *phase, int index)
{
    if (index >= arrcount(phase->homes) || phase->homes[index].grid == NONE) return;
    Home *home = &phase->homes[index];
    Grid *grid = &phase->grids[home->grid];
    for (int64_t y = home->cells.top; y <= home->cells.bottom; y++)
        for (int64_t x = home->cells.left; x <= home->cells.right; x++)
            sw_cell_table_remove(&grid->table, sw_cell_key(x, y), index);

    phase->homes[arrlast(grid->items)].place = home->place;
    arrdelswap(grid->items, home->place);
    if (!arrcount(grid->items)) {
        grid->reach = SW_BOUNDS_EMPTY;
        grid->layers = 0;
        phase->used_grids &= ~(1u << home->grid);
    }
    home->grid = NONE;
}

void sw_broad_phase_set(SwBroadPhase *phase, int index, SwBounds bounds, uint64_t layer_bit)
{
    while (arrcount(phase->homes) <= index) {
        arrput(phase->homes, ((Home){.grid = NONE}));
        arrput(phase->items, ((Item){0}));
    }
    phase->items[index] = (Item){bounds, layer_bit};

    double size = sw_max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    int level = 0;
    while (size >= 2 * phase->grids[level].cell_size) level++;
    Cells cells = cells_of(&phase->grids[level], sw_bounds_grown(bounds, MARGIN));
    const Home *home = &phase->homes[index];
    if (level != home->grid || !are_same_cells(cells, home->cells)) {
        sw_broad_phase_remove(phase, index);
        enter_cells(phase, index, level, cells);
    }
    phase->grids[level].layers |= layer_bit;
}

void sw_broad_phase_prefetch(const SwBroadPhase *phase, int index)
{
    if (index >= arrcount(phase->homes) || phase->homes[index].grid == NONE) return;
    const Home *home = &phase->homes[index];
    const SwCellTable *table = &phase->grids[home->grid].table;
    __builtin_prefetch(&phase->items[index]);
    for (int64_t y = home->cells.top; y <= home->cells.bottom; y++) {
        for (int64_t x = home->cells.left; x <= home->cells.right; x++) {
            int bucket = sw_cell_bucket(table, sw_cell_key(x, y));
            __builtin_prefetch(&table->tags[bucket]);
            __builtin_prefetch(&table->blocks[bucket].entries);
            __builtin_prefetch(&table->blocks[bucket].next);
        }
    }
}

/* Looking at every item beats looking into more cells than there are items. */
static bool suits_cells(const Grid *grid, double cell_count)
{
    return 2 * cell_count < sw_min(arrcount(grid->items), SW_CELL_KEY_ROW);
}

/* sw_bounds_meet() and the layers, without a branch. */
static inline bool is_near(const Item *item, SwBounds bounds, uint64_t layers)
{
    SwBounds common = sw_bounds_common(item->bounds, bounds);
    return (common.min.x <= common.max.x) & (common.min.y <= common.max.y) &
           ((item->layer_bit & layers) != 0);
}

static void find_in_list(const SwBroadPhase *phase, const Grid *grid, SwBounds bounds,
                         uint64_t layers, int **found)
{
    for (int i = 0; i < arrcount(grid->items); i++)
        if (is_near(&phase->items[grid->items[i]], bounds, layers)) arrput(*found, grid->items[i]);
}

static void find_in_cells(const SwBroadPhase *phase, const Grid *grid, Cells cells, SwBounds bounds,
                          uint64_t layers, int **found)
{
    for (int64_t x = cells.left, y = cells.top; y <= cells.bottom;) {
        SwCellSearch search;
        sw_cell_search_begin(&search);
        while (y <= cells.bottom && search.count < SW_MOST_SEARCHED_CELLS) {
            sw_cell_search_add(&search, &grid->table, sw_cell_key(x, y),
                               (x > cells.left) * SW_SIDE_LEFT | (y > cells.top) * SW_SIDE_TOP);
            bool ends_row = x >= cells.right;
            x = ends_row ? cells.left : x + 1;
            y += ends_row;
        }
        while (search.matches) {
            int *next = arraddnptr(*found, BATCH_SIZE), *end = next + BATCH_SIZE;
            while (search.matches && next < end) {
                int item;
                bool is_there = sw_cell_search_take(&search, &grid->table, &item);
                *next = item;
                next += is_there & is_near(&phase->items[item], bounds, layers);
            }
            arrtruncate(*found, next - *found);
        }
    }
}

void sw_broad_phase_find(const SwBroadPhase *phase, SwBounds bounds, uint64_t layers, int **found)
{
    arrclear(*found);
    for (uint32_t grids = phase->used_grids; grids; grids &= grids - 1) {
        const Grid *grid = &phase->grids[__builtin_ctz(grids)];
        if (!(grid->layers & layers) || !sw_bounds_meet(grid->reach, bounds)) continue;
        Cells cells = cells_of(grid, sw_bounds_common(grid->reach, bounds));
        if (suits_cells(grid, (double)(cells.right - cells.left + 1) *
                                  (double)(cells.bottom - cells.top + 1)))
            find_in_cells(phase, grid, cells, bounds, layers, found);
        else
            find_in_list(phase, grid, bounds, layers, found);
    }
}

typedef struct {
    SwRay ray;
    uint64_t layers;
    const SwRayVisitor *visitor;
} Cast;

static inline void fetch_record(const SwRayVisitor *visitor, int item)
{
    const char *record = (const char *)visitor->records + visitor->record_size * (size_t)item;
    __builtin_prefetch(record);
    __builtin_prefetch(record + CACHE_LINE);
    __builtin_prefetch(record + CACHE_LINE + CACHE_LINE);
}

static inline void visit_if_near(const SwBroadPhase *phase, int index, Cast *cast)
{
    const Item *item = &phase->items[index];
    if (item->layer_bit & cast->layers && sw_ray_meets_bounds(&cast->ray, item->bounds))
        cast->ray.length = cast->visitor->visit(cast->visitor->user, index);
}

static inline void visit_matches(const SwBroadPhase *phase, const Grid *grid, SwCellSearch *search,
                                 Cast *cast)
{
    while (search->matches) {
        int in_line[BATCH_SIZE], count = 0;
        while (search->matches && count < BATCH_SIZE) {
            int item;
            bool is_there = sw_cell_search_take(search, &grid->table, &item);
            fetch_record(cast->visitor, item);
            in_line[count] = item;
            bool is_in_line = is_there & sw_ray_is_in_line(&cast->ray, phase->items[item].bounds);
            count += is_in_line ? 1 : 0;
        }
        for (int i = 0; i < count; i++) visit_if_near(phase, in_line[i], cast);
    }
}

/* A ray's way through the columns, or through the rows. Its distances are whole numbers, between
 * which a compiler chooses without a branch. */
typedef struct {
    int64_t cell, step;
    int64_t side;         /* By which it comes into an item. */
    int64_t next, stride; /* Along the ray, up to 2 * WHOLE_WAY. */
} Crossing;

#define WHOLE_WAY 0x1p60

/* `scale` takes px to those numbers. Without a direction they are infinite or NaN, and sw_min()
 * makes both too far. */
static inline Crossing crossing_of(const Grid *grid, double from, double direction, double scale,
                                   int low_side, int high_side)
{
    int64_t cell = cell_at(grid, from), rises = direction >= 0;
    double gap = fabs((double)(cell + rises) * grid->cell_size - from);
    double slowness = 1 / fabs(direction);
    return (Crossing){cell, 2 * rises - 1, high_side + rises * (low_side - high_side),
                      (int64_t)sw_min(gap * scale * slowness, 2 * WHOLE_WAY),
                      (int64_t)sw_min(grid->cell_size * scale * slowness, 2 * WHOLE_WAY)};
}

static void cast_through_cells(const SwBroadPhase *phase, const Grid *grid, double length,
                               Cast *cast)
{
    const SwRay *ray = &cast->ray;
    double scale = WHOLE_WAY / (length + 1);
    Crossing x =
        crossing_of(grid, ray->from.x, ray->direction.x, scale, SW_SIDE_LEFT, SW_SIDE_RIGHT);
    Crossing y =
        crossing_of(grid, ray->from.y, ray->direction.y, scale, SW_SIDE_TOP, SW_SIDE_BOTTOM);
    uint32_t cell = sw_cell_key(x.cell, y.cell);
    int64_t side = 0, at = 0, end = (int64_t)(length * scale);
    while (at <= end) {
        SwCellSearch search;
        sw_cell_search_begin(&search);
        while (at <= end && search.count < RAY_CELLS) {
            sw_cell_search_add(&search, &grid->table, cell, (unsigned)side);
            int64_t in_x = -(int64_t)(x.next < y.next), in_y = ~in_x; /* All bits, or none. */
            at = (x.next & in_x) | (y.next & in_y);
            side = (x.side & in_x) | (y.side & in_y);
            cell += sw_cell_key(x.step & in_x, y.step & in_y);
            x.next += x.stride & in_x;
            y.next += y.stride & in_y;
        }
        visit_matches(phase, grid, &search, cast);
        end = (int64_t)(sw_min(length, ray->length) * scale);
    }
}

static void cast_in_grid(const SwBroadPhase *phase, const Grid *grid, Cast *cast)
{
    if (!(grid->layers & cast->layers)) return;
    SwVec2 from = cast->ray.from, direction = cast->ray.direction;
    SwBounds reach = sw_bounds_shifted(grid->reach, sw_vec2_negate(from));
    double to_far_corner = sw_max(reach.min.x * direction.x, reach.max.x * direction.x) +
                           sw_max(reach.min.y * direction.y, reach.max.y * direction.y);
    double length = sw_min(cast->ray.length, to_far_corner);
    if (length < 0) return;
    double cell_count = 1 + length * grid->per_pixel * (fabs(direction.x) + fabs(direction.y));
    if (suits_cells(grid, cell_count) && fabs(from.x) + fabs(from.y) <= SW_MAX_REACH)
        cast_through_cells(phase, grid, length, cast);
    else
        for (int i = 0; i < arrcount(grid->items); i++) visit_if_near(phase, grid->items[i], cast);
}

void sw_broad_phase_cast(const SwBroadPhase *phase, SwRay ray, uint64_t layers,
                         const SwRayVisitor *visitor)
{
    Cast cast = {ray, layers, visitor};
    for (uint32_t grids = phase->used_grids; grids; grids &= grids - 1)
        cast_in_grid(phase, &phase->grids[__builtin_ctz(grids)], &cast);
}
