/* What moves a body, as far as its graphs and parts tell. */
#pragma once

#include "app/inspector/why.h"

typedef struct {
    bool is_simulated; /* In Play, as a dynamic rigid or soft body. */
    bool heeds_solids; /* It has a Move with solids, or Move character. */
    /* An stb_ds array with the fix for each of its Moves that do not. */
    SwFixEdit *loose_moves;
} SwBodyMotion;

SwBodyMotion sw_body_motion(SwWorld *world, SwObject *body);
void sw_fix_edits_free(SwFixEdit *edits);
