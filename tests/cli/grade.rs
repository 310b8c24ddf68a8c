//! These tests run `card-trick grade`.

use super::{PROGRAM, run};
use serde_json::{Value, json};
use std::io::Write;
use std::process::Stdio;

fn grade(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    run(&format!("grade {arguments}"), input)
}

fn numbers(values: impl Iterator<Item = usize>) -> String {
    values.map(|value| format!("{value} ")).collect()
}

fn one_cycle(swaps: usize, flips: usize, target: usize) -> String {
    format!(
        "{swaps} {flips}\n{}\n{target}\n",
        numbers((1..52).chain([0]))
    )
}

#[test]
fn the_sample_is_won_from_a_file_and_from_stdin() {
    let sample = std::fs::read("examples/sample.txt").unwrap();
    for (code, lines, _) in [
        grade("examples/sample.txt", ""),
        grade("", sample.clone()),
        grade("-", sample),
    ] {
        assert_eq!(
            (code, lines.as_str()),
            (0, "Try #0: index = 1, value = 1\nCorrect!\n")
        );
    }
}

#[test]
fn swaps_count_from_one_and_flips_from_zero() {
    let (code, lines, _) = grade("", one_cycle(1, 26, 0));
    let lines: Vec<&str> = lines.lines().collect();
    assert_eq!((code, lines.len()), (0, 28));
    assert_eq!(
        lines[..2],
        ["Swap #1: 13 39", "Try #0: index = 0, value = 1"]
    );
    assert_eq!(lines[26..], ["Try #25: index = 51, value = 0", "Correct!"]);
}

#[test]
fn a_lost_game_exits_with_one() {
    let (code, lines, _) = grade("", one_cycle(1, 2, 0));
    assert_eq!((code, lines.lines().last()), (1, Some("Not found.")));
}

#[test]
fn json_has_the_moves_the_result_and_a_link() {
    let (code, text, _) = grade(
        "--json --swaps 1 --flips 2 --target 1 --base-url https://example.org/t/",
        "3 0 1 2",
    );
    let link = "https://example.org/t/#/table?cards=4&swaps=1&flips=2&deck=3,0,1,2&target=1\
                &first=solver&second=solver&strategy=cycle&key=0&step=0";
    let expected = json!({ "swaps": [[1, 3]], "flips": [1, 2], "won": true, "link": link });
    assert_eq!(
        (code, serde_json::from_str::<Value>(&text).unwrap()),
        (0, expected)
    );
}

#[test]
fn the_link_comes_after_the_lines() {
    let (_, lines, _) = grade("examples/sample.txt --link", "");
    assert!(
        lines.contains(
            "Correct!\nhttp://127.0.0.1:8080/#/table?cards=52&swaps=1&flips=51&deck=0,1,2,"
        ),
        "{lines}"
    );
}

#[test]
fn the_target_is_written_as_the_deck_is() {
    let plain = grade("--swaps 0 --flips 3 --target 2", "2 0 1").1;
    assert_eq!(grade("--swaps 0 --flips 3 --target 3", "3 1 2").1, plain);
    assert_eq!(
        grade("--swaps 0 --flips 3 --target k♠", "KS 2H 5S").1,
        plain
    );
}

#[test]
fn a_sheet_is_read_by_its_headings_and_the_note_says_so() {
    let sheet = "card,position\nTwo of Hearts,2\nFive of Spades,3\nKing of Spades,1\n";
    let (_, lines, notes) = grade("--swaps 0 --flips 3 --target KS", sheet);
    assert_eq!(lines, grade("--swaps 0 --flips 3 --target 2", "2 0 1").1);
    assert!(notes.contains("their positions are “position”"), "{notes}");
}

#[test]
fn flags_override_grader_input() {
    assert_eq!(
        grade("--flips 26 --target 7", one_cycle(1, 2, 0)).1,
        grade("", one_cycle(1, 26, 7)).1
    );
}

#[test]
fn bad_input_exits_with_two_and_says_why() {
    let limits = "--swaps 1 --flips 2 --target 0";
    for (arguments, input, complaint) in [
        (
            "",
            one_cycle(1, 26, 0).replace(" 22 ", " 17 "),
            "card 17 appears at positions 16 and 21; 22 is missing",
        ),
        (
            "no-such-file.txt",
            String::new(),
            "Can’t read no-such-file.txt",
        ),
        ("--flips 2", "1 0".into(), "Add --swaps, --target."),
        (
            "--swaps 3 --flips 2 --target 0",
            "1 0".into(),
            "the swaps must be from 0 to the number of cards, not 3",
        ),
        (
            "--swaps 1 --flips 2 --target 2",
            "1 0".into(),
            "The target “2” is not a card of this deck.",
        ),
        (
            &format!("{limits} --link"),
            numbers(0..101),
            "A link holds up to 100 cards",
        ),
        (limits, " ".repeat((1 << 20) + 1), "1 MiB"),
    ] {
        let (code, lines, errors) = grade(arguments, input);
        assert_eq!((code, lines.as_str()), (2, ""));
        assert!(errors.contains(complaint), "{errors}");
    }
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let mut command = std::process::Command::new(PROGRAM);
    command
        .arg("grade")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    child
        .stdin
        .take()
        .unwrap()
        .write_all(one_cycle(1, 26, 0).as_bytes())
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
