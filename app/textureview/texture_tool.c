#include "app/textureview/texture_tool_private.h"

#include "app/textureview/easel_actions.h"
#include "core/base/containers.h"
#include "core/project/edit.h"

static const double LONG_NUDGE = 8; /* px */

static SwEaselMode mode_of(const SwTextureTool *tool) { return tool->easel->state->mode; }

static bool cuts_by_hand(const SwTextureTool *tool)
{
    return mode_of(tool) == SW_EASEL_CUT && tool->easel->state->options.method == SW_CUT_BY_HAND;
}

static void select_as_before(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    sw_easel_select(easel, NULL);
    for (char **name = tool->before; *name; name++)
        sw_easel_set_selected(easel, sw_texture_frame(sw_easel_texture(easel), *name), true);
}

static bool adds(SwPointer pointer) { return pointer.shift || pointer.control; }

static void stretch_band(SwTextureTool *tool, SwPointer pointer)
{
    SwEasel *easel = tool->easel;
    if (!tool->has_moved) return;
    tool->band =
        sw_bounds_with((SwBounds){tool->grab, tool->grab}, sw_easel_point(easel, pointer.place));
    if (adds(tool->press))
        select_as_before(tool);
    else
        sw_easel_select(easel, NULL);
    const SwTexture *texture = sw_easel_texture(easel);
    for (int i = 0; i < texture->frame_count; i++)
        if (sw_bounds_meet(tool->band, sw_frame_bounds(&texture->frames[i])))
            sw_easel_set_selected(easel, &texture->frames[i], true);
}

const SwTextureDrag *sw_press_to_select(SwTextureTool *tool)
{
    static const SwTextureDrag band = {stretch_band, NULL};
    SwEasel *easel = tool->easel;
    const SwFrame *frame = sw_easel_frame_at(easel, tool->press.place);
    if (adds(tool->press))
        sw_easel_set_selected(easel, frame, !sw_easel_is_selected(easel, frame));
    else
        sw_easel_select(easel, frame);
    return &band;
}

void sw_texture_tool_restart_step(SwTextureTool *tool, const char *name)
{
    if (tool->has_step) sw_edit_cancel(tool->easel->project);
    sw_edit_begin(tool->easel->project, "%s", name);
    tool->has_step = true;
}

static void end_drag(SwTextureTool *tool, bool keeps)
{
    bool had_step = tool->has_step;
    sw_editor_set_drag(tool->easel->editor, NULL, NULL);
    tool->drag = NULL;
    tool->has_step = false;
    tool->band = SW_BOUNDS_EMPTY;
    tool->readout[0] = '\0';
    if (had_step) (keeps ? sw_edit_end : sw_edit_cancel)(tool->easel->project);
}

static void cancel(gpointer user)
{
    SwTextureTool *tool = user;
    end_drag(tool, false);
    select_as_before(tool);
    sw_easel_changed(tool->easel);
}

void sw_texture_tool_press(SwTextureTool *tool, SwPointer pointer)
{
    SwEasel *easel = tool->easel;
    sw_editor_cancel_drag(easel->editor);
    if (!sw_easel_texture(easel)) return;
    tool->press = pointer;
    tool->place = pointer.place;
    tool->grab = sw_easel_point(easel, pointer.place);
    tool->has_moved = false;
    g_strfreev(tool->before);
    tool->before = g_strdupv((char **)sw_easel_selection(easel));
    if (cuts_by_hand(tool))
        tool->drag = sw_press_to_cut(tool);
    else if (mode_of(tool) == SW_EASEL_OUTLINE)
        tool->drag = sw_press_to_outline(tool);
    else if (mode_of(tool) == SW_EASEL_TERRAIN && sw_easel_terrain(easel) && !adds(pointer))
        tool->drag = sw_press_to_mark(tool);
    else
        tool->drag = sw_press_to_select(tool);
    if (tool->drag && !tool->drag->cancels_itself) sw_editor_set_drag(easel->editor, cancel, tool);
    sw_easel_changed(easel);
}

void sw_texture_tool_move(SwTextureTool *tool, SwPointer pointer)
{
    if (tool->drag) {
        tool->has_moved |=
            sw_vec2_length(sw_vec2_sub(pointer.place, tool->press.place)) >= SW_DRAG_THRESHOLD;
        tool->drag->move(tool, pointer);
    }
    tool->place = pointer.place;
    if (!tool->drag)
        tool->cursor = cuts_by_hand(tool)                  ? sw_hover_to_cut(tool)
                       : mode_of(tool) == SW_EASEL_OUTLINE ? sw_hover_to_outline(tool)
                                                           : NULL;
    sw_easel_moved(tool->easel);
}

