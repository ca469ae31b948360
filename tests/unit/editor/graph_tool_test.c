#include "app/graphview/graph_tool.h"

#include "app/graphview/arrange.h"
#include "app/graphview/board_clip.h"
#include "app/graphview/board_edits.h"
#include "app/graphview/graph_colors.h"
#include "app/graphview/spots.h"
#include "app/graphview/suggestions.h"
#include "core/base/containers.h"
#include "core/project/port_edits.h"
#include "tests/unit/fixture.h"

static double seven_each(const char *text, SwTextStyle style, void *user)
{
    return 7.0 * (double)strlen(text);
}

static SwItem *scene_item(SwProject *project, const char *id)
{
    return sw_document_find(sw_project_document(project, FIXTURE_SCENE), id);
}

static const char *name_of(const char *reference, void *project)
{
    const SwItem *item = scene_item(project, reference);
    return item ? sw_item_name(project, item) : NULL;
}

static int set_up(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'w1', 'name': 'Wall'}");
    fixture_write(
        files, "a.graph.json",
        "{'variables': {'speed': {'type': 'number'}}, 'nodes': {"
        "'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
        "'walk': {'type': 'move', 'in': {'dy': {'from': 'tick.dt'}}, 'next': {'then': 'wall'}},"
        "'wall': {'type': 'branch'}}}");
    SwProject *project = fixture_open(files);
    SwGraphTool *tool = *state = sw_alloc(sizeof *tool);
    tool->board = sw_board_new(project, sw_project_document(project, "a.graph.json"),
                               (SwTextMeasure){seven_each}, (SwObjectFinder){name_of, project});
    tool->board->view = (SwViewport){{30, 40}, 1.5, {2000, 1000}};
    return 0;
}

static int tear_down(void **state)
{
    SwGraphTool *tool = *state;
    SwProject *project = tool->board->project;
    sw_board_free(tool->board);
    sw_project_free(project);
    free(tool);
    return 0;
}

static SwVec2 at(const SwGraphTool *tool, const char *name)
{
    SwBounds bounds = sw_spot_bounds(tool->board, sw_spot_named(tool->board, name));
    assert_false(sw_bounds_is_empty(bounds));
    return sw_viewport_to_screen(&tool->board->view,
                                 sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5));
}

static SwGraphRequest drag(SwGraphTool *tool, SwVec2 from, SwVec2 to)
{
    sw_graph_tool_press(tool, from, SW_PRESS_PLAIN);
    sw_graph_tool_move(tool, sw_vec2_scale(sw_vec2_add(from, to), 0.5));
    return sw_graph_tool_release(tool, to);
}

static bool is_wired(const SwGraphTool *tool, const char *pin)
{
    return sw_board_pin(tool->board, sw_spot_named(tool->board, pin))->is_wired;
}

static void each_part_is_hit_where_it_is_laid_out(void **state)
{
    const SwGraphTool *tool = *state;
    const char *names[] = {"walk",      "walk.in",        "walk.in.dx", "walk.value.dx",
                           "walk.more", "wall.out.false", "tick.out.dt"};
    for (int i = 0; i < SW_COUNT(names); i++) {
        SwVec2 point = sw_viewport_to_graph(&tool->board->view, at(tool, names[i]));
        assert_true(
            sw_spot_equal(sw_spot_at(tool->board, point), sw_spot_named(tool->board, names[i])));
    }
}

static void a_drag_is_one_step_and_a_cancelled_one_none(void **state)
{
    SwGraphTool *tool = *state;
    SwVec2 start = at(tool, "walk"), end = {start.x, start.y + 300};
    sw_graph_tool_press(tool, start, SW_PRESS_PLAIN);
    sw_graph_tool_move(tool, end);
    assert_true(sw_graph_tool_cancel(tool));
    assert_near(at(tool, "walk").y, start.y, 0);
    drag(tool, start, end);
    assert_near(at(tool, "walk").y, end.y, 0);
    assert_true(sw_project_undo(tool->board->project));
    assert_false(sw_project_is_modified(tool->board->project));
}

static void a_box_selects_what_it_touches(void **state)
{
    SwGraphTool *tool = *state;
    drag(tool, (SwVec2){0, 0}, at(tool, "walk"));
    assert_int_equal(g_hash_table_size(tool->board->selected), 2);
    assert_false(sw_board_is_selected(tool->board, g_intern_string("wall")));
}

