#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/collision/pairs.h"
#include "runtime/world/game_time.h"
#include "runtime/world/system.h"
#include "tests/unit/collision/scenes.h"
#include "tests/unit/seeds.h"

#define EVENTS                                                                                     \
    "'enter': {'type': 'on_collision_enter'}, 'stay': {'type': 'on_collision_stay'},"              \
    "'exit': {'type': 'on_collision_exit'}, 'bump': {'type': 'on_bump'}"
#define HERO BODY("Hero", 0, 0, BOX(20, 20) BRAIN)

/* A run that writes down each event as "Hero enter Coin;". */
typedef struct {
    SwWorld *world;
    SwBuffer heard;
    SwData *last_outputs;
    SwError fault;
    const char *destroyed_on_enter; /* As a graph would. */
} Run;

static void write_down(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                       const SwData *outputs)
{
    Run *run = user;
    const SwObject *owner = sw_object_parent(world, sw_world_object(world, behavior));
    sw_buffer_printf(&run->heard, "%s %s %s;", sw_props_name(&owner->props), node,
                     sw_data_as_text(sw_data_get(outputs, "other"), "nothing"));
    sw_data_unref(run->last_outputs);
    run->last_outputs = sw_data_ref(outputs);
    SwObject *victim =
        run->destroyed_on_enter ? sw_world_find_path(world, run->destroyed_on_enter) : NULL;
    if (victim) sw_object_destroy(world, victim);
}

static void keep_fault(void *user, SwWorld *world, const SwError *fault)
{
    ((Run *)user)->fault = *fault;
}

static void begin(Run *run, const char *nodes, const char *objects)
{
    SwFiles *files = fixture_files(LAYERS, objects);
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    fixture_write(files, "brain.graph.json", graph);
    free(graph);
    SwWorldDef def = {SW_MODE_EDITOR,
                      .listener = {.trace = write_down, .fault = keep_fault, .user = run}};
    *run = (Run){0};
    run->world = sw_world_new(&def, fixture_open(files), NULL);
    assert_non_null(run->world);
}

static void end(Run *run)
{
    sw_buffer_free(&run->heard);
    sw_data_unref(run->last_outputs);
    fixture_free(run->world);
}

static const char *step(Run *run)
{
    sw_buffer_clear(&run->heard);
    sw_world_step(run->world);
    return sw_buffer_text(&run->heard);
}

static double output(const Run *run, const char *key)
{
    return sw_data_as_number(sw_data_get(run->last_outputs, key), NAN);
}

static void a_pair_enters_stays_and_exits_and_touching_is_none_of_them(void **state)
{
    Run run;
    begin(&run, EVENTS, HERO BODY("Coin", 20, 4, SHAPE(SIZE(20, 20) TRIGGER) BRAIN));
    assert_string_equal(step(&run), "");
    put(run.world, "Hero", 2, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "Hero enter Coin;Coin enter Hero;");
    assert_true(output(&run, "normal_x") == 1 && output(&run, "point_x") == 11 &&
                output(&run, "point_y") == 2);
    for (int i = 0; i < 3; i++) assert_string_equal(step(&run), "Hero stay Coin;Coin stay Hero;");
    put(run.world, "Hero", 0, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "Hero exit Coin;Coin exit Hero;");
    put(run.world, "Hero", 2, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "Hero enter Coin;Coin enter Hero;");
    end(&run);
}

