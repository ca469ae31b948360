#include "app/sceneview/point_tool.h"

#include "app/sceneview/soft_symbols.h"
#include "app/sceneview/symbols.h"
#include "app/ui/objects/soft_lists.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

/* Points. */
static const double POINT_REACH = 11, SPRING_REACH = 5, RADIUS = 4.5, HOVERED_RADIUS = 6.5;
static const double NUMBER_GAP = 9, LEAST_NUMBER_ROOM = 20, BOLD_LINE = 3;
enum { NONE = -1 };

typedef enum { IDLE, PRESSED, DRAGGING, CANCELLED } State;

typedef struct {
    SwTool tool;
    SwStage *stage;
    /* As last read. There are no points while there is nothing to edit. */
    const SwProp *row;
    SwObject *holder, *body;
    SwSoftShape shape;

    State state;
    int point, spring; /* Under the pointer; the keys move `point` too. */
    int pressed_point;
    int loose_end;        /* Of the spring that is being drawn. */
    SwVec2 pointer, grab; /* The second is in the world, since the view may zoom during a drag. */
} PointTool;

static SwEditor *editor_of(const PointTool *self) { return self->stage->editor; }
static bool draws_springs(const PointTool *self) { return self->row->type == SW_TYPE_POINTS; }
static bool matches(const PointTool *self)
{
    return sw_str_equal(self->row->key, "matched_points");
}
static SwList *list_of(const PointTool *self)
{
    return sw_prop_get(self->row, &self->holder->props).list;
}
static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }

/* How a joint's row holds its points. The soft body's own rows are all groups. */
static SwAttach attachment(const SwObject *holder, const SwProp *row)
{
    if (holder->props.kind != SW_JOINT) return SW_ATTACH_GROUP;
    const SwJoint *joint = &holder->props.joint;
    return sw_str_equal(row->key, "points_a") ? joint->attach_a : joint->attach_b;
}

static bool takes_one(const PointTool *self)
{
    return attachment(self->holder, self->row) != SW_ATTACH_GROUP;
}

static bool takes_edge(const PointTool *self)
{
    return attachment(self->holder, self->row) == SW_ATTACH_EDGE;
}

/* Undo and the inspector change the body too, so everything begins with this. */
static bool follow(PointTool *self)
{
    const SwProp *row_before = self->row;
    int count_before = self->shape.count;
    self->row = sw_editor_point_row(editor_of(self));
    self->holder = sw_editor_point_holder(editor_of(self));
    self->body = self->holder
                     ? sw_point_row_body(sw_editor_world(editor_of(self)), self->holder, self->row)
                     : NULL;
    self->shape.count = 0;
    if (self->body) sw_stage_soft_points(self->stage, self->body, &self->shape);
    if (self->row != row_before || self->shape.count != count_before)
        self->point = self->spring = self->pressed_point = self->loose_end = NONE;
    return self->shape.count > 0;
}

static double distance_from_line(const PointTool *self, int from, int to, SwVec2 place)
{
    SwVec2 a = self->shape.points[from], b = self->shape.points[to];
    return distance(sw_points_coincide(a, b) ? a : sw_segment_nearest(a, b, place), place);
}

/* An edge goes by the point that it starts at. */
static int point_at(const PointTool *self, SwVec2 place)
{
    int nearest = NONE;
    double least = POINT_REACH;
    for (int i = 0; i < self->shape.count; i++) {
        double away =
            distance_from_line(self, i, (i + takes_edge(self)) % self->shape.count, place);
        if (!(away < least)) continue;
        least = away;
        nearest = i;
    }
    return nearest;
}

static bool find_ends(const PointTool *self, int spring, int ends[2])
{
    const SwSoftBody *soft = &self->body->props.softbody;
    return spring != NONE && spring < sw_soft_listed_spring_count(soft) &&
           sw_soft_listed_spring(soft, spring, self->shape.count, ends);
}

static int spring_at(const PointTool *self, SwVec2 place)
{
    int nearest = NONE, ends[2];
    double least = SPRING_REACH;
    for (int i = 0; i < sw_soft_listed_spring_count(&self->body->props.softbody); i++) {
        double away =
            find_ends(self, i, ends) ? distance_from_line(self, ends[0], ends[1], place) : least;
        if (!(away < least)) continue;
        least = away;
        nearest = i;
    }
    return nearest;
}

