#include "core/graph/variables.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"

static const char *const KEYS[] = {"type",  "of",   "file",     "value", "choices",
                                   "saved", "kept", "internal", "help",  NULL};

const char *const sw_variable_types[] = {"number", "bool",  "text", "color", "object",
                                         "asset",  "layer", "list", NULL};
const char *const sw_item_types[] = {"number", "bool",  "text",  "color",
                                     "object", "asset", "layer", NULL};

bool sw_variable_name_is_valid(const char *name)
{
    static const char *const reserved[] = {"and", "or", "not", "true", "false", NULL};
    if (!*name || (*name >= '0' && *name <= '9') || sw_str_index(reserved, name) >= 0) return false;
    for (; *name; name++) {
        char letter = (char)(*name | 0x20);
        bool is_digit = *name >= '0' && *name <= '9';
        bool is_letter = (letter >= 'a' && letter <= 'z') || (unsigned char)*name >= 0x80;
        if (!is_letter && !is_digit && *name != '_') return false;
    }
    return true;
}

bool sw_variable_name_check(const char *name, SwError *err)
{
    return sw_variable_name_is_valid(name) ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0,
                        "a name has only letters, digits and _, begins with no digit, and is "
                        "none of and, or, not, true, false");
}

bool sw_variable_allows(const SwProp *variable, SwValue value)
{
    return !variable->choices || sw_str_index(variable->choices, sw_text_chars(value.text)) >= 0;
}

int sw_choices_find(const SwData *choices, const SwData *choice)
{
    for (int i = 0; i < sw_data_count(choices); i++)
        if (sw_data_equal(sw_data_at(choices, i), choice)) return i;
    return -1;
}

void sw_choices_add(SwData **choices, const char *choice)
{
    for (int i = 0; i < sw_data_count(*choices); i++)
        if (sw_str_equal(sw_data_as_text(sw_data_at(*choices, i), NULL), choice)) return;
    sw_data_append(choices, sw_data_text(choice));
}

static bool read_type(const SwData *declaration, const char *key, SwType *type, SwError *err)
{
    const SwData *data = sw_data_get(declaration, key);
    *type = data ? sw_type_from_key(sw_data_as_text(data, "")) : SW_TYPE_NUMBER;
    if (*type) return true;
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", sw_data_line(data),
                        "\"%s\": %s is not one of number, bool, text, color, object, asset, "
                        "layer, list",
                        key, sw_data_summary(data).text);
}

static bool read_file_kind(const SwData *data, SwProp *prop, SwError *err)
{
    if (!data) return true;
    for (SwFileKind kind = SW_FILE_SCENE; kind <= SW_FILE_FONT; kind++)
        if (sw_str_equal(sw_file_kind_label(kind), sw_data_as_text(data, NULL)))
            prop->file_kind = kind;
    return (prop->file_kind && (prop->type == SW_TYPE_ASSET || prop->of == SW_TYPE_ASSET)) ||
           sw_error_set(err, SW_ERROR_TYPE, "", data->line,
                        "\"file\" is a kind such as scene, prefab, picture or sound, on a "
                        "variable of assets");
}

static bool read_choices(const SwData *data, SwProp *prop, SwError *err)
{
    if (!data) return true;
    bool fits = data->kind == SW_DATA_LIST && prop->type == SW_TYPE_TEXT;
    for (int i = 0; i < data->count; i++) fits &= sw_data_is(sw_data_at(data, i), SW_DATA_TEXT);
    if (!fits)
        return sw_error_set(err, SW_ERROR_TYPE, "", data->line,
                            "\"choices\" is a list of texts, on a variable of type text");
    if (!data->count) return true;
    const char **choices = sw_alloc((size_t)(data->count + 1) * sizeof *choices);
    for (int i = 0; i < data->count; i++) choices[i] = sw_data_as_text(sw_data_at(data, i), "");
    prop->choices = choices;
    prop->initial.text = choices[0];
    return true;
}

