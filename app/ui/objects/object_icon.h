/* The icon and the colour that stand for an object. */
#pragma once

#include "core/project/resolve.h"

#include <gtk/gtk.h>

/* sw-TYPE-symbolic, after the type's key. Never freed. */
const char *sw_object_icon_name(SwObjectKind kind);
/* The same, but a joint has the icon that the menus offer its like under. */
const char *sw_props_icon_name(const SwProps *props);
/* Gives `image` the icon, and the CSS classes "object-icon" and one for the colour.
 * `is_trigger` tells of a collider that is one whatever its own switch says. */
void sw_object_icon_show(GtkWidget *image, const SwItem *item, const SwProps *props,
                         bool is_trigger);
bool sw_item_places_prefab(const SwItem *item);
