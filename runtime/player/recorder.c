/* It compares what the next step will get with what the last one had, so that a stick or pointer
 * which moves many times in between takes one entry. */
#include "runtime/player/recorder.h"

#include "runtime/world/screen.h"
#include "runtime/world/system.h"

static SwData *saved_variables(SwWorld *world)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    SwData *all = sw_world_describe_variables(world, SW_NO_OBJECT), *saved = NULL;
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        if (variables->items[i].saved && prop->type != SW_TYPE_OBJECT && prop->of != SW_TYPE_OBJECT)
            sw_data_put(&saved, prop->key, sw_data_ref(sw_data_get(all, prop->key)));
    }
    sw_data_unref(all);
    return saved;
}

void sw_recorder_init(SwRecorder *recorder, SwWorld *world, const SwWorldDef *def)
{
    const SwSettings *settings = sw_project_settings(world->project);
    SwText *scene = def->scene ? sw_text_new(def->scene) : sw_text_ref(settings->start_scene);
    *recorder = (SwRecorder){{scene, (double)def->seed, .saved = saved_variables(world)},
                             .screen = {settings->width, settings->height}};
}

void sw_recorder_clear(SwRecorder *recorder) { sw_replay_free(&recorder->replay); }

static void add(SwRecorder *recorder, SwReplayInput input)
{
    input.step = (int)recorder->replay.steps;
    sw_replay_add_input(&recorder->replay, input);
    if (input.kind == SW_REPLAY_BUTTON && !input.skips_actions && input.value != 0)
        recorder->device = SW_DEVICE_MOUSE;
}

static bool leads_to(SwActionState played, const SwActionState *state)
{
    sw_action_state_set(&played, state->next_value);
    return played.next_down == state->next_down && played.next_pressed == state->next_pressed &&
           played.next_released == state->next_released;
}

/* The presses and releases that its last value does not tell, and then that. */
static void note_state(SwRecorder *recorder, const SwActionState *state, SwReplayInput input)
{
    SwActionState played = {.next_value = state->value, .next_down = state->down};
    while (!leads_to(played, state)) {
        input.value = !played.next_down;
        sw_action_state_set(&played, input.value);
        add(recorder, input);
    }
    input.value = state->next_value;
    if (input.value != played.next_value) add(recorder, input);
}

static void note_states(SwRecorder *recorder, const SwInput *input, const SwSettings *settings)
{
    for (int i = 0; i < settings->action_count; i++)
        note_state(recorder, &input->actions[i], (SwReplayInput){0, SW_REPLAY_ACTION, i});
    for (int i = 0; i < SW_BUTTON_COUNT; i++) {
        bool is_bound = sw_control_is_bound(settings, sw_button_control(i));
        note_state(recorder, &input->buttons[i],
                   (SwReplayInput){0, SW_REPLAY_BUTTON, i, .skips_actions = is_bound});
    }
    for (int i = 0; i < SW_MENU_COUNT; i++)
        note_state(recorder, &input->menu[i], (SwReplayInput){0, SW_REPLAY_MENU, i});
}

static bool differ(SwVec2 a, SwVec2 b) { return a.x != b.x || a.y != b.y; }

void sw_recorder_note(SwRecorder *recorder, SwWorld *world)
{
    const SwInput *input = &world->input;
    recorder->replay.steps = world->step + 1;
    SwVec2 screen = sw_world_screen_size(world);
    if (differ(screen, recorder->screen))
        add(recorder, (SwReplayInput){0, SW_REPLAY_SCREEN, .point = screen});
    if (input->has_pointer != recorder->has_pointer || differ(input->next_pointer, input->pointer))
        add(recorder, (SwReplayInput){0, SW_REPLAY_POINTER, .point = input->next_pointer});
    note_states(recorder, input, sw_project_settings(world->project));
    if (input->device != recorder->device)
        add(recorder, (SwReplayInput){0, SW_REPLAY_DEVICE, (int)input->device});
    if (input->gamepad_count != recorder->gamepad_count)
        add(recorder, (SwReplayInput){0, SW_REPLAY_GAMEPADS, input->gamepad_count});
    *recorder = (SwRecorder){recorder->replay, input->has_pointer, screen, input->device,
                             input->gamepad_count};
}

bool sw_recorder_save(const SwRecorder *recorder, SwWorld *world, const char *path, SwError *err)
{
    SwBuffer text = {0};
    sw_replay_write(&recorder->replay, sw_project_settings(world->project), &text);
    bool done = sw_file_write(path, text.bytes, text.size, SW_FILE_PLAIN, err);
    sw_buffer_free(&text);
    return done;
}
