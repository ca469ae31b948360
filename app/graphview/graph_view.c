#include "app/graphview/graph_view.h"

#include "app/graphview/debug_commands.h"
#include "app/graphview/function_commands.h"
#include "app/graphview/graph_commands.h"
#include "app/graphview/graph_tabs.h"
#include "app/graphview/sheet_changes.h"
#include "app/graphview/sheet_commands.h"
#include "app/graphview/sheet_switcher.h"
#include "app/graphview/spots.h"
#include "app/graphview/variable_drag.h"
#include "app/graphview/view_commands.h"
#include "app/graphview/watch_bar.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <graphene-gobject.h>

typedef struct {
    const char *path, *sheet; /* Interned. */
} Place;

struct _SwGraphView {
    GtkBox parent_instance;
    SwEditor *editor;
    GPtrArray *boards;  /* One for each tab. */
    SwBoard *board;     /* The one in view, or NULL. */
    const char *sheet;  /* That the canvas was last told of. */
    GArray *trail;      /* Of Place: the way back, the latest last. */
    GHashTable *before; /* A document to its data before the changes that are yet to settle. */
    SwGraphCanvas *canvas;
    SwSheetSwitcher *switcher;
    SwGraphTabs *tabs;
    SwVariableStrip *variables;
    SwWatchBar *watch_bar;
    GtkWidget *strip, *add_node, *arrange, *frame;
    GtkWidget *pages, *overlay, *first_hint, *file_fault, *graph_fault;
};

G_DEFINE_FINAL_TYPE(SwGraphView, sw_graph_view, GTK_TYPE_BOX)

static void show_board(SwGraphView *self, SwBoard *board);

SwEditor *sw_graph_view_editor(SwGraphView *self) { return self->editor; }
SwGraphCanvas *sw_graph_view_canvas(SwGraphView *self) { return self->canvas; }
SwVariableStrip *sw_graph_view_variables(SwGraphView *self) { return self->variables; }
SwWatchBar *sw_graph_view_watch_bar(SwGraphView *self) { return self->watch_bar; }

SwBoard *sw_graph_view_board(SwGraphView *self)
{
    return self->board && !self->board->document->broken ? self->board : NULL;
}

const SwGraphNode *sw_graph_view_selected_node(SwGraphView *self)
{
    const SwBoard *board = sw_graph_view_board(self);
    if (!board || g_hash_table_size(board->selected) != 1) return NULL;
    g_autofree gpointer *ids = g_hash_table_get_keys_as_array(board->selected, NULL);
    const SwCard *card = sw_board_card(board, ids[0]);
    return card ? card->node : NULL;
}

GdkRectangle sw_graph_view_switcher_area(SwGraphView *self)
{
    return sw_widget_area_in(GTK_WIDGET(self->switcher), GTK_WIDGET(self));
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
    SwBoard *board = sw_graph_view_board(self);
    if (sw_graph_canvas_tool(self->canvas)->board != board ||
        (board && board->sheet != self->sheet))
        sw_graph_canvas_set_board(self->canvas, board);
    self->sheet = board ? board->sheet : NULL;
    sw_sheet_switcher_show(self->switcher, board, sw_graph_view_can_go_back(self));
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), board         ? "graph"
                                                             : self->board ? "broken"
                                                                           : "empty");
    gtk_widget_set_visible(self->strip, self->board != NULL);
    gtk_widget_set_visible(self->first_hint, board && !board->cards);
    show_fault(self->file_fault, self->board ? self->board->document->broken : NULL);
    show_fault(self->graph_fault, board ? loose_fault(board->graph) : NULL);
    sw_watch_bar_follow(self->watch_bar);
    sw_variable_strip_show(self->variables, board);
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

