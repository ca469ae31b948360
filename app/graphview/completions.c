#include "app/graphview/completions.h"

#include "app/ui/state/translation.h"
#include "core/base/containers.h"
#include "core/graph/formula.h"

#include <glib/gi18n.h>

/* By its start, or by that of a later part: "speed" finds max_speed. 0 is best; -1 is no match. */
static int rank(const char *word, const char *typed)
{
    if (g_str_equal(word, typed)) return 0;
    size_t length = strlen(typed);
    if (g_ascii_strncasecmp(word, typed, length) == 0) return 1;
    for (const char *part = word; length > 1 && (part = strchr(part, '_')); part++)
        if (g_ascii_strncasecmp(part + 1, typed, length) == 0) return 2;
    return -1;
}

/* A word that is complete comes first, so that it is never traded for a longer one. */
static void offer(SwCompletion **words, const char *typed, SwCompletion completion,
                  const char *detail)
{
    int own = rank(completion.word, typed), place = 0;
    if (own < 0) return;
    while (place < arrcount(*words) && rank((*words)[place].word, typed) <= own) place++;
    sw_str_copy(completion.detail, sizeof completion.detail, detail);
    arrinsert(*words, place, completion);
}

static SwCompletion *suggest_properties(const char *typed)
{
    SwCompletion *words = NULL;
    const SwProp **rows = sw_formula_properties();
    for (int i = 0; i < arrcount(rows); i++)
        offer(&words, typed, (SwCompletion){rows[i]->key, sw_translated(rows[i]->help)},
              _(sw_type_name(sw_property_type(rows[i]), rows[i]->of).text));
    arrfree(rows);
    return words;
}

static const char *help_of(SwName name)
{
    if (name.prop->help) return sw_translated(name.prop->help);
    if (name.kind == SW_NAME_ARGUMENT) return _("An input of this function.");
    if (name.kind == SW_NAME_VARIABLE) return _("A variable of this behavior.");
    return name.kind == SW_NAME_PROJECT_VARIABLE ? _("A variable of the project.") : NULL;
}

static SwCompletion *suggest_names(const SwGraph *graph, int node, int input, const char *typed)
{
    static const char *const keywords[] = {"true", "false", "and", "or", "not"};
    SwCompletion *words = NULL;
    SwName *names = sw_graph_names(graph, node, input);
    for (int i = 0; i < arrcount(names); i++)
        offer(&words, typed, (SwCompletion){names[i].prop->key, help_of(names[i])},
              _(sw_type_name(names[i].prop->type, names[i].prop->of).text));
    arrfree(names);
    for (int i = 0; i < sw_function_count(); i++) {
        const SwFunction *function = sw_function_at(i);
        offer(&words, typed, (SwCompletion){function->name, _(function->help), .is_function = true},
              function->signature + strlen(function->name));
    }
    for (int i = 0; i < SW_COUNT(keywords); i++)
        offer(&words, typed, (SwCompletion){keywords[i]}, "");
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

static void offer_tags(SwCompletion **words, const char *typed, const SwData *tags,
                       GHashTable *seen)
{
    for (int i = 0; i < sw_data_count(tags); i++) {
        const char *tag = sw_data_as_text(sw_data_at(tags, i), NULL);
        if (tag && g_hash_table_add(seen, (gpointer)tag))
            offer(words, typed, (SwCompletion){tag}, _("a tag"));
    }
}

SwCompletion *sw_suggest_tags(SwProject *project, const char *typed)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    SwCompletion *words = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwDocument *document = sw_project_require(project, path, NULL);
        for (SwItem *item = document ? document->root : NULL; item;
             item = sw_item_next(item, document->root))
            offer_tags(&words, typed, sw_data_get(item->keys, "tags"), seen);
    }
    return words;
}

/* The first row with enough arguments, else the last of that name. */
static const SwFunction *find_function(const char *formula, SwToken name, int argument)
{
    const SwFunction *found = NULL;
    for (int i = 0; i < sw_function_count(); i++) {
        if (!sw_token_is(formula, name, sw_function_at(i)->name)) continue;
        found = sw_function_at(i);
        if (sw_function_argument_count(found) > argument) break;
    }
    return found;
}

const SwFunction *sw_function_around(const char *formula, int caret)
{
    struct Bracket {
        SwToken before;
        int commas;
    } *open = NULL;
    SwToken last = {0};
    for (SwToken next; (next = sw_formula_next_token(formula, last)).kind && next.start < caret;
         last = next) {
        if (sw_token_is(formula, next, "(")) arrput(open, ((struct Bracket){last}));
        if (arrcount(open) && sw_token_is(formula, next, ",")) arrlast(open).commas++;
        if (arrcount(open) && sw_token_is(formula, next, ")")) (void)arrpop(open);
    }
    const SwFunction *found = NULL;
    for (int i = arrcount(open) - 1; !found && i >= 0; i--)
        found = find_function(formula, open[i].before, open[i].commas);
    arrfree(open);
    return found;
}
