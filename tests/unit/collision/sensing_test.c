/* Events, layers and rays, as a graph meets them in both modes. */
#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "tests/unit/collision/runs.h"

#define CUBE BOX(20, 20)
#define HERO BODY("Hero", 0, 0, CUBE BRAIN)
#define COIN BODY("Coin", 18, 4, SHAPE(SIZE(20, 20) TRIGGER))
#define SHOT BODY("Shot", 0, 0, SHAPE(ROUND(2) TRIGGER "'swept': true,") BRAIN)
#define EXIT NODE("see_exit", "on_collision_exit", "", "")
#define EVENTS(next)                                                                               \
    NODE("see_enter", "on_collision_enter", "", next)                                              \
    NODE("see_stay", "on_collision_stay", "", "") EXIT
#define OTHER "'object': " FROM("see_enter.other_collider") ","
#define RAY(x, y, dx, dy)                                                                          \
    "'length': 500, 'from_x': " #x ", 'from_y': " #y ", 'dir_x': " #dx ", 'dir_y': " #dy ","
#define CUP                                                                                        \
    POLYGON([ -50, -50 ], [ -20, -50 ], [ -20, 30 ], [ 20, 30 ], [ 20, -50 ], [ 50, -50 ],         \
            [ 50, 50 ], [ -50, 50 ])
#define assert_ray(shapes, ray, want)                                                              \
    assert_story("1 " want ";", shapes BRAIN, START("see") NODE("see", "raycast", ray, ""),        \
                 "hit distance normal_x normal_y")

static void events_tell_who_met_and_where(void **state)
{
    assert_story("1_enter Coin Coin/Shape Hero/Shape -1 0 9 2 0;2_stay Coin Coin/Shape Hero/Shape "
                 "-1 0 9 2 0;",
                 HERO COIN, EVENTS(""),
                 "other other_collider collider normal_x normal_y point_x point_y strength", 2);
    assert_story("1 Wall Wall/Shape Hero/Shape -1 0;", HERO BODY("Wall", 30, 0, CUBE),
                 START("go") NODE("go", "move", SOLID_MOVE(99, 0), "")
                     NODE("see", "on_bump", "", "") EVENTS(""),
                 "other other_collider collider normal_x normal_y", 2);
    assert_story("1_enter Coin;", BODY("Hero", 0, 0, SHAPE("'children': [{}" BRAIN "],")) COIN,
                 EVENTS(""), "other");
}

static void a_change_inside_an_event_shows_at_the_next_sorting(void **state)
{
#define ON_ENTER(inputs, next) EVENTS(THEN("set")) SET("set", "collider", OTHER inputs, next)
    assert_story("1_enter;2_exit;", HERO COIN, ON_ENTER("'enabled': false", ""), "", 3);
    assert_story("1_enter;2_stay;", HERO COIN,
                 ON_ENTER("'enabled': false", THEN("back"))
                     SET("back", "collider", OTHER "'enabled': true", ""),
                 "", 2);
    assert_story("1_enter;2_stay;", HERO COIN, ON_ENTER("'width': 17", ""), "", 2);
    assert_story("1_enter;2_exit;", HERO COIN, ON_ENTER("'width': 16", ""), "", 3);
    assert_story("1_enter;2_stay;", HERO COIN, ON_ENTER("'layer': 'Ghost'", ""), "", 2);
    assert_story("1_enter;2_exit;", HERO COIN, ON_ENTER("'collides_with': ['Ghost']", ""), "", 3);
    assert_story("1_enter Coin Coin/Shape;2_exit Coin none;", HERO COIN,
                 EVENTS(THEN("take")) NODE("take", "destroy", OTHER, ""), "other other_collider",
                 3);
}

static void each_pair_keeps_its_own_interval_and_starts_it_over(void **state)
{
    /* In step 3 it steps off the coin, and stays in the mist. */
    assert_story("4 Mist;7 Mist;8 Coin;", HERO COIN BODY("Mist", 0, 0, SHAPE(TRIGGER)),
                 NODE("see", "on_collision_stay", "'interval': 0.05", "") TICK("put") NODE(
                     "put", "set_position", "'x': {'expr': 'round(time * 60) == 2 ? -5 : 0'}", ""),
                 "other", 9);
}

