//! This module plays one game by its rules, and decides what each viewer may know of it.

mod commentary;
mod explanation;
mod frame;
mod moves;
mod player;
mod referee;
mod rules;
mod scene;
mod setup;
mod solver;
mod timeline;
mod viewing;

pub use commentary::{Commentary, Pseudocode, PseudocodeLine};
pub use explanation::Explanation;
pub use frame::{Frame, Viewer};
pub use moves::{Event, Foul, Move, Outcome, Role};
pub use player::{FirstPlayer, Flip, SecondPlayer, Swap};
pub use referee::{Referee, SetupError};
pub use rules::{Rules, RulesError};
pub use scene::{Phase, Scene, SolverNeeds, SwapEffect};
pub use setup::{Players, Seat, Setup, draw_target};
pub use solver::{DryRun, Solver, Strategy};
pub use timeline::Game;