static bool read_declaration(const SwData *data, const SwLayers *layers, SwVariable *variable,
                             SwError *err)
{
    SwProp *prop = &variable->prop;
    if (!sw_variable_name_is_valid(prop->key))
        return sw_error_set(err, SW_ERROR_RANGE, "", data->line,
                            "a name has only letters, digits and _, and begins with no digit");
    if (data->kind != SW_DATA_MAP)
        return sw_error_set(err, SW_ERROR_TYPE, "", data->line,
                            "expected {\"type\": ..., \"value\": ...}, found %s",
                            sw_data_summary(data).text);
    if (!read_type(data, "type", &prop->type, err)) return false;
    if (prop->type == SW_TYPE_LIST && !read_type(data, "of", &prop->of, err)) return false;
    if (prop->of == SW_TYPE_LIST)
        return sw_error_set(err, SW_ERROR_TYPE, "", data->line, "lists do not nest");
    if (!read_file_kind(sw_data_get(data, "file"), prop, err)) return false;
    if (!read_choices(sw_data_get(data, "choices"), prop, err)) return false;

    variable->saved = sw_data_as_bool(sw_data_get(data, "saved"), false);
    variable->kept = sw_data_as_bool(sw_data_get(data, "kept"), false);
    variable->internal = sw_data_as_bool(sw_data_get(data, "internal"), false);
    prop->help = sw_data_as_text(sw_data_get(data, "help"), NULL);
    variable->value = sw_data_get(data, "value");
    if (!variable->value) return true;
    SwProp as_value = *prop;
    as_value.key = "value";
    SwValue value;
    if (!sw_prop_read(&as_value, variable->value, &(SwScope){layers}, &value, err)) return false;
    sw_value_unref(prop->type, value);
    return true;
}

SwVariables sw_variables_read(const char *file, const SwData *data, const SwLayers *layers,
                              SwFaults *faults)
{
    return sw_declarations_read(file, "variable", data, layers, faults);
}

SwVariables sw_declarations_read(const char *file, const char *noun, const SwData *data,
                                 const SwLayers *layers, SwFaults *faults)
{
    SwVariables variables = {0};
    if (!sw_data_expect(data, SW_DATA_MAP, file, "variables", faults)) return variables;
    variables.source = sw_data_ref(data);
    for (int i = 0; i < data->count; i++) {
        const char *name = sw_data_key_at(data, i);
        SwVariable variable = {.prop = {.key = name, .label = name}};
        SwError err;
        if (read_declaration(sw_data_at(data, i), layers, &variable, &err)) {
            sw_data_warn_unknown(sw_data_at(data, i), KEYS, file, faults);
            arrput(variables.items, variable);
            variables.count++;
            continue;
        }
        free((void *)variable.prop.choices);
        sw_str_copy(err.file, sizeof err.file, file);
        sw_error_prefix(&err, "%s \"%s\": ", noun, name);
        sw_faults_add(faults, &err);
    }
    return variables;
}

void sw_variables_free(SwVariables *variables)
{
    for (int i = 0; i < variables->count; i++) free((void *)variables->items[i].prop.choices);
    arrfree(variables->items);
    sw_data_unref(variables->source);
    *variables = (SwVariables){0};
}

int sw_variables_find(const SwVariables *variables, const char *name)
{
    for (int i = 0; i < variables->count; i++)
        if (sw_str_equal(variables->items[i].prop.key, name)) return i;
    return -1;
}

SwValue sw_variable_start(const SwVariable *variable, const SwData *own, const SwScope *scope)
{
    SwValue value;
    if (own && sw_prop_read(&variable->prop, own, scope, &value, NULL)) return value;
    if (variable->value && sw_prop_read(&variable->prop, variable->value, scope, &value, NULL))
        return value;
    return sw_prop_initial(&variable->prop);
}

SwData *sw_variables_canonical(const SwData *data)
{
    if (!sw_data_is(data, SW_DATA_MAP)) return sw_data_ref(data);
    SwData *saved = NULL;
    for (int i = 0; i < data->count; i++)
        sw_data_put_new(&saved, sw_text_ref(data->members[i].key),
                        sw_data_ordered(sw_data_at(data, i), KEYS));
    return saved;
}
