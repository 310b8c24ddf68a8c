package trick;

class FirstPlayer {
    static void swapCards(int[] cards, int S, int T) {}
}
