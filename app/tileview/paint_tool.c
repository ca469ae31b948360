#include "app/tileview/paint_tool_private.h"

#include "app/tileview/ink.h"
#include "core/base/containers.h"
#include "core/project/edit.h"

#include <glib/gi18n.h>

enum {
    MOST_IN_GHOST = 8192, /* Cells; more would slow the pointer down. */
    LONGEST_REACH = 1024, /* Cells that one drag, or a fill in the open, spans each way. */
};

static SwPaintState *state_of(SwTool *tool) { return (SwPaintState *)tool; }
static SwProject *project_of(SwPaintState *self) { return sw_editor_project(self->stage->editor); }

bool sw_paint_state_transform(SwPaintState *self, SwTransform *to_screen)
{
    SwObject *map = sw_tile_painter_map(self->painter);
    if (!map) return false;
    SwView view = sw_stage_view_of(self->stage, map);
    SwTransform to_world = sw_map_cells_to_world(sw_editor_world(self->stage->editor), map), back;
    SwTransform shown = {{view.zoom, 0}, {0, view.zoom}, sw_view_from_world(&view, (SwVec2){0})};
    *to_screen = sw_transform_combine(&shown, &to_world);
    return sw_transform_invert(to_screen, &back);
}

static bool screen_to_cells(SwPaintState *self, SwTransform *to_cells)
{
    SwTransform to_screen;
    return sw_paint_state_transform(self, &to_screen) && sw_transform_invert(&to_screen, to_cells);
}

static SwGridPoint cell_at(SwVec2 spot)
{
    static const double FARTHEST = 1 << 28; /* So that sums of cells fit an int. */
    return (SwGridPoint){(int)CLAMP(floor(spot.x), -FARTHEST, FARTHEST),
                         (int)CLAMP(floor(spot.y), -FARTHEST, FARTHEST)};
}

SwCellRange sw_paint_state_sight(SwPaintState *self)
{
    SwTransform to_cells;
    if (!screen_to_cells(self, &to_cells)) return (SwCellRange){0};
    const SwView *view = &self->stage->view;
    SwBounds seen =
        sw_transform_bounds(&to_cells, (SwBounds){{0, 0}, {view->width - 1, view->height - 1}});
    return sw_grid_box_between(cell_at(seen.min), cell_at(seen.max));
}

static SwPaintTool kind_of(const SwPaintState *self)
{
    if (self->gesture) return self->gesture;
    return self->picks ? SW_PAINT_PICKER : self->painter->tool;
}

static bool is_stroke(SwPaintTool kind)
{
    return kind == SW_PAINT_BRUSH || kind == SW_PAINT_ERASER;
}

bool sw_paint_state_is_on_corners(SwPaintState *self)
{
    SwPaintTool kind = kind_of(self);
    return kind != SW_PAINT_PICKER && kind != SW_PAINT_SELECT &&
           sw_ink_is_on_corners(self->painter);
}

static SwCellRange reach_of(SwGridPoint at, int reach)
{
    return sw_grid_box_grown(sw_grid_box_at(at, 1, 1), reach);
}

static SwGridPoint point_of(SwPaintState *self)
{
    double shift = sw_paint_state_is_on_corners(self) ? 0.5 : 0;
    SwGridPoint at = cell_at(sw_vec2_add(self->spot, (SwVec2){shift, shift}));
    if (!self->gesture) return at;
    SwCellRange reach =
        reach_of(is_stroke(self->gesture) ? self->stroked_to : self->from, LONGEST_REACH - 1);
    return (SwGridPoint){CLAMP(at.x, reach.x, reach.end_x - 1),
                         CLAMP(at.y, reach.y, reach.end_y - 1)};
}

static SwCellRange dragged_box(SwPaintState *self)
{
    SwGridPoint at = point_of(self);
    if (!self->is_moving) return sw_grid_box_between(self->gesture ? self->from : at, at);
    SwCellRange box = self->painter->selection;
    SwGridPoint by = sw_grid_sub(at, self->from);
    return (SwCellRange){box.x + by.x, box.y + by.y, box.end_x + by.x, box.end_y + by.y};
}

