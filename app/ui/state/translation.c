#include "app/ui/state/translation.h"

#include "core/base/wording.h"

#include <glib/gi18n.h>

#define DOMAIN "sparkwire"

static const char *translate(const char *one, const char *many, unsigned long count)
{
    return many ? ngettext(one, many, count) : gettext(one);
}

void sw_translation_start(const char *folder)
{
    if (folder) bindtextdomain(DOMAIN, folder);

    bind_textdomain_codeset(DOMAIN, "UTF-8");
    textdomain(DOMAIN);
    sw_set_translator(translate);
}

/* To gettext the empty text means a translation's header. */
const char *sw_translated(const char *text) { return text && *text ? _(text) : text; }

/* The key of what the user named ends in that name, and our labels are spelled unlike their keys.
 */
const char *sw_prop_label(const SwProp *prop)
{
    if (!prop->label) return prop->key;
    bool is_users = prop->key && g_str_has_suffix(prop->key, prop->label);
    return is_users ? prop->label : _(prop->label);
}

const char *sw_node_title(const SwGraphNode *node)
{
    return node->def && node->title == node->def->label ? _(node->title) : node->title;
}

static char *key_title(const char *context, const char *key)
{
    const char *translated = g_dpgettext2(NULL, context, key);
    char *title = g_strdup(translated);
    if (translated == key) title[0] = g_ascii_toupper(g_strdelimit(title, "_", ' ')[0]);
    return title;
}

char *sw_choice_title(const char *word) { return key_title("choice", word); }

char *sw_exit_title(const SwGraphExit *exit)
{
    return exit->label ? g_strdup(exit->label) : key_title("exit", exit->key);
}
