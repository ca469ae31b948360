#include "app/sceneview/grips.h"
#include "app/sceneview/symbols.h"
#include "app/ui/state/editor_pick.h"
#include "core/base/containers.h"
#include "runtime/physics/controls.h"
#include "runtime/physics/joints.h"
#include "tests/unit/editor/bench.h"

#define SLAB "{'type': 'collider', 'width': 200, 'height': 40}"
/* From (200, 280) to (400, 320), with its joint last. */
#define DOOR(joint_keys)                                                                           \
    "{'id': 'door', 'name': 'Door', 'x': 300, 'y': 300, 'children': [" SLAB ","                    \
    " {'id': 'body', 'type': 'rigidbody'}, {'id': 'j', 'type': 'joint', " joint_keys "}]}"
/* Its own x axis points up the screen, twice as long, and its y axis to the left. */
#define ODD_PARENT "'x': 300, 'y': 300, 'rotation': 90, 'scale_x': -2, 'scale_y': 2"

static void open_on(Bench *bench, const char *selected, const char *objects)
{
    open_bench(bench, SW_TOOL_SELECT, objects);
    sw_editor_select(bench->editor, selected);
}

static SwObject *selected(Bench *bench) { return sw_stage_selected(&bench->stage, 0); }
static const SwJoint *rows(Bench *bench) { return &selected(bench)->props.joint; }

static SwJointState joint_state(Bench *bench)
{
    return sw_joint_state(sw_editor_world(bench->editor), selected(bench));
}

static const char *last_step(Bench *bench)
{
    return sw_project_undo_name(sw_editor_project(bench->editor));
}

static SwVec2 place_of(Bench *bench, SwGrip grip)
{
    SwGrips grips = sw_grips_of_selection(&bench->stage);
    assert_true(grips.has[grip]);
    return grips.places[grip];
}

static void hold(Bench *bench, SwGrip grip, SwPointer to)
{
    bench->tool->press(bench->tool, (SwPointer){place_of(bench, grip)});
    bench->tool->move(bench->tool, to);
}

static void pull_with(Bench *bench, SwGrip grip, SwPointer to)
{
    hold(bench, grip, to);
    bench->tool->release(bench->tool, to);
}

static void pull(Bench *bench, SwGrip grip, double x, double y)
{
    pull_with(bench, grip, (SwPointer){{x, y}});
}

#define assert_at(point, wanted_x, wanted_y)                                                       \
    do {                                                                                           \
        assert_near((point).x, wanted_x, 1e-3);                                                    \
        assert_near((point).y, wanted_y, 1e-3);                                                    \
    } while (0)

static void an_anchor_snaps_to_corners_middles_and_centres_and_else_to_the_grid(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            DOOR("'name': 'Hinge'") ", {'type': 'collider', 'shape': 'circle', 'radius': 30,"
                                    " 'x': 600, 'y': 100}");
    static const double CASES[][4] = {{204, 283, 200, 280}, {197, 304, 200, 300},
                                      {303, 317, 300, 320}, {296, 298, 300, 300},
                                      {603, 127, 600, 130}, {250.3, 290, 250, 290}};
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        pull(&bench, SW_GRIP_ANCHOR, CASES[i][0], CASES[i][1]);
        assert_at(joint_state(&bench).anchor_a, CASES[i][2], CASES[i][3]);
    }
    pull_with(&bench, SW_GRIP_ANCHOR, (SwPointer){{204, 283}, .alt = true});
    assert_at(joint_state(&bench).anchor_a, 204, 283);
    pull_with(&bench, SW_GRIP_ANCHOR, (SwPointer){{250, 290}, .control = true});
    assert_at(joint_state(&bench).anchor_a, 256, 288);
    pull_with(&bench, SW_GRIP_ANCHOR, (SwPointer){{150, 295}, .shift = true});
    assert_at(joint_state(&bench).anchor_a, 150, 288);
    close_bench(&bench);
}

static void grips_stand_where_parallax_shows_their_object(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            "{'type': 'camera', 'x': 900, 'y': 700, 'zoom': 2},"
            "{'parallax_x': 0.5, 'parallax_y': 0.5, 'children': [" DOOR("'name': 'Hinge'") "]}");
    SwVec2 shown = sw_stage_transform(&bench.stage, selected(&bench)).origin;
    assert_true(sw_vec2_length(sw_vec2_sub(shown, (SwVec2){300, 300})) > 100);
    assert_at(place_of(&bench, SW_GRIP_ANCHOR), shown.x, shown.y);
    SwVec2 corner = sw_stage_place_of(&bench.stage, selected(&bench), (SwVec2){200, 280});
    pull(&bench, SW_GRIP_ANCHOR, corner.x + 2, corner.y + 2);
    assert_at(joint_state(&bench).anchor_a, 200, 280);
    close_bench(&bench);
}

