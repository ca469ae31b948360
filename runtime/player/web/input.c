#include "runtime/player/web/web.h"

#include "runtime/world/input.h"

/* For each of our buttons, in the order of SwPadControl, its number on the web's standard pad. */
static const int STANDARD_BUTTONS[SW_PAD_BUTTON_COUNT] = {0,  1, 2, 3,  8,  16, 9, 10,
                                                          11, 4, 5, 12, 13, 14, 15};

static const SwSettings *settings_of(const SwWebGame *game)
{
    return sw_project_settings(sw_world_project(game->player.world));
}

bool sw_web_is_bound(SwWebGame *game, const char *control)
{
    return sw_control_is_bound(settings_of(game), control);
}

void sw_web_set_control(SwWebGame *game, const char *control, bool down)
{
    sw_world_set_control(game->player.world, control, down);
}

void sw_web_release_controls(SwWebGame *game) { sw_world_release_controls(game->player.world); }

void sw_web_set_touch(SwWebGame *game, bool down) { sw_world_set_touch(game->player.world, down); }

void sw_web_turn_wheel(SwWebGame *game, bool is_up)
{
    sw_world_turn_wheel(game->player.world, is_up);
}

void sw_web_point_at(SwWebGame *game, double x, double y, int width, int height)
{
    sw_player_point_at(&game->player, (SwVec2){x, y}, width, height);
}

void sw_web_add_pad(SwWebGame *game, uint32_t buttons, double left_x, double left_y, double right_x,
                    double right_y, double left_trigger, double right_trigger)
{
    SwPadState pad = {.sticks = {{left_x, left_y}, {right_x, right_y}},
                      .triggers = {left_trigger, right_trigger}};
    for (int i = 0; i < SW_PAD_BUTTON_COUNT; i++)
        pad.buttons[i] = buttons >> STANDARD_BUTTONS[i] & 1;
    sw_pads_add(&game->pads, &pad, settings_of(game)->dead_zone);
}
