/* Materials and belts. */
#include "tests/unit/physics/surfaces.h"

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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
