//! A chart's numbers come as a table and as a download. Neither is made until it is asked for.

use super::disclosure::Disclosure;
use crate::web::browser::elements::centre_within;
use crate::web::browser::files;
use crate::web::ui::{Button, Icon, say, use_words};
use yew::prelude::*;

#[derive(Default)]
pub struct NumberTable {
    pub caption: Option<AttrValue>,
    /// The table marks this row and column, and opens at them.
    pub chosen: Option<(usize, usize)>,
    pub heading: Vec<AttrValue>,
    /// Each row starts with its own heading.
    pub rows: Vec<Vec<AttrValue>>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// The name goes into that of the downloaded file.
    pub name: &'static str,
    pub make_table: Callback<(), NumberTable>,
    pub make_csv: Callback<(), String>,
}

/// The callback keeps its own copy of `source`.
pub fn on_demand<S: Clone + 'static, T>(
    source: &S,
    make: impl Fn(&S) -> T + 'static,
) -> Callback<(), T> {
    let source = source.clone();
    Callback::from(move |()| make(&source))
}

#[component]
pub fn Numbers(props: &Props) -> Html {
    let words = use_words();
    html! {
        <Disclosure summary={say!(words, "numbers")}>
            <NumbersPanel ..props.clone() />
        </Disclosure>
    }
}

#[component]
fn NumbersPanel(props: &Props) -> Html {
    let words = use_words();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| centre_within(node, "[aria-current]"));

    let file_name = format!("card-trick-{}.csv", props.name);
    let make_csv = props.make_csv.clone();
    let download = move |()| files::save(&file_name, make_csv.emit(()));
    html! {
        <>
            <div ref={node} class="sheet" tabindex="0" role="group" aria-label={say!(words, "numbers")}>
                {table(props.make_table.emit(()))}
            </div>
            <Button label={say!(words, "numbers-download")} icon={Icon::Save} on_press={download} />
        </>
    }
}

fn table(
    NumberTable {
        caption,
        chosen,
        heading,
        rows,
    }: NumberTable,
) -> Html {
    let table_row = |(row, texts): (usize, Vec<AttrValue>)| {
        let cell = |(column, text)| {
            let is_chosen = chosen == Some((row, column));
            match column {
                0 => html!(<th scope="row">{text}</th>),
                _ => html!(<td aria-current={is_chosen.then_some("true")}>{text}</td>),
            }
        };
        html!(<tr>{for texts.into_iter().enumerate().map(cell)}</tr>)
    };
    html! {
        <table>
            if let Some(caption) = caption {
                <caption>{caption}</caption>
            }
            <thead>
                <tr>
                    for text in heading {
                        <th scope="col">{text}</th>
                    }
                </tr>
            </thead>
            <tbody>{for rows.into_iter().enumerate().map(table_row)}</tbody>
        </table>
    }
}
