/* The paths of sources, which lie anywhere on the system. Results are the caller's. */
#pragma once

/* Without "." parts, and with ".." only at the start. */
char *sw_path_tidy(const char *path);
char *sw_path_follow(const char *folder, const char *path); /* Tidy; `path` may be absolute. */
/* What leads from `folder` to `path`. Both are tidy; unless both are absolute, `path` itself. */
char *sw_path_from(const char *folder, const char *path);
char *sw_path_real(const char *path); /* Absolute and without links, if it exists. */
