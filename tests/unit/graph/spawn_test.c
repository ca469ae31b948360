/* Spawn, On destroy and Set parent, and what an editor run keeps of them. */
#include "tests/unit/graph/game.h"

#include "core/project/check.h"
#include "core/project/spawn_edits.h"
#include "core/project/variable_edits.h"
#include "runtime/world/spawn.h"

#define REF(id) "{'ref': '" id "'}"
#define SPAWN(id, in, next) NODE(id, "spawn", "'asset': 'imp.prefab.json', " in, next)
#define DESTROY(id, object, next) NODE(id, "destroy", "'object': " object, next)
#define ADOPT(id, object, parent, next)                                                            \
    NODE(id, "set_parent", "'object': " object ", 'parent': " parent, next)
#define BEHAVIOR(graph) "{'type': 'behavior', 'graph': '" graph ".graph.json'}"
#define HERO "{'id': 'hero', 'name': 'Hero', 'children': [" BRAIN "]},"
#define DYING(first) NODE("end", "on_destroy", "", THEN(first))

static const char *const FILES[] = {
    "imp.prefab.json",
    "{'id': 'imp', 'name': 'Imp', 'rotation': 10, 'children': [{'id': 'horn', 'name': 'Horn', "
    "'x': 4, 'children': [{'id': 'tip', 'type': 'collider', 'name': 'Tip'}]}, {'id': 'mind', "
    "'type': 'behavior', 'graph': 'imp.graph.json', 'variables': {'hp': 3, 'part': " REF(
        "horn") "}}]}",
    "imp.graph.json",
    "{'variables': {" NUMBER("hp", "1")
        NUMBER("x", "1") "'part': {'type': 'object'}}, 'nodes': {" START("a")
            LOG("a", EXPR("hp"), THEN("b")) LOG("b", EXPR("part"), "") "}}",
    "guard.prefab.json",
    BEHAVIOR("guard"),
    "guard.graph.json",
    "{'nodes': {'idle': {'type': 'on_state', 'in': {'state': 'idle', 'at_start': true}, 'next': "
    "{'enter': 'a'}},"
    "'run': {'type': 'on_state', 'in': {'state': 'run'}, 'next': {'enter': 'a'}}," LOG(
        "a", EXPR("state"), "") "}}",
    "box.collider.json",
    "{'type': 'collider', 'name': 'Box', 'width': 20}",
    "tell.graph.json",
    "{'nodes': {" DYING("a") LOG("a", EXPR("owner"), "") "}}",
    "spite.graph.json",
    "{'nodes': {" DYING("a") LOG("a", EXPR("owner"), THEN("b")) NODE("b", "destroy", "", THEN("c"))
        DESTROY("c", REF("a"), "") "}}",
    "walk.graph.json",
    "{'nodes': {" TICK("a") NODE("a", "move", "'dx': 1", "") "}}",
    NULL,
};

static Game *game_of(const char *nodes, const char *objects)
{
    return game_new((GameDef){nodes,
                              "'kept': {'type': 'object'}, 'kind': {'type': 'asset', "
                              "'value': 'imp.prefab.json'}",
                              .objects = objects, .files = FILES});
}

static SwVec2 place_of(SwWorld *world, const char *path)
{
    return sw_object_transform(world, fixture_object(world, path))->origin;
}

static void a_copy_starts_next_step_with_its_own_variables_and_references(void **state)
{
    Game *game =
        game_of(NODES(START("a"), SPAWN("a", "", THEN("b")), SPAWN("b", "'hp': 0", THEN("c")),
                      NODE("c", "spawn", "'asset': " EXPR("kind") ", 'hp': 8", THEN("say")),
                      LOG("say", FROM("b.object"), "")),
                NULL);
    assert_string_equal(game_run(game, 2),
                        "1:'Imp#2' 2:3 2:'Imp/Horn' 2:0 2:'Imp#2/Horn' 2:8 2:'Imp#3/Horn'");
    game_free(game);
}

