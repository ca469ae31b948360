/* A map as a scene, with an object for each layer. */
#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/number.h"
#include "core/base/sort.h"
#include "core/import/readers.h"
#include "core/import/tiled/objects.h"
#include "core/import/tiled/properties.h"

#include <limits.h>

enum { LAYER_BYTES = 800, MOST_TILESETS = 4096 };
#define TILESETS_SHARE 0.3 /* Of the progress; the layers have the rest. */

/* References may point ahead, so the ids come first. */
static void survey_layers(SwTiledReading *reading, SwTiledPart parent)
{
    for (int i = 0; i < sw_tiled_count(parent, "layers"); i++) {
        SwTiledPart layer = sw_tiled_item(parent, "layers", i);
        reading->layer_count++;
        survey_layers(reading, layer);
        reading->object_count += sw_tiled_count(layer, "objects");
        if (!sw_tiled_objects_fit(layer, reading->object_count)) return;
        for (int k = 0; k < sw_tiled_count(layer, "objects"); k++) {
            int id = sw_tiled_whole(sw_tiled_item(layer, "objects", k), "id", 0, 0, INT_MAX);
            hmputs(reading->object_ids, (SwTiledId){id});
        }
    }
}

static SwColor multiplied(SwColor a, SwColor b)
{
    return (SwColor){
        (uint8_t)((a.red * b.red + 127) / 255), (uint8_t)((a.green * b.green + 127) / 255),
        (uint8_t)((a.blue * b.blue + 127) / 255), (uint8_t)((a.alpha * b.alpha + 127) / 255)};
}

/* The class and properties of the map or a layer. */
static void add_own_data(SwTiledReading *reading, SwTiledPart part, const char *id,
                         const char *default_class, SwData **object)
{
    const char *class_name = sw_tiled_text(part, "class", "");
    sw_draft_add_tag(object, class_name);
    SwTiledProperty *properties = NULL;
    sw_tiled_gather(&properties, part);
    sw_tiled_gather_defaults(&properties, part.draft, class_name);
    sw_draft_add_child(object, sw_tiled_behavior(reading, properties,
                                                 *class_name ? class_name : default_class,
                                                 sw_draft_text(reading->draft, "%s-data", id)));
    shfree(properties);
}

static void add_objects(SwTiledReading *reading, SwTiledPart layer, const char *id, SwColor tint,
                        SwData **group)
{
    SwDraft *draft = reading->draft;
    const char *name = sw_tiled_text(layer, "name", "");
    sw_draft_add_tag(group, "objects");
    sw_tiled_put_flag(group, "y_sort",
                      !sw_str_equal(sw_tiled_text(layer, "draworder", ""), "index"), false);
    int count = sw_tiled_count(layer, "objects");
    for (int i = 0; i < count && sw_draft_progress(draft, reading->share); i++) {
        SwTiledPart part = sw_tiled_item(layer, "objects", i);
        int number = sw_tiled_whole(part, "id", 0, 0, INT_MAX);
        const char *own_id = number ? sw_draft_text(draft, "object-%d", number)
                                    : sw_draft_text(draft, "%s-object-%d", id, i + 1);
        sw_draft_add_child(group,
                           sw_tiled_object(reading, part, own_id, *name ? name : "Objects", tint));
    }
}

/* A group while it has no picture, since a sprite without one draws a rectangle. */
static SwData *image_layer(SwTiledPart layer, const char *id, SwColor tint)
{
    const char *name = sw_tiled_text(layer, "name", "");
    if (!sw_tiled_has_picture(layer)) return sw_draft_object("group", id, name);
    SwError err;
    const SwDraftFile *picture = sw_tiled_picture(layer, id, false, name, &err);
    if (!picture) {
        sw_tiled_warn(layer, "the picture of the layer \"%s\" is left out: %s", name, err.cause);
        return sw_draft_object("group", id, name);
    }
    SwData *sprite = sw_draft_object("sprite", id, name);
    sw_data_put(&sprite, "picture", sw_data_text(picture->path));
    sw_data_put(&sprite, "pivot_x", sw_data_number(0));
    sw_data_put(&sprite, "pivot_y", sw_data_number(0));
    sw_tiled_put_flag(&sprite, "repeat_x", sw_tiled_flag(layer, "repeatx", false), false);
    sw_tiled_put_flag(&sprite, "repeat_y", sw_tiled_flag(layer, "repeaty", false), false);
    sw_tiled_put_color(&sprite, tint);
    return sprite;
}

static const char *id_by_name(const char *kind, SwTiledPart part)
{
    uint64_t hash = sw_hash_text(SW_HASH_START, sw_tiled_text(part, "name", ""));
    return sw_draft_text(part.draft, "%s-%08x", kind, (unsigned)(hash >> 32 ^ hash));
}

/* Layers have had ids since Tiled 1.2. Before that the name is what lasts best. */
static const char *layer_id(SwTiledPart layer)
{
    int id = sw_tiled_whole(layer, "id", 0, 0, INT_MAX);
    return id ? sw_draft_text(layer.draft, "layer-%d", id) : id_by_name("layer", layer);
}

