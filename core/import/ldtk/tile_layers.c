/* A layer's tiles may be stacked, off the grid and see-through, and a tilemap's may not. So they
 * are dealt onto plies: tilemaps with an offset and an opacity each. A tile takes the lowest ply
 * that fits it and lies above all that it covers, which draws the same picture with few of them. */
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/import/ldtk/ldtk.h"
#include "core/import/tile_stack.h"

enum { MAX_PLIES = 4096 };
enum { LDTK_FLIP_X = 1, LDTK_FLIP_Y = 2 };

typedef struct {
    SwVec2 offset;
    double opacity;
    SwTileStack *cells;
} Ply;

typedef struct {
    int x, y;
} Square;

typedef struct {
    SwVec2 corner;
    int ply;
    int earlier; /* In the same square, counting from 1. */
} Dealt;

typedef struct {
    SwLdtk *ldtk;
    const SwData *layer;
    SwLdtkTileset *tileset;
    int grid;
    Ply *plies;
    Dealt *dealt;
    struct {
        Square key; /* Of a tile's size, so a tile can only meet those of the squares around. */
        int value;  /* The last tile whose corner is in it, counting from 1. */
    } * squares;
} Dealer;

static Square square_of(const Dealer *dealer, SwVec2 corner)
{
    return (Square){(int)floor(corner.x / dealer->tileset->size),
                    (int)floor(corner.y / dealer->tileset->size)};
}

static int lowest_ply_over(Dealer *dealer, SwVec2 corner)
{
    Square middle = square_of(dealer, corner);
    int lowest = 0, size = dealer->tileset->size;
    for (int i = 0; dealer->dealt && i < 9; i++) {
        Square square = {middle.x + i % 3 - 1, middle.y + i / 3 - 1};
        for (int at = hmget(dealer->squares, square); at; at = dealer->dealt[at - 1].earlier) {
            const Dealt *other = &dealer->dealt[at - 1];
            if (other->ply >= lowest && fabs(other->corner.x - corner.x) < size &&
                fabs(other->corner.y - corner.y) < size)
                lowest = other->ply + 1;
        }
    }
    return lowest;
}

static bool are_alike(const Ply *a, const Ply *b)
{
    return a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->opacity == b->opacity;
}

/* NULL past the limit. */
static SwTileStack *take_ply(Dealer *dealer, SwVec2 corner, Ply wanted)
{
    SwLdtk *ldtk = dealer->ldtk;
    int ply = lowest_ply_over(dealer, corner);
    while (ply < arrcount(dealer->plies) && !are_alike(&dealer->plies[ply], &wanted)) ply++;
    if (ply == MAX_PLIES) {
        sw_ldtk_refuse(ldtk, SW_ERROR_LIMIT, dealer->layer,
                       "the stacked and shifted tiles of \"%s\" need more than 4,096 tilemaps",
                       sw_ldtk_text(dealer->layer, "__identifier", ""));
        return NULL;
    }
    if (ply == arrcount(dealer->plies)) {
        wanted.cells = sw_tile_stack_new(ldtk->draft, sw_ldtk_file(ldtk), dealer->layer->line,
                                         dealer->grid, dealer->grid);
        arrput(dealer->plies, wanted);
    }
    Square square = square_of(dealer, corner);
    Dealt dealt = {corner, ply, hmget(dealer->squares, square)};
    arrput(dealer->dealt, dealt);
    hmput(dealer->squares, square, arrcount(dealer->dealt));
    return dealer->plies[ply].cells;
}

static void deal(Dealer *dealer, const SwData *tile, SwVec2 shift)
{
    SwLdtk *ldtk = dealer->ldtk;
    SwVec2 px = sw_ldtk_pair(ldtk, tile, "px"), source = sw_ldtk_pair(ldtk, tile, "src");
    double size = dealer->tileset->size, grid = dealer->grid;
    SwLdtkRect rect = {floor(source.x), floor(source.y), size, size};
    if (!sw_ldtk_clip(dealer->tileset->picture, &rect)) {
        sw_ldtk_warn(ldtk, tile, "a tile that lies outside the picture of \"%s\" is left out",
                     sw_ldtk_text(dealer->tileset->def, "identifier", ""));
        return;
    }
    unsigned flips = (unsigned)(int)sw_ldtk_number(tile, "f", 0);
    SwVec2 corner = {px.x + shift.x, px.y + shift.y};
    /* A frame stands on its cell's bottom left corner, and may be cut short by the picture. */
    SwVec2 cell = {corner.x + (flips & LDTK_FLIP_X ? size - rect.width : 0),
                   corner.y + (flips & LDTK_FLIP_Y ? size : rect.height) - grid};
    double column = floor(cell.x / grid), row = floor(cell.y / grid);
    Ply wanted = {{cell.x - column * grid, cell.y - row * grid}, sw_ldtk_share(tile, "a", 1)};
    SwTileStack *cells = take_ply(dealer, corner, wanted);
    if (!cells) return;
    int number = sw_tile_stack_tile(cells, sw_ldtk_frame(ldtk, dealer->tileset, rect));
    sw_tile_stack_add(cells, (int)column, (int)row,
                      sw_cell_make(number, (flips & LDTK_FLIP_X ? SW_FLIP_HORIZONTAL : 0) |
                                               (flips & LDTK_FLIP_Y ? SW_FLIP_VERTICAL : 0)));
}

