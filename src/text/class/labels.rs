//! A student whose name isn't shown goes by a label.

use crate::activity::class::StudentId;
use crate::text::{Message, message};

const LETTERS: usize = 26;

pub fn student_label(id: StudentId, is_by_hands: bool) -> Message {
    message!("class-student", label = short_label(id, is_by_hands))
}

/// A number in the register is also its student's card. Any other would be taken for a card's.
pub fn short_label(id: StudentId, is_by_hands: bool) -> String {
    if is_by_hands {
        (id + 1).to_string()
    } else {
        letters(id)
    }
}

/// The letters go on as a spreadsheet's columns do.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % LETTERS) as u8);
    match index / LETTERS {
        0 => last.to_string(),
        rounds => format!("{}{last}", letters(rounds - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_student_of_a_full_room_has_letters_of_their_own() {
        assert_eq!(
            [0, 25, 26, 701, 702].map(letters),
            ["A", "Z", "AA", "ZZ", "AAA"]
        );
    }
}
