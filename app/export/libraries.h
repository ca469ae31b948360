/* The shared libraries that a game made without a kit carries, because a desktop may lack them. */
#pragma once

#include "app/export/bundle.h"

/* Adds them under lib/, and the licence notices of all that a game is made of. They are the very
 * files that the running program has loaded, which was built together with the player. */
bool sw_bundle_add_libraries(SwBundle *bundle, SwError *err);
