#include "app/graphview/graph_view.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/canvas.h"
#include "app/graphview/graph_commands.h"
#include "app/graphview/spots.h"
#include "app/graphview/value_text.h"
#include "app/graphview/variable_popover.h"
#include "app/ui/commands.h"
#include "app/ui/pane.h"
#include "core/base/path.h"
#include "core/project/variable_edits.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <graphene-gobject.h>

#define BUTTON_ZOOM 1.25
enum { CHIP_VALUE_LENGTH = 16 }; /* Characters, at most. */
enum { STRIP_SCROLL = 60 };      /* px for a notch of the wheel. */

G_DECLARE_FINAL_TYPE(SwGraphView, sw_graph_view, SW, GRAPH_VIEW, GtkBox)

struct _SwGraphView {
    GtkBox parent_instance;
    SwEditor *editor;
    GPtrArray *boards; /* One for each tab. */
    SwBoard *board;    /* The one in view, or NULL. */
    SwGraphCanvas *canvas;
    char *shown_chips; /* What the chips say, to tell when they must be made anew. */
    GtkWidget *strip, *scroller, *tabs, *variables, *chips, *add_variable, *add_node, *arrange,
        *frame;
    GtkWidget *pages, *overlay, *first_hint, *file_fault, *graph_fault;
};

G_DEFINE_FINAL_TYPE(SwGraphView, sw_graph_view, GTK_TYPE_BOX)

static void show_board(SwGraphView *self, SwBoard *board);

static SwBoard *usable_board(GtkWidget *owner)
{
    SwBoard *board = SW_GRAPH_VIEW(owner)->board;
    return board && !board->document->broken ? board : NULL;
}

static void empty_box(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

static void edit_variable(SwGraphView *self, const char *name, GtkWidget *button)
{
    GdkRectangle at = sw_widget_area_in(button, self->strip);
    sw_popover_show_once(sw_variable_popover_new(self->editor, self->board->document, name),
                         self->strip, &at);
}

static void on_chip_clicked(SwGraphView *self, GtkWidget *chip)
{
    edit_variable(self, g_object_get_data(G_OBJECT(chip), "name"), chip);
}

static char *chip_value(SwBoard *board, const SwVariable *variable)
{
    g_autofree char *value =
        sw_value_summary(&variable->prop, variable->value, &board->graph->layers, &board->names);
    g_strdelimit(value, "\r\n", ' ');
    if (g_utf8_strlen(value, -1) <= CHIP_VALUE_LENGTH) return g_steal_pointer(&value);
    g_autofree char *start = g_utf8_substring(value, 0, CHIP_VALUE_LENGTH - 1);
    return g_strconcat(start, "…", NULL);
}

static const char *chip_type(const SwProp *prop)
{
    return sw_type_key(prop->type == SW_TYPE_LIST ? prop->of : prop->type);
}

static char *describe_chips(SwBoard *board)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; board && i < board->graph->variables.count; i++) {
        const SwVariable *variable = &board->graph->variables.items[i];
        g_autofree char *value = chip_value(board, variable);
        g_string_append_printf(text, "%s %s %s\n", chip_type(&variable->prop), variable->prop.key,
                               value);
    }
    return g_string_free(text, FALSE);
}

static GtkWidget *make_chip(SwGraphView *self, const SwVariable *variable)
{
    const SwProp *prop = &variable->prop;
    g_autofree char *value = chip_value(self->board, variable);
    g_autofree char *name = g_strdup_printf(_("Variable %s"), prop->key);
    GtkWidget *dot =
        g_object_new(ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(dot, chip_type(prop));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), dot);
    gtk_box_append(GTK_BOX(box), gtk_label_new(prop->key));
    gtk_box_append(GTK_BOX(box), gtk_label_new(value));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "dim-label");
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", box, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(chip, "variable-chip");
    sw_set_accessible_name(chip, name);
    g_object_set_data_full(G_OBJECT(chip), "name", g_strdup(prop->key), g_free);
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
    return chip;
}

