/* What moves by itself: tweens, paths, animations and particles. Steps are 0.1 s long. */
#include "core/base/easing.h"
#include "core/project/animation_edits.h"
#include "core/project/particle_presets.h"
#include "runtime/motion/emitters.h"
#include "runtime/motion/path_line.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/spawn.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/seeds.h"

#define DONE(id) "'done': '" id "',"
#define LINEAR "'easing': 'linear', "
#define WATCH(formula) NODES(TICK("watch"), LOG("watch", EXPR(formula), ""))
#define SAY(id) LOG(id, "'" id "'", "")
#define HERO(keys, children)                                                                       \
    "{'id': 'hero', 'name': 'Hero', " keys " 'children': [" BRAIN ", " children "]}"

static const char *const SHEET[] = {
    "dot.png.json",
    "{'frames': {'a': {'rect': [0, 0, 2, 4], 'outlines': [[[0, 0], [2, 0], [2, 1], [0, 1]]]},"
    "'b': {'rect': [2, 0, 2, 4], 'outlines': [[[0, 0], [2, 0], [2, 4], [0, 4]]]},"
    "'c': {'rect': [4, 0, 2, 4]}}, 'animations': {"
    "'walk': {'frames': [{'frame': 'a'}, {'frame': 'b', 'seconds': 0.2}]},"
    "'sway': {'repeat': 'ping_pong', 'frames': [{'frame': 'a'}, {'frame': 'b'}, {'frame': 'c'}]},"
    "'hit': {'repeat': 'once', 'frames': [{'frame': 'b'}, {'frame': 'c'}]}}}",
    NULL};
#define SPRITE(keys) HERO("'type': 'sprite', 'picture': 'dot.png#c', " keys, "")

static void assert_close(double found, double wanted, double by)
{
    if (!(fabs(found - wanted) <= by)) fail_msg("found %.9g, wanted %.9g", found, wanted);
}

static void assert_stops_with(const char *cause, GameDef def)
{
    Game *game = game_new(def);
    game_run(game, 1);
    if (!strstr(game->fault.cause, cause)) fail_msg("the fault is \"%s\"", game->fault.cause);
    game_free(game);
}

static void every_easing_runs_without_a_jump_from_0_to_1(void **state)
{
    enum { STEPS = 2000 };
    for (int easing = 0; sw_easings[easing]; easing++) {
        assert_true(sw_ease(easing, 0) == 0 && sw_ease(easing, 1) == 1);
        for (int i = 0; i < STEPS; i++)
            assert_close(sw_ease(easing, (i + 1.0) / STEPS), sw_ease(easing, (double)i / STEPS),
                         0.035);
    }
    assert_close(sw_ease(sw_str_index(sw_easings, "bounce_out"), 0.5), 0.765625, 1e-12);
    assert_close(sw_ease(sw_str_index(sw_easings, "back_in"), 0.5), -0.0876975, 1e-12);
    assert_says(
        1, "1:12.5 1:0.875",
        NODES(START("a"),
              NODE("e", "ease", "'share': 0.5, 'easing': 'quad_in', 'from': 10, 'to': 20", ""),
              LOG("a", FROM("e.result"), THEN("b")), LOG("b", EXPR("ease(0.5, `cubic_out`)"), "")));
}

static void a_tween_goes_on_at_once_and_ends_when_a_wait_would(void **state)
{
    assert_says(6, "1:'now' 1:7 2:7 3:8 4:9 5:'waited' 5:10 5:11 6:11",
                NODES(START("t"),
                      NODE("t", "tween", LINEAR "'property': 'x', 'to': 11, 'seconds': 0.4",
                           DONE("end") THEN("now")),
                      LOG("now", "'now'", THEN("w")), WAIT("w", "0.4", THEN("waited")),
                      SAY("waited"), LOG("end", EXPR("owner.x"), ""), WATCH("round(owner.x)")));
    assert_says(2, "1:0.3",
                NODES(START("t"),
                      NODE("t", "tween", "'property': 'x', 'to': 0.3, 'seconds': 0", DONE("end")),
                      LOG("end", EXPR("owner.x"), "")));
}

