/* What each ready-made behavior promises, at 60 steps a second. */
#include "runtime/audio/sounds.h"
#include "tests/unit/kit/stage.h"
#include "tests/unit/media.h"

/* A figure at y -16 stands on it. */
#define GROUND(x, width) BLOCK("ground", x, 10, width, 20)
#define HERO FIGURE("hero", 0, -16, "")
#define PLAYER(x, y) FIGURE("hero", x, y, "'tags': ['player']," BOX(32, 32, ""))

static Stage *open_scene(void **state, const char *objects)
{
    return stage_open(state, "", objects, NULL);
}

/* Gives an object a graph of its own, as a game would. */
static void attach(Stage *stage, const char *owner, const char *nodes)
{
    char *path = sw_project_free_path(stage->project, "behaviors", "own", ".graph.json");
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    char *object = sw_format("{'type': 'behavior', 'graph': '%s'}", path);
    sw_edit_begin(stage->project, "Attach");
    assert_non_null(sw_edit_create(stage->project, path, fixture_data(graph), NULL));
    sw_edit_insert(stage->project, fixture_item(stage->project, owner), -1, fixture_data(object),
                   NULL);
    sw_edit_end(stage->project);
    free(object);
    free(graph);
    free(path);
}

#define HEAR(message)                                                                              \
    "'on_" message "': {'type': 'on_message', 'in': {'message': '" message "'},"                   \
    "  'next': {'then': '" message "'}},"                                                          \
    "'" message "': {'type': 'log', 'in': {'value': '" message "'}},"
#define SEND_EVERY(seconds, message, fields)                                                       \
    "'at_" message "': {'type': 'every', 'in': {'seconds': " #seconds "},"                         \
    "  'next': {'then': 'send_" message "'}},"                                                     \
    "'send_" message "': {'type': 'send', 'in': {'message': '" message "', " fields "}},"

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    sw_buffer_printf(user, "%d:%s ", sw_world_step_number(world), sw_data_as_text(value, ""));
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    fail_msg("%s: %s", fault->file, fault->cause);
}

/* The first call begins the game. */
static void run(Stage *stage, int steps)
{
    if (!stage->world) {
        stage_assert_is_sound(stage->project);
        SwWorldDef def = sw_world_def_default();
        def.listener = (SwListener){.log = on_log, .fault = on_fault, .user = &stage->news};
        stage->world = sw_world_new(&def, stage->project, NULL);
        assert_non_null(stage->world);
    }
    while (steps-- > 0) sw_world_step(stage->world);
}

static void hold(Stage *stage, const char *key, bool down, int steps)
{
    assert_true(sw_world_set_control(stage->world, key, down));
    run(stage, steps);
}

static const char *news(Stage *stage) { return stage->news.bytes ? stage->news.bytes : ""; }
static bool exists(Stage *stage, const char *path)
{
    return sw_world_find_path(stage->world, path);
}

static SwVec2 place(Stage *stage, const char *path)
{
    const SwProps *props = &fixture_object(stage->world, path)->props;
    return (SwVec2){props->x, props->y};
}

static SwValue value(Stage *stage, const char *path, const char *name)
{
    SwObjectId id = fixture_object(stage->world, path)->id;
    return *sw_behaviors_find_variable(stage->world, id, name).value;
}

static double score(Stage *stage)
{
    SwData *variables = sw_world_describe_variables(stage->world, (SwObjectId){0});
    double points = sw_data_as_number(sw_data_get(variables, "score"), -1);
    sw_data_unref(variables);
    return points;
}

static Stage *platformer(void **state, const char *objects, const char *variables)
{
    Stage *stage = open_scene(state, objects);
    stage_give(stage, "hero", "platformer", variables);
    attach(stage, "hero", HEAR("jumped"));
    run(stage, 2);
    return stage;
}

static double height_of_jump(Stage *stage, int steps_held)
{
    double top = 0;
    hold(stage, "key:space", true, 0);
    for (int step = 0; step < 60; step++) {
        hold(stage, "key:space", step < steps_held, 1);
        top = fmax(top, -16 - place(stage, "hero").y);
    }
    hold(stage, "key:space", false, 1);
    return top;
}

