/* A row of cards, one for each template, with its picture and a line about it. */
#pragma once

#include "app/kit/templates.h"

#include <gtk/gtk.h>

typedef void SwTemplateChosen(GtkWidget *owner, const SwTemplate *template);

/* With `current` the cards are a choice, of which that one is made; without, they are buttons.
 * `width` is a picture's, in px, and `owner` outlives the cards. */
GtkWidget *sw_template_cards_new(const SwTemplate *current, int width, SwTemplateChosen *chosen,
                                 GtkWidget *owner);
