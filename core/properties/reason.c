#include "core/properties/reason.h"

#include "core/base/wording.h"

const char *sw_reason_text(SwReason reason)
{
    switch (reason) {
    case SW_MEETS: return "they meet";
    case SW_MISS_APART: return "they are apart";
    case SW_MISS_ONLY_TOUCHING: return "they only touch, which is not overlapping";
    case SW_MISS_LAYER: return "they do not name each other's layer";
    case SW_MISS_TRIGGER: return "a trigger blocks nothing";
    case SW_MISS_SAME_BODY: return "they belong to the same body";
    case SW_MISS_PAIR_RULE: return "a pair rule has them ignore each other";
    case SW_MISS_DISABLED: return "one of them is disabled";
    case SW_MISS_ONE_WAY_SIDE: return "it is one-way and blocks from another side";
    case SW_MISS_ONE_WAY_IGNORED: return "it is one-way, which is being ignored";
    case SW_MISS_ALREADY_INSIDE: return "it started inside";
    case SW_MISS_BAD_SHAPE: return "one of the shapes collides with nothing";
    }
    return "";
}

const char *sw_flaw_text(SwFlaw flaw)
{
    switch (flaw) {
    case SW_FLAW_NONE: return SW_N_("its shape is sound");
    case SW_FLAW_FLAT: return SW_N_("its shape is flat");
    case SW_FLAW_CROSSED: return SW_N_("its outline crosses or touches itself");
    case SW_FLAW_TOO_MANY_CORNERS: return SW_N_("its outline has more than 4096 corners");
    case SW_FLAW_TOO_MANY_POINTS: return SW_N_("its outline has more than 128 corners");
    case SW_FLAW_TOO_LARGE: return SW_N_("its shape reaches too far from the origin");
    case SW_FLAW_NO_FRAME: return SW_N_("it has no frame to take outlines from");
    case SW_FLAW_NO_OUTLINES: return SW_N_("its frame has no outlines");
    }
    return "";
}
