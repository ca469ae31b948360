/* One page of the manual, read from Markdown into a flat run of blocks. Needs no display. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SW_BLOCK_HEADING,
    SW_BLOCK_PARAGRAPH,
    SW_BLOCK_CODE,
    SW_BLOCK_PICTURE,
    SW_BLOCK_TABLE_HEAD,
    SW_BLOCK_TABLE_ROW,
    SW_BLOCK_RULE,
} SwBlockKind;

typedef struct {
    SwBlockKind kind;
    int level;        /* Of a heading, from 1. */
    int depth;        /* How many lists and quotes it is in. */
    char *bullet;     /* On the first block of a list's item, else NULL. */
    GPtrArray *cells; /* A GtkLabel's markup for each column; one outside tables. */
    GString *text;    /* Plain, with a tab after each column. Of a picture, its description. */
    char *anchor;     /* Of a heading, as GitHub spells it. */
    char *key;        /* Its first code span, or NULL. */
    char *picture;    /* A path in the manual. */
    int width;        /* Of a picture in px; 0 for its own. */
} SwBlock;

/* Paths count from the top of the source tree: "docs/editor.md". An address is a path, and perhaps
 * "#" and an anchor. */
typedef struct {
    char *path;
    GArray *blocks;   /* Of SwBlock. */
    GPtrArray *links; /* The address of each link that is not a web address, in order. */
} SwManualPage;

/* A link to a file for which `has_page` is false is left as plain text. */
SwManualPage *sw_manual_page_read(const char *path, const char *markdown, size_t size,
                                  bool (*has_page)(const char *path));
void sw_manual_page_free(SwManualPage *page);

static inline int sw_manual_page_length(const SwManualPage *page) { return (int)page->blocks->len; }

static inline const SwBlock *sw_manual_page_block(const SwManualPage *page, int index)
{
    return &g_array_index(page->blocks, SwBlock, index);
}

const char *sw_manual_page_title(const SwManualPage *page); /* Its first heading, else its path. */
/* The nearest heading at or before a block, or -1. */
int sw_manual_page_heading_of(const SwManualPage *page, int index);