static void platformer_speeds_up_stops_and_faces_its_way(void **state)
{
    Stage *stage = platformer(state, HERO GROUND(0, 2000), "");
    hold(stage, "key:left", true, 2);
    assert_near(value(stage, "hero", "velocity_x").number, -60, 1e-9);
    run(stage, 10);
    assert_near(value(stage, "hero", "velocity_x").number, -220, 1e-9);
    hold(stage, "key:left", false, 8);
    assert_near(value(stage, "hero", "velocity_x").number, 0, 0);
    assert_true(fixture_object(stage->world, "hero")->props.sprite.flip_x);
}

static void platformer_jumps_its_height_and_less_on_a_tap(void **state)
{
    Stage *stage = platformer(state, HERO GROUND(0, 100), "");
    assert_near(height_of_jump(stage, 60), 100, 0.1);
    assert_string_equal(news(stage), "3:jumped ");
    assert_near(height_of_jump(stage, 3), 39, 1);
    stage = platformer(state, HERO GROUND(0, 100), "'controlled': false");
    assert_near(height_of_jump(stage, 60), 0, 1e-6);
}

static void platformer_jumps_for_six_steps_after_the_edge(void **state)
{
    for (int late = 1; late <= 8; late++) {
        Stage *stage = platformer(state, HERO GROUND(0, 100), "");
        while (value(stage, "hero", "on_floor").flag) hold(stage, "key:right", true, 1);
        run(stage, late - 1);
        hold(stage, "key:space", true, 1);
        assert_int_equal(*news(stage) != 0, late <= 6);
    }
}

static void platformer_remembers_a_press_for_six_steps(void **state)
{
    const char *scene = FIGURE("hero", 0, -100, "") GROUND(0, 100);
    Stage *stage = platformer(state, scene, "");
    int falling = 0;
    for (; !value(stage, "hero", "on_floor").flag; falling++) run(stage, 1);
    for (int early = 0; early <= 7; early++) {
        stage = platformer(state, scene, "");
        run(stage, falling - early);
        hold(stage, "key:space", true, 12);
        assert_int_equal(*news(stage) != 0, early < 6);
    }
}

static void platformer_never_jumps_twice_in_the_air(void **state)
{
    Stage *stage = platformer(state, HERO GROUND(0, 100), "");
    for (int step = 0; step < 10; step++) hold(stage, "key:space", step % 2 == 0, 1);
    assert_string_equal(news(stage), "3:jumped ");
}

static void platformer_slides_down_a_wall_and_kicks_off(void **state)
{
    const char *scene = HERO BLOCK("wall", 30, 0, 20, 2000);
    Stage *stage = platformer(state, scene, "");
    hold(stage, "key:right", true, 30);
    assert_near(value(stage, "hero", "velocity_y").number, 90, 1e-9);
    hold(stage, "key:right", false, 0);
    hold(stage, "key:left", true, 2);
    hold(stage, "key:space", true, 1);
    assert_near(value(stage, "hero", "velocity_x").number, -260, 1e-9);
    assert_true(value(stage, "hero", "velocity_y").number < -500);

    stage = platformer(state, scene, "'wall_jump': false");
    hold(stage, "key:right", true, 30);
    hold(stage, "key:space", true, 1);
    assert_near(value(stage, "hero", "velocity_y").number, 700, 1e-9);
}

static void platformer_drops_through_one_way_floors_alone(void **state)
{
    Stage *stage = platformer(state,
                              HERO FIGURE("ledge", 0, 4, BOX(99, 8, "'one_way': true"))
                                  BLOCK("ground", 0, 110, 100, 20),
                              "");
    hold(stage, "key:down", true, 0);
    hold(stage, "key:space", true, 40);
    assert_near(place(stage, "hero").y, 84, 1e-6);
    hold(stage, "key:space", false, 1);
    hold(stage, "key:space", true, 1);
    assert_string_equal(news(stage), "44:jumped ");
}

