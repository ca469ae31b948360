#include "app/ui/objects/object_menu.h"

#include "app/sceneview/arrange.h"
#include "app/sceneview/draw_order.h"
#include "app/ui/objects/behavior_picker.h"
#include "app/ui/objects/grid_popover.h"
#include "app/ui/objects/hud_actions.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_switches.h"
#include "app/ui/objects/object_tracing.h"
#include "app/ui/objects/particle_menu.h"
#include "app/ui/objects/physics_menu.h"
#include "app/ui/objects/prefab_actions.h"
#include "app/ui/objects/soft_commands.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* Kept on the panel. */
typedef struct {
    SwEditor *editor;
    GdkRectangle at;             /* Where its menu last stood, and where a picker follows it. */
    SwPasteOffset *paste_offset; /* NULL in a panel that does not show the world. */
    bool has_position;
    SwVec2 position;
} Menu;

static Menu *menu_of(GtkWidget *panel) { return g_object_get_data(G_OBJECT(panel), "object-menu"); }

static void menu_free(gpointer data)
{
    Menu *menu = data;
    g_object_unref(menu->editor);
    g_free(menu);
}

static SwEditor *editor_of(GtkWidget *panel) { return menu_of(panel)->editor; }

static bool rests(GtkWidget *panel)
{
    return menu_of(panel)->paste_offset && sw_editor_mode(editor_of(panel)) == SW_MODE_PLAY;
}

static bool can_add(GtkWidget *panel)
{
    return !rests(panel) && sw_selection_holder(editor_of(panel));
}

static bool has_selection(GtkWidget *panel)
{
    return !rests(panel) && sw_editor_selection_count(editor_of(panel));
}

/* One body is all that an object can have, and the scene itself has none. */
static bool can_add_body(GtkWidget *panel)
{
    SwEditor *editor = editor_of(panel);
    SwObject *holder =
        can_add(panel) ? sw_editor_find_object(editor, sw_selection_holder(editor)) : NULL;
    return holder && !sw_object_of_kind(sw_editor_world(editor), holder,
                                        1U << SW_RIGIDBODY | 1U << SW_SOFTBODY);
}

/* At the top of the scene it is its own body. */
static bool can_add_softbody(GtkWidget *panel)
{
    return can_add_body(panel) || (can_add(panel) && !*sw_selection_holder(editor_of(panel)));
}

/* The parent of a new object, and its position there. NULL when none may be added. */
static const char *take_place(GtkWidget *panel, SwVec2 *position)
{
    Menu *menu = menu_of(panel);
    SwEditor *editor = menu->editor;
    if (!sw_objects_may_edit(editor, sw_editor_selected(editor, 0)) || !can_add(panel)) return NULL;
    const char *holder = sw_selection_holder(editor);
    bool is_at_pointer = menu->has_position && !sw_editor_selection_count(editor);
    *position = is_at_pointer ? sw_position_under(editor, holder, menu->position)
                              : sw_default_position(editor, holder);
    menu->has_position = false;
    return holder;
}

/* Places `asset`, or without one makes a new object of that kind. */
static void add(GtkWidget *panel, SwObjectKind kind, const char *asset)
{
    SwEditor *editor = editor_of(panel);
    SwVec2 position;
    const char *holder = take_place(panel, &position);
    if (!holder) return;
    if (asset)
        sw_objects_place(editor, holder, NULL, asset, position);
    else
        sw_objects_add(editor, holder, kind, position);
}

static void add_group(GtkWidget *panel) { add(panel, SW_GROUP, NULL); }

static void add_sprite(GtkWidget *panel) { add(panel, SW_SPRITE, NULL); }

