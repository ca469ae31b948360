#include "app/sceneview/physics_symbols.h"

#include "app/sceneview/body_symbols.h"
#include "app/sceneview/camera_symbols.h"
#include "app/sceneview/symbols.h"
#include "core/properties/convex.h"
#include "runtime/collision/ray_objects.h"
#include "runtime/render/joint_overlay.h"
#include "runtime/render/shape_overlay.h"

#include <glib/gi18n.h>

/* Points. */
static const double LINE = 1.5, FULL_LINE = 2, DOT = 3, BARB = 6, PAST_GRIP = 9, PAST_STOP = 22;
static const double ANCHOR_REACH = 7, LINE_REACH = 3, LEAST_CAPTION_GAP = 30, CENTER_MARK = 6;
static const double QUIET = 0.7;

/* It is selected, or one of its parts is, such as its collider. */
static bool is_body_selected(SwStage *stage, SwWorld *world, const SwObject *body)
{
    if (!body) return false;
    if (sw_stage_is_selected(stage, body)) return true;
    for (const SwObject *part = sw_object_first_child(world, body); part;
         part = sw_object_next_sibling(world, part)) {
        SwObjectKind kind = part->props.kind;
        if ((sw_kind_collides(kind) || kind == SW_RIGIDBODY) && sw_stage_is_selected(stage, part))
            return true;
    }
    return false;
}

static bool holds_selected(SwStage *stage, SwWorld *world, SwObject *holder)
{
    SwHeldBodies held = sw_held_bodies(world, holder);
    return is_body_selected(stage, world, held.a) || is_body_selected(stage, world, held.b);
}

/* Each stands past its grip. Of two that would run into each other, the lower is left out. */
static void caption_limits(SwStage *stage, SwWorld *world, SwObject *joint)
{
    const SwJoint *rows = &joint->props.joint;
    if (!rows->limit || rows->kind == SW_JOINT_WELD) return;
    SwView view = sw_stage_view_of(stage, joint);
    SwJointFigure figure = sw_joint_figure(world, joint, &view);
    bool turns = rows->kind == SW_JOINT_HINGE;
    double values[] = {rows->upper, rows->lower};
    SwVec2 places[] = {sw_joint_figure_limit(&figure, values[0]),
                       sw_joint_figure_limit(&figure, values[1])};
    int count = sw_vec2_length(sw_vec2_sub(places[0], places[1])) < LEAST_CAPTION_GAP ? 1 : 2;
    for (int i = 0; i < count; i++) {
        SwVec2 away =
            turns ? sw_vec2_unit(sw_vec2_sub(places[i], figure.base)) : sw_vec2_turn(figure.way);
        sw_stage_caption_number(stage, values[i], turns ? "°" : "",
                                sw_vec2_along(places[i], away, turns ? PAST_GRIP : PAST_STOP), away,
                                SW_COLOR_JOINT);
    }
}

static void draw_joint(SwStage *stage, SwOverlay *overlay, SwObject *joint, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    bool is_full = stands_out || holds_selected(stage, world, joint);
    SwView view = sw_stage_view_of(stage, joint);
    sw_overlay_joint(overlay, &view, world, joint, is_full ? SW_JOINT_FULL : SW_JOINT_QUIET);
    if (sw_stage_is_selected(stage, joint)) caption_limits(stage, world, joint);
}

static void draw_pair_rule(SwStage *stage, SwOverlay *overlay, SwObject *rule, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwHeldBodies held = sw_held_bodies(world, rule);
    if (!held.a || !held.b) return;
    SwVec2 from = sw_stage_place_of(stage, held.a, sw_body_middle(world, held.a));
    SwVec2 to = sw_stage_place_of(stage, held.b, sw_body_middle(world, held.b));
    bool is_full = stands_out || holds_selected(stage, world, rule);
    SwColor color = sw_color_greyed(SW_COLOR_JOINT, !rule->is_active ? 1.0 / 3
                                                    : is_full        ? 1
                                                                     : QUIET);
    for (SwPen pen = sw_pen(overlay, color, is_full ? FULL_LINE : 1); sw_pen_next(&pen);) {
        sw_pen_dashes(pen, from, to);
        sw_pen_dot(pen, from, DOT);
        sw_pen_dot(pen, to, DOT);
    }
}

