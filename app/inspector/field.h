/* The widget for one property row, wherever such a row is edited: the inspector, the project's
 * settings, a node's input. It shows a value as files store it, and runs each edit as one undo
 * step, "Set LABEL": it begins the step, reports every change, and ends or cancels it. A whole
 * drag is one step, and Escape or Undo cancels it.
 *
 * Signals:
 *   finished ()   Enter was pressed on an accepted value, or one was picked; a popover may close
 */
#pragma once

#include "app/ui/state/editor.h"
#include "app/ui/widgets/picker.h"

#include <gtk/gtk.h>

/* Makes the edits for a new value, inside the field's open step; many times during a drag. Takes
 * `value`, which the row allows. To refuse it, returns false with the cause in `err`: the field
 * says why and keeps what was typed. An object is {"ref": ID} or null. */
typedef bool SwFieldApply(const SwProp *prop, SwData *value, SwError *err, gpointer user);

#define SW_TYPE_FIELD (sw_field_get_type())
G_DECLARE_DERIVABLE_TYPE(SwField, sw_field, SW, FIELD, GtkBox)

struct _SwFieldClass {
    GtkBoxClass parent_class;
    void (*build)(SwField *self);  /* Once, when the row and the editor are known. */
    void (*show)(SwField *self);   /* The value, the placeholder or the project has changed. */
    bool (*commit)(SwField *self); /* NULL for a field without typing. */
};

/* Whether there is a field for the row's type. */
bool sw_field_exists_for(const SwProp *prop);
/* Copies `prop`; the texts and choices that it points to must outlive the field. Starts with the
 * row's default. */
GtkWidget *sw_field_new(SwEditor *editor, const SwProp *prop, SwFieldApply *apply, gpointer user);

/* The list that the field of a choice, layer, action, object or asset opens, for use without the
 * field. Objects and assets follow an entry labelled `nothing`, which reports NULL. */
SwPicker *sw_field_picker_new(SwEditor *editor, const SwProp *prop, const char *nothing,
                              SwPicked *picked);

/* Shows a value, in place and without reporting it. NULL shows the row's default. Text that is
 * being typed stays. */
void sw_field_set_value(SwField *self, const SwData *value);
const SwData *sw_field_value(SwField *self); /* Never NULL. */
/* Shows that the objects which it edits differ, until the next sw_field_set_value(). */
void sw_field_set_mixed(SwField *self);
/* What an automatic number amounts to, shown dim while it is left empty. NaN when unknown. */
void sw_field_set_automatic(SwField *self, double number);
/* Applies text that is being typed, as leaving the field does. False when it is refused. */
bool sw_field_commit(SwField *self);
