#include "core/base/random.h"
#include "core/project/layer_edits.h"
#include "runtime/world/spawn.h"
#include "tests/unit/tile_fixture.h"

#define MAP "'id': 'm', 'name': 'Map', " TILEMAP_AB
#define ROOM "room.prefab.json"

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static SwWorld *following(SwFiles *files, SwMode mode)
{
    SwWorld *world = fixture_world(fixture_open(files), mode);
    sw_project_observe(sw_world_project(world), follow, world);
    return world;
}

static void paint(SwWorld *world, const char *reference, int x, int y, const char *tile)
{
    SwCellEdit cell = {x, y, tile};
    assert_true(tile_paint(sw_world_project(world), FIXTURE_SCENE, reference, cell, NULL));
}

static char *saved(SwProject *project)
{
    SwBuffer text = {0};
    sw_project_write_document(project, sw_project_document(project, FIXTURE_SCENE), &text);
    return sw_buffer_take(&text);
}

static void assert_key(SwProject *project, const char *id, const char *key, const char *json)
{
    SwData *expected = json ? fixture_data(json) : NULL;
    if (!sw_data_equal(sw_data_get(fixture_item(project, id)->keys, key), expected))
        fail_msg("\"%s\" is not %s in %s", key, json, saved(project));
    sw_data_unref(expected);
}

static void two_flips_amount_to_their_combination(void **state)
{
    for (unsigned first = 0; first < 8; first++)
        for (unsigned second = 0; second < 8; second++) {
            SwVec2 size = {3, 5}, flipped = first & SW_FLIP_DIAGONAL ? (SwVec2){5, 3} : size;
            SwTransform a = sw_flips_transform(first, size),
                        b = sw_flips_transform(second, flipped);
            SwTransform both = sw_flips_transform(sw_flips_combine(first, second), size);
            SwVec2 by_steps = sw_transform_point(&b, sw_transform_point(&a, (SwVec2){1, 0.5}));
            assert_near(sw_transform_point(&both, (SwVec2){1, 0.5}).x, by_steps.x, 0);
            assert_near(sw_transform_point(&both, (SwVec2){1, 0.5}).y, by_steps.y, 0);
        }
}

static void a_grid_spans_the_limit_and_moves_on_by_erasing(void **state)
{
    SwCells *cells = NULL;
    SwError err;
    assert_true(sw_cells_set(&cells, -100, 7, 8, NULL));
    assert_true(sw_cells_set(&cells, 8091, 8198, 16, NULL));
    assert_false(sw_cells_set(&cells, 8092, 7, 8, &err));
    assert_string_equal(err.cause, "a tilemap 8193 cells wide is past the limit of 8192 on a side");
    assert_false(sw_cells_set(&cells, 0, 6, 8, NULL));
    assert_false(sw_cells_set(&cells, INT32_MAX, INT32_MIN, 8, NULL));
    assert_true(sw_cells_set(&cells, -100, 7, 0, NULL));
    assert_true(sw_cells_set(&cells, 16000, 8198, 8, NULL));
    assert_int_equal(sw_cells_get(cells, 8091, 8198), 16);
    assert_int_equal(sw_cells_tight_range(cells).x, 8091);
    sw_cells_unref(cells);
}

/* Empty when there is none. */
static SwError first_fault(const char *objects)
{
    SwProject *project = fixture_open(tile_files(objects));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    SwError first = faults.count ? faults.entries[0] : (SwError){0};
    sw_faults_free(&faults);
    sw_project_free(project);
    return first;
}

