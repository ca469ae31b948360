#include "app/graphview/variable_popover.h"

#include "app/graphview/finders.h"
#include "app/graphview/value_popovers.h"
#include "app/inspector/field.h"
#include "app/ui/widgets/pane.h"
#include "core/project/graphs.h"
#include "core/project/variable_edits.h"
#include "core/project/variable_home.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwVariablePopover, sw_variable_popover, SW, VARIABLE_POPOVER, GtkPopover)

enum {
    ROW_NAME,
    ROW_TYPE,
    ROW_ITEMS,
    ROW_FILE,
    ROW_CHOICES,
    ROW_VALUE,
    ROW_HELP,
    ROW_INTERNAL,
    ROW_HOME,
    ROW_COUNT
};

struct _SwVariablePopover {
    GtkPopover parent_instance;
    SwEditor *editor;
    SwDocument *document, *home; /* The graph, and that or project.json. */
    const char *name;            /* Interned. */
    GtkGrid *grid;
    GtkWidget *fields[ROW_COUNT];
    SwGraph *graph; /* Keeps alive the row that the value's field was made from. */
    SwType type, of;
    SwFileKind file_kind;
    const char *const *choices;
};

G_DEFINE_FINAL_TYPE(SwVariablePopover, sw_variable_popover, GTK_TYPE_POPOVER)

static const char *const homes[] = {NC_("choice", "behavior"), NC_("choice", "project"), NULL};

static const char *const file_kinds[] = {
    NC_("choice", "any"),      NC_("choice", "scene"),    NC_("choice", "prefab"),
    NC_("choice", "picture"),  NC_("choice", "sound"),    NC_("choice", "font"),
    NC_("choice", "collider"), NC_("choice", "material"), NULL};

static const SwProp rows[] = {
    [ROW_NAME] = {"name", SW_TYPE_TEXT, N_("Name"), N_("Renaming changes every use.")},
    [ROW_TYPE] = {"type", SW_TYPE_CHOICE, N_("Type"), N_("What it holds."),
                  .choices = sw_variable_types},
    [ROW_ITEMS] = {"of", SW_TYPE_CHOICE, N_("Items"), N_("What the list holds."),
                   .choices = sw_item_types},
    [ROW_FILE] = {"file", SW_TYPE_CHOICE, N_("File"), N_("The kind of file that it may hold."),
                  .choices = file_kinds},
    [ROW_CHOICES] = {"choices", SW_TYPE_LIST, N_("Choices"),
                     N_("The only texts that it may hold. Without any, it holds any text."),
                     .of = SW_TYPE_TEXT},
    [ROW_VALUE] = {"value", SW_TYPE_NONE, N_("Value")},
    [ROW_HELP] = {"help", SW_TYPE_TEXT, N_("Help"), N_("Shown when the pointer rests on it.")},
    [ROW_INTERNAL] = {"internal", SW_TYPE_BOOL, N_("Internal"),
                      N_("No setting: the inspector shows it only while the game runs.")},
    [ROW_HOME] = {"home", SW_TYPE_CHOICE, N_("Belongs to"),
                  N_("Each behavior with this graph has its own. The project has one for all."),
                  .choices = homes},
};

static bool is_of_graph(SwVariablePopover *self) { return self->home == self->document; }

static bool move_home(SwVariablePopover *self, bool to_graph, SwError *err)
{
    SwProject *project = sw_editor_project(self->editor);
    SwDocument *home = to_graph ? self->document : sw_project_document(project, SW_SETTINGS_PATH);
    if (home != self->home && !sw_edit_rehome_variable(project, self->home, home, self->name, err))
        return false;
    self->home = home;
    return true;
}

