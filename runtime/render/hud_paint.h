/* How texts, panels, bars and buttons are drawn. */
#pragma once

#include "runtime/hud/hud.h"
#include "runtime/render/painter.h"

extern const SwDrawnKind sw_drawn_text, sw_drawn_panel, sw_drawn_bar, sw_drawn_button;

/* From the object's axes to the pixels that are drawn. */
static inline SwTransform sw_painter_to_pixels(const SwPainter *painter)
{
    const SwTransform *own = &painter->transform;
    return (SwTransform){sw_vec2_scale(own->x_axis, painter->view.zoom),
                         sw_vec2_scale(own->y_axis, painter->view.zoom),
                         sw_view_from_world(&painter->view, own->origin)};
}

/* text_paint.c */
void sw_paint_lettering(SwPainter *painter, const SwHudPart *part, const SwLettering *lettering);
/* One character of the default font, stretched over `box`, as far as it lies in `part`. */
void sw_paint_symbol(SwPainter *painter, uint32_t character, SwBounds box, SwBounds part,
                     SwColor color);

/* The part of `to` that corresponds to `part` of `from`. */
static inline SwBounds sw_bounds_mapped(SwBounds part, SwBounds from, SwBounds to)
{
    double x = (to.max.x - to.min.x) / (from.max.x - from.min.x);
    double y = (to.max.y - to.min.y) / (from.max.y - from.min.y);
    return (SwBounds){
        {to.min.x + (part.min.x - from.min.x) * x, to.min.y + (part.min.y - from.min.y) * y},
        {to.min.x + (part.max.x - from.min.x) * x, to.min.y + (part.max.y - from.min.y) * y}};
}

static inline bool sw_bounds_has_area(SwBounds box)
{
    return box.max.x > box.min.x && box.max.y > box.min.y;
}
