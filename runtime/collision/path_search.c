#include "runtime/collision/path_search.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"

/* Lengths are whole numbers, so that ways of one length tie exactly. */
enum { LONGER_STRIDE = 1 << 24, FIRST_TABLE_SIZE = 1024, STRAIGHT_WAYS = 4 };

typedef struct SwPathNode {
    SwPlace place;
    int64_t cost; /* From the start. */
    int parent, slot;
    bool is_open, is_done;
} Node;

typedef struct SwPathLead {
    int64_t total, left; /* The least that a way through it costs, and what of that lies ahead. */
    int node;
} Lead;

typedef struct {
    SwPathSearch *search;
    const SwPathQuery *query;
    int64_t cost_x, cost_y, cost_diagonal;
} Work;

void sw_path_search_free(SwPathSearch *search)
{
    arrfree(search->way);
    arrfree(search->nodes);
    arrfree(search->heap);
    arrfree(search->table);
}

static bool is_same(SwPlace a, SwPlace b) { return a.x == b.x && a.y == b.y; }

/* Where the place is in the table, or would go. */
static int slot_of(const SwPathSearch *search, SwPlace place)
{
    uint64_t key = (uint64_t)(uint32_t)place.y << 32 | (uint32_t)place.x;
    int mask = arrcount(search->table) - 1;
    int slot = (int)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) & mask;
    while (search->table[slot] && !is_same(search->nodes[search->table[slot] - 1].place, place))
        slot = (slot + 1) & mask;
    return slot;
}

static void grow_table(SwPathSearch *search)
{
    size_t size = search->table ? 2 * arrlenu(search->table) : FIRST_TABLE_SIZE;
    arrsetlen(search->table, size);
    memset(search->table, 0, size * sizeof *search->table);
    for (int i = 0; i < arrcount(search->nodes); i++) {
        search->nodes[i].slot = slot_of(search, search->nodes[i].place);
        search->table[search->nodes[i].slot] = i + 1;
    }
}

static int node_at(const Work *work, SwPlace place)
{
    SwPathSearch *search = work->search;
    if (2 * arrcount(search->nodes) >= arrcount(search->table)) grow_table(search);
    int slot = slot_of(search, place);
    if (!search->table[slot]) {
        const SwPathQuery *query = work->query;
        bool is_open =
            sw_cell_range_has(query->area, place.x, place.y) && query->is_open(query->user, place);
        arrput(search->nodes, ((Node){place, INT64_MAX, -1, slot, is_open}));
        search->table[slot] = arrcount(search->nodes);
    }
    return search->table[slot] - 1;
}

/* Of two that promise the same, the one further along, which keeps open ground from being flooded.
 */
static bool is_better(Lead a, Lead b)
{
    return a.total != b.total ? a.total < b.total : a.left < b.left;
}

static void push(SwPathSearch *search, Lead lead)
{
    int at = (int)arraddnindex(search->heap, 1);
    for (; at && is_better(lead, search->heap[(at - 1) / 2]); at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = lead;
}

static int pop(SwPathSearch *search)
{
    Lead *heap = search->heap, last = arrpop(search->heap);
    int best = heap[0].node, count = arrcount(heap), at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_better(heap[child + 1], heap[child]);
        if (!is_better(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static int64_t least_left(const Work *work, SwPlace place)
{
    int64_t dx = abs(place.x - work->query->goal.x), dy = abs(place.y - work->query->goal.y);
    int64_t both = !work->query->has_diagonals ? 0 : dx < dy ? dx : dy;
    return both * work->cost_diagonal + (dx - both) * work->cost_x + (dy - both) * work->cost_y;
}

/* Returns whether the place is open. */
static bool reach(const Work *work, int from, SwPlace place, int64_t cost)
{
    int index = node_at(work, place);
    Node *node = &work->search->nodes[index];
    if (node->is_open && cost < node->cost) {
        node->cost = cost;
        node->parent = from;
        int64_t left = least_left(work, place);
        push(work->search, (Lead){cost + left, left, index});
    }
    return node->is_open;
}

static void go_on_from(const Work *work, int index)
{
    static const SwPlace ways[STRAIGHT_WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Node node = work->search->nodes[index];
    SwPlace at = node.place;
    bool is_open[STRAIGHT_WAYS];
    for (int i = 0; i < STRAIGHT_WAYS; i++)
        is_open[i] = reach(work, index, (SwPlace){at.x + ways[i].x, at.y + ways[i].y},
                           node.cost + (ways[i].x ? work->cost_x : work->cost_y));
    for (int i = 0; work->query->has_diagonals && i < STRAIGHT_WAYS; i++) {
        int next = (i + 1) % STRAIGHT_WAYS;
        if (is_open[i] && is_open[next])
            reach(work, index,
                  (SwPlace){at.x + ways[i].x + ways[next].x, at.y + ways[i].y + ways[next].y},
                  node.cost + work->cost_diagonal);
    }
}

static double squared_distance(const SwPathQuery *query, SwPlace place)
{
    SwVec2 way = {(place.x - query->goal.x) * query->stride.x,
                  (place.y - query->goal.y) * query->stride.y};
    return sw_vec2_dot(way, way);
}

static void trace_back(SwPathSearch *search, int last)
{
    size_t count = 0;
    for (int at = last; at >= 0; at = search->nodes[at].parent) count++;
    arrsetlen(search->way, count);
    for (int at = last; at >= 0; at = search->nodes[at].parent)
        search->way[--count] = search->nodes[at].place;
}

static Work begin(SwPathSearch *search, const SwPathQuery *query)
{
    for (int i = 0; i < arrcount(search->nodes); i++) search->table[search->nodes[i].slot] = 0;
    arrclear(search->nodes);
    arrclear(search->heap);
    search->visited = 0;
    double scale = LONGER_STRIDE / sw_fmax(query->stride.x, query->stride.y);
    SwVec2 cost = {ceil(query->stride.x * scale), ceil(query->stride.y * scale)};
    return (Work){search, query, (int64_t)cost.x, (int64_t)cost.y,
                  (int64_t)ceil(sw_vec2_length(cost))};
}

bool sw_path_search(SwPathSearch *search, const SwPathQuery *query)
{
    const Work work = begin(search, query);
    int nearest = node_at(&work, query->start);
    reach(&work, -1, query->start, 0);
    double least = squared_distance(query, query->start);
    while (least > 0 && arrcount(search->heap) && search->visited < query->limit) {
        int index = pop(search);
        Node *node = &search->nodes[index];
        if (node->is_done) continue;
        node->is_done = true;
        search->visited++;
        double distance = squared_distance(query, node->place);
        if (distance < least || (distance == least && node->cost < search->nodes[nearest].cost)) {
            least = distance;
            nearest = index;
        }
        go_on_from(&work, index);
    }
    trace_back(search, nearest);
    return is_same(search->nodes[nearest].place, query->goal);
}
