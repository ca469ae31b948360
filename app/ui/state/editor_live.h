/* Changing a run's objects by hand. In Play that touches no file, until the changes are kept.
 *
 * Signal of the editor:
 *   live-changed ()   a live value was set by hand, or such changes were kept or discarded
 */
#pragma once

#include "app/ui/state/editor.h"

/* A row of an object's type, or a variable of its graph. */
typedef struct {
    const char *reference;
    const SwProp *prop;
    bool is_variable;
} SwLiveRow;

/* As a file would store it, with the editor's references for objects. NULL when nothing runs, or
 * the run has no such object or variable. */
SwData *sw_editor_live_value(SwEditor *self, SwLiveRow row);
bool sw_editor_set_live(SwEditor *self, SwLiveRow row, const SwData *value, SwError *err);
/* What is set between these two counts as a change only at the end, and a cancelled drag puts the
 * old values back. The rows' props must last until then. */
void sw_editor_begin_live_drag(SwEditor *self);
void sw_editor_end_live_drag(SwEditor *self, bool is_cancelled);
/* Whether it was set by hand in this Play, and waits to be kept. A spawned object's never does. */
bool sw_editor_is_changed_live(SwEditor *self, SwLiveRow row);
/* What the row held until it was first set by hand. The caller's; NULL without such a change. */
SwData *sw_editor_value_before_change(SwEditor *self, SwLiveRow row);
void sw_editor_forget_live_change(SwEditor *self, SwLiveRow row);
bool sw_value_names_spawned(const SwData *value); /* Then no file can store it. */
