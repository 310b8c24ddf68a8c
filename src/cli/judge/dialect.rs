//! C and C++, and their compilers.

use super::tool::ExternalTool;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dialect {
    C,
    CPlusPlus,
}

impl Dialect {
    /// To a compiler, `.C` is C++.
    pub fn of(source: &Path) -> Self {
        if source.extension().is_some_and(|extension| extension == "c") {
            Self::C
        } else {
            Self::CPlusPlus
        }
    }

    /// The environment variable that names its compiler.
    pub fn variable(self) -> &'static str {
        match self {
            Self::C => "CC",
            Self::CPlusPlus => "CXX",
        }
    }

    pub fn compiler(self) -> ExternalTool {
        let usual = match self {
            Self::C => "cc",
            Self::CPlusPlus => "c++",
        };
        ExternalTool::chosen(self.variable(), usual)
    }

    /// As a compiler's `-x` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::CPlusPlus => "c++",
        }
    }

    pub fn standards(self) -> &'static [&'static str] {
        match self {
            Self::C => &["-std=gnu17"],
            Self::CPlusPlus => &["-std=gnu++17", "-std=gnu++20"],
        }
    }
}