static void deal_all(Dealer *dealer, const SwData *tiles, SwVec2 shift)
{
    for (int i = 0; i < sw_data_count(tiles) && !sw_draft_has_failed(dealer->ldtk->draft); i++)
        deal(dealer, sw_data_at(tiles, i), shift);
}

/* Its id tells which of its sort it is, so that plies of other sorts can come and go. */
static SwData *ply_object(const Dealer *dealer, int index, const char *layer_id)
{
    SwDraft *draft = dealer->ldtk->draft;
    const Ply *ply = &dealer->plies[index];
    int number = 1;
    for (int i = 0; i < index; i++) number += are_alike(&dealer->plies[i], ply);
    const char *id = sw_draft_text(draft, "%s-tiles%d", layer_id, number);
    if (!are_alike(ply, &(Ply){.opacity = 1}))
        id = sw_draft_text(draft, "%s-%s-%s-%s", id, sw_number_print_rounded(ply->offset.x, 3).text,
                           sw_number_print_rounded(ply->offset.y, 3).text,
                           sw_number_print_rounded(ply->opacity, 3).text);
    const char *name = index ? sw_draft_text(draft, "Tiles %d", index + 1) : "Tiles";
    SwData *object = sw_tile_stack_object(ply->cells, id, name, NULL);
    sw_ldtk_put_number(&object, "x", ply->offset.x);
    sw_ldtk_put_number(&object, "y", ply->offset.y);
    sw_ldtk_put_number(&object, "opacity", ply->opacity);
    return object;
}

/* A picture that is only mislaid is a refusal, since importing again would empty the layer. */
static bool has_picture(SwLdtk *ldtk, const SwData *layer, const SwLdtkTileset *tileset)
{
    const char *name = sw_ldtk_text(layer, "__identifier", "");
    if (tileset && tileset->picture) return true;
    if (tileset && sw_ldtk_get(tileset->def, "relPath") && !tileset->is_built_in)
        return sw_draft_refuse(ldtk->draft, tileset->fault.code, ldtk->path, tileset->def->line,
                               "the tileset of layer \"%s\": %s", name, tileset->fault.cause);
    sw_ldtk_warn(ldtk, layer, "the tiles of layer \"%s\" are left out: %s", name,
                 tileset && tileset->is_built_in ? "they are icons that are built into LDtk"
                                                 : "it has no tileset with a picture");
    return false;
}

void sw_ldtk_add_tiles(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group)
{
    const SwData *automatic = sw_ldtk_list(ldtk, layer, "autoLayerTiles");
    const SwData *painted = sw_ldtk_list(ldtk, layer, "gridTiles");
    if (!sw_data_count(automatic) && !sw_data_count(painted)) return;
    Dealer dealer = {ldtk, layer, sw_ldtk_tileset(ldtk, sw_data_get(layer, "__tilesetDefUid")),
                     sw_ldtk_whole(ldtk, layer, "__gridSize", 1, SW_MAX_PICTURE_SIDE)};
    if (!has_picture(ldtk, layer, dealer.tileset)) return;
    const SwData *def = sw_ldtk_def(ldtk, "layers", layer, "layerDefUid");
    double room = dealer.grid - dealer.tileset->size;
    deal_all(&dealer, automatic, (SwVec2){0});
    deal_all(&dealer, painted,
             (SwVec2){room * sw_ldtk_share(def, "tilePivotX", 0),
                      room * sw_ldtk_share(def, "tilePivotY", 0)});
    for (int i = 0; i < arrcount(dealer.plies); i++) {
        if (!sw_draft_has_failed(ldtk->draft))
            sw_draft_add_child(group, ply_object(&dealer, i, id));
        sw_tile_stack_free(dealer.plies[i].cells);
    }
    arrfree(dealer.plies);
    arrfree(dealer.dealt);
    hmfree(dealer.squares);
}
