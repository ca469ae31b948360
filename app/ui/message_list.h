/* A virtual list of one-line messages, for the console and for Problems.
 *
 * Signals:
 *   activated (int index)   a row was clicked; only in a list that is SW_MESSAGES_LEAD_SOMEWHERE
 */
#pragma once

#include <adwaita.h>

typedef enum { SW_MESSAGE_PLAIN, SW_MESSAGE_WARNING, SW_MESSAGE_FAULT } SwMessageLevel;

#define SW_TYPE_MESSAGE (sw_message_get_type())
G_DECLARE_FINAL_TYPE(SwMessage, sw_message, SW, MESSAGE, GObject)

/* `step` is 0 for a message that is not from a run. */
SwMessage *sw_message_new(SwMessageLevel level, int step, const char *source, const char *text);

#define SW_TYPE_MESSAGE_LIST (sw_message_list_get_type())
G_DECLARE_FINAL_TYPE(SwMessageList, sw_message_list, SW, MESSAGE_LIST, AdwBin)

typedef enum {
    SW_MESSAGES_FOLLOW_THE_END,
    SW_MESSAGES_LEAD_SOMEWHERE,
    SW_MESSAGES_WRAP, /* Each takes as many lines as it needs. */
} SwMessageListKind;

/* `hint` stands in for the list while it is empty. */
GtkWidget *sw_message_list_new(SwMessageListKind kind, const char *hint);
GListStore *sw_message_list_store(SwMessageList *self); /* Of SwMessage. */
