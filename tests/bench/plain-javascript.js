/** This is the experiment as one would first write it. It runs in the page, so it uses nothing outside itself. */
export function plainExperiment({ cards, swaps, flips, decks }) {
  const deck = Uint16Array.from({ length: cards }, (_, value) => value);
  const seen = new Uint8Array(cards);
  const best = new Uint16Array(swaps + 1);
  let decksWon = 0;
  let huntsWon = 0;
  const started = performance.now();
  for (let count = 0; count < decks; count++) {
    for (let last = cards - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      const card = deck[last];
      deck[last] = deck[other];
      deck[other] = card;
    }
    seen.fill(0);
    best.fill(0);
    let short = 0;
    let need = 0;
    for (let start = 0; start < cards; start++) {
      let length = 0;
      for (let at = start; !seen[at]; at = deck[at]) {
        seen[at] = 1;
        length++;
      }
      if (length <= flips) {
        short += length;
        continue;
      }
      const cuts = Math.ceil(length / flips) - 1;
      need += cuts;
      for (let budget = swaps; budget >= cuts; budget--) {
        best[budget] = Math.max(best[budget], best[budget - cuts] + length - cuts * flips);
      }
    }
    decksWon += need <= swaps ? 1 : 0;
    huntsWon += need <= swaps ? cards : short + swaps * flips + best[swaps];
  }
  return {
    milliseconds: performance.now() - started,
    allTargets: decksWon / decks,
    oneTarget: huntsWon / decks / cards,
  };
}