static void done_keeps_its_turn_of_a_loop_and_does_not_return_twice(void **state)
{
    assert_says(
        4, "1:'after' 2:1 3:2",
        NODES(START("f"), NODE("f", "for", "'first': 1, 'last': 2", "'body': 't'," DONE("after")),
              NODE("n", "expression", "'text': '`C` + i', 'i': " FROM("f.index"), ""),
              NODE("c", "child_by_name", "'name': " FROM("n.value"), ""),
              NODE("s", "expression", "'text': 'i / 10', 'i': " FROM("f.index"), ""),
              NODE("t", "tween_position",
                   "'object': " FROM("c.child") ", 'seconds': " FROM("s.value"), DONE("end")),
              LOG("end", FROM("f.index"), ""), SAY("after")),
        .objects = HERO("", "{'name': 'C1'}, {'name': 'C2'}"));
    assert_says(5, "1:'after' 3:5",
                NODES(START("c"), CALL("c", "glide", "'to': 5", THEN("after")), SAY("after")),
                .functions = FUNCTION(
                    "glide", NUMBER("to", "0"), "",
                    NODES(ON_CALL("t"), NODE("t", "tween_position", "'seconds': 0.1", DONE("w")),
                          WAIT("w", "0.1", THEN("end")), LOG("end", EXPR("to"), THEN("r")),
                          NODE("r", "return", "", ""))));
}

static void delay_times_and_ping_pong_shape_a_tween(void **state)
{
    assert_says(8, "1:7 2:7 3:7 4:8 5:9 6:8 6:'end' 7:7 8:7",
                NODES(START("t"),
                      NODE("t", "tween",
                           LINEAR "'property': 'x', 'to': 2, 'relative': true, 'seconds': 0.2, "
                                  "'delay': 0.1, 'ping_pong': true",
                           DONE("end")),
                      SAY("end"), WATCH("round(owner.x)")));
    assert_says(
        7, "1:0 2:0 3:45 4:90 5:135 6:180 7:180",
        NODES(START("t"),
              NODE("t", "tween",
                   LINEAR
                   "'property': 'rotation', 'to': 90, 'relative': true, 'seconds': 0.2, 'times': 2",
                   ""),
              WATCH("round(owner.rotation)")));
}

static void colors_scale_and_variables_tween_too(void **state)
{
    assert_says(
        3, "1:'#ff0000' 2:'#ff0000' 3:'#800080'",
        NODES(START("t"),
              NODE("t", "tween",
                   LINEAR "'property': 'color', 'from': '#ff0000', 'to': '#0000ff', 'seconds': 0.2",
                   ""),
              WATCH("owner.color")),
        .objects = HERO("", "{'type': 'sprite'}"));
    assert_says(
        2, "2:'-2 2'",
        NODES(START("t"),
              NODE("t", "tween", "'property': 'scale', 'to': 2, 'seconds': 0.1", DONE("end")),
              LOG("end", EXPR("owner.scale_x + ` ` + owner.scale_y"), "")),
        .objects = HERO("'scale_x': -1,", ""));
    assert_says(5, "1:0 2:0 3:11 4:21 5:31",
                NODES(START("a"),
                      NODE("a", "tween_variable", LINEAR "'name': 'own', 'to': 4, 'seconds': 0.4",
                           THEN("b")),
                      NODE("b", "tween_variable",
                           LINEAR "'name': 'score', 'to': 40, 'seconds': 0.4", THEN("w")),
                      WAIT("w", "0.2", THEN("stop")),
                      NODE("stop", "stop_variable_tween", "'name': 'own'", ""),
                      WATCH("round(own + score)")),
                NUMBER("own", "0"), "'variables': {" NUMBER("score", "0") "}");
}

static void a_tween_that_is_replaced_stopped_or_orphaned_is_never_done(void **state)
{
    assert_says(6, "3:'0 4' 5:'0 8'",
                NODES(START("a"),
                      NODE("a", "tween_position", LINEAR "'x': 99, 'y': 8, 'seconds': 0.4",
                           DONE("end") THEN("b")),
                      NODE("b", "tween", "'property': 'x', 'to': 99", DONE("never") THEN("c")),
                      NODE("c", "tween", "'property': 'x', 'to': 0, 'seconds': 0.2", DONE("end")),
                      LOG("end", EXPR("owner.x + ` ` + owner.y"), ""), SAY("never")));
    assert_says(8, "",
                NODES(START("a"), NODE("a", "tween_position", "'x': 9", DONE("never") THEN("stop")),
                      NODE("stop", "stop_tween", "'property': 'position'", THEN("b")),
                      NODE("b", "tween", "'object': {'ref': 'kid'}, 'property': 'x'",
                           DONE("never") THEN("kill")),
                      NODE("kill", "destroy", "'object': {'ref': 'kid'}", ""), SAY("never")),
                .objects = HERO("", "{'id': 'kid'}"));
}

