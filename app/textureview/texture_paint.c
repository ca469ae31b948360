#include "app/textureview/texture_paint.h"

#include "app/textureview/easel_actions.h"
#include "app/textureview/picture_paint.h"
#include "core/base/containers.h"
#include "core/properties/one_way.h"
#include "core/properties/outline.h"

enum {
    CANVAS = 0x1b1b1f,
    SHADE = 0x15131f,
    WHITE = 0xffffff,
    SELECTION = 0x78aeed,
    HELD = 0x3584e4,
    SOLID = 0x57e389,
    TRIGGER = 0xffb648,
    BROKEN = 0xf66151,
    PREVIEW = 0xffe27a,
    TERRAIN = 0xe99be0,
};

static const double PIXEL_GRID_ZOOM = 12;
static const double LEAST_LINED = 4, LEAST_LABELLED = 22; /* Points along a frame's side. */

typedef struct {
    cairo_t *cr;
    PangoLayout *text;
    SwEasel *easel;
    SwTextureTool *tool;
    const SwEaselState *state;
    const SwFrame **frames; /* Those in sight; an stb_ds array. */
} Painter;

static SwBounds box_of(const Painter *p, SwBounds area)
{
    SwBounds box = sw_easel_on_screen(p->easel, area);
    return (SwBounds){{round(box.min.x), round(box.min.y)}, {round(box.max.x), round(box.max.y)}};
}

static SwBounds frame_box(const Painter *p, const SwFrame *frame)
{
    return box_of(p, sw_frame_bounds(frame));
}

static double least_side(SwBounds box)
{
    return fmin(box.max.x - box.min.x, box.max.y - box.min.y);
}

static bool is_in_sight(const Painter *p, SwBounds area)
{
    return sw_bounds_meet(area, sw_view_bounds(&p->state->view));
}

static void stroke(const Painter *p, unsigned color, double alpha, double width)
{
    sw_cairo_color(p->cr, color, alpha);
    cairo_set_line_width(p->cr, width);
    cairo_stroke(p->cr);
}

/* With a dark line under it, so that it shows on any art. */
static void stroke_clearly(const Painter *p, unsigned color, double width)
{
    sw_cairo_color(p->cr, SHADE, 0.55);
    cairo_set_line_width(p->cr, width + 2);
    cairo_stroke_preserve(p->cr);
    stroke(p, color, 1, width);
}

static void tint(const Painter *p, unsigned color, double alpha)
{
    sw_cairo_color(p->cr, color, alpha);
    cairo_fill_preserve(p->cr);
}

/* A line of one point along the pixels' middles. Neighbours share theirs. */
static void trace_border(const Painter *p, SwBounds box)
{
    sw_cairo_box(p->cr, sw_bounds_shifted(box, (SwVec2){0.5, 0.5}));
}

static void paint_label(const Painter *p, const char *text, SwVec2 corner, unsigned back)
{
    int width, height;
    pango_layout_set_text(p->text, text, -1);
    pango_layout_get_pixel_size(p->text, &width, &height);
    sw_cairo_color(p->cr, back, 0.9);
    cairo_rectangle(p->cr, round(corner.x), round(corner.y), width + 6, height);
    cairo_fill(p->cr);
    sw_cairo_color(p->cr, WHITE, 1);
    cairo_move_to(p->cr, round(corner.x) + 3, round(corner.y));
    pango_cairo_show_layout(p->cr, p->text);
    cairo_new_path(p->cr);
}

static void paint_pixel_grid(const Painter *p, SwBounds picture)
{
    SwBounds area = sw_bounds_common(picture, sw_view_bounds(&p->state->view));
    if (p->state->view.zoom < PIXEL_GRID_ZOOM || sw_bounds_is_empty(area)) return;
    SwBounds box = box_of(p, area);
    for (int x = (int)ceil(area.min.x); x <= area.max.x; x++)
        cairo_rectangle(p->cr, round(sw_easel_place(p->easel, (SwVec2){x, 0}).x), box.min.y, 1,
                        box.max.y - box.min.y);
    for (int y = (int)ceil(area.min.y); y <= area.max.y; y++)
        cairo_rectangle(p->cr, box.min.x, round(sw_easel_place(p->easel, (SwVec2){0, y}).y),
                        box.max.x - box.min.x, 1);
    sw_cairo_color(p->cr, 0x808080, 0.14);
    cairo_fill(p->cr);
}

