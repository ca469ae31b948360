/* The fixtures' tileset has 3 x 2 tiles of 4 px, with a padding of 1 and a spacing of 2. */
#include "core/base/hash.h"
#include "core/base/random.h"
#include "core/project/texture_edits.h"
#include "runtime/collision/raycast.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/import/ase_files.h"
#include "tests/unit/import/importing.h"
#include "tests/unit/seeds.h"

#define KEEP "keep.ldtk"
#define YARD "scenes/Above_Yard.scene.json"
#define CELLAR "scenes/Below_Cellar.scene.json"

enum { TILE = 4 };

/* Replaces the first `old` in a source. Both have ' for ". */
static void change(Importing *importing, const char *path, const char *old, const char *new)
{
    SwFiles *sources = importing->sources;
    SwBuffer text = {0};
    assert_true(sources->read(sources, path, &text, NULL));
    char *from = fixture_json(old), *to = fixture_json(new);
    assert_contains(text.bytes, from);
    const char *at = strstr(text.bytes, from);
    char *changed =
        sw_format("%.*s%s%s", (int)(at - text.bytes), text.bytes, to, at + strlen(from));
    assert_true(sources->write(sources, path, changed, strlen(changed), NULL));
    free(changed);
    free(from);
    free(to);
    sw_buffer_free(&text);
}

static SwWorld *world_of(const Importing *importing, int scene)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = importing->made.scenes[scene];
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, importing->project, &faults);
    assert_non_null(world);
    sw_faults_free(&faults);
    sw_world_step(world);
    return world;
}

/* Where a ray from above meets something solid, or -1. */
static double ground_at(SwWorld *world, double x)
{
    SwRayHit hit;
    SwRayQuery query = {{x, 0}, {0, 1}, 100, UINT64_MAX};
    return sw_raycast(world, &query, &hit) ? hit.point.y : -1;
}

static SwValue variable(SwWorld *world, const char *path, const char *name)
{
    SwLiveVariable live = sw_behaviors_find_variable(world, fixture_object(world, path)->id, name);
    assert_non_null(live.prop);
    return *live.value;
}

static void assert_data(const SwData *got, const char *wanted)
{
    SwData *data = fixture_data(wanted);
    SwBuffer line = {0};
    if (got) sw_json_write_line(&line, got);
    if (!sw_data_equal(got, data)) fail_msg("%s is not %s", line.bytes, wanted);
    sw_buffer_free(&line);
    sw_data_unref(data);
}

static void assert_key(Importing *importing, const char *id, const char *key, const char *wanted)
{
    assert_data(sw_data_get(importing_item(importing, id)->keys, key), wanted);
}

static SwFrame frame_of(const Importing *importing, const SwText *asset)
{
    SwFrame frame;
    assert_true(sw_project_frame(importing->project, sw_text_chars(asset), &frame, NULL));
    return frame;
}

static void each_level_of_each_world_is_a_scene_with_its_layers_from_the_back(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    importing_run(&importing, KEEP);
    assert_int_equal(arrcount(importing.made.scenes), 2);
    assert_string_equal(importing.made.scenes[0], YARD);
    assert_string_equal(importing.made.scenes[1], CELLAR);
    const char *const *order = SW_KEYS("background", "level", "layer12", "layer11", "layer10");
    for (int i = 0; order[i]; i++) assert_int_equal(importing_item(&importing, order[i])->index, i);
    assert_key(&importing, "layer10", "tags", "['objects']");
    assert_key(&importing, "layer12", "visible", "false");
    assert_key(&importing, "layer12", "opacity", "0.5");
    assert_key(&importing, "layer12", "parallax_x", "0.75");
    assert_key(&importing, "layer12", "parallax_y", "0.5");
    assert_key(&importing, "layer12-tiles1", "tiles", "['art/tiles.png#2']");
    assert_key(&importing, "background", "color", "'#102030'");
    assert_key(&importing, "picture", "width", "16");
    assert_key(&importing, "level-fields", "variables",
               "{'level_width': 16, 'level_height': 12, 'world_name': 'Above', 'music': 'march',"
               " 'world_x': 0, 'world_y': 0, 'world_depth': 0,"
               " 'neighbors': ['" CELLAR "'], 'neighbor_sides': ['s']}");
    assert_true(importing_warned(&importing, "custom data on the tiles of \"Stone\""));
    assert_int_equal(importing.made.warnings.count, 4);
    assert_true(importing_warned(&importing, "limits are left out: its enum's choices"));
    assert_true(importing_warned(&importing, "starts solid"));

    SwWorld *world = world_of(&importing, 0);
    SwFrame shown =
        frame_of(&importing, fixture_object(world, "Background/Picture")->props.sprite.picture);
    assert_true(shown.x == 1 && shown.y == 0.5 && shown.width == 8 && shown.height == 6);
    sw_world_free(world);
    world = world_of(&importing, 1);
    assert_near(variable(world, "Level", "world_y").number, 12, 0);
    assert_true(fixture_object(world, "Ground/Collision")->props.visible);
    sw_world_free(world);
    importing_free(&importing);
}

