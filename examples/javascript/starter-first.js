// Sorts as much of the deck as S swaps allow.

/** @type {FirstPlayer} */
function swapCards(cards, S, T) {
  for (let at = 0; at < S; at++) {
    const from = cards.indexOf(at);
    doSwap(at, from);
    // doSwap doesn't change our copy, so we do.
    [cards[at], cards[from]] = [cards[from], cards[at]];
  }
}
