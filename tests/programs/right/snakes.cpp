// A right solution of 16928.
#include <iostream>

int main() {
    int ladders, snakes, from, jump[106] = {}, rolls[106] = {};
    std::cin >> ladders >> snakes;
    while (std::cin >> from) std::cin >> jump[from];
    rolls[1] = 1;
    for (int turn = 1; !rolls[100]; turn++)
        for (int at = 1; at < 100; at++)
            for (int next = at + 1; rolls[at] == turn && next <= at + 6; next++) {
                int end = jump[next] ? jump[next] : next;
                if (!rolls[end]) rolls[end] = turn + 1;
            }
    std::cout << rolls[100] - 1 << '\n';
}
