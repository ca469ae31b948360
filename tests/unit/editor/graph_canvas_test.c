/* Sheets, frames, reroute points, the clipboard and tidying, through the tool and the board. */
#include "app/graphview/board_clip.h"
#include "app/graphview/board_collapse.h"
#include "app/graphview/board_edits.h"
#include "app/graphview/board_flow.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/graph_tool.h"
#include "app/graphview/spots.h"
#include "core/base/containers.h"
#include "tests/unit/fixture.h"

static double seven_each(const char *text, SwTextStyle style, void *user)
{
    return 7.0 * (double)strlen(text);
}

static SwBoard *open_board(SwProject *project, const char *path)
{
    SwBoard *board = sw_board_new(project, sw_project_document(project, path),
                                  (SwTextMeasure){seven_each}, (SwObjectFinder){0});
    board->view.size = (SwVec2){2000, 1000};
    return board;
}

static int set_up(void **state)
{
    SwFiles *files = fixture_files("'variables': {'score': {'type': 'number'}}", "");
    fixture_write(
        files, "a.graph.json",
        "{'variables': {'speed': {'type': 'number', 'value': 3}, 'idle': {'type': 'bool'},"
        "               'jump': {'type': 'number'}},"
        "'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
        "  'walk': {'type': 'move', 'next': {'then': 'hop'},"
        "           'in': {'dx': {'expr': 'speed + score'}, 'dy': {'from': 'tick.dt'}}},"
        "  'hop': {'type': 'call', 'in': {'function': 'hop'}, 'next': {'then': 'say'}},"
        "  'say': {'type': 'log'}, 'rest': {'type': 'wait'}},"
        "'layout': {'tick': [0, 0], 'walk': [400, 0], 'hop': [800, 10], 'say': [1300, 20],"
        "           'rest': [0, 500]},"
        "'functions': {'unused': {'nodes': {'in': {'type': 'on_call'}}},"
        "  'hop': {'nodes': {'in': {'type': 'on_call', 'next': {'then': 'say'}},"
        "                    'say': {'type': 'log', 'in': {'value': {'expr': 'jump'}}}}}}}");
    fixture_write(files, "b.graph.json", "{}");
    SwGraphTool *tool = *state = sw_alloc(sizeof *tool);
    tool->board = open_board(fixture_open(files), "a.graph.json");
    return 0;
}

/* Whatever a test did, undoing it must leave no trace. */
static int undo_and_tear_down(void **state)
{
    SwGraphTool *tool = *state;
    SwProject *project = tool->board->project;
    while (sw_project_undo(project)) continue;
    bool is_modified = sw_project_is_modified(project);
    sw_board_free(tool->board);
    sw_project_free(project);
    free(tool);
    return is_modified;
}

static SwVec2 at(const SwGraphTool *tool, const char *name)
{
    SwBounds bounds = sw_spot_bounds(tool->board, sw_spot_named(tool->board, name));
    assert_false(sw_bounds_is_empty(bounds));
    return sw_viewport_to_screen(&tool->board->view,
                                 sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5));
}

static void drag_by(SwGraphTool *tool, const char *name, SwVec2 offset)
{
    SwVec2 from = at(tool, name);
    sw_graph_tool_press(tool, from, SW_PRESS_PLAIN);
    sw_graph_tool_move(tool, sw_vec2_along(from, offset, 0.5));
    sw_graph_tool_release(tool, sw_vec2_add(from, offset));
}

static SwGraphRequest double_click(SwGraphTool *tool, const char *name)
{
    SwVec2 point = at(tool, name);
    sw_graph_tool_press(tool, point, SW_PRESS_SECOND);
    return sw_graph_tool_release(tool, point);
}

static void select_nodes(SwBoard *board, const char *const *ids)
{
    sw_board_select(board, NULL);
    for (; *ids; ids++) sw_board_set_selected(board, *ids, true);
}

static void assert_file(const SwBoard *board, const char *const *keys, const char *json)
{
    SwData *wanted = json ? fixture_data(json) : NULL;
    const SwData *found = sw_data_get_in(board->document->data, keys);
    SwBuffer text = {0};
    if (found) sw_json_write_line(&text, found);
    if (!sw_data_equal(found, wanted)) fail_msg("%s is %s", keys[0], sw_buffer_text(&text));
    sw_buffer_free(&text);
    sw_data_unref(wanted);
}

