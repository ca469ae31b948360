#include "tests/bench/large_scene.h"

#include "core/base/random.h"
#include "core/project/settings.h"
#include "core/project/texture.h"

#include <string.h>

enum { TILES = 16, CELL = 16, OBJECTS_IN_A_LOT = 20 };

static void write_file(SwFiles *files, const char *path, SwBuffer *content)
{
    files->write(files, path, content->bytes, content->size, NULL);
    sw_buffer_free(content);
}

static void write_text(SwFiles *files, const char *path, const char *text)
{
    files->write(files, path, text, strlen(text), NULL);
}

/* The last frame alone is solid. */
static void write_sheet(SwFiles *files)
{
    static uint8_t rgba[TILES * CELL * CELL * 4];
    for (int i = 0; i < SW_COUNT(rgba); i++)
        rgba[i] = (uint8_t)(i % 4 == 3 ? 255 : 60 + (i / 4 / CELL % TILES * 37 + i % 4 * 50) % 160);
    SwBuffer text = {0};
    sw_picture_encode_png(&(SwPixels){TILES * CELL, CELL, rgba}, &text);
    write_file(files, "sheet.png", &text);
    sw_buffer_add_text(&text, "{\"frames\": {");
    for (int i = 0; i < TILES; i++)
        sw_buffer_printf(&text, "\"%d\": {\"rect\": [%d, 0, 16, 16], \"solid\": %s},", i, i * CELL,
                         i == TILES - 1 ? "true" : "false");
    sw_buffer_add_text(&text, "}}");
    write_file(files, "sheet.png.json", &text);
}

static void add_map(SwBuffer *text, int side, SwRng *rng)
{
    sw_buffer_add_text(text, "{\"type\": \"tilemap\", \"id\": \"map\", \"tiles\": [");
    for (int i = 0; i < TILES; i++) sw_buffer_printf(text, "\"sheet.png#%d\",", i);
    sw_buffer_add_text(text, "], \"rows\": [");
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            sw_buffer_printf(text, "%s%d%s", x ? " " : "\"",
                             y % 20 == 19 ? TILES : 1 + sw_rng_below(rng, TILES - 1),
                             x + 1 < side ? "" : "\",\n");
    sw_buffer_add_text(text, "]},\n");
}

/* Twenty objects: ten plain sprites, two walls, a body that does not fall and a placed coin. */
static void add_lot(SwBuffer *text, int number, int side, SwRng *rng)
{
    static const char *const PARTS[] = {
        "{\"type\": \"collider\"}",
        "{\"type\": \"collider\", \"shape\": \"circle\"}",
        "{\"type\": \"collider\"}, {\"type\": \"rigidbody\", \"gravity_scale\": 0}",
    };
    for (int i = 0; i < 14; i++) {
        int x = sw_rng_below(rng, side * CELL), y = sw_rng_below(rng, side * CELL);
        sw_buffer_printf(text, "{\"id\": \"o%d-%d\", \"x\": %d, \"y\": %d, ", number, i, x, y);
        if (i == 13)
            sw_buffer_add_text(text, "\"asset\": \"coin.prefab.json\"");
        else
            sw_buffer_printf(text,
                             "\"type\": \"sprite\", \"name\": \"Thing %d-%d\","
                             " \"picture\": \"sheet.png#%d\"",
                             number, i, i);
        if (i < SW_COUNT(PARTS)) sw_buffer_printf(text, ", \"children\": [%s]", PARTS[i]);
        sw_buffer_add_text(text, "},\n");
    }
}

void write_large_scene(SwFiles *files, int objects, int side)
{
    write_text(files, SW_SETTINGS_PATH, "{\"start_scene\": \"" LARGE_SCENE "\"}");
    write_sheet(files);
    write_text(files, "coin.graph.json",
               "{\"nodes\": {\"start\": {\"type\": \"on_start\"}},"
               " \"variables\": {\"worth\": {\"type\": \"number\"}}}");
    write_text(files, "coin.prefab.json",
               "{\"type\": \"sprite\", \"name\": \"Coin\", \"picture\": \"sheet.png#3\","
               " \"children\": [{\"type\": \"collider\", \"trigger\": true},"
               " {\"type\": \"behavior\", \"graph\": \"coin.graph.json\"}]}");
    write_text(files, "rules.graph.json",
               "{\"nodes\": {\"start\": {\"type\": \"on_start\"}},"
               " \"variables\": {\"lives\": {\"type\": \"number\"},"
               " \"hard\": {\"type\": \"bool\"}, \"title\": {\"type\": \"text\"}}}");
    SwRng rng = sw_rng_from_seed(1);
    SwBuffer text = {0};
    sw_buffer_add_text(&text, "{\"objects\": [\n");
    add_map(&text, side, &rng);
    for (int i = 0; i < objects / OBJECTS_IN_A_LOT; i++) add_lot(&text, i, side, &rng);
    sw_buffer_add_text(
        &text, "{\"type\": \"behavior\", \"id\": \"rules\", \"graph\": \"rules.graph.json\"},"
               "{\"type\": \"behavior\", \"id\": \"prize\", \"graph\": \"coin.graph.json\"},");
    sw_buffer_add_text(&text, "{\"type\": \"sprite\", \"id\": \"hero\", \"name\": \"Hero\","
                              " \"x\": 200, \"y\": 150, \"width\": 96, \"height\": 96}]}");
    write_file(files, LARGE_SCENE, &text);
}
