/* What the editor remembers between starts, in sparkwire/editor.ini in the user's config folder.
 * Each call reads the file afresh, because several editors may be open. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `otherwise` when it is missing or not a positive number. */
double sw_preference_size(const char *group, const char *key, double otherwise);
void sw_preference_set_size(const char *group, const char *key, double size);
bool sw_preference_flag(const char *group, const char *key, bool otherwise);
void sw_preference_set_flag(const char *group, const char *key, bool flag);
/* Lists that end in NULL. The result is the caller's, and empty when there is none. */
char **sw_preference_paths(const char *group, const char *key);
void sw_preference_set_paths(const char *group, const char *key, const char *const *paths);

/* What stands for a project in a key or a group, since its folder's name may hold what they
 * cannot. The caller's. */
char *sw_preference_project_key(const char *folder);

typedef struct {
    char *folder, *name;
} SwRecentProject;

/* An array of SwRecentProject, newest first. The caller's. */
GArray *sw_recent_projects(void);
void sw_recent_projects_add(const char *folder, const char *name);
void sw_recent_projects_remove(const char *folder);
