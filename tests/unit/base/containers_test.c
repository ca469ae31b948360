#include "core/base/containers.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_entry_that_is_put_again_keeps_its_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
