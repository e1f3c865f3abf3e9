//! Swap2, explained one step at a time.

use super::side;
use crate::Look;
use gomoku::{Color, Swap2Choice, Swap2Step};

web_kit::messages! {
    pub NAME: "Swap2 opening", "Swap2 开局", "Khai cuộc Swap2";
    pub GIST: "One player places the first three stones, and the other picks a side. It keeps the start fair.", "一方先摆三子，另一方选择执哪一方，使开局更公平。", "Một người đặt ba quân đầu, người kia chọn bên. Nhờ vậy khai cuộc công bằng hơn.";
    pub CHOOSE_FIRST: "Choose a side first.", "请先选择一方。", "Hãy chọn bên trước.";
    pub SETTLED: "{0}: {1}. {2}: {3}. From here on, take turns as usual.", "{0}：{1}；{2}：{3}。之后照常轮流落子。", "{0}: {1}. {2}: {3}. Từ đây, hai bên lần lượt đi như thường.";
    PLACE: "{0}: place stone {1} of {2} ({3})", "{0}：摆第 {1} 子，共 {2} 子（{3}）", "{0}: đặt quân {1} trên {2} ({3})";
    CHOOSE: "{0}: choose a side", "{0}：选择一方", "{0}: chọn bên";
    PLACE_THREE: "You place for both sides. Keep it even, because your opponent then chooses which side to take.", "你替双方摆子。请尽量摆得均衡，因为随后由对手选择执哪一方。", "Bạn đặt quân cho cả hai bên. Hãy giữ thế cân bằng, vì sau đó đối thủ sẽ chọn bên.";
    SECOND_CHOOSES: "Take the side that looks better; {0} moves next. Or place two more stones and leave the choice to your opponent.", "选择你认为占优的一方，下一手轮到{0}。也可以再摆两子，改由对手选择。", "Hãy chọn bên có lợi hơn; {0} đi tiếp. Hoặc đặt thêm hai quân và để đối thủ chọn.";
    FIRST_CHOOSES: "Two more stones were placed, so the choice is yours. Take the side that looks better; {0} moves next.", "对手又摆了两子，现在由你选择。选择你认为占优的一方，下一手轮到{0}。", "Đối thủ đã đặt thêm hai quân nên bạn được chọn. Hãy chọn bên có lợi hơn; {0} đi tiếp.";
    TAKE: "Take {0}", "执{0}", "Chọn {0}";
    TWO_MORE: "Place two more", "再摆两子", "Đặt thêm hai quân";
}

/// What `player` must do now, and why. None once the colours are settled.
pub fn guide(step: Swap2Step, stones: usize, player: &str, look: Look) -> Option<(String, String)> {
    let next = side(Color::after(stones), look);
    let place = |number: usize, of: usize| {
        (PLACE.fill(&[&player, &number, &of, &next]), PLACE_THREE.get().into())
    };
    Some(match step {
        Swap2Step::PlaceThree => place(stones + 1, 3),
        Swap2Step::PlaceTwo => place(stones - 2, 2),
        Swap2Step::SecondChooses => (CHOOSE.fill(&[&player]), SECOND_CHOOSES.fill(&[&next])),
        Swap2Step::FirstChooses => (CHOOSE.fill(&[&player]), FIRST_CHOOSES.fill(&[&next])),
        Swap2Step::Done => return None,
    })
}

/// The label of a choice's button.
pub fn choice(choice: Swap2Choice, look: Look) -> String {
    match choice {
        Swap2Choice::TakeBlack => TAKE.fill(&[&side(Color::Black, look)]),
        Swap2Choice::TakeWhite => TAKE.fill(&[&side(Color::White, look)]),
        Swap2Choice::PlaceTwo => TWO_MORE.get().into(),
    }
}
