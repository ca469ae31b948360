/* All is written as drafts first. Then each draft trades places with the file that it replaces, so
 * no file is ever absent or half written, and a failure trades them back. Meanwhile the record
 * vouches for the old and the new, so that the next export can follow one that was killed. */
#include "app/export/install.h"

#include "app/export/archive.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/project/export_record.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFTS SW_EXPORT_RECORD "-drafts"
#define ASIDE "-old" /* After a draft's name, where files cannot trade places. */

enum { CHUNK_SIZE = 4 << 20 }; /* Bytes written between two chances to cancel. */

typedef struct {
    char *path;
    char *draft;             /* Holds the old file once the step is done. */
    const SwBuffer *content; /* NULL to remove the file. */
    SwFileUse use;
} Step;

typedef struct {
    const char *folder;
    char *drafts;
    SwData *record; /* Of the export before. */
    SwBuffer both_records, new_record;
    Step *steps;
    SwProgress *progress;
    size_t written, total; /* Bytes. */
} Install;

static bool system_fault(SwError *err, const char *path, const char *doing)
{
    return sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be %s: %s", doing, strerror(errno));
}

/* Unlike sw_file_exists(), also true for a link that leads nowhere. */
static bool is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool read_plain_file(const char *path, SwBuffer *content)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           sw_file_read(path, SIZE_MAX, content, NULL);
}

static bool refuse_to_replace(const char *path, SwError *err)
{
    return sw_error_set(err, SW_ERROR_TAKEN, path, 0,
                        "is in the way, and is not as an export left it; move it away, or export "
                        "to another folder");
}

static bool is_as_recorded(const Install *install, const char *name)
{
    if (!sw_data_get(install->record, name) || sw_path_fault(name)) return false;
    char *path = sw_path_join(install->folder, name);
    SwBuffer content = {0};
    bool is_same =
        read_plain_file(path, &content) &&
        sw_export_record_has(install->record, name, sw_checksum(content.bytes, content.size));
    sw_buffer_free(&content);
    free(path);
    return is_same;
}

static void add_step(Install *install, const char *name, const SwBuffer *content, SwFileUse use)
{
    char *draft = sw_format("%s/%d", install->drafts, arrcount(install->steps));
    arrput(install->steps, ((Step){sw_path_join(install->folder, name), draft, content, use}));
}

/* Returns the new one. */
static SwData *write_records(Install *install, const SwBundle *bundle)
{
    SwData *both = sw_data_ref(install->record), *record = NULL;
    for (int i = 0; i < arrcount(bundle->files); i++) {
        const SwBundleFile *file = &bundle->files[i];
        SwChecksum checksum = sw_checksum(file->content.bytes, file->content.size);
        sw_export_record_add(&both, file->path, checksum);
        sw_export_record_add(&record, file->path, checksum);
    }
    sw_json_write(&install->both_records, both);
    sw_json_write(&install->new_record, record);
    sw_data_unref(both);
    return record;
}

static bool plan_folder(Install *install, const SwBundle *bundle, SwError *err)
{
    SwData *record = write_records(install, bundle);
    add_step(install, SW_EXPORT_RECORD, &install->both_records, SW_FILE_PLAIN);
    const char *path = arrlast(install->steps).path;
    bool is_free = install->record || !is_taken(path);
    /* From the last, so that the file which starts the game comes when the others are there. */
    for (int i = arrcount(bundle->files) - 1; is_free && i >= 0; i--) {
        const SwBundleFile *file = &bundle->files[i];
        add_step(install, file->path, &file->content, file->use);
        path = arrlast(install->steps).path;
        is_free = !is_taken(path) || is_as_recorded(install, file->path);
    }
    for (int i = 0; i < sw_data_count(install->record); i++) {
        const char *name = sw_data_key_at(install->record, i);
        if (!sw_data_get(record, name) && is_as_recorded(install, name))
            add_step(install, name, NULL, SW_FILE_PLAIN);
    }
    add_step(install, SW_EXPORT_RECORD, &install->new_record, SW_FILE_PLAIN);
    sw_data_unref(record);
    return is_free || refuse_to_replace(path, err);
}

char *sw_zip_path(const char *folder)
{
    char *absolute = realpath(folder, NULL);
    char *path = sw_format("%s.zip", absolute ? absolute : folder);
    free(absolute);
    return path;
}

/* Its draft is beside it, since the folder may be on another disk. */
static bool plan_zip(Install *install, const SwBuffer *zip, SwError *err)
{
    char *path = sw_zip_path(install->folder);
    const char *name = sw_path_name(path);
    char *draft = sw_format("%.*s" SW_EXPORT_RECORD "-%s", (int)(name - path), path,
                            sw_checksum(name, strlen(name)).text);
    arrput(install->steps, ((Step){path, draft, zip, SW_FILE_PLAIN}));
    SwBuffer old = {0};
    bool is_free = !is_taken(path) || (read_plain_file(path, &old) && sw_archive_is_ours(&old));
    sw_buffer_free(&old);
    return is_free || refuse_to_replace(path, err);
}

static bool write_content(Install *install, int file, const SwBuffer *content)
{
    for (size_t at = 0; at < content->size;) {
        size_t rest = content->size - at;
        ssize_t put = write(file, content->bytes + at, rest < CHUNK_SIZE ? rest : CHUNK_SIZE);
        if (put < 0 && errno == EINTR) continue;
        if (put < 0) return false;
        at += (size_t)put;
        install->written += (size_t)put;
        if (!sw_progress_tell(install->progress, (double)install->written / (double)install->total))
            return false;
    }
    return fsync(file) == 0;
}

