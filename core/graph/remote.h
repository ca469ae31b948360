/* What a graph can know, before the game runs, about the behaviors of other objects: the variables
 * and states that the project's graphs declare between them. */
#pragma once

#include "core/graph/variables.h"

typedef struct {
    /* Those whose type all graphs agree on, with every choice that any of them allows. */
    SwVariables variables;
    const char **states; /* Ends in NULL; NULL when there are none. */
    SwData *summary;     /* Keeps the names alive. */
} SwRemote;

/* Merges the top maps of graph files. */
SwData *sw_remote_summary(const SwData *const *graphs, int count);

SwRemote sw_remote_read(const SwData *summary); /* Which may be NULL. */
void sw_remote_free(SwRemote *remote);
/* A map with a key for each variable, whether or not the graphs agree on its type. */
const SwData *sw_remote_names(const SwRemote *remote);
/* Whether two summaries say the same of a variable. */
bool sw_remote_agrees(const SwData *summary, const SwData *other, const char *variable);
