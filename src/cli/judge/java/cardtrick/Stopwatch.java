package cardtrick;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** A stopwatch checks one call's processor time against its two limits. All times are in nanoseconds. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private final long ownTime;
    private final long totalTime;
    private final long totalAtStart = SYSTEM.getProcessCpuTime();

    Stopwatch(long ownTime, long totalTime) {
        this.ownTime = ownTime;
        this.totalTime = totalTime;
    }

    /** The total also counts the kernel, the garbage collector and any threads that it started. */
    // threadId, which replaces getId, needs Java 19.
    @SuppressWarnings("deprecation")
    boolean isSpentBy(Thread player) {
        return THREADS.getThreadUserTime(player.getId()) > ownTime
                || SYSTEM.getProcessCpuTime() - totalAtStart > totalTime;
    }
}
