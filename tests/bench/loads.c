#include "tests/bench/loads.h"

#include "core/base/containers.h"
#include "runtime/nodes/catalog.h"
#include "tests/bench/figures.h"

#include <stb_image_write.h>
#include <stdio.h>

enum {
    IN_A_ROW = 100,
    SPACING = 64, /* px */
    WARM_UP = 60, /* Steps, by which bodies sleep and as much is destroyed as spawned. */
    ROUNDS = 5,
    ROUND = 12, /* Steps. Every load repeats within it. */
};

#define BOSS "{'y': -500, 'children': [{'type': 'behavior', 'graph': 'boss.graph.json'}]}"
#define MORTAL "{'type': 'behavior', 'graph': 'mortal.graph.json'}"
static const char *const FILES[][2] = {
    {SW_SETTINGS_PATH, "{'start_scene': 'main.scene.json', 'messages': {'ping': {}}}"},
    {"t.png.json", "{'frames': {'a': {'rect': [0, 0, 16, 16], 'solid': true},"
                   "'b': {'rect': [0, 0, 8, 8]}}, 'animations': {'blink': {'frames':"
                   "[{'frame': 'a'}, {'frame': 'b'}]}}}"},
    {"shot.prefab.json",
     "{'type': 'sprite', 'picture': 't.png#a', 'animation': 'blink', 'tags': "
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

static void on_fault(void *name, SwWorld *world, const SwError *fault)
{
    fprintf(stderr, "%s: %s\n", (const char *)name, fault->cause);
    exit(1);
}

SwWorld *load_begin(const Load *load, int count, SwWorldDef *def)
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

    *def = sw_world_def_default();
    def->listener = (SwListener){.user = (void *)load->name, .fault = on_fault};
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

void load_end(SwWorld *world)
{
    SwProject *project = sw_world_project(world);
    sw_world_free(world);
    sw_project_free(project);
}

double load_step_ms(const Load *load, int count)
{
    SwWorldDef def;
    SwWorld *world = load_begin(load, count, &def);
    for (int i = 0; i < WARM_UP; i++) sw_world_step(world);
    double rounds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_cpu_ms();
        for (int i = 0; i < ROUND; i++) sw_world_step(world);
        rounds[round] = (bench_cpu_ms() - start) / ROUND;
    }
    load_end(world);
    return bench_median(rounds, ROUNDS);
}

bool load_is_wanted(const Load *load, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (sw_str_equal(argv[i], load->name)) return true;
    return argc == 1;
}
