#include "core/project/settings.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/project/keep.h"
#include "core/project/keys.h"
#include "core/project/texture.h"

#define ROW(field, value_type)                                                                     \
    .key = #field, .type = SW_TYPE_##value_type, .offset = offsetof(SwSettings, field)

static const char *const SCALINGS[] = {"fit", "integer", "expand", NULL};
static const char *const FILTERS[] = {"nearest", "linear", NULL};

static const SwProp ROWS[] = {
    {ROW(name, TEXT), .label = "Name", .section = "Game",
     .help = "The title of the game's window, and the name of its program."},
    {ROW(version, TEXT), .label = "Version", .section = "Game",
     .help = "Tells one export from the next, like 1.2 or 0.9 beta."},
    {ROW(icon, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Icon", .section = "Game",
     .help = "The picture or frame for the game's window, program and browser tab. A square one is "
             "best. Without one the game shows a spark."},
    {ROW(start_scene, ASSET), .file_kind = SW_FILE_SCENE, .label = "Start scene", .section = "Game",
     .help = "The scene that the game begins with."},
    {ROW(width, NUMBER), .initial.number = 960, .min = 1, .max = SW_MAX_PICTURE_SIDE,
     .flags = SW_PROP_WHOLE, .label = "W", .pair = "Size", .section = "Picture", .unit = "px",
     .help = "How much of the world the game shows from left to right."},
    {ROW(height, NUMBER), .initial.number = 540, .min = 1, .max = SW_MAX_PICTURE_SIDE,
     .flags = SW_PROP_WHOLE, .label = "H", .section = "Picture", .unit = "px",
     .help = "How much of the world the game shows from top to bottom."},
    {ROW(background, COLOR), .initial.text = "#1d2230", .label = "Background", .section = "Picture",
     .help = "What shows where nothing is drawn."},
    {ROW(scaling, CHOICE), .choices = SCALINGS, .label = "Scaling", .section = "Picture",
     .help = "How the picture fills a window of another size. Fit is as large as fits, with black "
             "bars. Integer enlarges by whole multiples, for even pixels. Expand shows more of the "
             "world in place of the bars."},
    {ROW(filter, CHOICE), .choices = FILTERS, .label = "Filter", .section = "Picture",
     .help = "Nearest keeps pixel art crisp when it is enlarged; linear smooths it."},
    {ROW(pixel_snap, BOOL), .label = "Snap to pixels", .section = "Picture",
     .help = "Draws sprites at whole pixels. Where they really are does not change."},
    {ROW(fullscreen, BOOL), .label = "Fullscreen", .section = "Picture",
     .help = "Starts the game over the whole display. F11 and Alt+Enter switch at any time."},
    {ROW(dead_zone, NUMBER), .initial.number = 0.2, .max = 0.9, .flags = SW_PROP_SLIDER,
     .label = "Dead zone", .section = "Gamepad",
     .help = "The share of a stick's or trigger's way that still counts as rest."},
    {ROW(steps_per_second, NUMBER), .initial.number = 60, .min = 1, .max = 1000,
     .label = "Steps per second", .section = "Physics",
     .help = "How often behaviors run and bodies move."},
    {ROW(substeps, NUMBER), .initial.number = 1, .min = 1, .max = 64, .flags = SW_PROP_WHOLE,
     .label = "Substeps", .section = "Physics",
     .help = "How often rigidbodies advance in each step; each costs as much time as the first. A "
             "stack of ten boxes may need 2 at 16 or 8 px, and 3 at 4 px. Each adds 12,000 px/s "
             "to the top speed, at 100 pixels per meter."},
    {ROW(gravity_x, NUMBER), .label = "X", .pair = "Gravity", .section = "Physics", .unit = "px/s²",
     .help = "How strongly rigidbodies are pulled to the right."},
    {ROW(gravity_y, NUMBER), .initial.number = 980, .label = "Y", .section = "Physics",
     .unit = "px/s²", .help = "How strongly rigidbodies are pulled down."},
    {ROW(pixels_per_meter, NUMBER), .initial.number = 100, .min = 1, .max = 10000,
     .label = "Pixels per meter", .section = "Physics",
     .help = "The scale of the world. 100 suits pixel art too: bodies rest flush to a quarter of a "
             "pixel, and bounce from 100 px/s. Halving it halves both, and the top speed, and "
             "makes bodies four times as heavy. Small stacks need substeps instead: at 16 they "
             "settle many times more slowly."},
    {ROW(debug_view, BOOL), .label = "Debug view", .section = "Physics",
     .help = "Starts the game with its shapes, contacts, joints and rays drawn over it."},
};

static const char DEFAULT_LAYER[] = "Default";

SwPropTable sw_settings_table(void) { return (SwPropTable)SW_TABLE(ROWS); }

enum { KEY_ROOM = SW_COUNT(ROWS) + 7 };

/* Every key of project.json, in the order of saving. */
static void list_keys(const char *keys[KEY_ROOM])
{
    *keys++ = "format";
    for (int i = 0; i < SW_COUNT(ROWS); i++) *keys++ = ROWS[i].key;
    *keys++ = SW_KEEP_KEY;
    *keys++ = "layers";
    *keys++ = "actions";
    *keys++ = "variables";
    *keys++ = "messages";
    *keys = NULL;
}

static bool add_layer(SwLayers *layers, const SwData *entry, SwError *err)
{
    const char *name = sw_data_as_text(entry, "");
    if (!name[0])
        return sw_error_set(err, SW_ERROR_TYPE, SW_SETTINGS_PATH, entry->line,
                            "\"layers\": expected a name, found %s", sw_data_summary(entry).text);
    if (sw_layers_find(layers, name) >= 0)
        return sw_error_set(err, SW_ERROR_TAKEN, SW_SETTINGS_PATH, entry->line,
                            "\"layers\": \"%s\" is given twice", name);
    if (layers->count == SW_MAX_LAYERS)
        return sw_error_set(err, SW_ERROR_LIMIT, SW_SETTINGS_PATH, entry->line,
                            "\"layers\": \"%s\" is past the limit of %d layers", name,
                            SW_MAX_LAYERS);
    layers->names[layers->count++] = name;
    return true;
}

static void read_layers(SwLayers *layers, const SwData *data, SwFaults *faults)
{
    bool is_list = sw_data_expect(data, SW_DATA_LIST, SW_SETTINGS_PATH, "layers", faults);
    for (int i = 0; is_list && i < data->count; i++) {
        SwError err;
        if (!add_layer(layers, sw_data_at(data, i), &err)) sw_faults_add(faults, &err);
    }
    if (!layers->count) layers->names[layers->count++] = DEFAULT_LAYER;
}

static void check_binding(const char *action, const SwData *binding, SwFaults *faults)
{
    if (!sw_data_expect(binding, SW_DATA_TEXT, SW_SETTINGS_PATH, action, faults)) return;
    const char *control = sw_text_chars(binding->text);
    if (sw_control_find(control) >= 0) return;
    SwError err;
    sw_error_set(&err, SW_ERROR_UNKNOWN, SW_SETTINGS_PATH, binding->line,
                 "action \"%s\": \"%s\" is no key; keys are written like \"key:space\", "
                 "mouse buttons like \"mouse:left\" and a gamepad's like \"pad:a\"",
                 action, control);
    err.is_warning = true;
    sw_faults_add(faults, &err);
}

static void read_actions(SwSettings *settings, const SwData *data, SwFaults *faults)
{
    if (!sw_data_expect(data, SW_DATA_MAP, SW_SETTINGS_PATH, "actions", faults)) return;
    for (int i = 0; i < data->count; i++) {
        SwAction action = {sw_data_key_at(data, i), sw_data_at(data, i)};
        if (!sw_data_expect(action.bindings, SW_DATA_LIST, SW_SETTINGS_PATH, action.name, faults))
            action.bindings = NULL;
        for (int j = 0; j < sw_data_count(action.bindings); j++)
            check_binding(action.name, sw_data_at(action.bindings, j), faults);
        arrput(settings->actions, action);
        settings->action_count++;
    }
}

void sw_settings_read(SwSettings *settings, const SwData *data, SwFaults *faults)
{
    *settings = (SwSettings){.source = sw_data_ref(data)};
    sw_table_init(sw_settings_table(), settings);
    sw_table_read(sw_settings_table(), settings, SW_SETTINGS_PATH, data, faults);
    read_layers(&settings->layers, sw_data_get(data, "layers"), faults);
    read_actions(settings, sw_data_get(data, "actions"), faults);
    settings->variables = sw_variables_read(SW_SETTINGS_PATH, sw_data_get(data, "variables"),
                                            &settings->layers, faults);
    settings->messages = sw_messages_read(SW_SETTINGS_PATH, sw_data_get(data, "messages"), faults);
    const SwData *keep = sw_data_get(data, SW_KEEP_KEY);
    if (sw_data_expect(keep, SW_DATA_LIST, SW_SETTINGS_PATH, SW_KEEP_KEY, faults))
        settings->keep = keep;
    const char *known[KEY_ROOM];
    list_keys(known);
    sw_data_warn_unknown(data, known, SW_SETTINGS_PATH, faults);
}

void sw_settings_clear(SwSettings *settings)
{
    sw_table_clear(sw_settings_table(), settings);
    arrfree(settings->actions);
    sw_variables_free(&settings->variables);
    sw_messages_free(&settings->messages);
    sw_data_unref(settings->source);
    *settings = (SwSettings){0};
}

int sw_settings_find_action(const SwSettings *settings, const char *name)
{
    for (int i = 0; i < settings->action_count; i++)
        if (sw_str_equal(settings->actions[i].name, name)) return i;
    return -1;
}

static bool says_nothing(const SwData *data)
{
    return (sw_data_is(data, SW_DATA_MAP) || sw_data_is(data, SW_DATA_LIST)) && !data->count;
}

SwData *sw_settings_canonical(const SwData *data)
{
    const char *keys[KEY_ROOM];
    list_keys(keys);
    SwData *saved = sw_data_ordered(data, keys);
    for (int i = 0; i < SW_COUNT(ROWS); i++) {
        SwValue initial = sw_prop_initial(&ROWS[i]);
        sw_data_put(&saved, ROWS[i].key,
                    sw_prop_canonical(&ROWS[i], sw_data_get(data, ROWS[i].key), initial, NULL));
        sw_value_unref(ROWS[i].type, initial);
    }
    const SwData *layers = sw_data_get(data, "layers");
    if (says_nothing(layers) ||
        (sw_data_count(layers) == 1 &&
         sw_str_equal(sw_data_as_text(sw_data_at(layers, 0), NULL), DEFAULT_LAYER)))
        sw_data_put(&saved, "layers", NULL);
    if (says_nothing(sw_data_get(data, SW_KEEP_KEY))) sw_data_put(&saved, SW_KEEP_KEY, NULL);
    if (says_nothing(sw_data_get(data, "actions"))) sw_data_put(&saved, "actions", NULL);
    sw_data_put(&saved, "variables", sw_variables_canonical(sw_data_get(data, "variables")));
    sw_data_put(&saved, "messages", sw_messages_canonical(sw_data_get(data, "messages")));
    return saved;
}
