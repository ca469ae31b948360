/* Pause, time scale and changes of scene. */
#include "runtime/physics/controls.h"
#include "runtime/physics/grab.h"
#include "runtime/world/game_time.h"
#include "runtime/world/scenes.h"
#include "runtime/world/spawn.h"
#include "tests/unit/graph/game.h"

#define OTHER_GRAPH "{'type': 'behavior', 'name': 'Mind', 'graph': '" GAME_LIBRARY "'}"
#define GRAPH(nodes) "{'nodes': {" nodes "}}"
#define MENU "{'name': 'Menu', 'runs_paused': true, 'children': [" OTHER_GRAPH "]}"
#define HERO "{'name': 'Hero', 'children': [" BRAIN "]}"
#define FILES(...) .files = SW_KEYS(__VA_ARGS__)
#define SCENE(objects) "{'objects': [" objects "]}"
#define GO(id, scene, more) NODE(id, "change_scene", "'scene': '" scene "'," more, "")
#define ON_JUMP                                                                                    \
    NODES(NODE("on", "on_action", "'action': 'jump'", "'pressed': 'down', 'released': 'up'"),      \
          LOG("down", "'down'", ""), LOG("up", "'up'", ""))
#define ON_TOUCH                                                                                   \
    NODES(NODE("in", "on_collision_enter", "", THEN("hello")), LOG("hello", "'enter'", ""),        \
          NODE("out", "on_collision_exit", "", THEN("bye")), LOG("bye", "'exit'", ""))

static void go_to(Game *game, const char *scene)
{
    assert_true(sw_world_change_scene(game->world, &(SwSceneChange){scene}, NULL));
    sw_world_step(game->world);
}

static const char *top_names(Game *game)
{
    sw_buffer_clear(&game->taken);
    for (const SwObject *each = sw_object_first_child(game->world, NULL); each;
         each = sw_object_next_sibling(game->world, each))
        sw_buffer_printf(&game->taken, "%s ", sw_props_name(&each->props));
    return sw_buffer_text(&game->taken);
}

static void a_time_scale_stretches_dt_time_waits_and_timers(void **state)
{
#define SLOW(next) START("slow") NODE("slow", "set_time_scale", "'scale': 0.5", next)
    assert_says(3, "1:'0.1 0' 2:'0.05 0.1' 3:'0.05 0.15'",
                SLOW("") TICK("say") LOG("say", EXPR("dt + ` ` + round(time * 100) / 100"), ""));
    assert_says(9, "6:1", SLOW(THEN("wait")) WAIT("wait", "0.25", THEN("say")) LOG("say", "1", ""));
    assert_says(13, "5:1 9:2 13:3",
                SLOW("") NODE("every", "every", "'seconds': 0.2", THEN("say"))
                    LOG("say", FROM("every.count"), ""));
    assert_says(8, "1:1 7:1",
                SLOW("") TICK("gate") NODE("gate", "cooldown", "'seconds': 0.3", "'ready': 'say'")
                    LOG("say", "1", ""));
    assert_says(3, "1:0 2:0.05 3:0.1",
                SLOW("") NODE("on", "on_state", "'state': 'idle', 'at_start': true",
                              "'update': 'say'") LOG("say", FROM("on.seconds"), ""));
    assert_says(4, "1:0.5",
                SLOW(THEN("say")) NODE("now", "game_time", "", "")
                    LOG("say", FROM("now.scale"), ""));
}

static void only_what_runs_paused_goes_on_and_both_hear_of_it(void **state)
{
    assert_says(6, "1:'tick' 2:'paused' 5:'resumed' 5:'tick' 6:'waited' 6:'tick'",
                NODES(TICK("say"), LOG("say", "'tick'", ""), START("wait"),
                      WAIT("wait", "0.2", THEN("late")), LOG("late", "'waited'", ""),
                      NODE("on", "on_pause", "", "'paused': 'a', 'resumed': 'b'"),
                      LOG("a", "'paused'", ""), LOG("b", "'resumed'", "")),
                .objects = HERO "," MENU,
                .library = GRAPH(START("stop") NODE("stop", "set_paused", "", THEN("wait")) WAIT(
                    "wait", "0.3", THEN("go")) NODE("go", "set_paused", "'paused': false", "")));
}

