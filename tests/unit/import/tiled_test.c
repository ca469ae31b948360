/* The files in tiled/ are one map in XML and in JSON. cave.drawn.png is what Tiled 1.8.2 draws with
 * `tmxrasterizer --no-smoothing`, once the fields of the template, which that program does not
 * read, are written into the object 10. */
#include "core/project/animation.h"
#include "core/project/placed.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/raycast.h"
#include "runtime/render/offscreen.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/import/ase_files.h"
#include "tests/unit/import/importing.h"

#define MAP_START "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
#define TILES "<tileset firstgid='1' source='tiles.tsx'/>"
#define MAP(inside) MAP_START TILES inside "</map>"
#define LAYER(data) MAP("<layer id='1' width='2' height='1'>" data "</layer>")
#define OBJECTS(objects) MAP("<objectgroup id='1' name='Things'>" objects "</objectgroup>")
#define JSON_MAP(keys) "{'type': 'map', 'tilewidth': 8, 'tileheight': 8, " keys "}"
#define ONE_PIXEL                                                                                  \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="

static Importing imported_file(const char *path)
{
    Importing importing = importing_folder(TILED_FIXTURES);
    importing_run(&importing, path);
    return importing;
}

static Importing imported(const char *map)
{
    Importing importing = importing_folder(TILED_FIXTURES);
    fixture_write(importing.sources, "map.tmx", map);
    importing_run(&importing, "map.tmx");
    return importing;
}

static SwWorld *world_of(Importing *importing)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = importing->made.scenes[0];
    SwWorld *world = sw_world_new(&def, importing->project, &(SwFaults){0});
    assert_non_null(world);
    return world;
}

static void assert_data(const SwData *got, const char *want)
{
    SwData *wanted = fixture_data(want);
    SwBuffer text = {0};
    if (got) sw_json_write_line(&text, got);
    if (!sw_data_equal(got, wanted)) fail_msg("got %s, want %s", sw_buffer_text(&text), want);
    sw_buffer_free(&text);
    sw_data_unref(wanted);
}

static void assert_key(Importing *importing, const char *id, const char *key, const char *want)
{
    assert_data(sw_data_get(importing_item(importing, id)->keys, key), want);
}

static SwData *variables_of(Importing *importing, const char *reference)
{
    SwDocument *scene = sw_project_document(importing->project, importing->made.scenes[0]);
    SwPlaced placed;
    assert_true(sw_placed_find(importing->project, scene, reference, &placed));
    SwData *variables = sw_chain_variables(&placed.layers);
    sw_placed_clear(&placed);
    return variables;
}

static void assert_cell(SwWorld *world, const char *path, int x, int y, const char *tile,
                        unsigned flips)
{
    SwObject *map = fixture_object(world, path);
    SwCell cell = sw_cells_get(map->cells, x, y);
    assert_string_equal(sw_text_chars(sw_tilemap_tile(&map->props.tilemap, cell)), tile);
    assert_int_equal(sw_cell_flips(cell), flips);
}

/* The y at which a ray down from there meets something solid; 1000 when it meets nothing. */
static double ground(SwWorld *world, double x, double y)
{
    SwRayHit hit;
    SwRayQuery query = {{x, y}, {0, 1}, 500, SW_ALL_LAYERS};
    return sw_raycast(world, &query, &hit) ? hit.point.y : 1000;
}

static void a_map_is_drawn_as_tiled_draws_it(void **state)
{
    Importing importing = imported_file("cave.tmx");
    SwBuffer png = {0};
    SwPixels want, got;
    assert_true(importing.sources->read(importing.sources, "cave.drawn.png", &png, NULL));
    assert_true(sw_picture_decode("", &png, &want, NULL));
    SwWorld *world = world_of(&importing);
    assert_true(
        sw_render_offscreen(world, &(SwBounds){{0, 0}, {want.width, want.height}}, &got, NULL));
    for (int i = 0; i < want.width * want.height * 4; i++)
        if (abs(got.rgba[i] - want.rgba[i]) > 3)
            fail_msg("pixel %d, %d has %d in channel %d, want %d", i / 4 % want.width,
                     i / 4 / want.width, got.rgba[i], i % 4, want.rgba[i]);
    free(got.rgba);
    free(want.rgba);
    sw_buffer_free(&png);
    sw_world_free(world);
    importing_free(&importing);
}

static void xml_and_json_make_the_same_files(void **state)
{
    Importing xml = imported_file("cave.tmx"), json = imported_file("cave.tmj");
    assert_int_equal(sw_project_file_count(xml.project), sw_project_file_count(json.project));
    for (int i = 0; i < sw_project_file_count(xml.project); i++) {
        const char *path = sw_project_file_path(xml.project, i);
        if (sw_str_starts_with(path, "imports/")) continue;
        assert_non_null(sw_project_document(json.project, path));
        SwBuffer a = {0}, b = {0};
        sw_project_write_document(xml.project, sw_project_document(xml.project, path), &a);
        sw_project_write_document(json.project, sw_project_document(json.project, path), &b);
        assert_string_equal(sw_buffer_text(&a), sw_buffer_text(&b));
        sw_buffer_free(&a);
        sw_buffer_free(&b);
    }
    assert_int_equal(xml.made.warnings.count, 3);
    assert_int_equal(json.made.warnings.count, 2);
    assert_true(importing_warned(&xml, "\"Trees\" takes a tilemap for each tile offset"));
    assert_true(importing_warned(&xml, "parallax origin"));
    importing_free(&xml);
    importing_free(&json);
}

