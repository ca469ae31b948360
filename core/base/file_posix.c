/* Reading and atomically writing single files. */
#include "core/base/file_drafts.h"

#include "core/base/path.h"
#include "core/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_fault(SwError *err, const char *path, const char *doing)
{
    SwErrorCode code = errno == ENOENT ? SW_ERROR_MISSING : SW_ERROR_IO;
    return sw_error_set(err, code, path, 0, "cannot be %s: %s", doing, strerror(errno));
}

static bool read_open_file(int file, const char *path, size_t max_size, SwBuffer *content,
                           SwError *err)
{
    struct stat status;
    if (fstat(file, &status) != 0) return system_fault(err, path, "read");
    if (!S_ISREG(status.st_mode)) return sw_error_set(err, SW_ERROR_IO, path, 0, "is not a file");
    if ((size_t)status.st_size > max_size)
        return sw_error_set(err, SW_ERROR_LIMIT, path, 0, "is larger than the limit of %zu MB",
                            max_size >> 20);
    sw_buffer_add(content, "", 0);
    char chunk[1 << 15];
    for (ssize_t got; (got = read(file, chunk, sizeof chunk)) != 0;) {
        if (got < 0 && errno != EINTR) return system_fault(err, path, "read");
        if (got > 0) sw_buffer_add(content, chunk, (size_t)got);
    }
    return true;
}

bool sw_file_read(const char *path, size_t max_size, SwBuffer *content, SwError *err)
{
    /* Without O_NONBLOCK, opening a pipe would wait for ever. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return system_fault(err, path, "read");
    bool done = read_open_file(file, path, max_size, content, err);
    close(file);
    return done;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t put = write(file, bytes, size);
        if (put < 0 && errno == EINTR) continue;
        if (put < 0) return false;
        bytes += put;
        size -= (size_t)put;
    }
    return fsync(file) == 0;
}

void sw_folder_sync_around(const char *path)
{
    char *above = sw_path_folder(path);
    int folder = open(above, O_RDONLY | O_CLOEXEC);
    free(above);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

char *sw_file_target(const char *path)
{
    char *target = realpath(path, NULL);
    return target ? target : sw_strdup(path);
}

/* Leaves the cause of a failure in errno. */
static bool write_new(const char *draft, const struct stat *like, const void *bytes, size_t size,
                      SwFileUse use)
{
    unlink(draft);
    int file =
        open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, use == SW_FILE_PROGRAM ? 0777 : 0666);
    if (file < 0) return false;
    if (like && use == SW_FILE_PLAIN) fchmod(file, like->st_mode & 07777);
    bool written = write_all(file, bytes, size);
    int cause = errno;
    if (close(file) == 0 && written) return true;
    if (written) cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool sw_file_write_draft(const char *path, const char *draft, const void *bytes, size_t size,
                         SwFileUse use, SwError *err)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    /* The rename would put a plain file in the place of a device or a pipe. */
    if (sw_str_ends_with(path, "/") || (existed && !S_ISREG(old.st_mode)))
        return sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be written: it is not a file");
    char *folder = sw_path_folder(draft);
    /* It would also replace a read-only file without asking. */
    bool done = (!existed || access(path, W_OK) == 0 || errno == ETXTBSY) &&
                sw_folder_make(folder, NULL) &&
                write_new(draft, existed ? &old : NULL, bytes, size, use);
    if (!done) system_fault(err, path, "written");
    free(folder);
    return done;
}

bool sw_file_write(const char *path, const void *bytes, size_t size, SwFileUse use, SwError *err)
{
    char *target = sw_file_target(path);
    char *folder = sw_path_folder(target);
    char *draft = sw_format("%s/.sparkwire-%d.tmp", folder, (int)getpid());
    bool done = sw_file_write_draft(path, draft, bytes, size, use, err);
    if (done && rename(draft, target) != 0) {
        done = system_fault(err, path, "written");
        unlink(draft);
    }
    if (done) sw_folder_sync_around(target);
    free(draft);
    free(folder);
    free(target);
    return done;
}

bool sw_file_move(const char *path, const char *new_path) { return rename(path, new_path) == 0; }

bool sw_file_exists(const char *path) { return access(path, F_OK) == 0; }

bool sw_folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool sw_folder_make(const char *path, SwError *err)
{
    if (sw_folder_exists(path)) return true;
    char *above = sw_path_folder(path);
    bool ready = sw_str_equal(above, path) || sw_folder_make(above, err);
    free(above);
    if (!ready) return false;
    if (mkdir(path, 0777) == 0) return true;
    if (errno == EEXIST && sw_folder_exists(path)) return true;
    if (errno == EEXIST) errno = ENOTDIR;
    int cause = errno;
    system_fault(err, path, "made");
    errno = cause;
    return false;
}
