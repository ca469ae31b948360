/* A save in four flushed stages:
 *   1. the list of its changes is written as the plan, so that stray drafts can be found;
 *   2. each new content is written to a hidden draft beside its file;
 *   3. the plan is renamed to the intent, which is the point of no return;
 *   4. the drafts are renamed, old files are removed, and then the intent is.
 * The last stage can be repeated from any point. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/file_drafts.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/sort.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <unistd.h>

typedef struct {
    char *key;            /* Its path in the project. */
    char *target, *draft; /* By the system's paths. A removal has no draft. */
    uint64_t old_hash;
    bool makes_folder;
} Change;

typedef struct {
    SwFiles files;
    SwFiles *plain;
    char *path, *plan, *intent;
    Change *unfinished; /* An stb_ds string map: the intent, as of the last listing or commit. */
} Folder;

static void free_changes(Change **changes)
{
    for (int i = 0; i < shlen(*changes); i++) {
        free((*changes)[i].key);
        free((*changes)[i].target);
        free((*changes)[i].draft);
    }
    shfree(*changes);
}

static void add_change(const Folder *self, const char *path, const SwData *entry, Change **changes)
{
    Change change = {
        .key = sw_strdup(path),
        .target = sw_path_join(self->path, path),
        .old_hash = strtoull(sw_data_as_text(sw_data_get(entry, "was"), ""), NULL, 16),
        .makes_folder = sw_data_as_bool(sw_data_get(entry, "new_folder"), false),
    };
    if (!sw_data_as_bool(sw_data_get(entry, "remove"), false)) {
        char *full = change.target;
        change.target = sw_file_target(full);
        char *folder = sw_path_folder(change.target);
        change.draft = sw_format("%s/.sparkwire-draft-%d.tmp", folder, (int)shlen(*changes));
        free(folder);
        free(full);
    }
    shputs(*changes, change);
}

/* One that cannot be read is empty: a plan that is cut short has no drafts yet. */
static Change *read_list(const Folder *self, const char *file)
{
    SwBuffer text = {0};
    SwError ignored;
    SwData *list = sw_file_read(file, SW_MAX_FILE_SIZE, &text, &ignored)
                       ? sw_json_parse(file, text.bytes, text.size, &ignored)
                       : NULL;
    Change *changes = NULL;
    for (int i = 0; sw_data_is(list, SW_DATA_MAP) && i < list->count; i++) {
        if (!sw_path_may_be_document(sw_data_key_at(list, i))) {
            free_changes(&changes);
            break;
        }
        add_change(self, sw_data_key_at(list, i), sw_data_at(list, i), &changes);
    }
    sw_data_unref(list);
    sw_buffer_free(&text);
    return changes;
}

static void read_intent(Folder *self)
{
    free_changes(&self->unfinished);
    self->unfinished = read_list(self, self->intent);
}

/* Whoever has changed a file since the save was cut off wants it. */
static bool is_to_be_removed(const Change *change)
{
    SwBuffer bytes = {0};
    bool is_due = !change->draft && sw_file_read(change->target, SW_MAX_FILE_SIZE, &bytes, NULL) &&
                  sw_content_hash(&bytes) == change->old_hash;
    sw_buffer_free(&bytes);
    return is_due;
}

/* Not so if somebody has cleaned away a draft, and a renamed file has only its old name. */
static bool has_all_content(const Change *changes)
{
    for (int i = 0; i < shlen(changes); i++)
        if (changes[i].draft && !sw_file_exists(changes[i].draft) &&
            !sw_file_exists(changes[i].target))
            return false;
    return true;
}

static bool refuse(SwError *err, const char *path, const char *doing)
{
    return sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be %s: %s", doing, strerror(errno));
}

static bool put_in_place(Folder *self, const Change *change, SwFaults *warnings, SwError *err)
{
    if (!change->draft || !sw_file_exists(change->draft)) return true;
    SwBuffer theirs = {0};
    bool is_ours = !sw_file_read(change->target, SW_MAX_FILE_SIZE, &theirs, NULL) ||
                   sw_content_hash(&theirs) == change->old_hash;
    bool done =
        (is_ours || sw_files_keep_copy(self->plain, change->key, &theirs, warnings, err)) &&
        (sw_file_move(change->draft, change->target) || refuse(err, change->key, "written"));
    sw_buffer_free(&theirs);
    return done;
}

/* Where letter case tells no files apart, removing a file's old name would remove its new one too.
 * So that removal comes before the namesake is put in place, and never after. */
