#include "app/sceneview/scene_view_private.h"

#include "app/tileview/painter.h"
#include "app/ui/state/editor_pick.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/base/number.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

G_DEFINE_FINAL_TYPE(SwSceneView, sw_scene_view, ADW_TYPE_BIN)

bool sw_scene_view_is_editing(SwSceneView *self)
{
    const SwDocument *scene = self->editor ? sw_editor_scene(self->editor) : NULL;
    return scene && !scene->broken && sw_editor_world(self->editor) &&
           sw_editor_mode(self->editor) != SW_MODE_PLAY;
}

void sw_scene_view_follow_frame(SwSceneView *self)
{
    if (!self->follows_frame) return;
    SwView before = self->stage.view;
    sw_stage_fit_game(&self->stage);
    SwVec2 moved = sw_vec2_sub(self->stage.view.origin, before.origin);
    if (!sw_editor_is_dragging(self->editor) || (moved.x == 0 && moved.y == 0)) return;
    /* Following a frame that the drag moves would carry the scene away from under the pointer. */
    self->stage.view = before;
    self->follows_frame = false;
}

void sw_scene_view_refresh(SwSceneView *self)
{
    bool is_editing = sw_scene_view_is_editing(self) && !gtk_widget_get_visible(self->failure);
    sw_scene_view_follow_frame(self);
    gtk_widget_set_visible(self->tool_bar, is_editing);
    gtk_widget_set_visible(self->zoom_bar, is_editing);
    gtk_widget_set_visible(self->hint,
                           is_editing && !sw_item_child_count(sw_editor_scene(self->editor)->root));
    gtk_widget_set_visible(self->pick_hint, is_editing && sw_editor_pick_row(self->editor));
    sw_scene_view_refresh_soft(self);
    if (!is_editing) {
        gtk_widget_set_cursor(self->area, NULL);
        gtk_widget_set_tooltip_text(self->area, NULL);
    }
    sw_scene_view_refresh_bars(self);
    gtk_gl_area_queue_render(GTK_GL_AREA(self->area));
}

void sw_scene_view_moved(SwSceneView *self)
{
    self->follows_frame = false;
    sw_scene_view_refresh(self);
}

void sw_scene_view_fit_frame(SwSceneView *self)
{
    self->follows_frame = true;
    sw_scene_view_refresh(self);
}

/* False, with the view left alone, unless the game's frame would miss a part of the open prefab. */
static bool fit_outlying_prefab(SwSceneView *self)
{
    SwStage *stage = &self->stage;
    const SwItem *asset = self->scene ? sw_document_asset(self->scene) : NULL;
    SwObject *top = asset ? sw_editor_find_object(self->editor, sw_item_id(asset)) : NULL;
    if (!top || stage->view.width <= 0) return false;
    SwBounds extent = sw_stage_extent(stage, top);
    if (sw_bounds_contain(sw_stage_game_frame(stage), extent)) return false;
    sw_stage_fit_game(stage);
    sw_stage_fit(stage, extent, stage->view.zoom);
    return true;
}

static void on_scene_changed(SwSceneView *self)
{
    SwView *view = &self->stage.view;
    if (self->follows_frame)
        g_hash_table_remove(self->views, self->scene);
    else if (self->scene)
        g_hash_table_insert(self->views, self->scene, g_memdup2(view, sizeof *view));
    self->scene = sw_editor_scene(self->editor);
    const SwView *left = g_hash_table_lookup(self->views, self->scene);
    if (left) *view = (SwView){left->origin, left->zoom, view->width, view->height};
    self->follows_frame = !left && !fit_outlying_prefab(self);
    self->tool->leave(self->tool);
    sw_scene_view_refresh(self);
}

static void on_run_changed(SwSceneView *self)
{
    self->tool->leave(self->tool);
    sw_scene_view_refresh(self);
}

static SwBounds screen_bounds(SwSceneView *self, SwObject *object)
{
    SwStage *stage = &self->stage;
    sw_stage_place_icons(stage);
    for (int i = 0; i < arrcount(stage->icons); i++) {
        SwVec2 centre = stage->icons[i].centre;
        if (stage->icons[i].object == object)
            return sw_bounds_grown((SwBounds){centre, centre}, SW_ICON_ROOM / 2.0);
    }
    return sw_stage_to_screen(stage, sw_stage_extent(stage, object));
}

