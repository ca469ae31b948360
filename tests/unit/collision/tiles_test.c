#include "core/base/containers.h"
#include "core/project/texture_edits.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/collision/raycast.h"
#include "runtime/collision/tile_edges.h"
#include "tests/unit/collision/runs.h"
#include "tests/unit/collision/tiles.h"

#define HERO(x, y) BODY("Hero", x, y, BOX(4, 4) BRAIN)
#define EVENTS(inputs)                                                                             \
    NODE("see+", "on_collision_enter", inputs, "") NODE("see-", "on_collision_exit", inputs, "")
#define PER_CELL "'per_cell': true"

/* A world whose events are written down as "STEP+ X Y;" for an enter, and with - for an exit. */
typedef struct {
    SwWorld *world;
    Story story;
    Teller teller;
} Run;

static SwWorld *begin(Run *run, const char *objects, const char *nodes)
{
    *run = (Run){.story = {.outputs = "cell_x cell_y"}, .teller = {&run->story}};
    SwFiles *files = tile_files(objects);
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    fixture_write(files, "brain.graph.json", graph);
    free(graph);
    SwWorldDef def = {SW_MODE_PLAY, .listener = {tell_log, tell, .user = &run->teller}};
    run->world = sw_world_new(&def, fixture_open(files), NULL);
    assert_non_null(run->world);
    return run->world;
}

static const char *step(Run *run)
{
    sw_buffer_clear(&run->teller.said);
    sw_world_step(run->world);
    return sw_buffer_text(&run->teller.said);
}

static const char *step_at(Run *run, double x, double y, SwMoved how)
{
    put(run->world, "Hero", x, y, how);
    return step(run);
}

static const char *step_in(Run *run, int x, int y)
{
    return step_at(run, 16 * x + 8, 16 * y + 8, SW_MOVED_BY_JUMP);
}

static void end(Run *run)
{
    assert_int_equal(sw_world_fault_count(run->world), 0);
    sw_buffer_free(&run->teller.said);
    fixture_free(run->world);
}

static SwMoveResult move(SwWorld *world, double dx, double dy)
{
    return sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){dx, dy});
}

static void nothing_snags_from_map_to_map_to_collider_or_up_a_slope(void **state)
{
    SwWorld *world = tile_world(
        SW_MODE_EDITOR, BODY("Hero", 8, -2, BOX(4, 4)) MAP("'1 1'")
                            TILEMAP("Next", "'x': 32,", "'1 1'") BODY("Box", 80, 8, BOX(32, 16))
                                TILEMAP("Hill", "'x': 96, 'y': -16,", "'. 2 1 1 1 1', '1 1 1'"));
    for (int i = 0; i < 25; i++) assert_false(move(world, 4, 1).blocked_x);
    assert_at(world, "Hero", 108, -2);
    for (int i = 0; i < 20; i++) move(world, 4, 1);
    assert_near(fixture_object(world, "Hero")->props.y, -18, 1e-6);
    assert_true(fixture_object(world, "Hero")->props.x > 140);
    fixture_free(world);
}

static void a_long_move_stops_at_the_first_tile_and_an_ignored_ledge_lets_it_by(void **state)
{
    SwWorld *world = tile_world(SW_MODE_EDITOR, BODY("Hero", 8, -2, BOX(4, 4)) MAP("'3'"));
    set_cell(world, 0, 5000, "t.png#wall");
    assert_string_equal(name_of(world, move(world, 0, 1e12).other), "Map");
    assert_at(world, "Hero", 8, -2);
    sw_collisions_ignore_one_way(world, fixture_object(world, "Hero"), 1);
    move(world, 0, 1e12);
    assert_at(world, "Hero", 8, 79998);
    fixture_free(world);
}

static void a_ray_skips_its_own_cell_and_finds_no_wall_in_a_join(void **state)
{
    SwWorld *world = tile_world(SW_MODE_EDITOR, MAP("'1 1 1'"));
    SwRayHit hit;
    assert_true(sw_raycast(world, &(SwRayQuery){{4, 8}, {1, 0}, 100, SW_ALL_LAYERS}, &hit));
    assert_near(hit.distance, 12, 1e-9);
    for (int side = -1; side <= 1; side += 2) {
        SwRayQuery query = {{16 - 12 * side, -5}, {12 * side, 5}, 100, SW_ALL_LAYERS};
        assert_true(sw_raycast(world, &query, &hit));
        assert_near(hit.distance, 13, 1e-9);
        assert_near(hit.normal.y, -1, 0);
    }
    fixture_free(world);
}