static bool apply(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwVariablePopover *self = user;
    SwProject *project = sw_editor_project(self->editor);
    const char *text = g_intern_string(sw_data_as_text(value, ""));
    bool is_done = true;
    switch (sw_table_find((SwPropTable)SW_TABLE(rows), prop->key) - rows) {
    case ROW_NAME:
        is_done = sw_edit_rename_variable(project, self->home, self->name, text, err);
        if (is_done) self->name = text;
        break;
    case ROW_TYPE:
        sw_edit_retype_variable(project, self->home, self->name, sw_type_from_key(text),
                                self->of ? self->of : SW_TYPE_NUMBER);
        break;
    case ROW_ITEMS:
        sw_edit_retype_variable(project, self->home, self->name, SW_TYPE_LIST,
                                sw_type_from_key(text));
        break;
    case ROW_FILE:
        sw_edit_set_variable_file(project, self->home, self->name,
                                  sw_str_equal(text, file_kinds[0]) ? NULL : text);
        break;
    case ROW_CHOICES:
        is_done =
            sw_edit_set_variable_choices(project, self->home, self->name, sw_data_ref(value), err);
        break;
    case ROW_HELP: sw_edit_set_variable_help(project, self->home, self->name, text); break;
    case ROW_INTERNAL:
        sw_edit_set_variable_internal(project, self->home, self->name,
                                      sw_data_as_bool(value, false));
        break;
    case ROW_HOME: is_done = move_home(self, text == g_intern_string(homes[0]), err); break;
    default: sw_edit_set_variable(project, self->home, self->name, sw_data_ref(value));
    }
    sw_data_unref(value);
    return is_done;
}

static void add_field(SwVariablePopover *self, int row, const SwProp *prop)
{
    self->fields[row] = sw_field_new(self->editor, prop, apply, self);
    gtk_widget_set_size_request(self->fields[row], 170, -1);
    gtk_widget_set_hexpand(self->fields[row], true);
    gtk_grid_attach(self->grid, self->fields[row], 1, row, 1, 1);
    if (row == ROW_VALUE)
        g_signal_connect_swapped(self->fields[row], "finished", G_CALLBACK(gtk_popover_popdown),
                                 self);
}

static void show_text(SwVariablePopover *self, int row, const char *text)
{
    SwData *value = sw_data_text(text);
    sw_field_set_value(SW_FIELD(self->fields[row]), value);
    sw_data_unref(value);
}

static void show_row(SwVariablePopover *self, int row, bool is_shown)
{
    gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, 0, row), is_shown);
    if (self->fields[row]) gtk_widget_set_visible(self->fields[row], is_shown);
}

/* Takes `graph`. */
static void replace_value_field(SwVariablePopover *self, SwGraph *graph, SwProp prop)
{
    if (self->fields[ROW_VALUE])
        gtk_grid_remove(self->grid, g_steal_pointer(&self->fields[ROW_VALUE]));
    g_clear_pointer(&self->graph, sw_graph_free);
    self->graph = graph;
    self->type = prop.type;
    self->of = prop.of;
    self->file_kind = prop.file_kind;
    self->choices = prop.choices;
    prop.key = rows[ROW_VALUE].key;
    prop.label = rows[ROW_VALUE].label;
    if (sw_field_exists_for(&prop)) add_field(self, ROW_VALUE, &prop);
    show_row(self, ROW_VALUE, self->fields[ROW_VALUE] != NULL);
    show_row(self, ROW_ITEMS, prop.type == SW_TYPE_LIST);
    show_row(self, ROW_FILE, prop.type == SW_TYPE_ASSET || prop.of == SW_TYPE_ASSET);
    show_row(self, ROW_CHOICES, prop.type == SW_TYPE_TEXT);
}

static bool needs_another_field(SwVariablePopover *self, const SwProp *prop)
{
    return prop->type != self->type || prop->of != self->of || prop->file_kind != self->file_kind ||
           (prop->choices && self->choices ? !g_strv_equal(prop->choices, self->choices)
                                           : prop->choices != self->choices);
}

