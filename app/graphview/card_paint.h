/* Draws cards, with the origin at their top left corner. */
#pragma once

#include "app/graphview/brush.h"

enum { SW_CARD_RADIUS = 7 };

/* A card that looks as one did before is not drawn again, only reused, and soon as one image. */
void sw_paint_card(SwBrush *brush, GtkSnapshot *out, const SwGraph *graph, const SwCard *card,
                   bool is_selected);
GdkRGBA sw_pin_ink(const SwPin *pin);
SwBounds sw_pin_square(const SwPin *pin, double radius);