static void a_lifted_wire_moves_stays_when_refused_and_goes_when_dropped(void **state)
{
    SwGraphTool *tool = *state;
    drag(tool, at(tool, "walk.in.dy"), at(tool, "walk.in.dx"));
    assert_true(is_wired(tool, "walk.in.dx") && !is_wired(tool, "walk.in.dy"));
    assert_int_equal(drag(tool, at(tool, "walk.in.dx"), at(tool, "wall.in")).kind,
                     SW_REQUEST_REFUSAL);
    assert_true(is_wired(tool, "walk.in.dx"));
    drag(tool, at(tool, "walk.in.dx"), (SwVec2){0, 900});
    assert_false(is_wired(tool, "tick.out.dt"));
}

static void a_wire_dropped_on_nothing_finds_only_what_fits(void **state)
{
    SwGraphTool *tool = *state;
    SwGraphRequest request = drag(tool, at(tool, "wall.out.true"), (SwVec2){1500, 900});
    assert_int_equal(request.kind, SW_REQUEST_SEARCH);
    SwNewNode *found = sw_suggest_nodes(tool->board, request.spot, "");
    assert_true(arrcount(found) > 3);
    for (int i = 0; i < arrcount(found); i++) assert_int_equal(found[i].def->kind, SW_NODE_FLOW);
    arrfree(found);
}

static void the_search_puts_labels_before_synonyms(void **state)
{
    const SwGraphTool *tool = *state;
    const char *cases[][2] = {{"Action", "action"},
                              {"while", "while"},
                              {"if", "branch"},
                              {"var set", "set_variable"},
                              {"+", "add"},
                              {"plus", "add"},
                              {"-", "subtract"},
                              {"product", "multiply"},
                              {"times", "multiply"},
                              {"repeat times", "for"},
                              {"*", "multiply"},
                              {">", "greater"},
                              {">=", "at_least"},
                              {"<", "less"},
                              {"greater", "greater"},
                              {"==", "equals"},
                              {"add", "add"},
                              {"increase", "add_to_variable"},
                              {"bounce", "bounce"},
                              {"color", "color"},
                              {"random", "random_number"},
                              {"append", "list_add"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwNewNode *found = sw_suggest_nodes(tool->board, (SwSpot){0}, cases[i][0]);
        assert_string_equal(found ? found[0].def->key : "", cases[i][1]);
        arrfree(found);
    }
}

static void arranging_follows_the_flow_even_round_a_loop(void **state)
{
    SwArrangeBox boxes[] = {
        {{90, 50}, true}, {{90, 80}, true}, {{90, 50}, true}, {{70, 40}}, {{90, 50}, true}};
    const SwArrangeLink links[] = {{2, 1}, {1, 0}, {0, 1}, {3, 0}};
    sw_arrange(boxes, SW_COUNT(boxes), links, SW_COUNT(links), (SwVec2){0, 0});
    assert_true(boxes[2].place.x + 90 < boxes[1].place.x &&
                boxes[1].place.x + 90 < boxes[0].place.x);
    assert_near(boxes[3].place.x, boxes[1].place.x, 0);
    assert_true(boxes[3].place.y > boxes[1].place.y + 80 &&
                boxes[4].place.y > boxes[3].place.y + 40);
}

static void arranged_values_lie_below_the_flow_in_the_order_they_are_read(void **state)
{
    enum { EVENT, FIRST, SECOND, SUM, READER };
    SwArrangeBox boxes[] = {{{90, 50}, true}, {{90, 50}}, {{90, 50}}, {{90, 50}}, {{90, 50}, true}};
    const SwArrangeLink links[] = {{EVENT, READER}, {SECOND, SUM}, {FIRST, SUM}, {SUM, READER}};
    sw_arrange(boxes, SW_COUNT(boxes), links, SW_COUNT(links), (SwVec2){0, 0});
    assert_near(boxes[READER].place.y, boxes[EVENT].place.y, 0);
    assert_true(boxes[SUM].place.y >= boxes[EVENT].place.y + SW_CARD_HEADER);
    assert_true(boxes[SECOND].place.y < boxes[FIRST].place.y);
}

static const SwNodeDef *def_of(const SwBoard *board, const char *key)
{
    return sw_catalog_find(board->graph->catalog, key);
}

static void an_event_offers_if_busy_only_while_it_leads_to_a_wait(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    SwSpot if_busy = sw_spot_named(board, "tick.value.if_busy");
    assert_null(sw_board_pin(board, if_busy));
    assert_int_equal(sw_board_card(board, "tick")->folded_count, 0);
    SwSpot exit = sw_spot_named(board, "wall.out.false");
    assert_true(
        sw_board_add(board, &(SwNewNode){def_of(board, "wait")}, (SwVec2){900, 0}, exit, NULL));
    assert_true(sw_board_join(board, sw_spot_named(board, "wait.out.then"),
                              sw_spot_named(board, "walk.in"), NULL));
    assert_non_null(sw_board_pin(board, if_busy));
    sw_board_cut(board, exit);
    assert_null(sw_board_pin(board, if_busy));
    assert_true(sw_board_set_value(board, if_busy, sw_data_text("restart"), NULL));
    assert_non_null(sw_board_pin(board, if_busy));
}

static void an_object_is_shown_by_its_present_name(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    SwSpot object = sw_spot_named(board, "walk.value.object");
    assert_true(sw_board_set_value(board, object, fixture_data("{'ref': 'w1'}"), NULL));
    assert_string_equal(sw_board_pin(board, object)->value, "Wall");
    sw_edit_begin(board->project, "Rename");
    sw_edit_set(board->project, scene_item(board->project, "w1"), "name", sw_data_text("Gate"),
                NULL);
    sw_edit_end(board->project);
    sw_board_update(board);
    assert_string_equal(sw_board_pin(board, object)->value, "Gate");
    assert_true(sw_board_set_value(board, object, fixture_data("{'ref': 'w2'}"), NULL));
    assert_string_equal(sw_board_pin(board, object)->value, "Missing object");

    /* Another scene has the object, which counts once that scene uses the graph. */
    sw_edit_begin(board->project, "Add");
    SwDocument *other =
        sw_edit_create(board->project, "b.scene.json",
                       fixture_data("{'format': 1, 'objects': [{'id': 'w2', 'name': 'Fence'}, "
                                    "{'id': 'b', 'type': 'behavior'}]}"),
                       NULL);
    sw_edit_end(board->project);
    sw_board_update(board);
    assert_string_equal(sw_board_pin(board, object)->value, "Missing object");
    sw_edit_begin(board->project, "Use");
    sw_edit_set(board->project, sw_document_find(other, "b"), "graph", sw_data_text("a.graph.json"),
                NULL);
    sw_edit_end(board->project);
    sw_board_update(board);
    assert_string_equal(sw_board_pin(board, object)->value, "Fence");
}

static void an_empty_object_says_what_it_stands_for(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    static const char *const CASES[][3] = {{"connect", "connect.value.other", "World"},
                                           {"grab", "grab.value.object", "At the point"},
                                           {"exists", "exists.value.object", "None"},
                                           {"disconnect", "disconnect.value.object", "Owner"}};
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        assert_true(sw_board_add(board, &(SwNewNode){def_of(board, CASES[i][0])},
                                 (SwVec2){900, 300 * i}, (SwSpot){0}, NULL));
        assert_string_equal(sw_board_pin(board, sw_spot_named(board, CASES[i][1]))->value,
                            CASES[i][2]);
    }
}

