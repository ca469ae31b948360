#include "app/graphview/sheet_switcher.h"

#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

enum { NAME_LENGTH = 18 }; /* Characters, at most. */

struct _SwSheetSwitcher {
    GtkBox parent_instance;
    GtkWidget *back, *sheets, *name;
};

G_DEFINE_FINAL_TYPE(SwSheetSwitcher, sw_sheet_switcher, GTK_TYPE_BOX)

void sw_sheet_switcher_show(SwSheetSwitcher *self, const SwBoard *board, bool can_go_back)
{
    const char *function = board ? board->sheet : "";
    gtk_widget_set_visible(GTK_WIDGET(self), board != NULL);
    gtk_widget_set_visible(self->back, can_go_back);
    gtk_widget_set_visible(self->name, *function);
    gtk_label_set_text(GTK_LABEL(self->name), function);
    /* It gives way only to a point. */
    gtk_label_set_width_chars(GTK_LABEL(self->name), MIN((int)strlen(function), NAME_LENGTH / 2));
    sw_set_css_class(self->sheets, "in-function", *function);
}

static void sw_sheet_switcher_class_init(SwSheetSwitcherClass *klass) {}
static void sw_sheet_switcher_init(SwSheetSwitcher *self) {}

SwSheetSwitcher *sw_sheet_switcher_new(GtkWidget *owner)
{
    SwSheetSwitcher *self =
        g_object_new(sw_sheet_switcher_get_type(), "valign", GTK_ALIGN_CENTER, NULL);
    self->back = sw_icon_button_new("sw-chevron-left-symbolic", NULL);
    gtk_widget_add_css_class(self->back, "strip-button");
    sw_commands_bind(owner, "graph.back", self->back);

    self->name = sw_short_label_new("", NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(self->name), NAME_LENGTH);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("sw-function-symbolic"));
    gtk_box_append(GTK_BOX(content), self->name);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "sw-chevron-down-symbolic",
                                "pixel-size", 12, NULL));
    self->sheets = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", false, NULL);
    gtk_widget_add_css_class(self->sheets, "sheet-button");
    sw_commands_bind(owner, "graph.sheets", self->sheets);

    gtk_box_append(GTK_BOX(self), self->back);
    gtk_box_append(GTK_BOX(self), self->sheets);
    return self;
}
