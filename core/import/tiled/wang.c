/* Wang sets as terrains. A terrain knows only where it goes on and where it does not, so each color
 * makes one for every other color, or lack of one, that it borders on. */
#include "core/import/tiled/tileset.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/import/tiled/properties.h"
#include "core/project/terrain.h"

enum { MOST_COLORS = 255, MARK_BYTES = 200 };

typedef struct {
    int id;
    /* From 1 into the set's colors, or 0, in the order of SwTerrainPart. */
    uint8_t colors[SW_TERRAIN_PART_COUNT];
} WangTile;

/* The pointers to many are stb_ds arrays. */
typedef struct {
    SwTiledTileset *tileset;
    SwTiledPart part;
    const char *name;
    const char **color_names;
    WangTile *tiles;
    unsigned parts; /* Those that any tile gives a color. */
} WangSet;

typedef struct {
    const char *key;
    SwData *value;
} Terrain;

static void add_colors(WangSet *set, SwTiledPart holder, const char *key)
{
    for (int i = 0; i < sw_tiled_count(holder, key) && arrcount(set->color_names) < MOST_COLORS;
         i++) {
        SwTiledPart color = sw_tiled_item(holder, key, i);
        arrput(set->color_names, sw_tiled_text(color, "name", ""));
        sw_tiled_leave_properties(color, "a terrain");
    }
}

/* From a list, or text with commas. What is left out is `none`. */
static void read_numbers(const SwData *data, double *numbers, int count, double none)
{
    const char *text = sw_data_as_text(data, "");
    for (int i = 0; i < count; i++) {
        if (!sw_number_read(text, &numbers[i]))
            numbers[i] = sw_data_as_number(sw_data_at(data, i), none);
        text += strcspn(text, ",");
        text += *text == ',';
    }
}

static void add_tile(WangSet *set, SwTiledPart part, int id, const double *colors)
{
    WangTile tile = {id};
    const SwTiledTile *known = sw_tiled_tile(set->tileset, id);
    bool is_sound = known != NULL;
    for (int i = 0; is_sound && i < SW_TERRAIN_PART_COUNT; i++) {
        is_sound = colors[i] >= 0 && colors[i] <= arrcount(set->color_names);
        tile.colors[i] = is_sound ? (uint8_t)colors[i] : 0;
    }
    if (!is_sound) {
        sw_tiled_warn(part, "a tile of the terrain set \"%s\" is left out: %s", set->name,
                      "it or one of its colors does not exist");
        return;
    }
    double probability = sw_tiled_number(known->part, "probability", 1);
    if (probability == 0) return;
    if (probability != 1)
        sw_tiled_warn(known->part, "the probabilities of tiles are left out: %s",
                      "a terrain picks its variants equally often");
    for (int i = 0; i < SW_TERRAIN_PART_COUNT; i++) set->parts |= (tile.colors[i] != 0U) << i;
    arrput(set->tiles, tile);
}

/* Before Tiled 1.5 the corners had colors of their own, which come after the `edge_count` others,
 * and XML had a hexadecimal digit for each part. */
static void read_wang_tile(WangSet *set, SwTiledPart part, int edge_count)
{
    if (sw_tiled_flag(part, "hflip", false) || sw_tiled_flag(part, "vflip", false) ||
        sw_tiled_flag(part, "dflip", false)) {
        sw_tiled_warn(part, "flipped tiles of the terrain set \"%s\" are left out", set->name);
        return;
    }
    const SwData *wang_id = sw_data_get(part.data, "wangid");
    const char *text = sw_data_as_text(wang_id, "");
    double colors[SW_TERRAIN_PART_COUNT];
    read_numbers(wang_id, colors, SW_TERRAIN_PART_COUNT, 0);
    for (int i = 0; i < SW_TERRAIN_PART_COUNT; i++) {
        if (sw_str_starts_with(text, "0x"))
            colors[i] = (double)(strtoull(text, NULL, 16) >> 4 * i & 15);
        if (i % 2 && colors[i] > 0) colors[i] += edge_count;
    }
    add_tile(set, part, sw_tiled_whole(part, "tileid", 0, 0, SW_TILED_ID_BITS), colors);
}

static void read_wang_set(WangSet *set)
{
    SwTiledPart part = set->part;
    set->name = sw_tiled_text(part, "name", "");
    add_colors(set, part, "edgecolors");
    int edge_count = arrcount(set->color_names);
    add_colors(set, part, "cornercolors");
    add_colors(set, part, "colors");
    for (int i = 0; i < sw_tiled_count(part, "wangtiles"); i++)
        read_wang_tile(set, sw_tiled_item(part, "wangtiles", i), edge_count);
    sw_tiled_leave_properties(part, "a terrain set");
}

/* What Tiled had before Wang sets: each tile names a terrain, from 0, for its corners. */
static void read_terrain_types(WangSet *set)
{
    set->name = set->tileset->name;
    add_colors(set, set->part, "terrains");
    for (int i = 0; set->color_names && i < hmlen(set->tileset->tiles); i++) {
        const SwTiledTile *tile = &set->tileset->tiles[i];
        const SwData *given = sw_data_get(tile->part.data, "terrain");
        if (!given) continue;
        double corners[4]; /* Row by row. */
        read_numbers(given, corners, SW_COUNT(corners), -1);
        add_tile(set, tile->part, tile->key,
                 (const double[]){0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0,
                                  corners[0] + 1});
    }
}

