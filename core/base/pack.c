/* Files in memory, and their form as one file: the magic, a count, and for each file its path and
 * its content, each behind its size. Counts and sizes are 32 bits, low byte first. */
#include "core/base/files.h"

#include "core/base/containers.h"
#include "core/base/text.h"

static const char MAGIC[8] = {'S', 'W', 'P', 'A', 'C', 'K', '1', '\n'};

typedef struct {
    char *path;
    SwBuffer content;
} Entry;

typedef struct {
    SwFiles files;
    Entry *entries; /* Sorted by path. */
} Pack;

void sw_paths_free(char **paths)
{
    for (int i = 0; i < arrcount(paths); i++) free(paths[i]);
    arrfree(paths);
}

/* Where `path` is or would go. */
static int place_of(const Pack *pack, const char *path, bool *found)
{
    int low = 0, high = arrcount(pack->entries);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcmp(pack->entries[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < arrcount(pack->entries) && sw_str_equal(pack->entries[low].path, path);
    return low;
}

static char **pack_list(SwFiles *files)
{
    const Pack *pack = (Pack *)files;
    char **paths = NULL;
    for (int i = 0; i < arrcount(pack->entries); i++)
        arrput(paths, sw_strdup(pack->entries[i].path));
    return paths;
}

static bool pack_read(SwFiles *files, const char *path, SwBuffer *content, SwError *err)
{
    const Pack *pack = (Pack *)files;
    bool found;
    int place = place_of(pack, path, &found);
    if (!found) return sw_error_set(err, SW_ERROR_MISSING, path, 0, "there is no such file");
    sw_buffer_add(content, pack->entries[place].content.bytes, pack->entries[place].content.size);
    return true;
}

static bool pack_write(SwFiles *files, const char *path, const void *bytes, size_t size,
                       SwError *err)
{
    Pack *pack = (Pack *)files;
    bool found;
    int place = place_of(pack, path, &found);
    if (!found) arrinsert(pack->entries, place, (Entry){sw_strdup(path)});
    sw_buffer_clear(&pack->entries[place].content);
    sw_buffer_add(&pack->entries[place].content, bytes, size);
    return true;
}

static void free_entry(Entry *entry)
{
    free(entry->path);
    sw_buffer_free(&entry->content);
}

static bool pack_remove(SwFiles *files, const char *path, SwError *err)
{
    Pack *pack = (Pack *)files;
    bool found;
    int place = place_of(pack, path, &found);
    if (!found) return true;
    free_entry(&pack->entries[place]);
    arrdel(pack->entries, place);
    return true;
}

static void pack_close(SwFiles *files)
{
    Pack *pack = (Pack *)files;
    for (int i = 0; i < arrcount(pack->entries); i++) free_entry(&pack->entries[i]);
    arrfree(pack->entries);
    free(pack);
}

SwFiles *sw_pack_new(void)
{
    Pack *pack = sw_alloc(sizeof *pack);
    pack->files = (SwFiles){pack_list, pack_read, pack_write, pack_remove, pack_close};
    return &pack->files;
}

typedef struct {
    const char *bytes;
    size_t size;
} Span;

static bool take_size(Span *rest, size_t *size)
{
    if (rest->size < 4) return false;
    *size = 0;
    for (int i = 3; i >= 0; i--) *size = *size << 8 | (uint8_t)rest->bytes[i];
    *rest = (Span){rest->bytes + 4, rest->size - 4};
    return true;
}

static bool take_span(Span *rest, Span *span)
{
    if (!take_size(rest, &span->size) || span->size > rest->size) return false;
    span->bytes = rest->bytes;
    *rest = (Span){rest->bytes + span->size, rest->size - span->size};
    return true;
}

SwFiles *sw_pack_parse(const char *file, const char *bytes, size_t size, SwError *err)
{
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        sw_error_set(err, SW_ERROR_SYNTAX, file, 0, "this is not a Sparkwire game's data");
        return NULL;
    }
    SwFiles *files = sw_pack_new();
    Span rest = {bytes + sizeof MAGIC, size - sizeof MAGIC};
    size_t count = 0;
    bool whole = take_size(&rest, &count);
    for (size_t i = 0; whole && i < count; i++) {
        Span name, content;
        whole = take_span(&rest, &name) && take_span(&rest, &content);
        if (!whole) break;
        char *path = sw_strndup(name.bytes, name.size);
        pack_write(files, path, content.bytes, content.size, NULL);
        free(path);
    }
    if (whole) return files;
    pack_close(files);
    sw_error_set(err, SW_ERROR_SYNTAX, file, 0, "the game's data is cut short; copy it again");
    return NULL;
}

static void add_size(SwBuffer *out, size_t size)
{
    for (int i = 0; i < 4; i++) sw_buffer_add_char(out, (char)(size >> (8 * i) & 0xff));
}

bool sw_pack_write(SwFiles *files, SwBuffer *out, SwError *err)
{
    char **paths = files->list(files);
    sw_buffer_add(out, MAGIC, sizeof MAGIC);
    add_size(out, arrlenu(paths));
    bool done = true;
    for (int i = 0; done && i < arrcount(paths); i++) {
        SwBuffer content = {0};
        done = files->read(files, paths[i], &content, err);
        add_size(out, strlen(paths[i]));
        sw_buffer_add_text(out, paths[i]);
        add_size(out, content.size);
        sw_buffer_add(out, content.bytes, content.size);
        sw_buffer_free(&content);
    }
    sw_paths_free(paths);
    return done;
}
