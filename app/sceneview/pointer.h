/* What a tool is told of the mouse. */
#pragma once

#include "core/base/vector.h"

/* Points that a press must travel to become a drag. */
#define SW_DRAG_THRESHOLD 4.0

typedef struct {
    SwVec2 place; /* On the screen. */
    bool shift, control, alt;
    bool is_double;    /* The second press of a double click. */
    bool is_secondary; /* A press of the right button. */
} SwPointer;
