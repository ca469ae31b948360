#include "app/ui/objects/physics_menu.h"

#include "app/ui/objects/object_actions.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

static const struct {
    const char *icon, *detail, *words;
} ENTRIES[SW_PRESET_COUNT] = {
    [SW_PRESET_HINGE] = {"sw-joint-symbolic", N_("turns on a pin"),
                         N_("joint revolute pivot door seesaw motor")},
    [SW_PRESET_ROD] = {"sw-rod-symbolic", N_("keeps a distance"),
                       N_("joint bar stick pendulum strut")},
    [SW_PRESET_ROPE] = {"sw-rope-symbolic", N_("may go slack"),
                        N_("joint distance chain cable swing winch")},
    [SW_PRESET_SPRING] = {"sw-spring-symbolic", N_("stretches and swings"),
                          N_("joint distance elastic bungee damper")},
    [SW_PRESET_SLIDER] = {"sw-slider-symbolic", N_("runs along a line"),
                          N_("joint prismatic groove piston lift elevator rail")},
    [SW_PRESET_WELD] = {"sw-weld-symbolic", N_("glues"), N_("joint fixed attach breakable")},
    [SW_PRESET_WHEEL] = {"sw-wheel-symbolic", N_("turns on a spring"),
                         N_("joint car vehicle axle suspension motor")},
    [SW_PRESET_PAIR_RULE] = {"sw-pair_rule-symbolic", N_("how two bodies meet"),
                             N_("ignore exception friction bounce push")},
    [SW_PRESET_CHARACTER] = {"sw-character-symbolic", N_("walks and rides"),
                             N_("player controller platformer slope step")},
    [SW_PRESET_ZONE] = {"sw-zone-symbolic", N_("own gravity and drag"),
                        N_("area water wind field damping")},
    [SW_PRESET_RAY] = {"sw-ray-symbolic", N_("looks along a line"),
                       N_("raycast sensor sight laser")},
};

/* Whether it may go under the selection: a body has one character and one zone at most. */
static bool may_add(SwEditor *editor, SwPreset preset)
{
    SwObjectKind kind = sw_preset_kind(preset);
    if (kind != SW_CHARACTER && kind != SW_ZONE) return true;
    SwObject *holder = sw_editor_find_object(editor, sw_selection_holder(editor));
    return !sw_object_of_kind(sw_editor_world(editor), holder, 1U << kind);
}

static void present(SwEditor *editor, const SwItem *item, const SwError *err)
{
    if (item)
        sw_editor_select(editor, sw_item_id(item));
    else
        sw_editor_report(editor, err);
}

void sw_physics_add(SwEditor *editor, const char *parent, SwPreset preset, SwVec2 position)
{
    g_autofree char *kept = g_strdup(parent);
    SwError err;
    present(editor,
            sw_edit_add_preset(sw_editor_project(editor), sw_editor_scene(editor), kept, preset,
                               position, &err),
            &err);
}

/* NULL unless a file can name it, and it can hold a joint. */
static const char *selected_body(SwEditor *editor, int index)
{
    const SwObject *body = sw_object_nearest_body(
        sw_editor_world(editor), sw_editor_find_object(editor, sw_editor_selected(editor, index)));
    bool fits = body && body->reference && (index || sw_kind_holds_objects(body->props.kind));
    return fits ? body->reference->chars : NULL;
}

bool sw_physics_can_join(SwEditor *editor)
{
    if (sw_editor_selection_count(editor) != 2) return false;
    const char *first = selected_body(editor, 0), *second = selected_body(editor, 1);
    return first && second && !sw_str_equal(first, second);
}

void sw_physics_join(SwEditor *editor, SwPreset preset)
{
    if (!sw_objects_may_edit(editor, NULL) || !sw_physics_can_join(editor)) return;
    g_autofree char *first = g_strdup(selected_body(editor, 0));
    g_autofree char *second = g_strdup(selected_body(editor, 1));
    SwError err;
    present(editor,
            sw_edit_join(sw_editor_project(editor), sw_editor_scene(editor), first, second, preset,
                         &err),
            &err);
}

static bool is_offered(SwPhysicsOffer offer, SwObjectKind kind)
{
    return offer == SW_OFFER_ALL || kind == SW_JOINT ||
           (offer == SW_OFFER_FOR_TWO && kind == SW_PAIR_RULE);
}

static void add_entry(SwPicker *picker, SwEditor *editor, SwPreset preset)
{
    bool can_add = may_add(editor, preset);
    sw_picker_add(picker, &(SwPickerEntry){sw_preset_name(preset), _(sw_preset_name(preset)),
                                           can_add ? _(ENTRIES[preset].detail) : _("already added"),
                                           ENTRIES[preset].icon, .is_disabled = !can_add,
                                           .words = _(ENTRIES[preset].words)});
}

SwPicker *sw_physics_picker_new(SwEditor *editor, SwPhysicsOffer offer, SwPicked *picked)
{
    bool has_all = offer == SW_OFFER_ALL;
    SwPicker *picker =
        sw_picker_new(editor, has_all ? _("Search physics") : _("Search joints"), picked);
    /* Joints have an entry of their own in the menu, so among all they come last. */
    for (int i = 0; i < SW_PRESET_COUNT; i++) {
        SwPreset preset = (i + (has_all ? SW_PRESET_CHARACTER : 0)) % SW_PRESET_COUNT;
        if (is_offered(offer, sw_preset_kind(preset))) add_entry(picker, editor, preset);
    }
    return picker;
}

SwPreset sw_physics_picked(const char *value)
{
    SwPreset preset = 0;
    while (!sw_str_equal(sw_preset_name(preset), value)) preset++;
    return preset;
}
