/* What all formats share: drafts, laying them into a project, and importing again. */
#include "tests/unit/import/importing.h"

#include "core/base/random.h"
#include "core/import/classes.h"
#include "core/import/draft_private.h"
#include "core/import/inflate.h"
#include "core/import/pictures.h"
#include "core/import/source_paths.h"
#include "core/import/tile_stack.h"
#include "core/import/tilemap_data.h"
#include "core/project/asset_edits.h"
#include "core/project/canonical.h"
#include "core/project/file_edits.h"
#include "tests/unit/seeds.h"

#include <zlib.h>
#include <zstd.h>

#define SCENE "scenes/map.scene.json"
#define TILES "art/tiles.png"
#define TEXTURE TILES ".json"
#define GRAPH "behaviors/Enemy.graph.json"

static const SwColor RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255};

/* A source as a reader would draft it. What is NULL is not in it. */
typedef struct {
    const char *objects;
    const char *texture, *variables, *prefab;
    const char *path;    /* "map.tmx" when left out. */
    const char *tileset; /* The origin of the picture; the source when left out. */
    const char *image;   /* "tiles.png" when left out. */
} Source;

static Importing begin(void)
{
    Importing importing = importing_new();
    fixture_write_picture(importing.sources, "tiles.png", 64, 16, RED);
    return importing;
}

static SwDraft *new_draft(Importing *importing, const char *path)
{
    return sw_draft_new(&(SwImportDef){path, importing->sources});
}

static SwData *data_within(const char *key, const char *brackets, const char *text)
{
    char *json = sw_format("{'%s': %c%s%c}", key, brackets[0], text, brackets[1]);
    SwData *data = fixture_data(json);
    free(json);
    return data;
}

static bool try_source(Importing *importing, Source source)
{
    const char *path = source.path ? source.path : "map.tmx";
    SwDraft *draft = new_draft(importing, path);
    if (source.texture)
        sw_draft_copy_picture(draft, source.tileset ? source.tileset : path, "",
                              source.image ? source.image : "tiles.png", NULL, NULL)
            ->data = fixture_data(source.texture);
    if (source.variables)
        sw_draft_class(draft, path, "", "Enemy")->data =
            data_within("variables", "{}", source.variables);
    if (source.prefab)
        sw_draft_add(draft, SW_FILE_PREFAB, "crate.tx", "", "crate")->data =
            fixture_data(source.prefab);
    if (source.objects)
        sw_draft_add(draft, SW_FILE_SCENE, path, "", sw_draft_stem(draft, path))->data =
            data_within("objects", "[]", source.objects);
    return importing_apply(importing, sw_draft_finish(draft, &importing->err));
}

static void import_with_warnings(Importing *importing, Source source, int warning_count)
{
    if (!try_source(importing, source)) fail_msg("%s", importing->err.cause);
    if (importing->made.warnings.count != warning_count)
        sw_faults_print(&importing->made.warnings, stderr);
    assert_int_equal(importing->made.warnings.count, warning_count);
    importing_check(importing);
}

static void import(Importing *importing, Source source)
{
    import_with_warnings(importing, source, 0);
}

static void edit_data(Importing *importing, const char *path, SwData *data)
{
    sw_edit_begin(importing->project, "Edit");
    assert_true(sw_edit_write(importing->project, path, data, NULL));
    sw_edit_end(importing->project);
}

static void edit(Importing *importing, const char *path, const char *json)
{
    edit_data(importing, path, fixture_data(json));
}

static void edit_scene(Importing *importing, const char *objects)
{
    edit_data(importing, SCENE, data_within("objects", "[]", objects));
}

static SwData *saved(Importing *importing, const char *path)
{
    const SwDocument *document = sw_project_document(importing->project, path);
    if (!document) fail_msg("there is no %s", path);
    return sw_document_canonical(importing->project, document);
}

/* Takes both. */
static void assert_data(SwData *got, SwData *want)
{
    if (!sw_data_equal(got, want)) {
        SwBuffer text = {0};
        sw_json_write_line(&text, got);
        sw_buffer_add_text(&text, "\nwant ");
        sw_json_write_line(&text, want);
        fail_msg("got %s", text.bytes);
    }
    sw_data_unref(got);
    sw_data_unref(want);
}

static void assert_file(Importing *importing, const char *path, const char *json)
{
    assert_data(saved(importing, path), fixture_data(json));
}

static void assert_scene(Importing *importing, const char *objects)
{
    assert_data(saved(importing, SCENE), data_within("objects", "[]", objects));
}

static char *all_files(SwProject *project)
{
    SwBuffer text = {0};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwBuffer bytes = {0};
        sw_project_write_document(project, sw_project_document(project, path), &bytes);
        sw_buffer_printf(&text, "%s %lu\n", path,
                         crc32(0, (const Bytef *)bytes.bytes, (uInt)bytes.size));
        sw_buffer_free(&bytes);
    }
    return sw_buffer_take(&text);
}

/* Takes `before`. */
static void assert_files_are(SwProject *project, char *before)
{
    char *now = all_files(project);
    assert_string_equal(now, before);
    free(now);
    free(before);
}

static bool has_file(const Importing *importing, const char *path)
{
    return sw_project_has_file(importing->project, path);
}

static int blue_of(Importing *importing, const char *path)
{
    SwPixels pixels;
    assert_true(sw_picture_decode(path, &sw_project_document(importing->project, path)->bytes,
                                  &pixels, NULL));
    int blue = pixels.rgba[2];
    free(pixels.rgba);
    return blue;
}