static void int_grid_values_collide_until_switched_off_and_stay_so(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    importing_run(&importing, KEEP);
    assert_key(&importing, "layer11-values", "visible", "false");
    SwWorld *world = world_of(&importing, 0);
    assert_near(ground_at(world, 2), 8, 1e-9);
    assert_near(ground_at(world, 10), 8, 1e-9);
    assert_near(ground_at(world, 14), 4, 1e-9);
    sw_world_free(world);

    sw_edit_begin(importing.project, "Tune");
    assert_true(sw_texture_set(importing.project, "art/Ground_values.png", SW_KEYS("water"),
                               "solid", NULL, NULL));
    change(&importing, KEEP, "[0, 0, 0, 0, 0,", "[0, 0, 0, 0, 1,");
    change(&importing, KEEP, "'px': [2, 4]", "'px': [3, 4]");
    assert_true(sw_edit_set(importing.project, importing_item(&importing, "guard-1"), "name",
                            sw_data_text("Captain"), NULL));
    sw_edit_end(importing.project);
    importing_run(&importing, KEEP);
    world = world_of(&importing, 0);
    assert_near(ground_at(world, 2), 4, 1e-9);
    assert_near(ground_at(world, 10), -1, 0);
    assert_near(fixture_object(world, "Actors/Captain")->props.x, 3, 0);
    sw_world_free(world);
    importing_free(&importing);
}

static void entities_place_prefabs_and_their_fields_are_variables(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    importing_run(&importing, KEEP);
    assert_key(&importing, "guard-1", "asset", "'prefabs/Guard.prefab.json'");
    const SwItem *prefab =
        sw_document_asset(sw_project_document(importing.project, "prefabs/Guard.prefab.json"));
    assert_data(sw_data_get(prefab->keys, "tags"), "['Guard', 'enemy']");
    const SwItem *fields = sw_item_find_override(importing_item(&importing, "guard-1"), "fields");
    assert_data(sw_data_get(fields->keys, "variables"),
                "{'health': 5, 'speed': 1.5, 'awake': true, 'motto': 'Halt!\\nWho goes?',"
                " 'coat': '#ff8000', 'carries': 'Torch', 'loot': ['Key', ''],"
                " 'post_x': 11, 'post_y': 6, 'route_x': [3, 15], 'route_y': [2, 2],"
                " 'badge': 'art/tiles.png#1', 'notes': 'notes.txt', 'watches': {'ref': 'gate-1'},"
                " 'friends': [{'ref': 'guard-2'}, null]}");
    assert_null(sw_item_find_override(importing_item(&importing, "guard-2"), "fields"));

    SwWorld *world = world_of(&importing, 0);
    assert_true(sw_object_id_equal(variable(world, "Actors/Guard", "watches").object,
                                   fixture_object(world, "Actors/Gate")->id));
    assert_near(variable(world, "Actors/Guard#2", "health").number, 3, 0);
    assert_int_equal(variable(world, "Actors/Guard#2", "coat").color.blue, 255);
    assert_string_equal(sw_text_chars(variable(world, "Actors/Guard#2", "carries").text), "");
    assert_true(importing_warned(&importing, "\"leads_to\" leads into another level"));
    assert_string_equal(sw_text_chars(variable(world, "Actors/Gate", "leads_to_scene").text),
                        CELLAR);
    assert_near(variable(world, "Actors/Gate", "leads_to_y").number, 6, 0);

    /* The second guard is 8 x 6, stands at (6, 4), and its layer lies 1 to the right. */
    SwRayHit hit;
    SwRayQuery down = {{6, -10}, {0, 1}, 100, UINT64_MAX, .hit_triggers = true};
    assert_true(sw_raycast(world, &down, &hit));
    assert_near(hit.point.y, -2, 1e-9);
    sw_world_free(world);
    importing_free(&importing);
}

