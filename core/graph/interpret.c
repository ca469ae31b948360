/* The loop that carries out instructions. */
#include "core/graph/run.h"

static SwValue *loop_registers(const SwRun *run, int loop)
{
    return &run->frame[run->instance->program->sites[loop].loop];
}

static int outer_loop(const SwRun *run, int loop)
{
    return sw_outer_loop(run->instance->program, run->frame, loop);
}

static void leave_loop(SwRun *run)
{
    int loop = run->loop;
    run->loop = outer_loop(run, loop);
    loop_registers(run, loop)[SW_LOOP_OUTER].index = 0;
}

/* A flow that leads back into a loop under way begins it again. */
static void enter_loop(SwRun *run, int loop)
{
    SwValue *registers = loop_registers(run, loop);
    while (registers[SW_LOOP_OUTER].index) leave_loop(run);
    registers[SW_LOOP_OUTER].index = run->loop + 2;
    registers[SW_LOOP_FUEL].index = run->fuel;
    run->loop = loop;
}

/* The innermost loop under way in `frame` that has used most of the run, or -1. */
static int greedy_loop(const SwProgram *program, const SwValue *frame, int loop)
{
    while (loop >= 0 &&
           frame[program->sites[loop].loop + SW_LOOP_FUEL].index <= SW_RUNAWAY_LIMIT / 2)
        loop = sw_outer_loop(program, frame, loop);
    return loop;
}

/* That loop need not be the one that is turning, or even be in the same function. */
static int runaway_loop(const SwRun *run)
{
    const SwProgram *program = run->instance->program;
    int loop = greedy_loop(program, run->frame, run->loop);
    for (int i = 1; loop < 0 && i <= run->call_depth; i++) {
        const SwCaller *caller = &run->vm->callers[arrcount(run->vm->callers) - i];
        loop = greedy_loop(program, caller->frame, caller->loop);
    }
    if (loop >= 0) return loop;
    return run->circle >= 0 ? run->circle : run->loop;
}

static void stop_runaway(SwRun *run, int node)
{
    sw_error_set(&run->vm->fault, SW_ERROR_LIMIT, "", 0,
                 "it does not come to an end: past the limit of %d instructions without a wait",
                 SW_RUNAWAY_LIMIT);
    sw_run_fault(run, node);
}

/* These two return whether the run goes on. */
static bool go_back(SwRun *run, const SwInstruction *jump)
{
    run->circle = (int)jump->a;
    run->fuel -= (int)jump->b;
    if (run->fuel < 0) stop_runaway(run, run->circle);
    return run->fuel >= 0;
}

static bool turn_again(SwRun *run, const SwSite *loop, int work)
{
    if (work > loop->work) run->fuel -= work - loop->work;
    if (run->fuel < 0) stop_runaway(run, runaway_loop(run));
    return run->fuel >= 0;
}

/* These return the instruction to go on at, or -1 when the run is over. */
static int leave_function(SwRun *run, int work, int first_output)
{
    int call = sw_run_leave_function(run, first_output);
    run->fuel -= work;
    if (run->fuel >= 0) return run->instance->program->sites[call].resume;
    int loop = runaway_loop(run);
    stop_runaway(run, loop >= 0 ? loop : call);
    return -1;
}

/* The run in whose call this one began pays for it. */
static inline int end_run(SwRun *run, int work)
{
    if (!run->outer) return -1;
    int before = run->instance->program->sites[run->event].work;
    if (work > before) run->fuel -= work - before;
    return -1;
}

static inline int end_flow(SwRun *run, int work)
{
    if (run->loop < 0 && !run->call_depth) return end_run(run, work);
    if (run->loop < 0) return leave_function(run, work, run->routine->defaults);
    const SwSite *loop = &run->instance->program->sites[run->loop];
    return turn_again(run, loop, work) ? loop->resume : -1;
}

/* Sequences in the loop's body end with it. */
static int break_loop(SwRun *run, int work)
{
    const SwSite *sites = run->instance->program->sites;
    int loop = run->loop;
    while (loop >= 0 && !sites[loop].done) loop = outer_loop(run, loop);
    if (loop < 0) return end_flow(run, work);
    while (run->loop != loop) leave_loop(run);
    return turn_again(run, &sites[loop], work) ? sites[loop].done : -1;
}

static inline int transfer(SwRun *run, const SwInstruction *now)
{
    if (now->op == SW_OP_END) return end_flow(run, (int)now->a);
    if (now->op == SW_OP_ENTER_FUNCTION) return sw_run_enter_function(run, (int)now->a);
    if (now->op == SW_OP_RETURN && !run->call_depth) return -1; /* A fork has no caller. */
    if (now->op == SW_OP_RETURN) return leave_function(run, (int)now->a, (int)now->b);
    return break_loop(run, (int)now->a);
}

/* Texts, lists and the runs that a call sets off can run away without any loop. Goes on? */
static bool check_work(SwRun *run, bool fits, int node)
{
    if (!fits) {
        sw_run_fault(run, node);
    } else if (run->fuel < 0) {
        int loop = runaway_loop(run);
        stop_runaway(run, loop >= 0 ? loop : node);
    }
    return !run->is_over;
}

static inline bool call_node(SwRun *run, const SwSite *site, int node)
{
    SwValue *out = run->frame + site->out;
    if (site->has_counted_outputs)
        for (int i = 0; i < site->output_count; i++)
            sw_value_unref(site->node->outputs[i].type, out[i]);
    memset(out, 0, (size_t)site->output_count * sizeof *out);
    run->call.in = run->frame + site->in;
    run->call.out = out;
    run->call.node = site->node;
    run->call.state = run->instance->values + site->state;
    run->exit = site->run(&run->call);
    if (run->exit == SW_FLOW_FAULT && !run->is_over) sw_run_fault(run, node);
    return !run->is_over && (run->fuel >= 0 || check_work(run, true, node));
}