/* Beside a selected tilemap, as another layer, and at the origin, so that their cells line up. */
static void add_tilemap(GtkWidget *panel)
{
    SwEditor *editor = menu_of(panel)->editor;
    if (!sw_objects_may_edit(editor, sw_editor_selected(editor, 0)) || !can_add(panel)) return;
    const char *holder = sw_selection_holder(editor);
    const SwObject *object = sw_editor_find_object(editor, holder);
    if (object && object->props.kind == SW_TILEMAP) {
        const SwObject *parent = sw_object_parent(sw_editor_world(editor), object);
        holder = parent && parent->reference ? parent->reference->chars : sw_top_holder(editor);
    }
    sw_objects_add(editor, holder, SW_TILEMAP, (SwVec2){0, 0});
}

static void add_camera(GtkWidget *panel) { add(panel, SW_CAMERA, NULL); }

static void add_sound(GtkWidget *panel) { add(panel, SW_SOUND, NULL); }
static void add_path(GtkWidget *panel) { add(panel, SW_PATH, NULL); }

static void add_picked_particles(GtkWidget *panel, const char *value)
{
    SwVec2 position;
    const char *holder = take_place(panel, &position);
    if (holder) sw_particles_add(editor_of(panel), holder, value, position);
}

static void add_particles(GtkWidget *panel)
{
    sw_picker_show(sw_particle_picker_new(editor_of(panel), add_picked_particles), panel,
                   &menu_of(panel)->at, NULL);
}

static void add_rigidbody(GtkWidget *panel) { add(panel, SW_RIGIDBODY, NULL); }

static void add_softbody(GtkWidget *panel) { add(panel, SW_SOFTBODY, NULL); }

static void add_picked_collider(GtkWidget *panel, const char *asset)
{
    add(panel, SW_COLLIDER, asset);
}

static void add_collider(GtkWidget *panel)
{
    Menu *menu = menu_of(panel);
    SwProject *project = sw_editor_project(menu->editor);
    const char *holder = sw_selection_holder(menu->editor);
    SwPicker *picker = sw_picker_new(menu->editor, _("Search colliders"), add_picked_collider);
    sw_picker_add(
        picker,
        &(SwPickerEntry){.label = _("Create new"), .icon = "sw-add-symbolic", .is_pinned = true});
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_COLLIDER) continue;
        sw_picker_add_asset(
            picker, path, sw_object_wears(menu->editor, holder, path) ? _("already added") : NULL);
    }
    sw_picker_show(picker, panel, &menu->at, NULL);
}

static void add_picked_behavior(GtkWidget *panel, const char *value)
{
    SwVec2 position;
    const char *holder = take_place(panel, &position);
    if (holder) sw_behavior_add(editor_of(panel), holder, value, position);
}

static void add_behavior(GtkWidget *panel)
{
    SwEditor *editor = editor_of(panel);
    sw_picker_show(sw_behavior_picker_new(editor, sw_selection_holder(editor), add_picked_behavior),
                   panel, &menu_of(panel)->at, NULL);
}

static void add_picked_preset(GtkWidget *panel, const char *value)
{
    SwVec2 position;
    const char *holder = take_place(panel, &position);
    if (holder) sw_physics_add(editor_of(panel), holder, sw_physics_picked(value), position);
}

static void add_picked_hud(GtkWidget *panel, const char *value)
{
    SwVec2 position;
    const char *holder = take_place(panel, &position);
    if (holder) sw_hud_add(editor_of(panel), holder, value, position);
}

static void add_hud(GtkWidget *panel)
{
    sw_picker_show(sw_hud_picker_new(editor_of(panel), add_picked_hud), panel, &menu_of(panel)->at,
                   NULL);
}

static void join_by_picked(GtkWidget *panel, const char *value)
{
    sw_physics_join(editor_of(panel), sw_physics_picked(value));
}

static void offer_physics(GtkWidget *panel, SwPhysicsOffer offer, SwPicked *picked)
{
    sw_picker_show(sw_physics_picker_new(editor_of(panel), offer, picked), panel,
                   &menu_of(panel)->at, NULL);
}

