/* Keeping the journal. A content is written once, under the number of its version, and counts from
 * when the index is replaced by one that names it. */
#include "core/project/journal.h"

#include "core/base/containers.h"
#include "core/base/file_drafts.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/unicode.h"
#include "core/project/journal_folder.h"
#include "core/project/project_private.h"
#include "core/project/snapshot.h"
#include "core/project/ties.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    uint64_t key; /* A document's version. */
    SwDocumentSnapshot *snapshot;
    bool is_wanted, is_written;
} Content;

struct SwJournal {
    SwProject *project;
    char *root;
    char *folder; /* NULL while there is none. */
    int lock;
    Content *contents; /* An stb_ds map. */
    SwData *files;     /* As in the index; NULL when nothing is unsaved. */
    SwBuffer index;
    bool is_behind;
};

char *sw_journal_name_start(const char *project_folder)
{
    return sw_format("%016" PRIx64 "-", sw_hash_text(SW_HASH_START, project_folder));
}

int sw_journal_lock(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return lock;
    close(lock);
    return -1;
}

void sw_journal_remove(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing) return;
    /* First, so that no index names what is gone. */
    unlinkat(dirfd(listing), SW_JOURNAL_INDEX, 0);
    unlinkat(dirfd(listing), SW_JOURNAL_DECLINED, 0);
    for (struct dirent *entry; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
    rmdir(folder);
}

SwJournal *sw_journal_new(SwProject *project, const char *root)
{
    SwJournal *journal = sw_alloc(sizeof *journal);
    *journal = (SwJournal){project, sw_strdup(root), .lock = -1};
    return journal;
}

static void want_content(SwJournal *journal, const SwDocument *document)
{
    uint64_t version = document->version;
    if (hmgeti(journal->contents, version) < 0) hmputs(journal->contents, (Content){version});
    Content *content = hmgetp(journal->contents, version);
    content->is_wanted = true;
    if (!content->is_written && !content->snapshot)
        content->snapshot = sw_document_snapshot_take(document);
}

static void empty_content(Content *content)
{
    sw_document_snapshot_free(content->snapshot);
    content->snapshot = NULL;
}

static void put_hex(SwData **map, const char *key, uint64_t number)
{
    char *text = sw_format("%" PRIx64, number);
    sw_data_put(map, key, sw_data_text(text));
    free(text);
}

static SwData *gather_files(SwJournal *journal)
{
    SwData *files = NULL;
    for (int i = 0; i < shlen(journal->project->documents); i++) {
        SwDocument *document = journal->project->documents[i].value;
        if (!sw_document_is_modified(document)) continue;
        SwData *entry = sw_data_map();
        if (document->exists) {
            want_content(journal, document);
            put_hex(&entry, "content", document->version);
        }
        if (document->is_on_disk)
            put_hex(&entry, "base", document->is_behind_disk ? 0 : document->disk_hash);
        int tie = sw_ties_group(journal->project, document);
        if (tie) sw_data_put(&entry, "tie", sw_data_number(tie));
        sw_data_put_new(&files, sw_text_new(document->path), entry);
    }
    return files;
}

static void spell_index(SwJournal *journal)
{
    SwData *index = NULL;
    /* Only for people who look for a journal; a folder's name need not be valid text. */
    char *folder = sw_strdup(journal->project->folder);
    folder[sw_utf8_valid_length(folder, strlen(folder))] = '\0';
    sw_data_put(&index, "format", sw_data_number(SW_FORMAT));
    sw_data_put(&index, "project", sw_data_text(folder));
    sw_data_put(&index, "time", sw_data_number((double)time(NULL)));
    sw_data_put(&index, "files", sw_data_ref(journal->files));
    sw_buffer_clear(&journal->index);
    sw_json_write(&journal->index, index);
    sw_data_unref(index);
    free(folder);
}

