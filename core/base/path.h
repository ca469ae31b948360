/* Paths as text, with `/`. Results that are not const are the caller's to free. */
#pragma once

#include <stdbool.h>

char *sw_path_join(const char *folder, const char *path);
const char *sw_path_name(const char *path); /* After the last `/`. */
char *sw_path_folder(const char *path);     /* "." when there is none. */
char *sw_path_stem(const char *path);       /* The name up to its first dot: "hero". */

/* NULL for a path that stays inside the project in its one spelling, else what is wrong with it. */
const char *sw_path_fault(const char *path);
/* Turns what a user typed into one file name that every system takes; `otherwise` if none is
 * left. */
char *sw_path_safe_name(const char *name, const char *otherwise);
