/* The resources become a new last section, so that nothing in the program has to move. */
#include "app/export/windows_program.h"

#include "app/export/windows_bytes.h"

#include <string.h>

/* Places in the Portable Executable format, in bytes. */
enum { HEADER_POINTER = 60 }; /* From the start of the file. */
/* From the signature that it points at. */
enum {
    SECTION_COUNT = 6,
    OPTIONAL_HEADER_SIZE = 20,
    OPTIONAL_HEADER = 24,
    DATA_SIZE = OPTIONAL_HEADER + 8,
    MEMORY_ALIGNMENT = OPTIONAL_HEADER + 32,
    FILE_ALIGNMENT = OPTIONAL_HEADER + 36,
    IMAGE_SIZE = OPTIONAL_HEADER + 56,
    HEADERS_SIZE = OPTIONAL_HEADER + 60,
    CHECKSUM = OPTIONAL_HEADER + 64,
    RESOURCE_TABLE = OPTIONAL_HEADER + 128,
    HEADER_END = OPTIONAL_HEADER + 240,
};
enum { SECTION_HEADER_SIZE = 40, DIRECTORY_SIZE = 16, ENTRY_SIZE = 8 };
enum { MAGIC_64_BITS = 0x20b, READ_ONLY_DATA = 0x40000040, MAX_ALIGNMENT = 1 << 16 };
static const uint32_t LEADS_TO_DIRECTORY = 0x80000000;

/* Returns the place of its first entry, which link_entry() fills. */
static size_t add_directory(SwBuffer *table, int entry_count)
{
    sw_bytes_add_zeros(table, DIRECTORY_SIZE - 2);
    sw_bytes_add(table, 2, (size_t)entry_count);
    size_t first = table->size;
    sw_bytes_add_zeros(table, (size_t)entry_count * ENTRY_SIZE);
    return first;
}

/* Has the entry lead to what is added next, and returns the place of the entry after it. */
static size_t link_entry(SwBuffer *table, size_t entry, int id, uint32_t flag)
{
    sw_bytes_set(table, entry, 4, (size_t)id);
    sw_bytes_set(table, entry + 4, 4, table->size | flag);
    return entry + ENTRY_SIZE;
}

static int count_of_first_type(const SwResource *resources, int count)
{
    int same = 1;
    while (same < count && resources[same].type == resources[0].type) same++;
    return same;
}

/* A tree of directories by type, id and language. Each leaf is an empty record, and its place
 * goes into `records`. */
static void add_tree(SwBuffer *table, const SwResource *resources, int count, size_t *records)
{
    int type_count = 0;
    for (int i = 0; i < count; i += count_of_first_type(resources + i, count - i)) type_count++;
    size_t type_entry = add_directory(table, type_count), id_entry = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || resources[i].type != resources[i - 1].type) {
            type_entry = link_entry(table, type_entry, (int)resources[i].type, LEADS_TO_DIRECTORY);
            id_entry = add_directory(table, count_of_first_type(resources + i, count - i));
        }
        id_entry = link_entry(table, id_entry, resources[i].id, LEADS_TO_DIRECTORY);
        link_entry(table, add_directory(table, 1), SW_RESOURCE_LANGUAGE, 0);
        records[i] = table->size;
        sw_bytes_add_zeros(table, 16);
    }
}

/* `address` is where the table will be in the loaded program. */
static SwBuffer make_table(const SwResource *resources, int count, size_t address)
{
    SwBuffer table = {0};
    size_t *records = sw_alloc((size_t)count * sizeof *records);
    add_tree(&table, resources, count, records);
    for (int i = 0; i < count; i++) {
        sw_bytes_align(&table, 8);
        sw_bytes_set(&table, records[i], 4, address + table.size);
        sw_bytes_set(&table, records[i] + 4, 4, resources[i].content.size);
        sw_buffer_add(&table, resources[i].content.bytes, resources[i].content.size);
    }
    free(records);
    return table;
}

static size_t round_up(size_t number, size_t alignment)
{
    return (number + alignment - 1) / alignment * alignment;
}

static bool is_alignment(uint32_t number) { return number > 0 && number <= MAX_ALIGNMENT; }

