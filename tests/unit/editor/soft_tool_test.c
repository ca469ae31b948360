#include "app/inspector/subject.h"
#include "app/sceneview/point_tool.h"
#include "app/sceneview/soft_symbols.h"
#include "app/ui/assets/world_sketch.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/soft_actions.h"
#include "app/ui/objects/soft_lists.h"
#include "runtime/physics/soft/soft.h"
#include "tests/unit/editor/bench.h"

/* Its points 0, 4, 8 and 12 are at 400,300  300,400  200,300 and 300,200. */
#define BALL(keys) "{'id': 'a', 'type': 'softbody', 'x': 300, 'y': 300, 'radius': 100, " keys "},"
#define JOINT(keys) "{'id': 'j', 'type': 'joint', 'x': 20, 'body_a': 'a', " keys "},"
#define SQUARE "'shape': 'polygon', 'points': [[-100, -100], [100, -100], [100, 100], [-100, 100]],"
#define FLOOR "{'type': 'collider', 'x': 300, 'y': 520, 'width': 2000, 'height': 40},"

static char last_toast[256];

static void keep_toast(SwEditor *editor, const char *text)
{
    sw_str_copy(last_toast, sizeof last_toast, text);
}

static void open_selected(Bench *bench, const char *objects, const char *selected)
{
    open_bench(bench, SW_TOOL_SELECT, objects);
    last_toast[0] = '\0';
    g_signal_connect(bench->editor, "toast", G_CALLBACK(keep_toast), NULL);
    sw_editor_select(bench->editor, selected);
}

static void take_point_tool(Bench *bench, const char *key)
{
    sw_editor_edit_point_row(bench->editor, key);
    assert_true(sw_editor_edits_point_row(bench->editor, key));
    bench->tool->free(bench->tool);
    bench->tool = sw_point_tool_new(&bench->stage);
}

static SwProject *project_of(Bench *bench) { return sw_editor_project(bench->editor); }

static const char *last_step(Bench *bench)
{
    const char *name = sw_project_undo_name(project_of(bench));
    return name ? name : "";
}

/* `text` is NULL for a key that is left out. */
static bool has(Bench *bench, const char *id, const char *key, const char *text)
{
    SwData *wanted = text ? fixture_data(text) : NULL;
    bool is_equal =
        sw_data_equal(sw_data_get(fixture_item(project_of(bench), id)->keys, key), wanted);
    sw_data_unref(wanted);
    return is_equal;
}

static SwObject *object_of(Bench *bench, const char *id)
{
    return sw_editor_find_object(bench->editor, id);
}

static SwObject *selected(Bench *bench) { return sw_stage_selected(&bench->stage, 0); }

static void assert_names(Bench *bench, const SwList *numbers, int index, double x, double y)
{
    SwSoftShape shape;
    sw_stage_soft_points(&bench->stage, object_of(bench, "a"), &shape);
    assert_in_range(index, 0, sw_list_count(numbers) - 1);
    int point = sw_soft_point(numbers->items[index].number, shape.count);
    assert_in_range(point, 0, shape.count - 1);
    assert_near(shape.points[point].x, x, 1e-6);
    assert_near(shape.points[point].y, y, 1e-6);
}

static void assert_extent(Bench *bench, SwObject *object, SwBounds wanted)
{
    SwBounds extent = sw_stage_extent(&bench->stage, object);
    assert_near(extent.min.x, wanted.min.x, 0.01);
    assert_near(extent.min.y, wanted.min.y, 0.01);
    assert_near(extent.max.x, wanted.max.x, 0.01);
    assert_near(extent.max.y, wanted.max.y, 0.01);
}

/* As the inspector's field does, in the step that is open. */
static void set_row(Bench *bench, const char *key, SwData *value)
{
    SwSubject *subject = sw_subject_new(bench->editor);
    SwRowSource source = sw_subject_properties(subject);
    assert_true(source.apply(sw_props_find(SW_SOFTBODY, key), value, &(SwError){0}, source.user));
    sw_subject_free(subject);
}

