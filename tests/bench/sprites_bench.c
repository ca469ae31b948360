/* What drawing costs for objects that are out of view, and for many of one sheet that are in it. */
#include "core/base/containers.h"
#include "runtime/nodes/catalog.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/snapshot.h"
#include "runtime/world/system.h"
#include "tests/bench/figures.h"
#include "tests/bench/large_scene.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 61, CELL = 16, CELLS_FOR_AN_OBJECT = 20 };

static SwWorld *world_from(SwFiles *files)
{
    SwWorldDef def = sw_world_def_default();
    SwWorld *world = sw_world_new(&def, sw_project_open(files, sw_catalog(), NULL), NULL);
    if (world) sw_smoothing_attach(world);
    return world;
}

static SwWorld *world_of(int objects, int side)
{
    SwFiles *files = sw_pack_new();
    write_large_scene(files, objects, side);
    return world_from(files);
}

static void free_all(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    sw_world_free(world);
    sw_project_free(project);
}

/* The median of a frame. Without `steps` the world stands paused. */
static double time_of_finding(SwWorld *world, SwDrawList *list, bool steps)
{
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        if (steps) sw_world_step(world);
        double start = bench_cpu_ms();
        sw_draw_list_build(list, world, (SwBounds){{i, i}, {i + WIDTH, i + HEIGHT}});
        times[i] = bench_cpu_ms() - start;
    }
    return bench_median(times, FRAMES);
}

/* The level grows with its objects, so about as many are in view at any size. */
static bool measure_culling(int objects)
{
    SwWorld *world = world_of(objects, (int)sqrt((double)objects * CELLS_FOR_AN_OBJECT));
    if (!world) return false;
    /* What moves is always looked at, and bodies begin awake. */
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (object->props.kind == SW_RIGIDBODY)
            sw_object_set(world, object, sw_props_find(SW_RIGIDBODY, "enabled"), (SwValue){0});
    SwDrawList list = {0};
    bench_figure(time_of_finding(world, &list, true), "ms",
                 "finding what is in view among %d still objects", objects);
    bool has_found = arrcount(list.items) > 1;
    sw_draw_list_free(&list);
    free_all(world);
    return has_found;
}

/* Of each kind that is drawn. `%d` is the number of the lot. */
#define RESTING_LOT                                                                                \
    "{\"type\": \"sprite\", \"parallax_x\": 0.5}, {\"type\": \"text\", \"text\": \"{score}\"}, "   \
    "{\"type\": \"panel\"},"                                                                       \
    "{\"type\": \"button\"}, {\"type\": \"particles\", \"rate\": 5, \"prewarm\": true},"           \
    "{\"type\": \"tilemap\", \"tiles\": [\"sheet.png#1\"], \"rows\": [\"1\"]},"                    \
    "{\"type\": \"joint\", \"kind\": \"distance\", \"thickness\": 2, \"body_b\": \"lot%d\"},"      \
    "{\"type\": \"sprite\", \"children\": [{\"type\": \"softbody\", \"motion\": \"kinematic\"}]}"

enum { OBJECTS_IN_A_LOT = 10, LOTS_IN_A_ROW = 20, LOT_SIDE = 400 };

static SwWorld *world_of_all_kinds(int objects)
{
    SwFiles *files = sw_pack_new();
    write_large_scene(files, 0, 1);
    static const char SETTINGS[] = "{\"start_scene\": \"" LARGE_SCENE
                                   "\", \"variables\": {\"score\": {\"type\": \"number\"}}}";
    files->write(files, SW_SETTINGS_PATH, SETTINGS, sizeof SETTINGS - 1, NULL);
    SwBuffer text = {0};
    sw_buffer_add_text(&text, "{\"objects\": [");
    for (int i = 0; i < objects / OBJECTS_IN_A_LOT; i++)
        sw_buffer_printf(
            &text, "{\"id\": \"lot%d\", \"x\": %d, \"y\": %d, \"children\": [" RESTING_LOT "]},", i,
            i % LOTS_IN_A_ROW * LOT_SIDE, i / LOTS_IN_A_ROW * LOT_SIDE, i);
    sw_buffer_add_text(&text, "]}");
    files->write(files, LARGE_SCENE, text.bytes, text.size, NULL);
    sw_buffer_free(&text);
    return world_from(files);
}

static bool measure_all_kinds(int objects)
{
    SwWorld *world = world_of_all_kinds(objects);
    if (!world) return false;
    SwDrawList list = {0};
    time_of_finding(world, &list, true); /* Soft bodies begin awake. */
    bench_figure(time_of_finding(world, &list, true), "ms", "the same among %d of all kinds",
                 objects);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    sw_snapshot_restore(world, snapshot);
    sw_snapshot_unref(snapshot);
    bench_figure(time_of_finding(world, &list, false), "ms",
                 "the same among %d of all kinds, rewound", objects);
    bool has_found = arrcount(list.items) > OBJECTS_IN_A_LOT;
    sw_draw_list_free(&list);
    free_all(world);
    return has_found;
}

/* Sprites that all move out of view, and what their moves cost in the same frame. */
static bool measure_movers(int objects)
{
    SwWorld *world = world_of(objects, CELL);
    if (!world) return false;
    SwDrawList list = {0};
    double moves[FRAMES], finds[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        world->step++; /* Without the collisions of a whole step. */
        double start = bench_cpu_ms();
        for (SwObject *each = sw_object_first_child(world, NULL); each;
             each = sw_object_next_sibling(world, each))
            sw_object_place(world, each, (SwVec2){each->props.x + 1, each->props.y}, 0,
                            SW_MOVED_ALONG);
        moves[i] = bench_cpu_ms() - start;
        sw_smoothing_set_share(world, 0.5);
        sw_draw_list_build(&list, world, (SwBounds){{-2 * WIDTH, 0}, {-WIDTH, HEIGHT}});
        finds[i] = bench_cpu_ms() - start - moves[i];
    }
    bench_figure(bench_median(finds, FRAMES), "ms", "the same among %d that all move", objects);
    bench_figure(bench_median(moves, FRAMES), "ms", "those moves themselves");
    bool is_empty = !arrcount(list.items);
    sw_draw_list_free(&list);
    free_all(world);
    return is_empty;
}

static bool measure_batching(SwRenderer *renderer)
{
    enum { SPRITES = 20000, OBJECTS = SPRITES * 10 / 7 + 20, HANDFUL = 5 };
    SwWorld *world = world_of(OBJECTS, HEIGHT / CELL);
    if (!world) return false;
    sw_object_destroy(world, sw_world_find_reference(world, "map"));
    sw_renderer_draw_world(renderer, world, &(SwView){{0, 0}, 1, WIDTH, HEIGHT}, 0);
    SwRenderStats stats = sw_renderer_stats(renderer);
    bench_limited(stats.draw_calls, HANDFUL, "draw calls", "%d sprites of one sheet", SPRITES);
    free_all(world);
    return stats.sprites >= SPRITES;
}

int main(void)
{
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_CORE, WIDTH, HEIGHT, NULL);
    SwRenderer *renderer = offscreen ? sw_renderer_new(NULL) : NULL;
    bool is_drawn = renderer && measure_culling(5000) && measure_culling(50000) &&
                    measure_all_kinds(5000) && measure_all_kinds(50000) && measure_movers(50000) &&
                    measure_batching(renderer);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    if (!is_drawn) fputs("the sprites were not drawn\n", stderr);
    return !is_drawn;
}
