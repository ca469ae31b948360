#include "app/sceneview/corner_tool.h"

#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/properties/convex.h"
#include "runtime/motion/path_line.h"

#include <glib/gi18n.h>

static const double CORNER_REACH = 8, EDGE_REACH = 5; /* Points. */
enum { NONE = -1 };

typedef enum { IDLE, PRESSED, DRAGGING } State;

struct SwCornerTool {
    SwEditor *editor;
    SwCornerStore store;
    SwCorners corners; /* As last read; without points while there is nothing to edit. */
    int picked, hovered;
    State state;
    bool was_on_edge;   /* The press before. A double click that only selects adds nothing. */
    SwVec2 grab, start; /* The press in the world, and its corner in the outline's axes. */
};

static int count_of(const SwCornerTool *tool) { return arrcount(tool->corners.points); }
static SwProject *project_of(const SwCornerTool *tool) { return sw_editor_project(tool->editor); }
static bool is_same(SwVec2 a, SwVec2 b) { return a.x == b.x && a.y == b.y; }
static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }

/* Where a corner is after others have come or gone. */
static int index_after_change(const SwVec2 *before, const SwVec2 *after, int index)
{
    int old_count = arrcount(before), count = arrcount(after), least = MIN(old_count, count);
    if (index == NONE || count == old_count) return index;
    int head = 0, tail = 0;
    while (head < least && is_same(before[head], after[head])) head++;
    while (head + tail < least && is_same(before[old_count - 1 - tail], after[count - 1 - tail]))
        tail++;
    if (index < head) return index;
    return index >= old_count - tail ? index + count - old_count : NONE;
}

/* Undo, the inspector and a run change the outline too, so everything begins with this. */
static void follow(SwCornerTool *tool)
{
    SwCorners now = {0};
    bool is_same_outline =
        tool->store.read(tool->store.user, &now) && now.identity == tool->corners.identity;
    tool->picked =
        is_same_outline ? index_after_change(tool->corners.points, now.points, tool->picked) : NONE;
    if (!is_same_outline) tool->was_on_edge = false;
    if (!is_same_outline || arrcount(now.points) != count_of(tool)) tool->hovered = NONE;
    arrfree(tool->corners.points);
    tool->corners = now;
}

static SwVec2 in_world(const SwCornerTool *tool, int index)
{
    return sw_transform_point(&tool->corners.to_world, tool->corners.points[index]);
}

static SwVec2 on_screen(const SwCornerTool *tool, int index)
{
    return sw_view_from_world(&tool->corners.view, in_world(tool, index));
}

/* Rounded, so that the noise of a turned parent stays out of the file. */
static double tidy(double value, double start)
{
    return fabs(value - start) < 1e-9 ? start : round(value * 1e4) / 1e4 + 0.0;
}

/* `start`, in the outline's axes, after a move in the world's. */
static SwVec2 shifted(const SwCornerTool *tool, SwVec2 start, SwVec2 by)
{
    SwTransform to_own;
    if (!sw_transform_invert(&tool->corners.to_world, &to_own)) return start;
    SwVec2 end = sw_vec2_add(start, sw_transform_vector(&to_own, by));
    return (SwVec2){tidy(end.x, start.x), tidy(end.y, start.y)};
}

static SwVec2 snapped(SwVec2 point, double step)
{
    return (SwVec2){floor(point.x / step + 0.5) * step, floor(point.y / step + 0.5) * step};
}

static double snap_step(const SwCornerTool *tool, SwPointer pointer)
{
    return tool->corners.snaps_to_grid != pointer.control ? tool->corners.grid_size : 1;
}

/* Of corners on one spot the picked one is taken, so that the keys can choose among them. */
static int corner_at(const SwCornerTool *tool, SwVec2 place)
{
    int nearest = NONE;
    double least = CORNER_REACH;
    for (int i = 0; i < count_of(tool); i++) {
        double away = distance(on_screen(tool, i), place);
        if (!(away < least || (away == least && i == tool->picked))) continue;
        least = away;
        nearest = i;
    }
    return nearest;
}

static int next_of(const SwCornerTool *tool, int index)
{
    return index + 1 < count_of(tool) ? index + 1 : 0;
}

static SwVec2 nearest_on_curve(const SwCorners *corners, int edge, SwVec2 point)
{
    SwPathSample samples[SW_CURVE_PIECES + 1];
    sw_curve_samples(corners->points, arrcount(corners->points), corners->is_closed, edge, samples);
    SwVec2 from = sw_transform_point(&corners->to_world, samples[0].point), nearest = from;
    for (int i = 1; i <= SW_CURVE_PIECES; i++) {
        SwVec2 to = sw_transform_point(&corners->to_world, samples[i].point);
        SwVec2 near = is_same(from, to) ? from : sw_segment_nearest(from, to, point);
        if (distance(near, point) < distance(nearest, point)) nearest = near;
        from = to;
    }
    return nearest;
}