static void sketch_move(SwPaintState *self, SwSketch *sketch)
{
    SwStamp moved = sw_sketch_copy(sketch, self->painter->selection);
    if (!self->is_copying) sw_sketch_erase(sketch, self->painter->selection);
    sw_sketch_stamp(sketch, &moved, sw_grid_box_start(dragged_box(self)));
    sw_stamp_clear(&moved);
}

/* What the tool does where it is now, unless that takes more than `most` points. */
static void sketch_work(SwPaintState *self, SwSketch *sketch, int most)
{
    SwPaintTool kind = kind_of(self);
    SwGridPoint at = point_of(self), from = self->gesture ? self->from : at;
    SwMark mark = {NULL, from, .is_erasing = self->is_erasing || kind == SW_PAINT_ERASER};
    SwCellRange box = dragged_box(self);
    if (self->is_moving && sw_grid_box_area(box) <= most) {
        sketch_move(self, sketch);
    } else if (is_stroke(kind) || kind == SW_PAINT_LINE) {
        if (is_stroke(self->gesture)) from = self->stroked_to;
        sw_grid_line(from, at, self->painter->terrain != NULL, &mark.points);
    } else if (kind == SW_PAINT_RECTANGLE && sw_grid_box_area(box) <= most) {
        mark.is_area = true;
        mark.anchor = sw_grid_box_start(box);
        sw_grid_box_points(box, &mark.points);
    } else if (kind == SW_PAINT_FILL) {
        mark.is_area = true;
        mark.anchor = at;
        SwCellRange sight =
            sw_cell_range_common(sw_paint_state_sight(self), reach_of(at, LONGEST_REACH / 2));
        if (!sw_ink_flood(self->painter, sketch, at, sight, most, &mark.points))
            arrclear(mark.points);
    }
    if (arrcount(mark.points)) sw_ink_apply(self->painter, sketch, &mark);
    arrfree(mark.points);
}

static void work_out_ghost(SwPaintState *self, SwObject *map)
{
    SwPaintTool kind = kind_of(self);
    SwGridPoint at = point_of(self);
    bool is_boxed =
        kind == SW_PAINT_RECTANGLE || kind == SW_PAINT_PICKER || kind == SW_PAINT_SELECT;
    self->marked = is_boxed ? dragged_box(self) : sw_grid_box_at(at, 1, 1);
    if (is_stroke(self->gesture)) return;
    SwSketch sketch;
    sw_sketch_init(&sketch, self->stage->editor, map);
    sketch_work(self, &sketch, MOST_IN_GHOST);
    if (!self->gesture && !is_boxed && kind != SW_PAINT_FILL && kind != SW_PAINT_ERASER)
        self->marked = sw_ink_footprint(self->painter, at);
    self->ghost = g_steal_pointer(&sketch.changes);
    sw_sketch_clear(&sketch);
}

bool sw_paint_tool_looks_different(SwTool *tool) { return !state_of(tool)->is_ghost_current; }

const SwSketchCell *sw_paint_tool_ghost(SwTool *tool)
{
    SwPaintState *self = state_of(tool);
    uint64_t revision = sw_project_revision(project_of(self));
    if (self->is_ghost_current && self->ghost_revision == revision) return self->ghost;
    hmfree(self->ghost);
    self->marked = (SwCellRange){0};
    SwObject *map = sw_tile_painter_map(self->painter);
    if (map && self->is_over) work_out_ghost(self, map);
    self->is_ghost_current = true;
    self->ghost_revision = revision;
    return self->ghost;
}