static void assert_step(const SwBoard *board, const char *name)
{
    assert_string_equal(sw_project_undo_name(board->project), name);
}

static void undo(SwBoard *board)
{
    assert_true(sw_project_undo(board->project));
    sw_board_update(board);
}

static SwBounds bounds_of(const SwBoard *board, const char *id)
{
    return sw_card_bounds(sw_board_card(board, id));
}

static void each_sheet_has_its_own_nodes_view_and_selection(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    sw_board_select(board, "say");
    board->view.zoom = 2;
    sw_board_show_sheet(board, "hop");
    assert_int_equal(arrcount(board->cards), 2);
    assert_int_equal(sw_board_picked_count(board), 0);
    SwNewNode wait = {sw_catalog_find(board->graph->catalog, "wait")};
    assert_true(sw_board_add(board, &wait, (SwVec2){0, 300},
                             sw_spot_named(board, "hop/in.out.then"), NULL));
    assert_file(board, SW_KEYS("functions", "hop", "nodes", "wait", "next"), "{'then': 'say'}");
    sw_board_delete_and_heal(board);
    assert_file(board, SW_KEYS("functions", "hop", "nodes", "in", "next"), "{'then': 'say'}");
    sw_board_show_sheet(board, SW_TOP_SHEET);
    assert_near(board->view.zoom, 2, 0);
    assert_true(sw_board_is_selected(board, g_intern_string("say")));
}

static void a_frame_takes_along_what_it_holds_and_is_deleted_alone(void **state)
{
    SwGraphTool *tool = *state;
    SwBoard *board = tool->board;
    double_click(tool, "wire:walk.out.then");
    SwVec2 point = at(tool, "point:walk.out.then");
    select_nodes(board, SW_KEYS("walk", "hop"));
    sw_board_add_frame(board, (SwVec2){0, 0});
    assert_int_equal(double_click(tool, "frame:comment").kind, SW_REQUEST_EDIT);
    drag_by(tool, "frame:comment", (SwVec2){10, 200});
    assert_step(board, "Move comment");
    assert_file(board, SW_KEYS("layout"),
                "{'tick': [0, 0], 'walk': [410, 200], 'hop': [810, 210], 'say': [1300, 20], "
                "'rest': [0, 500]}");
    assert_near(at(tool, "point:walk.out.then").y, point.y + 200, 0);
    drag_by(tool, "corner:comment", (SwVec2){-5000, -5000});
    assert_file(board, SW_KEYS("comments", "comment", "rect"), "[394, 164, 60, 60]");
    undo(board);
    sw_graph_tool_delete(tool);
    assert_file(board, SW_KEYS("comments"), NULL);
    assert_int_equal(arrcount(board->cards), 5);
}

static void reroute_points_keep_their_order_and_go_with_their_wire(void **state)
{
    SwGraphTool *tool = *state;
    SwBoard *board = tool->board;
    tool->cursor = sw_spot_named(board, "walk.in.dy");
    sw_graph_tool_add_point(tool);
    sw_graph_tool_add_point(tool);
    const SwLink *link = sw_graph_tool_link(tool);
    assert_int_equal(arrcount(link->route), 2);
    assert_true(link->route[0].x < link->route[1].x);
    sw_graph_tool_step(tool, (SwVec2){-1, 0}, false);
    assert_true(sw_spot_equal(tool->cursor, sw_spot_named(board, "point:walk.in.dy")));
    SwVec2 second = link->route[1];
    sw_graph_tool_delete(tool);
    assert_near(at(tool, "point:walk.in.dy").x, second.x, 0);

    sw_board_cut(board, sw_spot_named(board, "walk.in.dy"));
    assert_file(board, SW_KEYS("routes"), NULL);
    undo(board);
    sw_board_select(board, "tick");
    sw_board_delete(board);
    assert_file(board, SW_KEYS("routes"), NULL);
}

