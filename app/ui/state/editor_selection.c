#include "app/ui/state/editor_private.h"

/* No reference begins with a slash. */
#define SPAWNED_FORMAT "/%" G_GUINT32_FORMAT ".%" G_GUINT32_FORMAT

char *sw_editor_object_reference(const SwObject *object)
{
    return object->reference
               ? g_strdup(object->reference->chars)
               : g_strdup_printf(SPAWNED_FORMAT, object->id.slot, object->id.generation);
}

bool sw_reference_is_spawned(const char *reference) { return reference && reference[0] == '/'; }

SwObject *sw_editor_find_object(SwEditor *self, const char *reference)
{
    SwWorld *world = sw_editor_world(self);
    if (!sw_reference_is_spawned(reference))
        return world ? sw_world_find_reference(world, reference) : NULL;
    char *dot = NULL;
    uint32_t slot = (uint32_t)g_ascii_strtoull(reference + 1, &dot, 10);
    if (!self->run || *dot != '.') return NULL;
    return sw_world_object(world,
                           (SwObjectId){slot, (uint32_t)g_ascii_strtoull(dot + 1, NULL, 10)});
}

int sw_editor_selection_count(SwEditor *self) { return (int)self->selection->len; }

const char *sw_editor_selected(SwEditor *self, int index)
{
    return index >= 0 && index < sw_editor_selection_count(self) ? self->selection->pdata[index]
                                                                 : NULL;
}

SwItem *sw_editor_selected_item(SwEditor *self, int index)
{
    return sw_document_find(self->scene, sw_editor_selected(self, index));
}

bool sw_editor_is_selected(SwEditor *self, const char *reference)
{
    return reference && g_hash_table_contains(self->selected, reference);
}

const char *sw_editor_selected_file(SwEditor *self) { return self->selected_file; }

static bool is_selection(SwEditor *self, const char *const *references, int count, const char *file)
{
    if (count != sw_editor_selection_count(self) || !sw_str_equal(file, self->selected_file))
        return false;
    for (int i = 0; i < count; i++)
        if (!sw_str_equal(references[i], sw_editor_selected(self, i))) return false;
    return true;
}

/* The arguments may point into the old selection, so that is freed last. */
static void replace(SwEditor *self, const char *const *references, int count, const char *file)
{
    if (is_selection(self, references, count, file)) return;
    GPtrArray *old = self->selection;
    char *old_file = self->selected_file;
    self->selection = g_ptr_array_new_with_free_func(g_free);
    self->selected_file = g_strdup(file);
    g_hash_table_remove_all(self->selected);
    for (int i = 0; i < count; i++) {
        if (!references[i] || sw_editor_is_selected(self, references[i])) continue;
        char *reference = g_strdup(references[i]);
        g_ptr_array_add(self->selection, reference);
        g_hash_table_add(self->selected, reference);
    }
    g_ptr_array_unref(old);
    g_free(old_file);
    g_signal_emit_by_name(self, "selection-changed");
}

void sw_editor_select(SwEditor *self, const char *reference)
{
    replace(self, &reference, reference != NULL, NULL);
}

void sw_editor_select_all_of(SwEditor *self, const char *const *references, int count)
{
    replace(self, references, count, NULL);
}

void sw_editor_select_file(SwEditor *self, const char *path) { replace(self, NULL, 0, path); }

void sw_editor_toggle_selected(SwEditor *self, const char *reference)
{
    g_autoptr(GPtrArray) next = g_ptr_array_new();
    for (int i = 0; i < sw_editor_selection_count(self); i++)
        if (!sw_str_equal(sw_editor_selected(self, i), reference))
            g_ptr_array_add(next, self->selection->pdata[i]);
    if (!sw_editor_is_selected(self, reference)) g_ptr_array_add(next, (gpointer)reference);
    replace(self, (const char *const *)next->pdata, (int)next->len, NULL);
}

/* What a run destroys stays selected, since it is back when the run ends. */
static bool is_there(SwEditor *self, const char *reference)
{
    if (sw_reference_is_spawned(reference)) return sw_editor_find_object(self, reference);
    return self->still && sw_world_find_reference(self->still, reference);
}

void sw_editor_prune_spawned(SwEditor *self)
{
    for (int i = 0; i < sw_editor_selection_count(self); i++) {
        const char *reference = sw_editor_selected(self, i);
        if (sw_reference_is_spawned(reference) && !is_there(self, reference))
            sw_editor_prune_selection(self);
    }
}

void sw_editor_prune_selection(SwEditor *self)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    for (int i = 0; i < sw_editor_selection_count(self); i++)
        if (is_there(self, sw_editor_selected(self, i)))
            g_ptr_array_add(left, self->selection->pdata[i]);
    const char *file = self->selected_file;
    if (file && !sw_project_has_file(self->project, file)) file = NULL;
    replace(self, (const char *const *)left->pdata, (int)left->len, file);
}
