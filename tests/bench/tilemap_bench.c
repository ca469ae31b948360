/* How long a tilemap of 1,000 x 1,000 cells takes to load, to draw and to paint. */
#include "core/base/random.h"
#include "core/project/tilemap_edits.h"
#include "runtime/nodes/catalog.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/world/tilemaps.h"
#include "tests/bench/figures.h"

#include <epoxy/gl.h>
#include <stdio.h>

enum { SIDE = 1000, TILES = 16, CELL = 16, WIDTH = 1280, HEIGHT = 720, ROUNDS = 20 };
static const char SCENE[] = "main.scene.json";

/* Prints the time that each of `rounds` took since `*start`, and starts anew. */
static void report(const char *what, int rounds, double *start)
{
    double ms = bench_wall_ms();
    if (what) bench_figure((ms - *start) / rounds, "ms", "%s", what);
    *start = ms;
}

static void write_file(SwFiles *files, const char *path, SwBuffer *content)
{
    files->write(files, path, content->bytes, content->size, NULL);
    sw_buffer_free(content);
}

static SwFiles *make_files(void)
{
    SwFiles *files = sw_pack_new();
    SwBuffer text = {0};
    sw_buffer_printf(&text, "{\"start_scene\": \"%s\"}", SCENE);
    write_file(files, SW_SETTINGS_PATH, &text);
    static uint8_t rgba[TILES * CELL * CELL * 4];
    memset(rgba, 255, sizeof rgba);
    sw_picture_encode_png(&(SwPixels){TILES * CELL, CELL, rgba}, &text);
    write_file(files, "t.png", &text);
    sw_buffer_add_text(&text, "{\"frames\": {");
    for (int i = 0; i < TILES; i++)
        sw_buffer_printf(&text, "\"%d\": {\"rect\": [%d, 0, 16, 16], \"solid\": true},", i,
                         i * CELL);
    sw_buffer_add_text(&text, "}}");
    write_file(files, "t.png.json", &text);

    sw_buffer_add_text(&text, "{\"objects\": [{\"type\": \"tilemap\", \"id\": \"m\", \"tiles\": [");
    for (int i = 0; i < TILES; i++) sw_buffer_printf(&text, "\"t.png#%d\",", i);
    sw_buffer_add_text(&text, "], \"rows\": [\"");
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 1; i <= SIDE * SIDE; i++)
        sw_buffer_printf(&text, "%d%s", 1 + sw_rng_below(&rng, TILES), i % SIDE ? " " : "\",\n\"");
    sw_buffer_add_text(&text, "\"]}]}");
    write_file(files, SCENE, &text);
    return files;
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void paint(SwProject *project, int x, int y)
{
    sw_edit_begin(project, "Paint");
    sw_edit_cells(project, sw_project_document(project, SCENE), "m",
                  &(SwCellEdit){x, y, "t.png#0", SW_FLIP_VERTICAL}, 1, NULL);
    sw_edit_end(project);
}

static void measure_edits(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    double start = 0;
    sw_project_observe(project, follow, world);
    report(NULL, 1, &start);
    for (int i = 0; i < ROUNDS; i++) paint(project, 500, i);
    report("painting a cell", ROUNDS, &start);
    while (sw_project_undo(project)) continue;
    report("undoing a painted cell", ROUNDS, &start);
    for (int i = 0; i < ROUNDS; i++) paint(project, -1 - i, 0);
    report("painting a cell left of the map", ROUNDS, &start);
    SwObject *map = sw_world_find_reference(world, "m");
    for (int i = 0; i < SIDE * 100; i++)
        sw_object_set_cell(world, map, i % SIDE, i / SIDE, "t.png#9", SW_FLIP_DIAGONAL, NULL);
    report("Set cell", SIDE * 100, &start);
}

static void measure_frames(SwRenderer *renderer, SwWorld *world, const char *what, double zoom,
                           int rounds)
{
    double start = 0;
    for (int i = 0; i <= rounds; i++) {
        sw_renderer_clear(renderer, (SwColor){0});
        sw_renderer_draw_world(renderer, world, &(SwView){{i, i}, zoom, WIDTH, HEIGHT}, 0);
        glFinish();
        if (!i) report(NULL, 1, &start);
    }
    report(what, rounds, &start);
}

int main(void)
{
    SwFiles *files = make_files();
    double start = 0;
    report(NULL, 1, &start);
    SwProject *project = sw_project_open(files, sw_catalog(), NULL);
    SwWorldDef def = sw_world_def_default();
    SwWorld *world = sw_world_new(&def, project, NULL);
    report("reading, checking and making a world", 1, &start);
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_CORE, WIDTH, HEIGHT, NULL);
    SwRenderer *renderer = offscreen ? sw_renderer_new(NULL) : NULL;
    if (!world || !renderer) return 1;
    printf("1,000 x 1,000 cells, drawn by %s\n", (const char *)glGetString(GL_RENDERER));
    measure_frames(renderer, world, "a frame of 1280 x 720", 1, ROUNDS);
    measure_frames(renderer, world, "a frame with the whole map in it", 0.045, 2);
    measure_edits(world);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    sw_world_free(world);
    sw_project_free(project);
    return 0;
}
