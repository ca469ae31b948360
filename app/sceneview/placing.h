/* What a drop on the scene does, as one step that selects what it made. Faults become toasts. */
#pragma once

#include "app/sceneview/stage.h"

/* The object that a collider or a graph would join at a place on the screen. NULL for other
 * assets and over empty space: those go to the top of the scene. */
SwObject *sw_placing_target(SwStage *stage, const char *asset, SwVec2 place);
bool sw_place_asset(SwStage *stage, const char *asset, SwVec2 place);
/* Imports pictures from anywhere on the system and places them in a row. `paths` ends in NULL. */
bool sw_place_files(SwStage *stage, const char *const *paths, SwVec2 place);
/* The same for pictures that are in the project. */
bool sw_place_pictures(SwStage *stage, const char *const *pictures, SwVec2 place);
