/* The ready-made behaviors: the graphs of projects/behaviors, and what each asks of its owner. */
#pragma once

#include "core/project/project.h"

typedef enum {
    SW_NEEDS_COLLIDER = 1 << 0,
    SW_NEEDS_TRIGGER = 1 << 1, /* These two describe a collider that is made for it. */
    SW_NEEDS_SWEPT = 1 << 2,
    SW_NEEDS_CHARACTER = 1 << 3,
} SwOwnerNeeds;

typedef struct {
    const char *name; /* Of its file: behaviors/NAME.graph.json. */
    const char *label, *help, *synonyms;
    unsigned needs;  /* SwOwnerNeeds. */
    const char *tag; /* By which the others know its owner. May be NULL. */
    /* The owner that is made where there is none, as JSON. NULL: a plain sprite or a group. */
    const char *owner;
} SwReadyBehavior;

const SwReadyBehavior *sw_ready_behavior_at(int index);          /* NULL past the last. */
const SwReadyBehavior *sw_ready_behavior_find(const char *name); /* NULL when unknown. */

/* projects/behaviors, whose settings declare all that the graphs name. The caller frees it. */
SwProject *sw_ready_library_open(void);
SwDocument *sw_ready_behavior_graph(SwProject *library, const SwReadyBehavior *behavior);
/* The first graph in `project` that is just the same, wherever it lies; NULL if none is. */
SwDocument *sw_ready_behavior_copy_in(SwProject *project, const SwDocument *graph);
