//! Sleeping and blocking cost no processor time, so they have an allowance of their own.
//!
//! A clock would also count the time that the call was paused, or stood in line for a processor or
//! a disk. So this asks the system what state its processes are in.

use super::process::POLLING_INTERVAL;
use rustix::process::Pid;
use std::io;
use std::time::Duration;

pub struct SleepAllowance {
    left: Duration,
    was_asleep: bool,
}

impl SleepAllowance {
    pub fn new(allowed: Duration) -> Self {
        Self {
            left: allowed,
            was_asleep: false,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left.is_zero()
    }

    pub fn note_activity(&mut self) {
        self.was_asleep = false;
    }

    /// Call this after each polling interval in which the process group has sent nothing.
    pub fn note_silence(&mut self, group: Pid) -> io::Result<()> {
        // The first silent interval is free, since the player may have been waiting for an answer.
        if self.was_asleep {
            self.left = self.left.saturating_sub(POLLING_INTERVAL);
        }
        self.was_asleep = states(group)?.into_iter().all(is_at_rest);
        Ok(())
    }
}

/// These states mean sleeping, idle and ended. The others mean runnable, stopped or waiting for a
/// disk.
fn is_at_rest(state: char) -> bool {
    matches!(state, 'S' | 'I' | 'Z')
}

/// Each thread in the process group has its own state.
#[cfg(target_os = "linux")]
fn states(group: Pid) -> io::Result<Vec<char>> {
    use std::fs::{self, DirEntry};

    // An entry that isn't a process, or whose process has just ended, has no state.
    let state_if_member = |entry: &DirEntry| {
        let line = fs::read_to_string(entry.path().join("stat")).ok()?;
        let (_id_and_name, rest) = line.rsplit_once(") ")?;
        let mut fields = rest.split(' ');
        let state = fields.next()?.chars().next();
        let its_group = fields.nth(1)?;
        let is_member = its_group.parse() == Ok(group.as_raw_pid());
        if is_member { state } else { None }
    };
    let mut states = Vec::new();
    for process in fs::read_dir("/proc")?.flatten() {
        if state_if_member(&process).is_some()
            && let Ok(threads) = fs::read_dir(process.path().join("task"))
        {
            states.extend(threads.flatten().filter_map(|own| state_if_member(&own)));
        }
    }
    Ok(states)
}

#[cfg(not(target_os = "linux"))]
use states_from_ps as states;

/// A system with no `/proc` gives one state for each process.
#[cfg(any(test, not(target_os = "linux")))]
fn states_from_ps(group: Pid) -> io::Result<Vec<char>> {
    let listing = std::process::Command::new("ps")
        .args(["-A", "-o", "pgid=", "-o", "state="])
        .output()?;
    let state = |line: &str| {
        let (its_group, state) = line.trim().split_once(' ')?;
        let is_member = its_group.parse() == Ok(group.as_raw_pid());
        is_member.then(|| state.trim().chars().next())?
    };
    let listing = String::from_utf8_lossy(&listing.stdout);
    Ok(listing.lines().filter_map(state).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::judge::process::ProcessGroup;
    use rustix::process::{Signal, kill_process_group};
    use std::process::Command;

    fn wait_for_state(group: &ProcessGroup, wanted: char) {
        for read in [states, states_from_ps] {
            let is_seen = |_| {
                std::thread::sleep(POLLING_INTERVAL);
                read(group.id()).unwrap() == [wanted]
            };
            assert!((0..1000).any(is_seen), "{wanted}");
        }
    }

    fn is_spent_by_silence(group: &ProcessGroup) -> bool {
        let mut allowance = SleepAllowance::new(POLLING_INTERVAL * 3);
        for _ in 0..4 {
            allowance.note_silence(group.id()).unwrap();
        }
        allowance.is_spent()
    }

    #[test]
    fn sleeping_is_counted_and_being_runnable_or_paused_is_not() {
        let sleeper = ProcessGroup::start(Command::new("sleep").arg("600")).unwrap();
        wait_for_state(&sleeper, 'S');
        assert!(is_spent_by_silence(&sleeper));

        kill_process_group(sleeper.id(), Signal::STOP).unwrap();
        wait_for_state(&sleeper, 'T');
        assert!(!is_spent_by_silence(&sleeper));

        let spinner = ProcessGroup::start(Command::new("sh").args(["-c", "while :; do :; done"]));
        let spinner = spinner.unwrap();
        wait_for_state(&spinner, 'R');
        assert!(!is_spent_by_silence(&spinner));
    }
}
