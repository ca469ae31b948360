#include "app/graphview/variable_strip.h"

#include "app/graphview/finders.h"
#include "app/graphview/fitting_row.h"
#include "app/graphview/live.h"
#include "app/graphview/value_text.h"
#include "app/graphview/variable_drag.h"
#include "app/graphview/variable_popover.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/graph/states.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

enum { CHIP_VALUE_LENGTH = 16 }; /* Characters, at most. */

struct _SwVariableStrip {
    GtkBox parent_instance;
    SwEditor *editor;
    SwBoard *board;
    SwFittingRow *row;
    GtkWidget *add;
    GPtrArray *chips; /* One for each variable. */
    char *declared;   /* What the chips were made for, to tell when they must be made anew. */
};

G_DEFINE_FINAL_TYPE(SwVariableStrip, sw_variable_strip, GTK_TYPE_BOX)

static bool is_own(const SwVariableStrip *self, int index)
{
    return index < self->board->graph->variables.count;
}

/* The state, which must not be the first to overflow, then the graph's own and the project's; NULL
 * past the last. */
static const SwVariable *variable_at(const SwVariableStrip *self, int index)
{
    if (!self->board) return NULL;
    const SwGraph *graph = self->board->graph;
    int state = sw_variables_find_state(&graph->variables);
    if (is_own(self, index))
        return &graph->variables.items[state < 0 ? index : index ? index - 1 : state];
    index -= graph->variables.count;
    return index < graph->project_variables.count ? &graph->project_variables.items[index] : NULL;
}

/* The graph's states are not declared, so their chip lists their nodes instead. */
static void edit_variable(SwVariableStrip *self, const char *name, bool of_graph, GtkWidget *button)
{
    SwBoard *board = self->board;
    GdkRectangle at = sw_widget_area_in(button, GTK_WIDGET(self));
    const SwVariable *variable = sw_graph_find_variable(board->graph, name);
    if (of_graph && variable && variable->is_state)
        sw_find_usages(self->editor, (SwUsed){SW_USED_NODE_TYPE, SW_ON_STATE}, GTK_WIDGET(self),
                       &at);
    else
        sw_popover_show_once(sw_variable_popover_new(self->editor, board->document, name, of_graph),
                             GTK_WIDGET(self), &at);
}

static void on_chip_clicked(SwVariableStrip *self, GtkWidget *chip)
{
    edit_variable(self, g_object_get_data(G_OBJECT(chip), "name"),
                  !gtk_widget_has_css_class(chip, "of-project"), chip);
}

static char *value_text(SwVariableStrip *self, const SwVariable *variable)
{
    SwBoard *board = self->board;
    g_autofree char *value =
        sw_value_summary(&variable->prop, variable->value, &board->graph->layers, &board->names);
    g_strdelimit(value, "\r\n", ' ');
    if (g_utf8_strlen(value, -1) <= CHIP_VALUE_LENGTH) return g_steal_pointer(&value);
    g_autofree char *start = g_utf8_substring(value, 0, CHIP_VALUE_LENGTH - 1);
    return g_strconcat(start, "…", NULL);
}

static const char *dot_type(const SwProp *prop)
{
    return sw_type_key(prop->type == SW_TYPE_LIST ? prop->of : prop->type);
}