#define FRAME_0 "'0': {'rect': [0, 0, 16, 16]}"
#define FRAME_1 "'1': {'rect': [16, 0, 16, 16]}"
#define FRAMES(frames) "{'frames': {" frames "}}"
#define SPRITE(id, picture) "{'type': 'sprite', 'id': '" id "', 'picture': '" picture "'}"
#define BEHAVIOR(graph, values)                                                                    \
    "{'type': 'behavior', 'id': 'b', 'graph': '" graph "', 'variables': {" values "}}"

static const Source ONE_TILE = {SPRITE("s", "draft:" TILES "#0"), FRAMES(FRAME_0)};

static void an_import_is_one_step_and_takes_no_path_that_is_in_use(void **state)
{
    Importing importing = begin();
    edit(&importing, "scenes/MAP.scene.json", "{}");
    edit(&importing, TEXTURE, "{}"); /* Left behind by a deleted picture. */
    char *before = all_files(importing.project);
    assert_true(try_source(&importing, ONE_TILE));
    assert_false(importing.made.is_again);
    assert_string_equal(importing.made.scenes[0], "scenes/map-2.scene.json");
    assert_string_equal(importing.made.textures[0], "art/tiles-2.png");
    assert_file(&importing, importing.made.scenes[0],
                "{'objects': [" SPRITE("s", "art/tiles-2.png#0") "]}");
    char *source = sw_import_source_of(importing.project, "art/tiles-2.png");
    assert_string_equal(source, "map.tmx");
    free(source);
    assert_null(sw_import_source_of(importing.project, FIXTURE_SCENE));

    assert_string_equal(sw_project_undo_name(importing.project), "Import map.tmx");
    assert_true(sw_project_undo(importing.project));
    assert_files_are(importing.project, before);
    importing_free(&importing);
}

static void an_unchanged_source_changes_nothing_also_after_saving(void **state)
{
    Importing importing = begin();
    SwFiles *files = fixture_files("'name': 'Test'", "");
    sw_project_free(importing.project);
    importing.project = fixture_open(files);
    Source source = {"{'id': 'a', 'type': 'group', 'x': 0, 'opacity': 1, 'y': 0.1}",
                     FRAMES("'0': {'rect': [0, 0, 16, 16], 'solid': false}"), "'hp': {}"};
    import(&importing, source);
    assert_true(sw_project_save(importing.project, NULL));
    SwBuffer pack = {0};
    assert_true(sw_pack_write(files, &pack, NULL));
    sw_project_free(importing.project);
    importing.project = fixture_open(sw_pack_parse("pack", pack.bytes, pack.size, NULL));
    sw_buffer_free(&pack);

    import(&importing, source);
    assert_true(importing.made.is_again);
    assert_false(sw_project_is_modified(importing.project));
    /* A default that the reader spelled out was no change of the user's. */
    source.objects = "{'id': 'a', 'x': 5, 'opacity': 0.5}";
    import(&importing, source);
    assert_scene(&importing, source.objects);
    /* Neither it nor its undoing is taken for a change from outside. */
    for (int i = 0; i < 2; i++) {
        SwFaults faults = {0};
        assert_true(sw_project_save(importing.project, &faults));
        assert_int_equal(faults.count, 0);
        sw_project_undo(importing.project);
    }
    importing_free(&importing);
}

static void keys_tags_and_variables_merge_and_the_source_wins_a_clash(void **state)
{
    Importing importing = begin();
    Source source = {"{'id': 'a', 'name': 'Bat', 'x': 1, 'y': 1, 'z': 1, 'tags': ['p', 'q'], "
                     "'children': [" BEHAVIOR("draft:" GRAPH, "'hp': 1, 'mp': 1") "]}",
                     .variables = "'hp': {}, 'mp': {}"};
    import(&importing, source);
    edit_scene(&importing, "{'id': 'a', 'name': 'Bat', 'x': 2, 'y': 1, 'z': 2, 'tags': ['p', 'q', "
                           "'mine'], 'children': [" BEHAVIOR(GRAPH, "'hp': 2, 'mp': 1") "]}");
    source.objects = "{'id': 'a', 'name': 'Bat', 'x': 1, 'y': 3, 'z': 3, 'tags': ['q', 'r'], "
                     "'children': [" BEHAVIOR("draft:" GRAPH, "'hp': 1, 'mp': 3") "]}";
    import_with_warnings(&importing, source, 1);
    assert_true(importing_warned(&importing, "Bat: \"z\" was changed both here and in the source; "
                                             "the source's 3 replaces 2"));
    assert_scene(&importing,
                 "{'id': 'a', 'name': 'Bat', 'x': 2, 'y': 3, 'z': 3, 'tags': ['q', "
                 "'mine', 'r'], 'children': [" BEHAVIOR(GRAPH, "'hp': 2, 'mp': 3") "]}");
    importing_free(&importing);
}

static void what_was_added_under_a_removed_object_keeps_its_place(void **state)
{
    Importing importing = begin();
    import(&importing,
           (Source){"{'id': 'a', 'type': 'sprite', 'x': 9, 'children': [{'id': 'b'}]}"});
    edit_scene(&importing,
               "{'id': 'a', 'type': 'sprite', 'x': 9, 'children': [{'id': 'b'}, {'id': 'mine'}]}");
    import_with_warnings(&importing, (Source){""}, 1);
    assert_scene(&importing, "{'id': 'a', 'x': 9, 'children': [{'id': 'mine'}]}");
    importing_free(&importing);
}

