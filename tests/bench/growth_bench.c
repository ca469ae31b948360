/* How the cost of a step grows with each kind of work, what still objects cost, and whether ten
 * minutes of spawning leave memory behind. Name loads on the command line to run only those. */
#include "core/base/containers.h"
#include "runtime/nodes/catalog.h"
#include "runtime/rewind/recording.h"
#include "runtime/world/objects.h"
#include "tests/bench/figures.h"

#include <malloc.h>
#include <stb_image_write.h>
#include <stdio.h>

enum {
    USUAL = 1000,
    STILL = 10000,
    IN_A_ROW = 100,
    SPACING = 64, /* px */
    WARM_UP = 60, /* Steps, by which bodies sleep and as much is destroyed as spawned. */
    ROUNDS = 5,
    ROUND = 12, /* Steps. Every load repeats within it. */
    MINUTE = 60 * 60,
    RECORDING_CAP = 2 << 20,
};

/* In JSON with single quotes. */
typedef struct {
    const char *name;
    const char *parts; /* The children of each unit, in which `@` is its number. */
    const char *nodes; /* Of the graph that BRAIN runs. */
    const char *boss;  /* The nodes of one more behavior. */
    const char *holder;       /* The keys of an object that holds all units. */
} Load;

#define BRAIN "{'type': 'behavior', 'graph': 'unit.graph.json'}"
#define BOSS "{'y': -500, 'children': [{'type': 'behavior', 'graph': 'boss.graph.json'}]}"
#define BOX "{'type': 'collider', 'width': 12, 'height': 12}"
#define FLOOR "{'y': 12, 'children': [{'type': 'collider', 'width': 40, 'height': 12}]}"
#define BODY(keys) "{'id': 'b@', 'children': [" BOX ", {'type': 'rigidbody'" keys "}]}"
#define AWAKE ", 'can_sleep': false"
#define NODE(id, type, in, next) "'" id "': {'type': '" type "', 'in': {" in "}, 'next': {" next "}}"
#define THEN(id) "'then': '" id "'"
#define EXPR(text) "{'expr': '" text "'}"
#define ON(event) NODE("on", event, "", THEN("a")) ", "
#define NOW_AND_THEN NODE("on", "every", "'seconds': 0.2", THEN("a")) ", "
#define AT_OWNER "'x': " EXPR("owner.x") ", 'y': " EXPR("owner.y")
#define COUNT(id) NODE(id, "set_variable", "'name': 'n', 'value': " EXPR("n + 1"), "")
#define HEAR NODE("hear", "on_message", "'message': 'ping'", THEN("count")) ", " COUNT("count")
#define SPAWN(asset) NOW_AND_THEN NODE("a", "spawn", "'asset': '" asset "', " AT_OWNER, "")
#define FLAT_MAP "{'type': 'tilemap', 'y': 6, 'tiles': ['t.png#a'], 'rows': ['1 1']}"
#define WALKER(id, speed) NODE(id, "move_character", "'velocity_x': " speed ", 'velocity_y': 9", "")
#define SWAY EXPR("n % 2 * 20 - 10")
#define COUNT_THEN(id) NODE("a", "set_variable", "'name': 'n', 'value': " EXPR("n + 1"), THEN(id))

