/* The lists for an input that names an animation, or a property to tween. Each offers first what
 * the node's object has, where that is known before the game runs. */
#pragma once

#include "app/ui/widgets/picker.h"
#include "core/graph/graph.h"

SwPicker *sw_animation_picker_new(SwEditor *editor, const SwGraphNode *node, const SwProp *port,
                                  SwPicked *picked);
SwPicker *sw_tweenable_picker_new(SwEditor *editor, const SwGraphNode *node, const SwProp *port,
                                  SwPicked *picked);
