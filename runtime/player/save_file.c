#include "runtime/player/save_file.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "runtime/player/system.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

enum { MAX_NAME_LENGTH = 48, MAX_SET_ASIDE = 1000 };

typedef struct {
    SwSaveStore store;
    char *path;
    pthread_t thread;
    bool has_thread;
    /* The rest is the thread's until it says that it is done. */
    atomic_bool is_done;
    SwBuffer content;
    bool has_failed;
    SwError error;
} SaveFile;

/* The hash tells apart the names that differ only in what is left out. The caller frees it. */
static char *folder_for(const char *game)
{
    char name[MAX_NAME_LENGTH + 2] = "";
    size_t length = 0;
    for (const char *at = game; *at && length < MAX_NAME_LENGTH; at++) {
        if ((*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9'))
            name[length++] = *at;
        else if (*at >= 'A' && *at <= 'Z')
            name[length++] = (char)(*at - 'A' + 'a');
        else if (length && name[length - 1] != '-')
            name[length++] = '-';
    }
    if (length && name[length - 1] != '-') name[length] = '-';
    return sw_format("%s%08" PRIx32, name, (uint32_t)(sw_hash_text(SW_HASH_START, game) >> 32));
}

char *sw_save_path(const char *game, const char *file)
{
    char *data = sw_system_data_folder();
    if (!data) return NULL;
    char *folder = folder_for(game);
    char *path = sw_format("%s/sparkwire/games/%s/%s", data, folder, file);
    free(folder);
    free(data);
    return path;
}

static bool read_file(SwSaveStore *store, SwBuffer *content, SwError *err)
{
    return sw_file_read(((SaveFile *)store)->path, SW_MAX_FILE_SIZE, content, err);
}

static void *do_write(void *user)
{
    SaveFile *file = user;
    file->has_failed = !sw_file_write(file->path, file->content.bytes, file->content.size,
                                      SW_FILE_PLAIN, &file->error);
    sw_buffer_free(&file->content);
    atomic_store(&file->is_done, true);
    return NULL;
}

static void write_file(SwSaveStore *store, SwBuffer *content)
{
    SaveFile *file = (SaveFile *)store;
    file->content = *content;
    *content = (SwBuffer){0};
    atomic_store(&file->is_done, false);
    file->has_thread = pthread_create(&file->thread, NULL, do_write, file) == 0;
    if (!file->has_thread) do_write(file);
}

static SwStoreState poll_file(SwSaveStore *store, bool waits, SwError *err)
{
    SaveFile *file = (SaveFile *)store;
    if (file->has_thread) {
        if (!waits && !atomic_load(&file->is_done)) return SW_STORE_BUSY;
        pthread_join(file->thread, NULL);
        file->has_thread = false;
    }
    if (!file->has_failed) return SW_STORE_IDLE;
    file->has_failed = false;
    if (err) *err = file->error;
    return SW_STORE_FAILED;
}

static bool set_aside(SwSaveStore *store, SwBuffer *name, SwError *err)
{
    const char *path = ((SaveFile *)store)->path;
    bool is_moved = false, is_taken = true;
    for (int number = 1; is_taken && number <= MAX_SET_ASIDE; number++) {
        char *aside = sw_format("%s.damaged-%d", path, number);
        is_taken = sw_file_exists(aside);
        is_moved = !is_taken && sw_file_move(path, aside);
        const char *slash = strrchr(aside, '/');
        if (is_moved) sw_buffer_add_text(name, slash ? slash + 1 : aside);
        free(aside);
    }
    return is_moved || sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be moved aside");
}

static void close_file(SwSaveStore *store)
{
    poll_file(store, true, NULL);
    free(((SaveFile *)store)->path);
    free(store);
}

SwSaveStore *sw_save_file_open(char *path)
{
    if (!path) return NULL;
    SaveFile *file = sw_alloc(sizeof *file);
    file->store = (SwSaveStore){path, read_file, write_file, poll_file, set_aside, close_file};
    file->path = path;
    return &file->store;
}

void sw_save_store_close(SwSaveStore *store)
{
    if (store) store->close(store);
}