static void a_tween_that_starts_in_every_step_gets_somewhere(void **state)
{
    assert_says(
        3, "1:7 2:11 3:13",
        NODES(TICK("t"),
              NODE("t", "tween", LINEAR "'property': 'x', 'to': 15, 'seconds': 0.2", THEN("say")),
              LOG("say", EXPR("owner.x"), "")));
}

static void what_cannot_be_done_is_a_fault_that_says_why(void **state)
{
    assert_stops_with("Hero has no property \"color\"",
                      (GameDef){NODES(START("t"), NODE("t", "tween", "'property': 'color'", ""))});
    assert_stops_with(
        "\"to\": ",
        (GameDef){
            NODES(START("t"), NODE("t", "tween", "'property': 'x', 'to': " EXPR("1 / 0"), ""))});
    assert_stops_with("Hero is no path object",
                      (GameDef){NODES(START("t"), NODE("t", "follow_path", "", ""))});
    assert_stops_with(
        "dot.png has no animation \"run\"; it has hit, sway, walk",
        (GameDef){NODES(START("p"), NODE("p", "play_animation", "'animation': 'run'", "")),
                  .objects = SPRITE(""), .files = SHEET});
    SwGraph *graph = game_graph((GameDef){NODE("t", "tween", "'property': 'opacty'", "")});
    assert_non_null(strstr(graph->faults.entries[0].cause, "did you mean \"opacity\""));
    sw_graph_free(graph);
    SwProject *project =
        game_project((GameDef){.objects = SPRITE("'animation': 'run',"), .files = SHEET});
    SwFaults faults = {0};
    sw_project_check_scene(project, NULL, &faults);
    assert_int_equal(faults.fault_count, 1);
    assert_non_null(strstr(faults.entries[0].cause, "no animation \"run\""));
    sw_faults_free(&faults);
    sw_project_free(project);
}

#define CORNER "{'type': 'path', 'points': [[0, 0], [20, 0], [20, 10]]}"
#define POSE "round(owner.x) + ` ` + round(owner.y) + ` ` + owner.rotation"

static void a_follower_keeps_its_speed_round_corners_of_a_path_of_its_own(void **state)
{
    assert_says(5, "1:'7 0 0' 2:'7 0 0' 3:'17 0 0' 4:'27 0 90' 4:'end' 5:'27 10 90'",
                NODES(START("f"), NODE("f", "follow_path", "'turn': true", DONE("end")), SAY("end"),
                      WATCH(POSE)),
                .objects = HERO("'x': 7,", CORNER));
    assert_says(7, "1:'0 0 0' 2:'0 0 0' 3:'20 0 0' 4:'20 0 0' 5:'0 0 0' 6:'20 0 0' 7:'20 0 0'",
                NODES(START("f"),
                      NODE("f", "follow_path", "'speed': 200, 'repeat': 'ping_pong'", THEN("w")),
                      WAIT("w", "0.5", THEN("s")), NODE("s", "stop_following_path", "", ""),
                      WATCH(POSE)),
                .objects = HERO("", CORNER));
    assert_says(
        1, "1:'47 10 90 60'",
        NODES(START("a"), NODE("p", "point_on_path", "'distance': 50", ""),
              NODE("e", "expression",
                   "'text': 'x + ` ` + y + ` ` + a + ` ` + l', 'x': " FROM("p.x") ", 'y': " FROM(
                       "p.y") ", 'a': " FROM("p.angle") ", 'l': " FROM("p.length"),
                   ""),
              LOG("a", FROM("e.value"), "")),
        .objects = HERO("'x': 7, 'scale_x': 2, 'scale_y': 2,", CORNER));
}

static void four_curved_corners_make_a_circle_that_is_followed_steadily(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(START("f"), NODE("f", "follow_path", "'repeat': 'loop', 'turn': true", "")),
                  .objects = HERO("", "{'type': 'path', 'closed': true, 'curved': true, 'points': "
                                      "[[100, 0], [0, 100], [-100, 0], [0, -100]]}")});
    game_run(game, 1);
    const SwProps *hero = &fixture_object(game->world, "Hero")->props;
    long allocations = game_allocations();
    for (int i = 1; i <= 150; i++) {
        SwVec2 before = {hero->x, hero->y};
        sw_world_step(game->world);
        assert_close(sw_vec2_length(sw_vec2_sub((SwVec2){hero->x, hero->y}, before)), 10, 0.01);
        assert_close(sw_vec2_length((SwVec2){hero->x, hero->y}), 100, 0.05);
        assert_close(hero->rotation, 90 + i * 18 / SW_PI, 0.3);
    }
    assert_int_equal(game_allocations(), allocations);
    game_free(game);
}

