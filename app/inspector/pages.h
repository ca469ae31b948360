/* What the inspector shows below its heading. */
#pragma once

#include "app/inspector/subject.h"

#define SW_TYPE_OBJECT_PAGE (sw_object_page_get_type())
G_DECLARE_FINAL_TYPE(SwObjectPage, sw_object_page, SW, OBJECT_PAGE, GtkBox)

/* Takes `subject`. `panel` has the object commands. */
GtkWidget *sw_object_page_new(SwSubject *subject, GtkWidget *panel);
/* In place. False when the objects need another page. */
bool sw_object_page_update(SwObjectPage *self);
/* The same for a run's values alone. */
bool sw_object_page_follow(SwObjectPage *self);
/* Applies text that is being typed, unless its objects are gone. False when some may be left. */
bool sw_object_page_commit(SwObjectPage *self);
/* Whether it is a page of one object in view, which others of that kind may take over. */
bool sw_object_page_is_reusable(SwObjectPage *self, SwObjectKind *kind);
/* Shows the object of `subject` instead, which stays the caller's. False when that needs another
 * page; this one is of no more use then. */
bool sw_object_page_reuse(SwObjectPage *self, const SwSubject *subject);

/* For a file without rows: its preview and what can be done with it, or why it is broken. */
GtkWidget *sw_file_page_new(SwEditor *editor, const SwDocument *file);

/* Shows during Play, and has the command Keep changes. */
GtkWidget *sw_play_bar_new(SwEditor *editor);

/* An icon, with a title and a note below it, to which more may be appended. */
GtkWidget *sw_page_header_new(GtkWidget *icon, GtkWidget *title, GtkWidget *note);
/* A red label that wraps, to go directly into a page. */
GtkWidget *sw_page_fault_new(const char *text);

#define SW_TYPE_ASSET_CARD (sw_asset_card_get_type())
G_DECLARE_FINAL_TYPE(SwAssetCard, sw_asset_card, SW, ASSET_CARD, GtkBox)

/* The asset that an object places, and how often it is placed. `panel` has the prefab commands. */
GtkWidget *sw_asset_card_new(SwEditor *editor, GtkWidget *panel);
/* Hides while `asset` is NULL. */
void sw_asset_card_show(SwAssetCard *self, const char *asset, int overrides);
