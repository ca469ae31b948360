#include "app/ui/objects/object_actions.h"

#include "app/ui/objects/hud_actions.h"
#include "app/ui/objects/soft_numbers.h"
#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/collider_edits.h"
#include "core/project/object_clip.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/soft_edits.h"
#include "runtime/world/cameras.h"

#include <glib/gi18n.h>

bool sw_objects_may_edit(SwEditor *editor, const char *reference)
{
    sw_editor_cancel_drag(editor);
    if (sw_editor_mode(editor) == SW_MODE_PLAY)
        sw_editor_toast(editor,
                        _("Play works on a copy of the scene. Stop it to make this change"));
    else if (sw_reference_is_spawned(reference))
        sw_editor_toast(editor, _("The run has made this object. Stop it to make this change"));
    else
        return true;
    return false;
}

SwReferences sw_selection_tops(SwEditor *editor)
{
    const char **selected = NULL;
    for (int i = 0; i < sw_editor_selection_count(editor); i++)
        arrput(selected, sw_editor_selected(editor, i));
    SwReferences tops = sw_references_tops(sw_editor_project(editor), sw_editor_scene(editor),
                                           selected, arrcount(selected));
    arrfree(selected);
    return tops;
}

SwReferences sw_selection_to_edit(SwEditor *editor)
{
    for (int i = 0; i < sw_editor_selection_count(editor); i++)
        if (!sw_objects_may_edit(editor, sw_editor_selected(editor, i))) return NULL;
    return sw_selection_tops(editor);
}

void sw_selection_take(SwEditor *editor, SwReferences made, const SwError *err)
{
    const char **chars = NULL;
    for (int i = 0; i < arrcount(made); i++) arrput(chars, made[i]->chars);
    if (made)
        sw_editor_select_all_of(editor, chars, arrcount(chars));
    else
        sw_editor_report(editor, err);
    arrfree(chars);
    sw_references_free(made);
}

bool sw_item_holds_objects(SwProject *project, const SwItem *item)
{
    return sw_item_is_root(item) || sw_kind_holds_objects(sw_item_kind(project, item));
}

const char *sw_top_holder(SwEditor *editor)
{
    return sw_item_id(sw_document_holder(sw_editor_scene(editor)));
}

const char *sw_selection_holder(SwEditor *editor)
{
    const SwDocument *scene = sw_editor_scene(editor);
    if (!scene || scene->broken) return NULL;
    const char *selected = sw_editor_selected(editor, 0);
    const SwObject *object = selected ? sw_editor_find_object(editor, selected) : NULL;
    if (object && !sw_kind_holds_objects(object->props.kind) && object->parent)
        object = sw_object_parent(sw_editor_world(editor), object);
    return object && object->reference ? object->reference->chars : sw_top_holder(editor);
}

bool sw_object_wears(SwEditor *editor, const char *holder, const char *asset)
{
    const char *key = sw_file_kind(asset) == SW_FILE_GRAPH ? "graph" : "asset";
    SwWorld *world = sw_editor_world(editor);
    const SwObject *object = sw_editor_find_object(editor, holder);
    for (const SwObject *child = object ? sw_object_first_child(world, object) : NULL; child;
         child = sw_object_next_sibling(world, child))
        if (sw_str_equal(sw_data_as_text(sw_data_get(child->item->keys, key), NULL), asset))
            return true;
    return false;
}

SwVec2 sw_default_position(SwEditor *editor, const char *parent)
{
    if (*parent || !sw_editor_world(editor)) return (SwVec2){0, 0};
    SwVec2 middle = sw_world_shot(sw_editor_world(editor)).center;
    return (SwVec2){floor(middle.x), floor(middle.y)};
}

SwVec2 sw_position_under(SwEditor *editor, const char *parent, SwVec2 point)
{
    SwVec2 local = {0, 0};
    sw_object_point_from_world(sw_editor_world(editor), sw_editor_find_object(editor, parent),
                               point, &local);
    return (SwVec2){round(local.x * 1e4) / 1e4, round(local.y * 1e4) / 1e4};
}

static bool finish_step(SwEditor *editor, bool succeeded, const SwError *err)
{
    if (succeeded) {
        sw_edit_end(sw_editor_project(editor));
    } else {
        sw_edit_cancel(sw_editor_project(editor));
        sw_editor_report(editor, err);
    }
    return succeeded;
}

