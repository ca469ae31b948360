#include "app/sceneview/transform_drag.h"

#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/soft_numbers.h"
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

static const double TURN_STEP = 15, SCALE_STEP = 0.25;

/* An object as it was at the start. */
typedef struct SwDragged {
    SwText *reference;
    SwTransform to_world, from_world_to_parent;
    SwVec2 position, scale;
    double rotation;
    SwBounds box, extent;
    bool is_circle, is_lined_up;
    SwVec2 given_size; /* A text's, panel's, bar's or button's rows, NaN where it fits. */
    bool has_box;
} SwDragged;

/* A behavior or a rigidbody has no place of its own, and stands for its owner. */
static SwObject *subject_of(SwStage *stage, SwWorld *world, SwObject *object)
{
    if (!object || sw_stage_is_in_selection(stage, sw_object_parent(world, object))) return NULL;
    return sw_stage_editable(stage,
                             sw_object_has_place(object) ? object : sw_object_owner(world, object));
}

static void gather(SwTransformDrag *drag)
{
    SwStage *stage = drag->stage;
    SwWorld *world = sw_editor_world(stage->editor);
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        SwObject *object = subject_of(stage, world, sw_stage_selected(stage, i));
        if (!object) continue;
        const SwProps *props = &object->props;
        SwLayer layer = sw_object_layer(world, object);
        SwDragged start = {
            .to_world = sw_layer_transform(layer, sw_object_transform(world, object)),
            .position = {props->x, props->y},
            .scale = {props->scale_x, props->scale_y},
            .rotation = props->rotation,
            .box = sw_stage_own_box(stage, object),
            .extent = sw_stage_extent(stage, object),
            .is_circle = sw_kind_collides(props->kind) && sw_props_shape(props) == SW_SHAPE_CIRCLE,
        };
        const SwBox *box = sw_props_box(props);
        start.is_lined_up = object->is_lined_up;
        start.has_box = box;
        if (box) start.given_size = (SwVec2){box->width, box->height};
        SwTransform above =
            sw_layer_transform(layer, sw_object_transform(world, sw_object_carrier(world, object)));
        if (!sw_transform_invert(&above, &start.from_world_to_parent)) continue;
        start.reference = sw_text_ref(object->reference);
        arrput(drag->objects, start);
        drag->extent = sw_bounds_union(drag->extent, start.extent);
    }
}

static void let_go(SwTransformDrag *drag)
{
    for (int i = 0; i < arrcount(drag->objects); i++) sw_text_unref(drag->objects[i].reference);
    arrfree(drag->objects);
    sw_guides_clear(&drag->guides);
}

static SwProject *project_of(const SwTransformDrag *drag)
{
    return sw_editor_project(drag->stage->editor);
}

static bool begin_named(SwTransformDrag *drag, const char *step)
{
    drag->extent = SW_BOUNDS_EMPTY;
    gather(drag);
    int count = arrcount(drag->objects);
    if (!count) {
        const char *selected = sw_editor_selected(drag->stage->editor, 0);
        if (sw_reference_is_spawned(selected)) sw_objects_may_edit(drag->stage->editor, selected);
        return false;
    }
    SwProject *project = project_of(drag);
    drag->pivot = count == 1 ? drag->objects[0].to_world.origin
                             : sw_vec2_scale(sw_vec2_add(drag->extent.min, drag->extent.max), 0.5);
    sw_edit_begin_on(project, step, count,
                     sw_reference_name(project, sw_editor_scene(drag->stage->editor),
                                       drag->objects[0].reference->chars));
    return true;
}

bool sw_transform_drag_begin(SwTransformDrag *drag, SwStage *stage, SwDragKind kind, SwVec2 grab,
                             SwVec2 handle)
{
    static const char *const STEPS[] = {N_("Move %s"), N_("Turn %s"), N_("Scale %s"),
                                        N_("Resize %s")};
    *drag = (SwTransformDrag){stage, kind, grab, handle};
    if (!begin_named(drag, _(STEPS[kind]))) return false;
    sw_guides_hide(&drag->guides);
    if (kind == SW_DRAG_MOVE && stage->snaps_to_objects) sw_guides_init(&drag->guides, stage);
    return true;
}

