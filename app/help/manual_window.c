#include "app/help/manual_window.h"

#include "app/help/page_view.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

#define PLACE_KEY "sw-place"

enum { MAX_RESULTS = 60, MOUSE_BACK = 8, MOUSE_FORWARD = 9, CHAPTER_LEVEL = 2 };

G_DECLARE_FINAL_TYPE(SwManualWindow, sw_manual_window, SW, MANUAL_WINDOW, AdwWindow)

struct _SwManualWindow {
    AdwWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *back, *forward, *search;
    GtkBox *side;
    GtkListBox *list;
    GtkScrolledWindow *list_scroller, *page_scroller;
    SwPageView *view;
    GArray *behind, *ahead;     /* Of SwPagePosition, the nearest last. */
    const SwManualPage *opened; /* Whose chapters the list has; NULL while it has results. */
};

G_DEFINE_FINAL_TYPE(SwManualWindow, sw_manual_window, ADW_TYPE_WINDOW)

static const SwManualPlace *place_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), PLACE_KEY);
}

static void add_row(SwManualWindow *self, SwManualPlace place, const char *css_class,
                    const char *detail)
{
    g_autofree char *title = sw_manual_place_title(place);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0f, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL));
    if (detail && *detail) {
        GtkWidget *trail = sw_short_label_new(detail, "trail");
        gtk_label_set_max_width_chars(GTK_LABEL(trail), 1);
        gtk_box_append(GTK_BOX(box), trail);
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_widget_add_css_class(row, css_class);
    g_object_set_data_full(G_OBJECT(row), PLACE_KEY, g_memdup2(&place, sizeof place), g_free);
    gtk_list_box_append(self->list, row);
}

static void clear_rows(SwManualWindow *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
}

static void list_contents(SwManualWindow *self, const SwManualPage *opened)
{
    clear_rows(self);
    self->opened = opened;
    const GPtrArray *pages = sw_manual_contents();
    for (guint p = 0; p < pages->len; p++) {
        const SwManualPage *page = pages->pdata[p];
        add_row(self, (SwManualPlace){page}, "page", NULL);
        for (int i = 0; page == opened && i < sw_manual_page_length(page); i++)
            if (sw_manual_page_block(page, i)->level == CHAPTER_LEVEL)
                add_row(self, (SwManualPlace){page, i}, "chapter", NULL);
    }
}

/* Once the rows have their places. */
static void reveal_selected_row(SwManualWindow *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    GtkWidget *list = GTK_WIDGET(self->list);
    if (!row) return;
    GdkRectangle area = sw_widget_area_in(GTK_WIDGET(row), list);
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->list_scroller),
                              area.y - area.height, area.y + 2 * area.height);
}

static void on_painted(SwManualWindow *self, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, on_painted, self);
    reveal_selected_row(self);
}

static void select_row(SwManualWindow *self, GtkListBoxRow *row)
{
    if (row == gtk_list_box_get_selected_row(self->list)) return;
    gtk_list_box_select_row(self->list, row);
    gtk_widget_realize(GTK_WIDGET(self));
    sw_follow(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "after-paint", on_painted, self);
}

static bool is_searching(SwManualWindow *self)
{
    return *gtk_editable_get_text(GTK_EDITABLE(self->search)) != '\0';
}

static void show_place(SwManualWindow *self)
{
    SwManualPlace place = sw_page_view_place(self->view);
    g_autofree char *trail = sw_manual_place_trail(place);
    adw_window_title_set_subtitle(self->title, *trail ? trail : sw_manual_page_title(place.page));
    if (is_searching(self)) return;
    if (self->opened != place.page) list_contents(self, place.page);
    GtkListBoxRow *row, *nearest = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        if (place_of(row)->page == place.page && place_of(row)->block <= place.block) nearest = row;
    select_row(self, nearest);
}

/* Leaves the present position in `trail`. */
static void move(SwManualWindow *self, SwPagePosition to, GArray *trail)
{
    SwPagePosition from = sw_page_view_position(self->view);
    if (from.place.page && trail) g_array_append_val(trail, from);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    sw_page_view_show(self->view, to);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void go(SwManualWindow *self, SwManualPlace place)
{
    if (!place.page) return;
    SwPagePosition from = sw_page_view_position(self->view), to = sw_page_position_at(place);
    bool is_there = from.place.page == place.page && from.place.block == place.block;
    if (!is_there) g_array_set_size(self->ahead, 0);
    move(self, to, is_there ? NULL : self->behind);
}

static void retrace(SwManualWindow *self, GArray *from, GArray *to)
{
    SwPagePosition position = g_array_index(from, SwPagePosition, from->len - 1);
    g_array_set_size(from, from->len - 1);
    move(self, position, to);
}

static void on_link(GtkWidget *window, const char *action, GVariant *address)
{
    go(SW_MANUAL_WINDOW(window), sw_manual_find(g_variant_get_string(address, NULL)));
}

static void on_row_activated(SwManualWindow *self, GtkListBoxRow *row)
{
    g_autoptr(GtkListBoxRow) kept = g_object_ref(row); /* The list may be made anew. */
    go(self, *place_of(kept));
}

static void on_typed(SwManualWindow *self)
{
    self->opened = NULL;
    if (!is_searching(self)) {
        show_place(self);
        return;
    }
    g_autofree char *words =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
    g_autoptr(GArray) found = sw_manual_search(words, MAX_RESULTS);
    clear_rows(self);
    for (guint i = 0; i < found->len; i++) {
        SwManualPlace place = g_array_index(found, SwManualPlace, i);
        g_autofree char *trail = sw_manual_place_trail(place);
        add_row(self, place, "result", trail);
    }
    select_row(self, gtk_list_box_get_row_at_index(self->list, 0));
}

static gboolean on_search_key(SwManualWindow *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (row && is_enter) on_row_activated(self, row);
    if (row && step)
        row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) + step);
    if (row && step) select_row(self, row);
    return step || is_enter;
}

