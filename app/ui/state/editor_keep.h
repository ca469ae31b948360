/* Keeping what was set by hand in Play: at once, or from the offer that Stop leaves. The offer
 * stands until it is answered, also through later runs. "live-changed" tells of changes to it. */
#pragma once

#include "app/ui/state/editor.h"

/* Of this Play, without those of spawned objects. */
int sw_editor_live_change_count(SwEditor *self);
/* Writes the values as they were set, not what the game has made of them since. One undo step. */
void sw_editor_keep_changes(SwEditor *self);

/* One line of the offer, in words. */
typedef struct {
    int id; /* Good until the next "live-changed". */
    char *object, *property, *old_value, *new_value;
    const char *obstacle; /* Why it cannot be kept, or NULL. */
    bool is_ticked;
} SwOfferedChange;

/* An array of SwOfferedChange, as the files are now: without the values that they have already.
 * Empty while something runs. The caller's. */
GArray *sw_editor_offer(SwEditor *self);
int sw_editor_ticked_count(SwEditor *self);
void sw_editor_tick(SwEditor *self, int id, bool is_ticked);
/* Both end the offer. The first is one undo step. */
void sw_editor_keep_ticked(SwEditor *self);
void sw_editor_discard_offer(SwEditor *self);