static void new_objects_follow_their_neighbours_and_never_enter_a_deleted_one(void **state)
{
    Importing importing = begin();
    import(&importing, (Source){"{'id': 'a'}, {'id': 'b'}, {'id': 'gone'}"});
    edit_scene(&importing, "{'id': 'a'}, {'id': 'mine'}, {'id': 'b'}");
    import_with_warnings(&importing,
                         (Source){"{'id': 'first'}, {'id': 'b'}, {'id': 'new'}, {'id': 'a'}, "
                                  "{'id': 'gone', 'children': [{'id': 'inner'}]}"},
                         1);
    assert_true(importing_warned(&importing, "inner: the source puts it into an object that was"));
    assert_scene(&importing,
                 "{'id': 'first'}, {'id': 'b'}, {'id': 'new'}, {'id': 'mine'}, {'id': 'a'}");
    importing_free(&importing);
}

static void two_moves_that_would_make_a_circle_lose_no_object(void **state)
{
    Importing importing = begin();
    import(&importing, (Source){"{'id': 'a'}, {'id': 'b'}"});
    edit_scene(&importing, "{'id': 'b', 'children': [{'id': 'a'}]}");
    import_with_warnings(&importing, (Source){"{'id': 'a', 'children': [{'id': 'b'}]}"}, 1);
    assert_scene(&importing, "{'id': 'b', 'children': [{'id': 'a'}]}");
    importing_free(&importing);
}

static void prefabs_and_overrides_merge(void **state)
{
    Importing importing = begin();
    Source source = {"{'id': 'c', 'asset': 'draft:prefabs/crate.prefab.json', "
                     "'overrides': {'lid': {'z': 1}}}",
                     .prefab = "{'id': 'top', 'children': [{'id': 'lid'}]}"};
    import(&importing, source);
    const char *prefab = importing.made.prefabs[0];
    edit(&importing, prefab, "{'id': 'top', 'children': [{'id': 'lid'}, {'id': 'mine'}]}");
    edit_scene(&importing, "{'id': 'c', 'asset': 'prefabs/crate.prefab.json', "
                           "'overrides': {'lid': {'z': 1, 'children': [{'id': 'bow'}]}}}");
    source.prefab = "{'id': 'top', 'children': [{'id': 'lid', 'y': 4}]}";
    source.objects = "{'id': 'c', 'asset': 'draft:prefabs/crate.prefab.json'}";
    import(&importing, source);
    assert_file(&importing, importing.made.prefabs[0],
                "{'id': 'top', 'children': [{'id': 'lid', 'y': 4}, {'id': 'mine'}]}");
    assert_scene(&importing, "{'id': 'c', 'asset': 'prefabs/crate.prefab.json', "
                             "'overrides': {'lid': {'children': [{'id': 'bow'}]}}}");
    importing_free(&importing);
}

static void nodes_survive_and_keep_the_variables_that_they_use(void **state)
{
    Importing importing = begin();
    import(&importing, (Source){.variables = "'hp': {}, 'mp': {}, 'kind': {}"});
#define NODES                                                                                      \
    "'nodes': {'go': {'type': 'on_start', 'next': {'then': 'say'}}, "                              \
    "'say': {'type': 'log', 'in': {'value': {'expr': 'hp + 1'}}}}"
    edit(&importing, GRAPH, "{'variables': {'hp': {}, 'mp': {}, 'kind': {'value': 4}}, " NODES "}");
    import_with_warnings(&importing, (Source){.variables = "'kind': {'type': 'text'}"}, 2);
    assert_true(importing_warned(&importing, "\"variables/hp\" is gone from the source, and kept"));
    SwData *graph = saved(&importing, GRAPH);
    assert_int_equal(sw_data_count(sw_data_get(graph, "nodes")), 2);
    assert_data(sw_data_ref(sw_data_get(graph, "variables")),
                fixture_data("{'hp': {}, 'kind': {'type': 'text'}}"));
    sw_data_unref(graph);
    importing_free(&importing);
}

static void frames_merge_by_name_and_those_in_use_stay(void **state)
{
    Importing importing = begin();
    import(&importing, (Source){"", FRAMES(FRAME_0 ", " FRAME_1 ", '2': {'rect': [32, 0, 16, 16]}, "
                                                   "'3': {'rect': [48, 0, 16, 16]}")});
    edit(&importing, TEXTURE,
         FRAMES("'0': {'rect': [0, 0, 16, 16], 'solid': true}, " FRAME_1
                ", '2': {'rect': [32, 0, 16, 16]}"));
    edit_scene(&importing, SPRITE("mine", TILES "#1"));
    import_with_warnings(
        &importing,
        (Source){SPRITE("s", "draft:" TILES "#3"),
                 FRAMES("'0': {'rect': [0, 0, 8, 8]}, '3': {'rect': [48, 0, 16, 16]}")},
        2);
    assert_file(&importing, TEXTURE,
                FRAMES("'0': {'rect': [0, 0, 8, 8], 'solid': true}, " FRAME_1
                       ", '3': {'rect': [48, 0, 16, 16]}"));
    importing_free(&importing);
}