static void add_joint(GtkWidget *panel)
{
    offer_physics(panel, SW_OFFER_JOINTS, add_picked_preset);
}
static void add_physics(GtkWidget *panel) { offer_physics(panel, SW_OFFER_ALL, add_picked_preset); }
static void join(GtkWidget *panel) { offer_physics(panel, SW_OFFER_FOR_TWO, join_by_picked); }

static bool can_join(GtkWidget *panel)
{
    return !rests(panel) && sw_physics_can_join(editor_of(panel));
}

static bool can_fit_to_sprite(GtkWidget *panel)
{
    return sw_objects_can_fit_to_sprite(menu_of(panel)->editor);
}

static bool can_trace(GtkWidget *panel)
{
    return !rests(panel) && sw_objects_can_trace(editor_of(panel));
}

static void trace(GtkWidget *panel) { sw_objects_trace(editor_of(panel)); }
static void fit_to_sprite(GtkWidget *panel) { sw_objects_fit_to_sprite(editor_of(panel)); }
static void duplicate(GtkWidget *panel) { sw_objects_duplicate(editor_of(panel)); }
static void delete_selected(GtkWidget *panel) { sw_objects_delete(editor_of(panel)); }
static void cut(GtkWidget *panel) { sw_object_clipboard_copy(panel, editor_of(panel), true); }
static void copy(GtkWidget *panel) { sw_object_clipboard_copy(panel, editor_of(panel), false); }
static void select_all(GtkWidget *panel) { sw_arrange_select_all(editor_of(panel)); }
static void group(GtkWidget *panel) { sw_arrange_group(editor_of(panel)); }
static void ungroup(GtkWidget *panel) { sw_arrange_ungroup(editor_of(panel)); }
static void toggle_eye(GtkWidget *panel) { sw_objects_toggle_eye(editor_of(panel), NULL); }
static void toggle_lock(GtkWidget *panel) { sw_objects_toggle_lock(editor_of(panel), NULL); }
static void forward(GtkWidget *panel) { sw_draw_order_change(editor_of(panel), SW_ORDER_FORWARD); }
static void backward(GtkWidget *panel)
{
    sw_draw_order_change(editor_of(panel), SW_ORDER_BACKWARD);
}
static void to_front(GtkWidget *panel)
{
    sw_draw_order_change(editor_of(panel), SW_ORDER_TO_FRONT);
}
static void to_back(GtkWidget *panel) { sw_draw_order_change(editor_of(panel), SW_ORDER_TO_BACK); }

/* At the panel's lower left corner, where it hides the fewest copies. */
static void duplicate_in_grid(GtkWidget *panel)
{
    sw_grid_popover_show(panel, &(GdkRectangle){0, gtk_widget_get_height(panel), 1, 1},
                         editor_of(panel));
}

static void paste(GtkWidget *panel)
{
    sw_object_clipboard_paste(panel, editor_of(panel), menu_of(panel)->paste_offset);
}

static void paste_in_place(GtkWidget *panel)
{
    sw_object_clipboard_paste(panel, editor_of(panel), NULL);
}

