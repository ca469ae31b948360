#include "app/sceneview/grip_drag.h"

#include "app/sceneview/snap_points.h"
#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/placed_edits.h"
#include "runtime/physics/controls.h"
#include "runtime/render/joint_overlay.h"

#include <glib/gi18n.h>

static const double TURN_STEP = 15; /* Degrees. */
static const double TAUT = 0.5;     /* px between a length and the limit that it lies at. */
static const double SNAP_REACH = 8, SNAP_SIGHT = 60, SNAP_DOT = 2; /* Points. */

/* Places are in the px of `layer`. */
struct SwGripDrag {
    SwStage *stage;
    SwGrip grip, held;
    SwLayer layer;
    SwText *reference;
    SwProps start;
    SwVec2 grab, place;              /* Of the press, and of the grip then. */
    SwVec2 origin;                   /* What it is measured from. */
    SwTransform to_world, to_parent; /* From its own axes, and from the world's to its parent's. */
    SwVec2 way;                      /* For a limit: a joint's direction of travel... */
    double sense, scale;             /* ...and how its rows are measured (SwJointFigure). */
    double turned;                   /* Degrees so far, not wrapped. */
    SwVec2 *snap_points;             /* An stb_ds array. */
    const SwVec2 *snapped;           /* One of them, or NULL. */
};

static const char *step_name(SwGrip grip)
{
    switch (grip) {
    case SW_GRIP_END: return _("Move end of %s");
    case SW_GRIP_ANCHOR: return _("Move anchor of %s");
    case SW_GRIP_AXIS: return _("Turn axis of %s");
    case SW_GRIP_CENTER: return _("Move center of mass of %s");
    case SW_GRIP_VELOCITY: return _("Set velocity of %s");
    case SW_GRIP_DEAD_ZONE: return _("Set dead zone of %s");
    case SW_GRIP_LEFT:
    case SW_GRIP_TOP:
    case SW_GRIP_RIGHT:
    case SW_GRIP_BOTTOM: return _("Set bounds of %s");
    default: return _("Set limit of %s");
    }
}

static SwView view_of(const SwGripDrag *drag)
{
    return sw_layer_view(drag->layer, &drag->stage->view);
}

static void note_joint(SwGripDrag *drag, SwWorld *world, SwObject *joint)
{
    SwView view = view_of(drag);
    SwJointFigure figure = sw_joint_figure(world, joint, &view);
    drag->way = figure.way;
    drag->sense = figure.sense;
    drag->scale = figure.state.scale;
}

SwGripDrag *sw_grip_drag_begin(SwStage *stage, SwGrip grip, SwVec2 grab)
{
    SwGrips grips = sw_grips_of_selection(stage);
    if (!grips.has[grip]) return NULL;
    SwWorld *world = sw_editor_world(stage->editor);
    SwObject *object = grips.object;
    bool is_rigidbody = object->props.kind == SW_RIGIDBODY;
    SwObject *subject = is_rigidbody ? sw_object_owner(world, object) : object;
    SwTransform to_world = *sw_object_transform(world, subject), to_own, to_parent;
    if (!sw_transform_invert(&to_world, &to_own) ||
        !sw_transform_invert(sw_object_transform(world, sw_object_parent(world, object)),
                             &to_parent))
        return NULL;
    /* A camera's zone and bounds lie in the world, whatever the camera is under. */
    SwLayer layer =
        object->props.kind == SW_CAMERA ? SW_WORLD_LAYER : sw_object_layer(world, object);
    SwView view = sw_layer_view(layer, &stage->view);
    SwGripDrag *drag = sw_alloc(sizeof *drag);
    *drag = (SwGripDrag){stage,
                         grip,
                         grip,
                         layer,
                         sw_text_ref(object->reference),
                         .grab = sw_view_to_world(&view, sw_view_from_world(&stage->view, grab)),
                         .place = sw_view_to_world(&view, grips.places[grip]),
                         .origin = is_rigidbody ? sw_rigidbody_weight(world, object).center
                                                : to_world.origin,
                         .to_world = to_world,
                         .to_parent = to_parent};
    sw_props_copy(&drag->start, &object->props);
    if (object->props.kind == SW_JOINT) note_joint(drag, world, object);
    if (grip == SW_GRIP_DEAD_ZONE)
        drag->origin = sw_box_point(sw_camera_dead_zone(world, object), (SwVec2){0, 0});
    sw_edit_begin(sw_editor_project(stage->editor), step_name(grip),
                  sw_props_name(&subject->props));
    return drag;
}

