/* Turns a soft body's rows and transform into points, links and stiffnesses. */
#include "runtime/physics/soft/inner.h"

#include "core/base/power.h"
#include "core/project/material.h"
#include "runtime/physics/state.h"
#include "runtime/world/game_time.h"

/* Hz, at a softness of 0 and of 1. A stiffness that comes from a frequency grows with the mass, so
 * every body wobbles alike. */
static const double FIRM_HERTZ = 15, LOOSE_HERTZ = 2.5;
/* px, for which those hold. A smaller body is quicker, so that it sags by the same share. */
static const double USUAL_RADIUS = 40, LEAST_PACE = 0.4, MOST_PACE = 3;
/* The damping ratio that is left at a `damping` of 0, so that everything comes to rest. */
static const double LEAST_DAMPING = 0.01;
/* px. Beyond these, doubles no longer tell its points apart. */
static const double LEAST_SIZE = 0.01, MOST_DISTANCE = 1e10;
static const double LEAST_MASS = 1e-6, MOST_MASS = 1e12, DEFAULT_MASS = 1; /* kg */

static double frequency_of(const SwSoft *soft, const SwSoftBody *rows, double own_softness)
{
    double softness = sw_soft_softness(rows, own_softness);
    double pace = sw_min(sw_max(sqrt(USUAL_RADIUS / soft->inner->radius), LEAST_PACE), MOST_PACE);
    return 2 * SW_PI * pace * FIRM_HERTZ * sw_pow(LOOSE_HERTZ / FIRM_HERTZ, softness);
}

static double made_length(const SwSoft *soft, const SwSoftLink *link)
{
    return sw_vec2_length(sw_vec2_sub(soft->points[link->a].made, soft->points[link->b].made));
}

void sw_soft_measure_links(SwSoft *soft)
{
    for (int i = 0; i < arrcount(soft->links); i++) {
        SwSoftLink *link = &soft->links[i];
        link->length =
            sw_vec2_length(sw_vec2_sub(soft->points[link->a].rest, soft->points[link->b].rest));
    }
}

/* Edges alone would let a ring swell and shrink at their frequency, however finely it is divided.
 * A spring would swing the two halves of the body at its own. */
static void make_links(SwSoft *soft, const SwSoftBody *rows)
{
    arrclear(soft->links);
    double perimeter = 0, edge = frequency_of(soft, rows, rows->edge_softness);
    for (int i = 0; i < soft->count; i++) {
        arrput(soft->links, ((SwSoftLink){i, (i + 1) % soft->count}));
        perimeter += made_length(soft, &soft->links[i]);
    }
    for (int i = 0; i < soft->count; i++)
        soft->links[i].compliance = 4 * SW_PI * SW_PI * made_length(soft, &soft->links[i]) /
                                    (soft->mass * edge * edge * perimeter);
    double spring = frequency_of(soft, rows, rows->spring_softness);
    for (int i = 0, ends[2]; i < sw_soft_listed_spring_count(rows); i++)
        if (sw_soft_listed_spring(rows, i, soft->count, ends))
            arrput(soft->links, ((SwSoftLink){ends[0], ends[1],
                                              .compliance = 4 / (soft->mass * spring * spring)}));
    sw_soft_measure_links(soft);
}

/* Pinned points together count as much as all the others, so that the shape stays by its pins. */
static void choose_matched(SwSoft *soft, const SwSoftBody *rows)
{
    bool marks[SW_MAX_SOFT_POINTS];
    bool is_all = !sw_soft_marks(rows->matched_points, soft->count, marks);
    int pinned = 0, loose = 0;
    for (int i = 0; i < soft->count; i++) {
        marks[i] |= is_all;
        if (marks[i]) ++*(soft->points[i].is_pinned ? &pinned : &loose);
    }
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->hold = !marks[i] ? 0 : point->is_pinned ? sw_max(1, (double)loose / pinned) : 1;
    }
    soft->inner->is_evenly_held = loose == soft->count;
    soft->inner->shape_frequency =
        rows->shape_matching ? frequency_of(soft, rows, rows->shape_softness) : 0;
}

double sw_soft_mass(SwWorld *world, const SwObject *object, double area)
{
    const SwSoftBody *rows = &object->props.softbody;
    SwProject *project = world->project;
    double meter = sw_project_settings(project)->pixels_per_meter;
    double by_density =
        sw_collider_material(project, &rows->collider).density * area / (meter * meter);
    double mass = rows->mass > 0 ? rows->mass : by_density > 0 ? by_density : DEFAULT_MASS;
    return sw_min(sw_max(mass, LEAST_MASS), MOST_MASS);
}

static void keep_present_shape(SwSoft *soft)
{
    SwTransform inverse = SW_TRANSFORM_IDENTITY;
    sw_transform_invert(&soft->inner->placed, &inverse);
    arrclear(soft->inner->kept);
    for (int i = 0; i < soft->count; i++)
        arrput(soft->inner->kept, sw_transform_point(&inverse, soft->points[i].position));
}

