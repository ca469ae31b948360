#include "app/graphview/sheet_commands.h"

#include "app/ui/commands.h"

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

static const SwCommand commands[] = {
    {"graph.add-variable", N_("Add variable"), "<Shift>v", add_variable, has_board},
    {"graph.variables", N_("All variables"), "v", choose_variable, has_board},
};

void sw_sheet_commands_install(SwGraphView *view)
{
    sw_commands_install(GTK_WIDGET(view), _("Graph"), commands, SW_COUNT(commands));
}
