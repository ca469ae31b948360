/* Tile objects as sprites, texts as texts, and shapes as groups with a collider. */
#include "core/import/tiled/objects.h"

#include "core/base/containers.h"
#include "core/import/tiled/properties.h"
#include "core/import/tiled/shapes.h"
#include "core/properties/object_types.h"

enum { OBJECT_BYTES = 800 }; /* The memory of one with its collider. */

static const char *const COLLIDER_SETTINGS[] = {
    "trigger",  "one_way",    "blocks_from", "one_way_angle",
    "friction", "bounciness", "density",     "belt_speed",
};

/* Where its picture is drawn, in its own axes. */
static SwBounds picture_bounds(const SwTiledObject *object)
{
    const SwTiledTile *tile = object->tile;
    const SwTiledTileset *tileset = tile->tileset;
    SwVec2 box = sw_tiled_size(object->fields);
    if (box.x == 0) box.x = tile->size.x;
    if (box.y == 0) box.y = tile->size.y;
    SwVec2 size = box, scale = {box.x / tile->size.x, box.y / tile->size.y};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = sw_min(scale.x, scale.y);
        size = sw_vec2_scale(tile->size, scale.x);
    }
    SwVec2 corner = {(box.x - size.x) / 2 - tileset->anchor.x * box.x + tileset->offset.x * scale.x,
                     (box.y - size.y) / 2 - tileset->anchor.y * box.y +
                         tileset->offset.y * scale.y};
    return (SwBounds){corner, sw_vec2_add(corner, size)};
}

static void take_collider_settings(SwTiledProperty *properties, SwData **collider)
{
    for (int i = 0; shlen(properties) && i < SW_COUNT(COLLIDER_SETTINGS); i++) {
        const char *key = COLLIDER_SETTINGS[i];
        const SwTiledProperty *property = shgetp_null(properties, key);
        if (property) sw_tiled_take_setting(property, sw_props_find(SW_COLLIDER, key), collider);
    }
}

/* Its own properties say that it is solid, or how it collides. */
static bool asks_for_collider(const SwTiledObject *object)
{
    SwTiledProperty *properties = NULL;
    SwData *as_tile = NULL, *settings = NULL;
    sw_tiled_gather(&properties, object->base);
    sw_tiled_gather(&properties, object->own);
    for (int i = 0; i < shlen(properties); i++)
        sw_tiled_take_tile_setting(&properties[i], &as_tile);
    take_collider_settings(properties, &settings);
    bool has_setting = false;
    for (int i = 0; i < sw_data_count(settings); i++)
        has_setting |= sw_data_as_bool(sw_data_at(settings, i), true);
    bool asks = sw_data_as_bool(sw_data_get(as_tile, "solid"), has_setting);
    sw_data_unref(as_tile);
    sw_data_unref(settings);
    shfree(properties);
    return asks;
}

static SwData *tile_collider(const SwTiledObject *object, SwBounds bounds)
{
    const SwTiledTile *tile = object->tile;
    bool has_outlines = sw_data_get(tile->settings, "outlines") != NULL;
    if (!has_outlines && !sw_data_as_bool(sw_data_get(tile->settings, "solid"), false) &&
        !asks_for_collider(object))
        return NULL;
    SwData *collider = sw_draft_object("collider", "shape", NULL);
    for (int i = 0; i < SW_COUNT(COLLIDER_SETTINGS); i++)
        sw_data_put(&collider, COLLIDER_SETTINGS[i],
                    sw_data_ref(sw_data_get(tile->settings, COLLIDER_SETTINGS[i])));
    if (has_outlines) sw_data_put(&collider, "shape", sw_data_text("frame"));
    /* An animated tile collides as itself, whichever frame it shows. */
    if (has_outlines && !tile->animation) {
        sw_data_put(&collider, "follow_sprite", sw_data_bool(true));
        return collider;
    }
    SwVec2 size = sw_vec2_sub(bounds.max, bounds.min),
           center = sw_vec2_along(bounds.min, size, 0.5);
    sw_tiled_put_number(&collider, "x", center.x, 0);
    sw_tiled_put_number(&collider, "y", center.y, 0);
    if (!has_outlines) {
        sw_data_put(&collider, "width", sw_data_number(size.x));
        sw_data_put(&collider, "height", sw_data_number(size.y));
        return collider;
    }
    sw_data_put(&collider, "frame", sw_data_text(tile->asset));
    if (object->gid & SW_TILED_FLIP_X) size.x = -size.x;
    if (object->gid & SW_TILED_FLIP_Y) size.y = -size.y;
    sw_tiled_put_number(&collider, "scale_x", size.x / tile->size.x, 1);
    sw_tiled_put_number(&collider, "scale_y", size.y / tile->size.y, 1);
    return collider;
}

