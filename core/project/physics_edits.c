#include "core/project/physics_edits.h"

#include "core/base/json.h"
#include "core/base/rounding.h"
#include "core/base/wording.h"
#include "core/project/collider_edits.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

enum { ZONE_SIDE = 200 }; /* px, where no sprite gives it a size. */

/* Limits and motors that are off have values too, so that switching one on shows what it does. The
 * strengths lift a few kilograms, which is a body some 200 px across; a wheel's is less than
 * would turn a small car over. */
#define WINCH "\"motor_speed\": -50, \"motor_strength\": 10000"
#define HANGS "\"kind\": \"distance\", \"end_y\": -100, " WINCH

static const struct {
    const char *name;
    SwObjectKind kind;
    const char *keys;
} PRESETS[SW_PRESET_COUNT] = {
    [SW_PRESET_HINGE] = {"Hinge", SW_JOINT,
                         "{\"lower\": -45, \"upper\": 45, \"motor_speed\": 90, "
                         "\"motor_strength\": 500000}"},
    [SW_PRESET_ROD] = {"Rod", SW_JOINT, "{" HANGS ", \"lower\": 50, \"upper\": 150}"},
    [SW_PRESET_ROPE] = {"Rope", SW_JOINT,
                        "{" HANGS ", \"limit\": true, \"upper\": 100, "
                        "\"thickness\": 3, \"color\": \"#c9a26b\"}"},
    [SW_PRESET_SPRING] = {"Spring", SW_JOINT,
                          "{" HANGS ", \"lower\": 50, \"upper\": 150, \"spring_hertz\": 1, "
                          "\"damping_ratio\": 0.1, \"thickness\": 3, \"color\": \"#9aa5b1\"}"},
    [SW_PRESET_SLIDER] = {"Slider", SW_JOINT,
                          "{\"kind\": \"slider\", \"limit\": true, \"lower\": -100, "
                          "\"upper\": 100, \"motor_speed\": 100, \"motor_strength\": 10000}"},
    [SW_PRESET_WELD] = {"Weld", SW_JOINT, "{\"kind\": \"weld\"}"},
    [SW_PRESET_WHEEL] = {"Wheel", SW_JOINT,
                         "{\"kind\": \"wheel\", \"rotation\": 90, \"lower\": -20, \"upper\": 20, "
                         "\"motor_speed\": 360, \"motor_strength\": 10000, \"spring_hertz\": 5, "
                         "\"damping_ratio\": 0.7}"},
    [SW_PRESET_PAIR_RULE] = {"Pair rule", SW_PAIR_RULE, "{\"ignore\": true}"},
    [SW_PRESET_CHARACTER] = {"Character", SW_CHARACTER, "{}"},
    [SW_PRESET_ZONE] = {"Zone", SW_ZONE, "{\"gravity_y\": 200, \"linear_damping\": 2}"},
    [SW_PRESET_RAY] = {"Ray", SW_RAY, "{}"},
};

SwObjectKind sw_preset_kind(SwPreset preset) { return PRESETS[preset].kind; }

const char *sw_preset_name(SwPreset preset) { return PRESETS[preset].name; }

static void set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    sw_edit_set(project, item, key, sw_data_number(sw_round(number * 100) / 100), NULL);
}

static void set_name(SwProject *project, SwItem *item, const char *name)
{
    sw_edit_set(project, item, "name", sw_data_text(name), NULL);
    sw_edit_give_free_name(project, item);
}

static bool has_collider(SwProject *project, const SwItem *holder)
{
    SwPlaced placed;
    if (!sw_item_placed(project, holder, &placed)) return false;
    bool has = false;
    for (SwPlacedChildren each = {&placed}; sw_placed_next_child(project, &each);)
        has |= sw_kind_collides(sw_chain_kind(&each.child.layers));
    sw_placed_clear(&placed);
    return has;
}

