/* The objects that the inspector shows, and what their rows read and write. Needs no display. */
#pragma once

#include "app/inspector/sections.h"
#include "core/properties/reason.h"

typedef struct {
    SwEditor *editor;
    SwDocument *document;
    SwText **ids; /* An stb_ds array. Not items, which an edit may free. */
    /* As of the last sw_subject_refresh(). */
    SwProps *props;        /* An stb_ds array, one for each id. */
    SwObjectKind kind;     /* SW_GROUP, whose rows all types share, when they differ. */
    SwVariables variables; /* Of the graph, for one behavior. */
} SwSubject;

/* The selected objects, or the one in the selected file. NULL when there are none. */
SwSubject *sw_subject_new(SwEditor *editor);
void sw_subject_free(SwSubject *subject);
/* Reads the objects again. False when one is gone, or when they now need other rows. */
bool sw_subject_refresh(SwSubject *subject);
bool sw_subject_exists(const SwSubject *subject);

int sw_subject_count(const SwSubject *subject);
SwItem *sw_subject_item(const SwSubject *subject, int index);
int sw_subject_override_count(const SwSubject *subject); /* Of the first. */
/* What is wrong with a single object, a line for each fault. The caller's. */
char *sw_subject_faults(const SwSubject *subject);
/* Why a single collider collides with nothing. */
SwFlaw sw_subject_flaw(const SwSubject *subject);

SwRowSource sw_subject_properties(SwSubject *subject);
SwRowSource sw_subject_variables(SwSubject *subject);