static void show_chips(SwGraphView *self, SwBoard *board)
{
    g_autofree char *wanted = describe_chips(board);
    gtk_widget_set_visible(self->variables, board != NULL);
    if (sw_str_equal(wanted, self->shown_chips)) return;
    g_free(self->shown_chips);
    self->shown_chips = g_steal_pointer(&wanted);
    empty_box(self->chips);
    for (int i = 0; board && i < board->graph->variables.count; i++)
        gtk_box_append(GTK_BOX(self->chips), make_chip(self, &board->graph->variables.items[i]));
}

static void show_fault(GtkWidget *label, const SwError *fault)
{
    char *text = fault ? sw_error_text(fault) : NULL;
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, fault != NULL);
    free(text);
}

/* The first fault that no card can show. */
static const SwError *loose_fault(const SwGraph *graph)
{
    for (int i = 0; i < graph->faults.count; i++) {
        const SwError *fault = &graph->faults.entries[i];
        if (!fault->is_warning && sw_graph_find_node(graph, fault->subject) < 0) return fault;
    }
    return NULL;
}

static void refresh(SwGraphView *self)
{
    SwBoard *board = usable_board(GTK_WIDGET(self));
    if (sw_graph_canvas_tool(self->canvas)->board != board)
        sw_graph_canvas_set_board(self->canvas, board);
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), board         ? "graph"
                                                             : self->board ? "broken"
                                                                           : "empty");
    gtk_widget_set_visible(self->strip, self->board != NULL);
    gtk_widget_set_visible(self->first_hint, board && !board->cards);
    show_fault(self->file_fault, self->board ? self->board->document->broken : NULL);
    show_fault(self->graph_fault, board ? loose_fault(board->graph) : NULL);
    show_chips(self, board);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void close_board(SwGraphView *self, SwBoard *board)
{
    guint index;
    g_ptr_array_find(self->boards, board, &index);
    g_ptr_array_steal_index(self->boards, index);
    SwBoard *next =
        self->boards->len ? self->boards->pdata[MIN(index, self->boards->len - 1)] : NULL;
    show_board(self, board == self->board ? next : self->board);
    sw_board_free(board);
}

static void on_tab_clicked(SwGraphView *self, GObject *button)
{
    show_board(self, g_object_get_data(button, "board"));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_close_clicked(SwGraphView *self, GObject *button)
{
    close_board(self, g_object_get_data(button, "board"));
}

static void add_tab_button(SwGraphView *self, GtkWidget *tab, GtkWidget *button, SwBoard *board,
                           GCallback clicked)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_object_set_data(G_OBJECT(button), "board", board);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(tab), button);
}

static GtkWidget *make_tab(SwGraphView *self, SwBoard *board)
{
    const char *file = sw_path_name(board->document->path);
    g_autofree char *title = g_strndup(file, strlen(file) - strlen(".json"));
    g_autofree char *closes = g_strdup_printf(_("Close %s"), title);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("sw-graph-symbolic"));
    gtk_box_append(GTK_BOX(content), gtk_label_new(title));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text",
                                     board->document->path, NULL);
    GtkWidget *tab = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(tab, "scene-tab");
    sw_set_css_class(tab, "current", board == self->board);
    add_tab_button(self, tab, button, board, G_CALLBACK(on_tab_clicked));
    add_tab_button(self, tab, sw_pane_button_new("sw-close-symbolic", closes), board,
                   G_CALLBACK(on_close_clicked));
    return tab;
}

static void show_board(SwGraphView *self, SwBoard *board)
{
    self->board = board;
    if (board) sw_board_update(board);
    empty_box(self->tabs);
    for (guint i = 0; i < self->boards->len; i++)
        gtk_box_append(GTK_BOX(self->tabs), make_tab(self, self->boards->pdata[i]));
    refresh(self);
}

static const char *find_object_name(const char *reference, void *editor)
{
    SwWorld *world = sw_editor_world(editor);
    const SwObject *object = world ? sw_world_find_reference(world, reference) : NULL;
    return object ? sw_props_name(&object->props) : NULL;
}

