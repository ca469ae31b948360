/* Frames of one picture that show one after another. */
#pragma once

#include "core/project/texture.h"

typedef enum { SW_LOOP, SW_LOOP_ONCE, SW_LOOP_PING_PONG } SwLoop;

typedef struct {
    const SwFrame *frame;
    double seconds; /* Greater than zero. */
    double start;   /* Seconds from the start of the first step. */
} SwAnimationStep;

struct SwAnimation {
    const char *name;
    SwLoop loop;
    SwAnimationStep *steps;
    int step_count;
    double seconds; /* From the first step to the end of the last. */
};

const SwProp *sw_animation_loop_row(void); /* Held by an SwAnimation. */
const SwProp *sw_step_seconds_row(void);   /* Held by an SwAnimationStep. */

const SwAnimation *sw_texture_animation(const SwTexture *texture, const char *name); /* Or NULL. */
/* Of the picture that `asset` is, or is a frame of. NULL for none. */
const SwTexture *sw_asset_texture(SwProject *project, const char *asset);
/* One that can play. Else NULL, with a cause in `err` that lists those that there are. */
const SwAnimation *sw_asset_animation(SwProject *project, const char *asset, const char *name,
                                      SwError *err);

/* The step that shows `seconds` after the start, or -1 when there are none. "Once" rests on the
 * last, and ping-pong shows the first and the last once on each turn. `left`, which may be NULL,
 * gets the seconds until another step shows: INFINITY when none will. */
int sw_animation_step_at(const SwAnimation *animation, double seconds, double *left);
/* What a tile shows at that time: itself, unless it is animated. */
const SwFrame *sw_frame_shown_at(const SwFrame *frame, double seconds);
