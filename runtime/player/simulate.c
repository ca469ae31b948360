#include "runtime/player/simulate.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/rounding.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/player/playback.h"
#include "runtime/world/objects.h"

#include <inttypes.h>
#include <time.h>

enum { STEPS, SCENE, MODE, REPLAY, SEED, TRACE, STATE };

const SwOption sw_simulate_options[] = {
    [STEPS] = {"--steps", "N", "how many steps to run; a replay may say so instead"},
    [SCENE] = {"--scene", "FILE", "the scene, relative to the project (the start scene)"},
    [MODE] = {"--mode", "play|editor", "with rigid bodies or without (play)"},
    [REPLAY] = {"--replay", "FILE", "takes input, scene and seed from a replay"},
    [SEED] = {"--seed", "N", "fixes the random numbers (1)"},
    [TRACE] = {"--trace", NULL, "prints every event and flow node that runs"},
    [STATE] = {"--state", NULL, "adds every object to the last line"},
    {0},
};

/* Takes `line`. */
static void print_line(SwData *line)
{
    SwBuffer text = {0};
    sw_json_write_line(&text, line);
    puts(text.bytes);
    sw_buffer_free(&text);
    sw_data_unref(line);
}

static SwData *line_about(SwWorld *world, SwObjectId behavior)
{
    static const SwProp object = {.type = SW_TYPE_OBJECT};
    SwData *line = NULL;
    sw_data_put(&line, "step", sw_data_number(sw_world_step_number(world)));
    sw_data_put(&line, "behavior",
                sw_world_describe(world, &object, (SwValue){.object = behavior}));
    return line;
}

static void print_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    SwData *line = line_about(world, behavior);
    sw_data_put(&line, "log", value ? sw_data_ref(value) : sw_data_null());
    print_line(line);
}

static void print_trace(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                        const SwData *outputs)
{
    SwData *line = line_about(world, behavior);
    sw_data_put(&line, "node", sw_data_text(node));
    sw_data_put(&line, "out", outputs ? sw_data_ref(outputs) : sw_data_map());
    print_line(line);
}

static void print_fault(void *user, SwWorld *world, const SwError *fault)
{
    sw_error_print(fault, stderr);
}

SwListener sw_printing_listener(void)
{
    return (SwListener){.log = print_log, .fault = print_fault};
}

SwWorld *sw_world_new_printing(const SwWorldDef *def, SwProject *project)
{
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(def, project, &faults);
    sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    return world;
}

static SwData *variables_of(SwWorld *world, SwObjectId behavior)
{
    SwData *variables = sw_world_describe_variables(world, behavior);
    return variables ? variables : sw_data_map();
}

static SwData *outline_of(SwWorld *world, SwObject *body)
{
    SwData *list = sw_data_list();
    SwVec2 *points = NULL;
    sw_soft_outline(world, body, 1, &points);
    for (int i = 0; i < arrcount(points); i++) {
        SwData *pair = sw_data_list();
        sw_data_append(&pair, sw_data_number(points[i].x));
        sw_data_append(&pair, sw_data_number(points[i].y));
        sw_data_append(&list, pair);
    }
    arrfree(points);
    return list;
}

static SwData *describe_objects(SwWorld *world)
{
    SwData *objects = sw_data_map();
    SwBuffer path = {0};
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        SwVec2 position = sw_object_transform(world, object)->origin;
        SwData *state = NULL;
        sw_data_put(&state, "x", sw_data_number(position.x));
        sw_data_put(&state, "y", sw_data_number(position.y));
        sw_data_put(&state, "rotation", sw_data_number(sw_object_world_rotation(world, object)));
        if (object->props.kind == SW_BEHAVIOR)
            sw_data_put(&state, "variables", variables_of(world, object->id));
        if (object->props.kind == SW_SOFTBODY)
            sw_data_put(&state, "points", outline_of(world, object));
        sw_buffer_clear(&path);
        sw_object_path(world, object, &path);
        sw_data_put_new(&objects, sw_text_new(path.bytes), state);
    }
    sw_buffer_free(&path);
    return objects;
}

