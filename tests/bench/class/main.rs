//! This loads `card-trick class` from this process over loopback, and then a bare echo in the same way.
//! `docs/performance.md` has the method.

mod class;
mod echo;
mod measure;

use measure::{FLIPS, percentile};

/// Each load has its rooms, the students in each, and the flips a second from each student.
const LOADS: [(usize, usize, u32); 4] = [(1, 30, 1), (1, 1000, 1), (100, 30, 1), (200, 30, 2)];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if std::env::args().any(|argument| argument == echo::SERVE) {
        return echo::serve().await;
    }
    println!(
        "rooms × students × rate | flips | lost | p99 answer | echo | ratio | p99 projector | MB | KB a second to a projector"
    );
    for (rooms, students, rate) in LOADS {
        let run = class::load(rooms, students, rate).await;
        let echo = percentile(echo::load(rooms * students, rate).await, 0.99);
        let flips = run.answers.len();
        let answer = percentile(run.answers, 0.99);
        let projector = percentile(run.projected, 0.99);
        println!(
            "{rooms} × {students} × {rate} | {flips} | {} | {answer:.1} ms | {echo:.1} ms | {:.1} | {projector:.0} ms | {} | {:.1}",
            run.lost,
            answer / echo,
            run.megabytes,
            run.projector_bytes as f64 / 1000.0 * f64::from(rate) / f64::from(FLIPS),
        );
    }
}