/* Adds a tab for it if there is none. */
static SwBoard *board_for(SwGraphView *self, SwDocument *document)
{
    for (guint i = 0; i < self->boards->len; i++) {
        SwBoard *open = self->boards->pdata[i];
        if (open->document == document) return open;
    }
    SwBoard *board = sw_board_new(sw_editor_project(self->editor), document,
                                  sw_graph_canvas_measure(self->canvas),
                                  (SwObjectFinder){find_object_name, self->editor});
    g_ptr_array_add(self->boards, board);
    return board;
}

static bool open_graph(SwGraphView *self, const char *path)
{
    SwProject *project = sw_editor_project(self->editor);
    SwDocument *document =
        path && sw_file_kind(path) == SW_FILE_GRAPH ? sw_project_document(project, path) : NULL;
    if (!document) return false;
    SwBoard *board = board_for(self, document);
    if (board != self->board) show_board(self, board);
    return true;
}

static void on_show(SwGraphView *self, const char *path, const char *subject)
{
    const SwCard *card = open_graph(self, path) ? sw_board_card(self->board, subject) : NULL;
    if (!card) return;
    sw_board_select(self->board, card->id);
    sw_graph_canvas_tool(self->canvas)->cursor = (SwSpot){SW_SPOT_CARD, card->id};
    sw_graph_canvas_frame(self->canvas, SW_FRAME_SELECTED);
    sw_graph_canvas_follow(self->canvas, NULL);
}

static bool open_behavior(SwGraphView *self, const SwItem *item)
{
    SwProps props;
    sw_item_resolve(sw_editor_project(self->editor), item, &props);
    bool is_open =
        props.kind == SW_BEHAVIOR && open_graph(self, sw_text_chars(props.behavior.graph));
    sw_props_clear(&props);
    return is_open;
}

static void on_selection_changed(SwGraphView *self)
{
    if (sw_editor_selection_count(self->editor) != 1) return;
    const SwItem *item = sw_editor_selected_item(self->editor, 0);
    if (!item || open_behavior(self, item)) return;
    for (int i = 0; i < sw_item_child_count(item); i++)
        if (open_behavior(self, item->children[i])) return;
}

static void update_board(SwGraphView *self)
{
    if (!self->board) return;
    unsigned before = self->board->layout_count;
    sw_board_update(self->board);
    if (self->board->layout_count != before) gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_settled(SwGraphView *self)
{
    for (guint i = self->boards->len; i-- > 0;) {
        SwBoard *board = self->boards->pdata[i];
        if (!board->document->exists) close_board(self, board);
    }
    update_board(self);
    refresh(self);
}

static SwGraphTool *tool_of(GtkWidget *owner)
{
    return sw_graph_canvas_tool(SW_GRAPH_VIEW(owner)->canvas);
}
static void follow(GtkWidget *owner) { sw_graph_canvas_follow(SW_GRAPH_VIEW(owner)->canvas, NULL); }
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
    sw_graph_canvas_follow(SW_GRAPH_VIEW(owner)->canvas, &request);
}

static void add_variable(GtkWidget *owner)
{
    SwGraphView *self = SW_GRAPH_VIEW(owner);
    sw_editor_cancel_drag(self->editor);
    char name[32] = "variable";
    for (int number = 2; !sw_edit_add_variable(self->board->project, self->board->document, name,
                                               SW_TYPE_NUMBER, NULL);
         number++)
        g_snprintf(name, sizeof name, "variable_%d", number);
    edit_variable(self, name, self->add_variable);
}

static void begin_wire(GtkWidget *owner)
{
    sw_graph_tool_begin_wire(tool_of(owner));
    follow(owner);
}

