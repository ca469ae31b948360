#include "core/project/asset_edits.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/import_record.h"
#include "core/project/name_walk.h"
#include "core/project/project_private.h"
#include "core/project/renaming.h"
#include "core/project/texture_edits.h"

enum { LONGEST_NAME = 200 }; /* Bytes, which leaves room for a suffix and a backup's. */

static bool is_folder(const char *path) { return sw_str_ends_with(path, "/"); }

static size_t name_start(const char *path)
{
    size_t start = strlen(path) - is_folder(path);
    while (start > 0 && path[start - 1] != '/') start--;
    return start;
}

static const char *suffix_of(const char *path)
{
    if (is_folder(path)) return path + strlen(path) - 1;
    SwFileKind kind = sw_file_kind(path);
    if (sw_file_kind_is_binary(kind)) return strrchr(path, '.');
    return path + strlen(path) - strlen(sw_file_kind_suffix(kind));
}

char *sw_asset_folder(const char *path) { return sw_strndup(path, name_start(path)); }

char *sw_asset_name(const char *path)
{
    const char *name = path + name_start(path);
    return sw_strndup(name, (size_t)(suffix_of(path) - name));
}

char *sw_asset_path_in(const char *path, const char *folder)
{
    return sw_format("%s%s", folder, path + name_start(path));
}

static const char *name_fault(const char *name)
{
    if (!*name) return "a name is needed";
    if (strlen(name) > LONGEST_NAME) return "that name is too long";
    if (*name == '.') return "a name that begins with a dot would be hidden";
    for (; *name; name++)
        if ((unsigned char)*name < 0x20 || strchr("/\\:*?\"<>|#", *name))
            return "a name cannot have any of / \\ : * ? \" < > | #";
    return NULL;
}

char *sw_asset_path_named(const char *path, const char *name, SwError *err)
{
    const char *suffix = suffix_of(path);
    char *bare = sw_name_trimmed(name), *named = NULL;
    if (sw_str_ends_with(bare, suffix)) bare[strlen(bare) - strlen(suffix)] = '\0';
    if (name_fault(bare))
        sw_error_set(err, SW_ERROR_PATH, "", 0, "%s", name_fault(bare));
    else
        named = sw_format("%.*s%s%s", (int)name_start(path), path, bare, suffix);
    free(bare);
    return named;
}

/* The file with its texture file, or all that is in the folder: an stb_ds array. NULL when there
 * are none, or one cannot be read, since it could neither be written again nor brought back. */
static SwDocument **documents_of(SwProject *project, const char *path, SwError *err)
{
    char *texture = sw_file_kind(path) == SW_FILE_PICTURE ? sw_texture_path(path) : NULL;
    SwDocument **documents = NULL;
    bool is_sound = true;
    for (int i = 0; is_sound && i < sw_project_file_count(project); i++) {
        const char *each = sw_project_file_path(project, i);
        if (sw_file_kind(each) == SW_FILE_SETTINGS ||
            !(sw_asset_is_within(each, path) || sw_str_equal(each, texture)))
            continue;
        arrput(documents, sw_project_require(project, each, err));
        is_sound = arrlast(documents);
    }
    if (!documents) sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no asset \"%s\"", path);
    if (!is_sound) arrfree(documents);
    free(texture);
    return documents;
}

static bool is_among(SwDocument **documents, const SwDocument *document)
{
    for (int i = 0; i < arrcount(documents); i++)
        if (documents[i] == document) return true;
    return false;
}

/* Whether the two are one path, or one a folder on the way to the other, in any letter case: on
 * Windows and macOS case tells no files apart. */
static bool paths_clash(const char *a, const char *b)
{
    size_t shared = strlen(a) < strlen(b) ? strlen(a) : strlen(b);
    char after = (a[shared] ? a : b)[shared];
    if (after && after != '/' && !(shared && a[shared - 1] == '/')) return false;
    char *start_a = sw_strndup(a, shared), *start_b = sw_strndup(b, shared);
    bool is_same = sw_str_equal_ignoring_case(start_a, start_b);
    free(start_a);
    free(start_b);
    return is_same;
}

static bool path_is_free(SwProject *project, SwDocument **moving, const char *path, SwError *err)
{
    char *texture = sw_texture_path(path);
    const SwDocument *taker = NULL;
    for (int i = 0; !taker && i < arrcount(project->listed); i++) {
        const SwDocument *other = project->listed[i];
        if ((paths_clash(other->path, path) || sw_str_equal(other->path, texture)) &&
            !is_among(moving, other))
            taker = other;
    }
    free(texture);
    return !taker || sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a \"%s\" already",
                                  is_folder(path) ? path : taker->path);
}

static bool can_become(const char *path, const char *new_path, SwError *err)
{
    char *bare = sw_strndup(new_path, strlen(new_path) - is_folder(new_path));
    const char *fault = sw_path_fault(bare);
    if (!fault && (bare[0] == '.' || strstr(bare, "/."))) fault = "would be hidden";
    free(bare);
    if (fault) return sw_error_set(err, SW_ERROR_PATH, "", 0, "\"%s\" %s", new_path, fault);
    if (is_folder(path) != is_folder(new_path) || sw_file_kind(path) != sw_file_kind(new_path))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" would be another kind of file",
                            new_path);
    if (is_folder(path) && sw_str_starts_with(path, new_path))
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a \"%s\" already", new_path);
    return !is_folder(path) || !sw_str_starts_with(new_path, path) ||
           sw_error_set(err, SW_ERROR_CIRCLE, "", 0, "a folder cannot go inside itself");
}

typedef struct {
    SwRenaming renaming;
    bool was_awaited; /* Something named the new name while there was no such asset. */
} Renamer;

