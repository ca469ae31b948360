/* The project's replays as tests. They run one after another, a few steps between two frames, on
 * the project as it is in the editor. It holds no widget.
 *
 * Signals:
 *   changed ()   a test came, went, began or ended, or the run has come further
 *   wanted ()    the results should come into view
 */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/player/test_run.h"

#define SW_TYPE_TEST_SUITE (sw_test_suite_get_type())
G_DECLARE_FINAL_TYPE(SwTestSuite, sw_test_suite, SW, TEST_SUITE, GObject)

typedef struct {
    const SwDocument *document;
    bool is_due; /* It waits for its turn, or has it. */
    bool has_result;
    bool is_outdated; /* The project has changed since that result. */
    SwTestResult result;
    bool is_new;           /* Just saved from a game; its first result is announced. */
    bool leaves_out_edits; /* That game was edited while it ran. */
} SwTest;

SwTestSuite *sw_editor_tests(SwEditor *editor); /* The editor's own. */

/* Sorted by path. A test is borrowed until the project next changes. */
int sw_test_suite_count(SwTestSuite *self);
const SwTest *sw_test_suite_at(SwTestSuite *self, int index);

/* NULL runs them all. An edit meanwhile makes the one under way begin again. */
void sw_test_suite_run(SwTestSuite *self, const SwDocument *document);
/* Runs one that was just saved, and tells the user how that went. */
void sw_test_suite_try_new(SwTestSuite *self, const SwDocument *document, bool leaves_out_edits);
void sw_test_suite_cancel(SwTestSuite *self);
bool sw_test_suite_is_running(SwTestSuite *self);
const SwDocument *sw_test_suite_current(SwTestSuite *self); /* Under way; may be NULL. */
double sw_test_suite_share(SwTestSuite *self); /* Of the run that is done, from 0 to 1. */

/* A line for people: "749 steps, 5 checks", or what failed first. The caller's. */
char *sw_test_outcome(const SwTest *test);
/* Shows where it failed first, on the timeline if it ran at all; else opens it at its start. */
void sw_test_open(const SwTest *test, SwEditor *editor);
