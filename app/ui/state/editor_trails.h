/* The way that the selected objects take in a Play, and the way that they took before it was last
 * replayed or resumed from an earlier step.
 *
 * Signal of the editor:
 *   trails-changed ()   other than by a step
 */
#pragma once

#include "app/ui/state/editor.h"

/* Where an object was in the world, step by step. */
typedef struct SwWay {
    int first_step;
    SwVec2 *points; /* An stb_ds array; NaN where the object did not exist. */
} SwWay;

bool sw_way_point(const SwWay *way, int step, SwVec2 *point); /* False where it has none. */

typedef struct SwTrail {
    SwObjectId object;
    SwWay now, before;
} SwTrail;

enum { SW_MAX_TRAILS = 8 };

/* They are kept only while this is on, since finding one takes steps. */
void sw_editor_show_trails(SwEditor *self, bool are_shown);
/* Those of the selected objects that move, or else that of the last one which did, so that it
 * stays while what is in its way is edited. Returns their count. Borrowed until the next step. */
int sw_editor_trails(SwEditor *self, const SwTrail *trails[SW_MAX_TRAILS]);
/* The steps worth drawing: some seconds around the one in view, within its scene. */
void sw_editor_trail_steps(SwEditor *self, int *first, int *last);
