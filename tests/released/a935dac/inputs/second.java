class SecondPlayer {
    static void guessCard(int S, int T, int at) {
        for (;;) at = stub.guess(at);
    }
}
