#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "core/project/variable_edits.h"

#define PROPS(id, of, get, in, next)                                                               \
    "'" id "': {'type': 'properties', 'of': '" of "', 'get': [" get "], 'in': {" in "}, "          \
    "'next': {" next "}},"

static const char LAYERS[] = "'layers': ['Default', 'Ghost', 'Water']";
static const char VARIABLES[] = "'names': {'type': 'list', 'of': 'text', 'value': ['Water']},"
                                "'kept': {'type': 'list', 'of': 'layer'},"
                                "'odd': {'type': 'list', 'of': 'number', 'value': [1, 2, 7]},"
                                "'side': {'type': 'layer', 'value': 'Ghost'}";
static const char OBJECTS[] =
    "{'id': 'hero', 'type': 'sprite', 'name': 'Hero', 'picture': 'dot.png', 'children': [" BRAIN
    ", {'id': 'body', 'type': 'collider', 'name': 'Body'}, {'type': 'rigidbody'}]},"
    "{'id': 'wall', 'name': 'Wall', 'x': 100, 'children': [{'type': 'collider'}]}";

static GameDef def_of(const char *nodes) { return (GameDef){nodes, VARIABLES, LAYERS, OBJECTS}; }

static void assert_logs(const char *nodes, const char *wanted)
{
    assert_says(1, wanted, nodes, VARIABLES, LAYERS, OBJECTS);
}

