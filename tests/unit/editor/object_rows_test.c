#include "app/ui/object_rows.h"

#include "app/ui/object_actions.h"
#include "tests/unit/fixture.h"

static int set_up(void **state)
{
    g_autoptr(SwEditor) editor = sw_editor_new(fixture_open(fixture_files(
        "", "{'id': 'a', 'name': 'Hero', 'children': [{'id': 'b', 'type': 'collider'}]},"
            "{'id': 'c', 'name': 'Coin'}, {'id': 'd', 'name': 'Door'}")));
    *state = sw_object_rows_new(editor);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(*state);
    return 0;
}

static SwItem *item(SwObjectRows *rows, const char *id)
{
    return fixture_item(sw_editor_project(sw_object_rows_editor(rows)), id);
}

/* Each row's id, after a dot for each level below the top. */
static void assert_rows(SwObjectRows *rows, const char *wanted)
{
    g_autoptr(GString) got = g_string_new(NULL);
    sw_object_rows_refresh(rows);
    for (guint row = 0; sw_object_rows_item(rows, row); row++) {
        const SwItem *each = sw_object_rows_item(rows, row);
        g_string_append_printf(got, "%.*s%s", sw_item_depth(each) - 1, "....", sw_item_id(each));
    }
    assert_string_equal(got->str, wanted);
}

static void drop(SwObjectRows *rows, const char *on, double height)
{
    SwDropPlace place = sw_object_rows_drop_place(rows, on ? item(rows, on) : NULL, height);
    sw_objects_move(sw_object_rows_editor(rows), place.parent, place.before);
}

static void a_search_and_a_reveal_look_inside_closed_rows(void **state)
{
    SwObjectRows *rows = *state;
    sw_object_rows_set_open(rows, item(rows, "a"), false);
    assert_rows(rows, "acd");
    sw_object_rows_search(rows, "COLL");
    assert_rows(rows, "a.b");
    sw_object_rows_search(rows, "");
    assert_rows(rows, "acd");
    assert_int_equal(sw_object_rows_reveal(rows, item(rows, "b")), 1);
}

static void note_change(GListModel *rows, guint at, guint removed, guint added, GString *notes)
{
    g_string_append_printf(notes, "at %u: -%u +%u", at, removed, added);
}

static void an_edit_reports_only_the_rows_that_it_touched(void **state)
{
    SwObjectRows *rows = *state;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_signal_connect(rows, "items-changed", G_CALLBACK(note_change), notes);
    sw_editor_select(sw_object_rows_editor(rows), "c");
    sw_objects_delete(sw_object_rows_editor(rows));
    assert_rows(rows, "a.bd");
    assert_string_equal(notes->str, "at 2: -1 +0");
}

static void several_objects_drop_in_tree_order_as_one_step(void **state)
{
    SwObjectRows *rows = *state;
    SwEditor *editor = sw_object_rows_editor(rows);
    sw_editor_select_all_of(editor, (const char *[]){"d", "c"}, 2);
    drop(rows, "a", 0.1);
    assert_rows(rows, "cda.b");
    drop(rows, "a", 0.5);
    assert_rows(rows, "a.b.c.d");
    drop(rows, "a", 0.9);
    assert_rows(rows, "a.c.d.b");
    drop(rows, NULL, 0);
    assert_rows(rows, "a.bcd");
    sw_editor_undo(editor);
    assert_rows(rows, "a.c.d.b");
}

static void an_object_cannot_move_into_itself(void **state)
{
    SwObjectRows *rows = *state;
    sw_editor_select(sw_object_rows_editor(rows), "a");
    assert_false(sw_objects_can_move(sw_object_rows_editor(rows), item(rows, "b")));
    assert_true(sw_objects_can_move(sw_object_rows_editor(rows), item(rows, "c")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_search_and_a_reveal_look_inside_closed_rows, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_edit_reports_only_the_rows_that_it_touched, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(several_objects_drop_in_tree_order_as_one_step, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_object_cannot_move_into_itself, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
