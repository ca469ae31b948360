#include "app/graphview/value_popovers.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/motion_pickers.h"
#include "app/graphview/path_picker.h"
#include "app/graphview/ready_nodes.h"
#include "app/graphview/value_text.h"
#include "app/inspector/field.h"
#include "app/ui/settings/declaration_list.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/picker.h"
#include "core/base/containers.h"
#include "core/project/function_edits.h"
#include "core/project/message_edits.h"

#include <glib/gi18n.h>

#define TARGET "sw-value-target"

/* What the canvas's open popover edits. */
typedef struct {
    SwEditor *editor;
    SwBoard *board;
    SwSpot input;
    GdkRectangle at;
} Target;

static const SwGraphInput *target_input(const Target *target)
{
    const SwPin *pin = sw_board_pin(target->board, target->input);
    return pin ? &sw_board_card(target->board, target->input.node)->node->inputs[pin->port] : NULL;
}

/* NULL leaves the input out, which for an object usually means the owner. */
static SwData *picked_data(SwType type, const char *value)
{
    if (!value) return NULL;
    if (type != SW_TYPE_OBJECT) return sw_data_text(value);
    SwData *reference = NULL;
    sw_data_put(&reference, "ref", sw_data_text(value));
    return reference;
}

static void on_picked(GtkWidget *canvas, const char *value)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    const SwGraphInput *input = target_input(target);
    SwError err;
    if (input && !sw_board_set_value(target->board, target->input,
                                     picked_data(input->port.type, value), &err))
        sw_editor_toast(target->editor, "%s", err.cause);
}

/* Returns how many there are. */
static int add_variables(SwPicker *picker, const SwVariables *variables, const char *detail,
                         bool lists_only)
{
    int count = 0;
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        if (lists_only && prop->type != SW_TYPE_LIST) continue;
        count++;
        sw_picker_add(
            picker, &(SwPickerEntry){prop->key, prop->key,
                                     detail ? detail : _(sw_type_name(prop->type, prop->of).text)});
    }
    return count;
}

static int add_remote_variables(SwPicker *picker, const SwRemote *remote, bool lists_only)
{
    int count = add_variables(picker, &remote->variables, NULL, lists_only);
    const SwData *names = sw_remote_names(remote);
    for (int i = 0; i < sw_data_count(names); i++) {
        const char *name = sw_data_key_at(names, i);
        if (sw_variables_find(&remote->variables, name) >= 0) continue;
        sw_picker_add(picker, &(SwPickerEntry){name, name, _("several types")});
        count++;
    }
    return count;
}

/* What to do when there is nothing to pick. */
static const char *advice_for(const SwProp *port, bool lists_only)
{
    switch (port->names) {
    case SW_NAMES_STATE: return _("Add an On state node first");
    case SW_NAMES_ACTION: return _("The project has no actions");
    case SW_NAMES_REMOTE_VARIABLE: return _("No graph has a variable");
    default:
        return lists_only ? _("Add a list variable with + above")
                          : _("Add a variable with + above");
    }
}

static SwPicker *make_word_picker(SwEditor *editor, const SwGraphNode *node, const SwProp *port)
{
    if (port->names == SW_NAMES_ANIMATION)
        return sw_animation_picker_new(editor, node, port, on_picked);
    if (port->names == SW_NAMES_TWEENABLE)
        return sw_tweenable_picker_new(editor, node, port, on_picked);
    const SwGraph *graph = node->graph;
    bool lists_only = node->def->change != NULL;
    SwPicker *picker = sw_picker_new(editor, port->names ? _("Search names") : NULL, on_picked);
    const char *const *words = port->names == SW_NAMES_ACTION ? graph->actions : port->choices;
    int count = 0;
    for (; words && words[count]; count++)
        sw_picker_add(picker, &(SwPickerEntry){words[count], words[count]});
    if (port->names == SW_NAMES_VARIABLE) {
        count += add_variables(picker, &graph->variables, NULL, lists_only);
        count += add_variables(picker, &graph->project_variables, _("project"), lists_only);
    }
    if (port->names == SW_NAMES_REMOTE_VARIABLE)
        count += add_remote_variables(picker, &graph->remote, lists_only);
    if (!count)
        sw_picker_add(picker,
                      &(SwPickerEntry){.label = advice_for(port, lists_only), .is_disabled = true});
    return picker;
}

/* A name that is new makes the message, in the same step. */
static void on_message_picked(GtkWidget *canvas, const char *name)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    if (!target_input(target)) return;
    SwProject *project = target->board->project;
    if (sw_messages_find(&sw_project_settings(project)->messages, name)) {
        on_picked(canvas, name);
        return;
    }
    SwError err;
    sw_edit_begin(project, _("Add message %s"), name);
    bool is_added = sw_edit_add_message(project, name, &err) &&
                    sw_board_set_value(target->board, target->input, sw_data_text(name), &err);
    sw_edit_end(project);
    if (!is_added) sw_editor_toast(target->editor, "%s", err.cause);
}

