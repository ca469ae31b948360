#include "app/ui/assets/asset_drawing.h"

#include "app/ui/assets/material_drawing.h"
#include "app/ui/assets/waveform.h"
#include "app/ui/assets/world_sketch.h"
#include "core/project/collider_frame.h"
#include "core/project/sheet_face.h"
#include "core/project/texture.h"
#include "runtime/render/layer.h"
#include "runtime/world/scenes.h"

#include <adwaita.h>

enum {
    SYMBOL_WIDTH = 72, /* Symbols are drawn for a tile of this size, around (0, 0). */
    SYMBOL_HEIGHT = 56,
    LONGEST_SHAPE = 4, /* How many times as long as it is thick a picture is shown. */
};

static void set_color(cairo_t *cr, uint32_t rgb)
{
    cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
}

static void begin_symbol(cairo_t *cr, SwVec2 size)
{
    double scale = MIN(2, MIN(size.x / SYMBOL_WIDTH, size.y / SYMBOL_HEIGHT));
    cairo_translate(cr, floor(size.x / 2), floor(size.y / 2));
    cairo_scale(cr, scale, scale);
}

static void draw_broken(cairo_t *cr, SwVec2 size)
{
    begin_symbol(cr, size);
    set_color(cr, 0xf6616a);
    cairo_set_line_width(cr, 2.5);
    cairo_move_to(cr, 0, -15);
    cairo_line_to(cr, 17, 14);
    cairo_line_to(cr, -17, 14);
    cairo_close_path(cr);
    cairo_move_to(cr, 0, -4);
    cairo_line_to(cr, 0, 3);
    cairo_move_to(cr, 0, 8.5);
    cairo_close_path(cr);
    cairo_stroke(cr);
}

