#include "core/base/containers.h"
#include "core/font/default_font.h"
#include "core/project/variable_edits.h"
#include "runtime/hud/buttons.h"
#include "runtime/hud/hud.h"
#include "runtime/player/devices.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/world/checkpoints.h"
#include "runtime/world/game_time.h"
#include "runtime/world/screen.h"
#include "runtime/world/snapshot.h"
#include "tests/unit/fixture.h"
#include "tests/unit/render/pixels.h"

#define SCORE "'variables': {'score': {'value': 7}, 'log': {'type': 'text'}}"

static SwWorld *world_of(const char *settings, const char *objects)
{
    return fixture_world(fixture_open(fixture_files(settings, objects)), SW_MODE_PLAY);
}

static const SwHudPart *part_of(SwWorld *world, const char *path)
{
    return sw_hud_part(world, fixture_object(world, path));
}

static void expect_box(SwWorld *world, const char *path, double x, double y, double width,
                       double height)
{
    SwBounds box = sw_transform_bounds(sw_object_transform(world, fixture_object(world, path)),
                                       part_of(world, path)->box);
    if (fabs(box.min.x - x) + fabs(box.min.y - y) + fabs(box.max.x - x - width) +
            fabs(box.max.y - y - height) >
        1e-9)
        fail_msg("%s runs from %g, %g to %g, %g", path, box.min.x, box.min.y, box.max.x, box.max.y);
}

static void set_flag(SwWorld *world, const char *path, const char *key, bool flag)
{
    SwObject *object = fixture_object(world, path);
    sw_object_set(world, object, sw_props_find(object->props.kind, key), (SwValue){.flag = flag});
}

/* The number of glyphs in each line, as digits. */
static void expect_lines(const char *text, const char *as_wide_as, const char *expected)
{
    SwFont font = sw_font_default();
    SwTypeset set = {0};
    sw_typeset(&set, text,
               &(SwTypeStyle){&font, &font, 20, sw_font_width(&font, 20, as_wide_as), 1});
    char counts[16] = "";
    memset(counts, '0', arrlenu(set.line_widths));
    for (int i = 0; i < arrcount(set.glyphs); i++) counts[set.glyphs[i].line]++;
    assert_string_equal(counts, expected);
    sw_typeset_free(&set);
}

static void lines_wrap_at_spaces_in_long_words_and_between_ideographs(void **state)
{
    expect_lines("00 00 000", "00 00", "43");
    expect_lines("0 0000000", "000", "1331");
    expect_lines("0\n\n00   ", "00", "102");
    expect_lines("00-000", "0000", "33");
    expect_lines("00", "", "11");
    expect_lines("日 本語です。", "日 本語", "33");
    expect_lines("日本語。", "日本語", "22");
}

static void a_damaged_font_is_a_fault_that_names_it(void **state)
{
    SwFiles *files = fixture_files(SCORE, "{'type': 'text', 'font': 'cut.ttf'}");
    files->write(files, "cut.ttf", (const char *)sw_default_font_bytes, sw_default_font_size / 2,
                 NULL);
    SwProject *project = fixture_open(files);
    SwFaults faults = {0};
    sw_project_check_scene(project, NULL, &faults);
    assert_int_equal(faults.fault_count, 1);
    assert_string_equal(faults.entries[0].file, "cut.ttf");
    sw_faults_free(&faults);
    fixture_free(fixture_world(project, SW_MODE_STILL));
}

static void a_restored_text_lets_go_of_a_font_that_was_replaced(void **state)
{
    SwFiles *files = fixture_files("", "{'type': 'text', 'text': 'Hi', 'font': 'own.ttf'}");
    SwBuffer font = {0};
    sw_buffer_add(&font, sw_default_font_bytes, sw_default_font_size);
    files->write(files, "own.ttf", font.bytes, font.size, NULL);
    SwProject *project = fixture_open(files);
    SwWorld *world = fixture_world(project, SW_MODE_PLAY);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    sw_buffer_add_text(&font, "more");
    files->write(files, "own.ttf", font.bytes, font.size, NULL);
    sw_project_reload(project);
    sw_snapshot_restore(world, snapshot);
    const SwBuffer *loaded = &sw_project_document(project, "own.ttf")->bytes;
    assert_int_equal(loaded->size, font.size);
    assert_ptr_equal(sw_hud_part(world, fixture_object(world, "Text"))->font.info.data,
                     loaded->bytes);
    sw_buffer_free(&font);
    sw_snapshot_unref(snapshot);
    fixture_free(world);
}

