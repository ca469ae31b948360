/* Glyphs are painted at the size that they have on the screen, and placed on its pixels. */
#include "runtime/render/hud_paint.h"

#include "core/base/containers.h"

typedef struct {
    double zoom;           /* The painted pixels for one px of the object. */
    SwVec2 origin;         /* The object's, in painted pixels. */
    SwTransform to_pixels; /* From painted pixels to those that are drawn. */
} Sheet;

static Sheet sheet_for(const SwPainter *painter)
{
    const SwTransform *own = &painter->transform;
    double scale = sw_max(sw_vec2_length(own->x_axis), sw_vec2_length(own->y_axis));
    /* In quarters, so that a text which swells is not painted anew in every frame. */
    double stepped = sw_max(ceil(scale * 4 - 1e-6), 1) / 4, zoom = stepped * painter->view.zoom;
    SwTransform whole = sw_painter_to_pixels(painter);
    if (own->x_axis.x == stepped && own->y_axis.y == stepped && !own->x_axis.y && !own->y_axis.x)
        return (Sheet){zoom, whole.origin, SW_TRANSFORM_IDENTITY};
    whole.x_axis = sw_vec2_scale(whole.x_axis, 1 / zoom);
    whole.y_axis = sw_vec2_scale(whole.y_axis, 1 / zoom);
    return (Sheet){zoom, {0, 0}, whole};
}

static SwVec2 rounded(SwVec2 point) { return (SwVec2){floor(point.x + 0.5), floor(point.y + 0.5)}; }

static bool place_glyph(SwPainter *painter, const Sheet *sheet, const SwFont *font, int glyph,
                        double size, double outline, SwVec2 pen, SwGlyphQuad *quad)
{
    if (!sw_props_lettering(&painter->object->props)->pixelated)
        return sw_glyph_atlas_place_grown(painter->glyphs, font, glyph, size * sheet->zoom,
                                          outline * sheet->zoom,
                                          sw_vec2_along(sheet->origin, pen, sheet->zoom), quad);
    if (!sw_glyph_atlas_place_blocks(painter->glyphs, font, glyph, size, outline, sheet->zoom,
                                     rounded(pen), quad))
        return false;
    SwVec2 corner = sw_vec2_add(quad->on_screen.min, sheet->origin);
    quad->on_screen =
        sw_bounds_shifted(quad->on_screen, sw_vec2_sub(rounded(corner), quad->on_screen.min));
    return true;
}

static void paint_layer(SwPainter *painter, const SwHudPart *part, double size, double outline,
                        SwVec2 offset, SwColor color)
{
    Sheet sheet = sheet_for(painter);
    SwTransform to_pixels = sw_painter_to_pixels(painter);
    SwBounds view = sw_bounds_grown((SwBounds){{0, 0}, {painter->view.width, painter->view.height}},
                                    (2 * size + outline) * sheet.zoom);
    for (int i = 0; color.alpha && i < arrcount(part->type.glyphs); i++) {
        const SwSetGlyph *glyph = &part->type.glyphs[i];
        const SwFont *font = glyph->is_fallback ? painter->default_font : &part->font;
        SwVec2 pen = sw_vec2_add(sw_hud_glyph_pen(part, glyph), offset);
        SwVec2 pixel = sw_transform_point(&to_pixels, pen);
        SwGlyphQuad quad;
        if (!sw_bounds_contain(view, (SwBounds){pixel, pixel}) ||
            !place_glyph(painter, &sheet, font, glyph->glyph, size, outline, pen, &quad))
            continue;
        SwTransform place = sw_quad_place(&sheet.to_pixels, quad.on_screen);
        sw_paint_glyph(painter, &place, quad.on_sheet, color);
    }
}

void sw_paint_lettering(SwPainter *painter, const SwHudPart *part, const SwLettering *lettering)
{
    SwVec2 shadow = {lettering->shadow_x, lettering->shadow_y}, none = {0, 0};
    double size = lettering->size, outline = lettering->outline;
    if (shadow.x != 0 || shadow.y != 0)
        paint_layer(painter, part, size, outline, shadow, lettering->shadow_color);
    if (outline > 0) paint_layer(painter, part, size, outline, none, lettering->outline_color);
    paint_layer(painter, part, size, 0, none, lettering->color);
}

void sw_paint_symbol(SwPainter *painter, uint32_t character, SwBounds box, SwBounds part,
                     SwColor color)
{
    static const double EMS_PER_SYMBOL = 1.4;
    const SwFont *font = painter->default_font;
    double size = (box.max.y - box.min.y) * EMS_PER_SYMBOL * sheet_for(painter).zoom;
    SwGlyphQuad quad;
    part = sw_bounds_common(box, part);
    if (!sw_bounds_has_area(part) ||
        !sw_glyph_atlas_place(painter->glyphs, font, sw_font_glyph(font, character), size,
                              (SwVec2){0, 0}, &quad))
        return;
    SwTransform to_pixels = sw_painter_to_pixels(painter), place = sw_quad_place(&to_pixels, part);
    sw_paint_glyph(painter, &place, sw_bounds_mapped(part, box, quad.on_sheet), color);
}

/* Lines may be larger than the box that they are aligned in. */
static SwBounds text_bounds(SwWorld *world, SwObject *object)
{
    const SwHudPart *part = sw_hud_part(world, object);
    const SwLettering *lettering = &object->props.text.lettering;
    SwVec2 room = sw_vec2_sub(part->box.max, part->box.min), size = part->type.size;
    SwVec2 corner = {part->box.min.x + (room.x - size.x) * part->align.x,
                     part->box.min.y + (room.y - size.y) * part->align.y};
    SwBounds lines =
        sw_bounds_grown((SwBounds){corner, sw_vec2_add(corner, size)}, lettering->outline);
    SwBounds shadow = sw_bounds_shifted(lines, (SwVec2){lettering->shadow_x, lettering->shadow_y});
    return sw_bounds_union(part->box, sw_bounds_union(lines, shadow));
}

static void paint_text(SwPainter *painter)
{
    sw_paint_lettering(painter, sw_hud_part(painter->world, painter->object),
                       &painter->object->props.text.lettering);
}

const SwDrawnKind sw_drawn_text = {text_bounds, paint_text};
