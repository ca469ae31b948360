/* The part of board_edits.h that tidies. What a frame holds is arranged first, and the frame then
 * takes its place among its neighbours as one box. */
#include "app/graphview/board_edits.h"

#include "app/graphview/arrange.h"
#include "app/graphview/pieces.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { NO_FRAME = -1, LEFT_OUT = -2 };
enum { DETOUR_GAP = 10, CURVE_SAMPLES = 24 };

typedef struct {
    const SwBoard *board;
    SwPiece *pieces; /* The frames and cards to arrange. */
    int *frame_of;   /* For each piece, the innermost among them that holds it. */
    int *piece_of;   /* For each card of the board. */
} Plan;

static bool holds_only_some(SwPiece frame, const SwPiece *chosen)
{
    int held = 0;
    for (int i = 0; i < arrcount(chosen); i++) held += sw_frame_holds(frame.bounds, chosen[i]);
    return held > 0 && held < arrcount(chosen);
}

/* A frame is never torn apart: one that holds only a part of the selection joins it. */
static SwPiece *choose(const SwBoard *board, bool *is_all)
{
    SwPiece *all = sw_board_pieces(board), *chosen = sw_board_carried_pieces(board);
    while (arrcount(chosen) && arrlast(chosen).spot.kind == SW_SPOT_POINT) (void)arrpop(chosen);
    *is_all = arrcount(chosen) < 2;
    for (int i = arrcount(board->frames) - 1; i >= 0; i--)
        if (!sw_pieces_have(chosen, all[i].spot) && holds_only_some(all[i], chosen))
            arrput(chosen, all[i]);
    SwPiece *pieces = sw_board_with_carried(board, *is_all ? all : chosen);
    while (arrcount(pieces) && arrlast(pieces).spot.kind == SW_SPOT_POINT) (void)arrpop(pieces);
    arrfree(chosen);
    arrfree(all);
    return pieces;
}

static Plan make_plan(const SwBoard *board, SwPiece *pieces)
{
    Plan plan = {board, pieces, g_new0(int, arrcount(pieces) + 1),
                 g_new0(int, arrcount(board->cards) + 1)};
    for (int i = 0; i < arrcount(board->cards); i++) plan.piece_of[i] = LEFT_OUT;
    for (int i = 0; i < arrcount(pieces); i++) {
        const SwCard *card = sw_board_card(board, pieces[i].spot.node);
        if (card) plan.piece_of[card - board->cards] = i;
        plan.frame_of[i] = NO_FRAME;
        for (int k = 0; k < i && pieces[k].spot.kind == SW_SPOT_FRAME; k++)
            if (sw_frame_holds(pieces[k].bounds, pieces[i])) plan.frame_of[i] = k;
    }
    return plan;
}

/* The piece directly in `frame` that is `piece` or holds it; negative when there is none. */
static int member_around(const Plan *plan, int frame, int piece)
{
    while (piece >= 0 && plan->frame_of[piece] != frame) piece = plan->frame_of[piece];
    return piece;
}

static SwArrangeLink *links_in(const Plan *plan, int frame, const int *box_of)
{
    const SwBoard *board = plan->board;
    SwArrangeLink *links = NULL;
    for (int i = 0; i < arrcount(board->links); i++) {
        int from = member_around(plan, frame, plan->piece_of[board->links[i].from - board->cards]);
        int to = member_around(plan, frame, plan->piece_of[board->links[i].to - board->cards]);
        if (from >= 0 && to >= 0 && from != to)
            arrput(links, ((SwArrangeLink){box_of[from], box_of[to]}));
    }
    return links;
}

/* Leaves the members of `frame` where they belong around (0, 0), and returns them as one box. */
static SwArrangeBox arrange_members(Plan *plan, int frame);

static SwArrangeBox measure(Plan *plan, int index)
{
    SwPiece *piece = &plan->pieces[index];
    const SwCard *card = sw_board_card(plan->board, piece->spot.node);
    if (card)
        return (SwArrangeBox){sw_bounds_with(card->note, card->size).max,
                              card->node->kind != SW_NODE_DATA};
    SwArrangeBox content = arrange_members(plan, index);
    if (content.size.x > 0) piece->bounds = sw_frame_around((SwBounds){{0, 0}, content.size});
    return (SwArrangeBox){sw_vec2_sub(piece->bounds.max, piece->bounds.min), content.has_flow};
}

static void shift(Plan *plan, int frame, int member, SwVec2 offset)
{
    for (int i = 0; i < arrcount(plan->pieces); i++)
        if (member_around(plan, frame, i) == member)
            plan->pieces[i].bounds = sw_bounds_shifted(plan->pieces[i].bounds, offset);
}

