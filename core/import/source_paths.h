/* The paths of sources, which lie anywhere on the system. Results are the caller's. */
#pragma once

/* Without "." parts, and with ".." only at the start. */
char *sw_path_tidy(const char *path);
char *sw_path_follow(const char *folder, const char *path); /* Tidy; `path` may be absolute. */
char *sw_path_beside(const char *file, const char *path);   /* The same from its folder. */
/* What leads from `folder` to `path`. Both are tidy; unless both are absolute, `path` itself. */
char *sw_path_from(const char *folder, const char *path);
/* Absolute, by a folder without links: the one spelling by which a source is known. */
char *sw_source_anchored(const char *path);
char *sw_path_real(const char *path); /* Absolute and without links, if it exists. */
/* The first by name of the files right in `folder` that end in `suffix`, or NULL. */
char *sw_path_with_suffix_in(const char *folder, const char *suffix);
char **sw_names_in(const char *folder); /* Sorted, for sw_paths_free(). */
