/* Making a test of the Play in view, up to the step in view. It holds no widget. */
#pragma once

#include "app/ui/state/editor.h"

typedef struct {
    char *formula;    /* "score == 12" */
    bool has_changed; /* The variable is not what it starts as. */
} SwOfferedCheck;

bool sw_test_can_be_saved(SwEditor *editor);
/* Of SwOfferedCheck: one for each of the project's variables whose value a formula can spell. */
GArray *sw_test_offered_checks(SwWorld *world);

typedef enum { SW_CHECK_HOLDS, SW_CHECK_FAILS, SW_CHECK_IS_UNSOUND } SwCheckVerdict;
/* Unless it holds, `why` gets the cause. */
SwCheckVerdict sw_test_try_check(SwWorld *world, const char *formula, SwError *why);

/* These are the caller's. */
char *sw_test_free_name(SwEditor *editor);
char *sw_test_path(const char *name, SwError *err); /* NULL for what is no file's name. */

/* The checks of a test that is about to be replaced. */
typedef struct {
    SwData *kept; /* A list, as the file has it, of those that hold at an earlier step. Or NULL. */
    GStrv formulas; /* Of the others, each once. */
} SwOldChecks;

SwOldChecks sw_test_old_checks(SwEditor *editor, const char *path); /* Empty without such a test. */
void sw_old_checks_clear(SwOldChecks *checks);

/* One undo step, which replaces a test at that path but for its kept checks. The test then runs
 * once. `formulas` ends in NULL. */
bool sw_test_save(SwEditor *editor, const char *path, const char *const *formulas, SwError *err);
