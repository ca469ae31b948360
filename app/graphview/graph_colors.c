#include "app/graphview/graph_colors.h"

#include "core/graph/formula_text.h"

#include <adwaita.h>

typedef struct {
    uint32_t dark, light; /* 0xRRGGBBAA */
} Ink;

static const Ink inks[] = {
    [SW_INK_CANVAS] = {0x1b1b1fff, 0xf1f1f4ff},  [SW_INK_DOT] = {0x303036ff, 0xd2d2d9ff},
    [SW_INK_CARD] = {0x2d2d32ff, 0xffffffff},    [SW_INK_EDGE] = {0xffffff1c, 0x00000026},
    [SW_INK_SHADOW] = {0x00000059, 0x0000001f},  [SW_INK_FIELD] = {0x1b1b1fff, 0xececf0ff},
    [SW_INK_BUTTON] = {0x414147ff, 0xe2e2e7ff},  [SW_INK_WHITE] = {0xffffffff, 0xffffffff},
    [SW_INK_VALUE] = {0xececf0ff, 0x1f1f24ff},   [SW_INK_LABEL] = {0xd0d0d6ff, 0x3a3a42ff},
    [SW_INK_DIM] = {0x94949cff, 0x6c6c76ff},     [SW_INK_FLOW] = {0xd8d8deff, 0x55555fff},
    [SW_INK_ACCENT] = {0x3584e4ff, 0x3584e4ff},  [SW_INK_SELECTED] = {0x78aeedff, 0x1c71d8ff},
    [SW_INK_FAULT] = {0xff7b73ff, 0xc01c28ff},   [SW_INK_FAULT_PAPER] = {0x3d2125f2, 0xfbe3e4f2},
    [SW_INK_WARNING] = {0xf8d45cff, 0x8a6200ff}, [SW_INK_WARNING_PAPER] = {0x3a331ef2, 0xfaf0d0f2},
    [SW_INK_EQUALS] = {0xffe27aff, 0x9a7000ff},  [SW_INK_VARIABLE] = {0xcda2f5ff, 0x7a3fb8ff},
    [SW_INK_LIT] = {0xffe27aff, 0xe09b00ff},     [SW_INK_BREAKPOINT] = {0xf23a44ff, 0xf23a44ff},
};

static GdkRGBA choose(Ink ink)
{
    uint32_t bits =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? ink.dark : ink.light;
    return (GdkRGBA){(float)(bits >> 24) / 255, (float)(bits >> 16 & 255) / 255,
                     (float)(bits >> 8 & 255) / 255, (float)(bits & 255) / 255};
}

GdkRGBA sw_ink(SwInk ink) { return choose(inks[ink]); }

GdkRGBA sw_type_ink(SwType type)
{
    switch (type) {
    case SW_TYPE_NUMBER: return choose((Ink){0x62c4f5ff, 0x1682bdff});
    case SW_TYPE_BOOL: return choose((Ink){0xf6757aff, 0xd63c44ff});
    case SW_TYPE_CHOICE:
    case SW_TYPE_TEXT: return choose((Ink){0xe99be0ff, 0xb345a6ff});
    case SW_TYPE_OBJECT: return choose((Ink){0xffa95eff, 0xd06d12ff});
    case SW_TYPE_COLOR: return choose((Ink){0xc3e06aff, 0x6f8f12ff});
    case SW_TYPE_ASSET: return choose((Ink){0xa79cffff, 0x6353d9ff});
    case SW_TYPE_LAYER:
    case SW_TYPE_LAYERS: return choose((Ink){0x5fd9b4ff, 0x14906cff});
    default: return sw_ink(SW_INK_DIM);
    }
}

