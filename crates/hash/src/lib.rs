//! FNV-1a. Stored keys, ids and checks are made with it, so it must never change. Not for secrets.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

pub fn fnv1a_32(bytes: &[u8]) -> u32 {
    let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step)
}

pub fn fnv1a_64(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_widths_give_the_published_values() {
        assert_eq!((fnv1a_32(b""), fnv1a_64(b"")), (0x811c_9dc5, 0xcbf2_9ce4_8422_2325));
        assert_eq!((fnv1a_32(b"a"), fnv1a_64(b"a")), (0xe40c_292c, 0xaf63_dc4c_8601_ec8c));
        assert_eq!(
            (fnv1a_32(b"foobar"), fnv1a_64(b"foobar")),
            (0xbf9c_f968, 0x8594_4171_f739_67e8)
        );
    }
}
