/* The nodes that ask the world, and the ray object. Every story runs in both modes. */
#include "runtime/collision/ray_objects.h"
#include "runtime/collision/ray_record.h"
#include "runtime/collision/touches.h"
#include "runtime/world/system.h"
#include "tests/unit/collision/runs.h"
#include "tests/unit/collision/tiles.h"

/* 10 px a side, around the origin. */
#define HERO(more) BODY("Hero", 0, 0, BOX(10, 10) BRAIN more)
/* 20 px a side. */
#define BLOCK(name, x, y, more) BODY(name, x, y, SHAPE(SIZE(20, 20) more))
#define RAY(more) ", {" more "'type': 'ray', 'name': 'Eye', 'end_x': 100, 'end_y': 0}"
#define EXPR(text) "{'expr': '" text "'}"
#define LOG(name, output, next) NODE(name, "log", "'value': " FROM(output), next)
#define LOG2(a, b) LOG("a", a, THEN("b")) LOG("b", b, "")
#define LOG4(a, b, c, d)                                                                           \
    LOG("a", a, THEN("b")) LOG("b", b, THEN("c")) LOG("c", c, THEN("d")) LOG("d", d, "")
/* These log the objects that they find in step 1. */
#define FINDS TICK("a") LOG("a", "ask.objects", "")
#define AT_POINT(inputs) FINDS NODE("ask", "objects_at_point", inputs, "")
#define IN_CIRCLE(inputs) FINDS NODE("ask", "objects_in_circle", inputs, "")
#define IN_RECTANGLE(inputs) FINDS NODE("ask", "objects_in_rectangle", inputs, "")
#define IN_TRIGGER(inputs) FINDS NODE("ask", "objects_in_area", inputs, "")
#define CAST(inputs) TICK("see") NODE("see", "shape_cast", inputs, "")
#define CAST_ALL(inputs) TICK("see") NODE("see", "shape_cast_all", inputs, "")
#define CAST_ANY(inputs) TICK("see") NODE("see", "shape_cast_any", inputs, "")
#define RIGHT(length) "'dir_x': 3, 'length': " #length ","
#define FULL_HIT "hit object point_x point_y normal_x normal_y distance fraction stop_x stop_y"

static void a_point_finds_each_body_once_in_the_order_of_making(void **state)
{
    const char *objects = BODY("Twice", 0, 0, BOX(4, 4) "," BOX(6, 6)) HERO("")
        BLOCK("Edge", 11, 0, "") BLOCK("Zone", 0, 0, TRIGGER)
            BLOCK("Ghost", 0, 0, "'layer': 'Ghost',") BLOCK("Off", 0, 0, "'enabled': false,") BODY(
                "Hollow", 0, 0,
                SHAPE(POLYGON([ -9, -9 ], [ 9, -9 ], [ 9, -5 ], [ -5, -5 ], [ -5, 9 ], [ -9, 9 ])));
    assert_story("log Twice Hero Edge Ghost;", objects, AT_POINT("'x': 1"));
    assert_story("log Ghost;", objects, AT_POINT("'layers': ['Ghost']"));
    assert_story("log Twice Hero Zone;", objects, AT_POINT("'hit_triggers': true, 'max_hits': 3"));
    assert_story("log Zone;", objects, AT_POINT("'hit_triggers': true, 'hit_solids': false"));
    assert_story("log Ghost;", objects,
                 FIND("it", "Twice")
                     AT_POINT("'ignore_owner': true, 'ignore': " FROM("it.object")));
    assert_story("log 4;log Twice;", objects,
                 TICK("a") NODE("ask", "objects_at_point", "'x': 1", "")
                     LOG2("ask.count", "ask.first"));
}

