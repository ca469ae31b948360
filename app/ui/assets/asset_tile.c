#include "app/ui/assets/asset_tile.h"

#include "app/ui/assets/asset_actions.h"
#include "app/ui/assets/asset_listing.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/state/editor_sound.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { TILE_WIDTH = 68, TILE_HEIGHT = 56 };

struct _SwAssetTile {
    GtkBox parent_instance;
    SwEditor *editor;
    char *entry;
    GtkWidget *thumbnail, *label, *frames;
    GtkWidget *prefab_mark; /* A prefab often has the name and the look of its picture. */
    GtkWidget *start_mark;
};

G_DEFINE_FINAL_TYPE(SwAssetTile, sw_asset_tile, GTK_TYPE_BOX)

typedef struct {
    GtkWidget *widget;
    char *(*folder_of)(GtkWidget *widget);
} Target;

static const char *entry_in(const GValue *dragged)
{
    return dragged ? gtk_string_object_get_string(g_value_get_object(dragged)) : NULL;
}

static gboolean takes(const Target *target, const char *entry)
{
    g_autofree char *folder = target->folder_of(target->widget);
    return folder && !(entry && (sw_entry_is_frame(entry) || g_str_equal(entry, folder)));
}

static GdkDragAction on_motion(GtkDropTarget *drop, double x, double y, const Target *target)
{
    return takes(target, entry_in(gtk_drop_target_get_value(drop))) ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(const Target *target, const GValue *dragged)
{
    g_autofree char *folder = target->folder_of(target->widget);
    return takes(target, entry_in(dragged)) &&
           gtk_widget_activate_action(target->widget, SW_ACTION_MOVE, "(ss)", entry_in(dragged),
                                      folder);
}

void sw_asset_target_install(GtkWidget *widget, char *(*folder_of)(GtkWidget *widget))
{
    GtkDropTarget *drop = gtk_drop_target_new(GTK_TYPE_STRING_OBJECT, GDK_ACTION_COPY);
    Target *target = g_new(Target, 1);
    *target = (Target){widget, folder_of};
    g_object_set_data_full(G_OBJECT(drop), "target", target, g_free);
    gtk_drop_target_set_preload(drop, true);
    g_signal_connect(drop, "enter", G_CALLBACK(on_motion), target);
    g_signal_connect(drop, "motion", G_CALLBACK(on_motion), target);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), target);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drop));
}

static char *own_folder(GtkWidget *tile)
{
    const char *entry = SW_ASSET_TILE(tile)->entry;
    return sw_entry_is_folder(entry) ? g_strdup(entry) : NULL;
}

static void count_frames(SwAssetTile *self)
{
    int count =
        self->entry ? sw_entry_frame_count(sw_editor_project(self->editor), self->entry) : 0;
    gtk_widget_set_visible(self->frames, count > 0);
    if (!count) return;
    g_autofree char *text = g_strdup_printf("%d", count), *title = sw_asset_title(self->entry);
    g_autofree char *name = g_strdup_printf(_("Show the frames of %s"), title);
    gtk_button_set_label(GTK_BUTTON(self->frames), text);
    gtk_widget_set_tooltip_text(self->frames, name);
    sw_set_accessible_name(self->frames, name);
}

static void mark_start(SwAssetTile *self)
{
    gtk_widget_set_visible(self->start_mark,
                           self->entry && sw_asset_is_start_scene(self->editor, self->entry));
}

static void on_changed(SwAssetTile *self, const SwChange *change)
{
    if (change->document && change->document->kind == SW_FILE_TEXTURE) count_frames(self);
    if (change->kind == SW_CHANGE_HISTORY) mark_start(self);
}

void sw_asset_tile_show(SwAssetTile *self, const char *entry)
{
    g_autofree char *name = sw_entry_name(entry);
    g_free(self->entry);
    self->entry = g_strdup(entry);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->thumbnail), entry);
    gtk_label_set_text(GTK_LABEL(self->label), name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), entry);
    sw_set_accessible_name(self, entry);
    gtk_widget_set_visible(self->prefab_mark, sw_file_kind(entry) == SW_FILE_PREFAB);
    mark_start(self);
    count_frames(self);
}

static void show_frames(SwAssetTile *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), SW_ACTION_ENTER, "s", self->entry);
}

static GdkContentProvider *on_drag(SwAssetTile *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(self->thumbnail);
    g_autoptr(GtkStringObject) entry = gtk_string_object_new(self->entry);
    gtk_drag_source_set_icon(source, icon, -8, -8); /* Beside the spot that is aimed at. */
    return gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, entry);
}

static void on_click(SwAssetTile *self, int presses)
{
    if (presses == 1 && sw_file_kind(self->entry) == SW_FILE_SOUND)
        sw_editor_listen(self->editor, self->entry);
}

static void finalize(GObject *object)
{
    g_free(SW_ASSET_TILE(object)->entry);
    g_object_unref(SW_ASSET_TILE(object)->editor);
    G_OBJECT_CLASS(sw_asset_tile_parent_class)->finalize(object);
}

static void sw_asset_tile_class_init(SwAssetTileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static GtkWidget *mark_new(const char *icon, const char *meaning)
{
    GtkWidget *mark = g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "halign", GTK_ALIGN_END,
                                   "valign", GTK_ALIGN_END, "tooltip-text", meaning, NULL);
    gtk_widget_add_css_class(mark, "prefab-mark");
    return mark;
}

static void sw_asset_tile_init(SwAssetTile *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                               "max-width-chars", 1, NULL);
    self->frames = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                "focusable", false, "visible", false, NULL);
    gtk_widget_add_css_class(self->frames, "frame-count");
    g_signal_connect_swapped(self->frames, "clicked", G_CALLBACK(show_frames), self);
    self->prefab_mark = mark_new("sw-prefab-symbolic", _("Prefab"));
    self->start_mark = mark_new("sw-play-symbolic", _("The game starts here"));
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    sw_asset_target_install(GTK_WIDGET(self), own_folder);
}

GtkWidget *sw_asset_tile_new(SwEditor *editor)
{
    SwAssetTile *self = g_object_new(sw_asset_tile_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->thumbnail = sw_thumbnail_new(editor, TILE_WIDTH, TILE_HEIGHT);
    GtkWidget *picture = g_object_new(GTK_TYPE_OVERLAY, "child", self->thumbnail, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(picture), self->frames);
    gtk_overlay_add_overlay(GTK_OVERLAY(picture), self->prefab_mark);
    gtk_overlay_add_overlay(GTK_OVERLAY(picture), self->start_mark);
    gtk_box_append(GTK_BOX(self), picture);
    gtk_box_append(GTK_BOX(self), self->label);
    sw_follow(editor, "changed", on_changed, self);
    return GTK_WIDGET(self);
}