/* Returns its collider, or NULL. */
static SwData *describe_sprite(const SwTiledObject *object, SwData **sprite)
{
    const SwTiledTile *tile = object->tile;
    SwBounds bounds = picture_bounds(object);
    SwVec2 size = sw_vec2_sub(bounds.max, bounds.min);
    sw_data_put(sprite, "picture", sw_data_text(tile->asset));
    if (tile->animation) sw_data_put(sprite, "animation", sw_data_text(tile->animation));
    sw_tiled_put_number(sprite, "width", size.x, tile->size.x);
    sw_tiled_put_number(sprite, "height", size.y, tile->size.y);
    if (size.x > 0) sw_tiled_put_number(sprite, "pivot_x", -bounds.min.x / size.x, 0.5);
    if (size.y > 0) sw_tiled_put_number(sprite, "pivot_y", -bounds.min.y / size.y, 0.5);
    sw_tiled_put_color(sprite, object->tint);
    sw_tiled_put_flag(sprite, "flip_x", object->gid & SW_TILED_FLIP_X, false);
    sw_tiled_put_flag(sprite, "flip_y", object->gid & SW_TILED_FLIP_Y, false);
    if (object->gid & SW_TILED_FLIP_DIAGONAL)
        sw_tiled_warn(object->own,
                      "the diagonal flip of a tile object is left out: turn it instead");
    return tile_collider(object, bounds);
}

/* In a text object, braces would show a variable. */
static SwData *with_plain_braces(const char *words)
{
    SwBuffer plain = {0};
    for (; *words; words++)
        sw_buffer_add(&plain, *words == '{' ? "{{" : words, *words == '{' ? 2 : 1);
    SwData *text = sw_data_text(sw_buffer_text(&plain));
    sw_buffer_free(&plain);
    return text;
}

static void warn_of_style(SwTiledPart own, SwTiledPart text)
{
    static const char *const STYLES[] = {"bold", "italic", "underline", "strikeout"};
    for (int i = 0; i < SW_COUNT(STYLES); i++)
        if (sw_tiled_flag(text, STYLES[i], false))
            sw_tiled_warn(own, "the style \"%s\" of a text is left out", STYLES[i]);
    const char *family = sw_tiled_text(text, "fontfamily", "sans-serif");
    if (sw_str_index(SW_KEYS("sans-serif", "Sans Serif"), family) < 0)
        sw_tiled_warn(own, "a text takes the default font in the place of \"%s\"", family);
    if (sw_str_equal(sw_tiled_text(text, "halign", ""), "justify"))
        sw_tiled_warn(own, "a justified text keeps to the left");
}

static void describe_text(const SwTiledObject *object, SwData **made)
{
    SwTiledPart text = sw_tiled_part(object->fields, "text");
    SwVec2 size = sw_tiled_size(object->fields);
    const char *words = sw_tiled_text(text, "text", "");
    const char *across = sw_tiled_text(text, "halign", ""),
               *down = sw_tiled_text(text, "valign", "");
    if (!sw_draft_spend(text.draft, text.file, 2 * strlen(words))) return;
    if (sw_str_index(SW_KEYS("center", "right"), across) < 0) across = "left";
    if (sw_str_index(SW_KEYS("center", "bottom"), down) < 0) down = "top";
    sw_data_put(made, "text", with_plain_braces(words));
    sw_data_put(made, "font_size", sw_data_number(sw_tiled_within(text, "pixelsize", 16, 1, 4096)));
    sw_tiled_put_color(made, sw_tiled_color(text, "color", (SwColor){.alpha = 255}));
    sw_data_put(made, "align", sw_data_text(across));
    sw_data_put(made, "vertical_align", sw_data_text(down));
    if (sw_tiled_flag(text, "wrap", false) || !sw_str_equal(across, "left"))
        sw_tiled_put_number(made, "width", size.x, 0);
    sw_tiled_put_number(made, "height", size.y, 0);
    sw_data_put(made, "pivot_x", sw_data_number(0));
    sw_data_put(made, "pivot_y", sw_data_number(0));
    warn_of_style(object->own, text);
}

