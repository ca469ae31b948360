#include "app/inspector/why.h"
#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/fixture.h"

/* A sprite of that id and name, whose collider is a box of 20 px. */
#define THING(id, keys, collider, parts)                                                           \
    "{'id': '" id "', 'name': '" id "', 'type': 'sprite', " keys " 'children': [{'id': '" id       \
    "box', 'name': 'Box', " collider " 'type': 'collider', 'width': 20, 'height': 20}" parts "]}"
#define HERO(keys, collider, parts) THING("hero", keys, collider, parts)
#define WALL(keys, collider, parts) "," THING("wall", "'y': 100," keys, collider, parts)
#define PLAIN_HERO HERO("", "", "")
#define PLAIN_WALL WALL("", "", "")
#define RUNS(graph) ", {'type': 'behavior', 'graph': '" graph ".graph.json'}"
#define STEERS(graph, who)                                                                         \
    ", {'children': [{'type': 'behavior', 'graph': '" graph                                        \
    ".graph.json', 'variables': {'who': {'ref': '" who "'}}}]}"
#define RIGID ", {'type': 'rigidbody'}"
#define MAP(keys, rows)                                                                            \
    ", {'id': 'wall', 'name': 'wall', 'type': 'tilemap', 'y': 100, 'cell_width': 16," keys         \
    " 'cell_height': 16, 'tiles': ['t.png#a', 't.png#b', 't.png#c', 't.png#d', 't.png#e'], "       \
    "'rows': [" rows "]}"

static SwEditor *open_scene(const char *objects)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Ground']", objects);
    fixture_write_picture(files, "t.png", 64, 16, (SwColor){255, 0, 0, 255});
    fixture_write(files, "t.png.json",
                  "{'frames': {'a': {'rect': [0, 0, 16, 16], 'solid': true},"
                  " 'b': {'rect': [16, 0, 16, 16], 'solid': true, 'trigger': true},"
                  " 'c': {'rect': [32, 0, 16, 16], 'solid': true, 'one_way': true},"
                  " 'e': {'rect': [0, 0, 16, 16], 'one_way': true, 'one_way_angle': 10,"
                  "       'outlines': [[[0, 16], [16, 0], [16, 16]]]},"
                  " 'd': {'rect': [48, 0, 16, 16]}}}");
    fixture_write(files, "loose.graph.json",
                  "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'x'}},"
                  " 'x': {'type': 'move', 'in': {'dx': 1}, 'next': {'then': 'y'}},"
                  " 'y': {'type': 'move', 'in': {'dy': 1}}}}");
    fixture_write(files, "firm.graph.json",
                  "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'y'}},"
                  " 'y': {'type': 'move', 'in': {'dy': 1, 'collide_with_solids': true}},"
                  " 'unused': {'type': 'move'}}}");
    fixture_write(files, "remote.graph.json",
                  "{'variables': {'who': {'type': 'object'}}, 'nodes': {"
                  " 'tick': {'type': 'on_update', 'next': {'then': 'x'}},"
                  " 'x': {'type': 'move', 'in': {'dx': 1, 'object': {'expr': 'who'}}}}}");
    fixture_write(files, "chosen.graph.json",
                  "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'x'}},"
                  " 'x': {'type': 'move', 'in': {'dx': 1, 'object': {'ref': 'hero'}}}}}");
    fixture_write(files, "wired.graph.json",
                  "{'variables': {'who': {'type': 'object'}}, 'nodes': {"
                  " 'tick': {'type': 'on_update', 'next': {'then': 'x'}},"
                  " 'get': {'type': 'get_variable', 'in': {'name': 'who'}},"
                  " 'x': {'type': 'move', 'in': {'dx': 1, 'object': {'from': 'get.value'}}}}}");
    fixture_write(files, "upward.graph.json",
                  "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'x'}},"
                  " 'up': {'type': 'parent'},"
                  " 'x': {'type': 'move', 'in': {'dx': 1, 'object': {'from': 'up.parent'}}}}}");
    return sw_editor_new(fixture_open(files));
}

static void expect_verdict(const SwVerdict *verdict, SwOutcome outcome, const char *words)
{
    if (verdict->outcome != outcome || !strstr(verdict->text->str, words))
        fail_msg("wanted \"%s\", got \"%s. %s\"", words, sw_outcome_text(verdict->outcome),
                 verdict->text->str);
}

static void expect(SwEditor *editor, SwOutcome outcome, const char *words)
{
    SwWhy *why = sw_why_ask(editor, "hero", "wall");
    expect_verdict(why->verdicts, outcome, words);
    sw_why_free(why);
}

