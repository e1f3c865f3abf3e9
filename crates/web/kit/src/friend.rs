//! The 'Play a friend' button's request.

use crate::component::Context;
use crate::i18n::Text;
use crate::platform::{set, when_settled};
use crate::text;

/// Opens a room for `game` with these element attributes and shows it, in a new tab for a guest.
/// When that fails, `refused` gets the sentence to show.
pub fn invite<M: 'static>(
    cx: &Context<M>,
    game: &str,
    attributes: &[(&str, String)],
    refused: fn(Text) -> M,
) {
    let request = js_sys::Object::new();
    set(&request, "game", &game.into());
    for (name, value) in attributes {
        set(&request, name, &value.into());
    }
    let sender = cx.sender();
    when_settled(&cx.glue().open_room(&request), move |answer| {
        let reason = match answer.ok().and_then(|status| status.as_f64()).unwrap_or(0.0) as u16 {
            200 => return,
            400 | 413 => text::FRIEND_BAD_SETTINGS,
            403 => text::FRIEND_NOT_FROM_HERE,
            422 => text::FRIEND_NO_BOARD,
            429 => text::FRIEND_TOO_MANY,
            408 | 503 | 507 => text::FRIEND_BUSY,
            _ => text::FRIEND_NEEDS_SERVER,
        };
        sender.send(refused(reason));
    });
}
