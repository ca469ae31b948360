#include "app/ui/widgets/search_words.h"

#include <glib.h>

bool sw_search_finds(const char *search, const char *text)
{
    if (!*search) return true;
    g_autofree char *folded_search = g_utf8_casefold(search, -1);
    g_autofree char *folded_text = g_utf8_casefold(text, -1);
    g_auto(GStrv) words = g_strsplit(folded_search, " ", -1);
    for (char **word = words; *word; word++)
        if (!strstr(folded_text, *word)) return false;
    return true;
}