void sw_soft_tune(SwSofts *softs, SwSoft *soft)
{
    const SwSoftBody *rows = sw_soft_rows(softs, soft);
    SwSoftInner *inner = soft->inner;
    bool is_kinematic = rows->motion == SW_SOFT_KINEMATIC;
    if (rows->motion != inner->motion) inner->anchor = soft->center;
    if (!is_kinematic) arrclear(inner->kept);
    if (is_kinematic && !arrcount(inner->kept)) keep_present_shape(soft);
    inner->motion = rows->motion;
    inner->has_pins = false;
    inner->is_locked = rows->lock_rotation && !is_kinematic;
    double ratio = LEAST_DAMPING + rows->wobble_damping * sqrt(rows->wobble_damping);
    inner->wobble_damping = 2 * ratio * frequency_of(soft, rows, rows->shape_softness);

    soft->mass =
        sw_soft_mass(softs->world, sw_world_object(softs->world, soft->object), soft->rest_area);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->inverse_mass = point->is_pinned || is_kinematic ? 0 : soft->count / soft->mass;
        inner->has_pins |= point->is_pinned;
        if (point->is_pinned && !is_kinematic) point->velocity = (SwVec2){0, 0};
    }
    make_links(soft, rows);
    choose_matched(soft, rows);
}

void sw_soft_take_pins(SwSofts *softs, SwSoft *soft)
{
    bool marks[SW_MAX_SOFT_POINTS];
    sw_soft_marks(sw_soft_rows(softs, soft)->pinned_points, soft->count, marks);
    for (int i = 0; i < soft->count; i++) soft->points[i].is_pinned = marks[i];
}

/* A shape in the axes of its owner's pose, about its own center. */
typedef struct {
    SwTransform to_frame;
    SwVec2 offset;
    double area, size, radius;
    SwVec2 points[SW_MAX_SOFT_POINTS];
} Form;

static bool measure_form(SwWorld *world, SwObject *object, SwPoints own, Form *form)
{
    SwPose pose = sw_object_pose(world, sw_object_owner(world, object));
    form->to_frame = sw_object_transform_in(world, object, pose);
    form->offset = (SwVec2){0, 0};
    for (int i = 0; i < own.count; i++) {
        form->points[i] = sw_transform_point(&form->to_frame, own.points[i]);
        form->offset = sw_vec2_along(form->offset, form->points[i], 1.0 / own.count);
    }
    double perimeter = 0, spread = 0;
    for (int i = 0; i < own.count; i++)
        perimeter +=
            sw_vec2_length(sw_vec2_sub(form->points[(i + 1) % own.count], form->points[i]));
    for (int i = 0; i < own.count; i++) {
        form->points[i] = sw_vec2_sub(form->points[i], form->offset);
        spread += sw_vec2_dot(form->points[i], form->points[i]);
    }
    form->area = sw_points_area((SwPoints){form->points, own.count});
    form->size = 2 * fabs(form->area) / perimeter;
    form->radius = sqrt(spread / own.count);
    SwTransform inverse;
    return form->size >= LEAST_SIZE && form->radius <= SW_SOFT_MOST_RADIUS &&
           sw_vec2_length(pose.position) + sw_vec2_length(form->offset) <= MOST_DISTANCE &&
           isfinite(pose.heading) &&
           sw_transform_invert(sw_object_transform(world, object), &inverse);
}

static void take_form(SwSoft *soft, const Form *form)
{
    soft->inner->to_frame = form->to_frame;
    soft->inner->offset = form->offset;
    soft->inner->radius = form->radius;
    soft->winding = form->area > 0 ? 1 : -1;
    soft->rest_area = fabs(form->area);
    soft->size = form->size;
    for (int i = 0; i < soft->count; i++) soft->points[i].made = form->points[i];
}

/* In the shape that it starts with, and with the velocity of its rows. */
static void lay_out(SwSofts *softs, SwSoft *soft, SwObject *object, SwSoftShape *shape)
{
    const SwSoftBody *rows = &object->props.softbody;
    SwSoftInner *inner = soft->inner;
    inner->placed = *sw_object_transform(softs->world, object);
    inner->owner_heading =
        sw_object_pose(softs->world, sw_object_owner(softs->world, object)).heading;
    sw_soft_set_heading(soft, inner->owner_heading);
    sw_soft_take_start(rows, shape);
    for (int i = 0; i < soft->count; i++) {
        soft->points[i].rest = soft->points[i].made;
        sw_soft_put(&soft->points[i], sw_transform_point(&inner->placed, shape->points[i]));
    }
    SwVec2 turn = soft->turn;
    sw_soft_fit_frame(soft);
    soft->turn = turn;
    inner->anchor = soft->center;
    inner->has_jumped = true;
    sw_soft_take_pins(softs, soft);
    sw_soft_tune(softs, soft);
    sw_soft_take_velocity(soft, (SwVelocity){{rows->velocity_x, rows->velocity_y}, rows->spin});
}

