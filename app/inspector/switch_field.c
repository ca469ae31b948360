#include "app/inspector/field_kinds.h"

#include "app/ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SwSwitchField, sw_switch_field, SW, SWITCH_FIELD, SwField)

struct _SwSwitchField {
    SwField parent_instance;
    GtkWidget *toggle;
};

G_DEFINE_FINAL_TYPE(SwSwitchField, sw_switch_field, SW_TYPE_FIELD)

static bool is_on(SwField *field)
{
    return sw_data_as_bool(sw_field_value(field), false) && !sw_field_is_mixed(field);
}

static void show(SwField *field)
{
    GtkWidget *toggle = SW_SWITCH_FIELD(field)->toggle;
    /* Setting it would cut short the slide that a click has begun. */
    if (gtk_switch_get_active(GTK_SWITCH(toggle)) != is_on(field))
        gtk_switch_set_active(GTK_SWITCH(toggle), is_on(field));
    sw_set_css_class(toggle, "mixed", sw_field_is_mixed(field));
}

static void on_toggled(SwField *field)
{
    bool is_active = gtk_switch_get_active(GTK_SWITCH(SW_SWITCH_FIELD(field)->toggle));
    if (is_active != is_on(field)) sw_field_edit(field, sw_data_bool(is_active), SW_FIELD_OWN_STEP);
}

static void build(SwField *field)
{
    SwSwitchField *self = SW_SWITCH_FIELD(field);
    self->toggle = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "valign",
                                GTK_ALIGN_CENTER, "hexpand", true, NULL);
    sw_set_accessible_name(self->toggle, sw_field_name(field));
    g_signal_connect_swapped(self->toggle, "notify::active", G_CALLBACK(on_toggled), self);
    gtk_box_append(GTK_BOX(self), self->toggle);
}

static void sw_switch_field_class_init(SwSwitchFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_switch_field_init(SwSwitchField *self) {}
