/* A popover that picks one entry of a list, by pointer or by keys, with a search field. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

typedef struct {
    const char *value; /* What picking it reports; may be NULL. */
    const char *label;
    const char *detail; /* Dim, after the label; searched too. */
    const char *icon;
    bool is_asset;  /* `value` gets a thumbnail. */
    bool is_pinned; /* Stays whatever is searched for. */
    bool is_disabled;
    /* Stands for a new name: it shows and reports what is searched for, unless an entry has that.
     */
    bool takes_search;
    void (*run)(SwEditor *editor); /* Makes it a command, which reports no value. */
    const char *words;             /* Searched, and not shown. */
    const char *help;              /* A dim line below the label; searched too. */
} SwPickerEntry;

/* Called once the picker has closed, with the widget that it was shown on. */
typedef void SwPicked(GtkWidget *anchor, const char *value);

#define SW_TYPE_PICKER (sw_picker_get_type())
G_DECLARE_FINAL_TYPE(SwPicker, sw_picker, SW, PICKER, GtkPopover)

/* `search_name` is NULL for a list that is too short to search. */
SwPicker *sw_picker_new(SwEditor *editor, const char *search_name, SwPicked *picked);
void sw_picker_add(SwPicker *self, const SwPickerEntry *entry); /* Copies it. */
/* An entry for a file or a frame. With `refusal` it is greyed out, and says that. */
void sw_picker_add_asset(SwPicker *self, const char *asset, const char *refusal);
/* An entry below the list, which stays in sight however long that is. One at most. */
void sw_picker_add_footer(SwPicker *self, const SwPickerEntry *entry);
/* Text above the list, for a choice that needs explaining. */
void sw_picker_add_question(SwPicker *self, const char *text);
/* Widens it for the labels that it has by now, within reason. */
void sw_picker_fit_labels(SwPicker *self);
/* Starts on the entry whose value is `current`, and frees itself once it is closed. */
void sw_picker_show(SwPicker *self, GtkWidget *anchor, const GdkRectangle *at, const char *current);
