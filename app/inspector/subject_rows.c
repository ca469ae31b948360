/* What the rows of a subject read and write: its files, or during a run the live objects. */
#include "app/inspector/subject.h"

#include "app/ui/objects/hud_actions.h"
#include "app/ui/objects/prefab_actions.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/objects/soft_numbers.h"
#include "app/ui/state/editor_live.h"
#include "app/ui/state/stored_values.h"
#include "core/base/containers.h"
#include "core/project/collider_edits.h"
#include "core/project/material.h"
#include "core/project/object_links.h"
#include "core/project/placed_edits.h"
#include "core/project/relink.h"
#include "core/project/texture.h"
#include "runtime/hud/hud.h"

#include <glib/gi18n.h>

static SwProject *project_of(const SwSubject *subject)
{
    return sw_editor_project(subject->editor);
}

static const SwLayers *layers_of(const SwSubject *subject)
{
    return &sw_project_settings(project_of(subject))->layers;
}

static bool applies(const SwProp *prop, const SwProps *props)
{
    return !prop->applies || prop->applies(props);
}

static bool has_wrong_value(const SwSubject *subject, const SwItem *item, const SwProp *prop)
{
    const SwData *own = item ? sw_data_get(item->keys, prop->key) : NULL;
    SwValue value;
    if (!own) return false;
    if (!sw_prop_read(prop, own, &(SwScope){layers_of(subject)}, &value, &(SwError){0}))
        return true;
    sw_value_unref(prop->type, value);
    return false;
}

static SwLiveRow live_row(const SwSubject *subject, int index, const SwProp *prop, bool is_variable)
{
    return (SwLiveRow){sw_subject_reference(subject, index), prop, is_variable};
}

/* Takes `each`, the state of one more object. Values compare as data, where automatic is equal. */
static void join(SwRowState *all, SwRowState each)
{
    all->is_override |= each.is_override;
    all->is_faulty |= each.is_faulty;
    if (!all->given_by) all->given_by = each.given_by;
    all->is_mixed |= all->value && !sw_data_equal(all->value, each.value);
    if (all->value)
        sw_data_unref(each.value);
    else
        all->value = each.value;
}

static bool edits_one_in_view(const SwSubject *subject)
{
    return sw_subject_count(subject) == 1 && !subject->is_file &&
           !sw_subject_edits_live(subject, 0);
}

static SwData *stored_property(const SwSubject *subject, int index, const SwProp *prop)
{
    return sw_stored_property(project_of(subject), subject->document,
                              sw_subject_reference(subject, index), prop);
}

static SwData *shown_property(const SwSubject *subject, int index, const SwProp *prop)
{
    if (prop->type != SW_TYPE_OBJECT)
        return sw_prop_write(prop, sw_prop_get(prop, &subject->props[index]), layers_of(subject));
    return sw_subject_live(subject, index)
               ? sw_editor_live_value(subject->editor, live_row(subject, index, prop, false))
               : stored_property(subject, index, prop);
}

/* A collider with a material shows that one's values in place of its own. */
static void take_from_material(const SwSubject *subject, const SwProps *props, const SwProp *prop,
                               SwRowState *state)
{
    const SwProp *row = sw_table_find(sw_material_table(), prop->key);
    if (!row || !sw_kind_collides(props->kind)) return;
    const SwDocument *file = sw_collider_material_file(project_of(subject), &props->collider);
    if (!file) return;
    SwMaterial material = sw_material_read(file, NULL);
    sw_data_unref(state->value);
    *state = (SwRowState){sw_prop_write(row, sw_prop_get(row, &material), NULL),
                          .is_faulty = state->is_faulty, .given_by = file};
}

static SwRowState read_property(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    SwRowState all = {0};
    for (int i = 0; i < sw_subject_count(subject); i++) {
        if (!applies(prop, &subject->props[i])) continue;
        const SwItem *own = sw_subject_own_item(subject, i);
        SwRowState each = {shown_property(subject, i, prop)};
        if (sw_subject_edits_live(subject, i)) {
            each.is_override =
                sw_editor_is_changed_live(subject->editor, live_row(subject, i, prop, false));
        } else {
            each.is_override = own && sw_item_overrides(own, prop);
            each.is_faulty = has_wrong_value(subject, own, prop);
        }
        take_from_material(subject, &subject->props[i], prop, &each);
        join(&all, each);
    }
    all.can_apply = all.is_override && !all.is_faulty && edits_one_in_view(subject);
    if (sw_subject_count(subject) == 1 && !subject->is_file)
        all.holder = sw_subject_reference(subject, 0);
    return all;
}

static SwData *stored_variable(const SwSubject *subject, int index, const SwProp *prop,
                               int first_layer)
{
    const SwVariable *declared =
        &subject->variables.items[sw_variables_find(&subject->variables, prop->key)];
    return sw_stored_variable(project_of(subject), subject->document,
                              sw_subject_reference(subject, index), declared, first_layer);
}

