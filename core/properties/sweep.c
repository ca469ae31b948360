#include "core/properties/sweep.h"

#include "core/properties/exit_distance.h"
#include "core/properties/overlap.h"
#include "core/properties/piece_pairs.h"

/* A piece is in the way only if the line of the path would take the mover deeper into it than
 * SW_TOUCH. That one rule lets a mover slide over joins and cuts, and through a gap of exactly its
 * width. Where it then stops is worked out without any tolerance, so that it ends flush. */

/* Of a direction against a normal. Less is rounding, on a path that runs along the surface. */
#define LEAST_CLOSING 1e-12
#define LINE_STANDOFF (0.75 * SW_TOUCH) /* px */

static SwVec2 path_point(const SwCourse *path, double distance)
{
    return sw_vec2_along(path->offset, path->direction, distance);
}

/* The distance at which the last axis closes, or INFINITY if one opens before that. */
static double entry_of_axes(const SwAxis *axes, int count, SwVec2 direction)
{
    double entry = 0, deep_entry = 0, deep_exit = INFINITY;
    for (int i = 0; i < count; i++) {
        double closing = -sw_vec2_dot(direction, axes[i].normal);
        double to_deep = axes[i].distance + SW_TOUCH;
        if (closing > LEAST_CLOSING) {
            entry = sw_max(entry, axes[i].distance / closing);
            deep_entry = sw_max(deep_entry, to_deep / closing);
        } else if (to_deep >= 0) {
            return INFINITY;
        } else if (closing < -LEAST_CLOSING) {
            deep_exit = sw_min(deep_exit, to_deep / closing);
        }
    }
    return deep_entry < deep_exit ? entry : INFINITY;
}

/* Of the faces that lie flush at the contact. Those that a one-way lets pass are left out, unless
 * all are such. Returns how many stay, at the start of `axes`. */
static int keep_flush(SwAxis *axes, int count, SwVec2 direction, double distance,
                      const SwOneWay *one_way, bool *is_corner)
{
    int kept = 0;
    bool any_blocks = false;
    for (int i = 0; i < count; i++) {
        SwAxis axis = axes[i];
        double closing = -sw_vec2_dot(direction, axis.normal);
        if (closing <= LEAST_CLOSING || axis.distance - closing * distance < -SW_TOUCH) continue;
        *is_corner |= kept && fabs(sw_vec2_cross(axes[0].normal, axis.normal)) > SW_ROUNDING;
        bool blocks = !axis.is_cut && sw_one_way_blocks(one_way, axis.normal);
        if (one_way && any_blocks && !blocks) continue;
        if (one_way && !any_blocks && blocks) kept = 0;
        any_blocks |= blocks;
        axes[kept++] = axis;
    }
    return kept;
}

static bool choose_normals(SwAxis *axes, int count, SwVec2 direction, const SwOneWay *one_way,
                           SwContact *contact)
{
    bool is_corner = false;
    count = keep_flush(axes, count, direction, contact->distance, one_way, &is_corner);
    if (!count) return false;
    SwAxis best = axes[0];
    SwVec2 *fan = contact->fan;
    fan[0] = fan[1] = best.normal;
    for (const SwAxis *axis = axes + 1; axis < axes + count; axis++) {
        if (sw_vec2_cross(fan[0], axis->normal) < 0) fan[0] = axis->normal;
        if (sw_vec2_cross(fan[1], axis->normal) > 0) fan[1] = axis->normal;
        if (axis->is_cut != best.is_cut ? best.is_cut
                                        : sw_normal_leads(axis->normal, best.normal, direction))
            best = *axis;
    }
    /* A cut may carry on the line of a real edge, and then either may be what was met. */
    for (const SwAxis *axis = axes; axis < axes + count; axis++)
        best.is_cut |=
            axis->is_cut && fabs(sw_vec2_cross(axis->normal, best.normal)) <= SW_ROUNDING;
    contact->normal = best.normal;
    contact->kind = best.is_cut ? SW_CONTACT_CUT : is_corner ? SW_CONTACT_CORNER : SW_CONTACT_FACE;
    return true;
}