/* Where the state folder was cleaned out under a running editor, all is written anew. */
static void notice_removal(SwJournal *journal)
{
    if (!journal->folder || sw_folder_exists(journal->folder)) return;
    if (journal->lock >= 0) close(journal->lock);
    free(journal->folder);
    journal->folder = NULL;
    journal->is_behind = true;
    for (int i = 0; i < hmlen(journal->contents); i++) empty_content(&journal->contents[i]);
    hmfree(journal->contents);
}

bool sw_journal_gather(SwJournal *journal)
{
    notice_removal(journal);
    for (int i = 0; i < hmlen(journal->contents); i++) journal->contents[i].is_wanted = false;
    SwData *files = gather_files(journal);
    for (int i = (int)hmlen(journal->contents) - 1; i >= 0; i--) {
        Content *content = &journal->contents[i];
        if (content->is_written || !content->is_wanted) empty_content(content);
        uint64_t version = content->key;
        if (!content->is_written && !content->is_wanted) (void)hmdel(journal->contents, version);
    }
    journal->is_behind |= !sw_data_equal(files, journal->files);
    sw_data_unref(journal->files);
    journal->files = files;
    if (journal->is_behind) spell_index(journal);
    return journal->is_behind;
}

static bool make_folder(SwJournal *journal, SwError *err)
{
    if (journal->folder) return true;
    if (!sw_folder_make(journal->root, err)) return false;
    char *start = sw_journal_name_start(journal->project->folder);
    char *folder = sw_format("%s/%sXXXXXX", journal->root, start);
    free(start);
    if (!mkdtemp(folder)) {
        sw_error_set(err, SW_ERROR_IO, journal->root, 0, "cannot be written: %s", strerror(errno));
        free(folder);
        return false;
    }
    journal->folder = folder;
    journal->lock = sw_journal_lock(folder);
    sw_folder_sync_around(folder);
    return true;
}

static void remove_folder(SwJournal *journal)
{
    if (!journal->folder) return;
    sw_journal_remove(journal->folder);
    if (journal->lock >= 0) close(journal->lock);
    free(journal->folder);
    journal->folder = NULL;
}

static char *content_path(const SwJournal *journal, const Content *content)
{
    return sw_format("%s/%" PRIx64, journal->folder, content->key);
}

static bool write_content(const SwJournal *journal, Content *content, SwError *err)
{
    if (!content->is_wanted || content->is_written) return true;
    SwBuffer text = {0};
    sw_document_snapshot_write(content->snapshot, &text);
    char *path = content_path(journal, content);
    content->is_written = sw_file_write(path, text.bytes, text.size, SW_FILE_PLAIN, err);
    free(path);
    sw_buffer_free(&text);
    return content->is_written;
}

static bool write_folder(SwJournal *journal, SwError *err)
{
    if (!make_folder(journal, err)) return false;
    for (int i = 0; i < hmlen(journal->contents); i++)
        if (!write_content(journal, &journal->contents[i], err)) return false;
    char *path = sw_path_join(journal->folder, SW_JOURNAL_INDEX);
    bool done = sw_file_write(path, journal->index.bytes, journal->index.size, SW_FILE_PLAIN, err);
    free(path);
    return done;
}

bool sw_journal_write(SwJournal *journal, SwError *err)
{
    if (!journal->files)
        remove_folder(journal);
    else if (!write_folder(journal, err))
        return false;
    for (int i = 0; i < hmlen(journal->contents); i++) {
        Content *content = &journal->contents[i];
        if (content->is_wanted) continue;
        char *path = journal->folder ? content_path(journal, content) : NULL;
        if (path) unlink(path);
        free(path);
        content->is_written = false;
    }
    journal->is_behind = false;
    return true;
}

void sw_journal_close(SwJournal *journal)
{
    if (journal->folder && journal->lock >= 0) close(journal->lock);
    for (int i = 0; i < hmlen(journal->contents); i++) empty_content(&journal->contents[i]);
    hmfree(journal->contents);
    sw_data_unref(journal->files);
    sw_buffer_free(&journal->index);
    free(journal->folder);
    free(journal->root);
    free(journal);
}

void sw_journal_discard(SwJournal *journal)
{
    remove_folder(journal);
    sw_journal_close(journal);
}
