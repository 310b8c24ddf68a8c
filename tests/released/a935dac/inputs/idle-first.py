def swapCards(cards, S, T):
    pass
