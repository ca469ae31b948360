/* Seeded random numbers (SplitMix64), the same on every system. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} SwRng;

static inline SwRng sw_rng_from_seed(uint64_t seed) { return (SwRng){seed}; }

static inline uint64_t sw_rng_next(SwRng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* From 0 to below 1. */
static inline double sw_rng_unit(SwRng *rng) { return (double)(sw_rng_next(rng) >> 11) * 0x1p-53; }

static inline double sw_rng_between(SwRng *rng, double low, double high)
{
    return low + (high - low) * sw_rng_unit(rng);
}

/* From 0 to below `count`. */
static inline int sw_rng_below(SwRng *rng, int count) { return (int)(sw_rng_unit(rng) * count); }
