//! The report says in words what came of the last run.

use crate::activity::code::{CodeLanguage, Judging, RunResults, Stepper};
use crate::formats::table::replay_link;
use crate::text::{Message, code, judge, message};
use crate::trick::judge::{SuiteGroup, SuiteRun};
use crate::web::board::Sentences;
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Option<Rc<RunResults>>,
    pub is_loading: bool,
    /// The small deck isn't offered while it is on the board.
    pub on_small_deck: Option<Callback<()>>,
}

#[component]
pub fn Report(props: &Props) -> Html {
    let words = use_words();
    let results = props.results.as_deref();
    let trial = results.and_then(|results| results.trial.as_ref());
    let stepper = results.and_then(|results| results.stepper.as_ref());
    let outcome = trial.map(|trial| if is_solved(trial) { "won" } else { "lost" });
    let sentences = match results {
        Some(results) => sentences(results, props.is_loading),
        None => vec![message!("code-idle")],
    };
    html! {
        <div class="code-report" data-outcome={outcome}>
            <p role="status">
                if let Some(trial) = trial {
                    <strong>
                        {say!(
                            words, "judged-summary",
                            passed = trial.groups_passed(), groups = SuiteGroup::ALL.len()
                        )}
                        {" "}
                    </strong>
                }
                <Sentences messages={sentences} />
            </p>
            if let Some(failure) = stepper.and_then(Stepper::failure) {
                <p class="small-links">
                    if let Some(on_press) = &props.on_small_deck {
                        <button type="button" onclick={on_press.reform(|_| ())}>
                            {say!(words, "code-small-deck")}
                        </button>
                    }
                    <a href={replay_link(&failure.game).to_string()}>{say!(words, "results-replay")}</a>
                </p>
            }
            if let Some(RunResults { flaw: Some(flaw), programs, .. }) = results {
                <p role="alert">{words.say_all(&code::flaw(flaw, programs.language))}</p>
            }
            if let Some(judging) = results.and_then(RunResults::judging) {
                <progress
                    max={Judging::JOBS.to_string()} value={judging.jobs_done().to_string()}
                    aria-label={say!(words, "code-judging")}
                />
            }
        </div>
    }
}

fn is_solved(trial: &SuiteRun) -> bool {
    trial.simplest_failure().is_none()
}

fn sentences(results: &RunResults, is_loading: bool) -> Vec<Message> {
    let sentence = match (&results.stepper, &results.trial) {
        _ if results.flaw.is_some() => return Vec::new(),
        _ if results.is_running() && is_loading => message!("code-loading"),
        _ if results.judging().is_some() => message!("code-judging"),
        _ if results.is_running() => message!("code-running"),
        (Some(stepper), _) => return about_game(stepper, results.programs.language),
        (None, Some(trial)) if is_solved(trial) => message!("code-solved"),
        (None, _) => message!("code-idle"),
    };
    vec![sentence]
}

fn about_game(stepper: &Stepper, language: CodeLanguage) -> Vec<Message> {
    let Some(failure) = stepper.failure() else {
        let game = stepper.playback().game();
        let card = game.setup().target();
        return vec![message!("code-won", card, flips = game.flips().len())];
    };
    let mut sentences = judge::explanation(failure, judge::Vocabulary::Page);
    sentences.extend(code::advice(failure, language));
    if !stepper.is_traced() {
        sentences.push(message!("code-not-repeated"));
    }
    sentences
}