static void a_node_dropped_on_a_flow_goes_into_it_in_one_step(void **state)
{
    SwGraphTool *tool = *state;
    SwBoard *board = tool->board;
    drag_by(tool, "rest", sw_vec2_sub(at(tool, "wire:hop.out.then"), at(tool, "rest")));
    assert_step(board, "Insert Wait");
    assert_file(board, SW_KEYS("nodes", "hop", "next"), "{'then': 'rest'}");
    assert_file(board, SW_KEYS("nodes", "rest", "next"), "{'then': 'say'}");
    drag_by(tool, "rest", sw_vec2_sub(at(tool, "wire:tick.out.then"), at(tool, "rest")));
    assert_step(board, "Move node");
    undo(board);
    undo(board);
    assert_false(sw_project_is_modified(board->project));
}

static void the_flow_is_healed_past_several_nodes(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    select_nodes(board, SW_KEYS("walk", "hop"));
    sw_board_detach(board);
    assert_file(board, SW_KEYS("nodes", "tick", "next"), "{'then': 'say'}");
    assert_file(board, SW_KEYS("nodes", "walk", "next"), "{'then': 'hop'}");
    assert_file(board, SW_KEYS("nodes", "walk", "in", "dy"), NULL);
    assert_file(board, SW_KEYS("nodes", "hop", "next"), NULL);
    g_autofree char *help = sw_spot_help(board, sw_spot_named(board, "hop"));
    assert_non_null(strstr(help, "no event leads to the nodes before it"));
    undo(board);
    assert_false(sw_card_is_unreached(sw_board_card(board, "hop")));
    assert_true(sw_board_join(board, sw_spot_named(board, "hop.out.then"),
                              sw_spot_named(board, "walk.in"), NULL));
    sw_board_delete_and_heal(board);
    assert_file(board, SW_KEYS("nodes", "tick", "next"), NULL);
}

static void a_paste_brings_what_the_nodes_need_and_no_more(void **state)
{
    SwGraphTool *tool = *state;
    sw_board_add_point(tool->board,
                       sw_board_link_at(tool->board, sw_spot_named(tool->board, "hop.in")),
                       (SwVec2){700, 90});
    select_nodes(tool->board, SW_KEYS("walk", "hop"));
    g_autofree char *text = sw_board_copy(tool->board);
    SwFiles *files = fixture_files("", "");
    fixture_write(
        files, "c.graph.json",
        "{'variables': {'speed': {'type': 'number'}}, 'nodes': {'walk': {'type': 'log'}}}");
    SwProject *project = fixture_open(files);
    SwBoard *board = open_board(project, "c.graph.json");
    assert_true(sw_board_paste(board, text, (SwVec2){100, 100}, NULL));
    assert_int_equal(board->graph->faults.fault_count, 0);
    assert_file(board, SW_KEYS("variables"),
                "{'speed': {'type': 'number'}, 'jump': {'type': 'number'}}");
    assert_int_equal(board->graph->project_variables.count, 1);
    assert_file(board, SW_KEYS("functions", "unused"), NULL);
    assert_file(
        board, SW_KEYS("nodes", "walk_2"),
        "{'type': 'move', 'in': {'dx': {'expr': 'speed + score'}}, 'next': {'then': 'hop'}}");
    assert_file(board, SW_KEYS("routes"), "{'walk_2': {'next': {'then': [[400, 190]]}}}");
    assert_true(sw_board_paste(board, text, (SwVec2){100, 100}, NULL));
    assert_file(board, SW_KEYS("layout", "walk_3"), "[124, 124]");
    undo(board);
    undo(board);
    assert_false(sw_project_is_modified(project));
    sw_board_free(board);
    sw_project_free(project);
}

static void on_call_is_not_pasted_where_it_cannot_be(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    sw_board_show_sheet(board, "hop");
    select_nodes(board, SW_KEYS("hop/in", "hop/say"));
    g_autofree char *text = sw_board_copy(board);
    for (const char *const *sheet = SW_KEYS(SW_TOP_SHEET, "unused"); *sheet; sheet++) {
        sw_board_show_sheet(board, *sheet);
        int before = arrcount(board->cards);
        assert_true(sw_board_paste(board, text, (SwVec2){0, 700}, NULL));
        assert_int_equal(arrcount(board->cards), before + 1);
        assert_int_equal(board->graph->faults.fault_count, 0);
    }
}

