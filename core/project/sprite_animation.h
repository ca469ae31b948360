/* The sprites and graphs of a project that name an animation. */
#pragma once

#include "core/project/edit.h"

/* False, with a fault in `err`, when the item gives its sprite an animation or a picture and the
 * two do not go together. */
bool sw_item_check_animation(SwProject *project, const SwItem *item, SwError *err);
/* In a step that is open. A NULL `new_name` leaves them without one. */
void sw_sprites_rename_animation(SwProject *project, const char *picture, const char *name,
                                 const char *new_name);
/* The same, once the picture has the new name. Which picture a graph means is not known, so they
 * stay as they are while another has the old one. */
void sw_graphs_rename_animation(SwProject *project, const char *name, const char *new_name);
