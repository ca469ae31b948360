#include "app/graphview/suggestions.h"

#include "core/base/containers.h"
#include "core/graph/formula.h"

#include <glib/gi18n.h>

/* Signs end only at a space, so that ">" is not the whole of ">=". */
static bool ends_word(char beside, const char *word)
{
    return g_ascii_ispunct(*word) ? !beside || beside == ' ' : !g_ascii_isalnum(beside);
}

/* 3 for a whole word, 2 for the start of one, 1 for anywhere else, and 0 for nowhere. */
static int match(const char *text, const char *word)
{
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    int best = 0;
    for (const char *at = strstr(folded, word); at; at = strstr(at + 1, word)) {
        bool starts = at == folded || ends_word(at[-1], word);
        best = MAX(best, starts ? 2 + ends_word(at[strlen(word)], word) : 1);
    }
    return best;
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
    if (!node->role) return g_strdup(node->def->label);
    return g_strdup_printf(node->role == SW_PORT_SET ? _("Set %s") : _("Get %s"), node->port.label);
}

typedef struct {
    const SwBoard *board;
    SwSpot from;
    const char *text;
    char **words;
    SwNewNode *found;
    int *scores;
} Search;

/* A port ranks below the nodes that have the word in their label or as a synonym. */
static int score_port_word(const SwNewNode *node, const char *label, const char *word)
{
    int own = MAX(match(node->port.label, word), match(node->port.input.key, word));
    if (own > 1) return 15 + own;
    return match(label, word) > 1 || match(node->def->label, word) > 1 ||
           match(node->def->port_menu->variant(node->variant).label, word) > 1;
}

/* Negative when a word is missing. */
static int score_node(const Search *search, const SwNewNode *node)
{
    g_autofree char *shown = sw_new_node_label(node), *label = g_utf8_casefold(shown, -1);
    int total = 100 * g_str_equal(label, search->text);
    if (!node->role) total += 5 * g_str_has_prefix(label, search->text);
    for (char **word = search->words; *word; word++) {
        if (!**word) continue;
        int score = node->role ? score_port_word(node, label, *word) : score_word(node->def, *word);
        if (!score) return -1;
        total += score;
    }
    return total;
}

static bool fits(const Search *search, const SwNewNode *node)
{
    const char *key;
    return !search->from.kind || sw_board_find_fit(search->board, search->from, node, &key);
}

static void consider(Search *search, const SwNewNode *node, int least_score)
{
    int score = score_node(search, node), place = 0;
    if (score < least_score || !fits(search, node)) return;
    while (place < arrcount(search->scores) && search->scores[place] >= score) place++;
    arrinsert(search->scores, place, score);
    arrinsert(search->found, place, *node);
}

/* Ports must be asked for by name, unless the node takes the wire only through one of them. */
static void consider_ports(Search *search, const SwNodeDef *def)
{
    int least_score = fits(search, &(SwNewNode){def}) ? 15 : 0;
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
    arrfree(search.scores);
    return search.found;
}

static void offer(SwCompletion **words, const char *typed, const char *word, const char *detail,
                  bool is_function)
{
    if (g_ascii_strncasecmp(word, typed, strlen(typed)) != 0) return;
    /* Functions of one name differ in their signatures, so each is shown. */
    for (int i = 0; !is_function && i < arrcount(*words); i++)
        if (g_str_equal((*words)[i].word, word)) return;
    SwCompletion completion = {word, .is_function = is_function};
    sw_str_copy(completion.detail, sizeof completion.detail, detail);
    /* A word that is complete comes first, so that it is never traded for a longer one. */
    arrinsert(*words, g_str_equal(word, typed) ? 0 : arrcount(*words), completion);
}

static void offer_row(SwCompletion **words, const char *typed, const SwProp *row)
{
    offer(words, typed, row->key, sw_type_name(row->type, row->of).text, false);
}

static SwCompletion *suggest_properties(const char *typed)
{
    SwCompletion *words = NULL;
    const SwProp **rows = sw_formula_properties();
    for (int i = 0; i < arrcount(rows); i++)
        offer_row(&words, typed,
                  &(SwProp){rows[i]->key, sw_property_type(rows[i]), .of = rows[i]->of});
    arrfree(rows);
    return words;
}

static SwCompletion *suggest_names(const SwGraph *graph, int node, int input, const char *typed)
{
    static const char *const keywords[] = {"true", "false", "and", "or", "not"};
    SwCompletion *words = NULL;
    SwName *names = sw_graph_names(graph, node, input);
    for (int i = 0; i < arrcount(names); i++) offer_row(&words, typed, names[i].prop);
    arrfree(names);
    for (int i = 0; i < sw_function_count(); i++)
        offer(&words, typed, sw_function_at(i)->name, sw_function_at(i)->signature, true);
    for (int i = 0; i < SW_COUNT(keywords); i++) offer(&words, typed, keywords[i], "", false);
    return words;
}

SwCompletion *sw_suggest_words(const SwGraph *graph, int node, int input, const char *formula,
                               int caret, int *start)
{
    g_autofree char *before = g_strndup(formula, (size_t)caret);
    SwToken last = {0};
    for (SwToken next; (next = sw_formula_next_token(before, last)).kind != SW_TOKEN_END;)
        last = next;
    *start = last.start;
    if (!last.kind || last.start + last.length != caret) return NULL;
    if (sw_token_is(before, last, ".")) *start = caret;
    if (*start == caret || last.kind == SW_TOKEN_PROPERTY)
        return suggest_properties(before + *start);
    if (last.kind != SW_TOKEN_NAME && last.kind != SW_TOKEN_KEYWORD) return NULL;
    return suggest_names(graph, node, input, before + *start);
}
