#include "core/project/replay.h"

#include "core/base/json.h"
#include "core/project/keys.h"

static SwData *subject_of(const SwReplayInput *input, const SwSettings *settings)
{
    switch (input->kind) {
    case SW_REPLAY_ACTION: return sw_data_text(settings->actions[input->index].name);
    case SW_REPLAY_BUTTON: return sw_data_text(strchr(sw_button_control(input->index), ':') + 1);
    case SW_REPLAY_CONTROL: return sw_data_text(sw_control_name(input->index));
    case SW_REPLAY_MENU: return sw_data_text(sw_menu_keys[input->index]);
    case SW_REPLAY_DEVICE: return sw_data_text(sw_device_keys[input->index]);
    case SW_REPLAY_GAMEPADS: return sw_data_number(input->index);
    default: return sw_data_pair(input->point.x, input->point.y);
    }
}

static SwData *entry_of(const SwReplayInput *input, const SwSettings *settings)
{
    SwData *entry = NULL;
    sw_data_put(&entry, "step", sw_data_number(input->step));
    sw_data_put(&entry, sw_replay_input_keys[input->kind], subject_of(input, settings));
    if (input->kind == SW_REPLAY_ACTION || input->kind == SW_REPLAY_CONTROL)
        sw_data_put(&entry, "value", sw_data_number(input->value));
    if (input->kind == SW_REPLAY_BUTTON || input->kind == SW_REPLAY_MENU)
        sw_data_put(&entry, "down", sw_data_bool(input->value != 0));
    if (input->skips_actions) sw_data_put(&entry, "actions", sw_data_bool(false));
    return entry;
}

SwData *sw_replay_data(const SwReplay *replay, const SwSettings *settings, SwData *file)
{
    SwData *entries = sw_data_list();
    if (replay->scene) sw_data_put(&file, "scene", sw_data_text(replay->scene->chars));
    sw_data_put(&file, "seed", sw_data_number(replay->seed));
    sw_data_put(&file, "steps", sw_data_number(replay->steps));
    if (sw_data_count(replay->saved)) sw_data_put(&file, "saved", sw_data_ref(replay->saved));
    for (int i = 0; i < replay->input_count; i++)
        sw_data_append(&entries, entry_of(&replay->inputs[i], settings));
    sw_data_put(&file, "input", entries);
    return file;
}

void sw_replay_write(const SwReplay *replay, const SwSettings *settings, SwBuffer *out)
{
    SwData *file = NULL;
    char *game = sw_replay_game(settings);
    sw_data_put(&file, "format", sw_data_number(SW_FORMAT));
    sw_data_put(&file, "game", sw_data_text(game));
    free(game);
    file = sw_replay_data(replay, settings, file);
    sw_json_write_rows(out, file);
    sw_data_unref(file);
}
