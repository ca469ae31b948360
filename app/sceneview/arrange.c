#include "app/sceneview/arrange.h"

#include "app/sceneview/stage.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_switches.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/project/group_edits.h"
#include "core/project/object_clip.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

void sw_arrange_select_all(SwEditor *editor)
{
    SwWorld *world = sw_editor_world(editor);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (const SwObject *each =
             sw_object_first_child(world, sw_editor_find_object(editor, sw_top_holder(editor)));
         each; each = sw_object_next_sibling(world, each))
        if (each->reference && each->props.visible && !sw_object_is_locked(editor, each))
            g_ptr_array_add(all, each->reference->chars);
    sw_editor_select_all_of(editor, (const char *const *)all->pdata, (int)all->len);
}

static SwVec2 selection_centre(SwEditor *editor)
{
    SwBounds extent = sw_stage_selection_extent(&(SwStage){editor});
    return sw_bounds_is_empty(extent) ? (SwVec2){0, 0} : sw_box_point(extent, (SwVec2){0, 0});
}

void sw_arrange_group(SwEditor *editor)
{
    SwReferences tops = sw_selection_to_edit(editor);
    if (!tops) return;
    SwError err;
    const SwItem *group = sw_edit_group(sw_editor_project(editor), sw_editor_scene(editor), tops,
                                        selection_centre(editor), &err);
    sw_references_free(tops);
    if (group)
        sw_editor_select(editor, sw_item_id(group));
    else
        sw_editor_report(editor, &err);
}

void sw_arrange_ungroup(SwEditor *editor)
{
    SwReferences tops = sw_selection_to_edit(editor);
    if (!tops) return;
    SwError err;
    SwReferences freed =
        sw_edit_ungroup(sw_editor_project(editor), sw_editor_scene(editor), tops, &err);
    sw_references_free(tops);
    sw_selection_take(editor, freed, &err);
}

static void shift_copy(SwProject *project, SwDocument *scene, const char *copy, SwVec2 by)
{
    SwText *parent = sw_reference_parent(project, scene, copy);
    SwTransform axes = sw_reference_transform(project, scene, sw_text_chars(parent)), moved = axes;
    sw_text_unref(parent);
    moved.origin = sw_vec2_add(moved.origin, by);
    sw_edit_keep_place(project, sw_document_find(scene, copy), &moved, &axes);
}

/* Each cell is a copy of the one before it, so the tree lists them as one reads them. */
SwReferences sw_arrange_grid(SwEditor *editor, SwGrid grid, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    SwDocument *scene = sw_editor_scene(editor);
    SwBounds extent = sw_stage_selection_extent(&(SwStage){editor});
    SwVec2 pitch = grid.gap;
    if (!sw_bounds_is_empty(extent))
        pitch = sw_vec2_add(pitch, sw_vec2_sub(extent.max, extent.min));
    SwReferences all = sw_selection_tops(editor), cell = sw_selection_tops(editor);
    if (!cell) sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("Nothing is selected"));
    for (int i = 1; cell && i < grid.columns * grid.rows; i++) {
        SwVec2 by = i % grid.columns ? (SwVec2){pitch.x, 0}
                                     : (SwVec2){(1 - grid.columns) * pitch.x, pitch.y};
        SwReferences copies = sw_edit_duplicate_objects(project, scene, cell, err);
        sw_references_free(cell);
        cell = copies;
        for (int k = 0; k < arrcount(cell); k++) {
            shift_copy(project, scene, cell[k]->chars, by);
            arrput(all, sw_text_ref(cell[k]));
        }
    }
    if (!cell) g_clear_pointer(&all, sw_references_free);
    sw_references_free(cell);
    return all;
}

char *sw_arrange_copy(SwEditor *editor, bool is_cut)
{
    SwProject *project = sw_editor_project(editor);
    SwDocument *scene = sw_editor_scene(editor);
    SwReferences tops = is_cut ? sw_selection_to_edit(editor) : sw_selection_tops(editor);
    if (!tops && !is_cut) sw_editor_toast(editor, _("What a run has made cannot be copied"));
    if (!tops) return NULL;
    SwData *clip = sw_object_clip_new(project, scene, tops, selection_centre(editor), is_cut);
    SwBuffer text = {0};
    sw_json_write(&text, clip);
    sw_data_unref(clip);
    if (is_cut) {
        sw_edit_begin_for(project, scene, _("Cut %s"), tops);
        sw_objects_delete(editor);
        sw_edit_end(project);
    }
    sw_references_free(tops);
    return sw_buffer_take(&text);
}

/* Never inside a placed prefab, where nobody would look for them. */
static const char *parent_for_copies(SwEditor *editor, const char *holder)
{
    SwWorld *world = sw_editor_world(editor);
    const SwObject *object = sw_editor_find_object(editor, holder);
    while (object && object->item->document != sw_editor_scene(editor))
        object = sw_object_parent(world, object);
    const SwObject *parent = object ? sw_object_parent(world, object) : NULL;
    return parent && parent->reference ? parent->reference->chars : sw_top_holder(editor);
}

void sw_arrange_paste(SwEditor *editor, const SwData *clip, SwVec2 offset)
{
    if (!sw_objects_may_edit(editor, NULL) || !sw_selection_holder(editor)) return;
    const char *holder = sw_selection_holder(editor);
    bool joins = *holder && sw_object_clip_holds_parts(clip);
    g_autofree char *parent = g_strdup(joins ? holder : parent_for_copies(editor, holder));
    SwError err;
    sw_selection_take(editor,
                      sw_edit_paste_objects(sw_editor_project(editor), sw_editor_scene(editor),
                                            parent, clip, joins ? NULL : &offset, &err),
                      &err);
}