static unsigned mask_of(const WangSet *set, const WangTile *tile, int color)
{
    unsigned mask = 0;
    for (int i = 0; i < SW_TERRAIN_PART_COUNT; i++)
        mask |= (unsigned)(tile->colors[i] == color) << i;
    return mask & set->parts;
}

/* The one other color of a tile that has some of `color`; `color` itself when it has no other, and
 * -1 when it has several. */
static int other_color(const WangSet *set, const WangTile *tile, int color)
{
    int other = color;
    for (int i = 0; i < SW_TERRAIN_PART_COUNT; i++) {
        if (!(set->parts >> i & 1) || tile->colors[i] == color) continue;
        if (other != color && other != tile->colors[i]) return -1;
        other = tile->colors[i];
    }
    return other;
}

static const char *color_name(const WangSet *set, int color)
{
    if (*set->color_names[color - 1]) return set->color_names[color - 1];
    return *set->name ? set->name : "Terrain";
}

static void add_terrain(const WangSet *set, int color, int other, const char *name,
                        Terrain **terrains)
{
    SwDraft *draft = set->part.draft;
    SwData *frames = NULL, *terrain = NULL;
    SwTiledId *listed = NULL;
    for (int i = 0; i < arrcount(set->tiles); i++) {
        const WangTile *tile = &set->tiles[i];
        unsigned mask = mask_of(set, tile, color);
        if (!mask || (mask | mask_of(set, tile, other)) != set->parts) continue;
        if (hmgeti(listed, tile->id) >= 0) continue;
        hmputs(listed, (SwTiledId){tile->id});
        sw_data_put_new(&frames, sw_text_new(sw_number_print(tile->id).text),
                        sw_terrain_mask_write(mask));
    }
    hmfree(listed);
    /* By all the tiles that it looked at, which bounds the time too. */
    sw_draft_spend(draft, set->part.file, (uint64_t)arrcount(set->tiles) * MARK_BYTES);
    sw_data_put(&terrain, "frames", frames);
    if (shgeti(*terrains, name) >= 0) name = sw_draft_text(draft, "%s (%s)", name, set->name);
    while (shgeti(*terrains, name) >= 0)
        name = sw_draft_text(draft, "%s %d", name, (int)shlen(*terrains) + 1);
    shput(*terrains, name, terrain);
}

static void add_color(const WangSet *set, int color, Terrain **terrains)
{
    bool borders[MOST_COLORS + 1] = {0}, has_three = false;
    int border_count = 0;
    for (int i = 0; i < arrcount(set->tiles); i++) {
        if (!mask_of(set, &set->tiles[i], color)) continue;
        int other = other_color(set, &set->tiles[i], color);
        has_three |= other < 0;
        if (other < 0) continue;
        border_count += other != color && !borders[other];
        borders[other] = true;
    }
    if (has_three)
        sw_tiled_warn(set->part, "the terrain \"%s\" lacks the tiles where it meets two others",
                      color_name(set, color));
    for (int other = 0; other <= MOST_COLORS && !sw_draft_has_failed(set->part.draft); other++) {
        if (!borders[other] || (other == color && border_count)) continue;
        const char *name = color_name(set, color);
        if (other && border_count > 1)
            name = sw_draft_text(set->part.draft, "%s on %s", name, color_name(set, other));
        add_terrain(set, color, other, name, terrains);
    }
}

static void add_set(WangSet *set, Terrain **terrains)
{
    if (set->tiles && !set->tileset->sheet)
        sw_tiled_warn(set->part, "the terrain set \"%s\" is left out: %s", set->name,
                      "the tiles of a terrain must be in one picture");
    for (int i = 0; set->tileset->sheet && i < arrcount(set->color_names); i++)
        add_color(set, i + 1, terrains);
    arrfree(set->color_names);
    arrfree(set->tiles);
}

void sw_tiled_add_terrains(SwTiledTileset *tileset)
{
    SwTiledPart part = tileset->part;
    Terrain *terrains = NULL;
    WangSet set = {tileset, part};
    read_terrain_types(&set);
    add_set(&set, &terrains);
    for (int i = 0; i < sw_tiled_count(part, "wangsets") && !sw_draft_has_failed(part.draft); i++) {
        set = (WangSet){tileset, sw_tiled_item(part, "wangsets", i)};
        read_wang_set(&set);
        add_set(&set, &terrains);
    }
    SwTiledPart turns = sw_tiled_part(part, "transformations");
    if (shlen(terrains) &&
        (sw_tiled_flag(turns, "hflip", false) || sw_tiled_flag(turns, "vflip", false) ||
         sw_tiled_flag(turns, "rotate", false)))
        sw_tiled_warn(turns, "the terrains of \"%s\" do not flip or turn their tiles",
                      tileset->name);
    SwData *all = NULL;
    for (int i = 0; i < shlen(terrains); i++)
        sw_data_put_new(&all, sw_text_new(terrains[i].key), terrains[i].value);
    if (all) sw_data_put(&tileset->sheet->data, "terrains", all);
    shfree(terrains);
}
