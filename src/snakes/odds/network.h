/* The game as a Markov chain on the hubs alone. */
#ifndef SNAKES_ODDS_NETWORK_H
#define SNAKES_ODDS_NETWORK_H

#include "snakes/odds/course.h"

/* A hub's fate is one of these, or else the number of a hub that stands for its trap: a set of
 * hubs that a token never leaves. */
enum { FATE_UNREACHED = -1, FATE_PASSED = -2 };

typedef struct network {
    course *track;
    size_t count; /* hubs, without the finish */
    /* A row for each hub, with a last column for the finish: at first the chance that each hub is
     * the next one, and after network_invert the two triangular factors of the mean visits. */
    amount *cells;
    amount *finishing; /* the first state of the last column */
    amount *spare;     /* one more row */
    int32_t *fate;
    bool has_trap; /* that a token can reach */
} network;

static inline amount *network_row(const network *net, size_t row) {
    return net->cells + row * (net->count + 1);
}

/* Free the network even if this fails. */
bool network_init(network *net, course *track);
void network_free(network *net);

/* Finds the fates, exactly. Play then ends at any hub that is not FATE_PASSED. */
bool network_classify(network *net);

bool network_invert(network *net);

/* Turns what a token earns from each hub to the next into what it earns from there on. */
bool network_total(const network *net, amount *earned);

/* The mean visits to hub `to` in play that begins with a visit to `from`, which is no later. */
amount network_visits(const network *net, size_t from, size_t to);

#endif
