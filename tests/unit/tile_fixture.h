/* Projects with a sheet of tiles, for the tests of tilemaps. */
#pragma once

#include "core/project/tilemap_edits.h"
#include "runtime/world/tilemaps.h"
#include "tests/unit/fixture.h"

#define TILE_A "t.png#a"
#define TILE_B "t.png#b"
#define TILE_C "t.png#c"
#define TILEMAP_AB "'type': 'tilemap', 'tiles': ['" TILE_A "', '" TILE_B "']"

/* The frames a, which is solid, b and c. */
static inline SwFiles *tile_files(const char *objects)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Ground']", objects);
    fixture_write_picture(files, "t.png", 48, 16, (SwColor){255, 0, 0, 255});
    fixture_write(files, "t.png.json",
                  "{'frames': {'a': {'rect': [0, 0, 16, 16], 'solid': true},"
                  " 'b': {'rect': [16, 0, 16, 16]}, 'c': {'rect': [32, 0, 16, 16]}}}");
    return files;
}

/* Empty for none. */
static inline const char *tile_at(const SwObject *map, int x, int y)
{
    return sw_text_chars(sw_tilemap_tile(&map->props.tilemap, sw_cells_get(map->cells, x, y)));
}

/* As a step of its own. */
static inline bool tile_paint(SwProject *project, const char *file, const char *reference,
                              SwCellEdit cell, SwError *err)
{
    sw_edit_begin(project, "Paint");
    bool is_done =
        sw_edit_cells(project, sw_project_document(project, file), reference, &cell, 1, err);
    sw_edit_end(project);
    return is_done;
}
