/* Finding objects by their tags. A tag is looked for once, and its list kept up from then on. */
#pragma once

#include "runtime/world/objects.h"

bool sw_object_has_tag(const SwObject *object, const char *tag);
/* The objects with a tag, disabled ones too, as slots of the world in tree order. An stb_ds array,
 * borrowed until an object is made, destroyed, tagged or moved in the tree. */
const uint32_t *sw_world_tagged(SwWorld *world, const char *tag);