static void tiles_and_objects_collide_where_tiled_shows_their_shapes(void **state)
{
    static const struct {
        const char *what;
        double x, y, ground;
    } RAYS[] = {
        {"a whole tile", 2, 0, 56},
        {"a slope", 10, 0, 54},
        {"a flipped slope", 18, 0, 50},
        {"a trigger lets it pass", 185, 0, 1000},
        {"a circle", 206, -50, 0},
        {"a polygon", 226, -50, 15},
        {"a line", 261, -50, 15},
        {"a turned rectangle", 296, -50, 0},
        {"beside that rectangle", 306, -50, 1000},
        {"an ellipse", 341, -50, 0},
        {"a path", 411, -50, 1000},
        {"a text", 511, -50, 1000},
        {"a template's tile, enlarged", 60, 0, 48},
        {"the same flipped and stretched", 80, 0, 32},
        {"an animated tile object, flipped", 44, 0, 46},
    };
    Importing importing = imported_file("cave.tmx");
    SwWorld *world = world_of(&importing);
    for (int i = 0; i < 10; i++) sw_world_step(world);
    for (int i = 0; i < SW_COUNT(RAYS); i++) {
        double got = ground(world, RAYS[i].x, RAYS[i].y);
        if (fabs(got - RAYS[i].ground) > 1e-6) fail_msg("%s: met at %g", RAYS[i].what, got);
    }
    sw_world_free(world);
    importing_free(&importing);
}

static void layers_and_objects_keep_their_settings_classes_and_properties(void **state)
{
    Importing importing = imported_file("cave.tmx");
    assert_key(&importing, "map-data", "variables", "{'title': 'The cave'}");
    assert_key(&importing, "layer-5", "visible", "false");
    assert_key(&importing, "layer-5", "parallax_x", "0.5");
    assert_key(&importing, "layer-6", "tags", "['objects']");
    assert_key(&importing, "layer-6", "y_sort", "true");
    assert_key(&importing, "object-1", "tags", "['Door']");
    assert_key(&importing, "object-1-data", "variables",
               "{'glow': '#ff000080', 'icon': 'art/sky.png', 'key': {'ref': 'object-3'},"
               " 'lock_turns': 2, 'sign_text': 'Keep\\nout', 'trigger': true}");
    assert_key(&importing, "object-8", "type", "'path'");
    assert_key(&importing, "object-9", "text", "'{{score} <3'");
    assert_key(&importing, "object-9", "width", "60");
    assert_key(&importing, "object-12", "animation", "'tile 4'");
    importing_free(&importing);
}

static void a_template_is_a_prefab_whose_placements_list_only_what_differs(void **state)
{
    Importing importing = imported_file("cave.tmx");
    assert_data(importing_item(&importing, "object-10")->keys,
                "{'asset': 'prefabs/crate.prefab.json', 'x': 55, 'y': 56}");
    const char *loot[][2] = {{"object-10/data", "coin"}, {"object-11/data", "gem"}};
    for (int i = 0; i < SW_COUNT(loot); i++) {
        SwData *variables = variables_of(&importing, loot[i][0]);
        assert_string_equal(sw_data_as_text(sw_data_get(variables, "loot"), ""), loot[i][1]);
        assert_near(sw_data_as_number(sw_data_get(variables, "weight"), 0), 3, 0);
        sw_data_unref(variables);
    }

    /* Back to the tile's own size, and to a tile with neither a shape nor a class. */
    fixture_write(
        importing.sources, "map.tmx",
        OBJECTS("<object id='1' template='crate.tx' gid='5' y='8' width='8' height='8'/>"));
    importing_run(&importing, "map.tmx");
    SwWorld *world = world_of(&importing);
    const SwSprite *sprite = &fixture_object(world, "Things/Crate")->props.sprite;
    assert_near(sw_sprite_bounds(importing.project, sprite).max.x, 8, 0);
    assert_string_equal(sw_text_chars(sprite->picture), "art/tiles.png#4");
    assert_near(ground(world, 4, -10), 1000, 0);
    sw_world_free(world);
    importing_free(&importing);
}

static void an_instance_can_empty_a_file_and_change_the_type_of_a_property(void **state)
{
    Importing importing = importing_folder(TILED_FIXTURES);
    fixture_write(
        importing.sources, "sign.tx",
        "<template><object><properties><property name='icon' type='file' value='sky.png'/>"
        "<property name='size' value='big'/></properties></object></template>");
    fixture_write(importing.sources, "map.tmx",
                  OBJECTS("<object id='1' template='sign.tx'><properties>"
                          "<property name='icon' type='file'/>"
                          "<property name='size' type='int' value='4'/></properties></object>"));
    importing_run(&importing, "map.tmx");
    assert_int_equal(importing.made.warnings.count, 0);
    SwData *variables = variables_of(&importing, "object-1/data");
    assert_true(sw_data_get(variables, "icon") &&
                !*sw_data_as_text(sw_data_get(variables, "icon"), ""));
    assert_data(sw_data_get(variables, "size_2"), "4");
    sw_data_unref(variables);
    importing_free(&importing);
}

