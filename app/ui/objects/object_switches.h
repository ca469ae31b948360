/* What a row of the object tree changes by itself. Each is one undo step, except that in Play and
 * for a spawned object only the live object changes. */
#pragma once

#include "app/ui/state/editor.h"

/* What the eye stands for: "visible", or "enabled" for what is never drawn. */
const SwProp *sw_eye_prop(const SwProps *props);

/* These take one object, or NULL for all that are selected. The first of them says which way. */
void sw_objects_toggle_eye(SwEditor *editor, const char *reference);
void sw_objects_toggle_lock(SwEditor *editor, const char *reference);

bool sw_object_rename(SwEditor *editor, const char *reference, const char *name);
/* Brings back an object of a prefab that an override has removed. */
void sw_object_bring_back(SwEditor *editor, const char *reference);

/* Whether it or anything above it is locked, and so out of the scene view's reach. */
bool sw_object_is_locked(SwEditor *editor, const SwObject *object);
