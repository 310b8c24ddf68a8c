//! The judge's end of `host.c`: starts a call of a player, and answers its moves from the referee.

use super::process::{Family, PATIENCE, check_interruption, system_error};
use crate::text::Message;
use crate::trick::judge::{Ending, Run};
use crate::trick::{Card, Event, Move, Referee};
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const MEGABYTES: u32 = 512;
/// Loading may be slow for reasons of our own, such as a cold disk.
const LEAST_TIME_TO_LOAD: Duration = Duration::from_secs(3);

// The host's reports, in the order of its `enum Report`.
const LOADED: i32 = 0;
const SWAP: i32 = 1;
const FLIP: i32 = 2;
const EXITED: i32 = 3;
const SIGNALLED: i32 = 4;
const OUT_OF_TIME: i32 = 5;
const OUT_OF_MEMORY: i32 = 6;

#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub host: &'a Path,
    pub library: &'a Path,
    pub folder: &'a Path,
    pub time_limit: Duration,
    /// Where stdout and stderr are appended.
    pub outputs: [&'a Path; 2],
}

/// What loading a library showed.
pub enum Contents {
    /// Whether it has the first player, and whether it has the second.
    Players([bool; 2]),
    Unloadable,
    /// Its global variables' constructors never finished.
    Failed(Ending),
}

pub struct Player<'a> {
    launch: Launch<'a>,
    /// There is none before the first call, or after one that had to be killed.
    host: Option<(Family, UnixStream)>,
}

impl<'a> Player<'a> {
    pub fn new(launch: Launch<'a>) -> Self {
        Self { launch, host: None }
    }

    pub fn load(&mut self) -> Result<Contents, Message> {
        self.host = Some(self.start().map_err(system_error)?);
        Ok(match self.receive(Instant::now() + self.launch.time_limit.max(LEAST_TIME_TO_LOAD))? {
            Ok([LOADED, first @ 0..=1, second]) => Contents::Players([first == 1, second == 1]),
            Ok(_) => Contents::Unloadable,
            Err(ending) => Contents::Failed(ending),
        })
    }

    /// Calls the first player, or with a target, the second.
    pub fn play(&mut self, mut referee: Referee, target: Option<Card>) -> Result<Run, Message> {
        let mut run = Run { moves: Vec::new(), ending: Ending::Finished, output: String::new() };
        if self.host.is_none()
            && let Contents::Failed(ending) = self.load()?
        {
            return Ok(Run { ending, ..run });
        }
        let rules = referee.rules();
        let mut request =
            vec![rules.swaps() as i32, rules.flips() as i32, target.map_or(-1, |card| card.value() as i32)];
        request.extend(referee.deck().cards().iter().filter(|_| target.is_none()).map(|card| card.value() as i32));
        self.send(&request);

        // The host counts the solution's own processor time. This catches one that sleeps, prints or blocks.
        let deadline = Instant::now() + self.launch.time_limit * 2 + Duration::from_millis(500);
        run.ending = loop {
            let played = match self.receive(deadline)? {
                Ok([SWAP, a, b]) => Move::Swap(a.into(), b.into()),
                Ok([FLIP, position, _]) => Move::Flip(position.into()),
                Ok([EXITED, 0, _]) => break Ending::Finished,
                Ok([SIGNALLED, signal, _]) => break crash(None, Some(signal)),
                Ok([OUT_OF_TIME, ..]) => break Ending::OutOfTime,
                Ok([OUT_OF_MEMORY, ..]) => break Ending::OutOfMemory,
                Ok([_, code, _]) => break crash(Some(code), None),
                Err(ending) => break ending,
            };
            run.moves.extend(referee.outcome().is_none().then_some(played));
            let answer = match (referee.apply(played), referee.outcome()) {
                (_, Some(_)) => -1,
                (Ok(Event::Flipped(_, card)), _) => card.value() as i32,
                _ => 0,
            };
            self.send(&[answer]);
        };
        // A run that was cut short may have left an answer unread, which the host would take for a request.
        self.host.take_if(|_| run.ending != Ending::Finished);
        Ok(run)
    }

    fn start(&self) -> std::io::Result<(Family, UnixStream)> {
        let Launch { host, library, folder, time_limit, outputs } = self.launch;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        let append = |path| File::options().create(true).append(true).open(path);
        let mut command = Command::new(host);
        command.arg(library).args([time_limit.as_micros().to_string(), MEGABYTES.to_string()]);
        command.stdin(OwnedFd::from(theirs)).stdout(append(outputs[0])?).stderr(append(outputs[1])?);
        command
            .current_dir(folder)
            .env("TMPDIR", folder)
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0");
        Ok((Family::start(&mut command)?, ours))
    }

    /// If the host has gone, the next report says so.
    fn send(&mut self, numbers: &[i32]) {
        if let Some((_, socket)) = &mut self.host {
            let _ = socket.write_all(&numbers.iter().flat_map(|number| number.to_ne_bytes()).collect::<Vec<_>>());
        }
    }

    /// The next report, or else how the host ended.
    fn receive(&mut self, deadline: Instant) -> Result<Result<[i32; 3], Ending>, Message> {
        let (mut bytes, mut filled) = ([0; 12], 0);
        while let Some((host, socket)) = self.host.as_mut().filter(|_| Instant::now() < deadline) {
            check_interruption()?;
            match socket.read(&mut bytes[filled..]) {
                Ok(count @ 1..) => filled += count,
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                }
                _ => {
                    let status = host.kill().unwrap_or_default();
                    self.host = None;
                    return Ok(Err(crash(status.code(), status.signal())));
                }
            }
            if filled == bytes.len() {
                return Ok(Ok(std::array::from_fn(|index| i32::from_ne_bytes(bytes.as_chunks().0[index]))));
            }
        }
        self.host = None;
        Ok(Err(Ending::OutOfTime))
    }
}

fn crash(code: Option<i32>, signal: Option<i32>) -> Ending {
    let detail = match signal {
        Some(signal) => signal_hook::low_level::signal_name(signal).map_or(format!("signal {signal}"), str::to_owned),
        None => format!("exit code {}", code.unwrap_or(0)),
    };
    Ending::Crashed { detail, line: None }
}
