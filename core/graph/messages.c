#include "core/graph/messages.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"

static const char *const FIELD_KEYS[] = {"type", "of", NULL};

bool sw_message_name_is_valid(const char *name, SwError *err)
{
    return *name || sw_error_set(err, SW_ERROR_MISSING, "", 0, "a message needs a name");
}

bool sw_message_field_name_is_valid(const char *name, SwError *err)
{
    static const char *const ports[] = {"message", "object", "sender", "if_busy", NULL};
    if (sw_str_index(ports, name) >= 0)
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0,
                            "the nodes that send and hear a message have a port \"%s\" already",
                            name);
    return sw_variable_name_check(name, err);
}

static bool has_room(const SwData *fields, SwError *err)
{
    return sw_data_count(fields) < SW_MAX_MESSAGE_FIELDS ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0, "it is past the limit of %d fields",
                        SW_MAX_MESSAGE_FIELDS);
}

/* As a variable would be declared. */
static SwData *declaration_of(const SwData *field)
{
    SwData *declaration = sw_data_map();
    declaration->line = field->line;
    bool is_bare = field->kind != SW_DATA_MAP;
    sw_data_put(&declaration, "type", sw_data_ref(is_bare ? field : sw_data_get(field, "type")));
    sw_data_put(&declaration, "of", sw_data_ref(sw_data_get(field, "of")));
    return declaration;
}

static SwVariables read_fields(const char *file, const SwData *data, SwFaults *faults)
{
    SwData *declarations = NULL;
    for (int i = 0; i < data->count; i++) {
        const char *name = sw_data_key_at(data, i);
        const SwData *field = sw_data_at(data, i);
        SwError err;
        if (sw_message_field_name_is_valid(name, &err) && has_room(declarations, &err)) {
            if (field->kind == SW_DATA_MAP) sw_data_warn_unknown(field, FIELD_KEYS, file, faults);
            sw_data_put(&declarations, name, declaration_of(field));
            continue;
        }
        sw_str_copy(err.file, sizeof err.file, file);
        err.line = field->line;
        sw_error_prefix(&err, "field \"%s\": ", name);
        sw_faults_add(faults, &err);
    }
    SwVariables fields = sw_declarations_read(file, "field", declarations, NULL, faults);
    sw_data_unref(declarations);
    return fields;
}

static void read_message(SwMessages *messages, const char *file, int index, SwFaults *faults)
{
    SwMessageDef message = {sw_data_key_at(messages->source, index)};
    const SwData *data = sw_data_at(messages->source, index);
    SwError err;
    if (!sw_message_name_is_valid(message.name, &err)) {
        sw_str_copy(err.file, sizeof err.file, file);
        err.line = data->line;
        sw_faults_add(faults, &err);
        return;
    }
    if (!sw_data_expect(data, SW_DATA_MAP, file, message.name, faults)) return;
    SwFaults found = {0};
    message.fields = read_fields(file, data, &found);
    for (int i = 0; i < found.count; i++)
        sw_error_prefix(&found.entries[i], "message \"%s\": ", message.name);
    sw_faults_add_all(faults, &found);
    sw_faults_free(&found);
    arrput(messages->items, message);
    arrput(messages->names, message.name);
    messages->count++;
}

SwMessages sw_messages_read(const char *file, const SwData *data, SwFaults *faults)
{
    SwMessages messages = {0};
    if (!sw_data_expect(data, SW_DATA_MAP, file, "messages", faults)) return messages;
    messages.source = sw_data_ref(data);
    for (int i = 0; i < data->count; i++) read_message(&messages, file, i, faults);
    if (messages.count) arrput(messages.names, NULL);
    return messages;
}

void sw_messages_free(SwMessages *messages)
{
    for (int i = 0; i < messages->count; i++) sw_variables_free(&messages->items[i].fields);
    arrfree(messages->items);
    arrfree(messages->names);
    sw_data_unref(messages->source);
    *messages = (SwMessages){0};
}

const SwMessageDef *sw_messages_find(const SwMessages *messages, const char *name)
{
    for (int i = 0; i < messages->count; i++)
        if (sw_str_equal(messages->items[i].name, name)) return &messages->items[i];
    return NULL;
}

SwData *sw_message_field_data(SwType type, SwType of)
{
    if (type != SW_TYPE_LIST) return sw_data_text(sw_type_key(type));
    SwData *field = NULL;
    sw_data_put(&field, "type", sw_data_text(sw_type_key(type)));
    sw_data_put(&field, "of", sw_data_text(sw_type_key(of)));
    return field;
}

static SwData *canonical_field(const SwData *field)
{
    const SwData *type = sw_data_get(field, "type");
    if (sw_data_is(type, SW_DATA_TEXT) && field->count == 1) return sw_data_ref(type);
    return sw_data_ordered(field, FIELD_KEYS);
}

SwData *sw_messages_canonical(const SwData *data)
{
    if (!sw_data_is(data, SW_DATA_MAP)) return sw_data_ref(data);
    SwData *saved = NULL;
    for (int i = 0; i < data->count; i++) {
        const SwData *given = sw_data_at(data, i);
        SwData *fields = sw_data_ref(given);
        for (int k = 0; given->kind == SW_DATA_MAP && k < given->count; k++)
            sw_data_put(&fields, sw_data_key_at(given, k), canonical_field(sw_data_at(given, k)));
        sw_data_put_new(&saved, sw_text_ref(data->members[i].key), fields);
    }
    return saved;
}