static void describe(SwPaintState *self)
{
    SwTool *tool = &self->tool;
    SwPaintTool kind = kind_of(self);
    bool is_on_selection = sw_grid_box_has(self->painter->selection, point_of(self));
    bool moves = self->gesture ? self->is_moving : kind == SW_PAINT_SELECT && is_on_selection;
    tool->cursor = moves ? "move" : kind == SW_PAINT_PICKER ? "crosshair" : NULL;
    SwCellRange box = dragged_box(self);
    const SwObject *map = sw_tile_painter_map(self->painter);
    bool is_hidden = map && !(map->is_active && map->props.visible);
    sw_str_copy(tool->readout, sizeof tool->readout,
                is_hidden && self->is_over ? _("This tilemap is hidden") : "");
    if (self->gesture && !is_stroke(kind) && kind != SW_PAINT_FILL && !self->is_moving)
        g_snprintf(tool->readout, sizeof tool->readout, "%d × %d", sw_grid_box_width(box),
                   sw_grid_box_height(box));
}

static void end_gesture(SwPaintState *self)
{
    sw_editor_set_drag(self->stage->editor, NULL, NULL);
    self->gesture = SW_PAINT_NONE;
    self->is_erasing = self->is_moving = self->is_ghost_current = false;
    describe(self);
}

static void cancel(gpointer user)
{
    SwPaintState *self = user;
    bool has_step = is_stroke(self->gesture);
    end_gesture(self);
    self->has_stroked = false;
    if (has_step) sw_edit_cancel(project_of(self));
}

static void begin_step(SwPaintState *self, const SwObject *map)
{
    const char *name = sw_text_chars(map->props.name);
    if (self->is_moving)
        sw_edit_begin(project_of(self), _("Move tiles of %s"), name);
    else if (self->is_erasing || self->gesture == SW_PAINT_ERASER)
        sw_edit_begin(project_of(self), _("Erase tiles of %s"), name);
    else
        sw_edit_begin(project_of(self), _("Paint %s"), name);
}

static bool commit_work(SwPaintState *self)
{
    SwObject *map = sw_tile_painter_map(self->painter);
    if (!map) return false;
    SwSketch sketch;
    sw_sketch_init(&sketch, self->stage->editor, map);
    sketch_work(self, &sketch, INT_MAX);
    bool is_done = sw_sketch_commit(&sketch);
    sw_sketch_clear(&sketch);
    return is_done;
}

static void stroke_on(SwPaintState *self)
{
    if (commit_work(self))
        self->stroked_to = point_of(self);
    else if (self->gesture)
        cancel(self);
}

static void begin(SwPaintState *self, SwPointer pointer)
{
    sw_editor_cancel_drag(self->stage->editor);
    SwObject *map = sw_tile_painter_map(self->painter);
    SwPaintTool kind = kind_of(self);
    if (!map || !kind) return;
    bool draws = kind != SW_PAINT_PICKER && kind != SW_PAINT_SELECT;
    if (pointer.is_secondary && !draws) {
        sw_tile_painter_select(self->painter, (SwCellRange){0});
        return;
    }
    self->from = point_of(self);
    if (is_stroke(kind) && !(pointer.shift && self->has_stroked)) self->stroked_to = self->from;
    self->gesture = kind;
    self->is_erasing = pointer.is_secondary;
    self->is_moving =
        kind == SW_PAINT_SELECT && sw_grid_box_has(self->painter->selection, self->from);
    self->is_ghost_current = false;
    sw_editor_set_drag(self->stage->editor, cancel, self);
    describe(self);
    if (!is_stroke(kind)) return;
    self->has_stroked = true;
    begin_step(self, map);
    stroke_on(self);
}

static void pick(SwPaintState *self, SwObject *map, SwCellRange box)
{
    SwSketch sketch;
    sw_sketch_init(&sketch, self->stage->editor, map);
    SwStamp stamp = sw_sketch_copy(&sketch, box);
    sw_sketch_clear(&sketch);
    if (sw_stamp_first_asset(&stamp))
        sw_tile_painter_pick_stamp(self->painter, stamp);
    else
        sw_stamp_clear(&stamp);
}

