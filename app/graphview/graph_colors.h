/* The colours of a graph, in the dark and the light style. */
#pragma once

#include "core/project/sheet_layout.h"

#include <gtk/gtk.h>

typedef enum {
    SW_INK_CANVAS,
    SW_INK_DOT,
    SW_INK_CARD,
    SW_INK_EDGE,
    SW_INK_SHADOW,
    SW_INK_FIELD,
    SW_INK_BUTTON,
    SW_INK_WHITE,
    SW_INK_VALUE,
    SW_INK_LABEL,
    SW_INK_DIM,
    SW_INK_FLOW,
    SW_INK_ACCENT,
    SW_INK_SELECTED,
    SW_INK_FAULT,
    SW_INK_FAULT_PAPER,
    SW_INK_WARNING,
    SW_INK_WARNING_PAPER,
    SW_INK_EQUALS,
    SW_INK_VARIABLE,
    SW_INK_LIT,
    SW_INK_BREAKPOINT,
} SwInk;

GdkRGBA sw_ink(SwInk ink);
GdkRGBA sw_type_ink(SwType type);
GdkRGBA sw_comment_ink(SwCommentColor color);
GdkRGBA sw_header_ink(const SwNodeDef *def); /* NULL is an unknown node. */
const char *sw_header_icon(const SwNodeDef *def);
/* Colours the formula at an input, which may begin with `=`. The caller unrefs the list. */
PangoAttrList *sw_formula_colors(const SwGraph *graph, int node, int input, const char *text);
