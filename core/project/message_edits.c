#include "core/project/message_edits.h"

#include "core/graph/sheet.h"
#include "core/project/graph_edits.h"
#include "core/project/graph_set.h"
#include "core/project/uses.h"

typedef struct {
    const char *message, *field;
    const char *new_name;
} Change;

static const SwData *messages_of(SwProject *project)
{
    return sw_data_get(sw_project_settings(project)->source, "messages");
}

static const SwVariables *require_fields(SwProject *project, const char *name, SwError *err)
{
    const SwMessageDef *message = sw_messages_find(&sw_project_settings(project)->messages, name);
    if (!message) sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no message \"%s\"", name);
    return message ? &message->fields : NULL;
}

static const SwProp *require_field(SwProject *project, const char *message, const char *name,
                                   SwError *err)
{
    const SwVariables *fields = require_fields(project, message, err);
    int index = fields ? sw_variables_find(fields, name) : -1;
    if (fields && index < 0)
        sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "\"%s\" has no field \"%s\"", message, name);
    return index < 0 ? NULL : &fields->items[index].prop;
}

static bool message_is_free(SwProject *project, const char *name, SwError *err)
{
    return sw_message_name_is_valid(name, err) &&
           (!sw_data_get(messages_of(project), name) ||
            sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a message \"%s\" already", name));
}

static bool field_is_free(SwProject *project, const char *message, const char *name, SwError *err)
{
    return sw_message_field_name_is_valid(name, err) &&
           (!sw_data_get_in(messages_of(project), SW_KEYS(message, name)) ||
            sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a field \"%s\" already", name));
}

/* Ends the open step, with the nodes rewritten and `messages`, which it takes, in project.json.
 * That comes last, so that an undo has no graph to bring into view. */
static bool finish(SwProject *project, SwData *messages, SwNodeRewrite *rewrite, Change change,
                   SwError *err)
{
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, err);
    bool is_done = settings != NULL;
    if (is_done && change.new_name)
        is_done = sw_project_can_read_all(project, 1U << SW_FILE_GRAPH, change.message, err);
    if (is_done && rewrite) is_done = sw_edit_rewrite_nodes(project, rewrite, &change, err);
    if (is_done)
        sw_edit_put(project, settings, SW_KEYS("messages"),
                    messages->count ? sw_data_ref(messages) : NULL);
    sw_data_unref(messages);
    sw_edit_end(project);
    return is_done;
}

/* The project's messages with one field set, or removed for NULL. Takes `field`. */
static SwData *with_field(SwProject *project, const char *message, const char *name, SwData *field)
{
    SwData *messages = sw_data_ref(messages_of(project));
    SwData *fields = sw_data_ref(sw_data_get(messages, message));
    sw_data_put(&fields, name, field);
    sw_data_put(&messages, message, fields);
    return messages;
}

static bool is_about(const SwGraphNode *node, const char *message)
{
    return node->input_count && node->inputs[0].port.names == SW_NAMES_MESSAGE &&
           sw_str_equal(sw_data_as_text(node->inputs[0].data, NULL), message);
}

/* What a sender gives the field, or NULL. */
static const SwGraphInput *given_field(const SwGraphNode *node, const Change *change)
{
    int input = is_about(node, change->message) ? sw_node_find_input(node, change->field) : -1;
    return input >= 0 && node->inputs[input].data ? &node->inputs[input] : NULL;
}

/* The listener whose field is wired to the input, or NULL. */
static const SwGraphNode *wired_listener(const SwGraphNode *node, int index, const Change *change)
{
    const SwGraphInput *input = &node->inputs[index];
    if (input->output < 0) return NULL;
    const SwGraphNode *source = &node->graph->nodes[input->node];
    bool is_field = sw_str_equal(source->outputs[input->output].key, change->field);
    return is_field && is_about(source, change->message) ? source : NULL;
}

bool sw_edit_add_message(SwProject *project, const char *name, SwError *err)
{
    if (!message_is_free(project, name, err)) return false;
    SwData *messages = sw_data_ref(messages_of(project));
    sw_data_put(&messages, name, sw_data_map());
    sw_edit_begin(project, "Add message %s", name);
    return finish(project, messages, NULL, (Change){0}, err);
}

static bool rename_message_in(const SwGraphNode *node, SwData **data, const void *user,
                              SwError *err)
{
    const Change *change = user;
    if (is_about(node, change->message))
        sw_node_put(data, node->id, SW_KEYS("in", node->inputs[0].port.key),
                    sw_data_text(change->new_name));
    return true;
}

