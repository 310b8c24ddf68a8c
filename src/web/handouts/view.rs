//! A printout as it will look, under its one setting.

use super::mat::mat;
use super::worksheet::worksheet;
use crate::trick::formats::link::{MAT_SIZES, Printout};
use crate::web::browser::window;
use crate::web::components::{Button, Icon, NumberField, count_field};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub printout: Printout,
    pub on_change: Callback<Printout>,
}

#[component]
pub fn PrintScreen(&Props { printout, ref on_change }: &Props) -> Html {
    let words = use_words();
    let (title, how, setting, sheets) = match printout {
        Printout::Worksheet { seed } => {
            let on_change = on_change.reform(|seed| Printout::Worksheet { seed });
            let setting = html! {
                <NumberField label={say!(words, "experiment-seed")} value={seed} range={0..=u64::MAX} {on_change} />
            };
            (say!(words, "worksheet"), say!(words, "worksheet-how"), setting, worksheet(words, seed))
        }
        Printout::Mat { cards } => {
            let on_change = on_change.reform(|cards| Printout::Mat { cards });
            let setting = count_field(say!(words, "setting-cards"), cards, MAT_SIZES, on_change);
            (say!(words, "mat"), say!(words, "mat-how"), setting, mat(words, cards))
        }
    };
    html! {
        <main class="page printout">
            <div class="page-heading">
                <h2>{title}</h2>
                <div class="toolbar-group">
                    {setting}
                    <Button
                        label={say!(words, "print")} icon={Icon::Print} primary=true
                        on_press={|()| drop(window().print())}
                    />
                </div>
            </div>
            <p>{how}</p>
            <div class="papers">{sheets}</div>
        </main>
    }
}