/* The block's nearest corner is (30, 40), 50 px away. A bar turned by atan(4/3) points at it. */
static void rectangles_and_circles_find_what_overlaps_and_not_what_lies_flush(void **state)
{
    const char *objects = HERO("") BLOCK("Block", 40, 50, "");
    assert_story("log;", objects, IN_CIRCLE("'radius': 50"));
    assert_story("log Block;", objects, IN_CIRCLE("'radius': 50.001"));
    assert_story("log Block;", objects, IN_CIRCLE("'x': 40, 'y': 50, 'radius': 0"));
    assert_story("log;", objects, IN_RECTANGLE("'width': 60, 'height': 200"));
    assert_story("log Block;", objects, IN_RECTANGLE("'width': 61, 'height': 81"));
    assert_story("log Block;", objects,
                 IN_RECTANGLE("'width': 101, 'height': 2, 'rotation': 53.13"));
    assert_story("log;", objects, IN_RECTANGLE("'width': 101, 'height': 2, 'rotation': -53.13"));
}

static void numbers_that_are_none_find_nothing_and_endless_ones_everything(void **state)
{
    const char *objects = HERO("") BLOCK("Block", 40, 0, "");
    assert_story("log;", objects, AT_POINT("'x': " EXPR("0 / 0")));
    assert_story("log;", objects, IN_CIRCLE("'x': " EXPR("1 / 0")));
    assert_story("log;", objects, IN_RECTANGLE("'x': 40, 'rotation': " EXPR("0 / 0")));
    assert_story("log Block;", objects, IN_CIRCLE("'radius': " EXPR("1 / 0")));
    assert_story("1 yes 14;", objects, CAST("'dir_x': 1e-300, 'length': " EXPR("1 / 0")),
                 "hit distance");
    assert_story("1 no 0;", objects, CAST("'dir_x': " EXPR("0 / 0") ", 'length': 99"),
                 "hit stop_x");
    assert_story("1 no 0;", objects, CAST(RIGHT(99) "'shape': 'object', 'from_x': " EXPR("1 / 0")),
                 "hit stop_x");
}

static void a_cast_tells_where_each_kind_of_shape_stops(void **state)
{
    const char *objects = HERO("") BLOCK("Wall", 60, 0, "");
    /* The wall's face is at x = 50, and its corner at (50, -10). */
    assert_story("1 yes Wall 50 0 -1 0 40 0.4 40 0;", objects, CAST(RIGHT(100) "'radius': 10"),
                 FULL_HIT);
    /* 6 px above the corner, a circle of 10 stops 8 px before it. */
    assert_story("1 yes Wall 50 -10 -0.8 -0.6 42 0.42 42 -16;", objects,
                 CAST(RIGHT(100) "'radius': 10, 'from_y': -16"), FULL_HIT);
    /* On its corner, a box of 20 reaches 10 * sqrt(2). */
    assert_story("1 35.858;", objects,
                 CAST(RIGHT(100) "'shape': 'box', 'width': 20, 'height': 20, 'rotation': 45"),
                 "distance");
    assert_story("1 35;", objects,
                 CAST(RIGHT(100) "'shape': 'capsule', 'width': 8, 'height': 30, 'rotation': 90"),
                 "distance");
    assert_story("1 45 45 0 0;", objects, CAST(RIGHT(100) "'shape': 'object'"),
                 "distance stop_x at");
    assert_story("1 25 45;", objects,
                 CAST(RIGHT(100) "'shape': 'object', 'from_x': 20, 'ignore_owner': false"),
                 "distance stop_x");
    assert_story("1 no none 0 0 0 0 0 1 45 0;", objects, CAST(RIGHT(45) "'shape': 'object'"),
                 FULL_HIT);
    assert_story("1 yes;", objects, CAST_ANY(RIGHT(46) "'shape': 'object'"), "hit");
    assert_story("1 no;", objects, CAST_ANY(RIGHT(45) "'shape': 'object'"), "hit");
}

static void an_object_casts_its_solids_against_the_layers_they_collide_with(void **state)
{
    const char *nodes = CAST(RIGHT(200) "'shape': 'object'");
#define WALLS BLOCK("Ghost", 60, 0, "'layer': 'Ghost',") BLOCK("Wall", 100, 0, "")
    assert_story("1 Wall 85;",
                 BODY("Hero", 0, 0,
                      SHAPE(SIZE(10, 10) "'collides_with': ['Default'],") "," SHAPE(TRIGGER) BRAIN)
                     WALLS,
                 nodes, "object distance");
    assert_story("1 Ghost 34;", BODY("Hero", 0, 0, SHAPE(TRIGGER) BRAIN) WALLS, nodes,
                 "object distance");
}

