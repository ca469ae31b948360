#include "app/graphview/board_marks.h"

#include "app/graphview/board_edits.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { EMPTY_FRAME_WIDTH = 260, EMPTY_FRAME_HEIGHT = 140 };

static SwSpot select_alone(SwBoard *board, SwSpot spot)
{
    sw_board_select(board, NULL);
    sw_board_pick(board, spot, true);
    return spot;
}

SwSpot sw_board_add_frame(SwBoard *board, SwVec2 place)
{
    SwBounds content = sw_board_bounds(board, true);
    SwComment frame = {"comment", _("Comment"), sw_frame_around(content)};
    if (sw_bounds_is_empty(content))
        frame.bounds =
            (SwBounds){place, {place.x + EMPTY_FRAME_WIDTH, place.y + EMPTY_FRAME_HEIGHT}};
    frame.bounds = sw_frame_resized(frame.bounds, SW_EDGE_RIGHT | SW_EDGE_BOTTOM, (SwVec2){0, 0});
    SwData *graph = sw_data_ref(board->document->data);
    char *id = sw_sheet_add_comment(&graph, board->sheet, &frame);
    SwSpot spot = {SW_SPOT_FRAME, .key = g_intern_string(id)};
    free(id);
    sw_board_put_layout(board, _("Add comment"), graph);
    return select_alone(board, spot);
}

void sw_board_rename_frame(SwBoard *board, SwSpot frame, const char *text)
{
    const SwComment *old = sw_board_frame(board, frame);
    if (!old) return;
    SwData *graph = sw_data_ref(board->document->data);
    sw_sheet_put_comment(&graph, board->sheet,
                         &(SwComment){old->id, text, old->bounds, old->color});
    sw_board_put_layout(board, _("Edit comment"), graph);
}

void sw_board_color_frames(SwBoard *board, SwCommentColor color)
{
    SwData *graph = sw_data_ref(board->document->data);
    for (int i = 0; i < arrcount(board->frames); i++) {
        SwComment frame = board->frames[i];
        frame.color = color;
        if (sw_board_is_picked(board, sw_frame_spot(&frame)))
            sw_sheet_put_comment(&graph, board->sheet, &frame);
    }
    sw_board_put_layout(board, _("Color comment"), graph);
}

SwBounds sw_frame_resized(SwBounds bounds, int edges, SwVec2 offset)
{
    SwBounds moved = sw_bounds_shifted(bounds, (SwVec2){round(offset.x), round(offset.y)});
    SwBounds limit = sw_bounds_grown((SwBounds){bounds.max, bounds.min}, SW_FRAME_MIN_SIZE);
    if (edges & SW_EDGE_LEFT) bounds.min.x = fmin(moved.min.x, limit.min.x);
    if (edges & SW_EDGE_TOP) bounds.min.y = fmin(moved.min.y, limit.min.y);
    if (edges & SW_EDGE_RIGHT) bounds.max.x = fmax(moved.max.x, limit.max.x);
    if (edges & SW_EDGE_BOTTOM) bounds.max.y = fmax(moved.max.y, limit.max.y);
    return bounds;
}

void sw_board_stretch_frames(SwBoard *board, SwVec2 offset)
{
    SwPiece *selected = sw_board_selected_pieces(board), *frames = NULL;
    for (int i = 0; i < arrcount(selected) && selected[i].spot.kind == SW_SPOT_FRAME; i++) {
        SwBounds to = sw_frame_resized(selected[i].bounds, SW_EDGE_RIGHT | SW_EDGE_BOTTOM, offset);
        arrput(frames, ((SwPiece){selected[i].spot, to}));
    }
    sw_edit_begin(board->project, "%s", _("Stretch comment"));
    sw_board_place_pieces(board, "", frames, (SwVec2){0, 0});
    sw_edit_end_joined(board->project);
    arrfree(frames);
    arrfree(selected);
}

SwSpot sw_board_add_point(SwBoard *board, const SwLink *link, SwVec2 place)
{
    SwSpot spot = sw_point_spot(link, sw_link_nearest_curve(link, place, NULL));
    SwVec2 *route = NULL;
    for (int i = 0; i <= arrcount(link->route); i++) {
        if (i == spot.part) arrput(route, place);
        if (i < arrcount(link->route)) arrput(route, link->route[i]);
    }
    SwData *graph = sw_data_ref(board->document->data);
    sw_wire_put_route(&graph, sw_link_wire(link), route, arrcount(route));
    arrfree(route);
    sw_board_put_layout(board, _("Add reroute point"), graph);
    return select_alone(board, spot);
}

void sw_board_straighten(SwBoard *board, const SwLink *link)
{
    SwData *graph = sw_data_ref(board->document->data);
    sw_wire_put_route(&graph, sw_link_wire(link), NULL, 0);
    sw_board_put_layout(board, _("Straighten wire"), graph);
}

void sw_board_remove_marks(const SwBoard *board, SwData **graph, const SwPiece *pieces)
{
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_FRAME)
            sw_sheet_remove_comment(graph, board->sheet, pieces[i].spot.key);
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        SwVec2 *kept = NULL;
        for (int i = 0; i < arrcount(link->route); i++)
            if (!sw_pieces_have(pieces, sw_point_spot(link, i))) arrput(kept, link->route[i]);
        if (arrcount(kept) < arrcount(link->route))
            sw_wire_put_route(graph, sw_link_wire(link), kept, arrcount(kept));
        arrfree(kept);
    }
}
