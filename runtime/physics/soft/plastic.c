/* Plasticity: a dent that is deep enough becomes part of the rest shape. */
#include "runtime/physics/soft/inner.h"

#include "core/base/power.h"

/* Times the least area. A rest shape must be one that the body can take. */
static const double AREA_MARGIN = 1.25;

static bool flow(SwSoft *soft, const SwSoftBody *rows, double share)
{
    double yield = rows->plastic_yield * soft->inner->radius;
    double limit = rows->plastic_limit * soft->inner->radius;
    bool has_flowed = false;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 own = sw_soft_unturned(soft->turn, sw_vec2_sub(point->position, soft->center));
        SwVec2 strain = sw_vec2_sub(own, point->rest);
        double depth = sw_vec2_length(strain);
        if (depth <= yield) continue;
        SwVec2 dent = sw_vec2_sub(point->rest, point->made);
        dent = sw_vec2_along(dent, strain, share * (depth - yield) / depth);
        point->rest = sw_vec2_add(point->made, sw_soft_capped(dent, limit));
        has_flowed = true;
    }
    return has_flowed;
}

/* Keeps the rest shape about its center and square to the one that was made, so that the owner
 * neither drifts nor turns as the dents change. */
static void realign(SwSoft *soft)
{
    SwVec2 mean = {0, 0}, turn = {0, 0};
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        mean = sw_vec2_along(mean, point->rest, 1.0 / soft->count);
        turn.x += sw_vec2_dot(point->made, point->rest);
        turn.y += sw_vec2_cross(point->made, point->rest);
    }
    turn = sw_vec2_unit(turn);
    for (int i = 0; i < soft->count; i++)
        soft->points[i].rest = sw_soft_unturned(turn, sw_vec2_sub(soft->points[i].rest, mean));
}

static bool is_sound(const SwSoft *soft)
{
    SwVec2 rests[SW_MAX_SOFT_POINTS];
    for (int i = 0; i < soft->count; i++) rests[i] = soft->points[i].rest;
    double area = sw_points_area((SwPoints){rests, soft->count}) * soft->winding;
    return area > AREA_MARGIN * SW_SOFT_LEAST_AREA * soft->rest_area &&
           !sw_soft_rest_is_crossed(soft);
}

void sw_soft_yield(SwSoft *soft, const SwSoftBody *rows, double dt)
{
    if (!(rows->plastic_rate > 0) || soft->inner->is_crossed) return;
    SwVec2 before[SW_MAX_SOFT_POINTS];
    const int count = soft->count;
    for (int i = 0; i < count; i++) before[i] = soft->points[i].rest;
    if (!flow(soft, rows, 1 - sw_exp(-sw_min(rows->plastic_rate * dt, 50)))) return;
    realign(soft);
    if (is_sound(soft))
        sw_soft_measure_links(soft);
    else
        for (int i = 0; i < count; i++) soft->points[i].rest = before[i];
}
