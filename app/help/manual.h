/* The manual that is built into the program: README.md and docs/. A page is read when it is first
 * asked for, and then kept. Needs no display. */
#pragma once

#include "app/help/page.h"

#define SW_MANUAL_RESOURCES "/sw/manual/"
#define SW_MANUAL_HOME "README.md"

/* All zero is nowhere. */
typedef struct {
    const SwManualPage *page;
    int block;
} SwManualPlace;

const SwManualPage *sw_manual_page(const char *path); /* NULL if there is none. */
SwManualPlace sw_manual_find(const char *address);
/* Of SwManualPage: the home page, those that its tables link in that order, and any others. */
const GPtrArray *sw_manual_contents(void);
/* The headings and rows that have every word of `search`, as SwManualPlace, the best first and at
 * most `limit`. A heading stands for the text under it. The caller's. */
GArray *sw_manual_search(const char *search, guint limit);
/* A heading's text, or the first column of a row. The caller's. */
char *sw_manual_place_title(SwManualPlace place);
/* What it is under: "Properties › Sprite". Empty for a page's title. The caller's. */
char *sw_manual_place_trail(SwManualPlace place);
