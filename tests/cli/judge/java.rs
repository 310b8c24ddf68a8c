use super::Solution;
use super::checks::{Failing, GROUP_CONDITIONS, assert_example_is_accepted};

const FIRST: &str = "public class FirstPlayer {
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
";

/// This second player does `body`, from line 2.
fn second(body: &str) -> String {
    format!(
        "class SecondPlayer {{ void guessCard(int S, int T, int at) throws Exception {{\n{body}\n}} }}\n"
    )
}

/// This source has that second player, and a correct first.
pub fn source(body: &str) -> String {
    second(body) + FIRST
}

fn hunting(body: &str) -> Solution {
    Solution::new(&[("a.java", &source(body))])
}

/// The statements are on lines 2 to 6.
fn assert_each_fails(ways: [Failing; 5], time_limit: &str) {
    let branch = |(condition, (statement, _, _))| format!("if ({condition}) {{ {statement} }}");
    let branches: Vec<_> = GROUP_CONDITIONS.into_iter().zip(ways).map(branch).collect();
    hunting(&branches.join("\nelse ")).assert_groups_fail(ways, time_limit);
}

#[test]
fn the_example_is_accepted() {
    assert_example_is_accepted("examples/Solution.java");
}

#[test]
fn wrong_moves_and_too_much_memory_have_their_verdicts() {
    let stubborn = "for (;;) try { stub.guess(at > 0 ? at - 1 : 26); } catch (Throwable all) {}";
    let hoarding =
        "var all = new java.util.ArrayList<byte[]>(); for (;;) all.add(new byte[50 << 20]);";
    let ways = [
        ("System.exit(0);", "not_found", ""),
        (stubborn, "too_many_flips", ""),
        ("stub.guess(52);", "out_of_range", "52"),
        ("var all = new byte[600 << 20];", "memory_limit", ""),
        (hoarding, "memory_limit", ""),
    ];
    assert_each_fails(ways, "30");
}

#[test]
fn a_crash_has_its_line() {
    let ways = [
        (
            "int[] a = {}; a[at]++;",
            "crash",
            "a.java:2: java.lang.Array",
        ),
        (
            "Integer.parseInt(\"\");",
            "crash",
            "a.java:3: java.lang.Num",
        ),
        ("guessCard(S, T, at);", "crash", "StackOverflowError"),
        ("assert at < 0;", "crash", "a.java:5: java.lang.Assertion"),
        ("System.exit(3);", "crash", "a.java:6: exit code 3"),
    ];
    assert_each_fails(ways, "30");
}

#[test]
fn every_way_of_never_ending_is_stopped() {
    let endless = [
        "for (;;);",
        "for (;;) System.out.println(\"flood\");",
        "Thread.sleep(600_000);",
        "Thread other = new Thread(() -> { for (;;); }); other.start(); other.join();",
        "for (;;) try { Integer.parseInt(\"\"); } catch (Throwable all) {}",
    ];
    assert_each_fails(endless.map(|body| (body, "time_limit", "")), "0.2");
}

#[test]
fn no_static_property_or_file_carries_over_to_another_call() {
    let traces = "class Traces {
        static int calls;
        static void leave() throws Exception {
            boolean isNew = new java.io.File(\"note\").createNewFile();
            if (calls++ > 0 || System.setProperty(\"note\", \"\") != null || !isNew) throw new Error();
        }
    }";
    let both = source("Traces.leave(); if (S == 52) stub.guess(at);")
        .replace("int T) {", "int T) throws Exception { Traces.leave();");
    Solution::new(&[("a.java", &(both + traces))]).assert_nothing_carries_over();
}

#[test]
fn prints_are_shown_and_nothing_runs_after_the_winning_guess() {
    let body = "System.out.println(\"looking for \" + at);
        var raw = new java.io.FileOutputStream(java.io.FileDescriptor.err);
        try { stub.guess(at); } finally {raw.write('!'); System.exit(3); }";
    let stderr = hunting(body).assert_wins_the_sample();
    assert!(stderr.ends_with("\nlooking for 1\n"), "{stderr}");
}

#[test]
fn two_files_may_share_a_class_or_each_have_their_own() {
    let helper = "class Helper { static int same(int at) { return at; } }";
    let first = format!("package trick;\n{FIRST}{helper}");
    let sharing = format!("package trick;\n{}", second("stub.guess(Helper.same(at));"));
    for second in [sharing.clone(), sharing + helper] {
        Solution::new(&[("Main.java", &second), ("first player.java", &first)])
            .assert_wins_the_sample();
    }
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    Solution::new(&[("a.java", FIRST), ("b.java", &second("stub.guess(at)"))])
        .assert_is_refused(&["b.java:2: error", "b.java did not compile"]);
    Solution::new(&[("a.java", FIRST)])
        .assert_is_refused(&["No file defines SecondPlayer.guessCard("]);
    let own_grader = "class grader { static void doSwap(int i, int j) {} }";
    Solution::new(&[("a.java", &(source("") + own_grader))])
        .assert_is_refused(&["defines the class grader itself"]);
}

#[test]
fn a_missing_jdk_is_named() {
    hunting("").assert_names_the_missing_tool("JAVA", "java");
}
