#include "core/project/replay.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/base/extremes.h"
#include "core/project/keys.h"
#include "core/project/project_private.h"

#include <stddef.h>

const char *const sw_replay_keys[] = {"format", "game",  "scene",  "seed", "steps",
                                      "saved",  "input", "expect", NULL};

const char *const sw_replay_input_keys[] = {
    [SW_REPLAY_SCREEN] = "screen", [SW_REPLAY_POINTER] = "pointer",   [SW_REPLAY_ACTION] = "action",
    [SW_REPLAY_BUTTON] = "button", [SW_REPLAY_CONTROL] = "control",   [SW_REPLAY_MENU] = "menu",
    [SW_REPLAY_DEVICE] = "device", [SW_REPLAY_GAMEPADS] = "gamepads",
};

static const SwProp ROWS[] = {
    {"scene", SW_TYPE_ASSET, .file_kind = SW_FILE_SCENE, .offset = offsetof(SwReplay, scene)},
    {"seed", SW_TYPE_NUMBER, .initial.number = 1, .max = 0x1p53, .flags = SW_PROP_WHOLE,
     .offset = offsetof(SwReplay, seed)},
    {"steps", SW_TYPE_NUMBER, .max = INT32_MAX, .flags = SW_PROP_WHOLE,
     .offset = offsetof(SwReplay, steps)},
};

typedef struct {
    double step, value, gamepads;
    SwText *action, *control;
    int button, menu, device;
    bool down, actions;
} Entry;

static const char *const BUTTONS[] = {
    [SW_BUTTON_LEFT] = "left", [SW_BUTTON_MIDDLE] = "middle", [SW_BUTTON_RIGHT] = "right", NULL};

#define ENTRY(field, value_type) #field, SW_TYPE_##value_type, .offset = offsetof(Entry, field)

enum { MAX_GAMEPADS = 1000 };

static const SwProp ENTRY_ROWS[] = {
    {ENTRY(step, NUMBER), .min = 1, .max = INT32_MAX, .flags = SW_PROP_WHOLE},
    {ENTRY(action, TEXT), .names = SW_NAMES_ACTION},
    {ENTRY(control, TEXT)},
    {ENTRY(value, NUMBER)},
    {ENTRY(button, CHOICE), .choices = BUTTONS},
    {ENTRY(menu, CHOICE), .choices = sw_menu_keys},
    {ENTRY(down, BOOL)},
    {ENTRY(actions, BOOL), .initial.flag = true},
    {ENTRY(device, CHOICE), .choices = sw_device_keys},
    {ENTRY(gamepads, NUMBER), .max = MAX_GAMEPADS, .flags = SW_PROP_WHOLE},
};

SwPropTable sw_replay_table(void) { return (SwPropTable)SW_TABLE(ROWS); }
SwPropTable sw_replay_input_table(void) { return (SwPropTable)SW_TABLE(ENTRY_ROWS); }

void sw_replay_add_input(SwReplay *replay, SwReplayInput input)
{
    int place = replay->input_count++;
    while (place > 0 && replay->inputs[place - 1].step > input.step) place--;
    arrinsert(replay->inputs, place, input);
}

static bool read_point(const char *file, const SwData *data, SwReplayInput *input, SwError *err)
{
    bool is_pair = sw_data_is(data, SW_DATA_LIST) && data->count == 2;
    SwVec2 point = {is_pair ? sw_data_as_number(sw_data_at(data, 0), NAN) : NAN,
                    is_pair ? sw_data_as_number(sw_data_at(data, 1), NAN) : NAN};
    input->point = point;
    bool is_size = input->kind == SW_REPLAY_SCREEN;
    if (isfinite(point.x) && isfinite(point.y) && (!is_size || sw_fmin(point.x, point.y) >= 1))
        return true;
    return sw_error_set(err, SW_ERROR_TYPE, file, data->line, "%s, found %s",
                        is_size ? "\"screen\": expected [width, height] of at least 1"
                                : "\"pointer\": expected [x, y]",
                        sw_data_summary(data).text);
}

