/* The scene's objects, for an input that takes a path or a child's name. */
#pragma once

#include "app/ui/widgets/picker.h"
#include "core/graph/graph.h"

SwPicker *sw_path_picker_new(SwEditor *editor, const SwGraph *graph, const SwGraphNode *node,
                             const SwProp *port, SwPicked *picked);
/* The objects that an input is known to mean before the game runs: a set, which may be empty. */
GHashTable *sw_objects_meant(SwWorld *world, const SwGraph *graph, const SwGraphInput *input);
