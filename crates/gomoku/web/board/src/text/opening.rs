//! The opening rules, explained one step at a time.

use super::side;
use crate::Look;
use gomoku::{Choice, Color};
use gomoku_session::{Action, Opening, Referee, Task};
use web_kit::i18n::Text;

web_kit::messages! {
    pub SWAP2_NAME: "Swap2 opening", "Swap2 开局", "Khai cuộc Swap2";
    SWAP2_GIST: "One player places the first three stones, and the other picks a side. It keeps the start fair.", "一方先摆三子，另一方选择执哪一方，使开局更公平。", "Một người đặt ba quân đầu, người kia chọn bên. Nhờ vậy khai cuộc công bằng hơn.";
    pub CHOOSE_FIRST: "Choose a side first.", "请先选择一方。", "Hãy chọn bên trước.";
    pub SETTLED: "{0}: {1}. {2}: {3}. From here on, take turns as usual.", "{0}：{1}；{2}：{3}。之后照常轮流落子。", "{0}: {1}. {2}: {3}. Từ đây, hai bên lần lượt đi như thường.";
    PLACE: "{0}: place stone {1} of {2} ({3})", "{0}：摆第 {1} 子，共 {2} 子（{3}）", "{0}: đặt quân {1} trên {2} ({3})";
    CHOOSE: "{0}: choose a side", "{0}：选择一方", "{0}: chọn bên";
    PLACE_THREE: "You place for both sides. Keep it even, because your opponent then chooses which side to take.", "你替双方摆子。请尽量摆得均衡，因为随后由对手选择执哪一方。", "Bạn đặt quân cho cả hai bên. Hãy giữ thế cân bằng, vì sau đó đối thủ sẽ chọn bên.";
    SECOND_CHOOSES: "Take the side that looks better; {0} moves next. Or place two more stones and leave the choice to your opponent.", "选择你认为占优的一方，下一手轮到{0}。也可以再摆两子，改由对手选择。", "Hãy chọn bên có lợi hơn; {0} đi tiếp. Hoặc đặt thêm hai quân và để đối thủ chọn.";
    FIRST_CHOOSES: "Two more stones were placed, so the choice is yours. Take the side that looks better; {0} moves next.", "对手又摆了两子，现在由你选择。选择你认为占优的一方，下一手轮到{0}。", "Đối thủ đã đặt thêm hai quân nên bạn được chọn. Hãy chọn bên có lợi hơn; {0} đi tiếp.";
    TAKE: "Take {0}", "执{0}", "Chọn {0}";
    pub NOT_ALLOWED: "The opening rule does not allow that.", "开局规则不允许这样下。", "Luật khai cuộc không cho phép nước này.";
    pub NEEDS_LONGER_LINE: "{0} must be at least {1} with the {2}.", "使用{2}时，{0} 至少为 {1}。", "{2} cần {0} từ {1} trở lên.";
    pub DOES_NOT_APPLY: "The {0} does not apply, because the game starts from given moves.", "对局从给定的着法开始，因此不采用{0}。", "{0} không áp dụng, vì ván cờ bắt đầu từ các nước đi cho sẵn.";
    TWO_MORE: "Place two more", "再摆两子", "Đặt thêm hai quân";
}

pub struct Words {
    pub name: Text,
    /// The rule in a sentence or two.
    pub gist: Text,
}

/// None for a free opening, which needs no telling.
pub const fn words(opening: Opening) -> Option<Words> {
    match opening {
        Opening::Free => None,
        Opening::Swap2 => Some(Words { name: SWAP2_NAME, gist: SWAP2_GIST }),
    }
}

/// The rule's name, for a sentence about it.
pub fn name(opening: Opening) -> &'static str {
    words(opening).map_or("", |words| words.name.get())
}

/// What `player` must do now, and why. None once the colours are settled.
pub fn guide(referee: &Referee, player: &str, look: Look) -> Option<(String, String)> {
    let turn = referee.opening_turn()?;
    let next = side(referee.game().to_move(), look);
    Some(match turn.task {
        Task::Place { number, of } => {
            (PLACE.fill(&[&player, &number, &of, &next]), PLACE_THREE.get().into())
        }
        Task::Choose => {
            let may_defer = turn.allowed.contains(&Action::Choose(Choice::PlaceTwo));
            let why = if may_defer { SECOND_CHOOSES } else { FIRST_CHOOSES };
            (CHOOSE.fill(&[&player]), why.fill(&[&next]))
        }
    })
}

/// The button for one of the referee's choices.
pub fn choice(referee: &Referee, action: Action, look: Look) -> String {
    match action {
        Action::Choose(Choice::TakeBlack) => TAKE.fill(&[&side(Color::Black, look)]),
        Action::Choose(Choice::TakeWhite) => TAKE.fill(&[&side(Color::White, look)]),
        Action::Choose(Choice::PlaceTwo) => TWO_MORE.get().into(),
        _ => action.to_word(referee.settings()),
    }
}
