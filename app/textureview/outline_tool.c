/* Drawing a frame's outlines, and handing one of them at a time to the corner tool. */
#include "app/textureview/texture_tool_private.h"

#include "app/textureview/easel_actions.h"
#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/edit.h"
#include "core/properties/outline.h"

#include <glib/gi18n.h>

static const double CLOSING_REACH = 7; /* Points. */

static const SwFrame *frame_of(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    return easel->state->mode == SW_EASEL_OUTLINE ? sw_easel_only_selected(easel) : NULL;
}

static bool read_corners(void *user, SwCorners *corners)
{
    SwTextureTool *tool = user;
    SwEaselState *state = tool->easel->state;
    const SwFrame *frame = frame_of(tool);
    if (!frame || !frame->outlines || tool->is_drawing || state->previews_trace) return false;
    state->outline = MIN(state->outline, frame->outlines->count - 1);
    /* A frame is at another address after each edit, so its name stands for it. */
    uint64_t identity = sw_hash_bits(sw_hash_text(SW_HASH_START, frame->name), state->outline);
    *corners = (SwCorners){
        .identity = GSIZE_TO_POINTER(identity),
        .name = frame->name,
        .points = sw_outline_points(sw_data_at(frame->outlines, state->outline)),
        .is_closed = true,
        .to_world = {{1, 0}, {0, 1}, {frame->x, frame->y}},
        .view = state->view,
        .grid_size = 0.5,
    };
    return true;
}

static void write_corners(void *user, const SwVec2 *points, int count)
{
    SwTextureTool *tool = user;
    sw_easel_put_outline(tool->easel, tool->easel->state->outline, points, count);
}

SwCornerStore sw_outline_store(SwTextureTool *tool)
{
    return (SwCornerStore){read_corners, write_corners, tool};
}

void sw_texture_tool_begin_outline(SwTextureTool *tool)
{
    sw_easel_set_mode(tool->easel, SW_EASEL_OUTLINE);
    arrclear(tool->drawn);
    tool->is_drawing = frame_of(tool) != NULL;
}

void sw_texture_tool_close_outline(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    const SwFrame *frame = frame_of(tool);
    if (frame && arrcount(tool->drawn) >= 3) {
        easel->state->outline = sw_data_count(frame->outlines);
        sw_edit_begin(easel->project, _("Draw outline on %s"), frame->name);
        sw_easel_put_outline(easel, easel->state->outline, tool->drawn, arrcount(tool->drawn));
        sw_edit_end(easel->project);
    }
    tool->is_drawing = false;
    arrclear(tool->drawn);
}

/* Within the frame, so that a click just beside a tile lands on its edge. */
SwVec2 sw_texture_tool_next_point(SwTextureTool *tool)
{
    const SwFrame *frame = frame_of(tool);
    SwVec2 point = sw_easel_point(tool->easel, tool->place);
    return (SwVec2){CLAMP(round(point.x - frame->x), 0, frame->width),
                    CLAMP(round(point.y - frame->y), 0, frame->height)};
}

static bool is_on_first_point(SwTextureTool *tool)
{
    const SwFrame *frame = frame_of(tool);
    if (arrcount(tool->drawn) < 3) return false;
    SwVec2 first =
        sw_easel_place(tool->easel, sw_vec2_add(tool->drawn[0], (SwVec2){frame->x, frame->y}));
    return sw_vec2_length(sw_vec2_sub(first, tool->place)) <= CLOSING_REACH ||
           sw_points_coincide(tool->drawn[0], sw_texture_tool_next_point(tool));
}

static void draw_point(SwTextureTool *tool)
{
    SwVec2 point = sw_texture_tool_next_point(tool);
    int count = arrcount(tool->drawn);
    bool repeats = count && sw_points_coincide(point, tool->drawn[count - 1]);
    if (is_on_first_point(tool) || (repeats && count >= 3))
        sw_texture_tool_close_outline(tool);
    else if (!repeats && count < SW_MAX_POINTS)
        arrput(tool->drawn, point);
}

/* Makes the outline that is at the pointer the one being edited, and says which part is there. */
static SwOutlinePart turn_to_outline_at(SwTextureTool *tool)
{
    const SwFrame *frame = frame_of(tool);
    int *chosen = &tool->easel->state->outline;
    int count = frame ? sw_data_count(frame->outlines) : 0;
    for (int i = 0; i < count; i++, *chosen = (*chosen + 1) % count) {
        SwOutlinePart part = sw_corner_tool_hover(tool->corners, tool->place);
        if (part != SW_BESIDE_OUTLINE) return part;
    }
    return SW_BESIDE_OUTLINE;
}

static void move_corner(SwTextureTool *tool, SwPointer pointer)
{
    sw_corner_tool_move(tool->corners, pointer, tool->readout, sizeof tool->readout);
}

static void drop_corner(SwTextureTool *tool, SwPointer pointer)
{
    sw_corner_tool_release(tool->corners);
}

const SwTextureDrag *sw_press_to_outline(SwTextureTool *tool)
{
    static const SwTextureDrag corner = {move_corner, drop_corner, .cancels_itself = true};
    if (tool->is_drawing && frame_of(tool)) {
        draw_point(tool);
        return NULL;
    }
    SwOutlinePart part = turn_to_outline_at(tool);
    if (sw_corner_tool_press(tool->corners, tool->press)) return &corner;
    return part == SW_ON_EDGE ? NULL : sw_press_to_select(tool);
}

const char *sw_hover_to_outline(SwTextureTool *tool)
{
    if (tool->is_drawing && frame_of(tool))
        return is_on_first_point(tool) ? "pointer" : "crosshair";
    return sw_corner_tool_hover(tool->corners, tool->place) == SW_ON_CORNER ? "pointer" : NULL;
}