static SwPicker *make_message_picker(SwEditor *editor, const SwMessages *messages)
{
    SwPicker *picker = sw_picker_new(editor, _("Search, or name a new message"), on_message_picked);
    for (const char *const *name = messages->names; name && *name; name++) {
        const SwVariables *fields = &sw_messages_find(messages, *name)->fields;
        g_autoptr(GString) detail = g_string_new(NULL);
        for (int i = 0; i < fields->count; i++)
            g_string_append_printf(detail, "%s%s", i ? ", " : "", fields->items[i].prop.key);
        sw_picker_add(picker, &(SwPickerEntry){*name, *name, detail->str});
    }
    sw_picker_add(picker, &(SwPickerEntry){.label = _("New message"),
                                           .icon = "sw-add-symbolic",
                                           .takes_search = true});
    sw_picker_add(picker, &(SwPickerEntry){.label = _("Edit messages…"),
                                           .is_pinned = true,
                                           .run = sw_editor_show_messages});
    return picker;
}

/* Its port has one kind of file, that of what it is given, but either may be chosen. */
static SwPicker *make_spawn_picker(SwEditor *editor)
{
    static const SwFileKind kinds[] = {SW_FILE_PREFAB, SW_FILE_COLLIDER};
    const SwProject *project = sw_editor_project(editor);
    SwPicker *picker = sw_picker_new(editor, _("Search prefabs and colliders"), on_picked);
    for (int k = 0; k < SW_COUNT(kinds); k++)
        for (int i = 0; i < sw_project_file_count(project); i++)
            if (sw_file_kind(sw_project_file_path(project, i)) == kinds[k])
                sw_picker_add_asset(picker, sw_project_file_path(project, i), NULL);
    return picker;
}

/* `place` is among the calls that are ready. */
static void on_function_picked(GtkWidget *canvas, const char *place)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    SwBoard *board = target->board;
    SwNewNode *calls = sw_ready_calls(board);
    gint64 index = g_ascii_strtoll(place, NULL, 10);
    if (target_input(target) && index < arrcount(calls))
        sw_edit_set_callee(board->project, board->document, target->input.node,
                           calls[index].presets[1].text, calls[index].presets[0].text);
    arrfree(calls);
    sw_board_update(board);
}

static SwPicker *make_function_picker(SwEditor *editor, const SwBoard *board)
{
    SwPicker *picker = sw_picker_new(editor, _("Search functions"), on_function_picked);
    SwNewNode *calls = sw_ready_calls(board);
    for (int i = 0; i < arrcount(calls); i++) {
        g_autofree char *place = g_strdup_printf("%d", i);
        sw_picker_add(picker, &(SwPickerEntry){place, calls[i].presets[0].text, calls[i].detail,
                                               "sw-function-symbolic"});
    }
    if (!calls)
        sw_picker_add(picker, &(SwPickerEntry){.label = _("Make one with New function"),
                                               .is_disabled = true});
    arrfree(calls);
    return picker;
}

static bool is_picked_from_project(const SwProp *port)
{
    return port->type == SW_TYPE_OBJECT || port->type == SW_TYPE_ASSET ||
           port->type == SW_TYPE_LAYER;
}

static void show_project_picker(SwEditor *editor, const SwGraphInput *input, GtkWidget *canvas,
                                const GdkRectangle *at)
{
    const SwProp *port = &input->port;
    const char *current =
        sw_data_as_text(sw_data_get(input->data, "ref"), sw_data_as_text(input->data, NULL));
    sw_picker_show(sw_field_picker_new(editor, port, sw_empty_port_label(port), on_picked), canvas,
                   at, current);
}

/* The popover's field follows undo and redo, and it closes when they take its input away. */
static void follow_input(GtkPopover *popover)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(popover))) return;
    GtkWidget *canvas = gtk_widget_get_parent(GTK_WIDGET(popover));
    const SwGraphInput *input = target_input(g_object_get_data(G_OBJECT(canvas), TARGET));
    if (!input) {
        gtk_popover_popdown(popover);
        return;
    }
    bool is_literal = input->source == SW_INPUT_LITERAL && !input->is_faulty;
    sw_field_set_value(SW_FIELD(gtk_popover_get_child(popover)), is_literal ? input->data : NULL);
}

static void add_shortcut(GtkWidget *popover, const char *keys, const char *action)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
    gtk_widget_add_controller(popover, shortcuts);
}

void sw_popover_keep_undo_keys(GtkWidget *popover)
{
    add_shortcut(popover, "<Control>z", "project.undo");
    add_shortcut(popover, "<Control><Shift>z|<Control>y", "project.redo");
}

static bool apply_field(const SwProp *prop, SwData *value, SwError *err, gpointer canvas)
{
    const Target *target = g_object_get_data(canvas, TARGET);
    return sw_board_set_value(target->board, target->input, value, err);
}