/* Rounded, so that the noise of a turned parent stays out of the file. */
static double tidy(double value) { return round(value * 1e4) / 1e4 + 0.0; }

static void set_number(SwGripDrag *drag, const char *key, double value)
{
    SwEditor *editor = drag->stage->editor;
    sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor), drag->reference->chars,
                       key, sw_data_number(tidy(value)), NULL);
}

static char *set_pair(SwGripDrag *drag, const char *x_key, const char *y_key, SwVec2 pair)
{
    set_number(drag, x_key, pair.x);
    set_number(drag, y_key, pair.y);
    return g_strconcat(sw_number_print_rounded(tidy(pair.x), 2).text, ", ",
                       sw_number_print_rounded(tidy(pair.y), 2).text, NULL);
}

static SwVec2 in_own_axes(const SwGripDrag *drag, SwVec2 vector)
{
    SwTransform to_own = SW_TRANSFORM_IDENTITY;
    sw_transform_invert(&drag->to_world, &to_own);
    return sw_transform_vector(&to_own, vector);
}

static bool snaps_to_grid(const SwGripDrag *drag, SwPointer pointer)
{
    return drag->stage->snaps_to_grid != pointer.control;
}

static const SwVec2 *nearest_snap_point(SwGripDrag *drag, SwVec2 point)
{
    double zoom = view_of(drag).zoom, least = SNAP_REACH / zoom;
    const SwVec2 *nearest = NULL;
    sw_snap_points_near(drag->stage, drag->layer, point, SNAP_SIGHT / zoom, &drag->snap_points);
    for (int i = 0; i < arrcount(drag->snap_points); i++) {
        double distance = sw_vec2_length(sw_vec2_sub(drag->snap_points[i], point));
        if (distance >= least) continue;
        least = distance;
        nearest = &drag->snap_points[i];
    }
    return nearest;
}

/* Where a grip lands that is pulled to `point`. Shift keeps it in line with the origin. */
static SwVec2 landing(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    arrclear(drag->snap_points);
    bool is_free = pointer.alt || pointer.shift || drag->start.kind == SW_RAY;
    drag->snapped = is_free ? NULL : nearest_snap_point(drag, point);
    if (drag->snapped) return *drag->snapped;
    SwVec2 away = sw_vec2_sub(point, drag->origin);
    point = sw_stage_snap(drag->stage, point, snaps_to_grid(drag, pointer));
    if (!pointer.shift) return point;
    return fabs(away.x) > fabs(away.y) ? (SwVec2){point.x, drag->origin.y}
                                       : (SwVec2){drag->origin.x, point.y};
}

/* Keeps a taut rope taut, and widens limits that the new length would pass, since the body would
 * leap back between them as Play begins. `end` is in the joint's own axes. */
static void fit_limits(SwGripDrag *drag, SwVec2 end)
{
    const SwJoint *rows = &drag->start.joint;
    if (drag->start.kind != SW_JOINT || !rows->limit) return;
    SwVec2 before = sw_transform_vector(&drag->to_world, (SwVec2){rows->end_x, rows->end_y});
    double old_length = sw_vec2_length(before) / drag->scale;
    double length = sw_vec2_length(sw_transform_vector(&drag->to_world, end)) / drag->scale;
    length = round(length * 100) / 100;
    if (old_length < rows->lower - TAUT || old_length > rows->upper + TAUT) return;
    set_number(drag, "lower", fmin(rows->lower, length));
    set_number(drag, "upper", old_length > rows->upper - TAUT ? length : fmax(rows->upper, length));
}

