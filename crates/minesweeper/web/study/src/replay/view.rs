//! The viewer's page: the board with its controls, and beside it the game's figures.

use super::playback::Playback;
use super::{Message, Showing, Source, Viewer, space_for_board};
use crate::figures::{self, NONE, local_time, or_none, percent, thousandths};
use crate::study;
use minesweeper::{Statistics, Status};
use minesweeper_board::sideways;
use minesweeper_board::text::size_name;
use minesweeper_board::{Face, Head};
use minesweeper_replay::Format;
use web_kit::dom::widgets::{closable_alert, file_button, switch, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::geometry::Size;
use web_kit::i18n::Text;

web_kit::messages! {
    INVITATION: "Drop a replay here, or pick one of your games from the history.", "把录像文件拖到这里，或从历史记录中选择一局。", "Thả tệp ghi ván vào đây, hoặc chọn một ván trong lịch sử.";
    FORMATS: "AVF (Arbiter), RMV (Viennasweeper), EVF (Metasweeper), MVF (Clone) and MBF boards. The file stays on this device.", "支持 AVF（Arbiter）、RMV（Viennasweeper）、EVF（元扫雷）、MVF（Clone）和 MBF 棋盘。文件不会离开本机。", "Hỗ trợ AVF (Arbiter), RMV (Viennasweeper), EVF (Metasweeper), MVF (Clone) và bàn MBF. Tệp không rời khỏi thiết bị này.";
    OPEN: "Open a file", "打开文件", "Mở tệp";
    PLAY_BOARD: "Play this board", "玩这个棋盘", "Chơi bàn này";
    SAVE_EVF: "Save EVF", "保存 EVF", "Lưu EVF";
    SAVE_MBF: "Save MBF", "保存 MBF", "Lưu MBF";
    WHOLE_PATH: "Whole path", "完整轨迹", "Toàn bộ đường đi";
    SHOW_MINES: "Show mines", "显示地雷", "Hiện mìn";
    pub(super) HIDDEN_MINE: "closed, a mine", "未翻开，是雷", "chưa mở, có mìn";
    UNFINISHED: "Unfinished", "未完成", "Chưa xong";
    BOARD_ONLY: "Board only", "仅棋盘", "Chỉ có bàn";
    OTHER_RULES: "The file says that this game was won, but under rules that the viewer cannot follow to the end.", "文件显示本局获胜，但其规则无法在此完整回放。", "Tệp cho biết ván này thắng, nhưng theo luật mà trình xem không thể phát lại đến cuối.";
    FIGURES: "Statistics", "统计", "Thống kê";
    NOW: "Now", "当前", "Hiện tại";
    AT_END: "Final", "最终", "Cuối ván";
    LEFT: "Left clicks", "左键", "Nhấn trái";
    RIGHT: "Right clicks", "右键", "Nhấn phải";
    CHORDS: "Chords", "双击", "Mở nhanh";
    ESTIMATE: "Estimated time", "预计用时", "Thời gian ước tính";
    SHAPE: "3BV {0} · openings {1} · islands {2}", "3BV {0} · 空 {1} · 岛 {2}", "3BV {0} · vùng trống {1} · đảo {2}";
}

impl Viewer {
    pub(crate) fn view(&self, space: Size) -> Node<study::Message> {
        let alert =
            self.problem.map(|problem| closable_alert(problem.sentence(), Message::Dismiss));
        let page = el("div.stack").maybe(alert.map(|alert| alert.map(study::Message::Replay)));
        let Some(showing) = &self.showing else {
            let invitation = el("div.drop.stack")
                .child(el("p").text(INVITATION))
                .child(open_button().class("primary"))
                .child(el("p.muted").text(FORMATS));
            return page.child(invitation);
        };
        let stage = self.stage(&showing.playback, space).map(study::Message::Replay);
        page.child(el("div.replay").child(stage).child(self.side(showing)))
    }

    fn stage(&self, playback: &Playback, space: Size) -> Node<Message> {
        let head = Head {
            mines_left: playback.game.view().mines_left(),
            seconds: playback.time_ms / 1000,
            face: Face::of(playback.game.status(), false),
            new_game: None,
        };
        let explanation = self.examined(playback).map(|guess| guess.sentence()).unwrap_or_default();
        el("div.stage")
            .class_if("sideways", sideways::suits(space))
            .child(self.board.framed(space_for_board(space).width, Some(head), None))
            .child_if(has_moves(playback), || self.controls(playback))
            .child(el("p.explanation").attr("role", "status").text(explanation))
    }

    fn side(&self, showing: &Showing) -> Node<study::Message> {
        let (playback, has_moves) = (&showing.playback, has_moves(&showing.playback));
        let switches = el("div.row.switches")
            .child_if(has_moves, || switch(WHOLE_PATH, self.whole_path, Message::WholePath))
            .child(switch(SHOW_MINES, self.shows_mines, Message::ShowMines));
        let send = study::Message::Replay;
        let save = |label: Text, format| tool(icons::DOWNLOAD, label, send(Message::Save(format)));
        let actions = el("div.actions")
            .child(tool(icons::RESTART, PLAY_BOARD, send(Message::PlayBoard)))
            .child(open_button())
            .child_if(has_moves, || save(SAVE_EVF, Format::Evf))
            .child(save(SAVE_MBF, Format::Mbf));
        el("div.side.stack")
            .child(heading(showing))
            .child_if(has_moves, || statistics(playback))
            .child(switches.map(send))
            .child(actions)
            .child_if(has_moves, || self.guesses.list(playback).map(send))
    }
}

fn has_moves(playback: &Playback) -> bool {
    !playback.replay.game.log().is_empty()
}

/// Any file may be picked: phones offer none for endings that they do not know.
fn open_button() -> Node<study::Message> {
    file_button(OPEN, "", |file| study::Message::Watch(Source::File(file)))
}

fn heading<M>(Showing { playback, player, .. }: &Showing) -> Node<M> {
    let (replay, board) = (&playback.replay, playback.at_end.board);
    let result = match replay.game.status() {
        _ if replay.finished => figures::WON,
        Status::Lost => figures::LOST,
        _ if has_moves(playback) => UNFINISHED,
        _ => BOARD_ONLY,
    };
    let day = replay.unix_ms.map(|unix_ms| local_time(unix_ms).0.to_string());
    let origin = [Some(player.clone()), day, replay.format.map(|format| format.name().into())];
    let origin: Vec<_> = origin.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    el("div.heading")
        .child(el("h3").text(format!("{} · {result}", size_name(replay.game.settings().size))))
        .child(el("p.muted.origin").text(origin.join(" · ")))
        .child(el("p.muted").text(SHAPE.fill(&[&board.bbbv, &board.openings, &board.islands])))
        .child_if(replay.finished && replay.game.status() != Status::Won, || {
            el("p").text(OTHER_RULES)
        })
}

fn statistics<M>(playback: &Playback) -> Node<M> {
    type Row = (&'static str, fn(&Statistics) -> String);
    let rows: [Row; 8] = [
        (figures::TIME.get(), |stats| thousandths(stats.time_ms)),
        (figures::BBBV, |stats| stats.bbbv_solved.to_string()),
        (figures::SPEED, |stats| or_none(stats.milli_bbbv_per_second(), thousandths)),
        (figures::EFFICIENCY.get(), |stats| or_none(stats.efficiency_percent(), percent)),
        (LEFT.get(), |stats| stats.clicks.left.to_string()),
        (RIGHT.get(), |stats| stats.clicks.right.to_string()),
        (CHORDS.get(), |stats| stats.clicks.chords.to_string()),
        (ESTIMATE.get(), |stats| or_none(stats.estimated_time_ms(), thousandths)),
    ];
    let shown = rows.len() - usize::from(playback.replay.finished);
    let now = playback.statistics();
    let row = |(label, write): &Row| {
        el("tr")
            .child(el("th").attr("scope", "row").text(*label))
            .child(el("td.number").text(now.as_ref().map_or_else(|| NONE.into(), write)))
            .child(el("td.number").text(write(&playback.at_end)))
    };
    let head =
        el("tr").child(el("td")).children([NOW, AT_END].map(|label| el("th.number").text(label)));
    el("table.figures")
        .attr("aria-label", FIGURES)
        .child(el("thead").child(head))
        .child(el("tbody").children(rows[..shown].iter().map(row)))
}
