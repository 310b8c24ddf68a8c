//! A chapter's script reads from top to bottom, as if it waited for the learner at every `?`. In
//! fact it is run afresh on the replies so far, and stops at the first question that has none. So
//! going back is only forgetting a reply.

use super::slide::{Answered, Awaiting, Figure, FigureState, Slide, SlideDisplay, SlideText};
use crate::activity::lesson::Reply;
use crate::text::{Message, message, narrate};
use crate::trick::{Card, Frame, Game, Move, Phase, Position, Scene, Setup, SwapEffect, Viewer};
use std::rc::Rc;

const MILLISECONDS_TO_A_FLIP: u32 = 1600;

/// The replies have run out, so the script stops at the slide to show.
pub struct OutOfReplies;

pub type ScriptResult<T = ()> = Result<T, OutOfReplies>;

pub struct Script<'a> {
    replies: &'a [Reply],
    frame: Option<Rc<Frame>>,
    text: SlideText,
    pub display: SlideDisplay,
    pub seed: u64,
}

impl Script<'_> {
    /// The number is how many replies led to the slide. A reply that doesn't fit ends the run.
    pub fn run(
        chapter: fn(&mut Script) -> ScriptResult,
        seed: u64,
        replies: &[Reply],
    ) -> (Slide, usize) {
        let mut script = Script {
            replies,
            frame: None,
            text: SlideText::default(),
            display: SlideDisplay::default(),
            seed,
        };
        // The slide's text tells whether the chapter ended or is waiting.
        let _ = chapter(&mut script);
        let slide = Slide {
            frame: script
                .frame
                .expect("a chapter starts by showing some cards"),
            display: script.display,
            text: script.text,
        };
        (slide, replies.len() - script.replies.len())
    }

    pub fn show(&mut self, frame: Frame) {
        self.frame = Some(Rc::new(frame));
    }

    /// The deal is shown face up, with its rings. The game is what the solver makes of it.
    pub fn deal(&mut self, setup: Setup) -> Game {
        let game = Game::new(setup, &[]);
        self.show(game.frame(0, Viewer::Student));
        game
    }

    /// A figure takes the board's place, for the rest of the page or until the next figure.
    pub fn draw(&mut self, figure: Figure) {
        self.display.figure = Some(figure);
    }

    /// The figure's end stays on show.
    pub fn run_figure(
        &mut self,
        figure: impl Fn(FigureState) -> Figure,
        meanwhile: Message,
    ) -> ScriptResult {
        self.draw(figure(FigureState::Running));
        self.say(meanwhile);
        self.wait(Awaiting::Figure)?;
        self.draw(figure(FigureState::Over));
        Ok(())
    }

    pub fn say(&mut self, sentence: Message) {
        self.text.sentences.push(sentence);
    }

    pub fn judge(&mut self, is_right: bool) {
        self.text.was_right = Some(is_right);
    }

    pub fn wait(&mut self, awaiting: Awaiting) -> ScriptResult<Reply> {
        self.text.awaiting = awaiting;
        let (&reply, later) = self.replies.split_first().ok_or(OutOfReplies)?;
        let frame = self.frame.as_ref().ok_or(OutOfReplies)?;
        if !self.text.awaiting.accepts(reply, frame) {
            return Err(OutOfReplies);
        }
        self.replies = later;
        self.text = SlideText::default();
        Ok(reply)
    }

    pub fn tell(&mut self, sentence: Message) -> ScriptResult {
        self.say(sentence);
        self.wait(Awaiting::Reading)?;
        Ok(())
    }

    pub fn retry(&mut self, advice: Message) -> ScriptResult {
        self.say(advice);
        self.wait(Awaiting::Retry)?;
        Ok(())
    }

    /// The learner is then told the answer. The result says whether they were right,
    /// if they answered.
    pub fn choose(
        &mut self,
        question: Message,
        choices: Vec<Message>,
        right: usize,
    ) -> ScriptResult<Option<bool>> {
        self.say(question);
        if let Reply::Choice(chosen) = self.wait(Awaiting::Choice(choices.clone()))? {
            self.judge(chosen == right);
            if chosen != right {
                self.say(message!(
                    "lesson-you-said",
                    answer = choices[chosen].clone()
                ));
            }
        }
        self.say(message!("lesson-answer", answer = choices[right].clone()));
        self.text.answered = Some(Answered { choices, right });
        Ok(self.text.was_right)
    }

    pub fn choose_number(
        &mut self,
        question: Message,
        choices: &[usize],
        right: usize,
    ) -> ScriptResult<Option<bool>> {
        let written = choices
            .iter()
            .map(|&number| message!("count", number))
            .collect();
        let right = choices.iter().position(|&number| number == right);
        self.choose(question, written, right.expect("the answer is on offer"))
    }

    pub fn pick_card(&mut self, question: Message) -> ScriptResult<Option<Card>> {
        self.say(question);
        match self.wait(Awaiting::Card)? {
            Reply::Card(card) => Ok(Some(card)),
            _ => Ok(None),
        }
    }

    /// The learner's swap, or else the `example`, is made and explained. The result says whether
    /// the learner was right, if they answered.
    pub fn swap(
        &mut self,
        setup: &Setup,
        question: Message,
        example: (Position, Position),
        is_right: fn(&Frame) -> bool,
    ) -> ScriptResult<Option<bool>> {
        let game = self.deal(setup.clone().with_players(setup.players().swapped_by_you()));
        self.say(question);
        let own_swap = match self.wait(Awaiting::Swap)? {
            Reply::Swap(a, b) => Some((a, b)),
            _ => None,
        };
        let (a, b) = own_swap.unwrap_or(example);
        let frame = game.followed_by(Move::swap(a, b)).frame(1, Viewer::Student);
        if own_swap.is_some() {
            self.judge(is_right(&frame));
        }
        self.say(what_happened(&frame));
        self.show(frame);
        Ok(self.text.was_right)
    }

    /// Each swap waits to be read, and flips go by themselves.
    pub fn watch(&mut self, game: &Game, phase: Phase) -> ScriptResult {
        let frames = (0..=game.last_step()).map(|step| game.frame(step, Viewer::Student));
        for frame in frames.filter(|frame| frame.phase() == phase) {
            self.say(what_happened(&frame));
            // Without a codebook, the arrows on the table say why.
            if frame.has_codebook()
                && let Some(why) = narrate(&frame).why
            {
                self.say(why);
            }
            self.show(frame);
            self.wait(match phase {
                Phase::Flips => Awaiting::Time(MILLISECONDS_TO_A_FLIP),
                _ => Awaiting::Reading,
            })?;
        }
        Ok(())
    }

    /// The solver hunts, and its verdict stays on show.
    pub fn hunt(&mut self, setup: &Setup, target: Card) -> ScriptResult {
        let game = Game::new(setup.clone().with_target(target), &[]);
        self.display.shows_counters = true;
        self.watch(&game, Phase::Flips)?;
        let verdict = game.frame(game.last_step(), Viewer::Student);
        self.say(narrate(&verdict).what);
        self.show(verdict);
        Ok(())
    }
}

/// The lesson says what a swap did, and not why the solver chose it.
fn what_happened(frame: &Frame) -> Message {
    match frame.scene() {
        Scene::Swap {
            a,
            b,
            effect: Some(SwapEffect::Split(one, other)),
        } => {
            message!("lesson-split", a, b, one, other, sum = one + other)
        }
        Scene::Swap {
            a,
            b,
            effect: Some(SwapEffect::Joined(one, other)),
        } => {
            message!("lesson-joined", a, b, one, other, sum = one + other)
        }
        _ => narrate(frame).what,
    }
}