static void a_tileset_alone_gives_frames_animations_and_terrains(void **state)
{
    for (int is_json = 0; is_json < 2; is_json++) {
        Importing importing = imported_file(is_json ? "tiles.tsj" : "tiles.tsx");
        assert_null(importing.made.scenes);
        const SwTexture *texture =
            sw_project_texture(importing.project, importing.made.textures[0]);
        assert_int_equal(texture->frame_count, 8);
        assert_near(sw_texture_frame(texture, "6")->x, 21, 0);
        assert_near(sw_texture_frame(texture, "6")->y, 11, 0);
        assert_near(sw_texture_frame(texture, "1")->tile.friction, 0.1, 0);
        const SwAnimation *animation = sw_texture_frame(texture, "3")->animation;
        assert_near(animation->seconds, 0.3, 1e-9);
        assert_string_equal(animation->steps[1].frame->name, "7");
        assert_data(
            sw_data_get(texture->data, "terrains"),
            "{'Grass': {'frames': {'4': 'top_right bottom_right bottom_left top_left',"
            "                      '6': 'top_right bottom_right'}},"
            " 'Grass on Sand': {'frames': {'4': 'top_right bottom_right bottom_left top_left',"
            "                              '5': 'top_right top_left'}},"
            " 'Sand': {'frames': {'5': 'bottom_right bottom_left'}}}");
        const SwDocument *prefab =
            sw_project_document(importing.project, importing.made.prefabs[0]);
        assert_data(sw_data_get(sw_document_find(prefab, "data")->keys, "variables"),
                    "{'Crate_tiles': ['art/tiles.png#2'], 'weight': [3],"
                    " 'weight_tiles': ['art/tiles.png#2']}");
        assert_int_equal(importing.made.warnings.count, 0);
        importing_free(&importing);
    }
}

static void a_graph_can_look_up_the_property_of_a_tile_that_a_cell_shows(void **state)
{
    Importing importing = imported(LAYER("<data encoding='csv'>1,3</data>"));
    SwProject *project = importing.project;
    sw_edit_begin(project, "Weigh");
    sw_edit_put(project, sw_project_document(project, SW_SETTINGS_PATH), SW_KEYS("variables"),
                fixture_data("{'load': {'type': 'number'}}"));
    sw_edit_put(
        project, sw_project_document(project, "behaviors/tiles tileset.graph.json"),
        SW_KEYS("nodes"),
        fixture_data(
            "{'start': {'type': 'on_start', 'next': {'then': 'set'}},"
            " 'map': {'type': 'find', 'in': {'path': 'Tilemap'}},"
            " 'cell': {'type': 'get_cell', 'in': {'object': {'from': 'map.object'}, 'x': 1}},"
            " 'look': {'type': 'expression', 'in': {'tile': {'from': 'cell.tile'},"
            "          'text': 'item_at(weight, index_of(weight_tiles, tile))'}},"
            " 'set': {'type': 'set_variable',"
            "         'in': {'name': 'load', 'value': {'from': 'look.value'}}}}"));
    sw_edit_end(project);
    importing_check(&importing);
    SwWorld *world = world_of(&importing);
    sw_world_step(world);
    SwValue load;
    assert_int_equal(sw_world_variable(world, "load", &load), SW_TYPE_NUMBER);
    assert_near(load.number, 3, 0);
    sw_world_free(world);
    importing_free(&importing);
}

static void maps_share_their_tilesets_and_templates_and_follow_their_source(void **state)
{
    Importing importing = imported_file("cave.tmx");
    int file_count = sw_project_file_count(importing.project);
    fixture_write(importing.sources, "map.tmx",
                  OBJECTS("<object id='1' template='crate.tx'/><object id='2' name='Old'/>"));
    importing_run(&importing, "map.tmx");
    assert_int_equal(sw_project_file_count(importing.project),
                     file_count + 2); /* With its record. */
    assert_key(&importing, "object-1", "asset", "'prefabs/crate.prefab.json'");

    sw_edit_begin(importing.project, "Raise");
    sw_edit_set(importing.project, importing_item(&importing, "object-1"), "z", sw_data_number(2),
                NULL);
    sw_edit_end(importing.project);
    fixture_write(importing.sources, "map.tmx",
                  OBJECTS("<object id='3' name='New'/><object id='1' template='crate.tx' x='9'/>"));
    importing_run(&importing, "map.tmx");
    assert_int_equal(sw_project_file_count(importing.project), file_count + 2);
    assert_data(importing_item(&importing, "object-1")->keys,
                "{'asset': 'prefabs/crate.prefab.json', 'x': 9, 'z': 2}");
    SwWorld *world = world_of(&importing);
    assert_non_null(sw_world_find_path(world, "Things/New"));
    assert_null(sw_world_find_path(world, "Things/Old"));
    sw_world_free(world);
    importing_free(&importing);
}

