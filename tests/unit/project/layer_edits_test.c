#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/layer_edits.h"
#include "tests/unit/fixture.h"

#define LAYERS "'layers': ['A', 'B', 'C', 'D']"
#define GRAPH "g.graph.json"

enum { LAYER_COUNT = 4, MAX_COLLIDERS = 32 };

static const SwLayers *layers_of(SwProject *project)
{
    return &sw_project_settings(project)->layers;
}

static void assert_data(const SwData *data, const char *json)
{
    SwData *wanted = fixture_data(json);
    SwBuffer text = {0};
    assert_non_null(data);
    sw_json_write_line(&text, data);
    if (!sw_data_equal(data, wanted)) fail_msg("found %s, not %s", text.bytes, json);
    sw_buffer_free(&text);
    sw_data_unref(wanted);
}

static void assert_clean(SwProject *project)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    sw_faults_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
}

static void empty_taken_and_surplus_names_are_refused_with_the_reason(void **state)
{
    SwProject *project = fixture_open(fixture_files("", ""));
    SwError err;
    assert_false(sw_edit_remove_layer(project, 0, 0, &err));
    assert_contains(err.cause, "at least one");
    assert_false(sw_edit_add_layer(project, "  ", &err));
    assert_contains(err.cause, "needs a name");
    assert_false(sw_edit_add_layer(project, " Default ", &err));
    assert_contains(err.cause, "\"Default\" already");
    assert_true(sw_edit_rename_layer(project, 0, "Default ", &err));
    assert_null(sw_project_undo_name(project));
    for (int i = 1; i < SW_MAX_LAYERS; i++) {
        char *name = sw_format("L%d", i);
        assert_true(sw_edit_add_layer(project, name, NULL));
        free(name);
    }
    assert_false(sw_edit_add_layer(project, "Extra", &err));
    assert_contains(err.cause, "\"Extra\" is past the limit of 64");
    assert_false(sw_edit_rename_layer(project, 0, "L7", &err));
    assert_int_equal(err.code, SW_ERROR_TAKEN);
    assert_false(sw_edit_rename_layer(project, 0, "", &err));
    sw_project_free(project);
}

static void a_broken_file_stops_only_the_edits_that_might_concern_it(void **state)
{
    for (const char *const *path = SW_KEYS(GRAPH, "x.scene.json", "x.collider.json"); *path;
         path++) {
        SwFiles *files = fixture_files(LAYERS, "");
        fixture_write(files, *path, "{?");
        SwProject *project = fixture_open(files);
        SwError errors[4];
        assert_false(sw_edit_rename_layer(project, 1, "X", &errors[0]));
        assert_false(sw_edit_remove_layer(project, 1, 0, &errors[1]));
        assert_false(sw_edit_move_layer(project, 1, 0, &errors[2]));
        assert_false(sw_edit_move_layer(project, 0, 1, &errors[3]));
        for (int i = 0; i < SW_COUNT(errors); i++) assert_string_equal(errors[i].file, *path);
        assert_null(sw_project_undo_name(project));
        assert_true(sw_edit_move_layer(project, 1, 3, NULL));
        assert_true(sw_edit_add_layer(project, "E", NULL));
        sw_project_free(project);
    }
}

static const char BEHAVIOR[] =
    "{'id': 'b', 'type': 'behavior', 'name': 'Brain', 'graph': '" GRAPH "',"
    " 'variables': {'named': 'C', 'word': 'B', 'several': ['B']}}";

