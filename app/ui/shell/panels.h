/* The panels of the workspace. Each draws its own heading. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

typedef struct {
    AdwBin *objects, *assets, *scene, *graph, *inspector;
    AdwBin *texture; /* In the scene's place while sw_editor_picture() has one. */
} SwPanelSlots;

void sw_panels_fill(const SwPanelSlots *slots, SwEditor *editor);