static void assert_carries(const char *mover)
{
    char *nodes =
        sw_format("%s%s%s", START("m"), mover,
                  NODES(TICK("fall"), NODE("fall", "move_character",
                                           "'object': {'ref': 'rider'}, 'velocity_y': 50", "")));
    Game *game = game_new(
        (GameDef){nodes,
                  .objects = HERO("", "{'type': 'collider'}, {'type': 'path', 'points': [[0, 0], "
                                      "[60, -30]]}") ", {'id': 'rider', 'name': 'Rider', 'y': -32, "
                                                     "'children': [{'type': 'collider'}]}",
                  .in_play = true});
    sw_smoothing_attach(game->world);
    game_run(game, 2);
    SwObject *rider = fixture_object(game->world, "Rider");
    sw_smoothing_set_share(game->world, 0.5);
    assert_true(rider->props.x > 1);
    assert_close(sw_object_drawn_transform(game->world, rider)->origin.x, rider->props.x / 2, 1e-9);
    game_run(game, 10);
    assert_close(rider->props.x, 60, 1e-6);
    assert_close(rider->props.y, -62, 1e-2);
    game_free(game);
    free(nodes);
}

/* Along x, so that a distance is a place, and the direction tells which piece was taken. */
static void a_distance_finds_its_piece_however_uneven_they_are(void **state)
{
    Seeds seeds = seeds_up_to(200);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwPathObject path = {0};
        double ends[40] = {0};
        int count = 2 + (int)sw_rng_below(&rng, SW_COUNT(ends) - 1);
        for (int i = 0; i < count; i++) {
            int length = (1 << sw_rng_below(&rng, 9)) / 2;
            if (i) ends[i] = ends[i - 1] + (i == count / 2 ? 1 : length);
            sw_list_append(&path.points, SW_TYPE_NUMBER, (SwValue){.number = ends[i]});
            sw_list_append(&path.points, SW_TYPE_NUMBER, (SwValue){.number = 0});
        }
        SwPathLine line = {0};
        sw_path_line_update(&line, &path, &SW_TRANSFORM_IDENTITY);
        for (int distance = -1, piece = 1; distance <= line.length + 1; distance++) {
            while (ends[piece] <= sw_max(distance, 0) && ends[piece] < line.length) piece++;
            SwPathSpot spot = sw_path_line_at(&line, distance);
            assert_close(spot.point.x, sw_min(sw_max(distance, 0), line.length), 0);
            assert_close(spot.direction.x, ends[piece] - ends[piece - 1], 0);
        }
        SwWalk walk = {.mode = SW_WALK_FREE};
        sw_path_line_walk(&walk, &line);
        sw_walk_end(&walk);
        sw_list_unref(path.points);
    }
}

/* The loops then look ahead, also at those that have just been destroyed. */
static void each_of_a_large_crowd_gets_as_far_as_one_would(void **state)
{
    enum { COUNT = SW_PREFETCH_FROM + 100, SPACING = 64, DOOMED = 50 };
    SwBuffer scene = {0};
    for (int i = 0; i < COUNT; i++)
        sw_buffer_printf(&scene,
                         "{'name': 'Walker', 'y': %d, 'children': [{'type': 'collider', 'width': 8,"
                         "'height': 8}, " BRAIN ", {'type': 'path', 'points': [[0, 0], [99, 0]]},"
                         "{'type': 'particles'}, {'type': 'ray'}, {'type': 'zone'}]},"
                         "{'y': %d, 'type': 'collider', 'width': 200, 'height': 8},",
                         i * SPACING, i * SPACING + 8);
    sw_buffer_add_text(&scene,
                       "{'x': -999, 'children': [{'type': 'collider'}, {'type': 'rigidbody'}]}");
    Game *game = game_new((GameDef){NODES(START("f"), NODE("f", "follow_path", "", ""), TICK("m"),
                                          NODE("m", "move_character", "'velocity_y': 9", "")),
                                    .objects = scene.bytes});
    game_run(game, 2);
    for (int i = 0; i < DOOMED; i++)
        sw_world_destroy(game->world, fixture_object(game->world, "Walker#20")->id);
    game_run(game, 2);
    int count = 0;
    for (const SwObject *each = sw_object_first_child(game->world, NULL); each;
         each = sw_object_next_sibling(game->world, each))
        count += each->props.x == 30 && fabs(remainder(each->props.y, SPACING)) < 0.01;
    assert_int_equal(count, COUNT - DOOMED);
    game_free(game);
    sw_buffer_free(&scene);
}