static void duplicating_is_one_step_that_keeps_the_places_of_the_rest(void **state)
{
    SwBoard *board = ((SwGraphTool *)*state)->board;
    sw_board_select(board, "walk");
    assert_true(sw_board_duplicate(board, NULL));
    assert_int_equal(sw_data_count(sw_data_get(board->document->data, "layout")), 4);
    assert_true(sw_project_undo(board->project));
    assert_false(sw_project_is_modified(board->project));
}

static void a_graph_too_large_to_read_opens_at_its_first_event(void **state)
{
    SwViewport view = {.zoom = 1, .size = {700, 200}};
    SwBounds first = {{900, 600}, {1000, 660}};
    sw_viewport_frame_readably(&view, (SwBounds){{0, 0}, {2000, 900}}, first);
    assert_near(view.zoom, SW_GRAPH_READABLE_ZOOM, 0);
    assert_true(sw_bounds_contain(sw_viewport_visible(&view), first));
    sw_viewport_frame_readably(&view, first, first);
    assert_near(view.zoom, 1, 0);
}

static void a_definition_may_name_its_own_icon(void **state)
{
    const SwBoard *board = ((SwGraphTool *)*state)->board;
    assert_string_equal(sw_header_icon(def_of(board, "log")), "sw-console-symbolic");
    assert_string_equal(sw_header_icon(def_of(board, "branch")), "sw-flow-symbolic");
}

