/* How far the icon and the symbol of each kind of object reach, leaving out what has a fixed size
 * on the screen and what shows only for a selected one. */
#pragma once

#include "runtime/world/sights.h"

extern const SwLens sw_symbol_lens;
