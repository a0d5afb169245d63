//! Text as a browser decodes it, with the right encoding or as UTF-8 by mistake.

use super::*;

fn as_utf8(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn labels_keep_any_script_and_lose_the_byte_order_mark() {
    let table = read("\u{FEFF}année\t気温\r\n1896\t4.47\r\n");
    assert_eq!(table.column_names(), ["année", "気温"]);
    assert_eq!(table.select(Columns::axes(0, 1), &[]).unwrap().notes, []);
}

#[test]
fn numbers_load_under_unreadable_names_with_a_note() {
    let windows_1252 = b"ann\xE9e;\x80\r\n1896;4,47\r\n1900;4,46\r\n";
    let shift_jis = b"\x94\x4E,\x8B\x43\x89\xB7\n1896,4.47\n1900,4.46\n";
    let windows_1251 = b"\xE3\xEE\xE4 \xF2\xE5\xEC\xEF\n1896 4.47\n1900 4.46\n";
    for file in [
        as_utf8(windows_1252),
        as_utf8(shift_jis),
        as_utf8(windows_1251),
    ] {
        assert!(
            Grid::read(&plain(&file), None, false)
                .unwrap()
                .has_unreadable_characters
        );
        let selection = load(&file);
        assert_eq!(selection.x, [1896.0, 1900.0]);
        assert_eq!(selection.y, [4.47, 4.46]);
        assert_eq!(selection.notes, [Note::NotUtf8]);
    }
}

#[test]
fn a_number_with_an_unreadable_sign_is_left_out() {
    let selection = load(as_utf8(b"x,y\n1,5\n2,\x966\n3,7\n"));
    assert_eq!(selection.y, [5.0, 7.0]);
    assert_eq!(selection.notes[0], Note::NotUtf8);
    let dash = bad_cell("y", "\u{FFFD}6", Expected::FiniteNumber);
    assert_eq!(omissions(&selection), [(3, dash)]);
}

#[test]
fn errors_that_the_encoding_may_cause_ask_for_it() {
    let utf16_without_mark = refusal(as_utf8(b"1\0,\x002\0\n\x003\0,\x004\0"));
    let all_prices = refusal(as_utf8(b"x,y\n\xA31,\xA312\n"));
    let prices = refusal(as_utf8(b"x,y\n1,\xA312\n2,\xA315\n"));
    let table = read(&as_utf8(b"ann\xE9e,y\n1,2\n"));
    let lost_name = table.column_named("année").unwrap_err();
    for error in [utf16_without_mark, all_prices, prices, lost_name] {
        assert!(
            matches!(error, TableError::NotText { .. } | TableError::NotUtf8(_)),
            "{error}"
        );
    }
}

#[test]
fn other_questions_are_still_asked_under_unreadable_names() {
    let error = refusal(as_utf8(b"ann\xE9e;y\n1;1,234\n"));
    assert!(matches!(error, TableError::AmbiguousNumber { .. }));
}