static void a_copy_begins_in_the_state_that_it_is_given(void **state)
{
    Game *game =
        game_of(NODES(START("a"), NODE("a", "spawn", "'asset': 'guard.prefab.json'", THEN("b")),
                      NODE("b", "spawn", "'asset': 'guard.prefab.json', 'state': 'run'", "")),
                NULL);
    assert_string_equal(game_run(game, 2), "2:'idle' 2:'run'");
    game_free(game);
}

static void a_copy_appears_at_a_place_in_the_world_whatever_its_parent(void **state)
{
    Game *game = game_of(
        NODES(START("a"),
              SPAWN("a", "'x': 5, 'y': 6, 'rotation': 30, 'parent': " REF("p"), THEN("b")),
              SPAWN("b", "'x': -500", THEN("c")),
              NODE("c", "spawn", "'asset': 'box.collider.json', 'y': 200", THEN("ray")),
              NODE("ray", "raycast", "'from_y': 100, 'dir_y': 1, 'length': 500", THEN("say")),
              LOG("say", FROM("ray.distance"), "")),
        HERO "{'id': 'p', 'name': 'P', 'x': 100, 'rotation': 90, 'scale_x': -2}");
    assert_string_equal(game_run(game, 1), "1:84");
    assert_near(place_of(game->world, "P/Imp").x, 5, 1e-9);
    assert_near(place_of(game->world, "P/Imp").y, 6, 1e-9);
    assert_near(sw_object_world_rotation(game->world, fixture_object(game->world, "P/Imp")), 30, 0);
    assert_near(fixture_object(game->world, "Imp")->props.rotation, 10, 0);
    game_free(game);
}

static void a_wrong_asset_or_variable_shows_before_the_run(void **state)
{
    static const char *const cases[][2] = {
        {NODE("a", "spawn", "", ""), "choose a prefab"},
        {NODE("a", "spawn", "'asset': 'no.prefab.json'", ""), "there is no file"},
        {NODE("a", "spawn", "'asset': 'dot.png'", ""), "is not a prefab"},
        {SPAWN("a", "'hp': 'many'", ""), "\"hp\": expected a number"},
        {SPAWN("a", "'parts': 1", ""), "did you mean \"part\""},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwProject *project = game_project((GameDef){cases[i][0], .files = FILES});
        SwFaults faults = {0};
        sw_project_check_scene(project, NULL, &faults);
        assert_int_equal(faults.count, 1);
        assert_contains(faults.entries[0].cause, cases[i][1]);
        sw_faults_free(&faults);
        sw_project_free(project);
    }
}

