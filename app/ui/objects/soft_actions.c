#include "app/ui/objects/soft_actions.h"

#include "app/ui/objects/joint_anchors.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_switches.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/objects/soft_numbers.h"
#include "core/base/containers.h"
#include "core/project/collider_edits.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/soft_edits.h"
#include "core/project/sprite_collider.h"
#include "core/properties/svg_points.h"
#include "runtime/physics/soft/relax.h"

#include <glib/gi18n.h>

static bool is_editing(SwEditor *editor)
{
    return sw_editor_world(editor) && sw_editor_mode(editor) != SW_MODE_PLAY;
}

bool sw_soft_can_make(SwEditor *editor)
{
    return is_editing(editor) && sw_editor_selection_count(editor) &&
           sw_object_can_be_made_soft(sw_editor_project(editor), sw_editor_scene(editor),
                                      sw_editor_selected(editor, 0));
}

void sw_soft_make(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwReferences sprites = sw_selection_to_edit(editor), made = NULL;
    if (!sprites) return;
    SwError err;
    sw_edit_begin(project, "%s", _("Make soft"));
    for (int i = 0; i < arrcount(sprites); i++) {
        const SwItem *item =
            sw_edit_make_soft(project, sw_editor_scene(editor), sprites[i]->chars, &err);
        if (item) arrput(made, sw_item_reference(item));
    }
    sw_edit_end(project);
    sw_references_free(sprites);
    sw_selection_take(editor, made, &err);
}

bool sw_soft_can_trace(SwEditor *editor)
{
    const SwObject *body = sw_editor_soft_body(editor);
    const SwObject *parent = body ? sw_object_parent(sw_editor_world(editor), body) : NULL;
    return parent && parent->reference &&
           sw_object_can_be_traced(sw_editor_project(editor), sw_editor_scene(editor),
                                   parent->reference->chars);
}

/* By `corners`, or without any by its sprite. */
static bool give_outline(SwEditor *editor, const char *step, const SwVec2 *corners, SwError *err)
{
    sw_editor_cancel_drag(editor);
    const SwObject *body = sw_editor_soft_body(editor);
    if (!body)
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("no soft body is selected"));
    g_autofree char *reference = sw_editor_object_reference(body);
    SwProject *project = sw_editor_project(editor);
    SwDocument *scene = sw_editor_scene(editor);
    sw_edit_begin(project, "%s", step);
    const SwSoftNumbers *numbers = sw_soft_numbers_note(editor, scene, reference);
    bool is_given = corners ? sw_edit_soft_polygon(project, scene, reference,
                                                   (SwPoints){corners, arrcount(corners)}, err)
                            : sw_edit_trace_softbody(project, scene, reference, err);
    if (is_given) sw_soft_numbers_follow(numbers);
    (is_given ? sw_edit_end : sw_edit_cancel)(project);
    return is_given;
}

void sw_soft_trace(SwEditor *editor)
{
    SwError err;
    if (!give_outline(editor, _("Trace from sprite"), NULL, &err))
        sw_editor_toast(editor, _("Not traced: %s"), err.cause);
}

static void centre(SwVec2 *corners)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(corners); i++) bounds = sw_bounds_with(bounds, corners[i]);
    SwVec2 middle = sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
    for (int i = 0; i < arrcount(corners); i++) corners[i] = sw_vec2_sub(corners[i], middle);
}

void sw_soft_paste_svg(SwEditor *editor, const char *text)
{
    SwVec2 *corners = NULL;
    SwError err;
    bool is_read =
        text ? sw_svg_points_read(text, &corners, &err)
             : sw_error_set(&err, SW_ERROR_MISSING, "", 0, "%s", _("the clipboard holds no text"));
    if (is_read) centre(corners);
    if (!is_read || !give_outline(editor, _("Paste SVG outline"), corners, &err))
        sw_editor_toast(editor, _("Not pasted: %s"), err.cause);
    arrfree(corners);
}

static bool is_in_selection(SwEditor *editor, const SwObject *object)
{
    for (; object; object = sw_object_parent(sw_editor_world(editor), object))
        if (object->reference && sw_editor_is_selected(editor, object->reference->chars))
            return true;
    return false;
}

/* Commands ask after every edit, so this looks only at what is selected. */
static bool selection_holds_soft_body(SwEditor *editor)
{
    SwWorld *world = sw_editor_world(editor);
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        const SwObject *top = sw_editor_find_object(editor, sw_editor_selected(editor, i));
        for (const SwObject *each = top; each; each = sw_object_next(world, each, top))
            if (each->props.kind == SW_SOFTBODY) return true;
    }
    return false;
}

/* In tree order, so that a parent comes before what it carries. The caller's. */
static SwReferences selected_bodies(SwEditor *editor, bool only_relaxed)
{
    SwReferences bodies = NULL;
    if (!is_editing(editor) || !selection_holds_soft_body(editor)) return NULL;
    SwWorld *world = sw_editor_world(editor);
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (each->props.kind == SW_SOFTBODY && each->reference &&
            (!only_relaxed || sw_list_count(each->props.softbody.start_points)) &&
            is_in_selection(editor, each) && !sw_object_is_locked(editor, each))
            arrput(bodies, sw_text_ref(each->reference));
    return bodies;
}

static bool has_selected_bodies(SwEditor *editor, bool only_relaxed)
{
    SwReferences bodies = selected_bodies(editor, only_relaxed);
    bool has = bodies != NULL;
    sw_references_free(bodies);
    return has;
}

bool sw_soft_can_relax(SwEditor *editor) { return has_selected_bodies(editor, false); }

bool sw_soft_can_unrelax(SwEditor *editor) { return has_selected_bodies(editor, true); }

