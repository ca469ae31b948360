/* Drawing, moving and resizing frames by hand, on whole pixels. */
#include "app/textureview/texture_tool_private.h"

#include "app/textureview/easel_actions.h"

#include <glib/gi18n.h>

static const double EDGE_REACH = 5; /* Points. */

static SwVec2 nearest_pixel(SwTextureTool *tool, SwVec2 point)
{
    const SwFrame *whole = &sw_easel_texture(tool->easel)->whole;
    return (SwVec2){CLAMP(round(point.x), 0, whole->width),
                    CLAMP(round(point.y), 0, whole->height)};
}

static SwVec2 pulled(SwTextureTool *tool, SwPointer pointer)
{
    SwVec2 by = sw_vec2_sub(sw_easel_point(tool->easel, pointer.place), tool->grab);
    return (SwVec2){round(by.x), round(by.y)};
}

static void read_out(SwTextureTool *tool, SwBounds rect)
{
    g_snprintf(tool->readout, sizeof tool->readout, "%ld, %ld  ·  %ld × %ld", lround(rect.min.x),
               lround(rect.min.y), lround(rect.max.x - rect.min.x),
               lround(rect.max.y - rect.min.y));
}

static void stretch_new(SwTextureTool *tool, SwPointer pointer)
{
    if (!tool->has_moved) return;
    SwVec2 from = nearest_pixel(tool, tool->grab);
    tool->band = sw_bounds_with((SwBounds){from, from},
                                nearest_pixel(tool, sw_easel_point(tool->easel, pointer.place)));
    read_out(tool, tool->band);
}

static void add_new(SwTextureTool *tool, SwPointer pointer)
{
    if (tool->band.max.x > tool->band.min.x && tool->band.max.y > tool->band.min.y)
        sw_easel_add_frame(tool->easel, tool->band);
}

static void move_frames(SwTextureTool *tool, SwPointer pointer)
{
    SwEasel *easel = tool->easel;
    if (!tool->has_moved) return;
    sw_texture_tool_restart_step(tool, _("Move frames"));
    sw_texture_move_frames(easel->project, easel->picture->path, sw_easel_selection(easel),
                           pulled(tool, pointer), NULL);
    if (sw_easel_only_selected(easel))
        read_out(tool, sw_frame_bounds(sw_easel_only_selected(easel)));
}

static void select_if_clicked(SwTextureTool *tool, SwPointer pointer)
{
    if (!tool->has_moved)
        sw_easel_select(tool->easel, sw_easel_frame_at(tool->easel, tool->press.place));
}

static void resize_frame(SwTextureTool *tool, SwPointer pointer)
{
    SwEasel *easel = tool->easel;
    if (!tool->has_moved) return;
    SwBounds rect = tool->start, moved = sw_bounds_shifted(rect, pulled(tool, pointer));
    SwVec2 least = nearest_pixel(tool, moved.min), most = nearest_pixel(tool, moved.max);
    if (tool->grip.x < 0) rect.min.x = fmin(least.x, rect.max.x - 1);
    if (tool->grip.x > 0) rect.max.x = fmax(most.x, rect.min.x + 1);
    if (tool->grip.y < 0) rect.min.y = fmin(least.y, rect.max.y - 1);
    if (tool->grip.y > 0) rect.max.y = fmax(most.y, rect.min.y + 1);
    sw_texture_tool_restart_step(tool, _("Resize frame"));
    sw_texture_set_rect(easel->project, easel->picture->path, sw_easel_selection(easel)[0], rect,
                        NULL);
    read_out(tool, rect);
}

/* A small frame keeps its middle third for moving. */
static double edge_near(double place, double start, double end)
{
    double inward = fmin(EDGE_REACH, (end - start) / 3);
    return (place >= end - inward) - (place <= start + inward);
}

/* Whether an edge of the one selected frame is at the pointer. */
static bool find_grip(SwTextureTool *tool)
{
    const SwFrame *frame = sw_easel_only_selected(tool->easel);
    if (!frame) return false;
    tool->start = sw_frame_bounds(frame);
    SwBounds box = sw_easel_on_screen(tool->easel, tool->start);
    tool->grip = (SwVec2){edge_near(tool->place.x, box.min.x, box.max.x),
                          edge_near(tool->place.y, box.min.y, box.max.y)};
    return (tool->grip.x != 0 || tool->grip.y != 0) &&
           sw_bounds_contain(sw_bounds_grown(box, EDGE_REACH),
                             (SwBounds){tool->place, tool->place});
}

const SwTextureDrag *sw_press_to_cut(SwTextureTool *tool)
{
    static const SwTextureDrag drawing = {stretch_new, add_new};
    static const SwTextureDrag moving = {move_frames, select_if_clicked};
    static const SwTextureDrag resizing = {resize_frame, NULL};
    if (tool->press.shift) return sw_press_to_select(tool);
    /* Control draws over whatever is there. */
    if (!tool->press.control && find_grip(tool)) return &resizing;
    const SwFrame *frame = tool->press.control ? NULL : sw_easel_frame_at(tool->easel, tool->place);
    if (!sw_easel_is_selected(tool->easel, frame)) sw_easel_select(tool->easel, frame);
    return frame ? &moving : &drawing;
}

const char *sw_hover_to_cut(SwTextureTool *tool)
{
    if (!find_grip(tool)) return sw_easel_frame_at(tool->easel, tool->place) ? "move" : "crosshair";
    if (tool->grip.x == 0) return "ns-resize";
    if (tool->grip.y == 0) return "ew-resize";
    return tool->grip.x == tool->grip.y ? "nwse-resize" : "nesw-resize";
}
