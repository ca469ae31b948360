#include "app/sceneview/collider_corners.h"
#include "app/sceneview/grip_tool.h"
#include "app/sceneview/physics_symbols.h"
#include "app/sceneview/picking.h"
#include "app/sceneview/symbols.h"
#include "app/sceneview/transform_drag.h"
#include "core/base/containers.h"
#include "core/project/object_edits.h"
#include "runtime/collision/collisions.h"
#include "runtime/world/smoothing.h"

#include <glib/gi18n.h>

/* Points. */
static const double HANDLE_REACH = 6, KNOB_DISTANCE = 22;
static const double LEAST_FOR_HANDLES = 14, LEAST_FOR_SIDE_HANDLES = 32;

/* CANCELLED waits for the button to come up. AT_CORNER and AT_GRIP leave the press to those tools.
 */
typedef enum { IDLE, PRESSED, DRAGGING, BANDING, AT_CORNER, AT_GRIP, CANCELLED } State;

typedef struct {
    SwDragKind kind;
    SwVec2 way, place;
} Handle;

enum { MOST_HANDLES = 9 };

typedef struct {
    SwTool tool;
    SwStage *stage;
    SwSelectToolKind kind;
    State state;
    SwPointer pressed, pointer;
    SwVec2 grab; /* In the world, since the view may zoom during a drag. */
    SwPointer last_click;
    bool is_on_handle, is_on_grip;
    SwGripTool *grips;
    SwOutlinePart part; /* Of the selected polygon or line, under the pointer. */
    Handle handle;
    SwTransformDrag drag;
} SelectTool;

static SwVec2 box_point(SwStage *stage, SwObject *object, SwBounds box, SwVec2 way)
{
    SwTransform to_world = sw_stage_transform(stage, object);
    return sw_view_from_world(&stage->view, sw_transform_point(&to_world, sw_box_point(box, way)));
}

static bool has_handles(SwSelectToolKind kind)
{
    return kind == SW_TOOL_SELECT || kind == SW_TOOL_SCALE;
}

/* The screen's box around a group or several objects, which have none of their own. Else empty. */
static SwBounds shared_box(SelectTool *self)
{
    SwStage *stage = self->stage;
    int count = sw_editor_selection_count(stage->editor);
    if (!has_handles(self->kind) || !count) return SW_BOUNDS_EMPTY;
    for (int i = 0; i < count; i++) {
        const SwObject *object = sw_stage_editable(stage, sw_stage_selected(stage, i));
        if (!object || (count == 1 && object->props.kind != SW_GROUP)) return SW_BOUNDS_EMPTY;
    }
    SwBounds box = sw_stage_to_screen(stage, sw_stage_selection_extent(stage));
    bool has_room = fmax(box.max.x - box.min.x, box.max.y - box.min.y) >= LEAST_FOR_HANDLES;
    return has_room ? sw_bounds_grown(box, SW_GROUP_MARGIN) : SW_BOUNDS_EMPTY;
}

/* Its corners scale evenly, since what is turned inside it could not be stretched. */
static int list_shared_handles(SelectTool *self, SwBounds box, Handle handles[MOST_HANDLES])
{
    int count = 0;
    for (; count < 4; count++) {
        SwVec2 way = {count % 2 ? 1 : -1, count < 2 ? -1 : 1};
        handles[count] = (Handle){SW_DRAG_SCALE, way, sw_box_point(box, way)};
    }
    SwVec2 knob = sw_vec2_add(sw_box_point(box, (SwVec2){1, 0}), (SwVec2){KNOB_DISTANCE, 0});
    if (self->kind == SW_TOOL_SELECT) handles[count++] = (Handle){SW_DRAG_TURN, {1, 0}, knob};
    return count;
}

