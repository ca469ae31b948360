/* Writing the documents that changed to their files. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/path.h"
#include "core/project/check.h"
#include "core/project/reload.h"
#include "core/project/ties.h"

bool sw_project_is_modified(const SwProject *project)
{
    for (int i = 0; i < shlen(project->documents); i++)
        if (sw_document_is_modified(project->documents[i].value)) return true;
    return false;
}

uint64_t sw_content_hash(const SwBuffer *bytes)
{
    return sw_hash_bytes(SW_HASH_START, bytes->bytes, bytes->size);
}

/* Whether the file's `bytes` hold something that the document does not build on. */
static bool has_changed_outside(const SwDocument *document, const SwBuffer *bytes)
{
    return !document->is_on_disk || document->is_behind_disk ||
           sw_content_hash(bytes) != document->disk_hash;
}

void sw_document_note_in_step(SwDocument *document)
{
    document->saved_version = document->version;
    document->is_on_disk = document->exists;
    document->is_behind_disk = false;
}

bool sw_path_may_be_document(const char *path)
{
    /* No file can refer to a name with a backslash, but a folder can hold one. */
    char *plain = sw_strdup(path);
    for (char *mark = plain; (mark = strchr(mark, '\\'));) *mark = '_';
    bool may = !sw_path_fault(plain) && sw_file_kind(path) != SW_FILE_OTHER;
    free(plain);
    return may;
}

bool sw_files_keep_copy(SwFiles *files, const char *path, const SwBuffer *bytes, SwFaults *faults,
                        SwError *err)
{
    char *copy = sw_format("%s.%08x.bak", path, (unsigned)sw_content_hash(bytes));
    bool kept = files->write(files, copy, bytes->bytes, bytes->size, err);
    SwError warning;
    sw_error_set(&warning, SW_ERROR_TAKEN, path, 0,
                 "it was also changed outside the editor; that version is kept as %s", copy);
    warning.is_warning = true;
    if (kept) sw_faults_add(faults, &warning);
    free(copy);
    return kept;
}

/* What somebody else wrote is not ours to lose. A file that cannot be read, such as one in the
 * middle of a merge, stays where it is; any other is copied aside. */
static bool spare_outside_change(SwProject *project, SwDocument *document, SwFileChange *change,
                                 SwFaults *faults, SwError *err)
{
    SwBuffer bytes = {0};
    bool is_read = project->files->read(project->files, document->path, &bytes, err);
    bool changed = is_read && has_changed_outside(document, &bytes);
    bool spared = is_read || err->code == SW_ERROR_MISSING;
    if (!spared) sw_error_prefix(err, "the file that is there ");
    if (changed && !sw_content_is_readable(document, &bytes, err)) {
        sw_error_prefix(err, "it was changed outside the editor and has a fault: ");
        spared = false;
    } else if (changed) {
        spared = sw_files_keep_copy(project->files, document->path, &bytes, faults, err);
    }
    change->old_hash = sw_content_hash(&bytes);
    sw_buffer_free(&bytes);
    return spared;
}

static bool plan_change(SwProject *project, SwDocument *document, SwFileChange *change,
                        SwFaults *faults, SwError *err)
{
    *change = (SwFileChange){document->path, .is_removal = !document->exists};
    if (document->exists) sw_project_write_document(project, document, &change->content);
    if (change->content.size > SW_MAX_FILE_SIZE)
        return sw_error_set(err, SW_ERROR_LIMIT, document->path, 0,
                            "it would be larger than the limit of %d MB", SW_MAX_FILE_SIZE >> 20);
    if (document->exists && !sw_content_is_readable(document, &change->content, err)) {
        err->line = 0; /* It is of a text that nobody gets to see. */
        sw_error_prefix(err, "it would not open again: ");
        return false;
    }
    return spare_outside_change(project, document, change, faults, err);
}

