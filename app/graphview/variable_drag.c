#include "app/graphview/variable_drag.h"

#include "app/graphview/ready_nodes.h"
#include "app/ui/widgets/picker.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

#define DROP "sw-variable-drop"

/* What is dragged is the interned name, as a pointer: no other program can offer that. */
typedef struct {
    const char *name;
    SwVec2 place;    /* In the graph. */
    GdkRectangle at; /* On the canvas. */
} Drop;

void sw_variable_drag_install(GtkWidget *chip, const char *name)
{
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(G_TYPE_POINTER, g_intern_string(name));
    g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(chip);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    gtk_drag_source_set_icon(source, look, 0, 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(chip, GTK_EVENT_CONTROLLER(source));
}

static void on_picked(GtkWidget *widget, const char *type)
{
    SwGraphCanvas *canvas = SW_GRAPH_CANVAS(widget);
    const Drop *drop = g_object_get_data(G_OBJECT(canvas), DROP);
    SwBoard *board = sw_graph_canvas_tool(canvas)->board;
    if (!board) return;
    SwNewNode *nodes = sw_ready_variable_nodes(board->graph, drop->name);
    SwError err;
    for (int i = 0; i < arrcount(nodes); i++)
        if (g_str_equal(nodes[i].def->key, type) &&
            !sw_board_add(board, &nodes[i], drop->place, (SwSpot){0}, &err))
            sw_editor_toast(sw_graph_canvas_editor(canvas), _("Not added: %s"), err.cause);
    arrfree(nodes);
    gtk_widget_grab_focus(widget);
    sw_graph_canvas_follow(canvas, NULL);
}

static void offer_nodes(SwGraphCanvas *canvas)
{
    const Drop *drop = g_object_get_data(G_OBJECT(canvas), DROP);
    const SwBoard *board = sw_graph_canvas_tool(canvas)->board;
    SwNewNode *nodes = board ? sw_ready_variable_nodes(board->graph, drop->name) : NULL;
    if (!nodes) return;
    SwPicker *picker = sw_picker_new(sw_graph_canvas_editor(canvas), NULL, on_picked);
    for (int i = 0; i < arrcount(nodes); i++)
        sw_picker_add(picker, &(SwPickerEntry){nodes[i].def->key, nodes[i].label});
    arrfree(nodes);
    sw_picker_fit_labels(picker);
    gtk_widget_set_halign(GTK_WIDGET(picker), GTK_ALIGN_START);
    sw_picker_show(picker, GTK_WIDGET(canvas), &drop->at, NULL);
}

/* A popover that opens before the drag has let go of the pointer gets no clicks. */
static gboolean on_drop(SwGraphCanvas *canvas, const GValue *value, double x, double y,
                        GtkDropTarget *target)
{
    const SwBoard *board = sw_graph_canvas_tool(canvas)->board;
    GdkDrag *drag = gdk_drop_get_drag(gtk_drop_target_get_current_drop(target));
    if (!board || !drag) return false;
    Drop drop = {g_value_get_pointer(value),
                 sw_viewport_to_graph(&board->view, (SwVec2){x, y}),
                 {(int)x, (int)y, 1, 1}};
    g_object_set_data_full(G_OBJECT(canvas), DROP, g_memdup2(&drop, sizeof drop), g_free);
    g_signal_connect_object(drag, "dnd-finished", G_CALLBACK(offer_nodes), canvas,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return true;
}

void sw_variable_drop_install(SwGraphCanvas *canvas)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_POINTER, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), canvas);
    gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(target));
}