static void an_infinite_map_keeps_its_chunks_where_they_are(void **state)
{
    Importing importing = imported_file("endless.tmx");
    SwWorld *world = world_of(&importing);
    assert_cell(world, "Far", -16, -32, "art/tiles.png#0", 0);
    assert_cell(world, "Far", 161, 0, "art/tiles.png#1", SW_FLIP_HORIZONTAL);
    assert_cell(world, "Spelled out", -2, 0, "", 0);
    assert_cell(world, "Spelled out", -1, 0, "art/tiles.png#2", 0);
    assert_cell(world, "Empty", 0, 0, "", 0);
    assert_data(
        sw_data_get(sw_project_texture(importing.project, "art/tiles.png")->data, "terrains"),
        "{'Rock': {'frames': {'1': 'bottom_right bottom_left top_left'}}}");
    sw_world_free(world);
    importing_free(&importing);
}

static void every_spelling_of_a_layer_gives_the_same_cells(void **state)
{
    static const char *const MAPS[] = {
        LAYER("<data encoding='csv'>\r\n 1,\r\n 2147483650,\r\n</data>"),
        LAYER("<data encoding='csv'>268435457,2147483650</data>"), /* With the bit of hexagons. */
        LAYER("<data><tile gid='1'/>\n<tile gid='2147483650'/></data>"),
        LAYER("<data encoding='base64'>\n AQAAAAIAAIA=\n</data>"),
        "\xef\xbb\xbf" LAYER("<data encoding='csv'>1,2147483650</data>"),
        JSON_MAP(
            "'tilesets': [{'firstgid': 1, 'source': '.\\\\none\\\\..\\\\tiles.tsx'}],"
            " 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2147483650]}]"),
    };
    for (int i = 0; i < SW_COUNT(MAPS); i++) {
        Importing importing = imported(MAPS[i]);
        SwWorld *world = world_of(&importing);
        assert_cell(world, "Tilemap", 0, 0, "art/tiles.png#0", 0);
        assert_cell(world, "Tilemap", 1, 0, "art/tiles.png#1", SW_FLIP_HORIZONTAL);
        sw_world_free(world);
        importing_free(&importing);
    }
}

static void json_from_before_lists_of_properties_and_tiles_reads_alike(void **state)
{
    Importing importing = imported(
        "{'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'firstgid': 1, 'image': 'tiles.png',"
        " 'tilewidth': 8, 'tileheight': 8, 'tileproperties': {'1': {'collides': true, 'hp': 2}},"
        " 'tiles': {'1': {'type': 'Wall'}}}], 'layers': [{'type': 'objectgroup', 'objects':"
        " [{'id': 1, 'gid': 2, 'y': 20, 'properties': {'c': '#ff00ff00'},"
        " 'propertytypes': {'c': 'color'}}]}]}");
    assert_key(&importing, "object-1", "tags", "['Wall']");
    assert_key(&importing, "object-1-data", "variables",
               "{'collides': true, 'hp': 2, 'c': '#00ff00'}");
    SwWorld *world = world_of(&importing);
    assert_near(ground(world, 4, 0), 12, 0);
    sw_world_free(world);
    importing_free(&importing);
}

static void tiles_can_be_parts_of_pictures_embedded_and_fitted_to_their_cells(void **state)
{
    Importing importing = imported(
        MAP_START
        "<tileset firstgid='1' name='fitted' tilerendersize='grid'"
        " fillmode='preserve-aspect-fit'>"
        "<tile id='0' x='2' y='1' width='4' height='16'><image source='tree.png'/>"
        "<properties><property name='solid' type='bool' value='true'/></properties></tile>"
        "<tile id='1'><image format='png'><data encoding='base64'>" ONE_PIXEL
        "</data></image></tile></tileset>"
        "<layer id='1' name='L' width='2' height='1'><data encoding='csv'>2,1</data></layer>"
        "<objectgroup><object id='1' gid='1' x='100' y='32' width='32' height='32'>"
        "<properties><property name='stops' type='list'><item type='int' value='4'/>"
        "<item type='float' value='0.5'/></property></properties></object></objectgroup></map>");
    assert_key(&importing, "object-1-data", "variables", "{'solid': true, 'stops': [4, 0.5]}");
    assert_data(sw_data_get_in(sw_project_texture(importing.project, "art/tree.png")->data,
                               SW_KEYS("frames", "0", "rect")),
                "[2, 1, 4, 16]");
    SwWorld *world = world_of(&importing);
    assert_cell(world, "L/fitted", 0, 0, "art/fitted-1.png#1", 0);
    assert_near(fixture_object(world, "L/fitted")->props.scale_x, 8, 0);
    static const double RAYS[][2] = {{10.9, 1000}, {11.1, 0},  {12.9, 0},  {13.1, 1000},
                                     {111, 1000},  {112.5, 0}, {119.5, 0}, {121, 1000}};
    for (int i = 0; i < SW_COUNT(RAYS); i++)
        assert_near(ground(world, RAYS[i][0], -9), RAYS[i][1], 1e-9);
    sw_world_free(world);
    importing_free(&importing);
}

