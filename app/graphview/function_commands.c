#include "app/graphview/function_commands.h"

#include "app/graphview/board_collapse.h"
#include "app/graphview/function_popover.h"
#include "app/graphview/node_words.h"
#include "app/graphview/spots.h"
#include "app/ui/state/editor_debug.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

/* Entries of the list of sheets that are commands. No function's name has a slash. */
#define COMMAND_MARK "/"

static SwEditor *editor_of(GtkWidget *owner) { return sw_graph_view_editor(SW_GRAPH_VIEW(owner)); }
static SwBoard *board_of(GtkWidget *owner) { return sw_graph_view_board(SW_GRAPH_VIEW(owner)); }
static SwGraphCanvas *canvas_of(GtkWidget *owner)
{
    return sw_graph_view_canvas(SW_GRAPH_VIEW(owner));
}
static SwGraphTool *tool_of(GtkWidget *owner) { return sw_graph_canvas_tool(canvas_of(owner)); }

static bool is_idle(GtkWidget *owner)
{
    return board_of(owner) && tool_of(owner)->gesture == SW_GRAPH_IDLE;
}
static bool is_in_function(GtkWidget *owner) { return is_idle(owner) && *board_of(owner)->sheet; }
static bool can_go_back(GtkWidget *owner)
{
    return sw_graph_view_can_go_back(SW_GRAPH_VIEW(owner));
}
static bool has_selection(GtkWidget *owner)
{
    return is_idle(owner) && sw_board_picked_count(board_of(owner)) > 0;
}

static const SwGraphNode *selected_node(GtkWidget *owner)
{
    return is_idle(owner) ? sw_graph_view_selected_node(SW_GRAPH_VIEW(owner)) : NULL;
}

static bool is_on_call(GtkWidget *owner)
{
    return selected_node(owner) && selected_node(owner)->callee;
}

static void edit_function_named(GtkWidget *owner, const char *name)
{
    GdkRectangle at = sw_graph_view_switcher_area(SW_GRAPH_VIEW(owner));
    sw_function_popover_show(editor_of(owner), board_of(owner)->document, name, owner, &at);
}

static void edit_function(GtkWidget *owner) { edit_function_named(owner, board_of(owner)->sheet); }

static void new_function(GtkWidget *owner)
{
    SwBoard *board = board_of(owner);
    g_autofree char *name = sw_function_free_name(board->document, "new_function");
    sw_edit_add_function(board->project, board->document, name, NULL);
    sw_graph_view_go(SW_GRAPH_VIEW(owner), board->document->path, name);
    edit_function(owner);
}

static void remove_function(GtkWidget *owner)
{
    SwBoard *board = board_of(owner);
    const char *name = board->sheet;
    int calls = sw_edit_remove_function(board->project, board->document, name);
    if (calls)
        sw_editor_toast(
            editor_of(owner),
            ngettext("Removed %s and its %d call", "Removed %s and its %d calls", (unsigned)calls),
            name, calls);
}

static void open_function(GtkWidget *owner)
{
    const SwGraphFunction *callee = selected_node(owner)->callee;
    sw_graph_view_go(SW_GRAPH_VIEW(owner), callee->graph->file, callee->name);
}

static void go_back(GtkWidget *owner) { sw_graph_view_go_back(SW_GRAPH_VIEW(owner)); }

/* `nodes` are the graph's breakpoints from before the collapse. */
static void bring_breakpoints(GtkWidget *owner, const SwData *nodes, const char *function)
{
    const SwBoard *board = board_of(owner);
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const char *id = sw_data_key_at(nodes, i);
        g_autofree char *moved = sw_node_id(function, sw_node_local_id(id));
        if (!sw_node_data(board->document->data, id))
            sw_editor_set_breakpoint(editor_of(owner), board->document->path, moved, true);
    }
}

static void collapse(GtkWidget *owner)
{
    SwBoard *board = board_of(owner);
    g_autofree char *name = sw_function_free_name(board->document, "new_function");
    SwData *breakpoints =
        sw_data_ref(sw_data_get(sw_editor_breakpoints(editor_of(owner)), board->document->path));
    SwError err;
    const char *call = sw_board_collapse(board, name, &err);
    if (call) bring_breakpoints(owner, breakpoints, name);
    sw_data_unref(breakpoints);
    if (!call) {
        sw_editor_toast(editor_of(owner), _("Not collapsed: %s"), err.cause);
        return;
    }
    tool_of(owner)->cursor = (SwSpot){SW_SPOT_CARD, call};
    sw_graph_canvas_follow(canvas_of(owner), NULL);
    edit_function_named(owner, name);
}