/* Each point goes as far as its place in the shape does, so the wobble goes on. Dents are lost. */
static void regrow(SwSofts *softs, SwSoft *soft, SwVec2 old_offset)
{
    SwVec2 shift = sw_vec2_sub(soft->inner->offset, old_offset);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 way = sw_vec2_add(shift, sw_vec2_sub(point->made, point->rest));
        sw_soft_put(point, sw_vec2_add(point->position, sw_soft_turned(soft->turn, way)));
        point->rest = point->made;
    }
    soft->center = sw_soft_goal(soft, shift);
    soft->inner->anchor = sw_vec2_add(soft->inner->anchor, sw_soft_turned(soft->turn, shift));
    sw_soft_tune(softs, soft);
}

bool sw_soft_take_shape(SwSofts *softs, SwSoft *soft, SwObject *object)
{
    SwSoftInner *inner = soft->inner;
    SwSoftShape shape;
    sw_soft_rest_shape(&object->props.softbody, &shape);
    if (shape.flaw) return false;
    size_t size = (size_t)shape.count * sizeof *shape.points;
    bool keeps_points = shape.count == soft->count;
    if (keeps_points && !memcmp(inner->own, shape.points, size)) return true;
    Form form;
    if (!measure_form(softs->world, object, (SwPoints){shape.points, shape.count}, &form))
        return false;

    SwVec2 old_offset = inner->offset;
    soft->count = shape.count;
    arrclear(inner->own);
    arrclear(inner->kept);
    memcpy(arraddnptr(inner->own, shape.count), shape.points, size);
    if (!keeps_points) arrclear(soft->points);
    while (arrcount(soft->points) < soft->count) arrput(soft->points, (SwSoftPoint){0});
    take_form(soft, &form);
    if (keeps_points)
        regrow(softs, soft, old_offset);
    else
        lay_out(softs, soft, object, &shape);
    return true;
}

/* From where `from` has a point to where `to` has it. */
static SwTransform change_between(const SwTransform *from, const SwTransform *to)
{
    if (!memcmp(from, to, offsetof(SwTransform, origin)))
        return (SwTransform){{1, 0}, {0, 1}, sw_vec2_sub(to->origin, from->origin)};
    SwTransform inverse = SW_TRANSFORM_IDENTITY;
    sw_transform_invert(from, &inverse);
    return sw_transform_combine(to, &inverse);
}

static bool has_form(const SwSoft *soft, const Form *form)
{
    double difference = sw_vec2_length(sw_vec2_sub(form->offset, soft->inner->offset));
    for (int i = 0; i < soft->count; i++)
        difference += sw_vec2_length(sw_vec2_sub(form->points[i], soft->points[i].made));
    return difference < 1e-6 * soft->size;
}

static void rescale(SwSofts *softs, SwSoft *soft, const Form *form)
{
    SwTransform change = change_between(&soft->inner->to_frame, &form->to_frame);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 dent = sw_transform_vector(&change, sw_vec2_sub(point->rest, point->made));
        point->rest = sw_vec2_add(form->points[i], dent);
    }
    take_form(soft, form);
    sw_soft_tune(softs, soft);
}

static bool travels(SwSofts *softs, SwSoft *soft, const SwTransform *now, SwMoved how)
{
    SwSoftInner *inner = soft->inner;
    if (inner->motion != SW_SOFT_KINEMATIC || inner->has_jumped) return false;
    if (how == SW_MOVED_ALONG) return true;
    double most = SW_MAX_GLIDE * sw_project_settings(softs->world->project)->pixels_per_meter;
    return inner->set_step >= sw_object_step(softs->world, NULL) - 1 &&
           sw_vec2_length(sw_vec2_sub(now->origin, inner->placed.origin)) <= most;
}

static void carry_points(SwSoft *soft, const SwTransform *now)
{
    SwSoftInner *inner = soft->inner;
    SwTransform change = change_between(&inner->placed, now);
    for (int i = 0; i < soft->count; i++)
        sw_soft_put(&soft->points[i], arrcount(inner->kept)
                                          ? sw_transform_point(now, inner->kept[i])
                                          : sw_transform_point(&change, soft->points[i].position));
    soft->center = sw_transform_point(&change, soft->center);
    inner->anchor = sw_transform_point(&change, inner->anchor);
}

bool sw_soft_take_transform(SwSofts *softs, SwSoft *soft, SwObject *object, SwMoved how)
{
    SwWorld *world = softs->world;
    SwSoftInner *inner = soft->inner;
    Form form;
    if (!measure_form(world, object, (SwPoints){inner->own, soft->count}, &form)) return false;
    SwObject *owner = sw_object_owner(world, object);
    SwTransform now = *sw_object_transform(world, object);
    bool is_alike = has_form(soft, &form);
    if (!is_alike || !travels(softs, soft, &now, how)) {
        carry_points(soft, &now);
        inner->has_jumped |= how == SW_MOVED_BY_JUMP;
    }
    if (how == SW_MOVED_BY_JUMP) inner->set_step = sw_object_step(world, NULL);
    double heading = sw_object_pose(world, owner).heading;
    sw_soft_set_heading(soft, inner->heading + fmod(heading - inner->owner_heading, 360));
    inner->owner_heading = heading;
    inner->placed = now;
    soft->owner = owner->id;
    if (!is_alike) rescale(softs, soft, &form);
    return true;
}
