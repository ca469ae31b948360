/* The first file of a bundle is imported, imported again, and undone. */
#include "core/import/import.h"
#include "core/project/check.h"
#include "tests/fuzz/bundle.h"
#include "tests/fuzz/targets.h"

/* Bytes. Filling the usual allowance takes minutes under the sanitizers, and tries no other code.
 */
enum { MEMORY = 1 << 20 };

static bool apply(SwProject *project, const SwDraft *draft)
{
    SwImportResult result = {0};
    SwError err;
    bool is_applied = sw_import_apply(project, draft, &result, &err);
    sw_import_result_free(&result);
    return is_applied;
}

static void expect_sound_import(const SwDraft *draft)
{
    SwProject *project = fuzz_open(fuzz_files_new());
    uint64_t before = fuzz_hash_saved(project);
    if (apply(project, draft)) {
        SwFaults faults = {0};
        sw_project_check(project, &faults);
        fuzz_expect(faults.count == 0, "an import passes the check", faults.entries);
        uint64_t imported = fuzz_hash_saved(project);
        fuzz_expect(apply(project, draft) && fuzz_hash_saved(project) == imported,
                    "importing the same again changes nothing", NULL);
        while (sw_project_undo(project)) continue;
    }
    fuzz_expect(fuzz_hash_saved(project) == before, "a refused or undone import leaves nothing",
                NULL);
    sw_project_free(project);
}

void fuzz_import(const SwBuffer *input)
{
    SwFiles *sources = sw_pack_new();
    char *path = fuzz_unbundle(input, sources);
    if (path && *path) {
        SwError err = {0};
        SwDraft *draft = sw_import_read(&(SwImportDef){path, sources, .memory = MEMORY}, &err);
        fuzz_expect(draft || err.cause[0], "a refusal has a cause", NULL);
        if (draft) expect_sound_import(draft);
        sw_draft_free(draft);
    }
    free(path);
    sources->close(sources);
}