static void a_tile_fits_its_entity_as_the_definition_says(void **state)
{
    static const struct {
        const char *mode;
        SwVec2 size, frame_corner, frame_size;
    } cases[] = {
        {"'Stretch'", {8, 2}, {13, 7}, {4, 4}},
        {"'FitInside'", {2, 2}, {13, 7}, {4, 4}},
        {"'Cover'", {8, 2}, {13, 10}, {4, 1}},
        {"'FullSizeCropped'", {4, 2}, {13, 9}, {4, 2}},
        {"'FullSizeUncropped'", {4, 4}, {13, 7}, {4, 4}},
        {"'Repeat'", {8, 2}, {0, 0}, {8, 2}},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        Importing importing = importing_folder(LDTK_FIXTURES);
        change(&importing, KEEP, "'FitInside'", cases[i].mode);
        change(&importing, KEEP, "'height': 6", "'height': 2");
        importing_run(&importing, KEEP);
        SwWorld *world = world_of(&importing, 0);
        const SwSprite *sprite = &fixture_object(world, "Actors/Guard#2")->props.sprite;
        SwFrame frame = frame_of(&importing, sprite->picture);
        SwVec2 got[] = {
            {sprite->width, sprite->height}, {frame.x, frame.y}, {frame.width, frame.height}};
        SwVec2 wanted[] = {cases[i].size, cases[i].frame_corner, cases[i].frame_size};
        for (int j = 0; j < SW_COUNT(got); j++)
            if (got[j].x != wanted[j].x || got[j].y != wanted[j].y)
                fail_msg("%s: pair %d is %g, %g", cases[i].mode, j, got[j].x, got[j].y);
        sw_world_free(world);
        importing_free(&importing);
    }
}

static void a_sliced_tile_keeps_its_borders(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    importing_run(&importing, KEEP);
    assert_key(&importing, "gate-1", "picture", "'art/Gate_4x8.png'");
    SwPixels pixels;
    const SwDocument *picture = sw_project_document(importing.project, "art/Gate_4x8.png");
    assert_true(sw_picture_decode("", &picture->bytes, &pixels, NULL));
    /* In the tileset, green is 20 times the row. */
    static const int rows[] = {7, 8, 9, 8, 9, 8, 9, 10};
    for (int y = 0; y < SW_COUNT(rows); y++)
        assert_int_equal(pixels.rgba[y * TILE * 4 + 1], 20 * rows[y]);
    free(pixels.rgba);
    importing_free(&importing);
}

static void files_from_before_iids_and_csv_grids_are_read(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    importing_run(&importing, "old.ldtk");
    assert_int_equal(importing.made.warnings.count, 1); /* That its values start solid. */
    assert_key(&importing, "layer11-values", "tiles",
               "['art/Ground_values.png#wall', 'art/Ground_values.png#ice']");
    assert_key(&importing, "layer11-values", "rows", "['1 . 2']");
    assert_key(&importing, "layer10-2", "picture", "'art/tiles.png#2'");
    SwWorld *world = world_of(&importing, 0);
    assert_string_equal(fixture_object(world, "Actors/Coin")->props.sprite.picture->chars,
                        "art/tiles.png#4");
    sw_world_free(world);
    importing_free(&importing);
}