static void show_board(SwGraphView *self, SwBoard *board)
{
    self->board = board;
    if (board) sw_board_update(board);
    sw_graph_tabs_clear(self->tabs);
    for (guint i = 0; i < self->boards->len; i++) {
        SwBoard *open = self->boards->pdata[i];
        sw_graph_tabs_add(self->tabs, open->document->path, open == board);
    }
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

static void show_sheet(SwGraphView *self, const char *sheet)
{
    if (sw_str_equal(sheet, self->board->sheet)) return;
    sw_editor_cancel_drag(self->editor);
    sw_board_show_sheet(self->board, sheet);
    refresh(self);
}

static Place place_in_view(SwGraphView *self)
{
    return self->board ? (Place){g_intern_string(self->board->document->path), self->board->sheet}
                       : (Place){0};
}

/* Whether going there would show something else. */
static bool leads_away(SwGraphView *self, Place place)
{
    const SwDocument *document = sw_project_document(sw_editor_project(self->editor), place.path);
    Place now = place_in_view(self);
    return document && sw_sheet_data(document->data, place.sheet) &&
           (place.path != now.path || place.sheet != now.sheet);
}

void sw_graph_view_go(SwGraphView *self, const char *path, const char *sheet)
{
    Place from = place_in_view(self), to = {g_intern_string(path), g_intern_string(sheet)};
    if (!open_graph(self, to.path)) return;
    show_sheet(self, to.sheet);
    if (from.path && leads_away(self, from)) g_array_append_val(self->trail, from);
    refresh(self);
}

/* The place in the trail, or -1. */
static int way_back(SwGraphView *self)
{
    int at = (int)self->trail->len - 1;
    while (at >= 0 && !leads_away(self, g_array_index(self->trail, Place, at))) at--;
    return at;
}

bool sw_graph_view_can_go_back(SwGraphView *self)
{
    return self->board && (way_back(self) >= 0 || *self->board->sheet);
}

/* With nowhere else to go, a function leads back to its graph's top level. */
void sw_graph_view_go_back(SwGraphView *self)
{
    int at = way_back(self);
    Place place = at >= 0 ? g_array_index(self->trail, Place, at)
                          : (Place){place_in_view(self).path, SW_TOP_SHEET};
    g_array_set_size(self->trail, (guint)MAX(at, 0));
    if (open_graph(self, place.path)) show_sheet(self, place.sheet);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_tab_chosen(SwGraphView *self, const char *path)
{
    g_array_set_size(self->trail, 0);
    open_graph(self, path);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_tab_closed(SwGraphView *self, const char *path)
{
    close_board(self, board_for(self, sw_project_document(sw_editor_project(self->editor), path)));
}

static void on_show(SwGraphView *self, const char *path, const char *subject)
{
    if (!open_graph(self, path)) return;
    const SwDocument *document = self->board->document;
    const SwData *before = g_hash_table_lookup(self->before, document);
    int node = subject ? sw_graph_find_node(self->board->graph, subject) : -1;
    if (node >= 0)
        show_sheet(self, self->board->graph->nodes[node].sheet);
    else if (before)
        show_sheet(self, sw_sheet_changed(before, document->data, self->board->sheet));
    const SwCard *card = sw_board_card(self->board, subject);
    if (!card) return;
    sw_board_select(self->board, card->id);
    sw_graph_canvas_tool(self->canvas)->cursor = (SwSpot){SW_SPOT_CARD, card->id};
    sw_graph_canvas_frame(self->canvas, SW_FRAME_SELECTED);
    sw_graph_canvas_follow(self->canvas, NULL);
}

static bool open_behavior(SwGraphView *self, const SwObject *object)
{
    const SwProps *props = &object->props;
    return props->kind == SW_BEHAVIOR && open_graph(self, sw_text_chars(props->behavior.graph));
}

static void on_selection_changed(SwGraphView *self)
{
    if (sw_editor_selection_count(self->editor) != 1) return;
    SwWorld *world = sw_editor_world(self->editor);
    const SwObject *object =
        sw_editor_find_object(self->editor, sw_editor_selected(self->editor, 0));
    if (!object || open_behavior(self, object)) return;
    const SwObject *child = sw_object_first_child(world, object);
    while (child && !open_behavior(self, child)) child = sw_object_next_sibling(world, child);
}

static void update_board(SwGraphView *self)
{
    if (!self->board) return;
    unsigned before = self->board->layout_count;
    sw_board_update(self->board);
    if (self->board->layout_count != before) gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void follow_renaming(SwGraphView *self, const SwDocument *document, const SwData *before)
{
    for (guint i = 0; i < self->trail->len; i++) {
        Place *place = &g_array_index(self->trail, Place, i);
        if (sw_str_equal(place->path, document->path))
            place->sheet = sw_sheet_after(before, document->data, place->sheet);
    }
    for (guint i = 0; i < self->boards->len; i++) {
        SwBoard *board = self->boards->pdata[i];
        const char *sheet = sw_sheet_after(before, document->data, board->sheet);
        if (board->document == document && sheet != board->sheet) sw_board_show_sheet(board, sheet);
    }
}

static void follow_move(SwGraphView *self, const char *old_path, const char *path)
{
    for (guint i = 0; i < self->trail->len; i++) {
        Place *place = &g_array_index(self->trail, Place, i);
        if (sw_str_equal(place->path, old_path)) place->path = g_intern_string(path);
    }
    show_board(self, self->board);
}

static void on_changed(SwGraphView *self, const SwChange *change)
{
    if (change->old_path && change->document->kind == SW_FILE_GRAPH)
        follow_move(self, change->old_path, change->document->path);
    if (change->kind == SW_CHANGE_DATA && change->document->kind == SW_FILE_GRAPH) {
        follow_renaming(self, change->document, change->old_data);
        if (!g_hash_table_contains(self->before, change->document))
            g_hash_table_insert(self->before, change->document, sw_data_ref(change->old_data));
    }
    update_board(self);
}

static void on_settled(SwGraphView *self)
{
    g_hash_table_remove_all(self->before);
    for (guint i = self->boards->len; i-- > 0;) {
        SwBoard *board = self->boards->pdata[i];
        if (!board->document->exists) close_board(self, board);
    }
    update_board(self);
    refresh(self);
}

static graphene_rect_t *locate(SwGraphView *self, const char *name)
{
    const SwBoard *board = sw_graph_view_board(self);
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
        sw_variable_strip_show(self->variables, NULL);
        gtk_box_remove(GTK_BOX(self->strip), GTK_WIDGET(g_steal_pointer(&self->watch_bar)));
    }
    self->board = NULL;
    g_clear_pointer(&self->boards, g_ptr_array_unref);
    g_clear_pointer(&self->trail, g_array_unref);
    g_clear_pointer(&self->before, g_hash_table_unref);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(sw_graph_view_parent_class)->dispose(object);
}

#define BIND(name) gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), SwGraphView, name)

static void sw_graph_view_class_init(SwGraphViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/sw/ui/graph_view.ui");
    BIND(strip);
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

static void sw_graph_view_init(SwGraphView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->boards = g_ptr_array_new_with_free_func((GDestroyNotify)sw_board_free);
    self->trail = g_array_new(false, false, sizeof(Place));
    self->before = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sw_data_unref);
}

GtkWidget *sw_graph_view_new(SwEditor *editor)
{
    SwGraphView *self = g_object_new(sw_graph_view_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    self->canvas = sw_graph_canvas_new(editor);
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), GTK_WIDGET(self->canvas));
    sw_view_commands_install(self);
    sw_graph_commands_install(widget, self->canvas);
    sw_sheet_commands_install(self);
    sw_function_commands_install(self);
    sw_variable_drop_install(self->canvas);
    sw_debug_commands_install(self);
    self->tabs = sw_graph_tabs_new(editor);
    self->variables = sw_variable_strip_new(editor, widget);
    gtk_box_prepend(GTK_BOX(self->strip), GTK_WIDGET(self->variables));
    self->switcher = sw_sheet_switcher_new(widget);
    gtk_box_prepend(GTK_BOX(self->strip), GTK_WIDGET(self->switcher));
    gtk_box_prepend(GTK_BOX(self->strip), GTK_WIDGET(self->tabs));
    self->watch_bar = sw_watch_bar_new(self);
    gtk_widget_insert_before(GTK_WIDGET(self->watch_bar), self->strip, self->add_node);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), sw_halt_bar_new(self));
    g_signal_connect_swapped(self->tabs, "chosen", G_CALLBACK(on_tab_chosen), self);
    g_signal_connect_swapped(self->tabs, "closed", G_CALLBACK(on_tab_closed), self);
    sw_commands_bind(widget, "graph.add-node", self->add_node);
    sw_commands_bind(widget, "graph.arrange", self->arrange);
    sw_commands_bind(widget, "graph.frame-all", self->frame);
    g_signal_connect_swapped(self->canvas, "touched", G_CALLBACK(sw_commands_refresh), self);
    g_signal_connect_swapped(editor, "show", G_CALLBACK(on_show), self);
    g_signal_connect_swapped(editor, "selection-changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(editor, "scene-changed", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(editor, "run-changed", G_CALLBACK(on_settled), self);
    refresh(self);
    return widget;
}
