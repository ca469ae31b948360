#include "core/import/aseprite/sprite.h"
#include "core/project/animation.h"
#include "tests/unit/import/ase_files.h"
#include "tests/unit/import/importing.h"

#define SOURCE "hero.aseprite"
#define RED 255, 0, 0, 255
#define GREEN 0, 255, 0, 255
#define BLUE 0, 0, 255, 255
#define WHITE 255, 255, 255, 255
#define CLEAR 0, 0, 0, 0
#define BYTES(...) ((const uint8_t[]){__VA_ARGS__})

static Importing importing;

static int set_up(void **state)
{
    importing = importing_new();
    return 0;
}

static int tear_down(void **state)
{
    importing_free(&importing);
    return 0;
}

static void import(Ase *ase)
{
    ase_save(ase, importing.sources, SOURCE);
    importing_run(&importing, SOURCE);
}

static void assert_path_refused(const char *path, SwErrorCode code, const char *cause)
{
    assert_false(importing_try(&importing, path));
    assert_contains(importing.err.cause, cause);
    assert_int_equal(importing.err.code, code);
}

static void assert_refused(Ase *ase, SwErrorCode code, const char *cause)
{
    ase_save(ase, importing.sources, SOURCE);
    assert_path_refused(SOURCE, code, cause);
    assert_string_equal(importing.err.file, SOURCE);
}

static void assert_warned(const char *part)
{
    if (!importing_warned(&importing, part)) fail_msg("no warning says: %s", part);
}

static const SwTexture *sheet(void)
{
    return sw_project_texture(importing.project, importing.made.textures[0]);
}

/* `want` is all of the frame's pixels, row by row. */
static void assert_frame(const char *name, const uint8_t *want)
{
    const SwFrame *frame = sw_texture_frame(sheet(), name);
    SwPixels pixels;
    assert_non_null(frame);
    assert_true(sw_picture_decode("", &frame->picture->bytes, &pixels, NULL));
    size_t row_size = (size_t)frame->width * 4;
    for (size_t y = 0; y < (size_t)frame->height; y++) {
        size_t start = ((size_t)frame->y + y) * (size_t)pixels.width + (size_t)frame->x;
        assert_memory_equal(pixels.rgba + start * 4, want + y * row_size, row_size);
    }
    free(pixels.rgba);
}

static void assert_animation(const char *name, SwLoop loop, const char *frames)
{
    const SwAnimation *animation = sw_texture_animation(sheet(), name);
    assert_non_null(animation);
    SwBuffer names = {0};
    for (int i = 0; i < animation->step_count; i++)
        sw_buffer_add_text(&names, animation->steps[i].frame->name);
    assert_string_equal(sw_buffer_text(&names), frames);
    assert_int_equal(animation->loop, loop);
    sw_buffer_free(&names);
}

static void assert_outlines(const char *frame, const char *json)
{
    SwData *want = json ? sw_json_literal(json) : NULL;
    assert_true(sw_data_equal(sw_texture_frame(sheet(), frame)->outlines, want));
    sw_data_unref(want);
}

static void cels_are_placed_clipped_and_linked(void **state)
{
    Ase ase = ase_new(2, 2, 32, 0);
    ase_layer(&ase, "Body", ASE_VISIBLE, .opacity = 9); /* The header says that it is not set. */
    ase_cel(&ase, 0, 2, 2, BYTES(RED, GREEN, BLUE, WHITE), .x = -1, .y = 1, .is_compressed = true);
    ase_frame(&ase, 250);
    ase_linked_cel(&ase, (AseCel){0, .x = 1, .y = -1}, 0);
    ase_frame(&ase, 0);
    import(&ase);
    assert_frame("0", BYTES(CLEAR, CLEAR, GREEN, CLEAR));
    assert_frame("1", BYTES(CLEAR, BLUE, CLEAR, CLEAR));
    assert_frame("2", BYTES(CLEAR, CLEAR, CLEAR, CLEAR));
    assert_animation("all", SW_LOOP, "012");
    assert_near(sw_texture_animation(sheet(), "all")->seconds, 0.07 + 0.25 + 0.07, 1e-12);
    assert_int_equal(importing.made.warnings.count, 0);
}

