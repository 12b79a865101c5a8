/* The vector kernels for marbles/small.h. */
#include "marbles/small_search.h"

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

TARGET_AVX2 int small_solve_avx2(small_search *search, const small_board *board, char *path) {
    stop_table stops;
    find_stops(board, &stops);
    return path ? search_states(search, &stops, board, path)
                : search_states(search, &stops, board, NULL);
}

TARGET_AVX512 static inline uint64_t equal_avx512(const char *bytes, char wanted) {
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8(wanted));
}

TARGET_AVX512 bool small_read_avx512(const char *text, const text_shape *shape,
                                     small_board *board) {
    return read_with(equal_avx512, text, shape, board);
}

TARGET_AVX512 static inline __m512i cell_numbers(void) {
    const long long first = 0x0706050403020100;
    const long long row = 8 * EVERY_BYTE;
    return _mm512_setr_epi64(first, first + row, first + 2 * row, first + 3 * row, first + 4 * row,
                             first + 5 * row, first + 6 * row, first + 7 * row);
}

/* Each cell points at the next one that a marble rolls to. Following all pointers through
 * themselves three times covers eight cells. */
TARGET_AVX512 static inline __m512i stops_avx512(const small_board *board, uint64_t next_is_open,
                                                 char step) {
    __m512i cells = cell_numbers();
    __m512i next = _mm512_mask_add_epi8(cells, next_is_open & ~bit(board->hole), cells,
                                        _mm512_set1_epi8(step));
    __m512i names = _mm512_mask_set1_epi8(cells, bit(board->hole), DROPPED);
    for (int i = 0; i < 3; i++) next = _mm512_permutexvar_epi8(next, next);
    return _mm512_permutexvar_epi8(next, names);
}

typedef struct marble_lanes {
    __m512i red, blue;
    __mmask64 alive;
} marble_lanes;

/* Tilts 64 games at once, those in `second` right or down. Returns the lanes that win. */
TARGET_AVX512 static inline uint64_t tilt_lanes(marble_lanes *lanes, const __m512i *stops,
                                                __mmask64 second, char step) {
    const __m512i bit_six = _mm512_set1_epi8(64);
    __m512i table = _mm512_maskz_mov_epi8(second, bit_six);
    __m512i back = _mm512_mask_set1_epi8(_mm512_set1_epi8(step), second, (char)-step);
    __m512i red = _mm512_permutex2var_epi8(stops[0], _mm512_or_si512(lanes->red, table), stops[1]);
    __m512i blue =
        _mm512_permutex2var_epi8(stops[0], _mm512_or_si512(lanes->blue, table), stops[1]);
    __mmask64 met = _mm512_cmpeq_epi8_mask(red, blue);
    __mmask64 red_behind = _mm512_cmpgt_epi8_mask(lanes->red, lanes->blue) ^ second;
    lanes->red = _mm512_mask_add_epi8(red, met & red_behind, red, back);
    lanes->blue = _mm512_mask_add_epi8(blue, met & ~red_behind, blue, back);
    lanes->alive = _mm512_mask_testn_epi8_mask(lanes->alive, blue, bit_six);
    return _mm512_mask_test_epi8_mask(lanes->alive, red, bit_six);
}

/* Plays all 128 ways to make six tilts. Most boards are won by then; 0 if this one is not. */
TARGET_AVX512 static inline int try_short_paths(const small_board *board, const __m512i *stops) {
    static const uint64_t choices[] = {0xAAAAAAAAAAAAAAAAU, 0xCCCCCCCCCCCCCCCCU,
                                       0xF0F0F0F0F0F0F0F0U, 0xFF00FF00FF00FF00U,
                                       0xFFFF0000FFFF0000U, 0xFFFFFFFF00000000U};
    marble_lanes across = {_mm512_set1_epi8((char)board->red), _mm512_set1_epi8((char)board->blue),
                           UINT64_MAX};
    marble_lanes along = across;
    uint64_t won = 0;
#pragma GCC unroll 6
    for (int tilt = 0; tilt < 6; tilt++) {
        uint64_t wins = tilt_lanes(tilt % 2 ? &along : &across, stops, choices[tilt], 1) |
                        tilt_lanes(tilt % 2 ? &across : &along, stops + 2, choices[tilt], 8);
        won |= (uint64_t)(wins != 0) << tilt;
    }
    return won ? lowest_bit(won) + 1 : 0;
}

TARGET_AVX512 int small_solve_avx512(small_search *search, const small_board *board, char *path) {
    const uint64_t first_col = EVERY_BYTE;
    const __m512i stops[TILTS] = {stops_avx512(board, board->open << 1 & ~first_col, -1),
                                  stops_avx512(board, (board->open & ~first_col) >> 1, 1),
                                  stops_avx512(board, board->open << 8, -8),
                                  stops_avx512(board, board->open >> 8, 8)};
    int tilts = path ? 0 : try_short_paths(board, stops);
    if (tilts > 0) return tilts;
    stop_table table;
    for (int tilt = 0; tilt < TILTS; tilt++) _mm512_storeu_si512(table.stop[tilt], stops[tilt]);
    return path ? search_states(search, &table, board, path)
                : search_states(search, &table, board, NULL);
}

#endif
