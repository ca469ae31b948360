#include "app/export/bundle.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/path.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

/* A JSON map from each path that was written to the fingerprint of its content. */
#define RECORD ".sparkwire-export"

typedef struct {
    char *from, *to;
} Rename;

typedef struct {
    const char *folder;
    char *stage;     /* A hidden folder in it, for the new files and then the old ones. */
    Rename *renames; /* Those done so far, to take back. */
    SwData *record;  /* Of the bundle before. */
} Install;

SwBuffer *sw_bundle_add(SwBundle *bundle, const char *path, SwFileUse use)
{
    arrput(bundle->files, ((SwBundleFile){.path = sw_strdup(path), .use = use}));
    return &arrlast(bundle->files).content;
}

void sw_bundle_free(SwBundle *bundle)
{
    for (int i = 0; i < arrcount(bundle->files); i++) {
        free(bundle->files[i].path);
        sw_buffer_free(&bundle->files[i].content);
    }
    arrfree(bundle->files);
}

static SwData *fingerprint(const SwBuffer *content)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64,
             sw_hash_bytes(SW_HASH_START, content->bytes, content->size));
    return sw_data_text(text);
}

static SwData *read_record(const char *folder)
{
    char *path = sw_path_join(folder, RECORD);
    SwBuffer text = {0};
    SwError ignored;
    SwData *record = NULL;
    if (sw_file_read(path, SW_MAX_FILE_SIZE, &text, &ignored))
        record = sw_json_parse(RECORD, text.bytes, text.size, &ignored);
    sw_buffer_free(&text);
    free(path);
    if (sw_data_is(record, SW_DATA_MAP)) return record;
    sw_data_unref(record);
    return NULL;
}

static void add_record(SwBundle *bundle)
{
    SwData *record = sw_data_map();
    for (int i = 0; i < arrcount(bundle->files); i++)
        sw_data_put(&record, bundle->files[i].path, fingerprint(&bundle->files[i].content));
    sw_json_write(sw_bundle_add(bundle, RECORD, SW_FILE_PLAIN), record);
    sw_data_unref(record);
}

/* Unlike sw_file_exists(), also true for a link that leads nowhere. */
static bool is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool is_as_recorded(const Install *install, const char *path)
{
    const SwData *recorded = sw_data_get(install->record, path);
    if (!recorded || sw_path_fault(path)) return false;
    char *full = sw_path_join(install->folder, path);
    SwBuffer content = {0};
    struct stat status;
    bool is_file = lstat(full, &status) == 0 && S_ISREG(status.st_mode);
    SwData *found =
        is_file && sw_file_read(full, SIZE_MAX, &content, NULL) ? fingerprint(&content) : NULL;
    bool is_same = found && sw_data_equal(found, recorded);
    sw_data_unref(found);
    sw_buffer_free(&content);
    free(full);
    return is_same;
}

/* Takes both paths. */
static bool move(Install *install, char *from, char *to, SwError *err)
{
    char *folder = sw_path_folder(to);
    bool done = sw_folder_make(folder, err);
    free(folder);
    if (done && rename(from, to) != 0)
        done = sw_error_set(err, SW_ERROR_IO, from, 0, "cannot be moved to %s: %s", to,
                            strerror(errno));
    if (done) {
        arrput(install->renames, ((Rename){from, to}));
    } else {
        free(from);
        free(to);
    }
    return done;
}

static char *staged(const Install *install, const char *age, int index)
{
    return sw_format("%s/%s-%d", install->stage, age, index);
}

static bool write_new(const Install *install, const SwBundle *bundle, SwError *err)
{
    bool done = true;
    for (int i = 0; done && i < arrcount(bundle->files); i++) {
        const SwBundleFile *file = &bundle->files[i];
        char *path = staged(install, "new", i);
        done = sw_file_write(path, file->content.bytes, file->content.size, file->use, err);
        free(path);
    }
    if (!done) sw_str_copy(err->file, sizeof err->file, install->folder);
    return done;
}

static bool put_aside(Install *install, const char *path, SwError *err)
{
    return move(install, sw_path_join(install->folder, path),
                staged(install, "old", arrcount(install->renames)), err);
}

static bool put_old_aside(Install *install, SwError *err)
{
    for (int i = 0; i < sw_data_count(install->record); i++) {
        const char *path = sw_data_key_at(install->record, i);
        if (is_as_recorded(install, path) && !put_aside(install, path, err)) return false;
    }
    return !install->record || put_aside(install, RECORD, err);
}

static bool put_new_in_place(Install *install, const SwBundle *bundle, SwError *err)
{
    for (int i = 0; i < arrcount(bundle->files); i++) {
        char *path = sw_path_join(install->folder, bundle->files[i].path);
        if (is_taken(path)) {
            sw_error_set(err, SW_ERROR_TAKEN, path, 0,
                         "is in the way, and is not as an export left it; move it away, or export "
                         "to another folder");
            free(path);
            return false;
        }
        if (!move(install, staged(install, "new", i), path, err)) return false;
    }
    return true;
}

static void remove_staged(const Install *install, const char *age, int count)
{
    for (int i = 0; i < count; i++) {
        char *path = staged(install, age, i);
        unlink(path);
        free(path);
    }
}

static bool swap(Install *install, const SwBundle *bundle, SwError *err)
{
    bool done = write_new(install, bundle, err) && put_old_aside(install, err) &&
                put_new_in_place(install, bundle, err);
    for (int i = arrcount(install->renames) - 1; i >= 0; i--) {
        /* An old file that cannot be put back stays in the stage, where it is not lost. */
        if (!done) rename(install->renames[i].to, install->renames[i].from);
        free(install->renames[i].from);
        free(install->renames[i].to);
    }
    if (done) remove_staged(install, "old", arrcount(install->renames));
    remove_staged(install, "new", arrcount(bundle->files));
    arrfree(install->renames);
    rmdir(install->stage);
    return done;
}

bool sw_bundle_install(SwBundle *bundle, const char *folder, SwError *err)
{
    if (!sw_folder_make(folder, err)) return false;
    add_record(bundle);
    Install install = {folder, sw_path_join(folder, RECORD "-XXXXXX"), NULL, read_record(folder)};
    bool done = mkdtemp(install.stage) ? swap(&install, bundle, err)
                                       : sw_error_set(err, SW_ERROR_IO, folder, 0,
                                                      "cannot be written: %s", strerror(errno));
    sw_data_unref(install.record);
    free(install.stage);
    return done;
}
