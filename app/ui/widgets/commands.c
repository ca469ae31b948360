#include "app/ui/widgets/commands.h"

#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    const char *section;
    const SwCommand *commands;
    int count;
    GSimpleActionGroup *actions;
    bool is_global;
} Table;

#define TABLES_KEY "sw-command-tables"

static void clear_table(gpointer table) { g_object_unref(((Table *)table)->actions); }

static GArray *tables_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), TABLES_KEY);
}

static size_t prefix_length(const SwCommand *command) { return strcspn(command->action, "."); }

static const char *short_name(const SwCommand *command)
{
    return command->action + prefix_length(command) + 1;
}

const SwCommand *sw_commands_find(GtkWidget *owner, const char *action)
{
    GArray *tables = tables_of(owner);
    for (guint t = 0; tables && t < tables->len; t++) {
        const Table *table = &g_array_index(tables, Table, t);
        for (int i = 0; i < table->count; i++)
            if (g_str_equal(table->commands[i].action, action)) return &table->commands[i];
    }
    g_error("the command %s is not installed on this %s", action, G_OBJECT_TYPE_NAME(owner));
}

bool sw_command_is_enabled(const SwCommand *command, GtkWidget *owner)
{
    return !command->is_enabled || command->is_enabled(owner);
}

char *sw_command_accelerator(const SwCommand *command)
{
    const char *shortcut = command->shortcut;
    return shortcut ? g_strndup(shortcut, strcspn(shortcut, "|")) : NULL;
}

char *sw_command_shortcut_label(const SwCommand *command)
{
    g_autofree char *accelerator = sw_command_accelerator(command);
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (!accelerator || !gtk_accelerator_parse(accelerator, &key, &modifiers)) return NULL;
    return gtk_accelerator_get_label(key, modifiers);
}

static void refresh_table(GtkWidget *owner, const Table *table)
{
    for (int i = 0; i < table->count; i++) {
        const SwCommand *command = &table->commands[i];
        GSimpleAction *action = G_SIMPLE_ACTION(
            g_action_map_lookup_action(G_ACTION_MAP(table->actions), short_name(command)));
        g_simple_action_set_enabled(action, sw_command_is_enabled(command, owner));
        if (command->is_on)
            g_simple_action_set_state(action, g_variant_new_boolean(command->is_on(owner)));
    }
}

void sw_commands_refresh(GtkWidget *owner)
{
    GArray *tables = tables_of(owner);
    for (guint t = 0; tables && t < tables->len; t++)
        refresh_table(owner, &g_array_index(tables, Table, t));
}

static void on_activate(GSimpleAction *action, GVariant *parameter, GtkWidget *owner)
{
    const SwCommand *command = g_object_get_data(G_OBJECT(action), "command");
    /* A command may take its own owner out of the window. */
    g_autoptr(GtkWidget) kept = g_object_ref(owner);
    if (sw_command_is_enabled(command, kept)) command->run(kept);
    if (gtk_widget_get_root(kept)) sw_commands_refresh(kept);
}

/* Tables with one prefix share a group, since a widget holds only one for each. */
static GSimpleActionGroup *group_for(GtkWidget *owner, GArray *tables, const SwCommand *command)
{
    size_t length = prefix_length(command);
    for (guint t = 0; t < tables->len; t++) {
        const Table *table = &g_array_index(tables, Table, t);
        if (strncmp(table->commands[0].action, command->action, length + 1) == 0)
            return g_object_ref(table->actions);
    }
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_autofree char *prefix = g_strndup(command->action, length);
    gtk_widget_insert_action_group(owner, prefix, G_ACTION_GROUP(group));
    return group;
}

static void add_action(GtkWidget *owner, GSimpleActionGroup *group, const SwCommand *command)
{
    g_autoptr(GSimpleAction) action =
        command->is_on
            ? g_simple_action_new_stateful(short_name(command), NULL, g_variant_new_boolean(FALSE))
            : g_simple_action_new(short_name(command), NULL);
    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), owner, 0);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
}

/* GTK lets Ctrl+A pass an empty text field, where it must not select anything else. */
static gboolean select_all_outside_text(GtkWidget *owner, GVariant *arguments, gpointer action)
{
    return !GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(owner))) &&
           gtk_widget_activate_action(owner, action, NULL);
}

static void add_shortcut(GtkShortcutController *shortcuts, const SwCommand *command)
{
    GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(command->shortcut);
    g_return_if_fail(trigger);
    GtkShortcutAction *action =
        g_str_equal(command->shortcut, "<Control>a")
            ? gtk_callback_action_new(select_all_outside_text, (gpointer)command->action, NULL)
            : gtk_named_action_new(command->action);
    gtk_shortcut_controller_add_shortcut(shortcuts, gtk_shortcut_new(trigger, action));
}

