//! These tests run `card-trick odds` and `card-trick simulate`.

use super::run;
use serde_json::Value;

fn json(arguments: &str) -> Value {
    let (code, text, errors) = run(&format!("{arguments} --json"), "");
    assert_eq!((code, errors.as_str()), (0, ""));
    serde_json::from_str(&text).unwrap()
}

#[test]
fn one_figure_comes_in_words_and_in_full() {
    let (_, text, _) = run("odds --cards 100 --swaps 0 --flips 50", "");
    assert!(
        text.contains("is 31.2 %") && text.contains("Exact chance: 0.311827820689"),
        "{text}"
    );
    let certain = json("odds --swaps 3 --flips 13");
    let nearly = json("odds --swaps 50 --flips 1");
    assert_eq!(
        (&certain["guaranteed"], &certain["all_targets"]),
        (&true.into(), &1.0.into())
    );
    assert_eq!(nearly["guaranteed"], false);
    assert!((nearly["all_targets"].as_f64().unwrap() - 51.0 / 52.0).abs() < 1e-12);
}

#[test]
fn the_ceiling_is_capped_at_one_and_is_the_same_in_the_map() {
    let map = json("odds");
    for (swaps, flips, expected) in [(1, 10, 0.465_786_938_53), (1, 11, 1.0), (1, 26, 1.0)] {
        let one = json(&format!("odds --swaps {swaps} --flips {flips}"));
        assert!((one["ceiling"].as_f64().unwrap() - expected).abs() < 1e-11);
        assert_eq!(map[swaps * 52 + flips - 1]["ceiling"], one["ceiling"]);
    }
    let text = run("odds --swaps 1 --flips 10", "").1;
    assert!(
        text.contains("Ceiling for every strategy: 0.46578693853"),
        "{text}"
    );
}

#[test]
fn a_vanishing_chance_is_not_zero() {
    let arguments = "odds --cards 200 --swaps 0 --flips 1";
    assert!(run(arguments, "").1.contains("Exact chance: < 1e-300"));
    assert!(
        json(arguments)["all_targets"].as_f64().unwrap() > 0.0
            && json(arguments)["underflow"] == true
    );
}

#[test]
fn the_map_has_a_row_for_every_pair() {
    let expected = "cards,swaps,flips,all_targets,guaranteed\n\
                    2,0,1,0.5,false\n2,0,2,1,true\n2,1,1,1,true\n2,1,2,1,true\n2,2,1,1,true\n2,2,2,1,true\n";
    assert_eq!(run("odds --cards 2 --map", "").1, expected);
    assert_eq!(json("odds").as_array().unwrap().len(), 53 * 52);
}

#[test]
fn a_seed_decides_the_counts_and_a_fresh_one_is_reported() {
    let arguments = "simulate --cards 52 --swaps 1 --flips 17 --decks 10000 --strategy cycle";
    let seeded = json(&format!("{arguments} --seed 7"));
    assert_eq!(
        [&seeded["decks"], &seeded["all_targets"]],
        [&Value::from(10_000), &0.4356.into()]
    );
    assert_eq!(seeded["one_target"], 382_699.0 / 520_000.0);
    assert!(
        run(&format!("{arguments} --seed 7"), "")
            .1
            .contains("Every target findable: 43.6 % (4,356 of 10,000 decks")
    );

    let fresh = json(arguments);
    assert_eq!(
        json(&format!("{arguments} --seed {}", fresh["seed"])),
        fresh
    );
}

#[test]
fn bad_settings_exit_with_two_and_say_why() {
    for (arguments, complaint) in [
        ("odds --cards 1001", "up to 1000 cards, not 1001"),
        ("odds --swaps 1", "--flips"),
        ("odds --swaps 53 --flips 1", "not 53"),
        ("simulate --flips 0", "not 0"),
        ("simulate --decks 0", "--decks"),
        ("simulate --strategy best", "cycle, no-swaps, random, sort"),
    ] {
        let (code, text, errors) = run(arguments, "");
        assert_eq!((code, text.as_str()), (2, ""));
        assert!(errors.contains(complaint), "{errors}");
    }
}

#[test]
fn the_signal_strategy_takes_a_key_and_is_only_ever_measured() {
    let simulate = |key| {
        run(
            &format!(
                "simulate --swaps 1 --flips 17 --decks 500 --seed 1 --strategy signal --key {key}"
            ),
            "",
        )
        .1
    };
    assert!(
        simulate(-5).contains("measured; the cycle strategy’s exact chance is 43."),
        "{}",
        simulate(-5)
    );
    assert_ne!(simulate(-5), simulate(6));

    let one_cycle: String = (1..=52).map(|at| format!("{} ", at % 52)).collect();
    let grade = |strategy| {
        run(
            &format!("grade --swaps 1 --flips 20 --target 0 --link --strategy {strategy} --key 9"),
            one_cycle.as_str(),
        )
    };
    let (code, stdout, _) = grade("signal");
    assert_eq!((grade("cycle").0, code), (1, 0));
    assert!(
        stdout.contains("Try #0: index = 0") && stdout.contains("strategy=signal&key=9"),
        "{stdout}"
    );
}