/* Ends the step around the copying and the move. */
static void end_copying(SwStage *stage, SwReferences originals, bool keep)
{
    if (keep) {
        sw_edit_end(sw_editor_project(stage->editor));
        sw_references_free(originals);
    } else {
        sw_edit_cancel(sw_editor_project(stage->editor));
        sw_selection_take(stage->editor, originals, NULL);
    }
}

bool sw_transform_drag_begin_copying(SwTransformDrag *drag, SwStage *stage, SwVec2 grab)
{
    SwEditor *editor = stage->editor;
    SwReferences originals = sw_selection_to_edit(editor);
    if (!originals) return false;
    sw_edit_begin_for(sw_editor_project(editor), sw_editor_scene(editor), _("Duplicate %s"),
                      originals);
    if (!sw_objects_duplicate(editor) ||
        !sw_transform_drag_begin(drag, stage, SW_DRAG_MOVE, grab, (SwVec2){0, 0})) {
        end_copying(stage, originals, false);
        return false;
    }
    drag->originals = originals;
    return true;
}

/* Rounded, so that the noise of a turned parent stays out of the file. A value that has not
 * changed is written back as it was. */
static void set_number(SwTransformDrag *drag, const SwDragged *object, const char *key,
                       double value, double start)
{
    double tidy = fabs(value - start) < 1e-9 ? start : round(value * 1e4) / 1e4;
    SwEditor *editor = drag->stage->editor;
    const char *reference = object->reference->chars;
    const SwSoftNumbers *numbers =
        sw_soft_key_shapes(key) ? sw_soft_numbers_note(editor, sw_editor_scene(editor), reference)
                                : NULL;
    sw_edit_set_placed(project_of(drag), sw_editor_scene(editor), reference, key,
                       sw_data_number(tidy), NULL);
    sw_soft_numbers_follow(numbers);
}

static void shift_by(SwTransformDrag *drag, const SwDragged *object, SwVec2 in_world)
{
    if (object->is_lined_up) return;
    SwVec2 by = sw_transform_vector(&object->from_world_to_parent, in_world);
    set_number(drag, object, "x", object->position.x + by.x, object->position.x);
    set_number(drag, object, "y", object->position.y + by.y, object->position.y);
}

static char *pair_text(SwVec2 pair, const char *between)
{
    return g_strconcat(sw_number_print_rounded(pair.x, 2).text, between,
                       sw_number_print_rounded(pair.y, 2).text, NULL);
}

static char *update_move(SwTransformDrag *drag, SwVec2 point, bool to_grid, bool keeps_axis)
{
    SwVec2 pulled = sw_vec2_sub(point, drag->grab), origin = drag->objects[0].to_world.origin;
    /* On the grid it is the corner that snaps, so that a picture fills its cells. */
    SwVec2 anchor = to_grid ? drag->extent.min : origin;
    SwVec2 by =
        sw_vec2_sub(sw_stage_snap(drag->stage, sw_vec2_add(anchor, pulled), to_grid), anchor);
    SwVec2 pull =
        sw_guides_pull(&drag->guides, drag->stage, sw_bounds_shifted(drag->extent, pulled));
    if (!isnan(pull.x)) by.x = pulled.x + pull.x;
    if (!isnan(pull.y)) by.y = pulled.y + pull.y;
    if (keeps_axis) drag->guides.lines[fabs(pulled.x) > fabs(pulled.y)] = SW_BOUNDS_EMPTY;
    if (keeps_axis) by = fabs(pulled.x) > fabs(pulled.y) ? (SwVec2){by.x, 0} : (SwVec2){0, by.y};
    for (int i = 0; i < arrcount(drag->objects); i++) shift_by(drag, &drag->objects[i], by);
    return pair_text(sw_vec2_add(origin, by), ", ");
}

/* Carries an object's position along as `change` turns or scales the world about the pivot. */
static void swing(SwTransformDrag *drag, const SwDragged *object, SwTransform change)
{
    SwVec2 arm = sw_vec2_sub(object->to_world.origin, drag->pivot);
    shift_by(drag, object, sw_vec2_sub(sw_transform_vector(&change, arm), arm));
}

