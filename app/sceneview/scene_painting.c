/* The scene view while a painting tool is in hand: its keys, and the ghost of what it would paint.
 */
#include "app/sceneview/scene_view_private.h"

#include "app/tileview/paint_commands.h"
#include "app/tileview/paint_tool.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/state/editor_pick.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/properties/tilemap.h"

#include <glib/gi18n.h>

static const double GHOST_OPACITY = 0.7, DIMMED_OPACITY = 0.3;
static const double CURSOR_MARGIN = 56; /* Points that the keys keep the cell from the edges. */

static SwTilePainter *painter_of(SwSceneView *self) { return sw_tile_painter_of(self->editor); }
static bool is_editing(GtkWidget *view) { return sw_scene_view_is_editing(SW_SCENE_VIEW(view)); }
static bool paints(GtkWidget *view) { return SW_SCENE_VIEW(view)->is_painting; }

static void add_first_map(SwEditor *editor)
{
    SwTilePainter *painter = sw_tile_painter_of(editor);
    sw_tile_painter_add_map(painter);
    sw_tile_painter_use(painter, SW_PAINT_BRUSH);
}

static void start_painting(GtkWidget *view)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    SwTilePainter *painter = painter_of(self);
    if (painter->map || sw_tile_painter_switch_map(painter, 0)) {
        sw_tile_painter_use(painter, SW_PAINT_BRUSH);
        return;
    }
    SwPicker *picker = sw_picker_new(self->editor, NULL, NULL);
    sw_picker_add_question(picker,
                           _("Tiles are painted on a tilemap, and there is none here yet."));
    sw_picker_add(picker, &(SwPickerEntry){.label = _("Add a tilemap"),
                                           .icon = "sw-tilemap-symbolic",
                                           .run = add_first_map});
    sw_picker_show(picker, self->tool_bar, NULL, NULL);
}

static const SwCommand WINDOW_COMMANDS[] = {
    {"view.paint", N_("Paint tiles"), "b", start_painting, is_editing, paints},
};

static void follow_painter(SwSceneView *self)
{
    bool is_painting = painter_of(self)->tool != SW_PAINT_NONE;
    if (is_painting != self->is_painting) {
        self->is_painting = self->stage.has_other_grid = is_painting;
        self->is_pressed = false;
        sw_editor_cancel_drag(self->editor);
        if (is_painting) sw_editor_cancel_pick(self->editor);
        if (is_painting) sw_editor_edit_point_row(self->editor, NULL);
        self->tool->free(self->tool);
        self->tool = is_painting ? sw_paint_tool_new(&self->stage)
                                 : sw_select_tool_new(&self->stage, self->tool_kind);
    }
    sw_scene_view_refresh(self);
}

/* A tilemap can be selected while a picture's tab covers the scene. */
static void on_taken_up(SwSceneView *self)
{
    if (sw_editor_picture(self->editor))
        sw_editor_show(self->editor, sw_editor_scene(self->editor)->path, NULL);
    gtk_widget_grab_focus(self->area);
}

void sw_scene_view_stop_painting(SwSceneView *self)
{
    if (self->is_painting) sw_tile_painter_use(painter_of(self), SW_PAINT_NONE);
}

static void step(SwSceneView *self, SwGridPoint by)
{
    SwView *view = &self->stage.view;
    SwVec2 place = sw_paint_tool_step(self->tool, by);
    double margin = fmin(CURSOR_MARGIN, fmin(view->width, view->height) / 2);
    self->pointer = (SwVec2){CLAMP(place.x, margin, view->width - margin),
                             CLAMP(place.y, margin, view->height - margin)};
    SwVec2 beyond = sw_vec2_sub(place, self->pointer);
    if (beyond.x == 0 && beyond.y == 0) return;
    view->origin = sw_view_to_world(view, beyond);
    sw_scene_view_moved(self);
}

/* Ends the drag, else the selection of cells, else painting. */
static void escape(SwSceneView *self)
{
    SwTilePainter *painter = painter_of(self);
    if (sw_editor_cancel_drag(self->editor)) return;
    if (sw_tile_painter_has_selection(painter))
        sw_tile_painter_select(painter, (SwCellRange){0});
    else
        sw_scene_view_stop_painting(self);
}

static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType held,
                       SwSceneView *self)
{
    if (!self->is_painting) return FALSE;
    SwGridPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                       (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if (key == GDK_KEY_Escape)
        escape(self);
    else if (self->is_pressed) /* No command may edit inside the stroke's step. */
        return !(held & GDK_CONTROL_MASK && key == GDK_KEY_z);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        sw_paint_tool_enter(self->tool, held & GDK_SHIFT_MASK);
    else if ((way.x || way.y) && !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        step(self, way);
    else
        return FALSE;
    sw_scene_view_refresh(self);
    return TRUE;
}

static void on_motion(SwSceneView *self)
{
    if (self->is_painting && sw_paint_tool_looks_different(self->tool))
        gtk_widget_queue_draw(self->area);
}

static void on_leave(SwSceneView *self)
{
    if (!self->is_painting) return;
    self->tool->leave(self->tool);
    gtk_widget_queue_draw(self->area);
}

void sw_scene_view_dim_maps(SwSceneView *self)
{
    SwTilePainter *painter = painter_of(self);
    const SwObject *map = sw_scene_view_is_editing(self) && painter->dims_others
                              ? sw_tile_painter_map(painter)
                              : NULL;
    sw_renderer_single_out(self->renderer, map ? map->id : SW_NO_OBJECT, DIMMED_OPACITY);
}

void sw_scene_view_draw_ghost(SwSceneView *self, const SwView *in_pixels)
{
    SwObject *map = self->is_painting ? sw_tile_painter_map(painter_of(self)) : NULL;
    if (!map) return;
    SwTransform to_world = sw_stage_transform(&self->stage, map);
    const SwSketchCell *ghost = sw_paint_tool_ghost(self->tool);
    SwLooseFrame *frames = NULL;
    for (int i = 0; i < hmlen(ghost); i++) {
        SwBrushTile tile = ghost[i].value;
        SwFrame frame;
        if (!tile.asset ||
            !sw_project_frame(sw_editor_project(self->editor), tile.asset, &frame, NULL))
            continue;
        SwTransform to_map =
            sw_tilemap_tile_transform(&map->props.tilemap, ghost[i].key.x, ghost[i].key.y,
                                      tile.flips, (SwVec2){frame.width, frame.height});
        arrput(frames, ((SwLooseFrame){frame, sw_transform_combine(&to_world, &to_map)}));
    }
    sw_renderer_draw_frames(self->renderer, frames, arrcount(frames), in_pixels, GHOST_OPACITY);
    arrfree(frames);
}

void sw_scene_view_install_painting(SwSceneView *self)
{
    SwTilePainter *painter = painter_of(self);
    sw_commands_install_global(GTK_WIDGET(self), N_("Scene view"), WINDOW_COMMANDS,
                               SW_COUNT(WINDOW_COMMANDS));
    sw_paint_commands_install(self->area, painter, true);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->area, keys);
    /* On the view, which hears of a motion after its area has told the tool. */
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    sw_follow(painter, "changed", follow_painter, self);
    sw_follow(painter, "taken-up", on_taken_up, self);
}
