use super::*;
use crate::text::message;
use crate::trick::formats::link;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

#[test]
fn every_message_reads_as_fluents_own_resolver_has_it() {
    for Language { code, .. } in &LANGUAGES {
        let source = std::fs::read_to_string(format!("static/locales/{code}.ftl")).unwrap().leak();
        let mut names: Vec<&str> = source.split('$').skip(1).filter_map(|rest| rest.split(' ').next()).collect();
        names.sort_unstable();
        names.dedup();
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.to_owned()).unwrap()).unwrap();

        for start in [0, 1, 2, 3, 11, 52, 101, 1001] {
            // Neighbours differ, so that one variable can't pass for another.
            let values = || names.iter().enumerate().map(|(index, &name)| (name, start + index % 3));
            let arguments: FluentArgs = values().collect();
            for (id, original) in IDS.iter().filter_map(|id| Some((id, bundle.get_message(id)?.value()?))) {
                let message =
                    values().fold(Message::new(Id::named(id)), |message, (name, count)| message.with(name, count));
                let expected = bundle.format_pattern(original, Some(&arguments), &mut Vec::new());
                assert_eq!(Catalogue::of(code).say(&message), expected, "{code}: {id}");
            }
        }
    }
}

#[test]
fn the_list_of_languages_matches_the_catalogues() {
    assert!(link::LANGUAGES.iter().all(|code| LANGUAGES.iter().any(|language| language.code == *code)));
    assert_eq!(link::LANGUAGES.len(), LANGUAGES.len());
}

#[test]
fn cards_and_positions_stay_apart_and_may_count_from_one() {
    let (position, card) = (Position::new(4), Card::new(4));
    let message = message!("flip-plain", count = 2_usize, position, card);
    let english = Catalogue::english();
    assert_eq!(english.say(&message), "Flip 2: position 4 holds 4.");
    assert_eq!(english.counting_from(1).say(&message), "Flip 2: position 5 holds 5.");
    let text = |text: &str| Part::Text(text.to_owned());
    assert_eq!(
        english.counting_from(1).parts(&message),
        [text("Flip 2: position "), Part::Position(position), text(" holds "), Part::Card(card), text(".")]
    );
}
