/* A level as large as one likes, made of what levels are made of. */
#pragma once

#include "core/base/files.h"

#define LARGE_SCENE "main.scene.json"

/* Writes a project with `objects` objects once prefabs are placed, spread over a tilemap of
 * `side` x `side` cells. The map's id is "map". The sprite "hero" stands in the game's frame. */
void write_large_scene(SwFiles *files, int objects, int side);
