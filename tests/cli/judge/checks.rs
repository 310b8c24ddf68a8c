//! These checks ask the same of the judge in every language.

use super::{SAMPLE, Solution};
use crate::cli::run;

/// These expressions of Python or Java tell which group a game is in. The first that holds counts.
pub const GROUP_CONDITIONS: [&str; 5] = [
    "S == 52",
    "S + T == 52",
    "S * 100 + T == 1327",
    "S * 100 + T == 126",
    "S > 0",
];

/// The parts are a second player's statement, its verdict, and words of the reason.
pub type Failing = (&'static str, &'static str, &'static str);

pub fn assert_example_is_accepted(file: &str) {
    let (code, stdout, stderr) = run(&format!("judge {file}"), "");
    assert_eq!(
        (code, stdout.matches("Accepted").count(), stderr.as_str()),
        (0, 5, ""),
        "{stdout}"
    );
}

impl Solution {
    /// It fails each group in another way, so that one run of the judge tries five.
    pub fn assert_groups_fail(&self, ways: [Failing; 5], time_limit: &str) {
        let report = self.json(&["--time-limit", time_limit]);
        for (group, (statement, verdict, words)) in ways.into_iter().enumerate() {
            let failure = &report["groups"][group]["failure"];
            let reason = failure["reason"].as_str().unwrap_or_default();
            assert!(
                failure["verdict"] == verdict && reason.contains(words),
                "{statement}\n{failure}"
            );
            assert_eq!(failure["fault"], "second", "{statement}");
        }
    }

    /// This returns what went to stderr.
    pub fn assert_wins_the_sample(&self) -> String {
        let (code, stdout, stderr) = self.judge(&SAMPLE);
        assert!(
            code == 0 && stdout.starts_with("Try #0: index = 1, value = 1\nCorrect!\n"),
            "{:?}\n{stdout}{stderr}",
            self.1
        );
        stderr
    }

    pub fn assert_crashes_with(&self, words: &str) {
        let (code, stdout, stderr) = self.judge(&SAMPLE);
        let expected = format!("It stopped with: {words}");
        assert!(
            code == 1 && stdout.contains(&expected) && !stdout.contains("--sanitize"),
            "{stdout}{stderr}"
        );
    }

    /// The solution must be able to win the first group, and crash on any trace of an earlier call.
    pub fn assert_nothing_carries_over(&self) {
        let group = &self.json(&[])["groups"][0];
        assert_eq!(group["verdict"], "accepted", "{group}");
    }

    pub fn assert_is_refused(&self, expected: &[&str]) {
        let (code, stdout, stderr) = self.judge(&[]);
        let is_explained = expected.iter().all(|words| stderr.contains(words));
        assert!(code == 2 && stdout.is_empty() && is_explained, "{stderr}");
    }

    /// `false` stands for a tool that is there, but too old or incomplete.
    pub fn assert_names_the_missing_tool(&self, variable: &str, usual: &str) {
        for (variable, value, named) in [
            ("PATH", "/no-such-folder", usual),
            (variable, "no-such-tool", "no-such-tool"),
            (variable, "false", "false"),
        ] {
            let mut command = self.command(&[]);
            command.env_remove("PYTHON").env_remove("JAVA");
            let output = command.env(variable, value).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), Some(2), "{stderr}");
            let expected = format!("“{named}” can’t be run");
            assert!(stderr.contains(&expected), "{stderr}");
        }
    }
}
