#include "app/sceneview/grips.h"

#include "app/sceneview/camera_symbols.h"
#include "runtime/collision/ray_objects.h"
#include "runtime/physics/controls.h"
#include "runtime/render/joint_overlay.h"
#include "runtime/render/shape_overlay.h"
#include "runtime/world/smoothing.h"

#include <glib/gi18n.h>

/* Points. */
static const double REACH = 7, BESIDE_STOP = 13, BELOW_BODY = 22, BADGE_ROOM = 20;
static const SwVec2 BESIDE_WORLD = {-24, 24};

bool sw_rigidbody_velocity_tip(SwWorld *world, SwObject *rigidbody, SwVec2 *tip)
{
    const SwRigidbody *rows = &rigidbody->props.rigidbody;
    SwVec2 velocity = {rows->velocity_x, rows->velocity_y};
    if (rows->motion == SW_MOTION_STATIC || (velocity.x == 0 && velocity.y == 0)) return false;
    *tip =
        sw_vec2_along(sw_rigidbody_weight(world, rigidbody).center, velocity, SW_VELOCITY_SECONDS);
    return true;
}

static void add(SwGrips *grips, SwGrip grip, SwVec2 place)
{
    grips->has[grip] = isfinite(place.x) && isfinite(place.y);
    grips->places[grip] = place;
}

static double distance_to(const SwGrips *grips, SwGrip grip, SwVec2 place)
{
    return grips->has[grip] ? sw_vec2_length(sw_vec2_sub(grips->places[grip], place)) : INFINITY;
}

static bool is_crowded(const SwGrips *grips, SwVec2 place)
{
    for (SwGrip grip = 0; grip < SW_GRIP_NONE; grip++)
        if (distance_to(grips, grip, place) < BADGE_ROOM) return true;
    return false;
}

/* Each stands on its body, under the icons there, or for the world beside `anchors`. It steps down
 * out of the way of other grips, each of which can cost it two steps. */
static void add_badges(SwGrips *grips, SwStage *stage, const SwVec2 anchors[2])
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwHeldBodies held = sw_held_bodies(world, grips->object);
    for (int i = 0; i < 2; i++) {
        SwObject *body = i ? held.b : held.a;
        SwVec2 place = sw_vec2_add(anchors[i], BESIDE_WORLD);
        if (body && body->props.kind != SW_TILEMAP)
            place = sw_vec2_add(sw_stage_place_of(stage, body, sw_body_middle(world, body)),
                                (SwVec2){0, BELOW_BODY});
        for (int step = 0; step < 2 * SW_GRIP_NONE && is_crowded(grips, place); step++)
            place.y += BADGE_ROOM;
        add(grips, i ? SW_GRIP_BODY_B : SW_GRIP_BODY_A, sw_stage_snap(stage, place, false));
    }
}

/* Beside a rail or a rope, so that it never covers an anchor. */
static SwVec2 limit_place(const SwJointFigure *figure, double value)
{
    double aside = figure->rows->kind == SW_JOINT_HINGE ? 0 : BESIDE_STOP;
    return sw_vec2_along(sw_joint_figure_limit(figure, value), sw_vec2_turn(figure->way), aside);
}

static void add_joint(SwGrips *grips, SwStage *stage, const SwView *view, SwWorld *world)
{
    SwJointFigure figure = sw_joint_figure(world, grips->object, view);
    const SwJoint *rows = figure.rows;
    add(grips, SW_GRIP_ANCHOR, figure.anchors[0]);
    if (rows->kind == SW_JOINT_DISTANCE) add(grips, SW_GRIP_END, figure.anchors[1]);
    if (rows->kind == SW_JOINT_SLIDER || rows->kind == SW_JOINT_WHEEL)
        add(grips, SW_GRIP_AXIS, sw_joint_figure_axis_tip(&figure));
    if (rows->limit && rows->kind != SW_JOINT_WELD) {
        add(grips, SW_GRIP_LOWER, limit_place(&figure, rows->lower));
        add(grips, SW_GRIP_UPPER, limit_place(&figure, rows->upper));
    }
    add_badges(grips, stage, figure.anchors);
}

