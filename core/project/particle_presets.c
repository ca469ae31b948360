#include "core/project/particle_presets.h"

#include "core/base/json.h"
#include "core/base/rounding.h"
#include "core/base/wording.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

/* What fills the screen was tuned for one this high, in px, and begins a little above and beside
 * it. */
static const double TUNED_HEIGHT = 540, WIDER = 1.3, ABOVE = 16;

const SwParticlePreset sw_particle_presets[SW_PARTICLE_PRESET_COUNT] = {
    {"Sparks", "a fountain of streaks",
     "{\"rate\": 70, \"lifetime\": 0.9, \"spread\": 70, \"speed\": 340, \"gravity_y\": 620, "
     "\"damping\": 0.8, \"randomness\": 0.6, \"size\": 7, \"end_size\": 3, "
     "\"color\": \"#fff6c0\", \"end_color\": \"#ff7a1a\", \"stretch\": 0.06, \"blend\": \"add\","
     " \"fade_out\": 0.3}"},
    {"Smoke", "rises and spreads",
     "{\"rate\": 18, \"prewarm\": true, \"lifetime\": 3, \"shape\": \"circle\", \"radius\": 8, "
     "\"spread\": 28, \"speed\": 65, \"gravity_x\": 10, \"damping\": 0.25, \"randomness\": 0.4, "
     "\"size\": 36, \"end_size\": 130, \"color\": \"#b8b8c468\", \"end_color\": \"#70707c70\", "
     "\"fade_in\": 0.12, \"fade_out\": 0.75}"},
    {"Fire", "glows and flickers",
     "{\"rate\": 110, \"prewarm\": true, \"lifetime\": 0.85, \"shape\": \"circle\", "
     "\"radius\": 15, \"spread\": 24, \"speed\": 50, \"gravity_y\": -190, \"size\": 52, "
     "\"end_size\": 14, \"color\": \"#ff8a2890\", \"end_color\": \"#e0200a\", \"fade_in\": 0.15,"
     " \"fade_out\": 0.55, \"blend\": \"add\"}"},
    {"Dust", "a puff for each Emit",
     "{\"emitting\": false, \"burst\": 16, \"rate\": 0, \"lifetime\": 0.55, \"shape\": \"box\", "
     "\"width\": 20, \"height\": 2, \"spread\": 170, \"speed\": 130, \"gravity_y\": -30, "
     "\"damping\": 5, \"size\": 16, \"end_size\": 30, \"color\": \"#efe6d4d0\", "
     "\"end_color\": \"#d0c4ae\", \"fade_out\": 0.9}"},
    {"Sparkle", "a glint for each Emit",
     "{\"emitting\": false, \"burst\": 18, \"rate\": 0, \"lifetime\": 0.6, \"spread\": 360, "
     "\"speed\": 220, \"gravity_y\": 120, \"damping\": 4, \"spin\": 360, \"form\": \"square\", "
     "\"size\": 8, \"end_size\": 2, \"color\": \"#ffffff\", \"end_color\": \"#ffc933\", "
     "\"fade_out\": 0.3}"},
    {"Explosion", "goes off once and is gone",
     "{\"burst\": 70, \"rate\": 0, \"one_shot\": true, \"lifetime\": 0.75, "
     "\"shape\": \"circle\", \"radius\": 12, \"spread\": 360, \"speed\": 400, "
     "\"gravity_y\": -60, \"damping\": 5.5, \"randomness\": 0.75, \"size\": 84, "
     "\"end_size\": 40, \"color\": \"#ffb04890\", \"end_color\": \"#c8280a\", \"fade_out\": 0.7, "
     "\"blend\": \"add\"}"},
    {"Rain", "falls over the screen",
     "{\"rate\": 260, \"prewarm\": true, \"lifetime\": 1, \"shape\": \"box\", \"height\": 0, "
     "\"direction\": 98, \"spread\": 1, \"speed\": 1000, \"randomness\": 0.25, "
     "\"form\": \"square\", \"size\": 1.5, \"color\": \"#b4d2ff90\", "
     "\"end_color\": \"#b4d2ff90\", \"fade_out\": 0.1, \"stretch\": 0.022}",
     true},
    {"Snow", "drifts over the screen",
     "{\"rate\": 40, \"prewarm\": true, \"lifetime\": 16, \"shape\": \"box\", \"height\": 0, "
     "\"direction\": 95, \"spread\": 40, \"speed\": 80, \"randomness\": 0.5, \"size\": 13, "
     "\"fade_out\": 0.1}",
     true},
    {"Particles", "plain, to make your own", "{}"},
};

static void set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    sw_edit_set(project, item, key, sw_data_number(sw_round(number)), NULL);
}

static void fit_to_screen(SwProject *project, SwItem *item)
{
    const SwSettings *settings = sw_project_settings(project);
    double speed = sw_data_as_number(sw_data_get(item->keys, "speed"), 0);
    set_number(project, item, "width", settings->width * WIDER);
    set_number(project, item, "speed", speed * settings->height / TUNED_HEIGHT);
    if (!sw_item_is_root(item->parent)) return;
    set_number(project, item, "x", settings->width / 2);
    set_number(project, item, "y", -ABOVE);
}

SwItem *sw_edit_add_particles(SwProject *project, SwDocument *document, const char *parent,
                              const SwParticlePreset *preset, SwVec2 position, SwError *err)
{
    sw_edit_begin(project, "Add %s", sw_words(preset->name));
    SwItem *holder = sw_edit_placed_item(project, document, parent);
    if (!holder) sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no object \"%s\"", parent);
    SwItem *item = holder ? sw_edit_add_object(project, holder, SW_PARTICLES, position, err) : NULL;
    if (!item) {
        sw_edit_cancel(project);
        return NULL;
    }
    sw_edit_set(project, item, "name", sw_data_text(preset->name), NULL);
    sw_edit_give_free_name(project, item);
    SwData *keys = sw_json_literal(preset->keys);
    for (int i = 0; i < keys->count; i++)
        sw_edit_set(project, item, sw_data_key_at(keys, i), sw_data_ref(sw_data_at(keys, i)), NULL);
    sw_data_unref(keys);
    if (preset->fills_screen) fit_to_screen(project, item);
    sw_edit_end(project);
    return item;
}