static void gray_has_a_value_and_an_alpha(void **state)
{
    Ase ase = ase_new(2, 1, 16, 0);
    ase_layer(&ase, "Below", ASE_VISIBLE);
    ase_layer(&ase, "Hue", ASE_VISIBLE, .blend = SW_ASE_BLEND_HUE);
    ase_cel(&ase, 0, 2, 1, BYTES(40, 128, 200, 255));
    ase_cel(&ase, 1, 1, 1, BYTES(90, 255), .x = 1);
    import(&ase);
    assert_frame("0", BYTES(40, 40, 40, 128, 90, 90, 90, 255));
}

static void indices_follow_each_frames_palette(void **state)
{
    Ase ase = ase_new(3, 1, 8, 0);
    ase_set(&ase, 28, 1, 1); /* The clear index. */
    ase_palette(&ase, 0, 3, (SwColor[]){{RED}, {GREEN}, {BLUE}});
    ase_chunk(&ase, 0x0004); /* The old kind of palette, which the new one overrules. */
    ase_add(&ase, "211111", 1, 0, 1, 9, 9, 9);
    ase_layer(&ase, "Background", ASE_VISIBLE | ASE_BACKGROUND);
    ase_layer(&ase, "Figure", ASE_VISIBLE);
    ase_cel(&ase, 0, 3, 1, BYTES(1, 2, 2));
    ase_cel(&ase, 1, 2, 1, BYTES(1, 0), .x = 1, .z = -5);
    ase_frame(&ase, 0);
    ase_palette(&ase, 0, 1, (SwColor[]){{WHITE}});
    ase_linked_cel(&ase, (AseCel){1}, 0);
    import(&ase);
    assert_frame("0", BYTES(GREEN, BLUE, RED));
    assert_frame("1", BYTES(CLEAR, WHITE, CLEAR));

    ase = ase_new(2, 1, 8, 0);
    ase_chunk(&ase, 0x0011);
    ase_add(&ase, "21111111111", 2, 1, 1, 63, 0, 0, 2, 1, 0, 32, 63);
    ase_layer(&ase, "Old", ASE_VISIBLE);
    ase_cel(&ase, 0, 2, 1, BYTES(1, 4));
    import(&ase);
    assert_frame("0", BYTES(RED, 0, 130, 255, 255));
}

/* Worked out from the W3C's formulas. */
static void every_blend_mode_mixes_as_defined(void **state)
{
    static const uint8_t MIXED[SW_ASE_BLEND_COUNT][3] = {
        [SW_ASE_BLEND_NORMAL] = {60, 140, 250},       [SW_ASE_BLEND_MULTIPLY] = {47, 55, 29},
        [SW_ASE_BLEND_SCREEN] = {213, 185, 251},      [SW_ASE_BLEND_OVERLAY] = {171, 110, 59},
        [SW_ASE_BLEND_DARKEN] = {60, 100, 30},        [SW_ASE_BLEND_LIGHTEN] = {200, 140, 250},
        [SW_ASE_BLEND_COLOR_DODGE] = {255, 222, 255}, [SW_ASE_BLEND_COLOR_BURN] = {21, 0, 25},
        [SW_ASE_BLEND_HARD_LIGHT] = {94, 115, 246},   [SW_ASE_BLEND_SOFT_LIGHT] = {177, 106, 82},
        [SW_ASE_BLEND_DIFFERENCE] = {140, 40, 220},   [SW_ASE_BLEND_EXCLUSION] = {166, 130, 221},
        [SW_ASE_BLEND_HUE] = {61, 133, 231},          [SW_ASE_BLEND_SATURATION] = {209, 97, 19},
        [SW_ASE_BLEND_COLOR] = {54, 134, 244},        [SW_ASE_BLEND_LUMINOSITY] = {206, 106, 36},
        [SW_ASE_BLEND_ADDITION] = {255, 240, 255},    [SW_ASE_BLEND_SUBTRACT] = {140, 0, 0},
        [SW_ASE_BLEND_DIVIDE] = {255, 182, 31},
    };
    for (int mode = 0; mode < SW_ASE_BLEND_COUNT; mode++) {
        SwColor got =
            sw_ase_blend(mode, (SwColor){200, 100, 30, 255}, (SwColor){60, 140, 250, 255}, 255);
        assert_near(got.red, MIXED[mode][0], 1);
        assert_near(got.green, MIXED[mode][1], 1);
        assert_near(got.blue, MIXED[mode][2], 1);
        assert_int_equal(got.alpha, 255);
    }
}

