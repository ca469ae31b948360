#include "app/ui/state/editor_live.h"

#include "app/ui/state/editor_private.h"
#include "core/project/object_links.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/scenes.h"

#include <glib/gi18n.h>

static const SwLayers *layers_of(SwEditor *self)
{
    return &sw_project_settings(self->project)->layers;
}

static SwObject *object_of(SwEditor *self, SwLiveRow row)
{
    return self->run ? sw_editor_find_object(self, row.reference) : NULL;
}

static SwLiveVariable variable_of(SwEditor *self, SwLiveRow row)
{
    if (!object_of(self, row)) return (SwLiveVariable){0};
    sw_behaviors_refresh(self->run);
    const SwObject *object = object_of(self, row);
    return sw_behaviors_find_variable(self->run, object ? object->id : SW_NO_OBJECT, row.prop->key);
}

static SwData *write_object(SwEditor *self, SwObjectId id)
{
    const SwObject *object = sw_world_object(self->run, id);
    if (!object) return sw_data_null();
    g_autofree char *reference = sw_editor_object_reference(object);
    SwData *data = NULL;
    sw_data_put(&data, "ref", sw_data_text(reference));
    return data;
}

static SwData *write_value(SwEditor *self, const SwProp *prop, SwValue value)
{
    if (prop->type == SW_TYPE_OBJECT) return write_object(self, value.object);
    if (prop->type != SW_TYPE_LIST || prop->of != SW_TYPE_OBJECT)
        return sw_prop_write(prop, value, layers_of(self));
    SwData *list = sw_data_list();
    for (int i = 0; i < sw_list_count(value.list); i++)
        sw_data_append(&list, write_object(self, value.list->items[i].object));
    return list;
}

SwData *sw_editor_live_value(SwEditor *self, SwLiveRow row)
{
    if (row.is_variable) {
        SwLiveVariable variable = variable_of(self, row);
        bool fits = variable.prop && variable.prop->type == row.prop->type &&
                    variable.prop->of == row.prop->of;
        return fits ? write_value(self, variable.prop, *variable.value) : NULL;
    }
    const SwObject *object = object_of(self, row);
    if (!object) return NULL;
    SwValue value = sw_prop_get(row.prop, &object->props);
    bool is_missing = row.prop->type == SW_TYPE_OBJECT && value.object.slot &&
                      !sw_world_object(self->run, value.object);
    if (!is_missing) return write_value(self, row.prop, value);
    SwData *nobody = NULL;
    sw_data_put(&nobody, "ref", sw_data_text("/"));
    return nobody;
}

static SwObjectId find_object(void *user, const char *reference)
{
    const SwObject *object = sw_editor_find_object(user, reference);
    return object ? object->id : SW_MISSING_OBJECT;
}

static bool refuse(SwError *err, const char *cause)
{
    return sw_error_set(err, SW_ERROR_RANGE, "", 0, "%s", cause);
}

static bool read_value(SwEditor *self, const SwProp *prop, const SwData *data, SwValue *value,
                       SwError *err)
{
    return sw_prop_read(prop, data, &(SwScope){layers_of(self), find_object, self}, value, err);
}

static bool set_variable(SwEditor *self, SwLiveRow row, const SwData *data, SwError *err)
{
    SwLiveVariable variable = variable_of(self, row);
    SwValue value;
    if (!variable.prop) return refuse(err, _("the behavior is not running"));
    if (variable.is_state) return refuse(err, _("only the graph changes a running state"));
    /* The node that is halted may be in the middle of reading it. */
    SwType type = variable.prop->type;
    if (sw_editor_halt(self) && (type == SW_TYPE_TEXT || type == SW_TYPE_LIST))
        return refuse(err, _("finish the halted step first"));
    if (!read_value(self, variable.prop, data, &value, err)) return false;
    sw_value_unref(type, *variable.value);
    *variable.value = value;
    return true;
}

static bool set_property(SwEditor *self, SwLiveRow row, const SwData *data, SwError *err)
{
    SwValue value;
    if (!read_value(self, row.prop, data, &value, err)) return false;
    sw_object_set(self->run, object_of(self, row), row.prop, value);
    return true;
}