static void a_fault_names_its_line_row_and_cell(void **state)
{
    SwError err = first_fault("{" MAP ", 'rows': [\n'1 2dhv',\n'. 2 3']}");
    assert_string_equal(err.file, FIXTURE_SCENE);
    assert_int_equal(err.line, 3);
    assert_string_equal(err.cause,
                        "Map: \"rows\": row 2: cell 3: there is no tile 3: \"tiles\" lists 2");
    for (const char *const *word = SW_KEYS("0", "1vh", "x", "..", ".h", "-1", "1,", "9999999999");
         *word; word++) {
        char *objects = sw_format("{" MAP ", 'rows': ['1 %s']}", *word);
        assert_non_null(strstr(first_fault(objects).cause, "row 1: cell 2: expected . or a tile"));
        free(objects);
    }
    err = first_fault("{'type': 'tilemap', 'tiles': ['t.png#a',\n't.png#z']}");
    assert_int_equal(err.code, SW_ERROR_MISSING);
    assert_int_equal(err.line, 2);
}

static void a_cell_too_far_from_the_origin_is_a_fault(void **state)
{
    assert_int_equal(first_fault("{" MAP ", 'first_column': 999999, 'rows': ['1 1 .', '1']}").code,
                     SW_ERROR_NONE);
    SwError err = first_fault("{" MAP ", 'first_column': 999999,\n'rows': ['1 1 1']}");
    assert_int_equal(err.line, 2);
    assert_string_equal(
        err.cause,
        "Map: \"rows\": a cell is past the limit of 1000000 cells from the tilemap's origin");
    assert_int_equal(first_fault("{" MAP ", 'first_row': 1000000, 'rows': ['1', '1']}").code,
                     SW_ERROR_LIMIT);
}

static void a_tile_with_a_crossed_outline_is_a_warning(void **state)
{
    SwFiles *files = tile_files("{" MAP "}");
    fixture_write(files, "t.png.json",
                  "{'frames': {'a': {'rect': [0, 0, 16, 16]}, 'b': {'rect': [16, 0, 16, 16],"
                  " 'outlines': [[[0, 0], [16, 16], [16, 0], [0, 9]]]}}}");
    SwProject *project = fixture_open(files);
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 1);
    assert_true(faults.entries[0].is_warning);
    assert_string_equal(faults.entries[0].cause,
                        "Map: \"tiles\": tile 2: \"t.png#b\": its outline crosses or touches "
                        "itself, so it collides with nothing");
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void a_file_holds_8192_cells_on_a_side_and_no_more(void **state)
{
    for (int i = 0; i < 4; i++) {
        SwBuffer objects = {0};
        sw_buffer_add_text(&objects, "{" MAP ", 'rows': ['1");
        for (int k = 1; k < SW_MAX_TILEMAP_SIDE + i % 2; k++)
            sw_buffer_add_text(&objects, i < 2 ? " 1" : "', '1");
        sw_buffer_add_text(&objects, "']}");
        assert_int_equal(first_fault(objects.bytes).code, i % 2 ? SW_ERROR_LIMIT : SW_ERROR_NONE);
        sw_buffer_free(&objects);
    }
}

static void rows_are_saved_in_one_spelling_and_a_cell_changes_one_line(void **state)
{
    SwWorld *world = following(tile_files("{" MAP ", 'rows': [' 1   02h . .', '. .', '2', '.']}"),
                               SW_MODE_STILL);
    SwProject *project = sw_world_project(world);
    char *before = saved(project);
    assert_non_null(strstr(before, "\n        \"1 2h\",\n        \"\",\n        \"2\"\n      ]"));
    paint(world, "m", 3, 1, TILE_A);
    char *after = saved(project), *row = strstr(before, "\"\",");
    char *expected = sw_format("%.*s\". . . 1%s", (int)(row - before), before, row + 1);
    assert_string_equal(after, expected);
    free(expected);
    free(after);
    free(before);
    fixture_free(world);
}

