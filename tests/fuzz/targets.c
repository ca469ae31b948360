#include "tests/fuzz/targets.h"

#include "core/base/hash.h"
#include "runtime/nodes/catalog.h"
#include "tests/fuzz/bundle.h"

FuzzTarget *fuzz_target_named(const char *name)
{
    /* The imports differ only in their seeds, and a file's name chooses its reader. */
    static const struct {
        const char *name;
        FuzzTarget *run;
    } TARGETS[] = {
        {"project", fuzz_project}, {"formula", fuzz_formula}, {"pack", fuzz_pack},
        {"save", fuzz_save},       {"tiled", fuzz_import},    {"ldtk", fuzz_import},
        {"aseprite", fuzz_import},
    };
    for (int i = 0; i < SW_COUNT(TARGETS); i++)
        if (sw_str_equal(TARGETS[i].name, name)) return TARGETS[i].run;
    return NULL;
}

void fuzz_expect(bool holds, const char *promise, const SwError *detail)
{
    if (holds) return;
    fprintf(stderr, "broken promise: %s\n", promise);
    if (detail) sw_error_print(detail, stderr);
    abort();
}

SwFiles *fuzz_files_new(void)
{
    SwFiles *files = sw_pack_new();
    fuzz_write_text(files, SW_SETTINGS_PATH, "{\"start_scene\": \"main.scene.json\"}");
    fuzz_write_text(files, "main.scene.json", "{\"objects\": []}");
    return files;
}

SwProject *fuzz_open(SwFiles *files)
{
    SwError err;
    SwProject *project = sw_project_open(files, sw_catalog(), &err);
    fuzz_expect(project, "a project opens whatever its files hold", &err);
    return project;
}

uint64_t fuzz_hash_saved(SwProject *project)
{
    uint64_t hash = SW_HASH_START;
    SwBuffer bytes = {0};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *document = sw_project_document(project, sw_project_file_path(project, i));
        if (!document) continue;
        hash = sw_hash_text(hash, document->path);
        if (document->broken || sw_file_kind_is_binary(document->kind)) continue;
        sw_buffer_clear(&bytes);
        sw_project_write_document(project, document, &bytes);
        hash = sw_hash_bytes(hash, bytes.bytes, bytes.size);
    }
    sw_buffer_free(&bytes);
    return hash;
}
