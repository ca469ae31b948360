#include "app/graphview/board_collapse.h"

#include "app/graphview/board_edits.h"
#include "core/base/containers.h"
#include "core/project/collapse.h"

#include <glib/gi18n.h>

static bool was_emptied(const SwBoard *board, SwBounds frame, const SwPiece *before)
{
    bool held_any = false;
    for (int i = 0; i < arrcount(before); i++) {
        if (before[i].spot.kind != SW_SPOT_CARD || !sw_frame_holds(frame, before[i])) continue;
        if (sw_board_card(board, before[i].spot.node)) return false;
        held_any = true;
    }
    return held_any;
}

/* A frame without nodes is a note, and belongs to the frame around it. */
static bool goes_along(const SwBoard *board, const SwComment *frame, const SwPiece *before)
{
    SwPiece piece = {sw_frame_spot(frame), frame->bounds};
    for (const SwComment *other = board->frames; other <= frame; other++)
        if ((other == frame || sw_frame_holds(other->bounds, piece)) &&
            was_emptied(board, other->bounds, before))
            return true;
    return false;
}

static void move_frames(SwBoard *board, const char *function, const SwPiece *before)
{
    SwData *graph = sw_data_ref(board->document->data);
    for (int i = 0; i < arrcount(board->frames); i++) {
        if (!goes_along(board, &board->frames[i], before)) continue;
        sw_sheet_put_comment(&graph, function, &board->frames[i]);
        sw_sheet_remove_comment(&graph, board->sheet, board->frames[i].id);
    }
    sw_board_put_layout(board, "", graph);
}

static char *collapse_nodes(SwBoard *board, const char *name, SwError *err)
{
    SwPiece *pieces = sw_board_carried_pieces(board);
    const char **ids = NULL;
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_CARD) arrput(ids, pieces[i].spot.node);
    char *call = sw_edit_collapse(board->project, board->document, ids, arrcount(ids), name, err);
    arrfree(ids);
    arrfree(pieces);
    return call;
}

const char *sw_board_collapse(SwBoard *board, const char *name, SwError *err)
{
    sw_edit_begin(board->project, "%s", _("Collapse to a function"));
    sw_board_keep_places(board);
    SwPiece *before = sw_board_pieces(board);
    g_autofree char *call = collapse_nodes(board, name, err);
    if (call) {
        sw_board_update(board);
        move_frames(board, name, before);
        sw_edit_end(board->project);
        sw_board_select(board, call);
    } else {
        sw_edit_cancel(board->project);
        sw_board_update(board);
    }
    arrfree(before);
    return g_intern_string(call);
}
