/* The nodes that ask about the tree and about tags, and those that aim in the world. */
#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "runtime/world/spawn.h"
#include "runtime/world/tags.h"

#define REF(id) "{'ref': '" id "'}"

/* The hero stands at (100, 20) in the world, turned by 90 degrees and twice its size. */
static const char OBJECTS[] =
    "{'name': 'Ship', 'x': 100, 'rotation': 90, 'scale_x': 2, 'scale_y': 2, 'children': ["
    "{'id': 'hero', 'name': 'Hero', 'x': 10, 'tags': ['foe'], 'children': [" BRAIN ", "
    "{'name': 'Hat'}, {'type': 'collider', 'width': 5, 'height': 5}]}]},"
    "{'id': 'far', 'name': 'Far', 'x': 400, 'y': 20, 'tags': ['big', 'foe']},"
    "{'id': 'near', 'name': 'Near', 'x': 130, 'y': 60, 'tags': ['foe']},"
    "{'name': 'Off', 'x': 100, 'tags': ['foe'], 'enabled': false},"
    "{'type': 'collider', 'name': 'Wall', 'x': 200, 'y': 20, 'width': 20}";

static void each_question_has_its_answer(void **state)
{
    static const char *const cases[][3] = {
        {NODE("ask", "parent", "", ""), "parent", "'Ship'"},
        {NODE("ask", "parent", "'object': " REF("far"), ""), "parent", "null"},
        {NODE("ask", "children", "", ""), "children",
         "['Ship/Hero/Brain', 'Ship/Hero/Hat', 'Ship/Hero/Collider']"},
        {NODE("ask", "children", "'with_parts': false", ""), "children", "['Ship/Hero/Hat']"},
        {NODE("ask", "children", "'object': null", ""), "children", "[]"},
        {NODE("ask", "name_of", "", ""), "name", "'Hero'"},
        {NODE("ask", "name_of", "'object': null", ""), "name", "''"},
        {NODE("ask", "has_tag", "'tag': 'foe', 'object': " REF("far"), ""), "has_tag", "true"},
        {NODE("ask", "has_tag", "'tag': 'big'", ""), "has_tag", "false"},
        {NODE("ask", "objects_with_tag", "'tag': 'foe'", ""), "objects",
         "['Ship/Hero', 'Far', 'Near']"},
        {NODE("ask", "objects_with_tag", "'tag': 'foe'", ""), "count", "3"},
        {NODE("ask", "nearest", "'tag': 'foe'", ""), "object", "'Near'"},
        {NODE("ask", "nearest", "'tag': 'foe', 'range': 50", ""), "distance", "50"},
        {NODE("ask", "nearest", "'tag': 'foe', 'range': 49", ""), "found", "false"},
        {NODE("ask", "nearest", "'tag': 'foe', 'object': " REF("near"), ""), "object", "'Far'"},
        {NODE("ask", "world_position", "", ""), "y", "20"},
        {NODE("ask", "world_position", "'offset_y': 5", ""), "x", "90"},
        {NODE("ask", "world_position", "", ""), "rotation", "90"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(NODES(START("say"), "%s", LOG("say", FROM("ask.%s"), "")),
                                cases[i][0], cases[i][1]);
        char *wanted = sw_format("1:%s", cases[i][2]);
        assert_says(1, wanted, nodes, .objects = OBJECTS);
        free(wanted);
        free(nodes);
    }
}

static void aiming_goes_by_the_world_under_any_parent(void **state)
{
    static const struct {
        const char *node;
        int steps;
        double x, y, rotation;
    } cases[] = {
        {NODE("do", "set_position", "'x': 7, 'y': 8, 'in_world': true", ""), 1, 7, 8, 90},
        {NODE("do", "look_at", "'target': " REF("far"), ""), 1, 100, 20, 0},
        {NODE("do", "look_at", "'x': 110, 'y': 30, 'front': -90", ""), 1, 100, 20, 135},
        {NODE("do", "look_at", "'x': 100, 'y': 20", ""), 1, 100, 20, 90},
        {NODE("do", "look_at", "'target': null", ""), 1, 100, 20, 90},
        {NODE("do", "move_toward", "'target': " REF("near"), ""), 2, 112, 36, 90},
        {NODE("do", "move_toward", "'target': " REF("near") ", 'x': -30", ""), 9, 100, 60, 90},
        {NODE("do", "move_toward", "'target': " REF("near") ", 'speed': -100", ""), 1, 94, 12, 90},
        {NODE("do", "move_toward", "'target': null", ""), 1, 100, 20, 90},
        {NODE("do", "move_toward", "'target': " REF("far") ", 'collide_with_solids': true", ""), 20,
         185, 20, 90},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(TICK("do") "%s", cases[i].node);
        Game *game = game_new((GameDef){nodes, .objects = OBJECTS});
        game_run(game, cases[i].steps);
        SwObject *hero = fixture_object(game->world, "Ship/Hero");
        assert_near(sw_object_transform(game->world, hero)->origin.x, cases[i].x, 1e-6);
        assert_near(sw_object_transform(game->world, hero)->origin.y, cases[i].y, 1e-6);
        assert_near(sw_object_world_rotation(game->world, hero), cases[i].rotation, 1e-9);
        game_free(game);
        free(nodes);
    }
}

static void moving_toward_says_when_it_is_there_and_not_when_it_is_blocked(void **state)
{
#define TOWARD(in)                                                                                 \
    NODES(TICK("go"), NODE("go", "move_toward", in, THEN("say")),                                  \
          LOG("say", FROM("go.arrived"), ""))
    assert_says(4, "1:false 2:false 3:true 4:true", TOWARD("'x': 7.3, 'speed': 1"));
    assert_says(1, "1:false",
                TOWARD("'x': 300, 'y': 20, 'speed': 9000, 'collide_with_solids': true"),
                .objects = OBJECTS);
}

static void paths_and_the_list_of_a_tag_stay_true_through_any_change(void **state)
{
    static const char *const files[] = {
        "p.prefab.json", "{'tags': ['foe', 'foe'], 'children': [{}, {'tags': ['foe']}]}", NULL};
    Game *game = game_new((GameDef){.objects = OBJECTS, .files = files});
    SwWorld *world = game->world;
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 1200; i++) {
        SwObject *object =
            sw_world_object(world, world->slots[sw_rng_below(&rng, arrcount(world->slots))].id);
        if (object && !object->item) object = NULL;
        SwBuffer path = {0};
        if (object) sw_object_path(world, object, &path);
        assert_ptr_equal(sw_world_find_path(world, sw_buffer_text(&path)), object);
        sw_buffer_free(&path);
        int choice = sw_rng_below(&rng, 5);
        if (choice < 2 || !object)
            sw_world_spawn(world, &(SwSpawn){files[0], object ? object->id : SW_NO_OBJECT}, NULL);
        else if (choice == 2)
            sw_world_destroy(world, object->id);
        else if (choice == 3)
            sw_object_set_parent(world, object, sw_object_first_child(world, NULL), true, NULL);
        else
            sw_object_set(world, object, sw_props_find(SW_GROUP, "tags"),
                          sw_value_ref(SW_TYPE_LIST,
                                       (SwValue){.list = world->slots[object->parent].props.tags}));
        if (i % 100 >= 30 && i % 10) continue; /* Changes also pile up between two readings. */
        const uint32_t *slots = sw_world_tagged(world, "foe");
        int count = 0;
        for (const SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
            if (sw_object_has_tag(each, "foe"))
                assert_true(count < arrcount(slots) && slots[count++] == each->id.slot);
        assert_int_equal(count, arrcount(slots));
    }
    game_free(game);
}

static void only_the_solids_of_others_hide_a_target_in_range(void **state)
{
    static const char objects[] =
        "{'name': 'Ship', 'x': 100, 'children': [{'id': 'hero', 'children': [" BRAIN ", "
        "{'type': 'collider', 'x': 20, 'width': 5}]}]},"
        "{'type': 'collider', 'x': 150, 'width': 5, 'trigger': true},"
        "{'id': 'near', 'x': 200, 'children': [{'type': 'collider'}]},"
        "{'id': 'far', 'x': 400}, {'id': 'left', 'x': -100},"
        "{'type': 'collider', 'layer': 'Glass', 'width': 5}";
    static const char *const cases[][2] = {
        {"'target': " REF("near"), "1:true 1:100"},
        {"'range': 100, 'target': " REF("near"), "1:true 1:100"},
        {"'range': 99, 'target': " REF("near"), "1:false 1:100"},
        {"'target': " REF("far"), "1:false 1:300"},
        {"'object': " REF("near") ", 'target': " REF("far"), "1:true 1:200"},
        {"'target': " REF("left"), "1:false 1:200"},
        {"'layers': ['Default'], 'target': " REF("left"), "1:true 1:200"},
        {"'target': " REF("hero"), "1:true 1:0"},
        {"", "1:false 1:0"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes =
            sw_format(NODES(START("a"), LOG("a", FROM("look.seen"), THEN("b")),
                            LOG("b", FROM("look.distance"), ""), NODE("look", "can_see", "%s", "")),
                      cases[i][0]);
        assert_says(1, cases[i][1], nodes, .settings = "'layers': ['Default', 'Glass']",
                    .objects = objects);
        free(nodes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_question_has_its_answer),
        cmocka_unit_test(aiming_goes_by_the_world_under_any_parent),
        cmocka_unit_test(moving_toward_says_when_it_is_there_and_not_when_it_is_blocked),
        cmocka_unit_test(only_the_solids_of_others_hide_a_target_in_range),
        cmocka_unit_test(paths_and_the_list_of_a_tag_stay_true_through_any_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