static void a_pair_ends_only_when_it_no_longer_meets(void **state)
{
    Run run;
    begin(&run, EVENTS,
          BODY("A", 1, 0, BOX(9, 9)) HERO BODY("B", 2, 0, BOX(9, 9)) BODY("C", 3, 0, BOX(9, 9))
              BODY("D", 4, 0, BOX(9, 9)));
    assert_string_equal(step(&run), "Hero enter A;Hero enter B;Hero enter C;Hero enter D;");
    set(run.world, "A", "enabled", (SwValue){.flag = false});
    set(run.world, "B/Shape", "collides_with", (SwValue){.layers = sw_layer_bit(1)});
    set(run.world, "D/Shape", "layer", (SwValue){.index = 1});
    set(run.world, "D/Shape", "shape", (SwValue){.index = SW_SHAPE_POLYGON});
    const char *id = sw_item_id(fixture_object(run.world, "C")->item);
    sw_object_destroy(run.world, fixture_object(run.world, "C"));
    sw_world_instantiate(run.world, id);
    assert_string_equal(step(&run),
                        "Hero enter C;Hero stay D;Hero exit A;Hero exit B;Hero exit nothing;");
    assert_string_equal(step(&run), "Hero stay D;Hero stay C;");
    end(&run);
}

static void what_one_has_destroyed_is_never_met_by_the_next(void **state)
{
    Run run;
    begin(&run, EVENTS,
          HERO BODY("Rival", 30, 0, BOX(20, 20) BRAIN) BODY("Coin", 15, 0, BOX(20, 20)));
    run.destroyed_on_enter = "Coin";
    assert_string_equal(step(&run), "Hero enter Coin;");
    assert_string_equal(step(&run), "Hero exit nothing;");
    assert_string_equal(step(&run), "");
    end(&run);
}

/* 0.025 s is a step and a half. */
static void stay_keeps_an_interval_that_is_no_whole_number_of_steps(void **state)
{
    Run run;
    begin(&run, "'stay': {'type': 'on_collision_stay', 'in': {'interval': 0.025}}",
          HERO BODY("Lava", 0, 0, BOX(9, 9)));
    for (const char *fires = "..xx.xx.xx"; *fires; fires++)
        assert_int_equal(*step(&run) != 0, *fires == 'x');
    end(&run);
}

static void a_swept_collider_meets_what_it_passes_but_not_what_it_jumps(void **state)
{
    Run run;
    begin(&run, EVENTS,
          BODY("Shot", 0, 0, SHAPE(ROUND(2) TRIGGER "'swept': true,") BRAIN)
              BODY("Foe", 50, 0, BOX(16, 16)));
    put(run.world, "Shot", 100, 0, SW_MOVED_ALONG);
    put(run.world, "Shot", 100, 90, SW_MOVED_BY_JUMP);
    assert_string_equal(step(&run), "Shot enter Foe;");
    assert_true(output(&run, "normal_x") == -1 && output(&run, "point_x") == 42);
    put(run.world, "Shot", 0, -90, SW_MOVED_BY_JUMP);
    assert_string_equal(step(&run), "Shot exit Foe;");
    put(run.world, "Shot", 50, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "Shot enter Foe;");
    put(run.world, "Shot", 100, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "Shot exit Foe;");
    end(&run);
}

static void a_blocked_move_bumps_both_and_sweeps_the_way_that_it_slid(void **state)
{
    Run run;
    begin(&run, EVENTS,
          BODY("Hero", 0, -100, SHAPE(SIZE(20, 20) "'swept': true,") BRAIN)
              BODY("Floor", 0, 20, BOX(900, 20) BRAIN)
                  BODY("Low", 130, 0, SHAPE(SIZE(4, 4) TRIGGER))
                      BODY("High", 150, -50, SHAPE(SIZE(4, 4) TRIGGER)));
    sw_move_with_solids(run.world, fixture_object(run.world, "Hero"), (SwVec2){300, 300});
    assert_string_equal(step(&run), "Hero enter Low;Hero bump Floor;Floor bump Hero;");
    assert_true(output(&run, "normal_y") == 1);
    assert_string_equal(step(&run), "Hero exit Low;");
    end(&run);
}

static void report(SwWorld *world, SwVec2 normal, double strength)
{
    sw_collisions_report_contact(world, fixture_object(world, "Crate/Shape")->id,
                                 fixture_object(world, "Hero/Shape")->id,
                                 (SwTouch){normal, .strength = strength});
}