static void maps_share_a_tileset_and_either_brings_it_up_to_date(void **state)
{
    Importing importing = begin();
    Source a = {"", FRAMES(FRAME_0), .tileset = "set.tsx"};
    Source b = {"", FRAMES(FRAME_0 ", " FRAME_1), .path = "deep/b.tmx", .tileset = "set.tsx"};
    import(&importing, a);
    edit(&importing, TEXTURE, FRAMES("'0': {'rect': [0, 0, 16, 16], 'friction': 0}"));
    import(&importing, b);
    assert_string_equal(importing.made.textures[0], TILES);

    fixture_write_picture(importing.sources, "tiles.png", 64, 16, BLUE);
    a.texture = FRAMES("'0': {'rect': [0, 0, 16, 16], 'bounciness': 1}");
    import(&importing, a);
    assert_int_equal(blue_of(&importing, TILES), 255);
    const char *tuned = FRAMES("'0': {'rect': [0, 0, 16, 16], 'bounciness': 0.5}, " FRAME_1);
    assert_file(&importing, TEXTURE,
                FRAMES("'0': {'rect': [0, 0, 16, 16], 'friction': 0, 'bounciness': 1}, " FRAME_1));
    edit(&importing, TEXTURE, tuned);
    b.texture = FRAMES("'0': {'rect': [0, 0, 16, 16], 'bounciness': 1}, " FRAME_1);
    import(&importing, b);
    assert_file(&importing, TEXTURE, tuned);
    importing_free(&importing);
}

static void an_import_that_would_change_what_another_relies_on_takes_a_copy(void **state)
{
    Importing importing = begin();
    Source b = ONE_TILE;
    b.path = "b.tmx";
    import(&importing, ONE_TILE);
    import(&importing, b);
    assert_string_equal(importing.made.textures[0], TILES);
    fixture_write_picture(importing.sources, "tiles.png", 64, 16, BLUE);
    import(&importing, b);
    assert_string_equal(importing.made.textures[0], TILES);

    edit(&importing, TEXTURE, FRAMES("'0': {'rect': [0, 0, 16, 16], 'solid': true}"));
    b.texture = FRAMES("'0': {'rect': [0, 0, 8, 8]}");
    import_with_warnings(&importing, b, 1);
    assert_file(&importing, TEXTURE, FRAMES("'0': {'rect': [0, 0, 16, 16], 'solid': true}"));
    assert_file(&importing, "art/tiles-2.png.json",
                FRAMES("'0': {'rect': [0, 0, 8, 8], 'solid': true}"));
    assert_file(&importing, "scenes/b.scene.json",
                "{'objects': [" SPRITE("s", "art/tiles-2.png#0") "]}");
    importing_free(&importing);
}

static void a_picture_of_the_users_is_shared_and_never_overwritten(void **state)
{
    Importing importing = begin();
    SwBuffer png = {0};
    assert_true(importing.sources->read(importing.sources, "tiles.png", &png, NULL));
    sw_edit_begin(importing.project, "Add");
    assert_true(sw_edit_write_bytes(importing.project, "mine.png", &png, NULL));
    sw_edit_end(importing.project);
    sw_buffer_free(&png);
    import(&importing, ONE_TILE);
    assert_scene(&importing, SPRITE("s", "mine.png#0"));
    fixture_write_picture(importing.sources, "tiles.png", 64, 16, BLUE);
    import_with_warnings(&importing, ONE_TILE, 1);
    assert_scene(&importing, SPRITE("s", TILES "#0"));
    assert_int_equal(blue_of(&importing, "mine.png"), 0);
    assert_int_equal(blue_of(&importing, TILES), 255);
    importing_free(&importing);
}

static void classes_of_one_name_share_a_graph_unless_they_disagree(void **state)
{
    Importing importing = begin();
    import(&importing, (Source){.variables = "'hp': {}"});
    import(&importing, (Source){.variables = "'hp': {}, 'mp': {}", .path = "b.tmx"});
    import(&importing, (Source){.variables = "'hp': {'type': 'text'}", .path = "c.tmx"});
    import(&importing, (Source){.variables = ""});
    assert_file(&importing, GRAPH, "{'variables': {'hp': {}, 'mp': {}}}");
    assert_file(&importing, "behaviors/Enemy-2.graph.json",
                "{'variables': {'hp': {'type': 'text'}}}");
    importing_free(&importing);
}

static void the_record_follows_files_that_are_renamed(void **state)
{
    Importing importing = begin();
    import(&importing, ONE_TILE);
    assert_true(sw_edit_move_asset(importing.project, "art/", "pictures/", NULL));
    assert_true(sw_edit_move_asset(importing.project, SCENE, "cave.scene.json", NULL));
    assert_true(sw_edit_move_asset(importing.project, "imports/", "sources/", NULL));
    import(&importing, (Source){SPRITE("s", "draft:" TILES "#1"), FRAMES(FRAME_1)});
    assert_false(has_file(&importing, SCENE) || has_file(&importing, TILES));
    assert_file(&importing, "cave.scene.json",
                "{'objects': [" SPRITE("s", "pictures/tiles.png#1") "]}");
    importing_free(&importing);
}

static void files_that_the_source_dropped_go_unless_changed_or_in_use(void **state)
{
    Importing importing = begin();
    Source all = ONE_TILE;
    all.variables = "'hp': {}";
    all.prefab = "{'id': 'top'}";
    import(&importing, all);
    edit(&importing, GRAPH, "{'variables': {'hp': {'value': 3}}}");
    edit(&importing, FIXTURE_SCENE, "{'objects': [{'asset': 'prefabs/crate.prefab.json'}]}");
    import_with_warnings(&importing, (Source){0}, 2);
    assert_false(has_file(&importing, SCENE) || has_file(&importing, TILES) ||
                 has_file(&importing, TEXTURE));
    assert_true(has_file(&importing, GRAPH) && has_file(&importing, "prefabs/crate.prefab.json"));
    importing_free(&importing);
}

