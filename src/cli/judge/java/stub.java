import cardtrick.Call;

/** The task's sample grader offers the moves under this class name. */
public class stub {
    protected stub() {}

    public static void doSwap(int i, int j) {
        Call.swap(i, j);
    }

    public static int guess(int idx) {
        return Call.flip(idx);
    }
}
