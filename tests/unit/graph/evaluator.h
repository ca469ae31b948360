/* Formulas worked out the plain way, by walking a tree, to hold the compiled ones against. It
 * shares nothing with them but core/base, which has tests of its own. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/random.h"
#include "core/base/value.h"

enum { MOST_CHARACTERS = 400, MOST_ITEMS = 24 };

/* One value that is no list. Text is Latin-1, so that a character is a byte. */
typedef struct {
    double number; /* Also a bool, or an object's place in THINGS. */
    int color[4];
    char text[MOST_CHARACTERS];
} Item;

typedef struct {
    SwType type, of;
    Item one;
    Item items[MOST_ITEMS];
    int count;
} Value;

typedef enum { TREE_VALUE, TREE_OPERATOR, TREE_PROPERTY, TREE_CALL } TreeKind;

typedef struct Tree {
    TreeKind kind;
    const char *word; /* As it is written; "neg" is the minus with one operand. */
    SwType type, of;
    const Value *value; /* Of a constant or a variable. */
    const struct Tree *parts[4];
    int count;
} Tree;

/* The objects of the scene. The first is the empty one. */
typedef struct {
    const char *name;
    double x, y;
} Thing;

extern const Thing THINGS[4];

typedef struct {
    SwRng rng;
    bool has_overflowed; /* Some text or list did not fit, so the result means nothing. */
} Evaluator;

/* Fails the test at a function that it does not know. */
Value evaluate(Evaluator *evaluator, const Tree *tree);
void add_latin_as_utf8(SwBuffer *out, const char *text);
