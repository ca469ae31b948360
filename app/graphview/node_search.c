#include "app/graphview/node_search.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/graph_colors.h"
#include "app/graphview/suggestions.h"
#include "app/help/context_help.h"
#include "app/ui/state/translation.h"
#include "app/ui/widgets/choice_list.h"
#include "app/ui/widgets/pane.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwNodeSearch, sw_node_search, SW, NODE_SEARCH, GtkPopover)

struct _SwNodeSearch {
    GtkPopover parent_instance;
    SwEditor *editor;
    SwBoard *board;
    SwVec2 place;
    SwSpot from;
    SwNewNode *found; /* An stb_ds array, one for each row. A heading has only a label. */
    GtkWidget *search, *list, *help;
};

G_DEFINE_FINAL_TYPE(SwNodeSearch, sw_node_search, GTK_TYPE_POPOVER)

static const SwNewNode *node_at(SwNodeSearch *self, guint row)
{
    return row < arrlenu(self->found) && self->found[row].def ? &self->found[row] : NULL;
}

static bool is_heading(gpointer popover, guint row) { return !node_at(popover, row); }
static bool is_grouped(SwNodeSearch *self) { return self->found && is_heading(self, 0); }

static void add_headings(SwNodeSearch *self)
{
    for (int i = arrcount(self->found) - 1; i >= 0; i--) {
        const char *group = sw_new_node_group(&self->found[i]);
        if (!i || !g_str_equal(group, sw_new_node_group(&self->found[i - 1])))
            arrinsert(self->found, i, (SwNewNode){.label = group});
    }
}

static void show_help(SwNodeSearch *self)
{
    const SwNewNode *node = node_at(self, sw_choice_list_current(self->list));
    const char *nothing = self->from.kind ? _("No node of that name takes this wire.")
                                          : _("No node has that name. Try another word.");
    const char *help = node && node->role ? sw_translated(node->port.input.help)
                       : node             ? (node->help ? node->help : _(node->def->help))
                                          : nothing;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->help), help);
}

static void find_nodes(SwNodeSearch *self)
{
    sw_choice_list_set_count(self->list, 0);
    arrfree(self->found);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
    self->found = sw_suggest_nodes(self->board, self->from, text);
    if (!*text) add_headings(self);
    sw_choice_list_set_count(self->list, (guint)arrlenu(self->found));
    sw_choice_list_go_to(self->list, 0);
    if (is_grouped(self)) sw_choice_list_go_to(self->list, 1);
    show_help(self);
}

static void pick(gpointer popover, guint row)
{
    SwNodeSearch *self = popover;
    const SwNewNode *node = &self->found[row];
    gtk_popover_popdown(GTK_POPOVER(self));
    SwError err;
    if (sw_board_add(self->board, node, self->place, self->from, &err))
        g_signal_emit_by_name(self, "added");
    else
        sw_editor_toast(self->editor, _("Not added: %s"), err.cause);
}

static GtkWidget *make_row(gpointer popover, guint row)
{
    const SwNewNode *node = &SW_NODE_SEARCH(popover)->found[row];
    const SwNodeDef *def = node->def;
    if (!def) return sw_short_label_new(node->label, "group");
    g_autofree char *title = sw_new_node_label(node);
    g_autofree char *detail =
        node->role ? g_strdup_printf("%s · %s", _(def->label),
                                     _(def->port_menu->variant(node->variant).label))
                   : g_strdup(node->detail          ? node->detail
                              : is_grouped(popover) ? ""
                                                    : _(sw_category_label(def->category)));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", sw_header_icon(def), "pixel-size",
                                   14, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *label = sw_short_label_new(title, NULL);
    gtk_widget_add_css_class(icon, sw_category_key(def->category));
    gtk_widget_set_hexpand(label, true);
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), sw_short_label_new(detail, "detail"));
    return box;
}

static SwManualPlace find_help(gpointer popover, bool is_pointed_at)
{
    const SwNewNode *node = node_at(popover, sw_choice_list_current(SW_NODE_SEARCH(popover)->list));
    if (!node) return sw_topic_entry(SW_TOPIC_GRAPH);
    return sw_port_entry(node->def, node->variant, node->role ? node->port.input.key : NULL);
}

static void finalize(GObject *object)
{
    arrfree(SW_NODE_SEARCH(object)->found);
    G_OBJECT_CLASS(sw_node_search_parent_class)->finalize(object);
}

static void sw_node_search_class_init(SwNodeSearchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("added", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sw_node_search_init(SwNodeSearch *self)
{
    static const SwChoiceCalls calls = {make_row, pick, is_heading};
    self->list = sw_choice_list_new(GTK_POPOVER(self), &calls);
    g_signal_connect_swapped(gtk_list_view_get_model(GTK_LIST_VIEW(self->list)),
                             "selection-changed", G_CALLBACK(show_help), self);
    self->search = sw_pane_search_new(_("Search nodes"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(find_nodes), self);
    self->help = g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", 3, "nat-lines", 3, "yalign", 0.0f,
                              "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(self->help, "node-help");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_size_request(box, 360, -1);
    gtk_box_append(GTK_BOX(box), self->search);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 196, NULL));
    gtk_box_append(GTK_BOX(box), self->help);
    gtk_popover_set_child(GTK_POPOVER(self), box);
    sw_help_set_finder(self, find_help, self);
    sw_help_install_key(GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(self), "node-search");
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_START);
}

GtkWidget *sw_node_search_new(SwEditor *editor, SwBoard *board, SwVec2 place, SwSpot from)
{
    SwNodeSearch *self = g_object_new(sw_node_search_get_type(), NULL);
    self->editor = editor;
    self->board = board;
    self->place = place;
    self->from = from;
    find_nodes(self);
    return GTK_WIDGET(self);
}
