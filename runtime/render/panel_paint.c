/* Panels, buttons and bars. Each face is nine slices, of a picture or of a rounded square. */
#include "runtime/render/hud_paint.h"

#include "runtime/hud/buttons.h"

static const SwColor WHITE = {255, 255, 255, 255};
static const double LARGEST_CORNER = 128; /* Painted pixels. A larger one is stretched. */
enum { HEART = 0x2665, SLICE_COUNT = 9 };

typedef struct {
    const SwText *picture;
    double border, border_scale, corner_radius;
    SwColor color; /* The picture's tint, if there is one. */
} Face;

static SwBounds slice_of(SwBounds box, double border, int index)
{
    double xs[] = {box.min.x, box.min.x + border, box.max.x - border, box.max.x};
    double ys[] = {box.min.y, box.min.y + border, box.max.y - border, box.max.y};
    int column = index % 3, row = index / 3;
    return (SwBounds){{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
}

static double shorter_side(SwBounds box)
{
    return sw_min(box.max.x - box.min.x, box.max.y - box.min.y);
}

/* Moves the sides of an upright box onto whole pixels, so that none is blurred. */
static SwBounds on_pixels(const SwPainter *painter, SwBounds box)
{
    SwTransform to_pixels = sw_painter_to_pixels(painter), back;
    if (to_pixels.x_axis.y != 0 || to_pixels.y_axis.x != 0 ||
        !sw_transform_invert(&to_pixels, &back))
        return box;
    box = sw_transform_bounds(&to_pixels, box);
    return sw_transform_bounds(&back, (SwBounds){{floor(box.min.x + 0.5), floor(box.min.y + 0.5)},
                                                 {floor(box.max.x + 0.5), floor(box.max.y + 0.5)}});
}

/* In all of these, only what lies in `part` is drawn. */
static void paint_picture(SwPainter *painter, SwFrame frame, SwBounds source, SwBounds box,
                          SwBounds part, SwColor color)
{
    part = sw_bounds_common(box, part);
    if (!sw_bounds_has_area(part)) return;
    source = sw_bounds_mapped(part, box, source);
    frame.x = source.min.x;
    frame.y = source.min.y;
    frame.width = source.max.x - source.min.x;
    frame.height = source.max.y - source.min.y;
    sw_paint_quad(painter, &(SwQuad){sw_quad_place(&painter->transform, part), &frame, color});
}

static void paint_sliced(SwPainter *painter, const SwFrame *frame, const Face *face, SwBounds box,
                         SwBounds part)
{
    SwBounds source = sw_frame_bounds(frame);
    double side = shorter_side(source);
    double border = sw_min(isnan(face->border) ? floor(side / 3) : face->border, (side - 1) / 2);
    double drawn = sw_min(border * face->border_scale, shorter_side(box) / 2);
    for (int i = 0; i < SLICE_COUNT; i++)
        paint_picture(painter, *frame, slice_of(source, border, i),
                      on_pixels(painter, slice_of(box, drawn, i)), part, face->color);
}

/* With an `edge`, only a line that thick along the sides. */
static void paint_rounded(SwPainter *painter, SwBounds box, SwBounds part, double radius,
                          double edge, SwColor color)
{
    SwTransform to_pixels = sw_painter_to_pixels(painter);
    double zoom = sw_max(sw_vec2_length(to_pixels.x_axis), sw_vec2_length(to_pixels.y_axis));
    double most = shorter_side(box) / 2;
    radius = sw_min(radius, most);
    edge = sw_min(edge, most);
    zoom = sw_min(zoom, LARGEST_CORNER / sw_max(radius, edge));
    if (!color.alpha || !(zoom > 0) || !isfinite(zoom * most)) return;
    double radius_px = floor(radius * zoom + 1e-6), edge_px = ceil(edge * zoom - 0.25);
    if (edge > 0) edge_px = sw_max(edge_px, 1);
    SwBounds source;
    if (!sw_glyph_atlas_rounded(painter->glyphs, (int)radius_px, (int)edge_px, &source)) return;
    double corner = sw_max(radius_px, edge_px);
    for (int i = 0; i < SLICE_COUNT; i++) {
        SwBounds slice = slice_of(box, sw_min(corner / zoom, most), i);
        SwBounds shown = sw_bounds_common(slice, part), read = slice_of(source, corner, i);
        if (!sw_bounds_has_area(shown)) continue;
        /* What stretches reads the middle alone, or filtering would smear the corners into it. */
        if (i % 3 == 1) read.min.x = read.max.x = read.min.x + 1;
        if (i / 3 == 1) read.min.y = read.max.y = read.min.y + 1;
        SwTransform place = sw_quad_place(&to_pixels, shown);
        sw_paint_glyph(painter, &place, sw_bounds_mapped(shown, slice, read), color);
    }
}

static bool is_given(const SwText *picture) { return *sw_text_chars(picture) != '\0'; }

static void paint_face(SwPainter *painter, const Face *face, SwBounds box, SwBounds part)
{
    if (!sw_bounds_has_area(box)) return;
    box = on_pixels(painter, box);
    part = on_pixels(painter, part);
    const SwFrame *frame = sw_painter_frame(painter, sw_text_chars(face->picture));
    if (frame->picture)
        paint_sliced(painter, frame, face, box, part);
    else
        paint_rounded(painter, box, part, face->corner_radius, 0, face->color);
}

static Face face_of(const SwPanel *panel)
{
    return (Face){panel->picture, panel->border, panel->border_scale, panel->corner_radius,
                  is_given(panel->picture) ? panel->tint : panel->color};
}

static void paint_panel_with(SwPainter *painter, const Face *face)
{
    const SwPanel *panel = sw_props_panel(&painter->object->props);
    SwBounds box = sw_hud_part(painter->world, painter->object)->box;
    paint_face(painter, face, box, box);
    box = on_pixels(painter, box);
    if (panel->edge > 0 && !is_given(panel->picture))
        paint_rounded(painter, box, box, panel->corner_radius, panel->edge, panel->edge_color);
}

static void paint_panel(SwPainter *painter)
{
    Face face = face_of(&painter->object->props.panel);
    paint_panel_with(painter, &face);
}

static SwColor dimmed(SwColor color, double light, double opacity)
{
    return (SwColor){(uint8_t)(color.red * light), (uint8_t)(color.green * light),
                     (uint8_t)(color.blue * light), (uint8_t)(color.alpha * opacity)};
}

static Face button_face(const SwButtonObject *button, SwButtonLook look)
{
    const SwText *pictures[] = {NULL, button->focused_picture, button->pressed_picture,
                                button->unavailable_picture};
    const SwColor colors[] = {button->panel.color, button->focused_color, button->pressed_color,
                              button->unavailable_color};
    const double lights[] = {is_given(button->focused_picture) ? 1 : 0.78, 1, 0.62, 0.78};
    Face face = face_of(&button->panel);
    if (!is_given(face.picture))
        face.color = colors[look];
    else if (is_given(pictures[look]))
        face.picture = pictures[look];
    else
        face.color = dimmed(face.color, lights[look], look == SW_LOOK_UNAVAILABLE ? 0.5 : 1);
    return face;
}

static void paint_button(SwPainter *painter)
{
    const SwButtonObject *button = &painter->object->props.button;
    SwButtonLook look = sw_button_look(painter->world, painter->object);
    Face face = button_face(button, look);
    paint_panel_with(painter, &face);
    SwPainter for_text = *painter;
    if (look == SW_LOOK_UNAVAILABLE) for_text.opacity *= 0.45;
    sw_paint_lettering(&for_text, sw_hud_part(painter->world, painter->object), &button->lettering);
}

/* The stretch of `box` between two distances from the side at which a bar begins. */
static SwBounds stretch_of(SwBounds box, SwBarDirection direction, double from, double to)
{
    switch (direction) {
    case SW_BAR_RIGHT:
        return (SwBounds){{box.min.x + from, box.min.y}, {box.min.x + to, box.max.y}};
    case SW_BAR_LEFT: return (SwBounds){{box.max.x - to, box.min.y}, {box.max.x - from, box.max.y}};
    case SW_BAR_UP: return (SwBounds){{box.min.x, box.max.y - to}, {box.max.x, box.max.y - from}};
    default: return (SwBounds){{box.min.x, box.min.y + from}, {box.max.x, box.min.y + to}};
    }
}

static double length_of(SwBounds box, const SwBar *bar)
{
    return sw_bar_is_level(bar) ? box.max.x - box.min.x : box.max.y - box.min.y;
}

static SwBounds full_part(SwBounds box, const SwBar *bar, double share)
{
    return stretch_of(box, bar->direction, 0, length_of(box, bar) * sw_min(sw_max(share, 0), 1));
}

static void paint_icon(SwPainter *painter, const SwText *picture, SwBounds box, SwBounds part,
                       SwColor color)
{
    const SwFrame *frame = sw_painter_frame(painter, sw_text_chars(picture));
    if (frame->picture)
        paint_picture(painter, *frame, sw_frame_bounds(frame), box, part, color);
    else
        sw_paint_symbol(painter, HEART, box, part, color);
}

static void paint_icons(SwPainter *painter, const SwHudPart *part, const SwBar *bar)
{
    int count = sw_bar_icon_count(part);
    double step = (length_of(part->box, bar) + bar->gap) / sw_max(count, 1);
    bool has_back = is_given(bar->back_picture);
    for (int i = 0; i < count; i++) {
        SwBounds box = on_pixels(
            painter, stretch_of(part->box, bar->direction, i * step, (i + 1) * step - bar->gap));
        if (has_back || part->value < i + 1)
            paint_icon(painter, has_back ? bar->back_picture : bar->picture, box, box,
                       has_back ? WHITE : bar->back_color);
        paint_icon(painter, bar->picture, box, full_part(box, bar, part->value - i),
                   is_given(bar->picture) ? WHITE : bar->color);
    }
}

static void paint_bar(SwPainter *painter)
{
    const SwBar *bar = &painter->object->props.bar;
    const SwHudPart *part = sw_hud_part(painter->world, painter->object);
    if (bar->icons) {
        paint_icons(painter, part, bar);
        return;
    }
    Face back = {bar->back_picture, bar->border, bar->border_scale, bar->corner_radius,
                 is_given(bar->back_picture) ? WHITE : bar->back_color};
    Face front = {bar->picture, bar->border, bar->border_scale,
                  sw_max(bar->corner_radius - bar->padding, 0),
                  is_given(bar->picture) ? WHITE : bar->color};
    SwBounds inner = sw_bounds_grown(part->box, -bar->padding);
    paint_face(painter, &back, part->box, part->box);
    paint_face(painter, &front, inner,
               full_part(inner, bar, part->maximum > 0 ? part->value / part->maximum : 0));
}

static SwBounds box_of(SwWorld *world, SwObject *object) { return sw_hud_part(world, object)->box; }

const SwDrawnKind sw_drawn_panel = {box_of, paint_panel};
const SwDrawnKind sw_drawn_bar = {box_of, paint_bar};
const SwDrawnKind sw_drawn_button = {box_of, paint_button};
