#include "app/ui/state/game_pads.h"

#include "runtime/player/gamepads.h"

#define PADS_KEY "sw-gamepads"

static void close_pads(gpointer gamepads) { sw_gamepads_close(gamepads); }

SwPads sw_editor_read_pads(SwEditor *editor)
{
    if (!g_object_get_data(G_OBJECT(editor), PADS_KEY))
        g_object_set_data_full(G_OBJECT(editor), PADS_KEY, sw_gamepads_open(), close_pads);
    return sw_gamepads_read(g_object_get_data(G_OBJECT(editor), PADS_KEY),
                            sw_project_settings(sw_editor_project(editor))->dead_zone);
}

void sw_editor_send_pads(SwEditor *editor, bool is_in_front)
{
    if (sw_editor_mode(editor) == SW_MODE_STILL) return;
    SwPads pads = sw_editor_read_pads(editor);
    if (!is_in_front) pads = (SwPads){pads.count};
    sw_world_set_pads(sw_editor_world(editor), &pads);
}
