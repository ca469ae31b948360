#include "core/project/graph_edits.h"
#include "core/project/variable_edits.h"

#include "core/project/graph_clip.h"
#include "tests/unit/fixture.h"

#define GRAPH "walk.graph.json"

typedef struct {
    SwProject *project;
    SwDocument *graph;
} Setup;

static int set_up(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'b', 'type': 'behavior', 'graph': '" GRAPH
                                       "', 'variables': {'speed': 5}}");
    fixture_write(
        files, GRAPH,
        "{'variables': {'speed': {'type': 'number', 'value': 2}}, 'nodes': {"
        "'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
        "'walk': {'type': 'move', 'in': {'dx': {'expr': 'speed * dt'}, 'dy': {'from': 'tick.dt'}},"
        "         'next': {'then': 'turn'}},"
        "'turn': {'type': 'set_variable', 'in': {'name': 'speed', 'value': {'expr': '-speed'}}}}}");
    Setup *setup = *state = sw_alloc(sizeof *setup);
    setup->project = fixture_open(files);
    setup->graph = sw_project_document(setup->project, GRAPH);
    return 0;
}

/* Every test makes at most one step, and undoing that must leave no trace. */
static int undo_and_tear_down(void **state)
{
    Setup *setup = *state;
    sw_project_undo(setup->project);
    bool is_modified = sw_project_is_modified(setup->project);
    sw_project_free(setup->project);
    free(setup);
    return is_modified;
}

static void assert_data(const SwData *data, const char *json)
{
    SwData *wanted = fixture_data(json);
    assert_true(sw_data_equal(data, wanted));
    sw_data_unref(wanted);
}

#define NODE(setup, ...) sw_data_get_in((setup)->graph->data, SW_KEYS("nodes", __VA_ARGS__))

static void removing_a_node_takes_its_wires(void **state)
{
    Setup *setup = *state;
    sw_edit_remove_nodes(setup->project, setup->graph, (const char *[]){"tick", "turn"}, 2);
    assert_data(sw_data_get(setup->graph->data, "nodes"),
                "{'walk': {'type': 'move', 'in': {'dx': {'expr': 'speed * dt'}}}}");
}

static void copies_are_wired_to_each_other(void **state)
{
    Setup *setup = *state;
    SwClipDef def = {(SwNodePlace[]){{"tick"}, {"walk"}}, 2};
    SwData *clip = sw_clip_new(setup->project, setup->graph, &def);
    SwData *ids = sw_edit_paste(setup->project, setup->graph, "", clip, (SwVec2){0, 0}, NULL);
    sw_data_unref(clip);
    assert_data(sw_data_get(ids, "nodes"), "['tick_2', 'walk_2']");
    assert_data(NODE(setup, "tick_2", "next"), "{'then': 'walk_2'}");
    assert_data(NODE(setup, "walk_2", "in", "dy"), "{'from': 'tick_2.dt'}");
    assert_null(NODE(setup, "walk_2", "next"));
    sw_data_unref(ids);
}

static void renaming_a_variable_changes_every_use(void **state)
{
    Setup *setup = *state;
    assert_true(sw_edit_rename_variable(setup->project, setup->graph, "speed", "pace", NULL));
    assert_data(NODE(setup, "walk", "in", "dx"), "{'expr': 'pace * dt'}");
    assert_data(NODE(setup, "turn", "in"), "{'name': 'pace', 'value': {'expr': '-pace'}}");
    assert_data(sw_data_get(fixture_item(setup->project, "b")->keys, "variables"), "{'pace': 5}");
}

static void a_name_that_would_change_a_formula_is_refused(void **state)
{
    Setup *setup = *state;
    SwError err;
    const char *names[] = {"dt", "dy"};
    for (int i = 0; i < SW_COUNT(names); i++) {
        assert_false(
            sw_edit_rename_variable(setup->project, setup->graph, "speed", names[i], &err));
        assert_int_equal(err.code, SW_ERROR_TAKEN);
    }
    assert_null(sw_project_undo_name(setup->project));
}

static void a_new_type_drops_the_old_values(void **state)
{
    Setup *setup = *state;
    sw_edit_retype_variable(setup->project, setup->graph, "speed", SW_TYPE_BOOL, SW_TYPE_NONE);
    assert_data(sw_data_get(setup->graph->data, "variables"), "{'speed': {'type': 'bool'}}");
    assert_null(sw_data_get(fixture_item(setup->project, "b")->keys, "variables"));
}

static void a_new_colour_can_be_seen(void **state)
{
    Setup *setup = *state;
    sw_edit_retype_variable(setup->project, setup->graph, "speed", SW_TYPE_COLOR, SW_TYPE_NONE);
    assert_data(sw_data_get(setup->graph->data, "variables"),
                "{'speed': {'type': 'color', 'value': '#ffffff'}}");
}

static void what_does_not_fit_an_input_is_refused(void **state)
{
    Setup *setup = *state;
    assert_false(sw_edit_connect(setup->project, setup->graph,
                                 (SwWire){"tick", "dt", "walk", "object"}, NULL));
    assert_false(
        sw_edit_set_literal(setup->project, setup->graph, "walk", "dx", sw_data_text("far"), NULL));
    assert_false(sw_edit_set_formula(setup->project, setup->graph, "turn", "name", "1", NULL));
    assert_null(sw_project_undo_name(setup->project));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, undo_and_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(removing_a_node_takes_its_wires),
        TEST(copies_are_wired_to_each_other),
        TEST(renaming_a_variable_changes_every_use),
        TEST(a_name_that_would_change_a_formula_is_refused),
        TEST(a_new_type_drops_the_old_values),
        TEST(a_new_colour_can_be_seen),
        TEST(what_does_not_fit_an_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