/* The knob that turns stands to the right, since icons may stand above. */
static int list_handles(SelectTool *self, Handle handles[MOST_HANDLES])
{
    SwStage *stage = self->stage;
    SwBounds shared = shared_box(self);
    if (!sw_bounds_is_empty(shared)) return list_shared_handles(self, shared, handles);
    SwObject *object = has_handles(self->kind) ? sw_stage_handled(stage) : NULL;
    if (!object) return 0;
    SwBounds box = sw_stage_own_box(stage, object);
    if (sw_bounds_is_empty(box)) return 0;

    SwVec2 middle = box_point(stage, object, box, (SwVec2){0, 0});
    SwVec2 right = sw_vec2_sub(box_point(stage, object, box, (SwVec2){1, 0}), middle);
    SwVec2 down = sw_vec2_sub(box_point(stage, object, box, (SwVec2){0, 1}), middle);
    double width = 2 * sw_vec2_length(right), height = 2 * sw_vec2_length(down);
    if (fmax(width, height) < LEAST_FOR_HANDLES) return 0;
    bool is_circle =
        sw_kind_collides(object->props.kind) && sw_props_shape(&object->props) == SW_SHAPE_CIRCLE;
    int count = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            bool has_room = (y ? width : height) >= LEAST_FOR_SIDE_HANDLES;
            if (x && y ? is_circle : !(x || y) || !(has_room || is_circle)) continue;
            SwVec2 way = {x, y};
            handles[count++] = (Handle){SW_DRAG_RESIZE, way, box_point(stage, object, box, way)};
        }
    }
    SwVec2 arm = sw_vec2_scale(sw_vec2_unit(right), width / 2 + KNOB_DISTANCE);
    if (self->kind == SW_TOOL_SELECT && !is_circle)
        handles[count++] = (Handle){SW_DRAG_TURN, {1, 0}, sw_vec2_add(middle, arm)};
    return count;
}

static void find_handle(SelectTool *self, SwVec2 place)
{
    Handle handles[MOST_HANDLES];
    double least = HANDLE_REACH;
    self->is_on_handle = false;
    for (int i = list_handles(self, handles) - 1; i >= 0; i--) {
        double distance = sw_vec2_length(sw_vec2_sub(handles[i].place, place));
        if (distance > least) continue;
        least = distance;
        self->is_on_handle = true;
        self->handle = handles[i];
    }
}

static const char *handle_cursor(SelectTool *self)
{
    static const char *const CURSORS[] = {"ew-resize", "nwse-resize", "ns-resize", "nesw-resize"};
    if (self->handle.kind == SW_DRAG_TURN) return "grab";
    if (self->handle.kind == SW_DRAG_SCALE)
        return CURSORS[self->handle.way.x == self->handle.way.y ? 1 : 3];
    SwWorld *world = sw_editor_world(self->stage->editor);
    const SwTransform *t = sw_object_drawn_transform(world, sw_stage_selected(self->stage, 0));
    SwVec2 way = sw_vec2_add(sw_vec2_scale(sw_vec2_unit(t->x_axis), self->handle.way.x),
                             sw_vec2_scale(sw_vec2_unit(t->y_axis), self->handle.way.y));
    return CURSORS[lround(sw_atan2(way.y, way.x) / 45 + 8) % 4];
}

static void write_tip(SelectTool *self)
{
    SwTool *tool = &self->tool;
    SwWorld *world = sw_editor_world(self->stage->editor);
    SwObject *object = self->part || self->is_on_handle ? sw_stage_handled(self->stage)
                                                        : sw_world_object(world, tool->hovered);
    tool->tip[0] = '\0';
    const char *trouble =
        object && object->props.kind == SW_JOINT ? sw_joint_trouble(world, object) : NULL;
    if (trouble) sw_str_copy(tool->tip, sizeof tool->tip, trouble);
    if (!object || !sw_kind_collides(object->props.kind)) return;
    SwFlaw flaw = sw_collider_shape(world, object)->flaw;
    if (flaw)
        g_snprintf(tool->tip, sizeof tool->tip, _("This collides with nothing: %s"),
                   sw_flaw_text(flaw));
    else if (!object->is_active)
        sw_str_copy(tool->tip, sizeof tool->tip, _("This collides with nothing: it is disabled"));
    else if (self->part == SW_ON_EDGE)
        sw_str_copy(tool->tip, sizeof tool->tip, _("Double-click to add a point"));
}

