#include "app/export/game.h"
#include "tests/unit/fixture.h"

#include <unistd.h>

static const char *const KIT_FILES[] = {"page.html", "player.js", "player.wasm.bin"};

/* The page that a kit with this blank and this script gives. The caller frees it. */
static char *page_of(const SwGame *game, const char *blank, const char *script)
{
    char folder[] = "/tmp/sparkwire-XXXXXX";
    assert_non_null(mkdtemp(folder));
    SwFiles *files = sw_folder_open(folder);
    const char *contents[] = {blank, script, "program"};
    for (int i = 0; i < SW_COUNT(KIT_FILES); i++) fixture_write(files, KIT_FILES[i], contents[i]);

    SwBundle bundle = {0};
    assert_true(
        sw_add_web_files(&bundle, game, &(SwKit){SW_TARGET_WEB, SW_KIT_READY, folder}, NULL));
    assert_string_equal(bundle.files[0].path, "index.html");
    char *page = sw_strdup(sw_buffer_text(&bundle.files[0].content));

    sw_bundle_free(&bundle);
    for (int i = 0; i < SW_COUNT(KIT_FILES); i++) files->remove(files, KIT_FILES[i], NULL);
    files->close(files);
    rmdir(folder);
    return page;
}

static void a_name_stays_text_whatever_it_holds(void **state)
{
    SwGame game = {.name = "</title>\"é'&{{size}}", .version = "<1>", .pack_size = 100};
    char *page = page_of(&game, "<title>{{name}}</title>{{version}} {{size}} {a}", "");
    assert_string_equal(page, "<title>&#60;/title&#62;&#34;é&#39;&#38;{{size}}</title>"
                              "&#60;1&#62; 107 {a}");
    free(page);
}

static bool differs(const char *blank, uint64_t pack_hash, const char *script)
{
    char *first = page_of(&(SwGame){.name = "A", .version = "", .pack_hash = 1}, blank, "old");
    char *second =
        page_of(&(SwGame){.name = "A", .version = "", .pack_hash = pack_hash}, blank, script);
    bool is_different = !sw_str_equal(first, second);
    free(first);
    free(second);
    return is_different;
}

static void only_a_changed_file_gets_a_new_address(void **state)
{
    assert_true(differs("{{pack}}", 2, "old"));
    assert_true(differs("{{script}}", 1, "new"));
    assert_true(differs("{{build}}", 2, "old"));
    assert_true(differs("{{build}}", 1, "new"));
    assert_false(differs("{{script}} {{program}} {{icon}}", 2, "old"));
    assert_false(differs("{{pack}} {{program}}", 1, "new"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_stays_text_whatever_it_holds),
        cmocka_unit_test(only_a_changed_file_gets_a_new_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