static void a_cast_sets_out_from_another_object_and_passes_it(void **state)
{
    assert_story("1 Wall 14;", HERO("") WALLS,
                 FIND("it", "Ghost") CAST(RIGHT(99) "'object': " FROM("it.object")),
                 "object distance");
}

static void a_cast_says_when_it_began_inside_and_how_to_get_out(void **state)
{
    const char *objects = HERO("") BLOCK("Wall", 60, 0, "") BLOCK("Floor", 0, 12, "");
    const char *outputs = "object began_inside distance normal_x normal_y depth";
    assert_story("1 Floor yes 0 0 -1 3;", objects, CAST(RIGHT(99) "'radius': 5"), outputs);
    assert_story("1 Floor yes 0 0 -1 3;", objects, CAST("'radius': 5"), outputs);
    assert_story("1 Wall no 45 -1 0 0;", objects,
                 CAST(RIGHT(99) "'radius': 5, 'hit_inside': false"), outputs);
    assert_story("1 Wall no 48 -1 0 0;", objects, CAST(RIGHT(99) "'radius': 2"), outputs);
}

/* 0.05 px in both the floor and the ceiling, each of two flush blocks. */
static void a_cast_slides_along_what_it_only_rests_in(void **state)
{
    const char *objects = HERO("") BLOCK("Floor", 0, 14.95, "") BLOCK("Next", 20, 14.95, "")
        BLOCK("Roof", 0, -14.95, "") BLOCK("Beam", 20, -14.95, "") BLOCK("Wall", 60, 0, "");
    const char *outputs = "objects distances began_inside";
    assert_story("1 Wall 45 no;", objects, CAST_ALL(RIGHT(99) "'shape': 'object'"), outputs);
    assert_story("1 Floor 0 no;", objects, CAST_ALL("'dir_y': 1, 'length': 9, 'radius': 5"),
                 outputs);
}

static void casting_for_all_lists_the_nearest_first_and_a_limit_keeps_those(void **state)
{
    const char *objects = HERO("") BLOCK("Far", 160, 0, "") BLOCK("Near", 60, 0, "")
        BLOCK("Zone", 90, 0, TRIGGER) BLOCK("In", 0, 12, "");
    const char *outputs = "count objects distances fractions began_inside";
    assert_story("1 3 In Near Far 0 45 145 0 0.225 0.725 yes no no;", objects,
                 CAST_ALL(RIGHT(200) "'radius': 5"), outputs);
    assert_story("1 In Near Zone;", objects,
                 CAST_ALL(RIGHT(200) "'radius': 5, 'hit_triggers': true, 'max_hits': 3"),
                 "objects");
}

static void a_one_way_stops_a_cast_only_on_the_face_that_blocks(void **state)
{
    const char *objects = HERO("") BLOCK("Below", 0, 50, ONE_WAY) BLOCK("Above", 0, -50, ONE_WAY)
        BLOCK("Beside", 50, 0, ONE_WAY) BLOCK("In", 0, 0, ONE_WAY);
    assert_story("1 Below 35;", objects, CAST("'dir_y': 1, 'length': 99, 'radius': 5"),
                 "object distance");
    assert_story("1 no;", objects, CAST("'dir_y': -1, 'length': 99, 'radius': 5"), "hit");
    assert_story("1 no;", objects, CAST_ANY(RIGHT(99) "'radius': 5"), "hit");
}

