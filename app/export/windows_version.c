/* A tree of blocks, each with its size, its value's size, whether that is text, a key, the value
 * and the blocks inside it. */
#include "app/export/windows_version.h"

#include "app/export/windows_bytes.h"
#include "app/export/windows_program.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

enum { MAX_TEXT_SIZE = 512 }; /* Bytes of UTF-8. Keeps every block within its 16-bit size. */
enum { FIXED_PART_SIZE = 52, VERSION_PARTS = 4, CODE_PAGE_UTF16 = 1200 };
enum { FOR_WINDOWS_NT = 0x40004, IS_APPLICATION = 1, EVERY_FLAG = 0x3f };
static const uint32_t SIGNATURE = 0xfeef04bd;

static void add_utf16(SwBuffer *out, const char *text)
{
    while (*text) {
        uint32_t code = sw_utf8_next(&text);
        if (code > 0xffff) sw_bytes_add(out, 2, 0xd800 | (code - 0x10000) >> 10);
        sw_bytes_add(out, 2, code > 0xffff ? 0xdc00 | (code & 0x3ff) : code);
    }
    sw_bytes_add(out, 2, 0);
}

/* Returns its start, for close_block(). */
static size_t open_block(SwBuffer *out, const char *key, size_t value_size, bool is_text)
{
    sw_bytes_align(out, 4);
    size_t start = out->size;
    sw_bytes_add(out, 2, 0);
    sw_bytes_add(out, 2, value_size);
    sw_bytes_add(out, 2, is_text);
    add_utf16(out, key);
    sw_bytes_align(out, 4);
    return start;
}

static void close_block(SwBuffer *out, size_t start)
{
    sw_bytes_set(out, start, 2, out->size - start);
}

static void add_text(SwBuffer *out, const char *key, const char *text)
{
    if (!*text) return;
    char fitting[MAX_TEXT_SIZE];
    sw_str_copy(fitting, sizeof fitting, text);
    size_t block = open_block(out, key, 0, true), value = out->size;
    add_utf16(out, fitting);
    sw_bytes_set(out, block + 2, 2, (out->size - value) / 2); /* Text is counted in units. */
    close_block(out, block);
}

static void add_version_numbers(SwBuffer *out, const char *version)
{
    size_t parts[VERSION_PARTS] = {0};
    const char *at = version + strcspn(version, "0123456789");
    for (int i = 0; i < VERSION_PARTS; i++) {
        for (; *at >= '0' && *at <= '9'; at++) {
            parts[i] = parts[i] * 10 + (size_t)(*at - '0');
            if (parts[i] > UINT16_MAX) parts[i] = UINT16_MAX;
        }
        if (*at++ != '.') break;
    }
    sw_bytes_add(out, 4, parts[0] << 16 | parts[1]);
    sw_bytes_add(out, 4, parts[2] << 16 | parts[3]);
}

static void add_fixed_part(SwBuffer *out, const char *version)
{
    size_t end = out->size + FIXED_PART_SIZE;
    sw_bytes_add(out, 4, SIGNATURE);
    sw_bytes_add(out, 4, 1 << 16);     /* This layout is version 1.0. */
    add_version_numbers(out, version); /* The file's. */
    add_version_numbers(out, version); /* The product's. */
    sw_bytes_add(out, 4, EVERY_FLAG);
    sw_bytes_add(out, 4, 0); /* None of them is set. */
    sw_bytes_add(out, 4, FOR_WINDOWS_NT);
    sw_bytes_add(out, 4, IS_APPLICATION);
    sw_bytes_add_zeros(out, end - out->size);
}

static void add_texts(SwBuffer *out, const char *name, const char *version, const char *file)
{
    char *language = sw_format("%04X%04X", SW_RESOURCE_LANGUAGE, CODE_PAGE_UTF16);
    size_t tables = open_block(out, "StringFileInfo", 0, true);
    size_t table = open_block(out, language, 0, true);
    add_text(out, "FileDescription", name);
    add_text(out, "FileVersion", version);
    add_text(out, "OriginalFilename", file);
    add_text(out, "ProductName", name);
    add_text(out, "ProductVersion", version);
    close_block(out, table);
    close_block(out, tables);
    free(language);
}

/* Without it, Explorer does not find the table of texts. */
static void add_language_list(SwBuffer *out)
{
    size_t lists = open_block(out, "VarFileInfo", 0, true);
    size_t list = open_block(out, "Translation", 4, false);
    sw_bytes_add(out, 2, SW_RESOURCE_LANGUAGE);
    sw_bytes_add(out, 2, CODE_PAGE_UTF16);
    close_block(out, list);
    close_block(out, lists);
}

void sw_version_resource(const char *name, const char *version, const char *file, SwBuffer *out)
{
    size_t root = open_block(out, "VS_VERSION_INFO", FIXED_PART_SIZE, false);
    add_fixed_part(out, version);
    add_texts(out, name, version, file);
    add_language_list(out);
    close_block(out, root);
}
