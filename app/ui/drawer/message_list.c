#include "app/ui/drawer/message_list.h"

#include "app/ui/widgets/laid_out.h"
#include "app/ui/widgets/widgets.h"

/* Laying text out takes time by its length, and no row shows more than this. */
enum {
    MAX_MESSAGE_BYTES = 2000,
    WRAPPED_SOURCE_CHARS = 22,
    SOURCE_WIDTH_CHARS = 40,
    STEP_WIDTH_CHARS = 5
};

struct _SwMessage {
    GObject parent_instance;
    SwMessageLevel level;
    int step;
    char *source, *text;
};

G_DEFINE_FINAL_TYPE(SwMessage, sw_message, G_TYPE_OBJECT)

static void sw_message_finalize(GObject *object)
{
    g_free(SW_MESSAGE(object)->source);
    g_free(SW_MESSAGE(object)->text);
    G_OBJECT_CLASS(sw_message_parent_class)->finalize(object);
}

static void sw_message_class_init(SwMessageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_message_finalize;
}

static void sw_message_init(SwMessage *self) {}

static char *showable(const char *text)
{
    char cut[MAX_MESSAGE_BYTES];
    sw_str_copy(cut, sizeof cut, text ? text : "");
    return g_utf8_make_valid(cut, -1);
}

SwMessage *sw_message_new(SwMessageLevel level, int step, const char *source, const char *text)
{
    SwMessage *self = g_object_new(SW_TYPE_MESSAGE, NULL);
    self->level = level;
    self->step = step;
    self->source = showable(source);
    self->text = showable(text);
    return self;
}

int sw_message_step(const SwMessage *self) { return self->step; }
SwMessageLevel sw_message_level(const SwMessage *self) { return self->level; }

struct _SwMessageList {
    AdwBin parent_instance;
    GListStore *store;
    GtkWidget *hint, *view;
    GtkAdjustment *scrolling;
    bool follows_the_end, wraps;
    int present_step;
};

G_DEFINE_FINAL_TYPE(SwMessageList, sw_message_list, ADW_TYPE_BIN)

static guint activated_signal;

static void on_setup(GtkListItemFactory *factory, GtkListItem *item, SwMessageList *self)
{
    GtkWidget *step = sw_short_label_new(NULL, "message-step");
    gtk_label_set_xalign(GTK_LABEL(step), 1);
    gtk_label_set_ellipsize(GTK_LABEL(step), PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(GTK_LABEL(step), STEP_WIDTH_CHARS);
    GtkWidget *source = sw_short_label_new(NULL, "message-source");
    gtk_label_set_ellipsize(GTK_LABEL(source), PANGO_ELLIPSIZE_START);
    gtk_label_set_max_width_chars(GTK_LABEL(source), SOURCE_WIDTH_CHARS);
    /* Else a long text would squeeze it to nothing, and each row to another width. */
    if (self->wraps) {
        gtk_label_set_width_chars(GTK_LABEL(source), WRAPPED_SOURCE_CHARS);
        gtk_label_set_max_width_chars(GTK_LABEL(source), WRAPPED_SOURCE_CHARS);
    }

    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(row, step);
    gtk_box_append(row, gtk_image_new());
    gtk_box_append(row, source);
    GtkWidget *text = (self->wraps ? sw_paragraph_new : sw_short_label_new)(NULL, "message-text");
    gtk_widget_set_hexpand(text, self->wraps);
    sw_set_css_class(row, "wrapped", self->wraps);
    gtk_box_append(row, text);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

#define STEP_KEY "sw-step"

static void dim_if_later(SwMessageList *self, GtkWidget *row)
{
    int step = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), STEP_KEY));
    sw_set_css_class(row, "later", step > self->present_step);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item, SwMessageList *self)
{
    const SwMessage *message = gtk_list_item_get_item(item);
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *step = gtk_widget_get_first_child(row);
    GtkWidget *icon = gtk_widget_get_next_sibling(step);
    GtkWidget *source = gtk_widget_get_next_sibling(icon);
    bool is_fault = message->level == SW_MESSAGE_FAULT;

    g_autofree char *number = g_strdup_printf("%d", message->step);
    gtk_label_set_text(GTK_LABEL(step), number);
    gtk_widget_set_visible(step, message->step > 0);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                                 is_fault ? "sw-error-symbolic" : "sw-warning-symbolic");
    gtk_widget_set_visible(icon, message->level != SW_MESSAGE_PLAIN);
    sw_set_css_class(icon, "error", is_fault);
    sw_set_css_class(icon, "warning", !is_fault);
    gtk_label_set_text(GTK_LABEL(source), message->source);
    gtk_widget_set_visible(source, *message->source != '\0');
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), message->text);
    gtk_widget_set_tooltip_text(row, message->text);
    g_object_set_data(G_OBJECT(row), STEP_KEY, GINT_TO_POINTER(message->step));
    dim_if_later(self, row);
}

