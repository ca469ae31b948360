/* The files of projects/ that are part of the program, so that it needs no checkout. */
#pragma once

#include "core/base/files.h"

typedef struct {
    const char *path; /* From projects/: "platformer/art/hero.png". */
    const char *bytes;
    size_t size;
} SwBuiltInFile;

extern const SwBuiltInFile sw_built_in_files[]; /* Ends in one without a path. */

/* NULL when there is no such file. */
const SwBuiltInFile *sw_built_in_find(const char *project, const char *path);
/* A copy in memory of one project's files, for the caller to close. */
SwFiles *sw_built_in_open(const char *project);