/* A line that lands flat stays a little off, so that it has a side of a line that it slides onto.
 */
static void keep_line_off(const SwPiece *line, SwVec2 direction, SwContact *contact)
{
    if (fabs(sw_vec2_cross(line->corners[0].normal, contact->normal)) > SW_ROUNDING) return;
    contact->distance =
        sw_max(0, contact->distance + LINE_STANDOFF / sw_vec2_dot(direction, contact->normal));
}

static bool sweep_sharp(const SwPiece *a, const SwCourse *path, const SwPiece *b,
                        const SwOneWay *one_way, SwContact *contact)
{
    SwAxis axes[SW_MAX_AXES];
    int count = sw_piece_axes(a, path->offset, b, axes);
    contact->distance = entry_of_axes(axes, count, path->direction);
    if (contact->distance >= path->length ||
        !choose_normals(axes, count, path->direction, one_way, contact))
        return false;
    if (a->count == 2 && b->count > 2) keep_line_off(a, path->direction, contact);
    return true;
}

static bool sweep_round(const SwPiece *a, const SwCourse *path, const SwPiece *b,
                        SwContact *contact)
{
    double radius = a->radius + b->radius;
    contact->distance = sw_max(0, sw_piece_entry(a, path->offset, path->direction, b, radius));
    if (contact->distance >= path->length ||
        sw_piece_entry(a, path->offset, path->direction, b, radius - SW_TOUCH) == INFINITY)
        return false;
    SwGap gap = sw_piece_gap(a, path_point(path, contact->distance), b);
    contact->normal = contact->fan[0] = contact->fan[1] = gap.normal;
    contact->kind = gap.is_on_face ? SW_CONTACT_FACE : SW_CONTACT_ROUND;
    return -sw_vec2_dot(path->direction, gap.normal) > LEAST_CLOSING;
}

int sw_contact_compare(const SwContact *a, const SwContact *b, SwVec2 direction)
{
    if (fabs(a->distance - b->distance) > SW_TOUCH) return a->distance < b->distance ? -1 : 1;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    /* The one more in the way: a figure under gravity meets the floor before the wall. */
    double lead = sw_vec2_dot(direction, sw_vec2_sub(a->normal, b->normal));
    return (lead > SW_ROUNDING) - (lead < -SW_ROUNDING);
}

/* The axis of one edge of the upright box `b`, where `corner` of `a` is the first to reach farthest
 * against it. The sums are those of sw_piece_axes(), down to the signs of zeros. */
static inline SwAxis box_axis(const SwPiece *a, int corner, SwVec2 offset, const SwPiece *b,
                              int edge, double sign)
{
    static const SwVec2 NORMALS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    SwVec2 normal = NORMALS[edge];
    double distance = sw_vec2_dot(sw_vec2_sub(offset, b->corners[edge].point), normal) -
                      sw_vec2_dot(a->corners[corner].point, sw_vec2_negate(normal));
    return (SwAxis){sw_vec2_scale(normal, sign), distance, false};
}

static inline void add_box_axes(const SwPiece *a, SwVec2 offset, const SwPiece *b, double sign,
                                SwAxis axes[4])
{
    axes[0] = box_axis(a, 2, offset, b, 0, sign);
    axes[1] = box_axis(a, 0, offset, b, 1, sign);
    axes[2] = box_axis(a, 0, offset, b, 2, sign);
    axes[3] = box_axis(a, 1, offset, b, 3, sign);
}

/* Most of what moves and what stops it are upright boxes, which need no search for pieces. */
static bool first_contact_of_boxes(const SwShape *mover, const SwCourse *path,
                                   const SwShape *obstacle, const SwOneWay *one_way,
                                   SwContact *first)
{
    SwBounds swept = sw_bounds_grown(sw_path_bounds(path, mover->bounds), SW_TOUCH);
    if (!sw_bounds_meet(obstacle->bounds, swept)) return false;
    SwAxis axes[8];
    add_box_axes(&mover->piece, path->offset, &obstacle->piece, 1, axes);
    add_box_axes(&obstacle->piece, sw_vec2_negate(path->offset), &mover->piece, -1, axes + 4);
    SwContact contact = {entry_of_axes(axes, 8, path->direction)};
    if (contact.distance >= path->length ||
        !choose_normals(axes, 8, path->direction, one_way, &contact))
        return false;
    *first = contact;
    return true;
}

