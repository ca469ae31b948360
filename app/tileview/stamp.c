#include "app/tileview/stamp.h"

#include <glib.h>

SwStamp sw_stamp_new(int width, int height)
{
    return (SwStamp){width, height, g_new0(SwBrushTile, (gsize)width * height)};
}

SwStamp sw_stamp_of(const char *asset)
{
    SwStamp stamp = sw_stamp_new(1, 1);
    stamp.tiles[0].asset = asset;
    return stamp;
}

SwStamp sw_stamp_copy(const SwStamp *stamp)
{
    SwStamp copy = *stamp;
    copy.tiles = g_memdup2(stamp->tiles, sizeof *stamp->tiles * stamp->width * stamp->height);
    return copy;
}

void sw_stamp_clear(SwStamp *stamp)
{
    g_free(stamp->tiles);
    *stamp = (SwStamp){0};
}

static int wrap(int value, int length) { return (value % length + length) % length; }

SwBrushTile *sw_stamp_at(const SwStamp *stamp, SwGridPoint at)
{
    return &stamp->tiles[wrap(at.y, stamp->height) * stamp->width + wrap(at.x, stamp->width)];
}

const char *sw_stamp_first_asset(const SwStamp *stamp)
{
    for (int i = 0; i < stamp->width * stamp->height; i++)
        if (stamp->tiles[i].asset) return stamp->tiles[i].asset;
    return NULL;
}

void sw_stamp_flip(SwStamp *stamp, unsigned flips)
{
    bool swaps = flips & SW_FLIP_DIAGONAL;
    SwStamp flipped = swaps ? sw_stamp_new(stamp->height, stamp->width)
                            : sw_stamp_new(stamp->width, stamp->height);
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        SwBrushTile tile = stamp->tiles[i];
        if (!tile.asset) continue;
        SwGridPoint at = {i % stamp->width, i / stamp->width};
        if (swaps) at = (SwGridPoint){at.y, at.x};
        if (flips & SW_FLIP_HORIZONTAL) at.x = flipped.width - 1 - at.x;
        if (flips & SW_FLIP_VERTICAL) at.y = flipped.height - 1 - at.y;
        *sw_stamp_at(&flipped, at) = (SwBrushTile){tile.asset, sw_flips_combine(tile.flips, flips)};
    }
    sw_stamp_clear(stamp);
    *stamp = flipped;
}