static void springs_come_and_go_by_drags_clicks_and_keys_a_step_each(void **state)
{
    Bench bench;
    open_selected(&bench, BALL(""), "a");
    take_point_tool(&bench, "springs");
    drag(&bench, 403, 298, 204, 303);
    assert_true(has(&bench, "a", "springs", "[[0, 8]]"));
    assert_string_equal(last_step(&bench), "Add spring");
    drag(&bench, 300, 200, 330, 330); /* Let go on nothing. */
    click(&bench, 300, 400);
    assert_true(has(&bench, "a", "springs", "[[0, 8]]"));
    drag(&bench, 297, 200, 303, 202); /* A click that slips. */
    assert_true(has(&bench, "a", "springs", "[[0, 8], [4, 12]]"));

    drag(&bench, 200, 300, 400, 300);
    assert_true(has(&bench, "a", "springs", "[[4, 12]]"));
    click(&bench, 302, 250);
    assert_true(has(&bench, "a", "springs", NULL));
    assert_string_equal(last_step(&bench), "Remove spring");
    sw_editor_undo(bench.editor);
    assert_true(has(&bench, "a", "springs", "[[4, 12]]"));

    bench.tool->press(bench.tool, (SwPointer){{400, 300}});
    bench.tool->move(bench.tool, (SwPointer){{300, 300}});
    assert_true(sw_editor_cancel_drag(bench.editor));
    bench.tool->release(bench.tool, (SwPointer){{200, 300}});
    assert_false(sw_point_tool_let_go(bench.tool));
    assert_true(has(&bench, "a", "springs", "[[4, 12]]"));

    bench.tool->leave(bench.tool);
    sw_point_tool_step(bench.tool, 1);
    sw_point_tool_enter(bench.tool);
    sw_point_tool_step(bench.tool, -3);
    sw_point_tool_enter(bench.tool);
    assert_true(has(&bench, "a", "springs", "[[4, 12], [0, 13]]"));
    close_bench(&bench);
}

static void points_are_pinned_and_matched_under_a_turned_and_mirrored_parent(void **state)
{
    Bench bench;
    open_selected(&bench,
                  "{'id': 'p', 'x': 300, 'y': 300, 'rotation': 90, 'scale_y': -2,"
                  " 'children': [{'id': 'a', 'type': 'softbody', 'radius': 100}]}",
                  "p");
    take_point_tool(&bench, "pinned_points");
    click(&bench, 500, 300);
    assert_true(has(&bench, "a", "pinned_points", "[4]"));
    drag(&bench, 200, 420, 400, 385);
    assert_true(has(&bench, "a", "pinned_points", "[0, 1, 4, 15]"));
    drag(&bench, 200, 420, 400, 385);
    assert_true(has(&bench, "a", "pinned_points", "[4]"));

    take_point_tool(&bench, "matched_points");
    drag(&bench, 0, 0, 600, 600);
    assert_string_equal(last_toast, "To match no point, switch Shape matching off");
    drag(&bench, 0, 0, 600, 385);
    assert_true(has(&bench, "a", "matched_points", "[0, 1, 15]"));
    drag(&bench, 0, 0, 600, 600);
    assert_true(has(&bench, "a", "matched_points", NULL));

    sw_editor_select(bench.editor, NULL);
    assert_null(sw_editor_point_row(bench.editor));
    click(&bench, 500, 300);
    assert_true(has(&bench, "a", "matched_points", NULL));
    close_bench(&bench);
}

static void a_joint_takes_one_point_one_edge_or_a_group(void **state)
{
    const char *const scenes[][3] = {
        {BALL("") JOINT("'attach_a': 'point'"), "[4]", "[4]"},
        {BALL("") JOINT("'attach_a': 'group'"), "[0, 4]", "[0, 4]"},
        {BALL("") JOINT("'attach_a': 'edge'"), "[4]", "[11]"},
    };
    for (int i = 0; i < SW_COUNT(scenes); i++) {
        Bench bench;
        open_selected(&bench, scenes[i][0], "j");
        take_point_tool(&bench, "points_a");
        click(&bench, 400, 302);
        click(&bench, 296, 400);
        assert_true(has(&bench, "j", "points_a", scenes[i][1]));
        click(&bench, 281, 204); /* Halfway between two points. */
        assert_true(has(&bench, "j", "points_a", scenes[i][2]));
        close_bench(&bench);
    }
    Bench bench;
    open_selected(&bench, BALL("") JOINT("'attach_b': 'point'"), "j");
    sw_editor_edit_point_row(bench.editor, "points_b");
    assert_null(sw_editor_point_row(bench.editor));
    assert_string_equal(last_toast, "That end of the joint holds no soft body");
    close_bench(&bench);
}