static void one_node_pauses_and_resumes_by_turns(void **state)
{
    assert_says(9, "4:'paused' 6:'resumed' 8:'paused'",
                NODES(NODE("on", "on_pause", "", "'paused': 'a', 'resumed': 'b'"),
                      LOG("a", "'paused'", ""), LOG("b", "'resumed'", "")),
                .objects = HERO "," MENU,
                .library = GRAPH(NODE("every", "every", "'seconds': 0.2", THEN("toggle"))
                                     NODE("toggle", "toggle_pause", "", "")));
}

static void a_message_reaches_a_paused_behavior_and_each_keeps_its_dt(void **state)
{
    assert_says(2, "1:0.1 1:0.1 2:0 2:0.1",
                NODE("on", "on_message", "'message': 'hi'", THEN("say")) LOG("say", EXPR("dt"), ""),
                .settings = "'messages': {'hi': {}}", .objects = HERO "," MENU,
                .library = GRAPH(NODES(TICK("stop"), NODE("stop", "set_paused", "", THEN("tell")),
                                       NODE("tell", "broadcast", "'message': 'hi'", THEN("say")),
                                       LOG("say", EXPR("dt"), ""))));
}

static void a_wait_keeps_what_is_left_when_its_object_begins_to_run_paused(void **state)
{
    Game *game =
        game_new((GameDef){START("wait") WAIT("wait", "0.3", THEN("say")) LOG("say", "1", "")});
    game_run(game, 2);
    sw_world_set_paused(game->world, true);
    game_run(game, 5);
    game_set(game, "hero", "runs_paused", "true");
    assert_string_equal(game_run(game, 5), "9:1");
    game_free(game);
}

static void presses_and_releases_stay_in_pairs_across_a_pause(void **state)
{
    Game *game = game_new((GameDef){ON_JUMP, .settings = "'actions': {'jump': []}"});
    SwWorld *world = game->world;
    /* For each step: whether it is paused, and whether the key is down. */
    const char *paused = ".PP..PP...PP..", *down = "DD....DD.DD.D.";
    for (int i = 0; paused[i]; i++) {
        sw_world_set_paused(world, paused[i] == 'P');
        sw_world_set_action(world, 0, down[i] == 'D');
        sw_world_step(world);
    }
    assert_string_equal(game_run(game, 0), "1:'down' 4:'up' 10:'down' 13:'up' 13:'down' 14:'up'");
    game_free(game);
}

static void a_paused_body_hears_later_what_a_running_one_did_to_it(void **state)
{
    Game *game = game_new((GameDef){
        ON_TOUCH, .objects = "{'name': 'Hero', 'children': [{'type': 'collider'}, " BRAIN "]},"
                             "{'name': 'Hand', 'x': 99, 'runs_paused': true, 'children':"
                             " [{'type': 'collider', 'trigger': true}, " BRAIN "]}"});
    SwWorld *world = game->world;
    sw_world_set_paused(world, true);
    sw_object_place(world, fixture_object(world, "Hand"), (SwVec2){0}, 0, SW_MOVED_BY_JUMP);
    assert_string_equal(game_run(game, 2), "1:'enter'");
    sw_world_destroy(world, fixture_object(world, "Hand")->id);
    assert_string_equal(game_run(game, 2), "");
    sw_world_set_paused(world, false);
    assert_string_equal(game_run(game, 2), "5:'enter' 5:'exit'");
    game_free(game);
}

