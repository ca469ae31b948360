#include "app/ui/assets/material_actions.h"

#include "app/ui/objects/object_actions.h"
#include "core/project/material_edits.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

void sw_picker_add_material_presets(SwPicker *picker)
{
    for (int i = 0; i < SW_MATERIAL_PRESET_COUNT; i++) {
        const char *key = sw_material_preset(i)->key;
        /* Translators: a material, "New ice". */
        g_autofree char *label = g_strdup_printf(C_("material", "New %s"), _(key));
        sw_picker_add(picker, &(SwPickerEntry){key, label, .icon = "sw-add-symbolic"});
    }
}

void sw_materials_new(SwEditor *editor, const SwMaterialPreset *preset, const char *folder)
{
    SwError err;
    const SwDocument *file = sw_edit_new_material(sw_editor_project(editor), preset, folder, &err);
    if (file)
        sw_editor_select_file(editor, file->path);
    else
        sw_editor_report(editor, &err);
}

bool sw_object_takes_material(SwEditor *editor, SwObject *object)
{
    return sw_object_of_kind(sw_editor_world(editor), object, SW_COLLIDING_KINDS) != NULL;
}

/* Their references, since an edit may make the objects anew. */
static GPtrArray *colliders_of(SwWorld *world, SwObject *object)
{
    GPtrArray *references = g_ptr_array_new_with_free_func(g_free);
    if (sw_kind_collides(object->props.kind)) {
        g_ptr_array_add(references, sw_editor_object_reference(object));
        return references;
    }
    for (SwObject *child = sw_object_first_child(world, object); child;
         child = sw_object_next_sibling(world, child))
        if (sw_kind_collides(child->props.kind))
            g_ptr_array_add(references, sw_editor_object_reference(child));
    return references;
}

bool sw_materials_give(SwEditor *editor, SwObject *object, const char *material)
{
    g_autoptr(GPtrArray) colliders = colliders_of(sw_editor_world(editor), object);
    for (guint i = 0; i < colliders->len; i++)
        if (!sw_objects_may_edit(editor, colliders->pdata[i])) return false;
    SwProject *project = sw_editor_project(editor);
    SwError err;
    bool is_given = true;
    sw_edit_begin(project, "%s", _("Set Material"));
    for (guint i = 0; is_given && i < colliders->len; i++)
        is_given = sw_edit_set_placed(project, sw_editor_scene(editor), colliders->pdata[i],
                                      "material", sw_data_text(material), &err);
    (is_given ? sw_edit_end : sw_edit_cancel)(project);
    if (is_given)
        sw_editor_select_all_of(editor, (const char *const *)colliders->pdata, (int)colliders->len);
    else
        sw_editor_report(editor, &err);
    return is_given;
}