static void hover(SelectTool *self, SwVec2 place)
{
    static const char *const CURSORS[] = {NULL, "move", "grab", "nwse-resize"};
    find_handle(self, place);
    SwCornerTool *corners = self->tool.corners;
    self->part = corners ? sw_corner_tool_hover(corners, place) : SW_BESIDE_OUTLINE;
    bool is_on_object = !self->is_on_handle && !self->part && sw_pick(self->stage, place);
    self->tool.hovered = is_on_object ? self->stage->hits[0] : SW_NO_OBJECT;
    self->tool.cursor = self->is_on_handle ? handle_cursor(self) : CURSORS[self->kind];
    if (self->part == SW_ON_CORNER) self->tool.cursor = "move";
    write_tip(self);
    self->is_on_grip = sw_grip_tool_hover(self->grips, place);
    if (self->is_on_grip) self->tool.hovered = SW_NO_OBJECT;
}

static void cancel(gpointer user)
{
    SelectTool *self = user;
    sw_editor_set_drag(self->stage->editor, NULL, NULL);
    State was = self->state;
    self->state = CANCELLED;
    self->tool.readout[0] = '\0';
    if (was == DRAGGING) sw_transform_drag_end(&self->drag, false);
}

static bool is_at_last_click(const SelectTool *self)
{
    return sw_vec2_length(sw_vec2_sub(self->pressed.place, self->last_click.place)) <
           SW_DRAG_THRESHOLD;
}

/* Makes the selection what a drag from the press takes along. False on empty space. */
static bool take_hold(SelectTool *self)
{
    SwStage *stage = self->stage;
    if (self->is_on_handle || self->part == SW_ON_EDGE) return true;
    if (self->kind != SW_TOOL_SELECT && sw_editor_selection_count(stage->editor)) return true;
    int count = sw_pick(stage, self->pressed.place);
    if (!count || (self->pressed.shift && !sw_stage_is_in_selection(stage, sw_pick_hit(stage, 0))))
        return false;
    for (int i = 0; i < count; i++) {
        SwObject *hit = sw_pick_hit(stage, i);
        if (sw_stage_is_in_selection(stage, hit)) return true;
        /* A selected backdrop must not take the drag of a sprite in front of it. */
        bool is_picture = sw_object_is_picture(hit) || hit->props.kind == SW_TILEMAP;
        if (is_picture && !is_at_last_click(self)) break;
    }
    /* A part leaves its sprite only when it was selected first. */
    SwObject *object = sw_pick_hit(stage, 0);
    SwObject *owner = sw_object_owner(sw_editor_world(stage->editor), object);
    bool is_part = !sw_kind_holds_objects(object->props.kind);
    if (is_part && sw_object_is_picture(owner)) object = owner;
    /* What a row or column places can only move with it. */
    while (object->is_lined_up) object = sw_object_parent(sw_editor_world(stage->editor), object);
    sw_stage_select(stage, object);
    return true;
}

static bool begin_transform(SelectTool *self, SwDragKind kind)
{
    if (kind == SW_DRAG_MOVE && self->pressed.alt)
        return sw_transform_drag_begin_copying(&self->drag, self->stage, self->grab);
    return sw_transform_drag_begin(&self->drag, self->stage, kind, self->grab, self->handle.way);
}

