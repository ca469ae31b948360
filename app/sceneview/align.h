/* Lining up and spacing the selected objects by what they cover, each as one undo step. */
#pragma once

#include "app/sceneview/stage.h"

typedef enum { SW_ALONG_X, SW_ALONG_Y } SwAlong;

/* `side` is -1 for the left or top edges, 0 for the middles and 1 for the other edges. One object
 * alone lines up with the game's frame. */
void sw_align_selection(SwStage *stage, SwAlong along, int side);
/* Makes the gaps between them equal. The first and the last stay. */
void sw_distribute_selection(SwStage *stage, SwAlong along);
