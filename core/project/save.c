/* Keeping the documents and the files on disk in step, in both directions. */
#include "core/font/font.h"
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

static uint64_t hash_of(const SwBuffer *bytes)
{
    return sw_hash_bytes(SW_HASH_START, bytes->bytes, bytes->size);
}

/* Whether the file's `bytes` hold something that the document does not build on. */
static bool changed_outside(const SwDocument *document, const SwBuffer *bytes)
{
    return !document->is_on_disk || document->is_behind_disk ||
           hash_of(bytes) != document->disk_hash;
}

static void note_in_step_with_disk(SwDocument *document)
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
    bool changed = is_read && changed_outside(document, &bytes);
    bool spared = is_read || err->code == SW_ERROR_MISSING;
    if (!spared) sw_error_prefix(err, "not saved, since the file that is there ");
    if (changed) sw_content_from_bytes(document, &theirs, bytes.bytes, bytes.size);
    if (theirs.broken) {
        *err = *theirs.broken;
        sw_error_prefix(err,
                        "not saved, since it was changed outside the editor and has a fault: ");
        spared = false;
    } else if (changed) {
        char *copy = sw_format("%s.%08x.bak", document->path, (unsigned)hash_of(&bytes));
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
    if (stored) document->disk_hash = hash_of(&bytes);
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
    note_in_step_with_disk(document);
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
        if (hash_of(&bytes) != document->disk_hash) done = save_document(project, document, faults);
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

/* Not an edit: undoing it and saving would delete a file that the user has just put there. */
static void note_presence(SwProject *project, SwDocument *document, bool present)
{
    bool may_be_in_history = document->is_loaded;
    document->exists = document->is_on_disk = present;
    document->is_loaded = document->is_behind_disk = false;
    /* Undo swaps whole contents, so one that it can reach must not wait to be read. */
    if (may_be_in_history) sw_project_document(project, document->path);
    sw_project_refresh(project, document);
    sw_history_notify(project, (SwChange){SW_CHANGE_FILE, document});
}

static bool is_media(SwFileKind kind)
{
    return kind == SW_FILE_PICTURE || kind == SW_FILE_SOUND || kind == SW_FILE_FONT;
}

static bool is_whole(const SwDocument *document, const SwBuffer *bytes)
{
    if (document->kind == SW_FILE_SOUND)
        return sw_sound_measure(document->path, bytes, &(SwSoundFormat){0}, NULL);
    if (document->kind == SW_FILE_FONT)
        return sw_font_check(document->path, bytes->bytes, bytes->size, NULL);
    SwPixels pixels;
    bool is_decoded = sw_picture_decode(document->path, bytes, &pixels, NULL);
    free(pixels.rgba);
    return is_decoded;
}

static bool take_in_media(SwProject *project, SwDocument *document)
{
    SwBuffer bytes = {0};
    bool is_new = project->files->read(project->files, document->path, &bytes, NULL) &&
                  (!document->exists || changed_outside(document, &bytes)) &&
                  is_whole(document, &bytes);
    if (is_new) {
        sw_content_free(document);
        sw_content_from_bytes(document, document, bytes.bytes, bytes.size);
        document->exists = document->is_loaded = true;
        document->disk_hash = hash_of(&bytes);
        document->version = ++project->last_version;
        note_in_step_with_disk(document);
        sw_project_refresh(project, document);
        sw_history_notify(project, (SwChange){SW_CHANGE_FILE, document});
    }
    sw_buffer_free(&bytes);
    return is_new;
}

void sw_project_reload_media(SwProject *project, const char *path)
{
    if (!is_media(sw_file_kind(path))) return;
    SwDocument *document = sw_project_slot(project, path);
    bool is_unread = document->exists && !document->is_loaded;
    if (is_unread || sw_document_is_modified(document)) return;
    if (take_in_media(project, document) && !sw_edit_is_open(project))
        sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
}

static void reload_document(SwProject *project, SwDocument *document, bool present)
{
    if (sw_document_is_modified(document) || (!present && !document->exists)) return;
    if (!document->exists || !document->is_loaded) {
        if (present != document->exists) note_presence(project, document, present);
        return;
    }
    if (present && is_media(document->kind)) {
        take_in_media(project, document);
        return;
    }
    if (!present && document->kind == SW_FILE_SETTINGS) {
        document->is_on_disk = false; /* The next save puts it back. */
        return;
    }
    SwBuffer bytes = {0};
    bool changed =
        !present || (project->files->read(project->files, document->path, &bytes, NULL) &&
                     changed_outside(document, &bytes));
    sw_buffer_free(&bytes);
    if (!changed) return;
    SwDocument *content = sw_alloc(sizeof *content);
    if (present) document->disk_hash = sw_project_read_content(project, document, content);
    sw_history_do(project, (SwEdit){SW_EDIT_FILE, document, .content = content});
    note_in_step_with_disk(document);
}

void sw_project_reload(SwProject *project)
{
    if (sw_edit_is_open(project)) return;
    char **paths = sw_files_list_own(project->files);
    SwDocumentIndex *present = NULL;
    for (int i = 0; i < arrcount(paths); i++)
        if (sw_file_kind(paths[i]) != SW_FILE_OTHER)
            shput(present, paths[i], sw_project_slot(project, paths[i]));
    sw_edit_begin(project, "Reload changed files");
    for (int i = 0; i < shlen(project->documents); i++) {
        SwDocument *document = project->documents[i].value;
        reload_document(project, document, shgeti(present, document->path) >= 0);
    }
    sw_edit_end(project);
    shfree(present);
    sw_paths_free(paths);
}
