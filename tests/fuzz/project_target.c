/* A bundle of project files is checked, shown, run and saved. */
#include "core/base/containers.h"
#include "core/project/check.h"
#include "runtime/world/world.h"
#include "tests/fuzz/bundle.h"
#include "tests/fuzz/targets.h"

enum { STEPS = 2 };

static void run(SwProject *project, SwMode mode)
{
    SwWorldDef def = sw_world_def_default();
    def.mode = mode;
    def.scene = "main.scene.json";
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, project, &faults);
    fuzz_expect(world || (mode != SW_MODE_STILL && faults.fault_count),
                "a scene always shows, and runs unless a fault is named", NULL);
    sw_faults_free(&faults);
    if (!world) return;
    for (int i = 0; i < STEPS && mode != SW_MODE_STILL && !sw_world_has_quit(world); i++)
        sw_world_step(world);
    sw_world_hash(world);
    sw_world_free(world);
}

static SwFiles *saved_copy(SwProject *project)
{
    SwFiles *copy = sw_pack_new();
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *document = sw_project_document(project, sw_project_file_path(project, i));
        SwBuffer bytes = {0};
        sw_project_write_document(project, document, &bytes);
        copy->write(copy, document->path, bytes.bytes, bytes.size, NULL);
        sw_buffer_free(&bytes);
    }
    return copy;
}

static const SwError *first_fault(const SwFaults *faults)
{
    for (int i = 0; i < faults->count; i++)
        if (!faults->entries[i].is_warning) return &faults->entries[i];
    return NULL;
}

static void expect_saving_to_keep(SwProject *project)
{
    SwProject *again = fuzz_open(saved_copy(project));
    SwFaults faults = {0};
    sw_project_check(again, &faults);
    fuzz_expect(!faults.fault_count, "saving adds no fault", first_fault(&faults));
    fuzz_expect(fuzz_hash_saved(again) == fuzz_hash_saved(project),
                "saving again gives the same bytes", NULL);
    sw_faults_free(&faults);
    sw_project_free(again);
}

void fuzz_project(const SwBuffer *input)
{
    SwFiles *files = fuzz_files_new();
    free(fuzz_unbundle(input, files));
    SwProject *project = fuzz_open(files);
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    for (int i = 0; i < faults.count; i++)
        fuzz_expect(faults.entries[i].file[0] && faults.entries[i].cause[0],
                    "a fault names its file and its cause", &faults.entries[i]);
    run(project, SW_MODE_STILL);
    run(project, SW_MODE_PLAY);
    if (faults.fault_count)
        fuzz_hash_saved(project);
    else
        expect_saving_to_keep(project);
    sw_faults_free(&faults);
    sw_project_free(project);
}
