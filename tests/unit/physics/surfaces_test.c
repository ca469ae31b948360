/* Materials, belts, zones, one-way colliders and pair rules. */
#include "core/base/random.h"
#include "core/project/asset_edits.h"
#include "core/project/material_edits.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/physics/controls.h"
#include "runtime/world/spawn.h"
#include "runtime/world/triggers.h"
#include "runtime/world/world_private.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define RUBBER "rubber.material.json"
#define FLOOR(keys, collider)                                                                      \
    "{'name': 'Floor', 'id': 'floor', 'y': 150, " keys                                             \
    " 'children': [" COLLIDER("'width': 4000, 'height': 100, " collider) "]}"
#define RULE(keys) "{'type': 'pair_rule', 'name': 'Rule', " keys "}"
#define BRAIN "{'type': 'behavior', 'graph': 'brain.graph.json'}"
#define BODY(name, keys, collider, rigidbody)                                                      \
    "{'name': '" name "', 'id': '" name "', " keys                                                 \
    ", 'children': [" COLLIDER(collider) ", {'type': 'rigidbody', " rigidbody "}]}"

static SwValue number(double value) { return (SwValue){.number = value}; }

static SwValue flag(bool value) { return (SwValue){.flag = value}; }

static SwProject *project_with(const char *objects, const char *path, const char *content)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Other']", objects);
    fixture_write(files, path, content);
    return fixture_open(files);
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static SwVec2 velocity_of(SwWorld *world, const char *path)
{
    const SwRigidbody *rows =
        &sw_object_rigidbody(world, fixture_object(world, path))->props.rigidbody;
    return (SwVec2){rows->velocity_x, rows->velocity_y};
}

static bool touch(SwWorld *world, const char *a, const char *b)
{
    return sw_objects_touch(world, fixture_object(world, a), fixture_object(world, b));
}

static void a_material_file_is_checked_and_saved_canonically(void **state)
{
    SwProject *project =
        project_with("", RUBBER, "{'frction': 1, 'density': 1.0, 'bounciness': 4, 'friction': 2}");
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 2);
    assert_int_equal(faults.fault_count, 1);
    assert_non_null(strstr(faults.entries[0].cause, "bounciness"));
    assert_non_null(strstr(faults.entries[1].cause, "frction"));
    SwBuffer saved = {0};
    sw_project_write_document(project, sw_project_document(project, RUBBER), &saved);
    assert_string_equal(saved.bytes, "{\n  \"format\": 1,\n  \"friction\": 2,\n"
                                     "  \"bounciness\": 4,\n  \"frction\": 1\n}\n");
    sw_buffer_free(&saved);
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void a_material_is_a_preset_while_all_its_values_match(void **state)
{
    SwProject *project = project_with("", RUBBER, "{'friction': 0.95, 'bounciness': 0.8}");
    const SwDocument *custom = sw_project_document(project, RUBBER);
    assert_null(sw_material_preset_matching(sw_material_read(custom, NULL)));
    for (int i = 0; i < SW_MATERIAL_PRESET_COUNT; i++) {
        const SwDocument *made = sw_edit_new_material(project, sw_material_preset(i), NULL, NULL);
        assert_ptr_equal(sw_material_preset_matching(sw_material_read(made, NULL)),
                         sw_material_preset(i));
    }
    assert_true(sw_project_has_file(project, "materials/sandbag.material.json"));
    sw_project_free(project);
}

static void a_material_gives_the_density_and_follows_edits_and_renames(void **state)
{
    SwProject *project =
        project_with(CRATE("'y': 0", BOX ", 'density': 9, 'material': '" RUBBER "'",
                           FLOATS ", 'velocity_x': 400") "," BODY("Peer", "'x': 100", BOX, FLOATS),
                     RUBBER, "{'density': 5}");
    SwWorld *world = fixture_world(project, SW_MODE_PLAY);
    sw_project_observe(project, follow, world);
    run(world, 1);
    assert_true(sw_edit_move_asset(project, RUBBER, "heavy.material.json", NULL));
    sw_edit_begin(project, "Edit");
    sw_edit_data(project, sw_project_document(project, "heavy.material.json"),
                 fixture_data("{'density': 3, 'bounciness': 0.5}"));
    sw_edit_end(project);
    run(world, 30);
    /* Masses 3 to 1: their centre moves at 300, and they part at 0.5 * 400. */
    assert_near(velocity_of(world, "Crate").x, 300 - 200 / 4.0, 0.5);
    assert_near(velocity_of(world, "Peer").x, 300 + 200 * 3 / 4.0, 0.5);
    fixture_free(world);
}