static bool complete_input(const char *file, const SwData *data, const Entry *entry,
                           const SwSettings *settings, SwReplayInput *input, SwError *err)
{
    switch (input->kind) {
    case SW_REPLAY_ACTION:
        input->index = sw_settings_find_action(settings, sw_text_chars(entry->action));
        input->value = entry->value;
        return input->index >= 0 ||
               sw_error_set(err, SW_ERROR_UNKNOWN, file, data->line,
                            "the project has no action \"%s\"", sw_text_chars(entry->action));
    case SW_REPLAY_CONTROL:
        input->index = sw_control_find(sw_text_chars(entry->control));
        input->value = sw_fmax(0, sw_fmin(entry->value, 1));
        return input->index >= 0 ||
               sw_error_set(err, SW_ERROR_UNKNOWN, file, data->line,
                            "there is no control \"%s\"; they are written like \"key:space\"",
                            sw_text_chars(entry->control));
    case SW_REPLAY_BUTTON:
        input->index = entry->button;
        input->value = entry->down;
        input->skips_actions = !entry->actions;
        return true;
    case SW_REPLAY_MENU:
        input->index = entry->menu;
        input->value = entry->down;
        return true;
    case SW_REPLAY_DEVICE: input->index = entry->device; return true;
    case SW_REPLAY_GAMEPADS: input->index = (int)entry->gamepads; return true;
    default: return read_point(file, data, input, err);
    }
}

static bool has(const SwData *data, const char *key) { return sw_data_get(data, key) != NULL; }

static bool is_whole_entry(const SwData *data)
{
    bool has_input = false;
    for (int kind = 0; kind < SW_REPLAY_KIND_COUNT; kind++)
        has_input |= has(data, sw_replay_input_keys[kind]);
    return has_input && has(data, "step") &&
           has(data, "value") == (has(data, "action") || has(data, "control")) &&
           has(data, "down") == (has(data, "button") || has(data, "menu"));
}

/* One entry may move the pointer and press a button there. */
static bool add_inputs(const char *file, const SwData *data, const Entry *entry,
                       const SwSettings *settings, SwReplay *replay, SwError *err)
{
    if (!is_whole_entry(data))
        return sw_error_set(err, SW_ERROR_MISSING, file, data->line,
                            "an input needs \"step\", and with it \"action\" or \"control\" and "
                            "\"value\", \"button\" or \"menu\" and \"down\", or one of "
                            "\"pointer\", \"screen\", \"device\" and \"gamepads\"");
    for (SwReplayInputKind kind = 0; kind < SW_REPLAY_KIND_COUNT; kind++) {
        const SwData *given = sw_data_get(data, sw_replay_input_keys[kind]);
        SwReplayInput input = {(int)entry->step, kind};
        if (!given) continue;
        if (!complete_input(file, given, entry, settings, &input, err)) return false;
        sw_replay_add_input(replay, input);
    }
    return true;
}

static void read_input(const char *file, const SwData *data, const SwSettings *settings,
                       SwReplay *replay, SwFaults *faults)
{
    if (!sw_data_expect(data, SW_DATA_MAP, file, "input", faults)) return;
    SwPropTable table = SW_TABLE(ENTRY_ROWS);
    Entry entry = {0};
    sw_table_init(table, &entry);
    sw_table_read(table, &entry, file, data, faults);
    sw_data_warn_unknown(data,
                         SW_KEYS("step", "action", "control", "value", "pointer", "screen",
                                 "button", "menu", "down", "actions", "device", "gamepads"),
                         file, faults);
    SwError err;
    if (!add_inputs(file, data, &entry, settings, replay, &err)) sw_faults_add(faults, &err);
    sw_table_clear(table, &entry);
}

static void read_expectation(const char *file, const SwData *data, SwReplay *replay,
                             SwFaults *faults)
{
    if (!sw_data_expect(data, SW_DATA_MAP, file, "expect", faults)) return;
    Entry entry = {0};
    sw_table_read((SwPropTable){ENTRY_ROWS, 1}, &entry, file, data, faults);
    sw_data_warn_unknown(data, SW_KEYS("step", "that"), file, faults);
    const SwData *that = sw_data_get(data, "that");
    if (!has(data, "step") || !sw_data_is(that, SW_DATA_TEXT)) {
        SwError err;
        sw_error_set(&err, SW_ERROR_MISSING, file, data->line,
                     "an expectation needs \"step\", and a formula in \"that\"");
        sw_faults_add(faults, &err);
        return;
    }
    int place = replay->expectation_count++;
    while (place > 0 && replay->expectations[place - 1].step > entry.step) place--;
    arrinsert(replay->expectations, place,
              (SwExpectation){(int)entry.step, sw_text_ref(that->text), that->line});
}

