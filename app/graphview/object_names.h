/* The names that a board shows for references to objects, and whether they still hold. */
#pragma once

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
} SwObjectNames;

SwObjectNames sw_object_names_new(SwObjectFinder finder);
void sw_object_names_clear(SwObjectNames *names);
/* Never NULL. Lasts until it expires. */
const char *sw_object_names_get(SwObjectNames *names, const char *reference);
/* Forgets the names that have changed since they were given. Returns whether there were any. */
bool sw_object_names_expire(SwObjectNames *names);