static void add_rigidbody(SwGrips *grips, const SwView *view, SwWorld *world)
{
    SwObject *rigidbody = grips->object;
    SwVec2 tip;
    if (rigidbody->props.rigidbody.motion == SW_MOTION_DYNAMIC)
        add(grips, SW_GRIP_CENTER,
            sw_view_from_world(view, sw_rigidbody_weight(world, rigidbody).center));
    if (sw_rigidbody_velocity_tip(world, rigidbody, &tip))
        add(grips, SW_GRIP_VELOCITY, sw_view_from_world(view, tip));
}

SwGrips sw_grips_of_selection(SwStage *stage)
{
    SwGrips grips = {sw_stage_handled(stage)};
    if (!grips.object) return grips;
    SwWorld *world = sw_editor_world(stage->editor);
    SwView layer_view = sw_stage_view_of(stage, grips.object);
    const SwView *view = &layer_view;
    SwVec2 origin =
        sw_view_from_world(view, sw_object_drawn_transform(world, grips.object)->origin);
    switch (grips.object->props.kind) {
    case SW_JOINT: add_joint(&grips, stage, view, world); break;
    case SW_PAIR_RULE: add_badges(&grips, stage, (SwVec2[]){origin, origin}); break;
    case SW_RIGIDBODY: add_rigidbody(&grips, view, world); break;
    case SW_CAMERA:
        for (SwGrip grip = SW_GRIP_DEAD_ZONE; grip <= SW_GRIP_BOTTOM; grip++)
            add(&grips, grip, sw_camera_grip_place(stage, grips.object, grip));
        break;
    case SW_RAY:
        add(&grips, SW_GRIP_END,
            sw_view_from_world(view, sw_ray_drawn_sight(world, grips.object).end));
        break;
    default: break;
    }
    return grips;
}

SwGrip sw_grips_at(const SwGrips *grips, SwVec2 place)
{
    SwGrip nearest = SW_GRIP_NONE;
    double least = INFINITY;
    for (SwGrip grip = 0; grip < SW_GRIP_NONE; grip++) {
        double distance = distance_to(grips, grip, place);
        if (distance > (sw_grip_is_body(grip) ? SW_BADGE_RADIUS + 1 : REACH) || distance >= least)
            continue;
        least = distance;
        nearest = grip;
    }
    return nearest;
}

const char *sw_grip_tip(SwGrip grip, const SwObject *object)
{
    static const char *const TIPS[] = {
        [SW_GRIP_END] = N_("End: drag to where it holds body B"),
        [SW_GRIP_ANCHOR] = N_("Anchor: drag to where it holds"),
        [SW_GRIP_UPPER] = N_("Upper limit"),
        [SW_GRIP_LOWER] = N_("Lower limit"),
        [SW_GRIP_AXIS] = N_("Axis: drag to turn it"),
        [SW_GRIP_CENTER] = N_("Center of mass"),
        [SW_GRIP_VELOCITY] = N_("Starting velocity"),
        [SW_GRIP_DEAD_ZONE] = N_("Dead zone: the target moves freely within it"),
        [SW_GRIP_LEFT] = N_("Left bound: the camera shows nothing beyond it"),
        [SW_GRIP_TOP] = N_("Top bound: the camera shows nothing above it"),
        [SW_GRIP_RIGHT] = N_("Right bound: the camera shows nothing beyond it"),
        [SW_GRIP_BOTTOM] = N_("Bottom bound: the camera shows nothing below it"),
        [SW_GRIP_BODY_A] = N_("Body A: drag onto a body, or click and then click one"),
        [SW_GRIP_BODY_B] = N_("Body B: drag onto a body, or click and then click one"),
    };
    return object->props.kind == SW_RAY ? _("End: drag to aim the ray") : _(TIPS[grip]);
}
