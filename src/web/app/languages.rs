//! A language's catalogue is fetched when it is first wanted. English is built in.

use crate::formats::Language;
use crate::formats::stored::Preferences;
use crate::text::Catalogue;
use crate::web::browser::{document, files};
use std::cell::RefCell;
use yew::platform::spawn_local;
use yew::prelude::*;

thread_local! {
    static FETCHED: RefCell<Vec<Catalogue>> = RefCell::new(vec![Catalogue::english()]);
}

/// The person's choice comes first, and then whatever suits their browser.
pub fn wanted(preferences: Preferences) -> Language {
    preferences
        .language
        .unwrap_or_else(|| Language::best_for(&document::languages()))
}

fn fetched(language: Language) -> Option<Catalogue> {
    FETCHED.with_borrow(|all| {
        all.iter()
            .copied()
            .find(|catalogue| catalogue.language() == language)
    })
}

/// The result says whether the catalogue is now at hand.
pub async fn fetch(language: Language) -> bool {
    if fetched(language).is_none()
        && let Some(source) = files::fetch_text(&format!("locales/{}.ftl", language.tag)).await
        && let Some(catalogue) = Catalogue::parse(language, source)
    {
        FETCHED.with_borrow_mut(|all| all.push(catalogue));
    }
    fetched(language).is_some()
}

pub struct Loading {
    /// The catalogue that was on show stays until the wanted one has come.
    pub catalogue: Catalogue,
    pub has_failed: bool,
    pub on_retry: Callback<()>,
    pub on_dismiss: Callback<()>,
}

#[hook]
pub fn use_catalogue(language: Language) -> Loading {
    let shown = use_mut_ref(Catalogue::english);
    let failed = use_state(|| None);
    let load = use_callback(
        (language, failed.setter()),
        |(), &(language, ref failed)| {
            let failed = failed.clone();
            spawn_local(async move {
                let has_come = fetch(language).await;
                // Setting the state also redraws the page, in the language that has come.
                failed.set((!has_come).then_some(language));
            });
        },
    );
    use_effect_with(load.clone(), move |load| {
        if fetched(language).is_none() {
            load.emit(());
        }
    });

    if let Some(catalogue) = fetched(language) {
        shown.replace(catalogue);
    }
    let catalogue = *shown.borrow();
    let has_failed = *failed == Some(language);
    Loading {
        catalogue,
        has_failed,
        on_retry: load,
        on_dismiss: Callback::from(move |()| failed.set(None)),
    }
}