static const char *class_of(const SwTiledObject *object)
{
    const char *name = sw_tiled_class(object->own);
    if (!*name) name = sw_tiled_class(object->base);
    return *name || !object->tile ? name : sw_tiled_class(object->tile->part);
}

static const char *name_of(const SwTiledObject *object)
{
    static const char *const SHAPES[] = {
        [SW_TILED_RECTANGLE] = "Rectangle", [SW_TILED_ELLIPSE] = "Ellipse",
        [SW_TILED_CAPSULE] = "Capsule",     [SW_TILED_POLYGON] = "Polygon",
        [SW_TILED_POLYLINE] = "Line",       [SW_TILED_POINT] = "Point",
    };
    const char *name = sw_tiled_text(object->fields, "name", "");
    if (!*name) name = class_of(object);
    if (*name) return name;
    const SwTiledTile *tile = object->tile;
    if (tile) return tile->tileset->sheet ? "Tile" : tile->picture->name;
    if (object->gid) return "Tile";
    return sw_tiled_has(object->fields, "text") ? "Text" : SHAPES[sw_tiled_shape(object->fields)];
}

/* The object without what all kinds have. `collider` gets the one that belongs under it. */
static SwData *new_of_its_kind(const SwTiledObject *object, const char *id, SwData **collider)
{
    SwTiledPart fields = object->fields;
    const char *name = name_of(object);
    SwData *made = NULL;
    if (object->tile) {
        made = sw_draft_object("sprite", id, name);
        *collider = describe_sprite(object, &made);
    } else if (sw_tiled_has(fields, "text")) {
        made = sw_draft_object("text", id, name);
        describe_text(object, &made);
    } else if (sw_str_equal_ignoring_case(class_of(object), "path")) {
        made = sw_tiled_path(fields, id, name);
    }
    if (made) return made;
    if (!object->gid) *collider = sw_tiled_collider(fields, "shape");
    return sw_draft_object("group", id, name);
}

SwData *sw_tiled_build_object(SwTiledReading *reading, const SwTiledObject *object, const char *id)
{
    SwTiledPart fields = object->fields;
    const char *class_name = class_of(object);
    sw_draft_spend(fields.draft, fields.file,
                   OBJECT_BYTES + strlen(class_name) + strlen(name_of(object)));
    SwData *collider = NULL, *made = new_of_its_kind(object, id, &collider);
    sw_tiled_put_number(&made, "rotation", sw_tiled_number(fields, "rotation", 0), 0);
    sw_tiled_put_number(&made, "opacity", sw_tiled_within(fields, "opacity", 1, 0, 1), 1);
    sw_tiled_put_flag(&made, "visible", sw_tiled_flag(fields, "visible", true), true);
    sw_draft_add_tag(&made, class_name);

    SwTiledProperty *properties = NULL;
    if (object->tile) sw_tiled_gather(&properties, object->tile->part);
    sw_tiled_gather(&properties, object->base);
    sw_tiled_gather(&properties, object->own);
    sw_tiled_gather_defaults(&properties, fields.draft, class_name);
    if (collider) take_collider_settings(properties, &collider);
    sw_draft_add_child(&made, collider);
    const char *graph_name = *class_name ? class_name : object->default_class;
    sw_draft_add_child(&made, sw_tiled_behavior(reading, properties, graph_name, "data"));
    shfree(properties);
    return made;
}