static void add_first_found(SwGraphTool *tool, const char *pin, const char *text)
{
    SwSpot from = sw_spot_named(tool->board, pin);
    SwNewNode *found = sw_suggest_nodes(tool->board, from, text);
    assert_non_null(found);
    assert_true(sw_board_add(tool->board, found, (SwVec2){900, 600}, from, NULL));
    arrfree(found);
}

static void assert_node(const SwGraphTool *tool, const char *id, const char *json)
{
    SwData *wanted = fixture_data(json);
    assert_true(sw_data_equal(sw_board_card(tool->board, id)->node->data, wanted));
    assert_int_equal(tool->board->graph->faults.count, 0);
    sw_data_unref(wanted);
}

static void a_property_is_found_by_its_label_in_the_role_that_the_wire_needs(void **state)
{
    SwGraphTool *tool = *state;
    add_first_found(tool, "wall.in.condition", "flip");
    assert_node(tool, "properties", "{'type': 'properties', 'of': 'sprite', 'get': ['flip_x']}");
    add_first_found(tool, "tick.out.dt", "opacity");
    assert_node(tool, "properties_2",
                "{'type': 'properties', 'in': {'opacity': {'from': 'tick.dt'}}}");
    sw_board_cut(tool->board, sw_spot_named(tool->board, "properties_2.in.opacity"));
    assert_node(tool, "properties_2", "{'type': 'properties', 'in': {'opacity': 1}}");
}

static void switching_ports_is_one_step_each_and_leaves_no_wire_broken(void **state)
{
    SwGraphTool *tool = *state;
    SwBoard *board = tool->board;
    add_first_found(tool, "walk.out.then", "layer");
    const char *id = sw_board_card(board, "properties")->id;
    const char *setting = "{'type': 'properties', 'of': 'collider', 'in': {'layer': 'Default'},"
                          "'next': {'then': 'wall'}}";
    assert_node(tool, id, setting);
    assert_true(sw_graph_tool_set_port(tool, id, "layer", SW_PORT_GET, NULL));
    assert_node(tool, id, "{'type': 'properties', 'of': 'collider', 'get': ['layer']}");
    assert_ptr_equal(sw_board_link_at(board, sw_spot_named(board, "walk.out.then"))->to,
                     sw_board_card(board, "wall"));
    assert_true(sw_project_undo(board->project));
    sw_board_update(board);
    assert_node(tool, id, setting);

    assert_false(sw_graph_tool_set_port(tool, id, "flip_x", SW_PORT_GET, NULL));
    assert_true(sw_graph_tool_set_port(tool, id, "radius", SW_PORT_GET, NULL));
    assert_true(sw_graph_tool_set_port(tool, id, "x", SW_PORT_GET, NULL));
    assert_true(sw_board_join(board, sw_spot_named(board, "properties.out.radius"),
                              sw_spot_named(board, "walk.in.dx"), NULL));
    sw_edit_set_variant(board->project, board->document, id, SW_SPRITE);
    sw_board_update(board);
    assert_node(tool, id, "{'type': 'properties', 'of': 'sprite', 'get': ['x']}");
    assert_false(is_wired(tool, "walk.in.dx"));
    sw_graph_tool_delete(tool);
    sw_graph_tool_delete(tool);
    assert_node(tool, id, "{'type': 'properties', 'of': 'sprite'}");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_part_is_hit_where_it_is_laid_out),
        TEST(a_drag_is_one_step_and_a_cancelled_one_none),
        TEST(a_box_selects_what_it_touches),
        TEST(a_lifted_wire_moves_stays_when_refused_and_goes_when_dropped),
        TEST(a_wire_dropped_on_nothing_finds_only_what_fits),
        TEST(the_search_puts_labels_before_synonyms),
        TEST(a_property_is_found_by_its_label_in_the_role_that_the_wire_needs),
        TEST(switching_ports_is_one_step_each_and_leaves_no_wire_broken),
        TEST(an_event_offers_if_busy_only_while_it_leads_to_a_wait),
        TEST(an_object_is_shown_by_its_present_name),
        TEST(an_empty_object_says_what_it_stands_for),
        TEST(duplicating_is_one_step_that_keeps_the_places_of_the_rest),
        TEST(a_definition_may_name_its_own_icon),
        cmocka_unit_test(a_graph_too_large_to_read_opens_at_its_first_event),
        cmocka_unit_test(arranged_values_lie_below_the_flow_in_the_order_they_are_read),
        cmocka_unit_test(arranging_follows_the_flow_even_round_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
