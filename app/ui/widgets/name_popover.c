#include "app/ui/widgets/name_popover.h"

#include "app/ui/settings/list_parts.h"

#include <glib/gi18n.h>

enum { ENTRY_WIDTH = 220, ROOM_WITH_REFUSAL = 140 };

typedef struct {
    GtkWidget *popover, *refusal;
    char *subject;
    SwNameApply *apply;
} Question;

static void question_free(gpointer question)
{
    g_free(((Question *)question)->subject);
    g_free(question);
}

static void on_activate(GtkEditable *entry, Question *question)
{
    SwError err;
    bool is_done = question->apply(gtk_widget_get_parent(question->popover), question->subject,
                                   gtk_editable_get_text(entry), &err);
    if (sw_show_outcome(question->refusal, is_done, &err))
        gtk_popover_popdown(GTK_POPOVER(question->popover));
    else
        sw_popover_make_room(question->refusal);
}

void sw_name_popover_show(GtkWidget *anchor, const GdkRectangle *at, const char *subject,
                          const char *name, SwNameApply *apply)
{
    Question *question = g_new(Question, 1);
    *question =
        (Question){gtk_popover_new(), sw_paragraph_new("", "error"), g_strdup(subject), apply};
    g_object_set_data_full(G_OBJECT(question->popover), "question", question, question_free);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "width-request", ENTRY_WIDTH,
                                    "truncate-multiline", true, NULL);
    sw_set_accessible_name(entry, _("New name"));
    g_signal_connect(entry, "activate", G_CALLBACK(on_activate), question);
    gtk_widget_set_visible(question->refusal, false);
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), question->refusal);
    gtk_popover_set_child(GTK_POPOVER(question->popover), box);
    int above = sw_widget_area_in(anchor, GTK_WIDGET(gtk_widget_get_root(anchor))).y + at->y;
    gtk_popover_set_position(GTK_POPOVER(question->popover),
                             above < ROOM_WITH_REFUSAL ? GTK_POS_BOTTOM : GTK_POS_TOP);
    gtk_widget_add_css_class(question->popover, "picker");
    sw_popover_show_once(question->popover, anchor, at);
    gtk_widget_grab_focus(entry);
}
