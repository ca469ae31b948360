/* Finds every fault and warning, without running anything. */
#pragma once

#include "core/project/project.h"

/* False, with the cause alone, for a value that a key of `item` cannot have. */
bool sw_item_allows(SwProject *project, const SwItem *item, const char *key, const SwData *value,
                    SwError *err);

void sw_project_check(SwProject *project, SwFaults *faults);
/* One file, and whether the files that it names exist. */
void sw_document_check(SwProject *project, const SwDocument *document, SwFaults *faults);
/* One file and every file that it uses, other scenes excepted. */
void sw_project_check_with_uses(SwProject *project, const SwDocument *document, SwFaults *faults);
/* The settings, a scene and every file that it uses: all that a run of that scene needs. */
void sw_project_check_scene(SwProject *project, const char *scene, SwFaults *faults);
/* False when, with its prefabs placed, a file would hold itself, nest too deeply or have too many
 * objects. Quick however many that would be. */
bool sw_document_check_extent(SwProject *project, const SwDocument *document, SwError *err);
