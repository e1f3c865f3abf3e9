//! Whatever reads as SGF, PSQ or a move list can be saved and read again.
#![no_main]

use gomoku_records::{Options, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    decode(bytes);
    for record in read(&String::from_utf8_lossy(bytes), Options::default()).unwrap_or_default() {
        let mut options = Options::default();
        options.win_length = Some(record.tree.settings().win_length().into());
        assert_eq!(read(&record.to_psq(), options).unwrap()[0].game(), record.game());
        assert_eq!(read(&record.to_sgf(), Options::default()), Ok(vec![record]));
    }
});