static void numbers_follow_the_point_count_and_a_drag_there_and_back_loses_none(void **state)
{
    Bench bench;
    open_selected(&bench,
                  BALL("'springs': [[0, 1], [4, 12]], 'pinned_points': [8, 9],"
                       "'matched_points': [2, 3, 4]")
                      JOINT("'attach_a': 'point', 'points_a': [12]"),
                  "a");
    sw_edit_begin(project_of(&bench), "Drag");
    set_row(&bench, "point_count", sw_data_number(4));
    assert_true(has(&bench, "a", "springs", "[[1, 3]]"));
    assert_true(has(&bench, "a", "pinned_points", "[2]"));
    set_row(&bench, "point_count", sw_data_number(32));
    sw_edit_end(project_of(&bench));
    assert_true(has(&bench, "a", "springs", "[[0, 2], [8, 24]]"));
    assert_true(has(&bench, "a", "pinned_points", "[16, 18]"));
    assert_true(has(&bench, "a", "matched_points", "[4, 6, 8]"));
    assert_true(has(&bench, "j", "points_a", "[24]"));

    sw_edit_begin(project_of(&bench), "Shape");
    set_row(&bench, "shape", sw_data_text("polygon"));
    sw_edit_end(project_of(&bench));
    assert_int_equal(sw_list_count(object_of(&bench, "a")->props.collider.points), 16);
    assert_names(&bench, object_of(&bench, "j")->props.joint.points_a, 0, 300, 200);

    sw_editor_undo(bench.editor);
    sw_editor_undo(bench.editor);
    assert_true(has(&bench, "a", "springs", "[[0, 1], [4, 12]]"));
    assert_true(has(&bench, "j", "points_a", "[12]"));
    assert_string_equal(last_step(&bench), "");
    close_bench(&bench);
}

static void numbers_stay_with_their_corners_when_those_move_come_and_go(void **state)
{
    Bench bench;
    open_selected(&bench, BALL(SQUARE "'springs': [[4, 12]], 'pinned_points': [8]"), "a");
    drag(&bench, 400, 200, 700, 100);
    const SwSoftBody *body = &object_of(&bench, "a")->props.softbody;
    assert_names(&bench, body->springs, 0, 700, 100);
    assert_names(&bench, body->springs, 1, 200, 400);
    assert_names(&bench, body->pinned_points, 0, 400, 400);

    click(&bench, 200, 200);
    sw_corner_tool_add(bench.tool->corners);
    sw_corner_tool_nudge(bench.tool->corners, (SwVec2){0, -140});
    click(&bench, 200, 200);
    sw_corner_tool_remove(bench.tool->corners);
    body = &object_of(&bench, "a")->props.softbody;
    assert_true(has(&bench, "a", "points", "[[150, -290], [400, -200], [100, 100], [-100, 100]]"));
    assert_names(&bench, body->springs, 0, 700, 100);
    assert_names(&bench, body->springs, 1, 200, 400);
    assert_names(&bench, body->pinned_points, 0, 400, 400);
    close_bench(&bench);
}

static void handles_resize_a_box_whose_pin_stays_on_its_corner_and_a_circle(void **state)
{
    Bench bench;
    open_selected(&bench, BALL("'shape': 'box', 'width': 200, 'height': 200, 'pinned_points': [4]"),
                  "a");
    drag(&bench, 400, 300, 700, 300);
    assert_true(has(&bench, "a", "width", "500"));
    assert_false(has(&bench, "a", "pinned_points", "[4]"));
    assert_names(&bench, object_of(&bench, "a")->props.softbody.pinned_points, 0, 700, 200);
    close_bench(&bench);

    open_selected(&bench, BALL(""), "a");
    drag(&bench, 400, 300, 430, 300);
    assert_true(has(&bench, "a", "radius", "130"));
    close_bench(&bench);
}

