/* Crowds, runs in turn, shortcuts, and moves that nothing hears of must all change nothing.
 * Under the profiler every placement runs its twin, which takes the long way each time. */
#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/graph/crowd.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/profiler.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/seeds.h"

enum { NODE_COUNT = 7, BODY_COUNT = 45, STEPS = 8 };

static int below(SwRng *rng, int count) { return (int)(sw_rng_unit(rng) * count); }

#define ANY_OF(rng, table) (table)[below(rng, SW_COUNT(table))]

/* In each table, those that keep a graph from running as a crowd come last. */
enum { WILD_NUMBERS = 1, WILD_CONDITIONS = 1, ASSIGNMENTS = 2, WILD_ACTS = 7 };

static const char *const NUMBERS[] = {
    "a * dt",
    "b + a * dt",
    "owner.x",
    "owner.y % 7",
    "owner.rotation + a",
    "0",
    "-a",
    "-0",
    "total % 5",
    "clamp(a / 9, 0, 1)",
    "owner.x - 40",
    "1 / (a - 13)",
    "owner.opacity / 2",
    "a > b ? time : 1 / owner.x < 0 ? 1 : 2",
    "random(-9, 9)",
};

static const char *const CONDITIONS[] = {"owner.x < 40", "a >= b or owner.y > 9", "not (a <= 20)",
                                         "a == 3",       "b != 6 and a > 1",      "chance(50)"};

static const struct {
    const char *type, *inputs;
    const char *keys; /* NULL unless the last input takes a number. */
} ACTS[] = {
    {"set_variable", "'name': 'a', 'value': ", ""},
    {"set_variable", "'name': 'b', 'value': ", ""},
    {"move", "'dy': 1, 'dx': ", ""},
    {"move", "'dy': ", ""},
    {"move", "'collide_with_solids': {'expr': 'a > 35'}, 'dx': ", ""},
    {"set_position", "'y': {'expr': 'owner.x'}, 'x': ", ""},
    {"set_position", "'in_world': {'expr': 'a > 35'}, 'y': ", ""},
    {"properties", "'visible': {'expr': 'a > b'}, 'rotation': ", ", 'of': 'group'"},
    {"properties", "'opacity': ", ", 'of': 'group'"},
    {"properties", "'on_screen': {'expr': 'a > b'}, 'x': ", ", 'of': 'group'"},
    {"properties", "'runs_paused': {'expr': 'a > b'}, 'scale_x': ", ", 'of': 'group'"},
    {"properties", "'enabled': {'expr': 'a > 4'}, 'z': ", ", 'of': 'group'"},
    {"properties", "'width': ", ", 'of': 'collider'"},
    {"move", "'object': 'o3', 'dx': ", ""},
    {"set_variable", "'name': 'total', 'value': ", ""},
    {"move_character", "'velocity_y': ", ""},
    {"set_time_scale", "'scale': 0.5"},
    {"wait", "'seconds': 0.2"},
    {"set_parent", "'parent': 'o5'"},
    {"log", "'value': ", ""},
};

static void add_node(SwBuffer *out, SwRng *rng, int index, bool is_tame, bool acts)
{
    char next[32] = "";
    if (index + 1 < NODE_COUNT) snprintf(next, sizeof next, "'then': 'n%d'", index + 1);
    sw_buffer_printf(out, "'n%d': ", index);
    if (index + 2 < NODE_COUNT && !acts && !below(rng, 3)) {
        sw_buffer_printf(out, "{'type': 'branch', 'in': {'condition': {'expr': '%s'}},",
                         CONDITIONS[below(rng, SW_COUNT(CONDITIONS) - is_tame * WILD_CONDITIONS)]);
        sw_buffer_printf(out, "'next': {'true': 'n%d', 'false': 'n%d'}},", index + 1, index + 2);
        return;
    }
    int act = below(rng, is_tame && !acts ? ASSIGNMENTS : SW_COUNT(ACTS) - is_tame * WILD_ACTS);
    sw_buffer_printf(out, "{'type': '%s', 'in': {%s", ACTS[act].type, ACTS[act].inputs);
    if (ACTS[act].keys)
        sw_buffer_printf(out, "{'expr': '%s'}",
                         NUMBERS[below(rng, SW_COUNT(NUMBERS) - is_tame * WILD_NUMBERS)]);
    sw_buffer_printf(out, "}%s, 'next': {%s}},", ACTS[act].keys ? ACTS[act].keys : "", next);
}