/* For files in memory, which no crash outlives. */
static SwCommitOutcome commit_directly(SwFiles *files, const SwFileChange *changes, int count,
                                       SwError *err)
{
    bool done = true;
    for (int i = 0; done && i < count; i++)
        if (!changes[i].is_removal)
            done = files->write(files, changes[i].path, changes[i].content.bytes,
                                changes[i].content.size, err);
    for (int i = 0; done && i < count; i++)
        if (changes[i].is_removal) done = files->remove(files, changes[i].path, err);
    return done ? SW_COMMIT_DONE : SW_COMMIT_REFUSED;
}

static bool save_documents(SwProject *project, SwDocument **documents, int count, SwFaults *faults)
{
    SwFileChange *changes = sw_alloc((size_t)count * sizeof *changes);
    SwError err;
    bool is_planned = true;
    for (int i = 0; is_planned && i < count; i++)
        is_planned = plan_change(project, documents[i], &changes[i], faults, &err);
    SwCommitOutcome outcome = SW_COMMIT_REFUSED;
    if (is_planned && project->commit)
        outcome = project->commit(project->files, changes, count, faults, &err);
    else if (is_planned)
        outcome = commit_directly(project->files, changes, count, &err);

    if (outcome == SW_COMMIT_REFUSED) sw_error_prefix(&err, "not saved: ");
    if (outcome != SW_COMMIT_DONE) sw_faults_add(faults, &err);
    for (int i = 0; i < count; i++) {
        if (outcome != SW_COMMIT_REFUSED) {
            documents[i]->disk_hash = sw_content_hash(&changes[i].content);
            sw_document_note_in_step(documents[i]);
            sw_ties_release(project, documents[i]);
        }
        sw_buffer_free(&changes[i].content);
    }
    free(changes);
    return outcome == SW_COMMIT_DONE;
}

bool sw_project_finish_save(SwProject *project, SwFaults *faults)
{
    SwError err;
    if (!project->commit ||
        project->commit(project->files, NULL, 0, faults, &err) == SW_COMMIT_DONE)
        return true;
    sw_faults_add(faults, &err);
    return false;
}

static bool must_wait(SwProject *project, SwDocument *document, const SwConflict *conflicts)
{
    int group = sw_ties_group(project, document);
    for (int i = 0; i < arrcount(conflicts); i++)
        if (conflicts[i].document == document ||
            (group && group == sw_ties_group(project, conflicts[i].document)))
            return true;
    return false;
}

bool sw_project_save_around(SwProject *project, const SwConflict *conflicts, int *count,
                            SwFaults *faults)
{
    SwDocument **modified = NULL;
    for (int i = 0; i < shlen(project->documents); i++) {
        SwDocument *document = project->documents[i].value;
        if (sw_document_is_modified(document) && !must_wait(project, document, conflicts))
            arrput(modified, document);
    }
    *count = arrcount(modified);
    bool saved = sw_project_finish_save(project, faults) &&
                 (!modified || save_documents(project, modified, arrcount(modified), faults));
    arrfree(modified);
    sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
    return saved;
}

bool sw_project_save(SwProject *project, SwFaults *faults)
{
    int count;
    return sw_project_save_around(project, NULL, &count, faults);
}

static bool format_document(SwProject *project, SwDocument *document, SwFaults *faults)
{
    SwFaults own = {0};
    sw_document_check(project, document, &own);
    bool done = own.fault_count == 0;
    if (done) {
        SwBuffer bytes = {0};
        sw_project_write_document(project, document, &bytes);
        if (sw_content_hash(&bytes) != document->disk_hash)
            done = save_documents(project, &document, 1, faults);
        sw_buffer_free(&bytes);
    } else {
        sw_faults_add_all(faults, &own);
    }
    sw_faults_free(&own);
    return done;
}

bool sw_project_format(SwProject *project, SwFaults *faults)
{
    if (!sw_project_finish_save(project, faults)) return false;
    /* What may be left out depends on the settings, so with faulty ones nothing is safe to write.
     */
    if (!format_document(project, sw_project_document(project, SW_SETTINGS_PATH), faults))
        return false;
    bool done = true;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_is_binary(sw_file_kind(path)) && sw_file_kind(path) != SW_FILE_SETTINGS)
            done &= format_document(project, sw_project_document(project, path), faults);
    }
    return done;
}
