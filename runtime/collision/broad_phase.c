#include "runtime/collision/broad_phase.h"

#include "core/base/containers.h"

#define FINEST_CELL 64.0 /* px */
/* px. An item is also in the cells that it nearly reaches, for rays that graze it. */
#define MARGIN (2 * SW_TOUCH)

enum {
    GRID_COUNT = 25, /* The coarsest holds anything within reach. */
    FEWEST_BUCKET_BITS = 6,
    NONE = -1,
};

/* Which sides of its item a cell lies on. A query takes an item only in the cell by which it comes
 * into it, and so needs no memory of what it has seen. */
enum { LEFT = 1, RIGHT = 2, TOP = 4, BOTTOM = 8 };

typedef struct {
    int64_t left, top, right, bottom;
} Cells;

typedef struct {
    SwBounds bounds;
    uint64_t layer_bit;
    Cells cells;
    int grid;  /* NONE while the item is not there. */
    int place; /* In its grid's `items`. */
} Item;

/* One item in one cell. */
typedef struct {
    uint64_t cell;
    int next; /* In its bucket, or among the free links. */
    unsigned item : 28, sides : 4;
} Link;

typedef struct {
    double cell_size, per_pixel;
    SwBounds reach; /* Around every cell that was used since it was last empty. */
    int *items;
} Grid;

struct SwBroadPhase {
    Item *items;
    Grid grids[GRID_COUNT];
    uint32_t used_grids; /* A bit for each that has items. */
    Link *links;
    int free_link;
    int *buckets;
    int bucket_bits;
};

static int64_t cell_at(const Grid *grid, double pixels)
{
    double cells = pixels * grid->per_pixel;
    int64_t whole = (int64_t)cells;
    return whole - (cells < (double)whole);
}

static Cells cells_of(const Grid *grid, SwBounds bounds)
{
    return (Cells){cell_at(grid, bounds.min.x), cell_at(grid, bounds.min.y),
                   cell_at(grid, bounds.max.x), cell_at(grid, bounds.max.y)};
}

/* Equal only for cells that lie billions apart, which a comparison of bounds then tells apart. */
static uint64_t cell_key(int grid, int64_t x, int64_t y)
{
    return (uint64_t)x * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)y * UINT64_C(0xc2b2ae3d27d4eb4f) +
           (uint64_t)grid * UINT64_C(0x165667b19e3779f9);
}

static int *bucket_of(const SwBroadPhase *phase, uint64_t cell)
{
    return &phase->buckets[cell >> (64 - phase->bucket_bits)];
}

static void resize_buckets(SwBroadPhase *phase, int bits)
{
    int *old = phase->buckets, old_count = old ? 1 << phase->bucket_bits : 0;
    size_t size = sizeof *old << bits;
    phase->buckets = memset(sw_alloc(size), NONE, size);
    phase->bucket_bits = bits;
    for (int i = 0; i < old_count; i++) {
        for (int link = old[i], next; link != NONE; link = next) {
            int *bucket = bucket_of(phase, phase->links[link].cell);
            next = phase->links[link].next;
            phase->links[link].next = *bucket;
            *bucket = link;
        }
    }
    free(old);
}

SwBroadPhase *sw_broad_phase_new(void)
{
    SwBroadPhase *phase = sw_alloc(sizeof *phase);
    double size = FINEST_CELL;
    for (int i = 0; i < GRID_COUNT; i++) {
        phase->grids[i] = (Grid){size, 1 / size, SW_BOUNDS_EMPTY};
        size *= 4;
    }
    phase->free_link = NONE;
    resize_buckets(phase, FEWEST_BUCKET_BITS);
    return phase;
}

void sw_broad_phase_walk(SwWalk *walk, SwBroadPhase **field)
{
    sw_walk_one(walk, *field);
    SwBroadPhase *phase = *field;
    for (int i = 0; i < GRID_COUNT; i++) sw_walk_array(walk, phase->grids[i].items);
    sw_walk_array(walk, phase->items);
    sw_walk_array(walk, phase->links);
    sw_walk_many(walk, phase->buckets, 1 << phase->bucket_bits);
}

void sw_broad_phase_free(SwBroadPhase *phase)
{
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_broad_phase_walk(&walk, &phase);
    sw_walk_end(&walk);
}