static void a_move_slides_by_the_material_that_a_graph_sets_and_then_by_a_rule(void **state)
{
    SwFiles *files = fixture_files(
        "", FLOOR("", "'friction': 0") ", {'name': 'Hero', 'y': 80, 'children': [" COLLIDER(
                BOX ", 'friction': 0") "," BRAIN "]}");
    fixture_write(files, RUBBER, "{'friction': 1}");
    fixture_write(files, "brain.graph.json",
                  "{'nodes': {'start': {'type': 'on_start', 'next': {'then': 'set'}},"
                  "'set': {'type': 'properties', 'of': 'collider',"
                  "'in': {'material': '" RUBBER "'}}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_EDITOR);
    run(world, 1);
    SwObject *hero = fixture_object(world, "Hero");
    sw_move_with_solids(world, hero, (SwVec2){10, 4});
    assert_near(hero->props.x, 10 - 0.5 * 4, 1e-9);
    sw_pair_rule_set(
        world, (SwPairRule){hero->id, fixture_object(world, "Floor")->id, false, 2, NAN, 1, 1});
    sw_move_with_solids(world, hero, (SwVec2){10, 4});
    assert_near(hero->props.x, 8 + 10 - 2 * 4, 1e-9);
    fixture_free(world);
}

static void a_belt_drags_by_friction_up_to_its_speed_turned_and_mirrored(void **state)
{
    static const char *const belts[] = {"", "'rotation': 180,", "'scale_x': -1,", "'scale_y': -1,"};
    for (int i = 0; i < SW_COUNT(belts); i++) {
        char *objects =
            sw_format(FLOOR("%s", "'friction': 0.5") "," CRATE("'y': 80", BOX, FALLS), belts[i]);
        SwWorld *world = play(objects);
        run(world, 120); /* It is asleep by now. */
        set(world, "Floor/Collider", "belt_speed", number(200));
        run(world, 12);
        /* 0.5 * 980 px/s^2 for 0.2 s. */
        assert_near(crate_rows(world)->velocity_x, 98, 2);
        run(world, 60);
        assert_near(crate_rows(world)->velocity_x, 200, 0.01);
        fixture_free(world);
        free(objects);
    }
}

static void a_crate_on_a_creeping_belt_never_sleeps(void **state)
{
    SwWorld *world = play(FLOOR("", "'belt_speed': 0.5") "," CRATE("'y': 80", BOX, FALLS));
    run(world, 600);
    assert_near(at(world, "Crate").x, 0.5 * 10, 0.1);
    fixture_free(world);
}

static void a_body_with_a_belt_drives_itself_like_a_tank(void **state)
{
    SwWorld *world = play(GROUND "," CRATE("'y': 80", BOX ", 'belt_speed': 50", FALLS));
    run(world, 60);
    assert_near(crate_rows(world)->velocity_x, 50, 0.01);
    fixture_free(world);
}

#define ZONE(name, keys)                                                                           \
    "{'name': '" name                                                                              \
    "', 'children': [" COLLIDER("'width': 4000, 'height': 4000") ", {'type': 'zone', " keys "}]}"

static void a_zone_makes_triggers_for_as_long_as_it_is_there(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_STILL; mode++) {
        SwProject *project = fixture_open(fixture_files(
            "", ZONE("Pond", "'id': 'zone'") ", {'name': 'Hero', 'type': 'collider', 'x': 2100}"));
        SwWorld *world = fixture_world(project, mode);
        sw_project_observe(project, follow, world);
        for (int turn = 0; turn < 5; turn++) {
            SwObject *hero = fixture_object(world, "Hero");
            bool is_zone = turn % 2 == 0;
            assert_int_equal(sw_collider_is_trigger(world, fixture_object(world, "Pond/Collider")),
                             is_zone);
            sw_object_place(world, hero, (SwVec2){2100, 0}, 0, SW_MOVED_BY_JUMP);
            assert_int_equal(sw_move_with_solids(world, hero, (SwVec2){-200, 0}).hit, !is_zone);
            if (!is_zone) {
                sw_project_undo(project);
                continue;
            }
            sw_edit_begin(project, "Edit");
            if (turn == 0)
                sw_edit_remove(project, fixture_item(project, "zone"));
            else
                sw_edit_set(project, fixture_item(project, "zone"), "enabled", sw_data_bool(false),
                            NULL);
            sw_edit_end(project);
        }
        fixture_free(world);
    }
}

