//! A position that is read is written back as the same position.
#![no_main]

use minesweeper::View;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(view) = text.parse::<View>() {
        let written = view.to_string();
        assert_eq!(written.parse::<View>().unwrap().to_string(), written);
    }
});
