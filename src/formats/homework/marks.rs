use crate::activity::class::Misconception;
use crate::activity::homework::MarkedWork;
use crate::formats::spreadsheet::{self, Separator, as_text, yes_or_no};

const COLUMNS: &str = "name,score,answer_1,right_1,misconception_1,answer_2,right_2,\
    misconception_2,answer_3,right_3,misconception_3,sentence";

pub fn marks_csv(marks: &[MarkedWork], separator: Separator) -> String {
    spreadsheet::csv(separator, COLUMNS, marks.iter().map(row))
}

fn row(work: &MarkedWork) -> Vec<String> {
    let mut fields = vec![as_text(&work.name), work.score().to_string()];
    for answer in &work.answers {
        fields.extend([
            answer.given.to_string(),
            yes_or_no(answer.misconception.is_none()).to_owned(),
            answer.misconception.map_or("", name).to_owned(),
        ]);
    }
    fields.push(as_text(&work.sentence));
    fields
}

fn name(misconception: Misconception) -> &'static str {
    match misconception {
        Misconception::LastFlipIsFree => "last flip not counted",
        Misconception::StartIsFlippedTwice => "start counted twice",
        Misconception::TrailVisitsEveryCard => "trail visits every card",
        Misconception::OnlyTheFarEndFails => "only the far end fails",
        Misconception::HalfFailAsInGuessing => "half fail as in guessing",
        Misconception::EveryoneFails => "everyone fails",
        Misconception::SwapChangesNothing => "swap changes nothing",
        Misconception::SwapTakesOutTwoCards => "swap takes out two cards",
        Misconception::ShorterPiece => "shorter piece",
        Misconception::Miscounted => "miscounted",
    }
}