static void opacities_multiply_and_a_mode_needs_something_below(void **state)
{
    Ase ase = ase_new(2, 1, 32, ASE_LAYER_OPACITY);
    ase_layer(&ase, "Paper", ASE_VISIBLE);
    ase_layer(&ase, "Shade", ASE_VISIBLE, .blend = SW_ASE_BLEND_MULTIPLY, .opacity = 128);
    ase_cel(&ase, 0, 1, 1, BYTES(RED));
    ase_cel(&ase, 1, 2, 1, BYTES(BLUE, BLUE), .opacity = 128);
    import(&ase);
    assert_frame("0", BYTES(191, 0, 0, 255, 0, 0, 255, 64));
}

static void a_z_index_moves_a_cel_past_so_many_layers(void **state)
{
    static const struct {
        int z[3];
        uint8_t top[4];
    } CASES[] = {{{0, 0, 0}, {BLUE}},
                 {{1, 0, 0}, {BLUE}},
                 {{2, 0, 0}, {RED}},
                 {{0, 0, -1}, {GREEN}},
                 {{0, -1, -2}, {RED}}};
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        Ase ase = ase_new(1, 1, 32, 0);
        for (int layer = 0; layer < 3; layer++) {
            ase_layer(&ase, "Layer", ASE_VISIBLE);
            ase_cel(&ase, layer, 1, 1, BYTES(RED, GREEN, BLUE) + 4 * layer, .z = CASES[i].z[layer]);
        }
        import(&ase);
        assert_frame("0", CASES[i].top);
    }
}

static Ase with_groups(int flags)
{
    Ase ase = ase_new(2, 1, 32, ASE_LAYER_OPACITY | flags);
    ase_layer(&ase, "Ghost", ASE_VISIBLE, ASE_GROUP, .opacity = 100);
    ase_layer(&ase, "Under", ASE_VISIBLE, .depth = 1);
    ase_layer(&ase, "Over", ASE_VISIBLE, .depth = 1);
    ase_layer(&ase, "Sketches", 0, ASE_GROUP);
    ase_layer(&ase, "Sketch", ASE_VISIBLE, .depth = 1);
    ase_layer(&ase, "Photo", ASE_VISIBLE | ASE_REFERENCE);
    ase_layer(&ase, "Eye", ASE_VISIBLE);
    ase_cel(&ase, 1, 1, 1, BYTES(RED));
    ase_cel(&ase, 2, 1, 1, BYTES(GREEN));
    ase_cel(&ase, 4, 1, 1, BYTES(WHITE));
    ase_cel(&ase, 5, 1, 1, BYTES(WHITE));
    ase_cel(&ase, 6, 1, 1, BYTES(BLUE), .x = 1);
    return ase;
}

static void groups_hide_their_layers_and_may_fade_as_one(void **state)
{
    Ase ase = with_groups(0);
    import(&ase);
    assert_frame("0", BYTES(GREEN, BLUE));
    assert_warned("\"Sketches\" is hidden");
    assert_warned("\"Photo\" is a reference layer");
    assert_int_equal(importing.made.warnings.count, 2);

    ase = with_groups(ASE_ISOLATED_GROUPS);
    import(&ase);
    assert_frame("0", BYTES(0, 255, 0, 100, BLUE));
}

