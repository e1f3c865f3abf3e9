//! The puzzles' controls. The translations are model-written.

use super::Puzzles;
use super::attempt::{Attempt, Hint, Phase};
use super::progress::{Problem, Solved};
use crate::message::{Action, Message};
use crate::text::{ANALYSE, TRY_AGAIN};
use gomoku::Color;
use gomoku_board::{Look, text};
use web_kit::dom::widgets::{alert, bare_button, button, icon_button, select, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n::Text;
use web_kit::platform::get;

web_kit::messages! {
    TASK: "{0} to win in {1}", "{0}先行，{1} 手胜", "{0} đi và thắng trong {1} nước";
    FIND: "Find the move that wins by force. Five or more in a row wins.", "找出必胜的一手。连成五子或更多即获胜。", "Hãy tìm nước thắng chắc. Năm quân liên tiếp trở lên là thắng.";
    GOOD: "Good move. {0} answers {1}. Now win in {2}.", "好棋。{0}应在 {1}，还需 {2} 手取胜。", "Nước hay. {0} đáp {1}. Giờ hãy thắng trong {2} nước.";
    DETOUR: "That still wins, by a longer way. {0} answers {1}. Now win in {2}.", "这样也能赢，只是更慢。{0}应在 {1}，还需 {2} 手取胜。", "Vẫn thắng, nhưng lâu hơn. {0} đáp {1}. Giờ hãy thắng trong {2} nước.";
    THINKING: "Thinking…", "思考中…", "Đang suy nghĩ…";
    NOT_IT: "That is not it", "这手不对", "Chưa đúng";
    LOSES: "{0} answers {1} and wins.", "{0}应在 {1} 并获胜。", "{0} đáp {1} và thắng.";
    ESCAPES: "{0} answers {1}, and no forced win is in sight.", "{0}应在 {1} 后，就找不到必胜的下法了。", "{0} đáp {1}, và không còn thấy đường thắng chắc.";
    SOLVED: "Solved!", "解对了！", "Đã giải xong!";
    SOLVED_ALONE: "First try, with no help.", "一次成功，没有用提示。", "Ngay lần đầu, không cần trợ giúp.";
    SOLVED_WITH_HELP: "Come back later and try it without help.", "以后可以再试试独立解出。", "Lần sau hãy thử giải mà không cần trợ giúp.";
    SOLUTION: "Solution", "答案", "Lời giải";
    HINT_STONES: "The winning move works with the lit stones.", "制胜的一手与高亮的棋子有关。", "Nước thắng phối hợp với các quân được tô sáng.";
    HINT_POINT: "Play {0}.", "下在 {0}。", "Hãy đi {0}.";
    NEXT_PUZZLE: "Next puzzle", "下一题", "Thế tiếp theo";
    START_OVER: "Start over", "从头再来", "Làm lại từ đầu";
    DIFFICULTY: "Difficulty", "难度", "Độ khó";
    BEGINNER: "Beginner", "入门", "Nhập môn";
    EASY: "Easy", "简单", "Dễ";
    MEDIUM: "Medium", "普通", "Trung bình";
    HARD: "Hard", "困难", "Khó";
    EXPERT: "Expert", "大师", "Rất khó";
    TALLY: "{0} of {1} solved", "已解 {0} / {1} 题", "Đã giải {0}/{1}";
    PUZZLES: "Puzzles", "习题", "Thế cờ";
    PUZZLE: "Puzzle {0}", "第 {0} 题", "Thế {0}";
    PUZZLE_ALONE: "Puzzle {0}, solved", "第 {0} 题，已解出", "Thế {0}, đã giải";
    PUZZLE_WITH_HELP: "Puzzle {0}, solved with help", "第 {0} 题，借助提示解出", "Thế {0}, đã giải có trợ giúp";
    NOT_KEPT: "This browser’s storage is blocked or full, so your progress will not be kept.", "浏览器存储被禁止或已满，解题进度不会被保存。", "Bộ nhớ trình duyệt bị chặn hoặc đã đầy nên tiến độ sẽ không được lưu.";
    DAMAGED: "Some of your saved progress could not be read.", "部分已保存的解题进度无法读取。", "Không đọc được một phần tiến độ đã lưu.";
    NEWER: "Your progress was saved by a newer version. It is left as it is, and what you solve now will not be kept.", "解题进度由更新的版本保存，将保持原样；现在解出的题不会被保存。", "Tiến độ được lưu bởi phiên bản mới hơn nên được giữ nguyên; các thế giải bây giờ sẽ không được lưu.";
}

const GRADES: [Text; 5] = [BEGINNER, EASY, MEDIUM, HARD, EXPERT];
/// As in the style sheet.
const PICKER_COLUMNS: isize = 10;

pub(super) fn speech(puzzles: &Puzzles, look: Look) -> String {
    let attempt = &puzzles.attempt;
    let detail = match attempt.phase {
        Phase::Judging | Phase::Showing { .. } => {
            return text::last_move(&attempt.game, look).unwrap_or_default();
        }
        Phase::Solved => text::last_move(&attempt.game, look).unwrap_or_default(),
        _ => feedback(attempt, look),
    };
    format!(
        "{}: {}. {detail}",
        number(puzzles),
        heading(puzzles, look).trim_end_matches(['!', '！'])
    )
}

pub(super) fn view(puzzles: &Puzzles, look: Look) -> Node<Message> {
    let attempt = &puzzles.attempt;
    let title = el("h3").child(look.token(Color::Black)).text(heading(puzzles, look));
    let card = el("div.card.verdict")
        .class_if("good", attempt.phase == Phase::Solved)
        .class_if("bad", matches!(attempt.phase, Phase::Wrong { .. }))
        .child(el("div.spread").child(title).child(el("span.muted").text(number(puzzles))))
        .child(el("p").text(feedback(attempt, look)))
        .child_if(attempt.is_finished(), || solution(attempt, look));
    let problem = puzzles.problem.map(|problem| match problem {
        Problem::NotKept => NOT_KEPT,
        Problem::Damaged => DAMAGED,
        Problem::Newer => NEWER,
    });
    el("div.mode.puzzles")
        .child(card)
        .child(actions(attempt))
        .maybe(problem.map(alert))
        .child(grade_row(puzzles))
        .child(picker(puzzles))
}

fn number(puzzles: &Puzzles) -> String {
    PUZZLE.fill(&[&(puzzles.place + 1)])
}

fn heading(puzzles: &Puzzles, look: Look) -> String {
    match puzzles.attempt.phase {
        Phase::Wrong { .. } => NOT_IT.get().into(),
        Phase::Solved => SOLVED.get().into(),
        Phase::Showing { .. } => SOLUTION.get().into(),
        _ => {
            TASK.fill(&[&text::side(Color::Black, look), &puzzles.all[puzzles.place].win_in_moves])
        }
    }
}

fn feedback(attempt: &Attempt, look: Look) -> String {
    let (game, white) = (&attempt.game, text::side(Color::White, look));
    let last = game.last_move().map(|at| game.settings().name(at)).unwrap_or_default();
    let sentence = match (attempt.phase, attempt.hinted()) {
        (Phase::Solving, Some((at, partners))) => {
            let is_vague = attempt.hint == Hint::Stones && !partners.is_empty();
            return if is_vague { HINT_STONES } else { HINT_POINT }
                .fill(&[&game.settings().name(at)]);
        }
        (Phase::Solving, None) if attempt.hint != Hint::None => THINKING,
        (Phase::Solving, None) if game.moves().len() == attempt.start => FIND,
        (Phase::Solving, None) if attempt.took_detour() => DETOUR,
        (Phase::Solving, None) => GOOD,
        (Phase::Judging | Phase::Seeking, _) => THINKING,
        (Phase::Wrong { .. }, _) if game.is_over() => LOSES,
        (Phase::Wrong { .. }, _) => ESCAPES,
        (Phase::Solved, _) if attempt.result() == Solved::Alone => SOLVED_ALONE,
        (Phase::Solved, _) => SOLVED_WITH_HELP,
        (Phase::Showing { .. }, _) => return String::new(),
    };
    sentence.fill(&[&white, &last, &attempt.moves_left()])
}

/// The winning line, each move a button.
fn solution(attempt: &Attempt, look: Look) -> Node<Message> {
    let shown = attempt.game.moves().len();
    let moves = attempt.plan.iter().enumerate().skip(attempt.start).map(|(index, &at)| {
        bare_button(Action::GoToStones(index + 1).into())
            .state("aria-current", index + 1 == shown)
            .child(look.token(Color::after(index)))
            .text(attempt.game.settings().name(at))
    });
    el("div.solution").attr("role", "group").attr("aria-label", SOLUTION).children(moves)
}

/// The first button is always the likeliest next step, so the focus can stay on it.
fn actions(attempt: &Attempt) -> Node<Message> {
    let solution = || button(SOLUTION, Action::ShowSolution.into());
    let (first, second) = match attempt.phase {
        Phase::Solved | Phase::Showing { .. } => (
            button(NEXT_PUZZLE, Action::NextPuzzle.into()).class("primary"),
            button(ANALYSE, Message::Analyse),
        ),
        Phase::Wrong { .. } => {
            (button(TRY_AGAIN, Action::TakeBack.into()).class("primary"), solution())
        }
        _ => (tool(icons::HINT, web_kit::text::HINT, Action::Hint.into()), solution()),
    };
    el("div.actions")
        .child(first)
        .child(second)
        .child(icon_button(icons::RESTART, START_OVER, Action::Restart.into()))
        .child_if(!attempt.is_finished(), || {
            icon_button(icons::NEXT, NEXT_PUZZLE, Action::NextPuzzle.into())
        })
}

fn grade_row(puzzles: &Puzzles) -> Node<Message> {
    let grade = puzzles.all[puzzles.place].grade;
    let places = puzzles.places_of(grade);
    let solved = places.clone().filter(|&place| puzzles.is_solved(place)).count();
    let choice = select(&GRADES.map(Into::into), usize::from(grade) - 1, |place| {
        Action::OpenGrade(place as u8 + 1).into()
    });
    el("div.spread.grade")
        .child(choice.attr("aria-label", DIFFICULTY))
        .child(el("span.muted").text(TALLY.fill(&[&solved, &places.len()])))
}

/// The grade's puzzles: one tab stop, with the arrows to move among them.
fn picker(puzzles: &Puzzles) -> Node<Message> {
    let here = puzzles.place;
    let places = puzzles.places_of(puzzles.all[here].grade);
    let entry = |place: usize| {
        let (class, label) = match puzzles.progress.result(puzzles.ids[place]) {
            Some(Solved::Alone) => ("alone", PUZZLE_ALONE),
            Some(Solved::WithHelp) => ("helped", PUZZLE_WITH_HELP),
            None => ("unsolved", PUZZLE),
        };
        button((place + 1).to_string(), Action::OpenPuzzle(place).into())
            .class(class)
            .attr("aria-label", label.fill(&[&(place + 1)]))
            .attr("title", label.fill(&[&(place + 1)]))
            .attr("tabindex", if place == here { "0" } else { "-1" })
            .state("aria-current", place == here)
    };
    let group = el("div.picker").attr("role", "toolbar").attr("aria-label", PUZZLES);
    group.children(places.clone().map(entry)).on("keydown", move |event| {
        let by = match get(event, "key").as_string()?.as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -PICKER_COLUMNS,
            "ArrowDown" => PICKER_COLUMNS,
            _ => return None,
        };
        let place = here.checked_add_signed(by).filter(|place| places.contains(place))?;
        Some(Action::OpenPuzzle(place).into())
    })
}
