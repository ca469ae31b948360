/* The variables that a graph or the project declares. */
#pragma once

#include "core/properties/property.h"

typedef struct {
    SwProp prop;         /* Its name as key and label, its type, `of`, choices and help. */
    const SwData *value; /* What it starts as; NULL for its type's empty value. */
    bool saved;
    bool kept;     /* The Restore node leaves it as it is, as it does a saved one. */
    bool internal; /* The graph's own working value, and no setting for those who place it. */
    bool is_state; /* No file declares it: see states.h. */
} SwVariable;

typedef struct {
    SwVariable *items; /* In the file's order. */
    int count;
    SwData *source; /* Keeps the names and values alive. */
} SwVariables;

/* Reads a file's "variables", which may be NULL. A faulty variable is left out. */
SwVariables sw_variables_read(const char *file, const SwData *data, const SwLayers *layers,
                              SwFaults *faults);
/* The same for what is declared like a variable. `noun` is its name in faults: "field". */
SwVariables sw_declarations_read(const char *file, const char *noun, const SwData *data,
                                 const SwLayers *layers, SwFaults *faults);
void sw_variables_free(SwVariables *variables);
int sw_variables_find(const SwVariables *variables, const char *name); /* -1 when unknown. */

/* Its starting value: `own` if that is given and fits, else the declared one. The caller's. */
SwValue sw_variable_start(const SwVariable *variable, const SwData *own, const SwScope *scope);

/* Whether a formula could use `name`: letters, digits and _, not beginning with a digit. */
bool sw_variable_name_is_valid(const char *name);
bool sw_variable_name_check(const char *name, SwError *err); /* The same, with the cause. */

/* An object means nothing outside its run, so such a variable is neither saved nor kept. */
static inline bool sw_variable_holds_objects(const SwProp *variable)
{
    return variable->type == SW_TYPE_OBJECT || variable->of == SW_TYPE_OBJECT;
}

/* Whether `value` is among the variable's choices, if it has any. */
bool sw_variable_allows(const SwProp *variable, SwValue value);
int sw_choices_find(const SwData *choices, const SwData *choice); /* In a list; -1 if absent. */
/* Appends to a list of texts, unless `choice` is there. */
void sw_choices_add(SwData **choices, const char *choice);

/* The keys of the types that a variable and a list's item can have. They end in NULL. */
extern const char *const sw_variable_types[], *const sw_item_types[];

/* A file's "variables" in the order of saving; NULL when there are none. */
SwData *sw_variables_canonical(const SwData *data);