static void each_field_comes_from_the_highest_zone_that_sets_it(void **state)
{
    SwWorld *world = play(ZONE("First", "'gravity_x': 60, 'gravity_y': 999") "," ZONE(
        "Second",
        "'gravity_x': -999, "
        "'angular_damping': "
        "3") "," ZONE("High",
                      "'gravity_y': -200, 'priority': 2") "," CRATE("'y': 0", BOX,
                                                                    "'gravity_scale': 0.5, 'spin': "
                                                                    "100, 'angular_damping': 50"));
    run(world, 60);
    assert_near(crate_rows(world)->velocity_x, 0.5 * 60, 0.01);
    assert_near(crate_rows(world)->velocity_y, 0.5 * -200, 0.01);
    assert_near(crate_rows(world)->spin, 100 / pow(1 + 3 / 60.0, 60), 0.01);

    set(world, "Second/Zone", "priority", number(1));
    set(world, "Second/Zone", "gravity_x", number(0));
    set(world, "Second/Zone", "linear_damping", number(4));
    run(world, 240);
    /* Drag balances the pull at gravity / damping. */
    assert_near(crate_rows(world)->velocity_x, 0, 0.01);
    assert_near(crate_rows(world)->velocity_y, 0.5 * -200 / 4, 0.01);
    fixture_free(world);
}

static void of_equal_zones_the_first_in_the_tree_has_the_say_after_any_move(void **state)
{
    SwWorld *world = play("{'name': 'Shelf'}," ZONE("Left", "'gravity_x': -60") "," ZONE(
        "Right", "'gravity_x': 60") "," CRATE("'y': 0", BOX, FALLS));
    SwObject *left = fixture_object(world, "Left"), *right = fixture_object(world, "Right");
    static const double pulls[] = {-60, 60, -60, 60};
    for (int i = 0; i < SW_COUNT(pulls); i++) {
        if (i == 1) sw_object_put_before(world, right, left);
        if (i == 2) sw_object_set_parent(world, left, fixture_object(world, "Shelf"), true, NULL);
        if (i == 3) sw_object_destroy(world, left);
        double before = crate_rows(world)->velocity_x;
        run(world, 6);
        assert_near(crate_rows(world)->velocity_x - before, pulls[i] * 0.1, 0.01);
    }
    fixture_free(world);
}

static void a_liquid_carries_as_much_as_a_body_displaces(void **state)
{
    /* The surface is at y = -2000. */
#define SEA ZONE("Sea", "'density': 2, 'linear_damping': 3, 'angular_damping': 3")
    SwWorld *world = play(SEA "," BODY(
        "Raft", "'y': -2030, 'rotation': 40", "'width': 200, 'height': 20, 'density': 0.5",
        "") "," BODY("Ball", "'x': 500, 'y': -1900", "'shape': 'circle', 'density': 1",
                     "") "," CRATE("'x': 900, 'y': -1990", "'density': 2.5", ""));
#undef SEA
    run(world, 600);
    assert_near(fixture_object(world, "Raft")->props.y, -2000 - 10 + 20 * 0.25, 0.1);
    assert_near(fixture_object(world, "Raft")->props.rotation, 0, 0.1);
    assert_near(fixture_object(world, "Ball")->props.y, -2000, 0.3);
    assert_near(crate_rows(world)->velocity_y, 980 * (1 - 2 / 2.5) / 3, 0.1);

    set(world, "Sea/Zone", "density", number(1)); /* Which wakes what sleeps in it. */
    run(world, 600);
    assert_near(fixture_object(world, "Raft")->props.y, -2000, 0.2);
    fixture_free(world);
}

