/* Lets a check after an edit pass by the objects of a scene that the edit cannot have harmed.
 *
 * An item in which a check found nothing gets a stamp, if that check read only the item, other
 * files, and for a rigidbody its owner's tree. An edit in the scene takes the stamps that it may
 * have made untrue, and an edit of a file that objects draw on outdates them all. The root's stamp
 * stands for the scene's extent. */
#pragma once

#include "core/project/edit.h"

bool sw_item_is_stamped(const SwProject *project, const SwItem *item);
/* Does nothing outside scenes and inside overrides, which depend on their placement. */
void sw_item_stamp(const SwProject *project, const SwItem *item, bool is_body);
/* For an item that has lost its stamp: whatever changed is part of the body that it owns. */
void sw_item_unstamp_bodies(const SwItem *owner);
void sw_stamps_follow(SwProject *project, const SwChange *change);