static void anchors_count_from_the_screen_and_follow_its_size(void **state)
{
    SwWorld *world = world_of(
        "'scaling': 'expand'",
        "{'name': 'Hero', 'x': 500, 'children': [{'name': 'HUD', 'on_screen': true, 'children': ["
        " {'type': 'bar', 'anchor': 'bottom_right', 'x': -10, 'y': -20},"
        " {'name': 'Mid', 'anchor': 'center', 'children': [{'type': 'bar', 'y': 5}]},"
        " {'type': 'panel', 'fill_x': true, 'height': 50,"
        "  'children': [{'type': 'bar', 'anchor': 'right'}]}]}]}");
    expect_box(world, "Hero/HUD/Bar", 790, 502, 160, 18);
    expect_box(world, "Hero/HUD/Mid/Bar", 400, 266, 160, 18);
    sw_world_set_screen_size(world, (SwVec2){1000, 540});
    sw_world_step(world);
    expect_box(world, "Hero/HUD/Bar", 830, 502, 160, 18);
    expect_box(world, "Hero/HUD/Panel", 0, 0, 1000, 50);
    expect_box(world, "Hero/HUD/Panel/Bar", 824, 16, 160, 18);
    for (int y = 49; y <= 51; y += 2) {
        sw_world_set_pointer(world, (SwVec2){990, y});
        sw_world_step(world);
        assert_int_equal(sw_hud_under_pointer(world) != NULL, y < 50);
    }
    fixture_free(world);
}

static void rows_and_columns_nest_and_skip_what_is_hidden(void **state)
{
    SwWorld *world = world_of(
        SCORE,
        "{'type': 'panel', 'on_screen': true, 'layout': 'column', 'gap': 10, 'align': 'stretch',"
        " 'children': [{'type': 'bar', 'name': 'A', 'width': 200, 'height': 20, 'x': 77},"
        " {'type': 'behavior'},"
        " {'type': 'panel', 'name': 'Row', 'layout': 'row', 'padding_x': 5, 'padding_y': 0,"
        "  'align': 'end', 'children': [{'type': 'sprite', 'width': 30, 'height': 40},"
        "  {'type': 'bar', 'width': 10, 'fill_x': true},"
        "  {'type': 'bar', 'name': 'Hearts', 'icons': true, 'maximum': 2, 'height': 10}]}]}");
    expect_box(world, "Panel", 0, 0, 232, 102);
    expect_box(world, "Panel/A", 16, 16, 200, 20);
    expect_box(world, "Panel/Row", 16, 46, 200, 40);
    expect_box(world, "Panel/Row/Bar", 59, 68, 120, 18);
    expect_box(world, "Panel/Row/Hearts", 187, 76, 24, 10);
    assert_near(sw_object_transform(world, fixture_object(world, "Panel/Row/Sprite"))->origin.x, 36,
                0);
    set_flag(world, "Panel/A", "visible", false);
    sw_world_step(world);
    expect_box(world, "Panel/Row", 16, 16, 90, 40);
    fixture_free(world);
}

static void a_text_shows_variables_and_follows_their_names(void **state)
{
    SwFiles *files = fixture_files(
        SCORE, "{'id': 't', 'type': 'text', 'text': '{score} {score:000.0} {{score}} {scor} {'},"
               "{'id': 'b', 'type': 'bar', 'value_variable': 'score'},"
               "{'type': 'behavior', 'graph': 'g.graph.json'}");
    fixture_write(
        files, "g.graph.json",
        "{'nodes': {'a': {'type': 'on_update', 'next': {'then': 'b'}}, 'b': {'type':"
        " 'set_variable', 'in': {'name': 'score', 'value': {'expr': 'score + 1 / 3'}}}}}");
    SwProject *project = fixture_open(files);
    SwWorld *world = fixture_world(project, SW_MODE_PLAY);
    assert_string_equal(part_of(world, "Text")->shown.bytes, "7 007.0 {score} {scor} {");
    sw_world_step(world);
    assert_string_equal(part_of(world, "Text")->shown.bytes, "7.33 007.3 {score} {scor} {");
    assert_near(part_of(world, "Bar")->value, 7 + 1.0 / 3, 0);
    sw_world_free(world);

    SwFaults faults = {0};
    sw_project_check_scene(project, NULL, &faults);
    assert_true(faults.count == 1 && faults.fault_count == 0);
    assert_non_null(strstr(faults.entries[0].cause, "no variable \"scor\""));
    sw_faults_free(&faults);
    assert_true(sw_edit_rename_variable(project, sw_project_document(project, SW_SETTINGS_PATH),
                                        "score", "pay", NULL));
    assert_string_equal(sw_data_as_text(sw_data_get(fixture_item(project, "t")->keys, "text"), ""),
                        "{pay} {pay:000.0} {{score}} {scor} {");
    assert_string_equal(
        sw_data_as_text(sw_data_get(fixture_item(project, "b")->keys, "value_variable"), ""),
        "pay");
    sw_project_free(project);
}

