/* The vector readers for marbles/small/small.h. */
#include "marbles/small/small.h"

#ifdef HAS_X86_KERNELS

#include <immintrin.h>

/* A whole board is at most 120 bytes, so one bit a byte fits in two words. */
TARGET_AVX2 INLINE bool read_with(uint64_t (*equal)(const char *, char), const char *text,
                                  const text_shape *shape, small_board *board) {
    uint64_t wrong = 0;
    uint64_t open = 0;
    uint64_t reds = 0;
    uint64_t blues = 0;
    uint64_t holes = 0;
    for (int half = 1; half >= 0; half--) {
        const char *bytes = text + (half ? 64 : 0);
        uint64_t inside = shape->inside[half];
        uint64_t wall = equal(bytes, '#');
        uint64_t red = equal(bytes, 'R');
        uint64_t blue = equal(bytes, 'B');
        uint64_t hole = equal(bytes, 'O');
        wrong |= (inside & ~(wall | red | blue | hole | equal(bytes, '.'))) |
                 (shape->border[half] & ~wall) | (shape->feeds[half] & ~equal(bytes, '\n')) |
                 (shape->returns[half] & ~equal(bytes, '\r'));
        int width = count_bits(inside);
        open = open << width | _pext_u64(~wall, inside);
        reds = reds << width | _pext_u64(red, inside);
        blues = blues << width | _pext_u64(blue, inside);
        holes = holes << width | _pext_u64(hole, inside);
    }
    if (wrong || count_bits(reds) != 1 || count_bits(blues) != 1 || count_bits(holes) != 1)
        return false;
    *board = (small_board){_pdep_u64(open, shape->cells),
                           (uint8_t)lowest_bit(_pdep_u64(reds, shape->cells)),
                           (uint8_t)lowest_bit(_pdep_u64(blues, shape->cells)),
                           (uint8_t)lowest_bit(_pdep_u64(holes, shape->cells))};
    return true;
}

TARGET_AVX2 static inline uint64_t equal_avx2(const char *bytes, char wanted) {
    __m256i all = _mm256_set1_epi8(wanted);
    __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)bytes), all);
    __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(bytes + 32)), all);
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

TARGET_AVX2 bool small_read_avx2(const char *text, const text_shape *shape, small_board *board) {
    return read_with(equal_avx2, text, shape, board);
}

TARGET_AVX512 static inline uint64_t equal_avx512(const char *bytes, char wanted) {
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8(wanted));
}

TARGET_AVX512 bool small_read_avx512(const char *text, const text_shape *shape,
                                     small_board *board) {
    return read_with(equal_avx512, text, shape, board);
}

#endif
