/* Editing what is on screen: adding it, giving it a font, and keeping it in place. */
#pragma once

#include "app/ui/state/editor.h"
#include "app/ui/widgets/picker.h"

SwPicker *sw_hud_picker_new(SwEditor *editor, SwPicked *picked);
/* `picked` is what that picker reported. */
void sw_hud_add(SwEditor *editor, const char *parent, const char *picked, SwVec2 position);
/* `object` is a text or a button. */
bool sw_hud_give_font(SwEditor *editor, SwObject *object, const char *font);

/* Notes where an object and all under it are seen, before an edit that changes what their x and y
 * count from. `places` is an stb_ds array that begins as NULL. Does nothing during a run. */
typedef struct SwKeptPlace SwKeptPlace;
void sw_places_note(SwEditor *editor, const char *reference, SwKeptPlace **places);
/* Moves them back there, as edits of the step that is open, and frees `places`. */
void sw_places_restore(SwEditor *editor, SwKeptPlace *places);