/* The other end of a distance joint stays where it is. */
static char *move_anchor(SwGripDrag *drag, SwVec2 point)
{
    const SwJoint *rows = &drag->start.joint;
    if (rows->kind == SW_JOINT_DISTANCE) {
        SwVec2 end = sw_vec2_add((SwVec2){rows->end_x, rows->end_y},
                                 in_own_axes(drag, sw_vec2_sub(drag->origin, point)));
        set_number(drag, "end_x", end.x);
        set_number(drag, "end_y", end.y);
        fit_limits(drag, end);
    }
    return set_pair(drag, "x", "y", sw_transform_point(&drag->to_parent, point));
}

static char *move_end(SwGripDrag *drag, SwVec2 point)
{
    SwVec2 end = in_own_axes(drag, sw_vec2_sub(point, drag->origin));
    g_autofree char *pair = set_pair(drag, "end_x", "end_y", end);
    fit_limits(drag, end);
    return g_strdup_printf(_("%s (%s px)"), pair,
                           sw_number_print_rounded(sw_vec2_length(end), 1).text);
}

static double in_steps(double value, double step) { return round(value / step) * step; }

static double turn_step(const SwGripDrag *drag, SwPointer pointer)
{
    return snaps_to_grid(drag, pointer) || pointer.shift ? TURN_STEP : 1;
}

static char *turn_axis(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    SwVec2 way = sw_transform_vector(&drag->to_parent, sw_vec2_sub(point, drag->origin));
    bool points_back = sw_vec2_dot(drag->way, drag->to_world.x_axis) < 0;
    if ((drag->start.scale_x < 0) != points_back) way = sw_vec2_negate(way);
    double degrees = tidy(in_steps(sw_degrees_of(way), turn_step(drag, pointer)));
    set_number(drag, "rotation", degrees);
    return g_strconcat(sw_number_print(degrees).text, "°", NULL);
}

static double pulled_angle(SwGripDrag *drag, SwVec2 point, double start, SwPointer pointer)
{
    SwVec2 from = sw_vec2_sub(drag->place, drag->origin), to = sw_vec2_sub(point, drag->origin);
    double angle = sw_atan2(sw_vec2_cross(from, to), sw_vec2_dot(from, to));
    drag->turned += remainder(angle - drag->turned, 360);
    return in_steps(start + drag->sense * drag->turned, turn_step(drag, pointer));
}

static double pulled_length(const SwGripDrag *drag, SwVec2 point, double start, SwPointer pointer)
{
    double value = start + sw_vec2_dot(sw_vec2_sub(point, drag->place), drag->way) / drag->scale;
    value = in_steps(value, snaps_to_grid(drag, pointer) ? drag->stage->grid_size : 1);
    return drag->start.joint.kind == SW_JOINT_DISTANCE ? fmax(value, 0) : value;
}

static char *move_limit(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    const SwJoint *rows = &drag->start.joint;
    bool is_upper = drag->grip == SW_GRIP_UPPER, turns = rows->kind == SW_JOINT_HINGE;
    double start = is_upper ? rows->upper : rows->lower,
           other = is_upper ? rows->lower : rows->upper;
    double value = tidy(turns ? pulled_angle(drag, point, start, pointer)
                              : pulled_length(drag, point, start, pointer));
    drag->held = value < other ? SW_GRIP_LOWER : SW_GRIP_UPPER;
    set_number(drag, "lower", fmin(value, other));
    set_number(drag, "upper", fmax(value, other));
    return g_strconcat(sw_number_print(value).text, turns ? "°" : _(" px"), NULL);
}

static char *move_center(SwGripDrag *drag, SwVec2 point)
{
    return set_pair(drag, "center_x", "center_y",
                    in_own_axes(drag, sw_vec2_sub(point, drag->to_world.origin)));
}