static void tweens_and_paths_carry_riders_and_glide(void **state)
{
    assert_carries(NODE("m", "tween_position", "'x': 60, 'y': -30", ""));
    assert_carries(NODE("m", "follow_path", "", ""));
}

static void pause_holds_a_tween_and_time_scale_hurries_it(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("t"), NODE("t", "tween_position", "'seconds': 0.4", DONE("end")), SAY("end"))});
    game_run(game, 1);
    sw_world_set_paused(game->world, true);
    assert_string_equal(game_run(game, 9), "");
    sw_world_set_paused(game->world, false);
    sw_world_set_time_scale(game->world, 2);
    assert_string_equal(game_run(game, 5), "12:'end'");
    game_free(game);
}

static void a_sprite_plays_its_frames_for_their_times(void **state)
{
    assert_says(5, "1:'dot.png#a' 2:'dot.png#b' 3:'dot.png#b' 4:'dot.png#a' 5:'dot.png#b'",
                WATCH("owner.picture"), .objects = SPRITE("'animation': 'walk',"), .files = SHEET);
    assert_says(2, "1:0 1:1 1:2 1:1 2:0 2:1 2:2",
                NODES(NODE("on", "on_animation_frame", "'animation': 'sway'", THEN("say")),
                      LOG("say", FROM("on.frame"), "")),
                .objects = SPRITE("'animation': 'sway', 'animation_speed': 3,"), .files = SHEET);
    assert_says(6, "1:'step' 4:'step'",
                NODES(NODE("on", "on_animation_frame", "'frame': 1", THEN("step")), SAY("step")),
                .objects =
                    HERO("", "{'type': 'sprite', 'picture': 'dot.png', 'animation': 'walk'}"),
                .files = SHEET);
}

static void asking_in_every_step_restarts_nothing_and_asking_later_does(void **state)
{
#define ON_END                                                                                     \
    NODE("on", "on_animation_end", "", THEN("name")) LOG("name", FROM("on.animation"), "")
    assert_says(8, "3:'hit' 3:'end'",
                NODES(TICK("p"), NODE("p", "play_animation", "'animation': 'hit'", DONE("end")),
                      SAY("end"), ON_END),
                .objects = SPRITE(""), .files = SHEET);
    assert_says(8, "3:'hit' 7:'hit'",
                NODES(START("p"), NODE("p", "play_animation", "'animation': 'hit'", THEN("w")),
                      WAIT("w", "0.4", THEN("p")), ON_END),
                .objects = SPRITE(""), .files = SHEET);
    assert_says(8, "",
                NODES(TICK("p"),
                      NODE("p", "play_animation", "'animation': 'hit', 'restart': true", ""),
                      ON_END),
                .objects = SPRITE(""), .files = SHEET);
    assert_says(6, "5:false 5:1",
                NODES(START("w"), WAIT("w", "0.1", THEN("s")),
                      NODE("s", "stop_animation", "", THEN("v")), WAIT("v", "0.3", THEN("a")),
                      NODE("q", "animation_state", "", ""), LOG("a", FROM("q.playing"), THEN("b")),
                      LOG("b", FROM("q.frame"), "")),
                .objects = SPRITE("'animation': 'sway',"), .files = SHEET);
}