static void a_drag_is_one_named_step_shows_its_value_and_can_be_cancelled(void **state)
{
    Bench bench;
    open_on(&bench, "j", DOOR("'name': 'Hinge'"));
    hold(&bench, SW_GRIP_ANCHOR, (SwPointer){{250, 290}});
    assert_string_equal(bench.tool->readout, "-50, -10");
    assert_true(sw_editor_cancel_drag(bench.editor));
    bench.tool->release(bench.tool, (SwPointer){{240, 290}});
    assert_string_equal(bench.tool->readout, "");
    assert_at(joint_state(&bench).anchor_a, 300, 300);
    assert_null(last_step(&bench));

    drag(&bench, 300, 300, 200, 300);
    assert_string_equal(last_step(&bench), "Move anchor of Hinge");
    sw_editor_undo(bench.editor);
    assert_null(last_step(&bench));
    assert_at(joint_state(&bench).anchor_a, 300, 300);
    close_bench(&bench);
}

static void each_end_of_a_rope_moves_alone_under_an_odd_parent(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            "{" ODD_PARENT ", 'children': [{'id': 'j', 'type': 'joint', 'kind': 'distance',"
            " 'limit': true, 'body_b': 'load'}]},"
            "{'id': 'load', 'asset': 'box.collider.json', 'x': 600}");
    drag(&bench, 300, 300, 300, 200); /* The end comes out of the anchor. */
    assert_near(rows(&bench)->end_x, 50, 0);
    pull(&bench, SW_GRIP_ANCHOR, 300, 400);
    assert_at(joint_state(&bench).anchor_a, 300, 400);
    assert_at(joint_state(&bench).anchor_b, 300, 200);

    pull(&bench, SW_GRIP_UPPER, 320, 100);
    assert_near(rows(&bench)->upper, 150, 0);
    pull(&bench, SW_GRIP_LOWER, 320, 360);
    assert_near(rows(&bench)->lower, 20, 0);
    pull(&bench, SW_GRIP_LOWER, 320, 500);
    assert_near(rows(&bench)->lower, 0, 0);
    close_bench(&bench);
}

static void a_distance_joints_limits_follow_its_ends_unless_it_lay_outside_them(void **state)
{
    static const struct {
        const char *keys;
        double lower[2], upper[2]; /* At a length of 250, and then of 50. */
    } CASES[] = {
        {"'limit': true, 'upper': 100", {0, 0}, {250, 50}},
        {"'limit': true, 'upper': 300", {0, 0}, {300, 300}},
        {"'limit': true, 'lower': 80, 'upper': 150", {80, 50}, {250, 50}},
        {"'limit': true, 'upper': 60", {0, 0}, {60, 60}},
        {"'lower': 80, 'upper': 150", {80, 80}, {150, 150}},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        g_autofree char *objects = g_strdup_printf(
            "{'x': 300, 'y': 600, 'scale_x': 2, 'scale_y': 2, 'children': [{'id': 'j',"
            " 'type': 'joint', 'kind': 'distance', 'end_y': -100, %s}]}",
            CASES[i].keys);
        Bench bench;
        open_on(&bench, "j", objects);
        hold(&bench, SW_GRIP_END, (SwPointer){{300, 580}}); /* On the way, which leaves no trace. */
        bench.tool->move(bench.tool, (SwPointer){{600, 200}});
        bench.tool->release(bench.tool, (SwPointer){{600, 200}});
        assert_near(rows(&bench)->lower, CASES[i].lower[0], 0);
        assert_near(rows(&bench)->upper, CASES[i].upper[0], 0);
        pull(&bench, SW_GRIP_ANCHOR, 600, 300);
        assert_near(rows(&bench)->lower, CASES[i].lower[1], 0);
        assert_near(rows(&bench)->upper, CASES[i].upper[1], 0);
        close_bench(&bench);
    }
}

