#include "app/sceneview/soft_symbols.h"

#include "app/sceneview/symbols.h"

/* Points. */
static const double LINE = 1.5, DOT = 2, PIN = 3.5, LEAST_SIZE = 24;

static void put_on_screen(SwStage *stage, SwObject *body, SwSoftShape *points)
{
    SwTransform to_world = sw_stage_transform(stage, body);
    if (points->flaw) points->count = 0;
    for (int i = 0; i < points->count; i++)
        points->points[i] =
            sw_view_from_world(&stage->view, sw_transform_point(&to_world, points->points[i]));
}

void sw_stage_soft_points(SwStage *stage, SwObject *body, SwSoftShape *points)
{
    sw_soft_start_shape(&body->props.softbody, points);
    put_on_screen(stage, body, points);
}

/* The handles of a relaxed body lie on the shape that it returns to, and not on its outline. */
static void draw_rest_shape(SwStage *stage, SwOverlay *overlay, SwObject *body)
{
    SwSoftShape rest;
    sw_soft_rest_shape(&body->props.softbody, &rest);
    put_on_screen(stage, body, &rest);
    if (rest.count)
        sw_overlay_path(overlay, rest.points, rest.count, true, 1,
                        sw_color_greyed(SW_COLOR_SOLID, 0.5));
}

static SwColor shown(const SwObject *body, SwColor color)
{
    return body->is_active ? color : sw_color_greyed(color, 1.0 / 3);
}

void sw_symbols_soft_body(SwStage *stage, SwOverlay *overlay, SwObject *body)
{
    const SwSoftBody *soft = &body->props.softbody;
    bool is_selected =
        sw_stage_is_selected(stage, body) ||
        sw_stage_is_selected(stage, sw_object_owner(sw_editor_world(stage->editor), body));
    if (!is_selected && !sw_list_count(soft->springs) && !sw_list_count(soft->pinned_points))
        return;
    SwBounds box = sw_stage_to_screen(stage, sw_stage_extent(stage, body));
    if (fmax(box.max.x - box.min.x, box.max.y - box.min.y) < LEAST_SIZE) return;
    if (sw_list_count(soft->start_points) && sw_stage_is_selected(stage, body))
        draw_rest_shape(stage, overlay, body);
    SwSoftShape shape;
    sw_stage_soft_points(stage, body, &shape);
    int ends[2];
    for (SwPen pen = sw_pen(overlay, shown(body, SW_COLOR_SPRING), is_selected ? LINE : 1);
         sw_pen_next(&pen);)
        for (int i = 0; i < sw_soft_listed_spring_count(soft); i++)
            if (sw_soft_listed_spring(soft, i, shape.count, ends))
                sw_pen_line(pen, shape.points[ends[0]], shape.points[ends[1]]);
    bool is_pinned[SW_MAX_SOFT_POINTS];
    sw_soft_marks(soft->pinned_points, shape.count, is_pinned);
    for (int i = 0; i < shape.count; i++) {
        if (!is_selected && !is_pinned[i]) continue;
        SwColor color = shown(body, is_pinned[i] ? SW_COLOR_PIN : SW_COLOR_SOLID);
        for (SwPen pen = sw_pen(overlay, color, LINE); sw_pen_next(&pen);)
            sw_pen_dot(pen, shape.points[i], is_pinned[i] ? PIN : DOT);
    }
}
