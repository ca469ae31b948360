#include "app/ui/asset_actions.h"

#include "app/ui/object_actions.h"
#include "app/ui/thumbnail.h"
#include "core/project/asset_edits.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

static SwDocument *import_one(SwEditor *editor, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    g_autofree char *full_name = g_file_get_parse_name(file);
    g_autofree char *name = g_path_get_basename(full_name);
    SwError err;
    SwDocument *picture =
        path ? sw_edit_import_picture(sw_editor_project(editor), path, &err) : NULL;
    if (!picture)
        sw_editor_toast(editor, _("%s was not imported: %s"), name,
                        path ? err.cause : _("it is not a file on this computer"));
    return picture;
}

void sw_assets_import(SwEditor *editor, GListModel *files)
{
    guint count = g_list_model_get_n_items(files);
    const SwDocument *last = NULL;
    sw_edit_begin(sw_editor_project(editor), "%s",
                  count == 1 ? _("Import picture") : _("Import pictures"));
    for (guint i = 0; i < count; i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        const SwDocument *picture = import_one(editor, file);
        if (picture) last = picture;
    }
    sw_edit_end(sw_editor_project(editor));
    if (last) sw_editor_select_file(editor, last->path);
}

void sw_assets_new_collider(SwEditor *editor, SwShapeKind shape)
{
    SwProject *project = sw_editor_project(editor);
    const char *word = sw_props_find(SW_COLLIDER, "shape")->choices[shape];
    SwError err;
    sw_edit_begin(project, _("New %s collider"), word);
    SwDocument *file = sw_edit_new_file(project, SW_FILE_COLLIDER, word, &err);
    if (file && sw_edit_set(project, sw_document_asset(file), "shape", sw_data_text(word), &err)) {
        sw_edit_end(project);
        sw_editor_select_file(editor, file->path);
    } else {
        sw_edit_cancel(project);
        sw_editor_report(editor, &err);
    }
}

void sw_assets_new_document(SwEditor *editor, SwFileKind kind)
{
    SwError err;
    const char *name = kind == SW_FILE_SCENE ? "scene" : "behavior";
    const SwDocument *file = sw_edit_new_file(sw_editor_project(editor), kind, name, &err);
    if (!file) {
        sw_editor_report(editor, &err);
        return;
    }
    sw_editor_show(editor, file->path, NULL);
    sw_editor_select_file(editor, file->path);
}

bool sw_asset_can_be_opened(const char *path)
{
    return sw_file_opens_in_tab(sw_file_kind(path)) || sw_file_kind(path) == SW_FILE_GRAPH;
}

void sw_assets_place(SwEditor *editor, const char *path)
{
    g_autofree char *asset = g_strdup(path); /* It may be the selection's, which placing changes. */
    const SwDocument *scene = sw_editor_scene(editor);
    if (scene && !scene->broken)
        sw_objects_place(editor, sw_top_holder(editor), NULL, asset,
                         sw_default_position(editor, sw_top_holder(editor)));
    else
        sw_editor_toast(editor, "%s", _("Open a scene to place it in"));
}

void sw_assets_use(SwEditor *editor, const char *path)
{
    g_autofree char *asset = g_strdup(path);
    if (sw_asset_can_be_opened(asset))
        sw_editor_show(editor, asset, NULL);
    else
        sw_assets_place(editor, asset);
}

void sw_assets_delete(SwEditor *editor, const char *path)
{
    SwError err;
    if (!sw_edit_delete_asset(sw_editor_project(editor), path, &err))
        sw_editor_report(editor, &err);
}