static GtkWidget *make_chip(SwVariableStrip *self, int index)
{
    const SwProp *prop = &variable_at(self, index)->prop;
    g_autofree char *name = g_strdup_printf(
        is_own(self, index) ? _("Variable %s") : _("Project variable %s"), prop->key);
    GtkWidget *dot =
        g_object_new(ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(dot, dot_type(prop));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *value = gtk_label_new(NULL);
    gtk_widget_add_css_class(value, "dim-label");
    gtk_box_append(GTK_BOX(box), dot);
    gtk_box_append(GTK_BOX(box), gtk_label_new(prop->key));
    gtk_box_append(GTK_BOX(box), value);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", box, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(chip, "variable-chip");
    sw_set_css_class(chip, "of-project", !is_own(self, index));
    sw_set_accessible_name(chip, name);
    g_object_set_data(G_OBJECT(chip), "name", (gpointer)g_intern_string(prop->key));
    g_object_set_data(G_OBJECT(chip), "value", value);
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
    sw_variable_drag_install(chip, prop->key);
    return chip;
}

static void make_chips(SwVariableStrip *self)
{
    g_autoptr(GString) declared = g_string_new(NULL);
    const SwVariable *variable;
    for (int i = 0; (variable = variable_at(self, i)); i++)
        g_string_append_printf(declared, "%d %s %s\n", is_own(self, i), dot_type(&variable->prop),
                               variable->prop.key);
    if (sw_str_equal(declared->str, self->declared)) return;
    g_free(self->declared);
    self->declared = g_strdup(declared->str);
    sw_fitting_row_clear(self->row);
    g_ptr_array_set_size(self->chips, 0);
    for (int i = 0; variable_at(self, i); i++) {
        g_ptr_array_add(self->chips, make_chip(self, i));
        sw_fitting_row_append(self->row, self->chips->pdata[i]);
    }
}

/* While it shows a run's value a chip only grows, so that its neighbours keep still. */
static void show_value(SwVariableStrip *self, int index)
{
    const SwVariable *variable = variable_at(self, index);
    const SwData *live = sw_live_variable(self->board, variable->prop.key, is_own(self, index));
    g_autofree char *text = live ? sw_live_brief(live) : value_text(self, variable);
    GtkWidget *label = g_object_get_data(self->chips->pdata[index], "value");
    gtk_widget_set_tooltip_text(self->chips->pdata[index], variable->prop.help);
    int width = gtk_widget_get_width(label);
    gtk_widget_set_size_request(label, live && width > 0 ? width : -1, -1);
    sw_set_css_class(label, "dim-label", !live);
    if (!sw_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        gtk_label_set_text(GTK_LABEL(label), text);
}

void sw_variable_strip_show(SwVariableStrip *self, SwBoard *board)
{
    self->board = board;
    gtk_widget_set_visible(GTK_WIDGET(self), board != NULL);
    make_chips(self);
    for (guint i = 0; i < self->chips->len; i++) show_value(self, (int)i);
}

void sw_variable_strip_add(SwVariableStrip *self)
{
    sw_editor_cancel_drag(self->editor);
    char name[32] = "variable";
    for (int number = 2; sw_graph_find_variable(self->board->graph, name) ||
                         !sw_edit_add_variable(self->board->project, self->board->document, name,
                                               SW_TYPE_NUMBER, NULL);
         number++)
        g_snprintf(name, sizeof name, "variable_%d", number);
    edit_variable(self, name, true, self->add);
}

static void on_chosen(GtkWidget *strip, const char *name)
{
    SwVariableStrip *self = SW_VARIABLE_STRIP(strip);
    if (self->board)
        edit_variable(self, name, sw_variables_find(&self->board->graph->variables, name) >= 0,
                      self->add);
}

void sw_variable_strip_choose(SwVariableStrip *self)
{
    SwPicker *picker = sw_picker_new(self->editor, _("Search variables"), on_chosen);
    const SwVariable *variable;
    for (int i = 0; (variable = variable_at(self, i)); i++) {
        const SwData *live = sw_live_variable(self->board, variable->prop.key, is_own(self, i));
        g_autofree char *value = live ? sw_live_brief(live) : value_text(self, variable);
        g_autofree char *detail =
            g_strdup_printf(is_own(self, i) ? "%s" : _("%s · project"), value);
        sw_picker_add(picker, &(SwPickerEntry){variable->prop.key, variable->prop.key, detail});
    }
    GdkRectangle at = sw_widget_area_in(self->add, GTK_WIDGET(self));
    sw_picker_show(picker, GTK_WIDGET(self), &at, NULL);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SW_VARIABLE_STRIP(object)->chips);
    g_free(SW_VARIABLE_STRIP(object)->declared);
    G_OBJECT_CLASS(sw_variable_strip_parent_class)->finalize(object);
}

static void sw_variable_strip_class_init(SwVariableStripClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_variable_strip_init(SwVariableStrip *self) { self->chips = g_ptr_array_new(); }

static GtkWidget *make_button(GtkWidget *owner, const char *action, const char *icon)
{
    GtkWidget *button = sw_icon_button_new(icon, NULL);
    gtk_widget_add_css_class(button, "strip-button");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    sw_commands_bind(owner, action, button);
    return button;
}

SwVariableStrip *sw_variable_strip_new(SwEditor *editor, GtkWidget *owner)
{
    SwVariableStrip *self = g_object_new(sw_variable_strip_get_type(), "spacing", 4, NULL);
    self->editor = editor;
    self->add = make_button(owner, "graph.add-variable", "sw-add-symbolic");
    GtkWidget *title = gtk_label_new(_("Variables"));
    gtk_widget_add_css_class(title, "variables-title");
    self->row =
        sw_fitting_row_new(title, make_button(owner, "graph.variables", "sw-more-symbolic"));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->row));
    gtk_box_append(GTK_BOX(self), self->add);
    return self;
}
