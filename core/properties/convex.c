#include "core/properties/convex.h"

/* px. Two parallel lines that lie flush would have no side to be on, so they keep this far apart.
 */
#define LINE_CLEARANCE (1.5 * SW_TOUCH)

void sw_piece_init(SwPiece *piece, const SwVec2 *points, int count, double radius)
{
    piece->radius = radius;
    piece->count = count;
    piece->cuts = 0;
    for (int i = 0; i < count; i++) {
        SwVec2 edge = sw_vec2_sub(points[sw_piece_next(piece, i)], points[i]);
        piece->corners[i] = (SwCorner){points[i], sw_vec2_unit((SwVec2){edge.y, -edge.x})};
    }
}

SwBounds sw_piece_bounds(const SwPiece *piece)
{
    SwBounds bounds = {piece->corners[0].point, piece->corners[0].point};
    for (int i = 1; i < piece->count; i++) bounds = sw_bounds_with(bounds, piece->corners[i].point);
    return sw_bounds_grown(bounds, piece->radius);
}

static int edge_count(const SwPiece *piece) { return piece->count > 1 ? piece->count : 0; }

/* The edges of `b` alone. */
static int add_edge_axes(const SwPiece *a, SwVec2 offset, const SwPiece *b, double sign,
                         SwAxis *axes)
{
    for (int i = 0; i < edge_count(b); i++) {
        const SwCorner *edge = &b->corners[i];
        double distance = sw_vec2_dot(sw_vec2_sub(offset, edge->point), edge->normal) -
                          sw_piece_reach(a, sw_vec2_negate(edge->normal));
        axes[i] = (SwAxis){sw_vec2_scale(edge->normal, sign), distance, sw_piece_edge_is_cut(b, i)};
    }
    return edge_count(b);
}

/* Two lines in a row lie apart on no normal, but along themselves. */
static int add_line_axes(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwAxis *axes, int count)
{
    for (int i = 0; i < count; i += 2) {
        double half_thickness = -(axes[i].distance + axes[i + 1].distance) / 2;
        double clearance = sw_max(0, LINE_CLEARANCE - half_thickness);
        axes[i].distance -= clearance;
        axes[i + 1].distance -= clearance;
    }
    for (int i = 0; i < 2; i++) {
        SwVec2 along = sw_vec2_turn(b->corners[i].normal);
        double distance = sw_vec2_dot(offset, along) - sw_piece_reach(a, sw_vec2_negate(along)) -
                          sw_piece_reach(b, along);
        axes[count++] = (SwAxis){along, distance, false};
    }
    return count;
}

int sw_piece_axes(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwAxis axes[SW_MAX_AXES])
{
    int count = add_edge_axes(a, offset, b, 1, axes);
    count += add_edge_axes(b, sw_vec2_negate(offset), a, -1, axes + count);
    bool are_lines = a->count == 2 && b->count == 2 && a->radius + b->radius == 0;
    return are_lines ? add_line_axes(a, offset, b, axes, count) : count;
}

SwVec2 sw_segment_nearest(SwVec2 from, SwVec2 to, SwVec2 point)
{
    SwVec2 edge = sw_vec2_sub(to, from);
    double along = sw_vec2_dot(sw_vec2_sub(point, from), edge), whole = sw_vec2_dot(edge, edge);
    if (along <= 0) return from;
    return along >= whole ? to : sw_vec2_along(from, edge, along / whole);
}

/* From the core of `piece` to a point that is not inside it. */
static SwGap gap_to_point(const SwPiece *piece, SwVec2 point)
{
    SwVec2 nearest = {0};
    double least = INFINITY;
    for (int i = 0; i < piece->count; i++) {
        const SwCorner *edge = &piece->corners[i];
        SwVec2 away = sw_vec2_sub(point, edge->point), along = sw_vec2_turn(edge->normal);
        SwVec2 beyond = sw_vec2_sub(point, piece->corners[sw_piece_next(piece, i)].point);
        double height = sw_vec2_dot(away, edge->normal);
        if (piece->count > 1 && height >= 0 && sw_vec2_dot(away, along) >= -SW_ROUNDING &&
            sw_vec2_dot(beyond, along) <= SW_ROUNDING)
            return (SwGap){height, edge->normal, true};
        double squared = sw_vec2_dot(away, away);
        if (squared < least) {
            least = squared;
            nearest = away;
        }
    }
    return (SwGap){sqrt(least), sw_vec2_unit(nearest), false};
}

static void keep_nearer(SwGap *best, SwGap gap)
{
    double lead = gap.is_on_face == best->is_on_face ? 0
                  : gap.is_on_face                   ? SW_ROUNDING
                                                     : -SW_ROUNDING;
    if (gap.distance < best->distance + lead) *best = gap;
}

