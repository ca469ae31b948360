/* Nodes that read and change the cells of a tilemap. */
#include "runtime/nodes/nodes.h"

#include "core/project/texture.h"
#include "runtime/world/tilemaps.h"

enum { MAP, X, Y, IN_WORLD }; /* The first inputs of each. */

#define MAP_INPUT                                                                                  \
    [MAP] = {"object", SW_TYPE_OBJECT, "Tilemap", "A tilemap, or an object for its first one."}
#define PLACE_INPUTS                                                                               \
    MAP_INPUT, [X] = {"x", SW_TYPE_NUMBER, "X", "The cell's column, or a point's x."},             \
               [Y] = {"y", SW_TYPE_NUMBER, "Y", "The cell's row, or a point's y."},                \
               [IN_WORLD] = {"in_world", SW_TYPE_BOOL, "World point",                              \
                             "X and Y are a point of the world, and mean the cell under it."}
#define FLIP_PORTS(first)                                                                          \
    [first] = {"flip_diagonal", SW_TYPE_BOOL, "Flip diagonal",                                     \
               "Swaps the tile's x and y, before the other flips. With Flip x, a quarter turn "    \
               "clockwise.",                                                                       \
               .flags = SW_PROP_FOLDED},                                                           \
    {"flip_x", SW_TYPE_BOOL, "Flip x", "Mirrors the tile from left to right.",                     \
     .flags = SW_PROP_FOLDED},                                                                     \
    {                                                                                              \
        "flip_y", SW_TYPE_BOOL, "Flip y", "Mirrors the tile from top to bottom.",                  \
            .flags = SW_PROP_FOLDED                                                                \
    }

static SwObject *map_of(const SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[MAP].object);
    return sw_object_of_kind(call->world, object, 1U << SW_TILEMAP);
}

static SwVec2 place_of(const SwCall *call)
{
    return (SwVec2){call->in[X].number, call->in[Y].number};
}

/* False for a place that is not finite, and on a map that is scaled to nothing. */
static bool find_cell(const SwCall *call, SwObject *map, bool in_world, int *x, int *y)
{
    SwVec2 place = place_of(call);
    if (!map || !isfinite(place.x) || !isfinite(place.y)) return false;
    if (in_world) return sw_object_cell_at(call->world, map, place, x, y);
    sw_tilemap_cell_at(&(SwTilemap){.cell_width = 1, .cell_height = 1}, place, x, y);
    return true;
}

static const SwProp GET_INPUTS[] = {PLACE_INPUTS};
enum { GET_TILE, GET_HAS_TILE, GET_SOLID, GET_FLIPS };
static const SwProp GET_OUTPUTS[] = {
    [GET_TILE] = {"tile", SW_TYPE_ASSET, "Tile", "Its frame, as IMAGE#FRAME; empty for none.",
                  .file_kind = SW_FILE_PICTURE},
    [GET_HAS_TILE] = {"has_tile", SW_TYPE_BOOL, "Has tile", "Whether the cell holds a tile."},
    [GET_SOLID] = {"solid", SW_TYPE_BOOL, "Solid",
                   "Whether that tile blocks: it is solid or outlined, and no trigger."},
    FLIP_PORTS(GET_FLIPS),
};

