/* tests/exports/windows_test.py has an independent reader check the real player's resources. */
#include "tests/unit/testing.h"

#include "app/export/windows_bytes.h"
#include "app/export/windows_program.h"
#include "app/export/windows_version.h"

enum { HEADER = 64, SECTIONS = HEADER + 264, FILE_SIZE = 1024 };

/* Headers and one section, of 512 bytes each. */
static SwBuffer small_program(void)
{
    SwBuffer program = {0};
    sw_bytes_add_zeros(&program, FILE_SIZE);
    const size_t fields[][2] = {
        {0, 'M' | 'Z' << 8}, {60, HEADER},         {HEADER, 'P' | 'E' << 8}, {HEADER + 6, 1},
        {HEADER + 20, 240},  {HEADER + 24, 0x20b}, {HEADER + 56, 4096},      {HEADER + 60, 512},
        {HEADER + 80, 8192}, {HEADER + 84, 512},   {SECTIONS + 16, 512},     {SECTIONS + 20, 512},
    };
    for (int i = 0; i < SW_COUNT(fields); i++)
        sw_bytes_set(&program, fields[i][0], 2, fields[i][1]);
    return program;
}

static bool add_manifest(SwBuffer *program, SwError *err)
{
    SwResource manifest = {SW_RESOURCE_MANIFEST, 1, {"<x/>", 4}};
    return sw_program_set_resources(program, "player.exe", &manifest, 1, err);
}

static void a_resource_is_found_by_its_type_id_and_language(void **state)
{
    SwBuffer program = small_program();
    assert_true(add_manifest(&program, NULL));
    size_t address = sw_bytes_get(&program, HEADER + 152, 4), at = FILE_SIZE;
    assert_int_equal(address, 8192);
    const uint32_t keys[] = {SW_RESOURCE_MANIFEST, 1, SW_RESOURCE_LANGUAGE};
    for (int i = 0; i < SW_COUNT(keys); i++) {
        assert_int_equal(sw_bytes_get(&program, at + 16, 4), keys[i]);
        at = FILE_SIZE + sw_bytes_get(&program, at + 20, 2);
    }
    assert_string_equal(program.bytes + FILE_SIZE + sw_bytes_get(&program, at, 4) - address,
                        "<x/>");
    sw_buffer_free(&program);
}

static void a_program_cut_anywhere_is_refused(void **state)
{
    SwBuffer whole = small_program();
    for (size_t size = 1; size < whole.size; size++) {
        /* No larger than it says, so that the sanitizer sees a read past its end. */
        SwBuffer part = {memcpy(sw_alloc(size), whole.bytes, size), size, size};
        SwError err;
        assert_false(add_manifest(&part, &err));
        assert_string_equal(err.file, "player.exe");
        sw_buffer_free(&part);
    }
    sw_buffer_free(&whole);
}

static void a_program_without_room_for_a_section_is_refused(void **state)
{
    SwBuffer program = small_program();
    sw_bytes_set(&program, HEADER + 6, 2, 4);
    SwError err;
    assert_false(add_manifest(&program, &err));
    assert_contains(err.cause, "no room");
    assert_int_equal(program.size, FILE_SIZE);
    sw_buffer_free(&program);
}

static void any_version_gives_four_numbers(void **state)
{
    const struct {
        const char *typed;
        uint32_t high, low;
    } versions[] = {
        {"", 0, 0},
        {"beta", 0, 0},
        {"v1.20", 0x10014, 0},
        {"1.2.3.4.5", 0x10002, 0x30004},
        {"2.0-rc.7", 0x20000, 0},
        {"99999999999999999999999.", 0xffff0000, 0},
    };
    for (int i = 0; i < SW_COUNT(versions); i++) {
        SwBuffer resource = {0};
        sw_version_resource("Game", versions[i].typed, "Game.exe", &resource);
        assert_int_equal(sw_bytes_get(&resource, 0, 2), resource.size);
        assert_int_equal(sw_bytes_get(&resource, 48, 4), versions[i].high);
        assert_int_equal(sw_bytes_get(&resource, 52, 4), versions[i].low);
        sw_buffer_free(&resource);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resource_is_found_by_its_type_id_and_language),
        cmocka_unit_test(a_program_cut_anywhere_is_refused),
        cmocka_unit_test(a_program_without_room_for_a_section_is_refused),
        cmocka_unit_test(any_version_gives_four_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
