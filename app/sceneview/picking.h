/* What lies under the pointer. Results are objects that are not locked, each once, in the stage's
 * `hits`, which the next pick replaces. Those that a run has made have no reference. */
#pragma once

#include "app/sceneview/stage.h"

/* How far a pick looks into placed prefabs. Short of that, what they hold counts as the placement.
 */
typedef enum {
    SW_REACH_ENTERED,  /* Into those in which something is selected. */
    SW_REACH_SELECTED, /* Also into those that are selected themselves. */
    SW_REACH_ALL,
} SwReach;

/* From the front: icons, joints and rays, outlines, the pixels of sprites, then the insides of
 * colliders and the clear parts of sprites. Returns how many. */
int sw_pick(SwStage *stage, SwVec2 place);
int sw_pick_reaching(SwStage *stage, SwVec2 place, SwReach depth);
/* What a rubber band touches: sprites, and parts whose owner has no picture. What surrounds the
 * whole band, such as a backdrop, is left out. */
int sw_pick_within(SwStage *stage, SwBounds band);
SwObject *sw_pick_hit(SwStage *stage, int index);

void sw_picking_clear(SwStage *stage);