static void a_push_throws_a_platformer(void **state)
{
    Stage *stage = open_scene(state, HERO GROUND(0, 2000));
    stage_give(stage, "hero", "platformer", "");
    attach(stage, "hero", SEND_EVERY(1, "push", "'x': 300, 'y': -800"));
    run(stage, 90);
    assert_true(place(stage, "hero").x > 20 && place(stage, "hero").y < -190);
}

static void top_down_is_no_faster_diagonally_and_slides_along_walls(void **state)
{
    Stage *stage = open_scene(state, HERO BLOCK("wall", 126, 0, 20, 2000));
    stage_give(stage, "hero", "top_down", "'faces': 'turn'");
    run(stage, 1);
    hold(stage, "key:right", true, 0);
    hold(stage, "key:down", true, 15);
    assert_near(value(stage, "hero", "velocity_x").number, 200 / sqrt(2), 1e-6);
    assert_near(value(stage, "hero", "velocity_y").number, 200 / sqrt(2), 1e-6);
    assert_near(fixture_object(stage->world, "hero")->props.rotation, 45, 1e-6);
    run(stage, 60);
    double y = place(stage, "hero").y;
    run(stage, 60);
    assert_true(place(stage, "hero").x < 100);
    assert_near(place(stage, "hero").y - y, 200 / sqrt(2), 1);
}

/* The least and the greatest x of ten seconds. */
static SwVec2 reach_of_patrol(void **state, const char *objects, const char *variables)
{
    Stage *stage = open_scene(state, objects);
    stage_give(stage, "hero", "patrol", variables);
    attach(stage, "hero", HEAR("turned"));
    SwVec2 reach = {0, 0};
    for (int step = 0; step < 600; step++) {
        run(stage, 1);
        double x = place(stage, "hero").x;
        reach = (SwVec2){fmin(reach.x, x), fmax(reach.y, x)};
    }
    return reach;
}

static void patrol_turns_at_walls_edges_and_its_range(void **state)
{
    SwVec2 reach = reach_of_patrol(state, HERO GROUND(0, 200) BLOCK("wall", 70, 0, 20, 99), "");
    assert_near(reach.x, -84, 1.01);
    assert_near(reach.y, 44, 1e-6);
    assert_true(sw_str_starts_with(news(*state), "4"));
    reach = reach_of_patrol(state, HERO, "'gravity': 0, 'range': 30, 'starts_left': true");
    assert_near(reach.x, -30, 1.01);
    assert_near(reach.y, 30, 1.01);
    assert_true(reach_of_patrol(state, HERO GROUND(0, 200), "'turn_at_edges': false").y > 500);
}

static void patrol_takes_a_slope_for_no_edge(void **state)
{
    const char *hill =
        HERO "{'children': [{'type': 'collider', 'shape': 'polygon', 'points':"
             "[[-50, 0], [50, 0], [150, 100], [250, 100], [250, 200], [-50, 200]]}]}";
    assert_near(reach_of_patrol(state, hill, "").y, 234, 1.01);
}

static void moving_platform_carries_its_rider_there_and_back(void **state)
{
    Stage *stage = open_scene(state, HERO GROUND(0, 100));
    stage_give(stage, "hero", "platformer", "");
    stage_give(stage, "ground", "moving_platform", "'travel_y': -40");
    attach(stage, "ground", HEAR("arrived"));
    run(stage, 140);
    assert_near(place(stage, "hero").x, 128, 0.1);
    assert_near(place(stage, "hero").y, -56, 1e-6);
    run(stage, 140);
    assert_near(place(stage, "ground").x, 0, 1e-6);
    assert_string_equal(news(stage), "120:arrived 269:arrived ");
}

static void health_is_safe_for_a_moment_and_dies_once(void **state)
{
    Stage *stage = open_scene(state, HERO);
    stage_give(stage, "hero", "health", "'safe_time': 0.5");
    attach(stage, "hero", HEAR("hurt") HEAR("died") SEND_EVERY(0, "damage", "'amount': 1"));
    run(stage, 2);
    assert_near(value(stage, "hero", "health").number, 2, 0);
    assert_true(fixture_object(stage->world, "hero")->props.opacity < 1);
    run(stage, 100);
    assert_string_equal(news(stage), "2:hurt 32:hurt 62:hurt 62:died ");
    assert_false(exists(stage, "hero"));
}