bool sw_object_show_graph(SwEditor *editor, const SwItem *item)
{
    SwProps props;
    sw_item_resolve(sw_editor_project(editor), item, &props);
    bool has_graph = props.kind == SW_BEHAVIOR && props.behavior.graph;
    if (has_graph) sw_editor_show(editor, props.behavior.graph->chars, NULL);
    sw_props_clear(&props);
    return has_graph;
}

static void present(SwEditor *editor, const SwItem *item)
{
    sw_editor_select(editor, sw_item_id(item));
    sw_object_show_graph(editor, item);
}

static SwItem *item_to_edit(SwEditor *editor, const char *reference)
{
    return sw_edit_placed_item(sw_editor_project(editor), sw_editor_scene(editor), reference);
}

/* Among the document's own children of `holder`, which come after those of a prefab. */
static int index_before(const SwItem *holder, const char *before)
{
    if (!before) return sw_item_child_count(holder);
    const SwItem *item = sw_document_find(holder->document, before);
    return item && item->parent == holder ? item->index : 0;
}

void sw_objects_add(SwEditor *editor, const char *parent, SwObjectKind kind, SwVec2 position)
{
    if (!sw_objects_may_edit(editor, parent)) return;
    SwProject *project = sw_editor_project(editor);
    SwError err;
    sw_edit_begin(project, _("Add %s"), sw_object_type(kind)->key);
    SwItem *holder = item_to_edit(editor, parent);
    SwItem *item = kind == SW_SOFTBODY ? sw_edit_add_softbody(project, holder, position, &err)
                                       : sw_edit_add_object(project, holder, kind, position, &err);
    if (finish_step(editor, item, &err)) present(editor, item);
}

bool sw_objects_place(SwEditor *editor, const char *parent, const char *before, const char *asset,
                      SwVec2 position)
{
    if (!sw_objects_may_edit(editor, parent)) return false;
    SwProject *project = sw_editor_project(editor);
    SwError err;
    g_autofree char *name = sw_path_stem(asset);
    sw_edit_begin(project, _("Place %s"), name);
    SwItem *holder = item_to_edit(editor, parent);
    int index = index_before(holder, before);
    SwItem *item = sw_edit_place_asset(project, holder, asset, position, &err);
    bool is_placed = item && sw_edit_move(project, item, holder, index, &err);
    if (finish_step(editor, is_placed, &err)) present(editor, item);
    return is_placed;
}

bool sw_objects_duplicate(SwEditor *editor)
{
    SwReferences tops = sw_selection_to_edit(editor);
    if (!tops) return false;
    SwError err;
    SwReferences copies =
        sw_edit_duplicate_objects(sw_editor_project(editor), sw_editor_scene(editor), tops, &err);
    bool has_copies = copies != NULL;
    sw_references_free(tops);
    sw_selection_take(editor, copies, &err);
    return has_copies;
}

void sw_objects_delete(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwDocument *scene = sw_editor_scene(editor);
    SwReferences tops = sw_selection_to_edit(editor);
    if (tops && sw_str_equal(tops[0]->chars, sw_top_holder(editor))) {
        sw_editor_toast(editor, _("A prefab cannot be without its top object"));
    } else if (tops) {
        sw_edit_begin_for(project, scene, _("Delete %s"), tops);
        sw_editor_select(editor, NULL);
        for (int i = arrcount(tops) - 1; i >= 0; i--)
            sw_edit_remove_placed(project, scene, tops[i]->chars);
        sw_edit_end(project);
    }
    sw_references_free(tops);
}

static bool can_fit_to_sprite(SwEditor *editor, const char *reference)
{
    const SwObject *object = sw_editor_find_object(editor, reference);
    if (!object || !object->reference || !sw_kind_collides(object->props.kind)) return false;
    const SwObject *parent = sw_object_parent(sw_editor_world(editor), object);
    return parent && parent->props.kind == SW_SPRITE && sw_props_have_size(&object->props);
}

bool sw_objects_can_fit_to_sprite(SwEditor *editor)
{
    for (int i = 0; i < sw_editor_selection_count(editor); i++)
        if (can_fit_to_sprite(editor, sw_editor_selected(editor, i))) return true;
    return false;
}

void sw_objects_fit_to_sprite(SwEditor *editor)
{
    if (!sw_objects_may_edit(editor, NULL)) return;
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "%s", _("Fit to sprite"));
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        if (!can_fit_to_sprite(editor, sw_editor_selected(editor, i))) continue;
        const SwSoftNumbers *numbers =
            sw_soft_numbers_note(editor, sw_editor_scene(editor), sw_editor_selected(editor, i));
        SwItem *item = item_to_edit(editor, sw_editor_selected(editor, i));
        sw_edit_fit_to_sprite(project, item);
        if (sw_override_is_empty(item)) sw_edit_remove(project, item);
        sw_soft_numbers_follow(numbers);
    }
    sw_edit_end(project);
}

