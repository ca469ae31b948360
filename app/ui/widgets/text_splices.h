/* Turns one list of distinct texts into another by small changes, so that a list view keeps the
 * rows that stay, and with them its place and its focus. */
#pragma once

#include <gio/gio.h>

/* Both hold SwTexts, of which `shown` takes references. After each change to `shown`, `model` says
 * that its items changed. */
void sw_texts_splice_toward(GPtrArray *shown, const GPtrArray *wanted, GListModel *model);
/* Puts all of `added` in the place of `removed` texts from `at` on. */
void sw_texts_splice(GPtrArray *shown, guint at, guint removed, const GPtrArray *added,
                     GListModel *model);
