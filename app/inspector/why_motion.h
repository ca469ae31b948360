/* What moves a body, as far as its parts and the scene's graphs tell. */
#pragma once

#include "app/inspector/why.h"

typedef struct {
    bool is_simulated; /* In Play, as a dynamic rigid or soft body. */
    bool heeds_solids; /* A Move with solids, or Move character, moves it. */
    /* An stb_ds array with the fix for each of its Moves that do not. */
    SwFixEdit *loose_moves;
} SwBodyMotion;

/* Remembers the graphs that it has read, so it is good only until something changes. */
typedef struct SwMotions SwMotions;

SwMotions *sw_motions_new(SwWorld *world);
void sw_motions_free(SwMotions *motions);
/* Counts the Moves, in any behavior, whose object is the owner, a chosen one or a variable. */
const SwBodyMotion *sw_motion_of(SwMotions *motions, SwObject *body);
void sw_fix_edits_free(SwFixEdit *edits);
