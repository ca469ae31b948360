/* How far the picture of each kind of object reaches. Needs no GL. */
#pragma once

#include "runtime/world/sights.h"

extern const SwLens sw_picture_lens; /* Its `user` is the SwDrawList that is being built. */
