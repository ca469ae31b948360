#include "core/properties/reason.h"

#include "core/base/wording.h"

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