/* Where the signature is, or 0 for what is not a 64-bit program. */
static size_t find_header(const SwBuffer *program)
{
    if (program->size < HEADER_POINTER + 4 || memcmp(program->bytes, "MZ", 2) != 0) return 0;
    size_t header = sw_bytes_get(program, HEADER_POINTER, 4);
    bool is_sound =
        header < program->size && program->size - header >= HEADER_END &&
        memcmp(program->bytes + header, "PE\0\0", 4) == 0 &&
        sw_bytes_get(program, header + OPTIONAL_HEADER, 2) == MAGIC_64_BITS &&
        sw_bytes_get(program, header + OPTIONAL_HEADER_SIZE, 2) == HEADER_END - OPTIONAL_HEADER &&
        is_alignment(sw_bytes_get(program, header + MEMORY_ALIGNMENT, 4)) &&
        is_alignment(sw_bytes_get(program, header + FILE_ALIGNMENT, 4));
    return is_sound ? header : 0;
}

static size_t section_header(size_t header, size_t index)
{
    return header + HEADER_END + index * SECTION_HEADER_SIZE;
}

/* What keeps a section from being added, or NULL. */
static const char *obstacle(const SwBuffer *program, size_t header)
{
    if (!header) return "this is not a 64-bit Windows program";
    size_t count = sw_bytes_get(program, header + SECTION_COUNT, 2);
    size_t headers_size = sw_bytes_get(program, header + HEADERS_SIZE, 4);
    if (headers_size > program->size) return "the program is cut short";
    if (section_header(header, count + 1) > headers_size)
        return "the program has no room for an icon";
    for (size_t i = 0; i < count; i++) {
        size_t size = sw_bytes_get(program, section_header(header, i) + 16, 4);
        size_t start = sw_bytes_get(program, section_header(header, i) + 20, 4);
        if (start + size > program->size) return "the program is cut short";
    }
    return NULL;
}

static void add_to(SwBuffer *program, size_t at, int width, size_t more)
{
    sw_bytes_set(program, at, width, sw_bytes_get(program, at, width) + more);
}

static void add_section(SwBuffer *program, size_t header, const SwBuffer *table, size_t address)
{
    size_t file_alignment = sw_bytes_get(program, header + FILE_ALIGNMENT, 4);
    sw_bytes_align(program, file_alignment);
    size_t start = program->size;
    sw_buffer_add(program, table->bytes, table->size);
    sw_bytes_align(program, file_alignment);

    size_t section = section_header(header, sw_bytes_get(program, header + SECTION_COUNT, 2));
    memset(program->bytes + section, 0, SECTION_HEADER_SIZE);
    memcpy(program->bytes + section, ".rsrc", sizeof ".rsrc");
    sw_bytes_set(program, section + 8, 4, table->size);
    sw_bytes_set(program, section + 12, 4, address);
    sw_bytes_set(program, section + 16, 4, program->size - start);
    sw_bytes_set(program, section + 20, 4, start);
    sw_bytes_set(program, section + 36, 4, READ_ONLY_DATA);
    add_to(program, header + SECTION_COUNT, 2, 1);
    add_to(program, header + DATA_SIZE, 4, program->size - start);
}

/* Only drivers need it, but virus scanners take a wrong one as a sign of tampering. */
static void set_checksum(SwBuffer *program, size_t header)
{
    sw_bytes_set(program, header + CHECKSUM, 4, 0);
    uint32_t sum = 0;
    for (size_t at = 0; at + 1 < program->size; at += 2) {
        sum += sw_bytes_get(program, at, 2);
        sum = (sum & 0xffff) + (sum >> 16);
    }
    sw_bytes_set(program, header + CHECKSUM, 4, sum + program->size);
}

bool sw_program_set_resources(SwBuffer *program, const char *file, const SwResource *resources,
                              int count, SwError *err)
{
    size_t header = find_header(program);
    const char *cause = obstacle(program, header);
    if (cause) return sw_error_set(err, SW_ERROR_SYNTAX, file, 0, "%s", cause);

    size_t alignment = sw_bytes_get(program, header + MEMORY_ALIGNMENT, 4);
    size_t address = round_up(sw_bytes_get(program, header + IMAGE_SIZE, 4), alignment);
    SwBuffer table = make_table(resources, count, address);
    add_section(program, header, &table, address);
    sw_bytes_set(program, header + IMAGE_SIZE, 4, round_up(address + table.size, alignment));
    sw_bytes_set(program, header + RESOURCE_TABLE, 4, address);
    sw_bytes_set(program, header + RESOURCE_TABLE + 4, 4, table.size);
    set_checksum(program, header);
    sw_buffer_free(&table);
    return true;
}
