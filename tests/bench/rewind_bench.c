/* The processor time of recording and seeking: five minutes of the platformer, and a huge scene. */
#include "runtime/rewind/recording.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "runtime/nodes/catalog.h"
#include "runtime/world/objects.h"
#include "tests/bench/figures.h"

#include <stdio.h>

enum { FIVE_MINUTES = 5 * 60 * 60, SEEKS = 200, CROWD = 50000, CROWD_STEPS = 600 };

static double seconds(void) { return bench_cpu_ms() / 1e3; }

static void run_and_jump(SwWorld *world, SwRng *rng)
{
    static const char *const keys[] = {"key:right", "key:right", "key:left", "key:space"};
    if (sw_rng_below(rng, 6)) return;
    const char *key = keys[sw_rng_below(rng, SW_COUNT(keys))];
    sw_world_set_control(world, key, sw_rng_below(rng, sw_str_equal(key, "key:left") ? 5 : 2) == 0);
}

/* `recording` may be NULL. */
static void play(const char *name, SwWorld *world, SwRecording *recording, int steps)
{
    SwRng rng = sw_rng_from_seed(1);
    double total = 0, worst = 0;
    for (int i = 0; i < steps; i++) {
        run_and_jump(world, &rng);
        double start = bench_cpu_ms();
        if (recording)
            sw_recording_step(recording);
        else
            sw_world_step(world);
        double ms = bench_cpu_ms() - start;
        total += ms;
        if (i > 0 && ms > worst) worst = ms;
    }
    const char *kind = recording ? "recorded" : "plain";
    bench_figure(total / steps, "ms", "%s: a %s step", name, kind);
    bench_figure(worst, "ms", "%s: the worst %s step", name, kind);
}

static void seek_about(const char *name, const char *keyframes, SwRecording *recording, int count)
{
    SwRng rng = sw_rng_from_seed(2);
    double times[SEEKS], megabytes = (double)sw_recording_memory(recording) / (1 << 20);
    for (int i = 0; i < count; i++) {
        double start = bench_cpu_ms();
        sw_recording_seek(recording, sw_rng_below(&rng, sw_recording_length(recording)));
        times[i] = bench_cpu_ms() - start;
    }
    bench_figure(megabytes, "MB", "%s: the recording, with %s", name, keyframes);
    bench_figure(bench_median(times, count), "ms", "%s: a seek, with %s", name, keyframes);
    bench_figure(times[count - 1], "ms", "%s: the worst seek, with %s", name, keyframes);
}

static void measure(const char *name, SwProject *project, const char *scene, int steps, int seeks)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = scene;
    SwWorld *world = sw_world_new(&def, project, NULL);
    printf("%s: %d objects, %d steps\n", name, sw_world_object_count(world), steps);
    play(name, world, NULL, steps);
    sw_world_free(world);

    world = sw_world_new(&def, project, NULL);
    double start = bench_cpu_ms();
    SwRecording *recording = sw_recording_new(world, &(SwRecordingDef){&def, .clock = seconds});
    bench_figure(bench_cpu_ms() - start, "ms", "%s: beginning to record", name);
    play(name, world, recording, steps);
    seek_about(name, "all keyframes", recording, seeks);
    sw_recording_set_memory_cap(recording, sw_recording_memory(recording) / 4);
    seek_about(name, "a quarter of the memory", recording, seeks);
    sw_recording_free(recording);
    sw_world_free(world);
    sw_project_free(project);
}

static SwProject *crowd(void)
{
    static const char settings[] = "{\"start_scene\": \"main.scene.json\"}";
    SwBuffer scene = {0};
    sw_buffer_add_text(&scene, "{\"objects\": [");
    for (int i = 0; i < CROWD; i++)
        sw_buffer_printf(&scene, "%s{\"type\": \"%s\", \"x\": %d, \"y\": %d}", i ? ", " : "",
                         i % 5 ? "sprite" : "collider", i % 250 * 200, i / 250 * 200);
    sw_buffer_add_text(&scene, "]}");
    SwFiles *files = sw_pack_new();
    files->write(files, SW_SETTINGS_PATH, settings, strlen(settings), NULL);
    files->write(files, "main.scene.json", scene.bytes, scene.size, NULL);
    sw_buffer_free(&scene);
    return sw_project_open(files, sw_catalog(), NULL);
}

int main(void)
{
    measure("platformer", sw_project_open_folder(PROJECTS "/platformer", sw_catalog(), NULL),
            "scenes/meadow.scene.json", FIVE_MINUTES, SEEKS);
    measure("crowd", crowd(), NULL, CROWD_STEPS, SEEKS / 20);
    return 0;
}