static void tiles_are_drawn_with_their_flips(void **state)
{
    Ase ase = ase_new(12, 2, 8, 0);
    ase_palette(&ase, 1, 4, (SwColor[]){{RED}, {GREEN}, {BLUE}, {WHITE}});
    ase_tileset(&ase, 2, 2, BYTES(1, 1, 1, 1, 1, 2, 3, 4));
    ase_layer(&ase, "Map", ASE_VISIBLE, ASE_TILEMAP);
    uint32_t tiles[] = {1, 0, 1 | ASE_FLIP_X, 1 | ASE_FLIP_Y, 1 | ASE_FLIP_DIAGONAL | ASE_FLIP_X,
                        2};
    ase_tilemap_cel(&ase, (AseCel){0, 6, 1, tiles});
    import(&ase);
    assert_frame("0", BYTES(RED, GREEN, CLEAR, CLEAR, GREEN, RED, BLUE, WHITE, BLUE, RED, CLEAR,
                            CLEAR, BLUE, WHITE, CLEAR, CLEAR, WHITE, BLUE, RED, GREEN, WHITE, GREEN,
                            CLEAR, CLEAR));
}

static void tags_become_animations(void **state)
{
    Ase ase = ase_new(1, 1, 32, 0);
    ase_tag(&ase, "walk", 1, 3, SW_ASE_FORWARD, 0);
    ase_tag(&ase, "back", 0, 2, SW_ASE_REVERSE, 0);
    ase_tag(&ase, "sway", 0, 2, SW_ASE_PING_PONG, 0);
    ase_tag(&ase, "yaws", 0, 2, SW_ASE_PING_PONG_REVERSE, 0);
    ase_tag(&ase, "twice", 2, 3, SW_ASE_FORWARD, 2);
    ase_tag(&ase, "nod", 1, 3, SW_ASE_PING_PONG, 3);
    ase_tag(&ase, "walk", 3, 9, 7, 0);
    ase_tag(&ase, "caf\xe9", 0, 0, SW_ASE_PING_PONG, 2);
    ase_tag(&ase, "spin", 0, 3, SW_ASE_FORWARD, 65535);
    ase_tag(&ase, "gone", 4, 5, SW_ASE_FORWARD, 0);
    for (int i = 1; i < 4; i++) ase_frame(&ase, 100 * i);
    import(&ase);
    assert_animation("walk", SW_LOOP, "123");
    assert_near(sw_texture_animation(sheet(), "walk")->steps[2].seconds, 0.3, 0);
    assert_animation("back", SW_LOOP, "210");
    assert_animation("sway", SW_LOOP_PING_PONG, "012");
    assert_animation("yaws", SW_LOOP_PING_PONG, "210");
    assert_animation("twice", SW_LOOP_ONCE, "2323");
    assert_animation("nod", SW_LOOP_ONCE, "1232123");
    assert_animation("walk 2", SW_LOOP, "3");
    assert_animation("caf_", SW_LOOP_ONCE, "00");
    assert_animation("spin", SW_LOOP, "0123");
    assert_warned("\"spin\" repeats for ever");
    assert_int_equal(sheet()->animation_count, 9);
    assert_warned("became the animation \"walk 2\"");
    assert_warned("is cut short");
    assert_warned("unknown direction");
    assert_warned("\"gone\" names frames that are not there");
}

