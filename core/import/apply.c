/* Lays a draft into a project. */
#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/texture.h"

static SwData *with_paths(const SwData *data, SwDraftFrame *paths)
{
    if (sw_str_starts_with(sw_data_as_text(data, ""), SW_DRAFT_PREFIX)) {
        const char *text = sw_text_chars(data->text);
        char *file = sw_asset_split(text, NULL);
        const char *path = shget(paths, file);
        char *asset = sw_format("%s%s", path ? path : file, text + strlen(file));
        SwData *mapped = sw_data_text(asset);
        free(asset);
        free(file);
        return mapped;
    }
    if (!sw_data_count(data)) return sw_data_ref(data);
    SwData *copy = NULL;
    for (int i = 0; i < data->count; i++) {
        SwData *value = with_paths(sw_data_at(data, i), paths);
        if (data->kind == SW_DATA_LIST)
            sw_data_append(&copy, value);
        else
            sw_data_put_new(&copy, sw_text_ref(data->members[i].key), value);
    }
    return copy;
}

bool sw_import_apply(SwProject *project, const SwDraft *draft, SwImportResult *result, SwError *err)
{
    *result = (SwImportResult){0};
    SwDraftFrame *paths = NULL;
    sw_edit_begin(project, "Import %s", sw_path_name(draft->def.path));
    bool is_done = true;
    for (int i = 0; is_done && i < shlen(draft->files); i++) {
        const SwDraftFile *file = draft->files[i].value;
        char *path =
            sw_project_free_path(project, sw_draft_folder_of(file->kind), file->name, file->suffix);
        shput(paths, file->path, path);
        is_done =
            sw_file_kind_is_binary(file->kind)
                ? sw_edit_create_from_bytes(project, path, file->bytes.bytes, file->bytes.size, err)
                : sw_edit_create(project, path, sw_data_map(), err);
        if (file->kind == SW_FILE_SCENE) arrput(result->scenes, sw_strdup(path));
        if (file->kind == SW_FILE_PICTURE) arrput(result->textures, sw_strdup(path));
        if (file->kind == SW_FILE_PREFAB) arrput(result->prefabs, sw_strdup(path));
    }
    for (int i = 0; is_done && i < shlen(draft->files); i++) {
        const SwDraftFile *file = draft->files[i].value;
        if (!file->data) continue;
        char *path = file->kind == SW_FILE_PICTURE ? sw_texture_path(paths[i].value)
                                                   : sw_strdup(paths[i].value);
        SwDocument *old = sw_project_document(project, path);
        if (old) sw_edit_delete(project, old);
        is_done = sw_edit_create(project, path, with_paths(file->data, paths), err);
        free(path);
    }
    (is_done ? sw_edit_end : sw_edit_cancel)(project);
    for (int i = 0; i < shlen(paths); i++) free((char *)paths[i].value);
    shfree(paths);
    sw_faults_add_all(&result->warnings, &draft->warnings);
    if (!is_done) sw_import_result_free(result);
    return is_done;
}

void sw_import_result_free(SwImportResult *result)
{
    sw_paths_free(result->scenes);
    sw_paths_free(result->textures);
    sw_paths_free(result->prefabs);
    sw_faults_free(&result->warnings);
    *result = (SwImportResult){0};
}
