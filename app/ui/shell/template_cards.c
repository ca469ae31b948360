#include "app/ui/shell/template_cards.h"

#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    const SwTemplate *template;
    SwTemplateChosen *chosen;
    GtkWidget *owner;
} Card;

static void on_clicked(GtkWidget *button, const Card *card)
{
    card->chosen(card->owner, card->template);
}

static GtkWidget *cover_new(const SwTemplate *template)
{
    const SwBuiltInFile *file = sw_template_cover(template);
    g_autoptr(GBytes) bytes = file ? g_bytes_new_static(file->bytes, file->size) : NULL;
    g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
    if (!texture)
        return g_object_new(GTK_TYPE_IMAGE, "icon-name", "sw-scene-symbolic", "pixel-size", 32,
                            NULL);
    return g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                        GTK_CONTENT_FIT_COVER, NULL);
}

/* What lies in an overlay asks for no room, so the picture's own size plays no part. */
static GtkWidget *framed_cover_new(const SwTemplate *template, int width)
{
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", width, "height-request",
                                    width * 9 / 16, NULL);
    gtk_widget_add_css_class(frame, "cover");
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), cover_new(template));
    return frame;
}

static GtkWidget *card_new(GType type, Card card, int width)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), framed_cover_new(card.template, width));
    gtk_box_append(GTK_BOX(box), sw_short_label_new(_(card.template->label), "heading"));
    gtk_box_append(GTK_BOX(box), sw_paragraph_new(_(card.template->help), "about"));
    GtkWidget *button = g_object_new(type, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(button, "card");
    gtk_widget_add_css_class(button, "template-card");
    sw_set_accessible_name(button, _(card.template->label));
    Card *kept = g_memdup2(&card, sizeof card);
    g_object_set_data_full(G_OBJECT(button), "card", kept, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), kept);
    return button;
}

GtkWidget *sw_template_cards_new(const SwTemplate *current, int width, SwTemplateChosen *chosen,
                                 GtkWidget *owner)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", true, "halign",
                                  GTK_ALIGN_CENTER, NULL);
    const SwTemplate *each;
    for (int i = 0; (each = sw_template_at(i)); i++) {
        GtkWidget *card = card_new(current ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                                   (Card){each, chosen, owner}, width);
        if (current)
            g_object_set(card, "group", gtk_widget_get_first_child(row), "active", each == current,
                         NULL);
        gtk_box_append(GTK_BOX(row), card);
    }
    return row;
}