/* A walker that pushes a crate, a bouncing ball, a pendulum, a lift and a ray. */
static Game *playground(const char *more)
{
    char *objects = sw_format(
        "{'y': 100, 'children': [{'type': 'collider', 'width': 2000}]},"
        "{'name': 'Walker', 'y': 60, 'children': [{'type': 'collider'}, {'type': 'ray'}," BRAIN
        "]},"
        "{'name': 'Crate', 'x': 60, 'y': 68, 'children': [{'type': 'collider'},"
        " {'type': 'rigidbody'}," OTHER_GRAPH "]},"
        "{'name': 'Ball', 'x': -200, 'children': [{'type': 'collider', 'shape': 'circle',"
        " 'bounciness': 0.6}, {'type': 'rigidbody'}," OTHER_GRAPH "]},"
        "{'name': 'Bob', 'x': -500, 'y': -200, 'children': [{'type': 'collider'},"
        " {'type': 'rigidbody'}, {'type': 'joint', 'x': 80}]},"
        "{'name': 'Lift', 'x': -800, 'children': [{'type': 'collider'},"
        " {'type': 'rigidbody', 'motion': 'kinematic', 'velocity_y': -30}]}, %s",
        more);
    Game *game = game_new(
        (GameDef){NODES(TICK("walk"),
                        NODE("walk", "move_character", "'velocity_x': 40, 'velocity_y': 50", ""),
                        NODE("land", "on_land", "", THEN("say")), LOG("say", "'land'", ""),
                        NODE("stay", "on_collision_stay", "'interval': 0.5", THEN("again")),
                        LOG("again", "'stay'", "")),
                  .objects = objects, .library = GRAPH(ON_TOUCH), .in_play = true});
    free(objects);
    return game;
}

static void add_without_steps(SwBuffer *out, const char *said)
{
    for (; *said; said++)
        if (*said >= 'a' && *said <= 'z') sw_buffer_add_char(out, *said);
}

static void pauses_change_nothing_of_what_happens(void **state)
{
    static const char *const names[] = {"Walker", "Crate", "Ball", "Bob", "Lift"};
    Game *plain = playground(""), *broken = playground("");
    SwBuffer plainly = {0}, brokenly = {0};
    SwRng rng = sw_rng_from_seed(7);
    for (int step = 0; step < 40; step++) {
        add_without_steps(&plainly, game_run(plain, 1));
        add_without_steps(&brokenly, game_run(broken, 1));
        sw_world_set_paused(broken->world, true);
        assert_string_equal(game_run(broken, (int)(sw_rng_unit(&rng) * 4)), "");
        sw_world_set_paused(broken->world, false);
    }
    assert_contains(plainly.bytes, "land");
    assert_contains(plainly.bytes, "exit");
    assert_string_equal(brokenly.bytes, plainly.bytes);
    assert_true(fixture_object(plain->world, "Crate")->props.x > 70);
    for (int i = 0; i < SW_COUNT(names); i++) {
        const SwProps *wanted = &fixture_object(plain->world, names[i])->props;
        assert_near(fixture_object(broken->world, names[i])->props.x, wanted->x, 0);
        assert_near(fixture_object(broken->world, names[i])->props.y, wanted->y, 0);
    }
    sw_buffer_free(&plainly);
    sw_buffer_free(&brokenly);
    game_free(plain);
    game_free(broken);
}

static void bodies_stay_in_touch_while_something_else_collides_in_a_pause(void **state)
{
    Game *game = playground("{'x': 5000, 'runs_paused': true, 'children': [{'type': 'collider'}]}");
    Game *plain = playground("");
    SwBuffer plainly = {0}, after_pause = {0};
    sw_object_destroy(plain->world, fixture_object(plain->world, "Walker"));
    sw_object_destroy(game->world, fixture_object(game->world, "Walker"));
    game_run(plain, 60);
    game_run(game, 60);
    sw_world_set_paused(game->world, true);
    game_run(game, 3);
    sw_world_set_paused(game->world, false);
    add_without_steps(&plainly, game_run(plain, 10));
    add_without_steps(&after_pause, game_run(game, 10));
    assert_string_equal(sw_buffer_text(&after_pause), sw_buffer_text(&plainly));
    sw_buffer_free(&plainly);
    sw_buffer_free(&after_pause);
    game_free(plain);
    game_free(game);
}

