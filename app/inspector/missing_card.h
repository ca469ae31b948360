/* Names the file or frame that an object needs and the project lacks, and offers another. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_MISSING_CARD (sw_missing_card_get_type())
G_DECLARE_FINAL_TYPE(SwMissingCard, sw_missing_card, SW, MISSING_CARD, GtkBox)

GtkWidget *sw_missing_card_new(SwEditor *editor);
/* Hides while `asset` is NULL. */
void sw_missing_card_show(SwMissingCard *self, const char *asset);
