#include "runtime/rewind/tape.h"

#include "core/base/containers.h"
#include "runtime/player/playback.h"
#include "runtime/world/screen.h"
#include "runtime/world/system.h"

int sw_tape_length(const SwTape *tape) { return (int)tape->recorder.replay.steps; }

size_t sw_tape_size(const SwTape *tape)
{
    return (size_t)tape->recorder.replay.input_count * sizeof(SwReplayInput);
}

SwTapeSetting sw_tape_setting(const SwTape *tape)
{
    const SwRecorder *recorder = &tape->recorder;
    return (SwTapeSetting){recorder->has_pointer, recorder->screen, recorder->device,
                           recorder->gamepad_count};
}

static void keep_setting(SwTape *tape, SwTapeSetting setting)
{
    tape->recorder = (SwRecorder){tape->recorder.replay, setting.has_pointer, setting.screen,
                                  setting.device, setting.gamepad_count};
}

static int tape_action(SwTape *tape, const SwSettings *settings, int place)
{
    const char *name = settings->actions[place].name;
    int index = 0;
    while (index < arrcount(tape->actions) && !sw_str_equal(tape->actions[index].name->chars, name))
        index++;
    if (index == arrcount(tape->actions))
        arrput(tape->actions, ((SwTapedAction){sw_text_new(name)}));
    tape->actions[index].place = place;
    tape->actions[index].among = settings->action_count;
    return index;
}

/* Returns false for an action that the project no longer has. */
static bool untape(const SwTape *tape, const SwSettings *settings, SwReplayInput *input)
{
    if (input->kind != SW_REPLAY_ACTION) return true;
    const SwTapedAction *action = &tape->actions[input->index];
    for (input->index = 0; input->index < settings->action_count; input->index++)
        if (sw_str_equal(settings->actions[input->index].name, action->name->chars)) return true;
    input->index = action->place;
    return action->among == settings->action_count;
}

static void tally(SwTape *tape, int input_count)
{
    if (input_count < tape->tallied) {
        for (int i = 0; i < arrcount(tape->actions); i++) tape->actions[i].value = 0;
        tape->tallied = 0;
    }
    for (; tape->tallied < input_count; tape->tallied++) {
        const SwReplayInput *input = &tape->recorder.replay.inputs[tape->tallied];
        if (input->kind == SW_REPLAY_ACTION) tape->actions[input->index].value = input->value;
    }
}

/* An edit of the actions lets go of them all without any input, and a replay may have that edit at
 * another step. This is the state of an action that only the tape still holds, or NULL. */
static SwActionState *lost_state(const SwTape *tape, SwWorld *world, int index)
{
    SwReplayInput input = {.kind = SW_REPLAY_ACTION, .index = index};
    if (tape->actions[index].value == 0 ||
        !untape(tape, sw_project_settings(world->project), &input))
        return NULL;
    SwActionState *state = &world->input.actions[input.index];
    return state->next_value == 0 ? state : NULL;
}

void sw_tape_record(SwTape *tape, SwWorld *world)
{
    SwReplay *replay = &tape->recorder.replay;
    int first = replay->input_count;
    sw_recorder_note(&tape->recorder, world);
    for (SwReplayInput *input = replay->inputs + first; first < replay->input_count;
         first++, input++)
        if (input->kind == SW_REPLAY_ACTION)
            input->index = tape_action(tape, sw_project_settings(world->project), input->index);
    tally(tape, replay->input_count);
    for (int i = 0; i < arrcount(tape->actions); i++)
        if (lost_state(tape, world, i))
            sw_replay_add_input(replay, (SwReplayInput){world->step + 1, SW_REPLAY_ACTION, i});
}

/* A written replay may name controls, which mean what the bindings say. Recording it once more,
 * from a world that is nothing but input, leaves only actions. */
static void load(SwTape *tape, SwProject *project, const SwReplay *replay)
{
    SwTapeSetting first = sw_tape_setting(tape);
    SwWorld stand_in = {.project = project};
    sw_input_reset(&stand_in.input, sw_project_settings(project));
    for (SwPlayback playback = {replay}; playback.next < replay->input_count;) {
        stand_in.step = replay->inputs[playback.next].step - 1;
        sw_playback_feed(&playback, &stand_in);
        sw_tape_record(tape, &stand_in);
        sw_input_begin_step(&stand_in.input);
    }
    arrfree(stand_in.input.actions);
    sw_tape_cut(tape, sw_replay_length(replay));
    keep_setting(tape, first);
}

void sw_tape_init(SwTape *tape, SwWorld *world, const SwWorldDef *def, const SwReplay *replay)
{
    *tape = (SwTape){.is_live = true};
    sw_recorder_init(&tape->recorder, world, def);
    if (replay) load(tape, world->project, replay);
}

