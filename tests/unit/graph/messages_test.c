/* Messages, the order of behaviors as they come and go, and the variables of other objects. */
#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "runtime/world/spawn.h"

#define HURT "'messages': {'hurt': {'amount': 'number', 'by': 'text'}, 'ping': {}}"
#define HEAR(message, id) NODE("hear", "on_message", "'message': '" message "'", THEN(id))
#define POKED(id) NODE("poked", "on_poke", "", THEN(id))
#define THING(id, more) "{'id': '" id "', 'name': '" id "', " more " 'children': [" BRAIN "]},"
#define OTHER_GRAPH "other.graph.json"

static void create(Game *game, const char *path, const char *json)
{
    sw_edit_begin(game->project, "Create");
    assert_non_null(sw_edit_create(game->project, path, fixture_data(json), NULL));
    sw_edit_end(game->project);
}

static void assert_graph_fault(GameDef def, const char *cause)
{
    SwGraph *graph = game_graph(def);
    assert_true(graph->faults.count > 0);
    assert_contains(graph->faults.entries[0].cause, cause);
    sw_graph_free(graph);
}

static void a_message_starts_its_target_and_is_handled_before_the_sender_goes_on(void **state)
{
    assert_says(
        1, "1:'start Hero' 1:'start imp' 1:'imp 3 fire Hero' 1:'sent'",
        NODES(START("hello"), LOG("hello", EXPR("`start ` + owner.name"), THEN("if")),
              NODE("if", "branch", "'condition': " EXPR("owner.x == 1"), "'true': 'send'"),
              NODE("send", "send",
                   "'message': 'hurt', 'object': {'ref': 'imp'}, 'amount': 3, 'by': 'fire'",
                   THEN("sent")),
              LOG("sent", "'sent'", ""), HEAR("hurt", "say"),
              NODE("text", "expression",
                   "'text': 'owner.name + ` ` + a + ` ` + b + ` ` + s.name', 'a': " FROM(
                       "hear.amount") ", 'b': " FROM("hear.by") ", 's': " FROM("hear.sender"),
                   ""),
              LOG("say", FROM("text.value"), "")),
        .settings = HURT, .objects = THING("Hero", "'x': 1,") THING("imp", ""));
}

static SwObject *spawn_imp(SwWorld *world, const SwObject *parent)
{
    const SwSpawn spawn = {"imp.prefab.json", parent ? parent->id : SW_NO_OBJECT};
    return sw_world_spawn(world, &spawn, NULL);
}

static Game *roll_call(const char *objects)
{
    static const char *const files[] = {"imp.prefab.json", "{'children': [" BRAIN "]}", NULL};
    return game_new(
        (GameDef){NODES(POKED("call"), NODE("call", "broadcast", "'message': 'ping'", ""),
                        HEAR("ping", "say"), LOG("say", EXPR("owner.x"), "")),
                  .settings = HURT, .objects = objects, .files = files});
}

static void a_broadcast_reaches_the_enabled_in_tree_order_and_the_newly_made(void **state)
{
    Game *game = roll_call(THING("Hero", "'x': 1,") THING("off", "'x': 2, 'enabled': false,")
                               THING("imp", "'x': 3,"));
    game_run(game, 1);
    spawn_imp(game->world, fixture_object(game->world, "Hero"))->props.x = 9;
    game_poke(game, "");
    assert_string_equal(game_run(game, 0), "1:1 1:9 1:3");
    game_free(game);
}

static void expect_roll(SwWorld *world, SwBuffer *wanted)
{
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (each->props.kind == SW_BEHAVIOR)
            sw_buffer_printf(wanted, "%s%d:%d", wanted->size ? " " : "", world->step,
                             (int)sw_object_parent(world, each)->props.x);
}

static void behaviors_keep_tree_order_through_any_spawning_and_destroying(void **state)
{
    for (unsigned seed = 1; seed <= 10; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Game *game = roll_call(THING("Hero", "") THING("imp", ""));
        SwWorld *world = game->world;
        SwObjectId *made = NULL;
        arrput(made, fixture_object(world, "imp")->id);
        game_run(game, 1);
        for (int turn = 1; turn <= 150; turn++) {
            SwObject *some =
                sw_world_object(world, made[(int)(sw_rng_unit(&rng) * arrcount(made))]);
            if (some && sw_rng_unit(&rng) < 0.25) {
                sw_object_destroy(world, some);
            } else {
                SwObject *object = spawn_imp(world, some);
                object->props.x = turn;
                arrput(made, object->id);
            }
            if (sw_rng_unit(&rng) < 0.3) game_run(game, 1);
            SwBuffer wanted = {0};
            expect_roll(world, &wanted);
            game_poke(game, "");
            assert_string_equal(game_run(game, 0), wanted.bytes);
            sw_buffer_free(&wanted);
        }
        arrfree(made);
        game_free(game);
    }
}

