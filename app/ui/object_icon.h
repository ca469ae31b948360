/* The icon and the colour that stand for an object. */
#pragma once

#include "core/project/resolve.h"

#include <gtk/gtk.h>

/* sw-TYPE-symbolic, after the type's key. Never freed. */
const char *sw_object_icon_name(SwObjectKind kind);
/* Gives `image` the icon, and the CSS classes "object-icon" and one for the colour.
 * `is_trigger` tells of a collider that is one whatever its own switch says. */
void sw_object_icon_show(GtkWidget *image, const SwItem *item, const SwProps *props,
                         bool is_trigger);
bool sw_item_places_prefab(const SwItem *item);
