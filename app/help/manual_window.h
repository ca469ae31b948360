/* The window that shows the manual, with its contents and a search. There is one, made when it is
 * first wanted, and it takes input beside any dialog. */
#pragma once

#include "app/help/manual.h"

void sw_manual_window_show(SwManualPlace place);
/* Where it was left, or at first on the home page. */
void sw_manual_window_present(void);