static void a_tileset_may_be_an_aseprite_file(void **state)
{
    Importing importing = importing_folder(LDTK_FIXTURES);
    static const uint8_t teal[] = {0, 128, 128, 255};
    Ase ase = ase_new(18, 12, 32, 0);
    ase_layer(&ase, "Stone", ASE_VISIBLE);
    ase_cel(&ase, 0, 1, 1, teal, .x = 1);
    ase_save(&ase, importing.sources, "drawn.aseprite");
    change(&importing, "old.ldtk", "tiles.png", "drawn.aseprite");
    importing_run(&importing, "old.ldtk");
    assert_key(&importing, "layer10-2", "picture", "'art/drawn.png#2'");
    SwPixels pixels;
    const SwDocument *picture = sw_project_document(importing.project, "art/drawn.png");
    assert_true(sw_picture_decode("", &picture->bytes, &pixels, NULL));
    assert_memory_equal(pixels.rgba + sizeof teal, teal, sizeof teal);
    free(pixels.rgba);
    importing_free(&importing);
}

enum { CANVAS = 40, MARGIN = 10 };

/* For each pixel, a hash of the tileset's pixels that are drawn on it, in their order. */
typedef struct {
    uint64_t pixels[CANVAS][CANVAS];
} Canvas;

static void draw(Canvas *canvas, SwVec2 corner, SwBounds source, bool flips_x, bool flips_y,
                 double opacity)
{
    for (int y = 0; y < source.max.y - source.min.y; y++)
        for (int x = 0; x < source.max.x - source.min.x; x++) {
            uint64_t *pixel =
                &canvas->pixels[MARGIN + (int)corner.y + y][MARGIN + (int)corner.x + x];
            *pixel = sw_hash_number(*pixel, flips_x ? source.max.x - 1 - x : source.min.x + x);
            *pixel = sw_hash_number(*pixel, flips_y ? source.max.y - 1 - y : source.min.y + y);
            *pixel = sw_hash_number(*pixel, opacity);
        }
}

static void draw_tilemap(Canvas *canvas, const Importing *importing, const SwObject *map)
{
    const SwTilemap *tilemap = &map->props.tilemap;
    SwCellRange range = sw_cells_range(map->cells);
    for (int y = range.y; y < range.end_y; y++)
        for (int x = range.x; x < range.end_x; x++) {
            SwCell cell = sw_cells_get(map->cells, x, y);
            if (!cell) continue;
            SwFrame frame = frame_of(importing, tilemap->tiles->items[sw_cell_tile(cell) - 1].text);
            SwVec2 corner = {map->props.x + x * tilemap->cell_width,
                             map->props.y + (y + 1) * tilemap->cell_height - frame.height};
            draw(canvas, corner, sw_frame_bounds(&frame), sw_cell_flips(cell) & SW_FLIP_HORIZONTAL,
                 sw_cell_flips(cell) & SW_FLIP_VERTICAL, map->props.opacity);
        }
}

/* The picture is 10 x 7, so that its last column and row of tiles are cut short. */
static void add_random_tile(SwRng *rng, int grid, SwBuffer *json, Canvas *canvas)
{
    int step = sw_rng_below(rng, 3) ? grid : 1;
    int x = (sw_rng_below(rng, 16) - 3) / step * step,
        y = (sw_rng_below(rng, 16) - 3) / step * step;
    int from_x = sw_rng_below(rng, 3) * TILE, from_y = sw_rng_below(rng, 2) * TILE;
    int flips = sw_rng_below(rng, 4), width = from_x == 8 ? 2 : TILE, height = from_y ? 3 : TILE;
    bool is_faint = !sw_rng_below(rng, 5);
    char *tile = sw_format("{'px': [%d, %d], 'src': [%d, %d], 'f': %d, 'a': %s},", x, y, from_x,
                           from_y, flips, is_faint ? "0.5" : "1");
    sw_buffer_add(json, tile, strlen(tile));
    free(tile);
    draw(canvas, (SwVec2){x + (flips & 1 ? TILE - width : 0), y + (flips & 2 ? TILE - height : 0)},
         (SwBounds){{from_x, from_y}, {from_x + width, from_y + height}}, flips & 1, flips & 2,
         is_faint ? 0.5 : 1);
}

