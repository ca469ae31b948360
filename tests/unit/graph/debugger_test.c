#include "runtime/world/debugger.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/testing.h"

#define TWINS                                                                                      \
    "{'id': 'a', 'name': 'A', 'x': 1, 'children': [" BRAIN "]},"                                   \
    "{'id': 'b', 'name': 'B', 'x': 2, 'children': [" BRAIN "]}"

typedef struct Session {
    Game *game;
    SwDebugger *debugger;
    SwBuffer halts, shown;
    SwPace pace;                              /* After each halt. */
    void (*at_halt)(struct Session *session); /* May be NULL. */
} Session;

static void on_halt(void *user)
{
    Session *session = user;
    const SwHalt *halt = sw_debugger_halt(session->debugger);
    sw_buffer_printf(&session->halts, "%s%s", session->halts.size ? " " : "", halt->node);
    if (session->at_halt) session->at_halt(session);
    sw_debugger_set_pace(session->debugger, session->pace);
}

static Session *begin(GameDef def)
{
    Session *session = sw_alloc(sizeof *session);
    session->game = game_new(def);
    session->debugger = sw_debugger_new(session->game->world, on_halt, session);
    return session;
}

static void end(Session *session)
{
    sw_debugger_free(session->debugger);
    game_free(session->game);
    sw_buffer_free(&session->halts);
    sw_buffer_free(&session->shown);
    free(session);
}

static void watch(Session *session, const char *path)
{
    sw_debugger_watch(session->debugger,
                      path ? fixture_object(session->game->world, path)->id : SW_NO_OBJECT);
}

static void break_at(Session *session, const char *node, bool only_for_watched)
{
    SwData *breakpoints = NULL;
    sw_data_put_in(&breakpoints, SW_KEYS(GAME_GRAPH, node), sw_data_bool(true));
    sw_debugger_set_breakpoints(session->debugger, breakpoints, only_for_watched);
    sw_data_unref(breakpoints);
}

/* A part of the record as JSON without spaces and with ' for ", or "" when it is not there. */
static const char *shown(Session *session, const char *const *keys)
{
    SwData *record = sw_debugger_record(session->debugger);
    SwBuffer json = {0};
    if (sw_data_get_in(record, keys)) sw_json_write_line(&json, sw_data_get_in(record, keys));
    sw_buffer_clear(&session->shown);
    for (const char *at = sw_buffer_text(&json); *at; at++)
        if (*at != ' ') sw_buffer_printf(&session->shown, "%c", *at == '"' ? '\'' : *at);
    sw_buffer_free(&json);
    sw_data_unref(record);
    return sw_buffer_text(&session->shown);
}

#define assert_shown(session, wanted, ...)                                                         \
    assert_string_equal(shown(session, SW_KEYS(__VA_ARGS__)), wanted)
#define assert_node(session, wanted, ...)                                                          \
    assert_shown(session, wanted, "graphs", GAME_GRAPH, __VA_ARGS__)

static const char *const counting =
    NODES(TICK("add"), SET("add", "n", EXPR("n + owner.x"), THEN("if")),
          NODE("twice", "expression", "'text': 'v * 2', 'v': " EXPR("n"), ""),
          NODE("if", "branch", "'condition': " EXPR("n > 2"), "'true': 'say'"),
          LOG("say", FROM("twice.value"), ""));

static void the_record_has_the_pins_and_exits_of_the_watched_placement(void **state)
{
    Session *session = begin((GameDef){counting, NUMBER("n", "0"), .objects = TWINS});
    assert_null(sw_debugger_record(session->debugger));
    watch(session, "B/Brain");
    game_run(session->game, 1);
    assert_node(session, "{'step':1,'out':{'dt':0.1},'exits':{'then':1}}", "tick");
    assert_node(session, "{'step':1,'in':{'condition':false},'exits':{'false':1}}", "if");
    assert_node(session, "", "say");
    game_run(session->game, 2);
    assert_node(session, "{'true':3,'false':1}", "if", "exits");
    assert_node(session, "{'step':3,'in':{'v':6},'out':{'value':12}}", "twice");
    assert_node(session, "6", "add", "in", "value");
    assert_node(session, "12", "say", "in", "value");
    assert_shown(session, "{'n':6}", "variables");
    assert_shown(session, "'B/Brain'", "behavior");

    watch(session, "A/Brain");
    assert_node(session, "", "add");
    assert_shown(session, "{'n':3}", "variables");
    end(session);
}