static void a_hitbox_follows_the_frame_in_both_systems(void **state)
{
#define HITBOX                                                                                     \
    HERO("'type': 'sprite', 'picture': 'dot.png#a', 'animation': 'walk', 'scale_x': 20, "          \
         "'scale_y': 20,",                                                                         \
         "{'type': 'collider', 'shape': 'frame', 'follow_sprite': true}")
#define TOUCHES                                                                                    \
    NODES(NODE("in", "on_collision_enter", "", THEN("enter")),                                     \
          NODE("out", "on_collision_exit", "", THEN("exit")), SAY("enter"), SAY("exit"))
    assert_says(4, "2:'enter' 4:'exit'", TOUCHES, .files = SHEET,
                .objects =
                    HITBOX ", {'y': 50, 'children': [{'type': 'collider', 'trigger': true}]}");
    Game *game = game_new((GameDef){
        .settings = "'gravity_y': 0",
        .files = SHEET,
        .in_play = true,
        .objects = HITBOX
        ", {'name': 'Box', 'y': 50, 'children': [{'type': 'collider'}, {'type': 'rigidbody'}]}"});
    game_run(game, 1);
    assert_close(fixture_object(game->world, "Box")->props.y, 50, 1e-3);
    game_run(game, 10);
    assert_true(fixture_object(game->world, "Box")->props.y > 54);
    game_free(game);
}

static const char *stored(Game *game, const char *key)
{
    return sw_data_as_text(sw_data_get(fixture_item(game->project, "hero")->keys, key), "");
}

static void sprites_follow_a_renamed_animation_and_keep_their_own_picture(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(START("p"), NODE("p", "play_animation", "'animation': 'walk'", "")),
                  .objects = SPRITE("'animation': 'walk',"), .files = SHEET});
    assert_true(sw_animation_rename(game->project, "dot.png", "walk", "run", NULL));
    assert_string_equal(stored(game, "animation"), "run");
    const SwData *graph = sw_project_document(game->project, GAME_GRAPH)->data;
    assert_string_equal(
        sw_data_as_text(sw_data_get_in(graph, SW_KEYS("nodes", "p", "in", "animation")), ""),
        "run");
    game_run(game, 1);
    assert_string_equal(fixture_object(game->world, "Hero")->props.sprite.picture->chars,
                        "dot.png#b");
    assert_true(sw_project_undo(game->project));
    assert_string_equal(stored(game, "animation"), "walk");
    game_run(game, 1);
    long allocations = game_allocations();
    for (int i = 0; i < 9; i++) sw_world_step(game->world);
    assert_int_equal(game_allocations(), allocations);
    game_keep_changes(game);
    assert_string_equal(stored(game, "picture"), "dot.png#c");
    game_free(game);
}

typedef struct {
    int count;
    SwBounds covered;
} Census;

static void count_particle(const SwParticle *particle, void *user)
{
    Census *census = user;
    census->count++;
    census->covered = sw_bounds_with(census->covered, particle->quad.origin);
}

static Census census_of(SwWorld *world, const SwObject *object, double share)
{
    Census census = {0, SW_BOUNDS_EMPTY};
    const SwCloud *cloud = sw_emitter_cloud(world, object);
    sw_cloud_visit(cloud, &object->props.particles, share, count_particle, &census);
    assert_true(sw_bounds_contain(sw_cloud_reach(cloud, &object->props.particles), census.covered));
    return census;
}

#define PARTICLES(keys) "{'type': 'particles', 'name': 'P', 'randomness': 0, " keys "}"

static int count_after(int steps, const char *objects)
{
    Game *game = game_new((GameDef){.objects = objects});
    game_run(game, steps);
    int count = census_of(game->world, fixture_object(game->world, "P"), 0.99).count;
    game_free(game);
    return count;
}

static void rate_burst_prewarm_duration_and_cap_set_how_many_show(void **state)
{
    assert_int_equal(count_after(5, PARTICLES("'rate': 20, 'burst': 7")), 16);
    assert_int_equal(count_after(50, PARTICLES("'rate': 20, 'gravity_y': 500, 'shape': 'box'")),
                     20);
    assert_int_equal(count_after(1, PARTICLES("'rate': 20, 'prewarm': true")), 20);
    assert_int_equal(count_after(8, PARTICLES("'rate': 20, 'duration': 0.3")), 6);
    assert_int_equal(count_after(3, PARTICLES("'rate': 0, 'burst': 500, 'max_particles': 9")), 9);
    assert_int_equal(count_after(3, PARTICLES("'emitting': false")), 0);
}

