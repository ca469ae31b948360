/* The panels of the workspace. Each draws its own heading. */
#pragma once

#include "app/ui/editor.h"

#include <adwaita.h>

typedef struct {
    AdwBin *objects, *assets, *scene, *graph, *inspector;
} SwPanelSlots;

void sw_panels_fill(const SwPanelSlots *slots, SwEditor *editor);