static char *aim_velocity(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    SwVec2 way =
        sw_stage_snap(drag->stage, sw_vec2_sub(point, drag->origin), snaps_to_grid(drag, pointer));
    if (pointer.shift) way = fabs(way.x) > fabs(way.y) ? (SwVec2){way.x, 0} : (SwVec2){0, way.y};
    g_autofree char *pair =
        set_pair(drag, "velocity_x", "velocity_y", sw_vec2_scale(way, 1 / SW_VELOCITY_SECONDS));
    return g_strconcat(pair, _(" px/s"), NULL);
}

static char *size_dead_zone(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    SwVec2 size = sw_vec2_scale(sw_vec2_sub(point, drag->origin), 2);
    size = sw_stage_snap(drag->stage, size, snaps_to_grid(drag, pointer));
    return set_pair(drag, "dead_zone_width", "dead_zone_height",
                    (SwVec2){fmax(size.x, 0), fmax(size.y, 0)});
}

static char *move_bound(SwGripDrag *drag, SwVec2 point, SwPointer pointer)
{
    static const char *const KEYS[] = {"bounds_left", "bounds_top", "bounds_right",
                                       "bounds_bottom"};
    point = sw_stage_snap(drag->stage, point, snaps_to_grid(drag, pointer));
    double value = drag->grip == SW_GRIP_LEFT || drag->grip == SW_GRIP_RIGHT ? point.x : point.y;
    set_number(drag, KEYS[drag->grip - SW_GRIP_LEFT], value);
    return g_strconcat(sw_number_print(tidy(value)).text, _(" px"), NULL);
}

void sw_grip_drag_update(SwGripDrag *drag, SwPointer pointer, char *readout, size_t size)
{
    SwView view = view_of(drag);
    SwVec2 pulled = sw_vec2_sub(sw_view_to_world(&view, pointer.place), drag->grab);
    SwVec2 point = sw_vec2_add(drag->place, pulled);
    g_autofree char *text = NULL;
    switch (drag->grip) {
    case SW_GRIP_ANCHOR: text = move_anchor(drag, landing(drag, point, pointer)); break;
    case SW_GRIP_END: text = move_end(drag, landing(drag, point, pointer)); break;
    case SW_GRIP_CENTER: text = move_center(drag, landing(drag, point, pointer)); break;
    case SW_GRIP_AXIS: text = turn_axis(drag, point, pointer); break;
    case SW_GRIP_VELOCITY: text = aim_velocity(drag, point, pointer); break;
    case SW_GRIP_DEAD_ZONE: text = size_dead_zone(drag, point, pointer); break;
    case SW_GRIP_LEFT:
    case SW_GRIP_TOP:
    case SW_GRIP_RIGHT:
    case SW_GRIP_BOTTOM: text = move_bound(drag, point, pointer); break;
    default: text = move_limit(drag, point, pointer); break;
    }
    sw_str_copy(readout, size, text);
}

SwGrip sw_grip_drag_held(const SwGripDrag *drag) { return drag->held; }

void sw_grip_drag_draw(const SwGripDrag *drag, SwOverlay *overlay)
{
    SwView view = view_of(drag);
    for (SwPen pen = sw_pen(overlay, SW_COLOR_GUIDE, 2); sw_pen_next(&pen);) {
        for (int i = 0; i < arrcount(drag->snap_points); i++)
            sw_pen_dot(pen, sw_view_from_world(&view, drag->snap_points[i]), SNAP_DOT);
        if (drag->snapped)
            sw_pen_arc(pen, sw_view_from_world(&view, *drag->snapped), SNAP_REACH + 1, 0, 360);
    }
}

void sw_grip_drag_end(SwGripDrag *drag, bool keep)
{
    SwProject *project = sw_editor_project(drag->stage->editor);
    sw_text_unref(drag->reference);
    sw_props_clear(&drag->start);
    arrfree(drag->snap_points);
    free(drag);
    if (keep)
        sw_edit_end(project);
    else
        sw_edit_cancel(project);
}
