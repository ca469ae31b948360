#include "app/ui/objects/object_rows.h"

#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_switches.h"
#include "app/ui/widgets/text_splices.h"
#include "runtime/world/spawn.h"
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

static SwObject *item(SwObjectRows *rows, const char *reference)
{
    return sw_editor_find_object(sw_object_rows_editor(rows), reference);
}

/* Each row's id, after a dot for each level below the top. */
static void assert_rows(SwObjectRows *rows, const char *wanted)
{
    g_autoptr(GString) got = g_string_new(NULL);
    sw_object_rows_refresh(rows);
    for (guint row = 0; sw_object_rows_reference(rows, row); row++) {
        const char *reference = sw_object_rows_reference(rows, row);
        const SwObject *each = item(rows, reference);
        int depth = each ? sw_object_depth(sw_editor_world(sw_object_rows_editor(rows)), each) : 1;
        g_string_append_printf(got, each ? "%.*s%s" : "%.*s(%s)", depth - 1, "....",
                               sw_reference_is_spawned(reference) ? "*" : reference);
    }
    assert_string_equal(got->str, wanted);
}

static void drop(SwObjectRows *rows, const char *on, double height)
{
    SwDropPlace place = sw_object_rows_drop_place(rows, on, height);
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
    assert_false(sw_objects_can_move(sw_object_rows_editor(rows), "b"));
    assert_true(sw_objects_can_move(sw_object_rows_editor(rows), "c"));
}

static void place_a_car(SwObjectRows *rows)
{
    SwEditor *editor = sw_object_rows_editor(rows);
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "Car");
    sw_edit_create(project, "car.prefab.json",
                   fixture_data("{'children': [{'id': 'w'}, {'id': 'x'}]}"), NULL);
    sw_edit_set(project, fixture_item(project, "c"), "asset", sw_data_text("car.prefab.json"),
                NULL);
    sw_edit_end(project);
}

static void the_insides_of_a_placement_are_edited_as_overrides(void **state)
{
    SwObjectRows *rows = *state;
    SwEditor *editor = sw_object_rows_editor(rows);
    place_a_car(rows);
    assert_rows(rows, "a.bcd");
    sw_object_rows_set_open(rows, item(rows, "c"), true);
    sw_editor_select(editor, "c/w");
    drop(rows, "a", 0.5);
    assert_rows(rows, "a.bc.c/w.c/xd");
    sw_objects_delete(editor);
    sw_editor_select(editor, "d");
    drop(rows, "c/x", 0.5);
    assert_rows(rows, "a.bc(c/w).c/x..d");
    sw_objects_shift(editor, SW_SHIFT_OUT);
    sw_object_bring_back(editor, "c/w");
    assert_rows(rows, "a.bc.c/w.c/x.d");
    assert_int_equal(sw_item_override_count(item(rows, "c")->item), 0);
}

static void count_change(int *count) { ++*count; }

static void assert_one_is_enough(SwObjectRows *rows, const char *id)
{
    int changes = 0;
    sw_object_rows_refresh_one(rows, id);
    gulong watch =
        g_signal_connect_swapped(rows, "items-changed", (GCallback)count_change, &changes);
    sw_object_rows_refresh(rows);
    g_signal_handler_disconnect(rows, watch);
    assert_int_equal(changes, 0);
}

static void one_object_comes_and_goes_as_in_a_whole_refresh(void **state)
{
    SwObjectRows *rows = *state;
    SwEditor *editor = sw_object_rows_editor(rows);
    SwProject *project = sw_editor_project(editor);
    place_a_car(rows);
    sw_editor_select(editor, "c/w");
    sw_objects_delete(editor);
    GRand *random = g_rand_new_with_seed(1);
    const char *const *ids = SW_KEYS("a", "b", "c", "d");
    const char *rounds = g_getenv("SPARKWIRE_SEEDS");
    for (gint64 left = 300 * (rounds ? g_ascii_strtoll(rounds, NULL, 10) : 1); left > 0; left--) {
        const char *id = ids[g_rand_int_range(random, 0, 4)];
        const char *other = ids[g_rand_int_range(random, 0, 4)];
        const char *parent = g_rand_boolean(random) ? "" : *other == 'c' ? "c/x" : other;
        sw_editor_select(editor, id);
        if (*id != 'b' && sw_objects_can_move(editor, parent))
            sw_objects_move(editor, parent, NULL);
        sw_object_rows_search(rows, "");
        sw_object_rows_set_open(rows, item(rows, other), g_rand_int_range(random, 0, 4));
        sw_object_rows_search(rows, g_rand_int_range(random, 0, 8) ? "" : "o");
        sw_edit_begin(project, "Delete");
        sw_edit_remove(project, fixture_item(project, id));
        sw_edit_end(project);
        assert_one_is_enough(rows, id);
        sw_editor_undo(editor);
        assert_one_is_enough(rows, id);
    }
    g_rand_free(random);
}

static void in_play_the_rows_are_live_and_the_files_stay_as_they_are(void **state)
{
    SwObjectRows *rows = *state;
    SwEditor *editor = sw_object_rows_editor(rows);
    place_a_car(rows);
    uint64_t revision = sw_project_revision(sw_editor_project(editor));
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    SwWorld *world = sw_editor_world(editor);
    sw_world_destroy(world, item(rows, "b")->id);
    assert_non_null(sw_world_spawn(world, &(SwSpawn){.asset = "car.prefab.json"}, NULL));
    assert_rows(rows, "acd*");
    assert_true(sw_object_rename(editor, sw_object_rows_reference(rows, 3), "Taxi"));
    sw_editor_select(editor, "d");
    sw_objects_toggle_eye(editor, NULL);
    sw_objects_delete(editor);
    assert_false(item(rows, "d")->props.visible);
    assert_non_null(sw_world_find_path(world, "Taxi"));
    assert_int_equal(sw_project_revision(sw_editor_project(editor)), revision);
    sw_editor_stop(editor);
    assert_rows(rows, "a.bcd");
}

static GPtrArray *texts_of(const char *letters)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)sw_text_unref);
    for (; *letters; letters++) g_ptr_array_add(texts, sw_text_new_sized(letters, 1));
    return texts;
}

static void rows_that_stay_are_left_alone_between_those_that_come_go_and_move(void **state)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GListStore) model = g_list_store_new(G_TYPE_OBJECT);
    g_signal_connect(model, "items-changed", G_CALLBACK(note_change), notes);
    g_autoptr(GPtrArray) shown = texts_of("abcdefg");
    g_autoptr(GPtrArray) wanted = texts_of("bgcdxyfz");
    sw_texts_splice_toward(shown, wanted, G_LIST_MODEL(model));
    assert_string_equal(notes->str, "at 0: -1 +0at 1: -0 +1at 4: -1 +2at 7: -1 +1");
    for (guint i = 0; i < wanted->len; i++)
        assert_string_equal(sw_text_chars(shown->pdata[i]), sw_text_chars(wanted->pdata[i]));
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
        cmocka_unit_test_setup_teardown(the_insides_of_a_placement_are_edited_as_overrides, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(in_play_the_rows_are_live_and_the_files_stay_as_they_are,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(one_object_comes_and_goes_as_in_a_whole_refresh, set_up,
                                        tear_down),
        cmocka_unit_test(rows_that_stay_are_left_alone_between_those_that_come_go_and_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
