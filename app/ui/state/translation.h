/* The editor's language, and the words of the tables in it. What the user named stays as it is. */
#pragma once

#include "core/graph/graph.h"

/* `folder` has LANGUAGE/LC_MESSAGES/sparkwire.mo; NULL is the system's. */
void sw_translation_start(const char *folder);

const char *sw_translated(const char *text);   /* As _(), and takes NULL and "" too. */
const char *sw_prop_label(const SwProp *prop); /* Its key if it has none. */
const char *sw_node_title(const SwGraphNode *node);
/* Our own keys read as labels, "top_left" as "Top left". For g_free(). */
char *sw_choice_title(const char *word);
char *sw_exit_title(const SwGraphExit *exit);
