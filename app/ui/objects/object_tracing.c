#include "app/ui/objects/object_tracing.h"

#include "app/ui/objects/object_actions.h"
#include "core/base/containers.h"
#include "core/project/sprite_collider.h"

#include <glib/gi18n.h>

static bool can_trace(SwEditor *editor, const char *reference)
{
    SwDocument *scene = sw_editor_scene(editor);
    return scene && sw_object_can_be_traced(sw_editor_project(editor), scene, reference);
}

bool sw_objects_can_trace(SwEditor *editor)
{
    return sw_editor_selection_count(editor) && can_trace(editor, sw_editor_selected(editor, 0));
}

void sw_objects_trace(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwReferences sprites = sw_selection_to_edit(editor), made = NULL;
    if (!sprites) return;
    SwError err;
    sw_edit_begin(project, "%s", _("Collider from sprite"));
    for (int i = 0; i < arrcount(sprites); i++) {
        const SwItem *item =
            sw_edit_collider_from_sprite(project, sw_editor_scene(editor), sprites[i]->chars, &err);
        if (item) arrput(made, sw_item_reference(item));
    }
    sw_edit_end(project);
    sw_references_free(sprites);
    sw_selection_take(editor, made, &err);
}
