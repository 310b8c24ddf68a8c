//! One slide of the lesson, drawn.

use super::chapters::CHAPTERS;
use super::script::{Ask, Reply};
use super::{Learn, LearnAction};
use crate::text::{Message, message};
use crate::trick::formats::link::{Bookmark, Link, PRACTICE_PAGE, Route};
use crate::web::browser::focus;
use crate::web::components::{Board, Button, Hand, Icon, Narration, Verdict, codebook, use_autoplay};
use crate::web::playback::Control;
use crate::web::words::{Words, say, use_words};
use yew::prelude::*;

/// On a phone, more than this would push the rings off the screen.
const MOST_CARDS_ABOVE_RINGS: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learn: Learn,
    pub on_action: Callback<LearnAction>,
}

#[component]
pub fn LearnScreen(Props { learn, on_action }: &Props) -> Html {
    let words = use_words();
    let (slide, chapter) = (&learn.slide, &CHAPTERS[learn.bookmark.page]);
    let (on_control, on_reply) = (on_action.reform(LearnAction::Control), on_action.reform(LearnAction::Reply));
    let milliseconds = if let Ask::Watch(milliseconds) = slide.ask { milliseconds } else { 0 };
    use_autoplay(&slide.frame, learn.is_playing(), milliseconds, on_control.clone());

    let hand = match slide.ask {
        Ask::Flip => Hand::Flip(on_reply.reform(Reply::Flip)),
        Ask::Card => Hand::Name(on_reply.reform(Reply::Card)),
        Ask::Swap => Hand::Swap(on_reply.reform(|(a, b)| Reply::Swap(a, b))),
        _ => Hand::Watch,
    };
    let pager = use_node_ref();
    let choice = |(index, answer): (usize, &Message)| {
        let pager = pager.clone();
        let on_press = on_reply.reform(move |()| {
            // This button is about to go.
            focus(&pager, "button:last-child");
            Reply::Choice(index)
        });
        html!(<Button label={words.say(answer)} {on_press} />)
    };
    let forward = LearnAction::Control(Control::Forward);
    let (label, action, primary) = match slide.ask {
        Ask::Nothing if learn.is_last_page() => (say!(words, "lesson-restart"), LearnAction::Restart, false),
        Ask::Nothing => (say!(words, "lesson-next-page"), forward, true),
        Ask::Retry => (say!(words, "lesson-retry"), forward, true),
        Ask::Read | Ask::Watch(_) => (say!(words, "lesson-next"), forward, true),
        _ => (say!(words, "lesson-show-me"), forward, false),
    };
    let verdict = slide
        .was_right
        .map(|won| Verdict { won, heading: if won { message!("lesson-right") } else { message!("lesson-wrong") } });
    let has_no_swaps = (slide.frame.rules.swaps() == 0).then_some("has-no-swaps");
    html! {
        <main class={classes!("screen", "lesson", has_no_swaps)}>
            <div class="lesson-bar">
                <h2>{words.say((chapter.title)())}</h2>
                if chapter.is_optional && learn.bookmark.page < PRACTICE_PAGE {
                    <a href={link_to(learn, PRACTICE_PAGE)}>{say!(words, "lesson-skip")}</a>
                }
                {contents(words, learn)}
            </div>
            <div class="stage">
                <Board
                    frame={&slide.frame} rings={slide.frame.rings.is_some() || slide.gathers} {hand}
                    counters={slide.counters} gathers={slide.gathers} shows_path={slide.shows_path}
                    rings_first={slide.frame.cards.len() > MOST_CARDS_ABOVE_RINGS}
                />
                if slide.frame.header > 0 {
                    {codebook(words, &slide.frame)}
                }
            </div>
            <div class="dock">
                <Narration sentences={slide.sentences.clone()} {verdict} is_passing={learn.is_playing()}>
                    <div class="lesson-choices">
                        if let Ask::Choice(choices) = &slide.ask {
                            {for choices.iter().enumerate().map(choice)}
                        } else if slide.ask == Ask::Nothing && learn.bookmark.page == PRACTICE_PAGE {
                            <Button
                                label={say!(words, "practice-again")}
                                on_press={on_action.reform(|()| LearnAction::NewQuestions)}
                            />
                        } else if let Some((choices, right)) = &slide.answered {
                            {answered(words, choices, *right)}
                        }
                    </div>
                    <div ref={pager.clone()} class="lesson-pager">
                        <Button
                            label={say!(words, "step-back")} icon={Icon::Back} icon_only=true
                            disabled={learn.is_at_start()}
                            on_press={on_control.reform(|()| Control::Back)}
                        />
                        <Button {label} {primary} on_press={on_action.reform(move |()| action)} />
                    </div>
                </Narration>
            </div>
        </main>
    }
}

/// The narration gives the answer too, so a screen reader is spared these.
fn answered(words: Words, choices: &[Message], right: usize) -> Html {
    let choice = |(index, choice): (usize, &Message)| {
        html! {
            <span class="button is-answered" aria-hidden="true">
                {(index == right).then(|| Icon::Check.view())}
                {words.say(choice)}
            </span>
        }
    };
    choices.iter().enumerate().map(choice).collect()
}

fn link_to(learn: &Learn, page: usize) -> String {
    Link::from(Route::Learn(Some(Bookmark { page, ..learn.bookmark }))).fragment()
}

fn contents(words: Words, learn: &Learn) -> Html {
    let link = |page: usize| {
        let label = say!(words, "lesson-page", number = page + 1, title = (CHAPTERS[page].title)());
        let class = classes!(
            CHAPTERS[page].is_optional.then_some("is-optional"),
            (page < learn.bookmark.page).then_some("is-past")
        );
        html! {
            <a
                href={link_to(learn, page)} aria-label={&label} title={label} {class}
                aria-current={(page == learn.bookmark.page).then_some("step")}
            >
                {page + 1}
            </a>
        }
    };
    html!(<nav aria-label={say!(words, "lesson-contents")}>{for (0..CHAPTERS.len()).map(link)}</nav>)
}
