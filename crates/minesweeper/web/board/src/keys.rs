//! The keys that open, flag and chord.

/// A space stands for the space bar. The other letters give a hint, the odds and a pause.
pub const CHOICES: &str = " abcdefgijklmnqrstuvwxyz";

/// For opening, flagging and chording, each a different one of [`CHOICES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys(pub [u8; 3]);

impl Default for Keys {
    fn default() -> Self {
        Self(*b" fc")
    }
}

impl Keys {
    /// The job that had `key` until now gets the other's in exchange.
    pub fn with(self, job: usize, key: u8) -> Self {
        let mut keys = self.0.map(|old| if old == key { self.0[job] } else { old });
        keys[job] = key;
        Self(keys)
    }

    pub(crate) fn to_word(self) -> String {
        self.0.iter().map(|&key| if key == b' ' { '_' } else { key.into() }).collect()
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let keys = <[u8; 3]>::try_from(word.as_bytes())
            .ok()?
            .map(|key| if key == b'_' { b' ' } else { key });
        let [open, flag, chord] = keys;
        let are_known = keys.iter().all(|key| CHOICES.as_bytes().contains(key));
        (are_known && open != flag && flag != chord && chord != open).then_some(Self(keys))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_jobs() {
        let swapped = Keys::default().with(1, b' ');
        assert_eq!((swapped.to_word().as_str(), Keys::from_word("f_c")), ("f_c", Some(swapped)));
        assert_eq!(["ffc", "_fh", "_f"].map(Keys::from_word), [None; 3]);
    }
}