static void hover(PointTool *self, SwVec2 place)
{
    SwTool *tool = &self->tool;
    self->pointer = place;
    self->point = point_at(self, place);
    bool seeks_spring = draws_springs(self) && self->point == NONE && self->loose_end == NONE;
    self->spring = seeks_spring ? spring_at(self, place) : NONE;
    tool->cursor = self->point != NONE || self->spring != NONE ? "pointer" : "crosshair";
    tool->readout[0] = '\0';
    if (self->spring != NONE)
        sw_str_copy(tool->readout, sizeof tool->readout, _("Remove spring"));
    else if (self->point != NONE)
        g_snprintf(tool->readout, sizeof tool->readout,
                   takes_edge(self) ? _("Edge %d") : _("Point %d"), self->point);
}

/* Takes `list`. */
static void store(PointTool *self, const char *step, SwData *list)
{
    SwEditor *editor = editor_of(self);
    SwProject *project = sw_editor_project(editor);
    g_autofree char *holder = sw_editor_object_reference(self->holder);
    SwError err;
    sw_edit_begin(project, "%s", step);
    if (!sw_edit_set_placed(project, sw_editor_scene(editor), holder, self->row->key, list, &err))
        sw_editor_report(editor, &err);
    sw_edit_end(project);
}

static void toggle_spring(PointTool *self, int from, int to)
{
    SwData *before = sw_prop_write(self->row, (SwValue){.list = list_of(self)}, NULL);
    SwData *springs = sw_data_list();
    int found = sw_point_list_find(before, from, to);
    for (int i = 0; i < sw_data_count(before); i++)
        if (i != found) sw_data_append(&springs, sw_data_ref(sw_data_at(before, i)));
    if (found < 0) sw_data_append(&springs, sw_data_pair(from, to));
    sw_data_unref(before);
    self->loose_end = NONE;
    store(self, found < 0 ? _("Add spring") : _("Remove spring"), springs);
}

/* With no matched points named, all are matched. */
static void read_marks(const PointTool *self, bool *marks)
{
    if (!sw_soft_marks(list_of(self), self->shape.count, marks) && matches(self))
        for (int i = 0; i < self->shape.count; i++) marks[i] = true;
}

/* Marks the chosen points, or unmarks them if all of them are marked. */
static void toggle_marks(PointTool *self, const bool *chosen)
{
    bool marks[SW_MAX_SOFT_POINTS], has_choice = false, adds = false;
    read_marks(self, marks);
    for (int i = 0; i < self->shape.count; i++) {
        has_choice |= chosen[i];
        adds |= chosen[i] && !marks[i];
    }
    if (!has_choice) return;
    SwData *list = sw_data_list();
    for (int i = 0; i < self->shape.count; i++)
        if (chosen[i] ? adds : marks[i] && !takes_one(self))
            sw_data_append(&list, sw_data_number(i));
    if (matches(self) && !list->count) {
        sw_editor_toast(editor_of(self), _("To match no point, switch Shape matching off"));
        sw_data_unref(list);
        return;
    }
    if (matches(self) && list->count == self->shape.count) {
        sw_data_unref(list);
        list = sw_data_list();
    }
    g_autofree char *step = g_strdup_printf(_("Set %s"), _(self->row->label));
    store(self, step, list);
}

static void click_point(PointTool *self, int point)
{
    if (!draws_springs(self)) {
        bool chosen[SW_MAX_SOFT_POINTS] = {0};
        chosen[point] = true;
        toggle_marks(self, chosen);
    } else if (self->loose_end == NONE || self->loose_end == point) {
        self->loose_end = self->loose_end == NONE ? point : NONE;
    } else {
        toggle_spring(self, self->loose_end, point);
    }
}

static bool is_banding(const PointTool *self)
{
    return self->state == DRAGGING && !draws_springs(self) && !takes_one(self);
}

static SwBounds band(const PointTool *self)
{
    SwVec2 start = sw_view_from_world(&self->stage->view, self->grab);
    return sw_bounds_with((SwBounds){start, start}, self->pointer);
}

