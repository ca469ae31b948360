/* What holds a soft body together, for one substep. Nothing here changes the momentum of a body
 * that is free, so none creeps or turns by itself. */
#include "runtime/physics/soft/inner.h"

/* Past these a body is hard, so that neither a load nor a crash flattens or tears it. */
static const double MOST_STRETCH = 2, LEAST_LENGTH = 0.25; /* Times a link's length at rest. */
static const double MOST_STRAY = 0.55; /* Times the radius, from a point's place in the shape. */
/* Times the radius, for the hard limits in one substep: what was crushed does not leap. */
static const double MOST_CORRECTION = 0.15;
/* Radians in one substep. The turn of a crumpled body can leap. */
static const double MOST_TURN_BACK = 0.05;
static const double SWELLING_SPEED = 300;  /* px/s, back up to the least area. */
static const double RETURNING_SPEED = 900; /* px/s, of a point that has strayed. */
static const double MOST_SPIN_RETURNED = 0.01;

static inline void solve_link(SwSoftPoint *points, const SwSoftLink *link, double per_h_squared)
{
    SwSoftPoint *a = &points[link->a], *b = &points[link->b];
    SwVec2 way = sw_vec2_sub(b->position, a->position);
    double length = sw_vec2_length(way), give = a->inverse_mass + b->inverse_mass;
    if (length < SW_TOUCH || give == 0) return;
    double pull = (length - link->length) / (length * (give + link->compliance * per_h_squared));
    double excess = length - MOST_STRETCH * link->length;
    double lack = LEAST_LENGTH * link->length - length;
    if (excess > 0) pull = sw_max(pull, excess / (length * give));
    if (lack > 0) pull = sw_min(pull, -lack / (length * give));
    a->position = sw_vec2_along(a->position, way, pull * a->inverse_mass);
    b->position = sw_vec2_along(b->position, way, -pull * b->inverse_mass);
}

/* Every other edge first: going round in order would push the body round too. */
static void solve_links(SwSoft *soft, double h)
{
    double per_h_squared = 1 / (h * h);
    for (int first = 0; first < 2; first++)
        for (int i = first; i < soft->count; i += 2)
            solve_link(soft->points, &soft->links[i], per_h_squared);
    for (int i = soft->count; i < arrcount(soft->links); i++)
        solve_link(soft->points, &soft->links[i], per_h_squared);
}

static inline double area_of(const SwSoft *soft, bool is_previous)
{
    const SwSoftPoint *points = soft->points;
    SwVec2 from = is_previous ? points[0].previous : points[0].position, last = {0, 0};
    double twice = 0;
    for (int i = 1; i < soft->count; i++) {
        SwVec2 way = sw_vec2_sub(is_previous ? points[i].previous : points[i].position, from);
        twice += sw_vec2_cross(last, way);
        last = way;
    }
    return twice / 2 * soft->winding;
}

static void solve_area(SwSoft *soft, double h)
{
    double area = area_of(soft, false),
           gain = (soft->rest_area - area) * soft->inner->pressure_share;
    double lacking = SW_SOFT_LEAST_AREA * soft->rest_area - area;
    if (lacking > 0) {
        double perimeter = 2 * soft->rest_area / soft->size;
        double most = sw_max(area_of(soft, true) - area + SWELLING_SPEED * h * perimeter, 0);
        gain = sw_max(gain, sw_min(lacking, most));
    }
    /* Swelling a crossed outline would swell its wrong loops too. */
    if (gain == 0 || soft->inner->is_crossed) return;

    SwVec2 outward[SW_MAX_SOFT_POINTS];
    double give = 0, longest = 0;
    for (int i = 0, before = soft->count - 1; i < soft->count; before = i++) {
        int after = i + 1 < soft->count ? i + 1 : 0;
        SwVec2 chord = sw_vec2_sub(soft->points[after].position, soft->points[before].position);
        double half = soft->points[i].inverse_mass > 0 ? soft->winding / 2 : 0;
        outward[i] = (SwVec2){chord.y * half, -chord.x * half};
        give += sw_vec2_dot(outward[i], outward[i]);
        longest = sw_max(longest, sw_vec2_dot(outward[i], outward[i]));
    }
    if (!(give > 0)) return;
    double most = MOST_CORRECTION * soft->size / sqrt(longest);
    double by = sw_min(sw_max(gain / give, -most), most);
    for (int i = 0; i < soft->count; i++)
        soft->points[i].position = sw_vec2_along(soft->points[i].position, outward[i], by);
}