/* Between cores that do not overlap, a corner of one is always among the nearest points. */
static SwGap gap_between_cores(const SwPiece *a, SwVec2 offset, const SwPiece *b)
{
    SwGap best = {.distance = INFINITY};
    for (int i = 0; i < a->count && (b->count > 1 || a->count == 1); i++)
        keep_nearer(&best, gap_to_point(b, sw_vec2_add(a->corners[i].point, offset)));
    for (int i = 0; i < b->count && a->count > 1; i++) {
        SwGap gap = gap_to_point(a, sw_vec2_sub(b->corners[i].point, offset));
        gap.normal = sw_vec2_negate(gap.normal);
        keep_nearer(&best, gap);
    }
    return best;
}

SwGap sw_piece_gap(const SwPiece *a, SwVec2 offset, const SwPiece *b)
{
    SwAxis axes[SW_MAX_AXES];
    int count = sw_piece_axes(a, offset, b, axes);
    SwGap gap = {count ? -INFINITY : 0, {0, -1}, count > 0};
    for (int i = 0; i < count; i++)
        if (axes[i].distance > gap.distance) gap = (SwGap){axes[i].distance, axes[i].normal, true};

    double radius = a->radius + b->radius;
    /* Only a core with an inside, or two that cross, can be less than nothing apart. */
    bool may_cross = a->count + b->count > 3;
    if (radius > 0 && (!may_cross || gap.distance >= 0 ||
                       (a->count == 2 && b->count == 2 && gap.distance > -SW_ROUNDING))) {
        SwGap apart = gap_between_cores(a, offset, b);
        if (apart.distance > SW_ROUNDING) gap = apart;
    }
    gap.distance -= radius;
    return gap;
}

typedef struct {
    double low, high;
} Span;

/* What lies foremost along `direction`, a corner or an edge, measured along `across`. */
static Span foremost_span(const SwPiece *piece, SwVec2 direction, SwVec2 across)
{
    double reach = sw_piece_reach(piece, direction);
    Span span = {INFINITY, -INFINITY};
    for (int i = 0; i < piece->count; i++) {
        SwVec2 point = piece->corners[i].point;
        if (sw_vec2_dot(point, direction) < reach - SW_TOUCH) continue;
        double at = sw_vec2_dot(point, across);
        span = (Span){sw_min(span.low, at), sw_max(span.high, at)};
    }
    return span;
}

SwVec2 sw_piece_meeting_point(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwVec2 normal)
{
    SwVec2 across = sw_vec2_turn(normal), inward = sw_vec2_negate(normal);
    Span of_a = foremost_span(a, inward, across), of_b = foremost_span(b, normal, across);
    double shift = sw_vec2_dot(offset, across);
    double low = sw_max(of_a.low + shift, of_b.low), high = sw_min(of_a.high + shift, of_b.high);
    double front_of_a = sw_vec2_dot(offset, normal) - sw_piece_reach(a, inward) - a->radius;
    double front_of_b = sw_piece_reach(b, normal) + b->radius;
    return sw_vec2_along(sw_vec2_scale(across, (low + high) / 2), normal,
                         (front_of_a + front_of_b) / 2);
}

double sw_piece_line_entry(const SwPiece *piece, double radius, SwVec2 from, SwVec2 direction)
{
    double entry = INFINITY;
    for (int i = 0; i < piece->count; i++) {
        const SwCorner *edge = &piece->corners[i];
        SwVec2 start = sw_vec2_sub(edge->point, from);
        double aside = sw_vec2_cross(direction, start);
        if (fabs(aside) <= radius) {
            double half_chord = sqrt((radius - aside) * (radius + aside));
            entry = sw_min(entry, sw_vec2_dot(start, direction) - half_chord);
        }
        double closing = -sw_vec2_dot(direction, edge->normal);
        if (closing <= 0) continue;
        SwVec2 end = sw_vec2_sub(piece->corners[sw_piece_next(piece, i)].point, from);
        double grown = radius * sw_vec2_cross(direction, edge->normal);
        if (aside + grown >= 0 && sw_vec2_cross(direction, end) + grown <= 0 &&
            closing > SW_ROUNDING)
            entry = sw_min(entry, (-sw_vec2_dot(start, edge->normal) - radius) / closing);
    }
    return entry;
}

double sw_piece_entry(const SwPiece *a, SwVec2 offset, SwVec2 direction, const SwPiece *b,
                      double radius)
{
    double entry = INFINITY;
    for (int i = 0; i < a->count && (b->count > 1 || a->count == 1); i++) {
        SwVec2 from = sw_vec2_add(a->corners[i].point, offset);
        entry = sw_min(entry, sw_piece_line_entry(b, radius, from, direction));
    }
    for (int i = 0; i < b->count && a->count > 1; i++) {
        SwVec2 from = sw_vec2_sub(b->corners[i].point, offset);
        entry = sw_min(entry, sw_piece_line_entry(a, radius, from, sw_vec2_negate(direction)));
    }
    return entry;
}