static void a_pair_with_a_dynamic_body_lasts_for_as_long_as_it_is_reported(void **state)
{
    Run run;
    begin(&run, EVENTS, HERO BODY("Crate", 19, 0, BOX(20, 20)));
    SwWorld *world = run.world;
    sw_collisions_set_dynamic(world, fixture_object(world, "Crate/Shape"), true);
    assert_string_equal(step(&run), "");
    put(world, "Crate", 20.25, 0, SW_MOVED_BY_PHYSICS);
    for (int i = 0; i < 2; i++) {
        report(world, (SwVec2){0, 1}, 2);
        report(world, (SwVec2){1, 0}, 5);
        report(world, (SwVec2){0, 1}, 3);
        assert_string_equal(step(&run), i ? "Hero stay Crate;" : "Hero enter Crate;");
        assert_true(output(&run, "normal_x") == -1 && output(&run, "strength") == 10);
        assert_true(
            sw_objects_touch(world, fixture_object(world, "Hero"), fixture_object(world, "Crate")));
    }
    assert_string_equal(step(&run), "Hero exit Crate;");
    assert_false(
        sw_objects_touch(world, fixture_object(world, "Hero"), fixture_object(world, "Crate")));
    end(&run);
}

static void a_position_that_is_not_finite_is_a_fault_and_changes_nothing(void **state)
{
    const char *const inputs[] = {"'move', 'in': {'dx': 3, 'dy'",
                                  "'set_position', 'in': {'x': 3, 'y'"};
    for (int i = 0; i < SW_COUNT(inputs); i++) {
        char *nodes = sw_format("'start': {'type': 'on_start', 'next': {'then': 'go'}}, 'go': "
                                "{'type': %s: {'expr': '1e308 * (dt + 10)'}}}",
                                inputs[i]);
        Run run;
        begin(&run, nodes, HERO);
        step(&run);
        assert_int_equal(run.fault.code, SW_ERROR_RUN);
        assert_contains(run.fault.cause, "(3, inf), which is not finite");
        assert_at(run.world, "Hero", 0, 0);
        end(&run);
        free(nodes);
    }
}

enum { CROWD = 12 };

/* A box of 20 px, as the test last set it. */
typedef struct {
    char name[8], shape[16];
    int x, layer;
    bool is_off, is_trigger, is_dynamic;
    bool met[CROWD]; /* At the last sorting. */
} Member;

static void make_anew(SwWorld *world, Member *crowd, int index)
{
    SwObject *object = fixture_object(world, crowd[index].name);
    const char *id = sw_item_id(object->item);
    sw_object_destroy(world, object);
    sw_world_instantiate(world, id);
    crowd[index].x = crowd[index].layer = 0;
    crowd[index].is_off = crowd[index].is_trigger = crowd[index].is_dynamic = false;
    for (int i = 0; i < CROWD; i++) crowd[index].met[i] = crowd[i].met[index] = false;
}

static void change_one(SwWorld *world, Member *crowd, SwRng *rng)
{
    int index = sw_rng_below(rng, CROWD), choice = sw_rng_below(rng, 14);
    Member *one = &crowd[index];
    if (choice == 0) {
        make_anew(world, crowd, index);
    } else if (choice == 1) {
        one->is_off ^= true;
        set(world, one->name, "enabled", (SwValue){.flag = !one->is_off});
    } else if (choice == 2) {
        one->layer ^= 1;
        set(world, one->shape, "layer", (SwValue){.index = one->layer});
    } else if (choice == 3) {
        one->is_trigger ^= true;
        set(world, one->shape, "trigger", (SwValue){.flag = one->is_trigger});
    } else if (choice == 4) {
        one->is_dynamic ^= true;
        sw_collisions_set_dynamic(world, fixture_object(world, one->shape), one->is_dynamic);
    }
    if (choice < 5 && sw_rng_below(rng, 2)) return;
    one->x = choice < 7 ? sw_rng_below(rng, 140) : one->x + sw_rng_below(rng, 5) - 2;
    put(world, one->name, one->x, 0, SW_MOVED_ALONG);
}

