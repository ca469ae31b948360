/* Builds the tilemaps of one layer. A tile that lands on a filled cell goes into the next map up.
 */
#pragma once

#include "core/import/draft.h"
#include "core/properties/cells.h"

enum { SW_MAX_STACKED_TILES = 64 }; /* In one cell. */

typedef struct SwTileStack SwTileStack;

/* `file` and `line` are for refusals. */
SwTileStack *sw_tile_stack_new(SwDraft *draft, const char *file, int line, double cell_width,
                               double cell_height);
void sw_tile_stack_free(SwTileStack *stack);

/* The number that stands for `asset`, an IMAGE#FRAME, in this stack. */
int sw_tile_stack_tile(SwTileStack *stack, const char *asset);
/* `cell` is sw_cell_make() of such a number. False past a limit. */
bool sw_tile_stack_add(SwTileStack *stack, int x, int y, SwCell cell);

/* A tilemap object with the lowest tiles, whose children, with the ids ID-2, ID-3 and so on, hold
 * those above. `keys`, a map or NULL, is set on every one of them. */
SwData *sw_tile_stack_object(const SwTileStack *stack, const char *id, const char *name,
                             const SwData *keys);
