#include "app/graphview/graph_commands.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/graph_menu.h"
#include "app/ui/commands.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

#define CANVAS_KEY "sw-graph-canvas"

static SwGraphCanvas *canvas_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), CANVAS_KEY);
}

static SwGraphTool *tool_of(GtkWidget *owner) { return sw_graph_canvas_tool(canvas_of(owner)); }
static SwBoard *board_of(GtkWidget *owner) { return tool_of(owner)->board; }
static SwEditor *editor_of(GtkWidget *owner) { return sw_graph_canvas_editor(canvas_of(owner)); }
static void follow(GtkWidget *owner) { sw_graph_canvas_follow(canvas_of(owner), NULL); }

static bool has_board(GtkWidget *owner) { return board_of(owner) != NULL; }
static bool is_idle(GtkWidget *owner)
{
    return has_board(owner) && tool_of(owner)->gesture == SW_GRAPH_IDLE;
}
static bool has_nodes(GtkWidget *owner) { return is_idle(owner) && board_of(owner)->cards; }
static bool has_selection(GtkWidget *owner)
{
    return is_idle(owner) && g_hash_table_size(board_of(owner)->selected) > 0;
}
static bool can_delete(GtkWidget *owner)
{
    return has_selection(owner) || (is_idle(owner) && board_of(owner)->selected_wire.kind);
}

static void delete_selection(GtkWidget *owner)
{
    sw_graph_tool_delete(tool_of(owner));
    follow(owner);
}

static void duplicate(GtkWidget *owner)
{
    SwError err;
    if (!sw_board_duplicate(board_of(owner), &err))
        sw_editor_toast(editor_of(owner), _("Not duplicated: %s"), err.cause);
    tool_of(owner)->cursor = (SwSpot){0};
    follow(owner);
}

static void select_all(GtkWidget *owner)
{
    SwBoard *board = board_of(owner);
    for (int i = 0; i < arrcount(board->cards); i++)
        sw_board_set_selected(board, board->cards[i].id, true);
    tool_of(owner)->cursor = (SwSpot){0};
    follow(owner);
}

static void arrange(GtkWidget *owner)
{
    sw_editor_cancel_drag(editor_of(owner));
    sw_board_arrange(board_of(owner));
    sw_graph_canvas_frame(canvas_of(owner), SW_FRAME_START);
}

static const SwCommand commands[] = {
    {"graph.delete", N_("Delete nodes or wires"), "Delete|BackSpace", delete_selection, can_delete},
    {"graph.duplicate", N_("Duplicate nodes"), "<Control>d", duplicate, has_selection},
    {"graph.select-all", N_("Select all nodes"), "<Control>a", select_all, has_nodes},
    {"graph.arrange", N_("Arrange nodes"), "<Control>l", arrange, has_board},
};

static GMenu *make_menu(GtkWidget *owner) { return sw_graph_menu_new(owner, board_of(owner)); }

void sw_graph_commands_install(GtkWidget *owner, SwGraphCanvas *canvas)
{
    g_object_set_data(G_OBJECT(owner), CANVAS_KEY, canvas);
    sw_commands_install(owner, _("Graph"), commands, SW_COUNT(commands));
    g_signal_connect_swapped(canvas, "make-menu", G_CALLBACK(make_menu), owner);
}
