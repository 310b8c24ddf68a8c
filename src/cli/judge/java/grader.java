/** Other contests' graders offer the moves under this class name. */
public final class grader extends stub {
    private grader() {}
}
