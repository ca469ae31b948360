/* The properties of texts, panels, bars and buttons. Lengths are px in the object's own axes. */
#pragma once

#include "core/base/value.h"

/* The rectangle that each of the four has. */
typedef struct {
    double width, height;    /* NaN fits the content. */
    double pivot_x, pivot_y; /* NaN follows the anchor. */
    bool fill_x, fill_y;
} SwBox;

typedef struct {
    SwText *text;
    SwText *font; /* None is the default font. */
    double size, line_spacing, outline, shadow_x, shadow_y;
    SwColor color, outline_color, shadow_color;
    bool pixelated;
} SwLettering;

/* The first two choices after `auto` are left and center, or top and middle. */
typedef enum { SW_TEXT_AUTO, SW_TEXT_START, SW_TEXT_CENTER, SW_TEXT_END } SwTextAlign;

typedef struct {
    SwBox box;
    SwLettering lettering;
    SwTextAlign align, vertical_align;
} SwTextObject;

typedef enum { SW_LAYOUT_FREE, SW_LAYOUT_ROW, SW_LAYOUT_COLUMN } SwLayout;

/* The last choice stretches across a row or column, and spreads along it. */
typedef enum { SW_ALIGN_CENTER, SW_ALIGN_START, SW_ALIGN_END, SW_ALIGN_FILL } SwAlign;

typedef struct {
    SwBox box;
    SwText *picture;
    double border; /* Px of the picture; NaN is a third of its shorter side. */
    double border_scale, corner_radius, edge;
    double gap, padding_x, padding_y;
    SwColor color, tint, edge_color;
    SwLayout layout;
    SwAlign align, justify;
} SwPanel;

typedef enum { SW_BAR_RIGHT, SW_BAR_LEFT, SW_BAR_UP, SW_BAR_DOWN } SwBarDirection;

typedef struct {
    SwBox box;
    double value, maximum;
    SwText *value_variable, *maximum_variable; /* Of the project; they replace the two above. */
    SwText *picture, *back_picture;
    double border, border_scale, corner_radius, padding, gap;
    SwColor color, back_color;
    SwBarDirection direction;
    bool icons;
} SwBar;

typedef struct {
    SwPanel panel;
    SwLettering lettering;
    SwText *focused_picture, *pressed_picture, *unavailable_picture;
    SwColor focused_color, pressed_color, unavailable_color;
    bool available, focusable;
} SwButtonObject;