static bool give_collider(SwProject *project, SwItem *holder, SwObjectKind kind, SwError *err)
{
    if (has_collider(project, holder)) return true;
    const SwItem *collider = sw_edit_add_collider(project, holder, (SwVec2){0, 0}, err);
    if (!collider || kind != SW_ZONE) return collider != NULL;
    SwItem *asset = sw_item_asset(project, collider);
    sw_edit_set(project, asset, "trigger", sw_data_bool(true), NULL);
    if (sw_item_kind(project, holder) == SW_SPRITE) return true;
    set_number(project, asset, "width", ZONE_SIDE);
    set_number(project, asset, "height", ZONE_SIDE);
    return true;
}

/* The object with a collider that a zone or character is to be part of. */
static SwItem *body_for(SwProject *project, SwItem *holder, SwPreset preset, SwVec2 position,
                        SwError *err)
{
    if (sw_item_is_root(holder)) {
        holder = sw_edit_add_object(project, holder, SW_GROUP, position, err);
        if (holder) set_name(project, holder, PRESETS[preset].name);
    }
    return holder && give_collider(project, holder, PRESETS[preset].kind, err) ? holder : NULL;
}

SwItem *sw_edit_add_preset(SwProject *project, SwDocument *document, const char *parent,
                           SwPreset preset, SwVec2 position, SwError *err)
{
    SwObjectKind kind = PRESETS[preset].kind;
    sw_edit_begin(project, "Add %s", sw_words(PRESETS[preset].name));
    SwItem *holder = sw_edit_placed_item(project, document, parent);
    if (!holder) sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no object \"%s\"", parent);
    if (holder && (kind == SW_ZONE || kind == SW_CHARACTER))
        holder = body_for(project, holder, preset, position, err);
    if (!sw_props_find(kind, "x")->applies(&(SwProps){.kind = kind})) position = (SwVec2){0, 0};
    SwItem *item = holder ? sw_edit_add_object(project, holder, kind, position, err) : NULL;
    if (!item) {
        sw_edit_cancel(project);
        return NULL;
    }
    set_name(project, item, PRESETS[preset].name);
    SwData *keys = sw_json_literal(PRESETS[preset].keys);
    for (int i = 0; i < keys->count; i++)
        sw_edit_set(project, item, sw_data_key_at(keys, i), sw_data_ref(sw_data_at(keys, i)), NULL);
    sw_data_unref(keys);
    sw_edit_end(project);
    return item;
}

/* `other` is where body B stands in the axes of body A, in which limits count too. */
static void place_between(SwProject *project, SwItem *joint, SwPreset preset, SwVec2 other)
{
    if (preset == SW_PRESET_ROD || preset == SW_PRESET_ROPE || preset == SW_PRESET_SPRING) {
        double length = sw_vec2_length(other);
        set_number(project, joint, "end_x", other.x);
        set_number(project, joint, "end_y", other.y);
        set_number(project, joint, "lower", preset == SW_PRESET_ROPE ? 0 : length / 2);
        set_number(project, joint, "upper", preset == SW_PRESET_ROPE ? length : length * 1.5);
        return;
    }
    double share = preset == SW_PRESET_HINGE || preset == SW_PRESET_WELD ? 0.5 : 1;
    set_number(project, joint, "x", other.x * share);
    set_number(project, joint, "y", other.y * share);
}

SwItem *sw_edit_join(SwProject *project, SwDocument *document, const char *body_a,
                     const char *body_b, SwPreset preset, SwError *err)
{
    SwTransform axes = sw_reference_transform(project, document, body_a), inverse;
    SwVec2 other = sw_reference_transform(project, document, body_b).origin;
    sw_edit_begin(project, "Join by %s", sw_words(PRESETS[preset].name));
    SwItem *item = sw_edit_add_preset(project, document, body_a, preset, (SwVec2){0, 0}, err);
    if (!item || !sw_edit_set(project, item, "body_b", sw_data_text(body_b), err)) {
        sw_edit_cancel(project);
        return NULL;
    }
    if (PRESETS[preset].kind == SW_JOINT && sw_transform_invert(&axes, &inverse))
        place_between(project, item, preset, sw_transform_point(&inverse, other));
    sw_edit_end(project);
    return item;
}