static void stacked_shifted_and_faint_tiles_are_drawn_in_their_order(void **state)
{
    Seeds seeds = seeds_up_to(40);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Canvas wanted = {0}, got = {0};
        SwBuffer tiles = {0};
        int grid = 2 + sw_rng_below(&rng, 5);
        for (int i = 0; i < 60; i++) add_random_tile(&rng, grid, &tiles, &wanted);
        char *json = sw_format(
            "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 1}], 'tilesets': [{'uid': 2,"
            " 'relPath': 'a.png', 'tileGridSize': 4, 'spacing': 0, 'padding': 0}]},"
            " 'levels': [{'uid': 3, 'pxWid': 16, 'pxHei': 16, 'layerInstances': [{'layerDefUid': 1,"
            " '__type': 'AutoLayer', '__gridSize': %d, '__tilesetDefUid': 2,"
            " 'autoLayerTiles': [%s]}]}]}",
            grid, tiles.bytes);
        Importing importing = importing_new();
        fixture_write(importing.sources, "a.ldtk", json);
        fixture_write_picture(importing.sources, "a.png", 10, 7, (SwColor){.alpha = 255});
        importing_run(&importing, "a.ldtk");
        SwWorld *world = world_of(&importing, 0);
        for (SwObject *map = sw_object_first_child(world, fixture_object(world, "Layer")); map;
             map = sw_object_next_sibling(world, map))
            draw_tilemap(&got, &importing, map);
        if (memcmp(&got, &wanted, sizeof got) != 0) fail_msg("seed %u draws otherwise", seed);
        sw_world_free(world);
        importing_free(&importing);
        sw_buffer_free(&tiles);
        free(json);
    }
}

typedef struct {
    const char *old, *new, *said;
} Damage;