/* The place of the rest shape that fits the points best. */
typedef struct {
    SwVec2 center, rest_center, turn;
    bool is_weighted; /* By their `hold`; else all points count alike. */
} Fit;

static inline double weight_in(const Fit *fit, const SwSoftPoint *point)
{
    return fit->is_weighted ? point->hold : 1;
}

static inline SwVec2 way_to_goal(const Fit *fit, const SwSoftPoint *point)
{
    SwVec2 arm = sw_soft_turned(fit->turn, sw_vec2_sub(point->rest, fit->rest_center));
    return sw_vec2_sub(sw_vec2_add(fit->center, arm), point->position);
}

static Fit weighted_fit(const SwSoft *soft)
{
    SwVec2 ways = {0, 0}, rests = {0, 0}, turn = {0, 0};
    double total = 0;
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        SwVec2 way = sw_vec2_scale(sw_vec2_sub(point->position, soft->center), point->hold);
        ways = sw_vec2_add(ways, way);
        rests = sw_vec2_along(rests, point->rest, point->hold);
        turn.x += sw_vec2_dot(point->rest, way);
        turn.y += sw_vec2_cross(point->rest, way);
        total += point->hold;
    }
    rests = sw_vec2_scale(rests, 1 / total);
    turn = sw_vec2_sub(turn, (SwVec2){sw_vec2_dot(rests, ways), sw_vec2_cross(rests, ways)});
    bool has_turn = !soft->inner->is_locked && sw_vec2_length(turn) > 1e-9 * soft->rest_area;
    return (Fit){sw_vec2_along(soft->center, ways, 1 / total), rests,
                 has_turn ? sw_vec2_unit(turn) : soft->turn, true};
}

static SwVec2 mean_move(const SwSoft *soft)
{
    SwVec2 sum = {0, 0};
    for (int i = 0; i < soft->count; i++)
        sum = sw_vec2_add(sum, sw_vec2_sub(soft->points[i].position, soft->points[i].previous));
    return sw_vec2_scale(sum, 1.0 / soft->count);
}

/* Brings back the points that have strayed too far, and the rest of the body takes the recoil. */
static void limit_strays(SwSoft *soft, const Fit *fit, double most, double h)
{
    SwVec2 travel = mean_move(soft);
    SwVec2 moves[SW_MAX_SOFT_POINTS], sum = {0, 0};
    double moment = 0, spread = 0, total = 0;
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        SwVec2 way = way_to_goal(fit, point), arm = sw_vec2_sub(point->position, fit->center);
        double weight = weight_in(fit, point), distance = sw_vec2_length(way);
        double excess = sw_min(distance - most, MOST_CORRECTION * soft->inner->radius);
        /* One that is well on its way back is left alone, or a body that is let go would leap. */
        SwVec2 move = sw_vec2_sub(sw_vec2_sub(point->position, point->previous), travel);
        if (sw_vec2_dot(move, way) > RETURNING_SPEED * h * distance) excess = 0;
        moves[i] = sw_vec2_scale(way, excess > 0 ? weight * excess / distance : 0);
        sum = sw_vec2_add(sum, moves[i]);
        moment += sw_vec2_cross(arm, moves[i]);
        spread += weight * sw_vec2_dot(arm, arm);
        total += weight;
    }
    double turn = moment / sw_max(spread, 1e-3 * soft->rest_area);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        if (point->inverse_mass == 0) continue;
        SwVec2 across = sw_vec2_turn(sw_vec2_sub(point->position, fit->center));
        SwVec2 recoil = sw_vec2_along(sw_vec2_scale(sum, 1 / total), across, turn);
        point->position =
            sw_vec2_along(sw_vec2_add(point->position, moves[i]), recoil, -weight_in(fit, point));
    }
}

