def swap_cards(cards, S, T):
    do_swap(0, 16)


def guess_card(S, T, target):
    guess(0)
