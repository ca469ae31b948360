#include "core/properties/cells.h"

enum { IN_CHUNK = SW_CHUNK_SIDE - 1 };

struct SwCells {
    uint32_t references;
    SwCellRange range;
    SwCellRange room; /* The chunks that the table has a place for. */
    uint64_t hash;
    SwChunk *table[];
};

unsigned sw_flips_combine(unsigned first, unsigned second)
{
    if (!(second & SW_FLIP_DIAGONAL)) return first ^ second;
    unsigned swapped = (first & SW_FLIP_DIAGONAL) |
                       (first & SW_FLIP_HORIZONTAL ? SW_FLIP_VERTICAL : 0) |
                       (first & SW_FLIP_VERTICAL ? SW_FLIP_HORIZONTAL : 0);
    return swapped ^ second;
}

SwTransform sw_flips_transform(unsigned flips, SwVec2 frame_size)
{
    double across = flips & SW_FLIP_HORIZONTAL ? -1 : 1, down = flips & SW_FLIP_VERTICAL ? -1 : 1;
    bool swaps = flips & SW_FLIP_DIAGONAL;
    SwVec2 size = swaps ? (SwVec2){frame_size.y, frame_size.x} : frame_size;
    SwVec2 origin = {across < 0 ? size.x : 0, down < 0 ? size.y : 0};
    return swaps ? (SwTransform){{0, down}, {across, 0}, origin}
                 : (SwTransform){{across, 0}, {0, down}, origin};
}

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

SwCellRange sw_cell_range_union(SwCellRange a, SwCellRange b)
{
    if (sw_cell_range_is_empty(a)) return b;
    if (sw_cell_range_is_empty(b)) return a;
    return (SwCellRange){least(a.x, b.x), least(a.y, b.y), most(a.end_x, b.end_x),
                         most(a.end_y, b.end_y)};
}

SwCellRange sw_cell_range_common(SwCellRange a, SwCellRange b)
{
    SwCellRange common = {most(a.x, b.x), most(a.y, b.y), least(a.end_x, b.end_x),
                          least(a.end_y, b.end_y)};
    return sw_cell_range_is_empty(common) ? (SwCellRange){0} : common;
}

SwCellRange sw_cell_range_chunks(SwCellRange cells)
{
    if (sw_cell_range_is_empty(cells)) return (SwCellRange){0};
    return (SwCellRange){cells.x >> SW_CHUNK_SHIFT, cells.y >> SW_CHUNK_SHIFT,
                         (cells.end_x + IN_CHUNK) >> SW_CHUNK_SHIFT,
                         (cells.end_y + IN_CHUNK) >> SW_CHUNK_SHIFT};
}

bool sw_tilemap_size_fits(int width, int height, SwError *err)
{
    return most(width, height) <= SW_MAX_TILEMAP_SIDE ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                        "a tilemap %d cells %s is past the limit of %d on a side",
                        most(width, height), width > height ? "wide" : "high", SW_MAX_TILEMAP_SIDE);
}

bool sw_cell_range_fits(SwCellRange range, SwError *err)
{
    if (least(range.x, range.y) < -SW_MAX_CELL_INDEX ||
        most(range.end_x, range.end_y) > SW_MAX_CELL_INDEX + 1)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                            "a cell is past the limit of %d cells from the tilemap's origin",
                            SW_MAX_CELL_INDEX);
    return sw_tilemap_size_fits(range.end_x - range.x, range.end_y - range.y, err);
}

static int area_of(SwCellRange range) { return (range.end_x - range.x) * (range.end_y - range.y); }

static int place_in(SwCellRange room, int x, int y)
{
    return (y - room.y) * (room.end_x - room.x) + x - room.x;
}

static void chunk_unref(SwChunk *chunk)
{
    if (chunk && --chunk->references == 0) free(chunk);
}

SwCells *sw_cells_ref(SwCells *cells)
{
    if (cells) cells->references++;
    return cells;
}