static SwData *layer_of(SwTiledReading *reading, SwTiledPart layer, SwColor tint);

static SwData *new_of_its_kind(SwTiledReading *reading, SwTiledPart layer, const char *id,
                               SwColor tint)
{
    const char *type = sw_tiled_text(layer, "type", ""), *name = sw_tiled_text(layer, "name", "");
    SwVec2 offset = sw_tiled_point(layer, "offsetx", "offsety");
    if (sw_str_equal(type, "tilelayer"))
        return sw_tiled_tile_layer(reading, layer, id, offset, tint);
    bool is_image = sw_str_equal(type, "imagelayer");
    SwData *made = is_image ? image_layer(layer, id, tint) : sw_draft_object("group", id, name);
    /* Before Tiled 0.15, an image layer had a position in the place of an offset. */
    if (is_image && !sw_tiled_has(layer, "offsetx") && !sw_tiled_has(layer, "offsety"))
        offset = sw_tiled_point(layer, "x", "y");
    sw_tiled_put_number(&made, "x", offset.x, 0);
    sw_tiled_put_number(&made, "y", offset.y, 0);
    if (sw_str_equal(type, "objectgroup"))
        add_objects(reading, layer, id, tint, &made);
    else if (!is_image && !sw_str_equal(type, "group"))
        sw_tiled_warn(layer, "the layer \"%s\" is left empty: its type \"%s\" is unknown", name,
                      type);
    for (int i = 0; i < sw_tiled_count(layer, "layers"); i++)
        sw_draft_add_child(&made, layer_of(reading, sw_tiled_item(layer, "layers", i), tint));
    return made;
}

static void set_parallax(SwTiledReading *reading, SwTiledPart layer, SwData **made)
{
    sw_tiled_put_number(made, "parallax_x", sw_tiled_number(layer, "parallaxx", 1), 1);
    sw_tiled_put_number(made, "parallax_y", sw_tiled_number(layer, "parallaxy", 1), 1);
    if (!sw_data_get(*made, "parallax_x") && !sw_data_get(*made, "parallax_y")) return;
    SwVec2 origin = sw_tiled_point(reading->map, "parallaxoriginx", "parallaxoriginy");
    sw_tiled_warn(layer,
                  "the parallax origin is left out: layers line up when the view's top left "
                  "corner is at 0, 0, and not when its middle is at %s, %s",
                  sw_number_print(origin.x).text, sw_number_print(origin.y).text);
}

static void set_blending(SwTiledPart layer, SwData **made)
{
    const char *mode = sw_tiled_text(layer, "mode", "normal");
    if (sw_str_equal(mode, "add") && sw_data_get(*made, "picture"))
        sw_data_put(made, "blend", sw_data_text("add"));
    else if (!sw_str_equal(mode, "normal"))
        sw_tiled_warn(layer, "the blend mode \"%s\" of the layer \"%s\" is left out", mode,
                      sw_tiled_text(layer, "name", ""));
}

/* `tint` is that of the groups above it. NULL after a refusal. */
static SwData *layer_of(SwTiledReading *reading, SwTiledPart layer, SwColor tint)
{
    SwDraft *draft = reading->draft;
    if (!sw_draft_spend(draft, layer.file, LAYER_BYTES) ||
        !sw_draft_progress(draft, reading->share))
        return NULL;
    const char *id = layer_id(layer);
    tint = multiplied(tint, sw_tiled_color(layer, "tintcolor", SW_TILED_WHITE));
    SwData *made = new_of_its_kind(reading, layer, id, tint);
    if (!made) return NULL;
    sw_tiled_put_number(&made, "opacity", sw_tiled_within(layer, "opacity", 1, 0, 1), 1);
    set_parallax(reading, layer, &made);
    sw_tiled_put_flag(&made, "visible", sw_tiled_flag(layer, "visible", true), true);
    sw_tiled_put_flag(&made, "locked", sw_tiled_flag(layer, "locked", false), false);
    set_blending(layer, &made);
    const char *name = sw_tiled_text(layer, "name", "");
    add_own_data(reading, layer, id, sw_draft_text(draft, "%s layer", name), &made);
    reading->share = sw_min(reading->share + (1 - TILESETS_SHARE) / reading->layer_count, 1);
    return made;
}

