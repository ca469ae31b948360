#include "core/project/replay.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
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
} Entry;

static const SwProp ENTRY_ROWS[] = {
    {"step", SW_TYPE_NUMBER, .min = 1, .max = INT32_MAX, .flags = SW_PROP_WHOLE,
     .offset = offsetof(Entry, step)},
    {"action", SW_TYPE_TEXT, .names = SW_NAMES_ACTION, .offset = offsetof(Entry, action)},
    {"value", SW_TYPE_NUMBER, .offset = offsetof(Entry, value)},
};

SwPropTable sw_replay_table(void) { return (SwPropTable)SW_TABLE(ROWS); }
SwPropTable sw_replay_input_table(void) { return (SwPropTable)SW_TABLE(ENTRY_ROWS); }

static void insert_by_step(SwReplay *replay, SwReplayInput input)
{
    int place = replay->input_count++;
    while (place > 0 && replay->inputs[place - 1].step > input.step) place--;
    arrinsert(replay->inputs, place, input);
}

static void read_input(const char *file, const SwData *data, const SwSettings *settings,
                       SwReplay *replay, SwFaults *faults)
{
    if (!sw_data_expect(data, SW_DATA_MAP, file, "input", faults)) return;
    SwPropTable table = SW_TABLE(ENTRY_ROWS);
    Entry entry = {0};
    sw_table_read(table, &entry, file, data, faults);
    sw_data_warn_unknown(data, SW_KEYS("step", "action", "value"), file, faults);
    int action = sw_settings_find_action(settings, sw_text_chars(entry.action));
    SwError err = {0};
    if (!sw_data_get(data, "step") || !sw_data_get(data, "action") || !sw_data_get(data, "value"))
        sw_error_set(&err, SW_ERROR_MISSING, file, data->line,
                     "an input needs \"step\", \"action\" and \"value\"");
    else if (action < 0)
        sw_error_set(&err, SW_ERROR_UNKNOWN, file, data->line, "the project has no action \"%s\"",
                     sw_text_chars(entry.action));
    else
        insert_by_step(replay, (SwReplayInput){(int)entry.step, action, entry.value});
    if (err.code) sw_faults_add(faults, &err);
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