static void paint_borders(const Painter *p)
{
    for (int i = 0; i < arrcount(p->frames); i++) {
        SwBounds box = frame_box(p, p->frames[i]);
        if (least_side(box) >= LEAST_LINED) trace_border(p, box);
    }
    stroke(p, WHITE, 0.3, 1);
}

static void paint_cut(const Painter *p, const SwCutPreview *cut)
{
    for (int i = 0; i < arrcount(cut->lost); i++)
        if (is_in_sight(p, sw_frame_bounds(cut->lost[i])))
            trace_border(p, frame_box(p, cut->lost[i]));
    tint(p, BROKEN, 0.25);
    stroke(p, BROKEN, 0.6, 1);
    for (int i = 0; i < arrcount(cut->pieces); i++) {
        SwBounds box = box_of(p, cut->pieces[i].rect);
        if (is_in_sight(p, cut->pieces[i].rect) && least_side(box) >= 2) trace_border(p, box);
    }
    stroke(p, PREVIEW, 0.9, 1);
}

static SwVec2 place_in(const Painter *p, const SwFrame *frame, SwVec2 point)
{
    return sw_easel_place(p->easel, sw_vec2_add(point, (SwVec2){frame->x, frame->y}));
}

static void trace_points(const Painter *p, const SwFrame *frame, const SwVec2 *points)
{
    cairo_new_sub_path(p->cr);
    for (int i = 0; i < arrcount(points); i++) {
        SwVec2 place = place_in(p, frame, points[i]);
        cairo_line_to(p->cr, place.x, place.y);
    }
}

static void trace_outlines(const Painter *p, const SwFrame *frame, const SwData *outlines)
{
    for (int i = 0; i < sw_data_count(outlines); i++) {
        SwVec2 *points = sw_outline_points(sw_data_at(outlines, i));
        trace_points(p, frame, points);
        cairo_close_path(p->cr);
        arrfree(points);
    }
}

static bool has_flaw(const SwData *outlines)
{
    bool is_flawed = false;
    for (int i = 0; i < sw_data_count(outlines) && !is_flawed; i++) {
        SwVec2 *points = sw_outline_points(sw_data_at(outlines, i));
        SwOutline *outline = sw_outline_new(&(SwPoints){points, arrcount(points)}, 1, true);
        is_flawed = outline->flaw != SW_FLAW_NONE;
        sw_outline_free(outline);
        arrfree(points);
    }
    return is_flawed;
}

static void trace_blocking_edges(const Painter *p, const SwFrame *frame, const SwVec2 *points)
{
    SwOneWay one_way =
        sw_one_way_make(frame->tile.blocks_from, frame->tile.one_way_angle, &SW_TRANSFORM_IDENTITY);
    int count = arrcount(points);
    double area = 0;
    for (int i = 0; i < count; i++) area += sw_vec2_cross(points[i], points[(i + 1) % count]);
    for (int i = 0; i < count; i++) {
        SwVec2 from = place_in(p, frame, points[i]),
               to = place_in(p, frame, points[(i + 1) % count]);
        SwVec2 inward = sw_vec2_unit(sw_vec2_turn(sw_vec2_sub(to, from)));
        if (!sw_one_way_blocks(&one_way, area > 0 ? sw_vec2_negate(inward) : inward)) continue;
        cairo_move_to(p->cr, from.x, from.y);
        cairo_line_to(p->cr, to.x, to.y);
    }
}

static void paint_one_way(const Painter *p, const SwFrame *frame, unsigned color)
{
    for (int i = 0; i < MAX(sw_data_count(frame->outlines), 1); i++) {
        SwVec2 *points = sw_outline_points(sw_data_at(frame->outlines, i));
        SwVec2 corners[] = {
            {0, 0}, {frame->width, 0}, {frame->width, frame->height}, {0, frame->height}};
        for (int k = 0; !frame->outlines && k < SW_COUNT(corners); k++) arrput(points, corners[k]);
        trace_blocking_edges(p, frame, points);
        arrfree(points);
    }
    stroke(p, color, 1, fmin(5, least_side(frame_box(p, frame)) / 4));
}

