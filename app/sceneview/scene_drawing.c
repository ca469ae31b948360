/* The scene view's GL area, and the text over it. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/icon_sheet.h"
#include "app/sceneview/symbols.h"
#include "app/ui/state/editor_profile.h"
#include "app/ui/state/editor_rewind.h"
#include "core/base/containers.h"
#include "core/base/number.h"

static const double BELOW_BARS = 44, LABEL_MARGIN = 8; /* Points. */
static const double LABEL_DROP = 14; /* Points; clear of the icons on the frame's corner. */

static GdkGLContext *new_context(GtkGLArea *area, GdkGLAPI api, int minor, GError **error)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(area)));
    g_autoptr(GdkGLContext) context = gdk_surface_create_gl_context(surface, error);
    if (!context) return NULL;
    gdk_gl_context_set_allowed_apis(context, api);
    gdk_gl_context_set_required_version(context, 3, minor);
    return gdk_gl_context_realize(context, error) ? g_steal_pointer(&context) : NULL;
}

/* The renderer takes GL 3.3 or GLES 3.0, but GtkGLArea by itself tries only one of them. */
static GdkGLContext *on_create_context(GtkGLArea *area)
{
    g_autoptr(GError) error = NULL;
    GdkGLContext *context = new_context(area, GDK_GL_API_GL, 3, NULL);
    if (!context) context = new_context(area, GDK_GL_API_GLES, 0, &error);
    if (!context) {
        gtk_gl_area_set_error(area, error);
        g_signal_stop_emission_by_name(area, "create-context");
    }
    return context;
}

static void on_realize(GtkGLArea *area, SwSceneView *self)
{
    gtk_gl_area_make_current(area);
    const GError *refusal = gtk_gl_area_get_error(area);
    SwError err = {0};
    self->renderer = refusal ? NULL : sw_renderer_new(&err);
    self->icon_scale = 0;
    if (self->renderer) return;
    g_autofree char *cause = g_markup_escape_text(refusal ? refusal->message : err.cause, -1);
    adw_status_page_set_description(ADW_STATUS_PAGE(self->failure), cause);
    gtk_widget_show(self->failure);
}

static void on_unrealize(GtkGLArea *area, SwSceneView *self)
{
    if (!self->renderer) return;
    gtk_gl_area_make_current(area);
    g_clear_pointer(&self->renderer, sw_renderer_free);
}

static gboolean refresh_bars(gpointer self)
{
    if (gtk_widget_get_root(self)) sw_scene_view_refresh_bars(self);
    return G_SOURCE_REMOVE;
}

/* This comes in the middle of a frame, when no label may change. */
static void on_resize(GtkGLArea *area, int width, int height, SwSceneView *self)
{
    self->stage.view.width = gtk_widget_get_width(self->area);
    self->stage.view.height = gtk_widget_get_height(self->area);
    if (!self->follows_frame) return;
    sw_stage_fit_game(&self->stage);
    g_idle_add_full(G_PRIORITY_DEFAULT, refresh_bars, g_object_ref(self), g_object_unref);
}

static void draw_edited(SwSceneView *self, SwWorld *world, int scale)
{
    const SwView *view = &self->stage.view;
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    if (self->icon_scale != scale) {
        SwPixels sheet = sw_icon_sheet_make(self->area);
        sw_renderer_set_stamps(self->renderer, &sheet);
        self->icon_scale = scale;
    }
    sw_overlay_begin(&self->overlay, view->width, view->height, scale);
    sw_overlay_rectangle(&self->overlay,
                         sw_stage_to_screen(&self->stage, sw_stage_game_frame(&self->stage)),
                         sw_game_background(settings));
    sw_renderer_draw_overlay(self->renderer, &self->overlay);

    SwView in_pixels = {view->origin, view->zoom * scale, view->width * scale,
                        view->height * scale};
    sw_renderer_draw_world(self->renderer, world, &in_pixels, SW_DRAW_PLACEHOLDERS);
    sw_scene_view_draw_ghost(self, &in_pixels);

    sw_overlay_begin(&self->overlay, view->width, view->height, scale);
    sw_symbols_draw(&self->stage, &self->overlay, self->tool->hovered, self->drop_target);
    self->tool->draw(self->tool, &self->overlay);
    sw_renderer_draw_overlay(self->renderer, &self->overlay);
}

static void draw_played(SwSceneView *self, SwWorld *world, int scale)
{
    int width = gtk_widget_get_width(self->area) * scale;
    int height = gtk_widget_get_height(self->area) * scale;
    /* A recorded step has the screen that it had then. */
    if (sw_editor_step(self->editor) == sw_editor_last_step(self->editor))
        sw_world_fit_window(world, width, height);
    sw_renderer_draw_game(self->renderer, world, width, height);
    if (width <= 0 || height <= 0) return;
    SwView view = sw_view_of_world(world, width, height);
    sw_scene_view_draw_trails(self, &view, scale);
}

