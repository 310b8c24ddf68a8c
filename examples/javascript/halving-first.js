// Halves each cycle that is longer than T. That is
// enough when T is 26 or more. What if it is less?

/** @type {FirstPlayer} */
function swapCards(cards, S, T) {
  const seen = new Set();
  for (let start = 0; start < 52; start++) {
    const cycle = [];
    for (let at = start; !seen.has(at); at = cards[at]) {
      seen.add(at);
      cycle.push(at);
    }
    if (cycle.length > T) {
      doSwap(cycle[0], cycle[cycle.length >> 1]);
    }
  }
}
