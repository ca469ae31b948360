#include "app/ui/state/editor_keep.h"

#include "app/ui/state/editor_live.h"
#include "app/ui/state/stored_values.h"
#include "core/project/placed_edits.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/fixture.h"

#define CAVE "cave.scene.json"

/* Hero walks. With `fate` at 1 he is destroyed, at 2 the scene changes. */
static int set_up(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'id': 'h', 'name': 'Hero', 'x': 10, 'children': ["
            "  {'id': 'b', 'type': 'behavior', 'name': 'Brain', 'graph': 'a.graph.json'}]},"
            "{'id': 'p', 'name': 'Pet', 'x': 2, 'persistent': true, 'children': ["
            "  {'id': 'j', 'type': 'joint', 'enabled': false}]},"
            "{'id': 'c', 'name': 'Car', 'asset': 'car.prefab.json'},"
            "{'id': 's', 'type': 'softbody', 'y': 900, 'point_count': 16, 'pinned_points': [4]}");
    fixture_write(files, "car.prefab.json",
                  "{'name': 'Car', 'children': [{'id': 'w', 'name': 'Wheel', 'x': 3}]}");
    fixture_write(files, CAVE, "{'objects': [{'id': 'h', 'name': 'Bat', 'x': 1}]}");
    fixture_write(files, "a.graph.json",
                  "{'variables': {'fate': {'type': 'number'}}, 'nodes': {"
                  "'start': {'type': 'on_start', 'next': {'then': 'make'}},"
                  "'make': {'type': 'spawn', 'in': {'asset': 'car.prefab.json'}},"
                  "'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
                  "'walk': {'type': 'move', 'in': {'dx': 1}, 'next': {'then': 'dies'}},"
                  "'dies': {'type': 'branch', 'in': {'condition': {'expr': 'fate == 1'}},"
                  "         'next': {'true': 'die', 'false': 'goes'}},"
                  "'die': {'type': 'destroy'},"
                  "'goes': {'type': 'branch', 'in': {'condition': {'expr': 'fate == 2'}},"
                  "         'next': {'true': 'go'}},"
                  "'go': {'type': 'change_scene', 'in': {'scene': '" CAVE "'}}}}");
    *state = sw_editor_new(fixture_open(files));
    assert_true(sw_editor_start(*state, SW_MODE_PLAY));
    sw_editor_step_once(*state);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(*state);
    return 0;
}

static void set(SwEditor *editor, const char *reference, const char *key, double number)
{
    const SwObject *object = sw_editor_find_object(editor, reference);
    assert_non_null(object);
    SwLiveRow row = {reference, sw_props_find(object->props.kind, key)};
    row.is_variable = !row.prop;
    if (row.is_variable)
        row.prop = sw_behaviors_find_variable(sw_editor_world(editor), object->id, key).prop;
    SwData *value = sw_data_number(number);
    assert_true(sw_editor_set_live(editor, row, value, NULL));
    sw_data_unref(value);
}

static void assert_offer(SwEditor *editor, const char *wanted)
{
    g_autoptr(GArray) offer = sw_editor_offer(editor);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < offer->len; i++) {
        const SwOfferedChange *line = &g_array_index(offer, SwOfferedChange, i);
        const char *tick = line->is_ticked ? "x" : " ";
        g_string_append_printf(text, "[%s] %s %s %s>%s;", line->obstacle ? line->obstacle : tick,
                               line->object, line->property, line->old_value, line->new_value);
    }
    assert_string_equal(text->str, wanted);
}

static int stored_x(SwEditor *editor, SwDocument *scene, const char *reference)
{
    SwData *value = sw_stored_property(sw_editor_project(editor), scene, reference,
                                       sw_props_find(SW_GROUP, "x"));
    int x = (int)sw_data_as_number(value, -1);
    sw_data_unref(value);
    return x;
}

static void nothing_is_offered_of_the_games_own_changes_or_one_that_was_set_back(void **state)
{
    set(*state, "c/w", "x", 8);
    set(*state, "c/w", "x", 3);
    sw_editor_stop(*state);
    assert_offer(*state, "");
}

