/* Custom properties, which become the variables of a behavior. */
#pragma once

#include "core/import/tiled/reading.h"
#include "core/properties/property.h"

enum { SW_TILED_MAX_PROPERTIES = 1000 }; /* Of one thing. */

typedef struct {
    const char *key;  /* Its name; for a member of a class "class.member". */
    const char *type; /* As Tiled calls it. */
    /* Where it stands. Its value is the field `field`. */
    SwTiledPart holder;
    const char *field;
    bool is_untyped;         /* Its type is a guess from its value. */
    const char *custom_type; /* The name of its enum or class; NULL or "" without one. */
} SwTiledProperty;

/* Adds those of `part` to an stb_ds string map, in the place of any with the same names. */
void sw_tiled_gather(SwTiledProperty **properties, SwTiledPart part);
/* Then adds those that are still missing from the class's defaults in the .tiled-project. */
void sw_tiled_gather_defaults(SwTiledProperty **properties, SwDraft *draft, const char *class_name);
bool sw_tiled_properties_fit(SwTiledPart part, int count); /* Refuses the draft if not. */

typedef struct {
    const char *type, *of; /* `type` is NULL for a property that becomes no variable. */
    SwData *value;         /* The holder's; NULL for an empty reference or file. */
    const SwData *choices; /* The values of its enum, or NULL. */
} SwTiledVariable;

/* A behavior in the making. Its graph, `name` in the source `origin`, comes with its first
 * variable. */
typedef struct {
    SwDraft *draft;
    const char *origin, *name;
    SwDraftFile *graph;
    SwData *values;
} SwTiledBehavior;

SwTiledVariable sw_tiled_variable(SwTiledReading *reading, const SwTiledProperty *property);
/* Takes the value. Returns the name that `field` has in the graph. */
const char *sw_tiled_add_variable(SwTiledBehavior *behavior, const char *field,
                                  SwTiledVariable variable);
void sw_tiled_add_variables(SwTiledReading *reading, SwTiledBehavior *behavior,
                            SwTiledProperty *properties);
/* All of that in one. NULL when there are none. Objects of one `class_name` share a graph. */
SwData *sw_tiled_behavior(SwTiledReading *reading, SwTiledProperty *properties,
                          const char *class_name, const char *id);
/* Sets the row's key of `*target`, if the property has a value that the row allows. */
bool sw_tiled_take_setting(const SwTiledProperty *property, const SwProp *row, SwData **target);
/* Warns of each, for a `what` that nothing in a project stands for. */
void sw_tiled_leave_properties(SwTiledPart part, const char *what);
