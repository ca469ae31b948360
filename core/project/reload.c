/* Taking in files that changed outside the editor. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/font/font.h"
#include "core/project/check.h"
#include "core/project/export_record.h"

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
                  (!document->exists || sw_document_changed_outside(document, &bytes)) &&
                  is_whole(document, &bytes);
    if (is_new) {
        sw_content_free(document);
        sw_content_from_bytes(document, document, bytes.bytes, bytes.size);
        document->exists = document->is_loaded = true;
        document->disk_hash = sw_content_hash(&bytes);
        document->version = ++project->last_version;
        sw_document_note_in_step(document);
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
                     sw_document_changed_outside(document, &bytes));
    sw_buffer_free(&bytes);
    if (!changed) return;
    SwDocument *content = sw_alloc(sizeof *content);
    if (present) document->disk_hash = sw_project_read_content(project, document, content);
    sw_history_do(project, (SwEdit){SW_EDIT_FILE, document, .content = content});
    sw_document_note_in_step(document);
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