static void a_value_is_set_in_any_of_its_forms_and_got_after(void **state)
{
    static const char *const cases[][4] = {
        {"collider", "shape", "'circle'", "1:'circle'"},
        {"collider", "shape", EXPR("`cap` + `sule`"), "1:'capsule'"},
        {"collider", "layer", "'Water'", "1:2"},
        {"collider", "layer", "1", "1:1"},
        {"collider", "layer", EXPR("owner.layer + 2"), "1:2"},
        {"collider", "layer", EXPR("`Gho` + `st`"), "1:1"},
        {"collider", "layer", EXPR("side"), "1:1"},
        {"collider", "collides_with", "['Ghost']", "1:['Ghost']"},
        {"collider", "collides_with", EXPR("names"), "1:['Water']"},
        {"collider", "collides_with", EXPR("owner.collides_with"), "1:null"},
        {"sprite", "width", "null", "1:6"},
        {"sprite", "picture", EXPR("`dot` + `.png`"), "1:'dot.png'"},
        {"rigidbody", "motion", "'static'", "1:'static'"},
        {"group", "opacity", "0.5", "1:0.5"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        const char *const *row = cases[i];
        char *nodes = sw_format(START("p") PROPS("p", "%s", "'%s'", "'%s': %s", THEN("say"))
                                    LOG("say", FROM("p.%s"), ""),
                                row[0], row[1], row[1], row[2], row[1]);
        assert_logs(nodes, row[3]);
        free(nodes);
    }
}

static void every_offered_row_can_be_read_and_written_back(void **state)
{
    const SwPortMenu *menu = sw_catalog_find(sw_catalog(), "properties")->port_menu;
    for (int kind = 0; kind < menu->variant_count; kind++) {
        SwPortOffer *offers = menu->offers(kind);
        assert_true(arrcount(offers) > 0);
        for (int i = 0; i < arrcount(offers); i++) {
            const char *of = menu->variant(kind).key, *key = offers[i].input.key;
            if (!(offers[i].roles & SW_PORT_SET)) continue;
            char *nodes = sw_format(
                NODES(START("p"), PROPS("old", "%s", "'%s'", "", ""),
                      PROPS("p", "%s", "'%s'", "'%s': " FROM("old.%s"), THEN("say")),
                      NODE("same", "expression",
                           "'text': 'a == b', 'a': " FROM("old.%s") ", 'b': " FROM("p.%s"), ""),
                      LOG("say", FROM("same.value"), "")),
                of, key, of, key, key, key, key, key);
            assert_logs(nodes, "1:true");
            free(nodes);
        }
        arrfree(offers);
    }
}

static const char *another_file(SwFileKind kind)
{
    switch (kind) {
    case SW_FILE_MATERIAL: return "'ice.material.json'";
    case SW_FILE_SOUND: return "'beep.wav'";
    case SW_FILE_FONT: return "'plain.ttf'";
    default: return "'dot.png#half'";
    }
}

/* A value that the row allows and that OBJECTS has nowhere. */
static const char *another_value(const SwProp *row, SwBuffer *text)
{
    switch (row->type) {
    case SW_TYPE_NUMBER: return row->flags & SW_PROP_WHOLE || row->min > 0.25 ? "3" : "0.25";
    case SW_TYPE_BOOL: return row->initial.flag ? "false" : "true";
    case SW_TYPE_TEXT: return "'Word'";
    case SW_TYPE_COLOR: return "'#102030'";
    case SW_TYPE_ASSET: return another_file(row->file_kind);
    case SW_TYPE_OBJECT: return "{'ref': 'body'}";
    case SW_TYPE_LAYER: return "'Water'";
    case SW_TYPE_LAYERS: return "['Ghost']";
    case SW_TYPE_LIST: return row->of == SW_TYPE_NUMBER ? "[1, 2]" : "['one', 'two']";
    case SW_TYPE_POINTS: return "[[0, 0], [9, 0], [0, 9]]";
    case SW_TYPE_CHOICE: sw_buffer_printf(text, "'%s'", row->choices[1]); return text->bytes;
    default: fail_msg("there is no value to try for \"%s\"", row->key); return "";
    }
}

static void assert_sets_and_gets(SwObjectKind kind, const SwProp *row)
{
    static const char texture[] = "{'frames': {'half': {'rect': [0, 0, 3, 4]}}, "
                                  "'animations': {'Word': {'frames': [{'frame': 'half'}]}}}";
    static const char *const files[] = {"dot.png.json", texture, "ice.material.json", "{}", NULL};
    const char *settings =
        "'layers': ['Default', 'Ghost', 'Water'], 'variables': {'Word': {'type': 'number'}}";
    SwBuffer text = {0};
    const char *of = sw_object_type(kind)->key, *value = another_value(row, &text);
    char *nodes = sw_format(
        NODES(START("p"), PROPS("p", "%s", "", "'object': {'ref': 'it'}, '%s': %s", THEN("say")),
              PROPS("got", "%s", "'%s'", "'object': {'ref': 'it'}", ""),
              LOG("say", FROM("got.%s"), "")),
        of, row->key, value, of, row->key, row->key);
    char *objects = sw_format("{'id': 'body', 'name': 'Body', 'children': [" BRAIN
                              ", {'id': 'it', 'type': '%s', %s}, "
                              "{'type': 'collider'}]}",
                              of, row->names == SW_NAMES_ANIMATION ? "'picture': 'dot.png'" : "");
    Game *game = game_new((GameDef){nodes, "", settings, objects, .files = files,
                                    .has_media = row->type == SW_TYPE_ASSET});
    const char *said = game_run(game, 1);
    const SwObject *object = sw_world_find_reference(game->world, "it");
    if (row->type == SW_TYPE_OBJECT) value = "'Body'";
    SwData *want = fixture_data(value);
    SwData *held = sw_world_describe(game->world, row, sw_prop_get(row, &object->props));
    if (!sw_data_equal(held, want)) fail_msg("%s.%s was not set", of, row->key);
    /* A layer reads as its number. */
    if (row->type == SW_TYPE_LAYER) value = "2";
    assert_string_equal(said + strlen("1:"), value);
    sw_data_unref(held);
    sw_data_unref(want);
    game_free(game);
    free(objects);
    free(nodes);
    sw_buffer_free(&text);
}

static void every_row_of_every_type_takes_a_new_value_and_gives_it_back(void **state)
{
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        for (int i = 0; i < sw_props_count(kind); i++)
            if (!(sw_props_row(kind, i)->flags & SW_PROP_NO_SET))
                assert_sets_and_gets(kind, sw_props_row(kind, i));
}

static void a_key_of_several_types_is_read_from_the_part_that_is_meant(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("a"), LOG("a", EXPR("owner.friction"), THEN("b")),
              LOG("b", EXPR("owner.linear_damping"), THEN("c")),
              LOG("c", EXPR("owner.kind + owner.end_x + owner.limit"), THEN("d")),
              LOG("d", EXPR("owner.body_b.friction"), "")),
        "", LAYERS,
        "{'children': [{'id': 'rule', 'type': 'pair_rule', 'friction': 3, 'body_b': 'rule'}, "
        "{'type': 'zone', 'linear_damping': 4}, {'type': 'collider', 'friction': 2}, "
        "{'type': 'rigidbody', 'linear_damping': 1}, "
        "{'type': 'joint', 'kind': 'weld', 'end_x': 7, 'body_b': 'rule'}, " BRAIN "]}"});
    assert_string_equal(game_run(game, 1), "1:2 1:1 1:'weld7false' 1:3");
    game_free(game);
}