static void a_slice_is_an_outline_until_its_next_key(void **state)
{
    Ase ase = ase_new(8, 8, 32, 0);
    ase_slice(&ase, "Body", 3, 0);
    ase_add(&ase, "444444444444444", 1, 1, 2, 3, 4, 3, 0, 0, 0, 0, 4, -1, 0, 2, 2);
    ase_slice(&ase, "Sword", 1, 3);
    ase_add(&ase, "44444444444", 4, 5, 5, 1, 1, 0, 0, 1, 1, 0, 0);
    for (int i = 1; i < 5; i++) ase_frame(&ase, 0);
    import(&ase);
    assert_outlines("0", NULL);
    assert_outlines("1", "[[[1, 2], [4, 2], [4, 6], [1, 6]]]");
    assert_outlines("2", "[[[1, 2], [4, 2], [4, 6], [1, 6]]]");
    assert_outlines("3", NULL);
    assert_outlines("4", "[[[-1, 0], [1, 0], [1, 2], [-1, 2]], [[5, 5], [6, 5], [6, 6], [5, 6]]]");
    assert_warned("the pivot of the slice \"Sword\"");
    assert_warned("the 9-slice center of the slice \"Sword\"");
    assert_warned("(\"Body\", \"Sword\") collide as one");
}

static void what_is_left_out_is_named(void **state)
{
    Ase ase = ase_new(1, 1, 32, 0);
    ase_set(&ase, 34, 2, 0x0102);
    ase_chunk(&ase, 0x2007);
    ase_add(&ase, "22", 2, 0);
    ase_chunk(&ase, 0x2099);
    ase_chunk(&ase, 0x2008);
    ase_add(&ase, "4........41.......", 1, 1, 0);
    ase_add_text(&ase, "warm.ase");
    ase_layer(&ase, "New", ASE_VISIBLE, .blend = 99);
    ase_chunk(&ase, 0x2020);
    ase_add(&ase, "4", 5);
    ase_add_text(&ase, "hp=3");
    ase_layer(&ase, "Map", ASE_VISIBLE, ASE_TILEMAP);
    ase_layer(&ase, "Song", ASE_VISIBLE, 3);
    ase_linked_cel(&ase, (AseCel){0}, 7);
    ase_tilemap_cel(&ase, (AseCel){1, 1, 1, (uint32_t[]){1}});
    import(&ase);
    assert_warned("pixel ratio of 2:1");
    assert_warned("color profile");
    assert_warned("the link to the palette in \"warm.ase\"");
    assert_warned("unknown type 0x2099");
    assert_warned("\"New\" has an unknown blend mode");
    assert_warned("the user data \"hp=3\" of a layer");
    assert_warned("the properties of a layer");
    assert_warned("\"Song\" is of an unknown kind");
    assert_warned("linked to none");
    assert_warned("the tileset of the layer \"Map\"");
}

static void a_damaged_file_is_refused_and_changes_nothing(void **state)
{
    Ase whole = with_groups(0);
    ase_settle(&whole);
    for (size_t size = 0; size < whole.bytes.size; size++) {
        importing.sources->write(importing.sources, SOURCE, whole.bytes.bytes, size, NULL);
        assert_path_refused(SOURCE, SW_ERROR_SYNTAX,
                            size < 128 ? "not an Aseprite file" : "the file is cut short");
    }
    ase_cel(&whole, 1, 1, 1, BYTES(RED));
    assert_refused(&whole, SW_ERROR_SYNTAX, "a layer has two cels");

    Ase ase = ase_new(1, 1, 24, 0);
    assert_refused(&ase, SW_ERROR_SYNTAX, "found 24");
    ase = ase_new(1, 1, 32, 0);
    ase_cel(&ase, 0, 1, 1, BYTES(RED));
    assert_refused(&ase, SW_ERROR_SYNTAX, "frame 1 is damaged: a cel's layer is missing");
    ase = ase_new(1, 1, 32, 0);
    ase_layer(&ase, "Orphan", ASE_VISIBLE, .depth = 1);
    assert_refused(&ase, SW_ERROR_SYNTAX, "a layer's group is missing");
    ase = ase_new(1, 1, 32, 0);
    ase_layer(&ase, "Huge", ASE_VISIBLE);
    ase_begin_cel(&ase, (AseCel){0}, 2);
    ase_add(&ase, "22", 65535, 65535);
    ase_add_compressed(&ase, BYTES(RED), 4);
    assert_refused(&ase, SW_ERROR_SYNTAX, "zlib data is damaged");
    assert_null(sw_project_undo_name(importing.project));
}

