/* Marking the sides and corners of frames with a stroke. */
#include "app/textureview/texture_tool_private.h"

#include "app/textureview/easel_actions.h"

#include <glib/gi18n.h>

static const double STRIDE = 2; /* Points between the places that a fast stroke is tried at. */

static int third_of(double at, double length) { return (at >= length * 2 / 3) - (at < length / 3); }

const SwFrame *sw_terrain_part_at(SwEasel *easel, SwVec2 place, unsigned *part)
{
    const SwFrame *frame = sw_easel_frame_at(easel, place);
    SwVec2 point = sw_easel_point(easel, place);
    *part = 0;
    for (int i = 0; frame && i < SW_TERRAIN_PART_COUNT; i++) {
        int x, y;
        sw_terrain_part_offset(i, &x, &y);
        if (x == third_of(point.x - frame->x, frame->width) &&
            y == third_of(point.y - frame->y, frame->height))
            *part = 1u << i;
    }
    return frame;
}

static void mark_at(SwTextureTool *tool, SwVec2 place)
{
    SwEasel *easel = tool->easel;
    unsigned part;
    const SwFrame *frame = sw_terrain_part_at(easel, place, &part);
    if (!frame || tool->on_middles != (part == 0)) return;
    unsigned old = sw_easel_mask(easel, frame);
    SwTerrainTile tile = {frame, sw_mask_with(old, part, tool->sets_marks)};
    if (tile.mask != old)
        sw_terrain_mark(easel->project, easel->picture->path, sw_easel_terrain(easel)->name, &tile,
                        1, NULL);
}

static void go_on(SwTextureTool *tool, SwPointer pointer)
{
    SwVec2 way = sw_vec2_sub(pointer.place, tool->place);
    int count = tool->has_moved ? (int)ceil(sw_vec2_length(way) / STRIDE) : 0;
    for (int i = 1; i <= count; i++)
        mark_at(tool, sw_vec2_along(tool->place, way, (double)i / count));
}

const SwTextureDrag *sw_press_to_mark(SwTextureTool *tool)
{
    static const SwTextureDrag stroke = {go_on, NULL};
    unsigned part;
    const SwFrame *frame = sw_terrain_part_at(tool->easel, tool->place, &part);
    if (!frame) return sw_press_to_select(tool);
    tool->sets_marks = !sw_mask_has(sw_easel_mask(tool->easel, frame), part);
    tool->on_middles = part == 0;
    sw_texture_tool_restart_step(tool, _("Mark terrain"));
    mark_at(tool, tool->place);
    return &stroke;
}
