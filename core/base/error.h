/* Bad data returns an error; only our own bugs assert. */
#pragma once

#include "core/base/memory.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    SW_ERROR_NONE,
    SW_ERROR_IO,      /* The system refused to read or write. */
    SW_ERROR_SYNTAX,  /* Not JSON, not a formula, not a picture. */
    SW_ERROR_FORMAT,  /* Written by a newer Sparkwire. */
    SW_ERROR_TYPE,    /* Text where a number belongs, and the like. */
    SW_ERROR_RANGE,   /* The right type with a value that is not allowed. */
    SW_ERROR_UNKNOWN, /* A key, type, layer, node or name that does not exist. */
    SW_ERROR_MISSING, /* A file, frame or required key that is not there. */
    SW_ERROR_PATH,    /* A path that leaves the project. */
    SW_ERROR_TAKEN,   /* A key, id, name or folder that is in use already. */
    SW_ERROR_CIRCLE,  /* Something that depends on itself. */
    SW_ERROR_LIMIT,   /* Past one of the limits in the manual. */
    SW_ERROR_SHAPE,   /* A collider that cannot collide. */
    SW_ERROR_RUN,     /* Went wrong while the game ran. */
} SwErrorCode;

/* Owns no memory, so there is nothing to free. Long text is cut. */
typedef struct {
    SwErrorCode code;  /* What callers and tests branch on. */
    bool is_warning;   /* The project runs and saves all the same. */
    char file[256];    /* Relative to the project: "scenes/cave.scene.json". May be empty. */
    int line;          /* From 1; 0 when the fault is the whole file's. */
    char subject[128]; /* The id of the object or node at fault, for the editor to jump to. */
    char cause[512];   /* Enough to fix it: "expected a number from 0 to 1, found 4". */
} SwError;

/* Fills `err`, which may be NULL, as a fault. Returns false, so that a caller can return it. */
bool sw_error_set(SwError *err, SwErrorCode code, const char *file, int line, const char *format,
                  ...) SW_PRINTF(5, 6);
/* Puts context before the cause: "Hero/Body: ". */
void sw_error_prefix(SwError *err, const char *format, ...) SW_PRINTF(2, 3);
/* "FILE:LINE: cause", with "warning: " before the cause of a warning. The caller frees it. */
char *sw_error_text(const SwError *err);
/* Always one line: control characters in a quoted name or path are escaped. */
void sw_error_print(const SwError *err, FILE *stream);

/* Past this many, entries are only counted, so that a hopeless file takes bounded memory. */
enum { SW_FAULTS_KEPT = 1000 };

/* Faults and warnings in the order found. All zero is an empty list. */
typedef struct {
    SwError *entries;
    int count;       /* Of `entries`. */
    int fault_count; /* Leaves out warnings, and includes what was not kept. */
    int dropped;
} SwFaults;

void sw_faults_add(SwFaults *faults, const SwError *err); /* `faults` may be NULL. */
bool sw_faults_has_room(const SwFaults *faults, const SwError *err);
void sw_faults_add_all(SwFaults *faults, const SwFaults *more);
void sw_faults_print(const SwFaults *faults, FILE *stream);
void sw_faults_free(SwFaults *faults); /* Leaves an empty list. */
