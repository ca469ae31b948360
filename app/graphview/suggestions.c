#include "app/graphview/suggestions.h"

#include "app/graphview/ready_nodes.h"
#include "app/ui/state/translation.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

/* Signs end only at a space, so that ">" is not the whole of ">=". */
static bool ends_word(char beside, const char *word)
{
    if (g_ascii_ispunct(*word)) return !beside || beside == ' ';
    return g_ascii_isspace(beside) || g_ascii_ispunct(beside) || !beside;
}

/* 3 for a whole word, 2 for the start of one, 1 for anywhere else, and 0 for nowhere. */
static int match_as_is(const char *text, const char *word)
{
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    int best = 0;
    for (const char *at = strstr(folded, word); at; at = strstr(at + 1, word)) {
        bool starts = at == folded || ends_word(at[-1], word);
        best = MAX(best, starts ? 2 + ends_word(at[strlen(word)], word) : 1);
    }
    return best;
}

/* English goes on working in every language, since the manual and the files are English. */
static int match(const char *text, const char *word)
{
    const char *translated = sw_translated(text);
    int own = translated == text ? 0 : match_as_is(translated, word),
        english = match_as_is(text, word);
    return MAX(own, english);
}

static int score_word(const SwNodeDef *def, const char *word)
{
    int label = match(def->label, word), synonym = match(def->synonyms, word);
    if (label > 1) return 30 + label;
    if (synonym > 1) return 20 + synonym;
    if (label || match(def->key, word)) return 10;
    return match(sw_category_label(def->category), word) > 1 ? 5 : match(def->help, word) > 1;
}

char *sw_new_node_label(const SwNewNode *node)
{
    if (!node->role) return g_strdup(node->label ? node->label : _(node->def->label));
    return g_strdup_printf(node->role == SW_PORT_SET ? _("Set %s") : _("Get %s"),
                           _(node->port.label));
}

static bool is_call(const SwNewNode *node)
{
    return node->label && node->def->form == SW_FORM_CALL_FUNCTION;
}

const char *sw_new_node_group(const SwNewNode *node)
{
    if (!is_call(node)) return _(sw_category_label(node->def->category));
    return node->presets[1].input ? _("Functions of other graphs") : _("Functions");
}

typedef struct {
    const SwBoard *board;
    SwSpot from;
    const char *text;
    char **words;
    SwNewNode *found;
    int *scores;
} Search;

/* A word that only says what is done, as "set" does, scores below this. */
enum { NAMED = 4 };
enum { TIE_STEPS = 100 };

/* A port ranks below the nodes that have the word in their label or as a synonym. */
static int score_port_word(const SwNewNode *node, const char *label, const char *word)
{
    int own = MAX(match(node->port.label, word), match(node->port.input.key, word));
    if (own > 1) return 15 + own;
    if (match_as_is(label, word) > 1 ||
        match(node->role == SW_PORT_SET ? "set" : "get", word) > 1 ||
        match(node->def->label, word) > 1 ||
        match(node->def->port_menu->variant(node->variant).label, word) > 1)
        return 1;
    /* The help's first word tells what the property does: "Mirrors the picture". */
    const char *help = node->port.input.help;
    return help && strlen(word) > 3 && !g_ascii_strncasecmp(help, word, strlen(word)) ? NAMED : 0;
}

/* The user's own names come before the catalog's words. */
static int score_ready_word(const SwNewNode *node, const char *word)
{
    int name = match_as_is(node->presets[0].text, word);
    if (name) return name > 1 ? 37 + name : 11;
    return match(node->label, word) > 1
               ? 30
               : match(node->detail, word) > 1 || score_word(node->def, word) > 10;
}

/* With nothing typed: the graph's functions, each category with its ready nodes last, and then
 * the functions of other graphs. */
static int score_by_group(const SwNewNode *node)
{
    if (is_call(node)) return node->presets[1].input ? 0 : 2 * SW_CATEGORY_COUNT + 2;
    return 2 * (SW_CATEGORY_COUNT - (int)node->def->category) + (!node->label && !node->role);
}