static void what_cannot_be_carried_over_is_named(void **state)
{
    static const char *const CASES[][2] = {
        {LAYER("<data encoding='csv'>1,99</data>"), "the tile 99 is left out"},
        {MAP("<lights/>"), "unknown element <lights> in <map>"},
        {MAP("<imagelayer name='Sky'><image source='gone.png'/></imagelayer>"), "gone.png"},
        {MAP("<group name='Glow' mode='screen'/>"), "blend mode \"screen\""},
        {OBJECTS("<object id='1' gid='99'/>"), "the tile 99 is left out"},
        {OBJECTS("<object id='1' gid='536870913'/>"), "diagonal flip"},
        {OBJECTS("<object id='1' width='5'/>"), "becomes a line"},
        {OBJECTS("<object id='1'><polygon points='0,0 9,9 9,0 0,8'/></object>"),
         "its outline crosses"},
        {OBJECTS("<object id='1'><polyline points='0,0'/></object>"), "gets no collider"},
        {OBJECTS("<object id='1'><text bold='1'>a</text></object>"), "style \"bold\""},
        {OBJECTS("<object id='1'><text fontfamily='Serif'>a</text></object>"), "\"Serif\""},
        {OBJECTS("<object id='1'><properties><property name='to' type='object' value='7'/>"
                 "</properties></object>"),
         "has no object 7"},
        {MAP("<properties><property name='next' type='file' value='cave.tmx'/></properties>"),
         "kept as the text \"cave.tmx\""},
        {MAP("<properties><property name='v' type='vector'/></properties>"), "hold a vector"},
        {MAP("<properties><property name='lock' type='class' propertytype='Lock'/></properties>"),
         "default values of the class \"Lock\""},
        {JSON_MAP("'backgroundcolor': '#102030'"), "background color #102030"},
        {JSON_MAP("'parallaxoriginx': 5, 'layers': [{'type': 'group', 'parallaxy': 0}]"),
         "its middle is at 5, 0"},
        {JSON_MAP("'layers': [{'type': 'fog'}]"), "type \"fog\" is unknown"},
        {JSON_MAP("'renderorder': 'right-up', 'tilesets': [{'source': 'things.tsx'}],"
                  " 'layers': [{'type': 'tilelayer', 'width': 1, 'height': 1, 'data': [1]}]"),
         "not right-up"},
        {JSON_MAP("'tilesets': [{'tiles': [{'id': 3, 'image': 'gone.png'}]}]"), "gone.png"},
        {JSON_MAP("'tilesets': [{'tiles': [{'image': 'sky.png', 'x': 9, 'width': 8}]}]"),
         "not within its picture"},
        {JSON_MAP(
             "'tilesets': [{'image': 'sky.png', 'tilewidth': 8, 'tileheight': 8, 'columns': 3}]"),
         "has 2 columns of tiles, and had 3"},
        {JSON_MAP("'tilesets': [{'wangsets': [{'properties': [{'name': 'mood'}]}]}]"),
         "\"mood\" of a terrain set"},
        {JSON_MAP("'tilesets': [{'tiles': [{'image': 'sky.png', 'objectgroup': {'objects':"
                  " [{'polyline': [{}, {'x': 4}]}]}}]}]"),
         "it is an open line"},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Importing importing = imported(CASES[i][0]);
        assert_int_equal(importing.made.warnings.count, 1);
        if (!importing_warned(&importing, CASES[i][1])) fail_msg("no warning of %s", CASES[i][1]);
        importing_free(&importing);
    }
}

static void a_capsule_and_an_added_picture_keep_their_kind(void **state)
{
    Importing importing = imported(
        MAP("<imagelayer id='2' mode='add'><image source='sky.png'/></imagelayer><objectgroup>"
            "<object id='1' width='10' height='30'><capsule/></object></objectgroup>"));
    assert_int_equal(importing.made.warnings.count, 0);
    assert_key(&importing, "layer-2", "blend", "'add'");
    assert_key(&importing, "object-1-shape", "shape", "'capsule'");
    assert_key(&importing, "object-1-shape", "y", "15");
    assert_key(&importing, "object-1-shape", "height", "30");
    importing_free(&importing);
}

static void a_picture_may_be_an_aseprite_file_and_a_path_may_have_backslashes(void **state)
{
    Importing importing = importing_new();
    Ase ase = ase_new(8, 8, 32, 0);
    ase_layer(&ase, "Clouds", ASE_VISIBLE);
    ase_save(&ase, importing.sources, "my art/ciel.aseprite");
    fixture_write(importing.sources, "a\\b.tmx",
                  MAP_START "<imagelayer id='1'><image source='my art\\ciel.aseprite'/>"
                            "</imagelayer></map>");
    importing_run(&importing, "a\\b.tmx");
    assert_key(&importing, "layer-1", "picture", "'art/ciel.png'");
    importing_free(&importing);
}

static void assert_refused(Importing *importing, const char *map, const char *cause)
{
    int file_count = sw_project_file_count(importing->project);
    fixture_write(importing->sources, "map.tmx", map);
    if (importing_try(importing, "map.tmx")) fail_msg("not refused: %s", cause);
    char *said = sw_error_text(&importing->err);
    assert_contains(said, cause);
    free(said);
    assert_int_equal(sw_project_file_count(importing->project), file_count);
}

