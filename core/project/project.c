#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/path.h"
#include "core/project/export_record.h"

#include <time.h>

SwDocument *sw_project_slot(SwProject *project, const char *path)
{
    SwDocument *document = shget(project->documents, path);
    if (document) return document;
    document = sw_alloc(sizeof *document);
    document->path = sw_strdup(path);
    document->kind = sw_file_kind(path);
    shput(project->documents, document->path, document);
    return document;
}

/* Where `path` is listed, or would be. */
static int listed_place(const SwProject *project, const char *path, bool *found)
{
    int low = 0, high = arrcount(project->listed);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcmp(project->listed[middle]->path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < arrcount(project->listed) && sw_str_equal(project->listed[low]->path, path);
    return low;
}

void sw_project_refresh(SwProject *project, SwDocument *document)
{
    project->revision++;
    project->frames_revision +=
        document->kind == SW_FILE_PICTURE || document->kind == SW_FILE_TEXTURE;
    bool is_listed;
    int place = listed_place(project, document->path, &is_listed);
    if (document->exists && !is_listed) arrinsert(project->listed, place, document);
    if (!document->exists && is_listed) arrdel(project->listed, place);
    if (document->kind != SW_FILE_SETTINGS) return;
    sw_settings_clear(&project->settings);
    sw_settings_read(&project->settings, document->data, NULL);
}

static void take_path(SwProject *project, SwDocument *document, const SwDocument *from)
{
    document->path = from->path;
    document->saved_version = from->saved_version;
    document->disk_hash = from->disk_hash;
    document->is_on_disk = from->is_on_disk;
    document->is_behind_disk = from->is_behind_disk;
    shput(project->documents, document->path, document);
    SwTextureCache *cache = hmgetp_null(project->textures, document);
    if (cache) {
        free(cache->path);
        cache->path = sw_texture_path(document->path);
    }
    sw_project_refresh(project, document);
}

static void unlist(SwProject *project, const SwDocument *document)
{
    bool is_listed;
    int place = listed_place(project, document->path, &is_listed);
    if (is_listed) arrdel(project->listed, place);
}

void sw_project_trade_paths(SwProject *project, SwDocument *a, SwDocument *b)
{
    SwDocument was_a = *a;
    unlist(project, a);
    unlist(project, b);
    take_path(project, a, b);
    take_path(project, b, &was_a);
}

uint64_t sw_project_read_content(SwProject *project, SwDocument *document, SwDocument *content)
{
    SwBuffer bytes = {0};
    SwError err;
    content->exists = true;
    if (project->files->read(project->files, document->path, &bytes, &err))
        sw_content_from_bytes(document, content, bytes.bytes, bytes.size);
    else
        sw_content_break(document, content, &err);
    uint64_t hash = sw_hash_bytes(SW_HASH_START, bytes.bytes, bytes.size);
    sw_buffer_free(&bytes);
    return hash;
}

SwDocument *sw_project_document(SwProject *project, const char *path)
{
    SwDocument *document = path ? shget(project->documents, path) : NULL;
    if (!document || !document->exists) return NULL;
    if (!document->is_loaded) {
        document->is_loaded = true;
        document->disk_hash = sw_project_read_content(project, document, document);
        document->version = document->saved_version = ++project->last_version;
    }
    return document;
}

SwProject *sw_project_open(SwFiles *files, const SwCatalog *catalog, SwError *err)
{
    SwProject *project = sw_alloc(sizeof *project);
    project->files = files;
    project->catalog = catalog;
    /* Ids must differ between people who work on one project; no run depends on them. */
    project->id_source = sw_rng_from_seed(sw_hash_bits((uint64_t)time(NULL), (uintptr_t)project));

    char **paths = sw_files_list_own(files);
    for (int i = 0; i < arrcount(paths); i++) {
        if (sw_file_kind(paths[i]) == SW_FILE_OTHER) continue;
        SwDocument *document = sw_project_slot(project, paths[i]);
        document->exists = document->is_on_disk = true;
        arrput(project->listed, document);
    }
    sw_paths_free(paths);

    SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    if (settings) {
        sw_project_refresh(project, settings);
        return project;
    }
    sw_project_free(project);
    sw_error_set(err, SW_ERROR_MISSING, SW_SETTINGS_PATH, 0, "there is no such file");
    return NULL;
}

void sw_project_free(SwProject *project)
{
    if (!project) return;
    sw_history_free(&project->history);
    for (int i = 0; i < shlen(project->documents); i++) {
        SwDocument *document = project->documents[i].value;
        sw_content_free(document);
        free(document->path);
        free(document);
    }
    shfree(project->documents);
    arrfree(project->listed);
    sw_texture_caches_free(project->textures);
    hmfree(project->sound_pictures);
    sw_data_unref(project->sound_rows.rows);
    sw_remote_cache_clear(&project->remote);
    sw_settings_clear(&project->settings);
    project->files->close(project->files);
    free(project->folder);
    free(project);
}

const char *sw_project_folder(const SwProject *project) { return project->folder; }

const SwCatalog *sw_project_catalog(const SwProject *project) { return project->catalog; }

const SwSettings *sw_project_settings(const SwProject *project) { return &project->settings; }

uint64_t sw_project_revision(const SwProject *project) { return project->revision; }

uint64_t sw_project_frames_revision(const SwProject *project) { return project->frames_revision; }

int sw_project_file_count(const SwProject *project) { return arrcount(project->listed); }

const char *sw_project_file_path(const SwProject *project, int index)
{
    return project->listed[index]->path;
}

bool sw_project_has_file(const SwProject *project, const char *path)
{
    bool found;
    listed_place(project, path, &found);
    return found;
}

static const char *path_in_any_case(const SwProject *project, const char *path)
{
    for (int i = 0; i < arrcount(project->listed); i++)
        if (sw_str_equal_ignoring_case(project->listed[i]->path, path))
            return project->listed[i]->path;
    return NULL;
}

static const char LEFT_OUT[] = " in this game: an export leaves out what the start scene does not "
                               "lead to, unless it is marked to keep";

static bool is_exported(const SwProject *project)
{
    SwBuffer mark = {0};
    bool is_marked =
        !project->folder && project->files->read(project->files, SW_EXPORT_MARK, &mark, NULL);
    sw_buffer_free(&mark);
    return is_marked;
}

SwDocument *sw_project_require(SwProject *project, const char *path, SwError *err)
{
    SwDocument *document = sw_project_document(project, path);
    if (document && !document->broken) return document;
    const char *other_case = document || !err ? NULL : path_in_any_case(project, path);
    if (document)
        sw_error_set(err, document->broken->code, "", 0, "\"%s\" cannot be used: %s", path,
                     document->broken->cause);
    else if (other_case)
        sw_error_set(err, SW_ERROR_MISSING, "", 0,
                     "there is no \"%s\", but there is \"%s\"; letter case counts", path,
                     other_case);
    else
        sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no file \"%s\"%s", path,
                     err && is_exported(project) ? LEFT_OUT : "");
    return NULL;
}

char *sw_project_free_path(const SwProject *project, const char *folder, const char *name,
                           const char *suffix)
{
    char *safe = sw_path_safe_name(name, "untitled");
    char *start = sw_path_join(folder, safe);
    char *path = sw_format("%s%s", start, suffix);
    /* Paths that differ in case alone would be one file on Windows and macOS. */
    for (int number = 2; path_in_any_case(project, path); number++) {
        free(path);
        path = sw_format("%s-%d%s", start, number, suffix);
    }
    free(start);
    free(safe);
    return path;
}
