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

char *sw_assets_suggest_path(SwEditor *editor, SwFileKind kind, const char *folder)
{
    const char *usual = kind == SW_FILE_SCENE ? "scenes" : "behaviors";
    return sw_project_free_path(sw_editor_project(editor), folder ? folder : usual,
                                kind == SW_FILE_SCENE ? "level" : "behavior",
                                sw_file_kind_suffix(kind));
}

bool sw_assets_new_document(SwEditor *editor, const char *suggested, const char *name, SwError *err)
{
    SwProject *project = sw_editor_project(editor);
    g_autofree char *path = sw_asset_path_named(suggested, name, err);
    if (!path) return false;
    sw_edit_begin(project, "%s",
                  sw_file_kind(path) == SW_FILE_SCENE ? _("New scene") : _("New behavior graph"));
    bool is_made = sw_edit_create(project, path, sw_data_map(), err);
    (is_made ? sw_edit_end : sw_edit_cancel)(project);
    if (!is_made) return false;
    sw_editor_show(editor, path, NULL);
    sw_editor_select_file(editor, path);
    return true;
}

bool sw_asset_is_start_scene(SwEditor *editor, const char *path)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(editor));
    return sw_str_equal(sw_text_chars(settings->start_scene), path);
}

void sw_assets_start_with(SwEditor *editor, const char *scene)
{
    SwProject *project = sw_editor_project(editor);
    SwError err;
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, &err);
    if (!settings) {
        sw_editor_report(editor, &err);
        return;
    }
    sw_edit_begin(project, "%s", _("Set start scene"));
    sw_edit_put(project, settings, SW_KEYS("start_scene"), sw_data_text(scene));
    sw_edit_end(project);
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

static void delete_entry(SwEditor *editor, const char *entry)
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

void sw_assets_delete(SwEditor *editor, const char *const *entries)
{
    SwProject *project = sw_editor_project(editor);
    guint count = g_strv_length((char **)entries);
    if (count > 1)
        sw_edit_begin(project, ngettext("Delete %u asset", "Delete %u assets", count), count);
    /* From the end, since a picture is listed before its frames. */
    for (guint i = count; i > 0; i--) delete_entry(editor, entries[i - 1]);
    if (count > 1) sw_edit_end(project);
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

void sw_assets_move(SwEditor *editor, const char *const *entries, const char *folder)
{
    SwProject *project = sw_editor_project(editor);
    guint count = g_strv_length((char **)entries);
    if (count > 1)
        sw_edit_begin(project, ngettext("Move %u asset", "Move %u assets", count), count);
    for (; *entries; entries++) {
        if (sw_entry_is_frame(*entries) || g_str_equal(*entries, folder)) continue;
        SwError err;
        g_autofree char *path = sw_asset_path_in(*entries, folder);
        if (!move(editor, *entries, path, &err)) sw_editor_report(editor, &err);
    }
    if (count > 1) sw_edit_end(project);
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
