/* Plays the easel's animation. It draws only when the frame changes, and never while it is paused
 * or out of sight. Paused, it shows the chosen step. */
#pragma once

#include "app/textureview/easel.h"

#include <gtk/gtk.h>

GtkWidget *sw_animation_preview_new(SwEasel *easel);