static void a_faulty_map_is_refused_with_file_line_and_cause(void **state)
{
    static const char *const CASES[][2] = {
        {"\n<map orientation='isometric'/>", "map.tmx:2: the map is isometric"},
        {"<map orientation='hexagonal'/>", "hexagonal"},
        {JSON_MAP("'orientation': 'staggered'"), "staggered isometric"},
        {"<map/>", "the map has no \"tilewidth\""},
        {"<svg/>", "found <svg>"},
        {"[]", "no file of Tiled's"},
        {"<template/>", "import a map that uses it"},
        {MAP_START "\n\n<layer>", "map.tmx:3: this is not well-formed XML"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entity \"a\""},
        {MAP("\n<group opacity='2'/>"), "map.tmx:2: \"opacity\": expected a number from 0 to 1"},
        {MAP("<group offsetx='nan'/>"), "\"offsetx\": expected a number, found \"nan\""},
        {MAP("<group tintcolor='red'/>"), "expected a color"},
        {JSON_MAP("'layers': [4]"), "\"layers\": expected"},
        {LAYER("\n<data encoding='csv'>1</data>"), "map.tmx:2: the layer's data has 1 cells"},
        {LAYER("<data encoding='csv'>1,1,1</data>"), "more than its 2 cells"},
        {LAYER("<data encoding='csv'>1,4294967296</data>"), "cell 2 of the layer's data"},
        {LAYER("<data encoding='base64'>*</data>"), "not Base64"},
        {LAYER("<data encoding='base64'>AQAAAAI=</data>"), "the middle of a cell"},
        {LAYER("<data encoding='base32'>AA</data>"), "encoding \"base32\""},
        {LAYER("<data encoding='base64' compression='lz4'>AAAA</data>"), "compression \"lz4\""},
        {LAYER("<data encoding='base64' compression='zlib'>AAAA</data>"), "damaged"},
        {MAP("<layer width='8193' height='1'><data encoding='csv'>1</data></layer>"), "8192"},
        {LAYER("<data encoding='csv'><chunk width='1' height='1'>1</chunk>"
               "<chunk x='8192' width='1' height='1'>1</chunk></data>"),
         "8192"},
        {MAP("\n<tileset source='gone.tsx'/>"), "map.tmx:2: gone.tsx"},
        {MAP("<tileset source='map.tmx'/>"), "map.tmx is no tileset"},
        {MAP("<tileset source='circle.tsx'/>"), "circle.tsx:1: a tileset's file cannot"},
        {MAP("<tileset tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>"),
         "gone.png"},
        {MAP("<tileset tilewidth='0' tileheight='8'><image source='sky.png'/></tileset>"),
         "\"tilewidth\": expected a whole number from 1"},
        {MAP("<tileset tilewidth='1' tileheight='1'><image source='large.png'/></tileset>"),
         "more than 262144 tiles"},
        {OBJECTS("<object template='gone.tx'/>"), "gone.tx"},
        {OBJECTS("<object template='circle.tx'/>"), "circle.tx:1: a template's object cannot"},
        {OBJECTS("<object width='-1'/>"), "\"width\": expected a number from 0"},
        {OBJECTS("<object><polygon points='0,0 1'/></object>"), "x,y as point 2"},
    };
    Importing importing = importing_folder(TILED_FIXTURES);
    fixture_write(importing.sources, "circle.tsx", "<tileset source='circle.tsx'/>");
    fixture_write(importing.sources, "circle.tx",
                  "<template><object template='circle.tx'/></template>");
    fixture_write_picture(importing.sources, "large.png", 513, 512, (SwColor){0});
    for (int i = 0; i < SW_COUNT(CASES); i++) assert_refused(&importing, CASES[i][0], CASES[i][1]);
    importing_free(&importing);
}

static void classes_take_their_defaults_from_the_nearest_tiled_project(void **state)
{
    Importing importing = importing_new();
    fixture_write(
        importing.sources, "game.tiled-project",
        "{'propertyTypes': [{'name': 'Door', 'type': 'class', 'members': ["
        " {'name': 'hp', 'type': 'int', 'value': 5},"
        " {'name': 'trigger', 'type': 'bool', 'value': true},"
        " {'name': 'lock', 'type': 'class', 'propertyType': 'Lock', 'value': {'turns': 3}}]},"
        "{'name': 'Lock', 'type': 'class', 'members': [{'name': 'turns', 'type': 'int', 'value': "
        "1},"
        " {'name': 'tint', 'type': 'color', 'value': '#ff102030'}]},"
        "{'name': 'Loop', 'type': 'class', 'members':"
        " [{'name': 'again', 'type': 'class', 'propertyType': 'Loop', 'value': {}}]}]}");
    fixture_write(importing.sources, "maps/map.tmj",
                  JSON_MAP("'layers': [{'type': 'objectgroup', 'objects': ["
                           "{'id': 1, 'type': 'Door', 'width': 4, 'height': 4},"
                           "{'id': 2, 'type': 'Door', 'properties': [{'name': 'hp', 'value': 9},"
                           " {'name': 'lock', 'type': 'class', 'propertytype': 'Lock',"
                           "  'value': {'tint': '#80405060'}}]}]}]"));
    importing_run(&importing, "maps/map.tmj");
    assert_int_equal(importing.made.warnings.count, 0);
    assert_key(&importing, "object-1-shape", "trigger", "true");
    assert_key(&importing, "object-1-data", "variables",
               "{'hp': 5, 'trigger': true, 'lock_turns': 3, 'lock_tint': '#102030'}");
    assert_key(&importing, "object-2-data", "variables",
               "{'hp': 9, 'trigger': true, 'lock_turns': 1, 'lock_tint': '#40506080'}");
    assert_refused(&importing, JSON_MAP("'class': 'Loop'"), "more than 32 deep");
    fixture_write(importing.sources, "maps/old.tiled-project", "{'objectTypesFile': 'types.xml'}");
    importing_run(&importing, "maps/map.tmj");
    assert_true(importing_warned(&importing, "values in types.xml are left out"));
    importing_free(&importing);
}

