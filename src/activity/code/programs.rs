use crate::trick::Role;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    Python,
    JavaScript,
}

impl CodeLanguage {
    pub const ALL: [Self; 2] = [Self::Python, Self::JavaScript];

    /// The name is stored, and the editor knows the language by it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programs {
    pub language: CodeLanguage,
    first: Rc<str>,
    second: Rc<str>,
}

impl Programs {
    pub fn of(&self, role: Role) -> &Rc<str> {
        match role {
            Role::First => &self.first,
            Role::Second => &self.second,
        }
    }

    pub fn set(&mut self, role: Role, code: Rc<str>) {
        match role {
            Role::First => self.first = code,
            Role::Second => self.second = code,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// A stored draft may take one player from the starter, so the starter's strategy can't change.
    Starter,
    Solution,
}

macro_rules! players {
    ($name:literal, $extension:literal) => {
        (
            include_str!(concat!("../../../examples/", $name, "-first.", $extension)),
            include_str!(concat!("../../../examples/", $name, "-second.", $extension)),
        )
    };
}

impl Example {
    pub fn programs(self, language: CodeLanguage) -> Programs {
        let (first, second) = match (self, language) {
            (Self::Starter, CodeLanguage::Python) => players!("python/starter", "py"),
            (Self::Solution, CodeLanguage::Python) => players!("python/solution", "py"),
            (Self::Starter, CodeLanguage::JavaScript) => players!("javascript/starter", "js"),
            (Self::Solution, CodeLanguage::JavaScript) => players!("javascript/solution", "js"),
        };
        Programs {
            language,
            first: first.into(),
            second: second.into(),
        }
    }
}