static void painting_grows_the_map_and_a_refusal_changes_nothing(void **state)
{
    SwWorld *world = following(tile_files("{" MAP ", 'rows': ['1', '2']}"), SW_MODE_STILL);
    SwProject *project = sw_world_project(world);
    paint(world, "m", -2, -2, TILE_C);
    assert_key(project, "m", "rows", "['3', '', '. . 1', '. . 2']");
    assert_key(project, "m", "first_column", "-2");
    uint64_t revision = sw_project_revision(project);
    SwError err;
    assert_false(tile_paint(project, FIXTURE_SCENE, "m", (SwCellEdit){8190, 0, TILE_A}, &err));
    assert_int_equal(err.code, SW_ERROR_LIMIT);
    assert_false(tile_paint(project, FIXTURE_SCENE, "m", (SwCellEdit){0, 0, "t.png#z"}, &err));
    paint(world, "m", 0, 0, TILE_A);
    paint(world, "m", 500, -500, NULL);
    assert_int_equal(sw_project_revision(project), revision);
    paint(world, "m", -2, -2, NULL);
    paint(world, "m", 8191, 8191, TILE_A);
    assert_key(project, "m", "first_column", NULL);
    assert_string_equal(tile_at(fixture_object(world, "Map"), 0, 1), TILE_B);
    assert_string_equal(tile_at(fixture_object(world, "Map"), 8191, 8191), TILE_A);
    fixture_free(world);
}

static void random_strokes_match_a_plain_array_and_undo_restores_the_file(void **state)
{
    enum { SIDE = 80, STROKES = 25 };
    static const char *const TILES[] = {"", TILE_A, TILE_B, TILE_C};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        SwWorld *world = following(tile_files("{" MAP "}"), SW_MODE_STILL);
        SwProject *project = sw_world_project(world);
        SwRng rng = sw_rng_from_seed(seed);
        SwCell model[SIDE][SIDE] = {0};
        char *before = saved(project);
        for (int i = 0; i < STROKES * 4; i++) {
            if (i % 4 == 0) sw_edit_begin(project, "Stroke");
            SwCellEdit cells[6];
            for (int k = 0, reach = 2 + i * (SIDE - 2) / (STROKES * 4); k < SW_COUNT(cells); k++) {
                int x = (int)sw_rng_below(&rng, reach) - reach / 2;
                int y = (int)sw_rng_below(&rng, reach) - reach / 2;
                int tile = (int)sw_rng_below(&rng, SW_COUNT(TILES));
                cells[k] = (SwCellEdit){x, y, TILES[tile], (unsigned)sw_rng_below(&rng, 8)};
                model[y + SIDE / 2][x + SIDE / 2] = sw_cell_make(tile, cells[k].flips);
            }
            assert_true(sw_edit_cells(project, fixture_item(project, "m")->document, "m", cells,
                                      SW_COUNT(cells), NULL));
            if (i % 4 == 3) sw_edit_end(project);
        }
        const SwObject *map = fixture_object(world, "Map");
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(sw_cells_get(map->cells, i % SIDE - SIDE / 2, i / SIDE - SIDE / 2),
                             model[i / SIDE][i % SIDE]);
        SwWorld *fresh = fixture_world(project, SW_MODE_STILL);
        while (sw_project_undo(project)) continue;
        char *undone = saved(project);
        assert_string_equal(undone, before);
        assert_int_equal(sw_cells_hash(map->cells), 0);
        assert_int_not_equal(sw_world_hash(world), sw_world_hash(fresh));
        while (sw_project_redo(project)) continue;
        assert_int_equal(sw_world_hash(world), sw_world_hash(fresh));
        sw_world_free(fresh);
        free(undone);
        free(before);
        fixture_free(world);
    }
}

static SwWorld *two_rooms(SwMode mode)
{
    SwFiles *files = tile_files("{'id': 'p', 'name': 'P', 'asset': '" ROOM "'},"
                                "{'id': 'q', 'name': 'Q', 'asset': '" ROOM "'}");
    fixture_write(files, ROOM, "{'id': 'top', 'children': [{" MAP ", 'rows': ['1 2']}]}");
    return following(files, mode);
}

