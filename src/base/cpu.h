/* The library is built for the baseline CPU. A function marked with a target may use more, and
 * is reached only through a table indexed by a fewest_kernel that the CPU has. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdint.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the kernels keep rows of cells in words, and need a little-endian CPU"
#endif

#ifdef __x86_64__
#define HAS_X86_KERNELS 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,"    \
                          "avx512vbmi2")))
#define BY_KERNEL(portable, avx2, avx512)                                                          \
    { portable, portable, avx2, avx512 }
#else
#define BY_KERNEL(portable, avx2, avx512)                                                          \
    { portable, portable }
#endif

/* Shared code that each kernel compiles again for its own target. */
#define INLINE static inline __attribute__((always_inline))

INLINE int lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

INLINE int count_bits(uint64_t bits) {
    return __builtin_popcountll(bits);
}

INLINE uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

#endif