void sw_cells_unref(SwCells *cells)
{
    if (!cells || --cells->references > 0) return;
    for (int i = 0; i < area_of(cells->room); i++) chunk_unref(cells->table[i]);
    free(cells);
}

void sw_cells_reckon(SwLedger *ledger, const void *cells)
{
    const SwCells *grid = cells;
    int count = grid ? area_of(grid->room) : 0;
    if (!sw_ledger_enter(ledger, grid, sizeof *grid + (size_t)count * sizeof(SwChunk *))) return;
    for (int i = 0; i < count; i++) sw_ledger_enter(ledger, grid->table[i], sizeof(SwChunk));
}

static SwChunk *filled_chunk(const SwCells *cells, int chunk_x, int chunk_y)
{
    if (!cells || !sw_cell_range_has(cells->room, chunk_x, chunk_y)) return NULL;
    SwChunk *chunk = cells->table[place_in(cells->room, chunk_x, chunk_y)];
    return chunk && chunk->filled ? chunk : NULL;
}

const SwChunk *sw_cells_chunk(const SwCells *cells, int chunk_x, int chunk_y)
{
    return filled_chunk(cells, chunk_x, chunk_y);
}

SwCell sw_cells_get(const SwCells *cells, int x, int y)
{
    const SwChunk *chunk = filled_chunk(cells, x >> SW_CHUNK_SHIFT, y >> SW_CHUNK_SHIFT);
    return chunk ? chunk->cells[y & IN_CHUNK][x & IN_CHUNK] : 0;
}

SwCellRange sw_cells_range(const SwCells *cells) { return cells ? cells->range : (SwCellRange){0}; }

uint64_t sw_cells_hash(const SwCells *cells) { return cells ? cells->hash : 0; }

static SwCellRange with_chunk(SwCellRange range, const SwChunk *chunk, int left, int top)
{
    bool is_inside = sw_cell_range_has(range, left, top) &&
                     sw_cell_range_has(range, left + IN_CHUNK, top + IN_CHUNK);
    for (int y = 0; !is_inside && y < SW_CHUNK_SIDE; y++)
        for (int x = 0; x < SW_CHUNK_SIDE; x++)
            if (chunk->cells[y][x] && !sw_cell_range_has(range, left + x, top + y))
                range = sw_cell_range_union(range, sw_cell_range_of(left + x, top + y));
    return range;
}

SwCellRange sw_cells_tight_range(const SwCells *cells)
{
    SwCellRange chunks = sw_cell_range_chunks(sw_cells_range(cells)), range = {0};
    for (int y = chunks.y; y < chunks.end_y; y++)
        for (int x = chunks.x; x < chunks.end_x; x++) {
            const SwChunk *chunk = filled_chunk(cells, x, y);
            if (chunk) range = with_chunk(range, chunk, x * SW_CHUNK_SIDE, y * SW_CHUNK_SIDE);
        }
    return range;
}

/* With half as much again to spare, so that a map that keeps growing is seldom moved. */
static SwCellRange room_for(SwCellRange range)
{
    SwCellRange room = sw_cell_range_chunks(range);
    int spare_x = (room.end_x - room.x) / 4, spare_y = (room.end_y - room.y) / 4;
    return (SwCellRange){room.x - spare_x, room.y - spare_y, room.end_x + spare_x,
                         room.end_y + spare_y};
}

static SwCells *copy_for(const SwCells *cells, SwCellRange range)
{
    SwCellRange room = room_for(range);
    SwCells *copy = sw_alloc(sizeof *copy + (size_t)area_of(room) * sizeof(SwChunk *));
    *copy = (SwCells){1, range, room, sw_cells_hash(cells)};
    for (int y = room.y; y < room.end_y; y++)
        for (int x = room.x; x < room.end_x; x++) {
            SwChunk *chunk = filled_chunk(cells, x, y);
            if (chunk) chunk->references++;
            copy->table[place_in(room, x, y)] = chunk;
        }
    return copy;
}

