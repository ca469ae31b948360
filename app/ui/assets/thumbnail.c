#include "app/ui/assets/thumbnail.h"

#include "app/ui/assets/asset_drawing.h"
#include "core/base/path.h"

/* Drawing a scene may take a world of its own, so it waits for a pause in the edits. */
enum { QUIET_MS = 200 };

struct _SwThumbnail {
    GtkWidget parent_instance;
    SwEditor *editor;
    char *asset, *file;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwThumbnail, sw_thumbnail, GTK_TYPE_WIDGET)

bool sw_file_kind_is_asset(SwFileKind kind)
{
    return kind == SW_FILE_PICTURE || kind == SW_FILE_GRAPH || kind == SW_FILE_MATERIAL ||
           kind == SW_FILE_SOUND || kind == SW_FILE_FONT || kind == SW_FILE_REPLAY ||
           sw_file_kind_holds_objects(kind);
}

char *sw_asset_title(const char *asset)
{
    if (g_str_has_suffix(asset, "/")) return g_strdup(asset);
    const char *frame;
    g_autofree char *file = sw_asset_split(asset, &frame);
    if (g_str_has_suffix(file, ".json")) file[strlen(file) - strlen(".json")] = '\0';
    return g_strconcat(sw_path_name(file), frame ? "#" : NULL, frame, NULL);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwThumbnail *self = SW_THUMBNAIL(widget);
    if (!self->asset) return;
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    sw_asset_draw(self->editor, self->asset, cr, (SwVec2){width, height});
    cairo_destroy(cr);
}

static gboolean on_quiet(gpointer self)
{
    SW_THUMBNAIL(self)->timer = 0;
    gtk_widget_queue_draw(self);
    return G_SOURCE_REMOVE;
}

static void draw_again(SwThumbnail *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (sw_file_kind_holds_objects(sw_file_kind(self->file)))
        self->timer = g_timeout_add(QUIET_MS, on_quiet, self);
    else
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_changed(SwThumbnail *self, const SwChange *change)
{
    if (!self->file || !change->document) return;
    /* Prefabs and frames show in other assets than their own. */
    SwFileKind kind = change->document->kind;
    if (change->kind == SW_CHANGE_FILE || kind == SW_FILE_TEXTURE ||
        g_str_equal(change->document->path, self->file) ||
        (kind == SW_FILE_PREFAB && sw_file_kind_holds_objects(sw_file_kind(self->file))))
        draw_again(self);
}

void sw_thumbnail_set_asset(SwThumbnail *self, const char *asset)
{
    if (sw_str_equal(self->asset, asset)) return;
    g_free(self->asset);
    free(self->file);
    self->asset = g_strdup(asset);
    self->file = asset ? sw_asset_split(asset, NULL) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    SwThumbnail *self = SW_THUMBNAIL(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->asset);
    free(self->file);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_thumbnail_parent_class)->finalize(object);
}

static void sw_thumbnail_class_init(SwThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "thumbnail");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void sw_thumbnail_init(SwThumbnail *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *sw_thumbnail_new(SwEditor *editor, int width, int height)
{
    SwThumbnail *self =
        g_object_new(SW_TYPE_THUMBNAIL, "width-request", width, "height-request", height, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