static void bodies_and_characters_move_by_the_time_scale(void **state)
{
    const double scales[] = {0, 0.25, 2};
    for (int i = 0; i < SW_COUNT(scales); i++) {
        Game *game = playground("");
        sw_world_set_time_scale(game->world, scales[i]);
        game_run(game, 2);
        assert_near(fixture_object(game->world, "Lift")->props.y, -6 * scales[i], 1e-4);
        assert_near(fixture_object(game->world, "Walker")->props.x, 8 * scales[i], 1e-6);
        game_free(game);
    }
}

static void a_scene_changes_at_the_end_of_the_step_and_variables_stay(void **state)
{
    assert_says(3, "1:'still here' 2:5 2:'b.scene.json'",
                NODES(START("set"), SET("set", "score", "5", THEN("go")),
                      GO("go", "b.scene.json", ""), TICK("say"), LOG("say", "'still here'", ""),
                      NODE("end", "on_destroy", "", THEN("say"))),
                .settings = "'variables': {" NUMBER("score", "0") "}", .in_play = true,
                .library = GRAPH(NODES(START("say"), LOG("say", EXPR("score"), THEN("where")),
                                       NODE("here", "current_scene", "", ""),
                                       LOG("where", FROM("here.scene"), ""))),
                FILES("b.scene.json", SCENE(OTHER_GRAPH)));
}

static void a_fade_darkens_changes_and_clears_however_often_it_is_asked_for(void **state)
{
    Game *game =
        game_new((GameDef){TICK("go") GO("go", "b.scene.json", "'fade': 0.3, 'color': '#f00'"),
                           .in_play = true, FILES("b.scene.json", SCENE(""))});
    const int alphas[] = {85, 170, 255, 170, 85, 0};
    for (int i = 0; i < SW_COUNT(alphas); i++) {
        game_run(game, 1);
        assert_int_equal(sw_world_fade(game->world).alpha, alphas[i]);
        assert_int_equal(sw_world_fade(game->world).red, alphas[i] ? 255 : 0);
        assert_int_equal(sw_world_scene_changes(game->world), i >= 2);
    }
    game_free(game);
}

static void a_restart_makes_the_scene_anew_and_resets_time_and_gravity(void **state)
{
    Game *game =
        game_new((GameDef){NODES(START("say"), LOG("say", EXPR("dt"), THEN("again")),
                                 NODE("again", "restart_scene", "'fade': 0.2", THEN("slow")),
                                 NODE("slow", "set_time_scale", "'scale': 3", THEN("stop")),
                                 NODE("stop", "set_paused", "", "")),
                           .in_play = true});
    sw_world_set_gravity(game->world, (SwVec2){1, 2});
    assert_string_equal(game_run(game, 3), "1:0.1 3:0.1");
    assert_near(sw_world_gravity(game->world).y, 980, 0);
    game_free(game);
}

#define HERO_PREFAB                                                                                \
    "{'name': 'Hero', 'persistent': true, 'tags': ['hero'], 'children': ["                         \
    " {'type': 'collider', 'name': 'Body'}, {'type': 'rigidbody', 'velocity_x': 10,"               \
    " 'gravity_scale': 0}," BRAIN "]}"
#define PLACED_HERO(keys) "{'asset': 'hero.prefab.json', " keys "}"

static Game *travelling_hero(void)
{
    return game_new((GameDef){
        NODES(START("wait"), WAIT("wait", "0.5", THEN("late")), LOG("late", "'waited'", ""),
              NODE("on", "on_scene_start", "", THEN("say")),
              NODE("whole", "expression", "'text': 'round(x)', 'x': " FROM("on.x"), ""),
              LOG("say", FROM("whole.value"), "")),
        .objects = "{'name': 'Cave', 'x': 100, 'children': [" PLACED_HERO(
            "'id': 'hero', 'x': 1") "]},"
                                    "{'name': 'Music', 'id': 'music', 'persistent': true}",
        .library = "{'variables': {'who': {'type': 'object'}}, 'nodes': {" START("say")
            LOG("say", EXPR("who"), "") "}}",
        .in_play = true,
        FILES(
            "hero.prefab.json", HERO_PREFAB, "b.scene.json",
            SCENE("{'name': 'Sky', 'id': 'hero'}," PLACED_HERO(
                "'id': 'p', 'name': 'Player', 'x': 50") ", {'name': 'Music', 'persistent': true}, "
                                                        "{'type': 'behavior', 'name': 'Eye',"
                                                        " 'graph': '" GAME_LIBRARY
                                                        "', 'variables': {'who': {'ref': 'p'}}}"),
            "c.scene.json", SCENE("{'name': 'Sky'}"))});
}

