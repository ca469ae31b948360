/* A replay run as a test, one step at a time, for `sparkwire test` and for the editor. */
#pragma once

#include "core/project/project.h"

/* All zero is none. */
typedef struct {
    SwFaults faults;  /* And warnings. Without a fault, it has passed. */
    int *fault_steps; /* An stb_ds array, beside the entries; 0 for one from before the run. */
    int length, check_count;
} SwTestResult;

void sw_test_result_clear(SwTestResult *result);

typedef struct SwTestRun SwTestRun;

/* `document` is a replay of `project`, and may be broken. The run follows no edit: after one, it is
 * good only for ending. */
SwTestRun *sw_test_run_begin(SwProject *project, const SwDocument *document);
bool sw_test_run_step(SwTestRun *run);          /* False once there is none left. */
double sw_test_run_share(const SwTestRun *run); /* Of its steps that are done, from 0 to 1. */
SwTestResult sw_test_run_end(SwTestRun *run);   /* Frees it. The result so far is the caller's. */
