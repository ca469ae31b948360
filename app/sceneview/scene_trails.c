/* Over a Play: the way that the selected object takes, and the ghost of the way it took before. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/symbols.h"
#include "app/ui/state/editor_rewind.h"
#include "app/ui/state/editor_trails.h"

#define COLOR_NOW ((SwColor){0xff, 0xe2, 0x7a, 255})

static const double LINE = 2, DASH = 6, BEAD = 2.5, BEAD_GAP = 9, RING = 4.5; /* Points. */
static const double AHEAD = 0.7, GHOST_OPACITY = 0.45;
/* A way is broken where one step covers more of the picture's width than this: that is a jump. */
static const double LONGEST_MOVE = 0.2;
enum { BEAD_STEPS = 6 }; /* Beads come at even times, so their gaps show the speed. */

typedef struct {
    SwView view; /* Of the object's layer, in points. */
    int first, last;
} Stretch;

static bool place_at(const Stretch *stretch, const SwWay *way, int step, SwVec2 *place)
{
    if (!sw_way_point(way, step, place)) return false;
    *place = sw_view_from_world(&stretch->view, *place);
    return true;
}

/* The move that ends in `step`. */
static bool move_at(const Stretch *stretch, const SwWay *way, int step, SwVec2 *from, SwVec2 *to)
{
    if (!place_at(stretch, way, step - 1, from) || !place_at(stretch, way, step, to)) return false;
    double length = sw_vec2_length(sw_vec2_sub(*to, *from));
    return length > 0 && length < stretch->view.width * LONGEST_MOVE;
}

static void draw_line(SwOverlay *overlay, const Stretch *stretch, const SwWay *way, SwColor color)
{
    for (SwPen pen = sw_pen(overlay, color, LINE); sw_pen_next(&pen);) {
        SwVec2 from, to;
        for (int step = stretch->first + 1; step <= stretch->last; step++) {
            if (!move_at(stretch, way, step, &from, &to)) continue;
            sw_pen_line(pen, from, to);
            bool has_room = sw_vec2_length(sw_vec2_sub(to, from)) * BEAD_STEPS >= BEAD_GAP;
            if (step % BEAD_STEPS == 0 && has_room) sw_pen_dot(pen, to, BEAD);
        }
    }
}

/* The dashes are measured from where the way begins, so that they stand still. */
static void draw_dashes(SwOverlay *overlay, const Stretch *stretch, const SwWay *way)
{
    for (SwPen pen = sw_pen(overlay, SW_COLOR_WHITE, LINE); sw_pen_next(&pen);) {
        SwVec2 from, to;
        double gone = 0;
        for (int step = way->first_step + 1; step <= stretch->last; step++) {
            if (!move_at(stretch, way, step, &from, &to)) continue;
            SwVec2 move = sw_vec2_sub(to, from), unit = sw_vec2_unit(move);
            double length = sw_vec2_length(move), phase = fmod(gone, 2 * DASH);
            gone += length;
            for (int i = 0; step > stretch->first && i * 2 * DASH - phase < length; i++) {
                double start = i * 2 * DASH - phase;
                if (start + DASH > 0)
                    sw_pen_line(pen, sw_vec2_along(from, unit, fmax(start, 0)),
                                sw_vec2_along(from, unit, fmin(start + DASH, length)));
            }
        }
    }
}

static void draw_ring(SwOverlay *overlay, const Stretch *stretch, const SwWay *way, int step,
                      SwColor color)
{
    SwVec2 place;
    if (!place_at(stretch, way, step, &place)) return;
    for (SwPen pen = sw_pen(overlay, color, LINE); sw_pen_next(&pen);)
        sw_pen_ring(pen, place, RING);
}

static void draw_ghost(SwSceneView *self, const SwTrail *trail, SwObject *object,
                       const SwView *in_pixels)
{
    SwWorld *world = sw_editor_world(self->editor);
    SwVec2 then, now;
    int step = sw_editor_step(self->editor);
    if (!sw_way_point(&trail->before, step, &then) || !sw_way_point(&trail->now, step, &now))
        return;
    SwVec2 shift = sw_vec2_scale(sw_vec2_sub(then, now), sw_object_layer(world, object).scale);
    if (shift.x != 0 || shift.y != 0)
        sw_renderer_draw_double(self->renderer, world, object->id, shift, in_pixels, GHOST_OPACITY);
}

void sw_scene_view_draw_trails(SwSceneView *self, const SwView *in_pixels, int scale)
{
    const SwTrail *trails[SW_MAX_TRAILS];
    int count = sw_editor_trails(self->editor, trails), step = sw_editor_step(self->editor);
    if (!count) return;
    SwWorld *world = sw_editor_world(self->editor);
    SwView view = {in_pixels->origin, in_pixels->zoom / scale, in_pixels->width / scale,
                   in_pixels->height / scale};
    bool is_live = !sw_editor_is_paused(self->editor) && !sw_editor_is_replaying(self->editor);
    int first = 0, last = 0;
    sw_editor_trail_steps(self->editor, &first, &last);
    SwOverlay *overlay = &self->overlay;
    sw_overlay_begin(overlay, view.width, view.height, scale);
    for (int i = 0; i < count; i++) {
        const SwTrail *trail = trails[i];
        SwVec2 then;
        /* Someone who plays needs no line behind them, unless there is a ghost to race. */
        if (is_live && !sw_way_point(&trail->before, step, &then)) continue;
        SwObject *object = sw_world_object(world, trail->object);
        SwView own = object ? sw_layer_view(sw_object_layer(world, object), &view) : view;
        Stretch all = {own, first, last};
        if (object) draw_ghost(self, trail, object, in_pixels);
        draw_dashes(overlay, &all, &trail->before);
        draw_line(overlay, &(Stretch){own, step, last}, &trail->now,
                  sw_color_greyed(COLOR_NOW, AHEAD));
        draw_line(overlay, &(Stretch){own, first, step}, &trail->now, COLOR_NOW);
        draw_ring(overlay, &all, &trail->before, step, SW_COLOR_WHITE);
        draw_ring(overlay, &all, &trail->now, step, COLOR_NOW);
    }
    sw_renderer_draw_overlay(self->renderer, overlay);
}
