#include "app/ui/exporting/export_identity.h"

#include "app/inspector/field.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/edit.h"
#include "core/project/icon.h"

#include <glib/gi18n.h>

enum { ICON_SIDE = 64, FIELD_COUNT = 3 };

static const char *const KEYS[FIELD_COUNT] = {"name", "version", "icon"};

struct _SwExportIdentity {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkImage *icon;
    SwField *fields[FIELD_COUNT];
};

G_DEFINE_FINAL_TYPE(SwExportIdentity, sw_export_identity, GTK_TYPE_BOX)

static bool apply(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwProject *project = sw_editor_project(SW_EXPORT_IDENTITY(user)->editor);
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, err);
    if (settings)
        sw_edit_put(project, settings, SW_KEYS(prop->key), value);
    else
        sw_data_unref(value);
    return settings;
}

/* The very pixels that an export would hold, and so also the default icon. */
static void show_icon(SwExportIdentity *self)
{
    int side = ICON_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    gsize stride = (gsize)side * 4;
    SwIcon icon;
    sw_project_icon(sw_editor_project(self->editor), &icon, NULL);
    SwPixels pixels = sw_icon_pixels(&icon, side);
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels.rgba, stride * side);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_R8G8B8A8, bytes, stride);
    gtk_image_set_from_paintable(self->icon, GDK_PAINTABLE(texture));
    sw_icon_clear(&icon);
}

static void update(SwExportIdentity *self)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(self->editor));
    for (int i = 0; i < FIELD_COUNT; i++) {
        const SwProp *prop = sw_table_find(sw_settings_table(), KEYS[i]);
        SwData *value = sw_prop_write(prop, sw_prop_get(prop, settings), &settings->layers);
        sw_field_set_value(self->fields[i], value);
        sw_data_unref(value);
    }
    show_icon(self);
}

bool sw_export_identity_commit(SwExportIdentity *self)
{
    bool is_accepted = true;
    for (int i = 0; i < FIELD_COUNT; i++) is_accepted &= sw_field_commit(self->fields[i]);
    return is_accepted;
}

static GtkWidget *fields_new(SwExportIdentity *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    g_autoptr(GtkSizeGroup) captions = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (int i = 0; i < FIELD_COUNT; i++) {
        const SwProp *prop = sw_table_find(sw_settings_table(), KEYS[i]);
        GtkWidget *field = sw_field_new(self->editor, prop, apply, self);
        GtkWidget *caption = g_object_new(GTK_TYPE_LABEL, "label", _(prop->label), "xalign", 0.0,
                                          "tooltip-text", _(prop->help), NULL);
        gtk_widget_set_hexpand(field, true);
        gtk_size_group_add_widget(captions, caption);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
        gtk_box_append(GTK_BOX(row), caption);
        gtk_box_append(GTK_BOX(row), field);
        gtk_box_append(GTK_BOX(column), row);
        self->fields[i] = SW_FIELD(field);
    }
    return column;
}

static void finalize(GObject *object)
{
    g_object_unref(SW_EXPORT_IDENTITY(object)->editor);
    G_OBJECT_CLASS(sw_export_identity_parent_class)->finalize(object);
}

static void sw_export_identity_class_init(SwExportIdentityClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_export_identity_init(SwExportIdentity *self)
{
    self->icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", ICON_SIDE, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->icon));
    gtk_widget_add_css_class(GTK_WIDGET(self), "export-identity");
}

SwExportIdentity *sw_export_identity_new(SwEditor *editor)
{
    SwExportIdentity *self = g_object_new(SW_TYPE_EXPORT_IDENTITY, NULL);
    self->editor = g_object_ref(editor);
    gtk_box_append(GTK_BOX(self), fields_new(self));
    update(self);
    sw_follow(editor, "settled", update, self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(show_icon), NULL);
    return self;
}