bool sw_edit_rename_message(SwProject *project, const char *name, const char *new_name,
                            SwError *err)
{
    if (!require_fields(project, name, err)) return false;
    if (sw_str_equal(name, new_name)) return true;
    if (!message_is_free(project, new_name, err)) return false;
    SwData *messages = sw_data_ref(messages_of(project));
    sw_data_rename(&messages, name, new_name);
    sw_edit_begin(project, "Rename message %s", name);
    return finish(project, messages, rename_message_in, (Change){name, NULL, new_name}, err);
}

bool sw_edit_remove_message(SwProject *project, const char *name, SwError *err)
{
    if (!require_fields(project, name, err)) return false;
    SwData *messages = sw_data_ref(messages_of(project));
    sw_data_put(&messages, name, NULL);
    sw_edit_begin(project, "Remove message %s", name);
    return finish(project, messages, NULL, (Change){0}, err);
}

bool sw_edit_add_field(SwProject *project, const char *message, const char *name, SwType type,
                       SwError *err)
{
    const SwVariables *fields = require_fields(project, message, err);
    if (!fields || !field_is_free(project, message, name, err)) return false;
    if (fields->count == SW_MAX_MESSAGE_FIELDS)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "a message has at most %d fields",
                            SW_MAX_MESSAGE_FIELDS);
    SwData *field = sw_message_field_data(type, SW_TYPE_NUMBER);
    sw_edit_begin(project, "Add field %s", name);
    return finish(project, with_field(project, message, name, field), NULL, (Change){0}, err);
}

static bool rename_field_in(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    const Change *change = user;
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphNode *listener = wired_listener(node, i, change);
        if (!listener) continue;
        char *from = sw_format("%s.%s", sw_node_local_id(listener->id), change->new_name);
        sw_node_put(data, node->id, SW_KEYS("in", node->inputs[i].port.key, "from"),
                    sw_data_text(from));
        free(from);
    }
    return !given_field(node, change) ||
           sw_node_rename_input(node, data, change->field, change->new_name, err);
}

bool sw_edit_rename_field(SwProject *project, const char *message, const char *name,
                          const char *new_name, SwError *err)
{
    if (!require_field(project, message, name, err)) return false;
    if (sw_str_equal(name, new_name)) return true;
    if (!field_is_free(project, message, new_name, err)) return false;
    SwData *messages = sw_data_ref(messages_of(project));
    SwData *fields = sw_data_ref(sw_data_get(messages, message));
    sw_data_rename(&fields, name, new_name);
    sw_data_put(&messages, message, fields);
    sw_edit_begin(project, "Rename field %s", name);
    return finish(project, messages, rename_field_in, (Change){message, name, new_name}, err);
}

static bool drop_literal(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    const SwGraphInput *field = given_field(node, user);
    if (field && field->source == SW_INPUT_LITERAL)
        sw_node_put(data, node->id, SW_KEYS("in", field->port.key), NULL);
    return true;
}

bool sw_edit_retype_field(SwProject *project, const char *message, const char *name, SwType type,
                          SwType of, SwError *err)
{
    const SwProp *old = require_field(project, message, name, err);
    if (!old) return false;
    if (old->type == type && (type != SW_TYPE_LIST || old->of == of)) return true;
    SwData *messages = with_field(project, message, name, sw_message_field_data(type, of));
    sw_edit_begin(project, "Change the type of %s", name);
    return finish(project, messages, drop_literal, (Change){message, name}, err);
}

static bool drop_uses(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    for (int i = 0; i < node->input_count; i++) {
        const SwProp *port = &node->inputs[i].port;
        if (&node->inputs[i] == given_field(node, user))
            sw_node_put(data, node->id, SW_KEYS("in", port->key), NULL);
        else if (wired_listener(node, i, user))
            sw_node_put(data, node->id, SW_KEYS("in", port->key), sw_port_blank(node->graph, port));
    }
    return true;
}

bool sw_edit_remove_field(SwProject *project, const char *message, const char *name, SwError *err)
{
    if (!require_field(project, message, name, err)) return false;
    sw_edit_begin(project, "Remove field %s", name);
    return finish(project, with_field(project, message, name, NULL), drop_uses,
                  (Change){message, name}, err);
}