static void a_hinges_limits_count_from_the_body_that_swings_and_may_pass_each_other(void **state)
{
    Bench bench;
    open_on(&bench, "j", DOOR("'x': 100, 'limit': true")); /* The door lies to its left. */
    assert_at(place_of(&bench, SW_GRIP_UPPER), 400 - 56, 300);
    hold(&bench, SW_GRIP_UPPER, (SwPointer){{400, 400}});
    assert_string_equal(bench.tool->readout, "-90°");
    bench.tool->release(bench.tool, (SwPointer){{400, 400}});
    assert_near(rows(&bench)->lower, -90, 0);
    assert_near(rows(&bench)->upper, 0, 0);

    hold(&bench, SW_GRIP_UPPER, (SwPointer){{400, 200}});
    bench.tool->move(bench.tool, (SwPointer){{500, 290}});
    bench.tool->release(bench.tool, (SwPointer){{500, 396}, .shift = true});
    assert_near(rows(&bench)->upper, 225, 0);
    assert_near(rows(&bench)->lower, -90, 0);
    assert_string_equal(last_step(&bench), "Set limit of Joint");
    close_bench(&bench);
}

#define WALL "{'id': 'wall', 'asset': 'box.collider.json', 'x': 100, 'y': 300}, "

static void a_body_that_is_joined_to_a_wall_stops_where_its_limit_was_dropped(void **state)
{
    static const struct {
        const char *objects;
        SwVec2 dropped, rests;
    } CASES[] = {
        /* 100 px from (200, 300), at 30 degrees. */
        {WALL DOOR("'x': -100, 'limit': true, 'body_b': 'wall'"), {373, 400}, {286.6, 350}},
        {WALL DOOR("'x': -100, 'limit': true"), {373, 400}, {286.6, 350}},
        {WALL DOOR("'kind': 'slider', 'rotation': 90, 'limit': true, 'body_b': 'wall'"),
         {300, 370},
         {300, 370}},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Bench bench;
        open_on(&bench, "j", CASES[i].objects);
        pull(&bench, SW_GRIP_UPPER, CASES[i].dropped.x, CASES[i].dropped.y);
        SwWorld *run = fixture_world(sw_editor_project(bench.editor), SW_MODE_PLAY);
        for (int step = 0; step < 120; step++) sw_world_step(run);
        assert_near(fixture_object(run, "Door")->props.x, CASES[i].rests.x, 3);
        assert_near(fixture_object(run, "Door")->props.y, CASES[i].rests.y, 3);
        sw_world_free(run);
        close_bench(&bench);
    }
}

static void an_axis_that_is_shown_reversed_follows_the_pointer(void **state)
{
    Bench bench;
    open_on(&bench, "j", WALL DOOR("'kind': 'slider', 'body_b': 'wall'"));
    pull(&bench, SW_GRIP_AXIS, 300, 100);
    assert_at(place_of(&bench, SW_GRIP_AXIS), 300, 260);
    close_bench(&bench);
}

static void a_mirrored_hinge_counts_the_other_way_round(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            "{" ODD_PARENT ", 'children': [" SLAB
            ", {'id': 'j', 'type': 'joint', 'x': -50, 'limit': true}]}");
    pull(&bench, SW_GRIP_UPPER, 200, 400); /* From up to the left, about (300, 400). */
    assert_near(rows(&bench)->upper, 90, 0);
    assert_at(place_of(&bench, SW_GRIP_UPPER), 300 - 56, 400);
    close_bench(&bench);
}

static void an_axis_and_its_stops_follow_the_pointer_under_an_odd_parent(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            "{" ODD_PARENT ", 'children': [{'id': 'j', 'type': 'joint', 'kind': 'slider',"
            " 'scale_x': -1, 'limit': true, 'upper': 10}]}");
    pull(&bench, SW_GRIP_AXIS, 500, 300);
    assert_at(joint_state(&bench).axis, 1, 0);
    pull(&bench, SW_GRIP_UPPER, 420, 350);
    pull(&bench, SW_GRIP_LOWER, 260, 350);
    assert_near(rows(&bench)->upper, 60, 0);
    assert_near(rows(&bench)->lower, -20, 0);
    close_bench(&bench);
}