static void what_cannot_be_done_stops_the_behavior_and_changes_nothing(void **state)
{
    static const char *const cases[][2] = {
        {SPAWN("a", "'x': " EXPR("1 / 0"), ""), "not finite"},
        {SPAWN("a", "'rotation': " EXPR("0 / 0"), ""), "not finite"},
        {NODE("a", "spawn", "'asset': " EXPR("`dot.png`"), ""), "is not a prefab or a collider"},
        {NODE("a", "spawn", "'asset': " EXPR("kind") ", 'hp': 'x'", ""),
         "takes a number, not text"},
        {ADOPT("a", REF("hero"), REF("brain"), ""), "cannot go inside itself"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(START("a") "%s", cases[i][0]);
        Game *game = game_of(nodes, NULL);
        game_run(game, 1);
        assert_contains(game->fault.cause, cases[i][1]);
        assert_int_equal(sw_world_object_count(game->world), 2);
        game_free(game);
        free(nodes);
    }
}

#define FOREVER(body) START("loop") NODE("loop", "while", "'condition': true", "'body': '" body "'")

static void spawning_ends_at_the_nesting_limit_and_in_an_endless_loop(void **state)
{
    Game *game = game_of(NODES(FOREVER("a"), SPAWN("a", "'parent': " EXPR("kept"), THEN("b")),
                               SET("b", "kept", FROM("a.object"), "")),
                         NULL);
    sw_world_step(game->world);
    assert_contains(game->fault.cause, "nested past the limit of 100");
    assert_int_equal(sw_world_object_count(game->world), 2 + 98 * 4); /* An imp is 3 high. */
    game_free(game);

    game =
        game_of(NODES(FOREVER("a"), NODE("a", "spawn", "'asset': 'box.collider.json'", "")), NULL);
    sw_world_step(game->world);
    assert_int_equal(game->fault.code, SW_ERROR_LIMIT);
    assert_contains(game->fault.cause, "are taken back");
    assert_int_equal(sw_world_object_count(game->world), 2);
    game_free(game);
}

static void a_loop_may_spawn_a_whole_level(void **state)
{
    Game *game = game_of(
        NODES(START("loop"), NODE("loop", "for", "'first': 1, 'last': 20000", "'body': 'a'"),
              NODE("a", "spawn", "'asset': 'box.collider.json', 'x': " FROM("x.value"), ""),
              NODE("x", "expression", "'text': 'i * 50', 'i': " FROM("loop.index"), "")),
        NULL);
    sw_world_step(game->world);
    assert_int_equal(sw_world_object_count(game->world), 2 + 20000);
    game_free(game);
}

static void an_edit_reaches_the_next_copy_and_a_half_done_one_stops_nothing(void **state)
{
    Game *game = game_of(NODES(TICK("a"), SPAWN("a", "", "")), NULL);
    game_run(game, 1);
    SwItem *horn = sw_document_find(sw_project_document(game->project, "imp.prefab.json"), "horn");
    sw_edit_begin(game->project, "Move");
    sw_edit_set(game->project, horn, "x", sw_data_number(9), NULL);
    sw_edit_end(game->project);
    game_run(game, 1);
    assert_near(fixture_object(game->world, "Imp/Horn")->props.x, 9, 0);
    assert_near(fixture_object(game->world, "Imp#2/Horn")->props.x, 9, 0);
    game_put(game, "imp.graph.json", SW_KEYS("nodes", "a", "in", "value"), EXPR("hp +"));
    game_run(game, 1);
    assert_string_equal(game->fault.cause, "");
    fixture_object(game->world, "Imp#3");
    game_free(game);
}

static void a_copy_stays_where_it_is_when_its_prefab_loses_an_object(void **state)
{
    Game *game = game_of(NODES(TICK("a"), SPAWN("a", "'x': 30, 'rotation': 45", "")), NULL);
    game_run(game, 2);
    SwItem *tip = sw_document_find(sw_project_document(game->project, "imp.prefab.json"), "tip");
    sw_edit_begin(game->project, "Delete");
    sw_edit_remove(game->project, tip);
    sw_edit_end(game->project);
    assert_null(sw_world_find_path(game->world, "Imp/Horn/Tip"));
    assert_near(place_of(game->world, "Imp#2").x, 30, 0);
    assert_near(fixture_object(game->world, "Imp#2")->props.rotation, 45, 0);
    sw_project_undo(game->project);
    fixture_object(game->world, "Imp#2/Horn/Tip");
    assert_null(sw_world_find_path(game->world, "Imp#3"));
    game_free(game);
}

static void a_starting_value_follows_its_variable_to_a_new_name_and_goes_with_it(void **state)
{
    Game *game = game_of(NODES(START("a"), SPAWN("a", "'hp': 8, 'y': " EXPR("hp * 2"), THEN("b")),
                               SPAWN("b", "'part': " REF("hero"), "")),
                         NULL);
    SwDocument *graph = sw_project_document(game->project, "imp.graph.json");
    assert_true(sw_edit_rename_variable(game->project, graph, "hp", "life", NULL));
    assert_string_equal(game_run(game, 2), "2:8 2:'Imp/Horn' 2:3 2:'Hero'");
    assert_near(place_of(game->world, "Imp").y, 16, 0);
    sw_edit_remove_variable(game->project, graph, "part");
    const SwData *spawner = sw_project_document(game->project, GAME_GRAPH)->data;
    assert_int_equal(sw_data_count(sw_data_get_in(spawner, SW_KEYS("nodes", "b", "in"))), 1);
    game_free(game);
}

#define FAMILY(middle)                                                                             \
    HERO "{'id': 'a', 'name': 'A', 'children': [" BEHAVIOR(                                        \
        "tell") ", {'id': 'b', 'name': 'B', "                                                      \
                "'children': [" BEHAVIOR(middle) ", {'name': 'C', 'children': [" BEHAVIOR(         \
                    "tell") "]}]}]}"

static void all_under_a_destroyed_object_hear_once_while_they_can_be_read(void **state)
{
    static const char *const cases[][3] = {
        {"a", FAMILY("tell"), "1:'A' 1:'A/B' 1:'A/B/C' 1:null"},
        {"b", FAMILY("tell"), "1:'A/B' 1:'A/B/C' 1:'A'"},
        {"a", FAMILY("spite"), "1:'A' 1:'A/B' 1:'A/B/C' 1:null"},
        {"b", FAMILY("spite"), "1:'A/B' 1:'A' 1:'A/B/C' 1:null"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(
            NODES(TICK("kill"), DESTROY("kill", REF("%s"), THEN("say")), LOG("say", REF("a"), "")),
            cases[i][0]);
        Game *game = game_of(nodes, cases[i][1]);
        assert_string_equal(game_run(game, 1), cases[i][2]);
        assert_string_equal(game->fault.cause, "");
        sw_world_free(game->world);
        game->world = NULL;
        assert_int_equal(game->said.size, 0);
        game_free(game);
        free(nodes);
    }
}

static void a_child_that_is_moved_to_safety_hears_of_its_own_end_later(void **state)
{
    Game *game = game_of(
        NODES(DYING("say"), LOG("say", "'end'", THEN("flee")), NODE("flee", "set_parent", "", "")),
        "{'name': 'Ship', 'children': [" HERO "]}");
    game_run(game, 1);
    sw_world_destroy(game->world, fixture_object(game->world, "Ship")->id);
    sw_world_destroy(game->world, fixture_object(game->world, "Hero")->id);
    assert_string_equal(game_run(game, 0), "1:'end' 1:'end'");
    assert_int_equal(sw_world_object_count(game->world), 0);
    game_free(game);
}

static void a_new_parent_keeps_the_place_unless_told_not_to(void **state)
{
    Game *game = game_of(
        NODES(START("a"), ADOPT("a", REF("a"), REF("p"), THEN("b")),
              ADOPT("b", REF("b"), REF("p") ", 'keep_place': false", "")),
        HERO "{'id': 'p', 'name': 'P', 'x': 100, 'rotation': 90, 'scale_x': 2, 'scale_y': 2, "
             "'enabled': false}, {'id': 'b', 'name': 'B', 'x': 5},"
             "{'id': 'a', 'name': 'A', 'x': 5, 'children': [{'name': 'Tip', 'x': 3}]}");
    game_run(game, 1);
    assert_near(place_of(game->world, "P/A/Tip").x, 8, 1e-9);
    assert_near(place_of(game->world, "P/A/Tip").y, 0, 1e-9);
    assert_near(place_of(game->world, "P/B").y, 10, 1e-9);
    assert_false(fixture_object(game->world, "P/A/Tip")->is_active);
    game_free(game);
}

static void colliders_and_behaviors_serve_their_new_owner(void **state)
{
    Game *game = game_of(
        NODES(START("a"), ADOPT("a", REF("c"), REF("new"), THEN("b")),
              ADOPT("b", REF("w"), REF("new"), THEN("ray")),
              NODE("ray", "raycast", "'dir_x': 1, 'length': 500", THEN("say")),
              LOG("say", FROM("ray.object"), "")),
        HERO "{'name': 'Old', 'x': 50, 'children': [{'id': 'c', 'type': 'collider'}, {'id': 'w', "
             "'type': 'behavior', 'graph': 'walk.graph.json'}]}, {'id': 'new', 'name': 'New'}");
    assert_string_equal(game_run(game, 3), "1:'New'");
    assert_near(place_of(game->world, "Old").x, 50, 0);
    assert_near(place_of(game->world, "New").x, 3, 0);
    game_free(game);
}

static void a_rigidbody_and_a_collider_join_the_body_of_their_new_parent(void **state)
{
    SwWorld *world = fixture_world(
        fixture_open(fixture_files(
            "",
            "{'name': 'Old', 'x': 500, 'children': [{'type': 'rigidbody'}, {'type': 'collider'}]},"
            "{'name': 'New'}, {'name': 'Foot', 'children': [{'type': 'collider'}]},"
            "{'type': 'collider', 'y': 100, 'width': 100, 'height': 20}")),
        SW_MODE_PLAY);
    sw_world_step(world);
    double left_at = place_of(world, "Old").y;
    SwObject *parent = fixture_object(world, "New");
    assert_true(
        sw_object_set_parent(world, fixture_object(world, "Old/Rigidbody"), parent, true, NULL));
    sw_world_step(world);
    assert_true(sw_object_set_parent(world, fixture_object(world, "Foot"), parent, false, NULL));
    for (int i = 0; i < 90; i++) sw_world_step(world);
    assert_near(place_of(world, "Old").y, left_at, 0);
    assert_near(place_of(world, "New").y, 100 - 10 - 16, 1);
    fixture_free(world);
}

static char *outline_of(SwWorld *world)
{
    SwBuffer text = {0};
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        sw_object_path(world, each, &text);
        sw_buffer_printf(&text, " %d at %g turned %g ", each->props.kind, each->props.x + 0.0,
                         each->props.rotation + 0.0);
        SwData *variables = sw_world_describe_variables(world, each->id);
        sw_json_write_line(&text, variables);
        sw_buffer_add_char(&text, '\n');
        sw_data_unref(variables);
    }
    return sw_buffer_take(&text);
}

static SwObject *any_object(SwWorld *world, SwRng *rng)
{
    SwObject *object = NULL;
    for (int skip = sw_rng_below(rng, sw_world_object_count(world) + 1); skip; skip--)
        object = sw_object_next(world, object, NULL);
    return object;
}

static void do_something(SwWorld *world, SwRng *rng)
{
    SwObject *object = any_object(world, rng), *other = any_object(world, rng);
    SwObjectId id = object ? object->id : SW_NO_OBJECT;
    SwLiveVariable part = sw_behaviors_find_variable(world, id, "part");
    int choice = sw_rng_below(rng, 7);
    /* One that has come back to its first parent is kept in its first place among the children. */
    if (object && sw_object_id_equal(object->origin.parent, other ? other->id : SW_NO_OBJECT) &&
        choice > 1 && choice < 4)
        return;
    if (choice == 0 || !object)
        sw_world_spawn(world, &(SwSpawn){"imp.prefab.json", id, {3, 4}, NAN}, NULL);
    else if (choice == 1)
        sw_world_destroy(world, id);
    else if (choice < 4)
        sw_object_set_parent(world, object, other, choice == 2, NULL);
    else if (part.prop)
        part.value->object = other ? other->id : SW_NO_OBJECT;
    else
        sw_object_place(world, object, (SwVec2){choice, 0}, 45, SW_MOVED_ALONG);
}

static void the_scene_that_an_editor_run_leaves_is_the_world_that_it_ended_with(void **state)
{
    for (uint64_t seed = 1; seed <= 150; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Game *game = game_of("", "{'asset': 'imp.prefab.json', 'children': [{'name': 'Own'}], "
                                 "'overrides': {'horn': {'x': 1, 'children': [{'name': 'Ring', "
                                 "'asset': 'imp.prefab.json'}]}}}, {'name': 'Plain'}");
        char *before = outline_of(game->world);
        for (int i = 0; i < 12; i++) do_something(game->world, &rng);
        char *ended = outline_of(game->world);
        game_keep_changes(game);
        for (int undone = 0; undone < 2; undone++) {
            SwWorld *fresh = fixture_world(game->project, SW_MODE_EDITOR);
            char *got = outline_of(fresh), *want = undone ? before : ended;
            if (!sw_str_equal(got, want)) fail_msg("seed %d:\n%s\nwant\n%s", (int)seed, got, want);
            free(got);
            free(want);
            sw_world_free(fresh);
            sw_project_undo(game->project);
        }
        assert_false(sw_project_is_modified(game->project));
        game_free(game);
    }
}

static void what_was_spawned_is_kept_as_a_placement_with_overrides(void **state)
{
    Game *game = game_of(NODES(START("a"), SPAWN("a", "'x': 5, 'hp': 9", THEN("b")),
                               NODE("horn", "child_by_name",
                                    "'object': " FROM("a.object") ", 'name': 'Horn/Tip'", ""),
                               DESTROY("b", FROM("horn.child"), "")),
                         NULL);
    game_run(game, 1);
    game_keep_changes(game);
    SwData *kept =
        sw_item_data(sw_project_document(game->project, FIXTURE_SCENE)->root->children[1]);
    SwData *want = fixture_data("{'asset': 'imp.prefab.json', 'x': 5, 'overrides': {'tip': "
                                "{'removed': true}, 'mind': {'variables': {'hp': 9}}}}");
    sw_data_put(&kept, "id", NULL);
    assert_true(sw_data_equal(kept, want));
    sw_data_unref(kept);
    sw_data_unref(want);
    game_free(game);
}

static void a_variable_named_like_an_input_has_a_starting_value_too(void **state)
{
    Game *game = game_of(
        NODES(START("a"), SPAWN("a", "'x': 5, 'variable_x': 8", THEN("b")),
              NODE("b", "spawn", "'asset': " EXPR("kind") ", 'variable_x': 9", THEN("c")),
              LOG("c", FROM("first.value"), THEN("d")), LOG("d", FROM("second.value"), ""),
              NODE("first", "get_variable", "'name': 'x', 'object': " FROM("a.object"), ""),
              NODE("second", "get_variable", "'name': 'x', 'object': " FROM("b.object"), "")),
        NULL);
    assert_string_equal(game_run(game, 1), "1:8 1:9");
    assert_near(place_of(game->world, "Imp").x, 5, 0);
    sw_edit_begin(game->project, "Rename");
    sw_edit_rename_spawn_inputs(game->project, sw_project_document(game->project, "imp.graph.json"),
                                "x", "y");
    sw_edit_end(game->project);
    const SwData *inputs = sw_data_get_in(sw_project_document(game->project, GAME_GRAPH)->data,
                                          SW_KEYS("nodes", "a", "in"));
    assert_near(sw_data_as_number(sw_data_get(inputs, "variable_y"), 0), 8, 0);
    assert_near(sw_data_as_number(sw_data_get(inputs, "x"), 0), 5, 0);
    assert_null(sw_data_get(inputs, "variable_x"));
    game_free(game);
}

static void a_behavior_that_is_moved_has_its_new_owner_in_the_run_under_way(void **state)
{
    assert_says(
        1, "1:'Other' 1:'Other' 1:9",
        NODES(START("a"), CALL("a", "go", "", THEN("b")), LOG("b", EXPR("owner"), THEN("c")),
              LOG("c", EXPR("owner.x"), "")),
        .functions = FUNCTION("go", "", "",
                              NODES(ON_CALL("a"), ADOPT("a", REF("me"), REF("other"), THEN("b")),
                                    LOG("b", EXPR("owner"), ""))),
        .objects =
            "{'name': 'Hero', 'children': [{'id': 'me', 'type': 'behavior', 'graph': '" GAME_GRAPH
            "'}]}, {'id': 'other', 'name': 'Other', 'x': 9}");
}

static void an_end_that_keeps_making_more_to_end_stops_its_destroyer(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("a"), SPAWN("a", "", THEN("b")),
              NODE("b", "send", "'message': 'wake', 'object': " FROM("a.object"), THEN("c")),
              DESTROY("c", FROM("a.object"), "")),
        .settings = "'messages': {'wake': {}}",
        .files = SW_KEYS(
            "imp.prefab.json", "{'name': 'Imp', 'children': [" BEHAVIOR("imp") "]}",
            "imp.graph.json",
            "{'nodes': {" NODES(
                DYING("loop"), NODE("loop", "for", "'last': 2000", "'done': 'a'"),
                NODE("top", "find", "'path': 'Imp'", ""),
                SPAWN("a", "'parent': " FROM("top.object"), THEN("b")),
                NODE("b", "send", "'message': 'wake', 'object': " FROM("a.object"), "")) "}}")});
    game_run(game, 1);
    assert_int_equal(sw_world_fault_count(game->world), 1);
    assert_contains(game->fault.cause, "Hero/Brain stopped in step 1: node \"c\"");
    assert_null(sw_world_find_path(game->world, "Imp"));
    game_free(game);
}