static void a_body_has_its_own_gravity_again_once_it_leaves_a_zone(void **state)
{
    SwWorld *world =
        play(ZONE("Space", "'gravity_y': 0") "," CRATE("'x': 1725", BOX, "'velocity_x': 600"));
    run(world, 60);
    /* It began each of the first 30 steps with its left side before x = 2000. */
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

static void a_zone_lets_a_body_sleep_until_it_comes_changes_or_goes(void **state)
{
    SwWorld *world = play(GROUND ", {'type': 'collider', 'y': -16}," ZONE(
        "Shaft", "'gravity_y': -490") "," CRATE("'y': 80", BOX, FALLS));
    set(world, "Shaft", "enabled", flag(false));
    SwObject *rigidbody = fixture_object(world, "Crate/Rigidbody");
    static const double gravities[] = {-490, 245, -490, 980};
    for (int i = 0; i < SW_COUNT(gravities); i++) {
        run(world, 180);
        assert_true(sw_rigidbody_is_asleep(world, rigidbody));
        if (i == 0) set(world, "Shaft", "enabled", flag(true));
        if (i == 1 || i == 2) set(world, "Shaft/Zone", "gravity_y", number(gravities[i]));
        if (i == 3) sw_object_destroy(world, fixture_object(world, "Shaft"));
        run(world, 12);
        assert_near(crate_rows(world)->velocity_y, gravities[i] * 0.2, 0.01);
    }
    fixture_free(world);
}

static void add_zone(SwBuffer *scene, SwRng *rng, int x)
{
    int y = sw_rng_below(rng, 300), pull = sw_rng_below(rng, 2000) - 1000;
    int priority = sw_rng_below(rng, 3), kind = sw_rng_below(rng, 3);
    /* The area is its sibling or its parent. */
    sw_buffer_printf(scene,
                     "{%s 'x': %d, 'y': %d, 'children': [%s {'type': 'zone', 'priority': %d, "
                     "'gravity_%c': %d, 'density': %d}]},",
                     kind ? "" : "'type': 'collider', 'width': 150, 'height': 99,", x, y,
                     kind ? "{'type': 'collider', 'shape': 'circle', 'radius': 90}," : "", priority,
                     kind == 1 ? 'x' : 'y', pull, kind);
}

/* Among many zones the bodies look for them, and among few the zones look for bodies. */
static void empty_zones_far_away_change_nothing(void **state)
{
    static const char *const NAMES[] = {"Crate", "Deep", "Ghost", "Blob"};
    static const char BODIES[] =
        "{'name': 'Crate', 'children': [{'type': 'collider'}, {'type': 'rigidbody'}]},"
        "{'name': 'Deep', 'x': 400, 'children': [{'type': 'rigidbody'},"
        " {'x': -330, 'children': [{'type': 'collider'}]}]},"
        "{'name': 'Ghost', 'x': 140, 'children': [{'type': 'collider', 'trigger': true},"
        " {'type': 'rigidbody'}]},"
        "{'name': 'Blob', 'x': 210, 'children': [{'type': 'softbody', 'radius': 12}]}";
    Seeds seeds = seeds_up_to(4);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwVec2 ends[3][SW_COUNT(NAMES)];
        for (int twin = 0; twin < 3; twin++) {
            SwRng rng = sw_rng_from_seed(seed);
            SwBuffer scene = {0};
            for (int i = 0; i < (int[]){8, 30, 0}[twin]; i++)
                add_zone(&scene, &rng, i < 8 ? 30 * i : 9000 + 300 * i);
            sw_buffer_add_text(&scene, BODIES);
            SwWorld *world = play(scene.bytes);
            sw_buffer_free(&scene);
            run(world, 50);
            for (int i = 0; i < SW_COUNT(NAMES); i++)
                ends[twin][i] = sw_object_transform(world, fixture_object(world, NAMES[i]))->origin;
            fixture_free(world);
        }
        assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
        for (int i = 0; i < SW_COUNT(NAMES); i++)
            assert_true(sw_vec2_length(sw_vec2_sub(ends[0][i], ends[2][i])) > 0);
    }
}