static const Load WORK[] = {
    {"spawns", BRAIN, SPAWN("shot.prefab.json")},
    {"spawned bodies", BRAIN, SPAWN("crate.prefab.json")},
    {"spawned texts", BRAIN, SPAWN("score.prefab.json")},
    {"spawns with tags", BRAIN, SPAWN("shot.prefab.json"),
     ON("on_update") NODE("a", "set_variable", "'name': 'n', 'value': {'from': 'b.count'}",
                          "") ", " NODE("b", "objects_with_tag", "'tag': 'shot'", "")},
    {"spawns under parents", BRAIN,
     NOW_AND_THEN NODE("a", "spawn",
                       "'asset': 'shot.prefab.json', 'parent': " EXPR("owner") ", " AT_OWNER, "")},
    {"messages", BRAIN, ON("on_update") NODE("a", "send", "'message': 'ping'", "") ", " HEAR},
    {"broadcasts", BRAIN, HEAR,
     ON("on_update") NODE("a", "broadcast", "'message': 'ping'", "")},
    {"waits", BRAIN,
     NOW_AND_THEN NODE("a", "wait", "'seconds': 0.5", THEN("count")) ", " COUNT("count")},
    {"tweens", BRAIN,
     NOW_AND_THEN NODE("a", "tween", "'property': 'rotation', 'to': 9, 'seconds': 0.15",
                       "'done': 'count'") ", " COUNT("count")},
    {"replaced tweens", BRAIN,
     ON("on_update") NODE("a", "tween", "'property': 'rotation', 'to': 9, 'seconds': 1", "")},
    {"paths", "{'type': 'path', 'id': 'p@', 'points': [[0, 0], [20, 9], [40, 0]], 'curved': true},"
              "{'children': [{'type': 'behavior', 'graph': 'unit.graph.json',"
              "'variables': {'other': {'ref': 'p@'}}}]}",
     NOW_AND_THEN NODE("a", "follow_path", "'path': " EXPR("other") ", 'speed': 300",
                       "'done': 'count'") ", " COUNT("count")},
    {"animations", "{'type': 'sprite', 'picture': 't.png#a', 'animation': 'blink'}"},
    {"changing texts", "{'type': 'text', 'children': [" BRAIN "]}",
     ON("on_update") COUNT_THEN("b") ", 'b': {'type': 'properties', 'of': 'text', 'in': {'text': " EXPR("n") "}}"},
    {"a column of texts", "{'type': 'text', 'children': [" BRAIN "]}",
     ON("on_update") COUNT_THEN("b") ", 'b': {'type': 'properties', 'of': 'text', 'in': {'text': " EXPR("n") "}}",
     .holder = "'type': 'panel', 'layout': 'column', 'on_screen': true"},
    {"zones", "{'children': [" BOX ", {'type': 'zone', 'gravity_y': 0}]}, " BODY(AWAKE)},
    {"joints", BODY(AWAKE) ", {'type': 'joint', 'x': 9, 'body_a': {'ref': 'b@'}}"},
    {"particles", "{'type': 'particles', 'rate': 10, 'lifetime': 0.5}"},
    {"ray objects", "{'type': 'ray', 'end_y': 20}, " FLOOR},
    {"characters", "{'children': [" BOX ", " BRAIN "]}, " FLOOR,
     ON("on_update") COUNT_THEN("b") ", " WALKER("b", SWAY)},
    {"lifts with riders",
     "{'children': [" BOX ", {'type': 'character'}]}, {'y': 12, 'children': [" BOX ", " BRAIN "]}",
     ON("on_update") COUNT_THEN("b") ", " NODE("b", "move", "'dy': " EXPR("n % 2 * 2 - 1"), "")},
    {"jumps with riders",
     "{'y': -12, 'children': [" BOX ", {'type': 'character'}]}, {'children': [" BOX ", " BRAIN "]}",
     ON("on_update") NODE("a", "move_character", "'velocity_y': -1", "")},
};

