/* The classes and properties of tiles. A cell holds only its frame, so a graph looks the frame up
 * in lists: the tiles of each class, and for each property the tiles that have it beside their
 * values. */
#include "core/import/tiled/tileset.h"

#include "core/base/containers.h"
#include "core/import/classes.h"

typedef struct {
    const char *key;          /* The type and the name, since tiles may disagree on the type. */
    const char *field, *type; /* `type` is NULL for a class, which has no values. */
    SwData *tiles, *values;
} Column;

/* Takes `variable`'s value. */
static void add_row(Column **columns, const SwTiledTile *tile, const char *field,
                    SwTiledVariable variable)
{
    char *key = sw_format("%s %s", variable.type ? variable.type : "class", field);
    if (shgeti(*columns, key) < 0) {
        Column added = {sw_draft_text(tile->part.draft, "%s", key), field, variable.type};
        shputs(*columns, added);
    }
    Column *column = shgetp(*columns, key);
    sw_data_append(&column->tiles, sw_data_text(tile->asset));
    if (variable.value) sw_data_append(&column->values, variable.value);
    free(key);
}

static bool is_setting(const SwTiledProperty *property)
{
    SwData *settings = NULL;
    bool is_taken = sw_tiled_take_tile_setting(property, &settings);
    sw_data_unref(settings);
    return is_taken;
}

static void add_tile(SwTiledReading *reading, Column **columns, const SwTiledTile *tile)
{
    const char *class_name = sw_tiled_class(tile->part);
    if (*class_name) add_row(columns, tile, class_name, (SwTiledVariable){0});
    SwTiledProperty *properties = NULL;
    sw_tiled_gather(&properties, tile->part);
    sw_tiled_gather_defaults(&properties, reading->draft, class_name);
    for (int i = 0; i < shlen(properties); i++) {
        if (is_setting(&properties[i])) continue;
        SwTiledVariable variable = sw_tiled_variable(reading, &properties[i]);
        if (variable.choices)
            sw_tiled_warn(properties[i].holder,
                          "the choices of the tiles' property \"%s\" are left out: a list has none",
                          properties[i].key);
        if (variable.of) {
            sw_tiled_warn(properties[i].holder, "only tile objects get the list \"%s\" of a tile",
                          properties[i].key);
            sw_data_unref(variable.value);
        } else if (variable.value) {
            add_row(columns, tile, properties[i].key, variable);
        }
    }
    shfree(properties);
}

static void add_column(SwTiledBehavior *behavior, Column column)
{
    const char *name = column.field;
    if (column.type)
        name = sw_tiled_add_variable(behavior, name,
                                     (SwTiledVariable){"list", column.type, column.values});
    /* A property's tiles go by the name that its values got. The space tells them from a class's.
     */
    const char *field = sw_draft_text(behavior->draft, column.type ? "%s_tiles" : "%s tiles", name);
    sw_tiled_add_variable(behavior, field, (SwTiledVariable){"list", "asset", column.tiles});
}

const SwDraftFile *sw_tiled_tile_data(SwTiledReading *reading, SwTiledTileset *tileset)
{
    SwTiledPart part = tileset->part;
    const char *name = sw_draft_text(part.draft, "%s tileset", tileset->name);
    SwTiledBehavior behavior = {part.draft, part.file, name};
    const char *class_name = sw_tiled_text(part, "class", "");
    SwTiledProperty *properties = NULL;
    sw_tiled_gather(&properties, part);
    sw_tiled_gather_defaults(&properties, part.draft, class_name);
    sw_tiled_add_variables(reading, &behavior, properties);
    shfree(properties);

    Column *columns = NULL;
    for (int i = 0; i < hmlen(tileset->tiles) && sw_tiled_properties_fit(part, (int)shlen(columns));
         i++)
        add_tile(reading, &columns, &tileset->tiles[i]);
    for (int i = 0; i < shlen(columns); i++) add_column(&behavior, columns[i]);
    shfree(columns);

    if (!behavior.graph && !*class_name) return NULL;
    SwDraftFile *prefab = sw_draft_add(part.draft, SW_FILE_PREFAB, part.file, tileset->key, name);
    sw_data_unref(prefab->data);
    prefab->data = sw_draft_object("group", "top", name);
    sw_draft_add_tag(&prefab->data, class_name);
    if (behavior.graph)
        sw_draft_add_child(&prefab->data,
                           sw_class_behavior(behavior.graph, "data", behavior.values));
    return prefab;
}
