/* Edits to the cells of a tilemap. All need an open step. */
#pragma once

#include "core/project/edit.h"
#include "core/properties/cells.h"

typedef struct {
    int x, y;
    const char *tile; /* IMAGE#FRAME, borrowed for the call. NULL or empty erases. */
    unsigned flips;
} SwCellEdit;

/* Sets cells of the tilemap that `reference` names in `document`, through an override if it lies
 * in a placed prefab. Of two for one cell the later wins. New frames go last in `tiles`, the map
 * grows in any direction, and only the rows that change are replaced, so a stroke may call this
 * for every move of the pointer. With a tile that is no frame, or past the limits, nothing changes
 * and `err` has the cause alone. */
bool sw_edit_cells(SwProject *project, SwDocument *document, const char *reference,
                   const SwCellEdit *cells, int count, SwError *err);
