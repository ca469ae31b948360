/* The instructions that need more than arithmetic: text, properties and objects. */
#include "core/graph/run.h"

#include "core/graph/convert.h"

enum { BYTES_PER_INSTRUCTION = 16, JOIN_COST = 20 };

/* Allocates only when the text is new and cannot take the old one's place. */
static void set_text(SwValue *target, const char *chars, size_t length)
{
    SwText *old = target->text;
    if (old && old->length == length) {
        if (old->references == 1) memcpy(old->chars, chars, length);
        if (memcmp(old->chars, chars, length) == 0) return;
    }
    target->text = sw_text_new_sized(chars, length);
    sw_text_unref(old);
}

void sw_run_add_text(SwRun *run, SwType type, SwValue value)
{
    SwBuffer *out = &run->vm->scratch;
    const SwLayers *layers = &run->instance->program->graph->layers;
    switch (type) {
    case SW_TYPE_NUMBER: sw_buffer_add_number(out, value.number); break;
    case SW_TYPE_BOOL: sw_buffer_add_text(out, value.flag ? "true" : "false"); break;
    case SW_TYPE_COLOR: sw_buffer_add_text(out, sw_color_print(value.color).text); break;
    case SW_TYPE_OBJECT: {
        const SwProps *props = run->vm->host->props(run->vm->world, value.object, ~0U);
        if (props) sw_buffer_add_text(out, sw_props_name(props));
        break;
    }
    case SW_TYPE_LAYER:
        if (value.index < layers->count) sw_buffer_add_text(out, layers->names[value.index]);
        break;
    default: sw_buffer_add_text(out, sw_text_chars(value.text)); break;
    }
}

bool sw_run_give_text(SwRun *run, SwValue *target)
{
    const SwBuffer *text = &run->vm->scratch;
    if (text->size > SW_MAX_TEXT_LENGTH)
        return sw_error_set(&run->vm->fault, SW_ERROR_LIMIT, "", 0,
                            "the joined text is past the limit of %d bytes", SW_MAX_TEXT_LENGTH);
    run->fuel -= JOIN_COST + (int)(text->size / BYTES_PER_INSTRUCTION);
    set_text(target, sw_buffer_text(text), text->size);
    return true;
}

bool sw_run_join(SwRun *run, SwValue *target, SwValue a, SwType a_type, SwValue b, SwType b_type)
{
    sw_buffer_clear(&run->vm->scratch);
    sw_run_add_text(run, a_type, a);
    sw_run_add_text(run, b_type, b);
    return sw_run_give_text(run, target);
}

bool sw_run_apply(SwRun *run, int extra, SwValue *target, SwValue a, SwValue b, SwValue c)
{
    return sw_function_at(extra & 0xff)->run(&(SwFunctionCall){run, {a, b, c}, extra >> 8, target});
}

bool sw_run_convert(SwRun *run, SwValue *target, SwValue value, const SwInstruction *how)
{
    SwValue result;
    if (!sw_value_convert(&run->instance->program->graph->layers, how->extra, value, how->b, how->c,
                          &result, &run->vm->fault))
        return false;
    sw_value_unref(how->b, *target);
    *target = result;
    return true;
}

void sw_run_read_property(SwRun *run, SwValue *target, SwObjectId object,
                          const SwPropertyRead *read)
{
    const SwVm *vm = run->vm;
    const SwProps *props = vm->host->props(vm->world, object, read->kinds);
    if (!props) {
        sw_value_assign(read->type, target, (SwValue){0});
        return;
    }
    const SwProp *row = read->rows[props->kind];
    SwValue value = sw_prop_get(row, props);
    const char *word = NULL;
    if (row->type == SW_TYPE_CHOICE) word = row->choices[value.index];
    if (row->type == SW_TYPE_LAYER) value = (SwValue){.number = value.index};
    if (row->offset == offsetof(SwProps, name) && !value.text) word = sw_props_name(props);
    if (row->flags & SW_PROP_AUTOMATIC && isnan(value.number))
        value.number = vm->host->automatic(vm->world, props, row);
    if (word)
        set_text(target, word, strlen(word));
    else
        sw_value_assign(read->type, target, value);
}

static bool exists(const SwVm *vm, SwObjectId object)
{
    return vm->host->props(vm->world, object, ~0U) != NULL;
}

/* Every object that is gone is the empty object. */
static bool same_object(const SwVm *vm, SwObjectId a, SwObjectId b)
{
    return sw_object_id_equal(a, b) || (!exists(vm, a) && !exists(vm, b));
}

bool sw_run_same(const SwRun *run, SwType type, SwValue a, SwValue b)
{
    if (type == SW_TYPE_OBJECT) return same_object(run->vm, a.object, b.object);
    if (type != SW_TYPE_LIST || !a.list || a.list->of != SW_TYPE_OBJECT)
        return sw_value_equal(type, a, b);
    bool same = a.list->count == sw_list_count(b.list);
    for (int i = 0; same && i < a.list->count; i++)
        same = same_object(run->vm, a.list->items[i].object, b.list->items[i].object);
    return same;
}