static void paint_collision(const Painter *p, const SwFrame *frame)
{
    if (p->state->previews_trace && sw_easel_is_selected(p->easel, frame)) {
        trace_outlines(p, frame, sw_easel_trace(p->easel, frame));
        tint(p, PREVIEW, 0.15);
        stroke_clearly(p, PREVIEW, 1.5);
        return;
    }
    if (!sw_frame_collides(frame)) return;
    unsigned color = frame->tile.trigger ? TRIGGER : SOLID;
    if (frame == sw_easel_only_selected(p->easel) && has_flaw(frame->outlines)) color = BROKEN;
    if (frame->outlines)
        trace_outlines(p, frame, frame->outlines);
    else
        sw_cairo_box(p->cr, sw_bounds_grown(frame_box(p, frame), -1.5));
    tint(p, color, 0.18);
    if (frame->outlines)
        stroke_clearly(p, color, 1.5);
    else
        stroke(p, color, 0.9, 1);
    if (frame->tile.one_way) paint_one_way(p, frame, color);
}

static void paint_animated_badge(const Painter *p, const SwFrame *frame)
{
    SwBounds box = frame_box(p, frame);
    if (least_side(box) < LEAST_LABELLED / 2) return;
    cairo_move_to(p->cr, box.max.x - 9, box.max.y - 11);
    cairo_rel_line_to(p->cr, 6, 4);
    cairo_rel_line_to(p->cr, -6, 4);
    cairo_close_path(p->cr);
    sw_cairo_color(p->cr, SHADE, 1);
    cairo_set_line_width(p->cr, 3);
    cairo_stroke_preserve(p->cr);
    sw_cairo_color(p->cr, WHITE, 1);
    cairo_fill(p->cr);
}

/* `part` is 0 for the middle. */
static void trace_part(const Painter *p, const SwFrame *frame, unsigned part)
{
    int x = 0, y = 0;
    if (part) sw_terrain_part_offset(g_bit_nth_lsf(part, -1), &x, &y);
    SwVec2 third = {frame->width / 3, frame->height / 3};
    SwVec2 corner = {frame->x + (x + 1) * third.x, frame->y + (y + 1) * third.y};
    sw_cairo_box(p->cr, box_of(p, (SwBounds){corner, sw_vec2_add(corner, third)}));
}

static void paint_terrain(const Painter *p, const SwTerrain *terrain)
{
    for (int i = 0; i < terrain->tile_count; i++) {
        SwTerrainTile tile = terrain->tiles[i];
        if (!is_in_sight(p, sw_frame_bounds(tile.frame))) continue;
        trace_part(p, tile.frame, 0);
        for (unsigned part = 1; part <= SW_TERRAIN_TOP_LEFT; part <<= 1)
            if (tile.mask & part) trace_part(p, tile.frame, part);
    }
    sw_cairo_color(p->cr, TERRAIN, 0.6);
    cairo_fill(p->cr);
    unsigned part;
    const SwFrame *hovered = sw_terrain_part_at(p->easel, p->tool->place, &part);
    if (hovered) trace_part(p, hovered, part);
    stroke(p, WHITE, 0.9, 2);
}

static void paint_animation(const Painter *p, const SwAnimation *animation)
{
    int chosen = sw_easel_step(p->easel);
    /* Backward and the chosen one last, so that a frame used twice shows the number that matters.
     */
    for (int turn = animation->step_count - 1; turn >= -1 && chosen >= 0; turn--) {
        int i = turn < 0 ? chosen : turn;
        const SwFrame *frame = animation->steps[i].frame;
        SwBounds box = frame_box(p, frame);
        if (!is_in_sight(p, sw_frame_bounds(frame)) || least_side(box) < LEAST_LABELLED) continue;
        char number[16];
        g_snprintf(number, sizeof number, "%d", i + 1);
        paint_label(p, number, sw_vec2_add(box.min, (SwVec2){1, 1}), i == chosen ? HELD : SHADE);
    }
}

static void paint_handle(const Painter *p, SwVec2 place, double reach, bool is_picked)
{
    SwVec2 middle = {round(place.x), round(place.y)};
    sw_cairo_box(p->cr, sw_bounds_grown((SwBounds){middle, middle}, reach));
    tint(p, is_picked ? HELD : SHADE, 1);
    stroke(p, WHITE, 1, 2);
}

static void paint_selection(const Painter *p)
{
    SwEaselMode mode = p->state->mode;
    for (int i = 0; i < arrcount(p->frames); i++)
        if (sw_easel_is_selected(p->easel, p->frames[i]))
            sw_cairo_box(p->cr, frame_box(p, p->frames[i]));
    if (mode != SW_EASEL_OUTLINE && mode != SW_EASEL_TERRAIN) tint(p, HELD, 0.18);
    stroke(p, SELECTION, 1, 2);
}