static const Change *namesake_of(const Change *changes, const Change *removal)
{
    for (int i = 0; i < shlen(changes); i++)
        if (changes[i].draft && sw_str_equal_ignoring_case(changes[i].key, removal->key))
            return &changes[i];
    return NULL;
}

static bool remove_files(Folder *self, bool those_with_namesakes, SwError *err)
{
    const Change *changes = self->unfinished;
    if (!has_all_content(changes)) return true;
    for (int i = 0; i < shlen(changes); i++) {
        if (changes[i].draft) continue;
        const Change *namesake = namesake_of(changes, &changes[i]);
        bool is_next =
            those_with_namesakes ? namesake && sw_file_exists(namesake->draft) : !namesake;
        /* One that is gone may have left an empty folder. */
        if (is_next && (is_to_be_removed(&changes[i]) || !sw_file_exists(changes[i].target)) &&
            !self->plain->remove(self->plain, changes[i].key, err))
            return false;
    }
    return true;
}

static bool is_in_one_folder(const char *a, const char *b)
{
    size_t length = (size_t)(sw_path_name(a) - a);
    return sw_path_name(b) == b + length && strncmp(a, b, length) == 0;
}

static void sync_folders(const Change *changes)
{
    for (int i = 0; i < shlen(changes); i++)
        if (i == 0 || !is_in_one_folder(changes[i].target, changes[i - 1].target))
            sw_folder_sync_around(changes[i].target);
}

static bool carry_out(Folder *self, SwFaults *warnings, SwError *err)
{
    bool done = remove_files(self, true, err);
    for (int i = 0; done && i < shlen(self->unfinished); i++)
        done = put_in_place(self, &self->unfinished[i], warnings, err);
    done = done && remove_files(self, false, err);
    sync_folders(self->unfinished);
    done =
        done && (unlink(self->intent) == 0 || refuse(err, sw_path_name(self->intent), "removed"));
    if (!done) {
        sw_error_prefix(err, "a save waits to be finished: ");
        return false;
    }
    /* An intent that came back after a power cut would take the next save's drafts for its own. */
    sw_folder_sync_around(self->intent);
    free_changes(&self->unfinished);
    return true;
}

static void drop_plan(Folder *self)
{
    Change *changes = read_list(self, self->plan);
    for (int i = 0; i < shlen(changes); i++) {
        if (!changes[i].draft) continue;
        unlink(changes[i].draft);
        if (!changes[i].makes_folder) continue;
        /* By its path in the project, which takes the emptied folders along. */
        int folder_length = (int)(sw_path_name(changes[i].key) - changes[i].key);
        char *draft =
            sw_format("%.*s%s", folder_length, changes[i].key, sw_path_name(changes[i].draft));
        self->plain->remove(self->plain, draft, NULL);
        free(draft);
    }
    unlink(self->plan);
    free_changes(&changes);
}

/* Also refuses a removal that would fail when it is too late to go back. */
static bool plan_change(const Folder *self, const SwFileChange *change, SwData **list, SwError *err)
{
    char *full = sw_path_join(self->path, change->path), *folder = sw_path_folder(full);
    char *hash = sw_format("%016" PRIx64, change->old_hash);
    SwData *entry = NULL;
    sw_data_put(&entry, "was", sw_data_text(hash));
    if (change->is_removal) sw_data_put(&entry, "remove", sw_data_bool(true));
    if (!sw_folder_exists(folder)) sw_data_put(&entry, "new_folder", sw_data_bool(true));
    sw_data_put_new(list, sw_text_new(change->path), entry);
    bool may = !change->is_removal || !sw_file_exists(full) || access(folder, W_OK) == 0 ||
               refuse(err, change->path, "removed");
    free(hash);
    free(folder);
    free(full);
    return may;
}

/* A failure names the file that the user knows. */
static bool write_draft(const char *target, const char *draft, const SwBuffer *content,
                        const char *path, SwError *err)
{
    if (sw_file_write_draft(target, draft, content->bytes, content->size, SW_FILE_PLAIN, err))
        return true;
    sw_str_copy(err->file, sizeof err->file, path);
    return false;
}

