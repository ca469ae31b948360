#include "app/help/manual.h"

#include "app/ui/widgets/search_words.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static GBytes *markdown_of(const char *path)
{
    g_autofree char *resource = g_strconcat(SW_MANUAL_RESOURCES, path, NULL);
    return g_str_has_suffix(path, ".md") ? g_resources_lookup_data(resource, 0, NULL) : NULL;
}

static bool has_page(const char *path)
{
    g_autoptr(GBytes) markdown = markdown_of(path);
    return markdown != NULL;
}

const SwManualPage *sw_manual_page(const char *path)
{
    static GHashTable *pages;
    if (!pages) pages = g_hash_table_new(g_str_hash, g_str_equal);
    SwManualPage *page = g_hash_table_lookup(pages, path);
    if (page) return page;
    g_autoptr(GBytes) markdown = markdown_of(path);
    if (!markdown) return NULL;
    page = sw_manual_page_read(path, g_bytes_get_data(markdown, NULL), g_bytes_get_size(markdown),
                               has_page);
    g_hash_table_insert(pages, page->path, page);
    return page;
}

SwManualPlace sw_manual_find(const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "#", 2);
    const SwManualPage *page = parts[0] ? sw_manual_page(parts[0]) : NULL;
    if (!page || !parts[1]) return (SwManualPlace){page};
    for (int i = 0; i < sw_manual_page_length(page); i++)
        if (g_strcmp0(sw_manual_page_block(page, i)->anchor, parts[1]) == 0)
            return (SwManualPlace){page, i};
    return (SwManualPlace){0};
}

static bool has_row_for(const SwManualPage *home, const char *address)
{
    g_autofree char *link = g_markup_printf_escaped("href=\"%s\"", address);
    for (int i = 0; i < sw_manual_page_length(home); i++) {
        const SwBlock *block = sw_manual_page_block(home, i);
        for (guint c = 0; block->kind == SW_BLOCK_TABLE_ROW && c < block->cells->len; c++)
            if (strstr(block->cells->pdata[c], link)) return true;
    }
    return false;
}

const GPtrArray *sw_manual_contents(void)
{
    static GPtrArray *pages;
    if (pages) return pages;
    pages = g_ptr_array_new();
    const SwManualPage *home = sw_manual_page(SW_MANUAL_HOME);
    /* From the end, since the text above the tables mentions some pages out of turn. */
    for (guint i = home->links->len; i-- > 0;) {
        const char *address = home->links->pdata[i];
        gpointer page = (gpointer)sw_manual_page(address);
        if (page && has_row_for(home, address) && !g_ptr_array_find(pages, page, NULL))
            g_ptr_array_insert(pages, 0, page);
    }
    g_ptr_array_insert(pages, 0, (gpointer)home);
    g_auto(GStrv) names = g_resources_enumerate_children(SW_MANUAL_RESOURCES "docs", 0, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat("docs/", *name, NULL);
        gpointer page = (gpointer)sw_manual_page(path);
        if (page && !g_ptr_array_find(pages, page, NULL)) g_ptr_array_add(pages, page);
    }
    return pages;
}

char *sw_manual_place_title(SwManualPlace place)
{
    const char *text = sw_manual_page_block(place.page, place.block)->text->str;
    return g_strndup(text, strcspn(text, "\t"));
}

char *sw_manual_place_trail(SwManualPlace place)
{
    GString *trail = g_string_new(NULL);
    int level = INT_MAX;
    for (int i = place.block; i >= 0; i--) {
        const SwBlock *block = sw_manual_page_block(place.page, i);
        if (block->kind != SW_BLOCK_HEADING || block->level >= level) continue;
        level = block->level;
        if (i == place.block) continue;
        if (trail->len) g_string_prepend(trail, " › ");
        g_string_prepend(trail, block->text->str);
    }
    return g_string_free(trail, FALSE);
}

typedef enum { IS_TITLE, IS_ROW, IN_TITLE, IN_ROW_TITLE, IN_TEXT, RANK_COUNT } Rank;

static bool reads_as(const char *title, const char *search)
{
    g_autofree char *a = g_utf8_casefold(title, -1), *b = g_utf8_casefold(search, -1);
    return g_str_equal(a, b);
}

/* The manual is English, but nodes and properties are also known by their names in the editor. */
static Rank rank_title(SwManualPlace place, const char *search, Rank same, Rank part)
{
    g_autofree char *title = sw_manual_place_title(place);
    if (!*title) return RANK_COUNT;
    if (reads_as(title, search) || reads_as(_(title), search)) return same;
    return sw_search_finds(search, title) || sw_search_finds(search, _(title)) ? part : RANK_COUNT;
}

static Rank rank_heading(SwManualPlace place, const char *search)
{
    Rank rank = rank_title(place, search, IS_TITLE, IN_TITLE);
    if (rank != RANK_COUNT) return rank;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = place.block; i < sw_manual_page_length(place.page); i++) {
        const SwBlock *block = sw_manual_page_block(place.page, i);
        if (i > place.block && block->kind == SW_BLOCK_HEADING) break;
        g_string_append_c(g_string_append(text, block->text->str), '\n');
    }
    return sw_search_finds(search, text->str) ? IN_TEXT : RANK_COUNT;
}

static Rank rank_place(SwManualPlace place, const char *search)
{
    SwBlockKind kind = sw_manual_page_block(place.page, place.block)->kind;
    if (kind == SW_BLOCK_TABLE_ROW) return rank_title(place, search, IS_ROW, IN_ROW_TITLE);
    return kind == SW_BLOCK_HEADING ? rank_heading(place, search) : RANK_COUNT;
}

GArray *sw_manual_search(const char *search, guint limit)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(SwManualPlace));
    guint ends[RANK_COUNT] = {0}; /* Of each rank's run in `found`. */
    const GPtrArray *pages = sw_manual_contents();
    for (guint p = 0; p < pages->len; p++) {
        SwManualPlace place = {pages->pdata[p]};
        for (; place.block < sw_manual_page_length(place.page); place.block++) {
            Rank rank = rank_place(place, search);
            if (rank == RANK_COUNT) continue;
            g_array_insert_val(found, ends[rank], place);
            for (; rank < RANK_COUNT; rank++) ends[rank]++;
        }
    }
    return g_array_set_size(found, MIN(found->len, limit));
}