/* The box's corner comes down on the join at (50, 20), more sideways than down. */
static void the_join_of_flush_solids_is_no_wall_to_a_cast(void **state)
{
    assert_story("1 Left Right 0 0 -1 -1;",
                 HERO("") BLOCK("Right", 60, 30, "") BLOCK("Left", 40, 30, ""),
                 CAST_ALL("'shape': 'object', 'dir_x': 3, 'dir_y': 1, 'length': 60"),
                 "objects normals_x normals_y");
    assert_story("1 Left Right 0 0 -1 -1;",
                 HERO("") BLOCK("Right", 60, 30, "") BLOCK("Left", 40, 30, ""),
                 CAST_ALL("'shape': 'object', 'from_x': 40, 'dir_x': 1, 'dir_y': 3, 'length': 60"),
                 "objects normals_x normals_y");
}

static void check_record(SwMode mode, bool shows_debug_view, int count)
{
    Story story = {HERO("") BLOCK("Wall", 60, 0, ""), CAST_ANY(RIGHT(99) "'radius': 8")};
    SwWorld *world = world_for(&story, mode, (SwListener){0});
    world->shows_debug_view = shows_debug_view;
    sw_world_step(world);
    assert_int_equal(sw_ray_record_count(world), count);
    for (int i = 0; i < count; i++) {
        SwRecordedRay ray = sw_ray_record_at(world, i);
        assert_int_equal(ray.has_hit, i == 0);
        assert_near(ray.to.x, 42, 1e-9);
        assert_near(fabs(ray.to.y), i ? 8 : 0, 1e-9);
    }
    fixture_free(world);
}

static void the_middle_and_the_flanks_of_a_cast_are_recorded_where_they_show(void **state)
{
    check_record(SW_MODE_EDITOR, false, 3);
    check_record(SW_MODE_PLAY, true, 3);
    check_record(SW_MODE_PLAY, false, 0);
}

#define MEASURES                                                                                   \
    TICK("a") FIND("it", "Ball") LOG4("ask.point_x", "ask.normal_y", "ask.distance", "ask.inside")
#define CLOSEST(inputs) MEASURES NODE("ask", "nearest_point", inputs, "")
#define NEAREST(inputs) MEASURES NODE("ask", "nearest_collider", inputs, "")
#define OF_BALL "'object': " FROM("it.object") ","

static void the_closest_point_lies_on_the_surface_or_is_the_point_inside(void **state)
{
    const char *objects =
        HERO("") BODY("Ball", 30, 40, SHAPE(ROUND(10)) "," SHAPE(ROUND(99) TRIGGER))
            BLOCK("Far", 900, 0, "");
    /* 50 px to the middle along (3, 4), less the radius. */
    assert_story("log 24;log -0.8;log 40;log no;", objects, CLOSEST(OF_BALL));
    assert_story("log 24;log -0.8;log 40;log no;", objects, NEAREST("'range': 40"));
    assert_story("log 0;log 0;log 0;log no;", objects, NEAREST("'range': 39"));
    assert_story("log 33;log 0.8;log 0;log yes;", objects, CLOSEST(OF_BALL "'x': 33, 'y': 44"));
    assert_story("log 890;log 0;log 890;log no;", objects, NEAREST("'ignore': " FROM("it.object")));
    assert_story("log 24;log -0.8;log 40;log no;",
                 HERO("") BODY("Ball", 30, 40, SHAPE(ROUND(10) TRIGGER)), CLOSEST(OF_BALL));
}

/* The hero walks 10 px a step, and asks after it has moved on. */
#define WALKS TICK("walk") NODE("walk", "move", "'dx': 10", THEN("a"))

static void contacts_come_in_the_order_they_began_as_they_were_sorted(void **state)
{
    const char *objects = BODY("Late", 18, -7, BOX(16, 6)) BODY("Early", 0, 7, BOX(60, 8)) HERO("")
        BODY("Zone", 0, 0, SHAPE(SIZE(2, 2) TRIGGER)) BODY("Away", -30, 7, BOX(2, 2));
    assert_story("log Early;log -1;log 0;log 2;log Early Late;log -1 1;log 10 12.5;log 2 1;",
                 objects,
                 WALKS NODE("ask", "contacts_of", "", "")
                     LOG4("ask.others", "ask.normals_y", "ask.points_x", "ask.depths"),
                 .steps = 2);
    assert_story("log Early Zone;", objects,
                 WALKS NODE("ask", "contacts_of", "'with_triggers': true", "")
                     LOG("a", "ask.others", ""));
    assert_story("log Early Early;log Hero Away;log Early Early Late;log Hero Away Hero;", objects,
                 WALKS NODE("ask", "all_contacts", "", "") LOG2("ask.objects", "ask.others"),
                 .steps = 2);
}

