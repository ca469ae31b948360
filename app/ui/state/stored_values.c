#include "app/ui/state/stored_values.h"

#include "core/project/collider_edits.h"
#include "core/project/object_links.h"
#include "core/project/placed_edits.h"
#include "core/project/relink.h"

#include <glib/gi18n.h>

static SwData *stored_link(SwProject *project, const SwPlaced *placed, const SwProp *prop)
{
    SwText *reference = sw_placed_link(project, placed, 0, prop);
    SwData *value = reference ? NULL : sw_data_null();
    if (reference) sw_data_put(&value, "ref", sw_data_text(reference->chars));
    sw_text_unref(reference);
    return value;
}

static SwData *stored_plain(SwProject *project, const SwPlaced *placed, const SwProp *prop)
{
    SwProps props;
    sw_chain_resolve(project, &placed->layers, &props);
    SwData *value =
        sw_prop_write(prop, sw_prop_get(prop, &props), &sw_project_settings(project)->layers);
    sw_props_clear(&props);
    return value;
}

SwData *sw_stored_property(SwProject *project, SwDocument *document, const char *reference,
                           const SwProp *prop)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return NULL;
    SwData *value =
        (prop->type == SW_TYPE_OBJECT ? stored_link : stored_plain)(project, &placed, prop);
    sw_placed_clear(&placed);
    return value;
}

SwData *sw_stored_variable(SwProject *project, SwDocument *document, const char *reference,
                           const SwVariable *declared, int first_layer)
{
    const SwProp *prop = &declared->prop;
    const SwLayers *layers = &sw_project_settings(project)->layers;
    SwPlaced placed;
    SwData *value = NULL;
    if (sw_placed_find(project, document, reference, &placed))
        value = sw_placed_variable(project, &placed, first_layer, prop->key);
    sw_placed_clear(&placed);
    if (value || declared->value) return value ? value : sw_data_ref(declared->value);
    SwValue empty = sw_variable_start(declared, NULL, &(SwScope){layers});
    value = sw_prop_write(prop, empty, layers);
    sw_value_unref(prop->type, empty);
    return value;
}

bool sw_store_property(SwProject *project, SwDocument *document, const char *reference,
                       const char *key, SwData *value, SwError *err)
{
    SwItem *item =
        sw_str_equal(key, "shape") ? sw_edit_placed_item(project, document, reference) : NULL;
    if (!item) return sw_edit_set_placed(project, document, reference, key, value, err);
    bool is_set = sw_edit_set_shape(project, item, value, err);
    if (sw_override_is_empty(item)) sw_edit_remove(project, item);
    return is_set;
}

char *sw_prop_full_label(SwObjectKind kind, const SwProp *prop)
{
    const char *pair = prop->pair;
    for (int i = 1; !pair && i < sw_props_count(kind); i++)
        if (sw_str_equal(sw_props_row(kind, i)->key, prop->key))
            pair = sw_props_row(kind, i - 1)->pair;
    return pair ? g_strdup_printf("%s %s", _(pair), _(prop->label)) : g_strdup(_(prop->label));
}
