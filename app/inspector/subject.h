/* The objects that the inspector shows, and what their rows read and write. Needs no display. */
#pragma once

#include "app/inspector/sections.h"
#include "core/project/differences.h"
#include "core/properties/reason.h"

typedef struct {
    SwEditor *editor;
    SwDocument *document;
    bool is_file;        /* The top object of a selected asset, rather than objects in view. */
    SwText **references; /* An stb_ds array. Not items, which an edit may free. */
    /* As of the last sw_subject_refresh(). */
    SwProps *props;        /* An stb_ds array, one for each; in a run the live ones. */
    SwObjectKind kind;     /* SW_GROUP, whose rows all types share, when they differ. */
    SwVariables variables; /* Of the graph, if all are behaviors with the same. */
} SwSubject;

/* The selected objects, or the one in the selected file. NULL when there are none. */
SwSubject *sw_subject_new(SwEditor *editor);
SwSubject *sw_subject_new_of(SwEditor *editor, const char *reference); /* One object in view. */
void sw_subject_free(SwSubject *subject);
/* Reads the objects again. False when one is gone, or when they now need other rows. */
bool sw_subject_refresh(SwSubject *subject);
void sw_subject_read_variables(SwSubject *subject); /* After a refresh that found another graph. */
bool sw_subject_exists(const SwSubject *subject);

int sw_subject_count(const SwSubject *subject);
const char *sw_subject_reference(const SwSubject *subject, int index);
/* What brings it into being, in whichever file that stands. NULL when it is gone. */
SwItem *sw_subject_item(const SwSubject *subject, int index);
/* What holds the document's own keys for it: its item or an override. NULL when there is none. */
SwItem *sw_subject_own_item(const SwSubject *subject, int index);
SwObject *sw_subject_live(const SwSubject *subject, int index); /* NULL unless a run has it. */
/* Whether an edit goes to the run's object alone: in Play, and for what was spawned. */
bool sw_subject_edits_live(const SwSubject *subject, int index);
/* The outermost asset that has a part in the first, or NULL. Borrowed until the next edit. */
const char *sw_subject_asset(const SwSubject *subject);
int sw_subject_override_count(const SwSubject *subject); /* Of the first. */
/* What is wrong with a single object, a line for each fault. The caller's. */
char *sw_subject_faults(const SwSubject *subject);
/* Why a single collider collides with nothing. */
SwFlaw sw_subject_flaw(const SwSubject *subject);

/* subject_rows.c */
SwRowSource sw_subject_properties(SwSubject *subject);
SwRowSource sw_subject_variables(SwSubject *subject);
