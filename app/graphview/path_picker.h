/* The scene's objects, for an input that takes a path or a child's name. */
#pragma once

#include "app/ui/picker.h"
#include "core/graph/graph.h"

SwPicker *sw_path_picker_new(SwEditor *editor, const SwGraph *graph, const SwGraphNode *node,
                             const SwProp *port, SwPicked *picked);