static void draw_node(cairo_t *cr, double x, double y, uint32_t header)
{
    cairo_save(cr);
    sw_sketch_rounded(cr, x, y, 22, 18, 3);
    cairo_clip(cr);
    set_color(cr, 0x55565f);
    cairo_paint(cr);
    set_color(cr, header);
    cairo_rectangle(cr, x, y, 22, 7);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_graph(cairo_t *cr, SwVec2 size)
{
    begin_symbol(cr, size);
    set_color(cr, 0xa8a8b2);
    cairo_move_to(cr, -7, -4);
    cairo_curve_to(cr, 2, -4, -2, 10, 7, 10);
    cairo_stroke(cr);
    draw_node(cr, -29, -17, 0xa63d47);
    draw_node(cr, 7, -3, 0x2b63ad);
}

/* A play sign over a timeline. */
static void draw_replay(cairo_t *cr, SwVec2 size)
{
    begin_symbol(cr, size);
    set_color(cr, 0xa8a8b2);
    cairo_move_to(cr, -22, 13);
    cairo_line_to(cr, 22, 13);
    cairo_stroke(cr);
    set_color(cr, 0x78aeed);
    cairo_arc(cr, 8, 13, 3.5, 0, 2 * G_PI);
    cairo_move_to(cr, -6, -16);
    cairo_line_to(cr, 10, -6.5);
    cairo_line_to(cr, -6, 3);
    cairo_fill(cr);
}

static void draw_font(const SwDocument *file, cairo_t *cr, SwVec2 size)
{
    static const char SAMPLE[] = "Ag";
    static const double EM = 34, BASELINE = 9;
    SwFont font = sw_font_read(file->bytes.bytes);
    begin_symbol(cr, size);
    double left = -sw_font_width(&font, EM, SAMPLE) / 2;
    for (SwGlyphWalk walk = {&font, EM, SAMPLE}; sw_glyph_walk_next(&walk);)
        sw_sketch_glyph(cr, &font, walk.glyph, EM, (SwVec2){left + walk.x, BASELINE});
    set_color(cr, 0xa8a8b2);
    cairo_fill(cr);
}

static void draw_folder(cairo_t *cr, SwVec2 size)
{
    begin_symbol(cr, size);
    set_color(cr, 0x438de6);
    sw_sketch_rounded(cr, -20, -16, 17, 12, 3);
    sw_sketch_rounded(cr, -20, -12, 40, 20, 3);
    cairo_fill(cr);
    set_color(cr, 0x8fbcf2);
    sw_sketch_rounded(cr, -20, -8, 40, 24, 3);
    cairo_fill(cr);
}

static double fitting_scale(SwVec2 extent, SwVec2 size)
{
    double margin = size.y > 30 ? 8 : 2;
    double scale = MIN((size.x - margin) / extent.x, (size.y - margin) / extent.y);
    return scale > 1 ? floor(scale) : scale; /* Pixel art stays even. */
}

static bool draw_picture(SwEditor *editor, const char *asset, cairo_t *cr, SwVec2 size)
{
    SwFrame frame;
    SwError err;
    SwProject *project = sw_editor_project(editor);
    if (!sw_project_frame(project, asset, &frame, &err)) return false;
    const SwFrame *first = sw_sheet_face(project, asset).frame;
    if (first && sw_asset_texture(project, asset)->animation_count) frame = *first;
    /* The whole of a long strip would be a hairline, so its start stands for it. */
    frame.width = MIN(frame.width, frame.height * LONGEST_SHAPE);
    frame.height = MIN(frame.height, frame.width * LONGEST_SHAPE);
    double scale = fitting_scale((SwVec2){frame.width, frame.height}, size);
    SwVec2 drawn = {frame.width * scale, frame.height * scale};
    SwVec2 corner = {round((size.x - drawn.x) / 2), round((size.y - drawn.y) / 2)};
    return sw_sketch_frame(editor, &frame, cr, (SwBounds){corner, sw_vec2_add(corner, drawn)});
}

/* The outline in a box of 100 units around (0, 0), which keeps it inside cairo's fixed point. */
static void add_frame_path(cairo_t *cr, const SwFrameOutlines *frame)
{
    double scale = 100 / MAX(1e-9, MAX(frame->width, frame->height));
    for (int i = 0; i < frame->outlines->count; i++) {
        const SwData *outline = sw_data_at(frame->outlines, i);
        cairo_new_sub_path(cr);
        for (int k = 0; k < outline->count; k++) {
            const SwData *point = sw_data_at(outline, k);
            cairo_line_to(cr, sw_data_as_number(sw_data_at(point, 0), 0) * scale,
                          sw_data_as_number(sw_data_at(point, 1), 0) * scale);
        }
        cairo_close_path(cr);
    }
}

static void add_collider_path(cairo_t *cr, const SwCollider *collider, const SwFrameOutlines *frame)
{
    if (sw_data_count(frame->outlines)) {
        add_frame_path(cr, frame);
    } else if (collider->shape == SW_SHAPE_CIRCLE) {
        cairo_arc(cr, 0, 0, 50, 0, 2 * G_PI);
    } else if (collider->shape == SW_SHAPE_POLYGON || collider->shape == SW_SHAPE_LINE) {
        const SwList *points = collider->points;
        double reach = 1e-9;
        for (int i = 0; i < sw_list_count(points); i++)
            reach = MAX(reach, fabs(points->items[i].number));
        for (int i = 0; i + 1 < sw_list_count(points); i += 2)
            cairo_line_to(cr, points->items[i].number / reach * 50,
                          points->items[i + 1].number / reach * 50);
        if (collider->shape == SW_SHAPE_POLYGON) cairo_close_path(cr);
    } else {
        double longer = MAX(1e-9, MAX(collider->width, collider->height));
        double width = collider->width / longer * 100, height = collider->height / longer * 100;
        double radius = collider->shape == SW_SHAPE_CAPSULE ? MIN(width, height) / 2 : 0;
        sw_sketch_rounded(cr, -width / 2, -height / 2, width, height, radius);
    }
}

static void draw_collider(SwProject *project, const SwCollider *collider, cairo_t *cr, SwVec2 size)
{
    SwFrameOutlines frame = sw_collider_frame(project, collider);
    SwBounds at;
    add_collider_path(cr, collider, &frame);
    cairo_path_extents(cr, &at.min.x, &at.min.y, &at.max.x, &at.max.y);
    cairo_new_path(cr);
    double scale = MIN(size.x * 0.74 / MAX(1, at.max.x - at.min.x),
                       size.y * 0.68 / MAX(1, at.max.y - at.min.y));
    cairo_save(cr);
    cairo_translate(cr, size.x / 2, size.y / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -(at.min.x + at.max.x) / 2, -(at.min.y + at.max.y) / 2);
    add_collider_path(cr, collider, &frame);
    cairo_restore(cr);
    if (adw_style_manager_get_dark(adw_style_manager_get_default()))
        set_color(cr, collider->trigger ? 0xffb648 : 0x57e389);
    else
        set_color(cr, collider->trigger ? 0xc26e00 : 0x1b9452);
    cairo_stroke_preserve(cr);
    if (collider->shape == SW_SHAPE_LINE) return;
    cairo_clip(cr);
    cairo_paint_with_alpha(cr, 0.14);
}

/* Objects get a context of their own, which a transform that cairo cannot invert would leave in
 * error. */
static cairo_t *sketch_new(cairo_t *cr)
{
    cairo_t *sketch = cairo_create(cairo_get_target(cr));
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_set_matrix(sketch, &matrix);
    return sketch;
}

/* The editor's own if that will do, and else a new one. */
static SwWorld *borrow_world(SwEditor *editor, const SwDocument *document)
{
    SwWorld *still = sw_editor_still_world(editor);
    if (still && sw_world_scene(still) == document) return still;
    return sw_world_new(&(SwWorldDef){SW_MODE_STILL, document->path}, sw_editor_project(editor),
                        NULL);
}

static void return_world(SwEditor *editor, SwWorld *world)
{
    if (world != sw_editor_still_world(editor)) sw_world_free(world);
}

/* All that shows of it, fitted into `size`. False when nothing does. */
static bool draw_prefab(SwEditor *editor, SwWorld *prefab, cairo_t *cr, SwVec2 size)
{
    cairo_surface_t *drawing = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *sketch = cairo_create(drawing);
    sw_world_sketch(editor, prefab, NULL, sketch);
    cairo_destroy(sketch);
    SwVec2 corner, extent;
    cairo_recording_surface_ink_extents(drawing, &corner.x, &corner.y, &extent.x, &extent.y);
    cairo_surface_destroy(drawing);
    if (!(extent.x > 0 && extent.y > 0)) return false;
    double scale = fitting_scale(extent, size);
    sketch = sketch_new(cr);
    cairo_translate(sketch, round((size.x - extent.x * scale) / 2),
                    round((size.y - extent.y * scale) / 2));
    cairo_scale(sketch, scale, scale);
    cairo_translate(sketch, -corner.x, -corner.y);
    sw_world_sketch(editor, prefab, NULL, sketch);
    cairo_destroy(sketch);
    return true;
}

/* A sketch of the game's frame. */
static void draw_scene(SwEditor *editor, SwDocument *scene, cairo_t *cr, SwVec2 size)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(editor));
    const SwColor *back = &settings->background;
    double scale = MIN((size.x - 8) / settings->width, (size.y - 8) / settings->height);
    SwVec2 drawn = {round(settings->width * scale), round(settings->height * scale)};
    cairo_translate(cr, round((size.x - drawn.x) / 2), round((size.y - drawn.y) / 2));
    sw_sketch_rounded(cr, 0, 0, drawn.x, drawn.y, 3);
    cairo_clip(cr);
    set_color(cr, back->red << 16 | back->green << 8 | back->blue);
    cairo_paint(cr);
    cairo_t *sketch = sketch_new(cr);
    cairo_rectangle(sketch, 0, 0, drawn.x, drawn.y);
    cairo_clip(sketch);
    SwWorld *world = borrow_world(editor, scene);
    SwBounds frame = sw_game_frame(world);
    cairo_scale(sketch, drawn.x / (frame.max.x - frame.min.x),
                drawn.y / (frame.max.y - frame.min.y));
    cairo_translate(sketch, -frame.min.x, -frame.min.y);
    sw_world_sketch(editor, world, &frame, sketch);
    return_world(editor, world);
    cairo_destroy(sketch);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.25);
    sw_sketch_rounded(cr, 0, 0, drawn.x, drawn.y, 3);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw_cube(cairo_t *cr, SwVec2 size)
{
    static const SwVec2 STROKE[] = {{0, 0},   {-15, -8}, {0, -17}, {15, -8}, {0, 0},  {0, 17},
                                    {-15, 8}, {-15, -8}, {0, 0},   {0, 17},  {15, 8}, {15, -8}};
    begin_symbol(cr, size);
    set_color(cr, 0x78aeed);
    for (int i = 0; i < SW_COUNT(STROKE); i++) cairo_line_to(cr, STROKE[i].x, STROKE[i].y);
    cairo_stroke(cr);
}

