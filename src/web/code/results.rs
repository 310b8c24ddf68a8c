//! The verdict of each group, and the failing games.

use super::model::Judging;
use crate::text::judge::{explanation, group, verdict};
use crate::trick::formats::link::Link;
use crate::trick::judge::Standing;
use crate::trick::{FULL_PACK, Rules};
use crate::web::components::{Icon, sentence};
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn results(words: Words, judging: &Judging) -> Html {
    if let Some(job) = &judging.job {
        let done = job.target.map_or(0, |card| card.value() + 1);
        return html! {
            <progress
                max={(FULL_PACK + 1).to_string()} value={done.to_string()} aria-label={say!(words, "code-running")}
            />
        };
    }
    let simplest = judging.trial.simplest_failure();
    let row = |Standing { group: own, decks, passed, failure }| {
        let (class, icon) = if failure.is_some() { ("is-bad", Icon::Close) } else { ("is-good", Icon::Check) };
        let how_far = match failure {
            Some(_) => say!(words, "judged-failed-on", deck = passed + 1, decks),
            None => say!(words, "judged-all", decks),
        };
        html! {
            <tr>
                <th scope="row">{words.say(group(own))}<small>{how_far}</small></th>
                <td {class}>
                    {icon.view()}{words.say(verdict(failure))}
                    if let Some(failure) = failure {
                        <a href={Link::replay(failure.game.clone()).fragment()}>{say!(words, "code-watch")}</a>
                    }
                </td>
            </tr>
        }
    };
    let heading = |rules: Rules| say!(words, "code-simplest", swaps = rules.swaps(), flips = rules.flips());
    let output = simplest.map_or(&judging.first_output, |failure| &failure.output);
    html! {
        <>
            <table class="groups">
                <thead class="unseen">
                    <tr><th>{say!(words, "judged-group")}</th><th>{say!(words, "judged-verdict")}</th></tr>
                </thead>
                <tbody>{for judging.trial.standings().into_iter().map(row)}</tbody>
            </table>
            if let Some(failure) = simplest {
                <h3>{heading(failure.game.setup().rules())}</h3>
                <p class="failure">{for explanation(failure).iter().map(|message| sentence(words, message))}</p>
                <a class="button" href={Link::replay(failure.game.clone()).fragment()}>
                    {Icon::Play.view()}
                    {say!(words, "results-replay")}
                </a>
            }
            if !output.is_empty() {
                <h3>
                    {if simplest.is_some() {
                        say!(words, "code-output-failing")
                    } else {
                        say!(words, "code-output-first")
                    }}
                </h3>
                <pre class="text-box" tabindex="0">{output}</pre>
            }
        </>
    }
}