GdkRGBA sw_comment_ink(SwCommentColor color)
{
    static const Ink comments[SW_COMMENT_COLOR_COUNT] = {
        [SW_COMMENT_GREEN] = {0x7fd9bfff, 0x11785cff},
        [SW_COMMENT_BLUE] = {0x8fc1f7ff, 0x1a62bcff},
        [SW_COMMENT_PURPLE] = {0xcda2f5ff, 0x7a3fb8ff},
        [SW_COMMENT_RED] = {0xff9a94ff, 0xb8252fff},
        [SW_COMMENT_AMBER] = {0xf5c56bff, 0x8a6200ff},
        [SW_COMMENT_GREY] = {0xbdbdc6ff, 0x55555fff},
    };
    return choose(comments[color]);
}

static const struct {
    uint32_t color;
    const char *icon;
} headers[SW_CATEGORY_COUNT] = {
    [SW_CATEGORY_EVENT] = {0xa63d47ff, "sw-event-symbolic"},
    [SW_CATEGORY_MOTION] = {0x2b63adff, "sw-motion-symbolic"},
    [SW_CATEGORY_FLOW] = {0x585c68ff, "sw-flow-symbolic"},
    [SW_CATEGORY_PHYSICS] = {0x1f7a66ff, "sw-physics-symbolic"},
    [SW_CATEGORY_VARIABLE] = {0x7a4aa8ff, "sw-variable-symbolic"},
    [SW_CATEGORY_OBJECT] = {0x96601fff, "sw-object-symbolic"},
    [SW_CATEGORY_SOUND] = {0x9c4379ff, "sw-sound-symbolic"},
    [SW_CATEGORY_VALUE] = {0x4c7433ff, "sw-value-symbolic"},
    [SW_CATEGORY_MATH] = {0x4c7433ff, "sw-math-symbolic"},
    [SW_CATEGORY_LOGIC] = {0x4c7433ff, "sw-logic-symbolic"},
    [SW_CATEGORY_TEXT] = {0x4c7433ff, "sw-text-symbolic"},
    [SW_CATEGORY_LIST] = {0x4c7433ff, "sw-list-symbolic"},
};

GdkRGBA sw_header_ink(const SwNodeDef *def)
{
    uint32_t color = headers[def ? def->category : SW_CATEGORY_FLOW].color;
    return choose((Ink){color, color});
}

const char *sw_header_icon(const SwNodeDef *def)
{
    if (!def) return "sw-error-symbolic";
    return def->icon ? def->icon : headers[def->category].icon;
}

static void color_span(PangoAttrList *list, int start, int length, GdkRGBA ink)
{
    PangoAttribute *color = pango_attr_foreground_new(
        (guint16)(ink.red * 65535), (guint16)(ink.green * 65535), (guint16)(ink.blue * 65535));
    color->start_index = (guint)start;
    color->end_index = (guint)(start + length);
    pango_attr_list_insert(list, color);
}

static GdkRGBA name_ink(const SwGraph *graph, int node, int input, const char *word)
{
    SwName name;
    if (!sw_graph_find_name(graph, node, input, word, &name)) return sw_ink(SW_INK_FAULT);
    bool is_variable = name.kind == SW_NAME_VARIABLE || name.kind == SW_NAME_PROJECT_VARIABLE;
    return is_variable ? sw_ink(SW_INK_VARIABLE) : sw_type_ink(name.prop->type);
}

PangoAttrList *sw_formula_colors(const SwGraph *graph, int node, int input, const char *text)
{
    PangoAttrList *list = pango_attr_list_new();
    int skipped = *text == '=';
    if (skipped) color_span(list, 0, 1, sw_ink(SW_INK_EQUALS));
    text += skipped;
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind;) {
        g_autofree char *word = g_strndup(text + token.start, (size_t)token.length);
        GdkRGBA ink = sw_ink(SW_INK_VALUE);
        if (token.kind == SW_TOKEN_NAME) ink = name_ink(graph, node, input, word);
        if (token.kind == SW_TOKEN_TEXT) ink = sw_type_ink(SW_TYPE_TEXT);
        if (token.kind == SW_TOKEN_KEYWORD) ink = sw_ink(SW_INK_EQUALS);
        if (token.kind == SW_TOKEN_BAD) ink = sw_ink(SW_INK_FAULT);
        color_span(list, skipped + token.start, token.length, ink);
    }
    return list;
}
