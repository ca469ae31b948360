/* What is done with an input. Each target ends the program when a promise is broken. */
#pragma once

#include "core/project/project.h"

typedef void FuzzTarget(const SwBuffer *input);

FuzzTarget *fuzz_target_named(const char *name); /* NULL if there is none. */

FuzzTarget fuzz_project, fuzz_formula, fuzz_pack, fuzz_save, fuzz_import;

/* For the targets. `detail` may be NULL. */
void fuzz_expect(bool holds, const char *promise, const SwError *detail);
/* A pack with the settings of a project and its start scene, main.scene.json. */
SwFiles *fuzz_files_new(void);
SwProject *fuzz_open(SwFiles *files);
uint64_t fuzz_hash_saved(SwProject *project); /* Of what saving every file would write. */
