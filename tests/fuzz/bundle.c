#include "tests/fuzz/bundle.h"

#include "core/base/containers.h"
#include "core/project/texture.h"
#include "tests/unit/media.h"

enum { MAX_PICTURE_SIDE = 512, KEPT_PICTURES = 251 };
static const char HEADING[] = "\n--- ";

static int take_side(const char **text)
{
    char *end;
    long side = strtol(*text, &end, 10);
    *text = end;
    return side < 1 ? 1 : side > MAX_PICTURE_SIDE ? MAX_PICTURE_SIDE : (int)side;
}

/* Encoding one takes longer than all the rest of a run. */
static const SwBuffer *picture_of(const char *size)
{
    static struct {
        int width, height;
        SwBuffer png;
    } kept[KEPT_PICTURES];
    SwPixels pixels = {take_side(&size)};
    pixels.height = take_side(&size);
    int slot = (pixels.width * 31 + pixels.height * 17) % KEPT_PICTURES;
    if (kept[slot].width == pixels.width && kept[slot].height == pixels.height)
        return &kept[slot].png;
    size_t byte_count = (size_t)pixels.width * (size_t)pixels.height * 4;
    pixels.rgba = memset(sw_alloc(byte_count), 0xff, byte_count);
    kept[slot].width = pixels.width;
    kept[slot].height = pixels.height;
    sw_buffer_clear(&kept[slot].png);
    sw_picture_encode_png(&pixels, &kept[slot].png);
    free(pixels.rgba);
    return &kept[slot].png;
}

static void write_file(SwFiles *files, const char *path, const char *bytes, size_t size)
{
    SwFileKind kind = sw_file_kind(path);
    if (kind == SW_FILE_PICTURE) {
        const SwBuffer *png = picture_of(bytes);
        files->write(files, path, png->bytes, png->size, NULL);
    } else if (kind == SW_FILE_SOUND) {
        SwBuffer wav = wav_of_tone(RATE, 0, 0, 8);
        files->write(files, path, wav.bytes, wav.size, NULL);
        sw_buffer_free(&wav);
    } else if (kind == SW_FILE_FONT) {
        files->write(files, path, sw_default_font_bytes, sw_default_font_size, NULL);
    } else {
        files->write(files, path, bytes, size, NULL);
    }
}

char *fuzz_unbundle(const SwBuffer *input, SwFiles *files)
{
    size_t heading_size = strlen(HEADING);
    if (!sw_str_starts_with(sw_buffer_text(input), HEADING + 1)) return NULL;
    const char *name = input->bytes + heading_size - 1, *end = input->bytes + input->size;
    char *first = NULL;
    for (const char *content; name && (content = memchr(name, '\n', (size_t)(end - name)));) {
        char *path = sw_strndup(name, (size_t)(content - name));
        const char *next = memmem(content + 1, (size_t)(end - content - 1), HEADING, heading_size);
        write_file(files, path, content + 1, (size_t)((next ? next : end) - content - 1));
        if (!first) first = sw_strdup(path);
        free(path);
        name = next ? next + heading_size : NULL;
    }
    return first;
}

void fuzz_write_text(SwFiles *files, const char *path, const char *text)
{
    files->write(files, path, text, strlen(text), NULL);
}