/* From a start that does not overlap. `one_way` only settles which face of a corner is met. */
static bool first_contact(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                          const SwOneWay *one_way, SwContact *first)
{
    if (mover->is_upright_box && obstacle->is_upright_box)
        return first_contact_of_boxes(mover, path, obstacle, one_way, first);
    bool is_met = false;
    SwPiecePairs pairs;
    sw_piece_pairs_begin(&pairs, mover, path->offset, path_point(path, path->length), obstacle);
    while (sw_piece_pairs_next(&pairs)) {
        SwContact contact = {.mover_piece = pairs.of_a.index, .obstacle_piece = pairs.of_b.index};
        bool is_round = pairs.a->radius + pairs.b->radius > 0;
        if (is_round ? !sweep_round(pairs.a, path, pairs.b, &contact)
                     : !sweep_sharp(pairs.a, path, pairs.b, one_way, &contact))
            continue;
        double nearest = is_met ? sw_min(first->distance, contact.distance) : contact.distance;
        if (!is_met || sw_contact_compare(&contact, first, path->direction) < 0) *first = contact;
        first->distance = nearest;
        is_met = true;
    }
    return is_met;
}

static SwCourse path_after(const SwCourse *path, double distance)
{
    return (SwCourse){path_point(path, distance), path->direction, path->length - distance};
}

double sw_contact_exit_distance(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                                const SwContact *contact)
{
    SwPiece a, b;
    double exit = sw_piece_exit_distance(sw_shape_piece(mover, contact->mover_piece, &a),
                                         path->offset, path->direction,
                                         sw_shape_piece(obstacle, contact->obstacle_piece, &b));
    return sw_max(exit, contact->distance + SW_TOUCH);
}

/* A concave one-way may let the mover through one part, and stop it on the next. */
static SwReason sweep_one_way(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                              const SwOneWay *one_way, SwReason miss, SwContact *contact)
{
    for (double passed = 0;;) {
        passed += sw_exit_distance(mover, path_point(path, passed), path->direction, obstacle,
                                   path->length - passed);
        SwCourse rest = path_after(path, passed);
        if (rest.length <= 0 || !first_contact(mover, &rest, obstacle, one_way, contact))
            return miss;
        if (sw_one_way_blocks(one_way, contact->normal)) {
            contact->distance += passed;
            return SW_MEETS;
        }
        miss = SW_MISS_ONE_WAY_SIDE;
        double through = passed + sw_contact_exit_distance(mover, &rest, obstacle, contact);
        if (through <= passed) return miss;
        passed = through;
    }
}

SwReason sw_sweep(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                  const SwOneWay *one_way, SwContact *contact)
{
    SwReason miss = sw_shapes_overlap(mover, path->offset, obstacle);
    if (miss == SW_MISS_BAD_SHAPE) return miss;
    if (miss == SW_MEETS) miss = SW_MISS_ALREADY_INSIDE;

    /* A path that ends flush must not meet the surface by rounding. */
    SwCourse open = *path;
    open.length -= sw_min(SW_ROUNDING, path->length / 2);
    if (one_way) return sweep_one_way(mover, &open, obstacle, one_way, miss, contact);
    if (miss == SW_MISS_ALREADY_INSIDE) return miss;
    return first_contact(mover, &open, obstacle, NULL, contact) ? SW_MEETS : miss;
}

SwVec2 sw_contact_point(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                        const SwContact *contact)
{
    SwPiece a, b;
    return sw_piece_meeting_point(
        sw_shape_piece(mover, contact->mover_piece, &a), path_point(path, contact->distance),
        sw_shape_piece(obstacle, contact->obstacle_piece, &b), contact->normal);
}
