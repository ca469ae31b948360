#include "app/ui/object_icon.h"

const char *sw_object_icon_name(SwObjectKind kind)
{
    g_autofree char *name = g_strdup_printf("sw-%s-symbolic", sw_object_type(kind)->key);
    return g_intern_string(name);
}

bool sw_item_places_prefab(const SwItem *item)
{
    return sw_file_kind(sw_data_as_text(sw_data_get(item->keys, "asset"), "")) == SW_FILE_PREFAB;
}

void sw_object_icon_show(GtkWidget *image, const SwItem *item, const SwProps *props,
                         bool is_trigger)
{
    const char *icon = sw_object_icon_name(props->kind);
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