static void healing_revives_and_stops_at_the_most(void **state)
{
    Stage *stage = open_scene(state, HERO);
    stage_give(stage, "hero", "health", "'destroy_on_death': false");
    attach(stage, "hero",
           HEAR("died") HEAR("healed") SEND_EVERY(2, "damage", "'amount': 9")
               SEND_EVERY(3, "heal", "'amount': 9"));
    run(stage, 200);
    assert_string_equal(news(stage), "121:died 181:healed ");
    assert_near(value(stage, "hero", "health").number, 3, 0);
    assert_near(fixture_object(stage->world, "hero")->props.opacity, 1, 0);
}

static void enemies_hurt_the_player_and_not_one_another(void **state)
{
    Stage *stage =
        open_scene(state, HERO FIGURE("a", -50, -16, "") FIGURE("b", -84, -16, "") GROUND(0, 2000));
    stage_give(stage, "hero", "health", "");
    stage_give(stage, "a", "patrol", "");
    stage_give(stage, "b", "patrol", "");
    stage_give(stage, "b", "health", "");
    run(stage, 40);
    assert_near(value(stage, "hero", "health").number, 2, 0);
    assert_near(value(stage, "b", "facing").number, -1, 0);
    assert_near(value(stage, "b", "health").number, 3, 0);
}

static void a_collectible_rewards_a_player_once(void **state)
{
    Stage *stage = open_scene(state, HERO GROUND(0, 2000) FIGURE("coin", 60, -16, "")
                                         FIGURE("gem", 120, -16, BOX(8, 8, "")));
    stage_give(stage, "hero", "platformer", "");
    stage_give(stage, "coin", "collectible", "'linger': 5");
    stage_give(stage, "gem", "collectible", "'points': 10");
    attach(stage, "coin", HEAR("collected"));
    attach(stage, "hero", HEAR("picked_up"));
    run(stage, 5);
    assert_near(score(stage), 0, 0);
    hold(stage, "key:right", true, 60);
    hold(stage, "key:right", false, 0);
    hold(stage, "key:left", true, 90);
    assert_near(score(stage), 11, 0);
    assert_true(exists(stage, "coin") && !exists(stage, "gem"));
    assert_contains(news(stage), "picked_up");
    assert_contains(news(stage), "collected");
}

static void a_collectible_plays_its_sound_and_leaves_its_effect(void **state)
{
    Stage *stage = *state;
    stage->files = fixture_files("", PLAYER(100, 50) FIGURE("coin", 110, 50, ""));
    fixture_write(stage->files, "glint.prefab.json", "{'name': 'glint'}");
    media_write(stage->files);
    stage->project = fixture_open(stage->files);
    stage_give(stage, "coin", "collectible", "'sound': 'beep.wav', 'effect': 'glint.prefab.json'");
    run(stage, 0);
    SwMixer *mixer = sw_mixer_new(&(SwMixerDef){RATE});
    sw_sounds_connect(stage->world, mixer);
    run(stage, 3);
    SwStereo heard[RATE / 20];
    sw_mixer_render(mixer, heard, SW_COUNT(heard));
    sw_sounds_connect(stage->world, NULL);
    sw_mixer_free(mixer);
    double peak = 0;
    for (int i = 0; i < SW_COUNT(heard); i++) peak = fmax(peak, heard[i].left);
    assert_near(peak, 0.5, 0.05);
    assert_false(exists(stage, "coin"));
    assert_near(place(stage, "glint").x, 110, 0);
    assert_near(place(stage, "glint").y, 50, 0);
}

