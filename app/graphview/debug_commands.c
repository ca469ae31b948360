#include "app/graphview/debug_commands.h"

#include "app/graphview/watch_bar.h"
#include "app/ui/state/editor_debug.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

static SwBoard *board_of(GtkWidget *owner) { return sw_graph_view_board(SW_GRAPH_VIEW(owner)); }
static SwEditor *editor_of(GtkWidget *owner) { return sw_graph_view_editor(SW_GRAPH_VIEW(owner)); }
static bool has_selection(GtkWidget *owner)
{
    return board_of(owner) && g_hash_table_size(board_of(owner)->selected) > 0;
}
static bool has_breakpoints(GtkWidget *owner)
{
    return sw_data_count(sw_editor_breakpoints(editor_of(owner))) > 0;
}
static bool can_watch(GtkWidget *owner)
{
    return board_of(owner) && sw_editor_debugger(editor_of(owner));
}
static bool halts_only_watched(GtkWidget *owner)
{
    return sw_editor_halts_only_watched(editor_of(owner));
}

static bool selection_has_breakpoint(GtkWidget *owner)
{
    const SwBoard *board = board_of(owner);
    const SwData *nodes =
        board ? sw_data_get(sw_editor_breakpoints(editor_of(owner)), board->document->path) : NULL;
    for (int i = 0; i < sw_data_count(nodes); i++)
        if (sw_board_is_selected(board, g_intern_string(sw_data_key_at(nodes, i)))) return true;
    return false;
}

static void toggle_breakpoint(GtkWidget *owner)
{
    const SwBoard *board = board_of(owner);
    bool is_set = !selection_has_breakpoint(owner);
    for (int i = 0; i < arrcount(board->cards); i++)
        if (sw_board_is_selected(board, board->cards[i].id))
            sw_editor_set_breakpoint(editor_of(owner), board->document->path, board->cards[i].id,
                                     is_set);
}

static void clear_breakpoints(GtkWidget *owner) { sw_editor_clear_breakpoints(editor_of(owner)); }

static void toggle_only_watched(GtkWidget *owner)
{
    sw_editor_set_halts_only_watched(editor_of(owner), !halts_only_watched(owner));
}

static void watch(GtkWidget *owner)
{
    sw_watch_bar_choose(sw_graph_view_watch_bar(SW_GRAPH_VIEW(owner)));
}

static const SwCommand commands[] = {
    {"debug.breakpoint", N_("Breakpoint"), "F9", toggle_breakpoint, has_selection,
     selection_has_breakpoint},
    {"debug.clear", N_("Remove all breakpoints"), "<Control><Shift>F9", clear_breakpoints,
     has_breakpoints},
    {"debug.only-watched", N_("Halt only the watched object"), NULL, toggle_only_watched, NULL,
     halts_only_watched},
    {"debug.watch", N_("Choose the object to watch"), NULL, watch, can_watch},
};

void sw_debug_commands_install(SwGraphView *view)
{
    sw_commands_install_global(GTK_WIDGET(view), N_("Debugging"), commands, SW_COUNT(commands));
    sw_follow(sw_graph_view_editor(view), "debug-changed", sw_commands_refresh, view);
}

static void show_if_halted(GtkWidget *bar, SwEditor *editor)
{
    gtk_widget_set_visible(bar, sw_editor_halt(editor) != NULL);
}

static void go_on(SwEditor *editor) { sw_editor_set_paused(editor, false); }
static void next_node(SwEditor *editor) { sw_editor_step_node(editor, SW_PACE_NODE); }
static void step_over(SwEditor *editor) { sw_editor_step_node(editor, SW_PACE_OVER); }

static void add_button(GtkWidget *bar, SwEditor *editor, void (*run)(SwEditor *editor),
                       const char *label, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "has-frame", false, "focus-on-click", false, NULL);
    sw_follow(button, "clicked", run, editor);
    gtk_box_append(GTK_BOX(bar), button);
}

GtkWidget *sw_halt_bar_new(SwGraphView *view)
{
    SwEditor *editor = sw_graph_view_editor(view);
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                  "visible", false, NULL);
    gtk_widget_add_css_class(bar, "halt-bar");
    add_button(bar, editor, go_on, _("Continue"), _("Run until the next breakpoint (F7)"));
    add_button(bar, editor, next_node, _("Next node"), _("Run this node, into a call too (F11)"));
    add_button(bar, editor, step_over, _("Step over"),
               _("Run this node and all that it calls (Shift+F11)"));
    add_button(bar, editor, sw_editor_step_once, _("Finish step"),
               _("Run the rest of this step (Shift+F7)"));
    GtkWidget *only = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Only this object"),
                                   "focus-on-click", false, NULL);
    sw_commands_bind(GTK_WIDGET(view), "debug.only-watched", only);
    gtk_box_append(GTK_BOX(bar), only);
    sw_follow(editor, "run-changed", show_if_halted, bar);
    return bar;
}
