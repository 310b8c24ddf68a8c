//! One round in play.

use super::PlayAction;
use super::model::Session;
use crate::text::challenge::{self, goal, round_result, situation, title};
use crate::text::{message, narrate};
use crate::trick::challenge::{Act, Ask, Attempt, Hint, Kind, Report, Twist};
use crate::trick::formats::link::{Link, Route};
use crate::trick::{Frame, Phase};
use crate::web::components::{
    Board, Button, Choice, Hand, Icon, Narration, Verdict, reading_time, sentence, use_autoplay,
};
use crate::web::playback::Control;
use crate::web::words::{Words, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub on_action: Callback<PlayAction>,
}

#[component]
pub fn RoundScreen(Props { session, on_action }: &Props) -> Html {
    let words = use_words();
    let frame = use_memo(session.clone(), Session::frame);
    let (attempt, level) = (&session.attempt, session.attempt.level());
    let (on_act, on_control) = (on_action.reform(PlayAction::Act), on_action.reform(PlayAction::Control));
    use_autoplay(&frame, session.playback.is_playing(), watching_time(&frame), on_control.clone());

    // Until playback has caught up, the person is only watching, and doesn't yet know how the round ended.
    let is_live = session.playback.is_at_end();
    let ask = session.ask.filter(|&ask| is_live || ask == Ask::Flip);
    let all_reports = use_memo(attempt.clone(), |attempt| attempt.reports());
    let reports = &all_reports[..all_reports.len().min(attempt.progress().0 + usize::from(is_live))];
    let report = reports.get(attempt.progress().0);

    let holds_pen = use_state_eq(|| true);
    let has_pen = level.outline().twist == Some(Twist::Pen) && ask.is_some();
    let hand = match ask {
        Some(Ask::Flip) => Hand::Flip(on_act.reform(Act::Flip)),
        Some(Ask::Name) => Hand::Name(on_act.reform(Act::Name)),
        Some(_) if has_pen && (*holds_pen || frame.swaps_left() == 0) => Hand::Pen,
        Some(_) if frame.swaps_left() > 0 => Hand::Swap(on_act.reform(|(a, b)| Act::Swap(a, b))),
        _ => Hand::Watch,
    };
    let suggested = match attempt.hint() {
        Some(Hint::Move(Some(Act::Flip(position)))) => vec![position],
        Some(Hint::Move(Some(Act::Swap(a, b)))) => vec![a, b],
        _ => vec![],
    };
    let sentences = match (ask, report) {
        (Some(ask), _) => situation(attempt, ask, &frame),
        (None, Some(report)) => round_result(level.kind, report, &frame),
        (None, None) => narrate(&frame),
    };
    let verdict = report.map(|&Report { won, .. }| Verdict {
        won,
        heading: if won { message!("round-won") } else { message!("round-lost") },
    });

    let button = |label, act, primary| html!(<Button {label} {primary} on_press={on_act.reform(move |()| act)} />);
    let undo = html! {
        <Button
            label={say!(words, "undo")} icon={Icon::Undo} disabled={frame.swaps_used == 0}
            on_press={on_act.reform(|()| Act::Undo)}
        />
    };
    let done = button(say!(words, "round-done"), Act::Done, frame.swaps_left() == 0);
    let buttons = match ask {
        Some(Ask::Flip) => button(say!(words, "give-up"), Act::GiveUp, false),
        Some(Ask::Swap) => html!(<>{undo}{done}</>),
        Some(Ask::SwapOrCall) => html!(<>{button(say!(words, "call"), Act::Call, false)}{undo}{done}</>),
        Some(Ask::Name) => Html::default(),
        None if !is_live => html! {
            <Button label={say!(words, "skip")} icon={Icon::Last} on_press={on_control.reform(|()| Control::END)} />
        },
        None if attempt.score().is_some() => button(say!(words, "see-results"), Act::Next, true),
        None => button(say!(words, "next-round"), Act::Next, true),
    };
    let set_pen = holds_pen.setter();
    html! {
        <main class={classes!("screen", (level.kind == Kind::Find).then_some("has-no-swaps"))}>
            <div class="round-bar">
                <a
                    class="button button-icon" href={Link::from(Route::Play(None)).fragment()}
                    aria-label={say!(words, "all-challenges")}
                >
                    {Icon::Back.view()}
                </a>
                <h2>{say!(words, "level-title", title = title(level.kind), level = level.index + 1)}</h2>
                <p class="round-goal">{words.say(goal(level))}</p>
                {progress(words, attempt, reports)}
                <Button
                    label={hint_label(words, attempt)} icon={Icon::Hint} disabled={ask.is_none()}
                    on_press={on_act.reform(|()| Act::Hint)}
                />
            </div>
            <Board frame={&frame} rings={frame.rings.is_some()} rings_first=true {hand} {suggested} />
            <div class="dock round-dock">
                <p class="callout hint" aria-live="polite">
                    if let Some(hint) = attempt.hint() {
                        {Icon::Hint.view()}
                        {sentence(words, &challenge::hint(level, hint))}
                    }
                </p>
                <Narration {sentences} {verdict} is_passing={session.playback.is_playing()}>
                    if has_pen {
                        <Choice
                            label={say!(words, "tool")} value={usize::from(!*holds_pen)}
                            on_change={move |tool| set_pen.set(tool == 0)}
                            options={vec![say!(words, "tool-pen"), say!(words, "tool-swap")]}
                        />
                    }
                    {buttons}
                </Narration>
            </div>
        </main>
    }
}

/// Between the person's turns things go briskly, except for the swaps, which have to be followed.
fn watching_time(frame: &Frame) -> u32 {
    match frame.phase() {
        Phase::Flips => 650,
        Phase::Swaps => 2600,
        _ => reading_time(frame) / 2,
    }
}

fn hint_label(words: Words, attempt: &Attempt) -> AttrValue {
    match attempt.round().hints {
        0 => say!(words, "ask-nudge"),
        1 => say!(words, "ask-idea"),
        _ => say!(words, "ask-move"),
    }
}

fn progress(words: Words, attempt: &Attempt, reports: &[Report]) -> Html {
    let (current, rounds) = attempt.progress();
    let mark = |index: usize| match reports.get(index) {
        Some(Report { won: true, .. }) => html!(<span class="is-won">{Icon::Check.view()}</span>),
        Some(_) => html!(<span class="is-lost">{Icon::Close.view()}</span>),
        None => html!(<span class={classes!((index == current).then_some("is-current"))}>{index + 1}</span>),
    };
    let won = reports.iter().filter(|report| report.won).count();
    let total = |part: fn(&Report) -> usize| reports.iter().map(part).sum::<usize>();
    html! {
        <div class="progress">
            <span
                class="progress-marks" role="img" aria-label={say!(words, "progress", round = current + 1, rounds, won)}
            >
                {for (0..rounds).map(mark)}
            </span>
            if attempt.level().outline().twist == Some(Twist::OneDeck) {
                <small>{say!(words, "progress-flips", cost = total(|one| one.cost), par = total(|one| one.par))}</small>
            }
        </div>
    }
}