static void a_projectile_passes_friends_pierces_and_stops_at_walls(void **state)
{
    Stage *stage = open_scene(
        state,
        PLAYER(0, 0) FIGURE("shot", 0, 0, "'rotation': 90") FIGURE("a", 0, 100, "'tags': ['enemy']")
            FIGURE("mist", 0, 150, BOX(9, 9, "'trigger': true"))
                FIGURE("b", 0, 200, "'tags': ['enemy']") BLOCK("wall", 0, 300, 99, 2)
                    FIGURE("c", 0, 400, "") FIGURE("stray", 500, 0, ""));
    stage_give(stage, "shot", "projectile", "'pierce': 5, 'speed': 3000");
    stage_give(stage, "stray", "projectile", "");
    const char *const targets[] = {"hero", "a", "b", "c"};
    for (int i = 0; i < SW_COUNT(targets); i++) stage_give(stage, targets[i], "health", "");
    run(stage, 60);
    for (int i = 0; i < SW_COUNT(targets); i++)
        assert_near(value(stage, targets[i], "health").number, i % 3 ? 2 : 3, 0);
    assert_false(exists(stage, "shot"));
    assert_near(place(stage, "stray").x, 1000, 1e-6);
    run(stage, 61);
    assert_false(exists(stage, "stray"));
}

static void a_spawner_keeps_to_its_limits(void **state)
{
    Stage *stage = stage_open(state, "", FIGURE("nest", 100, 50, ""),
                              SW_KEYS("egg.prefab.json", "{'name': 'egg'}"));
    stage_give(stage, "nest", "spawner",
               "'prefab': 'egg.prefab.json', 'interval': 0.5, 'max_at_once': 2, 'total': 3");
    attach(stage, "nest", HEAR("spawned"));
    run(stage, 130);
    assert_near(place(stage, "egg").x, 100, 0);
    for (int i = 0; i < 2; i++)
        sw_object_destroy(stage->world, fixture_object(stage->world, "egg"));
    run(stage, 200);
    assert_string_equal(news(stage), "31:spawned 61:spawned 151:spawned ");
}

static void chase_goes_straight_at_a_player_in_range(void **state)
{
    Stage *stage =
        open_scene(state, PLAYER(0, 0) FIGURE("near", 200, 0, "") FIGURE("far", 0, 400, ""));
    stage_give(stage, "near", "chase", "'keep_away': 50");
    stage_give(stage, "far", "chase", "");
    attach(stage, "near", HEAR("spotted") HEAR("lost_sight"));
    run(stage, 200);
    assert_near(place(stage, "near").x, 50, 1.5);
    assert_true(fixture_object(stage->world, "near")->props.sprite.flip_x);
    assert_near(place(stage, "far").y, 400, 0);
    sw_object_destroy(stage->world, fixture_object(stage->world, "hero"));
    run(stage, 30);
    assert_string_equal(news(stage), "13:spotted 205:lost_sight ");
}

/* A wall of tiles stands between the player and the foe. */
static Stage *walled_off(void **state, const char *behavior, const char *variables)
{
    Stage *stage = stage_open(
        state, "",
        PLAYER(-60, 80) FIGURE(
            "foe", 100, 80,
            "") "{'type': 'tilemap', 'cell_width': 40, 'cell_height': 40, 'tiles': ['t.png#wall'],"
                " 'rows': ['1', '1', '1', '1']}",
        SW_KEYS("t.png.json", "{'frames': {'wall': {'rect': [0, 0, 40, 40], 'solid': true}}}"));
    fixture_write_picture(stage->files, "t.png", 40, 40, (SwColor){0, 0, 0, 255});
    sw_project_reload(stage->project);
    stage_give(stage, "foe", behavior, variables);
    run(stage, 400);
    return stage;
}

static void chase_finds_its_way_round_tiles_unless_they_hide_the_player(void **state)
{
    SwVec2 end = place(walled_off(state, "chase", ""), "foe");
    assert_near(fmax(fabs(end.x + 60), fabs(end.y - 80)), 32, 0.01);
    assert_near(place(walled_off(state, "chase", "'sees_through_walls': false"), "foe").x, 100, 0);
}

static void tiles_stop_a_projectile(void **state)
{
    assert_false(exists(walled_off(state, "projectile", "'speed': -500, 'lifetime': 99"), "foe"));
}

static Stage *player_at_door(void **state, const char *variables)
{
    Stage *stage = stage_open(state, "", PLAYER(0, 0) FIGURE("door", 10, 0, ""),
                              SW_KEYS("cave.scene.json", "{'objects': [{'name': 'cave'}]}"));
    stage_give(stage, "door", "door", variables);
    attach(stage, "door", HEAR("entered"));
    run(stage, 60);
    return stage;
}