static void frame_all(GtkWidget *owner)
{
    sw_graph_canvas_frame(SW_GRAPH_VIEW(owner)->canvas, SW_FRAME_ALL);
}
static void frame_selection(GtkWidget *owner)
{
    sw_graph_canvas_frame(SW_GRAPH_VIEW(owner)->canvas,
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
    {"graph.add-variable", N_("Add variable"), "<Shift>v", add_variable, has_board},
    {"graph.begin-wire", N_("Begin a wire at the pin"), "w", begin_wire, is_on_pin},
    {"graph.frame-all", N_("Frame all nodes"), "Home", frame_all, has_board},
    {"graph.frame", N_("Frame selected nodes"), "f", frame_selection, has_board},
    {"graph.zoom-in", N_("Zoom into the graph"), "<Control>plus|<Control>equal", zoom_in,
     has_board},
    {"graph.zoom-out", N_("Zoom out of the graph"), "<Control>minus", zoom_out, has_board},
    {"graph.zoom-reset", N_("Show the graph at 100%"), "<Control>0", zoom_reset, has_board},
};

static graphene_rect_t *locate(SwGraphView *self, const char *name)
{
    const SwBoard *board = usable_board(GTK_WIDGET(self));
    SwBounds bounds = board ? sw_spot_bounds(board, sw_spot_named(board, name)) : SW_BOUNDS_EMPTY;
    if (sw_bounds_is_empty(bounds) || board->view.size.x <= 0) return NULL;
    bounds = sw_viewport_bounds_to_screen(&board->view, bounds);
    GdkRectangle canvas = sw_widget_area_in(GTK_WIDGET(self->canvas), GTK_WIDGET(self));
    return graphene_rect_init(
        graphene_rect_alloc(), (float)(canvas.x + bounds.min.x), (float)(canvas.y + bounds.min.y),
        (float)(bounds.max.x - bounds.min.x), (float)(bounds.max.y - bounds.min.y));
}

static void dispose(GObject *object)
{
    SwGraphView *self = SW_GRAPH_VIEW(object);
    if (self->editor) {
        g_signal_handlers_disconnect_by_data(self->editor, self);
        g_signal_handlers_disconnect_by_data(self->canvas, self);
        sw_graph_canvas_set_board(self->canvas, NULL);
    }
    self->board = NULL;
    g_clear_pointer(&self->boards, g_ptr_array_unref);
    g_clear_pointer(&self->shown_chips, g_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(sw_graph_view_parent_class)->dispose(object);
}

#define BIND(name) gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), SwGraphView, name)

static void sw_graph_view_class_init(SwGraphViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/sw/ui/graph_view.ui");
    BIND(strip);
    BIND(scroller);
    BIND(tabs);
    BIND(variables);
    BIND(chips);
    BIND(add_variable);
    BIND(add_node);
    BIND(arrange);
    BIND(frame);
    BIND(pages);
    BIND(overlay);
    BIND(first_hint);
    BIND(file_fault);
    BIND(graph_fault);
    g_signal_new_class_handler("locate", G_TYPE_FROM_CLASS(klass),
                               G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(locate), NULL, NULL,
                               NULL, GRAPHENE_TYPE_RECT, 1, G_TYPE_STRING);
}

/* The strip only scrolls sideways, so the plain wheel does that too. */
static gboolean scroll_strip(GtkScrolledWindow *scroller, double dx, double dy)
{
    GtkAdjustment *place = gtk_scrolled_window_get_hadjustment(scroller);
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + dy * STRIP_SCROLL);
    return dy != 0;
}

static void sw_graph_view_init(SwGraphView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->boards = g_ptr_array_new_with_free_func((GDestroyNotify)sw_board_free);
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll_strip), self->scroller);
    gtk_widget_add_controller(self->scroller, wheel);
}

GtkWidget *sw_graph_view_new(SwEditor *editor)
{
    SwGraphView *self = g_object_new(sw_graph_view_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    self->canvas = sw_graph_canvas_new(editor);
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), GTK_WIDGET(self->canvas));
    sw_commands_install(widget, _("Graph"), commands, SW_COUNT(commands));
    sw_graph_commands_install(widget, self->canvas);
    sw_commands_bind(widget, "graph.add-variable", self->add_variable);
    sw_commands_bind(widget, "graph.add-node", self->add_node);
    sw_commands_bind(widget, "graph.arrange", self->arrange);
    sw_commands_bind(widget, "graph.frame-all", self->frame);
    g_signal_connect_swapped(self->canvas, "touched", G_CALLBACK(sw_commands_refresh), self);
    g_signal_connect_swapped(editor, "show", G_CALLBACK(on_show), self);
    g_signal_connect_swapped(editor, "selection-changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(update_board), self);
    g_signal_connect_swapped(editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(editor, "scene-changed", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(editor, "run-changed", G_CALLBACK(on_settled), self);
    refresh(self);
    return widget;
}