static void an_area_is_one_however_far_around_it_is_joined(void **state)
{
    Run run;
    begin(&run, HERO(0, 0) MAP("'4 . 4 . 4', '4 . 4h 4 .', '4 4 4 . 4'"), EVENTS(""));
    assert_string_equal(step_in(&run, 0, 0), "1+ 0 0;");
    assert_string_equal(step_in(&run, 2, 0), "");
    assert_string_equal(step_in(&run, 3, 1), "");
    assert_string_equal(step_in(&run, 4, 2), "4+ 4 2;4- 0 0;");
    set_cell(run.world, 4, 1, "t.png#water");
    assert_string_equal(step_in(&run, 4, 0), "");
    assert_string_equal(step_in(&run, 9, 9), "6- 4 2;");
    end(&run);
}

static void an_area_names_the_cell_nearest_to_where_it_was_entered_from(void **state)
{
    Run run;
    begin(&run, HERO(60, 8) MAP("'4 4 4'"), EVENTS(""));
    run.story.outputs = "tile cell_x other";
    step(&run);
    assert_string_equal(step_at(&run, 32, 8, SW_MOVED_ALONG), "2+ t.png#water 2 Map;");
    assert_string_equal(step_at(&run, 8, 8, SW_MOVED_ALONG), "");
    sw_object_destroy(run.world, fixture_object(run.world, "Map"));
    assert_string_equal(step(&run), "4- t.png#water 2 none;");
    end(&run);
}