static void check_saved(const char *file, const char *name, const SwData *data,
                        const SwSettings *settings, SwFaults *faults)
{
    int index = sw_variables_find(&settings->variables, name);
    const SwVariable *variable = index < 0 ? NULL : &settings->variables.items[index];
    SwError err;
    SwValue value;
    if (!variable || !variable->saved) {
        sw_error_set(&err, SW_ERROR_UNKNOWN, file, data->line,
                     "\"saved\": the project has no saved variable \"%s\"", name);
    } else if (sw_prop_read(&variable->prop, data, &(SwScope){&settings->layers}, &value, &err)) {
        sw_value_unref(variable->prop.type, value);
        return;
    }
    sw_str_copy(err.file, sizeof err.file, file);
    sw_faults_add(faults, &err);
}

static void read_sections(const char *file, const SwData *data, const SwSettings *settings,
                          SwReplay *replay, SwFaults *faults)
{
    const SwData *saved = sw_data_get(data, "saved"), *inputs = sw_data_get(data, "input");
    const SwData *expected = sw_data_get(data, "expect");
    if (sw_data_expect(saved, SW_DATA_MAP, file, "saved", faults))
        replay->saved = sw_data_ref(saved);
    for (int i = 0; i < sw_data_count(replay->saved); i++)
        check_saved(file, sw_data_key_at(saved, i), sw_data_at(saved, i), settings, faults);
    if (sw_data_expect(inputs, SW_DATA_LIST, file, "input", faults))
        for (int i = 0; i < inputs->count; i++)
            read_input(file, sw_data_at(inputs, i), settings, replay, faults);
    if (sw_data_expect(expected, SW_DATA_LIST, file, "expect", faults))
        for (int i = 0; i < expected->count; i++)
            read_expectation(file, sw_data_at(expected, i), replay, faults);
}

bool sw_replay_read(const char *file, const SwData *data, const SwSettings *settings,
                    SwReplay *replay, SwFaults *faults)
{
    SwFaults own = {0};
    SwPropTable table = SW_TABLE(ROWS);
    *replay = (SwReplay){0};
    sw_table_init(table, replay);
    sw_table_read(table, replay, file, data, &own);
    sw_data_warn_unknown(data, sw_replay_keys, file, &own);
    read_sections(file, data, settings, replay, &own);
    bool sound = own.fault_count == 0;
    sw_faults_add_all(faults, &own);
    sw_faults_free(&own);
    return sound;
}

char *sw_replay_game(const SwSettings *settings)
{
    const char *version = sw_text_chars(settings->version);
    return sw_format("%s%s%s", sw_text_chars(settings->name), *version ? " " : "", version);
}

static void warn_of_other_game(const char *file, const SwData *given, const SwSettings *settings,
                               SwFaults *faults)
{
    char *game = sw_replay_game(settings);
    const char *recorder = sw_data_as_text(given, game);
    if (!sw_str_equal(recorder, game)) {
        SwError err;
        sw_error_set(&err, SW_ERROR_UNKNOWN, file, given->line,
                     "it was recorded in \"%s\", and may play differently in \"%s\"", recorder,
                     game);
        err.is_warning = true;
        sw_faults_add(faults, &err);
    }
    free(game);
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
    warn_of_other_game(path, sw_data_get(document.data, "game"), settings, faults);
    bool sound = sw_replay_read(path, document.data, settings, replay, faults) && !document.broken;
    sw_buffer_free(&bytes);
    sw_content_free(&document);
    free(document.path);
    return sound;
}

void sw_replay_free(SwReplay *replay)
{
    sw_text_unref(replay->scene);
    sw_data_unref(replay->saved);
    arrfree(replay->inputs);
    for (int i = 0; i < replay->expectation_count; i++) sw_text_unref(replay->expectations[i].that);
    arrfree(replay->expectations);
    *replay = (SwReplay){0};
}

int sw_replay_length(const SwReplay *replay)
{
    int length = (int)replay->steps;
    if (!length && replay->input_count) length = arrlast(replay->inputs).step;
    int last = replay->expectation_count ? arrlast(replay->expectations).step : 0;
    return last > length ? last : length;
}
