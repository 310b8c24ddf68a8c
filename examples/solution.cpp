// Both players of the cycle strategy. It wins every game with (S + 1) * T >= 52.
//
// Read the deck as arrows from each position to the value there. They close into cycles, and a hunt
// that starts at the target's own position meets the target after one lap.
#include <vector>

#include "cards.h"

// Cuts every cycle into pieces of at most T cards.
void swapCards(int cards[], int /* S */, int T) {
    std::vector<bool> seen(52);
    for (int start = 0; start < 52; start++) {
        std::vector<int> cycle;
        for (int position = start; !seen[position]; position = cards[position]) {
            seen[position] = true;
            cycle.push_back(position);
        }
        // Each swap closes the next T positions into a cycle of their own, and leaves cycle[0] on the rest.
        // doSwap doesn't change `cards`, but that is fine: the cycles still to come are untouched.
        for (int cut = T; cut < int(cycle.size()); cut += T) doSwap(cycle[0], cycle[cut]);
    }
}

// Follows the arrows. The guess that shows the target never returns.
void guessCard(int /* S */, int T, int target) {
    int position = target;
    for (int flip = 0; flip < T; flip++) position = guess(position);
}
