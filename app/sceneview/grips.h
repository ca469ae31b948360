/* The handles of a selected joint, pair rule, ray, rigidbody or camera, and where they lie on the
 * screen. */
#pragma once

#include "app/sceneview/stage.h"

/* Of two on one spot, the earlier is taken: an end can then be pulled out of its anchor. */
typedef enum {
    SW_GRIP_END,
    SW_GRIP_ANCHOR,
    SW_GRIP_UPPER,
    SW_GRIP_LOWER,
    SW_GRIP_AXIS,
    SW_GRIP_CENTER,
    SW_GRIP_VELOCITY,
    SW_GRIP_DEAD_ZONE,
    SW_GRIP_LEFT, /* A camera's bounds. */
    SW_GRIP_TOP,
    SW_GRIP_RIGHT,
    SW_GRIP_BOTTOM,
    SW_GRIP_BODY_A,
    SW_GRIP_BODY_B,
    SW_GRIP_NONE,
} SwGrip;

/* Points. The grips of the bodies are badges with a letter. */
#define SW_BADGE_RADIUS 9.0
/* A velocity's arrow ends where the body would be after so many seconds. */
#define SW_VELOCITY_SECONDS 0.25

typedef struct {
    SwObject *object; /* Borrowed. NULL when nothing has handles. */
    bool has[SW_GRIP_NONE];
    SwVec2 places[SW_GRIP_NONE];
} SwGrips;

SwGrips sw_grips_of_selection(SwStage *stage);
SwGrip sw_grips_at(const SwGrips *grips, SwVec2 place);

static inline bool sw_grip_is_body(SwGrip grip)
{
    return grip == SW_GRIP_BODY_A || grip == SW_GRIP_BODY_B;
}

/* What dragging it does, for a tooltip. */
const char *sw_grip_tip(SwGrip grip, const SwObject *object);

/* In the world: the tip of the arrow for a rigidbody's velocity. False when it has none. */
bool sw_rigidbody_velocity_tip(SwWorld *world, SwObject *rigidbody, SwVec2 *tip);
