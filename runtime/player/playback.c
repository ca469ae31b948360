#include "runtime/player/playback.h"

#include "runtime/world/screen.h"
#include "runtime/world/system.h"

void sw_replay_prepare(const SwReplay *replay, SwWorldDef *def)
{
    if (!def->scene && replay->scene) def->scene = replay->scene->chars;
    def->seed = (uint64_t)replay->seed;
    def->saved = replay->saved;
    def->store = NULL;
}

void sw_playback_apply(const SwReplayInput *given, SwWorld *world)
{
    SwInput *input = &world->input;
    switch (given->kind) {
    case SW_REPLAY_SCREEN: sw_world_set_screen_size(world, given->point); break;
    case SW_REPLAY_POINTER: sw_world_set_pointer(world, given->point); break;
    case SW_REPLAY_ACTION: sw_world_set_action(world, given->index, given->value); break;
    case SW_REPLAY_BUTTON:
        if (given->skips_actions)
            sw_action_state_set(&input->buttons[given->index], given->value);
        else
            sw_world_set_control(world, sw_button_control(given->index), given->value != 0);
        break;
    case SW_REPLAY_CONTROL:
        sw_input_set_control(input, sw_project_settings(world->project),
                             sw_control_name(given->index), given->value);
        break;
    case SW_REPLAY_MENU: sw_action_state_set(&input->menu[given->index], given->value); break;
    case SW_REPLAY_DEVICE: input->device = (SwDevice)given->index; break;
    case SW_REPLAY_GAMEPADS: input->gamepad_count = given->index; break;
    default: break;
    }
}

void sw_playback_feed(SwPlayback *playback, SwWorld *world)
{
    const SwReplay *replay = playback->replay;
    while (playback->next < replay->input_count &&
           replay->inputs[playback->next].step - 1 <= world->step)
        sw_playback_apply(&replay->inputs[playback->next++], world);
}

bool sw_playback_is_over(const SwPlayback *playback, const SwWorld *world)
{
    return world->step >= sw_replay_length(playback->replay);
}

void sw_playback_end(SwPlayback *playback, SwWorld *world)
{
    SwInput *input = &world->input;
    sw_world_release_controls(world);
    for (int i = 0; i < sw_project_settings(world->project)->action_count; i++)
        sw_input_set_action(input, i, 0);
    for (int i = 0; i < SW_BUTTON_COUNT; i++) sw_action_state_set(&input->buttons[i], 0);
    for (int i = 0; i < SW_MENU_COUNT; i++) sw_action_state_set(&input->menu[i], 0);
    *playback = (SwPlayback){0};
}

bool sw_replay_load_printing(const char *path, SwProject *project, SwReplay *replay)
{
    SwFaults faults = {0};
    bool is_sound = sw_replay_load(path, sw_project_settings(project), replay, &faults);
    sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    return is_sound;
}
