#include "app/ui/shell/keep_list.h"

#include "app/ui/state/editor_keep.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { TALLEST_ROWS = 240 }; /* px; the inspector keeps the rest. */
enum { MOST_LINES = 3 };

struct _SwKeepList {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkBox *rows;
    GArray *shown; /* Of SwOfferedChange, one for each row. */
};

G_DEFINE_FINAL_TYPE(SwKeepList, sw_keep_list, GTK_TYPE_BOX)

static SwEditor *editor_of(GtkWidget *list) { return SW_KEEP_LIST(list)->editor; }
static SwOfferedChange *line_at(GArray *offer, guint index)
{
    return &g_array_index(offer, SwOfferedChange, index);
}

static bool has_offer(GtkWidget *list) { return SW_KEEP_LIST(list)->shown->len > 0; }

static bool has_line(GtkWidget *list, bool is_ticked)
{
    GArray *shown = SW_KEEP_LIST(list)->shown;
    for (guint i = 0; i < shown->len; i++)
        if (!line_at(shown, i)->obstacle && line_at(shown, i)->is_ticked == is_ticked) return true;
    return false;
}

static bool has_ticked(GtkWidget *list) { return has_line(list, true); }
static bool has_choice(GtkWidget *list) { return has_line(list, true) || has_line(list, false); }

static void run_keep(GtkWidget *list)
{
    sw_end_typing(list);
    sw_editor_keep_ticked(editor_of(list));
}

static void run_discard(GtkWidget *list) { sw_editor_discard_offer(editor_of(list)); }

static void run_tick_all(GtkWidget *list)
{
    bool ticks = has_line(list, false);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(SW_KEEP_LIST(list)->rows)); row;
         row = gtk_widget_get_next_sibling(row)) {
        GtkWidget *tick = gtk_widget_get_first_child(row);
        if (gtk_widget_get_sensitive(tick))
            gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), ticks);
    }
}

static const SwCommand COMMANDS[] = {
    {"offer.tick-all", N_("Tick all changes from Play, or none"), NULL, run_tick_all, has_choice},
    {"offer.discard", N_("Discard changes from Play"), NULL, run_discard, has_offer},
    {"offer.keep", N_("Keep ticked changes from Play"), NULL, run_keep, has_ticked},
};
static const char *const BUTTON_LABELS[] = {N_("All or none"), N_("Discard"), N_("Keep")};

static void on_toggled(SwKeepList *self, GtkCheckButton *tick)
{
    SwOfferedChange *line =
        line_at(self->shown, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(tick), "index")));
    line->is_ticked = gtk_check_button_get_active(tick);
    sw_editor_tick(self->editor, line->id, line->is_ticked);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void on_words_clicked(GtkWidget *tick)
{
    GtkCheckButton *button = GTK_CHECK_BUTTON(tick);
    if (gtk_widget_get_sensitive(tick))
        gtk_check_button_set_active(button, !gtk_check_button_get_active(button));
}

static void add_words(GtkWidget *words, const char *text, const char *css_class)
{
    GtkWidget *label = sw_short_label_new(text, css_class);
    sw_short_label_wrap(label, MOST_LINES);
    gtk_box_append(GTK_BOX(words), label);
}

static GtkWidget *row_new(SwKeepList *self, guint index)
{
    const SwOfferedChange *line = line_at(self->shown, index);
    g_autofree char *title = g_strdup_printf("%s: %s", line->object, line->property);
    g_autofree char *name = g_strdup_printf(_("Keep %s of %s"), line->property, line->object);
    g_autofree char *values = g_strdup_printf("%s → %s", line->old_value, line->new_value);
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", line->is_ticked, "sensitive",
                                   !line->obstacle, "focus-on-click", false, NULL);
    sw_set_accessible_name(tick, name);
    g_object_set_data(G_OBJECT(tick), "index", GUINT_TO_POINTER(index));
    sw_follow(tick, "toggled", on_toggled, self);

    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_hexpand(words, true);
    add_words(words, title, NULL);
    add_words(words, values, "dim-label");
    if (line->obstacle) {
        g_autofree char *reason = g_strdup_printf(_("Not kept: %s"), line->obstacle);
        add_words(words, reason, "warning");
    }
    GtkGesture *click = gtk_gesture_click_new();
    sw_follow(click, "released", on_words_clicked, tick);
    gtk_widget_add_controller(words, GTK_EVENT_CONTROLLER(click));

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row), tick);
    gtk_box_append(GTK_BOX(row), words);
    return row;
}