static void a_burst_outlives_its_object_and_flies_between_steps(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("e"), NODE("e", "emit", "'count': 3, 'x': 50", THEN("d")),
              NODE("d", "destroy", "", "")),
        .objects = HERO(
            "", PARTICLES("'emitting': false, 'spread': 0, 'direction': 0, 'gravity_y': 200"))});
    game_run(game, 5);
    int count;
    const SwRemains *remains = sw_emitters_remains(game->world, &count);
    assert_int_equal(count, 1);
    Census census = census_of(game->world, &remains->object, 0.5);
    assert_int_equal(census.count, 3);
    assert_close(census.covered.max.x, 50 + 100 * 0.45, 1e-9);
    assert_close(census.covered.max.y, 100 * 0.45 * 0.45, 1e-9);
    game_run(game, 7);
    sw_emitters_remains(game->world, &count);
    assert_int_equal(count, 0);
    game_free(game);
}

static void every_preset_is_sound_and_shows_something_in_its_preview(void **state)
{
    for (int i = 0; i < SW_PARTICLE_PRESET_COUNT; i++) {
        SwProject *project = fixture_open(fixture_files("", ""));
        const SwParticlePreset *preset = &sw_particle_presets[i];
        sw_edit_add_particles(project, sw_project_document(project, FIXTURE_SCENE), "", preset,
                              (SwVec2){0}, NULL);
        SwFaults faults = {0};
        sw_project_check_scene(project, NULL, &faults);
        assert_int_equal(faults.count, 0);
        SwWorld *world = fixture_world(project, SW_MODE_STILL);
        SwObject *object = fixture_object(world, preset->name);
        sw_emitter_preview(world, object, 0.1);
        assert_true(census_of(world, object, 1).count > 0);
        sw_emitter_end_preview(world, object);
        assert_int_equal(census_of(world, object, 1).count, 0);
        fixture_free(world);
    }
}

static void a_one_shot_goes_when_it_is_done(void **state)
{
    assert_says(
        9, "5:'gone'", NODES(NODE("on", "on_destroy", "", THEN("gone")), SAY("gone")),
        .objects = HERO(
            "'type': 'particles', 'rate': 0, 'burst': 5, 'lifetime': 0.5, 'one_shot': true,", ""));
}

static void particles_leave_the_games_random_numbers_alone_and_allocate_nothing(void **state)
{
    Game *game = game_new((GameDef){.objects = PARTICLES("'rate': 500")});
    game_run(game, 60);
    SwRng rng = game->world->rng;
    long allocations = game_allocations();
    for (int i = 0; i < 200; i++) sw_world_step(game->world);
    assert_int_equal(game_allocations(), allocations);
    assert_true(game->world->rng.state == rng.state);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_easing_runs_without_a_jump_from_0_to_1),
        cmocka_unit_test(a_tween_goes_on_at_once_and_ends_when_a_wait_would),
        cmocka_unit_test(done_keeps_its_turn_of_a_loop_and_does_not_return_twice),
        cmocka_unit_test(delay_times_and_ping_pong_shape_a_tween),
        cmocka_unit_test(colors_scale_and_variables_tween_too),
        cmocka_unit_test(a_tween_that_is_replaced_stopped_or_orphaned_is_never_done),
        cmocka_unit_test(a_tween_that_starts_in_every_step_gets_somewhere),
        cmocka_unit_test(what_cannot_be_done_is_a_fault_that_says_why),
        cmocka_unit_test(a_follower_keeps_its_speed_round_corners_of_a_path_of_its_own),
        cmocka_unit_test(four_curved_corners_make_a_circle_that_is_followed_steadily),
        cmocka_unit_test(a_distance_finds_its_piece_however_uneven_they_are),
        cmocka_unit_test(each_of_a_large_crowd_gets_as_far_as_one_would),
        cmocka_unit_test(tweens_and_paths_carry_riders_and_glide),
        cmocka_unit_test(pause_holds_a_tween_and_time_scale_hurries_it),
        cmocka_unit_test(a_sprite_plays_its_frames_for_their_times),
        cmocka_unit_test(asking_in_every_step_restarts_nothing_and_asking_later_does),
        cmocka_unit_test(a_hitbox_follows_the_frame_in_both_systems),
        cmocka_unit_test(sprites_follow_a_renamed_animation_and_keep_their_own_picture),
        cmocka_unit_test(rate_burst_prewarm_duration_and_cap_set_how_many_show),
        cmocka_unit_test(a_burst_outlives_its_object_and_flies_between_steps),
        cmocka_unit_test(every_preset_is_sound_and_shows_something_in_its_preview),
        cmocka_unit_test(a_one_shot_goes_when_it_is_done),
        cmocka_unit_test(particles_leave_the_games_random_numbers_alone_and_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
