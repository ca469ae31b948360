/* Find, Child by name, Destroy, Item at and Count. */
#include "tests/unit/graph/game.h"

#define FIND(id, path) NODE(id, "find", "'path': '" path "'", "")
#define ITEM(id, list, index) NODE(id, "item_at", "'list': " list ", 'index': " index, "")

static const char OBJECTS[] =
    "{'id': 'hero', 'name': 'Hero', 'children': [" BRAIN ", {'name': 'Hat'}]},"
    "{'id': 'c1', 'name': 'Coin', 'x': 50, 'children': [{'type': 'collider', 'name': 'Shape'}]},"
    "{'id': 'c2', 'name': 'Coin', 'x': 99, 'children': [{'type': 'collider', 'name': 'Shape'}]}";

static void find_follows_a_path_or_gives_the_empty_object(void **state)
{
    assert_says(1, "1:'Coin#2/Shape' 1:null 1:null",
                NODES(START("a"), FIND("x", "Coin#2/Shape"), FIND("y", "Shape"), FIND("z", ""),
                      LOG("a", FROM("x.object"), THEN("b")), LOG("b", FROM("y.object"), THEN("c")),
                      LOG("c", FROM("z.object"), "")),
                .objects = OBJECTS);
}

static void a_child_is_looked_for_under_its_object_alone(void **state)
{
    assert_says(1, "1:'Hero/Hat' 1:null 1:null",
                NODES(START("a"), NODE("x", "child_by_name", "'name': 'Hat'", ""),
                      NODE("y", "child_by_name", "'name': 'Shape'", ""),
                      NODE("z", "child_by_name", "'object': null, 'name': 'Hero'", ""),
                      LOG("a", FROM("x.child"), THEN("b")), LOG("b", FROM("y.child"), THEN("c")),
                      LOG("c", FROM("z.child"), "")),
                .objects = OBJECTS);
}

static void a_destroyed_object_is_gone_at_once_and_from_the_kept_scene(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("kill"), NODE("kill", "destroy", "'object': {'ref': 'c1'}", THEN("again")),
              NODE("again", "destroy", "'object': {'ref': 'c1'}", THEN("ray")),
              NODE("ray", "raycast", "'dir_x': 1, 'length': 200", THEN("say")),
              LOG("say", FROM("ray.distance"), THEN("end")), NODE("end", "destroy", "", THEN("no")),
              LOG("no", "'too late'", "")),
        .objects = OBJECTS});
    assert_string_equal(game_run(game, 2), "1:83");
    assert_string_equal(game->fault.cause, "");
    game_keep_changes(game);
    const SwDocument *scene = sw_project_document(game->project, FIXTURE_SCENE);
    assert_int_equal(sw_item_child_count(scene->root), 1);
    assert_non_null(sw_document_find(scene, "c2"));
    game_free(game);
}

static void an_item_has_the_type_of_its_list(void **state)
{
    assert_says(1, "1:99 1:'b!' 1:2",
                NODES(NODE("n", "count", "'list': " FROM("ray.distances"), "") START("ray"),
                      NODE("ray", "raycast_all", "'dir_x': 1, 'length': 200", THEN("a")),
                      NODE("x", "expression", "'text': 'it.x', 'it': " FROM("hit.item"), ""),
                      NODE("w", "expression", "'text': 'it + `!`', 'it': " FROM("word.item"), ""),
                      ITEM("hit", FROM("ray.objects"), "1"), ITEM("word", EXPR("words"), "1"),
                      LOG("a", FROM("x.value"), THEN("b")), LOG("b", FROM("w.value"), THEN("c")),
                      LOG("c", FROM("n.count"), "")),
                "'words': {'type': 'list', 'of': 'text', 'value': ['a', 'b']}", .objects = OBJECTS);
}

static void a_bad_index_or_no_list_gives_the_empty_value(void **state)
{
    static const char *const inputs[] = {
        "'list': [4, 5], 'index': -1",
        "'list': [4, 5], 'index': 2",
        "'list': [4, 5], 'index': 0.5",
        "'list': [4, 5], 'index': 1e300",
        "'list': [4, 5], 'index': {'expr': '0 / 0'}",
        "'list': []",
        "",
    };
    for (int i = 0; i < SW_COUNT(inputs); i++) {
        char *nodes = sw_format(START("set") SET("set", "n", FROM("it.item"), THEN("say"))
                                    LOG("say", EXPR("n"), "") NODE("it", "item_at", "%s", ""),
                                inputs[i]);
        assert_says(1, "1:0", nodes, NUMBER("n", "9"));
        free(nodes);
    }
}

static void what_is_no_list_and_an_item_of_another_type_are_refused(void **state)
{
    static const char *const cases[][2] = {
        {ITEM("it", EXPR("dt"), "0"), "takes a list, not a number"},
        {ITEM("it", "3", "0"), "expected a list"},
        {ITEM("it", "['a']", "0") WAIT("w", FROM("it.item"), ""), "takes a number, not text"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwGraph *graph = game_graph((GameDef){cases[i][0]});
        assert_int_equal(graph->faults.fault_count, 1);
        assert_contains(graph->faults.entries[0].cause, cases[i][1]);
        sw_graph_free(graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(find_follows_a_path_or_gives_the_empty_object),
        cmocka_unit_test(a_child_is_looked_for_under_its_object_alone),
        cmocka_unit_test(a_destroyed_object_is_gone_at_once_and_from_the_kept_scene),
        cmocka_unit_test(an_item_has_the_type_of_its_list),
        cmocka_unit_test(a_bad_index_or_no_list_gives_the_empty_value),
        cmocka_unit_test(what_is_no_list_and_an_item_of_another_type_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
