#include "app/graphview/board_clip.h"

#include "app/graphview/board_edits.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/project/graph_clip.h"

#include <glib/gi18n.h>

enum { COPY_OFFSET = 24 };

static SwData *clip_selection(const SwBoard *board, bool keeps_sources)
{
    SwPiece *pieces = sw_board_carried_pieces(board);
    SwNodePlace *nodes = sw_pieces_nodes(pieces);
    SwComment *frames = NULL;
    for (int i = 0; i < arrcount(board->frames); i++)
        if (sw_pieces_have(pieces, sw_frame_spot(&board->frames[i])))
            arrput(frames, board->frames[i]);
    SwClipDef def = {nodes, arrcount(nodes), frames, arrcount(frames), keeps_sources};
    SwData *clip = sw_clip_new(board->project, board->document, &def);
    arrfree(frames);
    arrfree(nodes);
    arrfree(pieces);
    return clip;
}

char *sw_board_copy(const SwBoard *board)
{
    SwData *clip = clip_selection(board, false);
    SwBuffer json = {0};
    sw_json_write(&json, clip);
    char *text = g_strdup(sw_buffer_text(&json));
    sw_buffer_free(&json);
    sw_data_unref(clip);
    return text;
}

void sw_board_cut_selection(SwBoard *board)
{
    SwPiece *pieces = sw_board_carried_pieces(board);
    sw_board_remove_pieces(board, _("Cut"), pieces);
    arrfree(pieces);
}

static void select_copies(SwBoard *board, const SwData *made)
{
    const SwData *nodes = sw_data_get(made, "nodes"), *frames = sw_data_get(made, "comments");
    sw_board_select(board, NULL);
    for (int i = 0; i < sw_data_count(nodes); i++)
        sw_board_set_selected(board, sw_data_as_text(sw_data_at(nodes, i), ""), true);
    for (int i = 0; i < sw_data_count(frames); i++) {
        const char *id = g_intern_string(sw_data_as_text(sw_data_at(frames, i), ""));
        sw_board_pick(board, (SwSpot){SW_SPOT_FRAME, .key = id}, true);
    }
}

/* Takes `clip`. */
static bool paste_clip(SwBoard *board, const char *step, SwData *clip, SwVec2 offset, SwError *err)
{
    sw_edit_begin(board->project, "%s", step);
    SwData *made = sw_edit_paste(board->project, board->document, board->sheet, clip, offset, err);
    if (made) sw_board_keep_places(board);
    sw_edit_end(board->project);
    sw_data_unref(clip);
    if (!made) return false;
    select_copies(board, made);
    sw_data_unref(made);
    return true;
}

/* A second paste at one place must not hide the first, which is still selected. */
static SwVec2 beside_last_paste(const SwBoard *board, SwVec2 place)
{
    SwPiece *selected = sw_board_selected_pieces(board);
    SwVec2 last = sw_pieces_bounds(selected).min;
    arrfree(selected);
    double steps = fmax(round((last.x - place.x) / COPY_OFFSET), 0);
    SwVec2 diagonal = {COPY_OFFSET, COPY_OFFSET};
    bool is_repeated = sw_vec2_length(sw_vec2_sub(last, sw_vec2_along(place, diagonal, steps))) < 1;
    return is_repeated ? sw_vec2_add(last, diagonal) : place;
}

bool sw_board_paste(SwBoard *board, const char *text, SwVec2 place, SwError *err)
{
    SwData *clip = sw_clip_parse(text, err);
    if (!clip) return false;
    SwVec2 offset = sw_vec2_sub(beside_last_paste(board, place), sw_clip_corner(clip));
    return paste_clip(board, _("Paste"), clip, offset, err);
}

bool sw_board_duplicate(SwBoard *board, SwError *err)
{
    return paste_clip(board, _("Duplicate"), clip_selection(board, true),
                      (SwVec2){COPY_OFFSET, COPY_OFFSET}, err);
}
