#include "app/ui/panels.h"

void sw_panels_fill(const SwPanelSlots *slots, SwEditor *editor)
{
    /* Left */

    /* Middle, above */

    /* Middle, below */

    /* Right */
}
