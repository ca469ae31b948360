/* Tries a draft out in a project of its own. Whatever odd values a source holds, what comes out of
 * here has no fault and is in the form that saving gives, which is the form that merges compare. */
#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/graph/node_def.h"
#include "core/project/check.h"
#include "core/project/resolve.h"
#include "core/project/texture.h"

/* Drafted graphs only declare variables. */
static const SwCatalog NO_NODES;

typedef struct {
    SwDraft *draft;
    SwProject *project;
    SwDraftFile *file;
} Proof;

static SwDocument *data_document(const Proof *proof)
{
    char *path = sw_data_path(proof->file->path);
    SwDocument *document = sw_project_document(proof->project, path);
    free(path);
    return document;
}

static bool refuse(const Proof *proof, const SwError *fault)
{
    return sw_draft_refuse(proof->draft, fault->code, proof->file->origin, 0, "%s: %s",
                           proof->file->name, fault->cause);
}

static bool fits_a_file(size_t size, SwError *err)
{
    return size <= SW_MAX_FILE_SIZE ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                        "it would be past the limit of %d MB for a file", SW_MAX_FILE_SIZE >> 20);
}

SwData *sw_document_read_back(SwProject *project, const SwDocument *document, SwError *err)
{
    SwBuffer text = {0};
    sw_project_write_document(project, document, &text);
    SwData *data =
        fits_a_file(text.size, err) ? sw_json_parse("", text.bytes, text.size, err) : NULL;
    sw_buffer_free(&text);
    sw_data_put(&data, "format", NULL);
    return data;
}

static void create(const Proof *proof)
{
    const SwDraftFile *file = proof->file;
    char *path = sw_data_path(file->path);
    SwError err;
    bool is_made = !sw_file_kind_is_binary(file->kind) ||
                   sw_edit_create_from_bytes(proof->project, file->path, file->bytes.bytes,
                                             file->bytes.size, &err);
    if (is_made && file->data)
        is_made = sw_edit_create(proof->project, path, sw_data_ref(file->data), &err);
    if (!is_made || !fits_a_file(file->bytes.size, &err)) refuse(proof, &err);
    free(path);
}

static void leave_out_wrong_keys(const Proof *proof)
{
    const SwDocument *document = data_document(proof);
    SwItem *root = document ? document->root : NULL;
    SwError err;
    if (root && !sw_document_check_extent(proof->project, document, &err)) refuse(proof, &err);
    for (SwItem *item = root; !proof->draft->has_failed && item; item = sw_item_next(item, root))
        for (int i = sw_data_count(item->keys) - 1; i >= 0; i--) {
            const char *key = sw_data_key_at(item->keys, i);
            if (sw_item_allows(proof->project, item, key, sw_data_at(item->keys, i), &err))
                continue;
            sw_draft_warn(proof->draft, proof->file->origin, 0, "%s: a value is left out: %s",
                          sw_item_name(proof->project, item), err.cause);
            sw_edit_set(proof->project, item, key, NULL, NULL);
        }
}

/* Returns whether it took any away. */
static bool leave_out_faulty_objects(const Proof *proof, const SwDocument *document,
                                     const SwFaults *faults)
{
    bool has_removed = false;
    for (int i = 0; i < faults->count; i++) {
        const SwError *fault = &faults->entries[i];
        SwItem *item = fault->is_warning ? NULL : sw_document_find(document, fault->subject);
        if (!item || item == sw_document_asset(document)) continue;
        sw_draft_warn(proof->draft, proof->file->origin, 0, "an object is left out: %s",
                      fault->cause);
        sw_edit_remove(proof->project, item);
        has_removed = true;
    }
    return has_removed;
}

static void check(const Proof *proof)
{
    /* Each round finds at most SW_FAULTS_KEPT, and a file with many times that is hopeless. */
    enum { MAX_ROUNDS = 10 };
    const SwDocument *document = data_document(proof);
    if (!document) return;
    SwFaults faults = {0};
    int round = 0;
    do {
        sw_faults_free(&faults);
        sw_document_check(proof->project, document, &faults);
    } while (++round < MAX_ROUNDS && leave_out_faulty_objects(proof, document, &faults));
    for (int i = 0; i < faults.count; i++)
        if (faults.entries[i].is_warning)
            sw_draft_warn(proof->draft, proof->file->origin, 0, "%s", faults.entries[i].cause);
        else
            refuse(proof, &faults.entries[i]);
    sw_faults_free(&faults);
}

static void take_back(const Proof *proof)
{
    const SwDocument *document = data_document(proof);
    if (!document) return;
    SwError err;
    sw_data_unref(proof->file->data);
    proof->file->data = sw_document_read_back(proof->project, document, &err);
    if (!proof->file->data) refuse(proof, &err);
}

void sw_draft_prove(SwDraft *draft)
{
    static void (*const stages[])(const Proof *) = {create, leave_out_wrong_keys, check, take_back};
    SwFiles *files = sw_pack_new();
    files->write(files, SW_SETTINGS_PATH, "{}", 2, NULL);
    Proof proof = {draft, sw_project_open(files, &NO_NODES, NULL)};
    sw_edit_begin(proof.project, "Try out");
    for (int stage = 0; stage < SW_COUNT(stages); stage++)
        for (int i = 0; i < shlen(draft->files) && sw_draft_progress(draft, 1); i++) {
            proof.file = draft->files[i].value;
            stages[stage](&proof);
        }
    sw_edit_end(proof.project);
    sw_project_free(proof.project);
}
