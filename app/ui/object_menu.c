#include "app/ui/object_menu.h"

#include "app/ui/commands.h"
#include "app/ui/object_actions.h"
#include "app/ui/picker.h"
#include "app/ui/widgets.h"

#include <glib/gi18n.h>

/* Kept on the panel. */
typedef struct {
    SwEditor *editor;
    GdkRectangle at; /* Where its menu last stood, and where a picker follows it. */
    bool has_position, rests_in_play;
    SwVec2 position;
    SwObjectKind picked_kind;
} Menu;

static Menu *menu_of(GtkWidget *panel) { return g_object_get_data(G_OBJECT(panel), "object-menu"); }

static void menu_free(gpointer data)
{
    Menu *menu = data;
    g_object_unref(menu->editor);
    g_free(menu);
}

static bool can_add(GtkWidget *panel) { return sw_selection_holder(menu_of(panel)->editor); }

static bool has_selection(GtkWidget *panel)
{
    SwEditor *editor = menu_of(panel)->editor;
    if (menu_of(panel)->rests_in_play && sw_editor_mode(editor) == SW_MODE_PLAY) return false;
    return sw_editor_selection_count(editor) && sw_editor_selected_item(editor, 0);
}

/* One body is all that an object can have, and the scene itself has none. */
static bool can_add_rigidbody(GtkWidget *panel)
{
    SwEditor *editor = menu_of(panel)->editor;
    const SwItem *holder = sw_selection_holder(editor);
    if (!holder || sw_item_is_root(holder)) return false;
    for (int i = 0; i < sw_item_child_count(holder); i++)
        if (sw_item_kind(sw_editor_project(editor), holder->children[i]) == SW_RIGIDBODY)
            return false;
    return true;
}

/* Places `asset`, or without one makes a new object of that kind. */
static void add(GtkWidget *panel, SwObjectKind kind, const char *asset)
{
    Menu *menu = menu_of(panel);
    sw_editor_cancel_drag(menu->editor);
    SwItem *holder = sw_selection_holder(menu->editor);
    if (!holder) return;
    bool is_at_pointer = menu->has_position && sw_item_is_root(holder);
    SwVec2 position = is_at_pointer ? menu->position : sw_default_position(menu->editor, holder);
    menu->has_position = false;
    if (asset)
        sw_objects_place(menu->editor, holder, NULL, asset, position);
    else
        sw_objects_add(menu->editor, holder, kind, position);
}

static void on_picked(GtkWidget *panel, const char *asset)
{
    add(panel, menu_of(panel)->picked_kind, asset);
}

static void pick(GtkWidget *panel, SwObjectKind kind, SwFileKind file_kind, const char *search_name)
{
    Menu *menu = menu_of(panel);
    SwProject *project = sw_editor_project(menu->editor);
    const SwItem *holder = sw_selection_holder(menu->editor);
    SwPicker *picker = sw_picker_new(menu->editor, search_name, on_picked);
    sw_picker_add(
        picker,
        &(SwPickerEntry){.label = _("Create new"), .icon = "sw-add-symbolic", .is_pinned = true});
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != file_kind) continue;
        sw_picker_add_asset(picker, path, sw_item_wears(holder, path) ? _("already added") : NULL);
    }
    menu->picked_kind = kind;
    sw_picker_show(picker, panel, &menu->at, NULL);
}

static void add_group(GtkWidget *panel) { add(panel, SW_GROUP, NULL); }

static void add_sprite(GtkWidget *panel) { add(panel, SW_SPRITE, NULL); }

static void add_rigidbody(GtkWidget *panel) { add(panel, SW_RIGIDBODY, NULL); }

static void add_collider(GtkWidget *panel)
{
    pick(panel, SW_COLLIDER, SW_FILE_COLLIDER, _("Search colliders"));
}

static void add_behavior(GtkWidget *panel)
{
    pick(panel, SW_BEHAVIOR, SW_FILE_GRAPH, _("Search behaviors"));
}

static bool can_fit_to_sprite(GtkWidget *panel)
{
    return sw_objects_can_fit_to_sprite(menu_of(panel)->editor);
}