static void a_door_leads_on_when_touched_or_asked_and_not_when_locked(void **state)
{
    Stage *stage = player_at_door(state, "'scene': 'cave.scene.json'");
    assert_true(exists(stage, "cave"));
    assert_string_equal(news(stage), "1:entered ");
    assert_false(
        exists(player_at_door(state, "'scene': 'cave.scene.json', 'locked': true"), "cave"));
    stage = player_at_door(state, "'scene': 'cave.scene.json', 'press_up': true");
    assert_false(exists(stage, "cave"));
    hold(stage, "key:up", true, 30);
    assert_true(exists(stage, "cave"));
}

/* Takes the box at (100, 100) by a corner, and holds it 203 px further right. */
static Stage *drag_box(void **state, const char *objects, const char *variables)
{
    Stage *stage = open_scene(state, objects);
    stage_give(stage, "box", "draggable", variables);
    attach(stage, "box", HEAR("grabbed") HEAR("dropped"));
    run(stage, 1);
    sw_world_set_pointer(stage->world, (SwVec2){110, 90});
    sw_world_set_control(stage->world, "mouse:left", true);
    run(stage, 1);
    sw_world_set_pointer(stage->world, (SwVec2){313, 90});
    run(stage, 60);
    return stage;
}

static void let_go(Stage *stage)
{
    sw_world_set_control(stage->world, "mouse:left", false);
    sw_world_set_pointer(stage->world, (SwVec2){0, 0});
    run(stage, 60);
    assert_string_equal(news(stage), "2:grabbed 63:dropped ");
}

static void a_draggable_follows_the_pointer_without_a_jump(void **state)
{
    const char *box = FIGURE("box", 100, 100, "");
    Stage *stage = drag_box(state, box, "");
    let_go(stage);
    assert_near(place(stage, "box").x, 303, 1e-9);
    assert_near(place(stage, "box").y, 100, 1e-9);
    assert_near(place(drag_box(state, box, "'grid': 20"), "box").x, 300, 1e-9);
    assert_near(place(drag_box(state, box, "'locked': true"), "box").x, 100, 0);
}

static void a_draggable_body_stops_at_walls_and_falls_when_let_go(void **state)
{
    Stage *stage = drag_box(state,
                            FIGURE("box", 100, 100, "'children': [{'type': 'rigidbody'}]")
                                BLOCK("wall", 250, 0, 20, 2000),
                            "");
    assert_near(place(stage, "box").x, 220, 6);
    let_go(stage);
    assert_true(place(stage, "box").y > 300);
}

/* In a view of 960 by 540. It starts at once, at 6 px a step. With the tag of a paddle, it would
 * aim itself if it took an edge for its owner. */
static Stage *ball_among(void **state, const char *others, const char *variables)
{
    char *objects = sw_format(
        "%s%s", FIGURE("ball", 480, 270, "'corner_radius': 16, 'tags': ['player']"), others);
    char *all = sw_format("'delay': 0, %s", variables);
    Stage *stage = open_scene(state, objects);
    stage_give(stage, "ball", "ball", all);
    attach(stage, "ball", HEAR("bounced") HEAR("missed"));
    free(all);
    free(objects);
    return stage;
}

static double heading(Stage *stage) { return value(stage, "ball", "heading").number; }

static void a_ball_keeps_its_speed_and_stays_on_a_closed_screen(void **state)
{
    Stage *stage = ball_among(state, BLOCK("brick", 600, 100, 200, 20), "'open_edge': 'none'");
    run(stage, 30);
    assert_string_equal(news(stage), "28:bounced ");
    assert_near(heading(stage), 60, 1e-6);
    for (int step = 0; step < 2000; step++) {
        SwVec2 before = place(stage, "ball");
        size_t told = stage->news.size;
        run(stage, 1);
        SwVec2 now = place(stage, "ball");
        if (told == stage->news.size)
            assert_near(sw_vec2_length(sw_vec2_sub(now, before)), 6, 1e-6);
        assert_near(now.x, 480, 470);
        assert_near(now.y, 270, 260);
    }
}