static void a_deleted_file_is_made_again_and_a_broken_one_stops_the_import(void **state)
{
    Importing importing = begin();
    SwFiles *files = fixture_files("'name': 'Test'", "");
    sw_project_free(importing.project);
    importing.project = fixture_open(files);
    import(&importing, ONE_TILE);
    assert_true(sw_edit_delete_asset(importing.project, TILES, NULL));
    import_with_warnings(&importing, ONE_TILE, 1);
    assert_file(&importing, TEXTURE, FRAMES(FRAME_0));
    assert_true(sw_project_save(importing.project, NULL));

    fixture_write_picture(importing.sources, "tiles.png", 64, 16, BLUE);
    for (const char *const *path = SW_KEYS(SCENE, "imports/map.import.json"); *path; path++) {
        fixture_write(files, *path, "<<<<<<< HEAD");
        sw_project_reload(importing.project);
        char *before = all_files(importing.project);
        assert_false(try_source(&importing, ONE_TILE));
        assert_string_equal(importing.err.file, *path);
        assert_files_are(importing.project, before);
    }
    importing_free(&importing);
}

static void odd_values_and_objects_are_left_out_by_name(void **state)
{
    Importing importing = begin();
    import_with_warnings(&importing,
                         (Source){"{'id': 'a', 'name': 'Fog', 'opacity': 7}, {'id': 'a'}, "
                                  "{'id': 'x/y', 'children': [{}]}, "
                                  "{'name': 'Lost', 'type': 'sprite', 'picture': 'no.png'}"},
                         2);
    assert_true(importing_warned(&importing, "Fog: a value is left out: \"opacity\""));
    assert_true(importing_warned(&importing, "an object is left out: Lost"));
    assert_scene(&importing, "{'id': 'a', 'name': 'Fog'}, {'id': 'a-2'}, "
                             "{'id': 'x_y', 'children': [{'id': 'x_y-part'}]}");
    importing_free(&importing);
}

static void no_file_is_made_that_would_not_open_again(void **state)
{
    Importing importing = begin();
    char *before = all_files(importing.project);
    assert_false(try_source(&importing, (Source){"", .path = "caf\xe9.tmx"}));
    assert_contains(importing.err.cause, "UTF-8");
    assert_files_are(importing.project, before);

    SwDraft *draft = new_draft(&importing, "map.tmx");
    sw_draft_add(draft, SW_FILE_PREFAB, "map.tmx", "", "crate")->data =
        sw_draft_object("group", "top", "caf\xe9");
    assert_null(sw_draft_finish(draft, &importing.err));
    assert_contains(importing.err.cause, "UTF-8");
    importing_free(&importing);
}

static void files_that_fit_are_refused_when_their_record_would_not(void **state)
{
    enum { NAME_SIZE = 33 << 20 };
    Importing importing = begin();
    char *before = all_files(importing.project), *name = sw_alloc(NAME_SIZE + 1);
    memset(name, 'a', NAME_SIZE);
    SwDraft *draft = new_draft(&importing, "map.tmx");
    SwData *crate = sw_draft_object("group", "top", NULL);
    sw_data_put(&crate, "name", sw_data_text(name));
    sw_draft_add(draft, SW_FILE_PREFAB, "map.tmx", "1", "crate")->data = sw_data_ref(crate);
    sw_draft_add(draft, SW_FILE_PREFAB, "map.tmx", "2", "crate")->data = crate;
    sw_draft_anchor(draft);
    assert_false(importing_apply(&importing, draft));
    assert_contains(importing.err.cause, "record of this import cannot be kept");
    assert_contains(importing.err.cause, "64 MB");
    assert_files_are(importing.project, before);
    free(name);
    importing_free(&importing);
}

static void nesting_is_refused_past_its_limit(void **state)
{
    for (int depth = SW_MAX_NESTING; depth <= SW_MAX_NESTING + 1; depth++) {
        Importing importing = begin();
        SwData *object = NULL, *objects = NULL;
        for (int i = 0; i < depth; i++) {
            SwData *parent = sw_draft_object("group", "g", NULL);
            sw_draft_add_child(&parent, object);
            object = parent;
        }
        sw_data_append(&objects, object);
        SwDraft *draft = new_draft(&importing, "map.tmx");
        sw_data_put(&sw_draft_add(draft, SW_FILE_SCENE, "map.tmx", "", "map")->data, "objects",
                    objects);
        bool is_done = importing_apply(&importing, sw_draft_finish(draft, &importing.err));
        assert_int_equal(is_done, depth == SW_MAX_NESTING);
        assert_true(is_done || importing.err.code == SW_ERROR_LIMIT);
        importing_free(&importing);
    }
}

