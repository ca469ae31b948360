#include "app/graphview/value_popovers.h"

#include "app/graphview/board_edits.h"
#include "app/inspector/field.h"
#include "app/ui/pane.h"
#include "app/ui/picker.h"

#include <glib/gi18n.h>

#define TARGET "sw-value-target"

/* What the canvas's open popover edits. */
typedef struct {
    SwEditor *editor;
    SwBoard *board;
    SwSpot input;
} Target;

static void on_picked(GtkWidget *canvas, const char *value)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    SwError err;
    if (value && !sw_board_set_value(target->board, target->input, sw_data_text(value), &err))
        sw_editor_toast(target->editor, "%s", err.cause);
}

static void add_variables(SwPicker *picker, const SwVariables *variables, const char *detail)
{
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        sw_picker_add(picker, &(SwPickerEntry){prop->key, prop->key,
                                               detail ? detail : sw_type_key(prop->type)});
    }
}

static SwPicker *make_picker(SwEditor *editor, const SwGraph *graph, const SwProp *port)
{
    SwPicker *picker = sw_picker_new(editor, port->names ? _("Search names") : NULL, on_picked);
    const char *const *words = port->names == SW_NAMES_ACTION ? graph->actions : port->choices;
    for (; words && *words; words++) sw_picker_add(picker, &(SwPickerEntry){*words, *words});
    if (port->names != SW_NAMES_VARIABLE) return picker;
    add_variables(picker, &graph->variables, NULL);
    add_variables(picker, &graph->project_variables, _("project"));
    if (!graph->variables.count && !graph->project_variables.count)
        sw_picker_add(picker, &(SwPickerEntry){.label = _("Add a variable with + above"),
                                               .is_disabled = true});
    return picker;
}

static bool apply_field(const SwProp *prop, SwData *value, SwError *err, gpointer canvas)
{
    const Target *target = g_object_get_data(canvas, TARGET);
    /* Left out, an object is the owner again. */
    if (prop->type == SW_TYPE_OBJECT && sw_data_is(value, SW_DATA_NULL))
        g_clear_pointer(&value, sw_data_unref);
    return sw_board_set_value(target->board, target->input, value, err);
}

static GtkWidget *make_field_popover(SwEditor *editor, const SwGraphInput *input, GtkWidget *canvas)
{
    /* The row's texts are the graph's, which the first edit replaces. */
    SwProp port = input->port;
    port.key = g_intern_string(port.key);
    port.label = g_intern_string(port.label);
    GtkWidget *field = sw_field_new(editor, &port, apply_field, canvas);
    if (input->source == SW_INPUT_LITERAL && !input->is_faulty)
        sw_field_set_value(SW_FIELD(field), input->data);
    gtk_widget_set_size_request(field, 220, -1);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", field, NULL);
    g_signal_connect_swapped(field, "finished", G_CALLBACK(gtk_popover_popdown), popover);
    return popover;
}

void sw_value_popover_show(SwEditor *editor, SwBoard *board, SwSpot input, GtkWidget *canvas,
                           const GdkRectangle *at)
{
    const SwPin *pin = sw_board_pin(board, input);
    const SwGraphInput *given = &sw_board_card(board, input.node)->node->inputs[pin->port];
    g_object_set_data_full(G_OBJECT(canvas), TARGET,
                           g_memdup2(&(Target){editor, board, input}, sizeof(Target)), g_free);
    if (pin->look == SW_VALUE_CHOICE)
        sw_picker_show(make_picker(editor, board->graph, &given->port), canvas, at, pin->value);
    else if (sw_field_exists_for(&given->port))
        sw_popover_show_once(make_field_popover(editor, given, canvas), canvas, at);
    else
        sw_editor_toast(editor, _("%s takes a wire or a formula."), pin->label);
}
