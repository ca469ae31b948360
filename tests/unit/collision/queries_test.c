#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/raycast.h"
#include "runtime/world/world_private.h"
#include "tests/unit/collision/scenes.h"

static const SwRayQuery EASTWARD = {{-100, 0}, {5, 0}, INFINITY, SW_ALL_LAYERS};

static const char *first_met(SwWorld *world, SwRayQuery query)
{
    SwRayHit hit;
    return sw_raycast(world, &query, &hit) ? name_of(world, hit.body) : "nothing";
}

static void a_ray_has_its_own_filters_and_can_name_them(void **state)
{
    SwWorld *world =
        world_of(BODY("Hero", 0, 0, BOX(20, 20) "," BODY("Gun", 20, 0, BOX(9, 9)))
                     BODY("Mist", 50, 0, SHAPE(TRIGGER))
                         BODY("Ghost", 90, 0, SHAPE("'layer': 'Ghost', 'collides_with': [],"))
                             BODY("Foe", 130, 0, BOX(9, 9)));
    SwRayQuery query = EASTWARD;
    assert_string_equal(first_met(world, query), "Hero");
    query.ignored = fixture_object(world, "Hero")->id;
    assert_string_equal(first_met(world, query), "Ghost");
    query.layers = sw_layer_bit(0);
    assert_string_equal(first_met(world, query), "Foe");
    assert_int_equal(sw_raycast_reason(world, &query, fixture_object(world, "Hero/Gun/Shape")),
                     SW_MISS_SAME_BODY);
    assert_int_equal(sw_raycast_reason(world, &query, fixture_object(world, "Mist/Shape")),
                     SW_MISS_TRIGGER);
    assert_int_equal(sw_raycast_reason(world, &query, fixture_object(world, "Ghost/Shape")),
                     SW_MISS_LAYER);
    query.hit_triggers = true;
    assert_string_equal(first_met(world, query), "Mist");
    fixture_free(world);
}

static void a_ray_passes_all_that_is_under_the_ignored_object_now(void **state)
{
    SwWorld *world = world_of(BODY("Hero", 0, 0, BODY("Arm", 0, 0, BODY("Gun", 0, 0, BOX(9, 9))))
                                  BODY("Cart", 0, 0, BODY("Coin", 50, 0, BOX(9, 9))));
    SwRayQuery query = EASTWARD;
    const char *const ignored[] = {"Hero/Arm/Gun/Shape", "Hero/Arm/Gun", "Hero/Arm", "Hero"};
    for (int i = 0; i < SW_COUNT(ignored); i++) {
        query.ignored = fixture_object(world, ignored[i])->id;
        assert_string_equal(first_met(world, query), "Coin");
    }
    SwObject *coin = fixture_object(world, "Cart/Coin"), *gun = fixture_object(world, ignored[1]);
    sw_object_relink(world, coin, fixture_object(world, "Hero/Arm"), &coin->props);
    assert_string_equal(first_met(world, query), "nothing");
    sw_object_relink(world, gun, NULL, &gun->props);
    assert_string_equal(first_met(world, query), "Gun");
    fixture_free(world);
}

static void a_ray_without_a_direction_or_a_finite_start_meets_nothing(void **state)
{
    SwWorld *world = world_of(BODY("Wall", 0, 0, BOX(20, 20)));
    assert_string_equal(first_met(world, (SwRayQuery){{-100, 0}, {1e-200, 0}, 90, 1}), "Wall");
    assert_string_equal(first_met(world, (SwRayQuery){{-100, 0}, {0, 0}, 999, 1}), "nothing");
    assert_string_equal(first_met(world, (SwRayQuery){{-100, 0}, {1, NAN}, 999, 1}), "nothing");
    assert_string_equal(first_met(world, (SwRayQuery){{-INFINITY, 0}, {1, 0}, 999, 1}), "nothing");
    assert_string_equal(first_met(world, (SwRayQuery){{-100, 0}, {1, 0}, NAN, 1}), "nothing");
    fixture_free(world);
}

static void all_hits_come_nearest_first_from_where_things_are_now(void **state)
{
    SwWorld *world = world_of(
        BODY("C", 0, 500, SHAPE(ROUND(10))) BODY("B", 150, 0, BOX(20, 20))
            BODY("Twin", 150, 0, BOX(20, 20))
                BODY("A", 0, 0,
                     SHAPE(POLYGON([ -50, -9 ], [ 0, 9 ], [ 50, -9 ], [ 50, 50 ], [ -50, 50 ]))));
    const SwRayHit *hits;
    assert_int_equal(sw_raycast_all(world, &EASTWARD, &hits), 3);
    put(world, "C", 300, 0, SW_MOVED_BY_JUMP);
    assert_int_equal(sw_raycast_all(world, &EASTWARD, &hits), 4);
    const char *const names[] = {"A", "B", "Twin", "C"};
    const double distances[] = {50, 240, 240, 390};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(name_of(world, hits[i].body), names[i]);
        assert_near(hits[i].distance, distances[i], 1e-9);
    }
    fixture_free(world);
}