static void begin_drag(SelectTool *self)
{
    static const SwDragKind KINDS[] = {SW_DRAG_MOVE, SW_DRAG_MOVE, SW_DRAG_TURN, SW_DRAG_SCALE};
    SwDragKind kind = self->is_on_handle ? self->handle.kind : KINDS[self->kind];
    if (!take_hold(self))
        self->state = BANDING;
    else if (begin_transform(self, kind))
        self->state = DRAGGING;
    else
        self->state = CANCELLED;
    if (self->state == DRAGGING && kind == SW_DRAG_MOVE) self->tool.cursor = "move";
    self->tool.hovered = SW_NO_OBJECT;
    if (self->state != CANCELLED) sw_editor_set_drag(self->stage->editor, cancel, self);
}

static void on_press(SwTool *tool, SwPointer pointer)
{
    SelectTool *self = (SelectTool *)tool;
    sw_editor_cancel_drag(self->stage->editor);
    hover(self, pointer.place);
    tool->tip[0] = '\0';
    self->state = self->is_on_grip ? AT_GRIP : PRESSED;
    if (self->is_on_grip)
        sw_grip_tool_press(self->grips, pointer);
    else if (tool->corners && sw_corner_tool_press(tool->corners, pointer))
        self->state = AT_CORNER;
    self->pressed = self->pointer = pointer;
    self->grab = sw_view_to_world(&self->stage->view, pointer.place);
}

static void on_move(SwTool *tool, SwPointer pointer)
{
    SelectTool *self = (SelectTool *)tool;
    self->pointer = pointer;
    if (self->state == IDLE) hover(self, pointer.place);
    if (self->state == AT_GRIP) sw_grip_tool_move(self->grips, pointer);
    if (self->state == AT_CORNER)
        sw_corner_tool_move(tool->corners, pointer, tool->readout, sizeof tool->readout);
    if (self->state == PRESSED &&
        sw_vec2_length(sw_vec2_sub(pointer.place, self->pressed.place)) >= SW_DRAG_THRESHOLD)
        begin_drag(self);
    if (self->state == DRAGGING)
        sw_transform_drag_update(&self->drag, pointer, tool->readout, sizeof tool->readout);
}

/* Selects what a selected placement holds under the pointer, if there is such a thing. */
static bool go_inside(SelectTool *self)
{
    SwStage *stage = self->stage;
    int count = sw_pick_reaching(stage, self->pressed.place, SW_REACH_SELECTED);
    for (int i = 0; i < count; i++) {
        const SwObject *hit = sw_pick_hit(stage, i);
        const char *selected = sw_editor_selected(stage->editor, 0);
        const char *inner = sw_text_chars(hit->reference);
        if (!selected || !sw_str_starts_with(inner, selected) || inner[strlen(selected)] != '/')
            continue;
        sw_editor_select(stage->editor, inner);
        return true;
    }
    return false;
}

/* Another click on the same spot goes on to what lies beneath the selection, but not on an edge
 * of the selected outline, where it may be the first of a double click. */
static void click(SelectTool *self)
{
    SwStage *stage = self->stage;
    if (self->pressed.is_double && !self->pressed.shift && !self->part && go_inside(self)) return;
    SwReach reach = self->pressed.control ? SW_REACH_ALL : SW_REACH_ENTERED;
    int count = sw_pick_reaching(stage, self->pressed.place, reach), chosen = 0;
    if (self->pressed.shift) {
        g_autofree char *hit = count ? sw_editor_object_reference(sw_pick_hit(stage, 0)) : NULL;
        if (hit) sw_editor_toggle_selected(stage->editor, hit);
        return;
    }
    if (self->part == SW_ON_EDGE) return;
    bool goes_deeper = is_at_last_click(self) && sw_editor_selection_count(stage->editor) == 1 &&
                       self->pressed.control == self->last_click.control;
    self->last_click = self->pressed;
    for (int i = 0; goes_deeper && i < count; i++)
        if (sw_stage_is_selected(stage, sw_pick_hit(stage, i))) chosen = (i + 1) % count;
    sw_stage_select(stage, count ? sw_pick_hit(stage, chosen) : NULL);
}

static SwBounds band(const SelectTool *self)
{
    SwVec2 start = sw_view_from_world(&self->stage->view, self->grab);
    return sw_bounds_with((SwBounds){start, start}, self->pointer.place);
}

