/* The nodes for joints and for dragging. A step is 0.1 s, and each crate weighs 1 kg. */
#include "runtime/physics/controls.h"
#include "runtime/physics/joints.h"
#include "runtime/world/spawn.h"
#include "tests/unit/graph/game.h"

#define CRATE(name, keys, more)                                                                    \
    "{'id': '" name "', 'name': '" name "', " keys ", 'children': ["                               \
    "{'type': 'collider', 'width': 100, 'height': 100}, {'type': 'rigidbody'}, " more "]},"
#define HERO CRATE("Hero", "'x': 0", BRAIN)
#define BOX CRATE("Box", "'x': 200", "")
#define PIN(id, keys) "{'id': '" id "', 'name': '" id "', 'type': 'joint', " keys "},"
#define REF(id) "{'ref': '" id "'}"
#define WEIGHTLESS "'gravity_y': 0,"

static SwVec2 at(Game *game, const char *path)
{
    return sw_object_transform(game->world, fixture_object(game->world, path))->origin;
}

static SwJointState state_of(Game *game, const char *path)
{
    return sw_joint_state(game->world, fixture_object(game->world, path));
}

static void both_bodies_hear_of_a_break_once_and_before_their_update(void **state)
{
    assert_says(
        2, "1:'Weld' 1:'Weld' 1:0 1:0 2:0 2:0",
        NODES(NODE("broke", "on_joint_broke", "", THEN("say")), LOG("say", FROM("broke.joint"), ""),
              TICK("zero"), LOG("zero", "0", "")),
        .in_play = true,
        .objects = HERO CRATE("Box", "'x': 200", BRAIN) PIN("Pin",
                                                            "'body_b': 'Hero', 'kind': 'weld'")
            PIN("Weld", "'kind': 'weld', 'body_a': 'Hero', 'body_b': 'Box', 'break_force': 100"));
}

static void a_destroyed_body_breaks_nothing(void **state)
{
    assert_says(4, "",
                NODES(NODE("broke", "on_joint_broke", "", THEN("say")), LOG("say", "1", ""),
                      TICK("end"), NODE("end", "destroy", "'object': " REF("Box"), "")),
                .in_play = true,
                .objects =
                    HERO BOX PIN("Weld", "'body_a': 'Hero', 'body_b': 'Box', 'break_force': 100"));
}

static void connect_holds_the_nearest_point_of_a_soft_body(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("tie"), NODE("tie", "connect", "'x': 45, 'attach_a': 'point'", "")),
        .in_play = true,
        .objects =
            "{'name': 'Hero', 'children': [{'type': 'softbody', 'radius': 50}, " BRAIN "]}"});
    game_run(game, 5);
    assert_near(state_of(game, "Joint").anchor_a.x, 50, 0.5);
    game_free(game);
}

static void a_spring_returns_to_its_rest_length_and_a_rod_keeps_its_own(void **state)
{
#define TIED(id, keys)                                                                             \
    PIN(id "Tie", "'kind': 'distance', 'body_a': '" id "', 'end_y': -100, 'rest_length': "         \
                  "60, " keys)
    Game *game = game_new(
        (GameDef){NODES(START("say"), LOG("say", "0", "")), .in_play = true,
                  .objects = HERO BOX TIED("Hero", "'spring_hertz': 1") TIED("Box", "'x': 200")});
    game_run(game, 60);
    double sag = sw_world_gravity(game->world).y / (4 * SW_PI * SW_PI);
    assert_near(state_of(game, "HeroTie").travel, 60 + sag, 1);
    assert_near(state_of(game, "BoxTie").travel, 100, 0.1);
    game_free(game);
}

static void connect_hangs_a_body_on_a_rope_from_the_world(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(START("tie"),
                        NODE("tie", "connect", "'kind': 'distance', 'end_y': -100, 'upper': 150",
                             THEN("say")),
                        LOG("say", FROM("tie.joint"), "")),
                  .in_play = true, .objects = HERO BOX "{'id': 'Shelf', 'name': 'Shelf'}"});
    assert_string_equal(game_run(game, 20), "1:'Joint'");
    assert_near(at(game, "Hero").y, 50, 0.1);
    /* No file holds it, and an edit of the files leaves it be. */
    sw_object_set_parent(game->world, fixture_object(game->world, "Box"),
                         fixture_object(game->world, "Shelf"), true, NULL);
    game_set(game, "Shelf", "opacity", "0.5");
    game_set(game, "Box", "type", "'sprite'");
    game_run(game, 2);
    assert_near(state_of(game, "Joint").force.y, -980, 1);
    game_free(game);
}

