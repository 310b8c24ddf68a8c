use crate::text::odds::{decks_won, headline, measured_headline};
use crate::trick::Chance;
use crate::trick::odds::Tally;
use crate::web::ui::{Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exact: Chance,
    pub counted: Option<Tally>,
    /// A stale count was made with other settings.
    pub is_stale: bool,
}

#[component]
pub fn Headlines(
    &Props {
        exact,
        counted,
        is_stale,
    }: &Props,
) -> Html {
    let words = use_words();
    html! {
        <div class="headlines">
            <div role="status">
                <p class="field-label">{say!(words, "headline-exact")}</p>
                {large_print("odds-headline", words.say(headline(exact)))}
            </div>
            if let Some(tally) = counted.filter(|tally| tally.decks > 0) {
                <div class="headline-counted">
                    <div>
                        <p class="field-label">{say!(words, "headline-counted")}</p>
                        {large_print("counted-headline", words.say(measured_headline(tally)))}
                        <p class="aside">{words.say(decks_won(tally))}</p>
                    </div>
                    if is_stale {
                        <p class="callout">{Icon::Warning.view()}{say!(words, "experiment-stale")}</p>
                    }
                </div>
            }
        </div>
    }
}

/// The style sheet shrinks a long figure to fit its one line.
fn large_print(class: &'static str, text: AttrValue) -> Html {
    html!(<p {class} style={format!("--characters:{}", text.chars().count())}>{text}</p>)
}
