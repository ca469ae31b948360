/* A running 64-bit hash (FNV-1a) that is the same on every system. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define SW_HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t sw_hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t sw_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) hash = sw_hash_byte(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

static inline uint64_t sw_hash_text(uint64_t hash, const char *text)
{
    return sw_hash_bytes(hash, text, strlen(text) + 1);
}

static inline uint64_t sw_hash_bits(uint64_t hash, uint64_t bits)
{
    for (int shift = 0; shift < 64; shift += 8) hash = sw_hash_byte(hash, (uint8_t)(bits >> shift));
    return hash;
}

/* Both zeros hash alike, and so does every NaN, whose bits differ between processors. */
static inline uint64_t sw_hash_number(uint64_t hash, double number)
{
    uint64_t bits = UINT64_MAX;
    number += 0.0;
    if (!isnan(number)) memcpy(&bits, &number, sizeof bits);
    return sw_hash_bits(hash, bits);
}
