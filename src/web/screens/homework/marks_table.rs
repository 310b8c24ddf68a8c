//! The table has a row for each student, and a column for each question.

use super::model::Action;
use crate::activity::class::QUESTIONS;
use crate::activity::homework::{MarkedAnswer, MarkedWork};
use crate::formats::spreadsheet::Separator;
use crate::text::class::misconception;
use crate::web::browser::document;
use crate::web::browser::numbers::has_decimal_comma;
use crate::web::ui::{Button, Choice, Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marks: Rc<Vec<MarkedWork>>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MarksTable(Props { marks, on_action }: &Props) -> Html {
    let words = use_words();
    let chosen = use_state_eq(|| None);
    let separator = chosen.unwrap_or_else(|| usual_separator(words));
    let options = vec![
        (Separator::Comma, say!(words, "marks-commas")),
        (Separator::Semicolon, say!(words, "marks-semicolons")),
    ];
    let title = say!(words, "marks-count", count = marks.len());
    html! {
        <section class="panel results-panel">
            <div class="page-heading">
                <h3>{&title}</h3>
                <div class="guide-start">
                    <Choice<Separator>
                        label={say!(words, "marks-separator")} {options} value={separator}
                        on_change={move |separator| chosen.set(Some(separator))}
                    />
                    <Button
                        label={say!(words, "marks-save")} icon={Icon::Save} primary=true
                        on_press={on_action.reform(move |()| Action::SaveMarks(separator))}
                    />
                </div>
            </div>
            <div class="sheet people is-prose" tabindex="0" role="group" aria-label={title}>
                <table>
                    <thead>
                        <tr>
                            <th>{say!(words, "class-column-name")}</th>
                            <th>{say!(words, "marks-score")}</th>
                            <th>{say!(words, "marks-flips")}</th>
                            <th>{say!(words, "marks-fail")}</th>
                            <th>{say!(words, "marks-swap")}</th>
                            <th>{say!(words, "marks-sentence")}</th>
                        </tr>
                    </thead>
                    <tbody>{for marks.iter().map(|work| row(words, work))}</tbody>
                </table>
            </div>
        </section>
    }
}

/// Excel goes by the computer's region, of which the browser's and the page's languages are signs.
fn usual_separator(words: Words) -> Separator {
    let own = document::languages().into_iter().next();
    if has_decimal_comma(words.language()) || own.is_some_and(|own| has_decimal_comma(&own)) {
        Separator::Semicolon
    } else {
        Separator::Comma
    }
}

fn row(words: Words, work: &MarkedWork) -> Html {
    html! {
        <tr>
            <th scope="row">
                <bdi translate="no">{&work.name}</bdi>
                if work.has_earlier_namesake {
                    <small>{say!(words, "marks-namesake")}</small>
                }
            </th>
            <td>{format!("{}/{QUESTIONS}", work.score())}</td>
            {for work.answers.iter().map(|&answer| cell(words, answer))}
            <td dir="auto" translate="no">{&work.sentence}</td>
        </tr>
    }
}

fn cell(
    words: Words,
    MarkedAnswer {
        given,
        right,
        misconception: mistake,
    }: MarkedAnswer,
) -> Html {
    html! {
        <td>
            if let Some(mistake) = mistake {
                <span class="is-bad">{Icon::Close.view()}{say!(words, "marks-wrong", given, right)}</span>
                <small>{words.say(misconception(mistake))}</small>
            } else {
                <span class="is-good">{Icon::Check.view()}{say!(words, "phone-right", right)}</span>
            }
        </td>
    }
}
