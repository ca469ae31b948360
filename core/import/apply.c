/* Lays a draft into a project. A first import is a merge into files that are not there yet. */
#include "core/import/applying.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/record_sources.h"
#include "core/project/check.h"
#include "core/project/file_edits.h"
#include "core/project/import_record.h"

static char *in_project(const char *text, const void *user)
{
    if (!sw_str_starts_with(text, SW_DRAFT_PREFIX)) return NULL;
    SwApplying *applying = (SwApplying *)user;
    char *file = sw_asset_split(text, NULL);
    const SwPlan *plan = shget(applying->by_draft_path, file);
    char *asset = plan ? sw_format("%s%s", sw_plan_path(plan), text + strlen(file)) : NULL;
    free(file);
    return asset;
}

bool sw_put_data_at_path(SwProject *project, const char *path, SwData *data, SwError *err)
{
    SwData *now = sw_data_at_path(project, path);
    char *data_path = sw_data_path(path);
    bool is_done = sw_data_equal(now, data) || (!sw_data_count(now) && !sw_data_count(data) &&
                                                sw_file_kind_is_binary(sw_file_kind(path)));
    if (!is_done)
        is_done = sw_edit_write(project, data_path, data ? sw_data_ref(data) : sw_data_map(), err);
    free(data_path);
    sw_data_unref(now);
    sw_data_unref(data);
    return is_done;
}

static bool is_not_broken(SwProject *project, const char *path, SwError *err)
{
    const SwDocument *document = sw_project_document(project, path);
    const SwError *broken = document ? document->broken : NULL;
    return !broken ||
           sw_error_set(err, broken->code, path, broken->line,
                        "%s; the import would change this file, so mend it first", broken->cause);
}

static bool lay_bytes(SwApplying *applying, const SwPlan *plan, const SwDocument *old, SwError *err)
{
    const char *path = sw_plan_path(plan), *before = sw_claim_text(plan->claim, "checksum");
    const SwBuffer *bytes = &plan->file->bytes;
    if (old && sw_str_equal(before, plan->bytes.text)) {
        bytes = &old->bytes;
    } else if (old && !plan->parted_from && !sw_has_bytes_of(old, plan->file) &&
               !sw_str_equal(before, sw_checksum(old->bytes.bytes, old->bytes.size).text)) {
        sw_merge_warn((SwMergePlace){path, applying->warnings},
                      "it was changed both here and in the source; the source's is taken");
    }
    bool stays =
        !plan->parted_from && old && (bytes == &old->bytes || sw_has_bytes_of(old, plan->file));
    return stays || sw_edit_write_bytes(applying->project, path, bytes, err);
}

/* Imports that take the file from the same place have nothing left to bring up to date. */
static void tell_the_others(SwApplying *applying, const SwPlan *plan, const SwData *base)
{
    const SwClaim *own = plan->claim;
    SwClaim **claims = sw_claims_on(&applying->claims, sw_plan_path(plan));
    for (int i = 0; i < arrcount(claims); i++) {
        SwClaim *claim = claims[i];
        bool is_alike = sw_str_equal(claim->identity, own->identity);
        if (is_alike && claim != own) {
            SwVersions versions = {base, sw_data_get(claim->entry, "made"), plan->theirs};
            sw_data_put(&claim->entry, "made",
                        sw_merge_file((SwMergePlace){0}, plan->file->kind, versions));
        }
        if (*plan->bytes.text &&
            (is_alike || (own->copy_of && sw_str_equal(own->copy_of, claim->copy_of))))
            sw_data_put(&claim->entry, "checksum", sw_data_text(plan->bytes.text));
    }
}

static bool lay(SwApplying *applying, SwPlan *plan, SwError *err)
{
    SwProject *project = applying->project;
    SwFileKind kind = plan->file->kind;
    SwMergePlace place = {sw_plan_path(plan), applying->warnings};
    const char *old_path = plan->parted_from ? plan->parted_from : place.file;
    char *old_data_path = sw_data_path(old_path);
    bool is_sound =
        is_not_broken(project, old_path, err) && is_not_broken(project, old_data_path, err);
    free(old_data_path);
    const SwDocument *old = sw_project_document(project, old_path);
    if (!is_sound || (sw_file_kind_is_binary(kind) && !lay_bytes(applying, plan, old, err)))
        return false;
    if (!old && !plan->is_new) sw_merge_warn(place, "it was deleted here, and is made again");
    if (plan->parted_from)
        sw_merge_warn(place,
                      "this import now has its own copy of %s, which others rely on as it is",
                      old_path);

    plan->mine = sw_data_at_path(project, old_path);
    SwData *base = sw_plan_base(applying, plan);
    SwVersions versions = {plan->mine ? base : NULL, plan->mine, plan->theirs};
    SwData *merged = sw_merge_file(place, kind, versions);
    if (!merged && !sw_file_kind_is_binary(kind)) merged = sw_data_map();
    plan->is_merged = old && !sw_data_equal(merged, plan->mine);
    tell_the_others(applying, plan, base);
    sw_data_unref(base);
    sw_data_put(&plan->claim->entry, "made", sw_data_ref(plan->theirs));
    return sw_put_data_at_path(project, place.file, merged, err);
}

