/* The processor time of recording and seeking: five minutes of the platformer, and a huge scene. */
#include "runtime/rewind/recording.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "runtime/nodes/catalog.h"
#include "runtime/world/objects.h"

#include <stdio.h>
#include <time.h>

enum { FIVE_MINUTES = 5 * 60 * 60, SEEKS = 200, CROWD = 50000, CROWD_STEPS = 600 };

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double ms_since(double start) { return (seconds() - start) * 1e3; }

static void run_and_jump(SwWorld *world, SwRng *rng)
{
    static const char *const keys[] = {"key:right", "key:right", "key:left", "key:space"};
    if (sw_rng_below(rng, 6)) return;
    const char *key = keys[sw_rng_below(rng, SW_COUNT(keys))];
    sw_world_set_control(world, key, sw_rng_below(rng, sw_str_equal(key, "key:left") ? 5 : 2) == 0);
}

/* `recording` may be NULL. */
static void play(SwWorld *world, SwRecording *recording, int steps)
{
    SwRng rng = sw_rng_from_seed(1);
    double total = 0, worst = 0;
    for (int i = 0; i < steps; i++) {
        run_and_jump(world, &rng);
        double start = seconds();
        if (recording)
            sw_recording_step(recording);
        else
            sw_world_step(world);
        double ms = ms_since(start);
        total += ms;
        if (i > 0 && ms > worst) worst = ms;
    }
    printf("  a step, %s: %.4f ms, at worst %.2f ms\n", recording ? "recorded" : "plain",
           total / steps, worst);
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void seek_about(SwRecording *recording, int count)
{
    SwRng rng = sw_rng_from_seed(2);
    double times[SEEKS], megabytes = (double)sw_recording_memory(recording) / (1 << 20);
    int keyframes = sw_recording_keyframe_count(recording);
    for (int i = 0; i < count; i++) {
        double start = seconds();
        sw_recording_seek(recording, sw_rng_below(&rng, sw_recording_length(recording)));
        times[i] = ms_since(start);
    }
    qsort(times, (size_t)count, sizeof *times, by_value);
    printf("  a seek, with %d keyframes in %.1f MB: median %.1f ms, worst %.1f ms\n", keyframes,
           megabytes, times[count / 2], times[count - 1]);
}

static void measure(const char *name, SwProject *project, const char *scene, int steps, int seeks)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = scene;
    double start = seconds();
    SwWorld *world = sw_world_new(&def, project, NULL);
    printf("%s: %d objects, made in %.1f ms; %d steps\n", name, sw_world_object_count(world),
           ms_since(start), steps);
    play(world, NULL, steps);
    sw_world_free(world);

    world = sw_world_new(&def, project, NULL);
    start = seconds();
    SwRecording *recording = sw_recording_new(world, &(SwRecordingDef){&def, .clock = seconds});
    printf("  beginning to record: %.1f ms\n", ms_since(start));
    play(world, recording, steps);
    seek_about(recording, seeks);
    sw_recording_set_memory_cap(recording, sw_recording_memory(recording) / 4);
    seek_about(recording, seeks);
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
    measure("The platformer", sw_project_open_folder(PROJECTS "/platformer", sw_catalog(), NULL),
            "scenes/meadow.scene.json", FIVE_MINUTES, SEEKS);
    measure("A crowd", crowd(), NULL, CROWD_STEPS, SEEKS / 20);
    return 0;
}
