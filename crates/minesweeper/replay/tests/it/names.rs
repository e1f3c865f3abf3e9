use minesweeper_replay::Name;

fn text(bytes: &[u8]) -> String {
    Name::new(bytes).text()
}

#[test]
fn utf_8_is_tried_first() {
    assert_eq!(text("Nguyễn 玩家".as_bytes()), "Nguyễn 玩家");
}

#[test]
fn accents_beside_letters_are_latin_1_even_when_they_would_pass_as_gbk() {
    assert_eq!(text(b"M\xfcller"), "Müller");
    assert_eq!(text(b"Jos\xe9 Concei\xe7\xe3o"), "José Conceição");
}

#[test]
fn pairs_of_high_bytes_are_gbk() {
    assert_eq!(text(b"\xcd\xe6\xbc\xd2\xbc\xd7"), "玩家甲");
    assert_eq!(text(b"Tom\xcd\xe6\xbc\xd2"), "Tom玩家");
    assert_eq!(text(b"\xa9 Ann"), "© Ann");
}

#[test]
fn name_cannot_steer_a_terminal_or_fill_the_page() {
    assert_eq!(text("\x1b[2J\u{202e}A\nnn".as_bytes()), "[2JAnn");
    assert_eq!(text(&[b'a'; 5000]).len(), 100);
}
