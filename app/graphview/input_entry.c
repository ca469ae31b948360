#include "app/graphview/input_entry.h"

#include "app/graphview/completions.h"
#include "app/graphview/spots.h"
#include "app/graphview/value_text.h"
#include "app/ui/state/draft_fault.h"
#include "app/ui/widgets/pane.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { MOST_OFFERS = 8, MIN_WIDTH = 72, SPARE_WIDTH = 24, NOTE_CHARS = 40 };

struct _SwInputEntry {
    GtkWidget parent_instance;
    SwEditor *editor;
    SwBrush *brush;
    SwBoard *board; /* NULL unless it has begun. */
    SwSpot input;
    char *before; /* The input's text when it began. */
    GtkWidget *text, *popover, *offers, *help, *refusal;
    GPtrArray *words; /* What each offer would insert. */
    int word_start;   /* The byte from which it would replace what is typed. */
};

G_DEFINE_FINAL_TYPE(SwInputEntry, sw_input_entry, GTK_TYPE_WIDGET)

static const char *typed_text(SwInputEntry *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->text));
}

/* NULL when an undo or a reload has taken the input away. */
static const SwGraphNode *find_input(SwInputEntry *self, int *input)
{
    const SwPin *pin = self->board ? sw_board_pin(self->board, self->input) : NULL;
    if (!pin) return NULL;
    *input = pin->port;
    return sw_board_card(self->board, self->input.node)->node;
}

static void hide_offers(SwInputEntry *self)
{
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    g_ptr_array_set_size(self->words, 0);
    for (GtkWidget *row; (row = gtk_widget_get_first_child(self->offers));)
        gtk_list_box_remove(GTK_LIST_BOX(self->offers), row);
}

static void show_note(GtkWidget *label, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, text != NULL);
}

/* With the offers, if there are any. */
static void show_popover(SwInputEntry *self, const char *help, const char *refusal)
{
    show_note(self->help, help);
    show_note(self->refusal, refusal);
    gtk_widget_set_visible(self->offers, self->words->len > 0);
    if (help) sw_popover_make_room(self->help);
    if (refusal) sw_popover_make_room(self->refusal);
    if (self->words->len || help || refusal) gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void choose_offer(SwInputEntry *self, int index)
{
    GtkListBox *list = GTK_LIST_BOX(self->offers);
    int count = (int)self->words->len;
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, (index + count) % count);
    gtk_list_box_select_row(list, row);
    show_popover(self, g_object_get_data(G_OBJECT(row), "help"), NULL);
}

static int chosen_offer(SwInputEntry *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->offers));
    return row ? gtk_list_box_row_get_index(row) : 0;
}

static void add_offer(SwInputEntry *self, const SwCompletion *completion)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", completion->word, "xalign",
                                              0.0f, "hexpand", true, NULL));
    GtkWidget *detail = gtk_label_new(completion->detail);
    gtk_widget_add_css_class(detail, "detail");
    gtk_box_append(GTK_BOX(box), detail);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", false, NULL);
    g_object_set_data_full(G_OBJECT(row), "help", g_strdup(completion->help), g_free);
    gtk_list_box_append(GTK_LIST_BOX(self->offers), row);
    g_ptr_array_add(self->words,
                    g_strconcat(completion->word, completion->is_function ? "(" : "", NULL));
}

static int caret_byte(SwInputEntry *self)
{
    const char *text = typed_text(self);
    return (
        int)(g_utf8_offset_to_pointer(text, gtk_editable_get_position(GTK_EDITABLE(self->text))) -
             text);
}

static void offer_words(SwInputEntry *self, int node, int input)
{
    int skipped = *typed_text(self) == '=', caret = caret_byte(self) - skipped;
    if (caret <= 0) return;
    SwCompletion *words = sw_suggest_words(self->board->graph, node, input,
                                           typed_text(self) + skipped, caret, &self->word_start);
    self->word_start += skipped;
    for (int i = 0; i < MIN(arrcount(words), MOST_OFFERS); i++) add_offer(self, &words[i]);
    arrfree(words);
    if (self->words->len) choose_offer(self, 0);
}

/* A tag is any word, so those in use are only offered. */
static void offer_tags(SwInputEntry *self)
{
    SwCompletion *words = sw_suggest_tags(self->board->project, typed_text(self));
    self->word_start = 0;
    for (int i = 0; i < MIN(arrcount(words), MOST_OFFERS); i++) add_offer(self, &words[i]);
    arrfree(words);
    if (self->words->len) choose_offer(self, 0);
}

