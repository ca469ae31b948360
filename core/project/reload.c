#include "core/project/reload.h"

#include "core/base/containers.h"
#include "core/project/export_record.h"
#include "core/project/project_private.h"

typedef struct {
    SwDocument *document;
    bool is_present;
} Difference;

static bool is_whole(SwDocument *document, const SwBuffer *bytes, SwError *err)
{
    if (document->kind != SW_FILE_PICTURE) return sw_content_is_readable(document, bytes, err);
    SwPixels pixels;
    bool is_decoded = sw_picture_decode(document->path, bytes, &pixels, err);
    free(pixels.rgba);
    return is_decoded;
}

static bool read_file(SwProject *project, const SwDocument *document, SwBuffer *bytes, SwError *err)
{
    return project->files->read(project->files, document->path, bytes, err);
}

static bool differs(SwProject *project, const SwDocument *document, bool is_present,
                    SwSuspects suspects)
{
    if (is_present != document->is_on_disk) return true;
    if (!is_present || !document->is_loaded) return false;
    if (suspects.holds && !suspects.holds(document->path, suspects.user)) return false;
    SwBuffer bytes = {0};
    bool has_changed = read_file(project, document, &bytes, NULL) &&
                       (sw_content_hash(&bytes) != document->disk_hash ||
                        (document->is_behind_disk && !sw_document_is_modified(document)));
    sw_buffer_free(&bytes);
    return has_changed;
}

/* An stb_ds array, of documents with and without unsaved edits. */
static Difference *find_differences(SwProject *project, SwSuspects suspects, bool *is_empty)
{
    char **paths = sw_files_list_own(project->files);
    SwDocumentIndex *present = NULL;
    for (int i = 0; i < arrcount(paths); i++)
        if (sw_file_kind(paths[i]) != SW_FILE_OTHER)
            shput(present, paths[i], sw_project_slot(project, paths[i]));
    *is_empty = shlen(present) == 0;
    Difference *differences = NULL;
    for (int i = 0; i < shlen(project->documents); i++) {
        SwDocument *document = project->documents[i].value;
        bool is_present = shgeti(present, document->path) >= 0;
        if (differs(project, document, is_present, suspects))
            arrput(differences, ((Difference){document, is_present}));
    }
    shfree(present);
    sw_paths_free(paths);
    return differences;
}

bool sw_project_may_be_half_written(SwProject *project, SwSuspects suspects)
{
    bool is_empty, is_doubtful = false;
    Difference *differences = find_differences(project, suspects, &is_empty);
    for (int i = 0; !is_doubtful && i < arrcount(differences); i++) {
        SwBuffer bytes = {0};
        is_doubtful = !read_file(project, differences[i].document, &bytes, NULL) ||
                      !is_whole(differences[i].document, &bytes, NULL);
        sw_buffer_free(&bytes);
    }
    arrfree(differences);
    return is_doubtful;
}

/* Not an edit: undoing it and saving would delete a file that the user has just put there. */
static void note_presence(SwProject *project, SwDocument *document, bool is_present)
{
    bool may_be_in_history = document->is_loaded;
    /* A file that goes unread was of no more use before than one that comes. */
    sw_chronicle_note_outside(project, document, sw_alloc(sizeof *document));
    document->exists = document->is_on_disk = is_present;
    document->is_loaded = document->is_behind_disk = false;
    /* Undo swaps whole contents, so one that it can reach must not wait to be read. */
    if (may_be_in_history) sw_project_document(project, document->path);
    sw_project_refresh(project, document);
    sw_history_notify(project, (SwChange){SW_CHANGE_FILE, document});
}

static bool take_in_media(SwProject *project, SwDocument *document, SwError *err)
{
    SwBuffer bytes = {0};
    bool is_taken = read_file(project, document, &bytes, NULL) &&
                    (document->broken || is_whole(document, &bytes, err));
    if (is_taken) {
        SwDocument *old = sw_alloc(sizeof *old);
        sw_content_swap(document, old);
        sw_chronicle_note_outside(project, document, old);
        document->exists = true;
        sw_content_from_bytes(document, document, bytes.bytes, bytes.size);
        document->disk_hash = sw_content_hash(&bytes);
        document->version = ++project->last_version;
        sw_document_note_in_step(document);
        sw_project_refresh(project, document);
        sw_history_notify(project, (SwChange){SW_CHANGE_FILE, document});
    }
    sw_buffer_free(&bytes);
    return is_taken;
}

static void replace_content(SwProject *project, SwDocument *document, bool is_present)
{
    SwDocument *content = sw_alloc(sizeof *content);
    if (is_present) document->disk_hash = sw_project_read_content(project, document, content);
    document->is_loaded = true;
    sw_history_do(project, (SwEdit){SW_EDIT_FILE, document, .content = content});
    sw_document_note_in_step(document);
}

static bool reload_document(SwProject *project, SwDocument *document, bool is_present, SwError *err)
{
    if (!document->exists || !document->is_loaded)
        note_presence(project, document, is_present);
    else if (is_present && sw_file_kind_is_binary(document->kind))
        return take_in_media(project, document, err);
    else
        replace_content(project, document, is_present);
    return true;
}

