/* Changes what is drawn on top: by the place in the tree where that is enough, else by `z`. */
#pragma once

#include "app/ui/state/editor.h"

typedef enum {
    SW_ORDER_FORWARD, /* Past the next thing that overlaps it. */
    SW_ORDER_BACKWARD,
    SW_ORDER_TO_FRONT, /* Past everything. */
    SW_ORDER_TO_BACK,
} SwOrderChange;

/* For the selected objects, each with all under it, as one undo step. */
void sw_draw_order_change(SwEditor *editor, SwOrderChange change);
