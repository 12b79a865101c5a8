/* A seat wins in round n if its game ends then, those before it last past n, and those after it
 * last past n - 1. */
#include "snakes/odds/figures.h"

enum { MOST_WORK = 100000000 }; /* seats, summed over the rounds */

static const double DOUBT = 1e-10; /* the share of a figure that may be left unknown */

typedef struct table {
    int32_t players;
    double *seats;
    double won, rolls;
} table;

/* Adds rounds that are begun `begun` times in all, in which each roll wins with the chance `wins`
 * and does not with the chance `goes_on`. */
static void add_rounds(table *game, double begun, double wins, double goes_on) {
    for (int32_t seat = 0; seat < game->players && begun > 1e-290; seat++) {
        game->rolls += begun;
        game->seats[seat] += begun * wins;
        game->won += begun * wins;
        begun *= goes_on;
    }
}

static bool has_steady_tail(const lengths *found) {
    return found->least_hazard > 1e-290 && found->most_hazard <= found->least_hazard * (1 + DOUBT);
}

bool odds_find_seats(course *track, const lengths *found, double *seats, fewest_odds *odds) {
    int32_t players = odds->players;
    if (players == 1 || odds->ending == FEWEST_NEVER_ENDS) {
        seats[0] = odds->finish_chance;
        odds->win_by_seat = seats;
        odds->mean_total_rolls = odds->mean;
        return true;
    }
    if (found->count == 0) return true;
    bool ends = odds->ending == FEWEST_ALWAYS_ENDS;
    double stuck = 1 - odds->finish_chance;
    size_t rounds = ends ? found->stepped : found->count, n = 1;
    table game = {players, seats};
    for (; n < rounds && n <= (size_t)(MOST_WORK / players); n++) {
        double open = stuck + found->rolls[n - 1].later;
        add_rounds(&game, pow(open, players), found->rolls[n].now / open,
                   (stuck + found->rolls[n].later) / open);
        if (!course_work(track, (size_t)players + 16)) return false;
    }
    double left = found->rolls[n - 1].later;
    if (ends && n == rounds && has_steady_tail(found)) {
        double hazard = found->most_hazard;
        add_rounds(&game, pow(left, players) / -expm1(players * log1p(-hazard)), hazard,
                   1 - hazard);
        left = 0;
    }
    double others_open = players * pow(stuck + left, players - 1);
    if (others_open * left <= DOUBT * game.won) odds->win_by_seat = seats;
    if (ends && (left == 0 || others_open * odds->mean <= DOUBT * game.rolls))
        odds->mean_total_rolls = game.rolls;
    return true;
}
