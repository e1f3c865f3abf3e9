//! The ids of rooms, which are also their invitations.

const ID_LETTERS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Enough letters for 128 bits.
const ID_LENGTH: u32 = 22;

pub(crate) fn secret() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

pub(crate) fn new_id() -> String {
    let bits = u128::from(secret()) << 64 | u128::from(secret());
    let base = ID_LETTERS.len() as u128;
    (0..ID_LENGTH)
        .map(|place| ID_LETTERS[(bits / base.pow(place) % base) as usize] as char)
        .collect()
}

/// Enough of an id to follow a room through the log, and too little to enter it.
pub(crate) fn short(id: &str) -> &str {
    id.get(..6).unwrap_or(id)
}