static void select_band(SelectTool *self)
{
    SwStage *stage = self->stage;
    g_autoptr(GPtrArray) references = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; self->pressed.shift && i < sw_editor_selection_count(stage->editor); i++)
        g_ptr_array_add(references, g_strdup(sw_editor_selected(stage->editor, i)));
    int count = sw_pick_within(stage, band(self));
    for (int i = 0; i < count; i++) {
        SwObject *object = sw_pick_hit(stage, i);
        if (!self->pressed.shift || !sw_stage_is_selected(stage, object))
            g_ptr_array_add(references, sw_editor_object_reference(object));
    }
    sw_editor_select_all_of(stage->editor, (const char *const *)references->pdata,
                            (int)references->len);
}

static void on_release(SwTool *tool, SwPointer pointer)
{
    SelectTool *self = (SelectTool *)tool;
    on_move(tool, pointer);
    State was = self->state;
    self->state = IDLE;
    tool->readout[0] = '\0';
    if (was == DRAGGING || was == BANDING) sw_editor_set_drag(self->stage->editor, NULL, NULL);
    if (was == DRAGGING) sw_transform_drag_end(&self->drag, true);
    if (was == BANDING) select_band(self);
    if (was == AT_CORNER) sw_corner_tool_release(tool->corners);
    if (was == AT_GRIP && !sw_grip_tool_release(self->grips)) click(self);
    if (was == PRESSED && !self->is_on_handle) click(self);
    hover(self, pointer.place);
}

static void on_leave(SwTool *tool)
{
    tool->hovered = SW_NO_OBJECT;
    tool->tip[0] = '\0';
    sw_grip_tool_leave(((SelectTool *)tool)->grips);
    if (tool->corners) sw_corner_tool_leave(tool->corners);
}

static void draw(SwTool *tool, SwOverlay *overlay)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->state == BANDING) sw_symbols_band(overlay, band(self));
    if (self->state == DRAGGING && self->drag.kind != SW_DRAG_MOVE &&
        self->drag.kind != SW_DRAG_RESIZE)
        sw_overlay_line(overlay, sw_view_from_world(&self->stage->view, self->drag.pivot),
                        self->pointer.place, 1, SW_COLOR_SELECTION);
    if (sw_editor_selection_count(self->stage->editor) > 1)
        sw_symbols_shared_box(overlay, shared_box(self));
    if (self->state == DRAGGING) sw_guides_draw(&self->drag.guides, self->stage, overlay);
    Handle handles[MOST_HANDLES];
    for (int i = list_handles(self, handles) - 1; i >= 0; i--) {
        bool is_held = self->is_on_handle && handles[i].kind == self->handle.kind &&
                       handles[i].way.x == self->handle.way.x &&
                       handles[i].way.y == self->handle.way.y;
        sw_symbols_handle(overlay, handles[i].place, handles[i].kind == SW_DRAG_TURN, is_held);
    }
    if (tool->corners) sw_corner_tool_draw(tool->corners, overlay);
    sw_grip_tool_draw(self->grips, overlay);
}

static void free_tool(SwTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->state == DRAGGING || self->state == BANDING) cancel(self);
    g_clear_pointer(&tool->corners, sw_corner_tool_free);
    sw_grip_tool_free(self->grips);
    free(self);
}

SwTool *sw_select_tool_new(SwStage *stage, SwSelectToolKind kind)
{
    SelectTool *self = sw_alloc(sizeof *self);
    *self = (SelectTool){{on_press, on_move, on_release, on_leave, draw, free_tool}, stage, kind};
    if (has_handles(kind))
        self->tool.corners = sw_corner_tool_new(stage->editor, sw_collider_corners(stage));
    self->tool.has_grips = kind == SW_TOOL_SELECT;
    self->grips = sw_grip_tool_new(stage, &self->tool);
    return &self->tool;
}