static void foreign_text_is_refused_and_changes_nothing(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    const char *texts[] = {NULL,
                           "",
                           "hello",
                           "[1]",
                           "{\"nodes\": {}}",
                           "{\"sparkwire\": \"nodes\", \"nodes\": [1]}",
                           "{\"sparkwire\": \"nodes\", \"nodes\": {\"a/b\": {}}}",
                           "{\"sparkwire\": \"nodes\", \"format\": 99}"};
    for (int i = 0; i < SW_COUNT(texts); i++) {
        SwError err = {0};
        assert_false(sw_board_paste(board, texts[i], (SwVec2){0, 0}, &err));
        assert_int_equal(err.code, i == SW_COUNT(texts) - 1 ? SW_ERROR_FORMAT : SW_ERROR_TYPE);
    }
    assert_false(sw_project_is_modified(board->project));
}

static void aligning_and_distributing_go_by_the_edges(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    select_nodes(board, SW_KEYS("walk", "hop", "say"));
    sw_board_align(board, (SwVec2){0, 1}, 1);
    assert_near(bounds_of(board, "say").max.y, bounds_of(board, "walk").max.y, 0);
    sw_board_distribute(board, (SwVec2){1, 0});
    SwBounds walk = bounds_of(board, "walk"), hop = bounds_of(board, "hop"),
             say = bounds_of(board, "say");
    assert_near(hop.min.x - walk.max.x, say.min.x - hop.max.x, 1);
    assert_near(say.min.x - walk.min.x, 900, 0);
}

static void assert_frame_holds_only(const SwBoard *board, int frame, const char *const *ids)
{
    for (int i = 0; i < arrcount(board->cards); i++) {
        SwBounds card = sw_card_bounds(&board->cards[i]), around = board->frames[frame].bounds;
        bool belongs = sw_str_index(ids, board->cards[i].id) >= 0;
        assert_true(belongs ? sw_bounds_contain(around, card) : !sw_bounds_meet(around, card));
    }
}

static void arranging_keeps_nested_frames_around_their_nodes(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    sw_board_select(board, "hop");
    sw_board_add_frame(board, (SwVec2){0, 0});
    sw_board_set_selected(board, "walk", true);
    sw_board_add_frame(board, (SwVec2){0, 0});
    select_nodes(board, SW_KEYS("tick", "hop"));
    assert_false(sw_board_arrange(board));
    assert_file(board, SW_KEYS("layout", "say"), "[1300, 20]");
    assert_frame_holds_only(board, 0, SW_KEYS("walk", "hop"));
    sw_board_select(board, NULL);
    assert_true(sw_board_arrange(board));
    assert_frame_holds_only(board, 0, SW_KEYS("walk", "hop"));
    assert_frame_holds_only(board, 1, SW_KEYS("hop"));
    assert_true(bounds_of(board, "say").min.x < 1300);
    assert_file(board, SW_KEYS("routes"), NULL);
}

static void arranging_leads_a_flow_that_runs_back_over_the_nodes(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    SwSpot back = sw_spot_named(board, "say.out.then");
    assert_true(sw_board_join(board, back, sw_spot_named(board, "walk.in"), NULL));
    sw_board_arrange(board);
    const SwLink *link = sw_board_link_at(board, back);
    assert_int_equal(arrcount(link->route), 2);
    assert_true(link->route[0].x > link->route[1].x &&
                link->route[0].y < bounds_of(board, "hop").min.y);
}

static void a_call_follows_its_function_in_another_graph(void **state)
{
    SwBoard *home = ((SwGraphTool *)*state)->board,
            *board = open_board(home->project, "b.graph.json");
    sw_edit_begin(home->project, "Call");
    sw_edit_put(
        home->project, board->document, SW_KEYS("nodes", "go"),
        fixture_data("{'type': 'call', 'in': {'graph': 'a.graph.json', 'function': 'hop'}}"));
    sw_board_update(board);
    sw_edit_put_in_sheet(home->project, home->document, "hop", SW_KEYS("inputs", "height"),
                         fixture_data("{'type': 'number'}"));
    sw_edit_end(home->project);
    sw_board_update(board);
    assert_non_null(sw_board_pin(board, sw_spot_named(board, "go.in.height")));
    sw_board_free(board);
}

