/* Takes assets from the project and files from other programs. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/placing.h"
#include "app/ui/assets/asset_import.h"
#include "app/ui/drawer/replay_open.h"
#include "core/project/object_edits.h"

static const char *asset_in(const GValue *value)
{
    if (!value || !G_VALUE_HOLDS(value, GTK_TYPE_STRING_OBJECT)) return NULL;
    return gtk_string_object_get_string(g_value_get_object(value));
}

static void light_up(SwSceneView *self, const SwObject *object)
{
    SwObjectId id = object ? object->id : SW_NO_OBJECT;
    if (!sw_object_id_equal(id, self->drop_target)) gtk_widget_queue_draw(self->area);
    self->drop_target = id;
}

static GdkDragAction on_motion(GtkDropTarget *target, double x, double y, SwSceneView *self)
{
    const char *asset = asset_in(gtk_drop_target_get_value(target));
    if (asset && !sw_scene_view_is_editing(self)) return 0;
    const SwObject *under = asset ? sw_placing_target(&self->stage, asset, (SwVec2){x, y}) : NULL;
    light_up(self, under);
    return !asset || under || sw_asset_can_be_placed(asset) ? GDK_ACTION_COPY : 0;
}

static void on_leave(SwSceneView *self) { light_up(self, NULL); }

static bool drop_files(SwSceneView *self, const GSList *files, SwVec2 place)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; files; files = files->next) {
        /* For a file that is not on this machine, its address makes the message. */
        g_autofree char *path = g_file_get_path(files->data);
        g_autofree char *address = g_file_get_uri(files->data);
        g_strv_builder_add(builder, path ? path : address);
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    return sw_place_files(&self->stage, (const char *const *)paths, place);
}

static void place_imported(GtkWidget *view, const char *const *pictures, SwVec2 place)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    if (sw_scene_view_is_editing(self)) sw_place_pictures(&self->stage, pictures, place);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        SwSceneView *self)
{
    light_up(self, NULL);
    const char *asset = asset_in(value);
    if (!asset && sw_replay_take_drop(self->stage.editor, value)) return TRUE;
    if (!asset && (!sw_scene_view_is_editing(self) || sw_drop_has_sources(value))) {
        sw_assets_import_drop_at(GTK_WIDGET(self), self->stage.editor, value,
                                 (SwImportLanding){place_imported, {x, y}});
        return TRUE;
    }
    if (!sw_scene_view_is_editing(self)) return FALSE;
    gtk_widget_grab_focus(self->area);
    return asset ? sw_place_asset(&self->stage, asset, (SwVec2){x, y})
                 : drop_files(self, g_value_get_boxed(value), (SwVec2){x, y});
}

/* Only an asset is read while it hovers: another program's files are not needed before the drop. */
static void add_target(SwSceneView *self, GType type, bool preloads)
{
    GtkDropTarget *target = gtk_drop_target_new(type, GDK_ACTION_COPY);
    gtk_drop_target_set_preload(target, preloads);
    g_signal_connect(target, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(target));
}

void sw_scene_view_install_drops(SwSceneView *self)
{
    add_target(self, GTK_TYPE_STRING_OBJECT, true);
    add_target(self, GDK_TYPE_FILE_LIST, false);
}
