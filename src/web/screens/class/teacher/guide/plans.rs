//! The guide has two plans for 45 minutes: with phones, and without.

use crate::activity::class::LessonPart;
use crate::formats::class::ClassRoute;
use crate::formats::link::Route;
use crate::text::{Message, class, message};
use crate::web::ui::{Words, say};
use yew::prelude::*;

pub fn plans(words: Words, seed: u64, is_by_hands: bool) -> Html {
    html! {
        <div class="plans">
            <section class="panel">
                <h3>{say!(words, "guide-with-phones")}</h3>
                <ol>{for LessonPart::ALL.map(|part| live_step(words, part, seed, is_by_hands))}</ol>
            </section>
            <section class="panel">
                <h3>{say!(words, "guide-without-phones")}</h3>
                <ol>{for projector_plan().map(|own| own.view(words))}</ol>
            </section>
        </div>
    }
}

struct Step {
    minutes: usize,
    title: Message,
    what: Message,
    href: String,
}

impl Step {
    fn view(self, words: Words) -> Html {
        html! {
            <li>
                <small>{say!(words, "guide-minutes", minutes = self.minutes)}</small>
                <p><a href={self.href}>{words.say(self.title)}</a>{" "}{words.say(self.what)}</p>
            </li>
        }
    }
}

fn live_step(words: Words, part: LessonPart, seed: u64, is_by_hands: bool) -> Html {
    let [what, ..] = class::talking_points(part, is_by_hands);
    let step = Step {
        minutes: part.minutes(),
        title: class::title(part),
        what,
        href: ClassRoute::rehearsal(seed, part).href(),
    };
    step.view(words)
}

fn projector_plan() -> [Step; 6] {
    let step = |minutes, title, what, href: &str| Step {
        minutes,
        title,
        what,
        href: href.to_owned(),
    };
    [
        step(
            5,
            message!("plan-perform"),
            message!("plan-perform-what"),
            "#/table?seed=169&rings=off",
        ),
        step(
            15,
            message!("plan-rings"),
            message!("plan-rings-what"),
            "#/learn?page=guess",
        ),
        step(
            8,
            message!("worksheet"),
            message!("plan-worksheet-what"),
            "#/worksheet?seed=7",
        ),
        step(
            5,
            message!("rule-title"),
            message!("plan-rule-what"),
            "#/learn?page=count",
        ),
        step(
            7,
            message!("prisoners-title"),
            message!("plan-prisoners-what"),
            "#/learn?page=prisoners",
        ),
        step(
            5,
            message!("part-ticket"),
            message!("plan-ticket-what"),
            "#/learn?page=practice&seed=7",
        ),
    ]
}
