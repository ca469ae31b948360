/* The scene view while a body is being picked: the line that says what to do. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/body_pick.h"
#include "app/ui/state/editor_pick.h"

static void on_pick_changed(SwSceneView *self)
{
    if (sw_editor_pick_row(self->editor) && sw_scene_view_is_editing(self)) {
        g_autofree char *text = sw_body_pick_hint(&self->stage);
        gtk_label_set_label(GTK_LABEL(self->pick_hint), text);
        sw_scene_view_stop_painting(self);
    } else {
        self->tool->readout[0] = '\0';
        self->tool->cursor = NULL;
        gtk_widget_set_cursor(self->area, NULL);
    }
    sw_scene_view_refresh(self);
}

GtkWidget *sw_scene_view_hint_new(void)
{
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "can-target", FALSE, "halign",
                                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(hint, "pick-hint");
    return hint;
}

void sw_scene_view_install_picks(SwSceneView *self)
{
    self->pick_hint = sw_scene_view_hint_new();
    g_signal_connect_swapped(self->editor, "pick-changed", G_CALLBACK(on_pick_changed), self);
}
