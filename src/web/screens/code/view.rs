//! The Code screen, drawn.

use super::bundles::{BundleNotice, use_bundles};
use super::deck_dialog::TestDeckDialog;
use super::game::SteppedGame;
use super::goals::Goals;
use super::model::{Action, CodeScreen};
use super::players::Players;
use super::report::Report;
use super::sandbox::Sandbox;
use super::toolbar::Toolbar;
use super::unsaved_draft::UnsavedDraft;
use crate::activity::coding::{CodeLanguage, WorkbenchAction};
use crate::web::browser::elements::keep_in_view;
use crate::web::screens::ScreenProps;
use crate::web::ui::{Choice, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn CodeView(props: &ScreenProps<CodeScreen>) -> Html {
    let on_action = &props.on_action;
    let workbench = &props.screen.workbench;
    let words = use_words();
    let bundles = use_bundles(workbench.language);
    let results = workbench.results().cloned();
    let is_running = results.as_ref().is_some_and(|known| known.is_running());
    let is_ready = bundles.can_run() && !bundles.are_loading();
    let sandbox_task = match &results {
        Some(results) if is_ready => results.sandbox_task(),
        _ => None,
    };

    let on_work = use_callback(on_action.clone(), |action, to| {
        to.emit(Action::Work(action))
    });
    let on_language = on_work.reform(WorkbenchAction::SetLanguage);
    let on_small_deck = on_work.reform(|()| WorkbenchAction::RunSmallDeck);
    let page = use_node_ref();
    let has_news = results.is_some();
    use_effect_with((page.clone(), is_running), move |(page, _)| {
        if has_news {
            keep_in_view(page, ".code-bench");
        }
    });

    let languages = vec![
        (CodeLanguage::Python, "Python".into()),
        (CodeLanguage::JavaScript, "JavaScript".into()),
    ];
    html! {
        <>
            if props.has_unsaved_work {
                <UnsavedDraft draft={workbench.draft().clone()} />
            }
            <BundleNotice bundles={bundles.clone()} on_language={&on_language} />
            <main ref={page} class="page code">
                <div class="code-writing">
                    <div class="page-heading">
                        <h2>{say!(words, "code-title")}</h2>
                        <Choice<CodeLanguage>
                            label={say!(words, "code-language")} options={languages}
                            value={workbench.language} on_change={on_language}
                        />
                    </div>
                    <Goals workbench={workbench.clone()} on_work={&on_work} />
                    <Players
                        workbench={workbench.clone()} is_saved={!props.has_unsaved_work}
                        on_work={&on_work}
                    />
                </div>
                <div class="code-bench">
                    <Toolbar
                        workbench={workbench.clone()} can_run={bundles.can_run()} on_work={&on_work}
                        on_choose_deck={on_action.reform(|()| Action::ChooseDeck(true))}
                    />
                    <Report
                        results={results.clone()} is_loading={bundles.are_loading()}
                        on_small_deck={workbench.own_deck.as_ref().map(|_| on_small_deck)}
                    />
                    <SteppedGame
                        deck={workbench.deck()} viewer={workbench.viewer()} {results}
                        on_control={on_work.reform(WorkbenchAction::Control)}
                        on_speed={on_action.reform(Action::SetSpeed)}
                    />
                </div>
                <div hidden=true>
                    if let Some(sandbox_task) = sandbox_task {
                        <Sandbox
                            key={workbench.starts} sandbox_task={Rc::new(sandbox_task)}
                            python={bundles.python()}
                            on_result={on_work.reform(WorkbenchAction::Record)}
                        />
                    }
                </div>
                if props.screen.is_choosing_deck {
                    <TestDeckDialog
                        deck={workbench.deck()} on_change={on_work.reform(WorkbenchAction::SetDeck)}
                        on_close={on_action.reform(|()| Action::ChooseDeck(false))}
                    />
                }
            </main>
        </>
    }
}