static void persistent_objects_go_on_and_are_never_doubled(void **state)
{
    Game *game = travelling_hero();
    SwWorld *world = game->world;
    SwObjectId hero = fixture_object(world, "Cave/Hero")->id;
    const char *const trips[][2] = {
        {NULL, "Cave Music Hero "},          {"b.scene.json", "Sky Hero Music Eye "},
        {NULL, "Sky Hero Music Eye "},       {"c.scene.json", "Sky Hero Music "},
        {FIXTURE_SCENE, "Cave Music Hero "}, {"b.scene.json", "Sky Hero Music Eye "},
    };
    for (int i = 0; i < SW_COUNT(trips); i++) {
        go_to(game, trips[i][0]);
        assert_string_equal(top_names(game), trips[i][1]);
        assert_ptr_equal(fixture_object(world, "Hero"), sw_world_object(world, hero));
        assert_null(sw_world_find_path(world, "Cave/Hero"));
        assert_near(fixture_object(world, "Hero")->props.x, 102 + i, 1e-3);
    }
    assert_string_equal(game_run(game, 0),
                        "1:101 2:101 3:'Hero' 3:50 4:'Hero' 4:50 5:105 6:101 6:'waited'");
    game_free(game);
}

static void assert_lies_at(Game *game, const char *path, double x, double y)
{
    SwVec2 place = sw_object_transform(game->world, fixture_object(game->world, path))->origin;
    assert_near(place.x, x, 1e-9);
    assert_near(place.y, y, 1e-9);
}

static void a_survivor_keeps_what_it_had_from_above(void **state)
{
    Game *game = game_new((GameDef){
        .objects =
            "{'on_screen': true, 'anchor': 'bottom_right', 'runs_paused': true, 'z': 3, "
            "'x': -20, 'children': [{'name': 'Lives', 'persistent': true, 'y': -5, 'z': 1}]},"
            "{'x': 300, 'children': [{'name': 'Map', 'persistent': true, 'x': 7, "
            "'on_screen': true, 'anchor': 'left'}]}",
        FILES("b.scene.json", SCENE("{'name': 'Title', 'on_screen': true, 'anchor': 'center'}")),
        .in_play = true});
    go_to(game, "b.scene.json");
    const SwObject *lives = fixture_object(game->world, "Lives");
    assert_true(lives->props.on_screen && lives->runs_paused);
    assert_int_equal(lives->props.anchor, SW_ANCHOR_BOTTOM_RIGHT);
    assert_near(lives->props.z, 4, 0);
    assert_lies_at(game, "Lives", 940, 535);
    assert_lies_at(game, "Map", 7, 270);
    assert_lies_at(game, "Title", 480, 270);
    game_free(game);
}

static void a_change_ends_a_drag_but_a_hand_that_survives_holds_on(void **state)
{
#define BODY(name)                                                                                 \
    "{'name': '" name "', 'persistent': true, 'children': [{'type': 'rigidbody'}, "                \
    "{'type': 'collider', 'collides_with': []}]},"
    Game *game = game_new(
        (GameDef){.objects = BODY("Dragged") BODY("Carried") "{'name': 'Hand', 'persistent': true}",
                  .in_play = true});
    SwWorld *world = game->world;
    assert_true(sw_grab(world, fixture_object(world, "Dragged"), NULL, (SwVec2){0}, 1e5));
    assert_true(sw_grab(world, fixture_object(world, "Carried"), fixture_object(world, "Hand"),
                        (SwVec2){0}, 1e5));
    go_to(game, NULL);
    game_run(game, 10);
    assert_true(fixture_object(world, "Dragged")->props.y > 400);
    assert_near(fixture_object(world, "Carried")->props.y, 0, 1);
    game_free(game);
}