/* Solid as far as it sees, and dashed behind what stops it. */
static void draw_ray(SwStage *stage, SwOverlay *overlay, SwObject *ray, bool stands_out)
{
    SwRaySight sight = sw_ray_drawn_sight(sw_editor_world(stage->editor), ray);
    SwVec2 from = sw_stage_place_of(stage, ray, sight.from);
    SwVec2 end = sw_stage_place_of(stage, ray, sight.end);
    SwVec2 stop = sight.has_hit ? sw_stage_place_of(stage, ray, sight.hit.point) : end;
    SwVec2 way = sw_vec2_unit(sw_vec2_sub(end, from));
    SwColor color = sight.has_hit ? SW_COLOR_SOLID : stands_out ? SW_COLOR_WHITE : SW_COLOR_MISSED;
    if (!ray->is_active) color = sw_color_greyed(color, 1.0 / 3);
    bool has_grip = sw_stage_handled(stage) == ray;
    for (SwPen pen = sw_pen(overlay, color, stands_out ? FULL_LINE : LINE); sw_pen_next(&pen);) {
        sw_pen_line(pen, from, stop);
        sw_pen_dashes(sw_pen_of_width(pen, 1), stop, end);
        sw_pen_head(pen, sw_vec2_along(end, way, has_grip ? -ANCHOR_REACH : 0), way, BARB);
        if (sight.has_hit) sw_pen_dot(pen, stop, DOT);
    }
}

static void draw_sound_range(SwStage *stage, SwOverlay *overlay, SwObject *sound, bool stands_out)
{
    if (!stands_out || sound->props.sound.range == 0) return;
    SwVec2 place = sw_object_transform(sw_editor_world(stage->editor), sound)->origin;
    SwView view = sw_stage_view_of(stage, sound);
    for (SwPen pen = sw_pen(overlay, SW_COLOR_SELECTION, LINE); sw_pen_next(&pen);)
        sw_pen_arc(pen, sw_view_from_world(&view, place), sound->props.sound.range * view.zoom, 0,
                   360);
}