/* 10 px to the right and down in a step, into the corner of a floor and a wall at 10 px. */
static void a_characters_contacts_are_its_floor_and_wall(void **state)
{
    assert_story("log Floor Wall;log 0 -1;log 5 10;log 10 5;",
                 HERO("") BODY("Floor", 0, 20, BOX(99, 20)) BLOCK("Wall", 20, 0, ""),
                 TICK("walk") NODE("walk", "move_character", "'velocity_x': 600, 'velocity_y': 600",
                                   THEN("a")) NODE("ask", "contacts_of", "", "")
                     LOG4("ask.others", "ask.normals_x", "ask.points_x", "ask.points_y"));
}

static void a_rigid_body_has_the_contacts_of_its_deeper_colliders(void **state)
{
    assert_story(
        "log Block;",
        BODY("Hero", 0, 0,
             BODY("Arm", 50, 0, BOX(10, 10)) "{'type': 'rigidbody', 'motion': 'kinematic'}" BRAIN)
            BLOCK("Block", 60, 0, ""),
        TICK("a") NODE("ask", "contacts_of", "", "") LOG("a", "ask.others", ""));
}

static void bodies_and_areas_know_each_other_in_the_order_of_entering(void **state)
{
    const char *objects = BLOCK("Second", 20, 0, TRIGGER)
        BODY("First", 0, 0, SHAPE(SIZE(14, 9) TRIGGER) "," SHAPE(SIZE(2, 2) TRIGGER)) HERO("")
            BLOCK("Rock", 0, 0, "");
    assert_story("log First;log First Second;log Second;", objects,
                 WALKS NODE("ask", "areas_of", "", "") LOG("a", "ask.objects", ""), .steps = 3);
    assert_story("log no;log yes;", objects,
                 FIND("it", "Second") WALKS NODE("ask", "is_in_area", "'area': " FROM("it.object"),
                                                 "") LOG("a", "ask.inside", ""),
                 .steps = 2);
    assert_story("log no;", objects,
                 FIND("it", "Rock") WALKS NODE("ask", "is_in_area", "'area': " FROM("it.object"),
                                               "") LOG("a", "ask.inside", ""));

    objects = BLOCK("Second", 22, 0, "") BLOCK("First", 0, 0, "") BLOCK("Zone", 0, 0, TRIGGER)
        BODY("Plate", 0, 0, SHAPE(SIZE(10, 10) TRIGGER) BRAIN);
    assert_story("log First;log First Second;", objects,
                 WALKS NODE("ask", "objects_in_area", "", "") LOG("a", "ask.objects", ""),
                 .steps = 2);
    assert_story("log First Zone;", objects, IN_TRIGGER("'with_triggers': true"));
    assert_story("log;", objects,
                 TICK("end") FIND("it", "First")
                     NODE("end", "destroy", "'object': " FROM("it.object"), THEN("a"))
                         NODE("ask", "objects_in_area", "", "") LOG("a", "ask.objects", ""));
}