static void press_fix(SwEditor *editor, const char *label)
{
    SwWhy *why = sw_why_ask(editor, "hero", "wall");
    assert_non_null(why->verdicts->fix);
    assert_string_equal(why->verdicts->fix, label);
    SwError err;
    if (!sw_why_fix(editor, why->verdicts, &err)) fail_msg("%s", err.cause);
    sw_why_free(why);
}

typedef struct {
    const char *name, *objects;
    SwOutcome outcome;
    const char *words, *fix;
} Case;

static const Case CASES[] = {
    {"solids", PLAIN_HERO PLAIN_WALL, SW_WHY_BLOCK, "It takes a Move with Collide"},
    {"a Move with solids", HERO("", "", RUNS("firm")) PLAIN_WALL, SW_WHY_BLOCK, "sends On bump"},
    {"Moves without solids", HERO("", "", RUNS("loose")) PLAIN_WALL, SW_WHY_EVENTS,
     "hero has a Move without Collide with solids, in loose.graph.json",
     "Tick Collide with solids"},
    {"another's Move, by a formula", PLAIN_HERO PLAIN_WALL STEERS("remote", "hero"), SW_WHY_EVENTS,
     "hero has a Move without Collide with solids, in remote", "Tick Collide with solids"},
    {"another's Move, by a wire", PLAIN_HERO PLAIN_WALL STEERS("wired", "hero"), SW_WHY_EVENTS,
     "in wired.graph.json", "Tick Collide with solids"},
    {"another's Move of a chosen object", PLAIN_HERO WALL("", "", RUNS("chosen")), SW_WHY_EVENTS,
     "hero has a Move without", "Tick Collide with solids"},
    {"a child's Move",
     HERO("", "", ", {'children': [{'type': 'group'}" RUNS("upward") "]}") PLAIN_WALL,
     SW_WHY_EVENTS, "hero has a Move without", "Tick Collide with solids"},
    {"a Move of somebody else", PLAIN_HERO PLAIN_WALL ", {'id': 'cat'}" STEERS("remote", "cat"),
     SW_WHY_BLOCK, "It takes a Move with Collide"},
    {"a collider too deep",
     "{'name': 'Player', 'children': [" PLAIN_HERO RUNS("firm") "]}" PLAIN_WALL, SW_WHY_EVENTS,
     "What moves is Player, and only the colliders directly under it"},
    {"one rigid body with a Move", HERO("", "", RIGID RUNS("firm") PLAIN_WALL), SW_WHY_PASS,
     "parts of the same body, hero"},
    {"one layer", HERO("", "'collides_with': ['Default'],", "") WALL("", "'layer': 'Ground',", ""),
     SW_WHY_PASS, "wall/Box is on the layer Ground, which hero/Box does not",
     "Tick Ground on hero/Box"},
    {"both layers", HERO("", "'collides_with': [],", "") WALL("", "'collides_with': [],", ""),
     SW_WHY_PASS, "which wall/Box does not", "Tick both layers"},
    {"a trigger", PLAIN_HERO WALL("", "'trigger': true,", ""), SW_WHY_EVENTS,
     "wall/Box is a trigger, which blocks nothing. They are apart", "Make wall/Box solid"},
    {"a zone", PLAIN_HERO WALL("", "", ", {'type': 'zone'}"), SW_WHY_EVENTS, "A zone makes"},
    {"only touching", HERO("'y': 80,", "", "") PLAIN_WALL, SW_WHY_BLOCK, "They only touch"},
    {"inside a solid", HERO("'y': 90,", "", "") PLAIN_WALL, SW_WHY_BLOCK, "is already inside"},
    {"the same body",
     "{'type': 'group', 'name': 'Car', 'children': [{'id': 'hero', 'type': 'collider'},"
     " {'id': 'wall', 'type': 'collider'}]}",
     SW_WHY_PASS, "the same body, Car"},
    {"one rigid body", HERO("", "", RIGID PLAIN_WALL), SW_WHY_PASS, "parts of the same body, hero"},
    {"a mover inside its obstacle", HERO("", "", WALL("", "", RUNS("firm"))), SW_WHY_BLOCK,
     "A move of wall"},
    {"riding along", HERO("", "", RUNS("firm") PLAIN_WALL), SW_WHY_EVENTS,
     "wall/Box rides along with hero"},
    {"the one-way's solid side", PLAIN_HERO WALL("", "'one_way': true,", ""), SW_WHY_BLOCK,
     "blocks from above"},
    {"the one-way's other side", HERO("'y': 200,", "", "") WALL("", "'one_way': true,", ""),
     SW_WHY_EVENTS, "only from above. hero/Box comes from another side"},
    {"the one-way angle",
     PLAIN_HERO ", {'id': 'wall', 'type': 'collider', 'y': 100, 'shape': 'polygon',"
                " 'points': [[-100, 50], [100, -50], [100, 50]], 'one_way': true,"
                " 'one_way_angle': 10}",
     SW_WHY_EVENTS, "leans by 27°", "Set one-way angle to 27°"},
    {"inside a one-way", HERO("'y': 90,", "", "") WALL("", "'one_way': true,", ""), SW_WHY_EVENTS,
     "hero/Box is already inside it"},
    {"a bad polygon",
     PLAIN_HERO WALL("", "'shape': 'polygon', 'points': [[0, 0], [40, 40], [40, 0], [0, 50]],", ""),
     SW_WHY_PASS, "wall/Box collides with nothing: its outline crosses"},
    {"a disabled collider", HERO("", "'enabled': false,", "") PLAIN_WALL, SW_WHY_PASS,
     "hero/Box is disabled.", "Enable hero/Box"},
    {"a disabled body", PLAIN_HERO WALL("'enabled': false,", "", ""), SW_WHY_PASS,
     "wall is disabled, and wall/Box with it", "Enable wall"},
    {"no collider", PLAIN_HERO ", {'id': 'wall', 'name': 'wall', 'type': 'sprite', 'y': 300}",
     SW_WHY_PASS, "wall has no collider", "Add a collider to wall"},
    {"a pair rule",
     HERO("", "", ", {'type': 'pair_rule', 'body_b': {'ref': 'wall'}, 'ignore': true}") PLAIN_WALL,
     SW_WHY_PASS, "The pair rule", "Untick Ignore on Pair rule"},
    {"a rigid body", HERO("", "", RIGID) PLAIN_WALL, SW_WHY_BLOCK, "In Play, physics keeps"},
    {"a soft body",
     "{'id': 'hero', 'type': 'group', 'children': [{'type': 'softbody'}]}" PLAIN_WALL, SW_WHY_BLOCK,
     "In Run, rigid and soft bodies stand still"},
    {"a joint", HERO("", "", RIGID ", {'type': 'joint', 'body_b': {'ref': 'wall'}}") PLAIN_WALL,
     SW_WHY_PASS, "The joint", "Let the joined bodies collide"},
    {"a solid tile", PLAIN_HERO MAP("", "'4 1'"), SW_WHY_BLOCK, "At the cell (1, 0): Both are"},
    {"a trigger tile", PLAIN_HERO MAP("", "'2'"), SW_WHY_EVENTS, "This tile is a trigger",
     "Make all such tiles solid"},
    {"a one-way tile", HERO("'y': 200,", "", "") MAP("", "'3'"), SW_WHY_EVENTS, "another side"},
    {"a tile without a shape", PLAIN_HERO MAP("", "'0 4'"), SW_WHY_PASS,
     "At the cell (1, 0): The tile t.png#d is not Solid", "Make all such tiles solid"},
    {"a one-way tile's angle",
     HERO("'x': -6, 'y': 94, ", "'shape': 'circle', 'radius': 2,", "") MAP("", "'5'"),
     SW_WHY_EVENTS, "leans by 45°", "Set the tile's one-way angle to 45°"},
    {"an empty map", PLAIN_HERO MAP("", ""), SW_WHY_PASS, "wall has no tile within"},
    {"a map's layers", PLAIN_HERO MAP("'collides_with': [],", "'1'"), SW_WHY_PASS,
     "which wall does not tick", "Tick Default on wall"},
    {"two maps", "{'id': 'hero', 'type': 'tilemap'}" MAP("", "'1'"), SW_WHY_PASS, "Tilemaps never"},
};