static void the_order_holds_when_one_gap_is_filled_over_and_over(void **state)
{
    Game *game = roll_call(THING("Hero", "") THING("imp", ""));
    SwWorld *world = game->world;
    game_run(game, 1);
    SwObjectId parent = fixture_object(world, "Hero")->id;
    for (int i = 1; i <= 60; i++) {
        SwObject *inner = spawn_imp(world, sw_world_object(world, parent));
        SwObjectId next = inner->id;
        inner->props.x = i;
        spawn_imp(world, sw_world_object(world, parent))->props.x = -i;
        parent = next;
    }
    SwBuffer wanted = {0};
    expect_roll(world, &wanted);
    game_poke(game, "");
    assert_string_equal(game_run(game, 0), wanted.bytes);
    sw_buffer_free(&wanted);
    game_free(game);
}

static void a_storm_ends_in_one_fault_that_names_the_message(void **state)
{
    static const char *const cases[][2] = {{"true", "199 within"}, {"n < 40", "1000000 at once"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(
            NODES(START("a"), HEAR("hurt", "if"),
                  NODE("go", "expression", "'text': '%s', 'n': " FROM("hear.amount"), ""),
                  NODE("more", "expression", "'text': 'n + 1', 'n': " FROM("hear.amount"), ""),
                  NODE("if", "branch", "'condition': " FROM("go.value"), "'true': 'b'"),
                  NODE("a", "send", "'message': 'hurt'", ""),
                  NODE("b", "send", "'message': 'hurt', 'amount': " FROM("more.value"), THEN("c")),
                  NODE("c", "broadcast", "'message': 'hurt', 'amount': " FROM("more.value"), "")),
            cases[i][0]);
        Game *game = game_new((GameDef){nodes, .settings = HURT});
        game_run(game, 1);
        assert_contains(game->fault.cause, "the message \"hurt\" does not come to an end");
        assert_contains(game->fault.cause, cases[i][1]);
        assert_int_equal(sw_world_fault_count(game->world), 1);
        game_free(game);
        free(nodes);
    }
}

static void programs_follow_the_declarations_and_sending_allocates_nothing(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("send"), NODE("send", "broadcast", "'message': 'hurt', 'by': 'x'", ""),
              HEAR("hurt", "keep"), SET("keep", "word", FROM("hear.amount"), ""), POKED("say"),
              LOG("say", EXPR("`<` + word"), "")),
        "'word': {'type': 'text'}", "'messages': {'hurt': {'amount': 'text', 'by': 'text'}}"});
    game_run(game, 3);
    long before = game_allocations();
    game_run(game, 3);
    assert_int_equal(game_allocations(), before);
    game_put(game, SW_SETTINGS_PATH, SW_KEYS("messages", "hurt", "amount"), "'bool'");
    game_run(game, 1);
    game_poke(game, "");
    assert_string_equal(game_run(game, 0), "7:'<false'");
    game_free(game);
}

static void faulty_declarations_and_unknown_messages_are_named(void **state)
{
    static const char *const cases[][2] = {
        {"{'hurt': {'amount': 'numbr'}}",
         "message \"hurt\": field \"amount\": \"type\": \"numbr\""},
        {"{'hurt': {'sender': 'object'}}", "have a port \"sender\" already"},
        {"{'hurt': {'a b': 'text'}}", "field \"a b\": a name has only"},
        {"{'hurt': 3}", "hurt"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwData *data = fixture_data(cases[i][0]);
        SwFaults faults = {0};
        SwMessages messages = sw_messages_read("", data, &faults);
        assert_int_equal(faults.fault_count, 1);
        assert_contains(faults.entries[0].cause, cases[i][1]);
        sw_messages_free(&messages);
        sw_faults_free(&faults);
        sw_data_unref(data);
    }
    assert_graph_fault((GameDef){NODE("a", "send", "'message': 'hrt'", ""), .settings = HURT},
                       "\"hrt\" is not one of hurt, ping");
    assert_graph_fault((GameDef){NODE("a", "send", "'message': 'hurt'", "")},
                       "no message \"hurt\"");
    assert_graph_fault((GameDef){NODE("a", "on_message", "", "")}, "choose a message");
}

#define GET(in) NODE("get", "get_variable", in, "")
#define OF_IMP "'object': {'ref': 'imp'}, "

static void another_objects_variable_is_read_with_the_type_that_the_project_gives(void **state)
{
    Game *game = game_new((GameDef){
        NODES(POKED("say"), GET(OF_IMP "'name': 'health'"),
              LOG("say", FROM("get.value"), THEN("has")), LOG("has", FROM("get.found"), "")),
        NUMBER("health", "1"),
        .objects = THING(
            "Hero", "") "{'id': 'imp', 'name': 'Imp', 'children': [{'type': 'behavior',"
                        "'id': 'mind', 'graph': '" GAME_GRAPH "', 'variables': {'health': 5}}]}"});
    game_run(game, 1);
    game_poke(game, "");
    assert_string_equal(game_run(game, 1), "1:5 1:true");

    create(game, OTHER_GRAPH, "{'variables': {'health': {'type': 'text', 'value': 'fine'}}}");
    SwGraph *graph =
        sw_project_graph(game->project, sw_project_document(game->project, GAME_GRAPH));
    assert_contains(graph->faults.entries[0].cause, "graphs give \"health\" different types");
    sw_graph_free(graph);
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "get", "in", "type"), "'text'");
    game_run(game, 1);
    game_poke(game, "");
    assert_contains(game->fault.cause, "variable \"health\" holds a number, not text");

    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "get", "in", "type"), "'number'");
    sw_object_destroy(game->world, fixture_object(game->world, "Imp"));
    game_run(game, 1);
    game_poke(game, "");
    assert_string_equal(game_run(game, 0), "4:0 4:false");
    game_free(game);
}