static void add_link(SwBroadPhase *phase, Link link)
{
    int index = phase->free_link;
    if (index != NONE) {
        phase->free_link = phase->links[index].next;
    } else {
        index = (int)arraddnindex(phase->links, 1);
        if (2 * index >= 1 << phase->bucket_bits) resize_buckets(phase, phase->bucket_bits + 1);
    }
    int *bucket = bucket_of(phase, link.cell);
    link.next = *bucket;
    phase->links[index] = link;
    *bucket = index;
}

static void remove_link(SwBroadPhase *phase, uint64_t cell, int item)
{
    int *at = bucket_of(phase, cell);
    while (phase->links[*at].cell != cell || phase->links[*at].item != item)
        at = &phase->links[*at].next;
    int index = *at;
    *at = phase->links[index].next;
    phase->links[index].next = phase->free_link;
    phase->free_link = index;
}

static void enter_cells(SwBroadPhase *phase, int index, int level, Cells cells)
{
    Grid *grid = &phase->grids[level];
    Item *item = &phase->items[index];
    item->grid = level;
    item->cells = cells;
    item->place = arrcount(grid->items);
    arrput(grid->items, index);
    phase->used_grids |= 1u << level;
    SwVec2 first = {(double)cells.left, (double)cells.top};
    SwVec2 last = {(double)cells.right + 1, (double)cells.bottom + 1};
    grid->reach = sw_bounds_union(grid->reach, (SwBounds){sw_vec2_scale(first, grid->cell_size),
                                                          sw_vec2_scale(last, grid->cell_size)});
    for (int64_t y = cells.top; y <= cells.bottom; y++) {
        for (int64_t x = cells.left; x <= cells.right; x++) {
            unsigned sides = (x == cells.left) * LEFT | (x == cells.right) * RIGHT |
                             (y == cells.top) * TOP | (y == cells.bottom) * BOTTOM;
            add_link(phase, (Link){cell_key(level, x, y), .item = (unsigned)index, .sides = sides});
        }
    }
}

void sw_broad_phase_remove(SwBroadPhase *phase, int index)
{
    if (index >= arrcount(phase->items) || phase->items[index].grid == NONE) return;
    Item *item = &phase->items[index];
    for (int64_t y = item->cells.top; y <= item->cells.bottom; y++)
        for (int64_t x = item->cells.left; x <= item->cells.right; x++)
            remove_link(phase, cell_key(item->grid, x, y), index);

    Grid *grid = &phase->grids[item->grid];
    phase->items[arrlast(grid->items)].place = item->place;
    arrdelswap(grid->items, item->place);
    if (!arrcount(grid->items)) {
        grid->reach = SW_BOUNDS_EMPTY;
        phase->used_grids &= ~(1u << item->grid);
    }
    item->grid = NONE;
}

void sw_broad_phase_set(SwBroadPhase *phase, int index, SwBounds bounds, uint64_t layer_bit)
{
    while (arrcount(phase->items) <= index) arrput(phase->items, ((Item){.grid = NONE}));
    Item *item = &phase->items[index];
    item->bounds = bounds;
    item->layer_bit = layer_bit;

    double size = sw_max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    int level = 0;
    while (size >= 2 * phase->grids[level].cell_size) level++;
    Cells cells = cells_of(&phase->grids[level], sw_bounds_grown(bounds, MARGIN));
    if (level == item->grid && !memcmp(&cells, &item->cells, sizeof cells)) return;
    sw_broad_phase_remove(phase, index);
    enter_cells(phase, index, level, cells);
}

/* Looking at every item beats looking into more cells than there are items. */
static bool is_quicker_by_list(const Grid *grid, double cell_count)
{
    return !(2 * cell_count < arrcount(grid->items));
}

static void take_if_near(const SwBroadPhase *phase, int index, SwBounds bounds, uint64_t layers,
                         int **found)
{
    const Item *item = &phase->items[index];
    if (item->layer_bit & layers && sw_bounds_meet(item->bounds, bounds)) arrput(*found, index);
}