/* Buttons A to D are 100 by 40, in a column from the screen's corner. */
static const char MENU[] =
    "{'type': 'panel', 'name': 'Menu', 'on_screen': true, 'runs_paused': true, 'gap': 0,"
    " 'layout': 'column', 'padding_x': 0, 'padding_y': 0, 'children': ["
    " {'type': 'button', 'name': 'A', 'width': 100, 'height': 40},"
    " {'type': 'button', 'name': 'B', 'id': 'b', 'width': 100, 'height': 40, 'available': false},"
    " {'type': 'button', 'name': 'C', 'id': 'c', 'width': 100, 'height': 40},"
    " {'type': 'button', 'name': 'D', 'width': 100, 'height': 40, 'focusable': false},"
    " {'type': 'behavior', 'graph': 'g.graph.json'}]},"
    "{'type': 'button', 'name': 'Side', 'width': 100, 'height': 40, 'on_screen': true,"
    " 'x': 300, 'y': 70},"
    "{'type': 'panel', 'name': 'Ask', 'on_screen': true, 'fill_x': true, 'fill_y': true,"
    " 'visible': false, 'children': [{'type': 'button', 'name': 'Yes', 'anchor': 'bottom'},"
    " {'type': 'button', 'name': 'No', 'anchor': 'bottom_right'}]},"
    "{'type': 'text', 'text': '{log}'}";

/* Its node `log` adds the name that its node `a` gives to the log. */
static SwWorld *menu_with(const char *nodes)
{
    SwFiles *files = fixture_files(SCORE, MENU);
    char *graph = sw_format(
        "{'nodes': {%s,"
        " 'log': {'type': 'set_variable', 'in': {'name': 'log', 'value': {'from': 'sum.value'}}},"
        " 'sum': {'type': 'expression', 'in': {'text': 'log + n', 'n': {'from': 'a.name'}}}}}",
        nodes);
    fixture_write(files, "g.graph.json", graph);
    free(graph);
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    sw_world_step(world);
    return world;
}

static SwWorld *menu_world(void)
{
    return menu_with("'a': {'type': 'on_button', 'next': {'pressed': 'log'}}");
}

static void hold(SwWorld *world, const char *control, bool down)
{
    sw_world_set_control(world, control, down);
    sw_world_step(world);
}

static void tap(SwWorld *world, const char *control)
{
    hold(world, control, true);
    hold(world, control, false);
}

static void expect_menu(SwWorld *world, const char *focus, const char *log)
{
    const SwObject *button = sw_world_object(world, sw_buttons_focus(world));
    assert_string_equal(button ? sw_props_name(&button->props) : "", focus);
    assert_string_equal(sw_buffer_text(&part_of(world, "Text")->shown), log);
}

static void keys_and_gamepads_work_a_menu_without_any_set_up(void **state)
{
    static const char *const CONTROLS[][4] = {
        {"key:down", "key:right", "key:left", "key:enter"},
        {"pad:dpad_down", "pad:dpad_right", "pad:dpad_left", "pad:a"},
        {"pad:left_stick_down", "pad:left_stick_right", "pad:left_stick_left", "key:space"}};
    for (int i = 0; i < SW_COUNT(CONTROLS); i++) {
        SwWorld *world = menu_world();
        tap(world, CONTROLS[i][3]);
        expect_menu(world, "A", "A");
        tap(world, CONTROLS[i][0]);
        tap(world, CONTROLS[i][0]);
        tap(world, CONTROLS[i][3]);
        expect_menu(world, "C", "AC");
        tap(world, CONTROLS[i][1]);
        tap(world, CONTROLS[i][3]);
        expect_menu(world, "Side", "AC");
        tap(world, CONTROLS[i][2]);
        expect_menu(world, "C", "AC");
        fixture_free(world);
    }
}