static SwData *inherited_variable(const SwSubject *subject, int index, const SwProp *prop)
{
    return stored_variable(subject, index, prop, sw_subject_own_item(subject, index) ? 1 : 0);
}

static const SwData *own_variable(const SwSubject *subject, int index, const SwProp *prop)
{
    const SwItem *item = sw_subject_own_item(subject, index);
    return item ? sw_data_get_in(item->keys, SW_KEYS("variables", prop->key)) : NULL;
}

static SwRowState read_one_variable(const SwSubject *subject, int index, const SwProp *prop)
{
    const SwData *own = own_variable(subject, index, prop);
    SwValue value = {0};
    bool fits = own && sw_prop_read(prop, own, &(SwScope){layers_of(subject)}, &value, NULL);
    if (fits) sw_value_unref(prop->type, value);
    SwLiveRow row = live_row(subject, index, prop, true);
    SwData *shown = subject->is_file ? NULL : sw_editor_live_value(subject->editor, row);
    if (!shown) shown = fits ? sw_data_ref(own) : inherited_variable(subject, index, prop);
    if (sw_subject_edits_live(subject, index))
        return (SwRowState){shown, .is_override = sw_editor_is_changed_live(subject->editor, row)};
    return (SwRowState){shown, .is_override = own != NULL, .is_faulty = own && !fits};
}

static SwRowState read_variable(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    SwRowState all = {0};
    for (int i = 0; i < sw_subject_count(subject); i++)
        join(&all, read_one_variable(subject, i, prop));
    all.can_apply = all.is_override && !all.is_faulty && edits_one_in_view(subject);
    return all;
}

/* NULL takes back a change made by hand. */
static bool set_live(const SwSubject *subject, int index, SwLiveRow row, const SwData *value,
                     SwError *err)
{
    if (value) return sw_editor_set_live(subject->editor, row, value, err);
    if (!sw_editor_is_changed_live(subject->editor, row)) return true;
    /* The scene in view says nothing of an object that has outlasted another. */
    SwData *stored = sw_reference_is_spawned(row.reference)
                         ? sw_editor_value_before_change(subject->editor, row)
                     : row.is_variable ? stored_variable(subject, index, row.prop, 0)
                                       : stored_property(subject, index, row.prop);
    if (stored) sw_editor_set_live(subject->editor, row, stored, NULL);
    sw_data_unref(stored);
    sw_editor_forget_live_change(subject->editor, row);
    return true;
}

static bool store_property(const SwSubject *subject, int index, const SwProp *prop,
                           const SwData *value, SwError *err)
{
    const char *reference = sw_subject_reference(subject, index);
    const SwItem *own = sw_subject_own_item(subject, index);
    if (!value && !(own && sw_item_overrides(own, prop)) && !has_wrong_value(subject, own, prop))
        return true;
    const SwSoftNumbers *numbers =
        sw_soft_key_shapes(prop->key)
            ? sw_soft_numbers_note(subject->editor, subject->document, reference)
            : NULL;
    SwKeptPlace *places = NULL;
    bool shifts =
        prop->offset == offsetof(SwProps, anchor) || prop->offset == offsetof(SwProps, on_screen);
    if (shifts && !subject->is_file) sw_places_note(subject->editor, reference, &places);
    bool is_set = sw_store_property(project_of(subject), subject->document, reference, prop->key,
                                    sw_data_ref(value), err);
    sw_soft_numbers_follow(numbers);
    sw_places_restore(subject->editor, places);
    return is_set;
}

static bool store_variable(const SwSubject *subject, int index, const SwProp *prop,
                           const SwData *value, SwError *err)
{
    SwData *inherited = inherited_variable(subject, index, prop);
    SwData *stored = sw_data_equal(value, inherited) ? NULL : sw_data_ref(value);
    sw_data_unref(inherited);
    return sw_edit_set_placed_variable(project_of(subject), subject->document,
                                       sw_subject_reference(subject, index), prop->key, stored,
                                       err);
}

static bool set_one(const SwSubject *subject, int index, SwLiveRow row, const SwData *value,
                    SwError *err)
{
    if (sw_subject_edits_live(subject, index)) return set_live(subject, index, row, value, err);
    if (sw_value_names_spawned(value))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "%s",
                            _("a file cannot name a spawned object"));
    if (!(row.is_variable ? store_variable : store_property)(subject, index, row.prop, value, err))
        return false;
    /* An editor run has nothing to follow when the file had that value all along. */
    if (value && sw_subject_live(subject, index))
        sw_editor_set_live(subject->editor, row, value, NULL);
    return true;
}