static void copies_of_a_prefab_share_cells_until_one_is_written(void **state)
{
    SwWorld *world = two_rooms(SW_MODE_EDITOR);
    SwObject *spawned = sw_world_spawn(world, &(SwSpawn){.asset = ROOM}, NULL);
    SwObject *p = fixture_object(world, "P/Map"), *q = fixture_object(world, "Q/Map");
    assert_ptr_equal(p->cells, q->cells);
    assert_ptr_equal(p->cells, sw_object_first_child(world, spawned)->cells);
    assert_true(sw_object_set_cell(world, p, 0, 0, TILE_C, 0, NULL));
    assert_string_equal(tile_at(p, 0, 0), TILE_C);
    assert_string_equal(tile_at(q, 0, 0), TILE_A);
    assert_int_equal(q->props.tilemap.tiles->count, 2);
    fixture_free(world);
}

static void a_repainted_placement_stays_put_when_its_prefab_grows(void **state)
{
    SwWorld *world = two_rooms(SW_MODE_STILL);
    SwProject *project = sw_world_project(world);
    paint(world, "q/m", 0, 0, TILE_C);
    paint(world, "q/m", 0, 0, TILE_A);
    assert_int_equal(sw_item_override_count(fixture_item(project, "q")), 0);
    paint(world, "p/m", 2, 0, TILE_C);
    assert_true(tile_paint(project, ROOM, "m", (SwCellEdit){-3, -1, TILE_B}, NULL));
    const SwObject *p = fixture_object(world, "P/Map"), *q = fixture_object(world, "Q/Map");
    assert_string_equal(tile_at(p, 0, 0), TILE_A);
    assert_string_equal(tile_at(p, 2, 0), TILE_C);
    assert_string_equal(tile_at(p, -3, -1), "");
    assert_string_equal(tile_at(q, -3, -1), TILE_B);
    assert_string_equal(tile_at(q, 0, 0), TILE_A);
    fixture_free(world);
}

static void what_a_run_set_outlasts_edits_elsewhere_and_can_be_kept(void **state)
{
    SwWorld *world = following(tile_files("{" MAP ", 'rows': ['1 2 1 2']}"), SW_MODE_EDITOR);
    SwProject *project = sw_world_project(world);
    SwObject *map = fixture_object(world, "Map");
    assert_true(sw_object_set_cell(world, map, 0, 0, "", 0, NULL));
    assert_true(sw_object_set_cell(world, map, 1, 0, "t.png", SW_FLIP_VERTICAL, NULL));
    assert_true(sw_object_set_cell(world, map, 2, 0, "", 0, NULL));
    paint(world, "m", -1, 0, TILE_C);
    paint(world, "m", 2, 0, TILE_B);
    assert_string_equal(tile_at(map, -1, 0), TILE_C);
    assert_string_equal(tile_at(map, 0, 0), "");
    assert_string_equal(tile_at(map, 1, 0), "t.png");
    assert_string_equal(tile_at(map, 2, 0), TILE_B);
    sw_project_unobserve(project, follow, world);
    sw_edit_begin(project, "Keep");
    sw_world_keep_changes(world);
    sw_edit_end(project);
    assert_key(project, "m", "rows", "['3 . 4v 2 2']");
    assert_key(project, "m", "tiles", "['t.png#a', 't.png#b', 't.png#c', 't.png']");
    fixture_free(world);
}

static void a_renamed_layer_is_renamed_in_tilemaps(void **state)
{
    SwProject *project =
        fixture_open(tile_files("{" MAP ", 'layer': 'Ground', 'collides_with': ['Ground']}"));
    sw_edit_begin(project, "Rename");
    assert_true(sw_edit_rename_layer(project, 1, "Floor", NULL));
    sw_edit_end(project);
    assert_key(project, "m", "layer", "'Floor'");
    assert_key(project, "m", "collides_with", "['Floor']");
    sw_project_free(project);
}

static void note_log(void *log, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    sw_json_write_line(log, value);
    sw_buffer_add_char(log, ' ');
}