static void a_zone_and_trigger_tiles_are_areas(void **state)
{
    assert_story("log Pool;", HERO("") BODY("Pool", 0, 0, BOX(40, 40) ", {'type': 'zone'}"),
                 FINDS NODE("ask", "areas_of", "", ""));

    SwWorld *world =
        tile_world(SW_MODE_EDITOR, BODY("Fish", 16, 16, BOX(10, 10)) MAP("'4 4', '1 1'"));
    sw_world_step(world);
    SwObject *fish = fixture_object(world, "Fish"), *map = fixture_object(world, "Map");
    const SwObjectId *found;
    assert_int_equal(sw_bodies_in_area(world, map, false, &found), 1);
    assert_string_equal(name_of(world, found[0]), "Fish");
    assert_true(sw_is_in_area(world, fish, map->id, false));
    const SwPairTouch *touches;
    assert_int_equal(sw_touches_of(world, fish, true, &touches), 2);
    assert_int_equal(sw_touches_of(world, map, false, &touches), 1);
    assert_near(touches->touch.normal.y, 1, 1e-9);
    assert_near(touches->depth, 5, 1e-9);
    fixture_free(world);
}

#define HEARS NODE("see_in", "on_ray_enter", "", "") NODE("see_out", "on_ray_exit", "", "")
#define TWO_WALLS BLOCK("Near", 50, 0, "") BLOCK("Far", 90, 0, "")
#define DO(path, type, inputs)                                                                     \
    TICK("do") FIND("it", path) NODE("do", type, "'object': " FROM("it.object") inputs, "")

static void a_ray_tells_its_body_when_it_enters_and_leaves(void **state)
{
    assert_story("1_in Hero/Eye Near Near/Shape 40 0 -1 0 40;", HERO(RAY("")) TWO_WALLS, HEARS,
                 "ray object collider point_x point_y normal_x normal_y distance", 3);
    assert_story("1_in Near;2_out Near;2_in Far;", HERO(RAY("")) TWO_WALLS,
                 HEARS DO("Near", "set_position", ", 'x': 50, 'y': 99"), "object", 3);
    assert_story("1_in Near;2_out none;2_in Far;", HERO(RAY("")) TWO_WALLS,
                 HEARS DO("Near", "destroy", ""), "object", 3);
    assert_story("1_in Hero/Eye Near;2_out none Near;", HERO(RAY("")) TWO_WALLS,
                 HEARS DO("Hero/Eye", "destroy", ""), "ray object", 4);
    assert_story("1_in Near;2_out Near;", HERO(RAY("")) TWO_WALLS,
                 HEARS TICK("do") FIND("it", "Hero/Eye")
                     SET("do", "ray", "'enabled': false, 'object': " FROM("it.object"), ""),
                 "object", 3);
}

static void a_ray_turns_with_its_parent_and_passes_the_body_that_it_is_under(void **state)
{
#define GUN(more)                                                                                  \
    HERO(", {'name': 'Gun', 'y': -20, 'rotation': 90, 'scale_x': 2, 'children': [{}" RAY(more)     \
             BRAIN "]}")                                                                           \
    BLOCK("Floor", 0, 170, "")                                                                     \
    BLOCK("Zone", 0, 90, TRIGGER) BLOCK("Ghost", 0, 140, "'layer': 'Ghost',")
    /* The gun and the hero both hear it. */
    assert_story("1_in Ghost 150;1_in Ghost 150;", GUN(""), HEARS, "object distance");
    assert_story("1_in Hero 15;1_in Hero 15;", GUN("'ignore_owner': false,"), HEARS,
                 "object distance");
    assert_story("1_in Zone;1_in Zone;", GUN("'hit_triggers': true,"), HEARS, "object");
    assert_story("1_in Floor;1_in Floor;", GUN("'layers': ['Default'],"), HEARS, "object");
}

static void neighbouring_rays_each_find_their_own_body(void **state)
{
#define BEHIND RAY("'x': -20,")
    SwWorld *world = world_of(
        BODY("Level", 0, 0,
             BODY("Bare", 0, 0, "{}" BEHIND)
                 BODY("A", 0, 0,
                      BOX(4, 4) BEHIND ", " BODY("Part", 0, 50, BOX(4, 4) BEHIND)
                          BODY("Arm", 0, 0, "{}" BEHIND)) BODY("Last", 0, 0, "{}" BEHIND)));
    sw_world_step(world);
    const char *met[] = {"A", "nothing", "nothing", "nothing", "A"};
    assert_int_equal(sw_ray_objects_count(world), SW_COUNT(met));
    for (int i = 0; i < SW_COUNT(met); i++)
        assert_string_equal(
            name_of(world, sw_ray_object_sight(world, sw_ray_objects_at(world, i)).hit.body),
            met[i]);
    fixture_free(world);
}