static void a_ball_is_missed_at_the_open_edge_and_starts_again(void **state)
{
    Stage *stage = ball_among(state, "", "'angle': 90");
    run(stage, 48);
    assert_string_equal(news(stage), "48:missed ");
    assert_near(place(stage, "ball").y, 270, 0);
    stage = ball_among(state, "", "'angle': 180, 'open_edge': 'sides'");
    run(stage, 83);
    assert_string_equal(news(stage), "83:missed ");
    stage = ball_among(state, "", "'angle': 180");
    run(stage, 83);
    assert_string_equal(news(stage), "78:bounced ");
    assert_near(heading(stage), 15, 1e-6);
}

static void a_paddle_aims_a_ball_by_where_it_hits(void **state)
{
    Stage *stage = ball_among(
        state, FIGURE("bat", 520, 400, "'tags': ['player'], 'width': 120," BOX(120, 10, "")),
        "'angle': 90");
    run(stage, 30);
    assert_near(heading(stage), -135, 1e-6);
    stage = ball_among(
        state, FIGURE("bat", 600, 230, "'tags': ['player'], 'height': 120," BOX(10, 120, "")),
        "'angle': 0");
    run(stage, 30);
    assert_near(heading(stage), 135, 1e-6);
}

static void a_paddle_heeds_keys_and_a_pointer_that_moves_and_stays_in_view(void **state)
{
    Stage *stage = open_scene(state, FIGURE("bat", 480, 500, ""));
    stage_give(stage, "bat", "paddle", "");
    run(stage, 2);
    assert_near(place(stage, "bat").x, 480, 0);
    sw_world_set_pointer(stage->world, (SwVec2){200, 90});
    run(stage, 1);
    hold(stage, "key:left", true, 3);
    assert_near(place(stage, "bat").x, 170, 1e-9);
    run(stage, 30);
    assert_near(place(stage, "bat").x, 16, 1e-9);
    assert_near(place(stage, "bat").y, 500, 0);

    stage = open_scene(state, FIGURE("bat", 480, 500, ""));
    stage_give(stage, "bat", "paddle", "'vertical': true, 'follows_pointer': false");
    run(stage, 1);
    sw_world_set_pointer(stage->world, (SwVec2){200, 90});
    hold(stage, "key:down", true, 9);
    assert_near(place(stage, "bat").y, 524, 1e-9);
}

/* At (50, 60), with 7 points scored. */
static Stage *click_scene_button(void **state, const char *owner, const char *variables)
{
    Stage *stage =
        stage_open(state, "'variables': {'score': {'type': 'number'}}", FIGURE("sign", 50, 60, ""),
                   SW_KEYS("cave.scene.json", "{'objects': [{'name': 'cave'}]}"));
    stage_give(stage, owner, "scene_button", variables);
    run(stage, 1);
    sw_behaviors_project_variable(stage->world, "score").value->number = 7;
    sw_world_set_pointer(stage->world, (SwVec2){50, 60});
    sw_world_set_control(stage->world, "mouse:left", true);
    run(stage, 2);
    sw_world_set_control(stage->world, "mouse:left", false);
    run(stage, 60);
    assert_true(exists(stage, "cave"));
    return stage;
}

static void a_button_or_a_sprite_leads_to_a_scene_and_may_begin_a_new_game(void **state)
{
    assert_near(score(click_scene_button(state, "", "'scene': 'cave.scene.json'")), 0, 0);
    assert_near(
        score(click_scene_button(state, "sign", "'scene': 'cave.scene.json', 'new_game': false")),
        7, 0);
}

static void undo_takes_back_one_move_at_a_time(void **state)
{
    Stage *stage = open_scene(state, HERO);
    stage_give(stage, "hero", "undo", "'moves': 2");
    attach(
        stage, "hero",
        HEAR("undone") "'every': {'type': 'every', 'in': {'seconds': 1}, 'next': {'then': 'go'}},"
                       "'go': {'type': 'move', 'in': {'dx': 10}, 'next': {'then': 'tell'}},"
                       "'tell': {'type': 'broadcast', 'in': {'message': 'move_made'}}");
    run(stage, 200);
    const double places[] = {20, 10, 10};
    for (int i = 0; i < SW_COUNT(places); i++) {
        hold(stage, "key:z", true, 5);
        hold(stage, "key:z", false, 5);
        assert_near(place(stage, "hero").x, places[i], 0);
    }
    assert_string_equal(news(stage), "201:undone 211:undone ");
}

