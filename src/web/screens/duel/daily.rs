//! This panel offers the deal of the day, with the streak and the days before it.

use super::Duels;
use super::calendar::Calendar;
use crate::activity::duel::{DuelLevel, Prize};
use crate::formats::duel::DuelRoute;
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::web::browser::dates::{DateStyle, format_date, use_today};
use crate::web::ui::{Stars, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub duels: Duels,
}

#[component]
pub fn Daily(Props { duels }: &Props) -> Html {
    let words = use_words();
    let today = use_today();
    let level = DuelLevel::of_day(today);
    let stars = duels.records.stars(Prize::Day(today));
    let streak = duels.records.streak(today);
    let label = if duels.saved_games.has_played(today) || stars > 0 {
        say!(words, "daily-return")
    } else {
        say!(words, "daily-play")
    };
    html! {
        <section class="panel daily" aria-labelledby="daily-title">
            <h3 id="daily-title">{say!(words, "daily")}</h3>
            <p class="aside">
                {say!(
                    words, "daily-today",
                    day = format_date(today, DateStyle::Day, words.language()), rival = level.name(),
                )}
            </p>
            <div class="daily-action">
                <a class="button" href={PlayRoute::Duel(DuelRoute::Today).href()}>{label}</a>
                if stars > 0 {
                    <Stars {stars} />
                }
                if streak > 0 {
                    <b>{say!(words, "daily-streak", streak)}</b>
                }
            </div>
            <Calendar {today} duels={duels.clone()} />
        </section>
    }
}