static void a_long_list_is_recorded_by_its_length_and_its_start(void **state)
{
    Session *session = begin((GameDef){
        NODES(START("say"), LOG("say", EXPR("many"), "")),
        "'many': {'type': 'list', 'of': 'number', 'value': [1,2,3,4,5,6,7,8,9,10,11,12,13,14]}"});
    watch(session, "Hero/Brain");
    game_run(session->game, 1);
    assert_node(session, "{'count':14,'first':[1,2,3,4,5,6,7,8,9,10,11,12]}", "say", "in", "value");
    end(session);
}

static void the_last_step_of_a_destroyed_placement_stays_on_record(void **state)
{
    Session *session = begin((GameDef){NODES(TICK("gone"), NODE("gone", "vanish", "", ""))});
    watch(session, "Hero/Brain");
    game_run(session->game, 3);
    assert_shown(session, "true", "is_gone");
    assert_shown(session, "'Hero/Brain'", "behavior");
    assert_node(session, "1", "gone", "step");
    assert_null(sw_debugger_placements(session->debugger, GAME_GRAPH));
    end(session);
}

static void see_the_assignment_ahead(Session *session)
{
    bool is_first = session->halts.size == strlen("add");
    assert_shown(session, is_first ? "'A/Brain'" : "'B/Brain'", "behavior");
    assert_shown(session, "{'n':0}", "variables");
    assert_node(session, is_first ? "1" : "2", "add", "in", "value");
    assert_node(session, "{'then':1}", "tick", "exits");
    assert_node(session, "", "add", "exits");
}

static void a_breakpoint_halts_any_placement_with_the_inputs_known_and_nothing_done(void **state)
{
    Session *session = begin((GameDef){counting, NUMBER("n", "0"), .objects = TWINS});
    session->at_halt = see_the_assignment_ahead;
    break_at(session, "add", false);
    game_run(session->game, 1);
    assert_string_equal(session->halts.bytes, "add add");
    assert_shown(session, "{'n':2}", "variables");

    session->at_halt = NULL;
    watch(session, "A/Brain");
    break_at(session, "if", true);
    game_run(session->game, 1);
    assert_string_equal(session->halts.bytes, "add add if");
    assert_shown(session, "'A/Brain'", "behavior");
    sw_debugger_set_pace(session->debugger, SW_PACE_MUTED);
    game_run(session->game, 1);
    assert_string_equal(session->halts.bytes, "add add if");
    end(session);
}

/* Loops, a wait inside them, chance, text, and an output that is kept between runs. */
static const char *const busy = NODES(
    START("for"), NODE("for", "for", "'first': 1, 'last': 2", "'body': 'echo', 'done': 'while'"),
    NODE("echo", "echo", "'word': " EXPR("text + n") ", 'number': " FROM("for.index"),
         "'odd': 'nap', 'even': 'nap'"),
    WAIT("nap", "0.2", THEN("keep")), SET("keep", "text", FROM("echo.word"), ""),
    NODE("while", "while", "'condition': " EXPR("n < 1"), "'body': 'roll'"),
    SET("roll", "n", EXPR("n + 0.6 + random() / 10"), ""), TICK("say"),
    LOG("say", FROM("echo.word"), ""));
#define BUSY_VARIABLES NUMBER("n", "0") "'text': {'type': 'text', 'value': 'x'}"

static void stepping_visits_each_flow_node_of_the_watched_placement(void **state)
{
    Session *session = begin((GameDef){busy, BUSY_VARIABLES, .objects = TWINS});
    watch(session, "B/Brain");
    sw_debugger_set_pace(session->debugger, session->pace = SW_PACE_NODE);
    game_run(session->game, 5);
    assert_string_equal(session->halts.bytes,
                        "start for echo nap tick say tick say keep for echo nap tick say tick say "
                        "keep for while roll while roll while tick say");
    end(session);
}

