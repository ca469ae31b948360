/* The key holds the game's name and not the page's address, which itch.io changes with each
 * upload. */
#include "runtime/player/web/web.h"

enum { MAX_SET_ASIDE = 1000 };

/* From imports.js. The first gives NULL for a key that holds nothing; the caller frees the rest. */
char *sw_page_read(const char *key);
bool sw_page_write(const char *key, const char *text);
void sw_page_remove(const char *key);

typedef struct {
    SwSaveStore store;
    char *key;
    bool has_failed;
} Storage;

static bool read_save(SwSaveStore *store, SwBuffer *content, SwError *err)
{
    char *text = sw_page_read(store->name);
    if (!text) return sw_error_set(err, SW_ERROR_MISSING, store->name, 0, "nothing is saved");
    sw_buffer_add_text(content, text);
    free(text);
    return true;
}

static void write_save(SwSaveStore *store, SwBuffer *content)
{
    ((Storage *)store)->has_failed = !sw_page_write(store->name, sw_buffer_text(content));
    sw_buffer_free(content);
}

static SwStoreState poll_save(SwSaveStore *store, bool waits, SwError *err)
{
    Storage *storage = (Storage *)store;
    if (!storage->has_failed) return SW_STORE_IDLE;
    storage->has_failed = false;
    sw_error_set(err, SW_ERROR_IO, store->name, 0, "the browser's storage is blocked or full");
    return SW_STORE_FAILED;
}

static bool is_free(const char *key)
{
    char *text = sw_page_read(key);
    bool holds_nothing = !text;
    free(text);
    return holds_nothing;
}

static bool set_aside(SwSaveStore *store, SwBuffer *name, SwError *err)
{
    char *text = sw_page_read(store->name);
    bool is_moved = false, is_taken = true;
    for (int number = 1; text && is_taken && number <= MAX_SET_ASIDE; number++) {
        char *aside = sw_format("%s.damaged-%d", store->name, number);
        is_taken = !is_free(aside);
        is_moved = !is_taken && sw_page_write(aside, text);
        if (is_moved) sw_buffer_add_text(name, aside);
        free(aside);
    }
    free(text);
    if (is_moved) sw_page_remove(store->name);
    return is_moved || sw_error_set(err, SW_ERROR_IO, store->name, 0, "cannot be moved aside");
}

static void close_save(SwSaveStore *store)
{
    free(((Storage *)store)->key);
    free(store);
}

SwSaveStore *sw_web_store_open(const char *game)
{
    Storage *storage = sw_alloc(sizeof *storage);
    storage->key = sw_format("sparkwire/games/%s/save.json", game);
    storage->store =
        (SwSaveStore){storage->key, read_save, write_save, poll_save, set_aside, close_save};
    return &storage->store;
}