/* While a word is being completed, that it is unknown is no news. */
static void comment_on_formula(SwInputEntry *self, const SwGraphNode *node, int input)
{
    const char *text = typed_text(self);
    SwError fault;
    bool is_faulty =
        !self->words->len &&
        sw_input_text_fault(self->board->project, self->board->document, node, input, text, &fault);
    bool is_news = is_faulty && !g_str_equal(text, self->before);
    sw_editor_set_draft_fault(self->editor, is_news ? &fault : NULL);
    if (self->words->len) return;
    const SwFunction *function = sw_function_around(text, caret_byte(self));
    g_autofree char *help =
        function ? g_strjoin("\n", function->signature, _(function->help), NULL) : NULL;
    show_popover(self, help, is_news ? sw_cause_without_node(&fault) : NULL);
}

static double text_zoom(SwInputEntry *self) { return fmax(self->board->view.zoom, 1); }

static void on_typed(SwInputEntry *self)
{
    int input;
    const SwGraphNode *node = find_input(self, &input);
    if (!node) return;
    const SwGraph *graph = self->board->graph;
    const char *text = typed_text(self);
    bool is_formula = *text == '=' || sw_input_is_always_formula(node, input);
    g_autoptr(PangoAttrList) look =
        is_formula ? sw_formula_colors(graph, (int)(node - graph->nodes), input, text)
                   : pango_attr_list_new();
    PangoFontDescription *font =
        sw_brush_font(self->brush, is_formula ? SW_STYLE_FORMULA : SW_STYLE_LABEL, text_zoom(self));
    pango_attr_list_insert(look, pango_attr_font_desc_new(font));
    pango_font_description_free(font);
    gtk_text_set_attributes(GTK_TEXT(self->text), look);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    hide_offers(self);
    sw_editor_set_draft_fault(self->editor, NULL);
    if (!is_formula && *text && g_str_equal(self->input.key, "tag")) offer_tags(self);
    if (!is_formula) return;
    offer_words(self, (int)(node - graph->nodes), input);
    comment_on_formula(self, node, input);
}

/* Returns false when the word is complete as it is. */
static bool take_offer(SwInputEntry *self, int index)
{
    const char *text = typed_text(self), *word = self->words->pdata[index];
    g_autofree char *start = g_strdup_printf("%.*s%s", self->word_start, text, word);
    g_autofree char *all = g_strconcat(start, text + caret_byte(self), NULL);
    if (g_str_equal(all, text)) return false;
    gtk_editable_set_text(GTK_EDITABLE(self->text), all);
    gtk_editable_set_position(GTK_EDITABLE(self->text), (int)g_utf8_strlen(start, -1));
    if (self->words->len) hide_offers(self);
    return true;
}

static void on_offer_clicked(SwInputEntry *self, GtkListBoxRow *row)
{
    take_offer(self, gtk_list_box_row_get_index(row));
}

static bool apply(SwInputEntry *self, SwError *err)
{
    int input;
    const SwGraphNode *node = find_input(self, &input);
    if (!node) return true;
    return g_str_equal(self->before, typed_text(self)) ||
           sw_input_apply_text(self->board->project, self->board->document, node, input,
                               typed_text(self), err);
}

static void finish(SwInputEntry *self, int step)
{
    self->board = NULL;
    hide_offers(self);
    sw_editor_set_draft_fault(self->editor, NULL);
    g_signal_emit_by_name(self, "ended", step);
    gtk_widget_set_visible(GTK_WIDGET(self), false);
}

void sw_input_entry_end(SwInputEntry *self, bool applies)
{
    if (!self->board) return;
    if (applies) apply(self, NULL);
    finish(self, 0);
}

void sw_input_entry_follow(SwInputEntry *self)
{
    int input;
    const SwGraphNode *node = find_input(self, &input);
    g_autofree char *now =
        node ? sw_input_typed_text(self->board->graph, &node->inputs[input]) : NULL;
    if (!sw_str_equal(now, self->before)) sw_input_entry_end(self, false);
}

static void accept(SwInputEntry *self, int step)
{
    if (self->words->len && take_offer(self, chosen_offer(self))) return;
    SwError err;
    hide_offers(self);
    if (apply(self, &err))
        finish(self, step);
    else
        show_popover(self, NULL, err.cause);
}

static gboolean on_key(SwInputEntry *self, guint key, guint code, GdkModifierType state)
{
    bool has_offers = self->words->len > 0;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        accept(self, 0);
    else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        accept(self, key == GDK_KEY_Tab ? 1 : -1);
    else if (key == GDK_KEY_Escape && has_offers)
        hide_offers(self);
    else if (key == GDK_KEY_Escape)
        sw_input_entry_end(self, false);
    else if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return false;
    else if (has_offers)
        choose_offer(self, chosen_offer(self) + (key == GDK_KEY_Down ? 1 : -1));
    return true;
}

