// Read the deck as arrows from each position to the
// value there. They close into cycles. Cut each one
// into pieces of at most T cards.

/** @type {FirstPlayer} */
function swapCards(cards, S, T) {
  const seen = new Set();
  for (let start = 0; start < 52; start++) {
    const cycle = [];
    for (let at = start; !seen.has(at); at = cards[at]) {
      seen.add(at);
      cycle.push(at);
    }
    // Each swap closes the next T positions into a
    // cycle, and leaves cycle[0] on the rest.
    for (let cut = T; cut < cycle.length; cut += T) {
      doSwap(cycle[0], cycle[cut]);
    }
  }
}