static const Load AT_REST[] = {
    {"groups", "{}"},
    {"sprites", "{'type': 'sprite', 'picture': 't.png#a'}"},
    {"colliders", BOX},
    {"overlapping triggers", "{'children': [" BOX "]}, {'type': 'collider', 'trigger': true}"},
    {"sleeping bodies", BODY("") ", " FLOOR},
    {"sleeping joints", BODY("") ", {'type': 'joint', 'body_a': {'ref': 'b@'}}"},
    {"sleeping soft bodies",
     "{'children': [{'type': 'softbody', 'radius': 6, 'point_count': 6, 'gravity_scale': 0}]}"},
    {"empty zones", BOX ", {'type': 'zone'}"},
    {"standing characters", "{'children': [" BOX ", {'type': 'character'}]}, " FLOOR},
    {"listening behaviors", BRAIN, HEAR},
    {"waiting behaviors", BRAIN, ON("on_start") NODE("a", "wait", "'seconds': 1000", "")},
    {"tilemaps", FLAT_MAP},
    {"texts", "{'type': 'text', 'text': 'Sign'}"},
    {"bars", "{'type': 'bar'}"},
    {"buttons", "{'type': 'button'}"},
    {"idle emitters", "{'type': 'particles', 'emitting': false}"},
    {"silent sounds", "{'type': 'sound', 'autoplay': false}"},
    {"unused paths", "{'type': 'path'}"},
    {"idle cameras", "{'type': 'camera', 'active': false}"},
    {"still rays", "{'type': 'ray', 'end_y': 20}, " FLOOR},
};

#define MAKE(id, asset, next)                                                                      \
    NODE(id, "spawn", "'asset': '" asset ".prefab.json', 'y': -500, 'x': " EXPR("time * 2000"), next)
/* Makes one of each prefab in every step. */
#define CHURN                                                                                      \
    ON("on_update")                                                                                \
    MAKE("a", "shot", THEN("b")) ", " MAKE("b", "crate", THEN("c")) ", " MAKE("c", "score", "")
static const Load MEMORY = {"memory", "{}", .boss = CHURN};

#define MORTAL "{'type': 'behavior', 'graph': 'mortal.graph.json'}"
static const char *const FILES[][2] = {
    {SW_SETTINGS_PATH, "{'start_scene': 'main.scene.json', 'messages': {'ping': {}}}"},
    {"t.png.json", "{'frames': {'a': {'rect': [0, 0, 16, 16], 'solid': true},"
                   "'b': {'rect': [0, 0, 8, 8]}}, 'animations': {'blink': {'frames':"
                   "[{'frame': 'a'}, {'frame': 'b'}]}}}"},
    {"shot.prefab.json", "{'type': 'sprite', 'picture': 't.png#a', 'animation': 'blink', 'tags': "
                         "['shot'], 'children': [{'type': 'collider', 'trigger': true}, " MORTAL "]}"},
    {"crate.prefab.json", "{'id': 'top', 'children': [" BOX ", {'type': 'rigidbody'},"
                          "{'type': 'joint', 'body_a': {'ref': 'top'}}, " MORTAL "]}"},
    {"score.prefab.json", "{'type': 'text', 'text': '100', 'children': [{'type': 'particles', "
                          "'rate': 10}, " MORTAL "]}"},
    {"mortal.graph.json",
     "{'nodes': {" ON("on_start") NODE("a", "tween", "'property': 'opacity', 'seconds': 0.15",
                                       "'done': 'b'") ", " NODE("b", "destroy", "", "") "}}"},
};

static void write_json(SwFiles *files, const char *path, const char *text)
{
    char *json = sw_strdup(text);
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    files->write(files, path, json, strlen(json), NULL);
    free(json);
}

static void write_graph(SwFiles *files, const char *path, const char *nodes)
{
    char *text = sw_format("{'variables': {'n': {'type': 'number'}, 'other': {'type': 'object'}},"
                           "'nodes': {%s}}",
                           nodes ? nodes : "");
    write_json(files, path, text);
    free(text);
}

static void write_picture(void *files, void *bytes, int size)
{
    ((SwFiles *)files)->write(files, "t.png", bytes, (size_t)size, NULL);
}

static void add_unit(SwBuffer *scene, const Load *load, int number)
{
    if (!load->holder)
        sw_buffer_printf(scene, "{'x': %d, 'y': %d, 'children': [", number % IN_A_ROW * SPACING,
                         number / IN_A_ROW * SPACING);
    for (const char *at = load->parts; *at; at++) {
        if (*at == '@')
            sw_buffer_printf(scene, "%d", number);
        else
            sw_buffer_add_char(scene, *at);
    }
    sw_buffer_add_text(scene, load->holder ? "," : "]},");
}