static void a_zone_without_a_collider_is_a_warning(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        "", ZONE("Pond", "'priority': 1") ", {'type': 'collider'}, {'type': 'zone'},"
                                          "{'name': 'Bare', 'children': [{'type': 'zone'}]}"));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 2);
    assert_int_equal(faults.fault_count, 0);
    assert_non_null(strstr(faults.entries[1].cause, "Bare/Zone: the zone does nothing"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

#define LEDGE(keys) "{'name': 'Ledge', 'type': 'collider', 'one_way': true, " keys "}"

static void a_one_way_stops_a_body_from_its_side_alone(void **state)
{
    static const char *const sides[] = {"above", "below", "left", "right"};
    static const SwVec2 outward[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (int side = 0; side < 4; side++)
        for (int from = 0; from < 4; from++) {
            SwVec2 out = outward[from];
            char *objects = sw_format(
                LEDGE("'blocks_from': '%s'") "," CRATE(
                    "'x': %d, 'y': %d", BOX, FLOATS ", 'velocity_x': %d, 'velocity_y': %d"),
                sides[side], (int)out.x * 100, (int)out.y * 100, (int)out.x * -200,
                (int)out.y * -200);
            SwWorld *world = play(objects);
            run(world, 60);
            assert_near(sw_vec2_dot(at(world, "Crate"), out), side == from ? 16 + 20 : -100, 0.6);
            fixture_free(world);
            free(objects);
        }
}

static void a_one_way_slope_blocks_from_its_own_angle_on(void **state)
{
    for (int angle = 44; angle <= 45; angle++) {
        char *objects = sw_format(
            LEDGE("'one_way_angle': %d, 'shape': 'polygon', 'points': [[-200, -200], [200, 200], "
                  "[-200, 200]]") "," CRATE("'y': -50", "'shape': 'circle'", FALLS),
            angle);
        SwWorld *world = play(objects);
        run(world, 40);
        assert_int_equal(at(world, "Crate").x > 10, angle == 45);
        fixture_free(world);
        free(objects);
    }
}

static void a_crate_slides_from_one_flush_platform_onto_the_next_at_any_speed(void **state)
{
    for (int speed = 20; speed <= 420; speed += 25) {
        char *objects =
            sw_format("{'type': 'collider', 'x': -50, 'width': 100, 'friction': 0}," LEDGE(
                          "'x': 500, 'width': 1000, 'friction': 0") "," CRATE("'x': -31, 'y': -36",
                                                                              BOX ", 'friction': 0",
                                                                              "'velocity_x': %d"),
                      speed);
        SwWorld *world = play(objects);
        run(world, 120);
        assert_near(at(world, "Crate").x, -31 + 2 * speed, 1);
        assert_near(at(world, "Crate").y, -36, 0.5);
        fixture_free(world);
        free(objects);
    }
}

static void count_trace(void *counts, SwWorld *world, SwObjectId behavior, const char *node,
                        const SwData *outputs)
{
    double *seen = counts;
    if (sw_str_equal(node, "stay"))
        seen[2] = sw_data_as_number(sw_data_get(outputs, "strength"), 0);
    else
        seen[sw_str_equal(node, "exit")]++;
}

/* Fills `seen` with how many enters and exits there were, and the strength of the last stay. */
static void watch_collisions(const char *objects, int steps, double seen[3])
{
    SwProject *project = project_with(objects, "brain.graph.json",
                                      "{'nodes': {'enter': {'type': 'on_collision_enter'},"
                                      "'exit': {'type': 'on_collision_exit'},"
                                      "'stay': {'type': 'on_collision_stay'}}}");
    SwWorldDef def = {SW_MODE_PLAY, .listener = {.trace = count_trace, .user = seen}};
    SwWorld *world = sw_world_new(&def, project, NULL);
    run(world, steps);
    fixture_free(world);
}

#define WATCHED_CRATE(keys, rigidbody)                                                             \
    "{'id': 'Crate', " keys ", 'children': [" COLLIDER(BOX) ", {'type': 'rigidbody', " rigidbody   \
                                                            "}," BRAIN "]}"

static void a_body_that_passes_a_one_way_enters_and_exits_once(void **state)
{
    for (int speed = 50; speed <= 1250; speed += 200) {
        char *objects = sw_format(
            LEDGE("'y': 0") "," WATCHED_CRATE("'y': 50", FLOATS ", 'velocity_y': %d"), -speed);
        double seen[3] = {0};
        watch_collisions(objects, 120, seen);
        assert_near(seen[0], 1, 0);
        assert_near(seen[1], 1, 0);
        free(objects);
    }
}

static void a_sleeper_drops_through_in_the_next_step(void **state)
{
    SwWorld *world = play(LEDGE("'width': 200") "," CRATE("'y': -36", BOX, FALLS));
    run(world, 120);
    assert_true(touch(world, "Crate", "Ledge"));
    sw_collisions_ignore_one_way(world, fixture_object(world, "Crate"), 0.05);
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

static void a_body_that_grows_stays_on_its_one_way_until_that_turns_over(void **state)
{
    SwWorld *world = play(LEDGE("'width': 200") "," CRATE("'y': -36", BOX, FALLS));
    run(world, 120);
    set(world, "Crate/Collider", "height", number(56));
    run(world, 60);
    assert_near(at(world, "Crate").y, -16 - 28, 0.5);
    set(world, "Ledge", "blocks_from", (SwValue){.index = SW_FROM_BELOW});
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

static void an_ignoring_pair_neither_blocks_nor_touches_in_either_mode(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_EDITOR; mode++) {
        SwWorld *world = fixture_world(
            fixture_open(fixture_files(
                "", FLOOR("", "'friction': 0") ", {'name': 'Hero', 'children': [" COLLIDER(
                        BOX) "," RULE("'body_b': 'floor', 'ignore': true") "]}")),
            mode);
        assert_false(
            sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){0, 120}).hit);
        run(world, 1);
        assert_int_equal(sw_colliders_overlap(world, fixture_object(world, "Hero/Collider"),
                                              fixture_object(world, "Floor/Collider")),
                         SW_MISS_PAIR_RULE);
        set(world, "Hero/Rule", "enabled", flag(false));
        assert_true(touch(world, "Hero", "Floor"));
        fixture_free(world);
    }
}

static void a_character_follows_a_mirrored_belt_and_falls_through_what_it_ignores(void **state)
{
    SwWorld *world = fixture_world(
        project_with(FLOOR("'scale_x': -1,",
                           "'belt_speed': 60") ", {'name': 'Hero', 'y': 80, 'children': "
                                               "[" COLLIDER(BOX) ", {'type': 'character'}," BRAIN
                                                                 "," RULE("'body_b': 'floor'") "]}",
                     "brain.graph.json",
                     "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
                     "'walk': {'type': 'move_character', 'in': {'velocity_y': 120}}}}"),
        SW_MODE_EDITOR);
    run(world, 60);
    assert_near(at(world, "Hero").x, 60, 1.01); /* It may miss the first step. */
    set(world, "Hero/Rule", "ignore", flag(true));
    run(world, 30);
    assert_near(at(world, "Hero").y, 80 + 60, 1e-6);
    fixture_free(world);
}

static void a_graph_lets_a_sleeper_fall_through_one_floor_and_clears_the_rule(void **state)
{
    SwWorld *world = fixture_world(
        project_with(
            FLOOR("", "'friction': 0") "," BODY(
                "Other", "'x': 99, 'y': 80", BOX,
                FALLS) ","
                       "{'name': 'Crate', 'y': 80, 'children': [" COLLIDER(
                           BOX) ", {'type': 'rigidbody'}," BRAIN "]}",
            "brain.graph.json",
            "{'nodes': {'start': {'type': 'on_start', 'next': {'then': 'rest'}},"
            "'floor': {'type': 'find', 'in': {'path': 'Floor'}},"
            "'rest': {'type': 'wait', 'in': {'seconds': 2}, 'next': {'then': 'set'}},"
            "'set': {'type': 'set_pair_rule', 'in': {'body_b': {'from': 'floor.object'},"
            "'ignore': true}, 'next': {'then': 'fall'}},"
            "'fall': {'type': 'wait', 'in': {'seconds': 0.2}, 'next': {'then': 'clear'}},"
            "'clear': {'type': 'clear_pair_rule', 'in': {'body_b': {'from': 'floor.object'}}}}}"),
        SW_MODE_PLAY);
    run(world, 121 + 12);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.2, 0.01);
    assert_near(at(world, "Other").y, 80, 0.5);
    run(world, 120);
    assert_near(at(world, "Crate").y, 80, 0.5);
    assert_int_equal(sw_world_fault_count(world), 0);
    fixture_free(world);
}

static void a_rule_replaces_the_friction_and_the_bounce_of_its_pair_alone(void **state)
{
    SwWorld *world = play(
        FLOOR("", "'bounciness': 0") "," BODY("Sled", "'x': -900, 'y': 80", BOX, "'velocity_x': 490") "," BODY(
            "Plain", "'y': 80", BOX,
            "'velocity_x': 490") "," BODY("Ball", "'x': 900", "'shape': 'circle'",
                                          FLOATS
                                          ", 'velocity_y': 500") "," RULE("'body_a': 'Sled', "
                                                                          "'body_b': 'floor', "
                                                                          "'friction': 0.1") "," RULE("'body_a': 'floor', 'body_b': 'Ball', 'bounciness': 0.6"));
    run(world, 30);
    assert_near(velocity_of(world, "Sled").x, 490 - 0.1 * 490, 1);
    assert_near(velocity_of(world, "Plain").x, 490 - 0.5 * 490, 1);
    assert_near(velocity_of(world, "Ball").y, -0.6 * 500, 1);
    fixture_free(world);
}

static void a_light_lift_that_does_not_give_carries_a_heavy_crate(void **state)
{
    SwWorld *world = play(BODY(
        "Lift", "'y': 30", "'width': 200, 'height': 20",
        FLOATS
        ", 'mass': 0.01, 'velocity_y': -50, 'velocity_x': 20") "," BODY("Crate", "'x': 60", BOX,
                                                                        "'mass': 1000") "," RULE("'"
                                                                                                 "b"
                                                                                                 "o"
                                                                                                 "d"
                                                                                                 "y"
                                                                                                 "_"
                                                                                                 "a"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "L"
                                                                                                 "i"
                                                                                                 "f"
                                                                                                 "t"
                                                                                                 "'"
                                                                                                 ","
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "b"
                                                                                                 "o"
                                                                                                 "d"
                                                                                                 "y"
                                                                                                 "_"
                                                                                                 "b"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "C"
                                                                                                 "r"
                                                                                                 "a"
                                                                                                 "t"
                                                                                                 "e"
                                                                                                 "'"
                                                                                                 ","
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "g"
                                                                                                 "i"
                                                                                                 "v"
                                                                                                 "e"
                                                                                                 "_"
                                                                                                 "a"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "0"));
    run(world, 240);
    assert_near(at(world, "Lift").y, 30 - 50 * 4, 0.01);
    assert_near(fixture_object(world, "Lift")->props.rotation, 0, 0);
    assert_near(at(world, "Crate").y, -50 * 4, 0.5);
    assert_near(velocity_of(world, "Crate").x, 20, 0.01);
    assert_true(touch(world, "Crate", "Lift"));

    set(world, "Lift/Rigidbody", "velocity_x", number(0));
    set(world, "Lift/Rigidbody", "velocity_y", number(0));
    run(world, 120);
    assert_near(velocity_of(world, "Crate").y, 0, 0); /* Only sleep stops it altogether. */
    assert_true(touch(world, "Crate", "Lift"));
    sw_object_destroy(world, fixture_object(world, "Lift"));
    run(world, 30);
    assert_near(velocity_of(world, "Crate").y, 490, 0.01);
    assert_false(sw_world_has_pair_rules(world));
    fixture_free(world);
}

static void what_does_not_give_still_tells_the_strength_of_its_contact(void **state)
{
    double seen[3] = {0};
    watch_collisions(
        BODY("Lift", "'y': 40", BOX, FLOATS ", 'velocity_y': -10") "," WATCHED_CRATE(
            "'y': 0", "'mass': 30") "," RULE("'body_a': 'Crate', 'body_b': 'Lift', 'give_b': 0"),
        60, seen);
    assert_near(seen[0] - seen[1], 1, 0);
    assert_near(seen[2], 30 * 980 / 60.0, 0.1); /* Its weight for one step. */
}

static void a_rule_with_a_tilemap_covers_its_cells(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'type': 'tilemap', 'id': 'map', 'x': -32, 'y': 100, 'tiles': ['a.png#wall'],"
            "'rows': ['1 1 1 1']}," BODY("Crate", "'y': 80", BOX,
                                         FALLS) "," RULE("'body_a': 'Crate', 'body_b': 'map'"));
    fixture_write_picture(files, "a.png", 16, 16, (SwColor){0});
    fixture_write(files, "a.png.json",
                  "{'frames': {'wall': {'rect': [0, 0, 16, 16], 'solid': true}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    run(world, 120);
    assert_near(at(world, "Crate").y, 80, 0.5);
    set(world, "Rule", "ignore", flag(true));
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 490, 0.01);
    assert_false(sw_move_with_solids(world, fixture_object(world, "Crate"), (SwVec2){0, -300}).hit);
    fixture_free(world);
}

