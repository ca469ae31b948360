#include "runtime/physics/watches.h"

#include "core/base/containers.h"

void sw_watches_add(SwWatches *watches, uint32_t watcher, uint32_t watched)
{
    while (arrlenu(watches->slots) <= watcher || arrlenu(watches->slots) <= watched)
        arrput(watches->slots, (SwWatchSlot){0});
    while (!watches->first_vacant) {
        watches->first_vacant = arrcount(watches->all);
        arrput(watches->all, (SwWatch){0});
    }
    int place = watches->first_vacant;
    int *first = &watches->slots[watched].first, *first_own = &watches->slots[watcher].first_own;
    watches->first_vacant = watches->all[place].next_own;
    watches->all[place] = (SwWatch){watcher, watched, 0, *first, *first_own};
    if (*first) watches->all[*first].previous = place;
    *first = *first_own = place;
}

void sw_watches_drop(SwWatches *watches, uint32_t watcher)
{
    if (watcher >= arrlenu(watches->slots)) return;
    for (int place; (place = watches->slots[watcher].first_own);) {
        SwWatch *watch = &watches->all[place];
        if (watch->previous)
            watches->all[watch->previous].next = watch->next;
        else
            watches->slots[watch->watched].first = watch->next;
        if (watch->next) watches->all[watch->next].previous = watch->previous;
        watches->slots[watcher].first_own = watch->next_own;
        watch->next_own = watches->first_vacant;
        watches->first_vacant = place;
    }
}

int sw_watches_first(const SwWatches *watches, uint32_t watched)
{
    return watched < arrlenu(watches->slots) ? watches->slots[watched].first : 0;
}

void sw_watches_walk(SwWalk *walk, SwWatches *watches)
{
    sw_walk_array(walk, watches->all);
    sw_walk_array(walk, watches->slots);
}
