/* A virtual list of one-line messages, for the console and for Problems.
 *
 * Signals:
 *   activated (int index)   a row was clicked: once if it is SW_MESSAGES_LEAD_SOMEWHERE, else twice
 */
#pragma once

#include <adwaita.h>

typedef enum { SW_MESSAGE_PLAIN, SW_MESSAGE_WARNING, SW_MESSAGE_FAULT } SwMessageLevel;

#define SW_TYPE_MESSAGE (sw_message_get_type())
G_DECLARE_FINAL_TYPE(SwMessage, sw_message, SW, MESSAGE, GObject)

/* `step` is 0 for a message that is not from a run. */
SwMessage *sw_message_new(SwMessageLevel level, int step, const char *source, const char *text);
int sw_message_step(const SwMessage *self);
SwMessageLevel sw_message_level(const SwMessage *self);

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
/* For a list that is in the order of its steps. */
int sw_message_list_count_until(SwMessageList *self, int step);
/* Dims the messages of later steps, and scrolls to the last of the others. INT_MAX dims none. */
void sw_message_list_set_present(SwMessageList *self, int step);
