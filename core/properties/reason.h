/* Why two things do not meet, so that the editor can say so. */
#pragma once

typedef enum {
    SW_MEETS, /* No reason: they do. */
    SW_MISS_APART,
    SW_MISS_ONLY_TOUCHING,
    SW_MISS_LAYER,
    SW_MISS_TRIGGER,
    SW_MISS_SAME_BODY,
    SW_MISS_PAIR_RULE,
    SW_MISS_DISABLED,
    SW_MISS_ONE_WAY_SIDE,
    SW_MISS_ONE_WAY_IGNORED,
    SW_MISS_ALREADY_INSIDE,
    SW_MISS_BAD_SHAPE,
} SwReason;

/* What is wrong with a shape that collides with nothing. */
typedef enum {
    SW_FLAW_NONE,
    SW_FLAW_FLAT,
    SW_FLAW_CROSSED,
    SW_FLAW_TOO_MANY_CORNERS,
    SW_FLAW_TOO_MANY_POINTS, /* For a soft body. */
    SW_FLAW_TOO_LARGE,
    SW_FLAW_NO_FRAME,
    SW_FLAW_NO_OUTLINES,
} SwFlaw;

const char *sw_flaw_text(SwFlaw flaw);
