def guessCard(S, T, at):
    while True:
        at = guess(at)
