#include "runtime/world/profiler.h"

#include "core/base/containers.h"
#include "runtime/world/behaviors_private.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/testing.h"

#define TWINS                                                                                      \
    "{'id': 'a', 'name': 'A', 'children': [" BRAIN "]},"                                           \
    "{'id': 'b', 'name': 'B', 'children': [" BRAIN "]}"

/* Its clock gains LOG_TIME with each log, HALT_TIME with each halt and `tick` with each reading. */
typedef struct {
    Game *game;
    SwDebugger *debugger;
    SwProfile profile;
    int64_t time, tick, readings;
    bool toggles_at_halt;
} Bench;

enum { LOG_TIME = 100, HALT_TIME = 5000 };

static int64_t read_clock(void *user)
{
    Bench *bench = user;
    bench->readings++;
    return bench->time += bench->tick;
}

static void on_halt(void *user)
{
    Bench *bench = user;
    bench->time += HALT_TIME;
    assert_false(sw_profiler_take(bench->debugger, &bench->profile));
    if (!bench->toggles_at_halt) return;
    sw_profiler_stop(bench->debugger);
    sw_profiler_start(bench->debugger, read_clock, bench);
}

static int64_t read_log_clock(void *user)
{
    Bench *bench = user;
    for (const char *at = sw_buffer_text(&bench->game->said); *at; at++)
        bench->time += *at == ':' ? LOG_TIME : 0;
    sw_buffer_clear(&bench->game->said);
    return read_clock(bench);
}

static Bench *begin(GameDef def, SwMicroseconds clock)
{
    Bench *bench = sw_alloc(sizeof *bench);
    bench->game = game_new(def);
    bench->debugger = sw_debugger_new(bench->game->world, on_halt, bench);
    sw_profiler_start(bench->debugger, clock, bench);
    return bench;
}

static void end(Bench *bench)
{
    sw_debugger_free(bench->debugger);
    game_free(bench->game);
    sw_profile_clear(&bench->profile);
    free(bench);
}

static void measure(Bench *bench, int steps)
{
    game_run(bench->game, steps);
    assert_true(sw_profiler_take(bench->debugger, &bench->profile));
    assert_int_equal(bench->profile.steps, steps);
}

static void break_at(Bench *bench, const char *node)
{
    SwData *breakpoints = NULL;
    sw_data_put_in(&breakpoints, SW_KEYS(GAME_GRAPH, node), sw_data_bool(true));
    sw_debugger_set_breakpoints(bench->debugger, breakpoints, false);
    sw_data_unref(breakpoints);
}

/* `name` is a node's id, or another row's label. */
static void assert_row(const Bench *bench, SwProfileTable table, const char *name, int64_t time,
                       int64_t runs)
{
    const SwProfileRow *rows = bench->profile.rows[table];
    int found = 0;
    for (int i = 0; i < arrcount(rows); i++) {
        if (i > 0) assert_true(rows[i].time <= rows[i - 1].time);
        if (!sw_str_equal(rows[i].node ? rows[i].node : rows[i].label, name)) continue;
        assert_int_equal(rows[i].time, time);
        assert_int_equal(rows[i].runs, runs);
        found++;
    }
    assert_int_equal(found, 1);
}

static const char *const two_logs =
    NODES(TICK("one"), LOG("one", "'a'", THEN("two")), LOG("two", "'b'", ""));

static void systems_share_the_step_and_objects_and_pairs_are_counted(void **state)
{
    Bench *bench = begin((GameDef){.objects = "{'type': 'collider', 'name': 'A'},"
                                              "{'type': 'collider', 'name': 'B', 'x': 1},"
                                              "{'type': 'collider', 'name': 'C', 'x': 900}"},
                         read_clock);
    assert_false(sw_profiler_take(bench->debugger, &bench->profile));
    bench->tick = 2;
    game_run(bench->game, 1);
    bench->tick = 1;
    game_run(bench->game, 2);
    assert_true(sw_profiler_take(bench->debugger, &bench->profile));
    assert_row(bench, SW_BY_SYSTEM, "Physics", 4, 0);
    assert_row(bench, SW_BY_SYSTEM, "Collisions", 8, 0);
    assert_int_equal(bench->profile.steps, 3);
    assert_int_equal(bench->profile.time, 64);
    assert_int_equal(bench->profile.longest_step, 32);
    assert_int_equal(bench->profile.objects, 3);
    assert_int_equal(bench->profile.pairs, 1);
    measure(bench, 1);
    assert_int_equal(bench->profile.time, 16);
    assert_int_equal(bench->profile.longest_step, 16);
    end(bench);
}