static void show_field_popover(SwEditor *editor, const SwGraphInput *input, GtkWidget *canvas,
                               const GdkRectangle *at)
{
    /* The row's texts are the graph's, which the first edit replaces. */
    SwProp port = input->port;
    port.key = g_intern_string(port.key);
    port.label = g_intern_string(port.label);
    port.help = g_intern_string(port.help);
    if (port.of == SW_TYPE_ANY) port.of = SW_TYPE_NUMBER;
    GtkWidget *field = sw_field_new(editor, &port, apply_field, canvas);
    gtk_widget_set_size_request(field, 220, -1);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", field, NULL);
    g_signal_connect_swapped(field, "finished", G_CALLBACK(gtk_popover_popdown), popover);
    g_signal_connect_object(editor, "settled", G_CALLBACK(follow_input), popover,
                            G_CONNECT_SWAPPED);
    sw_popover_keep_undo_keys(popover);
    sw_popover_show_once(popover, canvas, at);
    follow_input(GTK_POPOVER(popover));
    gtk_widget_grab_focus(field);
}

/* NULL asks for the items to be typed in. */
static void on_list_picked(GtkWidget *canvas, const char *variable)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    const SwGraphInput *input = target_input(target);
    if (input && !variable) show_field_popover(target->editor, input, canvas, &target->at);
    if (!input || !variable) return;
    sw_edit_set_formula(target->board->project, target->board->document, target->input.node,
                        target->input.key, variable, NULL);
    sw_board_update(target->board);
}

/* The names of the lists that the input could take, as an stb_ds array that the caller frees. */
static SwName *fitting_lists(const SwGraphNode *node, const SwGraphInput *input)
{
    SwName *names = sw_graph_names(node->graph, (int)(node - node->graph->nodes), -1);
    for (int i = arrcount(names) - 1; i >= 0; i--)
        if (names[i].prop->type != SW_TYPE_LIST || names[i].kind == SW_NAME_INPUT ||
            (!input->takes_any_list && names[i].prop->of != input->port.of))
            arrdel(names, i);
    return names;
}

static void show_list_popover(SwEditor *editor, const SwGraphNode *node, const SwGraphInput *input,
                              GtkWidget *canvas, const GdkRectangle *at)
{
    SwName *lists = fitting_lists(node, input);
    if (!input->takes_any_list && (!lists || sw_data_count(input->data))) {
        show_field_popover(editor, input, canvas, at);
        arrfree(lists);
        return;
    }
    SwPicker *picker = sw_picker_new(editor, _("Search names"), on_list_picked);
    for (int i = 0; i < arrcount(lists); i++) {
        const SwProp *prop = lists[i].prop;
        sw_picker_add(picker, &(SwPickerEntry){prop->key, prop->key,
                                               _(sw_type_name(prop->type, prop->of).text)});
    }
    if (!input->takes_any_list)
        sw_picker_add(picker, &(SwPickerEntry){.label = _("Enter the items…"), .is_pinned = true});
    else if (!lists)
        sw_picker_add(picker, &(SwPickerEntry){.label = _("Add a list variable, or wire a list"),
                                               .is_disabled = true});
    arrfree(lists);
    sw_picker_show(picker, canvas, at, NULL);
}

void sw_value_popover_show(SwEditor *editor, SwBoard *board, SwSpot input, GtkWidget *canvas,
                           const GdkRectangle *at)
{
    const SwPin *pin = sw_board_pin(board, input);
    const SwGraphNode *node = sw_board_card(board, input.node)->node;
    const SwGraphInput *given = &node->inputs[pin->port];
    g_object_set_data_full(G_OBJECT(canvas), TARGET,
                           g_memdup2(&(Target){editor, board, input, *at}, sizeof(Target)), g_free);
    if (sw_input_names_function(node, pin->port))
        sw_picker_show(make_function_picker(editor, board), canvas, at, NULL);
    else if (given->port.names == SW_NAMES_MESSAGE)
        sw_picker_show(make_message_picker(editor, &board->graph->messages), canvas, at,
                       pin->value);
    else if (sw_str_equal(node->type, "spawn") && sw_str_equal(given->port.key, "asset"))
        sw_picker_show(make_spawn_picker(editor), canvas, at, sw_data_as_text(given->data, NULL));
    else if (pin->look == SW_VALUE_CHOICE)
        sw_picker_show(make_word_picker(editor, node, &given->port), canvas, at, pin->value);
    else if (given->port.type == SW_TYPE_LIST)
        show_list_popover(editor, node, given, canvas, at);
    else if (sw_port_names_an_object(&given->port))
        sw_picker_show(sw_path_picker_new(editor, board->graph, node, &given->port, on_picked),
                       canvas, at, pin->value);
    else if (is_picked_from_project(&given->port))
        show_project_picker(editor, given, canvas, at);
    else if (sw_field_exists_for(&given->port))
        show_field_popover(editor, given, canvas, at);
    else
        sw_editor_toast(editor, _("%s takes a wire or a formula."), pin->label);
}
