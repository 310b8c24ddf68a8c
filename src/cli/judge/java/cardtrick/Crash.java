package cardtrick;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;

/** A crash tells the judge what a call threw, and on which of the solution's own lines. */
final class Crash {
    private static final int MOST_DETAIL = 300;
    private static final int MOST_FRAMES = 20;

    /** This error stands for System.exit with a code other than 0. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit(int code) {
            super("exit code " + code);
        }

        @Override
        public String toString() {
            return getMessage();
        }
    }

    private Crash() {}

    static void report(Throwable thrown, Solution solution) {
        Throwable error = unwrapped(thrown);
        if (error instanceof OutOfMemoryError) {
            Judge.reportOutOfMemory();
            return;
        }
        StackTraceElement[] ownFrames = Arrays.stream(error.getStackTrace())
                .filter(frame -> solution.defines(frame.getClassName()))
                .limit(MOST_FRAMES)
                .toArray(StackTraceElement[]::new);
        PrintStream stderr = Output.forHost();
        stderr.println(error);
        for (StackTraceElement frame : ownFrames) {
            stderr.println("\tat " + frame);
        }

        String detail = error.toString().lines().findFirst().orElse("");
        if (ownFrames.length > 0) {
            detail = ownFrames[0].getFileName() + ":" + ownFrames[0].getLineNumber() + ": " + detail;
        }
        Judge.reportCrash(detail.substring(0, Math.min(detail.length(), MOST_DETAIL)));
    }

    /** Reflection and static initialisers wrap what the solution threw. */
    private static Throwable unwrapped(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return isWrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }
}
