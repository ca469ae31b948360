/* The few words of core/ and runtime/ that the editor shows in the user's language, such as the
 * names of undo steps. Games and the command line set no translator and keep the English. The
 * tables of nodes and properties need no marks: po/table_texts.c lists their texts. */
#pragma once

/* These only mark a text, for the editor to translate where it shows it. */
#define SW_N_(text) text
#define SW_NC_(context, text) text

/* As ngettext(), but `many` may be NULL. What it returns lasts. */
typedef const char *SwTranslator(const char *one, const char *many, unsigned long count);

void sw_set_translator(SwTranslator *translate); /* Before any thread is started. */
/* Never for what is stored, or what a run can notice. */
const char *sw_words(const char *text) __attribute__((format_arg(1)));
const char *sw_counted_words(const char *one, const char *many, int count)
    __attribute__((format_arg(1), format_arg(2)));
