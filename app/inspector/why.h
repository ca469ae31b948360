/* Whether two objects block each other, send events or pass, and why, in plain words. The reasons
 * are the collision system's own (runtime/collision/encounter.h). Needs no display. */
#pragma once

#include "app/ui/state/editor.h"

/* The more that happens, the earlier. */
typedef enum { SW_WHY_BLOCK, SW_WHY_EVENTS, SW_WHY_PASS, SW_WHY_UNKNOWN } SwOutcome;

enum { SW_WHY_MOST_PAIRS = 256 }; /* It is asked anew after every edit. */

typedef enum { SW_FIX_PROPERTY, SW_FIX_MOVE, SW_FIX_TILE, SW_FIX_ADD_COLLIDER } SwFixKind;

typedef struct {
    SwFixKind kind;
    char *target; /* An object's reference, the file of a Move, or a tile as IMAGE#FRAME. */
    char *key;    /* A property, or the id of a Move. */
    SwData *value;
} SwFixEdit;

/* The answer for one pair of colliders. All text is plain, not markup. */
typedef struct {
    SwOutcome outcome;
    char *pair;
    GString *text;
    char *fix;        /* Names the button and the undo step. NULL without one obvious fix. */
    SwFixEdit *edits; /* An stb_ds array. */
} SwVerdict;

typedef struct {
    SwVerdict *verdicts; /* An stb_ds array by outcome, never empty. The first holds for the two. */
    bool has_colliders;  /* Either object. */
} SwWhy;

/* About two references. NULL when either is not in the editor's world. */
SwWhy *sw_why_ask(SwEditor *editor, const char *first, const char *second);
void sw_why_free(SwWhy *why); /* Takes NULL. */
const char *sw_outcome_text(SwOutcome outcome);

/* As one undo step. In Play a property changes on the live object, as from the inspector's rows. */
bool sw_why_fix(SwEditor *editor, const SwVerdict *verdict, SwError *err);