static void svg_becomes_a_centred_polygon_and_what_is_wrong_changes_nothing(void **state)
{
    Bench bench;
    open_selected(&bench, BALL("'pinned_points': [12]"), "a");
    const char *const faults[][2] = {
        {NULL, "no text"}, {"M0 0 C1 1 2 2 3 3", "Not pasted"}, {"0,0 90,90 90,0 0,70", "crosses"}};
    for (int i = 0; i < SW_COUNT(faults); i++) {
        sw_soft_paste_svg(bench.editor, faults[i][0]);
        assert_non_null(strstr(last_toast, faults[i][1]));
        assert_string_equal(last_step(&bench), "");
    }
    sw_soft_paste_svg(bench.editor, "<path d='M10 90 L50 10 l40 80 Z'/>");
    assert_true(has(&bench, "a", "points", "[[-40, 40], [0, -40], [40, 40]]"));
    assert_names(&bench, object_of(&bench, "a")->props.softbody.pinned_points, 0, 300, 260);
    sw_editor_undo(bench.editor);
    assert_true(has(&bench, "a", "shape", NULL));
    assert_true(has(&bench, "a", "pinned_points", "[12]"));
    close_bench(&bench);
}

/* A disc of radius 190 on the right, and a speck on the left. */
static void add_disc_picture(Bench *bench)
{
    enum { WIDTH = 500, HEIGHT = 400 };
    SwPixels pixels = {WIDTH, HEIGHT, sw_alloc((size_t)WIDTH * HEIGHT * 4)};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels.rgba[(y * WIDTH + x) * 4 + 3] =
                hypot(x + 0.5 - 300, y + 0.5 - 200) < 190 || (x < 20 && y < 20) ? 255 : 0;
    SwBuffer png = {0};
    sw_picture_encode_png(&pixels, &png);
    sw_edit_begin(project_of(bench), "Import");
    assert_non_null(
        sw_edit_create_from_bytes(project_of(bench), "disc.png", png.bytes, png.size, NULL));
    sw_edit_end(project_of(bench));
    sw_buffer_free(&png);
    free(pixels.rgba);
}

static void make_soft_traces_the_picture_and_replaces_the_rigid_parts(void **state)
{
    Bench bench;
    open_selected(
        &bench,
        "{'id': 's', 'name': 'Ball', 'type': 'sprite', 'picture': 'disc.png', 'x': 300,"
        " 'y': 300, 'width': 250, 'height': 200, 'flip_x': true, 'children': ["
        "{'id': 't', 'type': 'collider', 'trigger': true, 'friction': 3},"
        "{'id': 'c', 'type': 'collider', 'friction': 0.9}, {'id': 'r', 'type': 'rigidbody'}]}",
        "s");
    add_disc_picture(&bench);
    sw_soft_make(bench.editor);
    const SwSoftBody *body = &selected(&bench)->props.softbody;
    assert_int_equal(body->shape, SW_SOFT_POLYGON);
    assert_in_range(sw_list_count(body->collider.points) / 2, 12, 24);
    for (int i = 0; i < body->collider.points->count; i += 2) {
        const SwValue *pair = &body->collider.points->items[i];
        assert_near(hypot(pair[0].number + 25, pair[1].number), 95, 1.5);
    }
    assert_near(body->collider.friction, 0.9, 0);
    assert_non_null(object_of(&bench, "t"));
    assert_null(object_of(&bench, "c"));
    assert_null(object_of(&bench, "r"));

    /* Moved and scaled within its sprite, it still traces the same pixels. */
    SwBounds traced = sw_stage_extent(&bench.stage, selected(&bench));
    sw_edit_begin(project_of(&bench), "Move");
    set_row(&bench, "x", sw_data_number(40));
    set_row(&bench, "scale_y", sw_data_number(2));
    sw_edit_end(project_of(&bench));
    sw_soft_trace(bench.editor);
    assert_extent(&bench, selected(&bench), traced);

    for (int i = 0; i < 3; i++) sw_editor_undo(bench.editor);
    assert_string_equal(last_step(&bench), "Import");
    assert_non_null(object_of(&bench, "r"));
    close_bench(&bench);
}

