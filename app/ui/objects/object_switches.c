#include "app/ui/objects/object_switches.h"

#include "app/ui/objects/object_actions.h"
#include "app/ui/state/editor_live.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

const SwProp *sw_eye_prop(const SwProps *props)
{
    const SwProp *visible = sw_props_find(props->kind, "visible");
    return visible->applies(props) ? visible : sw_props_find(props->kind, "enabled");
}

bool sw_object_is_locked(SwEditor *editor, const SwObject *object)
{
    for (; object; object = sw_object_parent(sw_editor_world(editor), object))
        if (object->reference &&
            sw_reference_is_locked(sw_editor_scene(editor), object->reference->chars))
            return true;
    return false;
}

/* Takes `value`. */
static bool set_row(SwEditor *editor, const char *reference, const char *key, SwData *value,
                    SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    if (sw_editor_mode(editor) != SW_MODE_PLAY && !sw_reference_is_spawned(reference))
        return sw_edit_set_placed(project, sw_editor_scene(editor), reference, key, value, err);
    const SwProp *prop = sw_props_find(sw_editor_find_object(editor, reference)->props.kind, key);
    bool is_set = sw_editor_set_live(editor, (SwLiveRow){reference, prop}, value, err);
    sw_data_unref(value);
    return is_set;
}

/* Those of them that are in the world. */
static GPtrArray *subjects(SwEditor *editor, const char *reference)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (reference ? 1 : sw_editor_selection_count(editor)); i++) {
        const char *each = reference ? reference : sw_editor_selected(editor, i);
        if (sw_editor_find_object(editor, each)) g_ptr_array_add(list, g_strdup(each));
    }
    return list;
}

static void begin_step(SwEditor *editor, const char *step, const GPtrArray *list)
{
    sw_editor_cancel_drag(editor);
    sw_edit_begin_on(sw_editor_project(editor), step, (int)list->len,
                     sw_props_name(&sw_editor_find_object(editor, list->pdata[0])->props));
}

void sw_objects_toggle_eye(SwEditor *editor, const char *reference)
{
    g_autoptr(GPtrArray) list = subjects(editor, reference);
    if (!list->len) return;
    const SwProps *first = &sw_editor_find_object(editor, list->pdata[0])->props;
    bool was_on = sw_prop_get(sw_eye_prop(first), first).flag;
    const char *step = was_on ? N_("Disable %s") : N_("Enable %s");
    if (sw_str_equal(sw_eye_prop(first)->key, "visible"))
        step = was_on ? N_("Hide %s") : N_("Show %s");
    begin_step(editor, step, list);
    for (guint i = 0; i < list->len; i++) {
        const SwObject *object = sw_editor_find_object(editor, list->pdata[i]);
        if (object)
            set_row(editor, list->pdata[i], sw_eye_prop(&object->props)->key, sw_data_bool(!was_on),
                    NULL);
    }
    sw_edit_end(sw_editor_project(editor));
}

void sw_objects_toggle_lock(SwEditor *editor, const char *reference)
{
    g_autoptr(GPtrArray) list = subjects(editor, reference);
    for (guint i = 0; i < list->len; i++)
        if (!sw_objects_may_edit(editor, list->pdata[i])) return;
    if (!list->len) return;
    SwDocument *scene = sw_editor_scene(editor);
    bool was_locked = sw_reference_is_locked(scene, list->pdata[0]);
    begin_step(editor, was_locked ? N_("Unlock %s") : N_("Lock %s"), list);
    for (guint i = 0; i < list->len; i++)
        sw_edit_set_placed(sw_editor_project(editor), scene, list->pdata[i], "locked",
                           sw_data_bool(!was_locked), NULL);
    sw_edit_end(sw_editor_project(editor));
}

bool sw_object_rename(SwEditor *editor, const char *reference, const char *name)
{
    g_autoptr(GPtrArray) list = subjects(editor, reference);
    if (!list->len) return true;
    SwError err;
    begin_step(editor, N_("Rename %s"), list);
    bool is_set = set_row(editor, list->pdata[0], "name", sw_data_text(name), &err);
    sw_edit_end(sw_editor_project(editor));
    if (!is_set) sw_editor_report(editor, &err);
    return is_set;
}

void sw_object_bring_back(SwEditor *editor, const char *reference)
{
    if (!sw_objects_may_edit(editor, reference)) return;
    SwProject *project = sw_editor_project(editor);
    SwDocument *scene = sw_editor_scene(editor);
    sw_edit_begin(project, _("Bring back %s"), sw_reference_name(project, scene, reference));
    sw_edit_set_placed(project, scene, reference, "removed", sw_data_bool(false), NULL);
    sw_edit_end(project);
    sw_editor_select(editor, reference);
}
