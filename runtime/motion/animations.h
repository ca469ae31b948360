/* Sprites that play their picture's animations. One does so by setting the sprite's `picture` to
 * each frame in turn, so that whatever follows the picture, such as a collider, follows it too. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"
#include "runtime/world/promises.h"

extern const SwNodeDef sw_node_on_animation_end, sw_node_on_animation_frame;
/* The outputs of both, and without the sprite their inputs. */
enum { SW_ANIMATION_NAME, SW_ANIMATION_FRAME };
enum {
    SW_ANIMATION_OUT_NAME,
    SW_ANIMATION_OUT_SPRITE,
    SW_ANIMATION_OUT_FRAME,
    SW_ANIMATION_OUT_COUNT
};

typedef struct {
    bool is_playing, has_ended;
    int frame, frame_count; /* From 0, in the animation's order. */
    double seconds;         /* Of the animation, since it began. */
} SwAnimationState;

/* Shows the first frame at once. Unless it `restarts`, one that is playing goes on, and one that
 * has ended rests for as long as it is asked for in every step. False, with the cause in `err`,
 * when the picture has no such animation. */
bool sw_animation_play(SwWorld *world, SwObject *sprite, SwText *name, bool restarts, SwError *err);
/* Kept when the one that is playing ends, and dropped if it never does. */
void sw_animation_await(SwWorld *world, const SwObject *sprite, SwPromise done);
void sw_animation_stop(SwWorld *world, const SwObject *sprite); /* It stays on its frame. */
SwAnimationState sw_animation_state(SwWorld *world, const SwObject *sprite);

/* For a still world: shows the frame of that time, with a pause after one that plays once. Returns
 * the seconds until the next frame, or INFINITY. */
double sw_animation_preview(SwWorld *world, SwObject *sprite, double seconds);

/* For the world. */
void sw_animations_attach(SwWorld *world);
void sw_animations_step(SwWorld *world);
/* Gives each sprite the picture that it was last given by anything but its animation. */
void sw_animations_put_back(SwWorld *world);
uint64_t sw_animations_hash(const SwWorld *world, uint64_t hash);
void sw_animations_walk(SwWalk *walk, SwWorld *world);