static const SwCommand COMMANDS[] = {
    {"object.add-group", N_("Add group"), NULL, add_group, can_add},
    {"object.add-sprite", N_("Add sprite"), NULL, add_sprite, can_add},
    {"object.add-tilemap", N_("Add tilemap"), NULL, add_tilemap, can_add},
    {"object.add-camera", N_("Add camera"), NULL, add_camera, can_add},
    {"object.add-hud", N_("Add text, bar, menu…"), NULL, add_hud, can_add},
    {"object.add-sound", N_("Add sound"), NULL, add_sound, can_add},
    {"object.add-particles", N_("Add particles…"), NULL, add_particles, can_add},
    {"object.add-path", N_("Add path"), NULL, add_path, can_add},
    {"object.add-collider", N_("Add collider…"), NULL, add_collider, can_add},
    {"object.add-behavior", N_("Add behavior…"), NULL, add_behavior, can_add},
    {"object.add-rigidbody", N_("Add rigidbody"), NULL, add_rigidbody, can_add_body},
    {"object.add-softbody", N_("Add softbody"), NULL, add_softbody, can_add_softbody},
    {"object.add-joint", N_("Add joint…"), NULL, add_joint, can_add},
    {"object.add-physics", N_("Add character, zone, ray…"), NULL, add_physics, can_add},
    {"object.join", N_("Join the two…"), "<Control><Shift>j", join, can_join},
    {"object.trace", N_("Collider from sprite"), NULL, trace, can_trace},
    {"object.fit-to-sprite", N_("Fit to sprite"), NULL, fit_to_sprite, can_fit_to_sprite},
    {"object.duplicate", N_("Duplicate"), "<Control>d", duplicate, has_selection},
    {"object.grid", N_("Duplicate in a grid…"), "<Control><Shift>d", duplicate_in_grid,
     has_selection},
    {"object.delete", N_("Delete"), "Delete|KP_Delete", delete_selected, has_selection},
    {"object.cut", N_("Cut"), "<Control>x", cut, has_selection},
    {"object.copy", N_("Copy"), "<Control>c", copy, has_selection},
    {"object.paste", N_("Paste"), "<Control>v", paste, can_add},
    {"object.paste-in-place", N_("Paste in place"), "<Control><Shift>v", paste_in_place, can_add},
    {"object.select-all", N_("Select all"), "<Control>a", select_all, can_add},
    /* Translators: the verb here, and elsewhere a type of object. */
    {"object.group", N_("Group"), "<Control>g", group, has_selection},
    {"object.ungroup", N_("Ungroup"), "<Control><Shift>g", ungroup, has_selection},
    {"object.forward", N_("Bring forward"), "<Control>bracketright", forward, has_selection},
    {"object.backward", N_("Send backward"), "<Control>bracketleft", backward, has_selection},
    {"object.to-front", N_("Bring to front"), "<Control>braceright", to_front, has_selection},
    {"object.to-back", N_("Send to back"), "<Control>braceleft", to_back, has_selection},
    {"object.eye", N_("Hide or show"), "<Control>h", toggle_eye, has_selection},
    {"object.lock", N_("Lock or unlock"), "<Control>l", toggle_lock, has_selection},
};

static void append_section(GMenu *model, GMenu *section)
{
    g_menu_append_section(model, NULL, G_MENU_MODEL(section));
    g_object_unref(section);
}

static bool has_selected_collider(SwEditor *editor)
{
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        const SwObject *object = sw_editor_find_object(editor, sw_editor_selected(editor, i));
        if (object && sw_kind_collides(object->props.kind)) return true;
    }
    return false;
}

static void add_joining(GtkWidget *panel, GMenu *section)
{
    if (can_join(panel)) sw_commands_add_item(panel, "object.join", section);
    if (can_trace(panel)) sw_commands_add_item(panel, "object.trace", section);
    /* With all three the menu would not fit a small screen. */
    if (!can_join(panel) || !can_trace(panel)) sw_soft_commands_add(panel, section);
}

static GMenu *adding_section(GtkWidget *panel)
{
    GMenu *section = g_menu_new();
    for (int i = 0; i < SW_COUNT(COMMANDS); i++)
        if (g_str_has_prefix(COMMANDS[i].action, "object.add-"))
            sw_commands_add_item(panel, COMMANDS[i].action, section);
    add_joining(panel, section);
    return section;
}

