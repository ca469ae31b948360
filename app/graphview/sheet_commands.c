#include "app/graphview/sheet_commands.h"

#include "app/graphview/finders.h"
#include "app/help/context_help.h"
#include "app/ui/widgets/commands.h"

#include <glib/gi18n.h>

static SwBoard *board_of(GtkWidget *owner) { return sw_graph_view_board(SW_GRAPH_VIEW(owner)); }
static bool has_board(GtkWidget *owner) { return board_of(owner) != NULL; }

static void add_variable(GtkWidget *owner)
{
    sw_variable_strip_add(sw_graph_view_variables(SW_GRAPH_VIEW(owner)));
}

static void choose_variable(GtkWidget *owner)
{
    sw_variable_strip_choose(sw_graph_view_variables(SW_GRAPH_VIEW(owner)));
}

/* A list hangs from the middle of the bar. */
static GdkRectangle list_place(GtkWidget *owner)
{
    GdkRectangle at = sw_graph_view_switcher_area(SW_GRAPH_VIEW(owner));
    return (GdkRectangle){0, at.y, gtk_widget_get_width(owner), at.height};
}

static void find_node(GtkWidget *owner)
{
    GdkRectangle at = list_place(owner);
    sw_find_node(sw_graph_view_editor(SW_GRAPH_VIEW(owner)), board_of(owner)->graph, owner, &at);
}

static void find_usages(GtkWidget *owner)
{
    SwEditor *editor = sw_graph_view_editor(SW_GRAPH_VIEW(owner));
    const SwGraphNode *node = sw_graph_view_selected_node(SW_GRAPH_VIEW(owner));
    GdkRectangle at = list_place(owner);
    if (node)
        sw_find_usages(editor, sw_node_subject(node), owner, &at);
    else
        sw_ask_for_usages(editor, board_of(owner)->graph, owner, &at);
}

static bool has_one_node(GtkWidget *owner)
{
    return sw_graph_view_selected_node(SW_GRAPH_VIEW(owner)) != NULL;
}

static SwManualPlace find_help(gpointer view, bool is_pointed_at)
{
    const SwGraphTool *tool = sw_graph_canvas_tool(sw_graph_view_canvas(view));
    SwSpot spot = is_pointed_at ? tool->hover : tool->cursor;
    const SwCard *card = tool->board && spot.node ? sw_board_card(tool->board, spot.node) : NULL;
    const SwGraphNode *node = sw_graph_view_selected_node(view);
    if (is_pointed_at) node = card ? card->node : NULL;
    if (!node || !node->def) return (SwManualPlace){0};
    const SwPin *pin = card && card->node == node ? sw_board_pin(tool->board, spot) : NULL;
    const SwProp *port = pin ? sw_card_port(card, pin) : NULL;
    return sw_port_entry(node->def, node->variant, port ? port->key : NULL);
}

static const SwCommand commands[] = {
    {"graph.add-variable", N_("Add variable"), "<Shift>v", add_variable, has_board},
    {"graph.variables", N_("All variables"), "v", choose_variable, has_board},
    {"graph.find", N_("Find a node in the graph"), "<Control>f", find_node, has_board},
    {"graph.find-usages", N_("Find usages"), "<Control><Shift>f|<Shift>F12", find_usages,
     has_board},
    {"graph.help", N_("Help on this node"), NULL, sw_help_show_for, has_one_node},
};

void sw_sheet_commands_install(SwGraphView *view)
{
    sw_help_set_finder(view, find_help, view);
    sw_commands_install(GTK_WIDGET(view), N_("Graph"), commands, SW_COUNT(commands));
}
