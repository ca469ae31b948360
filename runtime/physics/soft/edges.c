/* A point against the edges of a soft body. */
#include "runtime/physics/soft/meetings.h"

#include "core/properties/point.h"

/* px that a point may have been left inside, and still be taken to come from outside. */
static const double LEFT_INSIDE = 0.5;
/* The share of an edge by which a crossing may miss it, since both move. */
static const double OVERHANG = 0.02;
/* px in a substep, up to which the nearest edge is the one that a point came in by. */
static const double SLOW = 1.5;

static SwSoftPoint *after(const SwSoft *soft, int point)
{
    return &soft->points[point + 1 < soft->count ? point + 1 : 0];
}

static SwVec2 outward(const SwSoft *soft, SwVec2 along)
{
    return (SwVec2){along.y * soft->winding, -along.x * soft->winding};
}

SwVec2 sw_soft_edge_normal(const SwSoft *soft, int edge)
{
    SwVec2 along = sw_vec2_sub(after(soft, edge)->position, soft->points[edge].position);
    return sw_vec2_unit(outward(soft, along));
}

SwVec2 sw_soft_facing(const SwSoft *soft, int point)
{
    SwVec2 before = soft->points[point ? point - 1 : soft->count - 1].position;
    return sw_vec2_unit(outward(soft, sw_vec2_sub(after(soft, point)->position, before)));
}

bool sw_soft_contains(const SwSoft *soft, SwVec2 point)
{
    bool is_inside = false;
    SwVec2 from = soft->points[soft->count - 1].position;
    for (int i = 0; i < soft->count; i++) {
        is_inside ^= sw_edge_is_crossed(from, soft->points[i].position, point);
        from = soft->points[i].position;
    }
    return is_inside;
}

SwEdgeHit sw_soft_nearest_edge(const SwSoft *soft, SwVec2 point, SwVec2 facing)
{
    double handicap = soft->size * soft->size / 16, least = INFINITY, best_share = 0;
    int best = 0;
    for (int i = 0, last = soft->count - 1; i < soft->count; last = i++) {
        SwVec2 from = soft->points[last].position, away = sw_vec2_sub(point, from);
        SwVec2 along = sw_vec2_sub(soft->points[i].position, from);
        double cost = sw_vec2_dot(outward(soft, along), facing) > 0 ? handicap : 0;
        if (cost >= least) continue;
        double share = sw_share_along(along, away);
        away = sw_vec2_along(away, along, -share);
        cost += sw_vec2_dot(away, away);
        if (cost >= least) continue;
        least = cost;
        best = last;
        best_share = share;
    }
    SwEdgeHit hit = {{&soft->points[best], after(soft, best), best_share}};
    SwVec2 out = sw_vec2_sub(sw_spot_position(hit.spot), point);
    hit.depth = sw_vec2_length(out);
    hit.normal =
        hit.depth > SW_TOUCH ? sw_vec2_scale(out, 1 / hit.depth) : sw_soft_edge_normal(soft, best);
    return hit;
}

bool sw_soft_cast(const SwSoft *soft, SwRay *ray, SwEdgeHit *hit)
{
    bool has_hit = false;
    for (int i = 0, last = soft->count - 1; i < soft->count; last = i++) {
        SwSoftPoint *a = &soft->points[last], *b = &soft->points[i];
        SwVec2 along = sw_vec2_sub(b->position, a->position);
        SwVec2 to_edge = sw_vec2_sub(a->position, ray->from);
        double across = sw_vec2_cross(ray->direction, along);
        if (across * soft->winding >= 0) continue;
        double distance = sw_vec2_cross(to_edge, along) / across;
        double share = sw_vec2_cross(to_edge, ray->direction) / across;
        if (distance < -SW_TOUCH || distance >= ray->length || share < 0 || share > 1) continue;
        ray->length = distance;
        *hit = (SwEdgeHit){{a, b, share}, sw_soft_edge_normal(soft, last)};
        has_hit = true;
    }
    return has_hit;
}

bool sw_soft_entered_edge(const SwSoft *soft, SwVec2 from, SwVec2 to, SwEdgeHit *hit)
{
    double earliest = INFINITY;
    for (int i = 0, last = soft->count - 1; i < soft->count; last = i++) {
        SwSoftPoint *a = &soft->points[last], *b = &soft->points[i];
        SwVec2 along = sw_vec2_sub(b->position, a->position), away = sw_vec2_sub(to, a->position);
        SwVec2 old_along = sw_vec2_sub(b->previous, a->previous);
        SwVec2 old_away = sw_vec2_sub(from, a->previous);
        /* Both are heights times the edge's length. */
        double height = sw_vec2_dot(away, outward(soft, along));
        double old_height = sw_vec2_dot(old_away, outward(soft, old_along));
        if (height >= 0 || old_height <= height) continue;
        if (old_height < 0 &&
            old_height * old_height > LEFT_INSIDE * LEFT_INSIDE * sw_vec2_dot(old_along, old_along))
            continue;
        double time = old_height / (old_height - height), then = sw_max(time, 0);
        SwVec2 met_along = sw_vec2_along(old_along, sw_vec2_sub(along, old_along), then);
        SwVec2 met_away = sw_vec2_along(old_away, sw_vec2_sub(away, old_away), then);
        double whole = sw_vec2_dot(met_along, met_along), at = sw_vec2_dot(met_away, met_along);
        if (fabs(time) >= earliest || at < -OVERHANG * whole || at > (1 + OVERHANG) * whole)
            continue;
        /* It has only brushed the end, as the corner of a floor does with a ball that leaves it. */
        double now_at = sw_vec2_dot(away, along);
        if (at < OVERHANG * whole
                ? now_at < 0
                : at > (1 - OVERHANG) * whole && now_at > sw_vec2_dot(along, along))
            continue;
        earliest = fabs(time);
        *hit = (SwEdgeHit){{a, b, sw_share_along(met_along, met_away)},
                           sw_soft_edge_normal(soft, last)};
        hit->depth = -sw_vec2_dot(away, hit->normal);
    }
    return earliest < INFINITY;
}

bool sw_soft_needs_sweep(const SwSoft *soft, const SwSurroundings *around, SwBounds moves)
{
    SwVec2 most = sw_vec2_sub(moves.max, around->moves.min);
    SwVec2 least = sw_vec2_sub(moves.min, around->moves.max);
    double shift = sw_max(sw_max(most.x, most.y), -sw_min(least.x, least.y));
    return shift > sw_min(SLOW, soft->size / 8);
}
