//! This script runs in the frame in which the Code screen runs programs.
//!
//! The page draws that frame, and the server of a live class has to allow the script by digest.

pub const SANDBOX_SCRIPT: &str = concat!(
    include_str!("../../../static/scripts/sandbox/clock.js"),
    include_str!("../../../static/scripts/sandbox/worker.js"),
    include_str!("../../../static/scripts/sandbox/javascript.js"),
    include_str!("../../../static/scripts/sandbox/python-workers.js"),
    include_str!("../../../static/scripts/sandbox/frame.js"),
);
