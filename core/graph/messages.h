/* The messages that the project declares: {"hurt": {"amount": "number"}}. A field is a type's name,
 * or {"type": "list", "of": ...}. */
#pragma once

#include "core/graph/variables.h"

enum { SW_MAX_MESSAGE_FIELDS = 32 }; /* Each is a port, and a node has room for only so many. */

typedef struct {
    const char *name;
    SwVariables fields;
} SwMessageDef;

typedef struct {
    SwMessageDef *items; /* In the file's order. */
    const char **names;  /* The same, ending in NULL; NULL when there are none. */
    int count;
    SwData *source; /* Keeps the names alive. */
} SwMessages;

/* Reads project.json's "messages", which may be NULL. What is faulty is left out. */
SwMessages sw_messages_read(const char *file, const SwData *data, SwFaults *faults);
void sw_messages_free(SwMessages *messages);
const SwMessageDef *sw_messages_find(const SwMessages *messages, const char *name); /* Or NULL. */

/* `err` gets the cause alone. A field's name must suit a formula, and be no other port's. */
bool sw_message_name_is_valid(const char *name, SwError *err);
bool sw_message_field_name_is_valid(const char *name, SwError *err);

/* The shortest spelling of a field. `of` counts for a list. */
SwData *sw_message_field_data(SwType type, SwType of);
/* With each field in its shortest spelling; NULL when there are no messages. */
SwData *sw_messages_canonical(const SwData *data);