static void is_touching_and_layer_of_answer_for_the_moment(void **state)
{
#define ASK(name, output, next) NODE(name, "log", "'value': " FROM(output), next)
    assert_story(
        "log yes;log Ghost;log 1;log no;",
        BODY("Hero", 0, 0, CUBE BRAIN) BODY("Coin", 9, 0, SHAPE("'collides_with': ['Default'],")),
        START("a") ASK("a", "touch.touching", THEN("set"))
            SET("set", "collider", "'layer': 'Ghost', 'object': " FROM("own.child"),
                THEN("b")) ASK("b", "layer.name", THEN("c")) ASK("c", "layer.number", THEN("d"))
                ASK("d", "touch.touching", "") NODE("own", "child_by_name", "'name': 'Shape'", "")
                    NODE("layer", "layer_of", "", "") FIND("coin", "Coin")
                        NODE("touch", "is_touching", "'b': " FROM("coin.object"), ""),
        "");
#define LAYER                                                                                      \
    START("a")                                                                                     \
    ASK("a", "layer.name", THEN("b")) ASK("b", "layer.number", "") NODE("layer", "layer_of", "", "")
    assert_story("log Ghost;log 1;",
                 BODY("Hero", 0, 0, SHAPE("'layer': 'Ghost', 'enabled': false,") "," CUBE BRAIN),
                 LAYER, "");
    assert_story("log ;log -1;", BODY("Hero", 0, 0, "{}" BRAIN), LAYER, "");
}