static void draw_object(SwEditor *editor, const SwItem *item, cairo_t *cr, SwVec2 size)
{
    SwProps props;
    sw_item_resolve(sw_editor_project(editor), item, &props);
    if (props.kind == SW_COLLIDER) {
        draw_collider(sw_editor_project(editor), &props.collider, cr, size);
    } else {
        SwWorld *world = borrow_world(editor, item->document);
        if (!draw_prefab(editor, world, cr, size)) draw_cube(cr, size);
        return_world(editor, world);
    }
    sw_props_clear(&props);
}

void sw_asset_draw(SwEditor *editor, const char *asset, cairo_t *cr, SwVec2 size)
{
    g_autofree char *path = sw_asset_split(asset, NULL);
    SwDocument *document = sw_project_document(sw_editor_project(editor), path);
    cairo_set_line_width(cr, 1.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (g_str_has_suffix(asset, "/")) {
        draw_folder(cr, size);
    } else if (!document || document->broken) {
        draw_broken(cr, size);
    } else if (document->kind == SW_FILE_PICTURE) {
        if (!draw_picture(editor, asset, cr, size)) draw_broken(cr, size);
    } else if (document->kind == SW_FILE_SOUND) {
        sw_waveform_draw(editor, document, cr, size);
    } else if (document->kind == SW_FILE_FONT) {
        draw_font(document, cr, size);
    } else if (document->kind == SW_FILE_GRAPH) {
        draw_graph(cr, size);
    } else if (document->kind == SW_FILE_REPLAY) {
        draw_replay(cr, size);
    } else if (document->kind == SW_FILE_MATERIAL) {
        begin_symbol(cr, size);
        sw_material_draw(sw_material_read(document, NULL), cr);
    } else if (document->kind == SW_FILE_SCENE) {
        draw_scene(editor, document, cr, size);
    } else if (sw_document_asset(document)) {
        draw_object(editor, sw_document_asset(document), cr, size);
    }
}