static Ase with_frames(int width, int height, int count)
{
    Ase ase = ase_new(width, height, 32, 0);
    for (int i = 1; i < count; i++) ase_frame(&ase, 0);
    return ase;
}

static void frames_wrap_into_rows_up_to_the_limits(void **state)
{
    Ase ase = with_frames(2000, 1, 3);
    import(&ase);
    assert_near(sw_texture_frame(sheet(), "1")->x, 2000, 0);
    assert_near(sw_texture_frame(sheet(), "2")->y, 1, 0);
    ase = with_frames(SW_MAX_PICTURE_SIDE, 1, 1);
    import(&ase);

    ase = with_frames(SW_MAX_PICTURE_SIDE + 1, 1, 1);
    assert_refused(&ase, SW_ERROR_LIMIT, "16385 x 1 px");
    ase = with_frames(9000, 9000, 2);
    assert_refused(&ase, SW_ERROR_LIMIT, "2 frames of this size");
    ase = with_frames(1, 1, 2);
    for (int i = 0; i < SW_ASE_MAX_STEPS / 1000; i++)
        ase_tag(&ase, "long", 0, 1, SW_ASE_FORWARD, 500);
    ase_tag(&ase, "last", 0, 0, SW_ASE_FORWARD, 0);
    assert_refused(&ase, SW_ERROR_LIMIT, "\"last\"");
    ase = with_frames(1, 1, 100);
    for (int i = 0; i <= SW_ASE_MAX_OUTLINES / 100; i++) {
        ase_slice(&ase, "Box", 1, 0);
        ase_add(&ase, "44444", 0, 0, 0, 1, 1);
    }
    assert_refused(&ase, SW_ERROR_LIMIT, "outlines");
    ase = with_frames(1, 1, 1);
    for (int depth = 0; depth <= SW_MAX_NESTING; depth++)
        ase_layer(&ase, "Deep", ASE_VISIBLE, ASE_GROUP, depth);
    assert_refused(&ase, SW_ERROR_LIMIT, "nested 100 deep");
}

/* 3 x 2 px. */
static void write_exported_picture(void)
{
    uint8_t rgba[] = {RED, GREEN, BLUE, WHITE, CLEAR, RED};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){3, 2, rgba}, &png);
    importing.sources->write(importing.sources, "sheet.png", png.bytes, png.size, NULL);
    sw_buffer_free(&png);
}

static void a_json_hash_keeps_its_picture(void **state)
{
    write_exported_picture();
    fixture_write(importing.sources, "hero.json",
                  "{'frames': {'b': {'frame': {'x': 2, 'y': 0, 'w': 1, 'h': 2}, 'duration': 50},"
                  "  'a': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'duration': 200}},"
                  " 'meta': {'image': 'C:\\\\Art\\\\sheet.png', 'layers': [{'data': 'skin'}],"
                  "  'frameTags': [{'name': 'hop', 'from': 0, 'to': 1, 'repeat': '2',"
                  "    'direction': 'pingpong_reverse'}],"
                  "  'slices': [{'name': 'Feet', 'keys': [{'frame': 1, 'pivot': {'x': 0, 'y': 0},"
                  "    'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}]}]}}");
    importing_run(&importing, "hero.json");
    assert_int_equal(sheet()->whole.picture_width, 3);
    assert_frame("0", BYTES(BLUE, RED));
    assert_frame("1", BYTES(RED, GREEN));
    assert_animation("hop", SW_LOOP_ONCE, "101");
    assert_near(sw_texture_animation(sheet(), "hop")->seconds, 0.45, 1e-12);
    assert_outlines("0", NULL);
    assert_outlines("1", "[[[0, 0], [2, 0], [2, 1], [0, 1]]]");
    assert_warned("the pivot of the slice \"Feet\"");
    assert_warned("the user data \"skin\" of a layer");
}

