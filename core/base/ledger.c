#include "core/base/ledger.h"

#include "core/base/containers.h"

typedef struct SwLedgerEntry {
    const void *key;
    int value;
} Entry;

void sw_ledger_add(SwLedger *ledger, SwReckoner *reckoner, const void *thing)
{
    ledger->subtracts = false;
    reckoner(ledger, thing);
}

void sw_ledger_subtract(SwLedger *ledger, SwReckoner *reckoner, const void *thing)
{
    ledger->subtracts = true;
    reckoner(ledger, thing);
}

/* A map's index has two words for a place, and is about half full. */
size_t sw_ledger_size(const SwLedger *ledger)
{
    return ledger->bytes + hmlenu(ledger->holders) * (sizeof(Entry) + 4 * sizeof(size_t));
}

void sw_ledger_free(SwLedger *ledger) { hmfree(ledger->holders); }

bool sw_ledger_enter(SwLedger *ledger, const void *thing, size_t size)
{
    if (!thing) return false;
    Entry *entry = hmgetp_null(ledger->holders, thing);
    if (!entry) {
        hmput(ledger->holders, thing, 1);
        ledger->bytes += size + SW_BLOCK_OVERHEAD;
        return true;
    }
    entry->value += ledger->subtracts ? -1 : 1;
    if (entry->value) return false;
    (void)hmdel(ledger->holders, thing);
    ledger->bytes -= size + SW_BLOCK_OVERHEAD;
    return true;
}

void sw_text_reckon(SwLedger *ledger, const void *text)
{
    const SwText *own = text;
    if (own && own->length >= SW_COUNTED_TEXT_LENGTH)
        sw_ledger_enter(ledger, own, sizeof *own + own->length);
}

void sw_list_reckon(SwLedger *ledger, const void *list)
{
    const SwList *own = list;
    if (!own ||
        !sw_ledger_enter(ledger, own, sizeof *own + (size_t)own->capacity * sizeof(SwValue)))
        return;
    for (int i = 0; sw_type_is_text(own->of) && i < own->count; i++)
        sw_text_reckon(ledger, own->items[i].text);
}
