//! The judge tells a solution's language from its files' names.

use crate::cli::console;
use crate::text::{Message, message};
use crate::trick::Role;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SolutionLanguage {
    /// One solution may mix C and C++.
    Native,
    Python,
    Java,
}

impl SolutionLanguage {
    /// A solution has one or two source files.
    pub fn of_solution(files: &[PathBuf]) -> Result<(Self, Vec<&Path>), Message> {
        let mut languages = Vec::new();
        let mut sources = Vec::new();
        for file in files {
            File::open(file).map_err(|error| console::unreadable(file, &error))?;
            if let Some(language) = Self::of(file)? {
                languages.push(language);
                sources.push(file.as_path());
            }
        }
        match languages[..] {
            [first, second] if first != second => Err(message!(
                "cli-mixed-languages",
                first = sources[0].display().to_string(),
                second = sources[1].display().to_string()
            )),
            [language] | [language, _] => Ok((language, sources)),
            _ => Err(message!("cli-no-source", count = sources.len())),
        }
    }

    /// A header has no language, since it is only compiled where it is included.
    fn of(file: &Path) -> Result<Option<Self>, Message> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        match extension.to_lowercase().as_str() {
            "c" | "cc" | "cpp" | "cxx" | "c++" => Ok(Some(Self::Native)),
            "h" | "hpp" => Ok(None),
            "py" => Ok(Some(Self::Python)),
            "java" => Ok(Some(Self::Java)),
            _ => Err(message!(
                "cli-not-source",
                file = file.display().to_string()
            )),
        }
    }

    /// Python and Java name a crash's line without a sanitizer.
    pub fn has_sanitizers(self) -> bool {
        self == Self::Native
    }

    /// A solution has to define this function for the player.
    pub fn signature(self, role: Role) -> &'static str {
        match (self, role) {
            (Self::Native, Role::First) => "void swapCards(int cards[], int S, int T)",
            (Self::Native, Role::Second) => "void guessCard(int S, int T, int target)",
            (Self::Python, Role::First) => "swapCards(cards, S, T) or swap_cards(cards, S, T)",
            (Self::Python, Role::Second) => "guessCard(S, T, target) or guess_card(S, T, target)",
            (Self::Java, Role::First) => "FirstPlayer.swapCards(int[] cards, int S, int T)",
            (Self::Java, Role::Second) => "SecondPlayer.guessCard(int S, int T, int target)",
        }
    }
}
