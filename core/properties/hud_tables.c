#include "core/properties/type_tables.h"

/* A row of a part that several of the types have. */
#define PART_ROW(name, place, value_type)                                                          \
    .key = (name), .type = SW_TYPE_##value_type, .offset = offsetof(SwProps, place)

static const char *const ALIGNS[] = {"auto", "left", "center", "right", NULL};
static const char *const VERTICAL_ALIGNS[] = {"auto", "top", "center", "bottom", NULL};
static const char *const LAYOUTS[] = {"free", "row", "column", NULL};
static const char *const ACROSS[] = {"center", "start", "end", "stretch", NULL};
static const char *const ALONG[] = {"center", "start", "end", "spread", NULL};
static const char *const DIRECTIONS[] = {"right", "left", "up", "down", NULL};

static bool is_given(const SwText *text) { return *sw_text_chars(text) != '\0'; }

static bool has_outline(const void *holder) { return sw_props_lettering(holder)->outline > 0; }

static bool has_shadow(const void *holder)
{
    const SwLettering *lettering = sw_props_lettering(holder);
    return lettering->shadow_x != 0 || lettering->shadow_y != 0;
}

static bool has_picture(const void *holder) { return is_given(sw_props_panel(holder)->picture); }
static bool is_plain(const void *holder) { return !has_picture(holder); }
static bool has_edge(const void *holder)
{
    return is_plain(holder) && sw_props_panel(holder)->edge > 0;
}
static bool has_layout(const void *holder)
{
    return sw_props_panel(holder)->layout != SW_LAYOUT_FREE;
}

