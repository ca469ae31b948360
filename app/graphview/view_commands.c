#include "app/graphview/view_commands.h"

#include "app/ui/widgets/commands.h"

#include <glib/gi18n.h>

#define BUTTON_ZOOM 1.25

static SwBoard *usable_board(GtkWidget *owner) { return sw_graph_view_board(SW_GRAPH_VIEW(owner)); }
static SwGraphCanvas *canvas_of(GtkWidget *owner)
{
    return sw_graph_view_canvas(SW_GRAPH_VIEW(owner));
}
static SwGraphTool *tool_of(GtkWidget *owner) { return sw_graph_canvas_tool(canvas_of(owner)); }
static void follow(GtkWidget *owner) { sw_graph_canvas_follow(canvas_of(owner), NULL); }
static bool is_idle(GtkWidget *owner)
{
    return usable_board(owner) && tool_of(owner)->gesture == SW_GRAPH_IDLE;
}
static bool has_selection(GtkWidget *owner)
{
    return is_idle(owner) && g_hash_table_size(usable_board(owner)->selected) > 0;
}
static bool is_on_pin(GtkWidget *owner)
{
    return is_idle(owner) && sw_board_pin(usable_board(owner), tool_of(owner)->cursor);
}
static bool has_board(GtkWidget *owner) { return usable_board(owner) != NULL; }

static void add_node(GtkWidget *owner)
{
    SwGraphRequest request = sw_graph_tool_search(tool_of(owner));
    sw_graph_canvas_follow(canvas_of(owner), &request);
}

static void begin_wire(GtkWidget *owner)
{
    sw_graph_tool_begin_wire(tool_of(owner));
    follow(owner);
}

static void frame_all(GtkWidget *owner) { sw_graph_canvas_frame(canvas_of(owner), SW_FRAME_ALL); }
static void frame_selection(GtkWidget *owner)
{
    sw_graph_canvas_frame(canvas_of(owner),
                          has_selection(owner) ? SW_FRAME_SELECTED : SW_FRAME_ALL);
}

static void zoom(GtkWidget *owner, double factor)
{
    SwViewport *view = &usable_board(owner)->view;
    sw_viewport_zoom(view, sw_vec2_scale(view->size, 0.5), factor);
    follow(owner);
}

static void zoom_in(GtkWidget *owner) { zoom(owner, BUTTON_ZOOM); }
static void zoom_out(GtkWidget *owner) { zoom(owner, 1 / BUTTON_ZOOM); }
static void zoom_reset(GtkWidget *owner) { zoom(owner, 1 / usable_board(owner)->view.zoom); }

static const SwCommand commands[] = {
    {"graph.add-node", N_("Add node"), "<Shift>a", add_node, has_board},
    {"graph.begin-wire", N_("Begin a wire at the pin"), "w", begin_wire, is_on_pin},
    {"graph.frame-all", N_("Frame all nodes"), "Home", frame_all, has_board},
    {"graph.frame", N_("Frame selected nodes"), "f", frame_selection, has_board},
    {"graph.zoom-in", N_("Zoom into the graph"), "<Control>plus|<Control>equal", zoom_in,
     has_board},
    {"graph.zoom-out", N_("Zoom out of the graph"), "<Control>minus", zoom_out, has_board},
    {"graph.zoom-reset", N_("Show the graph at 100%"), "<Control>0", zoom_reset, has_board},
};

void sw_view_commands_install(SwGraphView *view)
{
    sw_commands_install(GTK_WIDGET(view), N_("Graph"), commands, SW_COUNT(commands));
}
