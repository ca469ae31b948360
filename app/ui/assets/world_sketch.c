#include "app/ui/assets/world_sketch.h"

#include "app/ui/assets/picture_cache.h"
#include "app/ui/assets/tilemap_sketch.h"
#include "core/base/containers.h"
#include "core/font/outline.h"
#include "runtime/hud/hud.h"
#include "runtime/render/draw_list.h"

/* More would be specks, and slow every edit of a large scene. */
enum { MOST_ITEMS = 1000, MOST_GLYPHS = 200, MOST_REPEATS = 32 };

void sw_sketch_rounded(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void add_glyph_line(void *cr, SwVec2 from, SwVec2 to)
{
    SwVec2 at = {NAN, NAN};
    if (cairo_has_current_point(cr)) cairo_get_current_point(cr, &at.x, &at.y);
    if (!(sw_vec2_length(sw_vec2_sub(at, from)) < 0.01)) cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void sw_sketch_glyph(cairo_t *cr, const SwFont *font, int glyph, double em, SwVec2 pen)
{
    double unit = em / font->units_per_em;
    sw_glyph_trace(font, glyph, &(SwGlyphPen){{{unit, 0}, {0, -unit}, pen}, add_glyph_line, cr});
}

bool sw_sketch_frame(SwEditor *editor, const SwFrame *frame, cairo_t *cr, SwBounds target)
{
    cairo_surface_t *surface = sw_picture_cache_get(editor, frame->picture);
    SwVec2 size = sw_vec2_sub(target.max, target.min);
    if (!surface) return false;
    if (!(size.x > 0 && size.y > 0 && frame->width > 0 && frame->height > 0)) return true;
    double reduction = (double)frame->picture_width / cairo_image_surface_get_width(surface);
    cairo_save(cr);
    cairo_translate(cr, target.min.x, target.min.y);
    cairo_scale(cr, size.x / frame->width, size.y / frame->height);
    cairo_rectangle(cr, 0, 0, frame->width, frame->height);
    cairo_translate(cr, -frame->x, -frame->y);
    cairo_scale(cr, reduction, reduction);
    cairo_set_source_surface(cr, surface, 0, 0);
    SwVec2 pixel = {1, 0};
    cairo_user_to_device_distance(cr, &pixel.x, &pixel.y);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             sw_vec2_length(pixel) >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_fill(cr);
    cairo_restore(cr);
    return true;
}

static void fill(cairo_t *cr, SwColor color)
{
    cairo_set_source_rgba(cr, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
    cairo_fill(cr);
}

static void fill_box(cairo_t *cr, SwBounds box, double radius, SwColor color)
{
    SwVec2 size = sw_vec2_sub(box.max, box.min);
    sw_sketch_rounded(cr, box.min.x, box.min.y, size.x, size.y,
                      MIN(radius, MIN(size.x, size.y) / 2));
    fill(cr, color);
}

/* Exact where the picture is opaque or white, and close elsewhere. */
static void draw_tinted(SwEditor *editor, const SwFrame *frame, SwColor tint, cairo_t *cr,
                        SwBounds box)
{
    if ((tint.red & tint.green & tint.blue & tint.alpha) == 255) {
        sw_sketch_frame(editor, frame, cr, box);
        return;
    }
    cairo_save(cr);
    cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
    cairo_clip(cr);
    cairo_push_group(cr);
    sw_sketch_frame(editor, frame, cr, box);
    cairo_pattern_t *plain = cairo_pop_group(cr);
    cairo_push_group(cr);
    cairo_set_source_rgb(cr, tint.red / 255.0, tint.green / 255.0, tint.blue / 255.0);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
    cairo_set_source(cr, plain);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_IN);
    cairo_paint_with_alpha(cr, tint.alpha / 255.0);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_pattern_destroy(plain);
    cairo_restore(cr);
}

/* False for a transform that cairo cannot invert, which would leave it in error. */
static bool enter(cairo_t *cr, SwTransform t)
{
    cairo_matrix_t own = {t.x_axis.x, t.x_axis.y, t.y_axis.x, t.y_axis.y, t.origin.x, t.origin.y};
    cairo_matrix_t inverse = own;
    if (cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS) return false;
    cairo_transform(cr, &own);
    return true;
}

/* Of one axis: the first copy, and the one after the last. */
static void find_repeats(bool repeats, double from, double to, int range[2])
{
    range[0] = repeats ? (int)sw_min(sw_max(floor(from), -MOST_REPEATS), MOST_REPEATS) : 0;
    range[1] = repeats ? (int)sw_min(sw_max(ceil(to), -MOST_REPEATS), MOST_REPEATS) : 1;
}

/* In the item's unit square. */
static void draw_plain(const SwSprite *sprite, cairo_t *cr, SwBounds box)
{
    SwVec2 corners = sw_sprite_corners(sprite);
    if (!(corners.x > 1e-3 && corners.y > 1e-3)) {
        fill_box(cr, box, 0, sprite->color);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, box.min.x, box.min.y);
    cairo_scale(cr, corners.x, corners.y);
    fill_box(cr, (SwBounds){{0, 0}, {1 / corners.x, 1 / corners.y}}, 1, sprite->color);
    cairo_restore(cr);
}

static void draw_sprite(SwEditor *editor, const SwDrawItem *item, bool repeats, cairo_t *cr)
{
    const SwSprite *sprite = &item->object->props.sprite;
    SwBounds clip, reach = sw_draw_item_reach(item);
    int columns[2], rows[2];
    if (sprite->flip_x) enter(cr, (SwTransform){{-1, 0}, {0, 1}, {1, 0}});
    if (sprite->flip_y) enter(cr, (SwTransform){{1, 0}, {0, -1}, {0, 1}});
    cairo_clip_extents(cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
    find_repeats(repeats && reach.max.x > 1, clip.min.x, clip.max.x, columns);
    find_repeats(repeats && reach.max.y > 1, clip.min.y, clip.max.y, rows);
    for (int y = rows[0]; y < rows[1]; y++)
        for (int x = columns[0]; x < columns[1]; x++) {
            SwBounds copy = {{x, y}, {x + 1, y + 1}};
            if (item->frame->picture)
                draw_tinted(editor, item->frame, sprite->color, cr, copy);
            else
                draw_plain(sprite, cr, copy);
        }
}

/* From the unit square's corner at the origin to the triangle. */
static SwTransform triangle_of(const SwVec2 *places, int a, int b, int c)
{
    return (SwTransform){sw_vec2_sub(places[b], places[a]), sw_vec2_sub(places[c], places[a]),
                         places[a]};
}

/* Each triangle shows its part of the flat sprite. Smoothed edges would leave seams. */
static void draw_bent_sprite(SwEditor *editor, const SwDrawItem *item, const SwVec2 *bent,
                             cairo_t *cr)
{
    const SwSoftMesh *mesh = item->skin.mesh;
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int i = 0; i < 2 * arrcount(mesh->quads); i++) {
        const int *corners = mesh->quads[i / 2].corners;
        int a = corners[0], b = corners[1 + i % 2], c = corners[2 + i % 2];
        SwTransform flat = triangle_of(mesh->places, a, b, c), from_flat;
        if (b == c || !sw_transform_invert(&flat, &from_flat)) continue;
        SwTransform shown = triangle_of(bent, a, b, c);
        cairo_save(cr);
        cairo_move_to(cr, bent[a].x, bent[a].y);
        cairo_line_to(cr, bent[b].x, bent[b].y);
        cairo_line_to(cr, bent[c].x, bent[c].y);
        cairo_clip(cr);
        if (enter(cr, sw_transform_combine(&shown, &from_flat)))
            draw_sprite(editor, item, false, cr);
        cairo_restore(cr);
    }
}

static void draw_panel(SwEditor *editor, const SwPanel *panel, SwBounds box, cairo_t *cr)
{
    SwFrame frame;
    if (panel->picture &&
        sw_project_frame(sw_editor_project(editor), panel->picture->chars, &frame, NULL))
        sw_sketch_frame(editor, &frame, cr, box);
    else
        fill_box(cr, box, panel->corner_radius, panel->color);
}

static void draw_letters(const SwHudPart *part, const SwLettering *lettering, cairo_t *cr)
{
    for (int i = 0; i < MIN(arrcount(part->type.glyphs), MOST_GLYPHS); i++) {
        const SwSetGlyph *glyph = &part->type.glyphs[i];
        if (!glyph->is_fallback)
            sw_sketch_glyph(cr, &part->font, glyph->glyph, lettering->size,
                            sw_hud_glyph_pen(part, glyph));
    }
    fill(cr, lettering->color);
}

/* In its own axes. */
/* At this size a dot does for a heart. */
static void draw_icons(const SwBar *bar, const SwHudPart *part, cairo_t *cr)
{
    SwVec2 size = sw_vec2_sub(part->box.max, part->box.min);
    double side = MIN(size.x, size.y);
    int count = sw_bar_icon_count(part);
    for (int i = 0; i < count; i++) {
        double share = count > 1 ? (double)i / (count - 1) : 0;
        SwVec2 corner = {part->box.min.x + (size.x - side) * share,
                         part->box.min.y + (size.y - side) * share};
        fill_box(cr, (SwBounds){corner, {corner.x + side, corner.y + side}}, side,
                 part->value > i ? bar->color : bar->back_color);
    }
}

static void draw_hud_part(SwEditor *editor, const SwProps *props, const SwHudPart *part,
                          cairo_t *cr)
{
    if (props->kind == SW_BAR && props->bar.icons)
        draw_icons(&props->bar, part, cr);
    else if (props->kind == SW_BAR)
        fill_box(cr, part->box, props->bar.corner_radius,
                 part->value > 0 ? props->bar.color : props->bar.back_color);
    if (sw_props_panel(props)) draw_panel(editor, sw_props_panel(props), part->box, cr);
    if (sw_props_lettering(props)) draw_letters(part, sw_props_lettering(props), cr);
}

static void draw_item(SwEditor *editor, SwWorld *world, const SwDrawList *list,
                      const SwDrawItem *item, bool repeats, cairo_t *cr)
{
    const SwProps *props = &item->object->props;
    const SwHudPart *part = sw_hud_part(world, item->object);
    if (!enter(cr, part ? sw_layer_transform(item->layer, sw_object_transform(world, item->object))
                        : item->quad))
        return;
    if (part) draw_hud_part(editor, props, part, cr);
    if (props->kind == SW_SPRITE && !item->is_missing) {
        if (item->skin.mesh)
            draw_bent_sprite(editor, item, list->skins.bent + item->skin.first, cr);
        else
            draw_sprite(editor, item, repeats, cr);
    }
    if (props->kind == SW_TILEMAP) sw_tilemap_sketch(editor, &props->tilemap, cr);
}

void sw_world_sketch(SwEditor *editor, SwWorld *world, const SwBounds *area, cairo_t *cr)
{
    static const SwBounds EVERYWHERE = {{-1e6, -1e6}, {1e6, 1e6}}; /* That cairo can count. */
    SwDrawList list = {.walks_all = world != sw_editor_still_world(editor)};
    sw_draw_list_build(&list, world, area ? *area : EVERYWHERE);
    for (int i = 0; i < MIN(arrcount(list.items), MOST_ITEMS); i++) {
        double opacity = list.items[i].opacity;
        if (opacity < 1) cairo_push_group(cr);
        cairo_save(cr);
        draw_item(editor, world, &list, &list.items[i], area != NULL, cr);
        cairo_restore(cr);
        if (opacity >= 1) continue;
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    sw_draw_list_free(&list);
}
