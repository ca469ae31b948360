/* Collapsible sections of rows, built from property rows alone: each row goes under its
 * `section`, pairs share a line, and rows show only while they apply. */
#pragma once

#include "app/inspector/field.h"

/* What a row shows. All zero is the row's default. */
typedef struct {
    SwData *value;      /* Taken over. */
    bool is_mixed;      /* Several objects differ. */
    bool is_override;   /* Gets the dot and the reset button. */
    bool is_faulty;     /* The file has a wrong value, which the reset button removes. */
    bool can_apply;     /* Its dot is a button, which offers to apply it to an asset. */
    const char *holder; /* For an object-typed row of one object in view, its reference. */
    /* The file that gives the value. The row cannot be edited then, and has a button to that. */
    const SwDocument *given_by;
} SwRowState;

typedef struct {
    /* As for a field. A NULL value, from the reset button, removes the key. */
    SwFieldApply *apply;
    /* May be NULL, and then rows show what the holder has. */
    SwRowState (*read)(const SwProp *prop, gpointer user);
    /* What an automatic number amounts to, or NaN. May be NULL. */
    double (*automatic)(const SwProp *prop, gpointer user);
    gpointer user;
    /* For a row that can be applied: its one or two properties, and where to show the offer. */
    void (*offer)(const SwProp *props, int count, GtkWidget *anchor, const GdkRectangle *at,
                  gpointer user);
    /* Whether a row that applies is of no use all the same. May be NULL. */
    bool (*hides)(const SwProp *prop, gpointer user);
} SwRowSource;

#define SW_TYPE_SECTIONS (sw_sections_get_type())
G_DECLARE_FINAL_TYPE(SwSections, sw_sections, SW, SECTIONS, GtkBox)

/* It does not scroll by itself. Copies `source`. */
GtkWidget *sw_sections_new(SwEditor *editor, const SwRowSource *source);
/* The rows must outlive the widget. Those without a `section` go under `heading`. */
void sw_sections_add_table(SwSections *self, SwPropTable table, const char *heading);
/* Brings every row up to date in place. `holder` is the struct that the rows describe, and is not
 * kept. Call it once the rows are added, and after each change. */
void sw_sections_update(SwSections *self, const void *holder);
/* The same while only values change, many times a second: a row that is right is left alone. */
void sw_sections_follow(SwSections *self, const void *holder);
/* Applies text that is being typed. False when some is refused, and stays. */
bool sw_sections_commit(SwSections *self);
/* Folds what has been folded on other pages since this one was made. */
void sw_sections_show_folding(SwSections *self);
