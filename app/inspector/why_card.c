#include "app/inspector/why_card.h"

#include "app/inspector/why.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum {
    MOST_SHOWN = 12,
    MOST_HEIGHT = 230, /* px; the rows above it need room too. */
    DELAY_MS = 100,    /* So that a drag does not ask with every move. */
};

G_DECLARE_FINAL_TYPE(SwWhyCard, sw_why_card, SW, WHY_CARD, AdwBin)

struct _SwWhyCard {
    AdwBin parent_instance;
    SwEditor *editor;
    GtkWidget *scroller;
    SwWhy *why;
    char *shown; /* All its words, to leave the widgets alone while they hold. */
    bool is_asked;
    guint pending;
};

G_DEFINE_FINAL_TYPE(SwWhyCard, sw_why_card, ADW_TYPE_BIN)

static bool is_running_on(SwEditor *editor)
{
    return sw_editor_mode(editor) != SW_MODE_STILL && !sw_editor_is_paused(editor);
}

static void on_fix_clicked(GtkWidget *button, SwWhyCard *self)
{
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "verdict"));
    SwError err;
    /* While an update waits, the answer may be about other objects, or be fixed already. */
    if (!self->pending && !sw_why_fix(self->editor, &self->why->verdicts[index], &err))
        sw_editor_report(self->editor, &err);
}

static void add_verdict(SwWhyCard *self, GtkBox *box, int index)
{
    const SwVerdict *verdict = &self->why->verdicts[index];
    if (!index || verdict->outcome != verdict[-1].outcome) {
        g_autofree char *title =
            g_strdup_printf(index ? _("Other parts: %s") : "%s", sw_outcome_text(verdict->outcome));
        GtkWidget *heading = sw_paragraph_new(title, "heading");
        gtk_widget_set_margin_top(heading, index ? 8 : 0);
        gtk_box_append(box, heading);
    }
    gtk_box_append(box, sw_paragraph_new(verdict->pair, "pair"));
    gtk_box_append(box, sw_paragraph_new(verdict->text->str, "reason"));
    if (!verdict->fix) return;
    GtkWidget *label = sw_short_label_new(verdict->fix, NULL);
    g_object_set(label, "xalign", 0.5, "max-width-chars", 28, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", verdict->fix,
                                     "focus-on-click", false, NULL);
    sw_set_accessible_name(button, verdict->fix);
    g_object_set_data(G_OBJECT(button), "verdict", GINT_TO_POINTER(index));
    g_signal_connect(button, "clicked", G_CALLBACK(on_fix_clicked), self);
    gtk_box_append(box, button);
}

static void show_verdicts(SwWhyCard *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "verdicts");
    int count = arrcount(self->why->verdicts), left = count - MOST_SHOWN;
    for (int i = 0; i < MIN(count, MOST_SHOWN); i++) add_verdict(self, GTK_BOX(box), i);
    if (left > 0) {
        g_autofree char *more =
            g_strdup_printf(ngettext("%d more pair", "%d more pairs", left), left);
        gtk_box_append(GTK_BOX(box), sw_paragraph_new(more, "pair"));
    }
    GtkWidget *viewport = sw_scrolled_content_new(box);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller), viewport);
}

static char *words_of(const SwWhy *why)
{
    GString *words = g_string_new(NULL);
    for (int i = 0; i < arrcount(why->verdicts); i++) {
        const SwVerdict *each = &why->verdicts[i];
        g_string_append_printf(words, "%d\n%s\n%s\n%s\n", (int)each->outcome, each->pair,
                               each->text->str, each->fix ? each->fix : "");
    }
    return g_string_free(words, false);
}

static void update(SwWhyCard *self)
{
    SwEditor *editor = self->editor;
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->why, sw_why_free);
    if (sw_editor_selection_count(editor) == 2 && !is_running_on(editor))
        self->why =
            sw_why_ask(editor, sw_editor_selected(editor, 0), sw_editor_selected(editor, 1));
    gtk_widget_set_visible(GTK_WIDGET(self),
                           self->why && (self->why->has_colliders || self->is_asked));
    if (!self->why) return;
    char *words = words_of(self->why);
    if (!sw_str_equal(words, self->shown)) show_verdicts(self);
    g_free(self->shown);
    self->shown = words;
}

static gboolean update_pending(gpointer user)
{
    SwWhyCard *self = user;
    self->pending = 0;
    update(self);
    return G_SOURCE_REMOVE;
}

static void update_soon(SwWhyCard *self)
{
    bool may_show = sw_editor_selection_count(self->editor) == 2 && !is_running_on(self->editor);
    if (!self->pending && (self->why || may_show))
        self->pending = g_timeout_add(DELAY_MS, update_pending, self);
}

static void on_selection_changed(SwWhyCard *self)
{
    self->is_asked = false;
    update_soon(self);
}

static void ask(GtkWidget *card)
{
    SwWhyCard *self = SW_WHY_CARD(card);
    if (sw_editor_selection_count(self->editor) != 2) {
        sw_editor_toast(self->editor, "%s", _("Select two objects to ask why they collide or not"));
        return;
    }
    if (is_running_on(self->editor)) sw_editor_set_paused(self->editor, true);
    self->is_asked = true;
    update(self);
    if (!self->why)
        sw_editor_toast(self->editor, "%s", _("One of the two was destroyed in this run"));
    else if (!gtk_widget_get_mapped(card))
        sw_editor_toast(self->editor, "%s. %s", sw_outcome_text(self->why->verdicts->outcome),
                        self->why->verdicts->text->str);
}

static const SwCommand COMMANDS[] = {
    {"why.ask", N_("Why do these two collide, or not?"), NULL, ask},
};

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_WHY_CARD(object)->pending, g_source_remove);
    G_OBJECT_CLASS(sw_why_card_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwWhyCard *self = SW_WHY_CARD(object);
    sw_why_free(self->why);
    g_free(self->shown);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_why_card_parent_class)->finalize(object);
}

static void sw_why_card_class_init(SwWhyCardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_why_card_init(SwWhyCard *self)
{
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", true, "max-content-height", MOST_HEIGHT, NULL);
    sw_set_accessible_name(self->scroller, _("Why they collide, or not"));
    adw_bin_set_child(ADW_BIN(self), self->scroller);
    gtk_widget_add_css_class(GTK_WIDGET(self), "why-card");
}

GtkWidget *sw_why_card_new(SwEditor *editor)
{
    SwWhyCard *self = g_object_new(sw_why_card_get_type(), NULL);
    self->editor = g_object_ref(editor);
    sw_commands_install_global(GTK_WIDGET(self), N_("Inspector"), COMMANDS, SW_COUNT(COMMANDS));
    sw_follow(editor, "selection-changed", on_selection_changed, self);
    for (const char *const *signal =
             SW_KEYS("changed", "scene-changed", "run-changed", "stepped", "live-changed");
         *signal; signal++)
        sw_follow(editor, *signal, update_soon, self);
    update(self);
    return GTK_WIDGET(self);
}
