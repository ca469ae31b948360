#include "runtime/physics/soft/ties.h"

#include "core/properties/soft_shape.h"
#include "runtime/physics/pose.h"
#include "runtime/physics/soft/joint_ends.h"

enum { NEAREST_GROUP = 3 }; /* Points in a group that names none. */

static SwObject *soft_at(SwWorld *world, const SwPin *pin, int end)
{
    return sw_object_soft_body(world, sw_world_object(world, pin->ends[end].body));
}

bool sw_pin_holds_soft_body(SwWorld *world, const SwPin *pin)
{
    return soft_at(world, pin, SW_PIN_BASE) || soft_at(world, pin, SW_PIN_MOVER);
}

static bool is_a(const SwPin *pin, int end) { return (end == SW_PIN_MOVER) == pin->a_is_mover; }

static SwVec2 *anchor_in(SwJointState *state, const SwPin *pin, int end)
{
    return is_a(pin, end) ? &state->anchor_a : &state->anchor_b;
}

static void read_outline(SwWorld *world, SwObject *body, SwSoftShape *outline)
{
    const SwSofts *softs = sw_world_softs(world);
    *outline = (SwSoftShape){0};
    const SwSoft *soft = softs ? sw_softs_find(softs, body->id) : NULL;
    if (soft) {
        outline->count = soft->count;
        for (int i = 0; i < soft->count; i++) outline->points[i] = soft->points[i].position;
        return;
    }
    sw_soft_start_shape(&body->props.softbody, outline);
    const SwTransform *transform = sw_object_transform(world, body);
    for (int i = 0; i < outline->count; i++)
        outline->points[i] = sw_transform_point(transform, outline->points[i]);
}

static SwVec2 place_on_edge(const SwSoftShape *outline, int edge, double share)
{
    SwVec2 from = outline->points[edge], to = outline->points[(edge + 1) % outline->count];
    return sw_vec2_along(from, sw_vec2_sub(to, from), share);
}

static double nearest_share(const SwSoftShape *outline, int edge, SwVec2 to)
{
    SwVec2 from = outline->points[edge], way = sw_vec2_sub(place_on_edge(outline, edge, 1), from);
    double share = sw_vec2_dot(sw_vec2_sub(to, from), way) / sw_vec2_dot(way, way);
    return share > 0 ? sw_min(share, 1) : 0;
}