void sw_symbols_physics(SwStage *stage, SwOverlay *overlay, SwObjectId hovered)
{
    static void (*const DRAWERS[SW_OBJECT_KIND_COUNT])(SwStage *, SwOverlay *, SwObject *, bool) = {
        [SW_CAMERA] = sw_symbols_camera,      [SW_JOINT] = draw_joint,
        [SW_PAIR_RULE] = draw_pair_rule,      [SW_RAY] = draw_ray,
        [SW_ZONE] = sw_symbols_zone,          [SW_CHARACTER] = sw_symbols_character,
        [SW_RIGIDBODY] = sw_symbols_velocity, [SW_SOUND] = draw_sound_range,
    };
    unsigned kinds = 0;
    for (int kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        if (DRAWERS[kind]) kinds |= 1U << kind;
    int count = sw_stage_find_near(stage, sw_view_bounds(&stage->view), kinds);
    for (int i = 0; i < count; i++) {
        SwObject *object = stage->near[i];
        if (!sw_stage_has_symbol(stage, object)) continue;
        DRAWERS[object->props.kind](stage, overlay, object,
                                    sw_object_id_equal(object->id, hovered) ||
                                        sw_stage_is_selected(stage, object));
    }
}

/* The quartered disc that engineers mark it with. */
static void draw_center(SwOverlay *overlay, SwVec2 place, bool is_lit)
{
    SwColor dark = is_lit ? SW_COLOR_HELD : SW_COLOR_HALO;
    sw_overlay_circle(overlay, place, CENTER_MARK + 2, SW_FILLED, SW_COLOR_HALO);
    sw_overlay_circle(overlay, place, CENTER_MARK, SW_FILLED, dark);
    sw_overlay_arc(overlay, place, CENTER_MARK, 0, 90, SW_FILLED, SW_COLOR_WHITE);
    sw_overlay_arc(overlay, place, CENTER_MARK, 180, 90, SW_FILLED, SW_COLOR_WHITE);
    sw_overlay_circle(overlay, place, CENTER_MARK, LINE, SW_COLOR_WHITE);
}

static void draw_badge(SwStage *stage, SwOverlay *overlay, SwVec2 place, const char *letter,
                       bool is_lit)
{
    sw_overlay_circle(overlay, place, SW_BADGE_RADIUS, SW_FILLED,
                      is_lit ? SW_COLOR_HELD : SW_COLOR_HALO);
    sw_overlay_circle(overlay, place, SW_BADGE_RADIUS, LINE, SW_COLOR_JOINT);
    sw_stage_caption(stage, letter, place, (SwVec2){0, 0}, SW_COLOR_WHITE);
}

void sw_symbols_grips(SwStage *stage, SwOverlay *overlay, const SwGrips *grips, SwGrip lit)
{
    for (int i = SW_GRIP_NONE - 1; i >= 0; i--) {
        SwGrip grip = (SwGrip)i;
        SwVec2 place = grips->places[grip];
        if (!grips->has[grip]) continue;
        if (sw_grip_is_body(grip))
            draw_badge(stage, overlay, place, grip == SW_GRIP_BODY_A ? "A" : "B", grip == lit);
        else if (grip == SW_GRIP_CENTER)
            draw_center(overlay, sw_stage_snap(stage, place, false), grip == lit);
        else
            sw_symbols_handle(overlay, place, grip != SW_GRIP_LOWER && grip != SW_GRIP_UPPER,
                              grip == lit);
    }
}

static bool is_near(const SwView *view, SwVec2 from, SwVec2 to, SwVec2 place, double reach)
{
    from = sw_view_from_world(view, from);
    to = sw_view_from_world(view, to);
    SwVec2 nearest = from.x == to.x && from.y == to.y ? from : sw_segment_nearest(from, to, place);
    return sw_vec2_length(sw_vec2_sub(nearest, place)) <= reach;
}

bool sw_physics_symbol_is_at(SwStage *stage, SwObject *object, SwVec2 place)
{
    SwObjectKind kind = object->props.kind;
    if ((kind != SW_JOINT && kind != SW_RAY) || !sw_stage_has_symbol(stage, object)) return false;
    SwWorld *world = sw_editor_world(stage->editor);
    SwView view = sw_stage_view_of(stage, object);
    if (kind == SW_RAY) {
        SwRaySight sight = sw_ray_drawn_sight(world, object);
        return is_near(&view, sight.from, sight.end, place, LINE_REACH);
    }
    SwJointState state = sw_joint_state(world, object);
    return is_near(&view, state.anchor_a, state.anchor_a, place, ANCHOR_REACH) ||
           is_near(&view, state.anchor_b, state.anchor_b, place, ANCHOR_REACH) ||
           is_near(&view, state.anchor_a, state.anchor_b, place, LINE_REACH);
}

const char *sw_joint_trouble(SwWorld *world, SwObject *joint)
{
    SwJointState state = sw_joint_state(world, joint);
    if (sw_joint_is_of_use(world, &state)) return NULL;
    if (state.is_active) return _("This holds nothing: add a rigidbody to what should move");
    SwHeldBodies held = sw_held_bodies(world, joint);
    if (!joint->is_active) return _("This holds nothing: it is disabled");
    if (held.lacks_body) return _("This holds nothing: one of its bodies is gone");
    if (!held.a && !held.b) return _("This holds nothing: drag its A or B onto a body");
    if (held.a == held.b) return _("This holds nothing: A and B are the same body");
    return _("This holds nothing: one of its bodies is disabled");
}