static void a_rectangle_finds_flawed_colliders_and_no_disabled_ones(void **state)
{
    SwWorld *world =
        world_of(BODY("Big", 0, 0, BOX(900, 900)) BODY("Off", 0, 0, SHAPE("'enabled': false,"))
                     BODY("Bad", 0, 0, SHAPE("'shape': 'frame',")) BODY("Far", 99, 0, BOX(9, 9)));
    SwObjectId *found = NULL;
    sw_collisions_within(world, (SwBounds){{10, 10}, {20, 20}}, &found);
    assert_int_equal(arrcount(found), 2);
    assert_true(sw_object_id_equal(found[0], fixture_object(world, "Big/Shape")->id));
    assert_int_equal(sw_collider_shape(world, sw_world_object(world, found[1]))->flaw,
                     SW_FLAW_NO_FRAME);
    arrfree(found);
    fixture_free(world);
}

static void equal_outlines_are_cut_once_and_not_again_on_a_move(void **state)
{
    SwWorld *world = world_of(BODY("A", 0, 0, SHAPE("'shape': 'polygon',"))
                                  BODY("B", 99, 0, SHAPE("'shape': 'polygon',")));
    const SwOutline *outline = sw_collider_shape(world, fixture_object(world, "A/Shape"))->outline;
    sw_object_destroy(world, fixture_object(world, "A"));
    put(world, "B", 200, 0, SW_MOVED_ALONG);
    const SwShape *shape = sw_collider_shape(world, fixture_object(world, "B/Shape"));
    assert_ptr_equal(shape->outline, outline);
    assert_near(shape->bounds.max.x, 216, 0);
    fixture_free(world);
}

static SwProject *project_with_a_sheet(const char *objects)
{
    SwFiles *files = fixture_files(LAYERS, objects);
    fixture_write_picture(files, "sheet.png", 32, 32, (SwColor){0});
    fixture_write(files, "sheet.png.json",
                  "{'frames': {'bare': {'rect': [0, 0, 32, 32]}, 'post': {'rect': [0, 0, 32, 32], "
                  "'outlines': [[[6, 0], [9, 0], [9, 32], [6, 32]]]}}}");
    return fixture_open(files);
}

static void a_frame_collider_wears_the_frame_that_it_names_now(void **state)
{
    SwWorld *world =
        fixture_world(project_with_a_sheet(BODY(
                          "Gate", 0, 0, SHAPE("'shape': 'frame', 'frame': 'sheet.png#post',"))),
                      SW_MODE_STILL);
    SwRayHit hit;
    assert_true(sw_raycast(world, &EASTWARD, &hit));
    assert_near(hit.point.x, -10, 1e-9);
    set(world, "Gate/Shape", "frame", (SwValue){.text = sw_text_new("sheet.png#bare")});
    assert_false(sw_raycast(world, &EASTWARD, &hit));
    fixture_free(world);
}

static void an_outline_that_collides_with_nothing_is_a_warning(void **state)
{
    SwProject *project = project_with_a_sheet(
        BODY("Knot", 0, 0, SHAPE(POLYGON([ 0, 0 ], [ 9, 9 ], [ 9, 0 ], [ 0, 9 ])))
            BODY("Fine", 0, 0, SHAPE("'shape': 'frame', 'frame': 'sheet.png#post',"))
                BODY("Bare", 0, 0, SHAPE("'shape': 'frame', 'frame': 'sheet.png#bare',")));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.fault_count, 0);
    assert_int_equal(faults.count, 2);
    assert_int_equal(faults.entries[0].code, SW_ERROR_SHAPE);
    assert_contains(faults.entries[0].cause, "Knot/Shape: its outline crosses");
    assert_contains(faults.entries[1].cause, "Bare/Shape: its frame has no outlines");
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_has_its_own_filters_and_can_name_them),
        cmocka_unit_test(a_ray_passes_all_that_is_under_the_ignored_object_now),
        cmocka_unit_test(a_ray_without_a_direction_or_a_finite_start_meets_nothing),
        cmocka_unit_test(all_hits_come_nearest_first_from_where_things_are_now),
        cmocka_unit_test(a_rectangle_finds_flawed_colliders_and_no_disabled_ones),
        cmocka_unit_test(equal_outlines_are_cut_once_and_not_again_on_a_move),
        cmocka_unit_test(a_frame_collider_wears_the_frame_that_it_names_now),
        cmocka_unit_test(an_outline_that_collides_with_nothing_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
