/* Finds every fault and warning, without running anything. */
#pragma once

#include "core/project/project.h"

void sw_project_check(SwProject *project, SwFaults *faults);
/* One file, and whether the files that it names exist. */
void sw_document_check(SwProject *project, const SwDocument *document, SwFaults *faults);
/* The settings, a scene and every file that it uses: all that a run of that scene needs. */
void sw_project_check_scene(SwProject *project, const char *scene, SwFaults *faults);