static void pairs_follow_cells_and_the_map_under_a_collider_that_stands_still(void **state)
{
    Run run;
    SwWorld *world = begin(&run, HERO(16, 8) MAP("'4'"), EVENTS(PER_CELL));
    assert_string_equal(step(&run), "1+ 0 0;");
    set_cell(world, 1, 0, "t.png#water");
    assert_string_equal(step(&run), "2+ 1 0;");
    set_cell(world, 0, 0, "t.png#grass");
    assert_string_equal(step(&run), "3- 0 0;");
    put(world, "Map", 100, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "4- 1 0;");
    put(world, "Map", 0, 0, SW_MOVED_ALONG);
    assert_string_equal(step(&run), "5+ 1 0;");
    set(world, "Map", "enabled", (SwValue){.flag = false});
    assert_string_equal(step(&run), "6- 1 0;");
    set(world, "Map", "enabled", (SwValue){.flag = true});
    assert_string_equal(step(&run), "7+ 1 0;");
    set(world, "Map", "scale_x", (SwValue){.number = 0});
    assert_string_equal(step(&run), "8- 1 0;");
    end(&run);
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void changed_tile_settings_and_outlines_take_effect_at_once(void **state)
{
    Run run;
    SwWorld *world = begin(&run, HERO(4, 4) MAP("'1'"), EVENTS(""));
    SwProject *project = sw_world_project(world);
    sw_project_observe(project, follow, world);
    assert_string_equal(step(&run), "1+ 0 0;");
    assert_true(sw_texture_set(project, "t.png", SW_KEYS("wall"), "outlines",
                               fixture_data("[[[0, 10], [16, 10], [16, 16], [0, 16]]]"), NULL));
    assert_string_equal(step(&run), "2- 0 0;");
    move(world, 0, 8);
    assert_at(world, "Hero", 4, 8);
    assert_true(
        sw_texture_set(project, "t.png", SW_KEYS("wall"), "trigger", fixture_data("true"), NULL));
    assert_false(move(world, 0, 4).hit);
    assert_string_equal(step(&run), "3+ 0 0;");
    sw_project_unobserve(project, follow, world);
    end(&run);
}

static void solid_tiles_are_one_pair_whose_normal_ignores_joins(void **state)
{
    Run run;
    begin(&run, HERO(17, 1.5) MAP("'1 1 5 1'"), EVENTS(PER_CELL));
    run.story.outputs = "cell_x normal_x normal_y";
    assert_string_equal(step(&run), "1+ 1 0 -1;");
    assert_string_equal(step_in(&run, 3, 0), "");
    assert_string_equal(step_in(&run, 4, 0), "3- 3 0 0;");
    end(&run);
}

#define SHOT BODY("Hero", 200, 8, SHAPE(SIZE(4, 4) TRIGGER "'swept': true,") BRAIN)

static void a_swept_shot_meets_each_area_and_the_first_solid_cell(void **state)
{
    Run run;
    begin(&run, SHOT MAP("'1 1 1 . 4 . 4 4'"), EVENTS(""));
    step(&run);
    assert_string_equal(step_at(&run, 8, 8, SW_MOVED_ALONG), "2+ 2 0;2+ 7 0;2+ 4 0;");
    assert_string_equal(step(&run), "3- 7 0;3- 4 0;");
    assert_string_equal(step(&run), "");
    end(&run);
}

static void a_tile_that_one_has_taken_is_not_met_by_the_next(void **state)
{
    Run run;
    begin(&run, HERO(4, 4) BODY("Rival", 12, 12, BOX(4, 4) BRAIN) MAP("'4'"),
          NODE("see+", "on_collision_enter", "", THEN("take"))
              NODE("take", "set_cell", "'object': " FROM("see+.other"), "")
                  NODE("see-", "on_collision_exit", "", ""));
    assert_string_equal(step(&run), "1+ 0 0;");
    assert_string_equal(step(&run), "2- 0 0;");
    end(&run);
}

static void a_map_is_bumped_into_and_stands_for_itself(void **state)
{
    Run run;
    SwWorld *world = begin(&run, HERO(8, -8) TILEMAP("Map", "'layer': 'Ghost',", "'1'"),
                           NODE("see", "on_bump", "", THEN("say"))
                               NODE("say", "log", "'value': " FROM("layer.name"), "")
                                   NODE("layer", "layer_of", "'object': " FROM("see.other"), ""));
    run.story.outputs = "other_collider normal_y";
    move(world, 0, 20);
    assert_string_equal(step(&run), "1 Map -1;log Ghost;");
    SwObject *map = fixture_object(world, "Map");
    assert_ptr_equal(sw_object_first_collider(world, map), map);
    assert_false(sw_objects_touch(world, map, fixture_object(world, "Hero")));
    set(world, "Map", "collides_with", (SwValue){.layers = 0});
    assert_false(move(world, 0, 8).hit);
    end(&run);
}

static void assert_surface(const char *objects, int count, double length)
{
    SwWorld *world = tile_world(SW_MODE_STILL, objects);
    SwObject *map = fixture_object(world, "Map");
    SwTileEdge *edges = NULL;
    sw_tile_edges(world, map, sw_cells_range(map->cells), sw_object_transform(world, map), &edges);
    for (int i = 0; i < arrcount(edges); i++)
        length -= sw_vec2_length(sw_vec2_sub(edges[i].to, edges[i].from));
    assert_int_equal(arrcount(edges), count);
    assert_near(length, 0, 1e-3);
    arrfree(edges);
    fixture_free(world);
}

#define FIVE "'1 1 1 1 1',"

static void the_surface_of_a_map_has_no_joins(void **state)
{
    assert_surface(MAP(FIVE FIVE FIVE FIVE FIVE), 4, 320);
    assert_surface(TILEMAP("Map", "'rotation': 33, 'scale_x': -1,", "'1 1 1', '1 9 1d', '1 1 1'"),
                   8, 256);
    assert_surface(MAP("'. 2', '2 1'"), 3, 64 + 32 * sqrt(2));
    assert_surface(MAP("'1 5'"), 6, 96);
    assert_surface(MAP("'4 4 1'"), 8, 160);
    assert_surface(MAP("'3 3', '3 3'"), 5, 160);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_snags_from_map_to_map_to_collider_or_up_a_slope),
        cmocka_unit_test(a_long_move_stops_at_the_first_tile_and_an_ignored_ledge_lets_it_by),
        cmocka_unit_test(a_ray_skips_its_own_cell_and_finds_no_wall_in_a_join),
        cmocka_unit_test(an_area_is_one_however_far_around_it_is_joined),
        cmocka_unit_test(an_area_names_the_cell_nearest_to_where_it_was_entered_from),
        cmocka_unit_test(pairs_follow_cells_and_the_map_under_a_collider_that_stands_still),
        cmocka_unit_test(changed_tile_settings_and_outlines_take_effect_at_once),
        cmocka_unit_test(solid_tiles_are_one_pair_whose_normal_ignores_joins),
        cmocka_unit_test(a_swept_shot_meets_each_area_and_the_first_solid_cell),
        cmocka_unit_test(a_tile_that_one_has_taken_is_not_met_by_the_next),
        cmocka_unit_test(a_map_is_bumped_into_and_stands_for_itself),
        cmocka_unit_test(the_surface_of_a_map_has_no_joins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