static gboolean on_render(GtkGLArea *area, GdkGLContext *context, SwSceneView *self)
{
    if (!self->renderer) return TRUE;
    SwWorld *world = sw_editor_world(self->editor);
    int scale = gtk_widget_get_scale_factor(self->area);
    sw_renderer_clear(self->renderer, SW_COLOR_CANVAS);
    sw_renderer_set_host(self->renderer,
                         (SwRenderHost){scale, sw_editor_ms_per_step(self->editor)});
    sw_scene_view_dim_maps(self);
    sw_scene_view_follow_frame(self);
    if (sw_scene_view_is_editing(self))
        draw_edited(self, world, scale);
    else if (sw_editor_mode(self->editor) == SW_MODE_PLAY)
        draw_played(self, world, scale);
    sw_editor_set_draw_calls(self->editor, sw_renderer_stats(self->renderer).draw_calls);
    return TRUE;
}

void sw_scene_view_install_drawing(SwSceneView *self)
{
    sw_icon_sheet_prepare(self->area);
    g_signal_connect(self->area, "create-context", G_CALLBACK(on_create_context), NULL);
    g_signal_connect(self->area, "realize", G_CALLBACK(on_realize), self);
    g_signal_connect(self->area, "unrealize", G_CALLBACK(on_unrealize), self);
    g_signal_connect(self->area, "resize", G_CALLBACK(on_resize), self);
    g_signal_connect(self->area, "render", G_CALLBACK(on_render), self);
}

static void draw_label(SwSceneView *self, GtkSnapshot *snapshot, const char *text, SwVec2 place,
                       float opacity)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    place.x = fmin(place.x, self->stage.view.width - width - LABEL_MARGIN);
    place.y = fmin(place.y, self->stage.view.height - height - LABEL_MARGIN);
    GskRoundedRect plate;
    gsk_rounded_rect_init_from_rect(
        &plate, &GRAPHENE_RECT_INIT(-6, -2, (float)width + 12, (float)height + 4), 5);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)round(place.x), (float)round(place.y)));
    gtk_snapshot_push_rounded_clip(snapshot, &plate);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.08F, 0.07F, 0.12F, opacity * opacity * 0.9F},
                              &plate.bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_layout(snapshot, layout, &(GdkRGBA){1, 1, 1, opacity});
    gtk_snapshot_restore(snapshot);
}

static void draw_caption(SwSceneView *self, GtkSnapshot *snapshot, const SwCaption *caption)
{
    SwBounds in_view = {{0, 0}, {self->stage.view.width, self->stage.view.height}};
    if (!sw_bounds_contain(in_view, (SwBounds){caption->place, caption->place})) return;
    g_autofree char *markup = g_markup_printf_escaped("<b>%s</b>", caption->text);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    pango_layout_set_markup(layout, markup, -1);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    SwVec2 centre = {caption->place.x + caption->away.x * width / 2,
                     caption->place.y + caption->away.y * height / 2};
    if (centre.y < BELOW_BARS ||
        sw_scene_view_soft_covers(self, sw_bounds_grown((SwBounds){centre, centre}, height / 2.0)))
        return;
    SwColor color = caption->color;
    GdkRGBA paler = {(float)(color.red + 255) / 510, (float)(color.green + 255) / 510,
                     (float)(color.blue + 255) / 510, 1};
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)round(centre.x - width / 2.0),
                                                          (float)round(centre.y - height / 2.0)));
    gtk_snapshot_push_shadow(snapshot, &(GskShadow){{0.08F, 0.07F, 0.12F, 0.9F}, 0, 1, 0}, 1);
    gtk_snapshot_append_layout(snapshot, layout, &paler);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_restore(snapshot);
}

void sw_scene_view_draw_labels(SwSceneView *self, GtkSnapshot *snapshot)
{
    if (!self->renderer || !sw_scene_view_is_editing(self)) return;
    const SwSettings *settings = sw_project_settings(sw_editor_project(self->editor));
    SwBounds frame = sw_stage_to_screen(&self->stage, sw_stage_game_frame(&self->stage));
    g_autofree char *size = g_strconcat(sw_number_print(settings->width).text, " × ",
                                        sw_number_print(settings->height).text, NULL);
    double indent = sw_world_camera(sw_editor_world(self->editor)) ? 40 : 12; /* Past its icon. */
    if (sw_stage_frame_has_label(&self->stage))
        draw_label(self, snapshot, size, sw_vec2_add(frame.min, (SwVec2){indent, LABEL_DROP}),
                   0.65F);
    for (int i = 0; i < arrcount(self->stage.captions); i++)
        draw_caption(self, snapshot, &self->stage.captions[i]);
    if (self->tool->readout[0])
        draw_label(self, snapshot, self->tool->readout,
                   sw_vec2_add(self->pointer, (SwVec2){22, 20}), 1);
}
