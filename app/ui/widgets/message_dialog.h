#pragma once

#include <adwaita.h>

/* As adw_message_dialog_new(), without its layout warnings under libadwaita 1.7. */
GtkWidget *sw_message_dialog_new(GtkWindow *parent, const char *heading, const char *body);