/* The nearest edge, or the nearest point that is not in `taken`. */
static int nearest(const SwSoftShape *outline, SwVec2 to, bool is_edge, const bool *taken)
{
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        SwVec2 place = place_on_edge(outline, i, is_edge ? nearest_share(outline, i, to) : 0);
        double distance = sw_vec2_length(sw_vec2_sub(place, to));
        if (distance < least && !(taken && taken[i])) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void choose_points(SwTieEnd *end, const SwSoftShape *outline, const SwList *numbers,
                          SwVec2 anchor)
{
    bool marks[SW_MAX_SOFT_POINTS];
    int named = sw_soft_marks(numbers, outline->count, marks);
    if (end->attach == SW_ATTACH_GROUP && named == 1) end->attach = SW_ATTACH_POINT;
    if (end->attach == SW_ATTACH_GROUP) {
        for (int i = 0; !named && i < NEAREST_GROUP; i++)
            marks[nearest(outline, anchor, false, marks)] = true;
        for (int i = 0; i < outline->count; i++)
            end->group.bits[i / 64] |= (uint64_t)marks[i] << i % 64;
        return;
    }
    /* Of several that are named, as when a group has become a point, the nearest. */
    for (int i = 0; i < outline->count; i++) marks[i] = named && !marks[i];
    end->point = nearest(outline, anchor, end->attach == SW_ATTACH_EDGE, marks);
    if (end->attach == SW_ATTACH_EDGE) end->share = nearest_share(outline, end->point, anchor);
}

/* The point, the place on the edge, or the group's middle. */
static SwVec2 place_held(const SwTieEnd *end, const SwSoftShape *outline)
{
    if (end->attach != SW_ATTACH_GROUP) return place_on_edge(outline, end->point, end->share);
    SwVec2 sum = {0, 0};
    int count = 0;
    for (int i = 0; i < outline->count; i++) {
        if (!sw_point_set_has(&end->group, i)) continue;
        sum = sw_vec2_add(sum, outline->points[i]);
        count++;
    }
    return sw_vec2_scale(sum, 1.0 / count);
}

/* Degrees by which a group is turned against its body. */
static double tilt_of(SwWorld *world, const SwTieEnd *end)
{
    const SwSofts *softs = sw_world_softs(world);
    const SwSoft *soft = softs ? sw_softs_find(softs, end->soft) : NULL;
    if (!soft || !end->turns_by_itself) return 0;
    SwVec2 turn = sw_soft_fit(soft, &end->group, false).turn;
    return sw_atan2(sw_vec2_cross(soft->turn, turn), sw_vec2_dot(soft->turn, turn));
}

static const SwTransform *carrier_transform(SwWorld *world, const SwPin *pin, int end)
{
    return sw_object_transform(world, sw_world_object(world, pin->ends[end].carrier));
}

static bool is_on_outline(const SwTieEnd *end)
{
    return end->attach == SW_ATTACH_POINT || end->attach == SW_ATTACH_EDGE;
}

/* Returns the place that it holds. */
static SwVec2 make_end(SwWorld *world, const SwPin *pin, const SwJoint *rows, int index,
                       SwVec2 anchor, SwTieEnd *end)
{
    SwObject *body = soft_at(world, pin, index);
    if (!body) return anchor;
    SwSoftShape outline;
    read_outline(world, body, &outline);
    end->soft = body->id;
    end->point_count = sw_soft_point_count(world, body);
    if (outline.count < NEAREST_GROUP) return anchor;
    end->attach = is_a(pin, index) ? rows->attach_a : rows->attach_b;
    if (end->attach == SW_ATTACH_BODY) return anchor;
    choose_points(end, &outline, is_a(pin, index) ? rows->points_a : rows->points_b, anchor);
    bool has_rail = rows->kind == SW_JOINT_SLIDER || rows->kind == SW_JOINT_WHEEL;
    end->turns_by_itself = end->attach == SW_ATTACH_GROUP && !(has_rail && index == SW_PIN_BASE);
    end->tilt = tilt_of(world, end);
    return place_held(end, &outline);
}

void sw_tie_make(SwWorld *world, const SwPin *pin, const SwJoint *rows, SwTie *tie)
{
    *tie = (SwTie){.is_made = true};
    SwJointState state = sw_pin_measure(world, pin, rows);
    SwVec2 held[SW_PIN_ENDS];
    for (int i = 0; i < SW_PIN_ENDS; i++)
        held[i] = make_end(world, pin, rows, i, *anchor_in(&state, pin, i), &tie->ends[i]);

    for (int i = 0; i < SW_PIN_ENDS; i++) {
        SwTransform inverse;
        if (is_on_outline(&tie->ends[i]) ||
            !sw_transform_invert(carrier_transform(world, pin, i), &inverse))
            continue;
        SwVec2 offset = sw_vec2_sub(*anchor_in(&state, pin, i), held[i]);
        if (rows->kind != SW_JOINT_DISTANCE) /* It goes where the other end's point is. */
            offset = sw_vec2_along(offset, sw_vec2_sub(held[!i], *anchor_in(&state, pin, !i)),
                                   is_on_outline(&tie->ends[!i]));
        tie->ends[i].offset = sw_transform_vector(&inverse, offset);
    }
    double by_pin = state.travel;
    sw_tie_measure(world, pin, rows, tie, &state);
    if (rows->kind == SW_JOINT_DISTANCE) tie->extra = state.travel - by_pin;
}

bool sw_tie_fits(SwWorld *world, const SwPin *pin, const SwTie *tie)
{
    for (int i = 0; tie->is_made && i < SW_PIN_ENDS; i++) {
        SwObject *body = soft_at(world, pin, i);
        if (!sw_object_id_equal(body ? body->id : SW_NO_OBJECT, tie->ends[i].soft) ||
            (body && sw_soft_point_count(world, body) != tie->ends[i].point_count))
            return false;
    }
    return tie->is_made;
}

static SwVec2 turned(SwVec2 vector, double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    return sw_vec2_along(sw_vec2_scale(vector, turn.cos), sw_vec2_turn(vector), turn.sin);
}

void sw_tie_measure(SwWorld *world, const SwPin *pin, const SwJoint *rows, const SwTie *tie,
                    SwJointState *state)
{
    double tilts[SW_PIN_ENDS];
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        const SwTieEnd *end = &tie->ends[i];
        SwVec2 *anchor = anchor_in(state, pin, i);
        if (end->attach != SW_ATTACH_BODY) {
            SwSoftShape outline;
            read_outline(world, sw_world_object(world, end->soft), &outline);
            *anchor = place_held(end, &outline);
        }
        tilts[i] = sw_shortest_turn(tilt_of(world, end) - end->tilt);
        SwVec2 offset = sw_transform_vector(carrier_transform(world, pin, i), end->offset);
        *anchor = sw_vec2_add(*anchor, turned(offset, tilts[i]));
    }
    state->angle += state->sense * (tilts[SW_PIN_MOVER] - tilts[SW_PIN_BASE]);
    state->axis = turned(state->axis, tilts[SW_PIN_BASE]);
    sw_pin_measure_travel(rows, state);
}