static void on_button_hears_only_the_button_that_it_names(void **state)
{
    SwFiles *files =
        fixture_files(SCORE, "{'type': 'button', 'id': 'a', 'on_screen': true},"
                             "{'type': 'button', 'id': 'b', 'on_screen': true, 'y': 90},"
                             "{'type': 'text', 'text': '{log}'},"
                             "{'type': 'behavior', 'graph': 'g.graph.json'}");
    fixture_write(
        files, "g.graph.json",
        "{'nodes': {"
        "'a': {'type': 'on_button', 'in': {'button': {'ref': 'a'}}, 'next': {'pressed': 'x'}},"
        "'b': {'type': 'on_button', 'in': {'button': {'ref': 'b'}}, 'next': {'pressed': 'y'}},"
        "'x': {'type': 'set_variable', 'in': {'name': 'log', 'value': {'expr': 'log + 1'}}},"
        "'y': {'type': 'set_variable', 'in': {'name': 'log', 'value': {'expr': 'log + 2'}}}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    sw_world_step(world);
    tap(world, "key:enter");
    tap(world, "key:down");
    tap(world, "key:enter");
    assert_string_equal(sw_buffer_text(&part_of(world, "Text")->shown), "12");
    fixture_free(world);
}

static void a_click_must_begin_and_end_on_its_button(void **state)
{
    SwWorld *world = menu_world();
    sw_world_set_pointer(world, (SwVec2){50, 100});
    hold(world, "mouse:left", true);
    assert_int_equal(sw_button_look(world, fixture_object(world, "Menu/C")), SW_LOOK_PRESSED);
    sw_world_set_pointer(world, (SwVec2){50, 20});
    hold(world, "mouse:left", false);
    expect_menu(world, "A", "");
    for (int y = 60; y < 160; y += 40) {
        sw_world_set_pointer(world, (SwVec2){50, y});
        sw_world_set_control(world, "mouse:left", true);
        hold(world, "mouse:left", false);
    }
    expect_menu(world, "C", "CD");
    fixture_free(world);
}

static void a_button_that_is_held_across_a_restore(void **state)
{
    SwWorld *world = menu_world();
    SwText *name = sw_text_new("then");
    sw_world_set_pointer(world, (SwVec2){50, 100});
    sw_checkpoint_take(world, name, 1);
    hold(world, "mouse:left", true);
    SwSnapshot *held = sw_snapshot_take(world);

    /* In a run that is taken again, the press ends in its click again. */
    for (int round = 0; round < 2; round++) {
        sw_snapshot_restore(world, held);
        assert_int_equal(sw_button_look(world, fixture_object(world, "Menu/C")), SW_LOOK_PRESSED);
        hold(world, "mouse:left", false);
        expect_menu(world, "C", "C");
    }

    /* When the game goes back it does not, whether the player has let go or still holds on. */
    for (int holds_on = 0; holds_on < 2; holds_on++) {
        if (holds_on) sw_snapshot_restore(world, held);
        assert_true(sw_checkpoint_restore(world, name, 0));
        sw_world_step(world);
        assert_int_equal(sw_button_look(world, fixture_object(world, "Menu/C")), SW_LOOK_FOCUSED);
        hold(world, "mouse:left", false);
        expect_menu(world, "C", "");
    }
    tap(world, "mouse:left");
    expect_menu(world, "C", "C");
    sw_text_unref(name);
    sw_snapshot_unref(held);
    fixture_free(world);
}

static void a_menu_that_appears_takes_the_focus_and_not_the_press(void **state)
{
    SwWorld *world = menu_world();
    tap(world, "key:down");
    set_flag(world, "Ask", "visible", true);
    sw_world_step(world);
    tap(world, "key:up");
    sw_world_set_pointer(world, (SwVec2){50, 20});
    tap(world, "mouse:left");
    expect_menu(world, "Yes", "");
    set_flag(world, "Ask", "visible", false);
    sw_world_step(world);
    expect_menu(world, "C", "");

    sw_world_set_paused(world, true);
    set_flag(world, "Menu", "enabled", false);
    sw_world_step(world);
    expect_menu(world, "", "");
    set_flag(world, "Menu", "enabled", true);
    tap(world, "key:enter");
    expect_menu(world, "A", "");
    tap(world, "key:enter");
    expect_menu(world, "A", "A");
    fixture_free(world);
}

static void on_button_tells_once_of_each_move_of_the_focus(void **state)
{
    SwWorld *world = menu_with("'a': {'type': 'on_button', 'next': {'focused': 'log'}}");
    tap(world, "key:up");
    tap(world, "key:enter");
    expect_menu(world, "A", "A");
    tap(world, "key:down");
    expect_menu(world, "C", "AC");
    for (int y = 20; y < 80; y += 10) {
        sw_world_set_pointer(world, (SwVec2){50, y});
        sw_world_step(world);
    }
    expect_menu(world, "A", "ACA");
    fixture_free(world);
}

static void set_focus_chooses_where_a_menu_starts_and_focused_button_follows(void **state)
{
    SwWorld *world =
        menu_with("'a': {'type': 'on_button', 'next': {'focused': 'log'}},"
                  "'start': {'type': 'on_start', 'next': {'then': 'set'}},"
                  "'set': {'type': 'set_focus', 'in': {'button': {'ref': 'c'}}},"
                  "'now': {'type': 'focused_button'},"
                  "'press': {'type': 'on_button', 'next': {'pressed': 'end'}},"
                  "'end': {'type': 'destroy', 'in': {'object': {'from': 'now.button'}}}");
    expect_menu(world, "C", "C");
    tap(world, "key:up");
    tap(world, "key:enter");
    assert_null(sw_world_find_path(world, "Menu/A"));
    expect_menu(world, "C", "CAC");
    fixture_free(world);
}

static void set_focus_on_a_button_that_cannot_take_it_leaves_it_where_it_was(void **state)
{
    SwWorld *world = menu_with("'a': {'type': 'on_button', 'next': {'pressed': 'set'}},"
                               "'set': {'type': 'set_focus', 'in': {'button': {'ref': 'b'}}}");
    tap(world, "key:down");
    tap(world, "key:enter");
    expect_menu(world, "C", "");
    fixture_free(world);
}

static void the_focus_comes_back_from_a_menu_that_chose_its_own_start(void **state)
{
    SwWorld *world = menu_world();
    tap(world, "key:down");
    sw_buttons_set_focus(world, fixture_object(world, "Ask/No")->id);
    set_flag(world, "Ask", "visible", true);
    sw_world_step(world);
    expect_menu(world, "No", "");
    set_flag(world, "Ask", "visible", false);
    sw_world_step(world);
    expect_menu(world, "C", "");
    fixture_free(world);
}

static void touch(SwWorld *world, double x, double y, bool down)
{
    sw_world_set_pointer(world, (SwVec2){x, y});
    sw_world_set_touch(world, down);
    sw_world_step(world);
}

static void a_finger_presses_a_button_when_it_lifts_and_leaves_no_hover(void **state)
{
    SwWorld *world = menu_world();
    touch(world, 50, 140, true);
    assert_int_equal(sw_button_look(world, fixture_object(world, "Menu/D")), SW_LOOK_PRESSED);
    expect_menu(world, "A", "");
    touch(world, 50, 140, false);
    assert_int_equal(sw_button_look(world, fixture_object(world, "Menu/D")), SW_LOOK_NORMAL);
    expect_menu(world, "A", "D");
    touch(world, 50, 100, true);
    touch(world, 200, 100, false);
    expect_menu(world, "C", "D");
    sw_world_set_touch(world, true);
    touch(world, 50, 20, false);
    expect_menu(world, "A", "DA");
    fixture_free(world);
}

/* Whether a click in the middle of the screen reaches a sprite that fills it. */
static bool click_gets_past(const char *panel)
{
    char *objects =
        sw_format("{'type': 'sprite', 'width': 9000, 'height': 9000, 'children':"
                  " [{'type': 'behavior', 'graph': 'g.graph.json'}]},"
                  "{'type': 'text', 'text': '{score}'},"
                  "{'type': 'panel', 'anchor': 'center', 'width': 80, 'height': 80, %s}",
                  panel);
    SwFiles *files = fixture_files(SCORE, objects);
    free(objects);
    fixture_write(files, "g.graph.json",
                  "{'nodes': {'a': {'type': 'on_click', 'next': {'pressed': 'b'}},"
                  " 'b': {'type': 'set_variable', 'in': {'name': 'score', 'value': 1}}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    sw_world_step(world);
    sw_world_set_pointer(world, (SwVec2){480, 270});
    tap(world, "mouse:left");
    bool is_heard = strcmp(sw_buffer_text(&part_of(world, "Text")->shown), "1") == 0;
    fixture_free(world);
    return is_heard;
}

static void a_panel_shields_on_click_only_where_it_is_seen_in_front(void **state)
{
    assert_false(click_gets_past("'on_screen': true, 'z': -1"));
    assert_true(click_gets_past("'on_screen': true, 'x': 50"));
    assert_true(click_gets_past("'on_screen': true, 'visible': false"));
    assert_true(click_gets_past("'on_screen': true, 'enabled': false"));
    assert_true(click_gets_past("'on_screen': true, 'opacity': 0"));
    assert_true(click_gets_past("'on_screen': true, 'color': '#00000000'"));
    assert_false(click_gets_past("'x': 480, 'y': 270"));
    assert_true(click_gets_past("'x': 480, 'y': 270, 'z': -1"));
}

static void the_pointer_finds_the_button_that_y_sorting_draws_in_front(void **state)
{
    SwWorld *world =
        world_of(SCORE, "{'name': 'Map', 'on_screen': true, 'y_sort': true, 'children':"
                        " [{'type': 'button', 'name': 'Near', 'y': 10},"
                        " {'type': 'button', 'name': 'Far'}]}");
    sw_world_set_pointer(world, (SwVec2){20, 20});
    sw_world_step(world);
    assert_ptr_equal(sw_hud_under_pointer(world), fixture_object(world, "Map/Near"));
    fixture_free(world);
}

enum { SIDE = 200 };

/* On black, in a game of 100 by 100 that is shown twice as large. */
static SwPixels draw(const char *objects)
{
    SwFiles *files = fixture_files("'width': 100, 'height': 100, 'background': '#000000'", objects);
    SwColor colors[9] = {{255, 0, 0, 255}, [4] = {0, 255, 0, 255}, [5] = {0, 0, 255, 255}};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){3, 3, (uint8_t *)colors}, &png);
    files->write(files, "nine.png", png.bytes, png.size, NULL);
    sw_buffer_free(&png);
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    sw_world_step(world);
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_ES, SIDE, SIDE, NULL);
    assert_non_null(offscreen);
    SwRenderer *renderer = sw_renderer_new(NULL);
    sw_renderer_draw_game(renderer, world, SIDE, SIDE);
    SwPixels pixels = {SIDE, SIDE, sw_alloc((size_t)SIDE * SIDE * 4)};
    sw_offscreen_read(offscreen, &pixels, 0, 0);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    fixture_free(world);
    return pixels;
}