static void find_in_grid(const SwBroadPhase *phase, int level, SwBounds bounds, uint64_t layers,
                         int **found)
{
    const Grid *grid = &phase->grids[level];
    if (!sw_bounds_meet(grid->reach, bounds)) return;
    Cells cells = cells_of(grid, sw_bounds_common(grid->reach, bounds));
    if (is_quicker_by_list(grid, (double)(cells.right - cells.left + 1) *
                                     (double)(cells.bottom - cells.top + 1))) {
        for (int i = 0; i < arrcount(grid->items); i++)
            take_if_near(phase, grid->items[i], bounds, layers, found);
        return;
    }
    for (int64_t y = cells.top; y <= cells.bottom; y++) {
        for (int64_t x = cells.left; x <= cells.right; x++) {
            uint64_t cell = cell_key(level, x, y);
            unsigned sides = (x > cells.left) * LEFT | (y > cells.top) * TOP;
            for (int i = *bucket_of(phase, cell); i != NONE; i = phase->links[i].next) {
                const Link *link = &phase->links[i];
                if (link->cell == cell && (link->sides & sides) == sides)
                    take_if_near(phase, link->item, bounds, layers, found);
            }
        }
    }
}

void sw_broad_phase_find(const SwBroadPhase *phase, SwBounds bounds, uint64_t layers, int **found)
{
    arrclear(*found);
    for (uint32_t grids = phase->used_grids; grids; grids &= grids - 1)
        find_in_grid(phase, __builtin_ctz(grids), bounds, layers, found);
}

typedef struct {
    SwRay ray;
    uint64_t layers;
    SwRayVisitor visit;
    void *user;
} Cast;

static void visit_if_near(const SwBroadPhase *phase, int index, Cast *cast)
{
    const Item *item = &phase->items[index];
    if (item->layer_bit & cast->layers && sw_ray_meets_bounds(&cast->ray, item->bounds))
        cast->ray.length = cast->visit(cast->user, index);
}

/* A ray's way through the columns, or through the rows. */
typedef struct {
    int64_t cell;
    int step;
    unsigned side;       /* By which it comes into an item. */
    double next, stride; /* px along the ray. */
} Crossing;

static Crossing crossing_of(const Grid *grid, double from, double direction, unsigned low_side,
                            unsigned high_side)
{
    int64_t cell = cell_at(grid, from);
    if (direction == 0) return (Crossing){cell, .next = INFINITY};
    bool rises = direction > 0;
    double border = (double)(cell + rises) * grid->cell_size;
    return (Crossing){cell, rises ? 1 : -1, rises ? low_side : high_side,
                      (border - from) / direction, grid->cell_size / fabs(direction)};
}

static void cast_through_cells(const SwBroadPhase *phase, int level, double length, Cast *cast)
{
    const SwRay *ray = &cast->ray;
    Crossing x = crossing_of(&phase->grids[level], ray->from.x, ray->direction.x, LEFT, RIGHT);
    Crossing y = crossing_of(&phase->grids[level], ray->from.y, ray->direction.y, TOP, BOTTOM);
    for (unsigned side = 0;;) {
        uint64_t cell = cell_key(level, x.cell, y.cell);
        for (int i = *bucket_of(phase, cell); i != NONE; i = phase->links[i].next) {
            const Link *link = &phase->links[i];
            if (link->cell == cell && (link->sides & side) == side)
                visit_if_near(phase, link->item, cast);
        }
        Crossing *sooner = x.next < y.next ? &x : &y;
        if (sooner->next > sw_min(length, ray->length)) return;
        sooner->cell += sooner->step;
        sooner->next += sooner->stride;
        side = sooner->side;
    }
}

static void cast_in_grid(const SwBroadPhase *phase, int level, Cast *cast)
{
    const Grid *grid = &phase->grids[level];
    SwVec2 from = cast->ray.from, direction = cast->ray.direction;
    SwVec2 far_corner = {direction.x > 0 ? grid->reach.max.x : grid->reach.min.x,
                         direction.y > 0 ? grid->reach.max.y : grid->reach.min.y};
    double length = sw_min(cast->ray.length, sw_vec2_dot(sw_vec2_sub(far_corner, from), direction));
    if (length < 0) return;
    double cell_count = 1 + length * grid->per_pixel * (fabs(direction.x) + fabs(direction.y));
    if (is_quicker_by_list(grid, cell_count) || fabs(from.x) + fabs(from.y) > SW_MAX_REACH) {
        for (int i = 0; i < arrcount(grid->items); i++) visit_if_near(phase, grid->items[i], cast);
    } else {
        cast_through_cells(phase, level, length, cast);
    }
}

void sw_broad_phase_cast(const SwBroadPhase *phase, SwRay ray, uint64_t layers, SwRayVisitor visit,
                         void *user)
{
    Cast cast = {ray, layers, visit, user};
    for (uint32_t grids = phase->used_grids; grids; grids &= grids - 1)
        cast_in_grid(phase, __builtin_ctz(grids), &cast);
}