static void a_ray_keeps_its_result_until_it_is_cast_again(void **state)
{
    const char *nodes = TICK("walk") NODE("walk", "move", "'dx': 10", THEN("a"))
        NODE("ask", "ray_hit", "", "") LOG("a", "ask.distance", THEN("see"))
            NODE("see", "cast_ray_now", "", THEN("b")) LOG("b", "ask.distance", "");
    assert_story("log 40;1 0.3 40;log 30;", HERO(RAY("")) TWO_WALLS, nodes, "fraction stop_x");
    assert_story("log 0;1 1 110;log 0;", HERO(RAY("")), nodes, "fraction stop_x");
    assert_story("log 0;1 yes;log 30;", HERO(RAY("'enabled': false,")) TWO_WALLS, nodes, "hit");
    assert_story("log 40;", HERO(RAY("")) TWO_WALLS,
                 START("a") NODE("ask", "ray_hit", "", "") LOG("a", "ask.distance", ""));
}

static void a_rays_result_is_part_of_the_hash_and_looking_changes_nothing(void **state)
{
    SwWorld *world = world_of(BODY("Hero", 0, 0, "{}" RAY("")) TWO_WALLS);
    sw_world_step(world);
    put(world, "Near", 60, 0, SW_MOVED_BY_JUMP);
    uint64_t before = sw_world_hash(world);
    SwObject *ray = fixture_object(world, "Hero/Eye");
    assert_near(sw_ray_object_look(world, ray).hit.distance, 50, 1e-9);
    assert_true(sw_world_hash(world) == before);
    sw_ray_object_cast(world, ray);
    assert_true(sw_world_hash(world) != before);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_finds_each_body_once_in_the_order_of_making),
        cmocka_unit_test(rectangles_and_circles_find_what_overlaps_and_not_what_lies_flush),
        cmocka_unit_test(numbers_that_are_none_find_nothing_and_endless_ones_everything),
        cmocka_unit_test(a_cast_tells_where_each_kind_of_shape_stops),
        cmocka_unit_test(an_object_casts_its_solids_against_the_layers_they_collide_with),
        cmocka_unit_test(a_cast_sets_out_from_another_object_and_passes_it),
        cmocka_unit_test(a_cast_says_when_it_began_inside_and_how_to_get_out),
        cmocka_unit_test(a_cast_slides_along_what_it_only_rests_in),
        cmocka_unit_test(casting_for_all_lists_the_nearest_first_and_a_limit_keeps_those),
        cmocka_unit_test(a_one_way_stops_a_cast_only_on_the_face_that_blocks),
        cmocka_unit_test(the_join_of_flush_solids_is_no_wall_to_a_cast),
        cmocka_unit_test(the_middle_and_the_flanks_of_a_cast_are_recorded_where_they_show),
        cmocka_unit_test(the_closest_point_lies_on_the_surface_or_is_the_point_inside),
        cmocka_unit_test(contacts_come_in_the_order_they_began_as_they_were_sorted),
        cmocka_unit_test(a_characters_contacts_are_its_floor_and_wall),
        cmocka_unit_test(a_rigid_body_has_the_contacts_of_its_deeper_colliders),
        cmocka_unit_test(bodies_and_areas_know_each_other_in_the_order_of_entering),
        cmocka_unit_test(a_zone_and_trigger_tiles_are_areas),
        cmocka_unit_test(a_ray_tells_its_body_when_it_enters_and_leaves),
        cmocka_unit_test(a_ray_turns_with_its_parent_and_passes_the_body_that_it_is_under),
        cmocka_unit_test(neighbouring_rays_each_find_their_own_body),
        cmocka_unit_test(a_ray_keeps_its_result_until_it_is_cast_again),
        cmocka_unit_test(a_rays_result_is_part_of_the_hash_and_looking_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
