#include "app/ui/objects/hud_actions.h"

#include "app/ui/objects/object_actions.h"
#include "core/base/containers.h"
#include "core/project/hud_presets.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"
#include "runtime/hud/hud.h"
#include "runtime/render/draw_list.h"

#include <glib/gi18n.h>

static const struct {
    const char *icon, *detail, *words;
} ENTRIES[SW_HUD_PRESET_COUNT] = {
    [SW_HUD_TEXT] = {"sw-text-symbolic", N_("any words"), N_("label title caption font")},
    [SW_HUD_SCORE] = {"sw-variable-symbolic", N_("shows a variable"), N_("text points counter")},
    [SW_HUD_BAR] = {"sw-bar-symbolic", N_("shows an amount"), N_("health progress meter gauge")},
    [SW_HUD_HEARTS] = {"sw-bar-symbolic", N_("shows the lives"), N_("health stars row of icons")},
    [SW_HUD_PANEL] = {"sw-panel-symbolic", N_("lines things up"), N_("box row column dialog")},
    [SW_HUD_BUTTON] = {"sw-button-symbolic", N_("to press"), N_("click tap touch")},
    [SW_HUD_MENU] = {"sw-menu-symbolic", N_("three buttons"), N_("title pause screen")},
};

SwPicker *sw_hud_picker_new(SwEditor *editor, SwPicked *picked)
{
    SwPicker *picker = sw_picker_new(editor, _("Search text and HUD"), picked);
    for (SwHudPreset preset = 0; preset < SW_HUD_PRESET_COUNT; preset++)
        sw_picker_add(picker,
                      &(SwPickerEntry){sw_hud_preset_name(preset), _(sw_hud_preset_name(preset)),
                                       _(ENTRIES[preset].detail), ENTRIES[preset].icon,
                                       .words = _(ENTRIES[preset].words)});
    return picker;
}

void sw_hud_add(SwEditor *editor, const char *parent, const char *picked, SwVec2 position)
{
    SwHudPreset preset = 0;
    while (!sw_str_equal(sw_hud_preset_name(preset), picked)) preset++;
    /* What is added just after a text or bar, which is then selected, is meant to go beside it. */
    const SwObject *holder = sw_editor_find_object(editor, parent);
    SwObjectKind kind = holder ? holder->props.kind : SW_GROUP;
    bool is_caption = preset == SW_HUD_TEXT && kind == SW_BAR;
    if ((kind == SW_TEXT || kind == SW_BAR || kind == SW_BUTTON) && !is_caption) {
        const SwObject *above = sw_object_parent(sw_editor_world(editor), holder);
        parent = above && above->reference ? above->reference->chars : sw_top_holder(editor);
        position = sw_default_position(editor, parent);
    }
    g_autofree char *kept = g_strdup(parent);
    SwError err;
    const SwItem *item = sw_edit_add_hud_preset(sw_editor_project(editor), sw_editor_scene(editor),
                                                kept, preset, position, &err);
    if (item)
        sw_editor_select(editor, sw_item_id(item));
    else
        sw_editor_report(editor, &err);
}

bool sw_hud_give_font(SwEditor *editor, SwObject *object, const char *font)
{
    g_autofree char *reference = sw_editor_object_reference(object);
    if (!sw_objects_may_edit(editor, reference)) return false;
    SwProject *project = sw_editor_project(editor);
    SwError err;
    sw_edit_begin(project, "%s", _("Set Font"));
    bool is_given = sw_edit_set_placed(project, sw_editor_scene(editor), reference, "font",
                                       sw_data_text(font), &err);
    (is_given ? sw_edit_end : sw_edit_cancel)(project);
    if (is_given)
        sw_editor_select(editor, reference);
    else
        sw_editor_report(editor, &err);
    return is_given;
}

/* The transform of `axes`, as it is seen in the layer of `object`. */
static SwTransform as_shown(SwWorld *world, SwObject *object, SwObject *axes)
{
    return sw_layer_transform(sw_object_layer(world, object), sw_object_transform(world, axes));
}

struct SwKeptPlace {
    SwText *reference;
    SwVec2 middle;
};

/* Not its position, which moves within it as its pivot follows its anchor. */
static SwVec2 shown_middle(SwWorld *world, SwObject *object)
{
    const SwHudPart *part = sw_hud_part(world, object);
    SwTransform shown = as_shown(world, object, object);
    if (!part) return shown.origin;
    return sw_transform_point(&shown,
                              sw_vec2_scale(sw_vec2_add(part->box.min, part->box.max), 0.5));
}

/* A panel carries its content along, so only what hangs on the same frame is looked at. */
static void note_tree(SwWorld *world, SwObject *object, SwKeptPlace **places)
{
    if (!object->reference || !sw_kind_holds_objects(object->props.kind)) return;
    arrput(*places, ((SwKeptPlace){sw_text_ref(object->reference), shown_middle(world, object)}));
    for (SwObject *child = sw_object_first_child(world, object);
         child && !sw_props_box(&object->props); child = sw_object_next_sibling(world, child))
        if (child->props.anchor != SW_ANCHOR_TOP_LEFT || sw_props_box(&child->props))
            note_tree(world, child, places);
}

void sw_places_note(SwEditor *editor, const char *reference, SwKeptPlace **places)
{
    SwObject *object = sw_editor_find_object(editor, reference);
    if (object && sw_editor_mode(editor) == SW_MODE_STILL)
        note_tree(sw_editor_world(editor), object, places);
}

static void set_position(SwEditor *editor, const SwKeptPlace *place, const char *key, double now,
                         double wanted)
{
    if (fabs(wanted - now) > 1e-3)
        sw_edit_set_placed(sw_editor_project(editor), sw_editor_scene(editor),
                           place->reference->chars, key, sw_data_number(round(wanted * 1e4) / 1e4),
                           NULL);
}

static void restore(SwEditor *editor, const SwKeptPlace *place)
{
    SwWorld *world = sw_editor_world(editor);
    SwObject *object = sw_editor_find_object(editor, place->reference->chars);
    if (!object) return;
    SwTransform axes = as_shown(world, object, sw_object_carrier(world, object)), back;
    if (!sw_transform_invert(&axes, &back)) return;
    SwVec2 now = {object->props.x, object->props.y}, wanted = {0, 0};
    if (!object->is_lined_up)
        wanted = sw_vec2_add(
            now,
            sw_transform_vector(&back, sw_vec2_sub(place->middle, shown_middle(world, object))));
    set_position(editor, place, "x", now.x, wanted.x);
    set_position(editor, place, "y", now.y, wanted.y);
}

void sw_places_restore(SwEditor *editor, SwKeptPlace *places)
{
    for (int i = 0; i < arrcount(places); i++) {
        restore(editor, &places[i]);
        sw_text_unref(places[i].reference);
    }
    arrfree(places);
}
