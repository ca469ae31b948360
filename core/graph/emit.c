/* Adding instructions, registers and labels to a program. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"

void sw_emit(SwCompiler *compiler, SwInstruction instruction)
{
    arrput(compiler->program->code, instruction);
    arrput(compiler->program->code_nodes, sw_site_number(compiler));
    if (instruction.op != SW_OP_TRACE && instruction.op != SW_OP_PROBE) compiler->work++;
    compiler->program->can_wait |= instruction.op == SW_OP_WAIT || instruction.op == SW_OP_FORK;
}

SwOperand sw_emit_constant(SwCompiler *compiler, SwType type, SwValue value)
{
    arrput(compiler->routine->frame, sw_value_ref(type, value));
    arrput(compiler->routine->frame_types, type);
    return sw_operand(SW_SPACE_FRAME, arrcount(compiler->routine->frame) - 1);
}

SwOperand sw_emit_register(SwCompiler *compiler, SwType type)
{
    return sw_emit_constant(compiler, type, (SwValue){0});
}

SwOperand sw_emit_own_slot(SwCompiler *compiler, SwType type)
{
    arrput(compiler->program->own_types, type);
    return sw_operand(SW_SPACE_OWN, arrcount(compiler->program->own_types) - 1);
}

SwOperand sw_emit_target(SwCompiler *compiler, SwOperand target, SwType type)
{
    return target == SW_ANYWHERE ? sw_emit_register(compiler, type) : target;
}

SwOperand sw_emit_move(SwCompiler *compiler, SwOperand target, SwType type, SwOperand value,
                       SwType value_type)
{
    /* Nothing was given that would have a type. */
    if (value_type == SW_TYPE_ANY) {
        value = compiler->empty;
        value_type = type;
    }
    if (type != value_type && type != SW_TYPE_TEXT)
        return sw_emit_convert(compiler, target, &(SwProp){.type = type}, value, value_type);
    if (type != value_type) {
        target = sw_emit_target(compiler, target, type);
        sw_emit(compiler, (SwInstruction){SW_OP_JOIN, value_type, target, value, compiler->empty,
                                          SW_TYPE_TEXT});
        return target;
    }
    if (target == SW_ANYWHERE || target == value) return value;
    SwOp op = sw_type_is_counted(type) ? SW_OP_COPY : SW_OP_MOVE;
    sw_emit(compiler, (SwInstruction){op, type, target, value});
    return target;
}

SwOperand sw_emit_convert(SwCompiler *compiler, SwOperand target, const SwProp *as, SwOperand value,
                          SwType value_type)
{
    target = sw_emit_target(compiler, target, as->type);
    sw_emit(compiler, (SwInstruction){SW_OP_CONVERT, value_type, target, value, as->type, as->of});
    return target;
}

void sw_emit_property(SwCompiler *compiler, SwOperand target, SwOperand object, SwPropertyRead read)
{
    int index = arrcount(compiler->program->properties);
    arrput(compiler->program->properties, read);
    sw_emit(compiler, (SwInstruction){SW_OP_PROPERTY, 0, target, object, index});
}

SwOperand sw_emit_owner_number(SwCompiler *compiler, SwOperand target, const SwProp *row)
{
    SwOperand number = sw_operand(SW_SPACE_OWNER, (int)(row->offset / sizeof(SwValue)));
    if (target == SW_ANYWHERE) compiler->work++;
    return sw_emit_move(compiler, target, SW_TYPE_NUMBER, number, SW_TYPE_NUMBER);
}

int sw_emit_new_label(SwCompiler *compiler)
{
    arrput(compiler->labels, -1);
    return arrcount(compiler->labels) - 1;
}

void sw_emit_label(SwCompiler *compiler, int label)
{
    compiler->labels[label] = arrcount(compiler->program->code);
}

void sw_emit_jump(SwCompiler *compiler, int label)
{
    sw_emit(compiler, (SwInstruction){SW_OP_JUMP, .to = label});
}

SwOperand sw_variable_operand(const SwCompiler *compiler, SwName name)
{
    if (name.kind != SW_NAME_VARIABLE)
        return sw_operand(SW_SPACE_SHARED, compiler->options->shared_slots[name.index]);
    /* In a library's function, the variable is the caller's of that name. */
    const SwGraph *root = compiler->program->graph;
    bool is_own = compiler->graph == root;
    return sw_operand(SW_SPACE_OWN,
                      is_own ? name.index : sw_variables_find(&root->variables, name.prop->key));
}
