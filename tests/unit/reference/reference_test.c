/* Whatever is defined is explained, documented and tested. */
#include "core/base/containers.h"
#include "core/base/files.h"
#include "core/graph/functions.h"
#include "core/graph/node_def.h"
#include "runtime/nodes/catalog.h"
#include "tests/unit/testing.h"
#include "tools/reference/pages.h"

#include <regex.h>

static void the_reference_pages_are_current(void **state)
{
    SwFiles *sources = sw_folder_open(SOURCE_ROOT);
    for (int i = 0; i < SW_COUNT(sw_reference_pages); i++) {
        const SwReferencePage *page = &sw_reference_pages[i];
        SwBuffer stored = {0}, fresh = {0};
        SwError err;
        sources->read(sources, page->path, &stored, &err);
        page->write(&fresh);
        if (!sw_str_equal(stored.bytes, fresh.bytes))
            fail_msg("%s is out of date: run ./dev docs and commit the result", page->path);
        sw_buffer_free(&fresh);
        sw_buffer_free(&stored);
    }
    sources->close(sources);
}

static bool is_sentence(const char *text) { return text && sw_str_ends_with(text, "."); }

static void assert_described(const SwNodeDef *def, SwPropTable ports)
{
    for (const SwProp *port = ports.rows; port < ports.rows + ports.count; port++)
        if (!port->label || !is_sentence(port->help))
            fail_msg("%s.%s lacks a label, or a sentence of help", def->key, port->key);
}

static void every_node_explains_itself(void **state)
{
    const SwCatalog *catalog = sw_catalog();
    for (int i = 0; i < catalog->count; i++) {
        const SwNodeDef *def = catalog->nodes[i];
        assert_ptr_equal(sw_catalog_find(catalog, def->key), def);
        if (!def->label || !is_sentence(def->help) || !def->synonyms || !*def->synonyms)
            fail_msg("%s lacks a label, a sentence of help or synonyms", def->key);
        assert_described(def, def->inputs);
        assert_described(def, def->outputs);
        assert_true(def->run || def->formulas || def->change || def->kind == SW_NODE_EVENT ||
                    def->form != SW_FORM_CALL);
    }
}

static void every_function_explains_itself(void **state)
{
    for (int i = 0; i < sw_function_count(); i++) {
        const SwFunction *function = sw_function_at(i);
        const char *bracket = function->signature + strlen(function->name);
        assert_true(sw_str_starts_with(function->signature, function->name) && *bracket == '(');
        int named = bracket[1] != ')';
        for (const char *at = bracket; *at; at++) named += *at == ',';
        assert_int_equal(named, sw_function_argument_count(function));
        assert_true(is_sentence(function->help));
    }
}

/* Of the unit tests that step a world, without their white space. */
static SwBuffer read_tests_that_run(void)
{
    SwFiles *folder = sw_folder_open(SOURCE_ROOT "/tests/unit");
    char **paths = folder->list(folder);
    SwBuffer all = {0};
    for (int i = 0; i < arrcount(paths); i++) {
        SwBuffer test = {0};
        SwError err;
        assert_true(folder->read(folder, paths[i], &test, &err));
        const char *text = sw_buffer_text(&test);
        bool runs = strstr(text, "game_run") || strstr(text, "assert_says") ||
                    strstr(text, "_step(") || strstr(text, " run(world");
        for (const char *at = text; runs && *at; at++)
            if (!strchr(" \n\\", *at)) sw_buffer_add_char(&all, *at);
        sw_buffer_free(&test);
    }
    sw_paths_free(paths);
    folder->close(folder);
    return all;
}

/* Tests make a node as JSON, with game.h's NODE(), or with a helper that takes its type first. */
static bool makes_node(const char *tests, const char *key)
{
    char *pattern =
        sw_format("('type':'|(NODE|PLAY)\\([^,]+,\"|assert_(node|draws|changes)\\(\")%s['\"]", key);
    regex_t mention;
    assert_int_equal(regcomp(&mention, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool is_found = regexec(&mention, tests, 0, NULL, 0) == 0;
    regfree(&mention);
    free(pattern);
    return is_found;
}

static void every_node_is_in_a_test_that_runs_graphs(void **state)
{
    SwBuffer tests = read_tests_that_run(), missing = {0};
    assert_false(makes_node(tests.bytes, "no_such_node"));
    for (int i = 0; i < sw_catalog()->count; i++)
        if (!makes_node(tests.bytes, sw_catalog()->nodes[i]->key))
            sw_buffer_printf(&missing, " %s", sw_catalog()->nodes[i]->key);
    if (missing.size) fail_msg("no test in tests/unit runs:%s", missing.bytes);
    sw_buffer_free(&tests);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_pages_are_current),
        cmocka_unit_test(every_node_explains_itself),
        cmocka_unit_test(every_function_explains_itself),
        cmocka_unit_test(every_node_is_in_a_test_that_runs_graphs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