/* Beside the commands for a selection, all of them would not fit a small screen. */
static GMenu *short_adding_section(GtkWidget *panel)
{
    static const char *const AT_HAND[] = {
        "object.add-group",     "object.add-sprite", "object.add-collider", "object.add-behavior",
        "object.add-rigidbody", "object.add-joint",  "object.add-physics",  NULL};
    GMenu *section = g_menu_new();
    g_autoptr(GMenu) more = g_menu_new();
    for (int i = 0; i < SW_COUNT(COMMANDS); i++)
        if (g_str_has_prefix(COMMANDS[i].action, "object.add-"))
            sw_commands_add_item(panel, COMMANDS[i].action,
                                 g_strv_contains(AT_HAND, COMMANDS[i].action) ? section : more);
    g_menu_append_submenu(section, _("Add more"), G_MENU_MODEL(more));
    add_joining(panel, section);
    return section;
}

/* Most of it is a level down, so that the menu fits a small screen. */
static void add_arranging(GtkWidget *panel, GMenu *section)
{
    g_autoptr(GMenu) arrange = g_menu_new();
    sw_commands_add_section(panel, SW_KEYS("object.group", "object.ungroup"), arrange);
    sw_commands_add_section(
        panel, SW_KEYS("object.to-front", "object.forward", "object.backward", "object.to-back"),
        arrange);
    sw_commands_add_section(panel, SW_KEYS("object.eye", "object.lock"), arrange);
    if (has_selected_collider(editor_of(panel)))
        sw_commands_add_item(panel, "object.fit-to-sprite", section);
    g_menu_append_submenu(section, _("Arrange"), G_MENU_MODEL(arrange));
}

static void show(GtkWidget *panel, GMenu *model, const GdkRectangle *at)
{
    menu_of(panel)->at = *at;
    menu_of(panel)->has_position = false;
    sw_commands_refresh(panel);
    sw_menu_show_once(model, panel, at);
}

void sw_object_menu_popup_at(GtkWidget *panel, const GdkRectangle *at, GMenu *own_commands)
{
    GMenu *model = g_menu_new();
    append_section(model,
                   has_selection(panel) ? short_adding_section(panel) : adding_section(panel));
    if (has_selection(panel)) add_arranging(panel, own_commands);
    sw_prefab_commands_add(panel, own_commands);
    append_section(model, own_commands);
    sw_commands_add_section(
        panel,
        has_selection(panel)
            ? SW_KEYS("object.cut", "object.copy", "object.paste", "object.duplicate",
                      "object.grid", "object.delete")
            : SW_KEYS("object.paste", "object.paste-in-place", "object.select-all"),
        model);
    show(panel, model, at);
}

void sw_object_menu_popup(GtkWidget *panel, double x, double y, SwVec2 world_position,
                          GMenu *own_commands)
{
    sw_object_menu_popup_at(panel, &(GdkRectangle){(int)x, (int)y, 0, 0}, own_commands);
    menu_of(panel)->has_position = true;
    menu_of(panel)->position = world_position;
}

void sw_object_add_menu_popup(GtkWidget *panel, GtkWidget *button)
{
    GdkRectangle at = sw_widget_area_in(button, panel);
    show(panel, adding_section(panel), &at);
}

void sw_object_commands_install(GtkWidget *panel, SwEditor *editor)
{
    static const char *const SIGNALS[] = {"selection-changed", "scene-changed", "run-changed",
                                          "settled"};
    Menu *menu = g_new0(Menu, 1);
    menu->editor = g_object_ref(editor);
    menu->at = (GdkRectangle){140, 36, 0, 0};
    g_object_set_data_full(G_OBJECT(panel), "object-menu", menu, menu_free);
    sw_commands_install(panel, N_("Objects"), COMMANDS, SW_COUNT(COMMANDS));
    sw_prefab_commands_install(panel, editor);
    sw_soft_commands_install(panel, editor);
    for (int i = 0; i < SW_COUNT(SIGNALS); i++)
        g_signal_connect_object(editor, SIGNALS[i], G_CALLBACK(sw_commands_refresh), panel,
                                G_CONNECT_SWAPPED);
}

void sw_object_commands_show_world(GtkWidget *panel, SwPasteOffset *offset)
{
    menu_of(panel)->paste_offset = offset;
}
