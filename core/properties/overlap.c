#include "core/properties/overlap.h"

#include "core/properties/exit_distance.h"
#include "core/properties/piece_pairs.h"
#include "core/properties/point.h"

static bool is_circle(const SwShape *shape) { return shape->is_convex && shape->piece.count == 1; }

/* How far two rectangles lie apart on each axis. */
static SwVec2 bounds_gap(SwBounds a, SwBounds b)
{
    return (SwVec2){sw_max(a.min.x - b.max.x, b.min.x - a.max.x),
                    sw_max(a.min.y - b.max.y, b.min.y - a.max.y)};
}

/* All that a circle's or an upright box's core is, is its bounds. */
static SwBounds core_bounds(const SwShape *shape)
{
    SwVec2 centre = shape->piece.corners[0].point;
    return shape->is_upright_box ? shape->bounds : (SwBounds){centre, centre};
}

/* The exact test for upright boxes and circles, in any pairing. */
static double plain_gap(const SwShape *a, SwVec2 offset, const SwShape *b)
{
    SwVec2 gap = bounds_gap(sw_bounds_shifted(core_bounds(a), offset), core_bounds(b));
    double radius = a->piece.radius + b->piece.radius;
    return (gap.x > 0 && gap.y > 0 ? sw_vec2_length(gap) : sw_max(gap.x, gap.y)) - radius;
}

/* Stops at the first overlap. */
static double common_gap(const SwShape *a, SwVec2 offset, const SwShape *b)
{
    double least = INFINITY;
    SwPiecePairs pairs;
    sw_piece_pairs_begin(&pairs, a, offset, offset, b);
    while (least >= -SW_TOUCH && sw_piece_pairs_next(&pairs))
        least = sw_min(least, sw_piece_gap(pairs.a, offset, pairs.b).distance);
    return least;
}

SwReason sw_shapes_overlap(const SwShape *a, SwVec2 offset, const SwShape *b)
{
    if (a->flaw || b->flaw) return SW_MISS_BAD_SHAPE;
    bool are_plain = (a->is_upright_box || is_circle(a)) && (b->is_upright_box || is_circle(b));
    double gap = are_plain ? plain_gap(a, offset, b) : common_gap(a, offset, b);
    if (gap < -SW_TOUCH) return SW_MEETS;
    return gap <= SW_TOUCH ? SW_MISS_ONLY_TOUCHING : SW_MISS_APART;
}

typedef struct {
    SwVec2 direction;
    double length;
} Way;

static bool is_better(Way way, Way best, SwVec2 leaning)
{
    if (fabs(way.length - best.length) > SW_ROUNDING) return way.length < best.length;
    return sw_normal_leads(way.direction, best.direction, leaning);
}

/* The shortest way out of one piece across a real edge; of endless length when all are cuts. */
static Way way_across_edges(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwVec2 leaning)
{
    SwAxis axes[SW_MAX_AXES];
    int count = sw_piece_axes(a, offset, b, axes);
    Way best = {.length = INFINITY};
    for (int i = 0; i < count; i++) {
        Way way = {axes[i].normal, a->radius + b->radius - axes[i].distance};
        if (!axes[i].is_cut && is_better(way, best, leaning)) best = way;
    }
    return best;
}

static Way way_out_of_piece(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwVec2 leaning)
{
    SwGap gap = sw_piece_gap(a, offset, b);
    Way best = {gap.normal, -gap.distance}, across = way_across_edges(a, offset, b, leaning);
    if (is_better(across, best, leaning)) best = across;
    /* From one centre on another, every way is as short. */
    bool is_centred = a->count + b->count == 2 && best.length >= a->radius + b->radius;
    if (is_centred && sw_vec2_length(leaning) > 0) best.direction = sw_vec2_unit(leaning);
    return best;
}

/* A piece's own way out may lead into the next piece, so these are only worth trying. */
enum { MAX_LEADS = 8 };

typedef struct {
    const SwShape *a, *b;
    SwVec2 offset, leaning;
    Way leads[MAX_LEADS];
    int lead_count;
    Way best;
} Search;

/* Keeps the longest in each direction, and when there is no room, the longest of all. */
static void add_lead(Search *search, Way way)
{
    if (way.length == INFINITY) return;
    Way *rival = NULL;
    for (Way *lead = search->leads; lead < search->leads + search->lead_count; lead++) {
        if (sw_vec2_dot(lead->direction, way.direction) > 1 - SW_ROUNDING) {
            lead->length = sw_max(lead->length, way.length);
            return;
        }
        if (!rival || lead->length < rival->length) rival = lead;
    }
    if (search->lead_count < MAX_LEADS)
        search->leads[search->lead_count++] = way;
    else if (rival && rival->length < way.length)
        *rival = way;
}

