/* The processor time of a heap of soft bodies, beside that of a pile of rigid boxes. */
#include "core/base/buffer.h"
#include "runtime/nodes/catalog.h"
#include "runtime/physics/census.h"
#include "runtime/physics/soft/state.h"
#include "tests/bench/figures.h"

#include "core/base/containers.h"

#include <stdio.h>

enum { STEPS = 300, BOXES = 2000, BOXES_IN_A_ROW = 80, BLOBS = 100, BLOBS_IN_A_ROW = 10 };
static const char SCENE[] = "main.scene.json";

static void add_box(SwBuffer *scene, int x, int y, int width, int height, const char *more)
{
    sw_buffer_printf(scene,
                     "{\"x\": %d, \"y\": %d, \"children\": [{\"type\": \"collider\", "
                     "\"width\": %d, \"height\": %d, \"friction\": 0.6}%s]},",
                     x, y, width, height, more);
}

/* Its floor is at y = 2000, from x = 0 on. */
static SwBuffer begin_pit(int width)
{
    SwBuffer scene = {0};
    sw_buffer_add_text(&scene, "{\"objects\": [");
    add_box(&scene, width / 2, 2020, width, 40, "");
    add_box(&scene, -20, 0, 40, 4080, "");
    add_box(&scene, width + 20, 0, 40, 4080, "");
    return scene;
}

static SwBuffer pile(void)
{
    SwBuffer scene = begin_pit(2000);
    for (int i = 0; i < BOXES; i++) {
        int row = i / BOXES_IN_A_ROW;
        add_box(&scene, 100 + 22 * (i % BOXES_IN_A_ROW) + row % 2 * 5, 1980 - 22 * row, 20, 20,
                ", {\"type\": \"rigidbody\", \"can_sleep\": false}");
    }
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

/* Prints and returns the ms of a step; 0 if the scene cannot be played. */
static double measure(const char *what, SwBuffer scene)
{
    static const char SETTINGS[] = "{\"start_scene\": \"main.scene.json\"}";
    SwFiles *files = sw_pack_new();
    sw_buffer_add_text(&scene, "]}");
    files->write(files, SW_SETTINGS_PATH, SETTINGS, sizeof SETTINGS - 1, NULL);
    files->write(files, SCENE, scene.bytes, scene.size, NULL);
    sw_buffer_free(&scene);
    SwProject *project = sw_project_open(files, sw_catalog(), NULL);
    SwWorldDef def = sw_world_def_default();
    def.mode = SW_MODE_PLAY;
    SwWorld *world = sw_world_new(&def, project, NULL);
    if (!world) return 0;

    const SwSofts *softs = sw_world_softs(world);
    double start = bench_cpu_ms();
    for (int step = 0; step < STEPS; step++) {
        sw_world_step(world);
        for (int i = 0; i < arrcount(softs->bodies); i++) sw_soft_keep_awake(&softs->bodies[i]);
    }
    double ms = (bench_cpu_ms() - start) / STEPS;
    SwCensus census = sw_physics_census(world, NULL);
    printf("%s end with %d contacts and %d asleep\n", what, census.contacts,
           census.of[SW_ROLE_ASLEEP]);
    bench_figure(ms, "ms", "a step of %s", what);
    sw_world_free(world);
    sw_project_free(project);
    return ms;
}

int main(void)
{
    double soft = measure("100 soft bodies of 16 points", heap());
    double rigid = measure("2,000 rigid boxes", pile());
    if (soft == 0 || rigid == 0) return 1;
    bench_figure(soft / rigid * 100, "%", "the soft bodies as a share of the boxes");
    return 0;
}
