/* What the Add menus make does something in Play without further settings. */
#include "core/base/containers.h"
#include "core/project/physics_edits.h"
#include "runtime/render/draw_list.h"
#include "tests/unit/fixture.h"

#define BOX "{'type': 'collider', 'width': 40, 'height': 40}"
#define CRATE(x, y)                                                                                \
    "{'id': 'crate', 'name': 'Crate', 'x': " #x ", 'y': " #y ", 'children': [" BOX                 \
    ", {'type': 'rigidbody'}]}"

static SwDocument *scene_of(SwProject *project)
{
    return sw_project_document(project, FIXTURE_SCENE);
}

/* The crate's pose after that many seconds. Frees the project. */
static SwProps crate_after(SwProject *project, int seconds)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 0);
    SwWorld *world = fixture_world(project, SW_MODE_PLAY);
    for (int i = 0; i < seconds * 60; i++) sw_world_step(world);
    const SwProps *crate = &fixture_object(world, "Crate")->props;
    SwProps pose = {.x = crate->x, .y = crate->y, .rotation = crate->rotation};
    fixture_free(world);
    return pose;
}

static SwProject *crate_with(SwPreset preset, const char *switched_on)
{
    SwProject *project = fixture_open(fixture_files("", CRATE(0, 0)));
    sw_edit_begin(project, "Add");
    SwItem *joint =
        sw_edit_add_preset(project, scene_of(project), "crate", preset, (SwVec2){0, 0}, NULL);
    if (switched_on) sw_edit_set(project, joint, switched_on, sw_data_bool(true), NULL);
    sw_edit_end(project);
    return project;
}

static void every_joint_holds_a_body_up(void **state)
{
    /* A spring of f Hz sags g / (2 pi f)^2: 24.8 px at 1 Hz, and 1 px at a wheel's 5 Hz. */
    static const double sag[SW_PRESET_COUNT] = {[SW_PRESET_SPRING] = 24.8, [SW_PRESET_WHEEL] = 1};
    for (SwPreset preset = 0; sw_preset_kind(preset) == SW_JOINT; preset++)
        assert_near(crate_after(crate_with(preset, NULL), 8).y, sag[preset], 0.6);
}

static void a_rope_and_a_spring_show_in_the_game(void **state)
{
    for (SwPreset preset = SW_PRESET_ROPE; preset <= SW_PRESET_SPRING; preset++) {
        SwWorld *world = fixture_world(crate_with(preset, NULL), SW_MODE_PLAY);
        sw_world_step(world);
        SwDrawList list = {0};
        sw_draw_list_build(&list, world, (SwBounds){{-10, -60}, {10, -40}});
        assert_int_equal(arrcount(list.items), 1);
        assert_int_equal(list.items[0].object->props.kind, SW_JOINT);
        sw_draw_list_free(&list);
        fixture_free(world);
    }
}

static void a_motor_that_is_switched_on_moves_its_body(void **state)
{
    assert_near(fabs(crate_after(crate_with(SW_PRESET_HINGE, "motor"), 1).rotation), 90, 2);
    assert_near(fabs(crate_after(crate_with(SW_PRESET_SLIDER, "motor"), 2).x), 100, 1);
    assert_near(crate_after(crate_with(SW_PRESET_ROPE, "motor"), 1).y, -50, 2);
}

static void joined_bodies_are_held_as_they_stand(void **state)
{
    for (SwPreset preset = SW_PRESET_ROD; preset <= SW_PRESET_ROPE; preset++) {
        SwProject *project = fixture_open(fixture_files(
            "", CRATE(160, 80) ", {'id': 'hook', 'x': 100, 'rotation': 30, 'scale_x': 0.5, "
                               "'children': [" BOX "]}"));
        assert_non_null(sw_edit_join(project, scene_of(project), "hook", "crate", preset, NULL));
        SwProps crate = crate_after(project, 1);
        assert_true(crate.x < 100); /* It has swung through. */
        assert_near(sw_vec2_length((SwVec2){crate.x - 100, crate.y}), 100, 1);
    }
}

static void a_zone_at_the_top_brings_its_own_area(void **state)
{
    SwProject *project = fixture_open(fixture_files("", CRATE(300, -60)));
    sw_edit_add_preset(project, scene_of(project), "", SW_PRESET_ZONE, (SwVec2){300, 0}, NULL);
    /* With g = 200 and a damping of 2 it falls 100 t - 50 (1 - e^(-2 t)) = 57 px in a second. */
    assert_near(crate_after(project, 1).y, -60 + 57, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_joint_holds_a_body_up),
        cmocka_unit_test(a_rope_and_a_spring_show_in_the_game),
        cmocka_unit_test(a_motor_that_is_switched_on_moves_its_body),
        cmocka_unit_test(joined_bodies_are_held_as_they_stand),
        cmocka_unit_test(a_zone_at_the_top_brings_its_own_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
