#include "runtime/collision/areas.h"

#include "core/properties/point.h"
#include "runtime/collision/search.h"

/* px around a point that are looked at first. The reach doubles, so that far cells cost nothing. */
#define FIRST_REACH 32.0
/* px. No game is larger, so from here on it looks at everything at once. */
#define LAST_DOUBLED_REACH 1e6

/* Keeps NaN. */
static double size_in_range(double size)
{
    return sw_min(SW_MAX_REACH / 4, sw_max(SW_LEAST_PROBE, fabs(size)));
}

SwShape sw_probe_shape(SwCollider rows, SwVec2 middle, double degrees)
{
    rows.radius = size_in_range(rows.radius);
    rows.width = size_in_range(rows.width);
    rows.height = size_in_range(rows.height);
    if (!isfinite(rows.radius + rows.width + rows.height + middle.x + middle.y + degrees))
        return (SwShape){SW_BOUNDS_EMPTY, SW_FLAW_TOO_LARGE};
    SwShape shape;
    SwTransform transform = sw_transform_make(middle, degrees, (SwVec2){1, 1});
    sw_shape_place(&shape, &rows, NULL, &transform);
    return shape;
}

static bool is_within_reach(SwVec2 point) { return fabs(point.x) + fabs(point.y) <= SW_MAX_REACH; }

/* Without a shape, `bounds` is a point. */
static void list_bodies(SwWorld *world, SwBounds bounds, const SwShape *shape,
                        const SwQueryFilter *filter, int most)
{
    SwAnswers *answers = sw_answers(world);
    SwSearch search;
    sw_search_begin(&search, world, filter, bounds, (SwCourse){0});
    for (const SwLiveCollider *found; (found = sw_search_next(&search));) {
        if (shape ? sw_shapes_overlap(shape, (SwVec2){0}, &found->shape) != SW_MEETS
                  : !sw_shape_contains(&found->shape, bounds.min))
            continue;
        sw_answers_add_object(answers, found->body);
        if (arrcount(answers->objects) == most) return;
        sw_search_leave_map(&search);
    }
}

int sw_bodies_at_point(SwWorld *world, SwVec2 point, const SwQueryFilter *filter, int most,
                       const SwObjectId **bodies)
{
    SwAnswers *answers = sw_answers(world);
    sw_answers_clear_objects(answers);
    if (is_within_reach(point)) list_bodies(world, (SwBounds){point, point}, NULL, filter, most);
    *bodies = answers->objects;
    return arrcount(answers->objects);
}

int sw_bodies_in_shape(SwWorld *world, const SwShape *shape, const SwQueryFilter *filter, int most,
                       const SwObjectId **bodies)
{
    SwAnswers *answers = sw_answers(world);
    sw_answers_clear_objects(answers);
    if (!shape->flaw) list_bodies(world, shape->bounds, shape, filter, most);
    *bodies = answers->objects;
    return arrcount(answers->objects);
}

static double distance_to_bounds(SwBounds bounds, SwVec2 point)
{
    return sw_vec2_length(
        (SwVec2){sw_max(0, sw_max(bounds.min.x - point.x, point.x - bounds.max.x)),
                 sw_max(0, sw_max(bounds.min.y - point.y, point.y - bounds.max.y))});
}

static SwClosest closest_on(SwWorld *world, const SwLiveCollider *found, SwVec2 point)
{
    SwClosest closest = {{found->body, found->object, point, .age_order = found->serial},
                         sw_shape_contains(&found->shape, point)};
    if (!closest.is_inside) closest.at.point = sw_shape_nearest_on_outline(&found->shape, point);
    SwVec2 away = sw_vec2_sub(point, closest.at.point);
    closest.at.distance = sw_vec2_length(away);
    closest.at.normal = sw_vec2_unit(away);
    if (closest.at.distance > SW_TOUCH) return closest;
    SwLiveCollider dot = {.shape =
                              sw_probe_shape((SwCollider){.shape = SW_SHAPE_CIRCLE}, point, 0)};
    closest.at.normal = sw_way_out_of(world->collisions, &dot, found).normal;
    return closest;
}

static bool keep_closest(SwSearch *search, SwVec2 point, double reach, SwClosest *closest)
{
    bool has_found = false;
    for (const SwLiveCollider *found; !closest->is_inside && (found = sw_search_next(search));) {
        if (found->shape.flaw || distance_to_bounds(found->shape.bounds, point) > reach) continue;
        SwClosest each = closest_on(search->world, found, point);
        if (each.at.distance > reach && !each.is_inside) continue;
        *closest = each;
        has_found = true;
        /* The next must be nearer by more than rounding. */
        reach = sw_max(each.at.distance - SW_ROUNDING, 0);
    }
    return has_found;
}

/* `among` is NULL for the whole world. */
static bool find_closest(SwWorld *world, SwObject *among, const SwQueryFilter *filter, SwVec2 point,
                         double within, SwClosest *closest)
{
    *closest = (SwClosest){0};
    if (!is_within_reach(point) || !(within >= 0)) return false;
    within = sw_min(within, 8 * SW_MAX_REACH);
    for (double reach = sw_min(FIRST_REACH, within);;) {
        SwBounds bounds = sw_bounds_grown((SwBounds){point, point}, reach);
        SwSearch search;
        if (among)
            sw_search_begin_among(&search, world, filter, bounds, among);
        else
            sw_search_begin(&search, world, filter, bounds, (SwCourse){0});
        if (keep_closest(&search, point, reach, closest)) return true;
        if (reach == within) return false;
        reach = reach < LAST_DOUBLED_REACH ? sw_min(2 * reach, within) : within;
    }
}

bool sw_closest_collider(SwWorld *world, SwVec2 point, double within, const SwQueryFilter *filter,
                         SwClosest *closest)
{
    return find_closest(world, NULL, filter, point, within, closest);
}

bool sw_closest_point_of(SwWorld *world, SwObject *object, SwVec2 point, SwClosest *closest)
{
    SwQueryFilter solids = {SW_ALL_LAYERS, .hit_solids = true};
    SwQueryFilter triggers = {SW_ALL_LAYERS, .hit_triggers = true};
    return find_closest(world, object, &solids, point, INFINITY, closest) ||
           find_closest(world, object, &triggers, point, INFINITY, closest);
}