/* Negative when a word is missing. `best` gets the score of its best word. */
static int score_node(const Search *search, const SwNewNode *node, int *best)
{
    if (!*search->text) return score_by_group(node);
    g_autofree char *shown = sw_new_node_label(node), *label = g_utf8_casefold(shown, -1);
    bool is_plain = !node->role && !node->label;
    g_autofree char *english = g_utf8_casefold(is_plain ? node->def->label : "", -1);
    int total = 100 * (g_str_equal(label, search->text) || g_str_equal(english, search->text));
    if (is_plain)
        total +=
            5 * (g_str_has_prefix(label, search->text) || g_str_has_prefix(english, search->text));
    for (char **word = search->words; *word; word++) {
        if (!**word) continue;
        int score = node->role    ? score_port_word(node, label, *word)
                    : node->label ? score_ready_word(node, *word)
                                  : score_word(node->def, *word);
        if (!score) return -1;
        total += score;
        *best = MAX(*best, score);
    }
    return total;
}

/* A function has no events but its one On call, and only it can return. */
static bool suits_sheet(const SwBoard *board, const SwNodeDef *def)
{
    if (!*board->sheet) return def->form != SW_FORM_ON_CALL && def->form != SW_FORM_RETURN;
    if (def->form != SW_FORM_ON_CALL) return def->kind != SW_NODE_EVENT;
    int function = sw_graph_find_function(board->graph, board->sheet);
    return function >= 0 && board->graph->functions[function].entry < 0;
}

static bool fits(const Search *search, const SwNewNode *node)
{
    const char *key;
    if (!suits_sheet(search->board, node->def)) return false;
    return !search->from.kind || sw_board_find_fit(search->board, search->from, node, &key);
}

/* Of nodes that score alike, the one that lists a word sooner among its synonyms means it more. */
static int synonym_distance(const Search *search, const SwNewNode *node)
{
    const char *word = search->words[0], *synonyms = node->def->synonyms;
    if (!word || !synonyms || node->role || node->label || match(node->def->label, word) > 1)
        return 0;
    const char *at = strstr(synonyms, word);
    return at ? MIN((int)(at - synonyms), TIE_STEPS - 1) : 0;
}

static void consider(Search *search, const SwNewNode *node, int least_score)
{
    int best = 0, score = score_node(search, node, &best), place = 0;
    if (score < 0 || best < least_score || !fits(search, node)) return;
    score = score * TIE_STEPS - synonym_distance(search, node);
    while (place < arrcount(search->scores) && search->scores[place] >= score) place++;
    arrinsert(search->scores, place, score);
    arrinsert(search->found, place, *node);
}

/* Ports must be asked for by name, unless the node takes the wire only through one of them. */
static void consider_ports(Search *search, const SwNodeDef *def)
{
    int least_score = fits(search, &(SwNewNode){def}) ? NAMED : 0;
    for (int variant = 0; variant < def->port_menu->variant_count; variant++) {
        SwPortOffer *offers = def->port_menu->offers(variant);
        for (int i = 0; i < arrcount(offers); i++) {
            if (variant && offers[i].is_common) continue;
            if (offers[i].roles & SW_PORT_SET)
                consider(search, &(SwNewNode){def, variant, SW_PORT_SET, offers[i]}, least_score);
            consider(search, &(SwNewNode){def, variant, SW_PORT_GET, offers[i]}, least_score);
        }
        arrfree(offers);
    }
}

SwNewNode *sw_suggest_nodes(const SwBoard *board, SwSpot from, const char *text)
{
    const SwCatalog *catalog = board->graph->catalog;
    g_autofree char *folded = g_strstrip(g_utf8_casefold(text, -1));
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    Search search = {board, from, folded, words};
    for (int i = 0; i < catalog->count; i++) {
        consider(&search, &(SwNewNode){catalog->nodes[i]}, 0);
        if (catalog->nodes[i]->port_menu) consider_ports(&search, catalog->nodes[i]);
    }
    SwNewNode *ready = sw_ready_nodes(board, from);
    for (int i = 0; i < arrcount(ready); i++) consider(&search, &ready[i], 0);
    arrfree(ready);
    arrfree(search.scores);
    return search.found;
}
