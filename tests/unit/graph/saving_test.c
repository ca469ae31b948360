#include "tests/unit/graph/game.h"

static SwData *canonical(const SwData *data)
{
    SwProject *project = game_project((GameDef){0});
    SwGraph *graph = sw_project_graph(project, &(SwDocument){GAME_GRAPH, .data = (SwData *)data});
    SwData *saved = sw_graph_canonical(graph);
    sw_graph_free(graph);
    sw_project_free(project);
    return saved;
}

/* Compares text, since the order of keys counts, and checks that saving again changes nothing. */
static void assert_saved_as(const char *file, const char *wanted)
{
    SwData *read = fixture_data(file), *once = canonical(read);
    SwData *versions[] = {fixture_data(wanted), once, canonical(once)};
    SwBuffer texts[SW_COUNT(versions)] = {{0}};
    for (int i = 0; i < SW_COUNT(versions); i++) {
        sw_json_write_line(&texts[i], versions[i]);
        assert_string_equal(texts[i].bytes, texts[0].bytes);
        sw_data_unref(versions[i]);
    }
    for (int i = 0; i < SW_COUNT(versions); i++) sw_buffer_free(&texts[i]);
    sw_data_unref(read);
}

static void keys_take_their_order_while_nodes_and_variables_keep_theirs(void **state)
{
    assert_saved_as("{'zoom': 2, 'layout': {'gone': [0, 0], 'a': [1, 2], 'z': [3, 4]}, 'nodes': {"
                    "'z': {'note': 1, 'next': {'done': 'a', 'body': 'a'}, 'type': 'for',"
                    "      'in': {'odd': 0, 'last': 3, 'first': 1}}, 'a': {'type': 'log'}},"
                    "'variables': {'y': {'value': 0, 'type': 'number'}, 'x': {}}}",
                    "{'variables': {'y': {'type': 'number', 'value': 0}, 'x': {}}, 'nodes': {"
                    "'z': {'type': 'for', 'in': {'first': 1, 'last': 3, 'odd': 0},"
                    "      'next': {'body': 'a', 'done': 'a'}, 'note': 1}, 'a': {'type': 'log'}},"
                    "'layout': {'z': [3, 4], 'a': [1, 2], 'gone': [0, 0]}, 'zoom': 2}");
}

static void defaults_and_empty_maps_are_dropped(void **state)
{
    assert_saved_as("{'variables': {}, 'layout': {}, 'nodes': {"
                    "'a': {'type': 'on_start', 'in': {'if_busy': 'parallel'}, 'next': {}},"
                    "'b': {'type': 'paint', 'in': {'parent': null, 'side': 'even'}}}}",
                    "{'nodes': {'a': {'type': 'on_start'}, 'b': {'type': 'paint'}}}");
}

static void what_only_looks_like_a_default_stays(void **state)
{
    static const char *const files[] = {
        "{'nodes': {'a': {'type': 'log', 'in': {'value': 0}}}}",
        "{'nodes': {'a': {'type': 'vanish', 'in': {'object': null}}}}",
        "{'nodes': {'a': {'type': 'paint', 'in': {'parent': {'ref': 'hero'}}}}}",
        "{'nodes': {'a': {'type': 'for', 'in': {'first': 0, 'last': {'expr': 'first + 2'}}}}}",
        "{'nodes': {'a': {'type': 'wait', 'in': {'seconds': 'wrong'}}}}",
        "{'nodes': {'a': {'type': 'newer', 'in': {'x': 0}}}}",
        "{'nodes': {'b': 4, 'c': {'type': 'log', 'in': 1}}}",
        "{'variables': 1, 'nodes': [], 'layout': 'none'}",
    };
    for (int i = 0; i < SW_COUNT(files); i++) assert_saved_as(files[i], files[i]);
}

static void a_function_is_saved_like_the_top_level(void **state)
{
    assert_saved_as(
        "{'functions': {'z': {'routes': {'b': 1, 'a': 2}, 'layout': {'a': [0, 0], 'in': [1, 1]},"
        "  'nodes': {'in': {'next': {}, 'type': 'on_call'},"
        "            'a': {'type': 'call', 'in': {'n': 2, 'function': 'z'}}},"
        "  'outputs': {}, 'inputs': {'n': {'value': 2, 'type': 'number'}, 'm': 'text'}},"
        "  'a/b': {'nodes': {}}, 'empty': {'nodes': {}}}, 'comments': {'c': {}}, 'routes': {}}",
        "{'comments': {'c': {}}, 'functions': {'z': {"
        "  'inputs': {'n': {'type': 'number', 'value': 2}, 'm': 'text'},"
        "  'nodes': {'in': {'type': 'on_call'},"
        "            'a': {'type': 'call', 'in': {'function': 'z', 'n': 2}}},"
        "  'layout': {'in': [1, 1], 'a': [0, 0]}, 'routes': {'b': 1, 'a': 2}},"
        "  'a/b': {'nodes': {}}, 'empty': {}}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_take_their_order_while_nodes_and_variables_keep_theirs),
        cmocka_unit_test(defaults_and_empty_maps_are_dropped),
        cmocka_unit_test(what_only_looks_like_a_default_stays),
        cmocka_unit_test(a_function_is_saved_like_the_top_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
