#include "base/cpu.h"

#include <fewest/base.h>

const char *fewest_version(void) {
    return FEWEST_VERSION;
}

fewest_kernel fewest_best_kernel(void) {
#ifdef HAS_X86_KERNELS
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return FEWEST_KERNEL_PORTABLE;
    bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
                __builtin_cpu_supports("avx512vbmi2");
    return wide ? FEWEST_KERNEL_AVX512 : FEWEST_KERNEL_AVX2;
#else
    return FEWEST_KERNEL_PORTABLE;
#endif
}
