/* Runs graphs in the editor run and in Play, and holds what they say against one text. */
#pragma once

#include "core/base/number.h"
#include "tests/unit/collision/scenes.h"

/* Pieces of a graph. The nodes whose names begin with `see` are the ones that are written down. */
#define NODE(name, type, inputs, next)                                                             \
    "'" name "': {'type': '" type "', 'in': {" inputs "}" next "},"
#define THEN(name) ", 'next': {'then': '" name "'}"
#define START(next) NODE("start", "on_start", "", THEN(next))
#define TICK(next) NODE("tick", "on_update", "", THEN(next))
#define FROM(output) "{'from': '" output "'}"
#define FIND(name, path) NODE(name, "find", "'path': '" path "'", "")
#define SET(name, type, inputs, next)                                                              \
    "'" name "': {'type': 'properties', 'of': '" type "', 'in': {" inputs "}" next "},"
#define SOLID_MOVE(dx, dy) "'collide_with_solids': true, 'dx': " #dx ", 'dy': " #dy

typedef struct {
    const char *objects, *nodes;
    /* The outputs to write down, between spaces. `at` is the owner's place in the world. */
    const char *outputs;
    int steps; /* 0 is 1. */
} Story;

typedef struct {
    const Story *story;
    SwBuffer said;
} Teller;

static inline void say(SwBuffer *said, const SwData *value)
{
    if (sw_data_is(value, SW_DATA_LIST)) {
        for (int i = 0; i < sw_data_count(value); i++) say(said, sw_data_at(value, i));
    } else if (sw_data_is(value, SW_DATA_NUMBER)) {
        sw_buffer_printf(said, " %s", sw_number_print_rounded(value->number + 1e-9, 3).text);
    } else if (sw_data_is(value, SW_DATA_BOOL)) {
        sw_buffer_add_text(said, value->flag ? " yes" : " no");
    } else if (value) {
        sw_buffer_printf(said, " %s", sw_data_as_text(value, "none"));
    }
}

/* As "STEP NODE OUTPUT OUTPUT;", with the node's name less its `see`. */
static inline void tell(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                        const SwData *outputs)
{
    Teller *teller = user;
    if (!sw_str_starts_with(node, "see")) return;
    sw_buffer_printf(&teller->said, "%d%s", sw_world_step_number(world), node + strlen("see"));
    char key[32];
    int length;
    for (const char *at = teller->story->outputs; sscanf(at, "%31s%n", key, &length) == 1;
         at += length) {
        say(&teller->said, sw_data_get(outputs, key));
        if (!sw_str_equal(key, "at")) continue;
        SwObject *owner = sw_object_owner(world, sw_world_object(world, behavior));
        SwVec2 origin = sw_object_transform(world, owner)->origin;
        SwData *place = sw_data_pair(origin.x, origin.y);
        say(&teller->said, place);
        sw_data_unref(place);
    }
    sw_buffer_add_char(&teller->said, ';');
}

static inline void tell_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    Teller *teller = user;
    sw_buffer_add_text(&teller->said, "log");
    say(&teller->said, value);
    sw_buffer_add_char(&teller->said, ';');
}

/* `post` is a bar from x = 0 to 8 of its 32 pixels, and `foot` the bottom quarter. */
static inline SwProject *project_of(const Story *story)
{
    SwFiles *files = fixture_files(LAYERS, story->objects);
    char *graph = sw_format("{'nodes': {%s}}", story->nodes);
    fixture_write(files, "brain.graph.json", graph);
    free(graph);
    fixture_write_picture(files, "sheet.png", 32, 32, (SwColor){0});
    fixture_write(
        files, "sheet.png.json",
        "{'frames': {'bare': {'rect': [0, 0, 32, 32]},"
        "'post': {'rect': [0, 0, 32, 32], 'outlines': [[[0, 0], [8, 0], [8, 32], [0, 32]]]},"
        "'foot': {'rect': [0, 0, 32, 32], 'outlines': [[[4, 24], [32, 24], [32, 32], [4, 32]]]}}}");
    return fixture_open(files);
}

static inline SwWorld *world_for(const Story *story, SwMode mode, SwListener listener)
{
    SwFaults faults = {0};
    SwWorld *world =
        sw_world_new(&(SwWorldDef){mode, .listener = listener}, project_of(story), &faults);
    if (!world) sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    assert_non_null(world);
    return world;
}

static inline void check_story(Story story, const char *want, const char *file, int line)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_EDITOR; mode++) {
        Teller teller = {&story};
        SwWorld *world = world_for(&story, mode, (SwListener){tell_log, tell, .user = &teller});
        do sw_world_step(world);
        while (sw_world_step_number(world) < story.steps);
        assert_int_equal(sw_world_fault_count(world), 0);
        _assert_string_equal(sw_buffer_text(&teller.said), want, file, line);
        sw_buffer_free(&teller.said);
        fixture_free(world);
    }
}

#define assert_story(want, ...) check_story((Story){__VA_ARGS__}, want, __FILE__, __LINE__)
