use super::token;
use super::*;
use crate::activity::homework::{HandIn, LONGEST_SENTENCE, mark};
use crate::formats::link::{HandInFault, Link, LinkError, Route};
use crate::formats::spreadsheet::Separator;

fn work(name: &str, seed: u32) -> HandIn {
    HandIn {
        assignment: 5,
        seed,
        name: name.into(),
        answers: vec![0, 1, 2],
        sentence: "It cuts the long ring in two; “both” are short.".into(),
    }
}

fn address(work: &HandIn) -> String {
    HomeworkRoute::HandIn(work.clone())
        .link()
        .address("https://school.example/cards/")
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines = text
        .as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap());
    Vec::from_iter(lines).join(between)
}

/// Students keep these links. If this fails, fix the code and never the expectation.
#[test]
fn pinned_hand_in_link() {
    let work = HandIn {
        sentence: "It cuts.".into(),
        ..work("Zoë", 7)
    };
    let link = "#/homework?work=CTH1-0052-ARNG7Q5LAAAAAAAAAAAAKAAAAADQAAICJF2CAY3VORZS53TRP5FQ";
    assert_eq!(HomeworkRoute::HandIn(work.clone()).href(), link);
    assert_eq!(
        Link::parse(link).unwrap().route(0),
        Ok(HomeworkRoute::HandIn(work))
    );
}

#[test]
fn a_link_reads_the_same_however_mail_has_wrapped_quoted_or_escaped_it() {
    let longest = HandIn {
        sentence: "🙂".repeat(LONGEST_SENTENCE),
        ..work(&"🙂".repeat(40), 1)
    };
    for work in [work("민준", 1), longest] {
        let link = address(&work);
        let escaped: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
        let mut forms = vec![
            format!("<{link}>."),
            format!("[my work]({link})Thanks"),
            format!("<a href=\"{link}\">here</a>"),
            format!("https://filter.example/?url={escaped}&data=05"),
            wrapped(&link.replace('=', "=3D"), 75, "=\r\n"),
            link.to_lowercase(),
        ];
        for width in 1..80 {
            forms.extend(
                ["\n", "\r\n> > ", "\n|\u{A0}"].map(|between| wrapped(&link, width, between)),
            );
        }
        for form in forms {
            let paste = read_paste(&format!(
                "From: someone\nSubject: Re: homework?\n\n{form}\nBye"
            ))
            .unwrap();
            assert_eq!(
                (paste.hand_ins, paste.damaged),
                (vec![work.clone()], vec![]),
                "{form}"
            );
        }
    }
}

#[test]
fn a_cut_or_altered_link_is_damaged_and_the_next_one_is_still_read() {
    let link = address(&work("Ari", 1));
    let next = work("Bo", 2);
    let mut harmed = Vec::new();
    for place in link.find("CTH").unwrap()..link.len() {
        let (before, after) = (&link[..place], &link[place + 1..]);
        harmed.extend([format!("{before}…"), format!("{before}{after}")]);
        harmed.extend(["2", "B", "é"].map(|sign| format!("{before}{sign}{after}")));
    }
    for text in harmed.into_iter().filter(|text| *text != link) {
        let paste = read_paste(&format!("Hello\n{text}\n{}", address(&next))).unwrap();
        assert_eq!(paste.hand_ins, std::slice::from_ref(&next), "{text}");
        let damaged = Vec::from_iter(paste.damaged.iter().map(|own| (own.line, own.fault)));
        assert_eq!(damaged, [(2, HandInFault::Damaged)], "{text}");
    }

    let cut = &link[..link.len() - 30];
    assert_eq!(
        read_paste(cut).unwrap().damaged[0].likely_name.as_deref(),
        Some("Ari")
    );
    let opened = Link::parse(cut).unwrap().route::<HomeworkRoute>(0);
    assert_eq!(opened, Err(LinkError::NotAHandIn(HandInFault::Damaged)));
}

#[test]
fn a_whole_link_that_no_page_would_write_is_refused() {
    assert_eq!(
        token::read(&token::sealed(b'2', vec![1, 2, 3])),
        Err(HandInFault::Newer)
    );
    let odd = [
        HandIn {
            answers: vec![0, 1, 4],
            ..work("Ari", 1)
        },
        HandIn {
            sentence: "two\nlines".into(),
            ..work("Ari", 1)
        },
        work("\u{2800}", 1),
    ];
    for work in odd {
        assert_eq!(token::read(&token::write(&work)), Err(HandInFault::Damaged));
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    assert!(read_paste(&" ".repeat(MOST_PASTED_BYTES)).is_ok());
    assert_eq!(
        read_paste(&" ".repeat(MOST_PASTED_BYTES + 1)),
        Err(PasteTooLong)
    );
}

#[test]
fn the_csv_marks_each_answer_tells_namesakes_apart_and_keeps_text_as_text() {
    let questions = work("", 7).questions().questions();
    let choice_of = |question: usize, number| {
        questions[question]
            .choices
            .iter()
            .position(|own| own.0 == number)
            .unwrap()
    };
    let [first, second, third] = [0, 1, 2].map(|question| questions[question].answer());
    let answers = vec![
        choice_of(0, first - 1),
        choice_of(1, second),
        choice_of(2, third),
    ];
    let one = HandIn {
        answers,
        sentence: "=1;\"a\",b".into(),
        ..work("+Ari", 7)
    };
    let marks = mark([one, work("+ari", 8)].iter());
    let csv = marks_csv(&marks, Separator::Semicolon);
    let lines = Vec::from_iter(csv.lines());
    assert!(lines[0].starts_with("\u{FEFF}name;score;answer_1;"));
    assert_eq!(
        lines[1],
        format!(
            "\"'+Ari\";2;{};no;last flip not counted;{second};yes;;{third};yes;;\"'=1;\"\"a\"\",b\"",
            first - 1
        )
    );
    assert!(lines[2].starts_with("\"'+ari (2)\";"));
}