static SwFiles *files_with_graph(const char *objects)
{
    SwFiles *files = fixture_files(LAYERS ", 'variables': {'shared': {'type': 'layer'}}", objects);
    fixture_write(
        files, GRAPH,
        "{'variables': {'implied': {'type': 'layer'}, 'named': {'type': 'layer', 'value': 'B'},"
        "  'word': {'type': 'text', 'value': 'B'},"
        "  'several': {'type': 'list', 'of': 'layer', 'value': ['B', 'A']}},"
        " 'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'ray'}},"
        "  'ray': {'type': 'raycast', 'in': {'layers': ['A', 'B']}, 'next': {'then': 'all'}},"
        "  'all': {'type': 'raycast', 'next': {'then': 'set'}},"
        "  'set': {'type': 'set_variable', 'in': {'name': 'named'}, 'next': {'then': 'far'}},"
        "  'far': {'type': 'set_variable', 'in': {'name': 'named', 'value': 'B',"
        "          'object': {'expr': 'owner'}}}}}");
    return files;
}

static const SwData *in_graph(SwProject *project, const char *const *keys)
{
    return sw_data_get_in(sw_project_document(project, GRAPH)->data, keys);
}

static void a_rename_reaches_inputs_variables_and_placed_values_but_no_text(void **state)
{
    SwProject *project = fixture_open(files_with_graph(BEHAVIOR));
    assert_true(sw_edit_rename_layer(project, 1, "X", NULL));
    assert_data(in_graph(project, SW_KEYS("variables")),
                "{'implied': {'type': 'layer'}, 'named': {'type': 'layer', 'value': 'X'},"
                " 'word': {'type': 'text', 'value': 'B'},"
                " 'several': {'type': 'list', 'of': 'layer', 'value': ['X', 'A']}}");
    assert_data(in_graph(project, SW_KEYS("nodes", "ray", "in")), "{'layers': ['A', 'X']}");
    assert_data(in_graph(project, SW_KEYS("nodes", "far", "in", "value")), "'X'");
    assert_data(sw_data_get(fixture_item(project, "b")->keys, "variables"),
                "{'named': 'C', 'word': 'B', 'several': ['X']}");
    assert_clean(project);
    assert_string_equal(sw_project_undo_name(project), "Rename layer B");
    assert_true(sw_project_undo(project));
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
}

static void formulas_and_the_properties_node_follow_their_layer(void **state)
{
    SwFiles *files = fixture_files(LAYERS, "");
    fixture_write(files, GRAPH,
                  "{'nodes': {'set': {'type': 'properties', 'of': 'collider',"
                  "  'in': {'layer': 'A', 'collides_with': ['B', 'C']}},"
                  " 'by_number': {'type': 'properties', 'of': 'collider', 'in': {'layer': 1}},"
                  " 'either': {'type': 'properties', 'of': 'collider',"
                  "  'in': {'layer': {'expr': 'owner.name == `B` ? `B` : `C`'}}},"
                  " 'test': {'type': 'expression', 'in': {'text': 'owner.layer == `B` or `B` != "
                  "owner.layer'}}}}");
    SwProject *project = fixture_open(files);
    assert_int_equal(sw_project_layer_uses(project, 1).values, 3);
    assert_true(sw_edit_rename_layer(project, 1, "X", NULL));
    assert_data(in_graph(project, SW_KEYS("nodes", "by_number", "in", "layer")), "1");
    assert_data(in_graph(project, SW_KEYS("nodes", "either", "in", "layer", "expr")),
                "'owner.name == `B` ? `X` : `C`'");
    assert_data(in_graph(project, SW_KEYS("nodes", "test", "in", "text")),
                "'owner.layer == `X` or `X` != owner.layer'");
    assert_true(sw_edit_move_layer(project, 1, 0, NULL));
    assert_data(in_graph(project, SW_KEYS("nodes", "by_number", "in", "layer")), "'X'");
    assert_data(in_graph(project, SW_KEYS("nodes", "set", "in")),
                "{'layer': 'A', 'collides_with': ['X', 'C']}");
    assert_true(sw_edit_rename_layer(project, 0, "a \"quote\" and a \\", NULL));
    assert_true(sw_edit_remove_layer(project, 0, 3, NULL));
    assert_data(in_graph(project, SW_KEYS("nodes", "test", "in", "text")),
                "'owner.layer == `D` or `D` != owner.layer'");
    assert_data(in_graph(project, SW_KEYS("nodes", "set", "in", "collides_with")), "['C']");
    sw_project_free(project);
}