/* Every fix makes the two block each other, as one step. */
static void the_reason_is_given_and_its_fix_works(void **state)
{
    const Case *each = *state;
    SwEditor *editor = open_scene(each->objects);
    expect(editor, each->outcome, each->words);
    SwWhy *turned = sw_why_ask(editor, "wall", "hero");
    assert_int_equal(turned->verdicts->outcome, each->outcome);
    assert_int_equal(turned->verdicts->fix != NULL, each->fix != NULL);
    sw_why_free(turned);
    if (each->fix) {
        press_fix(editor, each->fix);
        SwWhy *fixed = sw_why_ask(editor, "hero", "wall");
        expect_verdict(fixed->verdicts, SW_WHY_BLOCK, "Both are solid");
        assert_null(fixed->verdicts->fix);
        sw_why_free(fixed);
        assert_string_equal(sw_project_undo_name(sw_editor_project(editor)), each->fix);
        sw_editor_undo(editor);
        assert_null(sw_project_undo_name(sw_editor_project(editor)));
        expect(editor, each->outcome, each->words);
    }
    g_object_unref(editor);
}

static void each_pair_of_colliders_and_sort_of_tile_has_a_verdict(void **state)
{
    SwEditor *editor = open_scene(HERO("", "'collides_with': [],",
                                       ", {'type': 'collider', 'name': 'Feet'}") MAP("", "'2 1'"));
    SwWhy *why = sw_why_ask(editor, "hero", "wall");
    assert_int_equal(arrcount(why->verdicts), 3);
    assert_string_equal(why->verdicts[0].pair, "hero/Feet and wall");
    expect_verdict(&why->verdicts[0], SW_WHY_BLOCK, "(1, 0)");
    expect_verdict(&why->verdicts[1], SW_WHY_EVENTS, "(0, 0)");
    expect_verdict(&why->verdicts[2], SW_WHY_PASS, "hero/Box does not tick");
    sw_why_free(why);
    assert_null(sw_why_ask(editor, "hero", "nobody"));
    g_object_unref(editor);
}