static void install(GtkWidget *owner, Table table, GtkShortcutScope scope)
{
    GArray *tables = tables_of(owner);
    if (!tables) {
        tables = g_array_new(FALSE, FALSE, sizeof(Table));
        g_array_set_clear_func(tables, clear_table);
        g_object_set_data_full(G_OBJECT(owner), TABLES_KEY, tables, (GDestroyNotify)g_array_unref);
    }
    table.is_global = scope == GTK_SHORTCUT_SCOPE_GLOBAL || GTK_IS_WINDOW(owner);
    table.actions = group_for(owner, tables, &table.commands[0]);
    GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(shortcuts, scope);
    for (int i = 0; i < table.count; i++) {
        add_action(owner, table.actions, &table.commands[i]);
        if (table.commands[i].shortcut) add_shortcut(shortcuts, &table.commands[i]);
    }
    gtk_widget_add_controller(owner, GTK_EVENT_CONTROLLER(shortcuts));
    g_array_append_val(tables, table);
    refresh_table(owner, &table);
}

void sw_commands_install(GtkWidget *owner, const char *section, const SwCommand *commands,
                         int count)
{
    install(owner, (Table){section, commands, count}, GTK_SHORTCUT_SCOPE_LOCAL);
}

void sw_commands_install_global(GtkWidget *owner, const char *section, const SwCommand *commands,
                                int count)
{
    install(owner, (Table){section, commands, count}, GTK_SHORTCUT_SCOPE_GLOBAL);
}

void sw_commands_bind(GtkWidget *owner, const char *action, GtkWidget *button)
{
    const SwCommand *command = sw_commands_find(owner, action);
    const char *label = _(command->label);
    g_autofree char *keys = sw_command_shortcut_label(command);
    g_autofree char *tooltip = keys ? g_strdup_printf("%s (%s)", label, keys) : g_strdup(label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_tooltip_text(button, tooltip);
    sw_set_accessible_name(button, label);
}

void sw_commands_add_item(GtkWidget *owner, const char *action, GMenu *menu)
{
    const SwCommand *command = sw_commands_find(owner, action);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
    g_autofree char *accelerator = sw_command_accelerator(command);
    if (accelerator) g_menu_item_set_attribute(item, "accel", "s", accelerator);
    g_menu_append_item(menu, item);
}

static void list_once(GArray *list, SwInstalledCommand entry, bool has_focus)
{
    for (guint i = 0; i < list->len; i++) {
        SwInstalledCommand *listed = &g_array_index(list, SwInstalledCommand, i);
        if (!g_str_equal(listed->command->action, entry.command->action)) continue;
        if (has_focus ||
            (gtk_widget_get_mapped(entry.owner) && !gtk_widget_get_mapped(listed->owner)))
            *listed = entry;
        return;
    }
    g_array_append_val(list, entry);
}

static void list_under(GtkWidget *widget, GtkWidget *focus, GArray *list)
{
    GArray *tables = tables_of(widget);
    for (guint t = 0; tables && t < tables->len; t++) {
        const Table *table = &g_array_index(tables, Table, t);
        bool has_focus = focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
        for (int i = 0; i < table->count; i++)
            list_once(list, (SwInstalledCommand){&table->commands[i], table->section, widget},
                      has_focus);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_under(child, focus, list);
}

static bool is_global(const SwInstalledCommand *entry)
{
    GArray *tables = tables_of(entry->owner);
    for (guint t = 0; t < tables->len; t++) {
        const Table *table = &g_array_index(tables, Table, t);
        for (int i = 0; table->is_global && i < table->count; i++)
            if (&table->commands[i] == entry->command) return true;
    }
    return false;
}

static bool is_letter(const char *key)
{
    return strlen(key) == (g_str_has_prefix(key, "<Shift>") ? strlen("<Shift>") : 0) + 1;
}

/* Two panels may give a key two meanings, and a panel may take a letter from the window. */
static bool clash(const SwInstalledCommand *a, const SwInstalledCommand *b, const char *key)
{
    int globals = is_global(a) + is_global(b);
    return a->owner == b->owner || globals == 2 || (globals == 1 && !is_letter(key));
}

static void warn_of_clashes(const GArray *list)
{
    g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->len; i++) {
        SwInstalledCommand *entry = &g_array_index(list, SwInstalledCommand, i);
        if (!entry->command->shortcut) continue;
        g_auto(GStrv) keys = g_strsplit(entry->command->shortcut, "|", -1);
        for (char **key = keys; *key; key++) {
            const SwInstalledCommand *other = g_hash_table_lookup(holders, *key);
            if (other && clash(other, entry, *key))
                g_warning("%s is the shortcut of both %s and %s", *key, other->command->action,
                          entry->command->action);
            g_hash_table_insert(holders, g_strdup(*key), entry);
        }
    }
}

GArray *sw_commands_list(GtkWindow *window)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(SwInstalledCommand));
    list_under(GTK_WIDGET(window), gtk_window_get_focus(window), list);
    warn_of_clashes(list);
    return list;
}

void sw_commands_add_section(GtkWidget *owner, const char *const *actions, GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (; *actions; actions++) sw_commands_add_item(owner, *actions, section);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}
