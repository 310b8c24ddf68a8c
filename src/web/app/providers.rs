//! Every component can ask for these contexts, and the style sheets are told the same.

use super::sharing::CardStyle;
use crate::formats::link::Theme;
use crate::formats::stored::Preferences;
use crate::text::{Catalogue, Message};
use crate::trick::Pack;
use crate::web::board::{CardNames, MotionSettings};
use crate::web::browser::document::{document, set_root_attribute};
use crate::web::browser::use_media;
use crate::web::ui::{Styling, Words, say, use_single_presses};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub catalogue: Catalogue,
    pub preferences: Preferences,
    pub card_style: CardStyle,
    pub pack: Pack,
    pub is_presenting: bool,
    pub title: Message,
    pub children: Html,
}

#[component]
pub fn Providers(props: &Props) -> Html {
    let &Props {
        catalogue,
        preferences,
        card_style,
        is_presenting,
        ..
    } = props;
    let counts_from_one = match card_style {
        CardStyle::NumbersFromZero => false,
        CardStyle::NumbersFromOne => true,
        CardStyle::Numbers | CardStyle::NumbersOrFaces => preferences.counts_from_one,
    };
    let words = Words(catalogue.counting_from(counts_from_one.into()));
    let shows_faces = preferences.shows_faces && card_style == CardStyle::NumbersOrFaces;
    let names = CardNames {
        words,
        pack: shows_faces.then_some(props.pack),
    };
    let motion_settings = MotionSettings {
        speed: preferences.speed,
        is_motion_reduced: use_media("(prefers-reduced-motion: reduce)"),
        has_sound: preferences.has_sound,
    };
    let system_theme = if use_media("(prefers-color-scheme: dark)") {
        Theme::Dark
    } else {
        Theme::Light
    };
    let styling = Styling {
        theme: preferences.theme.unwrap_or(system_theme).name(),
        is_presenting,
        has_forced_colours: use_media("(forced-colors: active)"),
    };

    use_single_presses();
    use_effect_with(styling, |styling| {
        set_root_attribute("data-theme", styling.theme);
        set_root_attribute(
            "class",
            if styling.is_presenting {
                "is-presenting"
            } else {
                ""
            },
        );
    });
    use_effect_with((words, props.title.clone()), |(words, page)| {
        set_root_attribute("lang", words.0.language().tag);
        document().set_title(&say!(words, "title", page = page.clone()));
    });
    html! {
        <ContextProvider<Words> context={words}>
        <ContextProvider<CardNames> context={names}>
        <ContextProvider<MotionSettings> context={motion_settings}>
        <ContextProvider<Styling> context={styling}>
            <div class="shell" style={format!("--beat:{}ms", motion_settings.speed.scale_duration(1000))}>
                {props.children.clone()}
            </div>
        </ContextProvider<Styling>>
        </ContextProvider<MotionSettings>>
        </ContextProvider<CardNames>>
        </ContextProvider<Words>>
    }
}