/* Every form of flow, and a function of another graph that waits. */
static const GameDef every_form = {
    .nodes = NODES(
        START("seq"),
        NODE("seq", "sequence", "", "'then_1': 'for', 'then_2': 'while', 'then_3': 'once'"),
        NODE("for", "for_each", "'list': " EXPR("many"), "'body': 'pick'"),
        NODE("pick", "switch", "'value': " FROM("for.item") ", 'cases': [4]", "'4': 'echo'"),
        CALL("echo", "slow", "'graph': '" GAME_LIBRARY "', 'v': " FROM("for.item"), THEN("keep")),
        SET("keep", "n", FROM("echo.twice"), ""),
        NODE("while", "while", "'condition': " EXPR("n > 0"), "'body': 'out'"),
        NODE("out", "break", "", ""),
        NODES(NODE("once", "once", "", "'first': 'cool'"),
              NODE("cool", "cooldown", "'seconds': 1", "'ready': 'nap'"),
              NODE("nap", "wait_until", "'condition': " EXPR("time > 0.15"), THEN("say")),
              LOG("say", EXPR("n"), ""), NODE("beat", "every", "'seconds': 0.4", THEN("say")))),
    .variables = NUMBER("n", "0") "'many': {'type': 'list', 'of': 'number', 'value': [3, 4]}",
    .objects = TWINS,
    .library = "{'functions': {" FUNCTION(
        "slow", "'v': 'number'", "'twice': 'number'",
        NODES(ON_CALL("rest"), WAIT("rest", "0.1", THEN("give")),
              NODE("give", "return", "'twice': " EXPR("v * 2"), ""))) "}}",
};

static void every_form_of_flow_halts_and_lights_its_exits(void **state)
{
    Session *session = begin(every_form);
    watch(session, "B/Brain");
    sw_debugger_set_pace(session->debugger, session->pace = SW_PACE_NODE);
    game_run(session->game, 5);
    assert_string_equal(session->halts.bytes,
                        "start seq for pick for pick echo slow/in slow/rest slow/give keep for seq "
                        "while out while seq once cool nap nap say beat say");
    assert_node(session, "{'then_1':1,'then_2':2,'then_3':2}", "seq", "exits");
    assert_node(session, "{'4':1,'default':1}", "pick", "exits");
    assert_node(session, "{'step':1,'in':{'v':4},'out':{'twice':8},'exits':{'then':2}}", "echo");
    assert_node(session, "true", "while", "in", "condition");
    assert_node(session, "{'then':3}", "nap", "exits");
    assert_shown(session, "8", "graphs", GAME_LIBRARY, "slow/give", "in", "twice");
    end(session);
}

static void stepping_over_a_call_passes_its_function_by(void **state)
{
    Session *session = begin(every_form);
    watch(session, "B/Brain");
    break_at(session, "echo", true);
    session->pace = SW_PACE_OVER;
    game_run(session->game, 2);
    assert_string_equal(session->halts.bytes,
                        "echo keep for seq while out while seq once cool nap");
    end(session);
}

static void debugging_at_any_time_changes_neither_waits_nor_the_hash(void **state)
{
    static const char *const nodes[] = {"for", "echo", "nap", "keep", "while", "roll", "say"};
    static const char *const watched[] = {"A/Brain", "B/Brain", NULL};
    for (unsigned seed = 1; seed <= 60; seed++) {
        const GameDef def =
            seed % 2 ? every_form : (GameDef){busy, BUSY_VARIABLES, .objects = TWINS};
        SwRng rng = sw_rng_from_seed(seed);
        Session *session = begin(def);
        Game *plain = game_new(def);
        for (int step = 1; step <= 6; step++) {
            watch(session, watched[(int)(sw_rng_unit(&rng) * SW_COUNT(watched))]);
            break_at(session, nodes[(int)(sw_rng_unit(&rng) * SW_COUNT(nodes))],
                     sw_rng_unit(&rng) < 0.6);
            assert_string_equal(game_run(session->game, 1), game_run(plain, 1));
            assert_int_equal(sw_world_hash(session->game->world), sw_world_hash(plain->world));
        }
        game_free(plain);
        end(session);
    }
}

static void a_watched_runaway_stops_in_the_same_turn(void **state)
{
    const GameDef def = {
        NODES(START("loop"), NODE("loop", "while", "'condition': true", "'body': 'add'"),
              SET("add", "n", EXPR("n + 1"), THEN("if")),
              NODE("if", "branch", "'condition': " EXPR("n % 2 == 0"), "'true': 'echo'"),
              NODE("echo", "echo", "'number': " EXPR("n"), "'odd': 'add'")),
        NUMBER("n", "0")};
    Session *session = begin(def);
    Game *plain = game_new(def);
    watch(session, "Hero/Brain");
    game_run(session->game, 1);
    game_run(plain, 1);
    assert_non_null(strstr(plain->fault.cause, "does not come to an end"));
    assert_string_equal(session->game->fault.cause, plain->fault.cause);
    assert_int_equal(sw_world_hash(session->game->world), sw_world_hash(plain->world));
    game_free(plain);
    end(session);
}