static void too_many_pairs_are_not_judged(void **state)
{
    GString *objects = g_string_new(PLAIN_HERO ", {'id': 'wall', 'type': 'group', 'children': [");
    for (int i = 0; i < SW_WHY_MOST_PAIRS; i++) g_string_append(objects, "{'type': 'collider'},");
    g_string_append(objects, "{'type': 'collider'}]}");
    SwEditor *editor = open_scene(objects->str);
    expect(editor, SW_WHY_UNKNOWN, "Select two of the objects inside");
    g_object_unref(editor);
    g_string_free(objects, true);
}

static void a_paused_game_is_explained_as_it_stands(void **state)
{
    SwEditor *editor = open_scene(HERO("", "", RIGID) WALL("", "'one_way': true,", ""));
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    for (int i = 0; i < 90; i++) sw_editor_step_once(editor);
    SwWorld *world = sw_editor_world(editor);
    SwObject *hero = fixture_object(world, "hero"), *wall = fixture_object(world, "wall");
    assert_true(fabs(hero->props.y - 80) < 1);
    uint64_t hash = sw_world_hash(world);
    expect(editor, SW_WHY_BLOCK, "Their contact in Play sends");
    assert_true(sw_world_hash(world) == hash);
    sw_collisions_ignore_one_way(world, hero, 1);
    expect(editor, SW_WHY_EVENTS, "Ignore one-way lets hero/Box through");
    sw_pair_rule_set(world, (SwPairRule){hero->id, wall->id, .ignore = true});
    expect(editor, SW_WHY_PASS, "A graph has set a pair rule");
    sw_editor_stop(editor);
    g_object_unref(editor);
}

static void a_scenery_tile_is_named_though_a_solid_one_lies_farther_off(void **state)
{
    SwEditor *editor = open_scene(PLAIN_HERO MAP("", "'4 0 0 1'"));
    SwWhy *why = sw_why_ask(editor, "hero", "wall");
    assert_int_equal(arrcount(why->verdicts), 2);
    expect_verdict(&why->verdicts[1], SW_WHY_PASS, "(0, 0): The tile t.png#d is not Solid");
    sw_why_free(why);
    g_object_unref(editor);
}

static void a_move_follows_what_its_variable_holds_in_the_run(void **state)
{
    SwEditor *editor = open_scene(PLAIN_HERO PLAIN_WALL
                                  ", {'id': 'cat'}, {'id': 'brain', 'type': 'behavior', 'graph': "
                                  "'remote.graph.json', 'variables': {'who': {'ref': 'cat'}}}");
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    sw_editor_step_once(editor);
    expect(editor, SW_WHY_BLOCK, "It takes a Move");
    SwWorld *world = sw_editor_world(editor);
    sw_behaviors_find_variable(world, sw_world_find_reference(world, "brain")->id, "who")
        .value->object = fixture_object(world, "hero")->id;
    expect(editor, SW_WHY_EVENTS, "hero has a Move without");
    g_object_unref(editor);
}

#define ROPE(keys)                                                                                 \
    ", {'type': 'joint', 'kind': 'distance', 'limit': true, 'upper': 5000, " keys                  \
    " 'body_b': {'ref': 'wall'}}"
