//! Which character set a file is in.

/// How far into a file SGF's `CA` property is looked for.
const HEAD_BYTES: usize = 4096;

/// The WHATWG label of a file's encoding, for `TextDecoder` or `encoding_rs`.
///
/// Decoding is left to the caller because a browser has the tables already. A label that comes
/// from the file may be unknown to the decoder.
pub fn encoding_label(bytes: &[u8]) -> &str {
    match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => "utf-16be",
        // Editors save as UTF-8 and leave `CA` as it was, so the bytes are trusted first.
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => declared(bytes).unwrap_or(if is_gb2312(bytes) { "gb18030" } else { "windows-1252" }),
    }
}

/// The `CA` value of a file that is not UTF-8, unless it wrongly claims to be.
fn declared(bytes: &[u8]) -> Option<&str> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let start = head.windows(3).position(|window| window == b"CA[")? + 3;
    let label = str::from_utf8(head[start..].split(|&byte| byte == b']').next()?).ok()?.trim();
    let claims_utf8 = ["utf-8", "utf8"].iter().any(|utf8| label.eq_ignore_ascii_case(utf8));
    (!claims_utf8).then_some(label)
}

/// Chinese characters are pairs of high bytes; Western accents mostly stand alone.
fn is_gb2312(bytes: &[u8]) -> bool {
    bytes.split(u8::is_ascii).all(|run| run.len().is_multiple_of(2))
}
