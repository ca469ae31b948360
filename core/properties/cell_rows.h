/* Cells as files store them: a row is a string such as ". . 1 1 2h". */
#pragma once

#include "core/base/buffer.h"
#include "core/base/data.h"
#include "core/properties/cells.h"

/* Reads the cell at `*at` and moves past it. False at the end of the row. What is no cell reads as
 * an empty one, so that a faulty map still shows. */
bool sw_row_next(const char **at, SwCell *cell);
/* Moves past the empty cells at `*at`, and returns how many they are. */
int sw_row_skip_empty(const char **at);
/* The one spelling: single spaces, and no empty cells at the end. */
void sw_row_print(SwBuffer *out, const SwCell *cells, int count);

/* Checks its spelling, its length, and that no tile's number is past `tile_count`. */
bool sw_row_check(const char *at, int tile_count, SwError *err);
/* The same for a list of them, but for those that it shares with `sound`, which passed with as many
 * tiles. `err` gets the line, and a cause that names the row and the cell. */
bool sw_rows_check_changed(const SwData *rows, const SwData *sound, int tile_count, SwError *err);
/* Each row in its one spelling, and no empty rows at the end. Rows that are so already are shared
 * with `rows`, and faulty ones are kept as they are. */
SwData *sw_rows_canonical(const SwData *rows);