static void trace(const SwRun *run, const SwSite *site)
{
    run->vm->host->trace(run->vm->world, run->instance, site->node, run->frame + site->out);
}

/* A node that ends its own run, by destroying its owner for one, has run all the same. */
static void trace_last_call(const SwRun *run, const SwSite *site)
{
    if (run->instance->program->is_traced && run->exit != SW_FLOW_FAULT) trace(run, site);
}

static const char *owner_props(const SwRun *run)
{
    static const SwProps none;
    const SwProps *props = run->vm->host->props(run->vm->world, run->instance->owner, ~0U);
    return (const char *)(props ? props : &none);
}

static int text_order(const SwText *a, const SwText *b)
{
    return strcmp(sw_text_chars(a), sw_text_chars(b));
}

static inline SwValue *locate(char *const *spaces, SwOperand operand)
{
    SwSpace space = sw_operand_space(operand);
    return (SwValue *)(spaces[space] + (operand - space));
}

#define TO (*locate(spaces, now->to))
#define A (*locate(spaces, now->a))
#define B (*locate(spaces, now->b))
#define C (*locate(spaces, now->c))
#define JUMP_IF(test) (next = (test) == now->extra ? code + now->to : next)

void sw_run_interpret(SwRun *run, int start)
{
    const SwProgram *program = run->instance->program;
    const SwInstruction *code = program->code, *next = code + start;
    char *spaces[SW_SPACE_COUNT] = {(char *)run->frame, (char *)run->instance->values,
                                    (char *)run->vm->shared};
    const char *owner = NULL; /* Its properties, which any call may move. */
    for (;;) {
        const SwInstruction *now = next++;
        switch ((SwOp)now->op) {
        case SW_OP_MOVE: TO = A; break;
        case SW_OP_COPY: sw_value_assign(now->extra, &TO, A); break;
        case SW_OP_ADD: TO.number = A.number + B.number; break;
        case SW_OP_SUBTRACT: TO.number = A.number - B.number; break;
        case SW_OP_MULTIPLY: TO.number = A.number * B.number; break;
        case SW_OP_DIVIDE: TO.number = A.number / B.number; break;
        case SW_OP_REMAINDER: TO.number = sw_remainder(A.number, B.number); break;
        case SW_OP_NEGATE: TO.number = -A.number; break;
        case SW_OP_FUNCTION:
            TO.number = sw_function_at(now->extra)->apply(A.number, B.number, C.number);
            break;
        case SW_OP_APPLY:
            if (!check_work(run, sw_run_apply(run, now->extra, &TO, A, B, C),
                            program->code_nodes[now - code]))
                return;
            break;
        case SW_OP_JOIN:
            if (!check_work(run, sw_run_join(run, &TO, A, now->extra, B, now->c),
                            program->code_nodes[now - code]))
                return;
            break;
        case SW_OP_CONVERT:
            if (sw_run_convert(run, &TO, A, now)) break;
            sw_run_fault(run, program->code_nodes[now - code]);
            return;
        case SW_OP_COMPARE_TEXT: TO.number = text_order(A.text, B.text); break;
        case SW_OP_OWNER_NUMBER:
            if (!owner) owner = owner_props(run);
            TO.number = *(const double *)(owner + now->a);
            break;
        case SW_OP_PROPERTY:
            sw_run_read_property(run, &TO, A.object, &program->properties[now->b]);
            break;
        case SW_OP_JUMP: next = code + now->to; break;
        case SW_OP_JUMP_BACK:
            if (!go_back(run, now)) return;
            next = code + now->to;
            break;
        case SW_OP_TEST: JUMP_IF(A.flag); break;
        case SW_OP_TEST_LESS: JUMP_IF(A.number < B.number); break;
        case SW_OP_TEST_LESS_OR_EQUAL: JUMP_IF(A.number <= B.number); break;
        case SW_OP_TEST_EQUAL: JUMP_IF(A.number == B.number); break;
        case SW_OP_TEST_ITEM:
            if (B.number < sw_list_count(A.list))
                sw_value_assign(now->extra, &C, A.list->items[(int)B.number]);
            else
                next = code + now->to;
            break;
        case SW_OP_TEST_SAME: JUMP_IF(sw_run_same(run, now->c, A, B)); break;
        case SW_OP_CALL:
            owner = NULL;
            if (call_node(run, &program->sites[now->a], (int)now->a)) break;
            trace_last_call(run, &program->sites[now->a]);
            return;
        case SW_OP_TAKE_EXIT: next += run->exit; break;
        case SW_OP_WAIT:
            sw_run_wait(run, (int)now->a,
                        now->b ? now->b : sw_ticks_for_steps(run->call.wait_steps));
            return;
        case SW_OP_FORK:
            sw_run_fork(run, (int)now->a);
            if (run->is_over) return;
            break;
        case SW_OP_TRACE: trace(run, &program->sites[now->a]); break;
        case SW_OP_PROBE:
            owner = NULL;
            if (sw_run_probe(run, now, &A)) break;
            return;
        case SW_OP_ENTER_LOOP: enter_loop(run, (int)now->a); break;
        case SW_OP_LEAVE_LOOP: leave_loop(run); break;
        case SW_OP_BEGIN:
            if (sw_run_begin(run)) break;
            return;
        case SW_OP_ENTER_FUNCTION:
        case SW_OP_RETURN:
        case SW_OP_BREAK:
        case SW_OP_END: {
            int target = transfer(run, now);
            if (target < 0) return;
            next = code + target;
            spaces[SW_SPACE_FRAME] = (char *)run->frame;
            break;
        }
        default: __builtin_unreachable();
        }
    }
}