/* `milliseconds` is NaN for a run that was not timed. */
static void print_summary(SwWorld *world, double milliseconds, bool with_objects)
{
    int steps = sw_world_step_number(world);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, sw_world_hash(world));
    SwData *line = NULL;
    sw_data_put(&line, "steps", sw_data_number(steps));
    if (!isnan(milliseconds))
        sw_data_put(&line, "ms_per_step",
                    sw_data_number(steps ? sw_round(milliseconds / steps * 1e6) / 1e6 : 0));
    sw_data_put(&line, "hash", sw_data_text(hash));
    sw_data_put(&line, "variables", variables_of(world, SW_NO_OBJECT));
    if (with_objects) sw_data_put(&line, "objects", describe_objects(world));
    print_line(line);
}

void sw_print_summary(SwWorld *world) { print_summary(world, NAN, false); }

static double now_in_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int run(SwWorld *world, const SwReplay *replay, int steps, bool with_objects)
{
    double start = now_in_milliseconds();
    SwPlayback playback = {replay};
    for (int done = 0; done < steps && !sw_world_has_quit(world); done++) {
        sw_playback_feed(&playback, world);
        sw_world_step(world);
    }
    print_summary(world, now_in_milliseconds() - start, with_objects);
    return sw_world_fault_count(world) ? SW_STATUS_FAULT : SW_STATUS_DONE;
}

static bool read_options(const SwArguments *arguments, SwWorldDef *def, uint64_t *steps)
{
    const char *mode = arguments->values[MODE];
    if (mode && !sw_str_equal(mode, "play") && !sw_str_equal(mode, "editor"))
        return sw_wrong_call("--mode is play or editor, not \"%s\"", mode);
    if (!arguments->values[STEPS] && !arguments->values[REPLAY])
        return sw_wrong_call("--steps N is missing");
    def->mode = sw_str_equal(mode, "editor") ? SW_MODE_EDITOR : SW_MODE_PLAY;
    def->scene = arguments->values[SCENE];
    def->listener = sw_printing_listener();
    if (arguments->values[TRACE]) def->listener.trace = print_trace;
    return sw_arguments_whole(arguments, STEPS, INT32_MAX, steps) &&
           sw_arguments_whole(arguments, SEED, UINT64_MAX, &def->seed);
}

/* What the command line says counts before what the replay says. */
static bool read_replay(SwProject *project, const SwArguments *arguments, SwReplay *replay,
                        SwWorldDef *def, uint64_t *steps)
{
    bool sound = sw_replay_load_printing(arguments->values[REPLAY], project, replay);
    uint64_t seed = def->seed;
    sw_replay_prepare(replay, def);
    if (arguments->values[SEED]) def->seed = seed;
    if (!arguments->values[STEPS]) *steps = (uint64_t)replay->steps;
    return sound;
}

int sw_simulate(SwProject *project, const SwArguments *arguments)
{
    SwWorldDef def = sw_world_def_default();
    uint64_t steps = 0;
    if (!read_options(arguments, &def, &steps)) return SW_STATUS_WRONG_CALL;
    SwReplay replay = {0};
    bool is_sound =
        !arguments->values[REPLAY] || read_replay(project, arguments, &replay, &def, &steps);
    if (is_sound && !arguments->values[STEPS] && steps == 0) {
        sw_replay_free(&replay);
        sw_wrong_call("--steps N is missing, and the replay gives no \"steps\"");
        return SW_STATUS_WRONG_CALL;
    }
    SwWorld *world = is_sound ? sw_world_new_printing(&def, project) : NULL;
    int status =
        world ? run(world, &replay, (int)steps, arguments->values[STATE]) : SW_STATUS_FAULT;
    sw_world_free(world);
    sw_replay_free(&replay);
    return status;
}

int sw_simulate_main(SwProject *project, int argc, char **argv)
{
    SwArguments arguments;
    if (!sw_arguments_parse(&arguments, sw_simulate_options, NULL, argc, argv))
        return SW_STATUS_WRONG_CALL;
    return sw_simulate(project, &arguments);
}
