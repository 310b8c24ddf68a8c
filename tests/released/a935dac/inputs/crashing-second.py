def guessCard(S, T, at):
    guess([][at])