static void try_direction(Search *search, SwVec2 direction)
{
    Way way = {direction, sw_exit_distance(search->a, search->offset, direction, search->b,
                                           search->best.length + SW_TOUCH)};
    if (way.length > 0 && is_better(way, search->best, search->leaning)) search->best = way;
}

/* Out of a hollow corner: the one shift that clears two faces. */
static void try_both(Search *search, Way first, Way second)
{
    double spread = sw_vec2_cross(first.direction, second.direction);
    if (fabs(spread) < SW_TOUCH) return;
    SwVec2 shift =
        sw_vec2_sub(sw_vec2_scale(sw_vec2_turn(first.direction), second.length / spread),
                    sw_vec2_scale(sw_vec2_turn(second.direction), first.length / spread));
    if (sw_vec2_length(shift) < search->best.length) try_direction(search, sw_vec2_unit(shift));
}

/* Deep inside, the pieces around may have no real edge at all. */
static void try_nearest_outline(Search *search, const SwShape *outer, SwVec2 point, double sign)
{
    if (outer->is_convex || !sw_shape_contains(outer, point)) return;
    SwVec2 way = sw_vec2_sub(sw_shape_nearest_on_outline(outer, point), point);
    double length = sw_vec2_length(way);
    if (length > SW_TOUCH) try_direction(search, sw_vec2_scale(way, sign / length));
}

static SwVec2 middle_of(const SwShape *shape)
{
    return sw_vec2_scale(sw_vec2_add(shape->bounds.min, shape->bounds.max), 0.5);
}

static void try_leads(Search *search)
{
    for (int i = 0; i < search->lead_count; i++) try_direction(search, search->leads[i].direction);
    try_nearest_outline(search, search->b, sw_vec2_add(middle_of(search->a), search->offset), 1);
    try_nearest_outline(search, search->a, sw_vec2_sub(middle_of(search->b), search->offset), -1);
    for (int i = 0; i < search->lead_count; i++)
        for (int j = 0; j < i; j++) try_both(search, search->leads[i], search->leads[j]);
}

static void try_turned(Search *search, SwVec2 direction, double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    try_direction(search, sw_vec2_along(sw_vec2_scale(direction, turn.cos), sw_vec2_turn(direction),
                                        turn.sin));
}

/* For shapes that are tangled, where no face shows the way: all around, then ever more finely. */
static void try_all_around(Search *search)
{
    enum { SPOKES = 24, HALVINGS = 28 }; /* Down to a turn that moves nothing by a touch. */
    Way by_faces = search->best;
    for (int i = 0; i < SPOKES; i++) try_turned(search, (SwVec2){1, 0}, 360.0 / SPOKES * i);
    double degrees = 360.0 / SPOKES;
    for (int i = 0; i < HALVINGS; i++) {
        degrees /= 2;
        SwVec2 best = search->best.direction;
        try_turned(search, best, degrees);
        try_turned(search, best, -degrees);
    }
    /* A face's normal is exact, and a direction that was searched for is not. */
    if (by_faces.length <= search->best.length + SW_TOUCH) search->best = by_faces;
}

SwReason sw_shapes_measure_overlap(const SwShape *a, SwVec2 offset, const SwShape *b,
                                   SwVec2 leaning, SwOverlap *overlap)
{
    SwReason reason = sw_shapes_overlap(a, offset, b);
    if (reason != SW_MEETS) return reason;

    bool are_convex = a->is_convex && b->is_convex;
    Search search = {a, b, offset, leaning, .best.length = INFINITY};
    *overlap = (SwOverlap){0};
    SwPiecePairs pairs;
    sw_piece_pairs_begin(&pairs, a, offset, offset, b);
    while (sw_piece_pairs_next(&pairs)) {
        Way way = way_out_of_piece(pairs.a, offset, pairs.b, leaning);
        if (way.length > overlap->depth) {
            SwVec2 point = sw_piece_meeting_point(pairs.a, offset, pairs.b, way.direction);
            *overlap = (SwOverlap){way.direction, way.length, point};
        }
        if (are_convex || way.length <= SW_TOUCH) continue;
        add_lead(&search, way);
        add_lead(&search, way_across_edges(pairs.a, offset, pairs.b, leaning));
    }
    if (are_convex) return SW_MEETS;
    try_leads(&search);
    /* No way out of the whole is shorter than that out of the deepest piece. */
    if (search.best.length > overlap->depth + SW_TOUCH) try_all_around(&search);
    if (search.best.length < INFINITY) {
        overlap->normal = search.best.direction;
        overlap->depth = search.best.length;
    }
    return SW_MEETS;
}