static void finish(SwPaintState *self)
{
    SwObject *map = sw_tile_painter_map(self->painter);
    if (!self->gesture) return;
    if (!map) {
        cancel(self);
        return;
    }
    SwPaintTool kind = self->gesture;
    SwCellRange box = dragged_box(self);
    bool edits = self->is_moving || (kind != SW_PAINT_PICKER && kind != SW_PAINT_SELECT);
    bool is_done = true;
    if (edits && !is_stroke(kind)) {
        begin_step(self, map);
        is_done = commit_work(self);
    }
    end_gesture(self);
    if (edits) {
        (is_done ? sw_edit_end : sw_edit_cancel)(project_of(self));
        sw_tile_painter_end_stroke(self->painter);
    }
    if (kind == SW_PAINT_PICKER) pick(self, map, box);
    if (kind == SW_PAINT_SELECT && is_done) sw_tile_painter_select(self->painter, box);
}

static void go_to(SwPaintState *self, SwVec2 spot, bool picks)
{
    SwGridPoint before = point_of(self);
    bool was_alike = self->is_over && self->picks == picks;
    self->spot = spot;
    self->picks = picks;
    self->is_over = true;
    if (was_alike && sw_grid_equal(before, point_of(self))) return;
    self->is_ghost_current = false;
    if (is_stroke(self->gesture)) stroke_on(self);
    describe(self);
}

static void move(SwTool *tool, SwPointer pointer)
{
    SwPaintState *self = state_of(tool);
    SwTransform to_cells;
    if (!screen_to_cells(self, &to_cells)) return;
    if (self->is_copying != pointer.control) self->is_ghost_current = false;
    self->is_copying = pointer.control;
    go_to(self, sw_transform_point(&to_cells, pointer.place), pointer.alt);
}

static void press(SwTool *tool, SwPointer pointer)
{
    move(tool, pointer);
    if (state_of(tool)->is_over) begin(state_of(tool), pointer);
}

static void release(SwTool *tool, SwPointer pointer)
{
    move(tool, pointer);
    finish(state_of(tool));
}

static void leave(SwTool *tool)
{
    SwPaintState *self = state_of(tool);
    if (!self->gesture) self->is_over = self->is_ghost_current = false;
    describe(self);
}

SwVec2 sw_paint_tool_step(SwTool *tool, SwGridPoint by)
{
    SwPaintState *self = state_of(tool);
    SwTransform to_cells, to_screen;
    SwVec2 middle = sw_stage_middle(self->stage);
    if (!screen_to_cells(self, &to_cells) || !sw_paint_state_transform(self, &to_screen))
        return middle;
    SwVec2 spot = self->is_over ? sw_vec2_add(self->spot, (SwVec2){by.x, by.y})
                                : sw_transform_point(&to_cells, middle);
    go_to(self, spot, false);
    return sw_transform_point(&to_screen, spot);
}

void sw_paint_tool_enter(SwTool *tool, bool is_erasing)
{
    SwPaintState *self = state_of(tool);
    bool was_dragging = self->gesture;
    sw_paint_tool_step(tool, (SwGridPoint){0, 0});
    if (!was_dragging) begin(self, (SwPointer){.is_secondary = is_erasing});
    if (was_dragging || is_stroke(self->gesture) || self->gesture == SW_PAINT_FILL) finish(self);
}

/* A drag does not outlast its map or its tool, so that no stroke lands anywhere else. */
static void on_painter_changed(SwPaintState *self)
{
    if (self->gesture) cancel(self);
    self->is_ghost_current = false;
    describe(self);
}

static void free_tool(SwTool *tool)
{
    SwPaintState *self = state_of(tool);
    g_signal_handlers_disconnect_by_data(self->painter, self);
    if (self->gesture) cancel(self);
    hmfree(self->ghost);
    g_free(self);
}

SwTool *sw_paint_tool_new(SwStage *stage)
{
    SwPaintState *self = g_new0(SwPaintState, 1);
    self->tool = (SwTool){.press = press,
                          .move = move,
                          .release = release,
                          .leave = leave,
                          .draw = sw_paint_state_draw,
                          .free = free_tool,
                          .takes_secondary = true};
    self->stage = stage;
    self->painter = sw_tile_painter_of(stage->editor);
    g_signal_connect_swapped(self->painter, "changed", G_CALLBACK(on_painter_changed), self);
    return &self->tool;
}
