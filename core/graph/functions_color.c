/* Functions that make colours and take them apart. */
#include "core/graph/function_rows.h"

#include "core/base/rounding.h"

static uint8_t channel(double amount) { return (uint8_t)sw_whole_within(sw_round(amount), 0, 255); }

static double share_of(double number) { return number >= 1 ? 1 : number > 0 ? number : 0; }

static bool give_color(const SwFunctionCall *call, double red, double green, double blue,
                       double alpha)
{
    *call->result = (SwValue){0};
    call->result->color = (SwColor){channel(red), channel(green), channel(blue), channel(alpha)};
    return true;
}

static bool run_rgb(const SwFunctionCall *call)
{
    return give_color(call, call->in[0].number, call->in[1].number, call->in[2].number, 255);
}

/* How much of a primary there is in a hue that is `degrees` past the primary's own. */
static double primary(double degrees, double saturation, double brightness)
{
    double away = fabs(sw_remainder(degrees + 180, 360) - 180);
    return 255 * share_of(brightness) * (1 - share_of(saturation) * share_of(away / 60 - 1));
}

static bool run_hsv(const SwFunctionCall *call)
{
    double hue = call->in[0].number, saturation = call->in[1].number, light = call->in[2].number;
    return give_color(call, primary(hue, saturation, light), primary(hue - 120, saturation, light),
                      primary(hue - 240, saturation, light), 255);
}

static bool run_with_alpha(const SwFunctionCall *call)
{
    SwColor color = call->in[0].color;
    return give_color(call, color.red, color.green, color.blue, 255 * call->in[1].number);
}

static bool run_mix(const SwFunctionCall *call)
{
    SwColor a = call->in[0].color, b = call->in[1].color;
    double share = share_of(call->in[2].number);
    return give_color(call, a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                      a.blue + (b.blue - a.blue) * share, a.alpha + (b.alpha - a.alpha) * share);
}

static bool run_red(const SwFunctionCall *call)
{
    return sw_give_number(call, call->in[0].color.red);
}

static bool run_green(const SwFunctionCall *call)
{
    return sw_give_number(call, call->in[0].color.green);
}

static bool run_blue(const SwFunctionCall *call)
{
    return sw_give_number(call, call->in[0].color.blue);
}

static bool run_alpha(const SwFunctionCall *call)
{
    return sw_give_number(call, call->in[0].color.alpha / 255.0);
}

/* clang-format off */
static const SwFunction ROWS[] = {
    {"rgb", "rgb(red, green, blue)", "A color from its parts, each from 0 to 255.",
     A_COLOR, {A_NUMBER, A_NUMBER, A_NUMBER}, .run = run_rgb},
    {"hsv", "hsv(hue, saturation, brightness)",
     "A color from a hue in degrees (0 red, 120 green, 240 blue) and two shares from 0 to 1.",
     A_COLOR, {A_NUMBER, A_NUMBER, A_NUMBER}, .run = run_hsv},
    {"with_alpha", "with_alpha(color, alpha)", "The color, from clear at 0 to solid at 1.",
     A_COLOR, {A_COLOR, A_NUMBER}, .run = run_with_alpha},
    {"mix", "mix(from, to, share)", "A share of the way from one color to another, from 0 to 1.",
     A_COLOR, {A_COLOR, A_COLOR, A_NUMBER}, .run = run_mix},
    {"red", "red(color)", "Its red, from 0 to 255.", A_NUMBER, {A_COLOR}, .run = run_red},
    {"green", "green(color)", "Its green, from 0 to 255.", A_NUMBER, {A_COLOR}, .run = run_green},
    {"blue", "blue(color)", "Its blue, from 0 to 255.", A_NUMBER, {A_COLOR}, .run = run_blue},
    {"alpha", "alpha(color)", "How solid it is, from 0 to 1.",
     A_NUMBER, {A_COLOR}, .run = run_alpha},
};
/* clang-format on */

const SwFunctionTable sw_color_functions = SW_TABLE(ROWS);