static bool write_draft(Install *install, const Step *step, SwError *err)
{
    unlink(step->draft);
    int file = open(step->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    step->use == SW_FILE_PROGRAM ? 0777 : 0666);
    if (file < 0) return system_fault(err, step->path, "written");
    bool done =
        write_content(install, file, step->content) || system_fault(err, step->path, "written");
    if (close(file) != 0 && done) return system_fault(err, step->path, "written");
    return done;
}

static bool write_drafts(Install *install, SwError *err)
{
    for (int i = 0; i < arrcount(install->steps); i++)
        if (install->steps[i].content) install->total += install->steps[i].content->size;
    for (int i = 0; i < arrcount(install->steps); i++)
        if (install->steps[i].content && !write_draft(install, &install->steps[i], err))
            return false;
    return true;
}

/* For file systems that cannot do it in one go. */
static bool trade_by_moves(const Step *step)
{
    char *aside = sw_format("%s" ASIDE, step->draft);
    bool is_aside = rename(step->path, aside) == 0;
    bool done = is_aside && rename(step->draft, step->path) == 0;
    int cause = errno;
    if (is_aside) rename(aside, done ? step->draft : step->path);
    free(aside);
    errno = cause;
    return done;
}

/* One of the two may be absent. Doing it again takes it back. */
static bool trade(const Step *step)
{
    if (!is_taken(step->path)) return rename(step->draft, step->path) == 0;
    if (!is_taken(step->draft)) return rename(step->path, step->draft) == 0;
    return renameat2(AT_FDCWD, step->draft, AT_FDCWD, step->path, RENAME_EXCHANGE) == 0 ||
           trade_by_moves(step);
}

static bool take_step(const Step *step, SwError *err)
{
    char *folder = sw_path_folder(step->path);
    bool done =
        sw_folder_make(folder, err) &&
        (trade(step) || system_fault(err, step->path, step->content ? "written" : "removed"));
    free(folder);
    return done;
}

static bool take_steps(const Install *install, SwError *err)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int taken = 0;
    while (taken < arrcount(install->steps) && take_step(&install->steps[taken], err)) taken++;
    bool done = taken == arrcount(install->steps);
    while (!done && taken > 0) trade(&install->steps[--taken]);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return done;
}

static bool is_a_draft(const char *name)
{
    const char *rest = name + strspn(name, "0123456789");
    return rest > name && (!*rest || sw_str_equal(rest, ASIDE));
}

/* Also those of an export that was killed. */
static void remove_drafts(const Install *install)
{
    int drafts = open(install->drafts, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = drafts < 0 ? NULL : fdopendir(drafts);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_a_draft(entry->d_name)) unlinkat(drafts, entry->d_name, 0);
    closedir(listing);
    rmdir(install->drafts);
}

static void clean_up(Install *install, bool is_done)
{
    for (int i = 0; i < arrcount(install->steps); i++) {
        Step *step = &install->steps[i];
        char *folder = sw_path_folder(step->path);
        if (is_done && !step->content) rmdir(folder); /* If that has emptied it. */
        free(folder);
        unlink(step->draft);
        free(step->draft);
        free(step->path);
    }
    remove_drafts(install);
    arrfree(install->steps);
    sw_buffer_free(&install->both_records);
    sw_buffer_free(&install->new_record);
    sw_data_unref(install->record);
    free(install->drafts);
}

static bool replace(const SwBundle *bundle, const SwBuffer *zip, const char *folder,
                    SwProgress *progress, SwError *err)
{
    SwFiles *files = sw_folder_open(folder);
    Install install = {folder, sw_path_join(folder, DRAFTS), sw_export_record_read(files, ""),
                       .progress = progress};
    files->close(files);
    remove_drafts(&install);
    bool done = plan_folder(&install, bundle, err) && (!zip || plan_zip(&install, zip, err)) &&
                (mkdir(install.drafts, 0777) == 0 || system_fault(err, folder, "written")) &&
                write_drafts(&install, err) && take_steps(&install, err);
    clean_up(&install, done);
    return done;
}

/* `folder` and those above it that do not exist yet, the deepest first. An stb_ds array. */
static char **list_absent(const char *folder)
{
    char **absent = NULL, *path = sw_strdup(folder);
    while (!is_taken(path) && errno == ENOENT) {
        arrput(absent, path);
        path = sw_path_folder(path);
    }
    free(path);
    return absent;
}

/* Returns what to close to let go of it, or -1. */
static int lock_folder(const char *folder, bool *is_busy, SwError *err)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) system_fault(err, folder, "written");
    *is_busy = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!*is_busy) return lock;
    close(lock);
    sw_error_set(err, SW_ERROR_TAKEN, folder, 0,
                 "another export is being written there; try again");
    return -1;
}

bool sw_install(const SwBundle *bundle, const SwBuffer *zip, const char *folder,
                SwProgress *progress, SwError *err)
{
    char **absent = list_absent(folder);
    bool is_busy = false;
    int lock = sw_folder_make(folder, err) ? lock_folder(folder, &is_busy, err) : -1;
    bool done = lock >= 0 && replace(bundle, zip, folder, progress, err);
    if (done) fsync(lock);
    for (int i = 0; !done && !is_busy && i < arrcount(absent); i++) rmdir(absent[i]);
    if (lock >= 0) close(lock);
    sw_paths_free(absent);
    return done;
}