static const SwBar *bar_of(const void *holder) { return &((const SwProps *)holder)->bar; }
static bool has_own_value(const void *holder) { return !is_given(bar_of(holder)->value_variable); }
static bool has_own_maximum(const void *holder)
{
    return !is_given(bar_of(holder)->maximum_variable);
}
static bool has_icons(const void *holder) { return bar_of(holder)->icons; }
static bool is_solid(const void *holder) { return !has_icons(holder); }
static bool has_plain_fill(const void *holder) { return !is_given(bar_of(holder)->picture); }
static bool has_plain_back(const void *holder) { return !is_given(bar_of(holder)->back_picture); }
static bool is_sliced(const void *holder)
{
    return is_solid(holder) && !(has_plain_fill(holder) && has_plain_back(holder));
}
static bool is_rounded(const void *holder)
{
    return is_solid(holder) && (has_plain_fill(holder) || has_plain_back(holder));
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of members.
#define BOX_ROWS(box, width_help, height_help)                                                     \
    {PART_ROW("width", box.width, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,            \
     .label = "W", .pair = "Size", .section = "Size", .unit = "px", .help = (width_help)},         \
    {PART_ROW("height", box.height, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,          \
     .label = "H", .section = "Size", .unit = "px", .help = (height_help)},                        \
    {PART_ROW("fill_x", box.fill_x, BOOL), .label = "Fill width", .section = "Size",               \
     .help = "Makes it as wide as the screen, or as the room that its panel has left."},           \
    {PART_ROW("fill_y", box.fill_y, BOOL), .label = "Fill height", .section = "Size",              \
     .help = "Makes it as high as the screen, or as the room that its panel has left."},           \
    {PART_ROW("pivot_x", box.pivot_x, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "X",           \
     .pair = "Pivot", .section = "Size",                                                           \
     .help = "Where its position lies in it: 0 left, 1 right. Left empty, on its anchor's side."}, \
    {PART_ROW("pivot_y", box.pivot_y, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Y",           \
     .section = "Size",                                                                            \
     .help = "Where its position lies in it: 0 top, 1 bottom. Left empty, on its anchor's side."}

#define WORD_ROWS(part, heading, words, color_key)                                                 \
    {PART_ROW("text", part.text, TEXT), .initial.text = (words), .flags = SW_PROP_SHOWN_TEXT,      \
     .label = "Text", .section = (heading),                                                        \
     .help = "What it says. {score} shows that variable of the project, and {{ a brace."},         \
    {PART_ROW("font", part.font, ASSET), .file_kind = SW_FILE_FONT, .label = "Font",               \
     .section = (heading), .help = "A TTF file. None is the default font."},                \
    {PART_ROW("font_size", part.size, NUMBER), .initial.number = 24, .min = 1, .max = 4096,        \
     .label = "Font size", .section = (heading), .unit = "px",                                     \
     .help = "How large the letters are."},                                                        \
    {PART_ROW(color_key, part.color, COLOR), .initial.text = "#ffffff", .label = "Color",          \
     .section = (heading), .help = "The color of the letters."}

#define LETTER_ROWS(part)                                                                          \
    {PART_ROW("line_spacing", part.line_spacing, NUMBER), .initial.number = 1, .max = 100,         \
     .label = "Line spacing", .section = "Letters",                                                \
     .help = "How far apart its lines are: 1 as the font has them, 2 twice as far."},              \
    {PART_ROW("outline", part.outline, NUMBER), .max = 64, .label = "Outline",                     \
     .section = "Letters", .unit = "px", .help = "How thick a line goes around each letter."},     \
    {PART_ROW("outline_color", part.outline_color, COLOR), .initial.text = "#000000",              \
     .label = "Outline color", .section = "Letters", .applies = has_outline,                       \
     .help = "The color of the line around each letter."},                                         \
    {PART_ROW("shadow_x", part.shadow_x, NUMBER), .label = "X", .pair = "Shadow",                  \
     .section = "Letters", .unit = "px", .help = "How far to the right the letters' shadow is."},  \
    {PART_ROW("shadow_y", part.shadow_y, NUMBER), .label = "Y", .section = "Letters",              \
     .unit = "px", .help = "How far down the letters' shadow is. At 0, 0 there is none."},         \
    {PART_ROW("shadow_color", part.shadow_color, COLOR), .initial.text = "#00000080",              \
     .label = "Shadow color", .section = "Letters", .applies = has_shadow,                         \
     .help = "The color of the letters' shadow."},                                                 \
    {PART_ROW("pixelated", part.pixelated, BOOL), .label = "Pixelated", .section = "Letters",      \
     .help = "Builds the letters from the game's whole pixels, without soft edges, as in pixel "   \
             "art."}

#define SLICE_ROWS(part, heading, when)                                                            \
    {PART_ROW("border", part.border, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,         \
     .label = "Border", .section = (heading), .unit = "px", .applies = (when),                     \
     .help = "How much of each side of the picture is not stretched. Left empty, a third."},       \
    {PART_ROW("border_scale", part.border_scale, NUMBER), .initial.number = 1, .max = INFINITY,    \
     .label = "Border scale", .section = (heading), .applies = (when),                             \
     .help = "How many times its size the picture's border is drawn."}

#define FACE_ROWS(part, heading, plain_color, radius)                                              \
    {PART_ROW("picture", part.picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Picture",   \
     .section = (heading),                                                                         \
     .help = "A picture or frame whose middle stretches and whose corners do not. None draws a "   \
             "plain color."},                                                                      \
    SLICE_ROWS(part, heading, has_picture),                                                        \
    {PART_ROW("tint", part.tint, COLOR), .initial.text = "#ffffff", .label = "Tint",               \
     .section = (heading), .applies = has_picture,                                                 \
     .help = "Tints the picture. White leaves it as it is."},                                      \
    {PART_ROW("color", part.color, COLOR), .initial.text = (plain_color), .label = "Color",        \
     .section = (heading), .applies = is_plain, .help = "Its color while it has no picture."},     \
    {PART_ROW("corner_radius", part.corner_radius, NUMBER), .initial.number = (radius),            \
     .max = INFINITY, .label = "Corners", .section = (heading), .unit = "px", .applies = is_plain, \
     .help = "How round its corners are while it has no picture."},                                \
    {PART_ROW("edge", part.edge, NUMBER), .max = INFINITY, .label = "Edge", .section = (heading),  \
     .unit = "px", .applies = is_plain,                                                            \
     .help = "How thick a line runs along the inside of its sides while it has no picture."},      \
    {PART_ROW("edge_color", part.edge_color, COLOR), .initial.text = "#ffffff40",                  \
     .label = "Edge color", .section = (heading), .applies = has_edge,                             \
     .help = "The color of the line along its sides."}

#define LAYOUT_ROWS(part, across, down)                                                            \
    {PART_ROW("layout", part.layout, CHOICE), .choices = LAYOUTS, .label = "Layout",               \
     .section = "Layout",                                                                          \
     .help = "A row or column places its children itself, whatever their positions. Free, they "   \
             "count from their anchors in it."},                                                   \
    {PART_ROW("padding_x", part.padding_x, NUMBER), .initial.number = (across), .max = INFINITY,   \
     .label = "X", .pair = "Padding", .section = "Layout", .unit = "px",                           \
     .help = "The room left and right of its content."},                                           \
    {PART_ROW("padding_y", part.padding_y, NUMBER), .initial.number = (down), .max = INFINITY,     \
     .label = "Y", .section = "Layout", .unit = "px",                                              \
     .help = "The room above and below its content."},                                             \
    {PART_ROW("gap", part.gap, NUMBER), .initial.number = 8, .label = "Gap", .section = "Layout",  \
     .unit = "px", .applies = has_layout, .help = "The room between one child and the next."},     \
    {PART_ROW("align", part.align, CHOICE), .choices = ACROSS, .label = "Align across",            \
     .section = "Layout", .applies = has_layout,                                                   \
     .help = "Where children go from top to bottom in a row, or left to right in a column."},      \
    {PART_ROW("justify", part.justify, CHOICE), .choices = ALONG, .label = "Align along",          \
     .section = "Layout", .applies = has_layout,                                                   \
     .help = "Where children go in a row or column that is longer than they need."}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

static const SwProp TEXT_ROWS[] = {
    WORD_ROWS(text.lettering, "Text", "Text", "color"),
    {SW_ROW(text, align, CHOICE), .choices = ALIGNS, .label = "Align", .section = "Text",
     .help = "Which side its lines keep to. Auto is its anchor's side, or center in the world."},
    {SW_ROW(text, vertical_align, CHOICE), .choices = VERTICAL_ALIGNS, .label = "Vertical",
     .section = "Text",
     .help = "Where its lines are in its height. Auto is its anchor's side, or center in the "
             "world."},
    LETTER_ROWS(text.lettering),
    BOX_ROWS(text.box, "The width at which its lines wrap. Left empty, they do not.",
             "How high it is. Left empty, as high as its lines."),
};

static const SwProp PANEL_ROWS[] = {
    FACE_ROWS(panel, "Panel", "#141824e6", 12),
    LAYOUT_ROWS(panel, 16, 16),
    BOX_ROWS(panel.box, "How wide it is. Left empty, it fits its content.",
             "How high it is. Left empty, it fits its content."),
};

static const SwProp BAR_ROWS[] = {
    {SW_ROW(bar, value_variable, TEXT), .names = SW_NAMES_PROJECT_NUMBER, .label = "Value from",
     .section = "Bar", .help = "A variable of the project that it shows in place of its value."},
    {SW_ROW(bar, value, NUMBER), .initial.number = 100, .label = "Value", .section = "Bar",
     .applies = has_own_value, .help = "How full it is, from 0 to its maximum."},
    {SW_ROW(bar, maximum_variable, TEXT), .names = SW_NAMES_PROJECT_NUMBER, .label = "Maximum from",
     .section = "Bar", .help = "A variable of the project that takes the place of its maximum."},
    {SW_ROW(bar, maximum, NUMBER), .initial.number = 100, .max = INFINITY, .label = "Maximum",
     .section = "Bar", .applies = has_own_maximum, .help = "The value at which it is full."},
    {SW_ROW(bar, direction, CHOICE), .choices = DIRECTIONS, .label = "Fills", .section = "Bar",
     .help = "Which way it grows as its value rises."},
    {SW_ROW(bar, icons, BOOL), .label = "Icons", .section = "Bar",
     .help = "Repeats its picture once for each 1 of its maximum. Without one it draws hearts."},
    {SW_ROW(bar, picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Picture",
     .section = "Look", .help = "The picture or frame of the full part. None draws its color."},
    {SW_ROW(bar, color, COLOR), .initial.text = "#f0506e", .label = "Color", .section = "Look",
     .applies = has_plain_fill, .help = "The color of the full part while it has no picture."},
    {SW_ROW(bar, back_picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Back picture",
     .section = "Look", .help = "The picture or frame behind the full part."},
    {SW_ROW(bar, back_color, COLOR), .initial.text = "#00000099", .label = "Back color",
     .section = "Look", .applies = has_plain_back,
     .help = "The color behind the full part while it has no back picture."},
    SLICE_ROWS(bar, "Look", is_sliced),
    {SW_ROW(bar, corner_radius, NUMBER), .initial.number = 6, .max = INFINITY, .label = "Corners",
     .section = "Look", .unit = "px", .applies = is_rounded,
     .help = "How round the corners of its plain colors are."},
    {SW_ROW(bar, padding, NUMBER), .initial.number = 2, .max = INFINITY, .label = "Padding",
     .section = "Look", .unit = "px", .applies = is_solid,
     .help = "How far the back shows around the full part."},
    {SW_ROW(bar, gap, NUMBER), .initial.number = 4, .label = "Gap", .section = "Look", .unit = "px",
     .applies = has_icons, .help = "The room between one icon and the next."},
    BOX_ROWS(bar.box, "How wide it is. Left empty, 160 px, or as its picture or its icons need.",
             "How high it is. Left empty, 18 px, or as its picture or its icons need."),
};

static const SwProp BUTTON_ROWS[] = {
    WORD_ROWS(button.lettering, "Button", "Button", "text_color"),
    {SW_ROW(button, available, BOOL), .initial.flag = true, .label = "Available",
     .section = "Button", .help = "When off, it is dimmed and cannot be pressed."},
    {SW_ROW(button, focusable, BOOL), .initial.flag = true, .label = "Takes focus",
     .section = "Button",
     .help = "Lets keys and gamepads reach it. Turn it off for a button that shows during play."},
    FACE_ROWS(button.panel, "Look", "#39425e", 8),
    {SW_ROW(button, focused_color, COLOR), .initial.text = "#4f7cf0", .label = "Focused",
     .section = "Look", .applies = is_plain,
     .help = "Its color with the focus or under the pointer."},
    {SW_ROW(button, pressed_color, COLOR), .initial.text = "#3659b8", .label = "Pressed",
     .section = "Look", .applies = is_plain, .help = "Its color while it is held down."},
    {SW_ROW(button, unavailable_color, COLOR), .initial.text = "#39425e80", .label = "Unavailable",
     .section = "Look", .applies = is_plain, .help = "Its color while it is not available."},
    {SW_ROW(button, focused_picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Focused",
     .section = "Look", .applies = has_picture,
     .help = "Its picture with the focus or under the pointer. With none, it is darker otherwise."},
    {SW_ROW(button, pressed_picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Pressed",
     .section = "Look", .applies = has_picture,
     .help = "Its picture while it is held down. None darkens its picture."},
    {SW_ROW(button, unavailable_picture, ASSET), .file_kind = SW_FILE_PICTURE,
     .label = "Unavailable", .section = "Look", .applies = has_picture,
     .help = "Its picture while it is not available. None fades its picture."},
    LETTER_ROWS(button.lettering),
    LAYOUT_ROWS(button.panel, 24, 8),
    BOX_ROWS(button.panel.box, "How wide it is. Left empty, it fits its text and its content.",
             "How high it is. Left empty, it fits its text and its content."),
};

const SwObjectType sw_text_type = {"text", "Text", "Draws words, in the world or on the screen.",
                                   SW_TABLE(TEXT_ROWS)};
const SwObjectType sw_panel_type = {"panel", "Panel",
                                    "A backing that can line up its children in a row or a column.",
                                    SW_TABLE(PANEL_ROWS)};
const SwObjectType sw_bar_type = {
    "bar", "Bar", "Shows an amount as a length, or as a row of icons.", SW_TABLE(BAR_ROWS)};
const SwObjectType sw_button_type = {"button", "Button",
                                     "A panel with a text, to press by pointer, keys or gamepad.",
                                     SW_TABLE(BUTTON_ROWS)};

const SwBox *sw_props_box(const SwProps *props)
{
    if (props->kind == SW_TEXT) return &props->text.box;
    if (props->kind == SW_BAR) return &props->bar.box;
    return sw_props_panel(props) ? &sw_props_panel(props)->box : NULL;
}

const SwPanel *sw_props_panel(const SwProps *props)
{
    if (props->kind == SW_BUTTON) return &props->button.panel;
    return props->kind == SW_PANEL ? &props->panel : NULL;
}

const SwLettering *sw_props_lettering(const SwProps *props)
{
    if (props->kind == SW_BUTTON) return &props->button.lettering;
    return props->kind == SW_TEXT ? &props->text.lettering : NULL;
}