static SwVec2 nearest_on_edge(const SwCornerTool *tool, int edge, SwVec2 point)
{
    if (tool->corners.is_curved) return nearest_on_curve(&tool->corners, edge, point);
    SwVec2 from = in_world(tool, edge), to = in_world(tool, next_of(tool, edge));
    return is_same(from, to) ? from : sw_segment_nearest(from, to, point);
}

/* An edge has the index of the corner that it starts from. */
static int edge_at(const SwCornerTool *tool, SwVec2 place)
{
    if (!count_of(tool)) return NONE;
    SwVec2 point = sw_view_to_world(&tool->corners.view, place);
    int nearest = NONE;
    double least = EDGE_REACH / tool->corners.view.zoom;
    for (int i = 0; i < count_of(tool) - !tool->corners.is_closed; i++) {
        double away = distance(nearest_on_edge(tool, i, point), point);
        if (!(away < least)) continue;
        least = away;
        nearest = i;
    }
    return nearest;
}

static void store_points(SwCornerTool *tool)
{
    tool->store.write(tool->store.user, tool->corners.points, count_of(tool));
}

static void insert_after(SwCornerTool *tool, int edge, SwVec2 point)
{
    if (count_of(tool) >= SW_MAX_POINTS) {
        sw_editor_toast(tool->editor, _("An outline can have at most %d points"), SW_MAX_POINTS);
        return;
    }
    SwVec2 own =
        shifted(tool, tool->corners.points[edge], sw_vec2_sub(point, in_world(tool, edge)));
    tool->picked = edge + 1;
    arrinsert(tool->corners.points, tool->picked, own);
    sw_edit_begin(project_of(tool), _("Add point to %s"), tool->corners.name);
    store_points(tool);
    sw_edit_end(project_of(tool));
}

/* The corner goes on the edge, so that the shape stays as it is: there it snaps if it can. */
static void split_edge(SwCornerTool *tool, int edge, SwPointer pointer)
{
    SwVec2 point = sw_view_to_world(&tool->corners.view, pointer.place);
    SwVec2 spot = nearest_on_edge(tool, edge, snapped(point, snap_step(tool, pointer)));
    bool is_taken = corner_at(tool, sw_view_from_world(&tool->corners.view, spot)) != NONE;
    insert_after(tool, edge, is_taken ? nearest_on_edge(tool, edge, point) : spot);
}

static void end_drag(SwCornerTool *tool, bool keep)
{
    State was = tool->state;
    tool->state = IDLE;
    if (was == IDLE) return;
    sw_editor_set_drag(tool->editor, NULL, NULL);
    if (was != DRAGGING) return;
    if (keep)
        sw_edit_end(project_of(tool));
    else
        sw_edit_cancel(project_of(tool));
}

static void cancel(gpointer tool) { end_drag(tool, false); }

SwOutlinePart sw_corner_tool_hover(SwCornerTool *tool, SwVec2 place)
{
    follow(tool);
    tool->hovered = corner_at(tool, place);
    if (tool->hovered != NONE) return SW_ON_CORNER;
    return edge_at(tool, place) != NONE ? SW_ON_EDGE : SW_BESIDE_OUTLINE;
}

void sw_corner_tool_leave(SwCornerTool *tool) { tool->hovered = NONE; }
int sw_corner_tool_hovered(const SwCornerTool *tool) { return tool->hovered; }

bool sw_corner_tool_press(SwCornerTool *tool, SwPointer pointer)
{
    if (sw_corner_tool_pick_at(tool, pointer.place)) {
        tool->was_on_edge = false;
        tool->state = PRESSED;
        tool->grab = sw_view_to_world(&tool->corners.view, pointer.place);
        tool->start = tool->corners.points[tool->picked];
        sw_editor_set_drag(tool->editor, cancel, tool);
        return true;
    }
    int edge = edge_at(tool, pointer.place);
    bool splits = edge != NONE && pointer.is_double && tool->was_on_edge;
    tool->was_on_edge = edge != NONE && !splits;
    if (splits) split_edge(tool, edge, pointer);
    return splits;
}

static void drag_to(SwCornerTool *tool, SwVec2 pulled, SwPointer pointer)
{
    SwVec2 origin = sw_transform_point(&tool->corners.to_world, tool->start);
    SwVec2 by = sw_vec2_sub(snapped(sw_vec2_add(origin, pulled), snap_step(tool, pointer)), origin);
    if (pointer.shift) by = fabs(pulled.x) > fabs(pulled.y) ? (SwVec2){by.x, 0} : (SwVec2){0, by.y};
    SwVec2 own = shifted(tool, tool->start, by);
    if (is_same(own, tool->corners.points[tool->picked])) return;
    tool->corners.points[tool->picked] = own;
    store_points(tool);
}