static void a_node_has_its_own_time_without_what_it_calls_or_sets_off(void **state)
{
    const char *nodes = NODES(TICK("call"), CALL("call", "work", "", THEN("poke")),
                              NODE("poke", "poke", "", THEN("last")), LOG("last", "'z'", ""),
                              NODE("poked", "on_poke", "", THEN("heard")), LOG("heard", "'h'", ""));
    const char *work = FUNCTION("work", "", "", NODES(ON_CALL("say"), LOG("say", "'w'", "")));
    Bench *bench = begin((GameDef){nodes, .functions = work, .objects = TWINS}, read_log_clock);
    measure(bench, 3);
    assert_row(bench, SW_BY_NODE, "last", 600, 6);
    assert_row(bench, SW_BY_NODE, "heard", 600, 6);
    assert_row(bench, SW_BY_NODE, "call", 0, 6);
    assert_row(bench, SW_BY_NODE, "poke", 0, 6);
    assert_row(bench, SW_BY_BEHAVIOR, GAME_GRAPH, 1800, 12);
    assert_row(bench, SW_BY_SYSTEM, "Behaviors", 1800, 0);
    assert_int_equal(bench->profile.time, 1800);
    end(bench);
}

static void a_halt_takes_no_time_and_an_edited_graph_is_measured_on(void **state)
{
    Bench *bench = begin((GameDef){two_logs}, read_log_clock);
    break_at(bench, "two");
    measure(bench, 2);
    assert_int_equal(bench->time, 10400);
    assert_int_equal(bench->profile.time, 400);
    game_put(bench->game, GAME_GRAPH, SW_KEYS("nodes", "two", "in", "value"), "'c'");
    measure(bench, 1);
    assert_row(bench, SW_BY_NODE, "two", 100, 1);

    bench->toggles_at_halt = true;
    game_run(bench->game, 1);
    assert_false(sw_profiler_take(bench->debugger, &bench->profile));
    end(bench);
}

static void once_stopped_it_reads_no_clock_and_plain_code_runs(void **state)
{
    Bench *bench = begin((GameDef){two_logs}, read_clock);
    game_run(bench->game, 1);
    const SwInstance *instance = bench->game->world->behaviors->placements[0].instance;
    assert_non_null(instance->program->probes);
    sw_profiler_stop(bench->debugger);
    bench->readings = 0;
    game_run(bench->game, 2);
    assert_int_equal(bench->readings, 0);
    assert_null(instance->program->probes);
    end(bench);
}

static void profiling_at_any_time_leaves_the_hash_alone(void **state)
{
    GameDef def = {NODES(TICK("rest"), WAIT("rest", "0.3", THEN("add")),
                         NODE("dice", "random_number", "", ""),
                         SET("add", "n", EXPR("n * 1.5 + time"), THEN("draw")),
                         SET("draw", "r", FROM("dice.value"), "")),
                   NUMBER("n", "1") NUMBER("r", "0"), .objects = TWINS, .in_play = true};
    Game *plain = game_new(def);
    Bench *bench = begin(def, read_clock);
    bench->tick = 7;
    for (int step = 0; step < 60; step++) {
        if (step % 7 == 4) sw_profiler_stop(bench->debugger);
        if (step % 7 == 6) sw_profiler_start(bench->debugger, read_clock, bench);
        if (step % 3 == 0) sw_profiler_take(bench->debugger, &bench->profile);
        game_run(plain, 1);
        game_run(bench->game, 1);
        assert_int_equal(sw_world_hash(bench->game->world), sw_world_hash(plain->world));
    }
    assert_true(arrcount(bench->profile.rows[SW_BY_NODE]) >= 4);
    game_free(plain);
    end(bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(systems_share_the_step_and_objects_and_pairs_are_counted),
        cmocka_unit_test(a_node_has_its_own_time_without_what_it_calls_or_sets_off),
        cmocka_unit_test(a_halt_takes_no_time_and_an_edited_graph_is_measured_on),
        cmocka_unit_test(once_stopped_it_reads_no_clock_and_plain_code_runs),
        cmocka_unit_test(profiling_at_any_time_leaves_the_hash_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