static void a_joint_inside_a_placed_prefab_is_changed_in_that_placement_alone(void **state)
{
    Bench bench;
    open_on(&bench, "one/pin",
            "{'id': 'one', 'asset': 'gate.prefab.json', " ODD_PARENT "},"
            "{'id': 'two', 'asset': 'gate.prefab.json', 'x': 600, 'y': 100}");
    pull(&bench, SW_GRIP_ANCHOR, 302, 357);
    assert_at(joint_state(&bench).anchor_a, 300, 360);
    assert_near(selected(&bench)->props.x, -30, 0);
    assert_near(sw_editor_find_object(bench.editor, "two/pin")->props.x, 0, 0);
    pull(&bench, SW_GRIP_BODY_B, 620, 120);
    assert_true(sw_object_id_equal(joint_state(&bench).body_b,
                                   sw_editor_find_object(bench.editor, "two")->id));
    close_bench(&bench);
}

static const char *name_of_b(Bench *bench)
{
    const SwObject *body = sw_held_bodies(sw_editor_world(bench->editor), selected(bench)).b;
    return body ? sw_props_name(&body->props) : "";
}

static const char *named_at(Bench *bench, double x, double y)
{
    bench->tool->move(bench->tool, (SwPointer){{x, y}});
    return bench->tool->readout;
}

static void a_body_is_picked_by_a_click_or_a_drag_and_a_backdrop_means_the_world(void **state)
{
    Bench bench;
    open_on(&bench, "j",
            "{'type': 'sprite', 'width': 2000, 'height': 2000},"
            "{'name': 'Post', 'x': 120, 'y': 300, 'children': [" SLAB "]}," DOOR("'x': -90"));
    SwVec2 badge = place_of(&bench, SW_GRIP_BODY_B);
    click(&bench, badge.x, badge.y);
    assert_string_equal(sw_editor_pick_row(bench.editor)->key, "body_b");
    assert_string_equal(named_at(&bench, 600, 500), "World");
    assert_string_equal(bench.tool->cursor, "crosshair");
    assert_string_equal(named_at(&bench, 350, 310), "Door is body A already");
    assert_string_equal(click(&bench, 350, 310), "j");
    assert_null(last_step(&bench));
    assert_string_equal(named_at(&bench, 210, 312), "Post"); /* Behind the door. */
    assert_string_equal(click(&bench, 210, 312), "j");
    assert_string_equal(name_of_b(&bench), "Post");
    assert_null(sw_editor_pick_row(bench.editor));

    hold(&bench, SW_GRIP_BODY_B, (SwPointer){{600, 500}});
    sw_editor_cancel_pick(bench.editor);
    bench.tool->release(bench.tool, (SwPointer){{600, 500}});
    assert_string_equal(name_of_b(&bench), "Post");
    pull(&bench, SW_GRIP_BODY_B, 600, 500);
    assert_string_equal(name_of_b(&bench), "");
    close_bench(&bench);
}

static void a_pair_rule_has_badges_too(void **state)
{
    Bench bench;
    open_on(&bench, "rule",
            "{'name': 'Post', 'x': 120, 'y': 100, 'children': [" SLAB "]},"
            "{'x': 300, 'y': 300, 'children': [" SLAB ", {'id': 'rule', 'type': 'pair_rule'}]}");
    pull(&bench, SW_GRIP_BODY_B, 60, 100);
    assert_string_equal(name_of_b(&bench), "Post");
    close_bench(&bench);
}

static void a_rays_end_a_center_of_mass_and_a_velocity_go_where_they_are_dropped(void **state)
{
    Bench bench;
    open_on(&bench, "ray",
            "{" ODD_PARENT ", 'children': [" SLAB ", {'id': 'ray', 'type': 'ray'},"
            " {'id': 'body', 'type': 'rigidbody', 'velocity_x': 400}]}");
    drag(&bench, 200, 300, 500, 200);
    assert_near(selected(&bench)->props.ray.end_x, 50, 0);
    assert_near(selected(&bench)->props.ray.end_y, -100, 0);

    sw_editor_select(bench.editor, "body");
    drag(&bench, 300, 300, 320, 400);
    assert_at(sw_rigidbody_weight(sw_editor_world(bench.editor), selected(&bench)).center, 320,
              400);
    drag(&bench, 420, 400, 320, 350);
    assert_at(sw_rigidbody_velocity(selected(&bench)).linear, 0, -200);
    close_bench(&bench);
}

static void joints_and_rays_are_clicked_on_their_figures_and_a_red_one_says_why(void **state)
{
    Bench bench;
    open_on(&bench, NULL,
            "{'id': 'rod', 'type': 'joint', 'kind': 'distance', 'x': 100, 'y': 100, 'end_x': 200},"
            "{'id': 'ray', 'type': 'ray', 'x': 500, 'y': 100}," DOOR("'x': -80"));
    assert_string_equal(click(&bench, 501, 140), "ray");
    assert_string_equal(click(&bench, 222, 303), "j");
    named_at(&bench, 200, 101);
    assert_non_null(strstr(bench.tool->tip, "holds nothing"));
    assert_string_equal(click(&bench, 200, 101), "rod");
    close_bench(&bench);
}