static void a_give_of_two_acts_half_as_heavy(void **state)
{
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        char *objects = sw_format(
            BODY("A", "'x': 0", "'shape': 'circle', 'bounciness': 1",
                 FLOATS ", 'velocity_x': 300") "," BODY("B", "'x': 100", "'shape': 'circle'",
                                                        FLOATS) "," RULE("%s"),
            is_turned ? "'body_a': 'B', 'body_b': 'A', 'give_a': 2"
                      : "'body_a': 'A', 'body_b': 'B', 'give_b': 2");
        SwWorld *world = play(objects);
        run(world, 30);
        /* An elastic hit of masses 2 and 1 leaves (2 - 1) / 3 and 2 * 2 / 3 of the speed. */
        assert_near(velocity_of(world, "A").x, 100, 0.01);
        assert_near(velocity_of(world, "B").x, 400, 0.01);
        fixture_free(world);
        free(objects);
    }
}

static void a_ring_of_bodies_that_do_not_give_stays_finite(void **state)
{
    SwWorld *world = play(
        GROUND
        "," BODY("A", "'x': 0", BOX, "'mass': 1e9") "," BODY("B", "'x': 9", BOX, "'mass': 1e-9") "," BODY(
            "C", "'y': 9", BOX ", 'belt_speed': 1e300",
            FALLS) "," RULE("'body_a': 'A', 'body_b': 'B', 'give_a': "
                            "0") "," RULE("'body_a': 'B', 'body_b': "
                                          "'C', "
                                          "'give_a': 1e-300, "
                                          "'friction': "
                                          "1e300") "," RULE("'body_a':"
                                                            " "
                                                            "'C', "
                                                            "'body_b':"
                                                            " "
                                                            "'A', "
                                                            "'give_b':"
                                                            " "
                                                            "1e300") "," RULE("'body_a': 'A', "
                                                                              "'body_b': 'A'"));
    run(world, 300);
    for (const char *name = "A\0B\0C\0"; *name; name += 2)
        assert_true(isfinite(sw_vec2_length(at(world, name))));
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_material_file_is_checked_and_saved_canonically),
        cmocka_unit_test(a_material_is_a_preset_while_all_its_values_match),
        cmocka_unit_test(a_material_gives_the_density_and_follows_edits_and_renames),
        cmocka_unit_test(a_move_slides_by_the_material_that_a_graph_sets_and_then_by_a_rule),
        cmocka_unit_test(a_belt_drags_by_friction_up_to_its_speed_turned_and_mirrored),
        cmocka_unit_test(a_crate_on_a_creeping_belt_never_sleeps),
        cmocka_unit_test(a_body_with_a_belt_drives_itself_like_a_tank),
        cmocka_unit_test(a_zone_makes_triggers_for_as_long_as_it_is_there),
        cmocka_unit_test(each_field_comes_from_the_highest_zone_that_sets_it),
        cmocka_unit_test(of_equal_zones_the_first_in_the_tree_has_the_say_after_any_move),
        cmocka_unit_test(a_liquid_carries_as_much_as_a_body_displaces),
        cmocka_unit_test(a_body_has_its_own_gravity_again_once_it_leaves_a_zone),
        cmocka_unit_test(a_zone_lets_a_body_sleep_until_it_comes_changes_or_goes),
        cmocka_unit_test(empty_zones_far_away_change_nothing),
        cmocka_unit_test(a_zone_without_a_collider_is_a_warning),
        cmocka_unit_test(a_one_way_stops_a_body_from_its_side_alone),
        cmocka_unit_test(a_one_way_slope_blocks_from_its_own_angle_on),
        cmocka_unit_test(a_crate_slides_from_one_flush_platform_onto_the_next_at_any_speed),
        cmocka_unit_test(a_body_that_passes_a_one_way_enters_and_exits_once),
        cmocka_unit_test(a_sleeper_drops_through_in_the_next_step),
        cmocka_unit_test(a_body_that_grows_stays_on_its_one_way_until_that_turns_over),
        cmocka_unit_test(an_ignoring_pair_neither_blocks_nor_touches_in_either_mode),
        cmocka_unit_test(a_character_follows_a_mirrored_belt_and_falls_through_what_it_ignores),
        cmocka_unit_test(a_graph_lets_a_sleeper_fall_through_one_floor_and_clears_the_rule),
        cmocka_unit_test(a_rule_replaces_the_friction_and_the_bounce_of_its_pair_alone),
        cmocka_unit_test(a_light_lift_that_does_not_give_carries_a_heavy_crate),
        cmocka_unit_test(what_does_not_give_still_tells_the_strength_of_its_contact),
        cmocka_unit_test(a_rule_with_a_tilemap_covers_its_cells),
        cmocka_unit_test(a_give_of_two_acts_half_as_heavy),
        cmocka_unit_test(a_ring_of_bodies_that_do_not_give_stays_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
