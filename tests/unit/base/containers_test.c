#include "core/base/containers.h"
#include "core/base/walk.h"
#include "tests/unit/testing.h"

#include <stdio.h>

typedef struct {
    const char *key;
    int round;
} Entry;

/* Enough keys for some to wrap around in their buckets, which is where stb_ds lost them. */
static void an_entry_that_is_put_again_keeps_its_key(void **state)
{
    enum { COUNT = 500 };
    char keys[COUNT][8];
    Entry *map = NULL;
    for (int i = 0; i < COUNT; i++) snprintf(keys[i], sizeof keys[i], "n%d", i);
    for (int round = 0; round < 2; round++)
        for (int i = 0; i < COUNT; i++) shputs(map, ((Entry){keys[i], round}));
    assert_int_equal(shlen(map), COUNT);
    for (int i = 0; i < shlen(map); i++) {
        assert_ptr_equal(map[i].key, keys[i]);
        assert_int_equal(map[i].round, 1);
    }
    shfree(map);
}

typedef struct {
    const int *last; /* Into `numbers`, which comes later in the walk. */
    const int *outside;
    int *numbers, *scratch;
    Entry *map;
    SwText *text;
} State;

static size_t walk_state(SwWalkMode mode, State *state)
{
    SwWalk walk = {.mode = mode};
    sw_walk_alias(&walk, state->last);
    sw_walk_alias(&walk, state->outside);
    sw_walk_array(&walk, state->numbers);
    sw_walk_scratch(&walk, state->scratch);
    sw_walk_map(&walk, state->map);
    for (int i = 0; i < shlen(state->map); i++) sw_walk_string(&walk, state->map[i].key);
    sw_walk_text(&walk, state->text);
    sw_walk_end(&walk);
    return walk.size;
}

static void put_entries(State *state, int first, int end)
{
    for (int i = first; i < end; i++) shputs(state->map, ((Entry){sw_format("n%d", i), i}));
}

static void a_walk_copies_what_is_owned_and_leads_aliases_to_the_copy(void **unused)
{
    enum { COUNT = 100, ROOM = 100000 };
    static const int elsewhere = 7;
    State live = {.outside = &elsewhere, .text = sw_text_new("shared")};
    arrsetcap(live.numbers, ROOM);
    for (int i = 0; i < COUNT; i++) arrput(live.numbers, i);
    live.last = &arrlast(live.numbers);
    arrput(live.scratch, 1);
    put_entries(&live, 0, COUNT);

    State kept = live;
    assert_in_range(walk_state(SW_WALK_TAKE, &kept), COUNT * (sizeof(int) + sizeof(Entry)), ROOM);
    assert_int_equal(live.text->references, 2);
    live.numbers[COUNT - 1] = -1;
    walk_state(SW_WALK_FREE, &live);
    live = kept;
    walk_state(SW_WALK_RESTORE, &live);
    walk_state(SW_WALK_FREE, &kept);

    assert_ptr_equal(live.last, &arrlast(live.numbers));
    assert_int_equal(*live.last, COUNT - 1);
    assert_ptr_equal(live.outside, &elsewhere);
    assert_int_equal(arrcap(live.numbers), ROOM);
    assert_null(live.scratch);
    assert_int_equal(live.text->references, 1);
    put_entries(&live, COUNT, 3 * COUNT);
    assert_int_equal(shgetp(live.map, "n42")->round, 42);
    assert_int_equal(shgetp(live.map, "n242")->round, 242);
    walk_state(SW_WALK_FREE, &live);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_that_is_put_again_keeps_its_key),
        cmocka_unit_test(a_walk_copies_what_is_owned_and_leads_aliases_to_the_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
