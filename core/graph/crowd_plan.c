/* Finds out whether an event's code can run as a crowd, and gives its registers their columns. */
#include "core/graph/crowd.h"

enum { MAX_COLUMNS = 256 }; /* More would outgrow the nearest cache, and gain nothing. */

/* What may be so on the way to an instruction. */
enum { IS_REACHED = 1, HAS_ACTED = 2, OWNER_IS_UNKNOWN = 4 };

typedef struct {
    SwCrowd *crowd;
    const SwProgram *program;
    uint8_t *ways; /* By instruction, as is the next. */
    int *steps;
    int column_count;
    bool is_possible;
} Planner;

static int find_column(const SwColumnLink *links, int index)
{
    for (int i = 0; i < arrcount(links); i++)
        if (links[i].index == index) return links[i].column;
    return -1;
}

static uint32_t column_of(Planner *planner, SwOperand operand, unsigned way)
{
    SwSpace space = sw_operand_space(operand);
    int index = sw_operand_index(operand);
    if (operand == sw_operand(SW_SPACE_FRAME, SW_FRAME_OWNER) ||
        (space == SW_SPACE_OWNER && way & OWNER_IS_UNKNOWN))
        planner->is_possible = false;
    int column = find_column(planner->crowd->links[space], index);
    if (column < 0) {
        column = planner->column_count++;
        arrput(planner->crowd->links[space], ((SwColumnLink){index, column}));
    }
    return (uint32_t)column;
}

static uint32_t target_of(Planner *planner, SwOperand operand)
{
    SwColumnLink link = {sw_operand_index(operand), (int)column_of(planner, operand, 0)};
    if (sw_operand_space(operand) == SW_SPACE_SHARED) planner->is_possible = false;
    if (sw_operand_space(operand) == SW_SPACE_OWN &&
        find_column(planner->crowd->written, link.index) < 0)
        arrput(planner->crowd->written, link);
    return (uint32_t)link.column;
}

/* An input that the code has not written is a constant. */
static uint32_t add_act(Planner *planner, const SwSite *site)
{
    SwCrowdAct act = {site};
    for (int i = 0; i < site->node->input_count; i++) {
        int column = find_column(planner->crowd->links[SW_SPACE_FRAME], site->in + i);
        if (column >= 0) arrput(act.inputs, ((SwColumnLink){i, column}));
        arrput(act.in, planner->program->top.frame[site->in + i]);
    }
    arrput(planner->crowd->acts, act);
    return (uint32_t)arrcount(planner->crowd->acts) - 1;
}

static SwShortcutEffect effect_of(const Planner *planner, const SwSite *site)
{
    enum { FIRST_OPTION = 3 };
    for (int i = site->in + FIRST_OPTION; i < site->in + site->node->input_count; i++)
        if (find_column(planner->crowd->links[SW_SPACE_FRAME], i) >= 0 ||
            planner->program->top.frame[i].flag)
            return SW_SHORTCUT_DOES_MORE;
    return site->node->def->shortcut_effect;
}

static uint32_t owner_column(Planner *planner, size_t offset)
{
    return column_of(planner, sw_operand(SW_SPACE_OWNER, (int)(offset / sizeof(SwValue))), 0);
}

/* Returns the way on. */
static unsigned plan_shortcut(Planner *planner, SwInstruction *step, unsigned way)
{
    SwCrowd *crowd = planner->crowd;
    const SwSite *site = &planner->program->sites[step->a];
    step->extra = effect_of(planner, site);
    if (step->extra == SW_SHORTCUT_DOES_MORE) {
        step->to = add_act(planner, site);
    } else {
        step->a = column_of(planner, sw_operand(SW_SPACE_FRAME, site->in + 1), way);
        step->b = column_of(planner, sw_operand(SW_SPACE_FRAME, site->in + 2), way);
        crowd->x = owner_column(planner, offsetof(SwProps, x));
        crowd->y = owner_column(planner, offsetof(SwProps, y));
        crowd->places = true;
    }
    if (way & HAS_ACTED || (crowd->places && crowd->acts)) planner->is_possible = false;
    return way | HAS_ACTED | (crowd->places ? 0 : OWNER_IS_UNKNOWN);
}