void sw_texture_tool_release(SwTextureTool *tool, SwPointer pointer)
{
    if (!tool->drag) return;
    if (tool->drag->release) tool->drag->release(tool, pointer);
    end_drag(tool, true);
    sw_easel_changed(tool->easel);
}

void sw_texture_tool_leave(SwTextureTool *tool)
{
    if (tool->drag) return;
    tool->place = (SwVec2){NAN, NAN};
    sw_corner_tool_leave(tool->corners);
    sw_easel_moved(tool->easel);
}

void sw_texture_tool_arrow(SwTextureTool *tool, SwVec2 way, bool with_shift)
{
    SwVec2 by = sw_vec2_scale(way, with_shift ? LONG_NUDGE : 1);
    if (sw_corner_tool_picked(tool->corners) >= 0)
        sw_corner_tool_nudge(tool->corners, by);
    else if (cuts_by_hand(tool) && sw_easel_selection_count(tool->easel))
        sw_easel_nudge_frames(tool->easel, by);
    else if (!tool->is_drawing)
        sw_easel_select_toward(tool->easel, way, with_shift);
    sw_easel_changed(tool->easel);
}

static void stop_drawing(SwTextureTool *tool)
{
    tool->is_drawing = false;
    arrclear(tool->drawn);
}

bool sw_texture_tool_escape(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    if (sw_editor_cancel_drag(easel->editor)) return true;
    if (tool->is_drawing) {
        stop_drawing(tool);
    } else if (easel->state->previews_trace) {
        easel->state->previews_trace = false;
    } else if (!sw_corner_tool_unpick(tool->corners)) {
        if (!sw_easel_selection_count(easel)) return false;
        sw_easel_select(easel, NULL);
    }
    sw_easel_changed(easel);
    return true;
}

bool sw_texture_tool_deletes_frames(SwTextureTool *tool)
{
    return mode_of(tool) == SW_EASEL_SELECT || mode_of(tool) == SW_EASEL_CUT;
}

bool sw_texture_tool_can_delete(SwTextureTool *tool)
{
    if (mode_of(tool) == SW_EASEL_ANIMATE) return sw_easel_step(tool->easel) >= 0;
    return sw_easel_selection_count(tool->easel) > 0;
}

static void delete_in_outline(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    if (tool->is_drawing)
        arrtruncate(tool->drawn, MAX(arrcount(tool->drawn) - 1, 0));
    else if (sw_corner_tool_picked(tool->corners) >= 0)
        sw_corner_tool_remove(tool->corners);
    else if (sw_corner_tool_has_corners(tool->corners))
        sw_easel_put_outline(easel, easel->state->outline, NULL, 0);
    else
        sw_easel_use_preset(easel, &(SwOutlinePreset){0});
}

void sw_texture_tool_delete(SwTextureTool *tool)
{
    SwEasel *easel = tool->easel;
    switch (mode_of(tool)) {
    case SW_EASEL_OUTLINE: delete_in_outline(tool); break;
    case SW_EASEL_TERRAIN:
        if (sw_easel_terrain(easel)) sw_easel_mark_selection(easel, 0, false);
        break;
    case SW_EASEL_ANIMATE: sw_easel_remove_step(easel); break;
    default: sw_easel_remove_frames(easel);
    }
    sw_easel_changed(easel);
}

static void on_easel_changed(SwTextureTool *tool)
{
    if (mode_of(tool) != SW_EASEL_OUTLINE || !sw_easel_only_selected(tool->easel))
        stop_drawing(tool);
}

SwTextureTool *sw_texture_tool_new(SwEasel *easel)
{
    SwTextureTool *tool = g_new(SwTextureTool, 1);
    *tool = (SwTextureTool){g_object_ref(easel), .place = {NAN, NAN}, .band = SW_BOUNDS_EMPTY};
    tool->corners = sw_corner_tool_new(easel->editor, sw_outline_store(tool));
    g_signal_connect_swapped(easel, "changed", G_CALLBACK(on_easel_changed), tool);
    return tool;
}

void sw_texture_tool_free(SwTextureTool *tool)
{
    g_signal_handlers_disconnect_by_data(tool->easel, tool);
    if (tool->drag) end_drag(tool, false);
    sw_corner_tool_free(tool->corners);
    g_object_unref(tool->easel);
    g_strfreev(tool->before);
    arrfree(tool->drawn);
    g_free(tool);
}