static int compare_gids(const void *first, const void *second)
{
    const SwTiledGids *a = first, *b = second;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

static bool read_tilesets(SwTiledReading *reading)
{
    SwTiledPart map = reading->map;
    int count = sw_tiled_count(map, "tilesets");
    if (count > MOST_TILESETS)
        return sw_tiled_refuse(map, SW_ERROR_LIMIT, "the map has more than %d tilesets",
                               MOST_TILESETS);
    for (int i = 0; i < count; i++) {
        SwTiledPart entry = sw_tiled_item(map, "tilesets", i);
        SwTiledGids gids = {(uint32_t)sw_tiled_whole(entry, "firstgid", 1, 1, SW_TILED_ID_BITS),
                            sw_tiled_tileset(reading, entry)};
        if (!gids.tileset) return false;
        arrput(reading->gids, gids);
        reading->share = TILESETS_SHARE * (i + 1) / count;
    }
    if (count) sw_sort(reading->gids, (size_t)count, sizeof *reading->gids, compare_gids);
    return true;
}

static bool read_grid(SwTiledReading *reading)
{
    SwTiledPart map = reading->map;
    const char *orientation = sw_tiled_text(map, "orientation", "orthogonal");
    if (!sw_str_equal(orientation, "orthogonal"))
        return sw_tiled_refuse(
            map, SW_ERROR_RANGE, "the map is %s%s, and only orthogonal maps can be imported",
            orientation, sw_str_equal(orientation, "staggered") ? " isometric" : "");
    reading->cell_size.x = sw_tiled_whole(map, "tilewidth", 1, 1, SW_MAX_PICTURE_SIDE);
    reading->cell_size.y = sw_tiled_whole(map, "tileheight", 1, 1, SW_MAX_PICTURE_SIDE);
    return sw_tiled_require(map, "the map", "tilewidth") &&
           sw_tiled_require(map, "the map", "tileheight");
}

static void warn_of_background(SwTiledPart map)
{
    SwColor background = sw_tiled_color(map, "backgroundcolor", (SwColor){0});
    if (background.alpha)
        sw_tiled_warn(map, "the background color %s is left out: it is a setting of the project",
                      sw_color_print(background).text);
}

/* Holds the properties of the map and of its tilesets. NULL when there are none. */
static SwData *map_object(SwTiledReading *reading)
{
    SwData *object = sw_draft_object("group", "map", "Map");
    const char *name = sw_draft_stem(reading->draft, reading->path);
    add_own_data(reading, reading->map, "map", sw_draft_text(reading->draft, "%s map", name),
                 &object);
    for (int i = 0; i < arrcount(reading->gids); i++) {
        const SwTiledTileset *tileset = reading->gids[i].tileset;
        if (!tileset->prefab) continue;
        SwData *placement = NULL;
        sw_data_put(&placement, "asset", sw_data_text(tileset->prefab->path));
        sw_data_put(&placement, "id", sw_data_text(id_by_name("tileset", tileset->part)));
        sw_draft_add_child(&object, placement);
    }
    if (sw_data_get(object, "children") || sw_data_get(object, "tags")) return object;
    sw_data_unref(object);
    return NULL;
}

static void read_map(SwTiledReading *reading)
{
    SwTiledPart map = reading->map;
    if (!read_grid(reading)) return;
    warn_of_background(map);
    survey_layers(reading, map);
    if (sw_draft_has_failed(map.draft) || !read_tilesets(reading)) return;
    SwData *objects = sw_data_list(), *own = map_object(reading);
    if (own) sw_data_append(&objects, own);
    for (int i = 0; i < sw_tiled_count(map, "layers"); i++) {
        SwData *layer = layer_of(reading, sw_tiled_item(map, "layers", i), SW_TILED_WHITE);
        if (layer) sw_data_append(&objects, layer);
    }
    SwDraftFile *scene =
        sw_draft_add(map.draft, SW_FILE_SCENE, map.file, "", sw_draft_stem(map.draft, map.file));
    sw_data_put(&scene->data, "objects", objects);
}

static void read_tileset_alone(SwTiledReading *reading, SwTiledPart part)
{
    SwTiledTileset *tileset = sw_tiled_tileset(reading, part);
    if (!tileset) return;
    if (!hmlen(tileset->tiles)) sw_tiled_refuse(part, SW_ERROR_MISSING, "the tileset has no tiles");
    if (tileset->offset.x != 0 || tileset->offset.y != 0 || tileset->fills_cell)
        sw_tiled_warn(part, "the offset and scale of its tiles come only with a map that uses it");
}

bool sw_tiled_read(SwDraft *draft, const char *path)
{
    SwData *data = sw_tiled_open(draft, path, NULL);
    if (!data) return false;
    SwTiledPart part = {draft, path, data};
    SwTiledReading reading = {draft, path};
    /* JSON has said what it is since Tiled 1.0. */
    const char *type =
        sw_tiled_text(part, "type", sw_tiled_has(part, "layers") ? "map" : "tileset");
    if (sw_str_equal(type, "map")) {
        reading.map = part;
        read_map(&reading);
    } else if (sw_str_equal(type, "tileset")) {
        read_tileset_alone(&reading, part);
    } else {
        sw_tiled_refuse(part, SW_ERROR_TYPE, "this is a %s: import a map that uses it", type);
    }
    for (int i = 0; i < shlen(reading.templates); i++)
        sw_tiled_template_free(reading.templates[i].value);
    for (int i = 0; i < shlen(reading.tilesets); i++)
        sw_tiled_tileset_free(reading.tilesets[i].value);
    shfree(reading.templates);
    shfree(reading.tilesets);
    arrfree(reading.gids);
    hmfree(reading.object_ids);
    sw_data_unref(data);
    return !sw_draft_has_failed(draft);
}