static void the_nodes_after_an_inserted_one_make_room_with_their_frames(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    sw_board_select(board, "say");
    sw_board_add_frame(board, (SwVec2){0, 0});
    SwNewNode wait = {sw_catalog_find(board->graph->catalog, "wait")};
    assert_true(
        sw_board_add(board, &wait, (SwVec2){760, 20}, sw_spot_named(board, "walk.out.then"), NULL));
    SwBounds added = sw_board_bounds(board, true), next = bounds_of(board, "hop");
    assert_true(next.min.x > added.max.x);
    assert_near(bounds_of(board, "say").min.x - next.min.x, 500, 0);
    assert_frame_holds_only(board, 0, SW_KEYS("say"));
    assert_file(board, SW_KEYS("layout", "walk"), "[400, 0]");
    undo(board);
    assert_file(board, SW_KEYS("layout", "hop"), "[800, 10]");
}

static void a_collapse_takes_along_the_frames_that_it_empties(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    select_nodes(board, SW_KEYS("walk", "hop", "say"));
    SwSpot outer = sw_board_add_frame(board, (SwVec2){0, 0});
    sw_board_select(board, "say");
    sw_board_rename_frame(board, sw_board_add_frame(board, (SwVec2){0, 0}), "Talk");
    assert_non_null(sw_board_collapse(board, "talk", NULL));
    assert_int_equal(arrcount(board->frames), 1);
    assert_non_null(sw_board_frame(board, outer));
    sw_board_show_sheet(board, "talk");
    assert_int_equal(arrcount(board->frames), 1);
    assert_string_equal(board->frames[0].text, "Talk");
    assert_frame_holds_only(board, 0, SW_KEYS("talk/say"));
    undo(board);
    assert_int_equal(arrcount(board->frames), 2);
}

static void a_paste_declares_the_messages_that_the_project_lacks(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    SwFiles *files = fixture_files("'messages': {'hit': {'damage': {'type': 'number'}}}", "");
    fixture_write(files, "c.graph.json",
                  "{'nodes': {'ouch': {'type': 'on_message', 'in': {'message': 'hit'}}}}");
    SwProject *other = fixture_open(files);
    SwBoard *source = open_board(other, "c.graph.json");
    sw_board_select(source, "ouch");
    g_autofree char *text = sw_board_copy(source);
    sw_board_free(source);
    sw_project_free(other);
    assert_true(sw_board_paste(board, text, (SwVec2){0, 800}, NULL));
    sw_board_update(board);
    assert_non_null(sw_board_pin(board, sw_spot_named(board, "ouch.out.damage")));
}

static void reading_begins_at_the_event_nearest_the_top_left(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    SwNewNode start = {sw_catalog_find(board->graph->catalog, "on_start")};
    assert_true(sw_board_add(board, &start, (SwVec2){0, -200}, (SwSpot){0}, NULL));
    assert_string_equal(sw_board_first_card(board)->id, "on_start");
    sw_board_nudge(board, (SwVec2){400, 0});
    assert_string_equal(sw_board_first_card(board)->id, "tick");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, undo_and_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_sheet_has_its_own_nodes_view_and_selection),
        TEST(a_frame_takes_along_what_it_holds_and_is_deleted_alone),
        TEST(reroute_points_keep_their_order_and_go_with_their_wire),
        TEST(a_node_dropped_on_a_flow_goes_into_it_in_one_step),
        TEST(the_flow_is_healed_past_several_nodes),
        TEST(a_paste_brings_what_the_nodes_need_and_no_more),
        TEST(on_call_is_not_pasted_where_it_cannot_be),
        TEST(foreign_text_is_refused_and_changes_nothing),
        TEST(aligning_and_distributing_go_by_the_edges),
        TEST(arranging_keeps_nested_frames_around_their_nodes),
        TEST(arranging_leads_a_flow_that_runs_back_over_the_nodes),
        TEST(a_call_follows_its_function_in_another_graph),
        TEST(the_nodes_after_an_inserted_one_make_room_with_their_frames),
        TEST(a_collapse_takes_along_the_frames_that_it_empties),
        TEST(a_paste_declares_the_messages_that_the_project_lacks),
        TEST(reading_begins_at_the_event_nearest_the_top_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
