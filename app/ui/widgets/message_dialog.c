#include "app/ui/widgets/message_dialog.h"

/* Points: more than an ellipsis takes, and less than any dialog has. */
enum { LEAST_HEADING_WIDTH = 100 };

/* libadwaita 1.7 has a large heading that cannot shrink, and a small one for where that does not
 * fit. It measures both at any width, and GTK warns of each width that is too small. */
static void let_heading_shrink(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && gtk_widget_has_css_class(widget, "title-2") &&
        !gtk_label_get_wrap(GTK_LABEL(widget))) {
        gtk_label_set_ellipsize(GTK_LABEL(widget), PANGO_ELLIPSIZE_END);
        gtk_widget_set_size_request(gtk_widget_get_parent(widget), LEAST_HEADING_WIDTH, -1);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        let_heading_shrink(child);
}

GtkWidget *sw_message_dialog_new(GtkWindow *parent, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);
    let_heading_shrink(dialog);
    return dialog;
}
