/* Grouping and ungrouping, after which everything is where it was on screen. Each is one step. On
 * failure they return NULL, fill `err` and leave the project as it was. */
#pragma once

#include "core/project/edit.h"
#include "core/project/references.h"

/* A new group at `centre` in the world, under the nearest object that holds all of `tops` and in
 * the place of the last of them. */
SwItem *sw_edit_group(SwProject *project, SwDocument *document, SwReferences tops, SwVec2 centre,
                      SwError *err);
/* The children of each group take its place, with its depth and opacity, hidden or disabled if it
 * was. Returns them. */
SwReferences sw_edit_ungroup(SwProject *project, SwDocument *document, SwReferences groups,
                             SwError *err);
