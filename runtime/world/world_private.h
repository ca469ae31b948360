/* What the files of runtime/world that keep the objects share among themselves. */
#pragma once

#include "runtime/world/system.h"

/* A zeroed object, last under `parent`. No system knows of it before sw_object_announce(). */
SwObject *sw_object_new(SwWorld *world, uint32_t parent);
void sw_object_announce(SwWorld *world, SwObjectId top);
void sw_object_tell_changed(SwWorld *world, SwObject *object, const SwProp *prop);
/* Among its siblings; NULL is last. */
void sw_object_put_before(SwWorld *world, SwObject *object, const SwObject *sibling);
void sw_world_instantiate_scene(SwWorld *world);
void sw_world_destroy_all(SwWorld *world);