static void a_new_first_layer_writes_the_old_one_where_it_was_implied(void **state)
{
    SwFiles *files = files_with_graph("{'id': 'own', 'type': 'collider'},"
                                      "{'id': 'placed', 'asset': 'c.collider.json'},"
                                      "{'id': 'other', 'asset': 'c.collider.json', 'layer': 'C'}");
    fixture_write(files, "c.collider.json", "{}");
    SwProject *project = fixture_open(files);
    assert_true(sw_edit_move_layer(project, 2, 0, NULL));
    assert_data(fixture_item(project, "own")->keys, "{'type': 'collider', 'layer': 'A'}");
    assert_data(fixture_item(project, "placed")->keys, "{'asset': 'c.collider.json'}");
    assert_data(sw_data_get(fixture_item(project, "other")->keys, "layer"), "'C'");
    assert_data(sw_item_asset(project, fixture_item(project, "placed"))->keys, "{'layer': 'A'}");
    assert_data(in_graph(project, SW_KEYS("variables", "implied", "value")), "'A'");
    assert_data(in_graph(project, SW_KEYS("nodes", "set", "in", "value")), "'A'");
    assert_null(in_graph(project, SW_KEYS("nodes", "all", "in")));
    assert_data(sw_project_settings(project)->variables.items[0].value, "'A'");
    sw_project_free(project);
}

static void a_removed_layer_hands_on_its_things_and_leaves_every_set(void **state)
{
    char *objects = sw_format("%s, {'id': 'c', 'type': 'collider', 'layer': 'B',"
                              " 'collides_with': ['B']}, {'asset': 'c.collider.json'}",
                              BEHAVIOR);
    SwFiles *files = files_with_graph(objects);
    fixture_write(files, "c.collider.json", "{'layer': 'B'}");
    SwProject *project = fixture_open(files);
    SwLayerUses uses = sw_project_layer_uses(project, 1), none = sw_project_layer_uses(project, 3);
    assert_int_equal(uses.objects, 2);
    assert_int_equal(uses.assets, 1);
    assert_int_equal(uses.values, 2);
    assert_int_equal(none.objects + none.assets + none.values, 0);
    assert_true(sw_edit_remove_layer(project, 1, 3, NULL));
    assert_data(fixture_item(project, "c")->keys,
                "{'type': 'collider', 'layer': 'D', 'collides_with': []}");
    assert_data(in_graph(project, SW_KEYS("nodes", "ray", "in")), "{'layers': ['A']}");
    assert_data(in_graph(project, SW_KEYS("variables", "several", "value")), "['A']");
    sw_project_free(project);
    free(objects);
}

/* Takes any of `layer` and `collides_with`, the latter as null too. */
static void add_random_rows(SwBuffer *json, SwRng *rng)
{
    if (sw_rng_below(rng, 2))
        sw_buffer_printf(json, "'layer': '%c',", 'A' + sw_rng_below(rng, LAYER_COUNT));
    int form = sw_rng_below(rng, 4);
    if (form == 0) sw_buffer_add_text(json, "'collides_with': null,");
    if (form < 2) return;
    sw_buffer_add_text(json, "'collides_with': [");
    for (int i = 0; i < LAYER_COUNT; i++)
        if (sw_rng_below(rng, 2)) sw_buffer_printf(json, "'%c',", 'A' + i);
    sw_buffer_add_text(json, "],");
}

/* Each % in `pattern` becomes random rows. */
static void write_random(SwFiles *files, const char *path, const char *pattern, SwRng *rng)
{
    SwBuffer json = {0};
    for (; *pattern; pattern++) {
        if (*pattern == '%')
            add_random_rows(&json, rng);
        else
            sw_buffer_add_char(&json, *pattern);
    }
    fixture_write(files, path, json.bytes);
    sw_buffer_free(&json);
}