static guint message_count(SwMessageList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->store));
}

static bool is_at_the_end(GtkAdjustment *scrolling)
{
    double bottom = gtk_adjustment_get_value(scrolling) + gtk_adjustment_get_page_size(scrolling);
    return bottom >= gtk_adjustment_get_upper(scrolling) - 1;
}

int sw_message_list_count_until(SwMessageList *self, int step)
{
    guint low = 0, high = message_count(self);
    while (low < high) {
        guint middle = (low + high) / 2;
        g_autoptr(SwMessage) message = g_list_model_get_item(G_LIST_MODEL(self->store), middle);
        if (message->step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}

static void scroll_to_the_present(SwMessageList *self)
{
    int count = sw_message_list_count_until(self, self->present_step);
    if (message_count(self))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", MAX(count - 1, 0));
}

/* A list that has never been laid out does not scroll. */
static bool scroll_once_laid_out(GtkWidget *list)
{
    SwMessageList *self = SW_MESSAGE_LIST(list);
    if (gtk_adjustment_get_page_size(self->scrolling) <= 0) return false;
    scroll_to_the_present(self);
    return true;
}

static void on_map(SwMessageList *self)
{
    scroll_to_the_present(self);
    sw_once_laid_out(GTK_WIDGET(self), scroll_once_laid_out);
}

void sw_message_list_set_present(SwMessageList *self, int step)
{
    if (step == self->present_step) return;
    self->present_step = step;
    for (GtkWidget *item = gtk_widget_get_first_child(self->view); item;
         item = gtk_widget_get_next_sibling(item))
        if (gtk_widget_get_first_child(item)) dim_if_later(self, gtk_widget_get_first_child(item));
    if (gtk_widget_get_mapped(self->view)) scroll_to_the_present(self);
}

/* The list has not been laid out again yet, so its scrolling still says where the user was. */
static void on_items_changed(SwMessageList *self)
{
    gtk_widget_set_visible(self->hint, message_count(self) == 0);
    if (!self->follows_the_end || !gtk_widget_get_mapped(self->view)) return;
    if (is_at_the_end(self->scrolling)) scroll_to_the_present(self);
    if (gtk_adjustment_get_page_size(self->scrolling) <= 0)
        sw_once_laid_out(GTK_WIDGET(self), scroll_once_laid_out);
}

static void on_activate(SwMessageList *self, guint position)
{
    g_signal_emit(self, activated_signal, 0, (int)position);
}

static void sw_message_list_finalize(GObject *object)
{
    g_object_unref(SW_MESSAGE_LIST(object)->store);
    G_OBJECT_CLASS(sw_message_list_parent_class)->finalize(object);
}

static void sw_message_list_class_init(SwMessageListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_message_list_finalize;
    activated_signal = g_signal_new("activated", SW_TYPE_MESSAGE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void sw_message_list_init(SwMessageList *self)
{
    self->present_step = INT_MAX;
    self->store = g_list_store_new(SW_TYPE_MESSAGE);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), self);
    GtkNoSelection *model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->store)));
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(model), factory);
    self->hint = sw_short_label_new(NULL, "dim-label");
    gtk_widget_set_halign(self->hint, GTK_ALIGN_CENTER);

    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(gtk_scrolled_window_new());
    gtk_scrolled_window_set_policy(scroller, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_child(scroller, self->view);
    self->scrolling = gtk_scrolled_window_get_vadjustment(scroller);
    GtkOverlay *overlay = GTK_OVERLAY(gtk_overlay_new());
    gtk_overlay_set_child(overlay, GTK_WIDGET(scroller));
    gtk_overlay_add_overlay(overlay, self->hint);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
    gtk_widget_add_css_class(GTK_WIDGET(self), "messages");
    sw_follow(self->store, "items-changed", on_items_changed, self);
}

GtkWidget *sw_message_list_new(SwMessageListKind kind, const char *hint)
{
    SwMessageList *self = g_object_new(SW_TYPE_MESSAGE_LIST, NULL);
    self->wraps = kind == SW_MESSAGES_WRAP;
    gtk_label_set_text(GTK_LABEL(self->hint), hint);
    self->follows_the_end = kind == SW_MESSAGES_FOLLOW_THE_END;
    if (self->follows_the_end) {
        sw_follow(self->view, "map", on_map, self);
    } else if (kind == SW_MESSAGES_LEAD_SOMEWHERE) {
        gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), TRUE);
    }
    sw_follow(self->view, "activate", on_activate, self);
    return GTK_WIDGET(self);
}

GListStore *sw_message_list_store(SwMessageList *self) { return self->store; }
