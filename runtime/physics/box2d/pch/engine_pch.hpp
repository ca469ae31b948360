/* Compiled once for the files around Box2D, since parsing these is much of their compile time. */
#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <vector>
