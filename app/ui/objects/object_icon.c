#include "app/ui/objects/object_icon.h"

const char *sw_object_icon_name(SwObjectKind kind)
{
    g_autofree char *name = g_strdup_printf("sw-%s-symbolic", sw_object_type(kind)->key);
    return g_intern_string(name);
}

static const char *joint_icon_name(const SwJoint *joint)
{
    switch (joint->kind) {
    case SW_JOINT_DISTANCE:
        if (joint->spring_hertz > 0) return "sw-spring-symbolic";
        return joint->limit ? "sw-rope-symbolic" : "sw-rod-symbolic";
    case SW_JOINT_SLIDER: return "sw-slider-symbolic";
    case SW_JOINT_WELD: return "sw-weld-symbolic";
    case SW_JOINT_WHEEL: return "sw-wheel-symbolic";
    default: return sw_object_icon_name(SW_JOINT);
    }
}

const char *sw_props_icon_name(const SwProps *props)
{
    return props->kind == SW_JOINT ? joint_icon_name(&props->joint)
                                   : sw_object_icon_name(props->kind);
}

bool sw_item_places_prefab(const SwItem *item)
{
    return sw_file_kind(sw_data_as_text(sw_data_get(item->keys, "asset"), "")) == SW_FILE_PREFAB;
}

void sw_object_icon_show(GtkWidget *image, const SwItem *item, const SwProps *props,
                         bool is_trigger)
{
    const char *icon = sw_props_icon_name(props);
    const char *tint = sw_object_type(props->kind)->key;
    if (props->kind == SW_COLLIDER && (is_trigger || props->collider.trigger)) tint = "trigger";
    bool is_prefab =
        item->document->kind == SW_FILE_PREFAB && item == sw_document_asset(item->document);
    if (is_prefab || sw_item_places_prefab(item)) {
        icon = "sw-prefab-symbolic";
        tint = "prefab";
    }
    if (sw_str_equal(gtk_image_get_icon_name(GTK_IMAGE(image)), icon) &&
        gtk_widget_has_css_class(image, tint))
        return;
    gtk_image_set_from_icon_name(GTK_IMAGE(image), icon);
    gtk_widget_set_css_classes(image, (const char *[]){"object-icon", tint, NULL});
}