static char *update_turn(SwTransformDrag *drag, SwVec2 point, bool in_steps)
{
    SwVec2 from = sw_vec2_sub(drag->grab, drag->pivot), to = sw_vec2_sub(point, drag->pivot);
    double angle = sw_atan2(sw_vec2_cross(from, to), sw_vec2_dot(from, to));
    drag->turned += remainder(angle - drag->turned, 360);
    double step = in_steps ? TURN_STEP : 1, degrees = round(drag->turned / step) * step;
    for (int i = 0; i < arrcount(drag->objects); i++) {
        const SwDragged *object = &drag->objects[i];
        double way = sw_transform_determinant(&object->from_world_to_parent) < 0 ? -1 : 1;
        set_number(drag, object, "rotation", object->rotation + way * degrees, object->rotation);
        swing(drag, object, sw_transform_make((SwVec2){0, 0}, degrees, (SwVec2){1, 1}));
    }
    return g_strconcat(sw_number_print_rounded(degrees, 0).text, "°", NULL);
}

static char *update_scale(SwTransformDrag *drag, SwVec2 point, bool in_steps)
{
    /* A grab close to the pivot would otherwise scale wildly. */
    double from = sw_vec2_length(sw_vec2_sub(drag->grab, drag->pivot));
    double lever = fmax(from, 40 / drag->stage->view.zoom), step = in_steps ? SCALE_STEP : 0.01;
    double factor = 1 + (sw_vec2_length(sw_vec2_sub(point, drag->pivot)) - from) / lever;
    factor = fmax(round(factor / step), 1) * step;
    for (int i = 0; i < arrcount(drag->objects); i++) {
        const SwDragged *object = &drag->objects[i];
        set_number(drag, object, "scale_x", object->scale.x * factor, object->scale.x);
        set_number(drag, object, "scale_y", object->scale.y * factor, object->scale.y);
        swing(drag, object, sw_transform_make((SwVec2){0, 0}, 0, (SwVec2){factor, factor}));
    }
    return g_strconcat("× ", sw_number_print_rounded(factor, 2).text, NULL);
}

/* The new length of one side, when its handle went from `held` to `pulled`. */
static double stretched(double length, double way, double fixed, double held, double pulled)
{
    if (way == 0) return length;
    double share = held != fixed ? length / (held - fixed) : way;
    return fmax(round((pulled - fixed) * share), 1);
}

static double ratio(double length, double start) { return start > 0 ? length / start : 1; }

/* A side that was not pulled goes on fitting its content, so the box is looked at afterwards. */
static void resize_box(SwTransformDrag *drag, const SwDragged *object, SwVec2 size, SwVec2 fixed)
{
    SwVec2 start = sw_vec2_sub(object->box.max, object->box.min);
    if (drag->handle.x != 0 || !isnan(object->given_size.x))
        set_number(drag, object, "width", size.x, start.x);
    if (drag->handle.y != 0 || !isnan(object->given_size.y))
        set_number(drag, object, "height", size.y, start.y);
    SwObject *now = sw_editor_find_object(drag->stage->editor, object->reference->chars);
    if (!now) return;
    SwBounds box = sw_stage_own_box(drag->stage, now);
    SwVec2 kept = {
        box.min.x + (fixed.x - object->box.min.x) * ratio(box.max.x - box.min.x, start.x),
        box.min.y + (fixed.y - object->box.min.y) * ratio(box.max.y - box.min.y, start.y)};
    SwVec2 slip = {drag->handle.x != 0 ? fixed.x - kept.x : 0,
                   drag->handle.y != 0 ? fixed.y - kept.y : 0};
    shift_by(drag, object, sw_transform_vector(&object->to_world, slip));
}