static void a_new_soft_body_covers_its_sprite_and_can_be_fitted_again(void **state)
{
    Bench bench;
    open_selected(&bench,
                  "{'id': 's', 'type': 'sprite', 'width': 120, 'height': 40, 'pivot_x': 0},"
                  "{'id': 'e', 'type': 'sprite', 'picture': 'clear.png'}",
                  "s");
    sw_objects_add(bench.editor, "s", SW_SOFTBODY, (SwVec2){0, 0});
    assert_extent(&bench, selected(&bench), (SwBounds){{0, -20}, {120, 20}});
    drag(&bench, 120, 20, 200, 90);
    assert_extent(&bench, selected(&bench), (SwBounds){{0, -20}, {200, 90}});
    sw_objects_fit_to_sprite(bench.editor);
    assert_extent(&bench, selected(&bench), (SwBounds){{0, -20}, {120, 20}});

    sw_editor_select(bench.editor, "e");
    sw_soft_make(bench.editor);
    assert_extent(&bench, selected(&bench), (SwBounds){{-50, -50}, {50, 50}});
    sw_soft_trace(bench.editor);
    assert_string_equal(last_toast, "Not traced: the picture has no solid pixels to trace");
    close_bench(&bench);
}

static void relax(Bench *bench)
{
    SwRelaxing *relaxing = sw_relaxing_begin(bench->editor);
    assert_false(sw_relaxing_advance(relaxing, INFINITY));
    sw_relaxing_end(relaxing);
}

/* The farthest that a point gets from where the scene view shows it, in half a second of Play. */
static double drift_in_play(Bench *bench, const char *reference, const char *path)
{
    SwSoftShape shown;
    sw_stage_soft_points(&bench->stage, object_of(bench, reference), &shown);
    SwWorld *play = fixture_world(project_of(bench), SW_MODE_PLAY);
    double most = 0;
    for (int step = 0; step < 30; step++) {
        sw_world_step(play);
        for (int i = 0; i < shown.count; i++) {
            SwVec2 point = sw_soft_point_position(play, fixture_object(play, path), i);
            most = fmax(most, sw_vec2_length(sw_vec2_sub(point, shown.points[i])));
        }
    }
    sw_world_free(play);
    return most;
}

static void relax_is_one_step_after_which_play_starts_at_rest(void **state)
{
    Bench bench;
    open_selected(&bench,
                  FLOOR "{'id': 'p', 'name': 'Blob', 'x': 300, 'y': 380, 'children': [{'id': 'a',"
                        " 'name': 'Soft', 'type': 'softbody', 'radius': 50, 'softness': 0.9}]}",
                  "p");
    assert_false(sw_soft_can_unrelax(bench.editor));
    relax(&bench);
    assert_string_equal(last_step(&bench), "Relax Blob");
    SwBounds rest = sw_stage_extent(&bench.stage, object_of(&bench, "a"));
    assert_near(rest.max.y, 500, 1.5);
    assert_true(rest.max.y - rest.min.y < 97);

    assert_near(drift_in_play(&bench, "a", "Blob/Soft"), 0, 1);

    sw_soft_unrelax_selection(bench.editor);
    assert_true(has(&bench, "a", "start_points", NULL));
    sw_editor_undo(bench.editor);
    sw_editor_select(bench.editor, "a");
    assert_true(sw_soft_can_unrelax(bench.editor));
    sw_edit_begin(project_of(&bench), "Resize");
    set_row(&bench, "radius", sw_data_number(60));
    sw_edit_end(project_of(&bench));
    assert_true(has(&bench, "a", "start_points", NULL));

    sw_editor_undo(bench.editor);
    sw_editor_undo(bench.editor);
    assert_extent(&bench, object_of(&bench, "a"), (SwBounds){{250, 330}, {350, 430}});
    assert_string_equal(last_step(&bench), "");
    close_bench(&bench);
}

static void relax_leaves_the_anchors_of_joints_in_the_world_where_they_are(void **state)
{
    Bench bench;
    open_selected(
        &bench,
        "{'id': 'p', 'x': 300, 'y': 300, 'children': [{'type': 'softbody', 'radius': 50},"
        " {'id': 'pin', 'type': 'joint', 'x': 50, 'attach_a': 'point'}]},"
        "{'id': 'q', 'x': 600, 'y': 300, 'children': [{'type': 'softbody', 'radius': 50},"
        " {'id': 'rod', 'type': 'joint', 'kind': 'distance', 'end_x': 120, 'end_y': -160}]}",
        "p");
    sw_editor_toggle_selected(bench.editor, "q");
    relax(&bench);
    assert_string_equal(last_step(&bench), "Relax 2 objects");
    SwWorld *world = sw_editor_world(bench.editor);
    assert_near(object_of(&bench, "p")->props.x, 350, 3);
    SwVec2 pin = sw_object_transform(world, object_of(&bench, "pin"))->origin;
    assert_near(pin.x, 350, 0.01);
    assert_near(pin.y, 300, 0.01);

    SwObject *rod = object_of(&bench, "rod");
    const SwTransform *axes = sw_object_transform(world, rod);
    SwVec2 end = sw_transform_point(axes, (SwVec2){rod->props.joint.end_x, rod->props.joint.end_y});
    assert_near(end.x, 720, 0.01);
    assert_near(end.y, 140, 0.01);
    assert_near(axes->origin.x, 720, 3);
    assert_near(axes->origin.y, 340, 1);
    close_bench(&bench);
}