static const uint32_t BLACK = 0xff, RED = 0xff0000ff, GREEN = 0x00ff00ff, BLUE = 0x0000ffff,
                      WHITE = 0xffffffff;

static void text_is_drawn_with_its_outline_and_shadow(void **state)
{
    /* The I runs from 0.098 to 0.197 em, and the baseline is 0.928 em down. */
    SwPixels pixels = draw("{'type': 'text', 'on_screen': true, 'text': 'I', 'font_size': 50,"
                           " 'outline': 2, 'outline_color': '#ff0000', 'shadow_x': 30,"
                           " 'shadow_color': '#0000ff'}");
    const uint32_t expected[][2] = {{4, BLACK}, {6, RED},    {8, RED},   {10, WHITE}, {18, WHITE},
                                    {20, RED},  {24, BLACK}, {66, BLUE}, {82, BLUE},  {84, BLACK}};
    for (int i = 0; i < SW_COUNT(expected); i++)
        assert_int_equal(at(pixels, (int)expected[i][0], 60), expected[i][1]);
    assert_int_equal(at(pixels, 14, 92), WHITE);
    assert_int_equal(at(pixels, 14, 93), RED);
    free(pixels.rgba);
}

static void pixelated_text_is_made_of_the_games_whole_pixels(void **state)
{
    SwPixels pixels =
        draw("{'type': 'text', 'x': 50, 'y': 50, 'text': 'Sag\\n3&', 'pixelated': true}");
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint32_t color = at(pixels, i % SIDE, i / SIDE);
        assert_true(color == BLACK || color == WHITE);
        assert_int_equal(color, at(pixels, i % SIDE & ~1, i / SIDE & ~1));
        lit += color == WHITE;
    }
    assert_in_range(lit, 1000, 3000);
    free(pixels.rgba);
}