static void layers_pass_through_lists_and_hold_for_the_next_ray(void **state)
{
    assert_logs(
        NODES(START("keep"), SET("keep", "kept", EXPR("owner.collides_with"), THEN("p")),
              PROPS("p", "collider", "", "'object': {'ref': 'wall'}, 'layer': 2", THEN("ray")),
              NODE("ray", "raycast", "'dir_x': 1, 'length': 200, 'layers': " EXPR("names"),
                   THEN("a")),
              LOG("a", FROM("ray.object"), THEN("b")), LOG("b", EXPR("kept"), THEN("c")),
              LOG("c", EXPR("owner.layer == `Default` and owner.layer != side"), "")),
        "1:'Wall' 1:['Default', 'Ghost', 'Water'] 1:true");
}

static void a_value_that_is_not_allowed_is_a_fault_and_changes_nothing(void **state)
{
    static const char *const cases[][3] = {
        {"collider", "'bounciness': " EXPR("4"), "from 0 to 1, found 4"},
        {"collider", "'layer': " EXPR("`Gohst` + ``"), "did you mean \"Ghost\"?"},
        {"collider", "'layer': " EXPR("3"), "no layer number 3"},
        {"collider", "'layer': " EXPR("0.5"), "no layer number 0.5"},
        {"collider", "'collides_with': " EXPR("odd"), "no layer number 7"},
        {"collider", "'shape': " EXPR("`st` + `ar`"), "\"star\" is not one of box"},
        {"collider", "'points': " EXPR("odd"), "an x and a y"},
        {"sprite", "'name': 'a/b'", "holds / or #"},
        {"sprite", "'picture': " EXPR("`no` + `.png`"), "no.png"},
        {"sprite", "'width': " EXPR("0 / 0"), "finite"},
        {"sprite", "'y': " EXPR("1 / 0"), "finite"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes =
            sw_format(START("p") PROPS("p", "%s", "", "'x': 5, %s", ""), cases[i][0], cases[i][1]);
        Game *game = game_new(def_of(nodes));
        game_run(game, 1);
        assert_contains(game->fault.cause, cases[i][2]);
        assert_string_equal(game->fault.subject, "p");
        assert_true(fixture_object(game->world, "Hero")->props.x == 0);
        assert_true(fixture_object(game->world, "Hero/Body")->props.x == 0);
        game_free(game);
        free(nodes);
    }
}

static void without_such_an_object_nothing_happens(void **state)
{
    assert_logs(
        NODES(START("p"),
              PROPS("p", "collider", "'width'", "'object': null, 'width': " EXPR("-1"), THEN("q")),
              PROPS("q", "sprite", "'x'", "'object': {'ref': 'wall'}, 'x': 3", THEN("a")),
              LOG("a", FROM("p.width"), THEN("b")), LOG("b", FROM("q.x"), "")),
        "1:0 1:0");
}

static void the_checker_refuses_what_the_type_does_not_have(void **state)
{
    static const char *const cases[][2] = {
        {PROPS("p", "colider", "", "", ""), "did you mean \"collider\"?"},
        {PROPS("p", "collider", "'raduis'", "", ""), "did you mean \"radius\"?"},
        {PROPS("p", "sprite", "'layer'", "", ""), "did you mean \"of\": \"collider\"?"},
        {PROPS("p", "collider", "", "'lyer': 1", ""), "did you mean \"layer\"?"},
        {PROPS("p", "collider", "", "'layer': 9", ""), "no layer number 9"},
        {PROPS("p", "collider", "", "'shape': 'star'", ""), "not one of box"},
        {PROPS("p", "bar", "", "'value_variable': 'side'", ""), "no number variable \"side\""},
        {PROPS("p", "behavior", "", "'graph': null", ""), "cannot be set"},
        {PROPS("p", "behavior", "'variables'", "", ""), "not one value"},
        {"'p': {'type': 'properties', 'get': 'x'}", "\"get\": expected"},
        {START("p") PROPS("p", "group", "'x'", "", ""), "no flow can lead into \"p\""},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwGraph *graph = game_graph(def_of(cases[i][0]));
        assert_int_equal(graph->faults.fault_count, 1);
        assert_contains(graph->faults.entries[0].cause, cases[i][1]);
        sw_graph_free(graph);
    }
}

static void texts_and_bars_that_a_graph_sets_follow_a_renamed_variable(void **state)
{
    SwProject *project = game_project((GameDef){
        NODES(PROPS("t", "text", "", "'text': 'Got {score:00}'", ""),
              PROPS("b", "bar", "", "'value_variable': 'score', 'maximum_variable': ''", "")),
        .settings = "'variables': {'score': {'type': 'number'}}"});
    assert_true(sw_edit_rename_variable(project, sw_project_document(project, SW_SETTINGS_PATH),
                                        "score", "coins", NULL));
    SwGraph *graph = sw_project_graph(project, sw_project_document(project, GAME_GRAPH));
    const SwData *text = sw_data_get_in(graph->data, SW_KEYS("nodes", "t", "in", "text"));
    assert_string_equal(sw_data_as_text(text, ""), "Got {coins:00}");
    assert_int_equal(graph->faults.fault_count, 0);
    sw_graph_free(graph);
    sw_project_free(project);
}

static void saving_orders_the_gets_and_keeps_a_default_that_is_set(void **state)
{
    SwGraph *graph =
        game_graph(def_of("'p': {'in': {'trigger': false, 'x': 0}, 'get': ['layer', 'y', 'layer'],"
                          "      'of': 'collider', 'type': 'properties'},"
                          "'q': {'type': 'properties', 'of': 'group', 'get': []}"));
    SwData *saved = sw_graph_canonical(graph);
    SwBuffer text = {0};
    sw_json_write_line(&text, sw_data_get(saved, "nodes"));
    char *wanted = fixture_json("{'p': {'type': 'properties', 'of': 'collider', 'get': ['y', "
                                "'layer'], 'in': {'x': 0, 'trigger': false}}, "
                                "'q': {'type': 'properties'}}");
    assert_string_equal(text.bytes, wanted);
    free(wanted);
    sw_buffer_free(&text);
    sw_data_unref(saved);
    sw_graph_free(graph);
}

static void a_steady_step_allocates_nothing_and_an_editor_run_keeps_its_changes(void **state)
{
    Game *game = game_new(def_of(TICK("p") PROPS("p", "collider", "'shape', 'name'",
                                                 "'shape': 'circle', 'layer': " EXPR("2"), "")));
    game_run(game, 3);
    long before = game_allocations();
    game_run(game, 3);
    assert_int_equal(game_allocations(), before);
    game_keep_changes(game);
    const SwData *keys = fixture_item(game->project, "body")->keys;
    assert_string_equal(sw_data_as_text(sw_data_get(keys, "shape"), ""), "circle");
    assert_string_equal(sw_data_as_text(sw_data_get(keys, "layer"), ""), "Water");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_set_in_any_of_its_forms_and_got_after),
        cmocka_unit_test(every_offered_row_can_be_read_and_written_back),
        cmocka_unit_test(every_row_of_every_type_takes_a_new_value_and_gives_it_back),
        cmocka_unit_test(a_key_of_several_types_is_read_from_the_part_that_is_meant),
        cmocka_unit_test(layers_pass_through_lists_and_hold_for_the_next_ray),
        cmocka_unit_test(a_value_that_is_not_allowed_is_a_fault_and_changes_nothing),
        cmocka_unit_test(without_such_an_object_nothing_happens),
        cmocka_unit_test(the_checker_refuses_what_the_type_does_not_have),
        cmocka_unit_test(texts_and_bars_that_a_graph_sets_follow_a_renamed_variable),
        cmocka_unit_test(saving_orders_the_gets_and_keeps_a_default_that_is_set),
        cmocka_unit_test(a_steady_step_allocates_nothing_and_an_editor_run_keeps_its_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