static bool prepare(Folder *self, const SwFileChange *changes, int count, SwError *err)
{
    SwData *list = NULL;
    SwBuffer text = {0};
    bool done = true;
    for (int i = 0; done && i < count; i++) {
        done = plan_change(self, &changes[i], &list, err);
        add_change(self, changes[i].path, sw_data_at(list, i), &self->unfinished);
    }
    sw_json_write(&text, list);
    done = done && write_draft(self->intent, self->plan, &text, changes[0].path, err);
    for (int i = 0; done && i < count; i++) {
        const Change *change = &self->unfinished[i];
        if (change->draft)
            done =
                write_draft(change->target, change->draft, &changes[i].content, change->key, err);
    }
    if (done) sync_folders(self->unfinished);
    done =
        done && (sw_file_move(self->plan, self->intent) || refuse(err, changes[0].path, "written"));
    if (done) {
        sw_folder_sync_around(self->intent);
    } else {
        drop_plan(self);
        free_changes(&self->unfinished);
    }
    sw_buffer_free(&text);
    sw_data_unref(list);
    return done;
}

SwCommitOutcome sw_transacted_folder_commit(SwFiles *files, const SwFileChange *changes, int count,
                                            SwFaults *warnings, SwError *err)
{
    Folder *self = (Folder *)files;
    /* With this lock, whatever plan or intent is there has no living owner. */
    int lock = open(self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR) continue;
    if (sw_file_exists(self->plan)) drop_plan(self);
    read_intent(self);
    SwCommitOutcome outcome = SW_COMMIT_DONE;
    if ((sw_file_exists(self->intent) && !carry_out(self, warnings, err)) ||
        (count > 0 && !prepare(self, changes, count, err)))
        outcome = SW_COMMIT_REFUSED;
    else if (count > 0 && !carry_out(self, warnings, err))
        outcome = SW_COMMIT_UNFINISHED;
    if (lock >= 0) close(lock);
    return outcome;
}

static const Change *unfinished_change(Folder *self, const char *path)
{
    if (self->unfinished && !sw_file_exists(self->intent)) free_changes(&self->unfinished);
    return self->unfinished ? shgetp_null(self->unfinished, path) : NULL;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char **folder_list(SwFiles *files)
{
    Folder *self = (Folder *)files;
    read_intent(self);
    char **found = self->plain->list(self->plain), **paths = NULL;
    if (!self->unfinished) return found;
    bool may_remove = has_all_content(self->unfinished);
    for (int i = 0; i < arrcount(found); i++) {
        const Change *change = shgetp_null(self->unfinished, found[i]);
        if (!change || (!change->draft && !(may_remove && is_to_be_removed(change))))
            arrput(paths, sw_strdup(found[i]));
    }
    for (int i = 0; i < shlen(self->unfinished); i++) {
        const Change *change = &self->unfinished[i];
        if (change->draft && (sw_file_exists(change->draft) || sw_file_exists(change->target)))
            arrput(paths, sw_strdup(change->key));
    }
    sw_paths_free(found);
    sw_sort(paths, arrlenu(paths), sizeof *paths, compare_paths);
    return paths;
}

static bool folder_read(SwFiles *files, const char *path, SwBuffer *content, SwError *err)
{
    Folder *self = (Folder *)files;
    const Change *change = unfinished_change(self, path);
    if (change && change->draft && sw_file_read(change->draft, SW_MAX_FILE_SIZE, content, NULL))
        return true;
    if (change && is_to_be_removed(change) && has_all_content(self->unfinished))
        return sw_error_set(err, SW_ERROR_MISSING, path, 0, "there is no such file");
    return self->plain->read(self->plain, path, content, err);
}

static bool folder_write(SwFiles *files, const char *path, const void *bytes, size_t size,
                         SwError *err)
{
    SwFiles *plain = ((Folder *)files)->plain;
    return plain->write(plain, path, bytes, size, err);
}

static bool folder_remove(SwFiles *files, const char *path, SwError *err)
{
    SwFiles *plain = ((Folder *)files)->plain;
    return plain->remove(plain, path, err);
}

static void folder_close(SwFiles *files)
{
    Folder *self = (Folder *)files;
    self->plain->close(self->plain);
    free_changes(&self->unfinished);
    free(self->intent);
    free(self->plan);
    free(self->path);
    free(self);
}

SwFiles *sw_transacted_folder_open(const char *folder)
{
    Folder *self = sw_alloc(sizeof *self);
    self->files = (SwFiles){folder_list, folder_read, folder_write, folder_remove, folder_close};
    self->plain = sw_folder_open(folder);
    self->path = sw_strdup(folder);
    self->plan = sw_path_join(folder, ".sparkwire-plan");
    self->intent = sw_path_join(folder, ".sparkwire-intent");
    return &self->files;
}
