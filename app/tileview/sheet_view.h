/* The painter's sheet with its frames, from which a click or a drag picks a stamp. It scrolls. */
#pragma once

#include "app/tileview/painter.h"

#include <gtk/gtk.h>

#define SW_TYPE_SHEET_VIEW (sw_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(SwSheetView, sw_sheet_view, SW, SHEET_VIEW, GtkDrawingArea)

GtkWidget *sw_sheet_view_new(SwTilePainter *painter);
void sw_sheet_view_zoom(SwSheetView *self, bool is_inward);