static void a_body_relaxed_on_a_spring_does_not_stretch_it_again(void **state)
{
    for (const char *const *holds = SW_KEYS("body", "point", "edge", "group"); *holds; holds++) {
        g_autofree char *objects = g_strdup_printf(
            "{'id': 'p', 'name': 'Blob', 'x': 300, 'y': 300, 'scale_x': -1.5, 'scale_y': 1.5,"
            " 'children': [{'id': 'a', 'name': 'Soft', 'type': 'softbody', 'radius': 50},"
            " {'type': 'joint', 'kind': 'distance', 'y': -45, 'end_y': -80, 'spring_hertz': 1,"
            " 'attach_a': '%s'}]}",
            *holds);
        Bench bench;
        open_selected(&bench, objects, "p");
        relax(&bench);
        assert_true(object_of(&bench, "p")->props.y > 320);
        assert_near(drift_in_play(&bench, "a", "Blob/Soft"), 0, 1);
        close_bench(&bench);
    }
}

static void a_relax_that_is_cancelled_or_overtaken_by_an_edit_keeps_nothing(void **state)
{
    Bench bench;
    open_selected(&bench, BALL("'pinned_points': [0]"), "a");
    SwRelaxing *relaxing = sw_relaxing_begin(bench.editor);
    assert_true(sw_relaxing_advance(relaxing, 0));
    assert_true(sw_relaxing_share(relaxing) > 0 && sw_relaxing_share(relaxing) < 0.01);
    sw_relaxing_end(relaxing);
    assert_string_equal(last_step(&bench), "");

    relaxing = sw_relaxing_begin(bench.editor);
    assert_true(sw_relaxing_advance(relaxing, 0));
    sw_objects_delete(bench.editor);
    assert_false(sw_relaxing_advance(relaxing, INFINITY));
    sw_relaxing_end(relaxing);
    assert_non_null(strstr(last_toast, "changed meanwhile"));
    close_bench(&bench);
}

static void a_joint_shows_the_rows_for_the_ends_that_are_soft_or_set(void **state)
{
    static const struct {
        const char *objects;
        bool shows[3];
    } CASES[] = {
        {BALL("'name': 'Ball'") JOINT("'y': 0"), {true, false, true}},
        {"{'id': 'a', 'type': 'collider'}," JOINT("'y': 0"), {false, false, false}},
        {"{'id': 'a', 'type': 'collider'}," JOINT("'attach_b': 'edge'"), {false, true, false}},
    };
    const char *const *keys = SW_KEYS("attach_a", "attach_b", "plastic_rate");
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Bench bench;
        open_selected(&bench, CASES[i].objects, "j");
        SwSubject *subject = sw_subject_new(bench.editor);
        SwRowSource rows = sw_subject_properties(subject);
        for (int k = 0; keys[k]; k++)
            assert_int_equal(!rows.hides(sw_props_find(SW_JOINT, keys[k]), subject),
                             CASES[i].shows[k]);
        assert_false(rows.hides(sw_props_find(SW_JOINT, "kind"), subject));
        sw_subject_free(subject);
        close_bench(&bench);
    }
}