static SwFiles *random_files(SwRng *rng)
{
    SwFiles *files = files_with_graph("");
    write_random(files, "a.collider.json", "{%}", rng);
    write_random(files, "z.collider.json", "{'asset': 'a.collider.json', %}", rng);
    write_random(files, "p.prefab.json",
                 "{'children': [{'type': 'collider', %}, {'asset': 'z.collider.json', %}]}", rng);
    char *scene = sw_format("{'objects': [%s, %s]}", BEHAVIOR,
                            "{'type': 'collider', %}, {'type': 'collider', %},"
                            "{'asset': 'a.collider.json', %}, {'asset': 'z.collider.json', %},"
                            "{'asset': 'p.prefab.json'}, {'children': [{'type': 'rigidbody'},"
                            " {'asset': 'a.collider.json', %}]}");
    write_random(files, FIXTURE_SCENE, scene, rng);
    free(scene);
    return files;
}

/* What every collider of a world is on and meets, in tree order. Two meet by these alone. */
typedef struct {
    int count;
    int layer[MAX_COLLIDERS];
    uint64_t meets[MAX_COLLIDERS];
} Filters;

static Filters filters_of(SwWorld *world)
{
    Filters filters = {0};
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        if (each->props.kind != SW_COLLIDER) continue;
        filters.layer[filters.count] = each->props.collider.layer;
        filters.meets[filters.count++] = each->props.collider.collides_with;
    }
    return filters;
}

static void assert_filters(SwWorld *world, const Filters *wanted)
{
    Filters got = filters_of(world);
    assert_int_equal(got.count, wanted->count);
    assert_memory_equal(got.layer, wanted->layer, sizeof got.layer);
    assert_memory_equal(got.meets, wanted->meets, sizeof got.meets);
}

/* `places` says where each layer went, and `removed` (or -1) which of them leaves the sets. */
static void renumber(Filters *filters, const int *places, int count, int removed)
{
    for (int i = 0; i < filters->count; i++) {
        uint64_t meets = 0;
        for (int k = 0; k < count; k++)
            if (k != removed && filters->meets[i] & sw_layer_bit(k))
                meets |= sw_layer_bit(places[k]);
        if (filters->meets[i] != SW_ALL_LAYERS) filters->meets[i] = meets;
        filters->layer[i] = places[filters->layer[i]];
    }
}

static void edit_at_random(SwProject *project, SwRng *rng, Filters *filters)
{
    int count = layers_of(project)->count, kind = count > 1 ? sw_rng_below(rng, 5) : 0;
    int layer = sw_rng_below(rng, count), places[SW_MAX_LAYERS];
    int other = (layer + 1 + sw_rng_below(rng, count - 1)) % count;
    char *name = sw_format("N%d", (int)(sw_rng_next(rng) >> 40));
    for (int i = 0; i < count; i++) places[i] = i - (kind > 1 && i > layer);
    if (kind == 0) {
        assert_true(sw_edit_add_layer(project, name, NULL));
    } else if (kind == 1) {
        assert_true(sw_edit_rename_layer(project, layer, name, NULL));
    } else if (kind == 2) {
        assert_true(sw_edit_remove_layer(project, layer, other, NULL));
        places[layer] = places[other];
    } else {
        assert_true(sw_edit_move_layer(project, layer, other, NULL));
        for (int i = 0; i < count; i++) places[i] += places[i] >= other;
        places[layer] = other;
    }
    renumber(filters, places, count, kind == 2 ? layer : -1);
    free(name);
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void a_new_layer_mends_what_named_it_and_leaves_what_a_run_has_set(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        LAYERS,
        "{'type': 'collider', 'name': 'Ghost'}, {'type': 'collider', 'name': 'Early', 'layer': 'E',"
        " 'collides_with': ['E']}"));
    SwWorld *world = fixture_world(project, SW_MODE_STILL);
    sw_project_observe(project, follow, world);
    sw_object_set(world, fixture_object(world, "Ghost"), sw_props_find(SW_COLLIDER, "layer"),
                  (SwValue){.index = 2});
    sw_object_set(world, fixture_object(world, "Ghost"),
                  sw_props_find(SW_COLLIDER, "collides_with"), (SwValue){1});
    assert_true(sw_edit_add_layer(project, "E", NULL));
    assert_filters(world, &(Filters){2, {2, 4}, {1, 1 << 4}});
    fixture_free(world);
}

