/* The functions of formulas. Each gives the same bits on every system. */
#pragma once

#include "core/base/value.h"

enum {
    SW_MAX_ARGUMENTS = 4,
    /* Items that a list may grow to: one that is added to in every step would else fill memory. */
    SW_MAX_LIST_LENGTH = 1000 * 1000,
};

/* A list of SW_TYPE_ANY takes any list. Beside it, SW_TYPE_ANY is the type of that list's items. */
typedef struct {
    SwType type, of;
} SwFunctionType;

/* One run of a function. */
typedef struct {
    struct SwRun *run;
    SwValue in[3];   /* Borrowed. Those that the row does not take are empty. */
    SwType of;       /* The items of its list. */
    SwValue *result; /* Owns what it has, and may be the register that an argument came from. */
} SwFunctionCall;

/* Rows may share a name. The first that fits the arguments is meant. */
typedef struct {
    const char *name;
    const char *signature; /* "clamp(value, low, high)" */
    const char *help;
    SwFunctionType result;
    SwFunctionType takes[SW_MAX_ARGUMENTS];
    /* From numbers to a number. Four arguments are two points, and it gets the way between them. */
    double (*apply)(double a, double b, double c);
    bool (*run)(const SwFunctionCall *call); /* For all others. False on a fault. */
    bool is_random; /* It draws numbers, so the order in which it is run matters. */
} SwFunction;

int sw_function_count(void);
const SwFunction *sw_function_at(int index);

static inline int sw_function_argument_count(const SwFunction *function)
{
    int count = 0;
    while (count < SW_MAX_ARGUMENTS && function->takes[count].type) count++;
    return count;
}