static bool set_all(const SwSubject *subject, const SwProp *prop, bool is_variable, SwData *value,
                    SwError *err)
{
    bool is_set = sw_subject_exists(subject) ||
                  sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("the object is gone"));
    for (int i = 0; is_set && i < sw_subject_count(subject); i++)
        if (!value || applies(prop, &subject->props[i]))
            is_set = set_one(subject, i, live_row(subject, i, prop, is_variable), value, err);
    sw_data_unref(value);
    return is_set;
}

static bool apply_property(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    return set_all(user, prop, false, value, err);
}

static bool apply_variable(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    return set_all(user, prop, true, value, err);
}

static SwDifference difference_of(const SwSubject *subject, SwDifferenceKind kind,
                                  const SwProp *prop)
{
    return (SwDifference){kind, sw_text_ref(subject->references[0]), sw_text_new(prop->key)};
}

static void offer_property(const SwProp *props, int count, GtkWidget *anchor,
                           const GdkRectangle *at, gpointer user)
{
    const SwSubject *subject = user;
    SwDifference *differences = NULL;
    for (int i = 0; i < count; i++)
        arrput(differences, difference_of(subject, SW_DIFFERENCE_KEY, &props[i]));
    sw_prefab_offer_row(subject->editor, differences, anchor, at);
}

static void offer_variable(const SwProp *prop, int count, GtkWidget *anchor, const GdkRectangle *at,
                           gpointer user)
{
    const SwSubject *subject = user;
    SwDifference *differences = NULL;
    arrput(differences, difference_of(subject, SW_DIFFERENCE_VARIABLE, prop));
    sw_prefab_offer_row(subject->editor, differences, anchor, at);
}

static double laid_out_value(const SwSubject *subject, const SwProp *prop)
{
    const SwObject *object =
        subject->is_file ? NULL
                         : sw_editor_find_object(subject->editor, sw_subject_reference(subject, 0));
    const SwHudPart *part = object ? sw_hud_part(sw_editor_world(subject->editor), object) : NULL;
    if (!part) return NAN;
    SwVec2 size = sw_vec2_sub(part->box.max, part->box.min);
    double values[] = {round(size.x), round(size.y), fabs(part->box.min.x / size.x),
                       fabs(part->box.min.y / size.y)};
    int index = sw_str_index(SW_KEYS("width", "height", "pivot_x", "pivot_y"), prop->key);
    return index < 0 ? NAN : values[index];
}

/* Of the automatic numbers, only sizes, pivots and softnesses are known before a run. */
static double automatic_value(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    if (sw_subject_count(subject) > 1) return NAN;
    if (subject->kind == SW_SOFTBODY) return subject->props[0].softbody.softness;
    if (subject->kind != SW_SPRITE) return laid_out_value(subject, prop);
    SwBounds bounds = sw_sprite_bounds(project_of(subject), &subject->props[0].sprite);
    if (prop->offset == offsetof(SwProps, sprite.width)) return bounds.max.x - bounds.min.x;
    return prop->offset == offsetof(SwProps, sprite.height) ? bounds.max.y - bounds.min.y : NAN;
}

/* In a file of its own, an end may be given a soft body where it is placed. */
static bool may_hold_soft_body(const SwSubject *subject, int index, const char *points_key)
{
    SwObject *joint =
        subject->is_file
            ? NULL
            : sw_editor_find_object(subject->editor, sw_subject_reference(subject, index));
    return !joint || sw_point_row_body(sw_editor_world(subject->editor), joint,
                                       sw_props_find(SW_JOINT, points_key));
}

/* A joint's rows for soft bodies show where it holds one, and where they are set all the same. */
static bool is_of_no_use(const SwProp *prop, gpointer user)
{
    const SwSubject *subject = user;
    if (subject->kind != SW_JOINT || !sw_str_equal(prop->section, "Soft bodies")) return false;
    bool is_of_a = g_str_has_suffix(prop->key, "_a"), is_of_b = g_str_has_suffix(prop->key, "_b");
    for (int i = 0; i < sw_subject_count(subject); i++) {
        const SwJoint *rows = &subject->props[i].joint;
        bool is_set = is_of_a   ? rows->attach_a != SW_ATTACH_BODY
                      : is_of_b ? rows->attach_b != SW_ATTACH_BODY
                                : rows->plastic_rate > 0;
        if (is_set || (!is_of_b && may_hold_soft_body(subject, i, "points_a")) ||
            (!is_of_a && may_hold_soft_body(subject, i, "points_b")))
            return false;
    }
    return true;
}

SwRowSource sw_subject_properties(SwSubject *subject)
{
    return (SwRowSource){apply_property, read_property,  automatic_value,
                         subject,        offer_property, is_of_no_use};
}

SwRowSource sw_subject_variables(SwSubject *subject)
{
    return (SwRowSource){apply_variable, read_variable, NULL, subject, offer_variable};
}
