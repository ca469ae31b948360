#include "core/project/hud_presets.h"

#include "core/base/json.h"
#include "core/base/wording.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "core/project/variable_edits.h"

#define BUTTON(name) "{\"type\": \"button\", \"name\": \"" name "\", \"text\": \"" name "\"}"
#define IN_THE_MIDDLE "{\"on_screen\": true, \"anchor\": \"center\"}"

static const struct {
    const char *name, *object, *place_on_screen;
} PRESETS[SW_HUD_PRESET_COUNT] = {
    [SW_HUD_TEXT] = {"Text", "{\"type\": \"text\"}"},
    [SW_HUD_SCORE] = {"Score",
                      "{\"type\": \"text\", \"text\": \"Score: {score}\", \"outline\": 2,"
                      " \"outline_color\": \"#141824\"}",
                      "{\"on_screen\": true, \"anchor\": \"top_right\", \"x\": -16, \"y\": 12}"},
    [SW_HUD_BAR] = {"Bar", "{\"type\": \"bar\", \"value\": 75}",
                    "{\"on_screen\": true, \"x\": 16, \"y\": 52}"},
    [SW_HUD_HEARTS] = {"Hearts",
                       "{\"type\": \"bar\", \"icons\": true, \"value\": 3, \"maximum\": 3}",
                       "{\"on_screen\": true, \"x\": 16, \"y\": 16}"},
    [SW_HUD_PANEL] = {"Panel", "{\"type\": \"panel\", \"layout\": \"column\", \"edge\": 1}",
                      IN_THE_MIDDLE},
    [SW_HUD_BUTTON] = {"Button", "{\"type\": \"button\"}", IN_THE_MIDDLE},
    [SW_HUD_MENU] =
        {"Menu",
         "{\"type\": \"panel\", \"runs_paused\": true, \"layout\": \"column\","
         " \"align\": \"stretch\", \"width\": 280, \"padding_x\": 24, \"padding_y\": 24,"
         " \"gap\": 12, \"edge\": 1, \"children\": [{\"type\": \"text\", \"name\":"
         " \"Title\", \"text\": \"Menu\", \"font_size\": 32}," BUTTON("Play") "," BUTTON(
             "Options") "," BUTTON("Quit") "]}",
         IN_THE_MIDDLE},
};

const char *sw_hud_preset_name(SwHudPreset preset) { return PRESETS[preset].name; }

static SwData *object_for(SwHudPreset preset, bool is_at_top, SwVec2 position)
{
    SwData *object = sw_json_literal(PRESETS[preset].object);
    sw_data_put(&object, "name", sw_data_text(PRESETS[preset].name));
    if (is_at_top && PRESETS[preset].place_on_screen) {
        SwData *place = sw_json_literal(PRESETS[preset].place_on_screen);
        for (int i = 0; i < place->count; i++)
            sw_data_put(&object, sw_data_key_at(place, i), sw_data_ref(sw_data_at(place, i)));
        sw_data_unref(place);
        return object;
    }
    if (position.x != 0) sw_data_put(&object, "x", sw_data_number(position.x));
    if (position.y != 0) sw_data_put(&object, "y", sw_data_number(position.y));
    return object;
}

/* Has the hearts show the project's `lives`, unless that is something other than a number. */
static void show_lives(SwProject *project, SwDocument *settings, SwItem *hearts)
{
    if (sw_edit_add_variable(project, settings, "lives", SW_TYPE_NUMBER, NULL))
        sw_edit_set_variable(project, settings, "lives",
                             sw_data_ref(sw_data_get(hearts->keys, "maximum")));
    const SwVariables *variables = &sw_project_settings(project)->variables;
    int index = sw_variables_find(variables, "lives");
    if (index >= 0 && variables->items[index].prop.type == SW_TYPE_NUMBER)
        sw_edit_set(project, hearts, "value_variable", sw_data_text("lives"), NULL);
}

SwItem *sw_edit_add_hud_preset(SwProject *project, SwDocument *document, const char *parent,
                               SwHudPreset preset, SwVec2 position, SwError *err)
{
    sw_edit_begin(project, "Add %s", sw_words(PRESETS[preset].name));
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, NULL);
    if (preset == SW_HUD_SCORE && settings)
        sw_edit_add_variable(project, settings, "score", SW_TYPE_NUMBER, NULL);
    SwItem *holder = sw_edit_placed_item(project, document, parent), *item = NULL;
    if (holder)
        item = sw_edit_insert(project, holder, -1,
                              object_for(preset, sw_item_is_root(holder), position), err);
    else
        sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no object \"%s\"", parent);
    if (item) sw_edit_give_free_name(project, item);
    if (item && preset == SW_HUD_HEARTS && settings) show_lives(project, settings, item);
    (item ? sw_edit_end : sw_edit_cancel)(project);
    return item;
}