static void watching_a_list_does_not_make_filling_it_cost_more(void **state)
{
    Session *session = begin((GameDef){
        NODES(START("for"), NODE("for", "for", "'first': 1, 'last': 20000", "'body': 'put'"),
              NODE("size", "count", "'list': " EXPR("many"), ""),
              NODE("put", "list_add", "'name': 'many', 'item': " FROM("size.count"), "")),
        "'many': {'type': 'list', 'of': 'number'}"});
    watch(session, "Hero/Brain");
    game_run(session->game, 1);
    assert_string_equal(session->game->fault.cause, "");
    assert_node(session, "19999", "size", "in", "list", "count");
    end(session);
}

static void edit_the_graph(Session *session)
{
    game_put(session->game, GAME_GRAPH, SW_KEYS("nodes", "say", "in", "value"), "'new'");
}

static void a_graph_edited_during_a_halt_changes_in_the_next_step(void **state)
{
    Session *session = begin((GameDef){NODES(TICK("say"), LOG("say", "'old'", ""))});
    session->at_halt = edit_the_graph;
    break_at(session, "say", false);
    assert_string_equal(game_run(session->game, 2), "1:'old' 2:'new'");
    assert_string_equal(session->halts.bytes, "say say");
    end(session);
}

static void remove_the_first(Session *session)
{
    session->at_halt = NULL;
    sw_edit_begin(session->game->project, "Remove");
    sw_edit_remove(session->game->project, fixture_item(session->game->project, "a"));
    sw_edit_end(session->game->project);
    assert_shown(session, "true", "is_gone");
}

static void removing_the_halted_object_ends_its_run_alone(void **state)
{
    Session *session =
        begin((GameDef){NODES(TICK("say"), LOG("say", EXPR("owner.x"), "")), .objects = TWINS});
    session->at_halt = remove_the_first;
    break_at(session, "say", false);
    assert_string_equal(game_run(session->game, 2), "1:2 2:2");
    end(session);
}

static void declare_more_and_remake_the_second(Session *session)
{
    session->at_halt = NULL;
    for (char name[] = "va"; name[1] <= 'z'; name[1]++)
        game_put(session->game, "project.json", SW_KEYS("variables", name), "{'type': 'number'}");
    sw_edit_begin(session->game->project, "Remove");
    sw_edit_remove(session->game->project, fixture_item(session->game->project, "b"));
    sw_edit_end(session->game->project);
    sw_project_undo(session->game->project);
}

static void project_variables_stay_in_place_under_a_halted_run(void **state)
{
    Session *session =
        begin((GameDef){NODES(TICK("add"), SET("add", "sum", EXPR("sum + owner.x"), THEN("say")),
                              LOG("say", EXPR("sum"), "")),
                        .settings = "'variables': {" NUMBER("sum", "0") "}", .objects = TWINS});
    session->at_halt = declare_more_and_remake_the_second;
    break_at(session, "add", false);
    assert_string_equal(game_run(session->game, 2), "1:1 2:2 2:4");
    end(session);
}

static void a_behavior_that_failed_to_start_starts_again_once_mended(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(START("again"), NODE("again", "poke", "", THEN("say")),
                        NODE("poked", "on_poke", "", THEN("again")), LOG("say", "'up'", ""))});
    assert_string_equal(game_run(game, 2), "");
    assert_int_equal(game->fault.code, SW_ERROR_LIMIT);
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "poked"), NULL);
    assert_string_equal(game_run(game, 2), "3:'up'");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "say", "in", "value"), "'twice'");
    assert_string_equal(game_run(game, 2), "");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_record_has_the_pins_and_exits_of_the_watched_placement),
        cmocka_unit_test(a_long_list_is_recorded_by_its_length_and_its_start),
        cmocka_unit_test(the_last_step_of_a_destroyed_placement_stays_on_record),
        cmocka_unit_test(a_breakpoint_halts_any_placement_with_the_inputs_known_and_nothing_done),
        cmocka_unit_test(stepping_visits_each_flow_node_of_the_watched_placement),
        cmocka_unit_test(every_form_of_flow_halts_and_lights_its_exits),
        cmocka_unit_test(stepping_over_a_call_passes_its_function_by),
        cmocka_unit_test(debugging_at_any_time_changes_neither_waits_nor_the_hash),
        cmocka_unit_test(a_watched_runaway_stops_in_the_same_turn),
        cmocka_unit_test(watching_a_list_does_not_make_filling_it_cost_more),
        cmocka_unit_test(a_graph_edited_during_a_halt_changes_in_the_next_step),
        cmocka_unit_test(removing_the_halted_object_ends_its_run_alone),
        cmocka_unit_test(project_variables_stay_in_place_under_a_halted_run),
        cmocka_unit_test(a_behavior_that_failed_to_start_starts_again_once_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
