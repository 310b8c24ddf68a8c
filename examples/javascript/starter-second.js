// Looks where the target would be in a
// sorted deck.

/** @type {SecondPlayer} */
function guessCard(S, T, target) {
  guess(target);
}
