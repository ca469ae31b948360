/* The Tests page of the bottom drawer: the project's replays, and how each of them fared. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_TESTS_PAGE (sw_tests_page_get_type())
G_DECLARE_FINAL_TYPE(SwTestsPage, sw_tests_page, SW, TESTS_PAGE, GtkBox)

/* Its commands go on `owner`, a widget around it that is in view even when the page is not. */
GtkWidget *sw_tests_page_new(SwEditor *editor, GtkWidget *owner);