static void show_variable(SwVariablePopover *self, const SwVariable *variable)
{
    const SwData *declaration = sw_data_get_in(self->home->data, SW_KEYS("variables", self->name));
    show_text(self, ROW_NAME, self->name);
    show_text(self, ROW_TYPE, sw_type_key(self->type));
    if (self->of) show_text(self, ROW_ITEMS, sw_type_key(self->of));
    show_text(self, ROW_FILE, sw_data_as_text(sw_data_get(declaration, "file"), file_kinds[0]));
    show_text(self, ROW_HELP, variable->prop.help ? variable->prop.help : "");
    show_row(self, ROW_INTERNAL, is_of_graph(self));
    sw_field_set_value(SW_FIELD(self->fields[ROW_INTERNAL]), sw_data_get(declaration, "internal"));
    show_text(self, ROW_HOME, homes[!is_of_graph(self)]);
    sw_field_set_value(SW_FIELD(self->fields[ROW_CHOICES]), sw_data_get(declaration, "choices"));
    if (self->fields[ROW_VALUE])
        sw_field_set_value(SW_FIELD(self->fields[ROW_VALUE]), variable->value);
}

static void update(SwVariablePopover *self)
{
    SwGraph *graph = sw_project_graph(sw_editor_project(self->editor), self->document);
    const SwVariables *variables =
        is_of_graph(self) ? &graph->variables : &graph->project_variables;
    int index = sw_variables_find(variables, self->name);
    if (index >= 0) {
        const SwVariable *variable = &variables->items[index];
        if (needs_another_field(self, &variable->prop))
            replace_value_field(self, graph, variable->prop);
        show_variable(self, variable);
    } else {
        gtk_popover_popdown(GTK_POPOVER(self));
    }
    if (graph != self->graph) sw_graph_free(graph);
}

static void on_find(SwVariablePopover *self)
{
    GtkWidget *anchor = gtk_widget_get_parent(GTK_WIDGET(self));
    GdkRectangle at;
    gtk_popover_get_pointing_to(GTK_POPOVER(self), &at);
    gtk_popover_popdown(GTK_POPOVER(self));
    sw_find_usages(
        self->editor,
        (SwUsed){SW_USED_VARIABLE, self->name, is_of_graph(self) ? self->home->path : NULL}, anchor,
        &at);
}

static void on_remove(SwVariablePopover *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    sw_edit_remove_variable(sw_editor_project(self->editor), self->home, self->name);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SW_VARIABLE_POPOVER(object)->graph, sw_graph_free);
    G_OBJECT_CLASS(sw_variable_popover_parent_class)->finalize(object);
}

static void sw_variable_popover_class_init(SwVariablePopoverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_variable_popover_init(SwVariablePopover *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 14, NULL);
    for (int row = 0; row < ROW_COUNT; row++) {
        gtk_grid_attach(
            self->grid,
            g_object_new(GTK_TYPE_LABEL, "label", _(rows[row].label), "xalign", 0.0f, NULL), 0, row,
            1, 1);
    }
    GtkWidget *footer = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", true, NULL);
    GtkWidget *find = gtk_button_new_with_label(_("Find usages"));
    GtkWidget *remove = gtk_button_new_with_label(_("Remove variable"));
    gtk_widget_add_css_class(footer, "footer");
    gtk_widget_add_css_class(remove, "remove");
    g_signal_connect_swapped(find, "clicked", G_CALLBACK(on_find), self);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(GTK_BOX(footer), find);
    gtk_box_append(GTK_BOX(footer), remove);
    gtk_grid_attach(self->grid, footer, 0, ROW_COUNT, 2, 1);
    sw_popover_keep_undo_keys(GTK_WIDGET(self));
    gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->grid));
    gtk_widget_add_css_class(GTK_WIDGET(self), "variable-popover");
}

GtkWidget *sw_variable_popover_new(SwEditor *editor, SwDocument *graph, const char *name,
                                   bool of_graph)
{
    SwVariablePopover *self = g_object_new(sw_variable_popover_get_type(), NULL);
    self->editor = editor;
    self->document = graph;
    self->home =
        of_graph ? graph : sw_project_document(sw_editor_project(editor), SW_SETTINGS_PATH);
    self->name = g_intern_string(name);
    for (int row = 0; row < SW_COUNT(rows); row++)
        if (row != ROW_VALUE) add_field(self, row, &rows[row]);
    update(self);
    /* GTK would choose the button that removes it. */
    g_signal_connect_object(self, "show", G_CALLBACK(gtk_widget_grab_focus), self->fields[ROW_NAME],
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(editor, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
