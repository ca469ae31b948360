/* Which part of the picture the canvas shows. */
#include "app/textureview/easel.h"

static const double ZOOMS[] = {0.02, 0.03, 0.05, 0.08, 0.12, 0.18, 0.25, 0.33, 0.5, 0.67, 1, 1.5,
                               2,    3,    4,    6,    8,    12,   16,   24,   32,  48,   64};

/* Points left free around what is fitted; the toolbars take the top. */
static const double FIT_TOP = 52, FIT_MARGIN = 18;

SwVec2 sw_easel_point(SwEasel *self, SwVec2 place)
{
    return sw_view_to_world(&self->state->view, place);
}

SwVec2 sw_easel_place(SwEasel *self, SwVec2 point)
{
    return sw_view_from_world(&self->state->view, point);
}

SwBounds sw_easel_on_screen(SwEasel *self, SwBounds area)
{
    return (SwBounds){sw_easel_place(self, area.min), sw_easel_place(self, area.max)};
}

const SwFrame *sw_easel_frame_at(SwEasel *self, SwVec2 place)
{
    const SwTexture *texture = sw_easel_texture(self);
    SwVec2 point = sw_easel_point(self, place);
    const SwFrame *found = NULL;
    for (int i = 0; texture && i < texture->frame_count && texture->frames[i].y <= point.y; i++) {
        const SwFrame *frame = &texture->frames[i];
        if (sw_bounds_contain(sw_frame_bounds(frame), (SwBounds){point, point}) &&
            (!found || frame->width * frame->height <= found->width * found->height))
            found = frame;
    }
    return found;
}

/* The picture's corner lands on a whole point, so that its pixels are all of one size. */
static void show_at(SwEasel *self, SwVec2 point, SwVec2 place, double zoom)
{
    SwView *view = &self->state->view;
    view->zoom = CLAMP(zoom, ZOOMS[0], ZOOMS[SW_COUNT(ZOOMS) - 1]);
    SwVec2 corner = sw_vec2_sub(place, sw_vec2_scale(point, view->zoom));
    view->origin = sw_vec2_scale((SwVec2){round(corner.x), round(corner.y)}, -1 / view->zoom);
    self->state->is_fitted = false;
}

void sw_easel_pan(SwEasel *self, SwVec2 by)
{
    SwView *view = &self->state->view;
    view->origin = sw_vec2_sub(view->origin, sw_vec2_scale(by, 1 / view->zoom));
    self->state->is_fitted = false;
}

void sw_easel_zoom_to(SwEasel *self, double zoom, SwVec2 pivot)
{
    show_at(self, sw_easel_point(self, pivot), pivot, zoom);
}

void sw_easel_zoom_step(SwEasel *self, bool is_inward, SwVec2 pivot)
{
    double now = self->state->view.zoom;
    for (int i = 0; i < SW_COUNT(ZOOMS); i++) {
        double zoom = ZOOMS[is_inward ? i : SW_COUNT(ZOOMS) - 1 - i];
        if (is_inward ? zoom < now * 1.05 : zoom > now / 1.05) continue;
        sw_easel_zoom_to(self, zoom, pivot);
        return;
    }
}

static SwVec2 middle_of(SwBounds box) { return sw_vec2_scale(sw_vec2_add(box.min, box.max), 0.5); }

static SwBounds room_of(SwEasel *self)
{
    const SwView *view = &self->state->view;
    return (SwBounds){{FIT_MARGIN, FIT_TOP}, {view->width - FIT_MARGIN, view->height - FIT_MARGIN}};
}

static void fit(SwEasel *self, SwBounds area)
{
    SwBounds room = room_of(self);
    double zoom = fmin((room.max.x - room.min.x) / fmax(area.max.x - area.min.x, 1),
                       (room.max.y - room.min.y) / fmax(area.max.y - area.min.y, 1));
    /* Pixel art looks even only at a whole zoom. */
    show_at(self, middle_of(area), middle_of(room), floor(zoom) > zoom * 0.66 ? floor(zoom) : zoom);
}

void sw_easel_fit_picture(SwEasel *self)
{
    const SwTexture *texture = sw_easel_texture(self);
    if (texture) fit(self, sw_frame_bounds(&texture->whole));
    self->state->is_fitted = true;
}

void sw_easel_fit_selection(SwEasel *self)
{
    SwBounds area = SW_BOUNDS_EMPTY;
    for (int i = 0; i < sw_easel_selection_count(self); i++) {
        const SwFrame *frame = sw_easel_selected(self, i);
        if (frame) area = sw_bounds_union(area, sw_frame_bounds(frame));
    }
    if (sw_bounds_is_empty(area))
        sw_easel_fit_picture(self);
    else
        fit(self, sw_bounds_grown(area, 2));
}

void sw_easel_resize(SwEasel *self, double width, double height)
{
    self->state->view.width = width;
    self->state->view.height = height;
    if (self->state->is_fitted) sw_easel_fit_picture(self);
}

void sw_easel_reveal(SwEasel *self, SwBounds area)
{
    const SwView *view = &self->state->view;
    if (!sw_bounds_contain(sw_view_bounds(view), area))
        show_at(self, middle_of(area), middle_of(room_of(self)), view->zoom);
}
