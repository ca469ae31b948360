#include "app/textureview/texture_panel.h"

#include "app/textureview/texture_commands.h"
#include "app/textureview/texture_pages.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/pane.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { LEAST_WIDTH = 308, THUMBNAIL_SIDE = 44, MODE_COUNT = SW_EASEL_ANIMATE + 1 };

G_DECLARE_FINAL_TYPE(SwTexturePanel, sw_texture_panel, SW, TEXTURE_PANEL, GtkBox)

struct _SwTexturePanel {
    GtkBox parent_instance;
    SwEasel *easel; /* The canvas keeps it, and the commands keep the canvas. */
    GtkWidget *usual, *content, *thumbnail, *title, *summary;
    SwTexturePage *pages[MODE_COUNT]; /* Each is made when it first shows. */
};

G_DEFINE_FINAL_TYPE(SwTexturePanel, sw_texture_panel, GTK_TYPE_BOX)

static bool is_wanted(SwEasel *easel)
{
    const char *file = sw_editor_selected_file(easel->editor);
    return sw_easel_texture(easel) && !sw_editor_selection_count(easel->editor) &&
           (!file || sw_str_equal(file, easel->picture->path));
}

static char *summary_of(SwEasel *easel)
{
    const SwTexture *texture = sw_easel_texture(easel);
    const SwFrame *frame = sw_easel_only_selected(easel);
    int selected = sw_easel_selection_count(easel), count = texture->frame_count;
    if (frame)
        return g_strdup_printf(_("Frame %s · %ld × %ld px"), frame->name, lround(frame->width),
                               lround(frame->height));
    if (selected)
        return g_strdup_printf(
            ngettext("%d of %d frame selected", "%d of %d frames selected", count), selected,
            count);
    return g_strdup_printf(ngettext("%d × %d px · %d frame", "%d × %d px · %d frames", count),
                           texture->whole.picture_width, texture->whole.picture_height, count);
}

static void update_header(SwTexturePanel *self)
{
    SwEasel *easel = self->easel;
    g_autofree char *asset = sw_easel_asset(easel, sw_easel_selected(easel, 0));
    g_autofree char *summary = summary_of(easel);
    g_autofree char *title = g_utf8_make_valid(sw_path_name(easel->picture->path), -1);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->thumbnail), asset);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
}

static void update(SwTexturePanel *self)
{
    static SwTexturePage *(*const MAKERS[MODE_COUNT])(SwEasel *, GtkWidget *) = {
        sw_frame_page_new, sw_cut_page_new, sw_outline_page_new, sw_terrain_page_new,
        sw_animation_page_new};
    bool is_shown = is_wanted(self->easel);
    gtk_widget_set_visible(self->usual, !is_shown);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (!is_shown) return;
    SwEaselMode mode = self->easel->state->mode;
    if (!self->pages[mode]) {
        self->pages[mode] = MAKERS[mode](self->easel, GTK_WIDGET(self));
        sw_page_add(self->content, self->pages[mode]->box);
    }
    for (int i = 0; i < MODE_COUNT; i++)
        if (self->pages[i]) gtk_widget_set_visible(self->pages[i]->box, i == (int)mode);
    update_header(self);
    self->pages[mode]->update(self->pages[mode]);
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x, double y, SwTexturePanel *self)
{
    g_autofree char *asset = sw_easel_asset(self->easel, sw_easel_selected(self->easel, 0));
    g_autoptr(GtkStringObject) dragged = gtk_string_object_new(asset);
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(self->thumbnail);
    g_autoptr(GdkPaintable) icon = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, icon, -8, -8); /* Beside the spot that is aimed at. */
    return gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, dragged);
}

/* The tab covers the scene, which is where a frame is dragged to. */
static void on_drag_begin(SwTexturePanel *self)
{
    const SwDocument *scene = sw_editor_scene(self->easel->editor);
    if (scene) sw_editor_show(self->easel->editor, scene->path, NULL);
}

static void add_header(SwTexturePanel *self)
{
    GtkWidget *header = sw_page_add(self->content, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_widget_add_css_class(header, "object-header");
    self->thumbnail =
        sw_page_add(header, sw_thumbnail_new(self->easel->editor, THUMBNAIL_SIDE, THUMBNAIL_SIDE));
    gtk_widget_set_tooltip_text(self->thumbnail, _("Drag into the scene"));
    gtk_widget_set_cursor_from_name(self->thumbnail, "grab");
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(on_drag_begin), self);
    gtk_widget_add_controller(self->thumbnail, GTK_EVENT_CONTROLLER(source));
    GtkWidget *words =
        sw_page_add(header, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                         "valign", GTK_ALIGN_CENTER, "hexpand", true, NULL));
    self->title = sw_page_add(words, sw_short_label_new("", "name"));
    self->summary = sw_page_add(words, sw_short_label_new("", "note"));
    g_object_set(self->title, "max-width-chars", 1, NULL);
    g_object_set(self->summary, "max-width-chars", 1, NULL);
}

static void dispose(GObject *object)
{
    SwTexturePanel *self = SW_TEXTURE_PANEL(object);
    g_signal_handlers_disconnect_by_data(self->easel, self);
    G_OBJECT_CLASS(sw_texture_panel_parent_class)->dispose(object);
}

static void sw_texture_panel_class_init(SwTexturePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void sw_texture_panel_init(SwTexturePanel *self)
{
    sw_pane_init(GTK_BOX(self), "texture-panel");
    self->content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_widget_add_css_class(self->content, "inspector-page");
    GtkWidget *viewport = sw_scrolled_content_new(self->content);
    sw_page_add(GTK_WIDGET(self), sw_pane_heading_new(_("Texture")));
    sw_page_add(GTK_WIDGET(self),
                g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", true,
                             "hscrollbar-policy", GTK_POLICY_NEVER, "width-request", LEAST_WIDTH,
                             NULL));
}

GtkWidget *sw_texture_panel_new(SwTextureCanvas *canvas, GtkWidget *usual)
{
    SwTexturePanel *self = g_object_new(sw_texture_panel_get_type(), NULL);
    self->easel = sw_texture_canvas_tool(canvas)->easel;
    self->usual = usual;
    sw_texture_commands_install(GTK_WIDGET(self), canvas);
    add_header(self);
    GtkWidget *both = g_object_new(GTK_TYPE_BOX, "homogeneous", true, NULL);
    sw_page_add(both, usual);
    sw_page_add(both, GTK_WIDGET(self));
    sw_follow(self->easel, "changed", update, self);
    sw_follow(self->easel->editor, "selection-changed", update, self);
    update(self);
    return both;
}
