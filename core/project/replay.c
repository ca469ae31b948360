#include "core/project/replay.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/project/keys.h"
#include "core/project/project_private.h"

#include <stddef.h>

static const SwProp ROWS[] = {
    {"scene", SW_TYPE_ASSET, .file_kind = SW_FILE_SCENE, .offset = offsetof(SwReplay, scene)},
    {"seed", SW_TYPE_NUMBER, .initial.number = 1, .max = 0x1p53, .flags = SW_PROP_WHOLE,
     .offset = offsetof(SwReplay, seed)},
    {"steps", SW_TYPE_NUMBER, .max = INT32_MAX, .flags = SW_PROP_WHOLE,
     .offset = offsetof(SwReplay, steps)},
};

typedef struct {
    double step, value;
    SwText *action;
    int button;
    bool down;
} Entry;

static const char *const BUTTONS[] = {
    [SW_BUTTON_LEFT] = "left", [SW_BUTTON_MIDDLE] = "middle", [SW_BUTTON_RIGHT] = "right", NULL};

static const SwProp ENTRY_ROWS[] = {
    {"step", SW_TYPE_NUMBER, .min = 1, .max = INT32_MAX, .flags = SW_PROP_WHOLE,
     .offset = offsetof(Entry, step)},
    {"action", SW_TYPE_TEXT, .names = SW_NAMES_ACTION, .offset = offsetof(Entry, action)},
    {"value", SW_TYPE_NUMBER, .offset = offsetof(Entry, value)},
    {"button", SW_TYPE_CHOICE, .choices = BUTTONS, .offset = offsetof(Entry, button)},
    {"down", SW_TYPE_BOOL, .offset = offsetof(Entry, down)},
};

SwPropTable sw_replay_table(void) { return (SwPropTable)SW_TABLE(ROWS); }
SwPropTable sw_replay_input_table(void) { return (SwPropTable)SW_TABLE(ENTRY_ROWS); }

static void insert_by_step(SwReplay *replay, SwReplayInput input)
{
    int place = replay->input_count++;
    while (place > 0 && replay->inputs[place - 1].step > input.step) place--;
    arrinsert(replay->inputs, place, input);
}

static bool read_pointer(const char *file, const SwData *data, SwReplayInput *input, SwError *err)
{
    bool is_pair = sw_data_is(data, SW_DATA_LIST) && data->count == 2;
    input->kind = SW_REPLAY_POINTER;
    input->pointer.x = is_pair ? sw_data_as_number(sw_data_at(data, 0), NAN) : NAN;
    input->pointer.y = is_pair ? sw_data_as_number(sw_data_at(data, 1), NAN) : NAN;
    return (isfinite(input->pointer.x) && isfinite(input->pointer.y)) ||
           sw_error_set(err, SW_ERROR_TYPE, file, data->line,
                        "\"pointer\": expected [x, y], found %s", sw_data_summary(data).text);
}

static bool has_both(const SwData *data, const char *key, const char *other_key)
{
    return sw_data_get(data, key) && sw_data_get(data, other_key);
}

/* One entry may move the pointer and press a button there. */
static bool add_inputs(const char *file, const SwData *data, const Entry *entry,
                       const SwSettings *settings, SwReplay *replay, SwError *err)
{
    const SwData *pointer = sw_data_get(data, "pointer");
    bool has_action = sw_data_get(data, "action") || sw_data_get(data, "value");
    bool has_button = sw_data_get(data, "button") || sw_data_get(data, "down");
    if (!sw_data_get(data, "step") || !(has_action || has_button || pointer) ||
        has_action != has_both(data, "action", "value") ||
        has_button != has_both(data, "button", "down"))
        return sw_error_set(err, SW_ERROR_MISSING, file, data->line,
                            "an input needs \"step\", and with it \"action\" and \"value\", "
                            "\"button\" and \"down\", or \"pointer\"");
    int step = (int)entry->step;
    int action = sw_settings_find_action(settings, sw_text_chars(entry->action));
    if (has_action && action < 0)
        return sw_error_set(err, SW_ERROR_UNKNOWN, file, data->line,
                            "the project has no action \"%s\"", sw_text_chars(entry->action));
    SwReplayInput pointing = {step};
    if (pointer && !read_pointer(file, pointer, &pointing, err)) return false;
    if (pointer) insert_by_step(replay, pointing);
    if (has_action)
        insert_by_step(replay, (SwReplayInput){step, SW_REPLAY_ACTION, action, entry->value});
    if (has_button)
        insert_by_step(replay, (SwReplayInput){step, SW_REPLAY_BUTTON, entry->button, entry->down});
    return true;
}

static void read_input(const char *file, const SwData *data, const SwSettings *settings,
                       SwReplay *replay, SwFaults *faults)
{
    if (!sw_data_expect(data, SW_DATA_MAP, file, "input", faults)) return;
    SwPropTable table = SW_TABLE(ENTRY_ROWS);
    Entry entry = {0};
    sw_table_read(table, &entry, file, data, faults);
    sw_data_warn_unknown(data, SW_KEYS("step", "action", "value", "pointer", "button", "down"),
                         file, faults);
    SwError err;
    if (!add_inputs(file, data, &entry, settings, replay, &err)) sw_faults_add(faults, &err);
    sw_table_clear(table, &entry);
}

bool sw_replay_read(const char *file, const SwData *data, const SwSettings *settings,
                    SwReplay *replay, SwFaults *faults)
{
    SwFaults own = {0};
    SwPropTable table = SW_TABLE(ROWS);
    *replay = (SwReplay){0};
    sw_table_init(table, replay);
    sw_table_read(table, replay, file, data, &own);
    sw_data_warn_unknown(data, SW_KEYS("format", "scene", "seed", "steps", "input"), file, &own);
    const SwData *inputs = sw_data_get(data, "input");
    if (sw_data_expect(inputs, SW_DATA_LIST, file, "input", &own))
        for (int i = 0; i < inputs->count; i++)
            read_input(file, sw_data_at(inputs, i), settings, replay, &own);
    bool sound = own.fault_count == 0;
    sw_faults_add_all(faults, &own);
    sw_faults_free(&own);
    return sound;
}

bool sw_replay_load(const char *path, const SwSettings *settings, SwReplay *replay,
                    SwFaults *faults)
{
    SwDocument document = {.path = sw_strdup(path), .kind = SW_FILE_REPLAY};
    SwBuffer bytes = {0};
    SwError err;
    if (sw_file_read(path, SW_MAX_FILE_SIZE, &bytes, &err))
        sw_content_from_bytes(&document, &document, bytes.bytes, bytes.size);
    else
        sw_content_break(&document, &document, &err);
    if (document.broken) sw_faults_add(faults, document.broken);
    bool sound = sw_replay_read(path, document.data, settings, replay, faults) && !document.broken;
    sw_buffer_free(&bytes);
    sw_content_free(&document);
    free(document.path);
    return sound;
}

void sw_replay_free(SwReplay *replay)
{
    sw_text_unref(replay->scene);
    arrfree(replay->inputs);
    *replay = (SwReplay){0};
}