static void paint_frame_handles(const Painter *p, const SwFrame *frame)
{
    SwBounds box = frame_box(p, frame);
    for (int i = 0; i < 4; i++)
        paint_handle(p, (SwVec2){i % 2 ? box.max.x : box.min.x, i / 2 ? box.max.y : box.min.y}, 3,
                     false);
}

static void paint_corners(const Painter *p, const SwFrame *frame)
{
    SwCornerTool *corners = p->tool->corners;
    int picked = sw_corner_tool_picked(corners), hovered = sw_corner_tool_hovered(corners);
    SwVec2 *points = sw_outline_points(sw_data_at(frame->outlines, p->state->outline));
    for (int i = 0; i < arrcount(points); i++)
        paint_handle(p, place_in(p, frame, points[i]), i == picked || i == hovered ? 6 : 4,
                     i == picked);
    arrfree(points);
}

static void paint_drawing(const Painter *p, const SwFrame *frame)
{
    const SwVec2 *drawn = p->tool->drawn;
    bool has_pointer = !isnan(p->tool->place.x);
    SwVec2 next =
        place_in(p, frame, has_pointer ? sw_texture_tool_next_point(p->tool) : (SwVec2){0, 0});
    trace_points(p, frame, drawn);
    if (has_pointer) cairo_line_to(p->cr, next.x, next.y);
    tint(p, SOLID, 0.18);
    stroke_clearly(p, SOLID, 1.5);
    for (int i = 0; i < arrcount(drawn); i++)
        paint_handle(p, place_in(p, frame, drawn[i]), 4, i == 0);
    if (has_pointer) paint_handle(p, next, 2, false);
}

static void paint_tool(const Painter *p)
{
    SwTextureTool *tool = p->tool;
    const SwFrame *frame = sw_easel_only_selected(p->easel);
    if (frame && p->state->mode == SW_EASEL_CUT) paint_frame_handles(p, frame);
    if (frame && tool->is_drawing) paint_drawing(p, frame);
    if (frame && sw_corner_tool_has_corners(tool->corners)) paint_corners(p, frame);
    if (!sw_bounds_is_empty(tool->band)) {
        trace_border(p, box_of(p, tool->band));
        tint(p, HELD, 0.2);
        stroke(p, SELECTION, 1, 1);
    }
    if (tool->readout[0])
        paint_label(p, tool->readout, sw_vec2_add(tool->place, (SwVec2){14, 14}), SHADE);
}

static void paint_frames(const Painter *p)
{
    SwEaselMode mode = p->state->mode;
    paint_borders(p);
    if (mode == SW_EASEL_TERRAIN && sw_easel_terrain(p->easel))
        paint_terrain(p, sw_easel_terrain(p->easel));
    paint_selection(p);
    for (int i = 0; i < arrcount(p->frames); i++) {
        if (mode == SW_EASEL_SELECT || mode == SW_EASEL_OUTLINE) paint_collision(p, p->frames[i]);
        if (p->frames[i]->animation) paint_animated_badge(p, p->frames[i]);
    }
    if (mode == SW_EASEL_ANIMATE && sw_easel_animation(p->easel))
        paint_animation(p, sw_easel_animation(p->easel));
    paint_tool(p);
}

static PangoLayout *label_layout(GtkWidget *canvas)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(canvas, NULL);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(11 * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);
    return layout;
}

void sw_paint_texture(cairo_t *cr, GtkWidget *canvas, SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    sw_cairo_color(cr, CANVAS, 1);
    cairo_paint(cr);
    const SwTexture *texture = sw_easel_texture(easel);
    if (!texture) return;
    Painter p = {cr, label_layout(canvas), easel, tool, easel->state, NULL};
    for (int i = 0; i < texture->frame_count; i++)
        if (is_in_sight(&p, sw_frame_bounds(&texture->frames[i])))
            arrput(p.frames, &texture->frames[i]);
    SwBounds picture = sw_frame_bounds(&texture->whole);
    sw_paint_chequer(cr, box_of(&p, picture));
    sw_paint_picture(cr, easel, picture, sw_easel_on_screen(easel, picture));
    paint_pixel_grid(&p, picture);
    const SwCutPreview *cut = sw_easel_cut_preview(easel);
    if (cut)
        paint_cut(&p, cut);
    else
        paint_frames(&p);
    arrfree(p.frames);
    g_object_unref(p.text);
}