static void on_sheet_picked(GtkWidget *owner, const char *value)
{
    if (g_str_has_prefix(value, COMMAND_MARK))
        gtk_widget_activate_action(owner, value + strlen(COMMAND_MARK), NULL);
    else if (board_of(owner))
        sw_graph_view_go(SW_GRAPH_VIEW(owner), board_of(owner)->document->path, value);
}

static void add_command(SwPicker *picker, GtkWidget *owner, const char *action, const char *icon)
{
    const SwCommand *command = sw_commands_find(owner, action);
    g_autofree char *value = g_strconcat(COMMAND_MARK, action, NULL);
    g_autofree char *keys = sw_command_shortcut_label(command);
    if (sw_command_is_enabled(command, owner))
        sw_picker_add(picker,
                      &(SwPickerEntry){value, _(command->label), keys, icon, .is_pinned = true});
}

static void choose_sheet(GtkWidget *owner)
{
    const SwBoard *board = board_of(owner);
    SwPicker *picker = sw_picker_new(editor_of(owner), _("Search functions"), on_sheet_picked);
    sw_picker_add(picker,
                  &(SwPickerEntry){SW_TOP_SHEET, _("Events"), _("top level"), "sw-event-symbolic"});
    for (int i = 0; i < board->graph->function_count; i++) {
        const SwGraphFunction *function = &board->graph->functions[i];
        g_autofree char *signature = sw_function_signature(board->document, function->name);
        sw_picker_add(picker, &(SwPickerEntry){function->name, function->name, signature,
                                               "sw-function-symbolic"});
    }
    add_command(picker, owner, "graph.new-function", "sw-add-symbolic");
    add_command(picker, owner, "graph.edit-function", "sw-edit-symbolic");
    add_command(picker, owner, "graph.remove-function", "sw-trash-symbolic");
    GdkRectangle at = sw_graph_view_switcher_area(SW_GRAPH_VIEW(owner));
    sw_picker_show(picker, owner, &at, board->sheet);
}

static const SwCommand commands[] = {
    {"graph.sheets", N_("Functions"), "<Control>t", choose_sheet, is_idle},
    {"graph.new-function", N_("New function"), "<Shift>f", new_function, is_idle},
    {"graph.edit-function", N_("Edit function"), "<Control>i", edit_function, is_in_function},
    {"graph.remove-function", N_("Remove function"), NULL, remove_function, is_in_function},
    {"graph.collapse", N_("Collapse to a function"), "<Control>g", collapse, has_selection},
    {"graph.open-function", N_("Open the called function"), "F12", open_function, is_on_call},
    {"graph.back", N_("Go back"), "b|Back", go_back, can_go_back},
};

static gboolean open_if_idle(gpointer owner)
{
    const SwGraphNode *node = gtk_widget_get_root(owner) ? selected_node(owner) : NULL;
    SwPortSide side;
    if (node && node->callee)
        open_function(owner);
    else if (node && sw_node_declares(node, &side))
        edit_function(owner);
    return G_SOURCE_REMOVE;
}

/* Later, so that the canvas is done with the click before it shows another sheet. */
static void on_click_released(GtkWidget *owner)
{
    const SwGraphTool *tool = tool_of(owner);
    if (tool->gesture == SW_GRAPH_PRESSED && tool->press == SW_PRESS_SECOND &&
        tool->pressed.kind == SW_SPOT_CARD)
        g_idle_add_full(G_PRIORITY_HIGH, open_if_idle, g_object_ref(owner), g_object_unref);
}

/* Shift+Enter still goes into the call's card. */
static gboolean on_key(GtkWidget *owner, guint key, guint code, GdkModifierType state)
{
    if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) ||
        state & gtk_accelerator_get_default_mod_mask() ||
        !gtk_widget_is_focus(GTK_WIDGET(canvas_of(owner))) || !is_on_call(owner) ||
        tool_of(owner)->cursor.kind != SW_SPOT_CARD)
        return false;
    open_function(owner);
    return true;
}

void sw_function_commands_install(SwGraphView *view)
{
    GtkWidget *owner = GTK_WIDGET(view), *canvas = GTK_WIDGET(canvas_of(owner));
    sw_commands_install(owner, N_("Graph"), commands, SW_COUNT(commands));
    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click_released), owner);
    gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(click));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), owner);
    gtk_widget_add_controller(owner, keys);
}