static SwArrangeBox arrange_members(Plan *plan, int frame)
{
    SwArrangeBox *boxes = NULL, all = {0};
    int *members = NULL;
    int *box_of = g_new0(int, arrcount(plan->pieces) + 1);
    for (int i = 0; i < arrcount(plan->pieces); i++) {
        if (plan->frame_of[i] != frame) continue;
        box_of[i] = arrcount(boxes);
        SwArrangeBox box = measure(plan, i);
        arrput(boxes, box);
        arrput(members, i);
    }
    SwArrangeLink *links = links_in(plan, frame, box_of);
    sw_arrange(boxes, arrcount(boxes), links, arrcount(links), (SwVec2){0, 0});
    for (int i = 0; i < arrcount(boxes); i++) {
        shift(plan, frame, members[i],
              sw_vec2_sub(boxes[i].place, plan->pieces[members[i]].bounds.min));
        SwVec2 end = sw_vec2_add(boxes[i].place, boxes[i].size);
        all.size = (SwVec2){fmax(all.size.x, end.x), fmax(all.size.y, end.y)};
        all.has_flow |= boxes[i].has_flow;
    }
    arrfree(links);
    g_free(box_of);
    arrfree(members);
    arrfree(boxes);
    return all;
}

/* The frames around all that was arranged make room for it, from the innermost on. */
static SwPiece *grown_outer_frames(const SwBoard *board, const SwPiece *pieces, SwPiece first,
                                   SwBounds taken)
{
    SwPiece *outer = NULL;
    for (int i = arrcount(board->frames) - 1; i >= 0; i--) {
        SwPiece frame = {sw_frame_spot(&board->frames[i]), board->frames[i].bounds};
        if (sw_pieces_have(pieces, frame.spot) || !sw_frame_holds(frame.bounds, first)) continue;
        taken = frame.bounds = sw_bounds_union(frame.bounds, sw_frame_around(taken));
        arrput(outer, frame);
    }
    return outer;
}

static bool passes_through(const SwCurve *curve, SwBounds bounds)
{
    if (!sw_bounds_meet(sw_curve_bounds(curve), bounds)) return false;
    for (int i = 1; i < CURVE_SAMPLES; i++) {
        SwVec2 point = sw_curve_point(curve, (double)i / CURVE_SAMPLES);
        if (sw_bounds_contain(bounds, (SwBounds){point, point})) return true;
    }
    return false;
}

/* Around the cards and frames that a straight wire would run behind, but for those at its ends. */
static SwBounds obstacles_to(const Plan *plan, const SwLink *link, const SwCurve *curve)
{
    int from = plan->piece_of[link->from - plan->board->cards];
    int to = plan->piece_of[link->to - plan->board->cards];
    SwBounds obstacles = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(plan->pieces); i++)
        if (passes_through(curve, plan->pieces[i].bounds) &&
            member_around(plan, plan->frame_of[i], from) != i &&
            member_around(plan, plan->frame_of[i], to) != i)
            obstacles = sw_bounds_union(obstacles, plan->pieces[i].bounds);
    return obstacles;
}

/* A flow that is hidden misleads, so one that runs back or skips nodes goes over the top. */
static int find_detour(const Plan *plan, const SwLink *link, SwVec2 points[2])
{
    if (link->source->kind != SW_PIN_EXIT) return 0;
    SwCurve curve = sw_curve_between(sw_vec2_add(link->from->place, link->source->at),
                                     sw_vec2_add(link->to->place, link->target->at));
    SwBounds past = obstacles_to(plan, link, &curve);
    bool runs_back = curve.points[3].x < curve.points[0].x;
    if (runs_back)
        past = sw_bounds_union(
            past, sw_bounds_union(sw_card_bounds(link->from), sw_card_bounds(link->to)));
    if (sw_bounds_is_empty(past)) return 0;
    double y = past.min.y - DETOUR_GAP * (1 + runs_back);
    points[runs_back] = (SwVec2){past.min.x, y};
    points[!runs_back] = (SwVec2){past.max.x, y};
    return 2;
}

/* The points that were set for the old places go. */
static void route_wires(SwBoard *board, const Plan *plan)
{
    SwData *graph = sw_data_ref(board->document->data);
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        SwVec2 points[2];
        if (plan->piece_of[link->from - board->cards] != LEFT_OUT &&
            plan->piece_of[link->to - board->cards] != LEFT_OUT)
            sw_wire_put_route(&graph, sw_link_wire(link), points, find_detour(plan, link, points));
    }
    sw_board_put_layout(board, "", graph);
}

bool sw_board_arrange(SwBoard *board)
{
    bool is_all;
    SwPiece *pieces = choose(board, &is_all);
    if (!pieces) return is_all;
    SwVec2 corner = is_all ? (SwVec2){0, 0} : sw_pieces_bounds(pieces).min;
    SwPiece first = pieces[0];
    Plan plan = make_plan(board, pieces);
    SwBounds taken = {corner, sw_vec2_add(corner, arrange_members(&plan, NO_FRAME).size)};
    for (int i = 0; i < arrcount(pieces); i++)
        pieces[i].bounds = sw_bounds_shifted(pieces[i].bounds, corner);
    SwPiece *outer = grown_outer_frames(board, pieces, first, taken);
    sw_edit_begin(board->project, "%s", _("Arrange nodes"));
    sw_board_place_pieces(board, "", pieces, (SwVec2){0, 0});
    sw_board_place_pieces(board, "", outer, (SwVec2){0, 0});
    route_wires(board, &plan);
    sw_edit_end(board->project);
    g_free(plan.frame_of);
    g_free(plan.piece_of);
    arrfree(outer);
    arrfree(pieces);
    return is_all;
}
