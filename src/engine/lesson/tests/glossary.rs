use crate::lesson::glossary::{FirstUses, entries, entry};

fn terms(text: &str) -> Vec<(&str, &str)> {
    let pieces = FirstUses::default().split(text);
    assert_eq!(pieces.iter().map(|piece| piece.0).collect::<String>(), text);
    let found = pieces.into_iter();
    found
        .filter_map(|(piece, entry)| Some((piece, entry?.id.as_str())))
        .collect()
}

#[test]
fn entries_are_in_order_short_and_found_by_every_spelling() {
    assert!(entries().is_sorted_by(|first, second| first.id < second.id));
    for term in entries() {
        assert_eq!(entry(&term.id), Some(term));
        assert!(
            term.id
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || c == '-')
        );
        assert!(term.meaning.ends_with('.'), "{}", term.id);
        assert!(term.meaning.matches(". ").count() <= 1, "{}", term.id);
        for spelling in term.spellings.iter().chain([&term.name]) {
            assert_eq!(terms(spelling), [(spelling.as_str(), term.id.as_str())]);
        }
    }
    assert_eq!(entry("marathon"), None);
}

#[test]
fn only_the_first_use_of_a_whole_word_is_a_term() {
    assert_eq!(
        terms("Leave-one-out RMSE over 20 resamples: one resample’s RMSE"),
        [
            ("Leave-one-out", "leave-one-out"),
            ("RMSE", "rmse"),
            ("resamples", "resample")
        ]
    );
    assert_eq!(terms("Bias²"), [("Bias", "bias")]);
    assert_eq!(
        terms("An unbiased alphabet, a bridge, éalpha, train_rmse"),
        []
    );
}

#[test]
fn a_longer_term_hides_those_inside_it_even_when_repeated() {
    let text = "A tangent kernel, the tangent kernel and 2 degrees of freedom";
    let expected = [
        ("tangent kernel", "tangent-kernel"),
        ("degrees of freedom", "degrees-of-freedom"),
    ];
    assert_eq!(terms(text), expected);
}
