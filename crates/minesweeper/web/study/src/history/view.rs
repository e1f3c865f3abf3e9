//! The history's page, around its chart and its list.

use super::ledger::{Best, Group};
use super::trend::Metric;
use super::{History, Message, chart};
use crate::data::archive_sentence;
use crate::figures::{NONE, percent, seconds, thousandths};
use crate::replay::Source;
use crate::study::{self, Page, WIDE};
use minesweeper::{Start, WinRule};
use minesweeper_board::text::size_name;
use web_kit::dom::widgets::{alert, bare_button, button, segments, select, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n::{Text, decimal};

web_kit::messages! {
    LOADING: "Loading…", "正在加载…", "Đang tải…";
    EMPTY: "No games yet. Each game that you finish appears here, with its replay.", "还没有对局。完成的每一局都会连同回放显示在这里。", "Chưa có ván nào. Mỗi ván bạn chơi xong sẽ hiện ở đây cùng bản xem lại.";
    TRANSFER: "Export or import", "导出或导入", "Xuất hoặc nhập";
    SETTING: "Setting", "棋盘设置", "Thiết lập";
    NO_GUESS: "no-guess", "无猜", "không cần đoán";
    SAFE_START: "safe start", "仅首格安全", "chỉ ô đầu an toàn";
    FLAGS_RULE: "flag every mine", "须标出所有雷", "cắm cờ mọi mìn";
    BEST_TIME: "Best time", "最短用时", "Nhanh nhất";
    BEST_SPEED: "Best 3BV/s", "最高 3BV/s", "3BV/s cao nhất";
    BEST_EFFICIENCY: "Best efficiency", "最高效率", "Hiệu suất cao nhất";
    WINS: "Won {0} of {1}", "{1} 局胜 {0} 局", "Thắng {0}/{1}";
    STREAK: "Current streak", "当前连胜", "Chuỗi thắng hiện tại";
    LONGEST_STREAK: "Longest streak", "最长连胜", "Chuỗi thắng dài nhất";
    WATCH: "Watch this game", "回放这一局", "Xem lại ván này";
    PLOTTED: "What the chart shows", "图表内容", "Nội dung biểu đồ";
    MARKS: "A game that was paused, hinted or played on a known board is marked: it sets no best and adds nothing to a streak.", "暂停过、用过提示或使用已知棋盘的对局会被标记，不计入最佳成绩和连胜。", "Ván đã tạm dừng, dùng gợi ý hoặc chơi trên bàn đã biết sẽ bị đánh dấu: không lập kỷ lục và không tính vào chuỗi thắng.";
}

/// The gap between two columns in `study.css`.
const COLUMN_GAP: f32 = 28.0;

impl History {
    pub(crate) fn view(&self, width: f32) -> Node<study::Message> {
        let transfer = tool(icons::DOWNLOAD, TRANSFER, study::Message::Show(Page::Data));
        el("div.stack").child(self.games(width)).child(transfer.class("transfer"))
    }

    fn games(&self, width: f32) -> Node<study::Message> {
        let page = el("div.stack").maybe(self.problem.map(|error| alert(archive_sentence(error))));
        let Some(groups) = &self.groups else {
            return page.child(el("p.muted.empty").text(LOADING));
        };
        let Some(group) = groups.get(self.chosen) else {
            return page.child_if(self.problem.is_none(), || el("p.muted.empty").text(EMPTY));
        };
        let names: Vec<_> = groups.iter().map(|group| group_name(group).into()).collect();
        let choose = |place| study::Message::History(Message::Choose(place));
        let chart_width = if width >= WIDE { (width - COLUMN_GAP) / 2.0 } else { width };
        let overview = el("div.stack")
            .child(select(&names, self.chosen, choose).attr("aria-label", SETTING))
            .child(self.tiles())
            .child(self.metrics().map(study::Message::History))
            .child(chart::chart(&self.trend, self.metric, chart_width as u32))
            .child(el("p.muted").text(MARKS));
        page.child(el("div.history").child(overview).child(self.list(&group.games)))
    }

    fn tiles(&self) -> Node<study::Message> {
        let standing = &self.standing;
        let rate = decimal(f64::from(standing.wins) * 100.0 / f64::from(standing.games), 1) + "%";
        let plain = |label: String, value| tile(el("div"), label, value);
        el("div.tiles")
            .child(best(BEST_TIME, standing.time, seconds))
            .child(best(BEST_SPEED, standing.speed, thousandths))
            .child(best(BEST_EFFICIENCY, standing.efficiency, percent))
            .child(plain(WINS.fill(&[&standing.wins, &standing.games]), rate))
            .child(plain(STREAK.to_string(), standing.streak.to_string()))
            .child(plain(LONGEST_STREAK.to_string(), standing.longest_streak.to_string()))
    }

    fn metrics(&self) -> Node<Message> {
        segments(PLOTTED).class("metrics").children(Metric::ALL.map(|metric| {
            button(chart::name(metric), Message::Plot(metric))
                .state("aria-pressed", self.metric == metric)
        }))
    }
}

fn best(label: Text, best: Option<Best>, write: fn(u32) -> String) -> Node<study::Message> {
    let Some(Best { value, id }) = best else {
        return tile(el("div"), label.to_string(), NONE.into());
    };
    let watch = bare_button(study::Message::Watch(Source::Stored(id))).attr("title", WATCH);
    tile(watch, label.to_string(), write(value))
}

fn tile<M>(frame: Node<M>, label: String, value: String) -> Node<M> {
    frame.class("tile").child(el("span").text(label + " ")).child(el("b").text(value))
}

/// Such as `Expert, no-guess (120)`. Only rules that are not the default are named.
fn group_name(group: &Group) -> String {
    let (settings, no_guess) = (group.latest().settings, group.latest().occasion.no_guess);
    let rules = [
        (no_guess, NO_GUESS),
        (settings.start == Start::Safe, SAFE_START),
        (settings.win_rule == WinRule::Flags, FLAGS_RULE),
    ];
    let rules: String =
        rules.iter().filter(|(applies, _)| *applies).map(|(_, rule)| format!(", {rule}")).collect();
    format!("{}{rules} ({})", size_name(settings.size), group.games.len())
}