static void setting_is_checked_early_where_the_type_is_known_and_else_in_the_run(void **state)
{
    const GameDef def = {
        NODES(POKED("set"), NODE("set", "set_variable",
                                 "'object': " EXPR("owner") ", 'name': 'n', 'value': 2", "")),
        NUMBER("n", "0")};
    Game *game = game_new(def);
    create(game, OTHER_GRAPH, "{'variables': {'n': {'type': 'text'}}}");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "set", "in", "value"), "'many'");
    game_run(game, 1);
    game_poke(game, "");
    assert_contains(game->fault.cause, "variable \"n\" takes a number, not text");
    game_free(game);
    assert_graph_fault(
        (GameDef){NODE("set", "set_variable", OF_IMP "'name': 'n', 'value': 'many'", ""),
                  NUMBER("n", "0")},
        "expected a number");
    assert_graph_fault((GameDef){GET(OF_IMP "'name': 'helth'"), NUMBER("health", "0")},
                       "no graph has a variable \"helth\"; did you mean \"health\"?");
}

#define MOOD "'mood': {'type': 'text', 'choices': ['calm', 'angry']}"

static void a_variable_takes_only_its_choices(void **state)
{
    assert_graph_fault((GameDef){SET("set", "mood", "'sad'", ""), MOOD}, "not one of calm, angry");
    for (int is_shared = 0; is_shared < 2; is_shared++) {
        Game *game = game_new(
            (GameDef){NODES(POKED("set"), SET("set", "mood", FROM("poked.word"), THEN("say")),
                            GET("'name': 'mood'"), LOG("say", FROM("get.value"), "")),
                      is_shared ? NULL : MOOD, is_shared ? "'variables': {" MOOD "}" : NULL});
        game_run(game, 1);
        game_poke(game, "angry");
        game_poke(game, "sad");
        assert_string_equal(game_run(game, 0), "1:'angry'");
        assert_contains(game->fault.cause,
                        "\"sad\" is not one of the choices of \"mood\": calm, angry");
        game_free(game);
    }
}

static Game *endless_sender(const char *listener)
{
    return game_new(
        (GameDef){NODES(START("loop"), NODE("loop", "while", "'condition': true", "'body': 'tell'"),
                        NODE("tell", "broadcast", "'message': 'ping'", "")),
                  NULL, HURT, THING("A", "") "{'type': 'behavior', 'graph': '" OTHER_GRAPH "'}",
                  .files = SW_KEYS(OTHER_GRAPH, listener)});
}

static void an_endless_sender_is_stopped_and_its_listener_lives_on(void **state)
{
    Game *game = endless_sender("{'nodes': {" NODES(HEAR("ping", "work"),
                                                    NODE("work", "for", "'last': 1000", ""),
                                                    TICK("say"), LOG("say", "1", "")) "}}");
    assert_string_equal(game_run(game, 1), "1:1");
    assert_int_equal(sw_world_fault_count(game->world), 1);
    assert_contains(game->fault.cause, "A/Brain stopped in step 1: node \"loop\"");
    game_free(game);
}

static void what_a_listener_does_without_a_loop_counts_for_its_sender(void **state)
{
    Game *game = endless_sender("{'nodes': {" NODES(HEAR("ping", "say"), LOG("say", "1", "")) "}}");
    size_t logs = strlen(game_run(game, 1)) / strlen("1:1 ");
    assert_in_range(logs, 1, 50000); /* As many as a loop around the Log itself would write. */
    assert_contains(game->fault.cause, "A/Brain stopped in step 1: node \"loop\"");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_starts_its_target_and_is_handled_before_the_sender_goes_on),
        cmocka_unit_test(a_broadcast_reaches_the_enabled_in_tree_order_and_the_newly_made),
        cmocka_unit_test(behaviors_keep_tree_order_through_any_spawning_and_destroying),
        cmocka_unit_test(the_order_holds_when_one_gap_is_filled_over_and_over),
        cmocka_unit_test(a_storm_ends_in_one_fault_that_names_the_message),
        cmocka_unit_test(programs_follow_the_declarations_and_sending_allocates_nothing),
        cmocka_unit_test(faulty_declarations_and_unknown_messages_are_named),
        cmocka_unit_test(another_objects_variable_is_read_with_the_type_that_the_project_gives),
        cmocka_unit_test(setting_is_checked_early_where_the_type_is_known_and_else_in_the_run),
        cmocka_unit_test(a_variable_takes_only_its_choices),
        cmocka_unit_test(an_endless_sender_is_stopped_and_its_listener_lives_on),
        cmocka_unit_test(what_a_listener_does_without_a_loop_counts_for_its_sender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