static graphene_rect_t *locate(SwSceneView *self, const char *name)
{
    SwWorld *world = sw_editor_world(self->editor);
    if (!world || self->stage.view.width <= 0) return NULL;
    SwStage *stage = &self->stage;
    SwView edited = stage->view;
    if (sw_editor_mode(self->editor) == SW_MODE_PLAY) {
        int scale = gtk_widget_get_scale_factor(self->area);
        SwView game = sw_view_of_world(world, edited.width * scale, edited.height * scale);
        stage->view = (SwView){game.origin, game.zoom / scale, edited.width, edited.height};
    }
    SwBounds box = SW_BOUNDS_EMPTY;
    SwVec2 point;
    const char *rest = sw_number_read(name, &point.x);
    SwObject *object = sw_world_find_path(world, name);
    if (object)
        box = screen_bounds(self, object);
    else if (rest && *rest == ',' && sw_number_parse(rest + 1, &point.y))
        box = sw_stage_to_screen(stage, (SwBounds){point, point});
    stage->view = edited;
    if (sw_bounds_is_empty(box)) return NULL;
    return graphene_rect_init(graphene_rect_alloc(), (float)box.min.x, (float)box.min.y,
                              (float)(box.max.x - box.min.x), (float)(box.max.y - box.min.y));
}

static void snapshot_view(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GTK_WIDGET_CLASS(sw_scene_view_parent_class)->snapshot(widget, snapshot);
    sw_scene_view_draw_labels(SW_SCENE_VIEW(widget), snapshot);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SW_SCENE_VIEW(widget)->area);
}

static void dispose(GObject *object)
{
    SwSceneView *self = SW_SCENE_VIEW(object);
    if (self->editor) {
        g_signal_handlers_disconnect_by_data(self->editor, self);
        g_signal_handlers_disconnect_by_data(sw_tile_painter_of(self->editor), self);
        sw_editor_cancel_drag(self->editor);
    }
    G_OBJECT_CLASS(sw_scene_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwSceneView *self = SW_SCENE_VIEW(object);
    self->tool->free(self->tool);
    sw_stage_clear(&self->stage);
    sw_overlay_free(&self->overlay);
    g_hash_table_unref(self->views);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_scene_view_parent_class)->finalize(object);
}

static void sw_scene_view_class_init(SwSceneViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_view;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sceneview");
    g_signal_new_class_handler("locate", SW_TYPE_SCENE_VIEW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                               G_CALLBACK(locate), NULL, NULL, NULL, GRAPHENE_TYPE_RECT, 1,
                               G_TYPE_STRING);
}

static void sw_scene_view_init(SwSceneView *self)
{
    self->views = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->area = g_object_new(GTK_TYPE_GL_AREA, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                              "height-request", 120, NULL);
    sw_set_accessible_name(self->area, _("Scene view"));
    self->hint = g_object_new(
        GTK_TYPE_LABEL, "label",
        _("This scene is empty.\nDrop a picture here, or right-click to add an object."), "justify",
        GTK_JUSTIFY_CENTER, "wrap", TRUE, "can-target", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
        GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->hint, "scene-hint");
    self->failure = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "sw-error-symbolic", "title",
                                 _("The scene cannot be drawn"), "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->failure, "compact");
    gtk_widget_add_css_class(self->failure, "background");
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *sw_scene_view_new(SwEditor *editor)
{
    SwSceneView *self = g_object_new(SW_TYPE_SCENE_VIEW, NULL);
    self->editor = g_object_ref(editor);
    sw_stage_init(&self->stage, editor);
    self->tool = sw_select_tool_new(&self->stage, self->tool_kind);
    sw_scene_view_install_drawing(self);
    sw_scene_view_install_input(self);
    sw_scene_view_install_drops(self);
    sw_scene_view_install_painting(self);
    sw_scene_view_install_picks(self);
    sw_scene_view_install_bars(self);
    sw_scene_view_install_game(self);
    sw_scene_view_install_object_commands(self);
    sw_scene_view_install_corners(self);
    sw_scene_view_install_soft(self);
    sw_scene_view_install_previews(self);

    GtkOverlay *layers = GTK_OVERLAY(gtk_overlay_new());
    gtk_overlay_set_child(layers, self->area);
    GtkWidget *floating[] = {self->hint,     self->pick_hint, self->point_hint, self->soft_bar,
                             self->tool_bar, self->zoom_bar,  self->game_bar,   self->failure};
    for (int i = 0; i < SW_COUNT(floating); i++) gtk_overlay_add_overlay(layers, floating[i]);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(layers));

    g_signal_connect_swapped(editor, "settled", G_CALLBACK(sw_scene_view_refresh), self);
    g_signal_connect_swapped(editor, "selection-changed", G_CALLBACK(sw_scene_view_refresh), self);
    g_signal_connect_swapped(editor, "scene-changed", G_CALLBACK(on_scene_changed), self);
    g_signal_connect_swapped(editor, "run-changed", G_CALLBACK(on_run_changed), self);
    for (const char *const *name = SW_KEYS("stepped", "glided", "trails-changed"); *name; name++)
        sw_follow(editor, *name, gtk_gl_area_queue_render, self->area);
    on_scene_changed(self);
    return GTK_WIDGET(self);
}