static void trimmed_turned_and_padded_frames_are_whole_again(void **state)
{
    write_exported_picture();
    fixture_write(importing.sources, "sheet.json",
                  "{'meta': {}, 'frames': ["
                  " {'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 2, 'h': 2},"
                  "  'spriteSourceSize': {'x': 1, 'y': 1, 'w': 1, 'h': 1}},"
                  " {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'rotated': true},"
                  " {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'sourceSize': {'w': 1, 'h': 1},"
                  "  'spriteSourceSize': {'x': 0, 'y': 0, 'w': 0, 'h': 0}}]}");
    importing_run(&importing, "sheet.json");
    assert_frame("0", BYTES(CLEAR, CLEAR, CLEAR, GREEN));
    assert_frame("1", BYTES(BLUE, RED, GREEN, CLEAR, RED, WHITE));
    assert_frame("2", BYTES(CLEAR));
    assert_int_equal(sheet()->animation_count, 0);
}

static void a_faulty_json_sheet_is_refused_at_its_line(void **state)
{
    const char *format = "{'meta': {'image': 'sheet.png'}, 'frames': [\n{'frame': {%s}}]}";
    static const struct {
        const char *rect;
        SwErrorCode code;
        const char *cause;
    } CASES[] = {
        {"'x': 3, 'y': 0, 'w': 1, 'h': 1", SW_ERROR_RANGE,
         "outside the picture, which is 3 x 2 px"},
        {"'x': 0, 'y': 0, 'w': -1, 'h': 1", SW_ERROR_RANGE, "\"w\": expected a whole number"},
        {"'x': 0, 'y': 0, 'w': 0, 'h': 1", SW_ERROR_RANGE, "no size"},
        {"'x': 0, 'w': 1, 'h': 1", SW_ERROR_MISSING, "\"y\""},
    };
    write_exported_picture();
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        char *json = sw_format(format, CASES[i].rect);
        fixture_write(importing.sources, "sheet.json", json);
        free(json);
        assert_path_refused("sheet.json", CASES[i].code, CASES[i].cause);
        assert_int_equal(importing.err.line, 2);
    }
    fixture_write(importing.sources, "lost.json",
                  "{'meta': {}, 'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}");
    assert_path_refused("lost.json", SW_ERROR_MISSING, "");
    assert_string_equal(importing.err.file, "lost.png");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void a_value_of_the_wrong_type_in_a_sheet_is_named(void **state)
{
    Importing own = importing_new();
    fixture_write_picture(own.sources, "hero.png", 2, 2, (SwColor){0});
    fixture_write(own.sources, "hero.json",
                  "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'rotated': 'yes'}],"
                  " 'meta': {'slices': 3}}");
    importing_run(&own, "hero.json");
    assert_true(importing_warned(&own, "\"rotated\" is left out: expected true or false"));
    assert_true(importing_warned(&own, "\"slices\" is left out: expected a list, found 3"));
    importing_free(&own);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_of_the_wrong_type_in_a_sheet_is_named),
        TEST(cels_are_placed_clipped_and_linked),
        TEST(gray_has_a_value_and_an_alpha),
        TEST(indices_follow_each_frames_palette),
        TEST(every_blend_mode_mixes_as_defined),
        TEST(opacities_multiply_and_a_mode_needs_something_below),
        TEST(a_z_index_moves_a_cel_past_so_many_layers),
        TEST(groups_hide_their_layers_and_may_fade_as_one),
        TEST(tiles_are_drawn_with_their_flips),
        TEST(tags_become_animations),
        TEST(a_slice_is_an_outline_until_its_next_key),
        TEST(what_is_left_out_is_named),
        TEST(a_damaged_file_is_refused_and_changes_nothing),
        TEST(frames_wrap_into_rows_up_to_the_limits),
        TEST(a_json_hash_keeps_its_picture),
        TEST(trimmed_turned_and_padded_frames_are_whole_again),
        TEST(a_faulty_json_sheet_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
