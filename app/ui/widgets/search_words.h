/* What the search fields of the panes and pickers find. */
#pragma once

#include <stdbool.h>

/* Whether `text` holds every word of `search`, in any order and letter case. */
bool sw_search_finds(const char *search, const char *text);
