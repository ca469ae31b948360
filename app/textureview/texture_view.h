/* The tab of a picture: its frames, their outlines and tile settings, its terrains and animations.
 * One view serves whichever picture's tab is in view. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_TEXTURE_VIEW (sw_texture_view_get_type())
G_DECLARE_FINAL_TYPE(SwTextureView, sw_texture_view, SW, TEXTURE_VIEW, AdwBin)

GtkWidget *sw_texture_view_new(SwEditor *editor);
/* A pane that shows `usual`, and in its place the view's own controls while the picture is what is
 * being worked on. */
GtkWidget *sw_texture_view_side_pane_new(SwTextureView *self, GtkWidget *usual);