static void a_swept_collider_meets_what_it_crosses_and_not_what_travels_with_it(void **state)
{
#define GO(path, dx, next)                                                                         \
    FIND("it", path)                                                                               \
    START("go") NODE("go", "move", "'dx': " #dx ", 'object': " FROM("it.object"), next)
#define FLY(dx) NODE("fly", "move", "'dx': " #dx, "")
    assert_story("1_enter Foe;2_exit Foe;", BODY("Ship", 0, 0, SHOT) BODY("Foe", 50, 0, CUBE),
                 GO("Ship", 100, "") EVENTS(""), "other", 2);
    assert_story("", BODY("Ship", 0, 0, SHOT BODY("Crate", -50, 0, CUBE)),
                 GO("Ship", 100, "") EVENTS(""), "other", 2);
    assert_story("1_enter Foe;2_exit Foe;", SHOT BODY("Foe", 150, 0, CUBE),
                 GO("Foe", -300, THEN("fly")) FLY(100) EVENTS(""), "other", 2);
    assert_story("", SHOT BODY("Foe", 50, 0, CUBE),
                 START("put") NODE("put", "set_position", "'x': 100", "") EVENTS(""), "other", 2);
}

static void rays_tell_all_of_what_they_meet(void **state)
{
#define ROW HERO BODY("Far", 200, 0, CUBE) BODY("Ball", 100, 0, SHAPE(ROUND(10))) COIN
    assert_story("1 yes Ball Ball/Shape 92 6 -0.8 0.6 192;", ROW,
                 START("see") NODE("see", "raycast", RAY(-100, 6, 7, 0), ""),
                 "hit object collider point_x point_y normal_x normal_y distance");
    assert_story("1 2 Ball Far Ball/Shape Far/Shape 92 190 6 6 -0.8 -1 0.6 0 192 290;", ROW,
                 START("see") NODE("see", "raycast_all", RAY(-100, 6, 7, 0), ""),
                 "count objects colliders points_x points_y normals_x normals_y distances");
    assert_story(
        "1 Hero Coin Ball;", ROW,
        START("see") NODE(
            "see", "raycast_all",
            RAY(-100, 6, 7, 0) "'max_hits': 3, 'hit_triggers': true, 'ignore_owner': false", ""),
        "objects");
    assert_story("1 0;", ROW,
                 START("see")
                     NODE("see", "raycast_all", RAY(-100, 6, 7, 0) "'layers': ['Ghost']", ""),
                 "count objects");
}

static void rays_meet_edges_and_corners_but_no_cuts(void **state)
{
    assert_ray(CUBE, RAY(-50, -10, 1, 0), "yes 40 -1 0");
    assert_ray(CUBE, RAY(0, -10, 0, 1), "yes 0 0 -1");
    assert_ray(CUBE, RAY(0, -10, 0, -1), "no 0 0 0");
    assert_ray(SHAPE(CUP), RAY(-20, 30, 3, -4), "yes 66.667 -1 0");
    assert_ray(SHAPE(CUP), RAY(-35, 40, 1, 0), "no 0 0 0");
    assert_ray(SHAPE(CUP), RAY(10, -10, -3, 4), "yes 50 0 -1");
#define RAMP(angle)                                                                                \
    SHAPE(ONE_WAY POLYGON([ -50, -50 ], [ 50, 50 ], [ -50, 50 ]) "'one_way_angle': " #angle ",")
    assert_ray(RAMP(45), RAY(0, -99, 0, 1), "yes 99 0.707 -0.707");
    assert_ray(RAMP(44.9), RAY(0, -99, 0, 1), "no 0 0 0");
}

#define FOLLOWER(keys)                                                                             \
    "{'type': 'sprite', 'name': 'Hero', 'picture': 'sheet.png#post'," keys                         \
    "'children': [" SHAPE("'shape': 'frame', 'follow_sprite': true,") BRAIN "]}"

static void a_collider_that_follows_its_sprite_lies_on_the_picture(void **state)
{
#define AFTER(inputs)                                                                              \
    START("set")                                                                                   \
    SET("set", "sprite", inputs, THEN("see"))                                                      \
    NODE("see", "raycast", RAY(-100, 12, 1, 0) "'ignore_owner': false", "")
    assert_story("1 yes -16;", FOLLOWER(""), AFTER("'opacity': 1"), "hit point_x");
    assert_story("1 yes -12;", FOLLOWER(""), AFTER("'picture': 'sheet.png#foot'"), "hit point_x");
    assert_story("1 no 0;", FOLLOWER(""), AFTER("'picture': 'sheet.png#bare'"), "hit point_x");
    assert_story("1 yes 48;", FOLLOWER("'width': 64, 'pivot_x': 0,"), AFTER("'flip_x': true"),
                 "hit point_x");
    assert_story("1_enter;2_exit;", FOLLOWER("") "," BODY("Bee", -14, 0, BOX(2, 2)),
                 EVENTS(THEN("set")) SET("set", "sprite", "'picture': 'sheet.png#foot'", ""), "",
                 3);
}

static void frame_colliders_follow_a_redrawn_outline(void **state)
{
    Story story = {
        FOLLOWER("") "," BODY("Gate", 0, 0, SHAPE("'shape': 'frame', 'frame': 'sheet.png#post',")),
        ""};
    SwWorld *world = world_for(&story, SW_MODE_EDITOR, (SwListener){0});
    sw_world_step(world);
    SwProject *project = sw_world_project(world);
    SwDocument *texture = sw_project_document(project, "sheet.png.json");
    sw_edit_begin(project, "Redraw");
    sw_edit_put(project, texture, SW_KEYS("frames", "post", "outlines"),
                fixture_data("[[[0, 0], [20, 0], [0, 9]]]"));
    sw_edit_end(project);
    sw_world_follow(world, &(SwChange){.kind = SW_CHANGE_FILE, .document = texture});
    assert_near(sw_collider_shape(world, fixture_object(world, "Hero/Shape"))->bounds.max.x, 4, 0);
    assert_near(sw_collider_shape(world, fixture_object(world, "Gate/Shape"))->bounds.max.x, 4, 0);
    fixture_free(world);
}

static void add_random_body(SwBuffer *scene, SwRng *rng)
{
    static const char *const SHAPES[] = {
        "",  ROUND(9),           "'shape': 'capsule'," SIZE(12, 40),
        CUP, "'shape': 'line',", "'shape': 'frame', 'frame': 'sheet.png#post',"};
    static const char *const KINDS[] = {"",
                                        "",
                                        TRIGGER,
                                        ONE_WAY,
                                        "'swept': true,",
                                        "'layer': 'Ghost', 'collides_with': ['Ghost'],"};
    int values[6];
    for (int i = 0; i < SW_COUNT(values); i++) values[i] = sw_rng_below(rng, 360);
    sw_buffer_printf(scene,
                     "{'x': %d, 'y': %d, 'rotation': %d, 'children': [" SHAPE("%s%s") "%s]},",
                     values[0] / 2, values[1] / 2, values[2], SHAPES[values[3] % SW_COUNT(SHAPES)],
                     KINDS[values[4] % SW_COUNT(KINDS)], values[5] % 2 ? BRAIN : "");
}

static void both_modes_tell_the_same_of_random_scenes(void **state)
{
    size_t length = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwBuffer scene = {0};
        for (int i = 0; i < 12; i++) add_random_body(&scene, &rng);
        Story story = {scene.bytes,
                       EVENTS("") NODE("see_bump", "on_bump", "", "") TICK("see_move")
                           NODE("see_move", "move",
                                "'collide_with_solids': true, 'dx': {'expr': 'random() * 40 - "
                                "20'}, 'dy': {'expr': 'random() * 40 - 20'}",
                                THEN("see_ray"))
                               NODE("see_ray", "raycast_all", RAY(0, 0, 1, 1), ""),
                       "at other collider blocked_x blocked_y normal_x normal_y point_x point_y "
                       "strength objects distances"};
        Teller play = {&story}, editor = {&story};
        SwWorld *played =
            world_for(&story, SW_MODE_PLAY, (SwListener){.trace = tell, .user = &play});
        SwWorld *edited =
            world_for(&story, SW_MODE_EDITOR, (SwListener){.trace = tell, .user = &editor});
        for (int step = 0; step < 30; step++) {
            sw_world_step(played);
            sw_world_step(edited);
            assert_int_equal(sw_world_hash(played), sw_world_hash(edited));
        }
        assert_string_equal(sw_buffer_text(&play.said), sw_buffer_text(&editor.said));
        length += play.said.size;
        fixture_free(played);
        fixture_free(edited);
        sw_buffer_free(&play.said);
        sw_buffer_free(&editor.said);
        sw_buffer_free(&scene);
    }
    assert_true(length > 100000);
}

static void colliders_of_one_body_or_of_layers_that_do_not_meet_send_nothing(void **state)
{
    assert_story("", BODY("Hero", 0, 0, CUBE "," SHAPE(TRIGGER) BRAIN), EVENTS(""), "", 2);
    assert_story("", HERO BODY("Mist", 0, 0, SHAPE(TRIGGER "'collides_with': ['Ghost'],")),
                 EVENTS(""), "", 2);
    assert_story("1_enter Shape Shape;", HERO SHAPE(TRIGGER), EVENTS(""), "other other_collider");
}

static void
a_ray_ignores_what_a_collider_collides_with_and_its_lists_hold_live_objects(void **state)
{
    assert_ray(SHAPE(SIZE(20, 20) "'collides_with': [],"), RAY(-50, 0, 1, 0), "yes 40 -1 0");
    assert_story(
        "log 2;1 Ball;", ROW,
        START("all") NODE("all", "raycast_all", RAY(-100, 6, 7, 0), THEN("say"))
            NODE("say", "log", "'value': " FROM("size.count"), THEN("zap"))
                NODE("zap", "destroy", "'object': " FROM("last.item"), THEN("see"))
                    NODE("see", "raycast_all", RAY(-100, 6, 7, 0), "")
                        NODE("size", "count", "'list': " FROM("all.distances"), "")
                            NODE("last", "item_at", "'index': 1, 'list': " FROM("all.objects"), ""),
        "objects");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_tell_who_met_and_where),
        cmocka_unit_test(a_change_inside_an_event_shows_at_the_next_sorting),
        cmocka_unit_test(each_pair_keeps_its_own_interval_and_starts_it_over),
        cmocka_unit_test(is_touching_and_layer_of_answer_for_the_moment),
        cmocka_unit_test(a_swept_collider_meets_what_it_crosses_and_not_what_travels_with_it),
        cmocka_unit_test(rays_tell_all_of_what_they_meet),
        cmocka_unit_test(rays_meet_edges_and_corners_but_no_cuts),
        cmocka_unit_test(a_collider_that_follows_its_sprite_lies_on_the_picture),
        cmocka_unit_test(frame_colliders_follow_a_redrawn_outline),
        cmocka_unit_test(both_modes_tell_the_same_of_random_scenes),
        cmocka_unit_test(colliders_of_one_body_or_of_layers_that_do_not_meet_send_nothing),
        cmocka_unit_test(
            a_ray_ignores_what_a_collider_collides_with_and_its_lists_hold_live_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