static void fit_to_sprite(GtkWidget *panel)
{
    sw_editor_cancel_drag(menu_of(panel)->editor);
    sw_objects_fit_to_sprite(menu_of(panel)->editor);
}

static void duplicate(GtkWidget *panel)
{
    sw_editor_cancel_drag(menu_of(panel)->editor);
    sw_objects_duplicate(menu_of(panel)->editor);
}

static void delete_selected(GtkWidget *panel)
{
    sw_editor_cancel_drag(menu_of(panel)->editor);
    sw_objects_delete(menu_of(panel)->editor);
}

static const SwCommand COMMANDS[] = {
    {"object.add-group", N_("Add group"), NULL, add_group, can_add},
    {"object.add-sprite", N_("Add sprite"), NULL, add_sprite, can_add},
    {"object.add-collider", N_("Add collider…"), NULL, add_collider, can_add},
    {"object.add-behavior", N_("Add behavior…"), NULL, add_behavior, can_add},
    {"object.add-rigidbody", N_("Add rigidbody"), NULL, add_rigidbody, can_add_rigidbody},
    {"object.fit-to-sprite", N_("Fit to sprite"), NULL, fit_to_sprite, can_fit_to_sprite},
    {"object.duplicate", N_("Duplicate"), "<Control>d", duplicate, has_selection},
    {"object.delete", N_("Delete"), "Delete|KP_Delete", delete_selected, has_selection},
};

static void append_section(GMenu *model, GMenu *section)
{
    g_menu_append_section(model, NULL, G_MENU_MODEL(section));
    g_object_unref(section);
}

static bool has_selected_collider(SwEditor *editor)
{
    for (int i = 0; i < sw_editor_selection_count(editor); i++) {
        const SwItem *item = sw_editor_selected_item(editor, i);
        if (item && sw_item_kind(sw_editor_project(editor), item) == SW_COLLIDER) return true;
    }
    return false;
}

static bool is_listed(GtkWidget *panel, const SwCommand *command)
{
    return command->run != fit_to_sprite || has_selected_collider(menu_of(panel)->editor);
}

static GMenu *commands_section(GtkWidget *panel, bool adding)
{
    GMenu *section = g_menu_new();
    for (int i = 0; i < SW_COUNT(COMMANDS); i++)
        if (g_str_has_prefix(COMMANDS[i].action, "object.add-") == adding &&
            is_listed(panel, &COMMANDS[i]))
            sw_commands_add_item(panel, COMMANDS[i].action, section);
    return section;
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
    append_section(model, commands_section(panel, true));
    if (own_commands) append_section(model, own_commands);
    if (has_selection(panel)) append_section(model, commands_section(panel, false));
    show(panel, model, at);
}

void sw_object_menu_popup(GtkWidget *panel, double x, double y, SwVec2 world_position)
{
    sw_object_menu_popup_at(panel, &(GdkRectangle){(int)x, (int)y, 0, 0}, NULL);
    menu_of(panel)->has_position = true;
    menu_of(panel)->position = world_position;
}

void sw_object_add_menu_popup(GtkWidget *panel, GtkWidget *button)
{
    GdkRectangle at = sw_widget_area_in(button, panel);
    show(panel, commands_section(panel, true), &at);
}

void sw_object_commands_install(GtkWidget *panel, SwEditor *editor)
{
    static const char *const SIGNALS[] = {"selection-changed", "scene-changed", "run-changed",
                                          "settled"};
    Menu *menu = g_new0(Menu, 1);
    menu->editor = g_object_ref(editor);
    menu->at = (GdkRectangle){140, 36, 0, 0};
    g_object_set_data_full(G_OBJECT(panel), "object-menu", menu, menu_free);
    sw_commands_install(panel, _("Objects"), COMMANDS, SW_COUNT(COMMANDS));
    for (int i = 0; i < SW_COUNT(SIGNALS); i++)
        g_signal_connect_object(editor, SIGNALS[i], G_CALLBACK(sw_commands_refresh), panel,
                                G_CONNECT_SWAPPED);
}

void sw_object_commands_rest_in_play(GtkWidget *panel) { menu_of(panel)->rests_in_play = true; }
