/* Keeps the editor's unsaved edits in a journal (core/project/journal.h), for after a crash. */
#pragma once

#include "app/ui/state/editor.h"

char *sw_journal_root(void); /* In the user's state folder. The caller g_free()s it. */

/* Also finishes a save that was cut off. */
void sw_editor_journal_attach(SwEditor *editor);
/* Returns once the journal holds every edit, or with false when it cannot. */
bool sw_editor_journal_flush(SwEditor *editor);
/* For when the user has saved the edits, or has agreed to lose them. */
void sw_editor_journal_discard(SwEditor *editor);
