public class FirstPlayer {
    public void swapCards(int[] cards, int S, int T) {
        for (int start = 0; start < 52; start++)
            for (int at = start, steps = 0; cards[at] >= 0; steps++) {
                int next = cards[at];
                if (steps > 0 && steps % T == 0) grader.doSwap(start, at);
                cards[at] = -1;
                at = next;
            }
    }
}
