package cardtrick;

import cardtrick.Judge.Report;

/** Each call of a player runs on its own thread. The solution calls the public methods. */
public final class Call implements Runnable {
    /** This error unwinds the player's thread. Guards ensures that the solution can't swallow it. */
    private static final Error OVER = new Error("the call is over");

    private static volatile Call current;

    private final Solution solution;
    private final Solution.Player player;
    private final Object[] arguments;
    private volatile boolean isOver;
    private volatile Throwable failure;

    Call(Solution solution, Solution.Player player, Object... arguments) {
        this.solution = solution;
        this.player = player;
        this.arguments = arguments;
    }

    public static void swap(int i, int j) {
        current.move(Report.SWAP, i, j);
    }

    public static int flip(int position) {
        return current.move(Report.FLIP, position, 0);
    }

    /** The class `Guards` replaces System.exit with this method. */
    public static void exit(int code) {
        current.end(code == 0 ? null : new Crash.Exit(code));
        throw OVER;
    }

    public static void leaveIfOver() {
        if (current.isOver) {
            throw OVER;
        }
    }

    @Override
    public void run() {
        current = this;
        try {
            solution.call(player, arguments);
            end(null);
        } catch (Throwable thrown) {
            end(thrown);
        }
    }

    /** Only the first ending counts. No move or print comes after it. */
    synchronized void end(Throwable cause) {
        if (!isOver) {
            failure = cause;
            isOver = true;
            Output.mute();
        }
    }

    boolean isOver() {
        return isOver;
    }

    /** The failure is null if the player returned, or if a move ended the game. */
    Throwable failure() {
        return failure;
    }

    private synchronized int move(Report kind, int a, int b) {
        leaveIfOver();
        Judge.report(kind, a, b);
        int answer = Judge.receive(1)[0];
        if (answer < 0) {
            end(null);
            throw OVER;
        }
        return answer;
    }
}