static void the_ticked_values_are_kept_as_they_were_set_in_one_step(void **state)
{
    SwEditor *editor = *state;
    SwDocument *scene = sw_editor_scene(editor);
    set(editor, "h", "x", 50);
    set(editor, "c", "x", 60);
    set(editor, "c/w", "x", 70);
    sw_editor_step_once(editor);
    assert_offer(editor, "");
    sw_editor_stop(editor);
    sw_editor_tick(editor, 1, false);
    assert_offer(
        editor, "[x] Hero Position X 10>50;[ ] Car Position X 0>60;[x] Car/Wheel Position X 3>70;");
    sw_editor_keep_ticked(editor);
    assert_offer(editor, "");
    assert_int_equal(stored_x(editor, scene, "h"), 50);
    assert_int_equal(stored_x(editor, scene, "c"), 0);
    assert_int_equal(stored_x(editor, scene, "c/w"), 70);
    sw_editor_undo(editor);
    assert_false(sw_project_is_modified(sw_editor_project(editor)));
}

static void a_destroyed_object_is_offered_and_a_spawned_one_is_explained(void **state)
{
    SwEditor *editor = *state;
    g_autofree char *spawned =
        sw_editor_object_reference(sw_world_find_path(sw_editor_world(editor), "Car#2"));
    set(editor, spawned, "x", 5);
    set(editor, "b", "fate", 1);
    sw_editor_step_once(editor);
    assert_null(sw_editor_find_object(editor, "b"));
    sw_editor_stop(editor);
    assert_offer(editor,
                 "[the game spawned this object] Car Position X 0>5;[x] Hero/Brain fate 0>1;");
    sw_editor_keep_ticked(editor);
    const SwData *keys = fixture_item(sw_editor_project(editor), "b")->keys;
    assert_true(sw_data_as_number(sw_data_get_in(keys, SW_KEYS("variables", "fate")), 0) == 1);
}

static void each_change_goes_to_the_scene_in_which_it_was_made(void **state)
{
    SwEditor *editor = *state;
    set(editor, "h", "x", 50);
    set(editor, "b", "fate", 2);
    for (int i = 0; i < 3; i++) sw_editor_step_once(editor);
    set(editor, "h", "x", 60);
    sw_editor_stop(editor);
    assert_offer(editor, "[x] Hero Position X 10>50;[x] Hero/Brain fate 0>2;[x] Bat in " CAVE
                         " Position X 1>60;");
    sw_editor_keep_ticked(editor);
    assert_int_equal(stored_x(editor, sw_editor_scene(editor), "h"), 50);
    assert_int_equal(stored_x(editor, sw_project_document(sw_editor_project(editor), CAVE), "h"),
                     60);
}

static void a_persistent_objects_changes_go_to_the_scene_that_placed_it(void **state)
{
    SwEditor *editor = *state;
    set(editor, "p", "x", 20);
    SwObjectId pet = sw_editor_find_object(editor, "p")->id;
    SwObjectId joint = sw_editor_find_object(editor, "j")->id;
    set(editor, "b", "fate", 2);
    for (int i = 0; i < 3; i++) sw_editor_step_once(editor);
    SwWorld *world = sw_editor_world(editor);
    g_autofree char *away = sw_editor_object_reference(sw_world_object(world, pet));
    assert_true(sw_editor_is_changed_live(editor, (SwLiveRow){away, sw_props_find(SW_GROUP, "x")}));
    set(editor, away, "x", 30);
    set(editor, away, "y", 40);
    /* The first scene has an "h" too, which is somebody else. */
    g_autofree char *holder = sw_editor_object_reference(sw_world_object(world, joint));
    SwData *bat = NULL;
    sw_data_put(&bat, "ref", sw_data_text("h"));
    assert_true(sw_editor_set_live(editor, (SwLiveRow){holder, sw_props_find(SW_JOINT, "body_b")},
                                   bat, NULL));
    sw_data_unref(bat);
    sw_editor_stop(editor);
    assert_offer(editor, "[x] Pet Position X 2>30;[x] Hero/Brain fate 0>2;[x] Pet Position Y 0>40;"
                         "[it holds an object of another scene] Pet/Joint Body B none>an object;");
    sw_editor_keep_ticked(editor);
    assert_int_equal(stored_x(editor, sw_editor_scene(editor), "p"), 30);
}