static void note_fault(void *log, SwWorld *world, const SwError *fault)
{
    sw_buffer_add_text(log, fault->cause);
}

static void nodes_get_and_set_by_cell_and_by_point(void **state)
{
    SwFiles *files = tile_files("{" MAP ", 'x': 100, 'scale_x': 2, 'rows': ['1'],"
                                " 'children': [{'type': 'behavior', 'graph': 'g.graph.json'}]}");
    fixture_write(
        files, "g.graph.json",
        "{'nodes': {'go': {'type': 'on_start', 'next': {'then': 'set'}},"
        "'set': {'type': 'set_cell', 'next': {'then': 'a'}, 'in':"
        "  {'x': 99, 'y': 40, 'in_world': true, 'tile': '" TILE_C "', 'flip_y': true}},"
        "'new': {'type': 'get_cell', 'in': {'x': -0.5, 'y': 2}}, 'old': {'type': 'get_cell'},"
        "'cell': {'type': 'point_to_cell', 'in': {'x': 165}},"
        "'point': {'type': 'cell_to_point', 'in': {'cell_x': -1}},"
        "'a': {'type': 'log', 'in': {'value': {'from': 'new.tile'}}, 'next': {'then': 'b'}},"
        "'b': {'type': 'log', 'in': {'value': {'from': 'new.flip_y'}}, 'next': {'then': 'c'}},"
        "'c': {'type': 'log', 'in': {'value': {'from': 'new.solid'}}, 'next': {'then': 'd'}},"
        "'d': {'type': 'log', 'in': {'value': {'from': 'old.solid'}}, 'next': {'then': 'e'}},"
        "'e': {'type': 'log', 'in': {'value': {'from': 'cell.cell_x'}}, 'next': {'then': 'f'}},"
        "'f': {'type': 'log', 'in': {'value': {'from': 'point.x'}}, 'next': {'then': 'erase'}},"
        "'erase': {'type': 'set_cell', 'next': {'then': 'far'}},"
        "'far': {'type': 'set_cell', 'in': {'x': 9000, 'tile': '" TILE_A "'}}}}");
    SwBuffer log = {0};
    SwWorldDef def = sw_world_def_default();
    def.listener = (SwListener){.log = note_log, .fault = note_fault, .user = &log};
    SwWorld *world = sw_world_new(&def, fixture_open(files), NULL);
    assert_non_null(world);
    sw_world_step(world);
    assert_true(sw_str_starts_with(log.bytes, "\"t.png#c\" true false true 2 84 "));
    assert_non_null(strstr(log.bytes, "9002 cells wide"));
    assert_string_equal(tile_at(fixture_object(world, "Map"), 0, 0), "");
    sw_buffer_free(&log);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_flips_amount_to_their_combination),
        cmocka_unit_test(a_grid_spans_the_limit_and_moves_on_by_erasing),
        cmocka_unit_test(a_fault_names_its_line_row_and_cell),
        cmocka_unit_test(a_cell_too_far_from_the_origin_is_a_fault),
        cmocka_unit_test(a_tile_with_a_crossed_outline_is_a_warning),
        cmocka_unit_test(a_file_holds_8192_cells_on_a_side_and_no_more),
        cmocka_unit_test(rows_are_saved_in_one_spelling_and_a_cell_changes_one_line),
        cmocka_unit_test(painting_grows_the_map_and_a_refusal_changes_nothing),
        cmocka_unit_test(random_strokes_match_a_plain_array_and_undo_restores_the_file),
        cmocka_unit_test(copies_of_a_prefab_share_cells_until_one_is_written),
        cmocka_unit_test(a_repainted_placement_stays_put_when_its_prefab_grows),
        cmocka_unit_test(what_a_run_set_outlasts_edits_elsewhere_and_can_be_kept),
        cmocka_unit_test(a_renamed_layer_is_renamed_in_tilemaps),
        cmocka_unit_test(nodes_get_and_set_by_cell_and_by_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
