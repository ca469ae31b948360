/* Numbers and colors that change over time. A tween takes no time in the step that starts it, so it
 * ends in the step in which a Wait of that length would. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"
#include "runtime/world/promises.h"

enum { SW_TWEEN_MAX_CHANNELS = 2 };

/* One property or variable that a tween changes. */
typedef struct {
    const SwProp *row; /* NULL for a variable. */
    bool is_used;
    bool has_from; /* Else it sets out from what it finds when its delay is over. */
    SwValue from, to;
} SwTweenChannel;

typedef struct {
    SwObjectId
        object; /* For a variable a behavior: the one that has it, or any for the project's. */
    SwText *variable;
    bool is_shared; /* The variable is the project's. */
    SwType type;    /* A number or a color. */
    SwTweenChannel channels[SW_TWEEN_MAX_CHANNELS];
    double seconds, delay;
    int easing;
    double times;     /* 0 for ever. */
    bool is_relative; /* `to` is an amount, which each further time adds again. */
    bool ping_pong;   /* Each time goes there and back. */
    SwPromise done;
} SwTweenDef;

/* Takes each channel away from the tween that had it. Borrows `variable`. */
void sw_tween_start(SwWorld *world, const SwTweenDef *def);
/* These leave the value as it is. A NULL `row` stands for all, and for a behavior its variables. */
void sw_tween_stop(SwWorld *world, SwObjectId object, const SwProp *row);
void sw_tween_stop_variable(SwWorld *world, SwObjectId behavior, const char *name, bool is_shared);

/* For the world. It has no state until the first tween. */
void sw_tweens_step(SwWorld *world);
uint64_t sw_tweens_hash(const SwWorld *world, uint64_t hash);
void sw_tweens_walk(SwWalk *walk, SwWorld *world);
