/* Making colours and taking them apart. */
#include "runtime/nodes/value_nodes.h"

static const SwProp COLOR[] = {
    {"color", SW_TYPE_COLOR, "Color", "The color.", .initial.text = "#ffffff"},
};

static const SwProp PARTS[] = {
    {"red", SW_TYPE_NUMBER, "Red", "From 0 to 255."},
    {"green", SW_TYPE_NUMBER, "Green", "From 0 to 255."},
    {"blue", SW_TYPE_NUMBER, "Blue", "From 0 to 255."},
    {"alpha", SW_TYPE_NUMBER, "Alpha", "From clear at 0 to solid at 1.", .initial.number = 1},
};

const SwNodeDef sw_node_color_from_parts = {
    .key = "color_from_parts",
    .label = "Color from parts",
    .help = "Makes a color of red, green, blue and alpha.",
    .synonyms = "colour rgb rgba make combine",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PARTS),
    .outputs = SW_TABLE(COLOR),
    .formulas = SW_FORMULAS("with_alpha(rgb(red, green, blue), alpha)"),
};

const SwNodeDef sw_node_color_parts = {
    .key = "color_parts",
    .label = "Parts of color",
    .help = "Takes a color apart into red, green, blue and alpha.",
    .synonyms = "colour rgb rgba split break channels",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(COLOR),
    .outputs = SW_TABLE(PARTS),
    .formulas = SW_FORMULAS("red(color)", "green(color)", "blue(color)", "alpha(color)"),
};

static const SwProp COLOR_FROM_HUE_INPUTS[] = {
    {"hue", SW_TYPE_NUMBER, "Hue", "0 is red, 120 green and 240 blue.", .unit = "°"},
    {"saturation", SW_TYPE_NUMBER, "Saturation", "From gray at 0 to pure at 1.",
     .initial.number = 1},
    {"brightness", SW_TYPE_NUMBER, "Brightness", "From black at 0 to full at 1.",
     .initial.number = 1},
};

const SwNodeDef sw_node_color_from_hue = {
    .key = "color_from_hue",
    .label = "Color from hue",
    .help = "Makes a color from its place on the color wheel.",
    .synonyms = "colour hsv hsb rainbow saturation",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(COLOR_FROM_HUE_INPUTS),
    .outputs = SW_TABLE(COLOR),
    .formulas = SW_FORMULAS("hsv(hue, saturation, brightness)"),
};

static const SwProp MIX_COLORS_INPUTS[] = {
    {"from", SW_TYPE_COLOR, "From", "The color at share 0.", .initial.text = "#000000"},
    {"to", SW_TYPE_COLOR, "To", "The color at share 1.", .initial.text = "#ffffff"},
    {"share", SW_TYPE_NUMBER, "Share", "From 0 to 1.", .initial.number = 0.5},
};

const SwNodeDef sw_node_mix_colors = {
    .key = "mix_colors",
    .label = "Mix colors",
    .help = "Goes a share of the way from one color to another.",
    .synonyms = "colour blend lerp fade gradient tint",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(MIX_COLORS_INPUTS),
    .outputs = SW_TABLE(COLOR),
    .formulas = SW_FORMULAS("mix(from, to, share)"),
};
