//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(crate) struct Qr {
    /// The side of the picture, in modules.
    pub(crate) side: i32,
    /// The dark modules, as an SVG path.
    pub(crate) path: String,
}

impl Qr {
    pub(crate) fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self { side: code.size() + 2 * QUIET_ZONE, path })
    }
}
