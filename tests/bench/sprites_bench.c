/* What drawing costs for objects that are out of view, and for many of one sheet that are in it. */
#include "core/base/containers.h"
#include "runtime/nodes/catalog.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/world/smoothing.h"
#include "tests/bench/figures.h"
#include "tests/bench/large_scene.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 61, CELL = 16, CELLS_FOR_AN_OBJECT = 20 };

static SwWorld *world_of(int objects, int side)
{
    SwFiles *files = sw_pack_new();
    write_large_scene(files, objects, side);
    SwWorldDef def = sw_world_def_default();
    SwWorld *world = sw_world_new(&def, sw_project_open(files, sw_catalog(), NULL), NULL);
    if (world) sw_smoothing_attach(world);
    return world;
}

static void free_all(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    sw_world_free(world);
    sw_project_free(project);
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
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        sw_world_step(world);
        double start = bench_cpu_ms();
        sw_draw_list_build(&list, world, (SwBounds){{i, i}, {i + WIDTH, i + HEIGHT}});
        times[i] = bench_cpu_ms() - start;
    }
    bench_figure(bench_median(times, FRAMES), "ms",
                 "finding what is in view among %d still objects", objects);
    bool has_found = arrcount(list.items) > 1;
    sw_draw_list_free(&list);
    free_all(world);
    return has_found;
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
    bool is_drawn =
        renderer && measure_culling(5000) && measure_culling(50000) && measure_batching(renderer);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    if (!is_drawn) fputs("the sprites were not drawn\n", stderr);
    return !is_drawn;
}
