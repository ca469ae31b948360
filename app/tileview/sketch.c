#include "app/tileview/sketch.h"

#include "core/base/containers.h"
#include "core/project/tilemap_edits.h"
#include "core/properties/tilemap.h"

void sw_sketch_init(SwSketch *sketch, SwEditor *editor, SwObject *map)
{
    *sketch = (SwSketch){editor, map};
}

void sw_sketch_clear(SwSketch *sketch)
{
    hmfree(sketch->changes);
    arrfree(sketch->assets);
}

static SwBrushTile own_tile(SwSketch *sketch, SwGridPoint at)
{
    SwCell cell = sw_cells_get(sketch->map->cells, at.x, at.y);
    const SwText *asset = sw_tilemap_tile(&sketch->map->props.tilemap, cell);
    if (!asset) return SW_NO_TILE;
    int number = sw_cell_tile(cell);
    while (arrcount(sketch->assets) <= number) arrput(sketch->assets, NULL);
    if (!sketch->assets[number]) sketch->assets[number] = g_intern_string(asset->chars);
    return (SwBrushTile){sketch->assets[number], sw_cell_flips(cell)};
}

SwBrushTile sw_sketch_tile(SwSketch *sketch, SwGridPoint cell)
{
    ptrdiff_t index = sketch->changes ? hmgeti(sketch->changes, cell) : -1;
    return index >= 0 ? sketch->changes[index].value : own_tile(sketch, cell);
}

void sw_sketch_put(SwSketch *sketch, SwGridPoint cell, SwBrushTile tile)
{
    if (!sw_brush_tile_equal(tile, sw_sketch_tile(sketch, cell)))
        hmput(sketch->changes, cell, tile);
}

SwStamp sw_sketch_copy(SwSketch *sketch, SwCellRange box)
{
    SwStamp stamp = sw_stamp_new(sw_grid_box_width(box), sw_grid_box_height(box));
    SwBrushTile *tile = stamp.tiles;
    for (int y = box.y; y < box.end_y; y++)
        for (int x = box.x; x < box.end_x; x++)
            *tile++ = sw_sketch_tile(sketch, (SwGridPoint){x, y});
    return stamp;
}

void sw_sketch_stamp(SwSketch *sketch, const SwStamp *stamp, SwGridPoint top_left)
{
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        SwGridPoint inside = {i % stamp->width, i / stamp->width};
        if (stamp->tiles[i].asset)
            sw_sketch_put(sketch, sw_grid_add(top_left, inside), stamp->tiles[i]);
    }
}

void sw_sketch_erase(SwSketch *sketch, SwCellRange box)
{
    for (int y = box.y; y < box.end_y; y++)
        for (int x = box.x; x < box.end_x; x++)
            sw_sketch_put(sketch, (SwGridPoint){x, y}, SW_NO_TILE);
}

bool sw_sketch_commit(SwSketch *sketch)
{
    SwCellEdit *edits = NULL;
    for (int i = 0; i < hmlen(sketch->changes); i++) {
        SwSketchCell cell = sketch->changes[i];
        arrput(edits, ((SwCellEdit){cell.key.x, cell.key.y, cell.value.asset, cell.value.flips}));
    }
    SwEditor *editor = sketch->editor;
    g_autofree char *reference = sw_editor_object_reference(sketch->map);
    SwError err = {0};
    bool is_done = !edits || sw_edit_cells(sw_editor_project(editor), sw_editor_scene(editor),
                                           reference, edits, arrcount(edits), &err);
    if (!is_done) sw_editor_report(editor, &err);
    arrfree(edits);
    return is_done;
}

SwTransform sw_map_cells_to_world(SwWorld *world, SwObject *map)
{
    const SwTilemap *props = &map->props.tilemap;
    SwTransform cells = {{props->cell_width, 0}, {0, props->cell_height}};
    return sw_transform_combine(sw_object_transform(world, map), &cells);
}
