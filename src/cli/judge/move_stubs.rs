//! A move stub is a `doSwap` or `guess` that a solution's author wrote for testing, and left in.
//!
//! The player would call the stub, and seem to the judge to make no move at all.

use super::language::SolutionLanguage;
use crate::text::{Message, message};
use crate::trick::Role;
use std::path::Path;

/// Each pair is a C++ symbol's prefix and the text between its name and parameters. They cover
/// functions that are global, static, or in an unnamed namespace.
const SCOPES: [(&str, &str); 4] = [
    ("_Z", ""),
    ("_ZL", ""),
    ("_ZN12_GLOBAL__N_1", "E"),
    ("_ZN12_GLOBAL__N_1L", "E"),
];

pub fn refusal(language: SolutionLanguage, source: &Path, role: Role) -> Message {
    let file = source.display().to_string();
    let (function, _) = move_of(role);
    if language == SolutionLanguage::Python {
        message!("cli-own-move-python", file, function)
    } else {
        message!("cli-own-move", file, function)
    }
}

/// A player has a stub if the C or C++ file defines its move function.
pub fn in_assembly(assembly: &str) -> Vec<Role> {
    let defines_move = |&role: &Role| {
        let (function, parameters) = move_of(role);
        let length = function.len();
        let mut symbols = vec![function.to_owned()];
        symbols.extend(
            SCOPES.map(|(start, end)| format!("{start}{length}{function}{end}{parameters}")),
        );
        labels(assembly).any(|label| symbols.iter().any(|symbol| symbol == label))
    };
    [Role::First, Role::Second]
        .into_iter()
        .filter(defines_move)
        .collect()
}

/// The pair is the move function's name, and its parameters as a C++ symbol spells them.
fn move_of(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::First => ("doSwap", "ii"),
        Role::Second => ("guess", "i"),
    }
}

fn labels(assembly: &str) -> impl Iterator<Item = &str> {
    let prefix = if cfg!(target_os = "macos") { "_" } else { "" };
    let labelled = assembly.lines().filter_map(|line| line.split_once(':'));
    labelled.filter_map(move |(label, _)| label.strip_prefix(prefix))
}