static void stacked_tiles_climb_into_maps_of_their_own(void **state)
{
    SwDraft *draft = sw_draft_new(&(SwImportDef){"map.tmx"});
    SwTileStack *stack = sw_tile_stack_new(draft, "map.tmx", 3, 8, 8);
    int a = sw_tile_stack_tile(stack, "a.png#0"), b = sw_tile_stack_tile(stack, "a.png#1");
    assert_true(sw_tile_stack_add(stack, -1, 2, sw_cell_make(a, 0)));
    assert_true(sw_tile_stack_add(stack, 1, 2, sw_cell_make(a, 0)));
    assert_true(sw_tile_stack_add(stack, 1, 2, sw_cell_make(b, SW_FLIP_HORIZONTAL)));
#define MAP "'type': 'tilemap', 'cell_width': 8, 'cell_height': 8, 'first_row': 2, "
    assert_data(sw_tile_stack_object(stack, "m", "A/B", NULL),
                fixture_data("{" MAP "'id': 'm', 'name': 'A_B', 'first_column': -1, "
                             "'tiles': ['a.png#0'], 'rows': ['1 . 1'], 'children': [{" MAP
                             "'id': 'm-2', 'name': 'A_B 2', 'first_column': 1, "
                             "'tiles': ['a.png#1'], 'rows': ['1h']}]}"));
    for (int i = 2; i < SW_MAX_STACKED_TILES; i++)
        assert_true(sw_tile_stack_add(stack, 1, 2, sw_cell_make(a, 0)));
    assert_false(sw_tile_stack_add(stack, 1, 2, sw_cell_make(a, 0)));
    assert_int_equal(draft->fault.code, SW_ERROR_LIMIT);
    sw_tile_stack_free(stack);
    sw_draft_free(draft);
}

static void fields_get_names_that_formulas_can_use(void **state)
{
    static const char *const cases[][3] = {
        {"hit points", "{}", "hit_points"},
        {"hit-points", "{}", "hit_points_2"},
        {"hit points", "{}", "hit_points"},
        {"hit points", "{'type': 'text'}", "hit_points_3"},
        {"2nd", "{}", "_2nd"},
        {"not", "{}", "_not"},
        {"", "{}", "_"},
        {"größe", "{}", "größe"},
    };
    SwDraft *draft = sw_draft_new(&(SwImportDef){"map.tmx"});
    SwDraftFile *graph = sw_draft_class(draft, "map.tmx", "", "Enemy");
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_string_equal(sw_class_declare(draft, graph, cases[i][0], fixture_data(cases[i][1])),
                            cases[i][2]);
    sw_draft_free(draft);
}

static void paths_have_one_spelling(void **state)
{
    static const char *const located[][3] = {
        {"a/map.tmx", "..\\art\\.\\x.png", "art/x.png"},
        {"map.tmx", "../../x.png", "../../x.png"},
        {"/a/map.tmx", "../../x.png", "/x.png"},
        {"a/map.tmx", "/b//x.png", "/b/x.png"},
    };
    static const char *const ways[][3] = {
        {"/a/game", "/a/gamer/x", "../gamer/x"}, {"/a/game", "/a/game/x", "x"}, {"/", "/x", "x"}};
    SwDraft *draft = sw_draft_new(&(SwImportDef){"map.tmx"});
    for (int i = 0; i < SW_COUNT(located); i++)
        assert_string_equal(sw_draft_locate(draft, located[i][0], located[i][1]), located[i][2]);
    for (int i = 0; i < SW_COUNT(ways); i++) {
        char *way = sw_path_from(ways[i][0], ways[i][1]);
        assert_string_equal(way, ways[i][2]);
        free(way);
    }
    sw_draft_free(draft);
}

static bool inflates(SwCompression compression, const void *packed, size_t packed_size,
                     uint64_t size)
{
    SwDraft *draft = sw_draft_new(&(SwImportDef){"map.tmx"});
    uint8_t *bytes = sw_draft_inflate(draft, "map.tmx", 1, compression, packed, packed_size, size);
    bool is_done = bytes && bytes[size - 1] == 7;
    assert_int_equal(sw_draft_has_failed(draft), !is_done);
    free(bytes);
    sw_draft_free(draft);
    return is_done;
}

static void inflating_gives_exactly_what_is_expected(void **state)
{
    uint8_t plain[1000], packed[2][100];
    memset(plain, 7, sizeof plain);
    uLongf sizes[2] = {sizeof packed[0],
                       ZSTD_compress(packed[1], sizeof packed[1], plain, sizeof plain, 3)};
    assert_int_equal(compress(packed[0], &sizes[0], plain, sizeof plain), Z_OK);
    for (int i = 0; i < 2; i++) {
        SwCompression compression = i ? SW_COMPRESSION_ZSTD : SW_COMPRESSION_ZLIB;
        assert_true(inflates(compression, packed[i], sizes[i], sizeof plain));
        assert_false(inflates(compression, packed[i], sizes[i], sizeof plain - 1));
        assert_false(inflates(compression, packed[i], sizes[i], sizeof plain + 1));
        assert_false(inflates(compression, packed[i], sizes[i] - 1, sizeof plain));
        assert_false(inflates(compression, packed[i], sizes[i], UINT64_MAX));
    }
    SwBuffer bytes = {0};
    assert_true(sw_base64_decode(" aGk/\n/w== ", 11, &bytes));
    assert_string_equal(bytes.bytes, "hi?\xff");
    assert_false(sw_base64_decode("aGk*", 4, &bytes) || sw_base64_decode("aGkaG", 5, &bytes));
    sw_buffer_free(&bytes);
}

static bool cancel(double share, void *user) { return false; }

