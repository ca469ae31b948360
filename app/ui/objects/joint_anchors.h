/* Keeps joints where they hold while some of their bodies are given other places, as by Relax. A
 * joint stands under one object, and by itself would take both its anchors along with that. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/references.h"

typedef struct SwJointAnchors SwJointAnchors;

/* Before `bodies` move. Borrows them. */
SwJointAnchors *sw_joint_anchors_note(SwEditor *editor, SwReferences bodies);
/* Afterwards, in the step that is open; frees `noted`. Each end of a distance joint goes with its
 * body, and its spring keeps its rest length. Any other joint stays unless both its bodies have
 * moved. */
void sw_joint_anchors_restore(SwEditor *editor, SwJointAnchors *noted);
