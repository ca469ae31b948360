#include "runtime/collision/tile_links.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/properties/convex.h"

enum { NONE = -1 };

/* The best edge so far to lie before, or after, another. */
typedef struct {
    int edge;
    double bend;
} Link;

typedef struct {
    const SwLooseEdge *edges;
    int count;
    SwCellRange range;
    Link *before, *after;
} Linker;

static int compare_numbers(double a, double b) { return (a > b) - (a < b); }

static int compare_starts(const void *first, const void *second)
{
    const SwTileEdge *a = first, *b = second;
    const double keys[][2] = {{a->from.x, b->from.x}, {a->from.y, b->from.y}, {a->to.x, b->to.x},
                              {a->to.y, b->to.y},     {a->y, b->y},           {a->x, b->x}};
    for (int i = 0; i < SW_COUNT(keys); i++)
        if (keys[i][0] != keys[i][1]) return compare_numbers(keys[i][0], keys[i][1]);
    return 0;
}

static int first_from(const Linker *linker, double x)
{
    int low = 0, high = linker->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (linker->edges[middle].edge.from.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Rises from -2, in the sharpest hollow, through 0, straight on, to 2, around the sharpest tip.
 * INFINITY for two that are not one surface. */
static double bend_between(const SwLooseEdge *a, const SwLooseEdge *b)
{
    double turn = 1 - sw_vec2_dot(a->way, b->way);
    double bend = sw_vec2_cross(a->way, b->way) < -SW_ROUNDING ? -turn : turn;
    const SwTileSettings *of_a = a->edge.tile, *of_b = b->edge.tile;
    if (of_a->trigger || of_b->trigger) return a->tile == b->tile ? bend : INFINITY;
    if (of_a->one_way == of_b->one_way) return bend;
    /* A one-way ledge carries on a floor that ends, but does not break a wall that goes on. */
    return a->edge.blocks && b->edge.blocks ? sw_max(bend, SW_TOUCH) : INFINITY;
}

/* Where several meet, the surface is the most hollow way on. */
static void link_end(Linker *linker, int index)
{
    const SwLooseEdge *edges = linker->edges;
    SwVec2 end = edges[index].edge.to;
    for (int next = first_from(linker, end.x - SW_EDGE_WELD);
         next < linker->count && edges[next].edge.from.x <= end.x + SW_EDGE_WELD; next++) {
        if (next == index || fabs(edges[next].edge.from.y - end.y) > SW_EDGE_WELD) continue;
        double bend = bend_between(&edges[index], &edges[next]);
        if (bend < linker->after[index].bend) linker->after[index] = (Link){next, bend};
        if (bend < linker->before[next].bend) linker->before[next] = (Link){index, bend};
    }
}

/* A link holds only if it is the best for both. */
static int mutual(const Link *links, const Link *back, int index)
{
    int other = links[index].edge;
    return other != NONE && back[other].edge == index ? other : NONE;
}

static bool is_wanted(const Linker *linker, int index)
{
    const SwTileEdge *edge = &linker->edges[index].edge;
    return sw_cell_range_has(linker->range, edge->x, edge->y);
}

static bool are_one(const Linker *linker, int first, int second)
{
    if (first == NONE || second == NONE || !is_wanted(linker, first) || !is_wanted(linker, second))
        return false;
    const SwLooseEdge *a = &linker->edges[first], *b = &linker->edges[second];
    const SwTileSettings *of_a = a->edge.tile, *of_b = b->edge.tile;
    if (sw_vec2_length(sw_vec2_sub(a->way, b->way)) > SW_ROUNDING) return false;
    if (of_a->one_way || of_b->one_way) return a->tile == b->tile && a->flips == b->flips;
    return of_a->friction == of_b->friction && of_a->bounciness == of_b->bounciness;
}

static SwTileEdge merge_from(const Linker *linker, int first, int before)
{
    int last = first, after;
    while (are_one(linker, last, after = mutual(linker->after, linker->before, last))) last = after;
    SwTileEdge edge = linker->edges[first].edge;
    edge.to = linker->edges[last].edge.to;
    edge.starts_open = before == NONE;
    edge.ends_open = after == NONE;
    edge.before = linker->edges[edge.starts_open ? first : before].way;
    edge.after = linker->edges[edge.ends_open ? last : after].way;
    return edge;
}

void sw_link_edges(SwLooseEdge *loose, int count, SwCellRange range, SwTileEdge **edges)
{
    if (!count) return;
    sw_sort(loose, (size_t)count, sizeof *loose, compare_starts);
    Link *links = sw_alloc(2 * (size_t)count * sizeof *links);
    for (int i = 0; i < 2 * count; i++) links[i] = (Link){NONE, INFINITY};
    Linker linker = {loose, count, range, links, links + count};
    for (int i = 0; i < count; i++) link_end(&linker, i);
    for (int i = 0; i < count; i++) {
        int before = mutual(linker.before, linker.after, i);
        if (is_wanted(&linker, i) && !are_one(&linker, before, i))
            arrput(*edges, merge_from(&linker, i, before));
    }
    free(links);
}