static void what_cannot_be_carried_over_is_named(void **state)
{
    static const Damage cases[] = {
        {"'bgRelPath': 'tiles.png'", "'bgRelPath': 'sky.png'", "background sky.png is left out"},
        {"'src': [13, 1]", "'src': [90, 1]", "outside the picture of \"Stone\""},
        {"0, 5, 1, 1", "0, 9, 1, 1", "the layer has no value 9"},
        {"'__value': 'Torch'", "'__value': 'Sword'", "its enum has no value \"Sword\""},
        {"'entityIid': 'gate-1'", "'entityIid': 'gone'", "\"watches\" is left empty"},
        {"'entityIid': 'gate-1'", "'entityIid': 'yard'", "\"watches\" is left empty"},
        {"'__type': 'Float'", "'__type': 'Curve'", "its type \"Curve\" is unknown"},
        {"'tileRect': {'tilesetUid': 1", "'tileRect': {'tilesetUid': 2", "built into LDtk"},
        {"'__tilesetDefUid': 1", "'__tilesetDefUid': 2", "tiles of layer \"Ground\" are left out"},
        {"'intGridValues'", "'autoRuleGroups': [{}], 'intGridValues'", "the rules of"},
        {"'intGridValues'", "'intGridValuesGroups': [{}], 'intGridValues'", "groups of the values"},
        {"'id': 'Torch'", "'id': 'Torch', 'tileRect': {}", "not their icons"},
        {"'__type': 'Tiles'", "'__type': 'Paths'", "its type \"Paths\" is unknown"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        Importing importing = importing_folder(LDTK_FIXTURES);
        change(&importing, KEEP, cases[i].old, cases[i].new);
        importing_run(&importing, KEEP);
        if (!importing_warned(&importing, cases[i].said)) fail_msg("no \"%s\"", cases[i].said);
        importing_free(&importing);
    }
}

static void a_damaged_project_is_refused_with_its_line_and_cause(void **state)
{
    static const Damage cases[] = {
        {"'1.5.3'", "'2.0.0'", "written by LDtk \"2.0.0\""},
        {"'relPath': 'tiles.png'", "'relPath': 'gone.png'", "layer \"Far\": gone.png"},
        {"keep/Cellar", "keep/Attic", "level \"Cellar\": keep/Attic.ldtkl"},
        {"'uid': 31", "'uid': 30", "two levels have the uid 30"},
        {"'uid': 31", "'uid': 32", "holds another level"},
        {"'uid': 11", "'uid': 10", "two of the project's layers"},
        {"'defUid': 21", "'defUid': 29", "none of the project's entities has the uid 29"},
        {"'tileGridSize': 4", "'tileGridSize': 0", "\"tileGridSize\": expected a whole number"},
        {"'pxWid': 16,", "", "\"pxWid\" is missing"},
        {"'px': [0, 8]", "'px': 'left'", "\"px\": expected [x, y], found \"left\""},
        {"'px': [0, 8]", "'px': [1e9, 8]", "tilemap"},
        {"0, 5, 1, 1", "5, 1, 1", "11 values for 4 x 3 cells"},
        {"'iid': 'gate-1'", "'iid': 'a/b'", "\"a/b\" is no identifier"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        Importing importing = importing_folder(LDTK_FIXTURES);
        change(&importing, KEEP, cases[i].old, cases[i].new);
        assert_false(importing_try(&importing, KEEP));
        assert_contains(importing.err.cause, cases[i].said);
        assert_string_equal(importing.err.file, KEEP);
        assert_true(importing.err.line > 0);
        assert_false(sw_project_is_modified(importing.project));
        importing_free(&importing);
    }
}

static void each_limit_is_met_and_then_refused(void **state)
{
    /* The fixture has some of each already. */
    static const struct {
        const char *list, *item, *said;
        int room;
    } cases[] = {
        {"'intGridValues': [", "{'value': 1},", "more than 1,000 values", 1000 - 3},
        {"'levelFields': [", "{'identifier': 'a', '__type': 'Int'},", "1,000 fields", 1000 - 1},
        {"'gridTiles': [", "{'px': [4, 0], 'src': [1, 1]},", "4,096 tilemaps", 4096 - 1},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        Importing importing = importing_folder(LDTK_FIXTURES);
        SwBuffer full = {0};
        sw_buffer_add(&full, cases[i].list, strlen(cases[i].list));
        for (int n = 0; n < cases[i].room; n++)
            sw_buffer_add(&full, cases[i].item, strlen(cases[i].item));
        change(&importing, KEEP, cases[i].list, full.bytes);
        SwImportDef def = {KEEP, importing.sources};
        SwDraft *draft = sw_import_read(&def, &importing.err);
        assert_non_null(draft);
        sw_draft_free(draft);
        full.bytes[strlen(cases[i].list) + strlen(cases[i].item)] = '\0';
        change(&importing, KEEP, cases[i].list, full.bytes);
        assert_null(sw_import_read(&def, &importing.err));
        assert_contains(importing.err.cause, cases[i].said);
        sw_buffer_free(&full);
        importing_free(&importing);
    }
}

/* Counts `*left` down, and at zero puts `odd` in the place of the value that it has come to. */
static SwData *with_one_replaced(const SwData *data, int *left, const SwData *odd)
{
    if ((*left)-- == 0) return sw_data_ref(odd);
    if (!sw_data_count(data)) return sw_data_ref(data);
    SwData *copy = NULL;
    for (int i = 0; i < data->count; i++) {
        SwData *member = with_one_replaced(sw_data_at(data, i), left, odd);
        if (data->kind == SW_DATA_MAP)
            sw_data_put(&copy, sw_data_key_at(data, i), member);
        else
            sw_data_append(&copy, member);
    }
    return copy;
}

static void any_odd_value_is_refused_or_gives_a_faultless_project(void **state)
{
    SwData *odds = fixture_data("[null, true, 0, -1, 0.3, 3, 1e300, -1e300, '', 'a/b#c', 'guard-1',"
                                " 'Array<Point>', [], [[]], {}, {'a': 1}]");
    Seeds seeds = seeds_up_to(100);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Importing importing = importing_folder(LDTK_FIXTURES);
        SwFiles *sources = importing.sources;
        SwBuffer text = {0}, changed = {0};
        assert_true(sources->read(sources, KEEP, &text, NULL));
        SwData *whole = sw_json_literal(text.bytes);
        int uncounted = -1;
        sw_data_unref(with_one_replaced(whole, &uncounted, NULL));
        int left = sw_rng_below(&rng, -1 - uncounted);
        SwData *odd =
            with_one_replaced(whole, &left, sw_data_at(odds, sw_rng_below(&rng, odds->count)));
        sw_json_write(&changed, odd);
        assert_true(sources->write(sources, KEEP, changed.bytes, changed.size, NULL));
        SwFaults faults = {0};
        if (importing_try(&importing, KEEP)) sw_project_check(importing.project, &faults);
        if (faults.count) fail_msg("seed %u: %s", seed, sw_error_text(&faults.entries[0]));
        sw_data_unref(odd);
        sw_data_unref(whole);
        sw_buffer_free(&changed);
        sw_buffer_free(&text);
        importing_free(&importing);
    }
    sw_data_unref(odds);
}

static void a_value_of_the_wrong_type_and_a_limit_are_named_with_their_line(void **state)
{
    static const char *const CASES[][2] = {
        {"'layers': [{'uid': 1,\n'parallaxFactorX': 'n/a'}]",
         "\"parallaxFactorX\" is left out: expected a number, found \"n/a\""},
        {"'layers': [{'uid': 1, 'intGridValues': [{\n'color': 'pink!'}]}]",
         "\"color\" is left out"},
        {"'entities': [{'uid': 1, 'width': 4, 'height': 4, 'tags': [\n7]}]",
         "\"tags\" is left out: expected text, found 7"},
        {"'levelFields': [{'identifier': 'hp', '__type': 'Int', 'defaultOverride':\n"
         "{'params': ['many']}}]",
         "\"hp\" is left out: expected a number"},
        {"'levelFields': [\n{'identifier': 'hp', '__type': 'Int', 'min': 0, 'max': 9}]",
         "limits are left out: min 0, max 9"},
        {"'levelFields': [\n{'identifier': 'code', '__type': 'String', 'regex': '/a/g'}]",
         "limits are left out: regex \"/a/g\""},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Importing importing = importing_new();
        char *text = sw_format("{'jsonVersion': '1.5.3', 'defs': {%s}, 'levels': [{'uid': 2,"
                               " 'pxWid': 8, 'pxHei': 8, 'layerInstances': []}]}",
                               CASES[i][0]);
        fixture_write(importing.sources, KEEP, text);
        free(text);
        importing_run(&importing, KEEP);
        assert_int_not_equal(importing.made.warnings.count, 0);
        const SwError *warning = &importing.made.warnings.entries[0];
        assert_contains(warning->cause, CASES[i][1]);
        assert_string_equal(warning->file, KEEP);
        assert_int_equal(warning->line, 2);
        importing_free(&importing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_of_each_world_is_a_scene_with_its_layers_from_the_back),
        cmocka_unit_test(int_grid_values_collide_until_switched_off_and_stay_so),
        cmocka_unit_test(entities_place_prefabs_and_their_fields_are_variables),
        cmocka_unit_test(a_tile_fits_its_entity_as_the_definition_says),
        cmocka_unit_test(a_sliced_tile_keeps_its_borders),
        cmocka_unit_test(files_from_before_iids_and_csv_grids_are_read),
        cmocka_unit_test(a_tileset_may_be_an_aseprite_file),
        cmocka_unit_test(stacked_shifted_and_faint_tiles_are_drawn_in_their_order),
        cmocka_unit_test(what_cannot_be_carried_over_is_named),
        cmocka_unit_test(a_damaged_project_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_value_of_the_wrong_type_and_a_limit_are_named_with_their_line),
        cmocka_unit_test(each_limit_is_met_and_then_refused),
        cmocka_unit_test(any_odd_value_is_refused_or_gives_a_faultless_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