static void a_thumbnail_shows_a_relaxed_sprite_bent_and_without_seams(void **state)
{
    Bench bench;
    open_selected(
        &bench,
        "{'type': 'sprite', 'x': 20, 'y': 20, 'width': 40, 'height': 40, 'children': ["
        "{'type': 'softbody', 'shape': 'box', 'width': 40, 'height': 40, 'point_count': 4,"
        " 'start_points': [[-20, 0], [20, 0], [20, 20], [-20, 20]]}]}",
        NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 40, 40);
    cairo_t *cr = cairo_create(surface);
    sw_world_sketch(bench.editor, sw_editor_world(bench.editor), NULL, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const unsigned char *pixels = cairo_image_surface_get_data(surface);
    for (int i = 0; i < 40 * 40; i++) assert_int_equal(pixels[i], i / 40 < 20 ? 0 : 255);
    cairo_surface_destroy(surface);
    close_bench(&bench);
}

static void a_soft_body_in_a_placed_prefab_is_edited_through_an_override(void **state)
{
    Bench bench;
    open_selected(&bench, "", NULL);
    sw_edit_begin(project_of(&bench), "Prefab");
    const SwDocument *prefab = sw_edit_create(
        project_of(&bench), "blob.prefab.json",
        fixture_data("{'type': 'group', 'children': [{'id': 'soft', 'type': 'softbody',"
                     " 'radius': 100, 'springs': [[0, 8]], 'pinned_points': [12]}]}"),
        NULL);
    sw_edit_end(project_of(&bench));
    assert_true(sw_objects_place(bench.editor, "", NULL, prefab->path, (SwVec2){300, 300}));
    relax(&bench);
    assert_true(sw_soft_can_unrelax(bench.editor));
    sw_editor_undo(bench.editor);
    take_point_tool(&bench, "springs");
    click(&bench, 250, 300);
    assert_null(sw_editor_soft_body(bench.editor)->props.softbody.springs);

    sw_stage_select(&bench.stage, sw_editor_soft_body(bench.editor));
    sw_edit_begin(project_of(&bench), "Count");
    set_row(&bench, "point_count", sw_data_number(8));
    sw_edit_end(project_of(&bench));
    assert_near(selected(&bench)->props.softbody.pinned_points->items[0].number, 6, 0);
    const SwData *in_prefab = sw_document_find(prefab, "soft")->keys;
    assert_int_equal(sw_data_count(sw_data_get(in_prefab, "springs")), 1);
    assert_near(sw_data_at(sw_data_get(in_prefab, "pinned_points"), 0)->number, 12, 0);
    close_bench(&bench);
}

static void what_falls_for_ever_is_not_relaxed(void **state)
{
    Bench bench;
    open_selected(&bench, BALL("'name': 'Drop'"), "a");
    relax(&bench);
    assert_non_null(strstr(last_toast, "Drop does not come to rest"));
    assert_string_equal(last_step(&bench), "");
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(springs_come_and_go_by_drags_clicks_and_keys_a_step_each),
        cmocka_unit_test(points_are_pinned_and_matched_under_a_turned_and_mirrored_parent),
        cmocka_unit_test(a_joint_takes_one_point_one_edge_or_a_group),
        cmocka_unit_test(numbers_follow_the_point_count_and_a_drag_there_and_back_loses_none),
        cmocka_unit_test(numbers_stay_with_their_corners_when_those_move_come_and_go),
        cmocka_unit_test(handles_resize_a_box_whose_pin_stays_on_its_corner_and_a_circle),
        cmocka_unit_test(svg_becomes_a_centred_polygon_and_what_is_wrong_changes_nothing),
        cmocka_unit_test(make_soft_traces_the_picture_and_replaces_the_rigid_parts),
        cmocka_unit_test(a_new_soft_body_covers_its_sprite_and_can_be_fitted_again),
        cmocka_unit_test(relax_is_one_step_after_which_play_starts_at_rest),
        cmocka_unit_test(relax_leaves_the_anchors_of_joints_in_the_world_where_they_are),
        cmocka_unit_test(a_body_relaxed_on_a_spring_does_not_stretch_it_again),
        cmocka_unit_test(a_relax_that_is_cancelled_or_overtaken_by_an_edit_keeps_nothing),
        cmocka_unit_test(a_joint_shows_the_rows_for_the_ends_that_are_soft_or_set),
        cmocka_unit_test(a_thumbnail_shows_a_relaxed_sprite_bent_and_without_seams),
        cmocka_unit_test(a_soft_body_in_a_placed_prefab_is_edited_through_an_override),
        cmocka_unit_test(what_falls_for_ever_is_not_relaxed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
