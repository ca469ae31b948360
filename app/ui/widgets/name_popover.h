/* Asks for a name, and stays open with the reason for as long as it is refused. */
#pragma once

#include "app/ui/widgets/widgets.h"

typedef bool SwNameApply(GtkWidget *anchor, const char *subject, const char *name, SwError *err);

/* `subject` is copied, and handed to `apply`. `name` is there to be typed over. */
void sw_name_popover_show(GtkWidget *anchor, const GdkRectangle *at, const char *subject,
                          const char *name, SwNameApply *apply);