/* Welded, 100 px/s of one crate becomes 50 px/s of both. */
static void a_connected_joint_goes_with_either_body(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("glue"),
              NODE("glue", "connect", "'kind': 'weld', 'other': " REF("Box"), THEN("kick")),
              NODE("kick", "apply_impulse", "'x': 100", THEN("wait")),
              WAIT("wait", "1", THEN("end")),
              NODE("end", "destroy", "'object': " REF("Box"), THEN("again")),
              NODE("again", "connect", "'other': " REF("Box"), "")),
        .settings = WEIGHTLESS, .in_play = true, .objects = HERO BOX});
    game_run(game, 10);
    assert_near(at(game, "Box").x, 250, 0.1);
    game_run(game, 2);
    assert_null(sw_world_find_path(game->world, "Joint"));
    game_free(game);
}

static void connect_refuses_an_unknown_kind_and_a_number_that_is_not_finite(void **state)
{
    const char *inputs[] = {"'kind': " EXPR("`gl` + `ue`"), "'x': " EXPR("1e308 * 10")};
    const char *causes[] = {"\"glue\" is not a kind of joint", "not finite"};
    for (int i = 0; i < SW_COUNT(inputs); i++) {
        char *nodes = sw_format(START("tie") NODE("tie", "connect", "%s", ""), inputs[i]);
        Game *game = game_new((GameDef){nodes, .in_play = true, .objects = HERO});
        game_run(game, 1);
        assert_non_null(strstr(game->fault.cause, causes[i]));
        assert_null(sw_world_find_path(game->world, "Joint"));
        game_free(game);
        free(nodes);
    }
}

static void disconnect_takes_a_joint_a_pair_or_a_whole_body(void **state)
{
    const char *inputs[] = {"'object': " REF("Top"), "'other': " REF("Box"), ""};
    const bool keeps_top[] = {false, true, false}, keeps_link[] = {true, false, false};
    for (int i = 0; i < SW_COUNT(inputs); i++) {
        char *nodes = sw_format(START("tie") NODE("tie", "connect", "'other': " REF("Box"),
                                                  THEN("cut")) NODE("cut", "disconnect", "%s", ""),
                                inputs[i]);
        Game *game = game_new((GameDef){nodes, .in_play = true,
                                        .objects = HERO BOX PIN("Top", "'body_b': 'Hero'")
                                            PIN("Link", "'body_a': 'Box', 'body_b': 'Hero'")
                                                PIN("Other", "'body_b': 'Box'")});
        game_run(game, 1);
        assert_int_equal(state_of(game, "Top").is_active, keeps_top[i]);
        assert_int_equal(state_of(game, "Link").is_active, keeps_link[i]);
        assert_int_equal(sw_world_find_path(game->world, "Joint") != NULL, keeps_link[i]);
        assert_true(state_of(game, "Other").is_active);
        game_free(game);
        free(nodes);
    }
}

/* The crate has slept for a second when its motor starts. */
static void set_motor_wakes_and_turns_what_joint_state_reads(void **state)
{
    assert_says(
        27, "26:'45 90 980'",
        NODES(START("rest"), WAIT("rest", "2", THEN("go")),
              NODE("go", "set_motor", "'speed': 90", THEN("wait")),
              WAIT("wait", "0.5", THEN("say")), NODE("pin", "joint_state", "", ""),
              NODE("text", "expression",
                   "'text': 'round(a) + ` ` + round(s) + ` ` + round(f)', "
                   "'a': " FROM("pin.angle") ", 's': " FROM("pin.spin") ", 'f': " FROM("pin.force"),
                   ""),
              LOG("say", FROM("text.value"), "")),
        .in_play = true, .objects = CRATE("Hero", "'x': 0", BRAIN ", {'type': 'joint'}"));
}

