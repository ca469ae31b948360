/* The modes are those of the W3C's "Compositing and Blending", and three more. */
#include "core/import/aseprite/blend.h"

#include "core/base/extremes.h"

#include <stdlib.h>

enum { FULL = 255 };

typedef struct {
    double channels[3]; /* From 0 to FULL, once they are fitted. */
} Rgb;

static int screen(int below, int above) { return below + above - sw_byte_product(below, above); }

static int hard_light(int below, int above)
{
    return above < 128 ? sw_byte_product(below, 2 * above) : screen(below, 2 * above - FULL);
}

static int quotient(int part, int whole)
{
    if (part == 0) return 0;
    return part >= whole ? FULL : (part * FULL + whole / 2) / whole;
}

static int soft_light(int below, int above)
{
    double base = below / (double)FULL, light = 2.0 * above / FULL - 1;
    double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
    double reach = light <= 0 ? base * (1 - base) : brightest - base;
    return (int)((base + light * reach) * FULL + 0.5);
}

static int mix_channel(SwAseBlend mode, int below, int above)
{
    switch (mode) {
    case SW_ASE_BLEND_MULTIPLY: return sw_byte_product(below, above);
    case SW_ASE_BLEND_SCREEN: return screen(below, above);
    case SW_ASE_BLEND_OVERLAY:
        return below < 128 ? sw_byte_product(above, 2 * below) : screen(above, 2 * below - FULL);
    case SW_ASE_BLEND_DARKEN: return below < above ? below : above;
    case SW_ASE_BLEND_LIGHTEN: return below > above ? below : above;
    case SW_ASE_BLEND_COLOR_DODGE: return quotient(below, FULL - above);
    case SW_ASE_BLEND_COLOR_BURN: return FULL - quotient(FULL - below, above);
    case SW_ASE_BLEND_HARD_LIGHT: return hard_light(below, above);
    case SW_ASE_BLEND_SOFT_LIGHT: return soft_light(below, above);
    case SW_ASE_BLEND_DIFFERENCE: return abs(below - above);
    case SW_ASE_BLEND_EXCLUSION: return below + above - 2 * sw_byte_product(below, above);
    case SW_ASE_BLEND_ADDITION: return below + above > FULL ? FULL : below + above;
    case SW_ASE_BLEND_SUBTRACT: return below > above ? below - above : 0;
    case SW_ASE_BLEND_DIVIDE: return quotient(below, above);
    default: return above;
    }
}

static double lowest(Rgb color)
{
    return sw_fmin(color.channels[0], sw_fmin(color.channels[1], color.channels[2]));
}

static double highest(Rgb color)
{
    return sw_fmax(color.channels[0], sw_fmax(color.channels[1], color.channels[2]));
}

static double luminosity(Rgb color)
{
    return 0.3 * color.channels[0] + 0.59 * color.channels[1] + 0.11 * color.channels[2];
}

static Rgb with_saturation_of(Rgb color, Rgb model)
{
    double low = lowest(color), range = highest(color) - low;
    double scale = range > 0 ? (highest(model) - lowest(model)) / range : 0;
    for (int i = 0; i < 3; i++) color.channels[i] = (color.channels[i] - low) * scale;
    return color;
}

/* Gives up as much saturation as it takes to fit. */
static Rgb with_luminosity_of(Rgb color, Rgb model)
{
    double own = luminosity(color), wanted = luminosity(model);
    double down = own - lowest(color), up = highest(color) - own, scale = 1;
    if (down > wanted) scale = wanted / down;
    if (up > 0 && up * scale > FULL - wanted) scale = (FULL - wanted) / up;
    for (int i = 0; i < 3; i++) color.channels[i] = wanted + (color.channels[i] - own) * scale;
    return color;
}

static Rgb mix(SwAseBlend mode, SwColor below, SwColor above)
{
    Rgb base = {{below.red, below.green, below.blue}}, top = {{above.red, above.green, above.blue}};
    switch (mode) {
    case SW_ASE_BLEND_HUE: return with_luminosity_of(with_saturation_of(top, base), base);
    case SW_ASE_BLEND_SATURATION: return with_luminosity_of(with_saturation_of(base, top), base);
    case SW_ASE_BLEND_COLOR: return with_luminosity_of(top, base);
    case SW_ASE_BLEND_LUMINOSITY: return with_luminosity_of(base, top);
    default:
        return (Rgb){{mix_channel(mode, below.red, above.red),
                      mix_channel(mode, below.green, above.green),
                      mix_channel(mode, below.blue, above.blue)}};
    }
}

static uint8_t toward(int from, double to, double share)
{
    return (uint8_t)(from + (to - from) * share + 0.5);
}

SwColor sw_ase_blend(SwAseBlend mode, SwColor below, SwColor above, int opacity)
{
    int alpha = sw_byte_product(above.alpha, opacity);
    if (alpha == 0) return below;
    if (below.alpha == 0) return (SwColor){above.red, above.green, above.blue, (uint8_t)alpha};
    if (mode != SW_ASE_BLEND_NORMAL) {
        /* Aseprite fades a mode to Normal where there is little below to mix with. */
        double base = below.alpha / (double)FULL;
        double strength = 1 - (1 - base) * (1 - base * alpha / FULL);
        Rgb mixed = mix(mode, below, above);
        above.red = toward(above.red, mixed.channels[0], strength);
        above.green = toward(above.green, mixed.channels[1], strength);
        above.blue = toward(above.blue, mixed.channels[2], strength);
    }
    int total = screen(below.alpha, alpha);
    return (SwColor){(uint8_t)(below.red + (above.red - below.red) * alpha / total),
                     (uint8_t)(below.green + (above.green - below.green) * alpha / total),
                     (uint8_t)(below.blue + (above.blue - below.blue) * alpha / total),
                     (uint8_t)total};
}
