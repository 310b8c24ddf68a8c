//! A chart's numbers, as a table and as a download. Neither is made until it is asked for.

use crate::web::browser::{centre_within, file};
use crate::web::components::Button;
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

pub struct Sheet {
    pub caption: Option<AttrValue>,
    /// The row and the column to mark, and to open at.
    pub chosen: Option<(usize, usize)>,
    pub heading: Vec<AttrValue>,
    /// Each starts with its own heading.
    pub rows: Vec<Vec<AttrValue>>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Goes into the file's name.
    pub name: &'static str,
    pub sheet: Callback<(), Sheet>,
    pub csv: Callback<(), String>,
}

pub fn on_demand<S: 'static, T>(source: &Rc<S>, make: impl Fn(&S) -> T + 'static) -> Callback<(), T> {
    let source = source.clone();
    Callback::from(move |()| make(&source))
}

#[component]
pub fn Numbers(&Props { name, ref sheet, ref csv }: &Props) -> Html {
    let words = use_words();
    let is_open = use_state(|| false);
    let (was_open, set_open, csv) = (*is_open, is_open.setter(), csv.clone());
    let download = move |()| {
        file::save(&format!("card-trick-{name}.csv"), &csv.emit(()));
    };
    let node = use_node_ref();
    use_effect_with((node.clone(), was_open), |(node, _)| centre_within(node, "[aria-current]"));
    html! {
        <div class="numbers">
            <div class="button-row">
                <Button
                    label={if was_open { say!(words, "numbers-hide") } else { say!(words, "numbers-show") }}
                    on_press={move |()| set_open.set(!was_open)}
                />
                <Button label={say!(words, "numbers-download")} on_press={download} />
            </div>
            if was_open {
                <div ref={node} class="sheet" tabindex="0" role="group" aria-label={say!(words, "numbers")}>
                    {table(sheet.emit(()))}
                </div>
            }
        </div>
    }
}

fn table(Sheet { caption, chosen, heading, rows }: Sheet) -> Html {
    let line = |(row, texts): (usize, Vec<AttrValue>)| {
        let cell = |(column, text)| match column {
            0 => html!(<th scope="row">{text}</th>),
            _ => html!(<td aria-current={(chosen == Some((row, column))).then_some("true")}>{text}</td>),
        };
        html!(<tr>{for texts.into_iter().enumerate().map(cell)}</tr>)
    };
    html! {
        <table>
            if let Some(caption) = caption {
                <caption>{caption}</caption>
            }
            <thead><tr>{for heading.into_iter().map(|text| html!(<th scope="col">{text}</th>))}</tr></thead>
            <tbody>{for rows.into_iter().enumerate().map(line)}</tbody>
        </table>
    }
}
