/* The names that a board shows for references to objects, and whether they still hold. */
#pragma once

#include "core/project/project.h"

#include <glib.h>
#include <stdbool.h>

/* Gives the name of the object that a reference means just now, or NULL. */
typedef struct {
    const char *(*find)(const char *reference, void *user);
    void *user;
} SwObjectFinder;

typedef struct {
    SwObjectFinder finder;
    GHashTable *given; /* Reference to name. */
    /* What the finder lacks is looked for in the scenes and prefabs that use the graph. */
    SwProject *project;
    const SwDocument *graph;
    GPtrArray *users; /* Of SwDocument; NULL until needed. */
    uint64_t users_revision;
} SwObjectNames;

SwObjectNames sw_object_names_new(SwObjectFinder finder, SwProject *project,
                                  const SwDocument *graph);
void sw_object_names_clear(SwObjectNames *names);
/* Never NULL. Lasts until it expires. */
const char *sw_object_names_get(SwObjectNames *names, const char *reference);
/* Forgets the names that have changed since they were given. Returns whether there were any. */
bool sw_object_names_expire(SwObjectNames *names);
