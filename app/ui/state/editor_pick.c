#include "app/ui/state/editor_pick.h"

#include "app/ui/state/editor_live.h"
#include "app/ui/state/editor_private.h"
#include "app/ui/state/translation.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

const SwProp *sw_editor_pick_row(SwEditor *self) { return self->pick_row; }

const char *sw_editor_pick_holder(SwEditor *self) { return self->pick_holder; }

void sw_editor_begin_pick(SwEditor *self, const char *reference, const char *key)
{
    const SwObject *holder = sw_editor_find_object(self, reference);
    const SwProp *prop = holder ? sw_props_find(holder->props.kind, key) : NULL;
    if (!prop || prop->type != SW_TYPE_OBJECT) return;
    char *kept = g_strdup(reference);
    g_free(self->pick_holder);
    self->pick_holder = kept;
    self->pick_row = prop;
    g_signal_emit_by_name(self, "pick-changed");
}

bool sw_editor_cancel_pick(SwEditor *self)
{
    if (!self->pick_row) return false;
    self->pick_row = NULL;
    g_clear_pointer(&self->pick_holder, g_free);
    g_signal_emit_by_name(self, "pick-changed");
    return true;
}

static bool wants_tilemap(const SwProp *row) { return g_str_has_suffix(row->key, "tilemap"); }

SwObject *sw_row_choice(SwWorld *world, const SwProp *row, SwObject *object)
{
    if (!object || (wants_tilemap(row) && object->props.kind != SW_TILEMAP)) return NULL;
    return row->flags & SW_PROP_BODY ? sw_object_nearest_body(world, object) : object;
}

SwObject *sw_editor_pick_choice(SwEditor *self, SwObject *clicked)
{
    return self->pick_row ? sw_row_choice(sw_editor_world(self), self->pick_row, clicked) : NULL;
}

static bool store(SwEditor *self, const SwObject *choice, SwError *err)
{
    g_autofree char *holder = g_strdup(self->pick_holder);
    g_autofree char *target = choice ? sw_editor_object_reference(choice) : NULL;
    const SwProp *prop = self->pick_row;
    SwData *value = NULL;
    if (target) sw_data_put(&value, "ref", sw_data_text(target));
    if (!target) value = sw_data_null();
    bool is_stored;
    if (sw_editor_mode(self) == SW_MODE_PLAY || sw_reference_is_spawned(holder) ||
        sw_reference_is_spawned(target)) {
        is_stored = sw_editor_set_live(self, (SwLiveRow){holder, prop}, value, err);
    } else {
        sw_edit_begin(self->project, _("Set %s"), sw_prop_label(prop));
        is_stored = sw_edit_set_placed(self->project, self->scene, holder, prop->key,
                                       sw_data_ref(value), err);
        sw_edit_end(self->project);
    }
    sw_data_unref(value);
    return is_stored;
}

void sw_editor_finish_pick(SwEditor *self, const char *clicked)
{
    if (!self->pick_row) return;
    SwObject *object = sw_editor_find_object(self, clicked);
    const SwObject *choice = sw_editor_pick_choice(self, object);
    if (object && !choice) {
        sw_editor_toast(self,
                        wants_tilemap(self->pick_row)
                            ? _("%s is not a tilemap")
                            : _("%s is not a body: it has no rigidbody or collider"),
                        sw_props_name(&object->props));
        return;
    }
    SwError err;
    if (!store(self, choice, &err)) sw_editor_report(self, &err);
    sw_editor_cancel_pick(self);
}