static bool should_meet(const Member *a, const Member *b)
{
    bool is_for_physics = (a->is_dynamic || b->is_dynamic) && !a->is_trigger && !b->is_trigger;
    return a != b && !a->is_off && !b->is_off && !is_for_physics && abs(a->x - b->x) < 20;
}

static bool was_heard(const char *heard, const Member *a, const char *event, const Member *b)
{
    char line[32];
    snprintf(line, sizeof line, "%.7s %s %.7s;", a->name, event, b->name);
    return strstr(heard, line) != NULL;
}

static void assert_step_tells_what_meets(Run *run, Member *crowd, unsigned seed)
{
    const char *heard = step(run);
    int sides = 0;
    for (Member *a = crowd; a < crowd + CROWD; a++) {
        for (int i = 0; i < CROWD; i++) {
            const Member *b = &crowd[i];
            bool meets = should_meet(a, b), met = a->met[i];
            if (was_heard(heard, a, "enter", b) != (meets && !met) ||
                was_heard(heard, a, "stay", b) != (meets && met) ||
                was_heard(heard, a, "exit", b) != (!meets && met && !a->is_off))
                fail_msg("seed %u: %s and %s in \"%s\"", seed, a->name, b->name, heard);
            a->met[i] = meets;
            sides += meets;
        }
    }
    assert_int_equal(2 * sw_collisions_pair_count(run->world), sides);
}

/* Most steps change little, so that the table is often left as it is. */
static void the_pairs_are_those_that_a_look_at_every_two_finds(void **state)
{
    Seeds seeds = seeds_up_to(4);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        Member crowd[CROWD] = {0};
        SwBuffer objects = {0};
        for (int i = 0; i < CROWD; i++) {
            snprintf(crowd[i].name, sizeof crowd[i].name, "%c", 'A' + i);
            snprintf(crowd[i].shape, sizeof crowd[i].shape, "%c/Shape", 'A' + i);
            sw_buffer_printf(&objects, BODY("%s", 0, 0, BOX(20, 20) BRAIN), crowd[i].name);
        }
        Run run;
        begin(&run, EVENTS, sw_buffer_text(&objects));
        SwRng rng = sw_rng_from_seed(seed);
        for (int i = 0; i < 200; i++) {
            for (int left = sw_rng_below(&rng, 3); left; left--) change_one(run.world, crowd, &rng);
            assert_step_tells_what_meets(&run, crowd, seed);
        }
        end(&run);
        sw_buffer_free(&objects);
    }
}

static void pairs_are_sorted_in_a_pause_as_soon_as_a_collider_runs_paused(void **state)
{
    Run run;
    begin(&run, EVENTS, HERO BODY("Coin", 50, 0, BOX(9, 9)));
    sw_world_set_paused(run.world, true);
    step(&run);
    put(run.world, "Hero", 50, 0, SW_MOVED_BY_JUMP);
    assert_string_equal(step(&run), "");
    assert_int_equal(sw_collisions_pair_count(run.world), 0);
    set(run.world, "Hero", "runs_paused", (SwValue){.flag = true});
    assert_string_equal(step(&run), "Hero enter Coin;");
    end(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_enters_stays_and_exits_and_touching_is_none_of_them),
        cmocka_unit_test(a_pair_ends_only_when_it_no_longer_meets),
        cmocka_unit_test(what_one_has_destroyed_is_never_met_by_the_next),
        cmocka_unit_test(stay_keeps_an_interval_that_is_no_whole_number_of_steps),
        cmocka_unit_test(a_swept_collider_meets_what_it_passes_but_not_what_it_jumps),
        cmocka_unit_test(a_blocked_move_bumps_both_and_sweeps_the_way_that_it_slid),
        cmocka_unit_test(a_pair_with_a_dynamic_body_lasts_for_as_long_as_it_is_reported),
        cmocka_unit_test(a_position_that_is_not_finite_is_a_fault_and_changes_nothing),
        cmocka_unit_test(the_pairs_are_those_that_a_look_at_every_two_finds),
        cmocka_unit_test(pairs_are_sorted_in_a_pause_as_soon_as_a_collider_runs_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
