//! The editor and Python are built apart from the page, and are fetched when they are first needed.

use super::CodeLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    Editor,
    Python,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BundleState {
    #[default]
    NotAsked,
    Loading,
    Loaded,
    Failed,
    /// A page that was built without Node has neither bundle.
    NotBuilt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bundles([BundleState; 2]);

impl Bundles {
    pub fn set(&mut self, bundle: Bundle, state: BundleState) {
        self.0[bundle as usize] = state;
    }

    /// Only the bundles that `language` needs are listed.
    pub fn in_state(self, state: BundleState, language: CodeLanguage) -> Vec<Bundle> {
        let mut needed = vec![Bundle::Editor];
        if language == CodeLanguage::Python {
            needed.push(Bundle::Python);
        }
        needed.retain(|&bundle| self.0[bundle as usize] == state);
        needed
    }

    pub fn are_loading(self, language: CodeLanguage) -> bool {
        !self.in_state(BundleState::Loading, language).is_empty()
    }

    /// Code can run without the editor, and may be started while Python is still loading.
    pub fn can_run(self, language: CodeLanguage) -> bool {
        let python = self.0[Bundle::Python as usize];
        language == CodeLanguage::JavaScript
            || !matches!(python, BundleState::Failed | BundleState::NotBuilt)
    }

    pub fn forget_failures(&mut self) {
        for state in &mut self.0 {
            if *state == BundleState::Failed {
                *state = BundleState::NotAsked;
            }
        }
    }
}