static void toggle_band(PointTool *self)
{
    bool chosen[SW_MAX_SOFT_POINTS] = {0};
    for (int i = 0; i < self->shape.count; i++)
        chosen[i] =
            sw_bounds_contain(band(self), (SwBounds){self->shape.points[i], self->shape.points[i]});
    toggle_marks(self, chosen);
}

static void end_press(PointTool *self, State next)
{
    if (self->state == PRESSED || self->state == DRAGGING)
        sw_editor_set_drag(editor_of(self), NULL, NULL);
    self->state = next;
}

static void cancel(gpointer user)
{
    PointTool *self = user;
    end_press(self, CANCELLED);
    self->loose_end = NONE;
}

static void on_press(SwTool *tool, SwPointer pointer)
{
    PointTool *self = (PointTool *)tool;
    sw_editor_cancel_drag(editor_of(self));
    if (!follow(self)) return;
    hover(self, pointer.place);
    self->state = PRESSED;
    self->pressed_point = self->point;
    self->grab = sw_view_to_world(&self->stage->view, pointer.place);
    sw_editor_set_drag(editor_of(self), cancel, self);
}

static void on_move(SwTool *tool, SwPointer pointer)
{
    PointTool *self = (PointTool *)tool;
    if (!follow(self)) return;
    SwVec2 start = sw_view_from_world(&self->stage->view, self->grab);
    /* A hand that slips on a point still clicks it. */
    bool has_left =
        self->pressed_point == NONE || point_at(self, pointer.place) != self->pressed_point;
    if (self->state == PRESSED && has_left && distance(start, pointer.place) >= SW_DRAG_THRESHOLD) {
        self->state = DRAGGING;
        if (draws_springs(self)) self->loose_end = self->pressed_point;
    }
    hover(self, pointer.place);
}

static void on_release(SwTool *tool, SwPointer pointer)
{
    PointTool *self = (PointTool *)tool;
    on_move(tool, pointer);
    bool was_banding = self->shape.count && is_banding(self);
    State was = self->shape.count ? self->state : CANCELLED;
    end_press(self, IDLE);
    int ends[2];
    if (was_banding)
        toggle_band(self);
    else if (self->point != NONE &&
             (was == PRESSED || (was == DRAGGING && self->loose_end != NONE)))
        click_point(self, self->point);
    else if (was == PRESSED && find_ends(self, self->spring, ends))
        toggle_spring(self, ends[0], ends[1]);
    else
        self->loose_end = NONE;
    if (follow(self)) hover(self, pointer.place);
}

static void on_leave(SwTool *tool)
{
    PointTool *self = (PointTool *)tool;
    if (self->state != IDLE) return;
    self->point = self->spring = NONE;
    tool->readout[0] = '\0';
}

void sw_point_tool_step(SwTool *tool, int by)
{
    PointTool *self = (PointTool *)tool;
    if (!follow(self)) return;
    int count = self->shape.count;
    self->point = self->point == NONE ? 0 : (self->point + by % count + count) % count;
    self->spring = NONE;
    tool->readout[0] = '\0';
}

void sw_point_tool_enter(SwTool *tool)
{
    PointTool *self = (PointTool *)tool;
    if (follow(self) && self->point != NONE) click_point(self, self->point);
}

bool sw_point_tool_let_go(SwTool *tool)
{
    PointTool *self = (PointTool *)tool;
    bool had_end = self->loose_end != NONE;
    self->loose_end = NONE;
    return had_end;
}

const char *sw_point_tool_hint(SwStage *stage)
{
    const SwProp *row = sw_editor_point_row(stage->editor);
    const SwObject *holder = sw_editor_point_holder(stage->editor);
    if (!holder) return "";
    if (row->type == SW_TYPE_POINTS)
        return _("Drag from point to point for a spring. Click one to remove it. Esc ends.");
    if (attachment(holder, row) == SW_ATTACH_EDGE) return _("Click the edge to hold. Esc ends.");
    if (attachment(holder, row) == SW_ATTACH_POINT) return _("Click the point to hold. Esc ends.");
    if (holder->props.kind == SW_JOINT)
        return _("Click the points to hold, or drag around them. Esc ends.");
    return sw_str_equal(row->key, "pinned_points")
               ? _("Click points to pin or free them, or drag around them. Esc ends.")
               : _("Blue points keep the shape. Click them, or drag around them. Esc ends.");
}