static SwWorld *begin(const Load *load, int count, const SwWorldDef *def)
{
    static const uint8_t PIXELS[16 * 16];
    SwFiles *files = sw_pack_new();
    for (int i = 0; i < SW_COUNT(FILES); i++) write_json(files, FILES[i][0], FILES[i][1]);
    stbi_write_png_to_func(write_picture, files, 16, 16, 1, PIXELS, 0);
    write_graph(files, "unit.graph.json", load->nodes);
    write_graph(files, "boss.graph.json", load->boss);
    SwBuffer scene = {0};
    sw_buffer_printf(&scene, "{'objects': [{%s, 'children': [",
                     load->holder ? load->holder : "'name': 'Units'");
    for (int i = 0; i < count; i++) add_unit(&scene, load, i);
    sw_buffer_add_text(&scene, "{}]}, " BOSS "]}");
    write_json(files, "main.scene.json", scene.bytes);
    sw_buffer_free(&scene);

    SwError err;
    SwFaults faults = {0};
    SwProject *project = sw_project_open(files, sw_catalog(), &err);
    SwWorld *world = project ? sw_world_new(def, project, &faults) : NULL;
    if (!world) {
        fprintf(stderr, "%s: %s\n", load->name, project ? faults.entries[0].cause : err.cause);
        exit(1);
    }
    sw_faults_free(&faults);
    return world;
}

static void on_fault(void *name, SwWorld *world, const SwError *fault)
{
    fprintf(stderr, "%s: %s\n", (const char *)name, fault->cause);
    exit(1);
}

static SwWorldDef def_of(const Load *load)
{
    SwWorldDef def = sw_world_def_default();
    def.listener = (SwListener){.user = (void *)load->name, .fault = on_fault};
    return def;
}

static void end(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    sw_world_free(world);
    sw_project_free(project);
}

static double ms_of_a_step(const Load *load, int count)
{
    SwWorldDef def = def_of(load);
    SwWorld *world = begin(load, count, &def);
    for (int i = 0; i < WARM_UP; i++) sw_world_step(world);
    double rounds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_cpu_ms();
        for (int i = 0; i < ROUND; i++) sw_world_step(world);
        rounds[round] = (bench_cpu_ms() - start) / ROUND;
    }
    if (getenv("HASH")) printf("%s %d %llx\n", load->name, count, (unsigned long long)sw_world_hash(world));
    end(world);
    return bench_median(rounds, ROUNDS);
}

static void measure_growth(const Load *load)
{
    double usual = ms_of_a_step(load, USUAL), tenfold = ms_of_a_step(load, 10 * USUAL);
    bench_figure(usual, "ms", "%s: a step of 1,000", load->name);
    bench_figure(tenfold, "ms", "%s: a step of 10,000", load->name);
}

/* In a game that goes on around them, since a system may do nothing only while nothing happens. */
static void measure_rest(Load load)
{
    load.boss = CHURN;
    bench_figure(ms_of_a_step(&load, STILL), "ms", "a step beside 10,000 %s", load.name);
}

static double heap_mb(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/* From the end of the second minute, by when a recording is at its cap. */
static void measure_memory(bool is_recorded)
{
    SwWorldDef def = def_of(&MEMORY);
    SwWorld *world = begin(&MEMORY, 0, &def);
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
    end(world);
}

static bool is_wanted(const Load *load, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (sw_str_equal(argv[i], load->name)) return true;
    return argc == 1;
}

int main(int argc, char **argv)
{
    for (const Load *load = WORK; load < WORK + SW_COUNT(WORK); load++)
        if (is_wanted(load, argc, argv)) measure_growth(load);
    for (const Load *load = AT_REST; load < AT_REST + SW_COUNT(AT_REST); load++)
        if (is_wanted(load, argc, argv)) measure_rest(*load);
    if (!is_wanted(&MEMORY, argc, argv)) return 0;
    measure_memory(false);
    measure_memory(true);
    return 0;
}