static void a_cancelled_drag_leaves_values_and_changes_as_they_were(void **state)
{
    SwEditor *editor = *state;
    set(editor, "c", "x", 60);
    sw_editor_begin_live_drag(editor);
    for (int x = 61; x < 64; x++) {
        set(editor, "c", "x", x);
        set(editor, "h", "x", x);
    }
    sw_editor_end_live_drag(editor, true);
    assert_int_equal((int)sw_editor_find_object(editor, "c")->props.x, 60);
    assert_int_equal((int)sw_editor_find_object(editor, "h")->props.x, 11);
    sw_editor_begin_live_drag(editor);
    for (int x = 4; x < 7; x++) set(editor, "c/w", "x", x);
    sw_editor_end_live_drag(editor, false);
    sw_editor_stop(editor);
    assert_offer(editor, "[x] Car Position X 0>60;[x] Car/Wheel Position X 3>6;");
}

static void an_offer_outlasts_the_next_play_and_follows_the_files(void **state)
{
    SwEditor *editor = *state;
    SwProject *project = sw_editor_project(editor);
    set(editor, "h", "x", 50);
    set(editor, "c", "x", 60);
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    assert_int_equal(sw_editor_live_change_count(editor), 0);
    set(editor, "c", "x", 70);
    sw_editor_stop(editor);
    assert_offer(editor, "[ ] Hero Position X 10>50;[x] Car Position X 0>70;");
    sw_edit_begin(project, "Edit");
    sw_edit_set_placed(project, sw_editor_scene(editor), "h", "x", sw_data_number(50), NULL);
    sw_edit_remove_placed(project, sw_editor_scene(editor), "c");
    sw_edit_end(project);
    assert_offer(editor, "[the object was deleted] Car Position X 0>70;");
    assert_int_equal(sw_editor_ticked_count(editor), 0);
    sw_editor_undo(editor);
    assert_int_equal(sw_editor_ticked_count(editor), 1);
    sw_editor_discard_offer(editor);
    assert_offer(editor, "");
    assert_false(sw_project_is_modified(project));
}

static void a_soft_bodys_pin_stays_on_its_spot(void **state)
{
    set(*state, "s", "point_count", 32);
    sw_editor_stop(*state);
    sw_editor_keep_ticked(*state);
    const SwData *pins =
        sw_data_get(fixture_item(sw_editor_project(*state), "s")->keys, "pinned_points");
    assert_int_equal((int)sw_data_as_number(sw_data_at(pins, 0), 0), 8);
}

static void a_kept_shape_gets_points_as_it_does_in_the_inspector(void **state)
{
    SwData *shape = sw_data_text("polygon");
    SwLiveRow row = {"s", sw_props_find(SW_SOFTBODY, "shape")};
    assert_true(sw_editor_set_live(*state, row, shape, NULL));
    sw_data_unref(shape);
    sw_editor_stop(*state);
    sw_editor_keep_ticked(*state);
    const SwData *keys = fixture_item(sw_editor_project(*state), "s")->keys;
    assert_true(sw_data_count(sw_data_get(keys, "points")) >= 3);
}

#define IN_PLAY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_PLAY(nothing_is_offered_of_the_games_own_changes_or_one_that_was_set_back),
        IN_PLAY(the_ticked_values_are_kept_as_they_were_set_in_one_step),
        IN_PLAY(a_destroyed_object_is_offered_and_a_spawned_one_is_explained),
        IN_PLAY(each_change_goes_to_the_scene_in_which_it_was_made),
        IN_PLAY(a_persistent_objects_changes_go_to_the_scene_that_placed_it),
        IN_PLAY(a_cancelled_drag_leaves_values_and_changes_as_they_were),
        IN_PLAY(an_offer_outlasts_the_next_play_and_follows_the_files),
        IN_PLAY(a_soft_bodys_pin_stays_on_its_spot),
        IN_PLAY(a_kept_shape_gets_points_as_it_does_in_the_inspector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
