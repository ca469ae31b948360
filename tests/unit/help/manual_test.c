/* The manual as the editor has it built in: F1 lands somewhere, and nothing in it leads nowhere. */
#include "app/help/topics.h"
#include "core/project/material.h"
#include "core/project/settings.h"
#include "runtime/nodes/catalog.h"
#include "tests/unit/testing.h"

#include <gio/gio.h>

static const SwBlock *block_of(SwManualPlace place, const char *what)
{
    static GString empty = {""};
    static const SwBlock none = {.text = &empty};
    if (!place.page) fail_msg("the manual has no entry for %s: run ./dev docs", what);
    return place.page ? sw_manual_page_block(place.page, place.block) : &none;
}

static void assert_on_row(SwManualPlace place, const SwProp *row)
{
    const SwBlock *block = block_of(place, row->key);
    assert_int_equal(block->kind, SW_BLOCK_TABLE_ROW);
    assert_string_equal(block->key, row->key);
}

static void every_node_and_port_has_an_entry(void **state)
{
    for (int i = 0; i < sw_catalog()->count; i++) {
        const SwNodeDef *def = sw_catalog()->nodes[i];
        SwManualPlace entry = sw_node_entry(def, NULL);
        assert_string_equal(block_of(entry, def->key)->text->str, def->label);
        assert_string_equal(
            block_of((SwManualPlace){entry.page, entry.block + 1}, def->key)->text->str, def->help);
        for (int p = 0; p < def->inputs.count; p++)
            assert_on_row(sw_node_entry(def, def->inputs.rows[p].key), &def->inputs.rows[p]);
        for (int p = 0; p < def->outputs.count; p++)
            assert_on_row(sw_node_entry(def, def->outputs.rows[p].key), &def->outputs.rows[p]);
        assert_int_equal(sw_node_entry(def, "a port of the user's").block, entry.block);
    }
}

static void assert_explained(SwManualPlace place, const SwProp *row)
{
    assert_on_row(place, row);
    assert_contains(block_of(place, row->key)->text->str, row->help);
}

static void every_property_and_topic_has_an_entry(void **state)
{
    const SwNodeDef *node = sw_catalog_find(sw_catalog(), "properties");
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwObjectType *type = sw_object_type(kind);
        assert_string_equal(block_of(sw_object_type_entry(kind), type->key)->text->str,
                            type->label);
        for (int i = 0; i < sw_props_count(kind); i++) {
            const SwProp *row = sw_props_row(kind, i);
            assert_explained(sw_property_entry(row), row);
            assert_explained(sw_port_entry(node, kind, row->key), row);
        }
    }
    SwPropTable tables[] = {sw_settings_table(), sw_material_table()};
    for (int t = 0; t < SW_COUNT(tables); t++)
        for (int i = 0; i < tables[t].count; i++)
            assert_explained(sw_property_entry(&tables[t].rows[i]), &tables[t].rows[i]);
    assert_null(sw_property_entry(&(SwProp){.key = "x"}).page); /* A variable of that name. */
    for (SwTopic topic = 0; topic < SW_TOPIC_COUNT; topic++)
        if (!sw_topic_entry(topic).page)
            fail_msg("topic %d of topics.c has lost its heading", topic);
}

static bool leads_somewhere(const char *address)
{
    g_autofree char *path = g_strndup(address, strcspn(address, "#"));
    g_autofree char *file = g_build_filename(SOURCE_ROOT, path, NULL);
    return sw_manual_page(path) ? sw_manual_find(address).page != NULL
                                : g_file_test(file, G_FILE_TEST_EXISTS);
}

static bool is_built_in(const char *path)
{
    g_autofree char *resource = g_strconcat(SW_MANUAL_RESOURCES, path, NULL);
    return g_resources_get_info(resource, 0, NULL, NULL, NULL);
}

static void every_link_and_picture_resolves(void **state)
{
    assert_false(leads_somewhere("docs/editor.md#no-such-heading") || leads_somewhere("no.md"));
    g_autoptr(GString) faults = g_string_new(NULL);
    const GPtrArray *pages = sw_manual_contents();
    assert_true(g_ptr_array_find((GPtrArray *)pages, sw_manual_page("docs/nodes.md"), NULL));
    for (guint p = 0; p < pages->len; p++) {
        const SwManualPage *page = pages->pdata[p];
        for (guint i = 0; i < page->links->len; i++)
            if (!leads_somewhere(page->links->pdata[i]))
                g_string_append_printf(faults, "\n%s links %s", page->path,
                                       (char *)page->links->pdata[i]);
        for (int i = 0; i < sw_manual_page_length(page); i++) {
            const char *picture = sw_manual_page_block(page, i)->picture;
            if (picture && !is_built_in(picture))
                g_string_append_printf(faults, "\n%s shows %s", page->path, picture);
        }
    }
    if (faults->len) fail_msg("%s", faults->str);
}

static void assert_first_found(const char *search, const char *title, const char *trail)
{
    g_autoptr(GArray) found = sw_manual_search(search, 1);
    assert_int_equal(found->len, 1);
    g_autofree char *found_title = sw_manual_place_title(g_array_index(found, SwManualPlace, 0));
    g_autofree char *found_trail = sw_manual_place_trail(g_array_index(found, SwManualPlace, 0));
    assert_string_equal(found_title, title);
    assert_string_equal(found_trail, trail);
}

static void a_search_puts_titles_before_mentions(void **state)
{
    assert_first_found("apply IMPULSE", "Apply impulse", "Nodes › Physics");
    assert_first_found("parallax x", "Parallax X", "Properties › Every object");
    g_autoptr(GArray) mentions = sw_manual_search("awake setup", 9);
    assert_int_equal(mentions->len, 1);
    g_autoptr(GArray) nothing = sw_manual_search("xyzzy", 9);
    assert_int_equal(nothing->len, 0);
}

static bool is_markdown(const char *path) { return g_str_has_suffix(path, ".md"); }

static void markdown_becomes_blocks(void **state)
{
    static const char text[] = "# A & b?\n\n## A & b?\n\n"
                               "3. *x* &lt; [y](../up.md#z) [c](a.c)\n   - deep\n4. next\n\n"
                               "| H | I |\n| --- | --- |\n| a\\|b | `k` |\n\n"
                               "<img src=\"p/a.png\" width=\"72\" alt=\"One\">\n\n![Two](b.png)\n";
    SwManualPage *page = sw_manual_page_read("docs/a.md", text, strlen(text), is_markdown);
    assert_int_equal(sw_manual_page_length(page), 9);
    const SwBlock *blocks = sw_manual_page_block(page, 0);
    assert_string_equal(blocks[0].anchor, "a--b");
    assert_string_equal(blocks[1].anchor, "a--b-1");
    assert_string_equal(blocks[2].cells->pdata[0], "<i>x</i> &lt; <a href=\"up.md#z\">y</a> c");
    assert_true(blocks[2].depth == 1 && blocks[3].depth == 2);
    assert_string_equal(blocks[4].bullet, "4.");
    assert_string_equal(blocks[6].text->str, "a|b\tk\t");
    assert_string_equal(blocks[6].key, "k");
    assert_string_equal(blocks[7].picture, "docs/p/a.png");
    assert_int_equal(blocks[7].width, 72);
    assert_string_equal(blocks[8].text->str, "Two");
    sw_manual_page_free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_node_and_port_has_an_entry),
        cmocka_unit_test(every_property_and_topic_has_an_entry),
        cmocka_unit_test(every_link_and_picture_resolves),
        cmocka_unit_test(a_search_puts_titles_before_mentions),
        cmocka_unit_test(markdown_becomes_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
