#include "app/ui/object_actions.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/collider_edits.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

SwItem *sw_item_child_or_end(const SwItem *parent, int index)
{
    return index < sw_item_child_count(parent) ? parent->children[index] : NULL;
}

static void collect_tops(GHashTable *selected, const SwItem *parent, SwItem ***tops)
{
    for (int i = 0; i < sw_item_child_count(parent); i++) {
        if (g_hash_table_contains(selected, parent->children[i]))
            arrput(*tops, parent->children[i]);
        else
            collect_tops(selected, parent->children[i], tops);
    }
    for (int i = 0; i < sw_item_override_count(parent); i++)
        collect_tops(selected, parent->overrides[i], tops);
}

SwItem **sw_selection_tops(SwEditor *editor)
{
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < sw_editor_selection_count(editor); i++)
        g_hash_table_add(selected, sw_editor_selected_item(editor, i));
    SwItem **tops = NULL;
    if (g_hash_table_size(selected)) collect_tops(selected, sw_editor_scene(editor)->root, &tops);
    return tops;
}

bool sw_item_holds_objects(SwProject *project, const SwItem *item)
{
    if (sw_item_is_root(item)) return true;
    SwObjectKind kind = sw_item_kind(project, item);
    return kind == SW_GROUP || kind == SW_SPRITE;
}

SwItem *sw_selection_holder(SwEditor *editor)
{
    SwDocument *scene = sw_editor_scene(editor);
    if (!scene || scene->broken) return NULL;
    SwItem *item = sw_editor_selection_count(editor) ? sw_editor_selected_item(editor, 0) : NULL;
    if (!item) return scene->root;
    bool holds = sw_item_holds_objects(sw_editor_project(editor), item);
    return holds || sw_item_is_root(item->parent) ? item : item->parent;
}

bool sw_item_wears(const SwItem *holder, const char *asset)
{
    const char *key = sw_file_kind(asset) == SW_FILE_GRAPH ? "graph" : "asset";
    for (int i = 0; !sw_item_is_root(holder) && i < sw_item_child_count(holder); i++)
        if (sw_str_equal(sw_data_as_text(sw_data_get(holder->children[i]->keys, key), NULL), asset))
            return true;
    return false;
}

SwVec2 sw_default_position(SwEditor *editor, const SwItem *parent)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(editor));
    if (!sw_item_is_root(parent)) return (SwVec2){0, 0};
    return (SwVec2){floor(settings->width / 2), floor(settings->height / 2)};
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

void sw_objects_add(SwEditor *editor, SwItem *parent, SwObjectKind kind, SwVec2 position)
{
    SwError err;
    SwItem *item = sw_edit_add_object(sw_editor_project(editor), parent, kind, position, &err);
    if (item)
        present(editor, item);
    else
        sw_editor_report(editor, &err);
}

void sw_objects_place(SwEditor *editor, SwItem *parent, const SwItem *before, const char *asset,
                      SwVec2 position)
{
    SwProject *project = sw_editor_project(editor);
    SwError err;
    g_autofree char *name = sw_path_stem(asset);
    sw_edit_begin(project, _("Place %s"), name);
    SwItem *item = sw_edit_place_asset(project, parent, asset, position, &err);
    bool is_placed =
        item && (!before || sw_edit_move(project, item, parent, sw_item_index(before), &err));
    if (finish_step(editor, is_placed, &err)) present(editor, item);
}

static void begin_step_for(SwProject *project, const char *verb, SwItem **items)
{
    if (arrcount(items) == 1)
        sw_edit_begin(project, "%s %s", verb, sw_item_name(project, items[0]));
    else
        sw_edit_begin(project, _("%s %d objects"), verb, arrcount(items));
}

void sw_objects_duplicate(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwItem **items = sw_selection_tops(editor);
    const char **copies = NULL;
    SwError err;
    begin_step_for(project, _("Duplicate"), items);
    for (int i = 0; i < arrcount(items); i++) {
        SwItem *copy = sw_edit_duplicate(project, items[i], &err);
        if (!copy) break;
        arrput(copies, sw_item_id(copy));
    }
    if (finish_step(editor, arrcount(copies) == arrcount(items), &err))
        sw_editor_select_all_of(editor, copies, arrcount(copies));
    arrfree(copies);
    arrfree(items);
}

void sw_objects_delete(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwItem **items = sw_selection_tops(editor);
    begin_step_for(project, _("Delete"), items);
    sw_editor_select(editor, NULL);
    for (int i = arrcount(items) - 1; i >= 0; i--) sw_edit_remove(project, items[i]);
    sw_edit_end(project);
    arrfree(items);
}

bool sw_objects_can_fit_to_sprite(SwEditor *editor)
{
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        const SwItem *item = sw_editor_selected_item(editor, i);
        if (item && sw_item_can_fit_sprite(sw_editor_project(editor), item)) return true;
    }
    return false;
}

void sw_objects_fit_to_sprite(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "%s", _("Fit to sprite"));
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        SwItem *item = sw_editor_selected_item(editor, i);
        if (item) sw_edit_fit_to_sprite(project, item);
    }
    sw_edit_end(project);
}

bool sw_objects_can_move(SwEditor *editor, const SwItem *parent)
{
    for (; !sw_item_is_root(parent); parent = parent->parent)
        if (sw_editor_is_selected(editor, sw_item_id(parent))) return false;
    return true;
}

void sw_objects_move(SwEditor *editor, SwItem *parent, const SwItem *before)
{
    SwProject *project = sw_editor_project(editor);
    SwItem **items = sw_selection_tops(editor);
    SwError err;
    while (before && sw_editor_is_selected(editor, sw_item_id(before)))
        before = sw_item_child_or_end(parent, sw_item_index(before) + 1);
    begin_step_for(project, _("Rearrange"), items);
    bool is_moved = true;
    for (int i = 0; is_moved && i < arrcount(items); i++) {
        int index = before ? sw_item_index(before) : sw_item_child_count(parent);
        int own_index = items[i]->parent == parent ? sw_item_index(items[i]) : INT_MAX;
        if (own_index < index) index--;
        if (own_index != index) is_moved = sw_edit_reparent(project, items[i], parent, index, &err);
    }
    finish_step(editor, is_moved, &err);
    arrfree(items);
}

bool sw_object_set_key(SwEditor *editor, SwItem *item, const char *verb, const char *key,
                       SwData *value)
{
    SwProject *project = sw_editor_project(editor);
    SwError err;
    sw_edit_begin(project, "%s %s", verb, sw_item_name(project, item));
    return finish_step(editor, sw_edit_set(project, item, key, value, &err), &err);
}

void sw_objects_shift(SwEditor *editor, SwShift shift)
{
    SwItem **items = sw_selection_tops(editor);
    if (!items) return;
    SwItem *item = shift == SW_SHIFT_DOWN ? arrlast(items) : items[0], *parent = item->parent;
    int index = sw_item_index(item);
    arrfree(items);
    if (shift == SW_SHIFT_UP && index > 0)
        sw_objects_move(editor, parent, parent->children[index - 1]);
    else if (shift == SW_SHIFT_DOWN)
        sw_objects_move(editor, parent, sw_item_child_or_end(parent, index + 2));
    else if (shift == SW_SHIFT_OUT && !sw_item_is_root(parent))
        sw_objects_move(editor, parent->parent,
                        sw_item_child_or_end(parent->parent, sw_item_index(parent) + 1));
    else if (shift == SW_SHIFT_IN && index > 0 &&
             sw_item_holds_objects(sw_editor_project(editor), parent->children[index - 1]))
        sw_objects_move(editor, parent->children[index - 1], NULL);
}