static char *rename_use(const char *name, const SwUse *use, void *user)
{
    Renamer *renamer = user;
    renamer->was_awaited |= sw_asset_is_within(name, renamer->renaming.to);
    return sw_renaming_apply(&renamer->renaming, name);
}

/* Takes `edits`, those to the asset itself, and does them together with those to its uses. */
static void rename_everywhere(SwProject *project, SwRenaming renaming, SwEdit *edits,
                              SwDocument *shown)
{
    Renamer renamer = {renaming};
    SwEdit *to_uses = sw_walk_names(project, SW_USE_OF_ASSET, rename_use, &renamer);
    for (int i = 0; i < arrcount(to_uses); i++) arrput(edits, to_uses[i]);
    arrfree(to_uses);
    sw_history_do_together(project, shown, edits, renamer.was_awaited ? NULL : &renaming);
}

static SwEdit *plan_moves(SwProject *project, SwDocument **documents, SwRenaming renaming)
{
    SwEdit *edits = NULL;
    for (int i = 0; i < arrcount(documents); i++) {
        char *path = sw_format("%s%s", renaming.to, documents[i]->path + strlen(renaming.from));
        SwDocument *slot = sw_project_slot(project, path);
        slot->is_loaded = true;
        arrput(edits, ((SwEdit){SW_EDIT_PATH, documents[i], .other = slot}));
        free(path);
    }
    return edits;
}

bool sw_edit_move_asset(SwProject *project, const char *path, const char *new_path, SwError *err)
{
    if (strcmp(path, new_path) == 0) return true;
    SwDocument **documents = documents_of(project, path, err);
    bool can_move = documents && can_become(path, new_path, err) &&
                    path_is_free(project, documents, new_path, err) &&
                    sw_project_knows_all_uses(project, SW_USE_OF_ASSET, path, err);
    if (can_move) {
        size_t start = name_start(path);
        bool stays = start == name_start(new_path) && strncmp(path, new_path, start) == 0;
        SwRenaming renaming = {path, new_path};
        sw_edit_begin(project, stays ? "Rename %s" : "Move %s", path + start);
        SwEdit *edits = plan_moves(project, documents, renaming);
        sw_import_records_follow(project, &renaming, &edits);
        /* With project.json to show, an undo leaves the view as it is. */
        rename_everywhere(project, renaming, edits, sw_project_document(project, SW_SETTINGS_PATH));
        sw_edit_end(project);
    }
    arrfree(documents);
    return can_move;
}

static bool can_rename_frame(const SwDocument *texture, const char *name, const char *new_name,
                             SwError *err)
{
    const SwData *frames = sw_data_get(texture->data, "frames");
    if (!sw_data_get(frames, name))
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no frame \"%s\"", name);
    if (!*new_name) return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a frame needs a name");
    return sw_str_equal(name, new_name) || !sw_data_get(frames, new_name) ||
           sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a frame \"%s\" already", new_name);
}

bool sw_edit_rename_frame(SwProject *project, const char *picture, const char *name,
                          const char *new_name, SwError *err)
{
    char *path = sw_texture_path(picture), *bare = sw_name_trimmed(new_name);
    char *from = sw_format("%s#%s", picture, name), *to = sw_format("%s#%s", picture, bare);
    SwDocument *texture = sw_project_require(project, path, err);
    bool can_rename = texture && can_rename_frame(texture, name, bare, err) &&
                      sw_project_knows_all_uses(project, SW_USE_OF_ASSET, from, err);
    if (can_rename && !sw_str_equal(from, to)) {
        SwEdit *edits = NULL;
        arrput(edits, ((SwEdit){SW_EDIT_DATA, texture, .data = sw_data_ref(texture->data)}));
        sw_texture_data_rename_frame(&edits[0].data, name, bare);
        sw_edit_begin(project, "Rename frame %s", name);
        rename_everywhere(project, (SwRenaming){from, to}, edits, texture);
        sw_edit_end(project);
    }
    free(to);
    free(from);
    free(bare);
    free(path);
    return can_rename;
}

static SwDocument *copy_document(SwProject *project, const SwDocument *document, const char *path,
                                 SwError *err)
{
    SwBuffer bytes = {0};
    sw_project_write_document(project, document, &bytes);
    SwDocument *copy = sw_edit_create_from_bytes(project, path, bytes.bytes, bytes.size, err);
    sw_buffer_free(&bytes);
    return copy;
}

SwDocument *sw_edit_duplicate_asset(SwProject *project, const char *path, SwError *err)
{
    SwDocument **documents =
        sw_project_require(project, path, err) ? documents_of(project, path, err) : NULL;
    if (!documents) return NULL;
    char *folder = sw_asset_folder(path), *name = sw_asset_name(path);
    char *free_path = sw_project_free_path(project, folder, name, suffix_of(path));
    char *texture = sw_texture_path(free_path);
    sw_edit_begin(project, "Duplicate %s", sw_path_name(path));
    SwDocument *copy = copy_document(project, documents[0], free_path, err);
    if (copy && arrcount(documents) > 1 && !copy_document(project, documents[1], texture, err))
        copy = NULL;
    (copy ? sw_edit_end : sw_edit_cancel)(project);
    free(texture);
    free(free_path);
    free(name);
    free(folder);
    arrfree(documents);
    return copy;
}

bool sw_edit_delete_asset(SwProject *project, const char *path, SwError *err)
{
    SwDocument **documents = documents_of(project, path, err);
    if (!documents) return false;
    sw_edit_begin(project, "Delete %s", path + name_start(path));
    for (int i = arrcount(documents) - 1; i >= 0; i--) sw_edit_delete(project, documents[i]);
    sw_edit_end(project);
    arrfree(documents);
    return true;
}