/* Leaves `*cells` unshared, with (x, y) in its range. */
static bool make_room(SwCells **cells, int x, int y, SwError *err)
{
    SwCellRange range = sw_cells_range(*cells);
    if (!sw_cell_range_has(range, x, y)) {
        SwCellRange cell =
            sw_cell_range_of(least(x, SW_MAX_CELL_INDEX + 1), least(y, SW_MAX_CELL_INDEX + 1));
        range = sw_cell_range_union(range, cell);
        /* An endless level erases behind itself, and so stays within the limit. */
        if (!sw_cell_range_fits(range, NULL))
            range = sw_cell_range_union(sw_cells_tight_range(*cells), cell);
        if (!sw_cell_range_fits(range, err)) return false;
    }
    SwCells *old = *cells;
    if (old && old->references == 1 &&
        sw_cell_range_has(old->room, x >> SW_CHUNK_SHIFT, y >> SW_CHUNK_SHIFT)) {
        old->range = range;
        return true;
    }
    *cells = copy_for(old, range);
    sw_cells_unref(old);
    return true;
}

static SwChunk *writable_chunk(SwChunk **place)
{
    SwChunk *old = *place;
    if (old && old->references == 1) return old;
    *place = sw_alloc(sizeof **place);
    if (old) **place = *old;
    (*place)->references = 1;
    chunk_unref(old);
    return *place;
}

/* A hash is the sum of these, so that one cell changes it in constant time. */
static uint64_t share_of(uint64_t place, uint64_t content)
{
    if (!content) return 0;
    uint64_t bits = content + (place + 1) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

bool sw_cells_set(SwCells **cells, int x, int y, SwCell cell, SwError *err)
{
    SwCell old = sw_cells_get(*cells, x, y);
    if (old == cell) return true;
    if (!make_room(cells, x, y, err)) return false;
    SwCells *grid = *cells;
    SwChunk *chunk = writable_chunk(
        &grid->table[place_in(grid->room, x >> SW_CHUNK_SHIFT, y >> SW_CHUNK_SHIFT)]);
    chunk->cells[y & IN_CHUNK][x & IN_CHUNK] = cell;
    chunk->filled += !old - !cell;
    uint64_t in_chunk = (uint64_t)(y & IN_CHUNK) << SW_CHUNK_SHIFT | (uint64_t)(x & IN_CHUNK);
    uint64_t in_grid = (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
    chunk->hash += share_of(in_chunk, cell) - share_of(in_chunk, old);
    grid->hash += share_of(in_grid, cell) - share_of(in_grid, old);
    return true;
}

static void compare_chunk(const SwChunk *chunk, const SwChunk *other, int left, int top,
                          SwCellVisitor *visit, void *user)
{
    if (chunk && other && chunk->hash == other->hash) return;
    for (int y = 0; y < SW_CHUNK_SIDE; y++)
        for (int x = 0; x < SW_CHUNK_SIDE; x++) {
            SwCell cell = chunk ? chunk->cells[y][x] : 0;
            if (cell != (other ? other->cells[y][x] : 0)) visit(user, left + x, top + y, cell);
        }
}

void sw_cells_compare(const SwCells *cells, const SwCells *other, SwCellVisitor *visit, void *user)
{
    /* One range after the other, since the two may lie far apart. */
    SwCellRange ranges[] = {sw_cell_range_chunks(sw_cells_range(cells)),
                            sw_cell_range_chunks(sw_cells_range(other))};
    for (int i = 0; i < SW_COUNT(ranges); i++)
        for (int y = ranges[i].y; y < ranges[i].end_y; y++)
            for (int x = ranges[i].x; x < ranges[i].end_x; x++) {
                const SwChunk *a = filled_chunk(cells, x, y), *b = filled_chunk(other, x, y);
                if (a != b && !(i && sw_cell_range_has(ranges[0], x, y)))
                    compare_chunk(a, b, x * SW_CHUNK_SIDE, y * SW_CHUNK_SIDE, visit, user);
            }
}
