/* Writing the documents that changed to their files. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/check.h"
#include "core/project/export_record.h"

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

bool sw_document_changed_outside(const SwDocument *document, const SwBuffer *bytes)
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

/* What somebody else wrote is not ours to lose. A file that cannot be read, such as one in the
 * middle of a merge, stays where it is; any other is copied aside. */
static bool spare_outside_change(SwProject *project, SwDocument *document, SwFaults *faults,
                                 SwError *err)
{
    SwBuffer bytes = {0};
    SwDocument theirs = {0};
    bool is_read = project->files->read(project->files, document->path, &bytes, err);
    bool changed = is_read && sw_document_changed_outside(document, &bytes);
    bool spared = is_read || err->code == SW_ERROR_MISSING;
    if (!spared) sw_error_prefix(err, "not saved, since the file that is there ");
    if (changed) sw_content_from_bytes(document, &theirs, bytes.bytes, bytes.size);
    if (theirs.broken) {
        *err = *theirs.broken;
        sw_error_prefix(err,
                        "not saved, since it was changed outside the editor and has a fault: ");
        spared = false;
    } else if (changed) {
        char *copy = sw_format("%s.%08x.bak", document->path, (unsigned)sw_content_hash(&bytes));
        spared = project->files->write(project->files, copy, bytes.bytes, bytes.size, err);
        SwError warning;
        sw_error_set(&warning, SW_ERROR_TAKEN, document->path, 0,
                     "it was also changed outside the editor; that version is kept as %s", copy);
        warning.is_warning = true;
        if (spared) sw_faults_add(faults, &warning);
        free(copy);
    }
    sw_content_free(&theirs);
    sw_buffer_free(&bytes);
    return spared;
}

static bool store(SwProject *project, SwDocument *document, SwError *err)
{
    SwFiles *files = project->files;
    if (!document->exists) return files->remove(files, document->path, err);
    SwBuffer bytes = {0};
    sw_project_write_document(project, document, &bytes);
    bool stored = false;
    if (bytes.size > SW_MAX_FILE_SIZE)
        sw_error_set(err, SW_ERROR_LIMIT, document->path, 0,
                     "not saved: it would be larger than the limit of %d MB",
                     SW_MAX_FILE_SIZE >> 20);
    else
        stored = files->write(files, document->path, bytes.bytes, bytes.size, err);
    if (stored) document->disk_hash = sw_content_hash(&bytes);
    sw_buffer_free(&bytes);
    return stored;
}

static bool save_document(SwProject *project, SwDocument *document, SwFaults *faults)
{
    SwError err;
    if (!spare_outside_change(project, document, faults, &err) || !store(project, document, &err)) {
        sw_faults_add(faults, &err);
        return false;
    }
    sw_document_note_in_step(document);
    return true;
}

/* Where letter case tells no files apart, removing a file's old name removes its new one too. */
static bool keep_namesakes(SwProject *project, const SwDocument *removed, SwFaults *faults)
{
    bool kept = true;
    for (int i = 0; i < arrcount(project->listed); i++) {
        SwDocument *document = project->listed[i];
        if (document->is_loaded && !document->broken &&
            sw_str_equal_ignoring_case(document->path, removed->path))
            kept &= save_document(project, document, faults);
    }
    return kept;
}

/* New files first and removals last: cut off halfway, no saved file names one that is not there. */
static int turn_of(const SwDocument *document)
{
    if (!document->exists) return 2;
    return document->is_on_disk ? 1 : 0;
}

bool sw_project_save(SwProject *project, SwFaults *faults)
{
    bool saved = true;
    for (int turn = 0; turn < 3 && (saved || turn < 2); turn++) {
        for (int i = 0; i < shlen(project->documents); i++) {
            SwDocument *document = project->documents[i].value;
            if (turn_of(document) != turn || !sw_document_is_modified(document)) continue;
            saved &= save_document(project, document, faults);
            if (!document->exists) saved &= keep_namesakes(project, document, faults);
        }
    }
    sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
    return saved;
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
            done = save_document(project, document, faults);
        sw_buffer_free(&bytes);
    } else {
        sw_faults_add_all(faults, &own);
    }
    sw_faults_free(&own);
    return done;
}

bool sw_project_format(SwProject *project, SwFaults *faults)
{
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
