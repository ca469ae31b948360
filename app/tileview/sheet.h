/* A picture's frames as tiles to pick from. Places are in its pixels. */
#pragma once

#include "app/tileview/stamp.h"
#include "core/project/texture.h"

const char *sw_sheet_asset(const SwFrame *frame); /* IMAGE#FRAME, interned. */
/* NULL for an asset that is none of its frames. Takes NULL. */
const SwFrame *sw_sheet_frame(const SwTexture *sheet, const char *asset);
const char *sw_sheet_of_asset(const char *asset); /* IMAGE, interned. */

/* The frames that `area` touches, side by side as they lie. Empty when there are none. */
SwStamp sw_sheet_stamp(const SwTexture *sheet, SwBounds area);
/* The nearest frame to that side of `from`, or `from` itself where there is none. */
const SwFrame *sw_sheet_neighbour(const SwTexture *sheet, const SwFrame *from, SwVec2 way);

static inline SwVec2 sw_frame_middle(const SwFrame *frame)
{
    return (SwVec2){frame->x + frame->width / 2, frame->y + frame->height / 2};
}
