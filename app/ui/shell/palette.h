/* Finds and runs any command by its name. It lies over the whole window, hidden until it opens. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_PALETTE (sw_palette_get_type())
G_DECLARE_FINAL_TYPE(SwPalette, sw_palette, SW, PALETTE, AdwBin)

GtkWidget *sw_palette_new(void);
void sw_palette_toggle(SwPalette *self);
void sw_palette_close(SwPalette *self);