static char *update_resize(SwTransformDrag *drag, SwVec2 point, bool to_grid, SwPointer pointer)
{
    const SwDragged *object = &drag->objects[0];
    SwTransform to_own;
    if (!sw_transform_invert(&object->to_world, &to_own)) return g_strdup("");
    SwVec2 way = drag->handle, held = sw_box_point(object->box, way);
    SwVec2 fixed = pointer.alt || object->is_circle
                       ? (SwVec2){0, 0}
                       : sw_box_point(object->box, sw_vec2_scale(way, -1));
    SwVec2 pulled =
        sw_vec2_add(sw_transform_point(&object->to_world, held), sw_vec2_sub(point, drag->grab));
    pulled =
        sw_transform_point(&to_own, to_grid ? sw_stage_snap(drag->stage, pulled, true) : pulled);

    SwVec2 start = sw_vec2_sub(object->box.max, object->box.min);
    SwVec2 size = {stretched(start.x, way.x, fixed.x, held.x, pulled.x),
                   stretched(start.y, way.y, fixed.y, held.y, pulled.y)};
    if (object->is_circle) {
        double radius = fmax(way.x != 0 ? size.x : 0, way.y != 0 ? size.y : 0) / 2;
        set_number(drag, object, "radius", radius, start.x / 2);
        return g_strdup(sw_number_print_rounded(radius, 2).text);
    }
    if (pointer.shift)
        size = sw_vec2_scale(start, fmax(way.x != 0 ? ratio(size.x, start.x) : 0,
                                         way.y != 0 ? ratio(size.y, start.y) : 0));
    if (object->has_box) {
        resize_box(drag, object, size, fixed);
        return pair_text(size, " × ");
    }
    set_number(drag, object, "width", size.x, start.x);
    set_number(drag, object, "height", size.y, start.y);
    /* The box grows about the object's position, which moves so that `fixed` stays put. */
    SwVec2 slip = {fixed.x * (1 - ratio(size.x, start.x)), fixed.y * (1 - ratio(size.y, start.y))};
    shift_by(drag, object, sw_transform_vector(&object->to_world, slip));
    return pair_text(size, " × ");
}

void sw_transform_drag_update(SwTransformDrag *drag, SwPointer pointer, char *readout, size_t size)
{
    SwVec2 point = sw_view_to_world(&drag->stage->view, pointer.place);
    bool snaps = drag->stage->snaps_to_grid != pointer.control;
    g_autofree char *text = NULL;
    switch (drag->kind) {
    case SW_DRAG_MOVE: text = update_move(drag, point, snaps, pointer.shift); break;
    case SW_DRAG_TURN: text = update_turn(drag, point, snaps || pointer.shift); break;
    case SW_DRAG_SCALE: text = update_scale(drag, point, snaps || pointer.shift); break;
    case SW_DRAG_RESIZE: text = update_resize(drag, point, snaps, pointer); break;
    }
    sw_str_copy(readout, size, text);
}

void sw_transform_drag_end(SwTransformDrag *drag, bool keep)
{
    let_go(drag);
    if (keep)
        sw_edit_end(project_of(drag));
    else
        sw_edit_cancel(project_of(drag));
    if (drag->originals) end_copying(drag->stage, drag->originals, keep);
}

void sw_nudge_selection(SwStage *stage, SwVec2 by)
{
    SwTransformDrag drag = {stage};
    if (sw_edit_is_open(project_of(&drag)) || !begin_named(&drag, _("Nudge"))) return;
    for (int i = 0; i < arrcount(drag.objects); i++) shift_by(&drag, &drag.objects[i], by);
    let_go(&drag);
    sw_edit_end_joined(project_of(&drag));
}

void sw_shift_selection(SwStage *stage, const char *step,
                        void (*plan)(SwShifted *objects, int count, void *user), void *user)
{
    SwTransformDrag drag = {stage};
    sw_editor_cancel_drag(stage->editor);
    if (!begin_named(&drag, step)) return;
    int count = arrcount(drag.objects);
    g_autofree SwShifted *shifted = g_new0(SwShifted, (gsize)count);
    for (int i = 0; i < count; i++) shifted[i].extent = drag.objects[i].extent;
    plan(shifted, count, user);
    for (int i = 0; i < count; i++) shift_by(&drag, &drag.objects[i], shifted[i].by);
    sw_transform_drag_end(&drag, true);
}