static SwFlow get_cell_run(SwCall *call)
{
    SwObject *map = map_of(call);
    int x, y;
    if (!find_cell(call, map, call->in[IN_WORLD].flag, &x, &y)) return SW_FLOW_NEXT;
    SwCell cell = sw_cells_get(map->cells, x, y);
    SwText *tile = sw_tilemap_tile(&map->props.tilemap, cell);
    if (!tile) return SW_FLOW_NEXT;
    SwFrame frame;
    call->out[GET_TILE].text = sw_text_ref(tile);
    call->out[GET_HAS_TILE].flag = true;
    call->out[GET_SOLID].flag =
        sw_project_frame(sw_world_project(call->world), tile->chars, &frame, NULL) &&
        sw_frame_collides(&frame) && !frame.tile.trigger;
    for (int i = 0; i < SW_FLIP_BITS; i++)
        call->out[GET_FLIPS + i].flag = sw_cell_flips(cell) >> i & 1;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_get_cell = {
    .key = "get_cell",
    .label = "Get cell",
    .help = "Tells which tile a cell of a tilemap holds.",
    .synonyms = "tile tilemap map grid read at",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-tilemap-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(GET_INPUTS),
    .outputs = SW_TABLE(GET_OUTPUTS),
    .run = get_cell_run,
};

enum { SET_TILE = IN_WORLD + 1, SET_FLIPS };
static const SwProp SET_INPUTS[] = {
    PLACE_INPUTS,
    [SET_TILE] = {"tile", SW_TYPE_ASSET, "Tile", "Any frame of any picture. None erases the cell.",
                  .file_kind = SW_FILE_PICTURE},
    FLIP_PORTS(SET_FLIPS),
};

static SwFlow set_cell_run(SwCall *call)
{
    SwObject *map = map_of(call);
    SwVec2 place = place_of(call);
    if (map && (!isfinite(place.x) || !isfinite(place.y))) return sw_refuse_position(call, place);
    int x, y;
    if (!find_cell(call, map, call->in[IN_WORLD].flag, &x, &y)) return SW_FLOW_NEXT;
    unsigned flips = 0;
    for (int i = 0; i < SW_FLIP_BITS; i++) flips |= (unsigned)call->in[SET_FLIPS + i].flag << i;
    const char *tile = sw_text_chars(call->in[SET_TILE].text);
    return sw_object_set_cell(call->world, map, x, y, tile, flips, call->fault) ? SW_FLOW_NEXT
                                                                                : SW_FLOW_FAULT;
}

const SwNodeDef sw_node_set_cell = {
    .key = "set_cell",
    .label = "Set cell",
    .help = "Puts a tile in a cell of a tilemap, or erases it. The map grows as needed, and "
            "collisions follow at once.",
    .synonyms = "tile tilemap map grid paint place erase dig break build",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-tilemap-symbolic",
    .inputs = SW_TABLE(SET_INPUTS),
    .run = set_cell_run,
};

static const SwProp TO_CELL_INPUTS[] = {
    MAP_INPUT,
    [X] = {"x", SW_TYPE_NUMBER, "X", "A point of the world.", .unit = "px"},
    [Y] = {"y", SW_TYPE_NUMBER, "Y", "A point of the world.", .unit = "px"},
};
static const SwProp TO_CELL_OUTPUTS[] = {
    {"cell_x", SW_TYPE_NUMBER, "Cell x", "The column of the cell under it."},
    {"cell_y", SW_TYPE_NUMBER, "Cell y", "The row of the cell under it."},
};

static SwFlow point_to_cell_run(SwCall *call)
{
    int x, y;
    if (!find_cell(call, map_of(call), true, &x, &y)) return SW_FLOW_NEXT;
    call->out[0].number = x;
    call->out[1].number = y;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_point_to_cell = {
    .key = "point_to_cell",
    .label = "Point to cell",
    .help = "Finds the cell of a tilemap that lies under a point of the world.",
    .synonyms = "tile tilemap map grid world position convert column row",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-tilemap-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TO_CELL_INPUTS),
    .outputs = SW_TABLE(TO_CELL_OUTPUTS),
    .run = point_to_cell_run,
};

static const SwProp TO_POINT_INPUTS[] = {
    MAP_INPUT,
    [X] = {"cell_x", SW_TYPE_NUMBER, "Cell x", "A column. With a fraction, between two."},
    [Y] = {"cell_y", SW_TYPE_NUMBER, "Cell y", "A row. With a fraction, between two."},
};
static const SwProp TO_POINT_OUTPUTS[] = {
    {"x", SW_TYPE_NUMBER, "X", "The middle of the cell, in the world.", .unit = "px"},
    {"y", SW_TYPE_NUMBER, "Y", "The middle of the cell, in the world.", .unit = "px"},
};

static SwFlow cell_to_point_run(SwCall *call)
{
    SwObject *map = map_of(call);
    if (!map) return SW_FLOW_NEXT;
    SwVec2 cell = place_of(call);
    SwVec2 middle = {(cell.x + 0.5) * map->props.tilemap.cell_width,
                     (cell.y + 0.5) * map->props.tilemap.cell_height};
    middle = sw_transform_point(sw_object_transform(call->world, map), middle);
    call->out[0].number = middle.x;
    call->out[1].number = middle.y;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_cell_to_point = {
    .key = "cell_to_point",
    .label = "Cell to point",
    .help = "Finds where in the world the middle of a tilemap's cell lies.",
    .synonyms = "tile tilemap map grid world position convert centre center snap",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-tilemap-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TO_POINT_INPUTS),
    .outputs = SW_TABLE(TO_POINT_OUTPUTS),
    .run = cell_to_point_run,
};