static void a_body_of_any_mass_is_dragged_and_thrown_with_two_nodes(void **state)
{
    const char *masses[] = {"0.001", "1000"};
    for (int i = 0; i < SW_COUNT(masses); i++) {
        char *objects = sw_format("{'children': [" BRAIN
                                  "]}, {'name': 'Box', 'children': [{'type': 'collider'}, "
                                  "{'type': 'rigidbody', 'mass': %s, 'lock_rotation': true}]}",
                                  masses[i]);
        Game *game = game_new(
            (GameDef){NODES(NODE("click", "on_action", "'action': 'hand'",
                                 "'pressed': 'take', 'released': 'drop'"),
                            NODE("take", "grab", "", THEN("say")),
                            LOG("say", FROM("take.object"), ""), NODE("drop", "release", "", "")),
                      .settings = WEIGHTLESS "'actions': {'hand': ['mouse:left']},",
                      .in_play = true, .objects = objects});
        sw_world_set_pointer(game->world, (SwVec2){20, 0});
        sw_world_set_control(game->world, "mouse:left", true);
        assert_string_equal(game_run(game, 1), "1:null");
        sw_world_set_control(game->world, "mouse:left", false);
        game_run(game, 1);
        sw_world_set_pointer(game->world, (SwVec2){10, 5});
        sw_world_set_control(game->world, "mouse:left", true);
        assert_string_equal(game_run(game, 1), "3:'Box'");
        sw_world_set_pointer(game->world, (SwVec2){110, 105});
        game_run(game, 30);
        assert_near(at(game, "Box").x, 100, 0.01);
        assert_near(at(game, "Box").y, 100, 0.01);

        /* 30 px a step is 300 px/s. */
        for (int step = 1; step <= 10; step++) {
            sw_world_set_pointer(game->world, (SwVec2){110 + 30 * step, 105});
            if (step == 10) sw_world_set_control(game->world, "mouse:left", false);
            game_run(game, 1);
        }
        double thrown_from = at(game, "Box").x;
        game_run(game, 10);
        assert_near(at(game, "Box").x - thrown_from, 300, 0.5);
        game_free(game);
        free(objects);
    }
}

/* 980 - 480 px/s^2 are left of gravity: 500 * 0.1^2 * (1 + 2 + 3) px in three steps. */
static void a_weak_grab_cannot_lift(void **state)
{
    Game *game = game_new((GameDef){
        START("take")
            NODE("take", "grab", "'object': " REF("Hero") ", 'x': 0, 'y': 0, 'strength': 480", ""),
        .in_play = true, .objects = HERO});
    sw_world_set_pointer(game->world, (SwVec2){0, -500});
    game_run(game, 3);
    assert_near(at(game, "Hero").y, 30, 0.01);
    game_free(game);
}

static void a_grab_follows_an_object_for_as_long_as_that_exists(void **state)
{
    Game *game = game_new((GameDef){
        START("take") NODE("take", "grab",
                           "'object': " REF("Hero") ", 'x': 0, 'y': 0, 'follow': " REF("Hand"), ""),
        .in_play = true, .objects = HERO "{'name': 'Hand', 'id': 'Hand', 'x': 200}"});
    sw_world_set_pointer(game->world, (SwVec2){-500, 0});
    game_run(game, 30);
    assert_near(at(game, "Hero").x, 200, 0.01);
    sw_object_destroy(game->world, fixture_object(game->world, "Hand"));
    game_run(game, 10);
    assert_near(at(game, "Hero").x, 200, 0.01);
    assert_true(at(game, "Hero").y > 490);
    game_free(game);
}

static void a_steady_step_with_joints_allocates_nothing(void **state)
{
    Game *game = game_new(
        (GameDef){TICK("go") NODE("go", "set_motor", "'speed': " EXPR("time"), ""), .in_play = true,
                  .objects = CRATE("Hero", "'x': 0", BRAIN ", {'type': 'joint'}")});
    game_run(game, 3);
    long before = game_allocations();
    for (int i = 0; i < 10; i++) sw_world_step(game->world);
    assert_int_equal(game_allocations(), before);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_bodies_hear_of_a_break_once_and_before_their_update),
        cmocka_unit_test(a_destroyed_body_breaks_nothing),
        cmocka_unit_test(connect_holds_the_nearest_point_of_a_soft_body),
        cmocka_unit_test(a_spring_returns_to_its_rest_length_and_a_rod_keeps_its_own),
        cmocka_unit_test(connect_hangs_a_body_on_a_rope_from_the_world),
        cmocka_unit_test(a_connected_joint_goes_with_either_body),
        cmocka_unit_test(connect_refuses_an_unknown_kind_and_a_number_that_is_not_finite),
        cmocka_unit_test(disconnect_takes_a_joint_a_pair_or_a_whole_body),
        cmocka_unit_test(set_motor_wakes_and_turns_what_joint_state_reads),
        cmocka_unit_test(a_body_of_any_mass_is_dragged_and_thrown_with_two_nodes),
        cmocka_unit_test(a_weak_grab_cannot_lift),
        cmocka_unit_test(a_grab_follows_an_object_for_as_long_as_that_exists),
        cmocka_unit_test(a_steady_step_with_joints_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
