//! What a chapter is written in.
//!
//! A chapter reads from top to bottom, as if it waited for the learner at every `?`. In fact it is run
//! afresh on the replies so far, and stops at the first question that has none. So going back is only
//! forgetting a reply.

use crate::text::{Message, message, narrate};
use crate::trick::{Card, Effect, Frame, Game, Move, Phase, Position, Scene, Setup, Viewer};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// All that a clicker can say. To a question, it means "show me".
    Next,
    Choice(usize),
    Flip(Position),
    Card(Card),
    Swap(Position, Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    Read,
    /// To read why not, and then to have another go.
    Retry,
    /// Goes on by itself after this many milliseconds.
    Watch(u32),
    Choice(Vec<Message>),
    Flip,
    Card,
    Swap,
    /// The chapter is over.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub frame: Rc<Frame>,
    pub sentences: Vec<Message>,
    /// Whether the learner's last reply was right.
    pub was_right: Option<bool>,
    /// The choices of the question just answered, and which is right, for a class that has voted on them.
    pub answered: Option<(Vec<Message>, usize)>,
    pub ask: Ask,
    /// They are off wherever they would give the answer away.
    pub counters: bool,
    /// Whether the rings are about to come out of the row, or have just done so.
    pub gathers: bool,
    /// Whether every flip so far keeps its arrow.
    pub shows_path: bool,
}

/// The replies have run out, so this is the slide to show.
pub struct Waiting;

pub type Told<T = ()> = Result<T, Waiting>;

pub struct Script<'a> {
    replies: &'a [Reply],
    frame: Option<Rc<Frame>>,
    sentences: Vec<Message>,
    was_right: Option<bool>,
    answered: Option<(Vec<Message>, usize)>,
    ask: Ask,
    pub counters: bool,
    pub gathers: bool,
    pub shows_path: bool,
    pub seed: u64,
}

impl Script<'_> {
    pub fn run(chapter: fn(&mut Script) -> Told, seed: u64, replies: &[Reply]) -> Slide {
        let (sentences, ask) = (Vec::new(), Ask::Nothing);
        let mut script = Script {
            replies,
            frame: None,
            sentences,
            was_right: None,
            answered: None,
            ask,
            counters: false,
            gathers: false,
            shows_path: false,
            seed,
        };
        let is_over = chapter(&mut script).is_ok();
        let Script { frame, sentences, was_right, answered, ask, counters, gathers, shows_path, .. } = script;
        let frame = frame.expect("a chapter starts by showing some cards");
        Slide {
            frame,
            sentences,
            was_right,
            answered,
            ask: if is_over { Ask::Nothing } else { ask },
            counters,
            gathers,
            shows_path,
        }
    }

    pub fn show(&mut self, frame: Frame) {
        // One arrow explains the rings when they first appear. After that it would only distract.
        self.frame = Some(Rc::new(Frame { example: frame.example.filter(|_| self.gathers), ..frame }));
    }

    /// Shows the deal face up, with its rings, and returns the game that the solver makes of it.
    pub fn deal(&mut self, setup: Setup) -> Game {
        let game = Game::new(setup, &[]);
        self.show(Frame::new(&game, 0, Viewer::Student));
        game
    }

    pub fn say(&mut self, sentence: Message) {
        self.sentences.push(sentence);
    }

    pub fn judge(&mut self, is_right: bool) {
        self.was_right = Some(is_right);
    }

    /// Shows what has been said, and waits.
    pub fn wait(&mut self, ask: Ask) -> Told<Reply> {
        self.ask = ask;
        let reply = *self.replies.split_off_first().ok_or(Waiting)?;
        (self.sentences, self.was_right, self.answered) = (Vec::new(), None, None);
        Ok(reply)
    }

    pub fn tell(&mut self, sentence: Message) -> Told {
        self.say(sentence);
        self.wait(Ask::Read).map(drop)
    }

    pub fn retry(&mut self, advice: Message) -> Told {
        self.say(advice);
        self.wait(Ask::Retry).map(drop)
    }

    /// Asks, gives the answer, and returns whether the learner's own was right, if there was one.
    pub fn choose(&mut self, question: Message, choices: Vec<Message>, right: usize) -> Told<Option<bool>> {
        self.say(question);
        if let Reply::Choice(chosen) = self.wait(Ask::Choice(choices.clone()))? {
            self.judge(chosen == right);
            self.sentences
                .extend((chosen != right).then(|| message!("lesson-you-said", answer = choices[chosen].clone())));
        }
        self.say(message!("lesson-answer", answer = choices[right].clone()));
        self.answered = Some((choices, right));
        Ok(self.was_right)
    }

    pub fn choose_number(&mut self, question: Message, choices: &[usize], right: usize) -> Told<Option<bool>> {
        let written = choices.iter().map(|&number| message!("count", number)).collect();
        self.choose(
            question,
            written,
            choices.iter().position(|&number| number == right).expect("the answer is on offer"),
        )
    }

    pub fn pick_card(&mut self, question: Message) -> Told<Option<Card>> {
        self.say(question);
        Ok(if let Reply::Card(card) = self.wait(Ask::Card)? { Some(card) } else { None })
    }

    /// Asks for one swap of the deal, makes it or else `shown`, and says what it did. The learner's own is judged.
    pub fn swap(
        &mut self,
        setup: &Setup,
        question: Message,
        shown: (Position, Position),
        is_right: fn(&Frame) -> bool,
    ) -> Told<Option<bool>> {
        let setup = setup.clone().with_players(setup.players().swapped_by_you());
        self.deal(setup.clone());
        self.say(question);
        let own = if let Reply::Swap(a, b) = self.wait(Ask::Swap)? { Some((a, b)) } else { None };
        let (a, b) = own.unwrap_or(shown);
        let frame = Frame::new(&Game::new(setup, &[Move::Swap(a.into(), b.into())]), 1, Viewer::Student);
        self.was_right = own.map(|_| is_right(&frame));
        self.say(what_happened(&frame));
        self.show(frame);
        Ok(self.was_right)
    }

    /// Plays the steps of one phase with their narration. Each swap waits to be read, and flips go by themselves.
    pub fn watch(&mut self, game: &Game, phase: Phase) -> Told {
        for frame in (0..=game.last_step()).map(|step| Frame::new(game, step, Viewer::Student)) {
            if frame.phase() == phase {
                self.say(what_happened(&frame));
                self.sentences.extend(narrate(&frame).pop().filter(|_| frame.header > 0));
                self.show(frame);
                self.wait(if phase == Phase::Flips { Ask::Watch(1600) } else { Ask::Read })?;
            }
        }
        Ok(())
    }

    /// Plays the solver's hunt for `target`, and leaves its verdict on show.
    pub fn hunt(&mut self, setup: &Setup, target: Card) -> Told {
        let game = Game::new(setup.clone().with_target(target), &[]);
        self.counters = true;
        self.watch(&game, Phase::Flips)?;
        let verdict = Frame::new(&game, game.last_step(), Viewer::Student);
        self.say(narrate(&verdict).remove(0));
        self.show(verdict);
        Ok(())
    }
}

/// The Table's narration speaks of cycles. The lesson keeps to one word, "ring".
fn what_happened(frame: &Frame) -> Message {
    match frame.scene {
        Scene::Swap { a, b, effect: Some(Effect::Split(one, other)), .. } => {
            message!("lesson-split", a, b, one, other, sum = one + other)
        }
        Scene::Swap { a, b, effect: Some(Effect::Joined(one, other)), .. } => {
            message!("lesson-joined", a, b, one, other, sum = one + other)
        }
        _ => narrate(frame).remove(0),
    }
}
