/* The processor time of a heap of soft bodies that never sleep. */
#include "core/base/buffer.h"
#include "runtime/nodes/catalog.h"
#include "runtime/physics/census.h"
#include "runtime/physics/soft/state.h"
#include "tests/bench/figures.h"

#include "core/base/containers.h"

#include <stdio.h>

enum { STEPS = 300, BLOBS = 100, BLOBS_IN_A_ROW = 10 };
static const char SCENE[] = "main.scene.json";

static void add_box(SwBuffer *scene, int x, int y, int width, int height)
{
    sw_buffer_printf(scene,
                     "{\"x\": %d, \"y\": %d, \"children\": [{\"type\": \"collider\", "
                     "\"width\": %d, \"height\": %d, \"friction\": 0.6}]},",
                     x, y, width, height);
}

/* Its floor is at y = 2000, from x = 0 on. */
static SwBuffer begin_pit(int width)
{
    SwBuffer scene = {0};
    sw_buffer_add_text(&scene, "{\"objects\": [");
    add_box(&scene, width / 2, 2020, width, 40);
    add_box(&scene, -20, 0, 40, 4080);
    add_box(&scene, width + 20, 0, 40, 4080);
    return scene;
}

static SwBuffer heap(void)
{
    SwBuffer scene = begin_pit(460);
    for (int i = 0; i < BLOBS; i++) {
        int row = i / BLOBS_IN_A_ROW;
        sw_buffer_printf(&scene,
                         "{\"x\": %d, \"y\": %d, \"children\": [{\"type\": \"softbody\", "
                         "\"radius\": 20, \"point_count\": 16, \"pressure\": 0.5}]},",
                         22 + 44 * (i % BLOBS_IN_A_ROW) + row % 2 * 18, 1978 - 42 * row);
    }
    return scene;
}

int main(void)
{
    static const char SETTINGS[] = "{\"start_scene\": \"main.scene.json\"}";
    SwFiles *files = sw_pack_new();
    SwBuffer scene = heap();
    sw_buffer_add_text(&scene, "]}");
    files->write(files, SW_SETTINGS_PATH, SETTINGS, sizeof SETTINGS - 1, NULL);
    files->write(files, SCENE, scene.bytes, scene.size, NULL);
    sw_buffer_free(&scene);
    SwProject *project = sw_project_open(files, sw_catalog(), NULL);
    SwWorldDef def = sw_world_def_default();
    def.mode = SW_MODE_PLAY;
    SwWorld *world = sw_world_new(&def, project, NULL);
    if (!world) return 1;

    const SwSofts *softs = sw_world_softs(world);
    double start = bench_cpu_ms();
    for (int step = 0; step < STEPS; step++) {
        sw_world_step(world);
        for (int i = 0; i < arrcount(softs->bodies); i++) sw_soft_keep_awake(&softs->bodies[i]);
    }
    double ms = (bench_cpu_ms() - start) / STEPS;
    bench_figure(ms, "ms", "a step of a heap of %d soft bodies of 16 points", BLOBS);
    printf("the heap ends with %d contacts\n", sw_physics_census(world, NULL).contacts);
    sw_world_free(world);
    sw_project_free(project);
    return 0;
}
