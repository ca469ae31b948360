/* A sheet with one tile of each kind, and short ways to write tilemaps of them. */
#pragma once

#include "runtime/world/tilemaps.h"
#include "tests/unit/fixture.h"

#define TILE_FRAMES(wall)                                                                          \
    "{'frames': {'wall': {'rect': [0, 0, 16, 16], " wall "},"                                      \
    "'slope': {'rect': [0, 0, 16, 16], 'outlines': [[[0, 16], [16, 0], [16, 16]]], 'friction': "   \
    "0},"                                                                                          \
    "'ledge': {'rect': [0, 0, 16, 16], 'solid': true, 'one_way': true, 'friction': 0},"            \
    "'water': {'rect': [0, 0, 16, 16], 'solid': true, 'trigger': true},"                           \
    "'mud': {'rect': [0, 0, 16, 16], 'solid': true, 'friction': 1},"                               \
    "'hook': {'rect': [0, 0, 16, 16], 'friction': 0.25,"                                           \
    "         'outlines': [[[0, 0], [5, 2], [5, 11], [16, 9], [16, 16], [0, 16]]]},"               \
    "'big': {'rect': [0, 0, 40, 24], 'solid': true, 'friction': 0},"                               \
    "'spring': {'rect': [0, 0, 16, 16], 'solid': true, 'bounciness': 1},"                          \
    "'grass': {'rect': [0, 0, 16, 16]}}}"
#define PLAIN_WALL "'solid': true, 'friction': 0"

/* Cells are 1 wall, 2 slope, 3 ledge, 4 water, 5 mud, 6 hook, 7 big, 8 spring and 9 grass. `more`
 * are further keys, each followed by a comma. */
#define TILEMAP(name, more, rows)                                                                  \
    "{'type': 'tilemap', 'name': '" name "', " more "'tiles': ['t.png#wall', 't.png#slope',"       \
    "'t.png#ledge', 't.png#water', 't.png#mud', 't.png#hook', 't.png#big', 't.png#spring',"        \
    "'t.png#grass'], 'rows': [" rows "]},"
#define MAP(rows) TILEMAP("Map", "", rows)

static inline SwFiles *tile_files(const char *objects)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Ghost']", objects);
    fixture_write_picture(files, "t.png", 40, 24, (SwColor){0});
    fixture_write(files, "t.png.json", TILE_FRAMES(PLAIN_WALL));
    return files;
}

static inline SwWorld *tile_world(SwMode mode, const char *objects)
{
    return fixture_world(fixture_open(tile_files(objects)), mode);
}

static inline void set_cell(SwWorld *world, int x, int y, const char *tile)
{
    assert_true(sw_object_set_cell(world, fixture_object(world, "Map"), x, y, tile, 0, NULL));
}

static inline void fill_cells(SwWorld *world, SwCellRange range, const char *tile)
{
    for (int y = range.y; y < range.end_y; y++)
        for (int x = range.x; x < range.end_x; x++) set_cell(world, x, y, tile);
}