void sw_corner_tool_move(SwCornerTool *tool, SwPointer pointer, char *readout, size_t size)
{
    readout[0] = '\0';
    if (sw_corner_tool_picked(tool) == NONE) cancel(tool);
    if (tool->state == IDLE) return;
    SwVec2 pulled = sw_vec2_sub(sw_view_to_world(&tool->corners.view, pointer.place), tool->grab);
    if (tool->state == PRESSED) {
        if (sw_vec2_length(pulled) * tool->corners.view.zoom < SW_DRAG_THRESHOLD) return;
        tool->state = DRAGGING;
        sw_edit_begin(project_of(tool), _("Move point of %s"), tool->corners.name);
    }
    drag_to(tool, pulled, pointer);
    SwVec2 own = tool->corners.points[tool->picked];
    g_snprintf(readout, size, "%s, %s", sw_number_print_rounded(own.x, 2).text,
               sw_number_print_rounded(own.y, 2).text);
}

void sw_corner_tool_release(SwCornerTool *tool) { end_drag(tool, true); }

bool sw_corner_tool_has_corners(SwCornerTool *tool)
{
    follow(tool);
    return count_of(tool) > 0;
}

int sw_corner_tool_picked(SwCornerTool *tool)
{
    follow(tool);
    return tool->picked;
}

SwVec2 sw_corner_tool_picked_place(SwCornerTool *tool)
{
    return on_screen(tool, sw_corner_tool_picked(tool));
}

bool sw_corner_tool_pick_at(SwCornerTool *tool, SwVec2 place)
{
    sw_editor_cancel_drag(tool->editor);
    follow(tool);
    tool->picked = corner_at(tool, place);
    return tool->picked != NONE;
}

/* A command must not edit inside a drag's step. */
static bool is_ready(SwCornerTool *tool)
{
    sw_editor_cancel_drag(tool->editor);
    return sw_corner_tool_picked(tool) != NONE;
}

void sw_corner_tool_pick_next(SwCornerTool *tool, bool is_forward)
{
    bool has_pick = is_ready(tool);
    if (!count_of(tool)) return;
    if (is_forward)
        tool->picked = next_of(tool, tool->picked);
    else
        tool->picked = (has_pick && tool->picked ? tool->picked : count_of(tool)) - 1;
}

bool sw_corner_tool_unpick(SwCornerTool *tool)
{
    bool had_pick = is_ready(tool);
    tool->picked = NONE;
    return had_pick;
}

void sw_corner_tool_nudge(SwCornerTool *tool, SwVec2 by)
{
    if (!is_ready(tool)) return;
    SwVec2 *point = &tool->corners.points[tool->picked];
    *point = shifted(tool, *point, by);
    sw_edit_begin(project_of(tool), _("Nudge point %d of %s"), tool->picked + 1,
                  tool->corners.name);
    store_points(tool);
    sw_edit_end_joined(project_of(tool));
}

void sw_corner_tool_add(SwCornerTool *tool)
{
    if (!is_ready(tool)) return;
    bool ends_line = !tool->corners.is_closed && tool->picked && !next_of(tool, tool->picked);
    int edge = tool->picked - ends_line;
    SwVec2 sum = sw_vec2_add(in_world(tool, edge), in_world(tool, next_of(tool, edge)));
    insert_after(tool, edge, sw_vec2_scale(sum, 0.5));
}

void sw_corner_tool_remove(SwCornerTool *tool)
{
    if (!is_ready(tool)) return;
    bool is_closed = tool->corners.is_closed;
    if (count_of(tool) <= (is_closed ? 3 : 2)) {
        sw_editor_toast(tool->editor, "%s",
                        is_closed ? _("A polygon needs at least three points")
                                  : _("A line needs at least two points"));
        return;
    }
    arrdel(tool->corners.points, (size_t)tool->picked);
    tool->picked = tool->hovered = NONE;
    sw_edit_begin(project_of(tool), _("Delete point of %s"), tool->corners.name);
    store_points(tool);
    sw_edit_end(project_of(tool));
}

void sw_corner_tool_draw(SwCornerTool *tool, SwOverlay *overlay)
{
    follow(tool);
    for (int i = 0; i < count_of(tool); i++)
        if (i != tool->picked)
            sw_symbols_corner(overlay, on_screen(tool, i), i == tool->hovered, false);
    if (tool->picked != NONE) sw_symbols_corner(overlay, on_screen(tool, tool->picked), true, true);
}

SwCornerTool *sw_corner_tool_new(SwEditor *editor, SwCornerStore store)
{
    SwCornerTool *tool = sw_alloc(sizeof *tool);
    *tool = (SwCornerTool){editor, store, .picked = NONE, .hovered = NONE};
    /* Another selection ends the pick also when the first is back before anybody asks. */
    g_signal_connect_swapped(editor, "selection-changed", G_CALLBACK(follow), tool);
    return tool;
}

void sw_corner_tool_free(SwCornerTool *tool)
{
    g_signal_handlers_disconnect_by_data(tool->editor, tool);
    cancel(tool);
    arrfree(tool->corners.points);
    free(tool);
}
