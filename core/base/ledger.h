/* Counts the bytes of unchanging things that share their parts, each part once. */
#pragma once

#include "core/base/value.h"

/* Begin with all zero. */
typedef struct SwLedger {
    size_t bytes;
    bool subtracts;
    struct SwLedgerEntry *holders; /* An stb_ds map. */
} SwLedger;

/* Describes a thing: `if (sw_ledger_enter(ledger, thing, size))`, and then its parts. */
typedef void SwReckoner(SwLedger *ledger, const void *thing);

/* The thing must stay alive and unchanged until it is subtracted. */
void sw_ledger_add(SwLedger *ledger, SwReckoner *reckoner, const void *thing);
void sw_ledger_subtract(SwLedger *ledger, SwReckoner *reckoner, const void *thing);
size_t sw_ledger_size(const SwLedger *ledger); /* With what the counting takes. */
void sw_ledger_free(SwLedger *ledger);

/* True when the first holder comes or the last one goes. Takes NULL. */
bool sw_ledger_enter(SwLedger *ledger, const void *thing, size_t size);
void sw_text_reckon(SwLedger *ledger, const void *text);
void sw_list_reckon(SwLedger *ledger, const void *list);

/* Shorter texts are mostly the project's, and cost less than their counting would. */
enum { SW_COUNTED_TEXT_LENGTH = 64, SW_BLOCK_OVERHEAD = 2 * sizeof(size_t) };
