/* The steps of the easel's animation with their times. A click or the arrows choose one, and a drag
 * moves it. A long one scrolls by rows. */
#pragma once

#include "app/textureview/easel.h"

#include <gtk/gtk.h>

GtkWidget *sw_film_strip_new(SwEasel *easel);