#define PINNED ", {'type': 'rigidbody', 'motion': 'kinematic'}"
#define SOFT_HERO(parts)                                                                           \
    "{'id': 'hero', 'name': 'hero', 'children': [{'type': 'softbody'}" parts "]}"
#define FLOOR(keys, parts)                                                                         \
    ", {'id': 'wall', 'y': 100, 'children': [{'type': 'collider', " keys                           \
    " 'width': 900, 'height': 20}" parts "]}"

/* In each of these the hero heads down at the wall. */
static const char *const FALLS[] = {
    HERO("", "", RIGID) FLOOR("", ""),
    HERO("", "", RIGID) FLOOR("'trigger': true,", ""),
    HERO("", "", RIGID) FLOOR("'collides_with': [],", ""),
    HERO("", "", RIGID) FLOOR("'one_way': true,", ""),
    HERO("", "", RIGID ROPE("")) FLOOR("", ""),
    HERO("", "", RIGID ROPE("")) FLOOR("", PINNED),
    HERO("", "", RIGID ROPE("'collide_connected': true,")) FLOOR("", ""),
    HERO("", "", RIGID ROPE("'enabled': false,")) FLOOR("", ""),
    HERO("", "", RIGID ROPE("")) MAP("'x': -16,", "'1 1'"),
    HERO("", "", RIGID) MAP("'x': -16,", "'1 1'"),
    HERO("", "", RIGID) MAP("'x': -16,", "'4 4'"),
    SOFT_HERO("") FLOOR("", ""),
    SOFT_HERO(ROPE("")) FLOOR("", ""),
    SOFT_HERO(ROPE("'collide_connected': true,")) FLOOR("", ""),
    HERO("", "", RUNS("firm")) FLOOR("", ""),
    HERO("", "", RUNS("firm") PINNED ROPE("")) FLOOR("", ""),
    HERO("", "", RUNS("loose")) FLOOR("", ""),
    "{'children': [" PLAIN_HERO RUNS("firm") "]}" FLOOR("", ""),
};

static void the_answer_is_what_happens_in_play(void **state)
{
    for (int i = 0; i < SW_COUNT(FALLS); i++) {
        SwEditor *editor = open_scene(FALLS[i]);
        SwWhy *why = sw_why_ask(editor, "hero", "wall");
        if (!sw_editor_start(editor, SW_MODE_PLAY)) fail_msg("scene %d does not start", i);
        SwWorld *world = sw_editor_world(editor);
        for (int step = 0; step < 130; step++) sw_world_step(world);
        double y = sw_object_transform(world, sw_editor_find_object(editor, "hero"))->origin.y;
        if ((why->verdicts->outcome == SW_WHY_BLOCK) != (y < 100))
            fail_msg("scene %d ends at y = %g, but: %s", i, y, why->verdicts->text->str);
        sw_why_free(why);
        g_object_unref(editor);
    }
}

static void a_fix_in_play_changes_the_live_object_alone(void **state)
{
    SwEditor *editor = open_scene(PLAIN_HERO WALL("", "'trigger': true,", ""));
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    sw_editor_step_once(editor);
    press_fix(editor, "Make wall/Box solid");
    expect(editor, SW_WHY_BLOCK, "Both are solid");
    assert_null(sw_project_undo_name(sw_editor_project(editor)));
    sw_editor_stop(editor);
    expect(editor, SW_WHY_EVENTS, "is a trigger");
    g_object_unref(editor);
}

int main(void)
{
    struct CMUnitTest cases[SW_COUNT(CASES)];
    for (int i = 0; i < SW_COUNT(CASES); i++)
        cases[i] = (struct CMUnitTest){CASES[i].name, the_reason_is_given_and_its_fix_works,
                                       .initial_state = (void *)&CASES[i]};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_of_colliders_and_sort_of_tile_has_a_verdict),
        cmocka_unit_test(too_many_pairs_are_not_judged),
        cmocka_unit_test(a_paused_game_is_explained_as_it_stands),
        cmocka_unit_test(a_scenery_tile_is_named_though_a_solid_one_lies_farther_off),
        cmocka_unit_test(a_move_follows_what_its_variable_holds_in_the_run),
        cmocka_unit_test(the_answer_is_what_happens_in_play),
        cmocka_unit_test(a_fix_in_play_changes_the_live_object_alone),
    };
    return cmocka_run_group_tests(cases, NULL, NULL) + cmocka_run_group_tests(tests, NULL, NULL);
}
