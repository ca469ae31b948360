/* What the editor does with the selected soft bodies. Each is one undo step, and says in a toast
 * why it could not. Needs no display. */
#pragma once

#include "app/ui/state/editor.h"

bool sw_soft_can_make(SwEditor *editor);
/* Of the selected sprites. Selects the new soft bodies. */
void sw_soft_make(SwEditor *editor);

/* These are for sw_editor_soft_body(). */
bool sw_soft_can_trace(SwEditor *editor);
void sw_soft_trace(SwEditor *editor);
/* SVG points or a path become its outline, centred on it. `text` may be NULL. */
void sw_soft_paste_svg(SwEditor *editor, const char *text);

/* These are for all the soft bodies in and under the selection, which settle together. */
bool sw_soft_can_relax(SwEditor *editor);
bool sw_soft_can_unrelax(SwEditor *editor);
void sw_soft_unrelax_selection(SwEditor *editor);

/* Relax, which may take a while. NULL when it cannot begin. */
typedef struct SwRelaxing SwRelaxing;
SwRelaxing *sw_relaxing_begin(SwEditor *editor);
/* Works for about so long, and returns whether there is more to do. An edit meanwhile ends it. */
bool sw_relaxing_advance(SwRelaxing *self, double seconds);
double sw_relaxing_share(const SwRelaxing *self); /* From 0 to 1; it may end sooner. */
/* Frees it, and keeps the result if it has come to one. */
void sw_relaxing_end(SwRelaxing *self);
