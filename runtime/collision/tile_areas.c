#include "runtime/collision/tile_areas.h"

/* Cells of one row, as far as the tile goes each way. */
typedef struct {
    int y, first, last;
    uint32_t area; /* 0 for those that the new cell leads to. */
} Strip;

typedef struct {
    Strip *strips; /* An stb_ds array. */
    int next;
} Flood;

typedef struct {
    uint64_t key; /* The first cell of a strip. */
    uint32_t value;
} Seen;

/* Floods from the new cell and from the known ones in turn, until they meet or one runs dry. */
typedef struct {
    const SwTileSolids *solids;
    int tile;
    Flood floods[2];
    Seen *seen; /* An stb_ds map. */
    uint32_t found;
} Search;

static bool has_tile(const Search *search, int x, int y)
{
    return sw_tile_name_at(search->solids, x, y) == search->tile;
}

/* Returns the last column that it has dealt with. */
static int reach(Search *search, int x, int y, uint32_t area)
{
    if (!has_tile(search, x, y)) return x;
    Strip strip = {y, x, x, area};
    while (has_tile(search, strip.first - 1, y)) strip.first--;
    while (has_tile(search, strip.last + 1, y)) strip.last++;
    uint64_t key = sw_cell_part((SwMetCell){strip.first, y});
    const Seen *seen = hmgetp_null(search->seen, key);
    if (!seen) {
        hmput(search->seen, key, area);
        arrput(search->floods[area != 0].strips, strip);
    } else if (!seen->value != !area) {
        search->found = area ? area : seen->value;
    }
    return strip.last;
}

/* False once it has run dry. */
static bool spread(Search *search, Flood *flood)
{
    if (flood->next == arrcount(flood->strips)) return false;
    Strip strip = flood->strips[flood->next++];
    for (int y = strip.y - 1; y <= strip.y + 1; y += 2)
        for (int x = strip.first; x <= strip.last; x++) x = reach(search, x, y, strip.area);
    return true;
}

static uint32_t search_between(const SwTileSolids *solids, SwMetCell cell, const SwAreaCell *known,
                               int count)
{
    Search search = {solids, cell.tile};
    reach(&search, cell.x, cell.y, 0);
    for (int i = 0; i < count && !search.found; i++)
        if (known[i].cell.tile == cell.tile)
            reach(&search, known[i].cell.x, known[i].cell.y, known[i].area);
    for (int turn = 0; !search.found && spread(&search, &search.floods[turn]);) turn = !turn;
    arrfree(search.floods[0].strips);
    arrfree(search.floods[1].strips);
    hmfree(search.seen);
    return search.found;
}

uint32_t sw_tile_area_among(const SwTileSolids *solids, SwMetCell cell, const SwAreaCell *known,
                            int count)
{
    bool is_tile_known = false;
    for (int i = count - 1; i >= 0; i--) {
        SwMetCell other = known[i].cell;
        if (other.tile != cell.tile) continue;
        if (abs(other.x - cell.x) + abs(other.y - cell.y) <= 1) return known[i].area;
        is_tile_known = true;
    }
    return is_tile_known ? search_between(solids, cell, known, count) : 0;
}
