#include "app/sceneview/grip_tool.h"

#include "app/sceneview/body_pick.h"
#include "app/sceneview/grip_drag.h"
#include "app/sceneview/physics_symbols.h"
#include "app/ui/state/editor_pick.h"

/* A press ON_BADGE has begun a pick, which its release ends only if it has become CHOOSING. */
typedef enum { IDLE, ON_GRIP, DRAGGING, ON_BADGE, CHOOSING, CANCELLED } State;

struct SwGripTool {
    SwStage *stage;
    SwTool *host;
    State state;
    SwGrip grip; /* Under the pointer, or in hand. */
    SwVec2 pressed, pointer;
    SwVec2 grab; /* In the world. */
    bool has_pointer;
    SwGripDrag *drag;
};

static bool is_picking(const SwGripTool *tool) { return sw_editor_pick_row(tool->stage->editor); }

static SwGrips grips_of(const SwGripTool *tool)
{
    return tool->host->has_grips ? sw_grips_of_selection(tool->stage) : (SwGrips){0};
}

static void show_choice(SwGripTool *tool)
{
    SwTool *host = tool->host;
    host->cursor = "crosshair";
    host->tip[0] = '\0';
    sw_body_pick_describe(tool->stage, tool->pointer, host->readout, sizeof host->readout);
}

bool sw_grip_tool_hover(SwGripTool *tool, SwVec2 place)
{
    SwGrips grips = grips_of(tool);
    tool->pointer = place;
    tool->has_pointer = true;
    tool->grip = is_picking(tool) ? SW_GRIP_NONE : sw_grips_at(&grips, place);
    if (is_picking(tool)) {
        show_choice(tool);
        return true;
    }
    if (tool->grip == SW_GRIP_NONE) return false;
    tool->host->cursor = sw_grip_is_body(tool->grip) ? "pointer" : "grab";
    sw_str_copy(tool->host->tip, sizeof tool->host->tip, sw_grip_tip(tool->grip, grips.object));
    return true;
}

void sw_grip_tool_leave(SwGripTool *tool)
{
    if (tool->state != IDLE) return;
    tool->grip = SW_GRIP_NONE;
    tool->has_pointer = false;
    if (is_picking(tool)) tool->host->readout[0] = '\0';
}

void sw_grip_tool_press(SwGripTool *tool, SwPointer pointer)
{
    SwEditor *editor = tool->stage->editor;
    tool->pressed = tool->pointer = pointer.place;
    tool->grab = sw_view_to_world(&tool->stage->view, pointer.place);
    tool->state = is_picking(tool) ? CHOOSING : ON_GRIP;
    if (tool->state == CHOOSING || !sw_grip_is_body(tool->grip)) return;
    tool->state = ON_BADGE;
    sw_editor_begin_pick(editor, sw_editor_selected(editor, 0),
                         tool->grip == SW_GRIP_BODY_A ? "body_a" : "body_b");
}

static void end_drag(SwGripTool *tool, bool keep)
{
    sw_editor_set_drag(tool->stage->editor, NULL, NULL);
    tool->state = CANCELLED;
    tool->host->readout[0] = '\0';
    sw_grip_drag_end(g_steal_pointer(&tool->drag), keep);
}

static void cancel(gpointer tool) { end_drag(tool, false); }

static void begin_drag(SwGripTool *tool)
{
    tool->drag = sw_grip_drag_begin(tool->stage, tool->grip, tool->grab);
    tool->state = tool->drag ? DRAGGING : CANCELLED;
    if (!tool->drag) return;
    tool->host->cursor = "grabbing";
    sw_editor_set_drag(tool->stage->editor, cancel, tool);
}

void sw_grip_tool_move(SwGripTool *tool, SwPointer pointer)
{
    tool->pointer = pointer.place;
    bool is_far = sw_vec2_length(sw_vec2_sub(pointer.place, tool->pressed)) >= SW_DRAG_THRESHOLD;
    if (tool->state == ON_GRIP && is_far) begin_drag(tool);
    if (tool->state == ON_BADGE &&
        sw_vec2_length(sw_vec2_sub(pointer.place, tool->pressed)) > SW_BADGE_RADIUS)
        tool->state = CHOOSING;
    if (tool->state == CHOOSING && is_picking(tool)) show_choice(tool);
    if (tool->state != DRAGGING) return;
    sw_grip_drag_update(tool->drag, pointer, tool->host->readout, sizeof tool->host->readout);
    tool->grip = sw_grip_drag_held(tool->drag);
}

bool sw_grip_tool_release(SwGripTool *tool)
{
    State was = tool->state;
    if (was == DRAGGING) end_drag(tool, true);
    tool->state = IDLE;
    if (was == CHOOSING && is_picking(tool)) sw_body_pick_click(tool->stage, tool->pointer);
    return was != ON_GRIP;
}

void sw_grip_tool_draw(SwGripTool *tool, SwOverlay *overlay)
{
    SwGrip lit = tool->grip;
    if (is_picking(tool)) {
        bool is_a = sw_str_equal(sw_editor_pick_row(tool->stage->editor)->key, "body_a");
        lit = is_a ? SW_GRIP_BODY_A : SW_GRIP_BODY_B;
        if (tool->has_pointer) sw_body_pick_draw(tool->stage, overlay, tool->pointer);
    }
    if (tool->drag) sw_grip_drag_draw(tool->drag, overlay);
    SwGrips grips = grips_of(tool);
    sw_symbols_grips(tool->stage, overlay, &grips, lit);
}

SwGripTool *sw_grip_tool_new(SwStage *stage, SwTool *host)
{
    SwGripTool *tool = sw_alloc(sizeof *tool);
    *tool = (SwGripTool){stage, host, IDLE, SW_GRIP_NONE};
    return tool;
}

void sw_grip_tool_free(SwGripTool *tool)
{
    if (tool->drag) cancel(tool);
    free(tool);
}
