#include "core/project/check_private.h"

#include "core/project/collider_frame.h"
#include "core/project/resolve.h"
#include "core/properties/cell_rows.h"
#include "core/properties/tilemap.h"

/* Unlike a frame collider, a tile needs no outlines. */
static bool check_tile_outlines(SwProject *project, SwText *tile, SwError *err)
{
    SwFlaw flaw =
        sw_collider_outline_flaw(project, &(SwCollider){.shape = SW_SHAPE_FRAME, .frame = tile});
    if (!flaw || flaw == SW_FLAW_NO_FRAME || flaw == SW_FLAW_NO_OUTLINES) return true;
    sw_error_set(err, SW_ERROR_SHAPE, "", 0, "\"%s\": %s, so it collides with nothing", tile->chars,
                 sw_flaw_text(flaw));
    err->is_warning = true;
    return false;
}

static void check_tiles(SwProjectCheck *checker, const SwItem *item)
{
    const SwData *tiles = sw_data_get(item->keys, "tiles");
    for (int i = 0; i < sw_data_count(tiles); i++) {
        const SwData *tile = sw_data_at(tiles, i);
        SwError err;
        if (!*sw_data_as_text(tile, "")) continue;
        if (sw_check_asset(checker, tile->text->chars, &err) &&
            check_tile_outlines(checker->project, tile->text, &err))
            continue;
        err.line = tile->line;
        sw_error_prefix(&err, "\"tiles\": tile %d: ", i + 1);
        sw_check_report(checker, item, &err);
    }
}

static bool check_rows(SwProject *project, const SwData *rows, int tile_count, SwError *err)
{
    SwSoundRows *sound = &project->sound_rows;
    if (!sw_rows_check_changed(rows, sound->tile_count <= tile_count ? sound->rows : NULL,
                               tile_count, err))
        return false;
    SwData *outgoing = sound->rows;
    *sound = (SwSoundRows){sw_data_ref(rows), tile_count};
    sw_data_unref(outgoing);
    return true;
}

/* A placement that leaves its cells to its asset leaves their faults to it too. */
static bool check_cells(SwProject *project, const SwItem *item, SwError *err)
{
    const SwData *own = sw_data_get(item->keys, "rows"), *rows = NULL;
    const SwData *cause = own ? own : sw_data_get(item->keys, "tiles");
    if (!cause) cause = sw_data_get(item->keys, "first_column");
    if (!cause) cause = sw_data_get(item->keys, "first_row");
    if (!cause) return true;
    SwItemChain chain = sw_item_chain(project, item);
    for (int i = 0; !rows && i < chain.count; i++) rows = sw_data_get(chain.items[i]->keys, "rows");
    SwProps props;
    sw_chain_resolve(project, &chain, &props);
    bool is_sound = check_rows(project, rows, sw_list_count(props.tilemap.tiles), err) &&
                    sw_tilemap_is_within_reach(&props.tilemap, err);
    sw_props_clear(&props);
    if (is_sound) return true;
    if (!own || !err->line) err->line = cause->line;
    sw_error_prefix(err, "\"rows\": ");
    return false;
}

void sw_check_tilemap(SwProjectCheck *checker, const SwItem *item)
{
    SwError err;
    check_tiles(checker, item);
    if (!check_cells(checker->project, item, &err)) sw_check_report(checker, item, &err);
}