static bool is_same_offer(GArray *one, GArray *other)
{
    bool is_same = one->len == other->len;
    for (guint i = 0; is_same && i < one->len; i++) {
        const SwOfferedChange *a = line_at(one, i), *b = line_at(other, i);
        is_same = a->id == b->id && a->obstacle == b->obstacle && a->is_ticked == b->is_ticked &&
                  g_str_equal(a->object, b->object) && g_str_equal(a->old_value, b->old_value) &&
                  g_str_equal(a->new_value, b->new_value);
    }
    return is_same;
}

static void update(SwKeepList *self)
{
    GtkWidget *list = GTK_WIDGET(self), *row = NULL;
    g_autoptr(GArray) offer = sw_editor_offer(self->editor);
    if (is_same_offer(offer, self->shown)) return;
    /* The keys must go somewhere once the row that has them is gone. */
    if (gtk_widget_get_state_flags(list) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_root_set_focus(gtk_widget_get_root(list), NULL);
    while ((row = gtk_widget_get_first_child(GTK_WIDGET(self->rows))))
        gtk_box_remove(self->rows, row);
    g_array_unref(self->shown);
    self->shown = g_array_ref(offer);
    for (guint i = 0; i < offer->len; i++) gtk_box_append(self->rows, row_new(self, i));
    gtk_widget_set_visible(list, offer->len > 0);
    sw_commands_refresh(list);
}

static void sw_keep_list_finalize(GObject *object)
{
    g_object_unref(SW_KEEP_LIST(object)->editor);
    g_array_unref(SW_KEEP_LIST(object)->shown);
    G_OBJECT_CLASS(sw_keep_list_parent_class)->finalize(object);
}

static void sw_keep_list_class_init(SwKeepListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_keep_list_finalize;
}

static void sw_keep_list_init(SwKeepList *self)
{
    self->shown = g_array_new(false, false, sizeof(SwOfferedChange));
    self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_widget_add_css_class(GTK_WIDGET(self), "keep-list");
    gtk_box_append(GTK_BOX(self), sw_short_label_new(_("Changed during Play"), "heading"));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", true,
                                "max-content-height", TALLEST_ROWS, NULL));
}

static GtkWidget *buttons_new(GtkWidget *list)
{
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int i = 0; i < SW_COUNT(COMMANDS); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(BUTTON_LABELS[i]), "hexpand",
                                         true, "focus-on-click", false, NULL);
        gtk_box_append(GTK_BOX(buttons), button);
        sw_commands_bind(list, COMMANDS[i].action, button);
    }
    gtk_widget_add_css_class(gtk_widget_get_last_child(buttons), "suggested-action");
    return buttons;
}

GtkWidget *sw_keep_list_new(SwEditor *editor)
{
    SwKeepList *self = g_object_new(SW_TYPE_KEEP_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, "hexpand", false, "visible", false, NULL);
    GtkWidget *list = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    sw_commands_install_global(list, N_("Run"), COMMANDS, SW_COUNT(COMMANDS));
    gtk_box_append(GTK_BOX(self), buttons_new(list));
    static const char *const signals[] = {"run-changed", "live-changed", "scene-changed",
                                          "settled"};
    for (int i = 0; i < SW_COUNT(signals); i++) sw_follow(editor, signals[i], update, self);
    return list;
}