static void edits_reach_a_survivor_in_another_scene(void **state)
{
    Game *game = travelling_hero();
    go_to(game, "c.scene.json");
    game_set(game, "music", "z", "4");
    assert_near(fixture_object(game->world, "Music")->props.z, 4, 0);
    sw_edit_begin(game->project, "Remove");
    sw_edit_remove(game->project, fixture_item(game->project, "music"));
    sw_edit_end(game->project);
    assert_string_equal(top_names(game), "Sky Hero ");
    game_free(game);
}

static void a_scene_with_faults_stops_only_the_node_that_goes_there(void **state)
{
    Game *game = game_new((GameDef){START("go") GO("go", "b.scene.json", ""), .in_play = true,
                                    FILES("b.scene.json", SCENE("{'type': 'dragon'}"))});
    game_run(game, 2);
    assert_contains(game->fault.cause, "\"b.scene.json\" cannot be played: b.scene.json:1:");
    assert_string_equal(game->fault.subject, "go");
    assert_string_equal(top_names(game), "Hero ");
    game_free(game);

    SwProject *project = game_project((GameDef){START("go") GO("go", "gone.scene.json", "")});
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.fault_count, 1);
    assert_contains(faults.entries[0].cause, "gone.scene.json");
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void quit_ends_a_game_and_a_change_of_scene_an_editor_run(void **state)
{
    const GameDef defs[] = {
        {START("wait") WAIT("wait", "0.1", THEN("end")) NODE("end", "quit", "", ""),
         .in_play = true},
        {START("wait") WAIT("wait", "0.1", THEN("end")) NODE("end", "restart_scene", "", "")},
    };
    for (int i = 0; i < SW_COUNT(defs); i++) {
        Game *game = game_new(defs[i]);
        game_run(game, 1);
        assert_false(sw_world_has_quit(game->world));
        game_run(game, 1);
        assert_true(sw_world_has_quit(game->world));
        assert_int_equal(sw_world_scene_changes(game->world), 0);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_scale_stretches_dt_time_waits_and_timers),
        cmocka_unit_test(only_what_runs_paused_goes_on_and_both_hear_of_it),
        cmocka_unit_test(one_node_pauses_and_resumes_by_turns),
        cmocka_unit_test(a_message_reaches_a_paused_behavior_and_each_keeps_its_dt),
        cmocka_unit_test(a_wait_keeps_what_is_left_when_its_object_begins_to_run_paused),
        cmocka_unit_test(presses_and_releases_stay_in_pairs_across_a_pause),
        cmocka_unit_test(a_paused_body_hears_later_what_a_running_one_did_to_it),
        cmocka_unit_test(pauses_change_nothing_of_what_happens),
        cmocka_unit_test(bodies_stay_in_touch_while_something_else_collides_in_a_pause),
        cmocka_unit_test(bodies_and_characters_move_by_the_time_scale),
        cmocka_unit_test(a_scene_changes_at_the_end_of_the_step_and_variables_stay),
        cmocka_unit_test(a_fade_darkens_changes_and_clears_however_often_it_is_asked_for),
        cmocka_unit_test(a_restart_makes_the_scene_anew_and_resets_time_and_gravity),
        cmocka_unit_test(persistent_objects_go_on_and_are_never_doubled),
        cmocka_unit_test(a_survivor_keeps_what_it_had_from_above),
        cmocka_unit_test(a_change_ends_a_drag_but_a_hand_that_survives_holds_on),
        cmocka_unit_test(edits_reach_a_survivor_in_another_scene),
        cmocka_unit_test(a_scene_with_faults_stops_only_the_node_that_goes_there),
        cmocka_unit_test(quit_ends_a_game_and_a_change_of_scene_an_editor_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