static void a_joint_without_a_rigidbody_at_either_end_asks_for_one(void **state)
{
    Bench bench;
    open_on(&bench, NULL,
            "{'id': 'wall', 'x': 600, 'y': 100, 'children': [" SLAB ", {'type': 'joint', 'x': -80},"
            " {'type': 'joint', 'x': 80, 'body_b': 'door'}]}," DOOR("'x': -80"));
    named_at(&bench, 520, 100);
    assert_string_equal(bench.tool->tip, "This holds nothing: add a rigidbody to what should move");
    named_at(&bench, 680, 100);
    assert_string_equal(bench.tool->tip, "");
    named_at(&bench, 220, 300);
    assert_string_equal(bench.tool->tip, "");
    close_bench(&bench);
}

static void odd_values_draw_a_bounded_figure_and_a_flat_joint_is_not_dragged(void **state)
{
    Bench bench;
    open_on(&bench, "flat",
            "{'id': 'flat', 'type': 'joint', 'x': 50, 'y': 50, 'scale_y': 0},"
            "{'id': 'a', 'type': 'joint', 'limit': true, 'lower': -1e300, 'upper': 1e300},"
            "{'id': 'b', 'type': 'joint', 'kind': 'distance', 'end_x': 1e12, 'limit': true,"
            " 'upper': 1e300}, {'id': 'c', 'type': 'joint', 'kind': 'wheel', 'scale_x': 1e300},"
            "{'type': 'ray', 'end_x': 1e300}, {'children': [{'type': 'zone', 'gravity_x': 1},"
            " {'type': 'collider', 'width': 1e9, 'height': 1e9, 'belt_speed': 1}]}");
    pull(&bench, SW_GRIP_ANCHOR, 100, 100);
    assert_null(last_step(&bench));
    sw_editor_select_all_of(bench.editor, (const char *[]){"a", "b", "c"}, 3);
    SwOverlay overlay = {0};
    sw_overlay_begin(&overlay, 800, 600, 1);
    sw_symbols_draw(&bench.stage, &overlay, SW_NO_OBJECT, SW_NO_OBJECT);
    assert_in_range(arrcount(overlay.vertices), 1000, 20000);
    for (int i = 0; i < arrcount(overlay.vertices); i++)
        assert_true(isfinite(overlay.vertices[i].x) && isfinite(overlay.vertices[i].y));
    sw_overlay_free(&overlay);
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_anchor_snaps_to_corners_middles_and_centres_and_else_to_the_grid),
        cmocka_unit_test(grips_stand_where_parallax_shows_their_object),
        cmocka_unit_test(a_drag_is_one_named_step_shows_its_value_and_can_be_cancelled),
        cmocka_unit_test(each_end_of_a_rope_moves_alone_under_an_odd_parent),
        cmocka_unit_test(a_distance_joints_limits_follow_its_ends_unless_it_lay_outside_them),
        cmocka_unit_test(a_hinges_limits_count_from_the_body_that_swings_and_may_pass_each_other),
        cmocka_unit_test(a_body_that_is_joined_to_a_wall_stops_where_its_limit_was_dropped),
        cmocka_unit_test(an_axis_that_is_shown_reversed_follows_the_pointer),
        cmocka_unit_test(a_mirrored_hinge_counts_the_other_way_round),
        cmocka_unit_test(an_axis_and_its_stops_follow_the_pointer_under_an_odd_parent),
        cmocka_unit_test(a_joint_inside_a_placed_prefab_is_changed_in_that_placement_alone),
        cmocka_unit_test(a_body_is_picked_by_a_click_or_a_drag_and_a_backdrop_means_the_world),
        cmocka_unit_test(a_pair_rule_has_badges_too),
        cmocka_unit_test(a_rays_end_a_center_of_mass_and_a_velocity_go_where_they_are_dropped),
        cmocka_unit_test(joints_and_rays_are_clicked_on_their_figures_and_a_red_one_says_why),
        cmocka_unit_test(a_joint_without_a_rigidbody_at_either_end_asks_for_one),
        cmocka_unit_test(odd_values_draw_a_bounded_figure_and_a_flat_joint_is_not_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