static bool set_row(SwEditor *self, SwLiveRow row, const SwData *data, SwError *err)
{
    return (row.is_variable ? set_variable : set_property)(self, row, data, err);
}

static void record_row(SwEditor *self, SwLiveRow row)
{
    const SwObject *object = object_of(self, row);
    if (!object) return;
    if (row.is_variable)
        sw_recording_note_variable(self->rewind.recording, object->id, row.prop->key);
    else
        sw_recording_note_row(self->rewind.recording, object->id, row.prop);
    self->rewind.set_scene = g_intern_string(sw_world_scene(self->run)->path);
    sw_editor_note_edit(self);
}

typedef struct {
    SwLiveRow row;
    char *reference;   /* The row's. */
    SwObjectId object; /* In another scene, the reference may mean another. */
    SwData *before, *value;
} DraggedRow;

static void clear_dragged(gpointer element)
{
    DraggedRow *dragged = element;
    g_free(dragged->reference);
    sw_data_unref(dragged->before);
    sw_data_unref(dragged->value);
}

static void note_dragged(SwEditor *self, SwLiveRow row, const SwData *before, const SwData *value)
{
    const SwObject *object = object_of(self, row);
    if (!object) return;
    for (guint i = 0; i < self->dragged_rows->len; i++) {
        DraggedRow *dragged = &g_array_index(self->dragged_rows, DraggedRow, i);
        if (!sw_object_id_equal(dragged->object, object->id) || dragged->row.prop != row.prop)
            continue;
        sw_data_unref(dragged->value);
        dragged->value = sw_data_ref(value);
        return;
    }
    DraggedRow dragged = {row, g_strdup(row.reference), object->id, sw_data_ref(before),
                          sw_data_ref(value)};
    dragged.row.reference = dragged.reference;
    g_array_append_val(self->dragged_rows, dragged);
}

void sw_editor_begin_live_drag(SwEditor *self)
{
    self->dragged_rows = g_array_new(false, false, sizeof(DraggedRow));
    g_array_set_clear_func(self->dragged_rows, clear_dragged);
}

void sw_editor_end_live_drag(SwEditor *self, bool is_cancelled)
{
    g_autoptr(GArray) rows = g_steal_pointer(&self->dragged_rows);
    for (guint i = 0; i < rows->len; i++) {
        const DraggedRow *dragged = &g_array_index(rows, DraggedRow, i);
        SwLiveRow row = dragged->row;
        const SwObject *object = object_of(self, row);
        if (!object || !sw_object_id_equal(object->id, dragged->object)) continue;
        if (is_cancelled && dragged->before)
            set_row(self, row, dragged->before, NULL);
        else if (!is_cancelled && sw_editor_mode(self) == SW_MODE_PLAY)
            sw_editor_note_live_change(self, row, dragged->before, dragged->value);
        if (!is_cancelled || !self->is_paused) record_row(self, row);
    }
    if (rows->len) g_signal_emit_by_name(self, "live-changed");
}

bool sw_editor_set_live(SwEditor *self, SwLiveRow row, const SwData *value, SwError *err)
{
    if (!object_of(self, row)) return refuse(err, _("the object is gone"));
    SwData *before = sw_editor_live_value(self, row);
    bool is_set = set_row(self, row, value, err);
    if (is_set && self->dragged_rows)
        note_dragged(self, row, before, value);
    else if (is_set && sw_editor_mode(self) == SW_MODE_PLAY)
        sw_editor_note_live_change(self, row, before, value);
    sw_data_unref(before);
    if (!is_set) return false;
    /* Of a drag that no step sees, only the outcome counts. */
    if (!self->dragged_rows || !self->is_paused) record_row(self, row);
    g_signal_emit_by_name(self, "live-changed");
    return true;
}

bool sw_value_names_spawned(const SwData *value)
{
    for (int i = 0; i < sw_data_count(value); i++)
        if (sw_value_names_spawned(sw_data_at(value, i))) return true;
    return sw_reference_is_spawned(sw_data_as_text(sw_data_get(value, "ref"), NULL));
}
