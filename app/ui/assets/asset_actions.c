#include "app/ui/assets/asset_actions.h"

#include "app/ui/assets/asset_folders.h"
#include "app/ui/assets/asset_listing.h"
#include "app/ui/drawer/replay_open.h"
#include "app/ui/objects/object_actions.h"
#include "core/project/asset_edits.h"
#include "core/project/object_edits.h"
#include "core/project/texture_edits.h"

#include <glib/gi18n.h>

/* Ends the step that made `file`, which may be NULL. */
static bool keep_new(SwEditor *editor, const SwDocument *file, const char *folder, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    bool is_made = file != NULL;
    g_autofree char *usual = file ? sw_asset_folder(file->path) : NULL;
    if (file && folder && !g_str_equal(folder, usual)) {
        g_autofree char *name = sw_asset_name(file->path);
        g_autofree char *path =
            sw_project_free_path(project, folder, name, sw_file_kind_suffix(file->kind));
        is_made = sw_edit_move_asset(project, file->path, path, err);
    }
    (is_made ? sw_edit_end : sw_edit_cancel)(project);
    if (!is_made) sw_editor_report(editor, err);
    return is_made;
}

void sw_assets_new_collider(SwEditor *editor, SwShapeKind shape, const char *folder)
{
    SwProject *project = sw_editor_project(editor);
    const char *word = sw_props_find(SW_COLLIDER, "shape")->choices[shape];
    SwError err;
    sw_edit_begin(project, _("New %s collider"), word);
    SwDocument *file = sw_edit_new_file(project, SW_FILE_COLLIDER, word, &err);
    if (file) sw_edit_set(project, sw_document_asset(file), "shape", sw_data_text(word), NULL);
    if (keep_new(editor, file, folder, &err)) sw_editor_select_file(editor, file->path);
}

void sw_assets_new_document(SwEditor *editor, SwFileKind kind, const char *folder)
{
    SwProject *project = sw_editor_project(editor);
    SwError err;
    sw_edit_begin(project, _("New %s"), sw_file_kind_label(kind));
    const SwDocument *file =
        sw_edit_new_file(project, kind, kind == SW_FILE_SCENE ? "scene" : "behavior", &err);
    if (!keep_new(editor, file, folder, &err)) return;
    sw_editor_show(editor, file->path, NULL);
    sw_editor_select_file(editor, file->path);
}

bool sw_asset_can_be_opened(const char *path)
{
    SwFileKind kind = sw_file_kind(path);
    return sw_file_opens_in_tab(kind) || kind == SW_FILE_GRAPH || kind == SW_FILE_REPLAY;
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
    if (sw_file_kind(asset) == SW_FILE_REPLAY)
        sw_replay_open(editor, asset, 0);
    else if (sw_asset_can_be_opened(asset))
        sw_editor_show(editor, asset, NULL);
    else if (sw_asset_can_be_placed(asset))
        sw_assets_place(editor, asset);
    else
        sw_editor_select_file(editor, asset);
}

static void tell_what_stays(SwEditor *editor, const char *folder)
{
    if (sw_folder_has_other_files(sw_editor_project(editor), folder))
        sw_editor_toast(editor, _("Files that Sparkwire does not use stay in %s"), folder);
}

void sw_assets_delete(SwEditor *editor, const char *entry)
{
    SwProject *project = sw_editor_project(editor);
    SwError err;
    const char *frame;
    g_autofree char *path = sw_asset_split(entry, &frame);
    bool is_done = frame ? sw_texture_remove_frames(project, path, SW_KEYS(frame), &err)
                   : sw_entry_is_folder(path) ? sw_folder_delete(project, path, &err)
                                              : sw_edit_delete_asset(project, path, &err);
    if (!is_done) sw_editor_report(editor, &err);
    if (is_done && sw_entry_is_folder(path)) tell_what_stays(editor, path);
}

void sw_assets_duplicate(SwEditor *editor, const char *path)
{
    SwError err;
    const SwDocument *copy = sw_edit_duplicate_asset(sw_editor_project(editor), path, &err);
    if (copy)
        sw_editor_select_file(editor, copy->path);
    else
        sw_editor_report(editor, &err);
}

static bool move(SwEditor *editor, const char *entry, const char *path, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    if (!sw_entry_is_folder(entry)) return sw_edit_move_asset(project, entry, path, err);
    bool is_moved = sw_folder_move(project, entry, path, err);
    if (is_moved && !g_str_equal(entry, path)) tell_what_stays(editor, entry);
    return is_moved;
}

void sw_assets_move(SwEditor *editor, const char *entry, const char *folder)
{
    SwError err;
    g_autofree char *path = sw_asset_path_in(entry, folder);
    if (!move(editor, entry, path, &err)) sw_editor_report(editor, &err);
}

char *sw_assets_rename(SwEditor *editor, const char *entry, const char *name, SwError *err)
{
    const char *frame;
    g_autofree char *file = sw_asset_split(entry, &frame), *bare = sw_name_trimmed(name);
    if (frame)
        return sw_edit_rename_frame(sw_editor_project(editor), file, frame, bare, err)
                   ? g_strconcat(file, "#", bare, NULL)
                   : NULL;
    g_autofree char *path = sw_asset_path_named(entry, name, err);
    return path && move(editor, entry, path, err) ? g_steal_pointer(&path) : NULL;
}
