/* The kinds of field, and what they need of their base. Others use field.h. */
#pragma once

#include "app/inspector/field.h"

GType sw_number_field_get_type(void);
GType sw_switch_field_get_type(void);
GType sw_color_field_get_type(void);
GType sw_layers_field_get_type(void);
GType sw_lines_field_get_type(void);
GType sw_list_field_get_type(void);
GType sw_picker_field_get_type(void);
GType sw_points_field_get_type(void);
GType sw_object_field_get_type(void);

SwEditor *sw_field_editor(SwField *self);
const SwProp *sw_field_prop(SwField *self);
const SwLayers *sw_field_layers(SwField *self);
bool sw_field_is_mixed(SwField *self);
double sw_field_automatic(SwField *self);
/* "Position X" for half of a pair, else the row's label. */
const char *sw_field_name(SwField *self);
/* Makes it half of a pair, which shows its own short label inside it. */
void sw_field_join_pair(SwField *self, const char *pair, bool is_second);

/* For a number whose row has `unit_of`. The text must outlive the field. */
void sw_field_set_unit(SwField *self, const char *unit);
/* Says whose property an object's field shows, which lets it be picked by a click. Takes NULL. */
void sw_object_field_set_holder(SwField *field, const char *reference);

typedef enum {
    SW_FIELD_OWN_STEP,
    SW_FIELD_JOINED_STEP, /* For a key that repeats. */
} SwFieldStep;

/* A whole edit. Takes `value`. False when it was refused, which the user has been told. */
bool sw_field_edit(SwField *self, SwData *value, SwFieldStep step);
/* Part of a step that is open. Takes `value`. False when it was refused, with the cause in `err`.
 */
bool sw_field_change(SwField *self, SwData *value, SwError *err);
/* An edit that lasts. Changes are ignored once it has been cancelled. */
void sw_field_begin_drag(SwField *self);
void sw_field_drag_to(SwField *self, SwData *value);
void sw_field_end_drag(SwField *self);
void sw_field_refuse(SwField *self, const SwError *err);
void sw_field_finish(SwField *self); /* Emits "finished". */

/* A field that is typed into: text as it is, and numbers as a subclass. */
#define SW_TYPE_TEXT_FIELD (sw_text_field_get_type())
G_DECLARE_DERIVABLE_TYPE(SwTextField, sw_text_field, SW, TEXT_FIELD, SwField)

struct _SwTextFieldClass {
    SwFieldClass parent_class;
    char *(*print)(SwField *self); /* The caller frees it. */
    SwData *(*parse)(SwField *self, const char *text, SwError *err);
};

GtkWidget *sw_text_field_frame(SwField *self); /* The box around the text. */
GtkText *sw_text_field_text(SwField *self);
bool sw_text_field_is_typing(SwField *self); /* It holds text that is not applied yet. */