/* Makes a crowd of 1,000 under the Hero, uses up all but a million instructions with a node that is
 * quicker than it counts, and then counts its searches. */
#define ENDLESS_SEARCH(type, in, output)                                                           \
    NODES(                                                                                         \
        START("crowd"), NODE("crowd", "for", "'last': 999", "'body': 'a', 'done': 'burn'"),        \
        NODE("burn", "for", "'last': 110000", "'body': 'idle', 'done': 'loop'"),                   \
        NODE("idle", "set_parent", "", ""), SPAWN("a", "'parent': " EXPR("owner"), ""),            \
        NODE("loop", "while", "'condition': true", "'body': 'count'"),                             \
        SET("count", "turns", FROM("more.value"), ""), NODE("search", type, in, ""),               \
        NODE("more", "expression", "'text': 'turns + 1', 'unused': " FROM("search." output), ""))

static void an_endless_search_is_stopped_sooner_the_more_there_is_to_search(void **state)
{
    const char *const searches[] = {
        ENDLESS_SEARCH("find", "'path': 'Hero/Boss'", "object"),
        ENDLESS_SEARCH("child_by_name", "'name': 'Boss'", "child"),
        ENDLESS_SEARCH("children", "", "children"),
        ENDLESS_SEARCH("objects_with_tag", "'tag': 'imp'", "count"),
        ENDLESS_SEARCH("nearest", "'tag': 'imp'", "found"),
    };
    for (int i = 0; i < SW_COUNT(searches); i++) {
        Game *game =
            game_new((GameDef){searches[i], .settings = "'variables': {" NUMBER("turns", "0") "}",
                               .files = SW_KEYS("imp.prefab.json", "{'tags': ['imp']}")});
        game_run(game, 1);
        assert_contains(game->fault.cause, "node \"loop\": it does not come to an end");
        SwData *variables = sw_world_describe_variables(game->world, SW_NO_OBJECT);
        assert_in_range(sw_data_as_number(sw_data_get(variables, "turns"), 0), 500, 2500);
        sw_data_unref(variables);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_starts_next_step_with_its_own_variables_and_references),
        cmocka_unit_test(a_copy_begins_in_the_state_that_it_is_given),
        cmocka_unit_test(a_copy_appears_at_a_place_in_the_world_whatever_its_parent),
        cmocka_unit_test(a_wrong_asset_or_variable_shows_before_the_run),
        cmocka_unit_test(what_cannot_be_done_stops_the_behavior_and_changes_nothing),
        cmocka_unit_test(spawning_ends_at_the_nesting_limit_and_in_an_endless_loop),
        cmocka_unit_test(a_loop_may_spawn_a_whole_level),
        cmocka_unit_test(an_edit_reaches_the_next_copy_and_a_half_done_one_stops_nothing),
        cmocka_unit_test(a_copy_stays_where_it_is_when_its_prefab_loses_an_object),
        cmocka_unit_test(a_starting_value_follows_its_variable_to_a_new_name_and_goes_with_it),
        cmocka_unit_test(all_under_a_destroyed_object_hear_once_while_they_can_be_read),
        cmocka_unit_test(a_child_that_is_moved_to_safety_hears_of_its_own_end_later),
        cmocka_unit_test(a_new_parent_keeps_the_place_unless_told_not_to),
        cmocka_unit_test(colliders_and_behaviors_serve_their_new_owner),
        cmocka_unit_test(a_rigidbody_and_a_collider_join_the_body_of_their_new_parent),
        cmocka_unit_test(the_scene_that_an_editor_run_leaves_is_the_world_that_it_ended_with),
        cmocka_unit_test(what_was_spawned_is_kept_as_a_placement_with_overrides),
        cmocka_unit_test(a_variable_named_like_an_input_has_a_starting_value_too),
        cmocka_unit_test(a_behavior_that_is_moved_has_its_new_owner_in_the_run_under_way),
        cmocka_unit_test(an_end_that_keeps_making_more_to_end_stops_its_destroyer),
        cmocka_unit_test(an_endless_search_is_stopped_sooner_the_more_there_is_to_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
