#include "app/graphview/suggestions.h"

#include "app/graphview/board_edits.h"
#include "core/base/containers.h"
#include "core/graph/formula_text.h"

/* 3 for a whole word, 2 for the start of one, 1 for anywhere else, and 0 for nowhere. */
static int match(const char *text, const char *word)
{
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    int best = 0;
    for (const char *at = strstr(folded, word); at; at = strstr(at + 1, word)) {
        bool starts = at == folded || !g_ascii_isalnum(at[-1]);
        best = MAX(best, starts ? 2 + !g_ascii_isalnum(at[strlen(word)]) : 1);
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

/* Negative when a word is missing. */
static int score_node(const SwNodeDef *def, const char *search)
{
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    g_autofree char *label = g_utf8_casefold(def->label, -1);
    int total = 100 * g_str_equal(label, search) + 5 * g_str_has_prefix(label, search);
    for (int i = 0; words[i]; i++) {
        int score = *words[i] ? score_word(def, words[i]) : 0;
        if (*words[i] && !score) return -1;
        total += score;
    }
    return total;
}

const SwNodeDef **sw_suggest_nodes(const SwBoard *board, SwSpot from, const char *search)
{
    const SwCatalog *catalog = board->graph->catalog;
    g_autofree char *folded = g_strstrip(g_utf8_casefold(search, -1));
    const SwNodeDef **found = NULL;
    int *scores = NULL;
    for (int i = 0; i < catalog->count; i++) {
        const SwNodeDef *def = catalog->nodes[i];
        const char *key;
        int score = score_node(def, folded), place = 0;
        if (score < 0 || (from.kind && !sw_board_find_fit(board, from, def, &key))) continue;
        while (place < arrcount(scores) && scores[place] >= score) place++;
        arrinsert(scores, place, score);
        arrinsert(found, place, def);
    }
    arrfree(scores);
    return found;
}

static void offer(SwCompletion **words, const char *typed, const char *word, const char *detail,
                  bool is_function)
{
    if (g_ascii_strncasecmp(word, typed, strlen(typed)) != 0) return;
    for (int i = 0; i < arrcount(*words); i++)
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
    for (int i = 0; i < arrcount(rows); i++) offer_row(&words, typed, rows[i]);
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