bool sw_objects_can_move(SwEditor *editor, const char *parent)
{
    for (const SwObject *above = sw_editor_find_object(editor, parent); above;
         above = sw_object_parent(sw_editor_world(editor), above))
        if (above->reference && sw_editor_is_selected(editor, above->reference->chars))
            return false;
    return true;
}

/* The items of the selection, as an stb_ds array; NULL, with a toast, unless all may move. */
static SwItem **items_to_move(SwEditor *editor, SwReferences tops)
{
    SwItem **items = NULL;
    for (int i = 0; i < arrcount(tops); i++) {
        SwError err;
        arrput(items, sw_reference_movable(sw_editor_project(editor), sw_editor_scene(editor),
                                           tops[i]->chars, &err));
        if (arrlast(items)) continue;
        sw_editor_report(editor, &err);
        arrfree(items);
        break;
    }
    return items;
}

static SwItem *child_or_end(const SwItem *parent, int index)
{
    return index < sw_item_child_count(parent) ? parent->children[index] : NULL;
}

static bool move_items(SwEditor *editor, SwItem **items, SwItem *holder, int first, SwError *err)
{
    const SwItem *before = child_or_end(holder, first);
    while (before && sw_editor_is_selected(editor, sw_item_id(before)))
        before = child_or_end(holder, before->index + 1);
    for (int i = 0; i < arrcount(items); i++) {
        int index = before ? before->index : sw_item_child_count(holder);
        int own_index = items[i]->parent == holder ? items[i]->index : INT_MAX;
        if (own_index < index) index--;
        if (own_index != index &&
            !sw_edit_reparent(sw_editor_project(editor), items[i], holder, index, err))
            return false;
    }
    return true;
}

void sw_objects_move(SwEditor *editor, const char *parent, const char *before)
{
    SwReferences tops = sw_objects_may_edit(editor, parent) ? sw_selection_to_edit(editor) : NULL;
    SwItem **items = items_to_move(editor, tops);
    if (items) {
        SwError err;
        sw_edit_begin_for(sw_editor_project(editor), sw_editor_scene(editor), _("Rearrange %s"),
                          tops);
        SwItem *holder = item_to_edit(editor, parent);
        SwKeptPlace *places = NULL;
        for (int i = 0; i < arrcount(tops); i++) sw_places_note(editor, tops[i]->chars, &places);
        bool has_moved = move_items(editor, items, holder, index_before(holder, before), &err);
        sw_places_restore(editor, places);
        finish_step(editor, has_moved, &err);
    }
    arrfree(items);
    sw_references_free(tops);
}

static const char *id_at(const SwItem *parent, int index)
{
    return child_or_end(parent, index) ? sw_item_id(parent->children[index]) : NULL;
}

static void move_out(SwEditor *editor, const SwItem *parent, const char *reference)
{
    SwText *above =
        sw_reference_parent(sw_editor_project(editor), sw_editor_scene(editor), reference);
    const SwItem *holder = parent->parent;
    sw_objects_move(editor, sw_text_chars(above),
                    parent->target ? NULL : id_at(holder, parent->index + 1));
    sw_text_unref(above);
}

void sw_objects_shift(SwEditor *editor, SwShift shift)
{
    SwReferences tops = sw_selection_to_edit(editor);
    SwItem **items = items_to_move(editor, tops);
    sw_references_free(tops);
    if (!items) return;
    const SwItem *item = shift == SW_SHIFT_DOWN ? arrlast(items) : items[0], *parent = item->parent;
    arrfree(items);
    SwText *reference = sw_item_reference(parent);
    int index = item->index;
    if (shift == SW_SHIFT_UP && index > 0)
        sw_objects_move(editor, sw_text_chars(reference), id_at(parent, index - 1));
    else if (shift == SW_SHIFT_DOWN)
        sw_objects_move(editor, sw_text_chars(reference), id_at(parent, index + 2));
    else if (shift == SW_SHIFT_OUT && parent != sw_document_holder(parent->document))
        move_out(editor, parent, sw_text_chars(reference));
    else if (shift == SW_SHIFT_IN && index > 0 &&
             sw_item_holds_objects(sw_editor_project(editor), parent->children[index - 1]))
        sw_objects_move(editor, id_at(parent, index - 1), NULL);
    sw_text_unref(reference);
}