static void add_bodies(SwBuffer *out, SwRng *rng)
{
    enum { PLAIN_PARTS = 5 }; /* The others break a crowd up. */
    static const char *const parts[] = {"",
                                        "",
                                        "{'children': [{'x': 3}]},",
                                        "{'on_screen': true, 'children': [{'y': 2}]},",
                                        "{'type': 'collider'},",
                                        BRAIN ",",
                                        "{'type': 'character'}, {'type': 'collider'},",
                                        "{'type': 'behavior', 'graph': '" GAME_LIBRARY "'},"};
    for (int i = 0; i < BODY_COUNT; i++)
        sw_buffer_printf(out,
                         "%s{'id': 'o%d', 'x': %d, 'children': [%s {'type': 'behavior', 'graph': "
                         "'" GAME_GRAPH "', 'variables': {'a': %d}}]}",
                         i ? "," : "", i, 5 * i,
                         parts[below(rng, below(rng, 4) ? PLAIN_PARTS : SW_COUNT(parts))], i);
}

static SwTransform transform_from_scratch(SwWorld *world, const SwObject *object)
{
    SwTransform own = sw_props_transform(&object->props);
    own.origin = sw_object_anchored(object, own.origin);
    const SwObject *carrier = sw_object_carrier(world, object);
    if (!carrier) return own;
    SwTransform above = transform_from_scratch(world, carrier);
    return sw_transform_combine(&above, &own);
}

/* Only some are asked, so that fresh and stale ones lie side by side at the next move. */
static void check_some_transforms(SwWorld *world, SwRng *rng)
{
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        if (below(rng, 4)) continue;
        SwTransform wanted = transform_from_scratch(world, object);
        if (isfinite(sw_transform_determinant(&wanted) + wanted.origin.x + wanted.origin.y))
            assert_memory_equal(sw_object_transform(world, object), &wanted, sizeof wanted);
    }
}

static int64_t no_time(void *user) { return 0; }

/* Returns whether the graph could run as a crowd. */
static bool compare_games(unsigned seed, SwRng *rng, GameDef def)
{
    Game *quick = game_new(def), *plain = game_new(def);
    SwDebugger *debugger = sw_debugger_new(plain->world, NULL, NULL);
    sw_profiler_start(debugger, no_time, NULL);
    for (int step = 1; step <= STEPS; step++) {
        assert_string_equal(game_run(quick, 1), game_run(plain, 1));
        assert_string_equal(quick->fault.cause, plain->fault.cause);
        if (sw_world_hash(quick->world) != sw_world_hash(plain->world))
            fail_msg("seed %u differs in step %d: %s", seed, step, def.nodes);
        check_some_transforms(quick->world, rng);
    }
    SwScript *scripts = quick->world->behaviors->scripts;
    const SwCrowd *crowd = scripts[shgeti(scripts, GAME_GRAPH)].program->crowd;
    bool was_crowd = crowd && crowd->steps;
    sw_debugger_free(debugger);
    game_free(quick);
    game_free(plain);
    return was_crowd;
}

static void crowds_run_the_same_the_quick_way_and_the_long_way(void **state)
{
    static const char *const if_busy[] = {"parallel", "ignore", "restart"};
    unsigned crowds = 0;
    Seeds seeds = seeds_up_to(150);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwBuffer nodes = {0}, objects = {0};
        sw_buffer_printf(&nodes, NODE("tick", "on_update", "'if_busy': '%s'", THEN("n0")),
                         ANY_OF(&rng, if_busy));
        bool is_tame = seed % 3;
        int acting = below(&rng, NODE_COUNT);
        for (int i = 0; i < NODE_COUNT; i++) add_node(&nodes, &rng, i, is_tame, i == acting);
        add_bodies(&objects, &rng);
        crowds += compare_games(
            seed, &rng,
            (GameDef){nodes.bytes, NUMBER("a", "1") NUMBER("b", "6"),
                      "'variables': {'total': {'type': 'number', 'value': 0}}", objects.bytes,
                      .library = "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'up'}},"
                                 "'up': {'type': 'move', 'in': {'dy': {'from': 'tick.dt'}}}}}"});
        sw_buffer_free(&nodes);
        sw_buffer_free(&objects);
    }
    assert_true(crowds >= (seeds.last - seeds.first) / 3);
}

static void a_remainder_has_the_bits_that_fmod_gives(void **state)
{
    static const double numbers[] = {0, 0.25, 1, 2, 7, 7.5, 360, INT32_MAX, 2147483648.0, 1e18};
    for (int i = 0; i < SW_COUNT(numbers); i++) {
        for (int k = 1; k < SW_COUNT(numbers); k++) {
            double found = sw_remainder(numbers[i], numbers[k]);
            double wanted = fmod(numbers[i], numbers[k]);
            assert_memory_equal(&found, &wanted, sizeof found);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowds_run_the_same_the_quick_way_and_the_long_way),
        cmocka_unit_test(a_remainder_has_the_bits_that_fmod_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
