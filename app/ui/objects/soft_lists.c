#include "app/ui/objects/soft_lists.h"

#include "app/ui/objects/object_switches.h"
#include "app/ui/state/editor_pick.h"
#include "core/properties/soft_shape.h"
#include "runtime/physics/joints.h"

#include <glib/gi18n.h>

#define ROW_KEY "point-row"

static SwObjectKind kind_with(const char *key)
{
    if (g_strv_contains(SW_KEYS("points_a", "points_b"), key)) return SW_JOINT;
    return g_strv_contains(SW_KEYS("springs", "pinned_points", "matched_points"), key) ? SW_SOFTBODY
                                                                                       : SW_GROUP;
}

/* A variable or a port may have the same key, but lies elsewhere. */
bool sw_row_names_points(const SwProp *row)
{
    SwObjectKind kind = row->key ? kind_with(row->key) : SW_GROUP;
    return kind != SW_GROUP && sw_props_find(kind, row->key)->offset == row->offset;
}

SwObject *sw_point_row_body(SwWorld *world, SwObject *holder, const SwProp *row)
{
    if (holder->props.kind != SW_JOINT) return holder;
    SwHeldBodies held = sw_held_bodies(world, holder);
    return sw_object_of_kind(world, sw_str_equal(row->key, "points_a") ? held.a : held.b,
                             1U << SW_SOFTBODY);
}

int sw_point_list_find(const SwData *list, int first, int last)
{
    for (int i = 0; i < sw_data_count(list); i++) {
        const SwData *item = sw_data_at(list, i);
        bool is_pair = sw_data_is(item, SW_DATA_LIST);
        double a = sw_data_as_number(is_pair ? sw_data_at(item, 0) : item, -1);
        double b = sw_data_as_number(is_pair ? sw_data_at(item, 1) : item, -1);
        if ((a == first && b == last) || (a == last && b == first)) return i;
    }
    return -1;
}

static SwObject *selected_of_kind(SwEditor *editor, SwObjectKind kind)
{
    SwWorld *world = sw_editor_world(editor);
    if (!world || sw_editor_mode(editor) == SW_MODE_PLAY || sw_editor_selection_count(editor) != 1)
        return NULL;
    SwObject *object = sw_object_of_kind(
        world, sw_editor_find_object(editor, sw_editor_selected(editor, 0)), 1U << kind);
    return object && object->reference && !sw_object_is_locked(editor, object) ? object : NULL;
}

SwObject *sw_editor_soft_body(SwEditor *editor) { return selected_of_kind(editor, SW_SOFTBODY); }

const char *sw_editor_point_row_refusal(SwEditor *editor, const char *key)
{
    if (sw_editor_mode(editor) == SW_MODE_PLAY) return _("Stop Play to choose points");
    SwObject *holder = selected_of_kind(editor, kind_with(key));
    if (!holder) return _("To choose points, select one object in the scene that is not locked");
    const SwProp *row = sw_props_find(holder->props.kind, key);
    if (row->applies && !row->applies(&holder->props))
        return _("These points have no effect with its present settings");
    const SwObject *body = sw_point_row_body(sw_editor_world(editor), holder, row);
    if (!body) return _("That end of the joint holds no soft body");
    SwSoftShape shape;
    sw_soft_rest_shape(&body->props.softbody, &shape);
    return shape.flaw ? _("The soft body has no points until its shape is mended") : NULL;
}

const SwProp *sw_editor_point_row(SwEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), ROW_KEY);
}

bool sw_editor_edits_point_row(SwEditor *editor, const char *key)
{
    const SwProp *row = sw_editor_point_row(editor);
    return row && sw_str_equal(row->key, key);
}

SwObject *sw_editor_point_holder(SwEditor *editor)
{
    const SwProp *row = sw_editor_point_row(editor);
    return row ? selected_of_kind(editor, kind_with(row->key)) : NULL;
}

static void end_editing(SwEditor *editor) { sw_editor_edit_point_row(editor, NULL); }

static void end_for_pick(SwEditor *editor)
{
    if (sw_editor_pick_row(editor)) end_editing(editor);
}

static void end_unless_possible(SwEditor *editor)
{
    if (sw_editor_point_row_refusal(editor, sw_editor_point_row(editor)->key)) end_editing(editor);
}

static void watch(SwEditor *editor, const SwProp *row)
{
    for (const char *const *name = SW_KEYS("selection-changed", "scene-changed", "run-changed");
         *name; name++)
        g_signal_connect(editor, *name, G_CALLBACK(end_editing), (gpointer)row);
    g_signal_connect(editor, "pick-changed", G_CALLBACK(end_for_pick), (gpointer)row);
    g_signal_connect(editor, "settled", G_CALLBACK(end_unless_possible), (gpointer)row);
}

void sw_editor_edit_point_row(SwEditor *editor, const char *key)
{
    const char *refusal = key ? sw_editor_point_row_refusal(editor, key) : NULL;
    if (refusal) sw_editor_toast(editor, "%s", refusal);
    const SwProp *before = sw_editor_point_row(editor);
    const SwProp *row = key && !refusal ? sw_props_find(kind_with(key), key) : NULL;
    if (row == before) return;
    sw_editor_cancel_drag(editor);
    if (row) sw_editor_cancel_pick(editor);
    if (before) g_signal_handlers_disconnect_by_data(editor, (gpointer)before);
    if (row) watch(editor, row);
    g_object_set_data(G_OBJECT(editor), ROW_KEY, (gpointer)row);
    g_signal_emit_by_name(editor, "point-row-changed");
}

void sw_editor_toggle_point_row(SwEditor *editor, const char *key)
{
    sw_editor_edit_point_row(editor, sw_editor_edits_point_row(editor, key) ? NULL : key);
}