static void draw_line(SwOverlay *overlay, SwVec2 from, SwVec2 to, SwColor color)
{
    for (SwPen pen = sw_pen(overlay, color, BOLD_LINE); sw_pen_next(&pen);)
        sw_pen_line(pen, from, to);
}

/* The spring that is being drawn, and in red the one that would go. */
static void draw_springs(PointTool *self, SwOverlay *overlay)
{
    const SwVec2 *points = self->shape.points;
    int ends[2];
    if (find_ends(self, self->spring, ends))
        draw_line(overlay, points[ends[0]], points[ends[1]], SW_COLOR_PIN);
    if (self->loose_end != NONE)
        draw_line(overlay, points[self->loose_end],
                  self->point == NONE ? self->pointer : points[self->point], SW_COLOR_SPRING);
}

static void draw_edges(PointTool *self, SwOverlay *overlay, const bool *marks)
{
    const SwSoftShape *shape = &self->shape;
    for (int i = 0; i < shape->count; i++)
        if (marks[i] || i == self->point)
            draw_line(overlay, shape->points[i], shape->points[(i + 1) % shape->count],
                      marks[i] ? SW_COLOR_HELD : SW_COLOR_WHITE);
}

/* Outside the outline, and left out where they would crowd. Nodes ask for these numbers. */
static void number_points(PointTool *self)
{
    const SwSoftShape *shape = &self->shape;
    double turn = sw_points_area((SwPoints){shape->points, shape->count}) < 0 ? -1 : 1;
    for (int i = 0, last = 0; i < shape->count; i++) {
        SwVec2 point = shape->points[i];
        if (i && fmin(distance(point, shape->points[last]), distance(point, shape->points[0])) <
                     LEAST_NUMBER_ROOM)
            continue;
        last = i;
        SwVec2 along =
            sw_vec2_unit(sw_vec2_sub(shape->points[(i + 1) % shape->count],
                                     shape->points[(i + shape->count - 1) % shape->count]));
        SwVec2 out = {along.y * turn, -along.x * turn};
        sw_stage_caption_number(self->stage, i, "", sw_vec2_along(point, out, NUMBER_GAP), out,
                                SW_COLOR_SOLID);
    }
}

static void draw(SwTool *tool, SwOverlay *overlay)
{
    PointTool *self = (PointTool *)tool;
    if (!follow(self)) return;
    bool marks[SW_MAX_SOFT_POINTS] = {0};
    SwColor marked = sw_str_equal(self->row->key, "pinned_points") ? SW_COLOR_PIN : SW_COLOR_HELD;
    if (draws_springs(self)) {
        draw_springs(self, overlay);
        if (self->loose_end != NONE) marks[self->loose_end] = true;
    } else {
        read_marks(self, marks);
    }
    if (takes_edge(self)) draw_edges(self, overlay, marks);
    for (int i = 0; i < self->shape.count; i++) {
        SwVec2 point = self->shape.points[i];
        double radius = i == self->point && !takes_edge(self) ? HOVERED_RADIUS : RADIUS;
        sw_overlay_circle(overlay, point, radius + 1, SW_FILLED, SW_COLOR_ICON_OUTLINE);
        sw_overlay_circle(overlay, point, radius, SW_FILLED, SW_COLOR_WHITE);
        sw_overlay_circle(overlay, point, radius - 1.25, SW_FILLED,
                          marks[i] && !takes_edge(self) ? marked : SW_COLOR_ICON_OUTLINE);
    }
    number_points(self);
    if (is_banding(self)) sw_symbols_band(overlay, band(self));
}

static void free_tool(SwTool *tool)
{
    cancel(tool);
    free(tool);
}

SwTool *sw_point_tool_new(SwStage *stage)
{
    PointTool *self = sw_alloc(sizeof *self);
    *self = (PointTool){{on_press, on_move, on_release, on_leave, draw, free_tool},
                        stage,
                        .point = NONE,
                        .spring = NONE,
                        .pressed_point = NONE,
                        .loose_end = NONE};
    return &self->tool;
}