static void too_many_objects_are_refused_by_name(void **state)
{
    static const char *const FORMS[][3] = {
        {MAP_START "<objectgroup>", "<object/>", "<object/></objectgroup></map>"},
        {"{'tilewidth': 8, 'tileheight': 8, 'layers': [{'objects': [", "{},", "{}]}]}"},
    };
    for (int form = 0; form < SW_COUNT(FORMS); form++) {
        Importing importing = importing_new();
        SwBuffer map = {0};
        for (int i = 0; i <= 100001; i++)
            sw_buffer_add_text(&map, FORMS[form][(i > 0) + (i > 100000)]);
        assert_refused(&importing, map.bytes, "more than 100000 objects");
        sw_buffer_free(&map);
        importing_free(&importing);
    }
}

static char *map_of_many(const char *start, const char *element, const char *closing,
                         const char *end, int count)
{
    SwBuffer map = {0};
    sw_buffer_printf(&map, MAP_START "%s", start);
    for (int i = 0; i < count; i++)
        sw_buffer_printf(&map, "<%s name='n%d'%s>", element, i, *closing ? "" : "/");
    for (int i = 0; i < count; i++) sw_buffer_add_text(&map, closing);
    sw_buffer_printf(&map, "%s</map>", end);
    return sw_buffer_take(&map);
}

static void limits_hold_on_both_sides(void **state)
{
    static const struct {
        const char *start, *element, *closing, *end;
        int most;
        const char *cause;
    } LIMITS[] = {
        {"", "group", "</group>", "", 100, "100"},
        {"<properties>", "property", "", "</properties>", 1000, "more than 1000 custom properties"},
        {"", "tileset", "", "", 4096, "more than 4096 tilesets"},
    };
    for (int i = 0; i < SW_COUNT(LIMITS) * 2; i++) {
        Importing importing = importing_new();
        char *map = map_of_many(LIMITS[i / 2].start, LIMITS[i / 2].element, LIMITS[i / 2].closing,
                                LIMITS[i / 2].end, LIMITS[i / 2].most + i % 2);
        fixture_write(importing.sources, "map.tmx", map);
        if (i % 2)
            assert_refused(&importing, map, LIMITS[i / 2].cause);
        else
            importing_run(&importing, "map.tmx");
        free(map);
        importing_free(&importing);
    }
}

static void a_layer_takes_256_tile_offsets_and_no_more(void **state)
{
    for (int count = 256; count <= 257; count++) {
        SwBuffer map = {0}, cells = {0};
        sw_buffer_add_text(&map, MAP_START);
        for (int i = 0; i < count; i++) {
            sw_buffer_printf(&map,
                             "<tileset firstgid='%d'><tileoffset x='%d'/>"
                             "<tile><image source='smoke.png'/></tile></tileset>",
                             i + 1, i);
            sw_buffer_printf(&cells, "%d,", i + 1);
        }
        sw_buffer_printf(&map, "<layer width='%d'><data>%s</data></layer></map>", count,
                         cells.bytes);
        Importing importing = importing_folder(TILED_FIXTURES);
        fixture_write(importing.sources, "map.tmx", map.bytes);
        assert_int_equal(importing_try(&importing, "map.tmx"), count == 256);
        if (count > 256) assert_contains(importing.err.cause, "more than 256 offsets");
        importing_free(&importing);
        sw_buffer_free(&map);
        sw_buffer_free(&cells);
    }
}

static void an_enum_gives_its_choices_or_a_warning(void **state)
{
    Importing importing = importing_new();
    fixture_write(importing.sources, "map.tmx",
                  MAP_START "<objectgroup id='1'><object id='1' type='Door'><properties>"
                            "<property name='key' propertytype='Key' value='iron'/>"
                            "<property name='sides' propertytype='Sides' value='up,down'/>"
                            "<property name='rank' type='int' propertytype='Key' value='1'/>"
                            "<property name='mood' propertytype='Mood' value='calm'/>"
                            "</properties></object></objectgroup></map>");
    fixture_write(importing.sources, "game.tiled-project",
                  "{'propertyTypes': [{'name': 'Key', 'type': 'enum', 'values': ['red', 'gold']},"
                  " {'name': 'Sides', 'type': 'enum', 'valuesAsFlags': true, 'values': ['up']}]}");
    importing_run(&importing, "map.tmx");
    const SwDocument *graph = sw_project_document(importing.project, "behaviors/Door.graph.json");
    assert_non_null(graph);
    assert_data(sw_data_get_in(graph->data, SW_KEYS("variables", "key", "choices")),
                "['', 'red', 'gold', 'iron']");
    assert_int_equal(importing.made.warnings.count, 3);
    assert_true(importing_warned(&importing, "\"Sides\" are left out: several"));
    assert_true(importing_warned(&importing, "\"Key\" are left out: it is saved as a number"));
    assert_true(importing_warned(&importing, "\"Mood\" are left out: no .tiled-project"));
    importing_free(&importing);
}

