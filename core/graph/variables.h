/* The variables that a graph or the project declares. */
#pragma once

#include "core/properties/property.h"

typedef struct {
    SwProp prop;         /* Its name as key and label, its type, `of` and choices. */
    const SwData *value; /* What it starts as; NULL for its type's empty value. */
    bool saved;
} SwVariable;

typedef struct {
    SwVariable *items; /* In the file's order. */
    int count;
    SwData *source; /* Keeps the names and values alive. */
} SwVariables;

/* Reads a file's "variables", which may be NULL. A faulty variable is left out. */
SwVariables sw_variables_read(const char *file, const SwData *data, const SwLayers *layers,
                              SwFaults *faults);
void sw_variables_free(SwVariables *variables);
int sw_variables_find(const SwVariables *variables, const char *name); /* -1 when unknown. */

/* Its starting value: `own` if that is given and fits, else the declared one. The caller's. */
SwValue sw_variable_start(const SwVariable *variable, const SwData *own, const SwScope *scope);

/* Whether a formula could use `name`: letters, digits and _, not beginning with a digit. */
bool sw_variable_name_is_valid(const char *name);

/* A file's "variables" in the order of saving; NULL when there are none. */
SwData *sw_variables_canonical(const SwData *data);
