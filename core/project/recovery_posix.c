/* Finding the journals that editors have left behind, and bringing their work back. */
#include "core/project/journal.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/sort.h"
#include "core/project/journal_folder.h"
#include "core/project/project_private.h"

#include <dirent.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

typedef struct {
    char *path;
    SwBuffer bytes;
    bool is_removed, is_lost;
    bool has_base;
    uint64_t base;
    int strand;
} File;

struct SwRecovery {
    SwProject *project;
    char *folder;
    int lock;
    int64_t time;
    File *files; /* An stb_ds array. */
    bool holds_news;
};

typedef struct {
    char *folder;
    bool is_waiting, is_declined; /* Neither, if its editor never got to write an index. */
    struct timespec changed;      /* When it was last written, or declined. */
} Found;

static bool has_file(const char *folder, const char *name)
{
    char *path = sw_path_join(folder, name);
    bool exists = sw_file_exists(path);
    free(path);
    return exists;
}

static int compare_offers(const void *first, const void *second)
{
    const Found *a = first, *b = second;
    if (a->is_waiting != b->is_waiting) return a->is_waiting ? -1 : 1;
    bool is_earlier = a->changed.tv_sec != b->changed.tv_sec
                          ? a->changed.tv_sec < b->changed.tv_sec
                          : a->changed.tv_nsec < b->changed.tv_nsec;
    return is_earlier == a->is_waiting ? -1 : 1;
}

/* Those of living editors too, in the order of offering. */
static Found *list_journals(const char *root, const char *project_folder)
{
    DIR *listing = opendir(root);
    if (!listing) return NULL;
    char *start = sw_journal_name_start(project_folder);
    Found *all = NULL;
    for (struct dirent *entry; (entry = readdir(listing));) {
        struct stat status;
        if (!sw_str_starts_with(entry->d_name, start) ||
            fstatat(dirfd(listing), entry->d_name, &status, 0) != 0)
            continue;
        char *folder = sw_path_join(root, entry->d_name);
        Found found = {folder, has_file(folder, SW_JOURNAL_INDEX),
                       has_file(folder, SW_JOURNAL_DECLINED), status.st_mtim};
        arrput(all, found);
    }
    closedir(listing);
    free(start);
    sw_sort(all, arrlenu(all), sizeof *all, compare_offers);
    return all;
}

static void free_found(Found *all)
{
    for (int i = 0; i < arrcount(all); i++) free(all[i].folder);
    arrfree(all);
}

bool sw_recovery_waits(const char *root, const char *project_folder)
{
    Found *all = list_journals(root, project_folder);
    int lock = -1;
    for (int i = 0; lock < 0 && i < arrcount(all); i++)
        if (all[i].is_waiting) lock = sw_journal_lock(all[i].folder);
    if (lock >= 0) close(lock);
    free_found(all);
    return lock >= 0;
}

static bool read_part(const SwRecovery *recovery, const char *name, SwBuffer *bytes)
{
    char *path = sw_path_join(recovery->folder, sw_path_name(name));
    bool is_read = sw_file_read(path, SW_MAX_FILE_SIZE, bytes, NULL);
    free(path);
    return is_read;
}

static bool changed_outside(const File *file, const SwDocument *present)
{
    if (!present || !present->is_on_disk) return !present && file->has_base;
    return !file->has_base || file->base != present->disk_hash || present->broken;
}

static bool is_saved_alike(SwProject *project, const SwDocument *a, const SwDocument *b)
{
    SwBuffer of_a = {0}, of_b = {0};
    sw_project_write_document(project, a, &of_a);
    sw_project_write_document(project, b, &of_b);
    bool is_alike = of_a.size == of_b.size &&
                    memcmp(sw_buffer_text(&of_a), sw_buffer_text(&of_b), of_a.size) == 0;
    sw_buffer_free(&of_a);
    sw_buffer_free(&of_b);
    return is_alike;
}

/* Returns whether it would change the project. It would not if the crash came just after a save. */
static bool read_file(const SwRecovery *recovery, const SwData *entry, File *file)
{
    const char *name = sw_data_as_text(sw_data_get(entry, "content"), NULL);
    const char *base = sw_data_as_text(sw_data_get(entry, "base"), NULL);
    const SwDocument *present = sw_project_document(recovery->project, file->path);
    file->has_base = base != NULL;
    file->base = base ? strtoull(base, NULL, 16) : 0;
    file->is_removed = !name;
    if (file->is_removed) return present && present->kind != SW_FILE_SETTINGS;

    SwDocument kept = {.path = file->path, .kind = sw_file_kind(file->path), .exists = true};
    bool is_read = read_part(recovery, name, &file->bytes);
    if (is_read) sw_content_from_bytes(&kept, &kept, file->bytes.bytes, file->bytes.size);
    file->is_lost = !is_read || kept.broken;
    bool differs = file->is_lost || !present || !is_saved_alike(recovery->project, &kept, present);
    sw_content_free(&kept);
    return differs;
}

static void free_file(File *file)
{
    free(file->path);
    sw_buffer_free(&file->bytes);
}

