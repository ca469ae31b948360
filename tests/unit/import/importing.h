/* Imports from sources in memory into a project in memory. */
#pragma once

#include "core/base/containers.h"
#include "core/import/import.h"
#include "tests/unit/fixture.h"

typedef struct {
    SwFiles *sources; /* Fill it with fixture_write() and its like. */
    SwProject *project;
    SwImportResult made; /* By the last import. */
    SwError err;
} Importing;

static inline Importing importing_new(void)
{
    return (Importing){sw_pack_new(), fixture_open(fixture_files("'name': 'Test'", ""))};
}

/* With the files of a real folder as its sources. */
static inline Importing importing_folder(const char *path)
{
    Importing importing = importing_new();
    SwFiles *folder = sw_folder_open(path), *sources = importing.sources;
    char **paths = folder->list(folder);
    for (int i = 0; i < arrcount(paths); i++) {
        SwBuffer bytes = {0};
        assert_true(folder->read(folder, paths[i], &bytes, NULL));
        assert_true(sources->write(sources, paths[i], bytes.bytes, bytes.size, NULL));
        sw_buffer_free(&bytes);
    }
    sw_paths_free(paths);
    folder->close(folder);
    return importing;
}

static inline void importing_free(Importing *importing)
{
    sw_import_result_free(&importing->made);
    sw_project_free(importing->project);
    importing->sources->close(importing->sources);
}

/* Takes `draft`, which is NULL after a refusal. */
static inline bool importing_apply(Importing *importing, SwDraft *draft)
{
    sw_import_result_free(&importing->made);
    bool is_done =
        draft && sw_import_apply(importing->project, draft, &importing->made, &importing->err);
    sw_draft_free(draft);
    return is_done;
}

/* ./dev fuzz takes what the tests import for its seeds. */
static inline void importing_keep_sources(SwFiles *sources, const char *path)
{
    const char *folder = getenv("SPARKWIRE_KEEP_SOURCES");
    if (!folder) return;
    static int count;
    char *kept = sw_format("%s/%d", folder, count++);
    SwBuffer pack = {0};
    sources->write(sources, "source", path, strlen(path), NULL);
    sw_pack_write(sources, &pack, NULL);
    sources->remove(sources, "source", NULL);
    sw_file_write(kept, pack.bytes, pack.size, SW_FILE_PLAIN, NULL);
    sw_buffer_free(&pack);
    free(kept);
}

static inline bool importing_try(Importing *importing, const char *path)
{
    importing_keep_sources(importing->sources, path);
    SwImportDef def = {path, importing->sources};
    return importing_apply(importing, sw_import_read(&def, &importing->err));
}

/* Fails unless the project has neither faults nor warnings. */
static inline void importing_check(Importing *importing)
{
    SwFaults faults = {0};
    sw_project_check(importing->project, &faults);
    sw_faults_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
}

static inline void importing_run(Importing *importing, const char *path)
{
    if (!importing_try(importing, path)) fail_msg("%s", sw_error_text(&importing->err));
    importing_check(importing);
}

static inline bool importing_warned(const Importing *importing, const char *part)
{
    for (int i = 0; i < importing->made.warnings.count; i++)
        if (strstr(importing->made.warnings.entries[i].cause, part)) return true;
    return false;
}

/* Of the first scene that the last import made. */
static inline SwItem *importing_item(Importing *importing, const char *id)
{
    assert_non_null(importing->made.scenes);
    SwItem *item =
        sw_document_find(sw_project_document(importing->project, importing->made.scenes[0]), id);
    if (!item) fail_msg("there is no object %s", id);
    return item;
}
