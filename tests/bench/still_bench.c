/* What still objects cost in a game that goes on around them, and whether ten minutes of that game
 * leave memory behind. Arguments name the loads to run. */
#include "core/base/containers.h"
#include "runtime/rewind/recording.h"
#include "tests/bench/figures.h"
#include "tests/bench/loads.h"

#include <malloc.h>

enum { STILL = 10000, MINUTE = 60 * 60, RECORDING_CAP = 2 << 20 };

#define TEN(text) text text text text text text text text text text

static const Load AT_REST[] = {
    {"groups", "{}"},
    {"sprites", "{'type': 'sprite', 'picture': 't.png#a'}"},
    {"colliders", BOX},
    {"overlapping triggers", "{'children': [" BOX "]}, {'type': 'collider', 'trigger': true}"},
    {"sleeping bodies", BODY("") ", " FLOOR},
    {"sleeping bodies on tiles",
     "{'x': @e1, 'y': -3, 'children': [{'type': 'collider', 'width': 6, 'height': 6}, {'type': "
     "'rigidbody'}]}",
     .holder = "'type': 'tilemap', 'tiles': ['t.png#a'], 'rows': ['" TEN(
         TEN(TEN("1 1 1 1 1 1 1 "))) "1']"},
    {"sleeping joints", BODY("") ", {'type': 'joint', 'body_a': {'ref': 'b@'}}"},
    {"sleeping soft bodies",
     "{'children': [{'type': 'softbody', 'radius': 6, 'point_count': 6, 'gravity_scale': 0}]}"},
    {"empty zones", BOX ", {'type': 'zone'}"},
    {"standing characters", "{'children': [" BOX ", {'type': 'character'}]}, " FLOOR},
    {"listening behaviors", BRAIN, HEAR},
    {"waiting behaviors", BRAIN, ON("on_start") NODE("a", "wait", "'seconds': 1000", "")},
    {"tilemaps", "{'type': 'tilemap', 'tiles': ['t.png#a'], 'rows': ['1 1']}"},
    {"texts", "{'type': 'text', 'text': 'Sign'}"},
    {"bars", "{'type': 'bar'}"},
    {"buttons", "{'type': 'button'}"},
    {"idle emitters", "{'type': 'particles', 'emitting': false}"},
    {"silent sounds", "{'type': 'sound', 'autoplay': false}"},
    {"unused paths", "{'type': 'path'}"},
    {"idle cameras", "{'type': 'camera', 'active': false}"},
};

static const Load MEMORY = {"memory", "{}", .boss = CHURN};

static double heap_mb(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/* From the end of the second minute, by when a recording is at its cap. */
static void measure_memory(bool is_recorded)
{
    SwWorldDef def;
    SwWorld *world = load_begin(&MEMORY, 0, &def);
    SwRecording *recording =
        is_recorded ? sw_recording_new(world, &(SwRecordingDef){&def, .memory_cap = RECORDING_CAP})
                    : NULL;
    double early = 0;
    for (int step = 1; step <= 12 * MINUTE; step++) {
        if (recording)
            sw_recording_step(recording);
        else
            sw_world_step(world);
        if (step == 2 * MINUTE) early = heap_mb();
    }
    bench_limited(heap_mb() - early, is_recorded ? 1 : 0.1, "MB",
                  "growth in ten minutes of 180 spawns a second%s", recording ? ", recorded" : "");
    sw_recording_free(recording);
    load_end(world);
}

int main(int argc, char **argv)
{
    for (int i = 0; i < SW_COUNT(AT_REST); i++) {
        Load load = AT_REST[i];
        load.boss = CHURN;
        if (load_is_wanted(&load, argc, argv))
            bench_figure(load_step_ms(&load, STILL), "ms", "a step beside 10,000 %s", load.name);
    }
    if (!load_is_wanted(&MEMORY, argc, argv)) return 0;
    measure_memory(false);
    measure_memory(true);
    return 0;
}