/* Fails for an index that is damaged, or from a newer Sparkwire. */
static bool read_index(SwRecovery *recovery, const char *name)
{
    SwBuffer text = {0};
    SwError ignored;
    SwData *index = read_part(recovery, name, &text)
                        ? sw_json_parse(name, text.bytes, text.size, &ignored)
                        : NULL;
    const SwData *files = sw_data_get(index, "files");
    bool is_read = sw_data_as_number(sw_data_get(index, "format"), 0) == SW_FORMAT &&
                   sw_data_is(files, SW_DATA_MAP);
    double seconds = sw_data_as_number(sw_data_get(index, "time"), 0);
    recovery->time = seconds > 0 && seconds < UINT32_MAX ? (int64_t)seconds : 0;
    for (int i = 0; is_read && i < files->count; i++) {
        if (!sw_path_may_be_document(sw_data_key_at(files, i))) continue;
        File file = {sw_strdup(sw_data_key_at(files, i))};
        double tie = sw_data_as_number(sw_data_get(sw_data_at(files, i), "tie"), 0);
        file.strand = tie >= 1 && tie <= INT32_MAX ? (int)tie : -1 - i;
        bool differs = read_file(recovery, sw_data_at(files, i), &file);
        recovery->holds_news |= differs;
        /* What saves alike now may not once the assets that it builds on are back too. */
        const SwDocument *present = sw_project_document(recovery->project, file.path);
        if (differs || (!file.is_removed && !changed_outside(&file, present)))
            arrput(recovery->files, file);
        else
            free_file(&file);
    }
    sw_data_unref(index);
    sw_buffer_free(&text);
    return is_read;
}

static SwRecovery *take(SwProject *project, const Found *found, bool also_declined)
{
    bool has_expired =
        !found->is_waiting &&
        (time(NULL) - found->changed.tv_sec) / SECONDS_PER_DAY >= SW_DECLINED_JOURNAL_DAYS;
    bool is_offered = found->is_waiting || (found->is_declined && also_declined);
    int lock = has_expired || is_offered ? sw_journal_lock(found->folder) : -1;
    if (lock < 0) return NULL;
    SwRecovery *recovery = sw_alloc(sizeof *recovery);
    *recovery = (SwRecovery){project, sw_strdup(found->folder), lock};
    bool is_read = !has_expired &&
                   read_index(recovery, found->is_waiting ? SW_JOURNAL_INDEX : SW_JOURNAL_DECLINED);
    if (recovery->holds_news) return recovery;
    /* Beside unsaved edits, what is nothing new may still be on no disk. */
    if (has_expired || (is_read && !sw_project_is_modified(project)))
        sw_recovery_discard(recovery);
    else if (is_read)
        sw_recovery_decline(recovery);
    else
        sw_recovery_close(recovery);
    return NULL;
}

SwRecovery *sw_recovery_find(SwProject *project, const char *root, bool also_declined)
{
    Found *all = list_journals(root, project->folder);
    SwRecovery *recovery = NULL;
    for (int i = 0; !recovery && i < arrcount(all); i++)
        recovery = take(project, &all[i], also_declined);
    free_found(all);
    return recovery;
}

int64_t sw_recovery_time(const SwRecovery *recovery) { return recovery->time; }

int sw_recovery_file_count(const SwRecovery *recovery) { return arrcount(recovery->files); }

SwRecoveredFile sw_recovery_file(const SwRecovery *recovery, int index)
{
    const File *file = &recovery->files[index];
    const SwDocument *present = sw_project_document(recovery->project, file->path);
    return (SwRecoveredFile){file->path, file->is_removed, changed_outside(file, present),
                             file->is_lost};
}

static void bring_back(SwProject *project, const File *file)
{
    SwDocument *present = sw_project_document(project, file->path);
    SwDocument *document = sw_project_slot(project, file->path);
    SwDocument *content = sw_alloc(sizeof *content);
    sw_content_from_bytes(document, content, file->bytes.bytes, file->bytes.size);
    content->exists = document->is_loaded = true;
    /* Otherwise the document counts as behind the disk, and saving keeps a copy of the file. */
    bool builds_on_disk = !changed_outside(file, present);
    sw_history_do(project, (SwEdit){SW_EDIT_FILE, document, .content = content,
                                    .is_made_here = builds_on_disk, .strand = file->strand});
}

bool sw_recovery_apply(SwRecovery *recovery)
{
    bool is_whole = true;
    for (int i = 0; i < arrcount(recovery->files); i++) {
        const File *file = &recovery->files[i];
        is_whole &= !file->is_lost;
        if (!file->is_lost && !file->is_removed) bring_back(recovery->project, file);
    }
    /* What is lost may be a moved file, which then has only its old place. */
    for (int i = 0; is_whole && i < arrcount(recovery->files); i++) {
        const File *file = &recovery->files[i];
        SwDocument *present = sw_project_document(recovery->project, file->path);
        if (file->is_removed && present && !changed_outside(file, present))
            sw_history_do(recovery->project,
                          (SwEdit){SW_EDIT_FILE, present, .content = sw_alloc(sizeof *present),
                                   .strand = file->strand});
    }
    return is_whole;
}

void sw_recovery_close(SwRecovery *recovery)
{
    for (int i = 0; i < arrcount(recovery->files); i++) free_file(&recovery->files[i]);
    arrfree(recovery->files);
    close(recovery->lock);
    free(recovery->folder);
    free(recovery);
}

void sw_recovery_decline(SwRecovery *recovery)
{
    char *index = sw_path_join(recovery->folder, SW_JOURNAL_INDEX);
    char *declined = sw_path_join(recovery->folder, SW_JOURNAL_DECLINED);
    sw_file_move(index, declined);
    free(declined);
    free(index);
    sw_recovery_close(recovery);
}

void sw_recovery_discard(SwRecovery *recovery)
{
    sw_journal_remove(recovery->folder);
    sw_recovery_close(recovery);
}