static void on_mouse_button(GtkWidget *window, int count, double x, double y, GtkGesture *click)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
    if (button == MOUSE_BACK) gtk_widget_activate_action(window, "reader.back", NULL);
    if (button == MOUSE_FORWARD) gtk_widget_activate_action(window, "reader.forward", NULL);
}

static bool can_go_back(GtkWidget *window) { return SW_MANUAL_WINDOW(window)->behind->len > 0; }
static bool can_go_on(GtkWidget *window) { return SW_MANUAL_WINDOW(window)->ahead->len > 0; }

static void run_back(GtkWidget *window)
{
    SwManualWindow *self = SW_MANUAL_WINDOW(window);
    retrace(self, self->behind, self->ahead);
}

static void run_forward(GtkWidget *window)
{
    SwManualWindow *self = SW_MANUAL_WINDOW(window);
    retrace(self, self->ahead, self->behind);
}

static void run_search(GtkWidget *window)
{
    gtk_widget_grab_focus(SW_MANUAL_WINDOW(window)->search);
}

static void run_close(GtkWidget *window) { gtk_window_close(GTK_WINDOW(window)); }

static void run_escape(GtkWidget *window)
{
    SwManualWindow *self = SW_MANUAL_WINDOW(window);
    if (is_searching(self))
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    else
        run_close(window);
}

static const SwCommand commands[] = {
    {"reader.back", N_("Go back"), "<Alt>Left", run_back, can_go_back},
    {"reader.forward", N_("Go forward"), "<Alt>Right", run_forward, can_go_on},
    {"reader.search", N_("Search the manual"), "<Control>f", run_search},
    {"reader.escape", N_("End the search, or close"), "Escape", run_escape},
    {"reader.close", N_("Close"), "<Control>w", run_close},
};

static void sw_manual_window_finalize(GObject *object)
{
    g_array_unref(SW_MANUAL_WINDOW(object)->behind);
    g_array_unref(SW_MANUAL_WINDOW(object)->ahead);
    G_OBJECT_CLASS(sw_manual_window_parent_class)->finalize(object);
}

static void sw_manual_window_class_init(SwManualWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_manual_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/manual_window.ui");
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, back);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, forward);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, side);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, list);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, list_scroller);
    gtk_widget_class_bind_template_child(widget_class, SwManualWindow, page_scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_mouse_button);
    gtk_widget_class_install_action(widget_class, "manual.go", "s", on_link);
}

static void add_search(SwManualWindow *self)
{
    self->search = sw_pane_search_new(_("Search the manual"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_typed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_search_key), self);
    gtk_widget_add_controller(self->search, keys);
    gtk_box_prepend(self->side, self->search);
}

static gboolean scroll_page(GtkWidget *view, GVariant *arguments, gpointer lines)
{
    sw_page_view_scroll(SW_PAGE_VIEW(view), *(const int *)lines);
    return TRUE;
}

/* Before a label that has the focus takes these keys, to move a caret that does not show. */
static void add_page_keys(SwManualWindow *self)
{
    static const struct {
        guint key;
        int lines;
    } scrolls[] = {
        {GDK_KEY_Up, -1}, {GDK_KEY_Down, 1}, {GDK_KEY_Home, INT_MIN}, {GDK_KEY_End, INT_MAX}};
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys), GTK_PHASE_CAPTURE);
    for (int i = 0; i < SW_COUNT(scrolls); i++)
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(
                      gtk_keyval_trigger_new(scrolls[i].key, 0),
                      gtk_callback_action_new(scroll_page, (gpointer)&scrolls[i].lines, NULL)));
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_f, GDK_CONTROL_MASK),
                               gtk_named_action_new("reader.search")));
    gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(keys));
}

static void sw_manual_window_init(SwManualWindow *self)
{
    GtkWidget *window = GTK_WIDGET(self);
    gtk_widget_init_template(window);
    self->behind = g_array_new(FALSE, FALSE, sizeof(SwPagePosition));
    self->ahead = g_array_new(FALSE, FALSE, sizeof(SwPagePosition));
    self->view = sw_page_view_new();
    sw_set_accessible_name(self->view, _("Page of the manual"));
    g_signal_connect_swapped(self->view, "scrolled", G_CALLBACK(show_place), self);
    gtk_scrolled_window_set_child(self->page_scroller, GTK_WIDGET(self->view));
    add_search(self);
    add_page_keys(self);
    sw_commands_install(window, N_("Manual"), commands, SW_COUNT(commands));
    sw_commands_bind(window, "reader.back", self->back);
    sw_commands_bind(window, "reader.forward", self->forward);
    /* A modal dialog blocks the other windows of its group. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
}

static SwManualWindow *the_window(void)
{
    static SwManualWindow *window;
    if (!window) g_set_weak_pointer(&window, g_object_new(sw_manual_window_get_type(), NULL));
    return window;
}

void sw_manual_window_show(SwManualPlace place)
{
    SwManualWindow *self = the_window();
    go(self, place);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_window_present(GTK_WINDOW(self));
}

void sw_manual_window_present(void)
{
    SwManualWindow *self = the_window();
    if (!sw_page_view_position(self->view).place.page) go(self, sw_manual_find(SW_MANUAL_HOME));
    gtk_window_present(GTK_WINDOW(self));
}