static void take_in(SwProject *project, Difference difference, bool is_empty, SwReloaded *reloaded)
{
    SwDocument *document = difference.document;
    /* With the folder gone, this may be the last copy. The next save puts it back. */
    bool outlives_file = (is_empty && document->is_loaded) || document->kind == SW_FILE_SETTINGS;
    if (!difference.is_present && outlives_file) {
        document->is_on_disk = false;
        reloaded->has_lost_project = true;
        return;
    }
    bool has_returned = difference.is_present && document->exists && !document->is_on_disk &&
                        document->version == document->saved_version;
    if (has_returned) {
        document->is_on_disk = true;
        if (!differs(project, document, true, (SwSuspects){0})) return;
    }
    if (sw_document_is_modified(document) ||
        !reload_document(project, document, difference.is_present, &reloaded->fault))
        return;
    if (!reloaded->count++) reloaded->first = document;
    sw_project_document(project, document->path); /* A new file is not read until asked for. */
    if (document->broken) reloaded->fault = *document->broken;
}

SwReloaded sw_project_reload_suspects(SwProject *project, SwSuspects suspects)
{
    SwReloaded reloaded = {0};
    if (sw_edit_is_open(project)) return reloaded;
    bool is_empty;
    Difference *differences = find_differences(project, suspects, &is_empty);
    if (!differences) return reloaded;
    sw_edit_begin(project, "Reload changed files");
    for (int i = 0; i < arrcount(differences); i++)
        take_in(project, differences[i], is_empty, &reloaded);
    sw_edit_end(project);
    arrfree(differences);
    return reloaded;
}

void sw_project_reload(SwProject *project) { sw_project_reload_suspects(project, (SwSuspects){0}); }

static bool holds_document(SwProject *project, const SwBuffer *bytes, const SwDocument *document)
{
    if (!document->exists) return false;
    SwBuffer mine = {0};
    sw_project_write_document(project, document, &mine);
    bool is_same = sw_content_hash(&mine) == sw_content_hash(bytes);
    sw_buffer_free(&mine);
    return is_same;
}

/* `theirs` is NULL when the file is gone. */
static bool is_in_conflict(SwProject *project, SwDocument *document, const SwBuffer *theirs)
{
    uint64_t hash = theirs ? sw_content_hash(theirs) : document->disk_hash;
    /* After an undone reload saving copies theirs aside unasked, but not one that has a fault. */
    if (document->is_on_disk == (theirs != NULL) && hash == document->disk_hash)
        return theirs && document->is_behind_disk && !is_whole(document, theirs, NULL);
    if (!theirs && document->kind == SW_FILE_SETTINGS) return false;
    if (theirs ? holds_document(project, theirs, document) : !document->exists) {
        document->disk_hash = hash;
        sw_document_note_in_step(document);
        return false;
    }
    /* Else undoing the edits would bring on a reload, after which they could not be redone. */
    document->saved_version = ++project->last_version;
    return true;
}

SwConflict *sw_project_find_conflicts(SwProject *project)
{
    SwConflict *conflicts = NULL;
    bool has_saved_any = false;
    for (int i = 0; i < shlen(project->documents); i++) {
        SwDocument *document = project->documents[i].value;
        if (!sw_document_is_modified(document)) continue;
        SwBuffer bytes = {0};
        SwError err;
        bool is_read = read_file(project, document, &bytes, &err);
        /* Saving leaves a file that cannot even be opened alone, so there is nothing to choose. */
        if ((is_read || err.code == SW_ERROR_MISSING) &&
            is_in_conflict(project, document, is_read ? &bytes : NULL)) {
            SwConflictKind kind = SW_THEY_DELETED;
            if (is_read) kind = is_whole(document, &bytes, NULL) ? SW_THEY_CHANGED : SW_THEY_BROKE;
            arrput(conflicts, ((SwConflict){document, kind}));
        }
        has_saved_any |= !sw_document_is_modified(document);
        sw_buffer_free(&bytes);
    }
    if (has_saved_any && !sw_edit_is_open(project))
        sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
    return conflicts;
}

bool sw_project_keep_mine(SwProject *project, SwDocument *document, SwFaults *notes, SwError *err)
{
    SwBuffer bytes = {0};
    SwError failure;
    bool is_read = read_file(project, document, &bytes, &failure);
    bool is_kept = is_read
                       ? sw_files_keep_copy(project->files, document->path, &bytes, notes, &failure)
                       : failure.code == SW_ERROR_MISSING;
    if (is_kept) {
        document->disk_hash = sw_content_hash(&bytes);
        document->is_on_disk = is_read;
        document->is_behind_disk = false;
        document->saved_version = ++project->last_version;
        sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
    } else if (err) {
        *err = failure;
    }
    sw_buffer_free(&bytes);
    return is_kept;
}

void sw_edit_take_theirs(SwProject *project, SwDocument *document)
{
    SwBuffer bytes = {0};
    SwError err;
    bool is_present = read_file(project, document, &bytes, &err) || err.code != SW_ERROR_MISSING;
    sw_buffer_free(&bytes);
    if (is_present || document->kind != SW_FILE_SETTINGS)
        replace_content(project, document, is_present);
}
