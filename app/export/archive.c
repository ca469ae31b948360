/* A zip ends in its comment. Ours ends in the checksum of all that comes before, so it is known for
 * ours even when the folder beside it, with its record, is gone. */
#include "app/export/archive.h"

#include "core/base/containers.h"
#include "core/project/export_record.h"

#include <sys/stat.h>
#include <zip.h>

#define BLANK_CHECKSUM "0000000000000000"
#define COMMENT "Exported by Sparkwire " BLANK_CHECKSUM

enum {
    CHECKSUM_LENGTH = sizeof BLANK_CHECKSUM - 1,
    LEVEL = 6,                   /* The highest takes three times as long to save a hundredth. */
    DATE = 20 << 9 | 1 << 5 | 1, /* 2000-01-01 as MS-DOS writes it. */
};

static bool add_file(zip_t *archive, const SwBundleFile *file)
{
    zip_source_t *source = zip_source_buffer(archive, file->content.bytes, file->content.size, 0);
    zip_int64_t added = source ? zip_file_add(archive, file->path, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_uint32_t mode = S_IFREG | (file->use == SW_FILE_PROGRAM ? 0755 : 0644);
    return zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, LEVEL) == 0 &&
           zip_file_set_dostime(archive, index, 0, DATE, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static void on_progress(zip_t *archive, double share, void *progress)
{
    sw_progress_tell(progress, share);
}

static int is_cancelled(zip_t *archive, void *progress)
{
    return ((SwProgress *)progress)->is_cancelled;
}

static bool refuse(zip_error_t *cause, SwError *err)
{
    return sw_error_set(err, SW_ERROR_IO, "", 0, "the zip cannot be made: %s",
                        zip_error_strerror(cause));
}

/* Closes `archive`. */
static bool fill(zip_t *archive, const SwBundle *bundle, SwProgress *progress, SwError *err)
{
    zip_register_progress_callback_with_state(archive, 0.001, on_progress, NULL, progress);
    zip_register_cancel_callback_with_state(archive, is_cancelled, NULL, progress);
    bool done = zip_set_archive_comment(archive, COMMENT, sizeof COMMENT - 1) == 0;
    for (int i = 0; done && i < arrcount(bundle->files); i++)
        done = add_file(archive, &bundle->files[i]);
    if (done && zip_close(archive) == 0) return true;
    refuse(zip_get_error(archive), err);
    zip_discard(archive);
    return false;
}

static bool read_back(zip_source_t *memory, SwBuffer *zip, SwError *err)
{
    if (zip_source_open(memory) != 0) return refuse(zip_source_error(memory), err);
    char chunk[1 << 15];
    zip_int64_t got;
    while ((got = zip_source_read(memory, chunk, sizeof chunk)) > 0)
        sw_buffer_add(zip, chunk, (size_t)got);
    bool done = got == 0 || refuse(zip_source_error(memory), err);
    zip_source_close(memory);
    return done;
}

static SwChecksum checksum_of(const SwBuffer *zip)
{
    return sw_checksum(zip->bytes, zip->size - CHECKSUM_LENGTH);
}

bool sw_archive_write(const SwBundle *bundle, SwBuffer *zip, SwProgress *progress, SwError *err)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, &cause);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, &cause) : NULL;
    if (archive) zip_source_keep(memory);
    bool done = archive ? fill(archive, bundle, progress, err) && read_back(memory, zip, err)
                        : refuse(&cause, err);
    if (done)
        memcpy(zip->bytes + zip->size - CHECKSUM_LENGTH, checksum_of(zip).text, CHECKSUM_LENGTH);
    zip_source_free(memory);
    zip_error_fini(&cause);
    return done;
}

bool sw_archive_is_ours(const SwBuffer *zip)
{
    return zip->size > CHECKSUM_LENGTH &&
           sw_str_equal(zip->bytes + zip->size - CHECKSUM_LENGTH, checksum_of(zip).text);
}
