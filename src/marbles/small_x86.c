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

TARGET_AVX2 char *small_solve_avx2(small_search *search, const small_board *boards, size_t count,
                                   int16_t *tilts, char *paths) {
    return solve_with(prepare_stops, search, boards, count, tilts, paths);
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

/* 64 games, a byte for each. A marble that dropped is DROPPED, or a cell off it. */
typedef struct game_lanes {
    __m512i red, blue;
    __mmask64 alive;
} game_lanes;

/* Tilts each game one way or the other along an axis. `side` is 64 in the lanes that go right or
 * down, and else 0. Bit 6 of the result is set in the lanes that win. */
TARGET_AVX512 static inline __m512i tilt_lanes(game_lanes *games, const __m512i *stops,
                                               __m512i side, __m512i back) {
    const __m512i flip = _mm512_sub_epi8(side, _mm512_srli_epi16(side, 6));
    __m512i red = _mm512_permutex2var_epi8(stops[0], _mm512_or_si512(games->red, side), stops[1]);
    __m512i blue = _mm512_permutex2var_epi8(stops[0], _mm512_or_si512(games->blue, side), stops[1]);
    __m512i red_rank = _mm512_xor_si512(games->red, flip);
    __m512i blue_rank = _mm512_xor_si512(games->blue, flip);
    __mmask64 met = _mm512_cmpeq_epi8_mask(red, blue);
    games->red =
        _mm512_mask_add_epi8(red, _mm512_mask_cmpgt_epi8_mask(met, red_rank, blue_rank), red, back);
    games->blue = _mm512_mask_add_epi8(blue, _mm512_mask_cmpgt_epi8_mask(met, blue_rank, red_rank),
                                       blue, back);
    games->alive = _mm512_mask_testn_epi8_mask(games->alive, blue, _mm512_set1_epi8(64));
    return _mm512_maskz_mov_epi8(games->alive, red);
}

/* Plays all 128 ways to make six tilts. Most boards are won by then; -1 if this one is not. */
TARGET_AVX512 static inline int try_short_paths(const small_board *board, const __m512i *stops) {
    const __m512i bit_six = _mm512_set1_epi8(64);
    game_lanes games[2];
    games[0] = games[1] = (game_lanes){_mm512_set1_epi8((char)board->red),
                                       _mm512_set1_epi8((char)board->blue), UINT64_MAX};
    __m512i won = _mm512_setzero_si512();
    int unwon_rounds = 0;
#pragma GCC unroll 6
    for (int round = 0; round < 6; round++) {
        __m512i side = _mm512_and_si512(
            _mm512_slli_epi16(cell_numbers(), (unsigned char)(6 - round)), bit_six);
        __m512i one_back = _mm512_sub_epi8(_mm512_set1_epi8(1), _mm512_srli_epi16(side, 5));
        __m512i row_back = _mm512_sub_epi8(_mm512_set1_epi8(8), _mm512_srli_epi16(side, 2));
        won |= tilt_lanes(&games[round % 2], stops, side, one_back) |
               tilt_lanes(&games[1 - round % 2], stops + 2, side, row_back);
        unwon_rounds += _mm512_test_epi8_mask(won, bit_six) == 0;
    }
    return unwon_rounds == 6 ? -1 : unwon_rounds + 1;
}

TARGET_AVX512 static inline int prepare_avx512(const small_board *board, bool may_answer,
                                               stop_table *tables) {
    const uint64_t first_col = EVERY_BYTE;
    const __m512i stops[TILTS] = {stops_avx512(board, board->open << 1 & ~first_col, -1),
                                  stops_avx512(board, (board->open & ~first_col) >> 1, 1),
                                  stops_avx512(board, board->open << 8, -8),
                                  stops_avx512(board, board->open >> 8, 8)};
    const __m512i counting = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(cell_numbers()));
    for (size_t axis = 0; axis < 2; axis++) {
        for (int first = 0; first < 64; first += 16) {
            __m512i cells = _mm512_add_epi32(counting, _mm512_set1_epi32(first));
            __m512i both = cells | _mm512_slli_epi32(cells, 16) | _mm512_set1_epi32(64 << 16);
            _mm512_store_si512(tables[axis].stops + first,
                               _mm512_maskz_permutex2var_epi8(0x5555555555555555U, stops[2 * axis],
                                                              both, stops[2 * axis + 1]));
        }
    }
    return may_answer ? try_short_paths(board, stops) : -1;
}

TARGET_AVX512 char *small_solve_avx512(small_search *search, const small_board *boards,
                                       size_t count, int16_t *tilts, char *paths) {
    return solve_with(prepare_avx512, search, boards, count, tilts, paths);
}

#endif