static const SwObject *owner_of(SwEditor *editor, const char *body)
{
    return sw_object_owner(sw_editor_world(editor), sw_editor_find_object(editor, body));
}

/* Steps are named after these, which a user knows the bodies by. The caller's. */
static SwReferences owners_of(SwEditor *editor, SwReferences bodies)
{
    SwReferences owners = NULL;
    for (int i = 0; i < arrcount(bodies); i++)
        arrput(owners, sw_text_ref(owner_of(editor, bodies[i]->chars)->reference));
    return owners;
}

static void set(SwEditor *editor, const char *reference, const char *key, SwData *value)
{
    sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor), reference, key, value,
                       NULL);
}

static SwData *tidy(double number) { return sw_data_number(round(number * 100) / 100 + 0.0); }

static void store_rest(SwEditor *editor, const SwRelaxed *body)
{
    g_autofree char *owner = sw_editor_object_reference(owner_of(editor, body->reference));
    set(editor, owner, "x", tidy(body->position.x));
    set(editor, owner, "y", tidy(body->position.y));
    set(editor, owner, "rotation", tidy(body->rotation));
    set(editor, body->reference, "start_points",
        sw_points_data((SwPoints){body->points, arrcount(body->points)}));
}

/* Bodies may lean on each other, so none is moved unless all have come to rest. */
static bool have_settled(SwEditor *editor, const SwRelaxed *relaxed, int count)
{
    bool has_any = false;
    for (int i = 0; i < count; i++) {
        has_any |= relaxed[i].points != NULL;
        if (!relaxed[i].points || relaxed[i].has_settled) continue;
        sw_editor_toast(editor, _("%s does not come to rest. Give it ground to lie on, or pin it"),
                        sw_props_name(&owner_of(editor, relaxed[i].reference)->props));
        return false;
    }
    if (!has_any)
        sw_editor_toast(editor,
                        _("A soft body that is disabled or has no sound shape cannot relax"));
    return has_any;
}

struct SwRelaxing {
    SwEditor *editor;
    SwWorld *world;
    SwReferences bodies;
    SwRelaxed *relaxed; /* One for each of those. */
    bool is_done, is_outdated;
};

static void outdate(SwRelaxing *self) { self->is_outdated = true; }

SwRelaxing *sw_relaxing_begin(SwEditor *editor)
{
    SwReferences bodies = sw_objects_may_edit(editor, NULL) ? selected_bodies(editor, false) : NULL;
    if (!bodies) return NULL;
    SwRelaxing *self = g_new(SwRelaxing, 1);
    *self = (SwRelaxing){g_object_ref(editor), NULL, bodies, g_new0(SwRelaxed, arrcount(bodies))};
    for (int i = 0; i < arrcount(bodies); i++) self->relaxed[i].reference = bodies[i]->chars;
    for (const char *const *name = SW_KEYS("changed", "scene-changed", "run-changed"); *name;
         name++)
        g_signal_connect_swapped(editor, *name, G_CALLBACK(outdate), self);
    SwError err;
    self->world = sw_soft_relax_begin(sw_editor_project(editor), sw_editor_scene(editor),
                                      self->relaxed, arrcount(bodies), &err);
    if (self->world) return self;
    sw_editor_report(editor, &err);
    sw_relaxing_end(self);
    return NULL;
}

bool sw_relaxing_advance(SwRelaxing *self, double seconds)
{
    gint64 start = g_get_monotonic_time();
    while (!self->is_done && !self->is_outdated) {
        self->is_done = !sw_soft_relax_step(self->world);
        if ((double)(g_get_monotonic_time() - start) >= seconds * G_USEC_PER_SEC) break;
    }
    return !self->is_done && !self->is_outdated;
}

double sw_relaxing_share(const SwRelaxing *self) { return sw_soft_relax_share(self->world); }

static void keep_result(const SwRelaxing *self)
{
    SwEditor *editor = self->editor;
    SwReferences owners = owners_of(editor, self->bodies);
    SwJointAnchors *anchors = sw_joint_anchors_note(editor, owners);
    sw_edit_begin_for(sw_editor_project(editor), sw_editor_scene(editor), _("Relax %s"), owners);
    for (int i = 0; i < arrcount(self->bodies); i++)
        if (self->relaxed[i].points) store_rest(editor, &self->relaxed[i]);
    sw_joint_anchors_restore(editor, anchors);
    sw_edit_end(sw_editor_project(editor));
    sw_references_free(owners);
}

void sw_relaxing_end(SwRelaxing *self)
{
    int count = arrcount(self->bodies);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    if (self->world) sw_soft_relax_end(self->world, self->relaxed, self->is_outdated ? 0 : count);
    if (self->is_outdated)
        sw_editor_toast(self->editor, _("Not relaxed: the scene changed meanwhile"));
    else if (self->is_done && have_settled(self->editor, self->relaxed, count))
        keep_result(self);
    for (int i = 0; i < count; i++) arrfree(self->relaxed[i].points);
    g_free(self->relaxed);
    sw_references_free(self->bodies);
    g_object_unref(self->editor);
    g_free(self);
}

void sw_soft_unrelax_selection(SwEditor *editor)
{
    SwReferences bodies = sw_objects_may_edit(editor, NULL) ? selected_bodies(editor, true) : NULL;
    if (!bodies) return;
    SwReferences owners = owners_of(editor, bodies);
    sw_edit_begin_for(sw_editor_project(editor), sw_editor_scene(editor), _("Unrelax %s"), owners);
    sw_references_free(owners);
    for (int i = 0; i < arrcount(bodies); i++)
        set(editor, bodies[i]->chars, "start_points", sw_data_list());
    sw_edit_end(sw_editor_project(editor));
    sw_references_free(bodies);
}