static gboolean end_if_left(gpointer data)
{
    SwInputEntry *self = data;
    if (self->board && !gtk_widget_is_focus(self->text)) sw_input_entry_end(self, true);
    return G_SOURCE_REMOVE;
}

/* Not at once, since a widget must not be hidden while the focus is on its way out of it. */
static void on_focus_left(SwInputEntry *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, end_if_left, g_object_ref(self), g_object_unref);
}

void sw_input_entry_begin(SwInputEntry *self, SwBoard *board, SwSpot input, const char *typed)
{
    sw_input_entry_end(self, true);
    const SwPin *pin = sw_board_pin(board, input);
    if (!pin) return;
    g_free(self->before);
    self->before = sw_input_typed_text(board->graph,
                                       &sw_board_card(board, input.node)->node->inputs[pin->port]);
    sw_set_accessible_name(self->text, pin->label);
    gtk_editable_set_text(GTK_EDITABLE(self->text), typed ? typed : self->before);
    gtk_editable_select_region(GTK_EDITABLE(self->text), typed ? -1 : 0, -1);
    self->board = board;
    self->input = input;
    gtk_widget_set_visible(GTK_WIDGET(self), true);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(self->text));
    on_typed(self);
    hide_offers(self);
}

GdkRectangle sw_input_entry_area(SwInputEntry *self)
{
    const SwPin *pin = self->board ? sw_board_pin(self->board, self->input) : NULL;
    const SwViewport *view = pin ? &self->board->view : NULL;
    int least_width, height;
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    if (!pin) return (GdkRectangle){0, 0, least_width, height};
    SwBounds field = sw_viewport_bounds_to_screen(
        view, sw_card_to_graph(sw_board_card(self->board, self->input.node), pin->field));
    SwTextMeasure measure = sw_brush_measure(self->brush);
    double needed = measure.width(typed_text(self), SW_STYLE_FORMULA, measure.user) + SPARE_WIDTH;
    double width = fmax(field.max.x - field.min.x, fmax(needed, MIN_WIDTH) * text_zoom(self));
    width = fmax(fmin(width, view->size.x), least_width);
    /* It covers the field and grows to the right, so that the label stays in sight. */
    double x = fmax(fmin(field.min.x, view->size.x - width), 0);
    return (GdkRectangle){(int)x, (int)(field.min.y + field.max.y - height) / 2, (int)width,
                          height};
}

static void dispose(GObject *object)
{
    SwInputEntry *self = SW_INPUT_ENTRY(object);
    self->board = NULL;
    g_clear_pointer(&self->text, gtk_widget_unparent);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_pointer(&self->before, g_free);
    g_clear_pointer(&self->words, g_ptr_array_unref);
    G_OBJECT_CLASS(sw_input_entry_parent_class)->dispose(object);
}

static void sw_input_entry_class_init(SwInputEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "input-entry");
    g_signal_new("ended", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static GtkWidget *make_note(const char *css_class)
{
    GtkWidget *note =
        g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                     NOTE_CHARS, "max-width-chars", NOTE_CHARS, "xalign", 0.0f, NULL);
    gtk_widget_add_css_class(note, css_class);
    return note;
}

static void build_popover(SwInputEntry *self)
{
    self->offers = gtk_list_box_new();
    self->help = make_note("help");
    self->refusal = make_note("error");
    g_signal_connect_swapped(self->offers, "row-activated", G_CALLBACK(on_offer_clicked), self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), self->offers);
    gtk_box_append(GTK_BOX(box), self->help);
    gtk_box_append(GTK_BOX(box), self->refusal);
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "autohide", false, "has-arrow",
                                 false, "can-focus", false, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(self->popover, "completions");
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
}

static void sw_input_entry_init(SwInputEntry *self)
{
    self->words = g_ptr_array_new_with_free_func(g_free);
    self->text = g_object_new(GTK_TYPE_TEXT, "width-chars", 1, NULL);
    gtk_widget_set_parent(self->text, GTK_WIDGET(self));
    build_popover(self);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->text, "notify::cursor-position", G_CALLBACK(on_typed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

SwInputEntry *sw_input_entry_new(SwEditor *editor, SwBrush *brush)
{
    SwInputEntry *self = g_object_new(SW_TYPE_INPUT_ENTRY, "visible", false, NULL);
    self->editor = editor;
    self->brush = brush;
    return self;
}
