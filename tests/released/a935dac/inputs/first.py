def swapCards(cards, S, T):
    for start in range(52):
        at, steps = start, 0
        while cards[at] >= 0:
            if steps > 0 and steps % T == 0:
                doSwap(start, at)
            cards[at], at, steps = -1, cards[at], steps + 1
