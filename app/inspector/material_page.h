/* What the inspector shows of a material: its picture, the preset that it matches and its rows. */
#pragma once

#include "app/inspector/sections.h"

#define SW_TYPE_MATERIAL_PAGE (sw_material_page_get_type())
G_DECLARE_FINAL_TYPE(SwMaterialPage, sw_material_page, SW, MATERIAL_PAGE, GtkBox)

/* For a file that is not broken. */
GtkWidget *sw_material_page_new(SwEditor *editor, SwDocument *file);
/* In place. False when the file needs another page. */
bool sw_material_page_update(SwMaterialPage *self);
/* Applies text that is being typed, unless the file is gone. */
void sw_material_page_commit(SwMaterialPage *self);
