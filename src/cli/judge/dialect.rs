use super::tool::ExternalTool;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dialect {
    C,
    CPlusPlus,
}

impl Dialect {
    /// Only a lower-case `.c` means C, because compilers treat `.C` as C++.
    pub fn of(source: &Path) -> Self {
        if source.extension().is_some_and(|extension| extension == "c") {
            Self::C
        } else {
            Self::CPlusPlus
        }
    }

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

    /// A compiler's `-x` option takes this name.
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