static inline void match(SwSoft *soft, Fit fit, double share, double h)
{
    double farthest = 0;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        if (weight_in(&fit, point) == 0) continue;
        SwVec2 way = way_to_goal(&fit, point);
        farthest = sw_max(farthest, sw_vec2_dot(way, way));
        if (point->inverse_mass > 0) point->position = sw_vec2_along(point->position, way, share);
    }
    double most = MOST_STRAY * soft->inner->radius;
    bool is_limited =
        soft->inner->shape_share > 0 && fit.is_weighted != soft->inner->is_evenly_held;
    if (is_limited && farthest > most * most) limit_strays(soft, &fit, most, h);
}

/* Takes the points back, all alike, to the center and the turn that the body is held at. Pinned
 * points would stay behind, so with those it is left to shape matching. */
static void hold_frame(SwSoft *soft, SwVec2 center, SwVec2 turn)
{
    SwVec2 back = sw_soft_unturned(soft->turn, turn);
    if (back.x < 0 || fabs(back.y) > MOST_TURN_BACK)
        back = sw_vec2_unit((SwVec2){1, back.y < 0 ? -MOST_TURN_BACK : MOST_TURN_BACK});
    soft->turn = turn;
    if (soft->inner->has_pins) return;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 arm = sw_soft_turned(back, sw_vec2_sub(point->position, soft->center));
        point->position = sw_vec2_add(center, arm);
    }
    soft->center = center;
}

void sw_soft_solve_shape(SwSoft *soft, double h)
{
    const SwSoftInner *inner = soft->inner;
    solve_links(soft, h);
    solve_area(soft, h);
    SwVec2 turn_before = soft->turn;
    sw_soft_fit_frame(soft);
    if (inner->is_locked || inner->motion == SW_SOFT_PINNED)
        hold_frame(soft, inner->motion == SW_SOFT_PINNED ? inner->anchor : soft->center,
                   inner->is_locked ? turn_before : soft->turn);

    Fit whole = {soft->center, {0, 0}, soft->turn, false};
    if (inner->rescue_share > 0) match(soft, whole, inner->rescue_share, h);
    if (inner->shape_share > 0 && inner->is_evenly_held)
        match(soft, whole, inner->shape_share, h);
    else if (inner->shape_share > 0)
        match(soft, weighted_fit(soft), inner->shape_share, h);
    if (arrcount(inner->folds)) sw_soft_solve_folds(soft, h);
}

/* Points that go straight and are pulled back onto their circle lose spin in each substep. Unless
 * it is given back, a fast wheel has a brake. This is a little less, so that none gains. */
static double spin_lost(double radians)
{
    return sw_min(0.97 * radians * radians, MOST_SPIN_RETURNED);
}

void sw_soft_damp(SwSoft *soft, double h)
{
    const SwSoftInner *inner = soft->inner;
    SwSoftDrift drift = sw_soft_drift(soft);
    double kept = inner->wobble_kept;
    SwVec2 linear = sw_vec2_scale(drift.linear, inner->travel_kept - kept);
    double spin_kept = inner->spin_kept * (1 + spin_lost(drift.angular * h));
    double angular = drift.angular * (spin_kept - kept);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        if (point->inverse_mass == 0) continue;
        SwVec2 across = sw_vec2_turn(sw_vec2_sub(point->position, drift.center));
        point->velocity =
            sw_vec2_along(sw_vec2_along(linear, across, angular), point->velocity, kept);
    }
}
