#include "app/textureview/texture_view.h"

#include "app/textureview/texture_commands.h"
#include "app/textureview/texture_panel.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _SwTextureView {
    AdwBin parent_instance;
    SwEasel *easel; /* The canvas keeps it. */
    GtkWidget *canvas, *zoom, *failure;
    guint pending_zoom;
};

G_DEFINE_FINAL_TYPE(SwTextureView, sw_texture_view, ADW_TYPE_BIN)

static gboolean show_zoom(gpointer user)
{
    SwTextureView *self = user;
    g_autofree char *zoom =
        g_strdup_printf(_("%ld%%"), lround(self->easel->state->view.zoom * 100));
    gtk_label_set_label(GTK_LABEL(self->zoom), zoom);
    self->pending_zoom = 0;
    return G_SOURCE_REMOVE;
}

/* The zoom also changes while widgets are laid out, when a label must not. */
static void on_moved(SwTextureView *self)
{
    if (!self->pending_zoom)
        self->pending_zoom = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_zoom, self, NULL);
}

static const SwError *fault_of(SwEasel *easel)
{
    if (!easel->picture) return NULL;
    g_autofree char *path = sw_texture_path(easel->picture->path);
    const SwDocument *file = sw_project_document(easel->project, path);
    return easel->picture->broken || !file ? easel->picture->broken : file->broken;
}

static void on_changed(SwTextureView *self)
{
    const SwError *fault = fault_of(self->easel);
    gtk_widget_set_visible(self->failure, fault != NULL);
    on_moved(self);
    if (!fault) return;
    g_autofree char *label = sw_error_label(fault);
    g_autofree char *markup = g_markup_escape_text(label, -1);
    adw_status_page_set_description(ADW_STATUS_PAGE(self->failure), markup);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SW_TEXTURE_VIEW(widget)->canvas);
}

static void dispose(GObject *object)
{
    SwTextureView *self = SW_TEXTURE_VIEW(object);
    g_signal_handlers_disconnect_by_data(self->easel, self);
    g_clear_handle_id(&self->pending_zoom, g_source_remove);
    G_OBJECT_CLASS(sw_texture_view_parent_class)->dispose(object);
}

static void sw_texture_view_class_init(SwTextureViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "textureview");
}

static void sw_texture_view_init(SwTextureView *self)
{
    self->failure = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "sw-error-symbolic", "title",
                                 _("The picture cannot be edited"), "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->failure, "compact");
    gtk_widget_add_css_class(self->failure, "background");
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

static GtkWidget *bar_new(GtkAlign side)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "halign", side, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(bar, "scene-bar");
    return bar;
}

static GtkWidget *add_button(SwTextureView *self, GtkWidget *bar, GType type, const char *action,
                             GtkWidget *child)
{
    GtkWidget *button =
        g_object_new(type, "child", child, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(bar), button);
    sw_commands_bind(GTK_WIDGET(self), action, button);
    return button;
}

static GtkWidget *mode_bar_new(SwTextureView *self)
{
    static const char *const MODES[][2] = {
        {"texture.select", NC_("picture", "Frames")},
        {"texture.cut-tool", NC_("picture", "Cut")},
        {"texture.outlines", NC_("picture", "Outlines")},
        {"texture.terrains", NC_("picture", "Terrains")},
        {"texture.animations", NC_("picture", "Animations")},
    };
    GtkWidget *bar = bar_new(GTK_ALIGN_START);
    gtk_widget_add_css_class(bar, "texture-modes");
    for (int i = 0; i < SW_COUNT(MODES); i++)
        gtk_widget_add_css_class(
            add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, MODES[i][0],
                       gtk_label_new(g_dpgettext2(NULL, "picture", MODES[i][1]))),
            "tool");
    return bar;
}

static void add_icon(SwTextureView *self, GtkWidget *bar, const char *action, const char *icon)
{
    add_button(self, bar, GTK_TYPE_BUTTON, action, gtk_image_new_from_icon_name(icon));
}

static GtkWidget *zoom_bar_new(SwTextureView *self)
{
    GtkWidget *bar = bar_new(GTK_ALIGN_END);
    self->zoom = gtk_label_new(NULL);
    add_icon(self, bar, "texture.zoom-out", "sw-remove-symbolic");
    gtk_widget_add_css_class(
        add_button(self, bar, GTK_TYPE_BUTTON, "texture.zoom-actual", self->zoom), "zoom");
    add_icon(self, bar, "texture.zoom-in", "sw-add-symbolic");
    gtk_box_append(GTK_BOX(bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_icon(self, bar, "texture.fit", "sw-frame-symbolic");
    return bar;
}

GtkWidget *sw_texture_view_new(SwEditor *editor)
{
    SwTextureView *self = g_object_new(SW_TYPE_TEXTURE_VIEW, NULL);
    g_autoptr(SwEasel) easel = sw_easel_new(editor);
    self->easel = easel;
    self->canvas = sw_texture_canvas_new(easel);
    sw_texture_commands_install(GTK_WIDGET(self), SW_TEXTURE_CANVAS(self->canvas));
    GtkOverlay *layers = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
    gtk_overlay_add_overlay(layers, mode_bar_new(self));
    gtk_overlay_add_overlay(layers, zoom_bar_new(self));
    gtk_overlay_add_overlay(layers, self->failure);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(layers));
    sw_follow(easel, "changed", on_changed, self);
    sw_follow(easel, "moved", on_moved, self);
    on_changed(self);
    return GTK_WIDGET(self);
}

GtkWidget *sw_texture_view_side_pane_new(SwTextureView *self, GtkWidget *usual)
{
    return sw_texture_panel_new(SW_TEXTURE_CANVAS(self->canvas), usual);
}