/* -1 for an instruction that a crowd cannot carry out. */
static int count_operands(SwOp op)
{
    switch (op) {
    case SW_OP_JUMP:
    case SW_OP_SHORTCUT:
    case SW_OP_END: return 0;
    case SW_OP_MOVE:
    case SW_OP_NEGATE:
    case SW_OP_TEST: return 1;
    case SW_OP_ADD:
    case SW_OP_SUBTRACT:
    case SW_OP_MULTIPLY:
    case SW_OP_DIVIDE:
    case SW_OP_REMAINDER:
    case SW_OP_TEST_LESS:
    case SW_OP_TEST_NOT_LESS:
    case SW_OP_TEST_LESS_OR_EQUAL:
    case SW_OP_TEST_NOT_LESS_OR_EQUAL:
    case SW_OP_TEST_EQUAL: return 2;
    case SW_OP_ADD_PRODUCT:
    case SW_OP_FUNCTION: return 3;
    default: return -1;
    }
}

static void plan_step(Planner *planner, int at)
{
    SwInstruction step = planner->program->code[at];
    unsigned way = planner->ways[at];
    int operands = count_operands(step.op);
    if (operands < 0 || (sw_op_jumps(step.op) && (int)step.to <= at)) {
        planner->is_possible = false;
        return;
    }
    if (step.op == SW_OP_SHORTCUT) {
        way = plan_shortcut(planner, &step, way);
    } else {
        step.a = operands > 0 ? column_of(planner, step.a, way) : 0;
        step.b = operands > 1 ? column_of(planner, step.b, way) : 0;
    }
    step.c = operands > 2 ? column_of(planner, step.c, way) : 0;
    bool writes_variable =
        operands && !sw_op_jumps(step.op) && sw_operand_space(step.to) == SW_SPACE_OWN;
    if (sw_op_jumps(step.op))
        planner->ways[step.to] |= way;
    else if (operands)
        step.to = target_of(planner, step.to);
    if (step.op != SW_OP_JUMP && step.op != SW_OP_END) planner->ways[at + 1] |= way;
    planner->steps[at] = arrcount(planner->crowd->steps);
    arrput(planner->crowd->steps, ((SwCrowdStep){step, .writes_variable = writes_variable}));
}

static void finish(Planner *planner)
{
    SwCrowd *crowd = planner->crowd;
    for (int i = 0; i < arrcount(crowd->steps); i++) {
        SwInstruction *step = &crowd->steps[i].instruction;
        if (sw_op_jumps(step->op)) step->to = (uint32_t)planner->steps[step->to];
    }
    const SwColumnLink *owner = crowd->links[SW_SPACE_OWNER];
    for (int i = 0; crowd->acts && i < arrcount(owner); i++)
        arrput(crowd->owner_found, ((SwColumnLink){owner[i].index, planner->column_count++}));
    crowd->from_x = (uint32_t)planner->column_count++;
    crowd->from_y = (uint32_t)planner->column_count++;
    crowd->zero = (uint32_t)planner->column_count++;
    crowd->columns = sw_alloc((size_t)planner->column_count * sizeof(SwColumn));
}

SwCrowd *sw_crowd_plan(const SwProgram *program, const SwEntry *entry)
{
    int count = arrcount(program->code), start = program->sites[entry->node].start;
    SwCrowd *crowd = sw_alloc(sizeof *crowd);
    crowd->event = entry->node;
    Planner planner = {crowd, program, sw_alloc((size_t)count + 1),
                       sw_alloc((size_t)count * sizeof(int)), .is_possible = true};
    planner.ways[start] = IS_REACHED;
    for (int at = start; planner.is_possible && at < count; at++) {
        if (planner.ways[at]) plan_step(&planner, at);
        if (planner.column_count > MAX_COLUMNS) planner.is_possible = false;
    }
    if (planner.is_possible)
        finish(&planner);
    else
        arrfree(crowd->steps);
    free(planner.ways);
    free(planner.steps);
    return crowd;
}

void sw_crowd_free(SwCrowd *crowd)
{
    if (!crowd) return;
    for (int i = 0; i < arrcount(crowd->acts); i++) {
        arrfree(crowd->acts[i].inputs);
        arrfree(crowd->acts[i].in);
    }
    for (int i = 0; i < SW_SPACE_COUNT; i++) arrfree(crowd->links[i]);
    arrfree(crowd->steps);
    arrfree(crowd->acts);
    arrfree(crowd->written);
    arrfree(crowd->owner_found);
    free(crowd->columns);
    free(crowd);
}
