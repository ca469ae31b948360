/* Between the keys that spell a tilemap's cells and a grid whose tiles several maps number alike.
 */
#pragma once

#include "core/base/data.h"
#include "core/properties/cells.h"

/* All zero is empty. */
typedef struct {
    struct {
        char *key;
        int value;
    } * assets; /* In the order of their numbers. */
} SwTileNumbers;

int sw_tile_number(SwTileNumbers *numbers, const char *asset); /* From 1; adds a new one. */
void sw_tile_numbers_free(SwTileNumbers *numbers);

/* `tiles`, `rows`, `first_column` and `first_row`, and then NULL. */
extern const char *const sw_cell_keys[];

/* The cells of an object's data, without those that are faulty. The caller's. */
SwCells *sw_tilemap_data_read(const SwData *object, SwTileNumbers *numbers);
/* Sets those keys. `tiles` lists only what the cells show, in the order of the numbers. */
void sw_tilemap_data_write(SwData **object, const SwCells *cells, const SwTileNumbers *numbers);