/* Files name only those of earlier stages, and any scene or prefab. */
typedef enum { STAGE_MEDIA, STAGE_GRAPHS, STAGE_ASSETS, STAGE_SCENES, STAGE_COUNT } Stage;

static Stage stage_of(const SwPlan *plan)
{
    SwFileKind kind = plan->file->kind;
    if (sw_file_kind_is_binary(kind)) return STAGE_MEDIA;
    if (kind == SW_FILE_SCENE) return STAGE_SCENES;
    return sw_file_kind_holds_objects(kind) ? STAGE_ASSETS : STAGE_GRAPHS;
}

static void make_plans(SwApplying *applying, const SwDraft *draft)
{
    for (int i = 0; i < shlen(draft->files); i++) {
        const SwDraftFile *file = draft->files[i].value;
        SwPlan plan = {file, sw_claim_of(&applying->claims, file)};
        if (sw_file_kind_is_binary(file->kind))
            plan.bytes = sw_checksum(file->bytes.bytes, file->bytes.size);
        arrput(applying->plans, plan);
    }
    for (int i = 0; i < arrcount(applying->plans); i++) {
        SwPlan *plan = &applying->plans[i];
        shput(applying->by_draft_path, plan->file->path, plan);
        if (stage_of(plan) >= STAGE_ASSETS) sw_home_choose(applying, plan);
    }
}

static bool lay_all(SwApplying *applying, SwError *err)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < arrcount(applying->plans); i++) {
            SwPlan *plan = &applying->plans[i];
            if (stage_of(plan) != stage) continue;
            plan->theirs = sw_data_with_texts(plan->file->data, in_project, applying);
            if (stage < STAGE_ASSETS) sw_home_choose(applying, plan);
            if (!lay(applying, plan, err)) return false;
        }
    return true;
}

/* Two changes that are each right may not fit together. */
static void warn_of_faults(SwApplying *applying, const SwPlan *plan)
{
    char *path = sw_data_path(sw_plan_path(plan));
    const SwDocument *document = sw_project_document(applying->project, path);
    SwFaults faults = {0};
    if (document) sw_document_check(applying->project, document, &faults);
    for (int i = 0; i < faults.count; i++) {
        SwError warning = faults.entries[i];
        warning.is_warning = true;
        warning.line = 0; /* Lines count in the file as it was read. */
        sw_faults_add(applying->warnings, &warning);
    }
    sw_faults_free(&faults);
    free(path);
}

static void report(SwApplying *applying, SwImportResult *result)
{
    for (int i = 0; i < arrcount(applying->plans); i++) {
        const SwPlan *plan = &applying->plans[i];
        if (plan->is_merged) warn_of_faults(applying, plan);
        SwFileKind kind = plan->file->kind;
        char ***paths = kind == SW_FILE_SCENE     ? &result->scenes
                        : kind == SW_FILE_PICTURE ? &result->textures
                        : kind == SW_FILE_PREFAB  ? &result->prefabs
                                                  : NULL;
        SwClaim **claims = sw_claims_on(&applying->claims, sw_plan_path(plan));
        int first = 0;
        while (claims[first]->record || claims[first]->is_stale) first++;
        if (paths && claims[first] == plan->claim) arrput(*paths, sw_strdup(sw_plan_path(plan)));
    }
}

static bool write_records(SwApplying *applying, const SwDraft *draft, SwError *err)
{
    char *stem = sw_path_stem(draft->source), *name = sw_path_safe_name(stem, "untitled");
    char *path = sw_home_new(applying, "imports", name, sw_file_kind_suffix(SW_FILE_IMPORT));
    bool is_done = sw_claims_write(&applying->claims, path, err);
    free(path);
    free(name);
    free(stem);
    return is_done;
}

static bool apply(SwApplying *applying, const SwDraft *draft, SwError *err)
{
    sw_homes_begin(applying);
    make_plans(applying, draft);
    if (!lay_all(applying, err) || !sw_keep_what_is_used(applying, err)) return false;
    sw_drop_stale_files(applying);
    return write_records(applying, draft, err);
}

static void clear(SwApplying *applying)
{
    for (int i = 0; i < arrcount(applying->plans); i++) {
        sw_data_unref(applying->plans[i].theirs);
        sw_data_unref(applying->plans[i].mine);
        free(applying->plans[i].parted_from);
    }
    arrfree(applying->plans);
    shfree(applying->by_draft_path);
    sw_homes_end(applying);
    sw_claims_clear(&applying->claims);
}

bool sw_import_apply(SwProject *project, const SwDraft *draft, SwImportResult *result, SwError *err)
{
    *result = (SwImportResult){.is_sprite = draft->is_sprite};
    sw_faults_add_all(&result->warnings, &draft->warnings);
    SwApplying applying = {project, &result->warnings};
    bool is_done = sw_claims_read(&applying.claims, project, draft, err);
    result->is_again = applying.claims.record != NULL;
    if (!result->is_again) sw_warn_of_lost_namesakes(project, draft, &result->warnings);
    sw_edit_begin(project, result->is_again ? "Import %s again" : "Import %s",
                  sw_path_name(draft->source));
    is_done = is_done && apply(&applying, draft, err);
    if (is_done)
        report(&applying, result);
    else
        sw_import_result_free(result);
    (is_done ? sw_edit_end : sw_edit_cancel)(project);
    clear(&applying);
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