static void panels_bars_and_buttons_have_their_looks(void **state)
{
    SwPixels pixels = draw(
        "{'on_screen': true, 'children': ["
        "{'type': 'panel', 'picture': 'nine.png', 'border_scale': 4, 'width': 50, 'height': 20},"
        "{'type': 'bar', 'y': 25, 'width': 84, 'value': 25, 'direction': 'left',"
        " 'color': '#ff0000', 'back_color': '#0000ff'},"
        "{'type': 'bar', 'y': 45, 'icons': true, 'value': 1.5, 'maximum': 3, 'height': 20,"
        " 'color': '#ff0000', 'back_color': '#0000ff'},"
        "{'type': 'button', 'y': 70, 'text': '', 'width': 60, 'height': 30, 'edge': 1,"
        " 'edge_color': '#ffffff', 'focused_color': '#00ff00'}]}");
    const uint32_t expected[][3] = {
        {7, 7, RED},      {8, 7, BLACK},     {8, 8, GREEN},    {91, 31, GREEN}, {92, 31, BLUE},
        {123, 68, BLUE},  {124, 68, RED},    {164, 68, BLUE},  {0, 50, BLACK},  {20, 110, RED},
        {64, 110, RED},   {72, 110, BLUE},   {116, 110, BLUE}, {1, 141, BLACK}, {60, 141, WHITE},
        {60, 142, GREEN}, {118, 170, WHITE}, {120, 170, BLACK}};
    for (int i = 0; i < SW_COUNT(expected); i++) {
        uint32_t color = at(pixels, (int)expected[i][0], (int)expected[i][1]);
        if (color != expected[i][2])
            fail_msg("%u, %u is %08x", expected[i][0], expected[i][1], color);
    }
    free(pixels.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_wrap_at_spaces_in_long_words_and_between_ideographs),
        cmocka_unit_test(a_damaged_font_is_a_fault_that_names_it),
        cmocka_unit_test(a_restored_text_lets_go_of_a_font_that_was_replaced),
        cmocka_unit_test(anchors_count_from_the_screen_and_follow_its_size),
        cmocka_unit_test(rows_and_columns_nest_and_skip_what_is_hidden),
        cmocka_unit_test(a_text_shows_variables_and_follows_their_names),
        cmocka_unit_test(keys_and_gamepads_work_a_menu_without_any_set_up),
        cmocka_unit_test(on_button_hears_only_the_button_that_it_names),
        cmocka_unit_test(a_click_must_begin_and_end_on_its_button),
        cmocka_unit_test(a_button_that_is_held_across_a_restore),
        cmocka_unit_test(a_menu_that_appears_takes_the_focus_and_not_the_press),
        cmocka_unit_test(on_button_tells_once_of_each_move_of_the_focus),
        cmocka_unit_test(set_focus_chooses_where_a_menu_starts_and_focused_button_follows),
        cmocka_unit_test(set_focus_on_a_button_that_cannot_take_it_leaves_it_where_it_was),
        cmocka_unit_test(the_focus_comes_back_from_a_menu_that_chose_its_own_start),
        cmocka_unit_test(a_finger_presses_a_button_when_it_lifts_and_leaves_no_hover),
        cmocka_unit_test(a_panel_shields_on_click_only_where_it_is_seen_in_front),
        cmocka_unit_test(the_pointer_finds_the_button_that_y_sorting_draws_in_front),
        cmocka_unit_test(text_is_drawn_with_its_outline_and_shadow),
        cmocka_unit_test(pixelated_text_is_made_of_the_games_whole_pixels),
        cmocka_unit_test(panels_bars_and_buttons_have_their_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