static void a_path_from_another_system_is_followed_or_its_fault_named(void **state)
{
    static const struct {
        const char *written, *said;
        bool is_found;
    } CASES[] = {
        {"../ART/Rock.PNG", "wrong letter case, so art/rock.png is used", true},
        {"C:\\Users\\Ann\\Art\\rock.png", "not on this computer, so art/rock.png is used", true},
        {"\\\\server\\share\\rock.png", "so maps/rock.png is used", true},
        {"/home/ann/art/rock.png", "so art/rock.png is used", true},
        {"TWIN.png", "both maps/Twin.png and maps/twin.png"},
        {"D:/art/gone.png", "not on this computer; put \"gone.png\" beside map.tmx"},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Importing importing = importing_new();
        for (const char *const *path =
                 SW_KEYS("art/rock.png", "maps/rock.png", "maps/Twin.png", "maps/twin.png");
             *path; path++)
            fixture_write_picture(importing.sources, *path, 8, 8, (SwColor){0});
        char *map = sw_format(MAP_START "<tileset firstgid='1' name='a' tilewidth='8' "
                                        "tileheight='8'><image source='%s'/></tileset></map>",
                              CASES[i].written);
        fixture_write(importing.sources, "maps/map.tmx", map);
        free(map);
        assert_int_equal(importing_try(&importing, "maps/map.tmx"), CASES[i].is_found);
        if (CASES[i].is_found)
            assert_true(importing_warned(&importing, CASES[i].said));
        else
            assert_contains(importing.err.cause, CASES[i].said);
        importing_free(&importing);
    }
}

static void a_tile_object_without_shapes_collides_when_its_properties_ask(void **state)
{
#define FRICTION "<property name='friction' type='float' value='1'/>"
    static const struct {
        const char *properties;
        bool collides;
    } CASES[] = {
        {FRICTION, true},
        {"<property name='collides' type='bool' value='true'/>", true},
        {FRICTION "<property name='solid' type='bool' value='false'/>", false},
        {"<property name='trigger' value='open_door'/>", false},
        {"", false},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Importing importing = importing_new();
        fixture_write_picture(importing.sources, "rock.png", 8, 8, (SwColor){0});
        char *map = sw_format(MAP_START "<tileset firstgid='1' name='a' tilewidth='8' "
                                        "tileheight='8'><image source='rock.png'/></tileset>"
                                        "<objectgroup id='1'><object id='1' gid='1' y='20'>"
                                        "<properties>%s</properties></object></objectgroup></map>",
                              CASES[i].properties);
        fixture_write(importing.sources, "map.tmx", map);
        free(map);
        importing_run(&importing, "map.tmx");
        SwWorld *world = world_of(&importing);
        sw_world_step(world);
        SwRayHit hit;
        SwRayQuery query = {{4, 0}, {0, 1}, 100, UINT64_MAX};
        assert_int_equal(sw_raycast(world, &query, &hit), CASES[i].collides);
        if (CASES[i].collides) assert_true(fabs(hit.point.y - 12) < 0.01);
        sw_world_free(world);
        importing_free(&importing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_drawn_as_tiled_draws_it),
        cmocka_unit_test(xml_and_json_make_the_same_files),
        cmocka_unit_test(tiles_and_objects_collide_where_tiled_shows_their_shapes),
        cmocka_unit_test(layers_and_objects_keep_their_settings_classes_and_properties),
        cmocka_unit_test(a_template_is_a_prefab_whose_placements_list_only_what_differs),
        cmocka_unit_test(an_instance_can_empty_a_file_and_change_the_type_of_a_property),
        cmocka_unit_test(a_tileset_alone_gives_frames_animations_and_terrains),
        cmocka_unit_test(a_graph_can_look_up_the_property_of_a_tile_that_a_cell_shows),
        cmocka_unit_test(maps_share_their_tilesets_and_templates_and_follow_their_source),
        cmocka_unit_test(an_infinite_map_keeps_its_chunks_where_they_are),
        cmocka_unit_test(every_spelling_of_a_layer_gives_the_same_cells),
        cmocka_unit_test(json_from_before_lists_of_properties_and_tiles_reads_alike),
        cmocka_unit_test(tiles_can_be_parts_of_pictures_embedded_and_fitted_to_their_cells),
        cmocka_unit_test(what_cannot_be_carried_over_is_named),
        cmocka_unit_test(a_faulty_map_is_refused_with_file_line_and_cause),
        cmocka_unit_test(a_capsule_and_an_added_picture_keep_their_kind),
        cmocka_unit_test(classes_take_their_defaults_from_the_nearest_tiled_project),
        cmocka_unit_test(too_many_objects_are_refused_by_name),
        cmocka_unit_test(a_picture_may_be_an_aseprite_file_and_a_path_may_have_backslashes),
        cmocka_unit_test(an_enum_gives_its_choices_or_a_warning),
        cmocka_unit_test(a_path_from_another_system_is_followed_or_its_fault_named),
        cmocka_unit_test(a_tile_object_without_shapes_collides_when_its_properties_ask),
        cmocka_unit_test(limits_hold_on_both_sides),
        cmocka_unit_test(a_layer_takes_256_tile_offsets_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
