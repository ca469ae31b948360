/* The animations that a world has played, each with the names of its frames as a sprite's picture
 * takes them, so that showing the next frame allocates nothing. */
#pragma once

#include "core/project/animation.h"

typedef struct {
    const char *picture; /* Its path. */
    const SwAnimation *animation;
    SwText **assets; /* IMAGE#FRAME for each step, in an stb_ds array. */
} SwClip;

/* All zero is an empty one. */
typedef struct {
    SwClip *all;
    uint64_t revision; /* Of the project. */
} SwClips;

/* The animation of that name in the picture that `asset` is, or is a frame of. Borrowed until the
 * next call or edit. NULL when there is none, or it has no frames. `hint` is the caller's to keep
 * from one call to the next, which makes asking for the same again quick. */
const SwClip *sw_clips_find(SwClips *clips, SwProject *project, const char *asset, const char *name,
                            int *hint);
void sw_clips_clear(SwClips *clips);