void sw_tape_clear(SwTape *tape)
{
    sw_recorder_clear(&tape->recorder);
    for (int i = 0; i < arrcount(tape->actions); i++) sw_text_unref(tape->actions[i].name);
    arrfree(tape->actions);
}

static int count_inputs_until(const SwTape *tape, int step)
{
    const SwReplay *replay = &tape->recorder.replay;
    int low = 0, high = replay->input_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (replay->inputs[middle].step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void sw_tape_cut(SwTape *tape, int last_step)
{
    SwReplay *replay = &tape->recorder.replay;
    replay->input_count = count_inputs_until(tape, last_step);
    tally(tape, replay->input_count);
    arrtruncate(replay->inputs, replay->input_count);
    replay->steps = last_step;
}

static void forget_gathered(SwActionState *states, int count)
{
    for (SwActionState *state = states; count-- > 0; state++) {
        state->next_value = state->value;
        state->next_down = state->down;
        state->next_pressed = state->next_released = false;
    }
}

void sw_tape_rewind(SwTape *tape, SwWorld *world, SwTapeSetting setting)
{
    SwInput *input = &world->input;
    forget_gathered(input->actions, arrcount(input->actions));
    forget_gathered(input->buttons, SW_BUTTON_COUNT);
    forget_gathered(input->menu, SW_MENU_COUNT);
    input->next_pointer = input->pointer;
    input->has_pointer = setting.has_pointer;
    input->device = setting.device;
    input->gamepad_count = setting.gamepad_count;
    tape->played_screen = world->screen_size = setting.screen;
    keep_setting(tape, setting);
}

void sw_tape_take_over(SwTape *tape, SwWorld *world)
{
    SwVec2 screen = world->screen_size;
    if (tape->is_live || screen.x != tape->played_screen.x || screen.y != tape->played_screen.y)
        tape->host_screen = screen;
    if (tape->is_live || world->input.gamepad_count != tape->recorder.gamepad_count)
        tape->host_gamepad_count = world->input.gamepad_count;
    tape->is_live = false;
    sw_tape_rewind(tape, world, sw_tape_setting(tape));
}

void sw_tape_play(SwTape *tape, SwWorld *world)
{
    const SwReplay *replay = &tape->recorder.replay;
    SwInput *input = &world->input;
    sw_tape_take_over(tape, world);
    int end = count_inputs_until(tape, world->step + 1);
    for (int i = count_inputs_until(tape, world->step); i < end; i++) {
        SwReplayInput given = replay->inputs[i];
        if (given.kind == SW_REPLAY_BUTTON && !given.skips_actions && given.value != 0)
            input->device = SW_DEVICE_MOUSE;
        given.skips_actions = true;
        if (untape(tape, sw_project_settings(world->project), &given))
            sw_playback_apply(&given, world);
    }
    tally(tape, end);
    for (int i = 0; i < arrcount(tape->actions); i++) {
        SwActionState *state = lost_state(tape, world, i);
        if (!state) continue;
        sw_action_state_set(state, tape->actions[i].value);
        state->next_pressed = false;
    }
    tape->played_screen = world->screen_size;
    keep_setting(tape, (SwTapeSetting){input->has_pointer, sw_world_screen_size(world),
                                       input->device, input->gamepad_count});
}

static void take_values(SwActionState *states, const SwActionState *from, int count)
{
    for (int i = 0; i < count; i++) sw_action_state_set(&states[i], from[i].next_value);
}

void sw_tape_hand_back(SwTape *tape, SwWorld *world)
{
    if (tape->is_live) return;
    sw_tape_take_over(tape, world);
    const SwSettings *settings = sw_project_settings(world->project);
    SwInput held = {0}, *input = &world->input;
    sw_input_reset(&held, settings);
    for (int i = 0; i < SW_MAX_CONTROLS; i++)
        if (input->controls[i] != 0)
            sw_input_set_control(&held, settings, sw_control_name(i), input->controls[i]);
    take_values(input->actions, held.actions, settings->action_count);
    take_values(input->buttons, held.buttons, SW_BUTTON_COUNT);
    take_values(input->menu, held.menu, SW_MENU_COUNT);
    arrfree(held.actions);
    world->screen_size = tape->host_screen;
    input->gamepad_count = tape->host_gamepad_count;
    tape->is_live = true;
}

SwReplay sw_tape_to_replay(const SwTape *tape, const SwSettings *settings, int last_step)
{
    const SwReplay *whole = &tape->recorder.replay;
    SwReplay replay = {sw_text_ref(whole->scene), whole->seed, last_step,
                       sw_data_ref(whole->saved)};
    for (int i = 0, count = count_inputs_until(tape, last_step); i < count; i++) {
        SwReplayInput input = whole->inputs[i];
        if (untape(tape, settings, &input)) sw_replay_add_input(&replay, input);
    }
    return replay;
}