static void a_draft_keeps_to_its_limits_and_merges_repeated_warnings(void **state)
{
    Importing importing = begin();
    SwDraft *draft = new_draft(&importing, "map.tmx");
    for (int line = 4; line < 7; line++) sw_draft_warn(draft, "map.tmx", line, "no text");
    assert_true(sw_draft_spend(draft, "map.tmx", SW_MAX_DRAFT_BYTES));
    assert_true(importing_apply(&importing, sw_draft_finish(draft, NULL)));
    assert_int_equal(importing.made.warnings.count, 1);
    assert_int_equal(importing.made.warnings.entries[0].line, 4);
    assert_true(importing_warned(&importing, "no text (3 times)"));

    draft = new_draft(&importing, "map.tmx");
    assert_false(sw_draft_spend(draft, "map.tmx", SW_MAX_DRAFT_BYTES + UINT64_C(1)));
    assert_null(sw_draft_finish(draft, &importing.err));
    assert_int_equal(importing.err.code, SW_ERROR_LIMIT);

    draft = new_draft(&importing, "map.tmx");
    for (int i = 0; i <= SW_MAX_DRAFT_FILES; i++) {
        assert_false(sw_draft_has_failed(draft));
        sw_draft_add(draft, SW_FILE_SCENE, "map.tmx", sw_draft_text(draft, "%d", i), "level");
    }
    assert_null(sw_draft_finish(draft, NULL));

    assert_null(sw_import_read(&(SwImportDef){"a.tmx", importing.sources, cancel}, &importing.err));
    assert_int_equal(importing.err.code, SW_ERROR_NONE);
    assert_false(importing_try(&importing, "tiles.png"));
    assert_int_equal(importing.err.code, SW_ERROR_TYPE);
    importing_free(&importing);
}

/* A scene of tilemaps. The source has objects below SOURCE_OBJECTS, and the user adds the rest. */
enum { SOURCE_OBJECTS = 10, OBJECTS = 14, SIDE = 3, TOP = -1 };

typedef struct {
    bool exists;
    int parent, rank, x;
    SwCell cells[SIDE * SIDE];
} Thing;

typedef struct {
    Thing things[OBJECTS];
} Model;

static bool is_inside(const Model *model, int thing, int ancestor)
{
    while (thing != TOP && thing != ancestor) thing = model->things[thing].parent;
    return thing != TOP;
}

static void change_one(Model *model, SwRng *rng, const Model *base, bool is_user)
{
    int count = is_user ? OBJECTS : SOURCE_OBJECTS, index = (int)sw_rng_below(rng, count);
    int parent = (int)sw_rng_below(rng, count), choice = (int)sw_rng_below(rng, 8);
    int value = (int)sw_rng_below(rng, 100);
    Thing *thing = &model->things[index];
    if (!model->things[parent].exists) parent = TOP;
    if (!thing->exists) {
        bool is_new = is_user ? index >= SOURCE_OBJECTS : !base || !base->things[index].exists;
        if (is_new) *thing = (Thing){true, parent, value};
    } else if (choice == 0) {
        for (int i = 0; i < OBJECTS; i++)
            if (model->things[i].exists && is_inside(model, i, index))
                model->things[i].exists = false;
    } else if (choice == 1) {
        if (!is_inside(model, parent, index)) thing->parent = parent;
    } else if (choice == 2) {
        thing->rank = value;
    } else if (choice == 3) {
        thing->x = value % 3;
    } else {
        thing->cells[sw_rng_below(rng, SIDE * SIDE)] = sw_cell_make(value % 3, value / 50);
    }
}

static Model changed(const Model *base, SwRng *rng, int count, bool is_user)
{
    Model model = base ? *base : (Model){0};
    while (count--) change_one(&model, rng, base, is_user);
    return model;
}

static SwTileNumbers two_tiles(const char *prefix)
{
    SwTileNumbers numbers = {0};
    for (int i = 0; i < 2; i++) {
        char *asset = sw_format("%s" TILES "#%d", prefix, i);
        sw_tile_number(&numbers, asset);
        free(asset);
    }
    return numbers;
}

static SwData *objects_under(const Model *model, int parent, const SwTileNumbers *numbers)
{
    SwData *list = NULL;
    for (int place = 0; place < 100 * OBJECTS; place++) {
        int index = place % OBJECTS;
        const Thing *thing = &model->things[index];
        if (!thing->exists || thing->parent != parent || thing->rank != place / OBJECTS) continue;
        SwData *object = sw_draft_object("tilemap", (char[]){(char)('a' + index), '\0'}, NULL);
        if (thing->x) sw_data_put(&object, "x", sw_data_number(thing->x));
        SwCells *cells = NULL;
        for (int i = 0; i < SIDE * SIDE; i++)
            sw_cells_set(&cells, i % SIDE - 1, i / SIDE - 1, thing->cells[i], NULL);
        sw_tilemap_data_write(&object, cells, numbers);
        sw_cells_unref(cells);
        sw_data_put(&object, "children", objects_under(model, index, numbers));
        sw_data_append(&list, object);
    }
    return list;
}

static SwData *scene_of(const Model *model, const char *prefix)
{
    SwTileNumbers numbers = two_tiles(prefix);
    SwData *objects = objects_under(model, TOP, &numbers), *scene = NULL;
    sw_data_put(&scene, "objects", objects ? objects : sw_data_list());
    sw_tile_numbers_free(&numbers);
    return scene;
}

static void import_model(Importing *importing, const Model *model)
{
    SwDraft *draft = new_draft(importing, "map.tmx");
    sw_draft_copy_picture(draft, "map.tmx", "", "tiles.png", NULL, NULL)->data =
        fixture_data(FRAMES(FRAME_0 ", " FRAME_1));
    sw_draft_add(draft, SW_FILE_SCENE, "map.tmx", "", "map")->data = scene_of(model, "draft:");
    assert_true(importing_apply(importing, sw_draft_finish(draft, NULL)));
    importing_check(importing);
}

