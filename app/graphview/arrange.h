/* Places boxes in columns along the flow, each group of linked boxes in a band of its own. */
#pragma once

#include "core/base/vector.h"

typedef struct {
    SwVec2 size;
    bool has_flow; /* The others only supply values, and stand just before what reads them. */
    SwVec2 place;  /* The result: its top left corner. */
} SwArrangeBox;

typedef struct {
    int from, to; /* Boxes. Circles are allowed. */
} SwArrangeLink;

/* No two boxes overlap, and none lies above or to the left of `corner`. Boxes and links that come
 * first stand higher. */
void sw_arrange(SwArrangeBox *boxes, int box_count, const SwArrangeLink *links, int link_count,
                SwVec2 corner);
