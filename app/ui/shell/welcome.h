/* The window's content while no project is open.
 *
 * Signals:
 *   open (const char *folder)   a recent project was chosen
 */
#pragma once

#include "app/ui/shell/template_cards.h"

#include <adwaita.h>

#define SW_TYPE_WELCOME (sw_welcome_get_type())
G_DECLARE_FINAL_TYPE(SwWelcome, sw_welcome, SW, WELCOME, AdwBin)

/* `window` has the "window." commands, and is given to `chosen` when a card is clicked. */
GtkWidget *sw_welcome_new(GtkWidget *window, SwTemplateChosen *chosen);