static const char *broken_law(Importing *importing, int index, const Thing *base, const Thing *mine,
                              const Thing *theirs)
{
    const SwItem *item = sw_document_find(sw_project_document(importing->project, SCENE),
                                          (char[]){(char)('a' + index), '\0'});
    bool has_warned = importing->made.warnings.count > 0;
    if (base->exists && !mine->exists) return item ? "a deleted object is back" : NULL;
    if (base->exists && !theirs->exists) return item && !has_warned ? "it should be gone" : NULL;
    if (!mine->exists) return theirs->exists && !item && !has_warned ? "a new one is lost" : NULL;
    if (!item) return "an object is lost";
    if (!theirs->exists) base = theirs = mine;

    int parent = item->parent->id ? item->parent->id->chars[0] - 'a' : TOP;
    if (parent != (theirs->parent != base->parent ? theirs : mine)->parent &&
        !(has_warned && parent == mine->parent))
        return "it has the wrong parent";
    if (sw_data_as_number(sw_data_get(item->keys, "x"), 0) !=
        (theirs->x != base->x ? theirs : mine)->x)
        return "it has the wrong x";
    SwTileNumbers numbers = two_tiles("");
    SwCells *cells = sw_tilemap_data_read(item->keys, &numbers);
    const char *law = NULL;
    for (int i = 0; i < SIDE * SIDE; i++) {
        SwCell want = (theirs->cells[i] != base->cells[i] ? theirs : mine)->cells[i];
        if (sw_cells_get(cells, i % SIDE - 1, i / SIDE - 1) != want) law = "a cell is wrong";
        if (want != mine->cells[i] && mine->cells[i] != base->cells[i] && !has_warned)
            law = "a cell was painted over in silence";
    }
    sw_cells_unref(cells);
    sw_tile_numbers_free(&numbers);
    return law;
}

static void random_changes_on_both_sides_are_all_kept(void **state)
{
    Seeds seeds = seeds_up_to(100);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Importing importing = begin();
        Model base = changed(NULL, &rng, 40, false);
        Model mine = changed(&base, &rng, (int)(seed % 4) * 8, true);
        Model theirs = changed(&base, &rng, 1 + (int)(seed % 5) * 6, false);
        import_model(&importing, &base);
        edit_data(&importing, SCENE, scene_of(&mine, ""));
        char *before = all_files(importing.project);
        import_model(&importing, &theirs);
        for (int i = 0; i < OBJECTS; i++) {
            const char *law =
                broken_law(&importing, i, &base.things[i], &mine.things[i], &theirs.things[i]);
            if (law) fail_msg("seed %u, object %c: %s", seed, 'a' + i, law);
        }
        if (seed % 4 == 0) {
            assert_int_equal(importing.made.warnings.count, 0);
            assert_data(saved(&importing, SCENE), scene_of(&theirs, ""));
        }
        uint64_t revision = sw_project_revision(importing.project);
        import_model(&importing, &theirs);
        assert_int_equal(sw_project_revision(importing.project), revision);
        if (sw_str_ends_with(sw_project_undo_name(importing.project), "again"))
            sw_project_undo(importing.project);
        assert_files_are(importing.project, before);
        importing_free(&importing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_import_is_one_step_and_takes_no_path_that_is_in_use),
        cmocka_unit_test(an_unchanged_source_changes_nothing_also_after_saving),
        cmocka_unit_test(keys_tags_and_variables_merge_and_the_source_wins_a_clash),
        cmocka_unit_test(what_was_added_under_a_removed_object_keeps_its_place),
        cmocka_unit_test(new_objects_follow_their_neighbours_and_never_enter_a_deleted_one),
        cmocka_unit_test(two_moves_that_would_make_a_circle_lose_no_object),
        cmocka_unit_test(prefabs_and_overrides_merge),
        cmocka_unit_test(nodes_survive_and_keep_the_variables_that_they_use),
        cmocka_unit_test(frames_merge_by_name_and_those_in_use_stay),
        cmocka_unit_test(maps_share_a_tileset_and_either_brings_it_up_to_date),
        cmocka_unit_test(an_import_that_would_change_what_another_relies_on_takes_a_copy),
        cmocka_unit_test(a_picture_of_the_users_is_shared_and_never_overwritten),
        cmocka_unit_test(classes_of_one_name_share_a_graph_unless_they_disagree),
        cmocka_unit_test(the_record_follows_files_that_are_renamed),
        cmocka_unit_test(files_that_the_source_dropped_go_unless_changed_or_in_use),
        cmocka_unit_test(a_deleted_file_is_made_again_and_a_broken_one_stops_the_import),
        cmocka_unit_test(odd_values_and_objects_are_left_out_by_name),
        cmocka_unit_test(no_file_is_made_that_would_not_open_again),
        cmocka_unit_test(files_that_fit_are_refused_when_their_record_would_not),
        cmocka_unit_test(nesting_is_refused_past_its_limit),
        cmocka_unit_test(stacked_tiles_climb_into_maps_of_their_own),
        cmocka_unit_test(fields_get_names_that_formulas_can_use),
        cmocka_unit_test(paths_have_one_spelling),
        cmocka_unit_test(inflating_gives_exactly_what_is_expected),
        cmocka_unit_test(a_draft_keeps_to_its_limits_and_merges_repeated_warnings),
        cmocka_unit_test(random_changes_on_both_sides_are_all_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