static void rewind_retraces_a_jump_as_far_as_it_remembers(void **state)
{
    Stage *stage = open_scene(state, HERO GROUND(0, 2000));
    stage_give(stage, "hero", "platformer", "");
    stage_give(stage, "", "rewind", "'seconds': 0.5");
    SwVec2 way[40];
    run(stage, 2);
    hold(stage, "key:space", true, 0);
    for (int i = 0; i < SW_COUNT(way); i++) {
        hold(stage, "key:right", true, 1);
        way[i] = place(stage, "hero");
    }
    sw_world_release_controls(stage->world);
    for (int i = 38; i >= 0; i--) {
        hold(stage, "key:r", true, 1);
        assert_near(place(stage, "hero").x, way[i < 9 ? 9 : i].x, 0);
        assert_near(place(stage, "hero").y, way[i < 9 ? 9 : i].y, 0);
    }
    assert_true(place(stage, "hero").y < -40);
    hold(stage, "key:r", false, 60);
    assert_near(place(stage, "hero").y, -16, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(platformer_speeds_up_stops_and_faces_its_way),
        STAGE_TEST(platformer_jumps_its_height_and_less_on_a_tap),
        STAGE_TEST(platformer_jumps_for_six_steps_after_the_edge),
        STAGE_TEST(platformer_remembers_a_press_for_six_steps),
        STAGE_TEST(platformer_never_jumps_twice_in_the_air),
        STAGE_TEST(platformer_slides_down_a_wall_and_kicks_off),
        STAGE_TEST(platformer_drops_through_one_way_floors_alone),
        STAGE_TEST(a_push_throws_a_platformer),
        STAGE_TEST(top_down_is_no_faster_diagonally_and_slides_along_walls),
        STAGE_TEST(patrol_turns_at_walls_edges_and_its_range),
        STAGE_TEST(patrol_takes_a_slope_for_no_edge),
        STAGE_TEST(moving_platform_carries_its_rider_there_and_back),
        STAGE_TEST(health_is_safe_for_a_moment_and_dies_once),
        STAGE_TEST(healing_revives_and_stops_at_the_most),
        STAGE_TEST(enemies_hurt_the_player_and_not_one_another),
        STAGE_TEST(a_collectible_rewards_a_player_once),
        STAGE_TEST(a_collectible_plays_its_sound_and_leaves_its_effect),
        STAGE_TEST(a_projectile_passes_friends_pierces_and_stops_at_walls),
        STAGE_TEST(a_spawner_keeps_to_its_limits),
        STAGE_TEST(chase_goes_straight_at_a_player_in_range),
        STAGE_TEST(chase_finds_its_way_round_tiles_unless_they_hide_the_player),
        STAGE_TEST(tiles_stop_a_projectile),
        STAGE_TEST(a_door_leads_on_when_touched_or_asked_and_not_when_locked),
        STAGE_TEST(a_draggable_follows_the_pointer_without_a_jump),
        STAGE_TEST(a_draggable_body_stops_at_walls_and_falls_when_let_go),
        STAGE_TEST(a_ball_keeps_its_speed_and_stays_on_a_closed_screen),
        STAGE_TEST(a_ball_is_missed_at_the_open_edge_and_starts_again),
        STAGE_TEST(a_paddle_aims_a_ball_by_where_it_hits),
        STAGE_TEST(a_paddle_heeds_keys_and_a_pointer_that_moves_and_stays_in_view),
        STAGE_TEST(a_button_or_a_sprite_leads_to_a_scene_and_may_begin_a_new_game),
        STAGE_TEST(undo_takes_back_one_move_at_a_time),
        STAGE_TEST(rewind_retraces_a_jump_as_far_as_it_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