static SwBuffer saved_bytes(SwProject *project, SwFiles *files)
{
    SwBuffer pack = {0};
    assert_true(sw_project_save(project, NULL));
    assert_true(sw_pack_write(files, &pack, NULL));
    return pack;
}

static void assert_same_variables(SwWorld *a, SwWorld *b)
{
    for (int of_project = 0; of_project < 2; of_project++) {
        SwData *values[2];
        for (int i = 0; i < 2; i++) {
            SwWorld *world = i ? a : b;
            SwObjectId brain = of_project ? SW_NO_OBJECT : fixture_object(world, "Brain")->id;
            values[i] = sw_world_describe_variables(world, brain);
        }
        assert_true(sw_data_count(values[0]) && sw_data_equal(values[0], values[1]));
        sw_data_unref(values[0]);
        sw_data_unref(values[1]);
    }
}

/* Of the running game, and of a new one from what is saved. */
static void assert_all_agree(SwWorld *game, SwFiles *files, const Filters *wanted)
{
    SwBuffer pack = saved_bytes(sw_world_project(game), files);
    SwProject *reopened = fixture_open(sw_pack_parse("pack", pack.bytes, pack.size, NULL));
    SwWorld *fresh = fixture_world(reopened, SW_MODE_PLAY);
    sw_world_step(fresh);
    sw_world_step(game);
    assert_clean(reopened);
    assert_filters(fresh, wanted);
    assert_filters(game, wanted);
    assert_same_variables(game, fresh);
    fixture_free(fresh);
    sw_buffer_free(&pack);
}

static void layer_edits_and_their_undoing_keep_what_meets_what(void **state)
{
    enum { EDITS = 8 };
    for (unsigned seed = 1; seed <= 40; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwFiles *files = random_files(&rng);
        SwProject *project = fixture_open(files);
        assert_true(sw_project_format(project, NULL));
        SwBuffer before = saved_bytes(project, files);
        SwWorld *game = fixture_world(project, seed % 2 ? SW_MODE_PLAY : SW_MODE_EDITOR);
        sw_project_observe(project, follow, game);
        Filters filters[EDITS + 1] = {filters_of(game)};
        for (int i = 1; i <= EDITS; i++) {
            filters[i] = filters[i - 1];
            edit_at_random(project, &rng, &filters[i]);
            assert_all_agree(game, files, &filters[i]);
        }
        for (int i = EDITS - 1; i >= 0; i--) {
            assert_true(sw_project_undo(project));
            assert_all_agree(game, files, &filters[i]);
        }
        SwBuffer after = saved_bytes(project, files);
        if (after.size != before.size || memcmp(after.bytes, before.bytes, after.size) != 0)
            fail_msg("seed %u: undo left a change behind", seed);
        while (sw_project_redo(project)) continue;
        assert_all_agree(game, files, &filters[EDITS]);
        sw_buffer_free(&after);
        sw_buffer_free(&before);
        fixture_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_taken_and_surplus_names_are_refused_with_the_reason),
        cmocka_unit_test(a_broken_file_stops_only_the_edits_that_might_concern_it),
        cmocka_unit_test(a_rename_reaches_inputs_variables_and_placed_values_but_no_text),
        cmocka_unit_test(formulas_and_the_properties_node_follow_their_layer),
        cmocka_unit_test(a_new_first_layer_writes_the_old_one_where_it_was_implied),
        cmocka_unit_test(a_removed_layer_hands_on_its_things_and_leaves_every_set),
        cmocka_unit_test(a_new_layer_mends_what_named_it_and_leaves_what_a_run_has_set),
        cmocka_unit_test(layer_edits_and_their_undoing_keep_what_meets_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
